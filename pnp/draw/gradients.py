"""Fitting a gradient to a box, as CSS does."""

import math
from functools import lru_cache
from itertools import accumulate, pairwise

from pnp.display.drawing import PlacedGradient
from pnp.display.paints import Spread, TooFineError, gradient_over
from pnp.model.colors import Color
from pnp.model.geometry import Area, Matrix
from pnp.model.paint import Gradient, average, plain_color

_LEAST = 1e-3  # millimetres: a box may have no height, but a gradient needs some
_FADE_STEPS = 6


@lru_cache(maxsize=512)
def placed_gradient(
    gradient: Gradient, box: Area, reach: Area, opacity: float = 1.0
) -> PlacedGradient | Color:
    """`reach` is all that it must paint, which a stroke or the bleed makes larger than the box."""
    box = Area(box.x, box.y, max(box.width, _LEAST), max(box.height, _LEAST))
    matrix = _radial_matrix(gradient, box) if gradient.radial else _linear_matrix(gradient, box)
    positions = _positions(gradient, math.hypot(matrix.a, matrix.b))
    stops = [(at, color.faded(opacity)) for at, (color, _) in zip(positions, gradient.stops, strict=True)]
    spread: Spread = "repeat" if gradient.repeats else "pad"
    try:
        return gradient_over(reach, _fading_evenly(stops), matrix, gradient.radial, spread)
    except TooFineError:  # its stripes are finer than any printer's dots
        return plain_color(gradient).faded(opacity)


def _linear_matrix(gradient: Gradient, box: Area) -> Matrix:
    angle = math.radians(gradient.angle)
    if gradient.corner:  # the middle of the gradient then runs through the other two corners
        angle = math.atan2(gradient.corner[0] * box.height, -gradient.corner[1] * box.width)
    right, down = round(math.sin(angle), 12), round(-math.cos(angle), 12)
    length = abs(box.width * right) + abs(box.height * down)
    x, y, right, down = *box.centre, right * length, down * length
    return Matrix(right, down, -down, right, x - right / 2, y - down / 2)


def _radial_matrix(gradient: Gradient, box: Area) -> Matrix:
    sides = box.width, box.height
    x, y = (share * side + more for (share, more), side in zip(gradient.centre, sides, strict=True))
    if isinstance(gradient.size, str):
        pick = min if gradient.size.startswith("closest") else max
        across, down = pick(abs(x), abs(box.width - x)), pick(abs(y), abs(box.height - y))
        to_corner = gradient.size.endswith("corner")
        if gradient.circle:
            across = down = math.hypot(across, down) if to_corner else pick(across, down)
        elif to_corner:
            across, down = across * math.sqrt(2), down * math.sqrt(2)
    else:
        across, down = (share * side + more for (share, more), side in zip(gradient.size, sides, strict=True))
    return Matrix(max(across, _LEAST), 0.0, 0.0, max(down, _LEAST), box.x + x, box.y + y)


def _positions(gradient: Gradient, length: float) -> list[float]:
    """No stop lies before an earlier one, and those with no position share the room between the others."""
    written = {n: at[0] + at[1] / length for n, (_, at) in enumerate(gradient.stops) if at}
    known = dict(sorted(({0: 0.0, len(gradient.stops) - 1: 1.0} | written).items()))
    places = list(zip(known, accumulate(known.values(), max), strict=True))
    spaced = [
        start + (end - start) * (n - first) / (last - first)
        for (first, start), (last, end) in pairwise(places)
        for n in range(first, last)
    ]
    return [*spaced, places[-1][1]]


def _fading_evenly(stops: list[tuple[float, Color]]) -> list[tuple[float, Color]]:
    """In CSS a colour counts only as far as it is opaque, so red fades to `transparent` without greying."""
    even = []
    for (start, one), (end, other) in pairwise(stops):
        if not (one.alpha and other.alpha):
            shown = one if one.alpha else other
            one, other = shown._replace(alpha=one.alpha), shown._replace(alpha=other.alpha)
        steps = 1 if one.alpha == other.alpha or one[:3] == other[:3] else _FADE_STEPS
        shares = [step / steps for step in range(1, steps)]
        inner = [(start + (end - start) * t, average([(one, 1 - t), (other, t)])) for t in shares]
        even += [(start, one), *inner, (end, other)]
    return list(dict.fromkeys(even))
