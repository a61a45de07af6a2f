"""What a placed gradient or pattern looks like."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from operator import itemgetter
from typing import Literal

from pnp.display.drawing import (
    Bitmap,
    Drawing,
    Group,
    ImageItem,
    Item,
    PaintedRun,
    PathItem,
    PlacedGradient,
    PlacedPaint,
    PlacedPattern,
    Stops,
    Use,
)
from pnp.display.visitor import leaves
from pnp.model.colors import Color
from pnp.model.geometry import Area, Matrix, Point, bounds_under, rectangle, scaling, translation
from pnp.text.runs import GlyphRun

Spread = Literal["pad", "repeat", "reflect"]

_MOST_STOPS = 2_000
_SEAM = 0.03  # millimetres by which tiles overlap, so that no hairline shows between them


class TooFineError(ValueError):
    """A gradient repeats too often to be drawn."""


def between(one: Color, other: Color, share: float) -> Color:
    mixed = one.mixed(other, share)._replace(alpha=one.alpha + (other.alpha - one.alpha) * share)
    if not (one.inks and other.inks):
        return one if share <= 0 else other if share >= 1 else mixed
    c, m, y, k = (round(a + (b - a) * share) for a, b in zip(one.inks, other.inks, strict=True))
    return mixed._replace(inks=(c, m, y, k))


def color_along(stops: Sequence[tuple[float, Color]], position: float) -> Color:
    index = bisect_right(stops, position, key=itemgetter(0))
    if index in (0, len(stops)):
        return stops[-1 if index else 0][1]
    (start, one), (end, other) = stops[index - 1 : index + 1]
    return between(one, other, (position - start) / (end - start))


def gradient_color(gradient: PlacedGradient, point: Point) -> Color:
    x, y = gradient.matrix.inverse().apply(*point)
    if not gradient.radial:
        return color_along(gradient.stops, x)
    # The circle through the point has radius t, and its centre lies t of the way from the focus.
    fx, fy = gradient.focus
    x, y, room = x - fx, y - fy, 1 - fx * fx - fy * fy
    lean = x * fx + y * fy
    return color_along(gradient.stops, (lean + math.sqrt(lean * lean + room * (x * x + y * y))) / room)


def gradient_over(
    area: Area, stops: Sequence[tuple[float, Color]], matrix: Matrix, radial: bool, spread: Spread
) -> PlacedGradient:
    """A gradient that paints all of `area`, from stops that may lie anywhere and may repeat."""
    own = bounds_under(area, matrix.inverse())
    low, high = (0.0, max(math.hypot(*at) for at in own.corners())) if radial else (own.x, own.right)
    high = max(high, low + 1e-6)
    if spread != "pad" and stops[-1][0] > stops[0][0]:
        stops = _repeated(stops, low, high, spread == "reflect")
    inner = [((at - low) / (high - low), color) for at, color in stops if low < at < high]
    ends = color_along(stops, low), color_along(stops, high - 1e-9)
    rescaled = scaling(high) if radial else Matrix(high - low, 0.0, 0.0, 1.0, low, 0.0)
    return PlacedGradient(((0.0, ends[0]), *inner, (1.0, ends[1])), rescaled.then(matrix), radial)


def _repeated(stops: Sequence[tuple[float, Color]], low: float, high: float, reflect: bool) -> Stops:
    start, period = stops[0][0], stops[-1][0] - stops[0][0]
    if (high - low) / period * len(stops) > _MOST_STOPS:
        raise TooFineError
    backwards = [(2 * start + period - at, color) for at, color in reversed(stops)]
    return tuple(
        (round(at + turn * period, 9), color)
        for turn in range(math.floor((low - start) / period), math.ceil((high - start) / period))
        for at, color in (backwards if reflect and turn % 2 else stops)
    )


def weighted_colors(gradient: PlacedGradient) -> list[tuple[Color, float]]:
    return [
        (color, end - start)
        for (start, one), (end, other) in pairwise(gradient.stops)
        for color in (one, other)
    ]


def is_opaque(paint: PlacedPaint) -> bool:
    """A pattern is taken to have gaps."""
    if isinstance(paint, PlacedGradient):
        return all(color.alpha >= 1 for _, color in paint.stops)
    return isinstance(paint, Color) and paint.alpha >= 1


@lru_cache(maxsize=256)
def tiles_over(pattern: PlacedPattern, area: Area) -> Group:
    """Enough tiles to cover the area. One row is placed many times, so the size grows only with the sides."""
    tile, own = pattern.tile, bounds_under(area, pattern.matrix.inverse())
    columns = range(math.floor(own.x / tile.width), math.ceil(own.right / tile.width))
    rows = range(math.floor(own.y / tile.height), math.ceil(own.bottom / tile.height))
    grown = scaling(1 + _SEAM / tile.width, 1 + _SEAM / tile.height)
    tiles = tuple(Use(tile, grown.then(translation(n * tile.width, 0.0))) for n in columns)
    row = Drawing(len(columns) * tile.width, tile.height, tiles)
    placed = (Use(row, translation(0.0, n * tile.height)) for n in rows)
    return Group((PathItem(rectangle(own.grown(_SEAM)), pattern.background), *placed), pattern.matrix)


def paints_in(items: Iterable[Item]) -> Iterator[Color | Bitmap]:
    """Every colour and bitmap that some items use, including those in their gradients and patterns."""
    for item, _ in leaves(items):
        if isinstance(item, ImageItem):
            yield item.bitmap
            continue
        for paint in paints_of(item):
            if isinstance(paint, PlacedPattern):
                yield from [*filter(None, [paint.background]), *paints_in(paint.tile.items)]
            else:
                yield from [paint] if isinstance(paint, Color) else (color for _, color in paint.stops)


def paints_of(item: PathItem | GlyphRun) -> list[PlacedPaint]:
    if isinstance(item, PathItem):
        return list(filter(None, item.visible_paints))
    return list(filter(None, (item.paint if isinstance(item, PaintedRun) else item.color, item.outline)))
