from pnp.spec.elements.declaration import Draft, Elements, ElementType
from pnp.spec.elements.fill_and_stroke import SHAPE_KEYS, painted
from pnp.spec.layouts.placing import CIRCLE, sized


def _build(draft: Draft) -> Elements:
    area = draft.place()
    return painted(draft, area, sized(CIRCLE, area.width, area.height))


ELEMENT = ElementType("A circle, or an ellipse in an oblong box", {}, _build, SHAPE_KEYS)
