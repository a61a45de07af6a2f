"""Turns a sheet into its pages: art clipped to its bleed, then guides, then the label."""

from collections.abc import Iterator
from functools import lru_cache

from pnp.display.drawing import Drawing, Group, Item, Page, PathItem, Use
from pnp.display.outlines import offset
from pnp.model.geometry import (
    Area,
    Matrix,
    Path,
    bounds_of,
    bounds_under,
    path_bounds,
    rectangle,
    translation,
)
from pnp.model.printing import PrintOptions
from pnp.model.words import Words
from pnp.sheets.frames import MARK_CLEARANCE, STRIP_CLEARANCE
from pnp.sheets.marks import (
    HALO_OFFSET,
    INK,
    Line,
    cut_line,
    fold_line,
    grid_guides,
    lines_path,
    outer_halo,
    room_round,
)
from pnp.sheets.sheet import Block, Sheet, cutout_title
from pnp.sheets.strip import label_strip, shortened
from pnp.sheets.tile_marks import tile_marks

_OVERRUN = 1.0  # how far a back runs on past its bleed where there is room, to hide a printer's drift
MATERIAL_NAMES = {"card": "card stock", "paper": "plain paper", "sticker": "sticker paper"}

_Layout = tuple[object, ...]  # equal for sheets that differ only in their art


class PageMaker:
    """Makes the pages of one imposition. Sheets that are laid out alike share one drawing of their guides."""

    def __init__(self, options: PrintOptions, title: str, sheet_count: int, say: Words) -> None:
        self._say = say
        self._options, self._title, self._sheet_count = options, title, sheet_count
        self._guides: dict[_Layout, Drawing] = {}
        self._back_cells: dict[_Layout, list[list[tuple[Matrix, Area]]]] = {}
        self._bookmarked: set[str] = set()

    def front(self, sheet: Sheet) -> Page:
        art: list[Item] = [*self._backs(sheet)] if sheet.fold else []
        lines: list[Item] = []
        for block in sheet.blocks:
            style = block.style
            box = rectangle(style.window)
            for cutout, matrix in zip(block.cutouts, block.fronts(), strict=True):
                front = cutout.front
                if style.cutting == "straight":
                    art.append(Use(front, matrix, box))
                else:
                    art.append(_shaped(front, matrix, style.bleed, style.window))
                own = _own_lines(front, style.cutting != "straight" or not front.rectangular)
                if style.bleed and style.cutting == "outline" and front.cut:
                    own = (outer_halo(_grown(front.cut, HALO_OFFSET)[0]), *own)
                if style.tile:
                    marks = tile_marks(style.tile, cutout_title(cutout, sheet.components), self._say)
                    lines.append(Group((*own, *marks), matrix, rectangle(style.window.grown(0.1))))
                elif own:
                    lines.append(Group(own, matrix))
        strip = label_strip(sheet.strip, self._title, self._facts(sheet))
        return self._page((*art, *lines, Use(self._sheet_guides(sheet)), strip), self._bookmarks(sheet))

    def back(self, sheet: Sheet) -> Page:
        items: list[Item] = [*self._backs(sheet)]
        right, down = self._options.back_offset
        # The label lies behind the front's, and is left out if the printer's drift could carry it to a piece.
        clear = sheet.strip.grown(max(abs(right), abs(down)) + STRIP_CLEARANCE / 2)
        if not any(clear.overlaps(block.grid.area) for block in sheet.blocks):
            area = bounds_under(sheet.strip, sheet.behind.then(translation(-right, -down)))
            facts = [self._say("back-of-sheet", number=str(sheet.number))]
            items.append(label_strip(area, self._title, facts, with_ruler=False))
        return self._page(tuple(items), ())

    def _page(self, items: tuple[Item, ...], bookmarks: tuple[tuple[str, float], ...]) -> Page:
        return Page(self._options.paper.width, self._options.paper.height, items, bookmarks)

    def _facts(self, sheet: Sheet) -> list[str]:
        say = self._say
        facts = [
            say("sheet-of", number=str(sheet.number), total=str(self._sheet_count)),
            say(f"material-{sheet.material}"),
        ]
        if sheet.fold:
            facts.append(say("fold-sheet"))
        if names := ", ".join(dict.fromkeys(tile.name for _, tile in sheet.tiles)):
            facts.append(shortened(say("tile-names", names=names), 40.0))
        return facts

    def _bookmarks(self, sheet: Sheet) -> tuple[tuple[str, float], ...]:
        new = [name for name in sheet.contents if name not in self._bookmarked]
        self._bookmarked.update(new)
        return tuple((name, 0.0) for name in new)

    def _sheet_guides(self, sheet: Sheet) -> Drawing:
        straight = [(b.grid, b.style.bleed) for b in sheet.blocks if b.style.cutting == "straight"]
        key = _layout(sheet)
        if key not in self._guides:
            paper = self._options.paper
            taken = [sheet.strip.grown(MARK_CLEARANCE), *(block.grid.area for block in sheet.blocks)]
            if sheet.fold:
                taken.append(bounds_of([(0.0, 0.0), *sheet.fold]).grown(0.5))
            cuts: list[Line] = []
            marks: list[Line] = []
            for grid, bleed in straight:
                on_cuts, in_waste = grid_guides(grid, bleed, taken)
                cuts += on_cuts
                marks += in_waste
            items = [*cut_line(lines_path(cuts)), *fold_line(lines_path([sheet.fold] if sheet.fold else []))]
            if marks:
                items.append(PathItem(lines_path(marks), stroke=INK, width=0.15))
            self._guides[key] = Drawing(paper.width, paper.height, tuple(items))
        return self._guides[key]

    def _backs(self, sheet: Sheet) -> Iterator[Item]:
        layout = _layout(sheet)
        if layout not in self._back_cells:
            self._back_cells[layout] = _back_cells(sheet)
        for block, cells in zip(sheet.blocks, self._back_cells[layout], strict=True):
            bleed = block.style.bleed
            for cutout, (matrix, reach) in zip(block.cutouts, cells, strict=False):
                if back := cutout.back:
                    good = max(bleed, back.bleed)
                    window, box = _back_window(reach, back.width, back.height, good)
                    if block.style.cutting == "straight":
                        yield Use(back, matrix, box)
                    else:
                        yield _shaped(back, matrix, min(good, bleed + _OVERRUN), window)


def _layout(sheet: Sheet) -> _Layout:
    return (sheet.material, sheet.strip, sheet.fold, *(block.grid for block in sheet.blocks))


def _back_cells(sheet: Sheet) -> list[list[tuple[Matrix, Area]]]:
    """By block: where each back goes, and the part of it that may show. Empty for a block without backs."""
    areas = [block.grid.area for block in sheet.blocks]
    return [
        [
            (placement.back, bounds_under(reach, sheet.behind.then(placement.back.inverse())))
            for placement, reach in zip(
                sheet.placements_of(block), _back_reaches(block, area, [sheet.strip, *areas]), strict=True
            )
            if placement.back
        ]
        if block.style.backed
        else []
        for block, area in zip(sheet.blocks, areas, strict=True)
    ]


@lru_cache(maxsize=1024)
def _back_window(reach: Area, width: float, height: float, bleed: float) -> tuple[Area, Path]:
    window = reach.common(Area(0.0, 0.0, width, height).grown(bleed))
    return window, rectangle(window)


def _back_reaches(block: Block, area: Area, taken: list[Area]) -> Iterator[Area]:
    """For each cell, the part of the front page that its back may cover: at most halfway to a neighbour."""
    grid = block.grid
    left, top, right, bottom = (side / 2 for side in room_round(area, taken, 2 * _OVERRUN))
    inner = min(_OVERRUN, grid.gap / 2)
    for index, cell in enumerate(grid.cells()):
        row, column = divmod(index, grid.columns)
        x, y = cell.x - (inner if column else left), cell.y - (inner if row else top)
        far_x = cell.right + (inner if column < grid.columns - 1 else right)
        far_y = cell.bottom + (inner if row < grid.rows - 1 else bottom)
        yield Area(x, y, far_x - x, far_y - y)


def _shaped(drawing: Drawing, matrix: Matrix, bleed: float, window: Area) -> Item:
    """A drawing clipped to its outline and bleed, and kept within a window."""
    if drawing.rectangular or not drawing.cut:
        whole = Area(0.0, 0.0, drawing.width, drawing.height).grown(bleed)
        return Use(drawing, matrix, rectangle(whole.common(window)))
    clip, bounds = _grown(drawing.cut, bleed)
    if window.holds(bounds, 0.01):
        return Use(drawing, matrix, clip)
    return Group((Use(drawing, clip=clip),), matrix, rectangle(window))


@lru_cache(maxsize=256)
def _grown(cut: Path, bleed: float) -> tuple[Path, Area]:
    grown = offset(cut, bleed)
    return grown, path_bounds(grown)


def _own_lines(drawing: Drawing, with_outline: bool) -> tuple[Item, ...]:
    cuts = (*drawing.cut, *drawing.inner_cuts) if with_outline else drawing.inner_cuts
    return (*fold_line(drawing.printed_folds), *cut_line(cuts), *drawing.notes)
