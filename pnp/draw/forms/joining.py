"""Panels that lie edge to edge, joined into one outline. Where two meet there is a fold."""

import math
from bisect import bisect_left, insort
from functools import lru_cache

from msgspec import Struct

from pnp.display.outlines import Edge, distance_to_edge, edges
from pnp.draw.forms.polygons import SAME, Polygon
from pnp.model.geometry import Point


class Joined(Struct, frozen=True):
    cut: Polygon
    folds: tuple[Edge, ...]
    # For each panel, each stretch of its outline and the panel that lies across it, if any.
    borders: tuple[tuple[tuple[Edge, int | None], ...], ...]


@lru_cache(maxsize=64)
def join(panels: tuple[Polygon, ...]) -> Joined:
    welded = _welded(panels)
    points = sorted({point for panel in welded for point in panel})
    stretches = [[part for edge in edges(panel) for part in _split(edge, points)] for panel in welded]
    owner = {edge: index for index, panel in enumerate(stretches) for edge in panel}
    onward = {a: b for a, b in owner if (b, a) not in owner}
    cut = [next(iter(onward))]
    while (point := onward.pop(cut[-1])) != cut[0]:
        cut.append(point)
    return Joined(
        tuple(cut),
        tuple((a, b) for (a, b), index in owner.items() if owner.get((b, a), -1) > index),
        tuple(tuple(((a, b), owner.get((b, a))) for a, b in panel) for panel in stretches),
    )


def _welded(panels: tuple[Polygon, ...]) -> list[Polygon]:
    """Corners that differ only by rounding become equal."""
    seen: list[Point] = []

    def weld(point: Point) -> Point:
        for other in _between(seen, point[0], point[0]):
            if math.dist(point, other) < SAME:
                return other
        insort(seen, point)
        return point

    return [tuple(map(weld, panel)) for panel in panels]


def _between(points: list[Point], left: float, right: float) -> list[Point]:
    """Those of some sorted points whose x lies in a range."""
    return points[bisect_left(points, (left - SAME, 0.0)) : bisect_left(points, (right + SAME, 0.0))]


def _split(edge: Edge, points: list[Point]) -> list[Edge]:
    """An edge, divided wherever another panel's corner stands on it."""
    left, right = sorted(x for x, _ in edge)
    stops = [point for point in _between(points, left, right) if distance_to_edge(point, *edge) < SAME]
    stops.sort(key=lambda point: math.dist(point, edge[0]))
    return edges(stops)[:-1]
