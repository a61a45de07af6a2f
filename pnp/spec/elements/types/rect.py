from pnp.spec.elements.declaration import Draft, Elements, ElementType
from pnp.spec.elements.fill_and_stroke import SHAPE_KEYS, painted
from pnp.spec.layouts.placing import RECT, sized
from pnp.spec.yaml import value_types as v


def _build(draft: Draft) -> Elements:
    area = draft.place()
    return painted(draft, area, sized(RECT, area.width, area.height, draft["radius"]))


ELEMENT = ElementType(
    "A rectangle", {"radius": v.WIDTH.key("The radius of its rounded corners")}, _build, SHAPE_KEYS
)
