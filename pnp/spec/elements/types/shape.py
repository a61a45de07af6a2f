from pnp.spec.elements.declaration import Draft, Elements, ElementType
from pnp.spec.elements.fill_and_stroke import SHAPE_KEYS, painted
from pnp.spec.layouts.placing import fitted, height_for, sized
from pnp.spec.yaml import value_types as v

_KEYS = {
    "shape": v.SHAPE.key(
        "Any shape that a piece can have, such as `hex` or `star`. It keeps its proportions unless `size` "
        "gives two lengths"
    )
}


def _build(draft: Draft) -> Elements:
    if not draft.need("shape", example="shape: hex"):
        return ()
    shape = draft["shape"]
    area = draft.place(shape)
    if shape.name not in ("rect", "circle") and len(draft["size"] or ()) != 2:
        area = fitted(area, 1.0, height_for(shape, 1.0))
    return painted(draft, area, sized(shape, area.width, area.height))


ELEMENT = ElementType("A named shape, such as a hex or a star", _KEYS, _build, SHAPE_KEYS)
