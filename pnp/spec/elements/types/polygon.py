from pnp.expressions.arithmetic import whole
from pnp.model.geometry import polygon
from pnp.model.shapes import regular_polygon
from pnp.spec.elements.declaration import Draft, Elements, ElementType
from pnp.spec.elements.fill_and_stroke import SHAPE_KEYS, painted, placed_path
from pnp.spec.layouts.placing import path_data
from pnp.spec.yaml import value_types as v

_KEYS = {
    "points": v.POINTS.key("The positions of its corners"),
    "sides": v.between(3, 200, whole).key(
        "The number of sides of a regular polygon that fits its box, instead of `points`"
    ),
    "inner": v.between(0, 1).key("With `sides`, makes a star with this inner radius, from 0 to 1"),
}
_UNIT_CIRCLE = (-1.0, -1.0, 2.0, 2.0)


def _build(draft: Draft) -> Elements:
    if draft["sides"]:
        data = path_data(regular_polygon(draft["sides"], inner=draft["inner"]))
        return painted(draft, *placed_path(draft, data, _UNIT_CIRCLE))
    if not draft.section.need("points", "sides") or draft["points"] is None:
        return ()
    if len(draft["points"]) < 3:
        raise ValueError("a polygon needs three points or more")
    data = path_data(polygon(list(map(draft.frame.point, draft["points"]))))
    return painted(draft, *placed_path(draft, data))


ELEMENT = ElementType("A polygon or a star", _KEYS, _build, SHAPE_KEYS)
