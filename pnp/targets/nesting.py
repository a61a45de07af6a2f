"""Cutouts laid on sheets for a machine to cut: each has its own outline and bleed, and shares no cut."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from msgspec import Struct
from msgspec.structs import replace

from pnp.draw.drawing import Cutout, Drawing, Group, Item, Use
from pnp.draw.nets.polygons import beyond, clockwise
from pnp.draw.outlines import offset
from pnp.model import limits
from pnp.model.findings import error
from pnp.model.game import Piece
from pnp.model.geometry import (
    Area,
    Matrix,
    Path,
    Point,
    flattened,
    polygon,
    polyline,
    rectangle,
    transformed,
    translation,
)
from pnp.sheets.packing import Lot, Room, pack
from pnp.sheets.tiling import Tiling

_TRUE_TO = 0.01  # millimetres between a curve and the straight lines that stand for it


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
            piece = cutout.piece
            yield piece, f"{piece.key} ({cutout.part})" if cutout.part else piece.key, count * self.copies

    def lines(self, kind: str) -> Path:
        """`kind` is one of a Drawing's outlines: cut, inner_cuts, folds or safe."""
        return tuple(s for cutout, m in self.placed for s in transformed(getattr(cutout.front, kind), m))

    def fronts(self, bleed: float) -> Iterator[Item]:
        for cutout, matrix in self.placed:
            yield with_bleed(cutout.front, matrix, bleed)
        yield from (Group(cutout.front.notes, matrix) for cutout, matrix in self.placed if cutout.front.notes)

    def backs(self, bleed: float, behind: Matrix) -> Iterator[Item]:
        """`behind` takes a point of the front page to the point of the back page that lies behind it."""
        for cutout, matrix in self.placed:
            if cutout.back:
                turned_over = Matrix(-1.0, 0.0, 0.0, 1.0, cutout.front.width, 0.0)
                yield with_bleed(cutout.back, turned_over.then(matrix).then(behind), bleed)


def with_bleed(drawing: Drawing, matrix: Matrix, bleed: float) -> Use:
    box = rectangle(Area(0.0, 0.0, drawing.width, drawing.height).grown(bleed))
    return Use(drawing, matrix, box if drawing.rectangular else offset(drawing.cut, bleed))


def nest(stack: Sequence[tuple[Cutout, int]], area: Area, gap: float) -> list[Nest]:
    """Every cut lies within the area, `gap` from any other piece's. Sheets that are alike are given once."""
    room = Room(area.width, area.height)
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
    if len(sheets) > limits.PAGES:
        message = (
            f"the pieces need {len(sheets):,} sheets, and the limit is {limits.PAGES:,}; "
            "export a part with --only"
        )
        raise error("too-many-pages", message, stack[0][0].piece.where)
    return [Nest(placed, copies) for placed, copies in sheets.items()]


def polylines(path: Path) -> list[list[Point]]:
    """Each subpath as points, close enough together for a blade."""
    reach = max((math.dist(s[1:3], s[5:7]) for s in path if s[0] == "C"), default=0.0)
    return flattened(path, max(4, math.ceil(math.sqrt(reach / _TRUE_TO))))


def in_panels(cutout: Cutout, area: Area) -> list[Cutout]:
    """The cutout if the area holds it; else as few equal panels as will do, to be joined edge to edge."""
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
    ring = clockwise(polylines(drawing.cut)[0][:-1])
    corners = window.corners()
    for edge in pairwise((*corners, corners[0])):
        ring = ring and beyond(ring, edge)
    if len(ring) < 3:
        return None
    home = translation(-window.x, -window.y)
    return Drawing(
        window.width,
        window.height,
        (Use(drawing, home),),
        cut=transformed(polygon(ring), home),
        inner_cuts=transformed(_within(drawing.inner_cuts, window), home),
        folds=transformed(_within(drawing.folds, window), home),
        bleed=drawing.bleed,
        rectangular=drawing.rectangular,
        notes=(Group(drawing.notes, home, rectangle(window)),) if drawing.notes else (),
    )


def _within(path: Path, window: Area) -> Path:
    """The stretches of some lines that lie in the window."""
    kept: Path = ()
    for start, end in (edge for line in polylines(path) for edge in pairwise(line)):
        first, last = 0.0, 1.0
        for axis, sign in product((0, 1), (1, -1)):
            limit = window[axis] + (window[axis + 2] if sign < 0 else 0.0)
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
