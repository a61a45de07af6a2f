"""Closed outlines: measured, grown and shrunk."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from pnp.model.geometry import Area, Path, Point, ellipse, encloses, flattened, polygon, rectangle
from pnp.model.shapes import Shape, outline

GRID = 100_000  # pyclipper's units in a millimetre
_ARC_TOLERANCE = 0.005  # millimetres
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
    import pyclipper

    rings = pyclipper.SimplifyPolygons(on_grid(flattened(path)), pyclipper.PFT_EVENODD)
    offsetter = pyclipper.PyclipperOffset(arc_tolerance=_ARC_TOLERANCE * GRID)
    offsetter.AddPaths(rings, pyclipper.JT_ROUND, pyclipper.ET_CLOSEDPOLYGON)
    moved = offsetter.Execute(distance * GRID)
    if moved and (squares := _corner_squares(rings, round(distance * GRID))):
        clipper = pyclipper.Pyclipper()
        clipper.AddPaths(moved, pyclipper.PT_SUBJECT)
        clipper.AddPaths(squares, pyclipper.PT_CLIP)
        operation = pyclipper.CT_UNION if distance > 0 else pyclipper.CT_DIFFERENCE
        moved = clipper.Execute(operation, pyclipper.PFT_NONZERO, pyclipper.PFT_NONZERO)
    loops = [[(x / GRID, y / GRID) for x, y in ring] for ring in pyclipper.CleanPolygons(moved) if ring]
    kept = (loop for loop in loops if abs(signed_area(loop)) > _SLIVER * distance**2)
    return tuple(segment for loop in kept for segment in polygon(loop))


def on_grid(lines: Iterable[Sequence[Point]]) -> list[list[Point]]:
    """In the whole numbers that pyclipper works with."""
    return [[(round(x * GRID), round(y * GRID)) for x, y in line] for line in lines]


def _corner_squares(rings: Iterable[Sequence[Point]], distance: int) -> list[Sequence[Point]]:
    """The squares that fill out the rounding at each outer corner between a level and an upright edge."""
    squares: list[Sequence[Point]] = []
    size = abs(distance)
    for ring in rings:
        for (before, (x, y)), (_, after) in pairwise([*edges(ring), *edges(ring)[:1]]):
            into, out = (x - before[0], y - before[1]), (after[0] - x, after[1] - y)
            if 0 in into and 0 in out and (into[0] * out[1] - into[1] * out[0]) * distance > 0:
                left = x if into[0] - out[0] > 0 else x - size
                top = y if into[1] - out[1] > 0 else y - size
                squares.append(Area(left, top, size, size).corners())
    return squares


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


def edges(ring: Sequence[Point]) -> list[Edge]:
    """The last one closes the ring."""
    return list(pairwise([*ring, ring[0]]))
