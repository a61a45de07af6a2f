from msgspec.structs import replace

from pnp.model.flow import Placement
from pnp.model.geometry import Area, polyline
from pnp.model.shapes import Shape
from pnp.spec.elements.declaration import ELEMENT_KEYS, Draft, Elements, ElementType
from pnp.spec.elements.fill_and_stroke import STROKE_KEYS, painted, placed_path
from pnp.spec.elements.placement import FLOW_KEYS
from pnp.spec.layouts.placing import path_data
from pnp.spec.yaml import value_types as v

_KEYS = {
    "from": v.POINT_ON_FACE.key("Where it starts"),
    "to": v.POINT_ON_FACE.key("Where it ends"),
    "points": v.POINTS.key("All the points that it runs through, instead of `from` and `to`"),
}


def _divider(draft: Draft) -> Elements:
    """A line across a stack, which takes up only its own thickness."""
    thickness, down = draft["stroke_width"], draft.frame.direction == "down"
    if down:
        shape = Shape("path", draft.frame.width, thickness, data="M 0 0 L 1 0", view=Area(0, -1, 1, 2))
    else:
        shape = Shape("path", thickness, draft.frame.height, data="M 0 0 L 0 1", view=Area(-1, 0, 2, 1))
    placement = Placement(fixed_width=not down, fixed_height=down)
    lines = painted(draft, shape.area, shape, outlined=True, rigid=False)
    return tuple(replace(line, placement=placement) for line in lines)


def _build(draft: Draft) -> Elements:
    points = draft["points"] or [draft[end] for end in ("from", "to") if draft[end]]
    if not points and draft.frame.direction:
        return _divider(draft)
    if len(points) < 2:
        raise ValueError("a line needs `from` and `to`, or two `points` or more")
    data = path_data(polyline(list(map(draft.frame.point, points))))
    return painted(draft, *placed_path(draft, data), outlined=True, rigid=True)


ELEMENT = ElementType(
    "A line through two points or more", _KEYS, _build, ELEMENT_KEYS | FLOW_KEYS | STROKE_KEYS
)
