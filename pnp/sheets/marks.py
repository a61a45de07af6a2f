"""Cutting guides.

A cut is marked by a hairline on the cut itself. The blade takes it away, so it leaves nothing in the piece,
and no earlier cut can take it off. Crop marks carry straight cuts on into the waste, and never over a bleed.
"""

from collections.abc import Iterator, Sequence

from pnp.display.drawing import PathItem
from pnp.model.colors import WHITE, Color
from pnp.model.geometry import Area, Path, Point, Segment
from pnp.sheets.packing import Grid

INK = Color(32, 32, 32)
HAIRLINE = 0.1
_HALO = 0.2  # white under the hairline, which shows it on dark art
HALO_OFFSET = 0.16
_FOLD_DASH = (1.6, 1.2)
_CROP_MARK = 5.0
_CORNER = 2.0  # with bleed, only this much of the cut is marked at each corner
_STAND_OFF = 0.25  # between a crop mark and any art

Line = tuple[Point, Point]
Sides = tuple[float, float, float, float]  # left, top, right, bottom


def lines_path(lines: Sequence[Line]) -> Path:
    segments: list[Segment] = []
    for start, end in lines:
        segments += (("M", *start), ("L", *end))
    return tuple(segments)


def cut_line(path: Path) -> tuple[PathItem, ...]:
    if not path:
        return ()
    halo = PathItem(path, stroke=WHITE, width=_HALO, join="round")
    return halo, PathItem(path, stroke=INK, width=HAIRLINE, join="round")


def outer_halo(beside: Path) -> PathItem:
    """Extra white, HALO_OFFSET outside a cut. Without it, dark bleed on both sides hides the line."""
    return PathItem(beside, stroke=WHITE, width=HALO_OFFSET, join="round")


def fold_line(path: Path) -> tuple[PathItem, ...]:
    if not path:
        return ()
    halo = PathItem(path, stroke=WHITE, width=2 * _HALO, dash=_FOLD_DASH)
    return halo, PathItem(path, stroke=INK, width=2 * HAIRLINE, dash=_FOLD_DASH)


def room_round(area: Area, obstacles: Sequence[Area], most: float) -> Sides:
    """How far each side of an area is from the nearest obstacle that faces it, up to `most`."""
    left = top = right = bottom = most
    reach = area.grown(most)
    for other in obstacles:
        if other is area or not reach.overlaps(other):
            continue
        gaps = (area.x - other.right, area.y - other.bottom, other.x - area.right, other.y - area.bottom)
        widest = max(gaps)
        left, top, right, bottom = (
            min(side, max(gap, 0.0)) if gap > widest - 1e-6 else side
            for side, gap in zip((left, top, right, bottom), gaps, strict=True)
        )
    return left, top, right, bottom


def grid_guides(grid: Grid, bleed: float, obstacles: Sequence[Area]) -> tuple[list[Line], list[Line]]:
    """The lines on a grid's cuts, and its crop marks. `obstacles` is all else that is on the page."""
    area = grid.area
    columns = [(area.x + i * (grid.width + grid.gap), grid.width) for i in range(grid.columns)]
    rows = [(area.y + i * (grid.height + grid.gap), grid.height) for i in range(grid.rows)]
    near = [other for other in obstacles if other.overlaps(area.grown(_CROP_MARK + 1))]
    crosswise = [Area(other.y, other.x, other.height, other.width) for other in near]
    cuts: list[Line] = []
    marks: list[Line] = []
    for x in _cuts(columns, bleed):
        cuts += [((x, start), (x, end)) for start, end in _on_cut(rows, bleed)]
        marks += [((x, start), (x, end)) for start, end in _in_waste(x, rows, near)]
    for y in _cuts(rows, bleed):
        cuts += [((start, y), (end, y)) for start, end in _on_cut(columns, bleed)]
        marks += [((start, y), (end, y)) for start, end in _in_waste(y, columns, crosswise)]
    return cuts, marks


def _cuts(cells: list[Point], bleed: float) -> list[float]:
    return sorted({round(cut, 6) for start, size in cells for cut in (start + bleed, start + size - bleed)})


def _on_cut(cells: list[Point], bleed: float) -> Iterator[Point]:
    if not bleed:
        yield cells[0][0], sum(cells[-1])
        return
    for start, size in cells:
        corner = min(_CORNER, size / 2 - bleed)
        yield start + bleed, start + bleed + corner
        yield start + size - bleed - corner, start + size - bleed


def _in_waste(x: float, rows: list[Point], obstacles: Sequence[Area]) -> Iterator[Point]:
    """The stretches of an upright line through a grid that lie above it, in its gutters and below it.

    Each stops halfway to a neighbour, so that the marks of two grids never lie side by side.
    """
    top, bottom = rows[0][0], sum(rows[-1])
    above, below = top - _CROP_MARK, bottom + _CROP_MARK
    for other in obstacles:
        if other.x - _STAND_OFF < x < other.right + _STAND_OFF:
            if other.y < top:
                above = max(above, (other.bottom + top) / 2)
            if other.bottom > bottom:
                below = min(below, (other.y + bottom) / 2)
    starts, ends = [above, *map(sum, rows)], [*(start for start, _ in rows), below]
    for start, end in zip(starts, ends, strict=True):
        if end - start > 3 * _STAND_OFF:
            yield start + _STAND_OFF, end - _STAND_OFF
