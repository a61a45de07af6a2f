"""Cut files: SVG and DXF of plain lines in page coordinates, as some importers mishandle transforms."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from pnp.model.colors import Color
from pnp.model.geometry import INCH, Point
from pnp.render.numbers import decimal

Line = Sequence[Point]  # closed if it ends where it began

_NICK_SPACING = 60.0  # millimetres at most, so that a large piece does not sag in its slug
_CORNER = math.radians(25)
_PHASES = 24
_DXF_COLORS = {
    1: (255, 0, 0),
    2: (255, 255, 0),
    3: (0, 255, 0),
    4: (0, 255, 255),
    5: (0, 0, 255),
    6: (255, 0, 255),
    7: (0, 0, 0),
    8: (128, 128, 128),
}


class Layer(NamedTuple):
    name: str
    color: Color
    lines: Sequence[Line]


def cut_svg(width: float, height: float, layers: Sequence[Layer], units: int) -> bytes:
    """Has `units` to the inch, so the size is right whether a program reads its width or its viewBox."""

    def scaled(length: float) -> str:
        return decimal(length * units / INCH, 3)

    def data(line: Line) -> str:
        closed = _is_closed(line)
        return (
            "M"
            + "L".join(f"{scaled(x)} {scaled(y)}" for x, y in (line[:-1] if closed else line))
            + "Z" * closed
        )

    size = f'width="{decimal(width / INCH, 5)}in" height="{decimal(height / INCH, 5)}in"'
    parts = [
        '<?xml version="1.0" encoding="utf-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {scaled(width)} {scaled(height)}">',
    ]
    for layer in (layer for layer in layers if layer.lines):
        paint = f'fill="none" stroke="{layer.color.hex}" stroke-width="{scaled(0.025)}"'
        parts += (
            f'<g id="{layer.name}">',
            *(f'<path d="{data(line)}" {paint}/>' for line in layer.lines),
            "</g>",
        )
    return "\n".join([*parts, "</svg>", ""]).encode()


def cut_dxf(height: float, layers: Sequence[Layer]) -> bytes:
    """Release 12, which every cutter's software reads. Millimetres, from the page's bottom left.

    The file is a list of pairs: a group code, and then its value.
    """
    layers = [layer for layer in layers if layer.lines]
    codes: list[object] = [0, "SECTION", 2, "HEADER", 9, "$ACADVER", 1, "AC1009", 9, "$INSUNITS", 70, 4]
    codes += 0, "ENDSEC", 0, "SECTION", 2, "TABLES", 0, "TABLE", 2, "LAYER", 70, len(layers)
    for layer in layers:
        codes += 0, "LAYER", 2, layer.name, 70, 0, 62, _color_index(layer.color), 6, "CONTINUOUS"
    codes += 0, "ENDTAB", 0, "ENDSEC", 0, "SECTION", 2, "ENTITIES"
    for layer in layers:
        for line in layer.lines:
            closed = _is_closed(line)
            codes += 0, "POLYLINE", 8, layer.name, 62, _color_index(layer.color)
            codes += 66, 1, 10, 0, 20, 0, 70, int(closed)
            for x, y in line[:-1] if closed else line:
                codes += 0, "VERTEX", 8, layer.name, 10, decimal(x, 4), 20, decimal(height - y, 4)
            codes += 0, "SEQEND", 8, layer.name
    return "\r\n".join(map(str, [*codes, 0, "ENDSEC", 0, "EOF", ""])).encode()


def _color_index(color: Color) -> int:
    return min(_DXF_COLORS, key=lambda index: math.dist(_DXF_COLORS[index], color[:3]))


def _is_closed(line: Line) -> bool:
    return len(line) > 3 and math.dist(line[0], line[-1]) < 1e-6


def nicked(ring: Line, width: float, least: int) -> list[Line]:
    """A closed cut as open ones, with evenly spaced gaps that hold the piece in and keep off its corners."""
    if not _is_closed(ring):
        return [ring]
    ring = [ring[0], *(b for a, b in pairwise(ring) if math.dist(a, b) > 1e-6)]
    along = [0.0, *accumulate(math.dist(a, b) for a, b in pairwise(ring))]
    length = along[-1]
    count = max(least, math.ceil(length / _NICK_SPACING))
    step = length / count
    headings = [math.atan2(b[1] - a[1], b[0] - a[0]) for a, b in pairwise(ring)]
    corners = [
        along[i]
        for i, h in enumerate(headings)
        if abs(math.remainder(h - headings[i - 1], math.tau)) > _CORNER
    ]
    phase = max(
        (step * (n + 0.5) / _PHASES for n in range(_PHASES)),
        key=lambda start: round(min((abs(math.remainder(c - start, step)) for c in corners), default=0.0), 4),
    )
    # Twice round, so that a stretch may pass the point where the ring begins.
    ring, along = [*ring, *ring[1:]], [*along, *(length + distance for distance in along[1:])]

    def point(distance: float) -> tuple[int, Point]:
        index = bisect_right(along, distance)
        (x0, y0), (x1, y1) = ring[index - 1 : index + 1]
        share = (distance - along[index - 1]) / (along[index] - along[index - 1])
        return index, (x0 + share * (x1 - x0), y0 + share * (y1 - y0))

    stretches: list[Line] = []
    for n in range(count):
        (first, start), (last, end) = (
            point(phase + n * step + width / 2),
            point(phase + (n + 1) * step - width / 2),
        )
        stretches.append([start, *ring[first:last], end])
    return stretches
