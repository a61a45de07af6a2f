"""Moves the seams of a tiled board so that they run between its spaces, and not through them."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from pnp.display.drawing import Cutout
from pnp.sheets.packing import Room
from pnp.sheets.tiling import Tiling, equal_tilings

_SHORTEST_TILE = 30.0
_MOST_CANDIDATES = 24  # places tried for one seam
_DRIFT_COST = 1e-5  # for each millimetre from the even place, which only breaks ties
_CUT_COST = 0.1  # for a space that is cut at all; one cut through its middle costs 0.5 more

Span = tuple[float, float]  # what a space covers along one axis


class _Axis(NamedTuple):
    seams: tuple[float, ...]  # with the two edges
    cost: float


def tilings_between_spaces(cutout: Cutout, rooms: Sequence[Room], bleed: float) -> list[Tiling]:
    """Tilings with no more tiles than the even one that cut through less of the spaces, the best first."""
    across, down = _spans(cutout)
    if not across:
        return []
    plans = equal_tilings(cutout.front, rooms, bleed)
    even = plans[0][0]
    worst = sum(_cost(x, across) for x in even.xs[1:-1]) + sum(_cost(y, down) for y in even.ys[1:-1])
    better: dict[Tiling, float] = {}
    for plan, (width, height) in plans:
        if plan.columns * plan.rows == even.columns * even.rows:
            xs = _best_seams(plan.xs, across, width, plan.overlap, bleed)
            ys = _best_seams(plan.ys, down, height, plan.overlap, bleed)
            if (cost := round(xs.cost + ys.cost, 1)) < round(worst, 1):
                better[Tiling(xs.seams, ys.seams, plan.overlap)] = cost
    return sorted(better, key=better.__getitem__)


def _spans(cutout: Cutout) -> tuple[list[Span], list[Span]]:
    """Of the spaces on both sides, seen from the front. Corners lie between spaces, so they do not count."""
    across, down = [], []
    for spaces in cutout.piece.spaces.values() if not cutout.part else ():
        for space in spaces:
            x = space.x if spaces.side == "front" else cutout.front.width - space.x
            across.append((x - space.shape.width / 2, x + space.shape.width / 2))
            down.append((space.y - space.shape.height / 2, space.y + space.shape.height / 2))
    return across, down


def _cost(seam: float, spans: Sequence[Span]) -> float:
    cut = ((start, end) for start, end in spans if start + 0.01 < seam < end - 0.01)
    return sum(_CUT_COST + min(seam - start, end - seam) / (end - start) for start, end in cut)


def _best_seams(
    even: tuple[float, ...], spans: list[Span], room: float, overlap: float, bleed: float
) -> _Axis:
    """Seam by seam, it keeps the cheapest way to reach each place, with every tile within the room."""
    length, last = even[-1], len(even) - 1
    cost = cache(lambda seam: _cost(seam, spans))

    def longest(tile: int) -> float:
        return room - (bleed if tile == 0 else overlap / 2) - (bleed if tile == last - 1 else overlap / 2)

    ways = [_Axis((0.0,), 0.0)]
    for index in range(1, last + 1):
        first = length - sum(map(longest, range(index, last)))
        furthest = sum(map(longest, range(index)))
        places = sorted(
            {place for place in (*_likely_places(spans), first, furthest) if first <= place <= furthest},
            key=lambda place: (round(cost(place), 3), abs(place - even[index])),
        )
        reached = []
        for place in [even[index], *places[:_MOST_CANDIDATES]] if index < last else [length]:
            shortest = min(_SHORTEST_TILE, even[index] - even[index - 1])
            if before := [w for w in ways if shortest <= place - w.seams[-1] <= longest(index - 1) + 1e-4]:
                way = min(before, key=lambda way: way.cost)
                more = cost(place) + _DRIFT_COST * abs(place - even[index]) if index < last else 0.0
                reached.append(_Axis((*way.seams, place), way.cost + more))
        ways = reached
    return ways[0]


def _likely_places(spans: list[Span]) -> Iterator[float]:
    """Halfway across each gap or overlap, which for spaces that touch is the edge that they share."""
    edges = sorted({(round(at, 3), opens) for span in spans for at, opens in zip(span, (1, 0), strict=True)})
    yield edges[0][0] - 2
    yield from (
        (one + other) / 2 for (one, opens), (other, next_opens) in pairwise(edges) if opens != next_opens
    )
    yield edges[-1][0] + 2
