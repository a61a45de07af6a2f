from pnp.spec.elements.declaration import Draft, Elements, ElementType
from pnp.spec.elements.fill_and_stroke import SHAPE_KEYS, painted, placed_path
from pnp.spec.yaml import value_types as v

_KEYS = {
    "d": v.PATH_DATA.key(
        "SVG path data. If you give no position, size or `view`, its numbers are millimetres on the face; "
        "otherwise it is fitted into its box"
    ),
    "view": v.VIEW.key(
        "The `[width, height]`, or `[x, y, width, height]`, of the part of the path that is fitted into the "
        "box. By default, the whole path"
    ),
}


def _build(draft: Draft) -> Elements:
    if not draft.need("d", example="d: M 0 0 L 10 10"):
        return ()
    return painted(draft, *placed_path(draft, draft["d"], draft["view"]))


ELEMENT = ElementType("An outline given as SVG path data", _KEYS, _build, SHAPE_KEYS)
