"""A piece too large for a machine's sheet, divided into panels that are joined edge to edge."""

import math
from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from pnp.display.drawing import Cutout, Drawing, Group, Use
from pnp.display.outlines import signed_area
from pnp.model.geometry import (
    Area,
    Path,
    Point,
    polygon,
    polyline,
    rectangle,
    transformed,
    translation,
)
from pnp.sheets.packing import Room
from pnp.sheets.tiling import Tiling
from pnp.targets.shared.nesting import polylines

_SLIVER = 1.0  # square millimetres
_SLACK = 1e-5  # keeps a corner that lies on a seam clearly to one side of it


def in_panels(cutout: Cutout, area: Area) -> list[Cutout]:
    """The cutout if it fits the area; otherwise as few equal panels as possible, to join edge to edge."""
    front = cutout.front
    if Room(area.width, area.height).holds(front.width, front.height):
        return [cutout]
    columns, rows = min(
        (
            (math.ceil(front.width / across - 1e-9), math.ceil(front.height / down - 1e-9))
            for across, down in ((area.width, area.height), (area.height, area.width))
        ),
        key=math.prod,
    )
    xs, ys = (
        tuple(side * n / count for n in range(count + 1))
        for side, count in ((front.width, columns), (front.height, rows))
    )
    panels = []
    for tile in Tiling(xs, ys, 0.0).tiles(front):
        if cut := _window(front, tile.area):
            back = cutout.back and _window(cutout.back, tile.back_window())
            panels.append(replace(cutout, part=f"{cutout.part} {tile.name}".strip(), front=cut, back=back))
    return panels


def _window(drawing: Drawing, window: Area) -> Drawing | None:
    rings = [line[:-1] for line in polylines(drawing.cut)]
    for axis, sign, limit in _sides(window.grown(_SLACK)):
        rings = [part for ring in rings for part in _clipped(ring, axis, sign, limit)]
    cut = tuple(segment for ring in rings if abs(signed_area(ring)) > _SLIVER for segment in polygon(ring))
    if not cut:
        return None
    home = translation(-window.x, -window.y)
    return Drawing(
        window.width,
        window.height,
        (Use(drawing, home),),
        cut=transformed(cut, home),
        inner_cuts=transformed(_within(drawing.inner_cuts, window), home),
        folds=transformed(_within(drawing.folds, window), home),
        bleed=drawing.bleed,
        rectangular=True,  # so that its bleed fills the window, whatever is left of the outline
        notes=(Group(drawing.notes, home, rectangle(window)),) if drawing.notes else (),
        folds_in_notes=drawing.folds_in_notes,
    )


def _sides(window: Area) -> list[tuple[int, int, float]]:
    """Each side's axis, the sign of the way inwards, and its place."""
    return [(0, 1, window.x), (0, -1, window.right), (1, 1, window.y), (1, -1, window.bottom)]


def _clipped(ring: list[Point], axis: int, sign: int, limit: float) -> Iterator[list[Point]]:
    """What lies on the inner side of a line. Two lobes become two outlines, so that no cut is doubled."""
    inside = [sign * (point[axis] - limit) > 0 for point in ring]
    if all(inside):
        yield ring
        return
    start = inside.index(False)
    chains: list[list[Point]] = []
    for a, b in pairwise([*ring[start:], *ring[: start + 1]]):
        was_in, is_in = (sign * (point[axis] - limit) > 0 for point in (a, b))
        if was_in != is_in:
            share = (limit - a[axis]) / (b[axis] - a[axis])
            chains += [[]] * is_in
            chains[-1].append((a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])))
        if is_in:
            chains[-1].append(b)
    # In order along the line, the nth end of a chain is joined to the nth start of one.
    ends, starts = (sorted(range(len(chains)), key=lambda n: chains[n][at][1 - axis]) for at in (-1, 0))
    following = dict(zip(ends, starts, strict=True))
    while following:
        index, outline = next(iter(following)), []
        while index in following:
            outline += chains[index]
            index = following.pop(index)
        yield outline


def _within(path: Path, window: Area) -> Path:
    """The stretches of some lines that lie in the window."""
    kept: Path = ()
    for start, end in (edge for line in polylines(path) for edge in pairwise(line)):
        first, last = 0.0, 1.0
        for axis, sign, limit in _sides(window):
            inside, gain = sign * (start[axis] - limit), sign * (end[axis] - start[axis])
            if gain > 0:
                first = max(first, -inside / gain)
            elif gain < 0:
                last = min(last, -inside / gain)
            elif inside < 1e-6:
                last = 0.0
        if last - first > 1e-6:
            kept += polyline(
                [
                    (start[0] + t * (end[0] - start[0]), start[1] + t * (end[1] - start[1]))
                    for t in (first, last)
                ]
            )
    return kept
