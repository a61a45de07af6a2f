"""Closed outlines: measured, grown and shrunk."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from pnp.model.geometry import Path, Point, ellipse, encloses, flattened, polygon, rectangle
from pnp.model.shapes import Shape, outline

_ARC_STEP = math.radians(8)
_SLIVER = 0.005  # of the distance squared: a smaller loop is left over from a corner
Edge = tuple[Point, Point]


@lru_cache(maxsize=512)
def shape_offset(shape: Shape, distance: float) -> Path:
    """Like `offset`, but exact and quick for rectangles and circles."""
    area = shape.area.grown(distance)
    if min(area.width, area.height) <= 0:
        return ()
    if shape.name == "rect":
        return rectangle(area, shape.radius + distance if shape.radius else 0.0)
    if shape.name == "circle" and shape.width == shape.height:
        return ellipse(area)
    return offset(outline(shape), distance)


@lru_cache(maxsize=512)
def offset(path: Path, distance: float) -> Path:
    """A closed outline grown by `distance`, or shrunk if it is negative. Empty if nothing is left.

    Corners between level and upright edges stay square; others are rounded where they open.
    """
    if not distance:
        return path
    lines = [ring for line in flattened(path) if len(ring := _ring(line)) > 2]
    raw: list[Edge] = []
    for line in lines:
        hole = encloses([other for other in lines if other is not line], line[0])
        clockwise = signed_area(line) > 0
        raw += edges(_parallel(line if clockwise != hole else line[::-1], distance))
    original = [edge for line in lines for edge in edges(line)]
    kept = []
    for a, b in _split_at_crossings(raw):
        middle = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
        clear = all(distance_to_edge(middle, *edge) > abs(distance) * 0.995 for edge in original)
        if clear and encloses(lines, middle) == (distance < 0):
            kept.append((a, b))
    loops = [loop for loop in _loops(kept) if abs(signed_area(loop)) > _SLIVER * distance**2]
    return tuple(segment for loop in loops for segment in polygon(loop))


def distance_to_edge(point: Point, start: Point, end: Point) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    x, y = point[0] - start[0], point[1] - start[1]
    along = min(1.0, max(0.0, (x * dx + y * dy) / (dx * dx + dy * dy))) if dx or dy else 0.0
    return math.hypot(x - along * dx, y - along * dy)


def distance_to_outline(point: Point, ring: Sequence[Point]) -> float:
    return min([distance_to_edge(point, start, end) for start, end in edges(ring)])


def depth_within(rings: Sequence[Sequence[Point]], point: Point) -> float:
    """How far inside some outlines a point lies; negative outside them."""
    distance = min(distance_to_outline(point, ring) for ring in rings)
    return distance if encloses(rings, point) else -distance


def signed_area(ring: Sequence[Point]) -> float:
    """Positive if it runs clockwise."""
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in edges(ring)) / 2


def _ring(line: Sequence[Point]) -> list[Point]:
    return [a for a, b in edges(line) if math.dist(a, b) > 1e-6]


def edges(ring: Sequence[Point]) -> list[Edge]:
    """The last one closes the ring."""
    return list(pairwise([*ring, ring[0]]))


def _parallel(ring: Sequence[Point], distance: float) -> list[Point]:
    """The line at `distance` outside a clockwise ring, with the loops that tight places give it."""
    normals = [math.atan2(a[0] - b[0], b[1] - a[1]) for a, b in edges(ring)]
    points: list[Point] = []
    for (x, y), before, after in zip(ring, [normals[-1], *normals], normals, strict=False):
        turn = math.remainder(after - before, math.tau)
        square = abs(abs(turn) - math.pi / 2) < 1e-6 and abs(math.remainder(after, math.pi / 2)) < 1e-6
        opens = turn * distance > 0
        if abs(turn) < _ARC_STEP or (square and opens):
            reach, angles = distance / math.cos(turn / 2), [before + turn / 2]
        else:
            steps = math.ceil(abs(turn) / _ARC_STEP) if opens else 1
            reach, angles = distance, [before + turn * step / steps for step in range(steps + 1)]
        points += [(x + reach * math.cos(angle), y + reach * math.sin(angle)) for angle in angles]
    return points


def _split_at_crossings(raw: Sequence[Edge]) -> Iterator[Edge]:
    cuts: list[list[tuple[float, Point]]] = [[(0.0, a), (1.0, b)] for a, b in raw]
    for first, ((x, y), (x1, y1)) in enumerate(raw):
        dx, dy = x1 - x, y1 - y
        for second in range(first):
            (u, v), (u1, v1) = raw[second]
            du, dv = u1 - u, v1 - v
            cross = dx * dv - dy * du
            if abs(cross) < 1e-12:
                continue
            s, t = ((u - x) * dv - (v - y) * du) / cross, ((u - x) * dy - (v - y) * dx) / cross
            if -1e-9 < s < 1 + 1e-9 and -1e-9 < t < 1 + 1e-9:
                point = x + s * dx, y + s * dy
                cuts[first].append((s, point))
                cuts[second].append((t, point))
    for stops in cuts:
        yield from ((a, b) for (_, a), (_, b) in pairwise(sorted(stops)) if math.dist(a, b) > 1e-7)


def _loops(kept: Sequence[Edge]) -> list[list[Point]]:
    """The closed chains among the edges; loose ends are dropped."""

    def key(point: Point) -> Point:
        return round(point[0] + 1.23e-6, 5), round(point[1] + 1.23e-6, 5)

    leaving: dict[Point, list[Edge]] = {}
    for edge in kept:
        leaving.setdefault(key(edge[0]), []).append(edge)
    loops = []
    for start, _ in kept:
        chain = {key(start): start}
        while chain:
            onward = leaving.get(next(reversed(chain)))
            if not onward:
                chain.popitem()
            elif key(end := onward.pop()[1]) not in chain:
                chain[key(end)] = end
            else:
                loop = []
                while next(reversed(chain)) != key(end):
                    loop.append(chain.popitem()[1])
                if len(loop) > 1:
                    loops.append([end, *reversed(loop)])
    return loops
