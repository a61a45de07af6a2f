"""Plane geometry for nets. A polygon's corners run clockwise, as they are seen on the page."""

import math
from collections.abc import Iterable

from pnp.display.outlines import Edge, edges, signed_area
from pnp.draw.forms.construction import UnbuildableError
from pnp.model.geometry import Matrix, Path, Point, bounds_of, flattened

Polygon = tuple[Point, ...]


SAME = 1e-4  # points nearer than this are one point
_NEARLY_LEVEL = 0.3  # a hinge takes in all of an outline that comes this near to it


def clockwise(points: Iterable[Point]) -> Polygon:
    """The polygon through these points, without repeats."""
    kept = tuple(a for a, b in edges(list(points)) if math.dist(a, b) > SAME)
    return kept if not kept or signed_area(kept) > 0 else kept[::-1]


def corners(outline: Path) -> Polygon:
    first, *others = flattened(outline)
    points = clockwise(first)
    if others or not points or signed_area(points) < 1 or _crosses_itself(points):
        raise UnbuildableError(
            "a part that is folded needs one closed outline that does not cross itself; "
            "give it a simpler shape, and draw the detail on its face"
        )
    return points


def _crosses_itself(points: Polygon) -> bool:
    def straddles(edge: Edge, other: Edge) -> bool:
        (x0, y0), (x1, y1) = edge
        first, second = ((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) for x, y in other)
        return first * second < -1e-12

    passing: list[Edge] = []  # a sweep from left to right compares only edges that share an x
    for edge in sorted((min(edge), max(edge)) for edge in edges(points)):
        passing = [other for other in passing if other[1][0] >= edge[0][0]]
        if any(straddles(edge, other) and straddles(other, edge) for other in passing):
            return True
        passing.append(edge)
    return len(set(points)) < len(points)


def moved(points: Polygon, matrix: Matrix) -> Polygon:
    """Corners keep their order, unless the matrix mirrors."""
    return clockwise(matrix.apply(*point) for point in points)


def along(edge: Edge) -> Matrix:
    """The frame whose x runs along an edge from its start, and whose y points into its polygon."""
    (x0, y0), (x1, y1) = edge
    length = math.dist(*edge)
    cos, sin = (x1 - x0) / length, (y1 - y0) / length
    return Matrix(cos, sin, -sin, cos, x0, y0)


def corner_angle(points: Polygon, index: int) -> float:
    """In degrees, at a convex corner."""
    ahead = along((points[index], points[(index + 1) % len(points)]))
    x, y = ahead.inverse().apply(*points[index - 1])
    return math.degrees(math.atan2(y, x))


def convex_overlap(first: Polygon, second: Polygon) -> bool:
    """Whether two convex polygons share more than an edge."""
    for points, others in ((first, second), (second, first)):
        for (x0, y0), (x1, y1) in edges(points):
            if all((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) < SAME for x, y in others):
                return False
    return True


def beyond(points: Polygon, edge: Edge, distance: float = 0.0) -> Polygon:
    """The part of a polygon that lies more than `distance` to the inner side of an edge's line."""
    to_edge = along(edge).inverse()
    kept: list[Point] = []
    for a, b in edges(points):
        start, end = to_edge.apply(*a)[1] - distance, to_edge.apply(*b)[1] - distance
        if start >= 0:
            kept.append(a)
        if start * end < 0:
            share = start / (start - end)
            kept.append((a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])))
    return clockwise(kept) if kept else ()


def crossings(points: Polygon, x: float) -> list[tuple[float, int]]:
    """Where an upright line meets the outline, from the top down: each y, and its edge's index."""
    return sorted(
        (y0 + (y1 - y0) * (x - x0) / (x1 - x0), index)
        for index, ((x0, y0), (x1, y1)) in enumerate(edges(points))
        if abs(x1 - x0) > SAME and min(x0, x1) - SAME <= x <= max(x0, x1) + SAME
    )


def top_span(points: Polygon, least: float) -> tuple[float, float]:
    """From where to where the top of an outline can carry a hinge at least so long."""
    box = bounds_of(points)
    xs = [x for x, y in points if y < box.y + _NEARLY_LEVEL]
    length = min(box.width, max(least, max(xs) - min(xs)))
    left = min(max((min(xs) + max(xs) - length) / 2, box.x), box.right - length)
    return left, left + length


def with_level_top(points: Polygon, left: float, right: float) -> Polygon:
    """The polygon, filled out to its very top between two places, so that it can be folded there."""
    top = bounds_of(points).y
    (left_y, last), (right_y, first) = crossings(points, left)[0], crossings(points, right)[0]
    count = (last - first) % len(points) or len(points)
    rest = (points[(first + 1 + step) % len(points)] for step in range(count))
    return clockwise([(left, left_y), (left, top), (right, top), (right, right_y), *rest])
