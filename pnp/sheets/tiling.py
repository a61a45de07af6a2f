"""Divides a drawing that is larger than the paper into overlapping tiles."""

import math
from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from pnp.display.drawing import Cutout, Drawing
from pnp.model.cell import column_letters
from pnp.model.geometry import Area, bounds_of, encloses, flattened
from pnp.sheets.packing import TOLERANCE, Room

_OVERLAPS = (16.0, 10.0)  # the wider is easier to glue, and is used unless it costs a page


class Tiling(Struct, frozen=True):
    """Where a drawing's seams lie. Print records keep it, so that a reprinted tile fits the old ones."""

    xs: tuple[float, ...]  # the left edge, each upright seam, the right edge
    ys: tuple[float, ...]
    overlap: float  # what two neighbours both print: half of it on each side of their seam

    @property
    def columns(self) -> int:
        return len(self.xs) - 1

    @property
    def rows(self) -> int:
        return len(self.ys) - 1

    def mirrored(self) -> "Tiling":
        """The same seams, seen from behind."""
        return Tiling(tuple(self.xs[-1] - x for x in reversed(self.xs)), self.ys, self.overlap)

    def tile(self, index: int) -> "Tile":
        row, column = divmod(index, self.columns)
        return Tile(self, index, column, row)

    def tiles(self, drawing: Drawing | None = None) -> list["Tile"]:
        """Row by row. Given the drawing, those that its outline does not reach are left out."""
        tiles = [self.tile(index) for index in range(self.columns * self.rows)]
        if drawing is None or drawing.rectangular or not drawing.cut:
            return tiles
        lines = flattened(drawing.cut)
        edges = [bounds_of(ends).grown(0.01) for line in lines for ends in pairwise(line)]
        return [t for t in tiles if encloses(lines, t.area.centre) or any(map(t.area.overlaps, edges))]


class Tile(Struct, frozen=True):
    tiling: Tiling
    index: int  # from 0, row by row
    column: int
    row: int

    @property
    def name(self) -> str:
        """Its column's letter and its row's number, as in a spreadsheet."""
        return f"{column_letters(self.column)}{self.row + 1}"

    @property
    def area(self) -> Area:
        """Its share of the front, from seam to seam."""
        left, right = self.tiling.xs[self.column : self.column + 2]
        top, bottom = self.tiling.ys[self.row : self.row + 2]
        return Area(left, top, right - left, bottom - top)

    def window(self, bleed: float = 0.0) -> Area:
        """All of the front that its page shows: its area, the overlap at seams and bleed at outer edges."""
        area, tiling, flap = self.area, self.tiling, self.tiling.overlap / 2
        left = area.x - (flap if self.column else bleed)
        top = area.y - (flap if self.row else bleed)
        right = area.right + (flap if self.column < tiling.columns - 1 else bleed)
        bottom = area.bottom + (flap if self.row < tiling.rows - 1 else bleed)
        return Area(left, top, right - left, bottom - top)

    def back_window(self) -> Area:
        """All of the back that lies behind `window`."""
        window = self.window()
        return window._replace(x=self.tiling.xs[-1] - window.right)


def cutout_id(cutout: Cutout) -> str:
    """What `tilings` calls a cutout: component/key/part."""
    return f"{cutout.piece.component}/{cutout.piece.key}/{cutout.part}"


def equal_tilings(
    drawing: Drawing, rooms: Sequence[Room], bleed: float
) -> list[tuple[Tiling, tuple[float, float]]]:
    """Each way to divide it evenly, with the room for a tile: by fewest tiles, then shortest seams."""
    plans = [
        (
            Tiling(
                _seams(drawing.width, across, overlap, bleed),
                _seams(drawing.height, down, overlap, bleed),
                overlap,
            ),
            (across, down),
        )
        for overlap in _OVERLAPS
        for room in rooms
        for across, down in ((room.width, room.height), (room.height, room.width))
        if not room.last_resort
    ]

    def merit(plan: Tiling) -> tuple[float, ...]:
        return (
            plan.columns * plan.rows,
            -plan.overlap,
            plan.columns * drawing.height + plan.rows * drawing.width,
        )

    return sorted(plans, key=lambda plan: merit(plan[0]))


def still_fits(tiling: Tiling, drawing: Drawing, rooms: Sequence[Room], bleed: float) -> bool:
    """Whether a recorded tiling covers this drawing with tiles that this paper holds."""
    for seams, length in ((tiling.xs, drawing.width), (tiling.ys, drawing.height)):
        if len(seams) < 2 or seams[0] != 0 or not abs(seams[-1] - length) < 0.01:
            return False
        if not all(after - before >= 1 for before, after in pairwise(seams)):
            return False
    windows = (tile.window(bleed) for tile in tiling.tiles())
    return tiling.overlap >= min(_OVERLAPS) and all(
        any(room.holds(window.width, window.height) for room in rooms) for window in windows
    )


def _seams(length: float, room: float, overlap: float, bleed: float) -> tuple[float, ...]:
    stride = length + 2 * bleed - overlap
    count = max(1, math.ceil(stride / (room - overlap + TOLERANCE / 2)))
    return (0.0, *(index * stride / count + overlap / 2 - bleed for index in range(1, count)), length)
