"""Packs rectangles into as few rooms as it can, in grids that straight cuts from edge to edge can separate.

A room is the usable part of a page, and a lot is a batch of rectangles of one size. This module knows nothing
of drawings or paper. Its work grows with the number of grids, not of pieces.
"""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from pnp.model.geometry import Area

TOLERANCE = 1e-4  # nine poker cards fill Letter exactly
_LOOK_BACK = 48  # how many earlier bins a lot searches for space


class Room(Struct, frozen=True, eq=False):
    """A rectangle to fill. A `last_resort` is opened only for a lot that no other room can hold."""

    width: float
    height: float
    last_resort: bool = False

    def holds(self, width: float, height: float) -> bool:
        """Whether one such rectangle fits, perhaps turned."""
        across, down = self.width + TOLERANCE, self.height + TOLERANCE
        return (width <= across and height <= down) or (height <= across and width <= down)


class Lot(Struct, frozen=True):
    """Rectangles of one size. At least one of `rooms` must hold one."""

    width: float
    height: float
    count: int
    rooms: tuple[Room, ...]  # where it may go; if two hold the same number, the first is used
    clearance: float = 0.0  # kept free round each, except at a room's edge: half the gap between two
    family: int = 0  # see `pack`


class Grid(Struct, frozen=True):
    """Full rows of one lot. Read bin by bin, grid by grid and row by row, a lot's cells are in its order."""

    lot: int  # its index
    x: float
    y: float
    columns: int
    rows: int
    width: float  # of a cell, as it lies
    height: float
    gap: float
    turned: bool

    @property
    def count(self) -> int:
        return self.columns * self.rows

    @property
    def area(self) -> Area:
        across, down = self.columns * (self.width + self.gap), self.rows * (self.height + self.gap)
        return Area(self.x, self.y, across - self.gap, down - self.gap)

    def cells(self) -> list[Area]:
        across, down = self.width + self.gap, self.height + self.gap
        return [
            Area(self.x + column * across, self.y + row * down, self.width, self.height)
            for row in range(self.rows)
            for column in range(self.columns)
        ]


class Bin(Struct):
    """One room, filled."""

    room: Room
    grids: list[Grid]
    free: list[Area]


class _Fit(NamedTuple):
    total: int  # including those that fit turned in the space that the grid leaves
    in_grid: int
    upright: bool
    columns: int
    rows: int


def pack(lots: Sequence[Lot], *, apart: float = 0.0) -> list[Bin]:
    """Places every rectangle once. Lots of different families stay a further `apart` from each other.

    A lot is scattered over the leftovers of earlier bins only if that saves a bin.
    """
    # Rounded, so that lots of one size, such as tiles, keep their order.
    by_size = sorted(range(len(lots)), key=lambda i: -round(lots[i].width * lots[i].height + 1e-7, 2))
    families = sorted({lot.family for lot in lots})
    orders = [families, families[::-1]] if len(families) > 1 else [families]
    attempts = (
        _pack(lots, [[i for i in by_size if lots[i].family == family] for family in order], apart, look_back)
        for look_back in ((1, _LOOK_BACK) if len(lots) > 1 else (1,))
        for order in orders
    )
    return min(attempts, key=len)


def _pack(lots: Sequence[Lot], families: list[list[int]], apart: float, look_back: int) -> list[Bin]:
    bins: list[Bin] = []
    smallest = min((min(lot.width, lot.height) for lot in lots), default=0.0) - TOLERANCE
    unfilled: list[Bin] = []
    for family in families:
        for used in unfilled:
            used.free = [_inside(space, used.room, apart) for space in used.free]
        for index in family:
            lot, left = lots[index], lots[index].count
            for used in unfilled[-look_back:]:
                if left and used.room in lot.rooms:
                    left -= _fill(used, index, lot, left, smallest)
            opened = _open_bins(index, lot, left, smallest)
            bins += opened
            unfilled += [used for used in opened if used.free]
    return bins


def _open_bins(index: int, lot: Lot, count: int, smallest: float) -> list[Bin]:
    if not count:
        return []
    room = max(
        (room for room in lot.rooms if room.holds(lot.width, lot.height)),
        key=lambda room: (not room.last_resort, _best_fit(room.width, room.height, lot, 10**9).total),
    )
    bins: list[Bin] = []
    while count:
        new = Bin(room, [], [Area(0.0, 0.0, room.width, room.height)])
        held = _fill(new, index, lot, count, smallest)
        repeats, count = divmod(count, held)
        bins += [Bin(room, new.grids.copy(), new.free.copy()) for _ in range(repeats)]
    return bins


def _inside(space: Area, room: Room, by: float) -> Area:
    """A space, less `by` on each side that is not the room's edge."""
    if not by:
        return space
    left = space.x + by if space.x > TOLERANCE else space.x
    top = space.y + by if space.y > TOLERANCE else space.y
    right = space.right - by if space.right < room.width - TOLERANCE else space.right
    bottom = space.bottom - by if space.bottom < room.height - TOLERANCE else space.bottom
    return Area(left, top, right - left, bottom - top)


def _along(length: float, side: float, gap: float) -> int:
    return max(0, int((length + gap + TOLERANCE) / (side + gap)))


def _best_fit(width: float, height: float, lot: Lot, count: int) -> _Fit:
    gap = 2 * lot.clearance
    best = _Fit(0, 0, True, 0, 0)
    for upright, across, down in ((True, lot.width, lot.height), (False, lot.height, lot.width)):
        columns, rows = _along(width, across, gap), _along(height, down, gap)
        if columns and rows:
            beside = _along(width - columns * (across + gap), down, gap) * _along(height, across, gap)
            below = _along(width, down, gap) * _along(height - rows * (down + gap), across, gap)
            total = columns * rows + max(beside, below)
            best = max(best, _Fit(min(total, count), min(columns * rows, count), upright, columns, rows))
    return best


def _fill(used: Bin, index: int, lot: Lot, count: int, smallest: float) -> int:
    """Puts up to `count` into a bin's free spaces, and says how many went in."""
    left = count
    shortest = min(lot.width, lot.height) - TOLERANCE
    while left:
        best: tuple[tuple[int, float], _Fit, Area, Area] | None = None
        for space in used.free:
            if space.width >= shortest and space.height >= shortest:
                inner = _inside(space, used.room, lot.clearance)
                fit = _best_fit(inner.width, inner.height, lot, left)
                merit = (fit.total, -space.width * space.height)
                if fit.total and (best is None or merit > best[0]):
                    best = merit, fit, space, inner
        if best is None:
            break
        _, fit, space, inner = best
        grids = _grids(index, lot, fit, inner)
        used.grids += grids
        used.free.remove(space)
        used.free += [
            rest
            for rest in _leftovers(space, grids, lot.clearance, fit.total > fit.in_grid)
            if min(rest.width, rest.height) >= smallest
        ]
        left -= fit.in_grid
    return count - left


def _grids(index: int, lot: Lot, fit: _Fit, at: Area) -> list[Grid]:
    """The full rows, and then the part-filled row if there is one."""
    width, height = (lot.width, lot.height) if fit.upright else (lot.height, lot.width)
    gap = 2 * lot.clearance
    rows, rest = divmod(fit.in_grid, fit.columns)
    return [
        Grid(index, at.x, y, columns, count, width, height, gap, not fit.upright)
        for y, columns, count in ((at.y, fit.columns, rows), (at.y + rows * (height + gap), rest, 1))
        if columns and count
    ]


def _leftovers(space: Area, grids: list[Grid], clearance: float, more_turned: bool) -> list[Area]:
    first, last = grids[0].area.grown(clearance), grids[-1].area.grown(clearance)
    right, bottom = min(first.right, space.right), min(last.bottom, space.bottom)
    beside = Area(right, space.y, space.right - right, space.height)
    below = Area(space.x, bottom, space.width, space.bottom - bottom)
    if len(grids) > 1:
        row = Area(last.right, last.y, space.right - last.right, bottom - last.y)
        return [beside._replace(height=last.y - space.y), row, below]
    if more_turned:
        cut_down_first = grids[0].width > grids[0].height
    else:
        cut_down_first = beside.width * beside.height > below.width * below.height
    if cut_down_first:
        return [beside, below._replace(width=right - space.x)]
    return [beside._replace(height=bottom - space.y), below]
