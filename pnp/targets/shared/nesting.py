"""Cutouts laid on sheets for a machine to cut: each has its own outline and bleed, and shares no cut."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from pnp.display.drawing import Cutout, Drawing, Group, Item, Use
from pnp.display.outlines import offset
from pnp.model import limits
from pnp.model.game import Piece
from pnp.model.geometry import (
    Area,
    Matrix,
    Path,
    Point,
    flattened,
    mirror_x,
    rectangle,
    transformed,
    translation,
)
from pnp.sheets.packing import Lot, Room, pack
from pnp.sheets.sorting import too_many_pages

_TRUE_TO = 0.01  # the most that a curve may differ from the straight lines that replace it, in millimetres


class Nest(Struct, frozen=True):
    """One sheet, and how many copies of it are needed."""

    placed: tuple[tuple[Cutout, Matrix], ...]
    copies: int = 1

    @property
    def has_backs(self) -> bool:
        return any(cutout.back for cutout, _ in self.placed)

    def contents(self) -> Iterator[tuple[Piece, str, int]]:
        """Each piece or part of one, with its name and how many all the copies of the sheet hold."""
        for cutout, count in Counter(cutout for cutout, _ in self.placed).items():
            yield cutout.piece, cutout.key, count * self.copies

    def lines(self, kind: Literal["cut", "inner_cuts", "folds", "printed_folds", "safe"]) -> Path:
        """One of a Drawing's outlines, of every piece."""
        return tuple(s for cutout, m in self.placed for s in transformed(getattr(cutout.front, kind), m))

    def fronts(self, bleed: float) -> Iterator[Item]:
        for cutout, matrix in self.placed:
            yield with_bleed(cutout.front, matrix, bleed)
        yield from (Group(cutout.front.notes, matrix) for cutout, matrix in self.placed if cutout.front.notes)

    def backs(self, bleed: float, behind: Matrix) -> Iterator[Item]:
        """`behind` takes a point of the front page to the point of the back page that lies behind it."""
        for cutout, matrix in self.placed:
            if cutout.back:
                turned_over = mirror_x(cutout.front.width)
                yield with_bleed(cutout.back, turned_over.then(matrix).then(behind), bleed)


def with_bleed(drawing: Drawing, matrix: Matrix, bleed: float) -> Use:
    box = rectangle(Area(0.0, 0.0, drawing.width, drawing.height).grown(bleed))
    return Use(drawing, matrix, box if drawing.rectangular else offset(drawing.cut, bleed))


def nest(stack: Sequence[tuple[Cutout, int]], area: Area, gap: float) -> list[Nest]:
    """Places every cut within the area, at least `gap` from other pieces.

    Identical sheets are listed once.
    """
    room = Room(area.width, area.height)
    covered = sum(cutout.front.width * cutout.front.height * copies for cutout, copies in stack)
    _refuse_too_many(math.ceil(covered / area.width / area.height), stack)  # before the slow work
    piles: dict[tuple[float, float], list[Cutout]] = {}
    for cutout, copies in stack:
        piles.setdefault((cutout.front.width, cutout.front.height), []).extend([cutout] * copies)
    lots = [Lot(*size, len(pile), (room,), gap / 2) for size, pile in piles.items()]
    dealt = [iter(pile) for pile in piles.values()]
    sheets: dict[tuple[tuple[Cutout, Matrix], ...], int] = {}
    for filled in pack(lots):
        placed = tuple(
            (
                next(dealt[grid.lot]),
                Matrix(0.0, 1.0, -1.0, 0.0, area.x + cell.right, area.y + cell.y)
                if grid.turned
                else translation(area.x + cell.x, area.y + cell.y),
            )
            for grid in filled.grids
            for cell in grid.cells()
        )
        sheets[placed] = sheets.get(placed, 0) + 1
    _refuse_too_many(sum(sheets.values()), stack)
    return [Nest(placed, copies) for placed, copies in sheets.items()]


def _refuse_too_many(sheets: int, stack: Sequence[tuple[Cutout, int]]) -> None:
    if sheets > limits.PAGES:
        raise too_many_pages(f"at least {sheets:,}", stack)


def polylines(path: Path) -> list[list[Point]]:
    """Each subpath as points, close enough together for a blade."""
    reach = max((math.dist(s[1:3], s[5:7]) for s in path if s[0] == "C"), default=0.0)
    return flattened(path, max(4, math.ceil(math.sqrt(reach / _TRUE_TO))))
