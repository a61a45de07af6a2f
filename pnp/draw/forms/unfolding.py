"""Laying any convex solid flat, with one glue tab on each seam."""

import math
from functools import lru_cache

from pnp.display.outlines import Edge, edges
from pnp.draw.forms.panels import Tab
from pnp.draw.forms.polygons import SAME, Polygon, along, convex_overlap, corner_angle, moved
from pnp.draw.forms.solids import Solid
from pnp.model.geometry import IDENTITY, Matrix, bounds_of

_LEAST_TAB = 5.0
_DEEPEST_TAB = 9.0
_STEEPEST = 70.0  # degrees, between a tab's fold and its end
_ROOM = 4.0  # degrees left for the scissors beside a tab

SideEdge = tuple[int, int]  # a side, and the corner at which one of its edges begins


@lru_cache(maxsize=64)
def unfold(solid: Solid, shapes: tuple[Polygon, ...]) -> tuple[tuple[Matrix, ...], tuple[Tab, ...]]:
    """Where each side's shape lies in the net, and the tabs in the order that they are glued."""
    placed = _laid_out(solid, shapes)
    turn = _tightest_turn([moved(shapes[side], matrix) for side, matrix in placed.items()])
    matrices = tuple(placed[side].then(turn) for side in range(len(shapes)))
    flat = [moved(shape, matrix) for shape, matrix in zip(shapes, matrices, strict=True)]
    tabs: list[Tab] = []
    for own, mate in _seams(solid, list(placed)):
        tabs.append(_tab(flat, own, mate, tabs))
    return matrices, tuple(tabs)


def _edge(points: Polygon, index: int) -> Edge:
    return points[index], points[(index + 1) % len(points)]


def _meeting(solid: Solid, first: int, second: int) -> tuple[int, int] | None:
    """Which edge of each side it is that they share."""
    ours, theirs = solid.sides[first], solid.sides[second]
    for index, corner in enumerate(ours):
        following = ours[(index + 1) % len(ours)]
        if corner in theirs and following in theirs:
            return index, theirs.index(following)
    return None


def _laid_out(solid: Solid, shapes: tuple[Polygon, ...]) -> dict[int, Matrix]:
    """In order from the first side outwards."""
    order = [solid.hinges[0][0]]
    placed = {order[0]: IDENTITY}
    for side in order:
        for other in (a + b - side for a, b in solid.hinges if side in (a, b)):
            if other not in placed and (meeting := _meeting(solid, side, other)):
                start, end = _edge(moved(shapes[side], placed[side]), meeting[0])
                placed[other] = along(_edge(shapes[other], meeting[1])).inverse().then(along((end, start)))
                order.append(other)
    return placed


def _tightest_turn(flat: list[Polygon]) -> Matrix:
    """The turn that makes some edge level and the net's box smallest."""

    def cost(turn: Matrix) -> tuple[float, float]:
        box = bounds_of(turn.apply(*point) for points in flat for point in points)
        return round(box.width * box.height, 3), round(box.height, 3)

    return min((along(edge).inverse() for points in flat for edge in edges(points)), key=cost)


def _seams(solid: Solid, order: list[int]) -> list[tuple[SideEdge, SideEdge]]:
    """The earlier side carries the tab, so the last side is a lid that is only pressed down."""
    return [
        ((earlier, meeting[0]), (later, meeting[1]))
        for position, later in enumerate(order)
        for earlier in order[:position]
        if (earlier, later) not in solid.hinges
        and (later, earlier) not in solid.hinges
        and (meeting := _meeting(solid, earlier, later))
    ]


def _tab(flat: list[Polygon], own: SideEdge, mate: SideEdge, others: list[Tab]) -> Tab:
    end, start = _edge(flat[own[0]], own[1])
    mate_edge = _edge(flat[mate[0]], mate[1])
    length = math.dist(start, end)
    runs = []  # how far each end of the tab slopes inwards for each millimetre of depth
    for step, point in enumerate((start, end)):
        gap = 360 - sum(
            corner_angle(points, index)
            for points in flat
            for index, corner in enumerate(points)
            if math.dist(corner, point) < SAME
        )
        if math.dist(point, mate_edge[step]) > SAME:
            gap /= 2  # another seam's tab may stand in the same gap
        behind = corner_angle(flat[mate[0]], (mate[1] + step) % len(flat[mate[0]]))
        angle = min(_STEEPEST, *(max(limit - _ROOM, limit / 2) for limit in (gap, behind)))
        runs.append(1 / math.tan(math.radians(angle)))
    depth = min(max(_LEAST_TAB, length / 4), _DEEPEST_TAB, 0.99 * length / sum(runs))
    obstacles = [*flat, *(tab.corners for tab in others)]

    def outline(deep: float) -> Polygon:
        tip = ((length - deep * runs[1], deep), (deep * runs[0], deep))
        return start, end, *(along((start, end)).apply(*point) for point in tip)

    while any(convex_overlap(outline(depth), points) for points in obstacles):
        depth *= 0.9
    return Tab(outline(depth), mate_edge)
