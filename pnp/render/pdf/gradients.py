"""Gradients as PDF shadings."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace

from pnp.display.drawing import Drawing, Effect, PathItem, PlacedGradient, Stops
from pnp.display.paints import between
from pnp.model.colors import Color
from pnp.model.geometry import Area, Path, bounds_under, ellipse, rectangle
from pnp.render.numbers import decimal
from pnp.render.pdf.file import Entries
from pnp.render.pdf.inks import Inks

_SHARP = 1e-6  # stops that are closer make a sharp edge
_OVERLAP = 0.005  # of a gradient's length
_FINEST = 1 / 12  # of a band's length: a shorter change of colour begins a new band


def shading(gradient: PlacedGradient, stops: Stops, inks: Inks) -> Entries:
    """Of some of a gradient's stops, in the gradient's own coordinates."""
    start, end = stops[0][0], stops[-1][0]
    x, y = gradient.focus
    places = [(x * (1 - at), y * (1 - at), at) if gradient.radial else (at, 0.0) for at in (start, end)]
    parts = [
        part for pair in pairwise(stops) if pair[1][0] - pair[0][0] > _SHARP for part in _parts(pair, inks)
    ]
    function: Entries = {
        "FunctionType": 3,
        "Domain": [0, 1],
        "Functions": [blend for _, blend in parts],
        "Bounds": [decimal((at - start) / (end - start), 8) for at, _ in parts[1:]],
        "Encode": [0, 1] * len(parts),
    }
    return {
        "ShadingType": 3 if gradient.radial else 2,
        "ColorSpace": inks.space,
        "Coords": [decimal(value, 8) for place in places for value in place],
        "Function": function if len(parts) > 1 else parts[0][1],
        "Extend": "[true true]",
    }


def _parts(pair: Stops, inks: Inks) -> Iterator[tuple[float, Entries]]:
    (start, one), (end, other) = pair
    steps = 1 if one == other else inks.steps
    colors = [f"[{inks.components(between(one, other, step / steps))}]" for step in range(steps + 1)]
    for step, (first, last) in enumerate(pairwise(colors)):
        blend: Entries = {"FunctionType": 2, "Domain": [0, 1], "C0": first, "C1": last, "N": 1}
        yield start + (end - start) * step / steps, blend


@lru_cache(maxsize=256)
def bands(gradient: PlacedGradient, area: Area) -> tuple[tuple[Stops, Path | None], ...]:
    """The gradient in parts, each with its clip, to be painted in this order over the area.

    Viewers look a shading's colour up in a table of 256, which would move sharp edges and blur stripes.
    """
    runs = [[gradient.stops[0]]]
    for before, stop in pairwise(gradient.stops):
        if stop[0] - before[0] <= _SHARP:
            runs.append([])
        elif len(runs[-1]) > 1 and _is_too_fine([*runs[-1], stop]):
            runs.append([before])
        runs[-1].append(stop)
    parts = [tuple(run) for run in runs if len(run) > 1]
    if gradient.radial:
        x, y = gradient.focus
        radii = [part[-1][0] for part in parts[:-1]]
        discs = [ellipse(Area(x * (1 - r) - r, y * (1 - r) - r, 2 * r, 2 * r)) for r in radii]
        return tuple(zip(parts, [*discs, None], strict=True))[::-1]
    own = bounds_under(area, gradient.matrix.inverse()).grown(0.01)
    # Each reaches a little under the next, so that no hairline opens between them.
    starts = [own.x, *(part[0][0] for part in parts[1:]), own.right]
    strips = [Area(a, own.y, b - a + _OVERLAP, own.height) for a, b in pairwise(starts)]
    return tuple(zip(parts, map(rectangle, strips) if parts[1:] else [None], strict=True))


def _is_too_fine(stops: list[tuple[float, Color]]) -> bool:
    least = _FINEST * (stops[-1][0] - stops[0][0])
    return any(one != other and end - start < least for (start, one), (end, other) in pairwise(stops))


@lru_cache(maxsize=256)
def split_alpha(gradient: PlacedGradient, area: Area) -> tuple[PlacedGradient, Effect]:
    """A shading is opaque, so a mask must give it its alpha."""
    solid = tuple((at, color._replace(alpha=1.0)) for at, color in gradient.stops)
    levels = [(at, round(255 * color.alpha)) for at, color in gradient.stops]
    greys = replace(gradient, stops=tuple((at, Color(level, level, level)) for at, level in levels))
    mask = Drawing(area.width, area.height, (PathItem(rectangle(area.grown(area.width / 50)), greys),))
    return replace(gradient, stops=solid), Effect(mask=mask)
