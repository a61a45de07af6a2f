"""The numbers that pair each tab with its edge. An edge's number stays off the faces, outside the cut."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count

from pnp.display.drawing import Item, PathItem
from pnp.display.outlines import Edge, distance_to_edge, edges
from pnp.draw.forms.polygons import Polygon, along
from pnp.model.colors import WHITE, Color
from pnp.model.geometry import POINT, Area, Point, ellipse, encloses, polyline
from pnp.text.typeset import label

_SIZE = 7.0  # points
_RADIUS = 1.7
_CLEARANCE = _RADIUS + 0.4  # from a number's middle to any cut
_LEADER = Color(0x1F, 0x5F, 0xBF)


def number_at(number: int, spot: Point) -> tuple[Item, ...]:
    """A dot distinguishes 6 from 9, whichever way up the net lies."""
    text = f"{number}." if number in (6, 9) else str(number)
    return label(text, spot[0], spot[1] + 0.35 * _SIZE * POINT, _SIZE, anchor="center")


def edge_numbers(
    mates: Sequence[Edge], cut: Polygon, panels: Sequence[Polygon]
) -> tuple[tuple[Item, ...], list[Area]]:
    """The items, and the areas that they take. A number with no room beside its edge gets a leader."""
    spots: dict[int, Point] = {}
    leaders: list[Item] = []

    def clear(place: Point) -> bool:
        return (
            all(math.dist(place, spot) > 2 * _RADIUS for spot in spots.values())
            and not encloses([cut], place)
            and all(distance_to_edge(place, *edge) > _CLEARANCE - 1e-6 for edge in edges(cut))
        )

    for number, mate in enumerate(mates, 1):
        if beside := next(filter(clear, _beside(mate)), None):
            spots[number] = beside
    for number, mate in enumerate(mates, 1):
        if number not in spots:
            spots[number] = next(filter(clear, _in_sight(mate, panels)))
            line = polyline([_anchor(mate, spots[number]), spots[number]])
            leaders.append(PathItem(line, stroke=_LEADER, width=0.3, dash=(0.01, 0.6), cap="round"))
    areas = {number: Area(*spots[number], 0.0, 0.0).grown(_RADIUS) for number in sorted(spots)}
    numbers = (
        item
        for number, area in areas.items()
        for item in (PathItem(ellipse(area), WHITE), *number_at(number, area.centre))
    )
    return (*leaders, *numbers), list(areas.values())


def _beside(edge: Edge) -> Iterator[Point]:
    frame, length = along(edge), math.dist(*edge)
    for share in (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9):
        yield frame.apply(share * length, -_CLEARANCE)


def _in_sight(edge: Edge, panels: Sequence[Polygon]) -> Iterator[Point]:
    """Places that a leader can reach without crossing a face, nearest first; then any at all."""
    frame, half = along(edge), math.dist(*edge) / 2
    step = max(0.8, half / 10)
    spans = [(min(y for _, y in panel), max(y for _, y in panel), panel) for panel in panels]

    def is_on_a_face(point: Point) -> bool:
        return encloses([panel for top, bottom, panel in spans if top <= point[1] <= bottom], point)

    for aside, out in _offsets():
        place = frame.apply(half + aside * step, -_CLEARANCE - out * step)
        (x0, y0), (x1, y1) = _anchor(edge, place), place
        way = ((x1 + (x0 - x1) * part / 12, y1 + (y0 - y1) * part / 12) for part in range(12))
        if not any(map(is_on_a_face, way)):
            yield place
    for out in count():
        yield frame.apply(half, -_CLEARANCE - out * step)


@cache
def _offsets() -> list[tuple[int, int]]:
    grid = [(aside, out) for aside in range(-36, 37) for out in range(24)]
    return sorted(grid, key=lambda offset: math.hypot(offset[0], 2 * offset[1]))


def _anchor(edge: Edge, spot: Point) -> Point:
    """Where a leader begins: just off the edge, clear of its corners."""
    frame, length = along(edge), math.dist(*edge)
    return frame.apply(min(max(frame.inverse().apply(*spot)[0], 0.25 * length), 0.75 * length), -0.3)
