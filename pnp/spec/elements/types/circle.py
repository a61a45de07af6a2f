from pnp.spec.elements.declaration import Draft, Elements, ElementType
from pnp.spec.elements.fill_and_stroke import SHAPE_KEYS, painted
from pnp.spec.layouts.placing import CIRCLE, sized


def _build(draft: Draft) -> Elements:
    sides = [draft[key] for key in ("width", "height") if key in draft.given]
    if draft.frame.direction and len(sides) == 1 and draft.given.keys().isdisjoint({"size", "grow"}):
        draft.given["size"] = tuple(sides)  # or the stack would stretch it into an ellipse
    area = draft.place()
    return painted(draft, area, sized(CIRCLE, area.width, area.height))


ELEMENT = ElementType("A circle, or an ellipse in an oblong box", {}, _build, SHAPE_KEYS)
