from pnp.model.geometry import polyline
from pnp.spec.elements.declaration import ELEMENT_KEYS, Draft, Elements, ElementType
from pnp.spec.elements.painted import STROKE_KEYS, painted, placed_path
from pnp.spec.layouts.placing import path_data
from pnp.spec.yaml import value_types as v

_KEYS = {
    "from": v.POINT_ON_FACE.key("Where it starts"),
    "to": v.POINT_ON_FACE.key("Where it ends"),
    "points": v.POINTS.key("In place of its ends, all the points that it runs through"),
}


def _build(draft: Draft) -> Elements:
    points = draft["points"] or [draft[end] for end in ("from", "to") if draft[end]]
    if len(points) < 2:
        raise ValueError("a line needs `from` and `to`, or two `points` or more")
    data = path_data(polyline(list(map(draft.frame.point, points))))
    return painted(draft, *placed_path(draft, data), outlined=True)


ELEMENT = ElementType("A line through two points or more", _KEYS, _build, ELEMENT_KEYS | STROKE_KEYS)
