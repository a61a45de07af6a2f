"""Imposition: which cutout goes where on which sheet."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from pnp.display.drawing import Cutout, Page
from pnp.model import limits
from pnp.model.findings import Finding
from pnp.model.game import Component, Material
from pnp.model.geometry import Area, Point, translation
from pnp.model.printing import PrintOptions
from pnp.model.words import Words
from pnp.sheets.frames import (
    MARK_CLEARANCE,
    TIGHT_CLEARANCE,
    Frame,
    duplex_flip,
    turned_over,
)
from pnp.sheets.packing import TOLERANCE, Bin, Grid, pack
from pnp.sheets.pages import PageMaker
from pnp.sheets.seams import tilings_between_spaces
from pnp.sheets.sheet import Block, Sheet
from pnp.sheets.sorting import Sorter, Stack, too_many_pages
from pnp.sheets.tiling import Tiling, cutout_id
from pnp.spec.words import english

_DRIFT = 3.0  # between a piece with a back and one without, so that a shifted back misses the other

_Layout = tuple[Sorter, list[Sheet]]


class Imposition(Struct, frozen=True, eq=False):
    title: str
    options: PrintOptions
    sheets: tuple[Sheet, ...]
    findings: tuple[Finding, ...]
    tilings: dict[str, Tiling]  # by pnp.sheets.tiling.cutout_id
    duplex: bool  # every sheet has two pages
    missing_backs: tuple[Cutout, ...]  # left out by `backs="none"` or by `sleeves`
    loose_backs: tuple[Cutout, ...]  # too large to fold: each back is a cutout of its own, to glue on
    words: Words  # for the labels

    @property
    def page_count(self) -> int:
        return len(self.sheets) * (2 if self.duplex else 1)

    def page_numbers(self, sheet: Sheet) -> tuple[int, ...]:
        """Where a sheet is in the file, counting from 1."""
        return (2 * sheet.number - 1, 2 * sheet.number) if self.duplex else (sheet.number,)

    def page_maker(self) -> PageMaker:
        return PageMaker(self.options, self.title, len(self.sheets), self.words)

    def pages(self) -> Iterator[Page]:
        maker = self.page_maker()
        return (self.page(index, maker) for index in range(self.page_count))

    def page(self, index: int, maker: PageMaker) -> Page:
        sheet, is_back = divmod(index, 2 if self.duplex else 1)
        return (maker.back if is_back else maker.front)(self.sheets[sheet])


def impose(
    stack: Sequence[Stack],
    options: PrintOptions,
    *,
    title: str,
    tilings: Mapping[str, Tiling] | None = None,
    components: Mapping[str, Component] | None = None,
    words: Words | None = None,
) -> Imposition:
    """Lays out every copy. Raises OptionError if the paper holds nothing, GameError for too many pages."""

    def lay_out(chosen: Mapping[str, Tiling]) -> _Layout:
        sorter = Sorter(options, tilings or {}, chosen)
        for each in stack:
            if each.copies > 0:
                sorter.add(each)
        sheets: list[Sheet] = []
        for material in sorter.piles:
            sheets += _sheets(sorter, material, len(sheets) + 1, components or {})
        return sorter, sheets

    sorter, sheets = _with_seams_between_spaces(lay_out)
    duplex = options.backs == "duplex" and any(sheet.has_backs for sheet in sheets)
    findings = (*sorter.findings.values(), *(_offset_findings(options) if duplex else ()))
    missing, loose = tuple(sorter.missing_backs), tuple(sorter.loose_backs)
    imposition = Imposition(
        title, options, tuple(sheets), findings, sorter.tilings, duplex, missing, loose, words or english()
    )
    if imposition.page_count > limits.PAGES:
        raise too_many_pages(f"{imposition.page_count:,}", sorter.stacks)
    return imposition


def _with_seams_between_spaces(lay_out: Callable[[Mapping[str, Tiling]], _Layout]) -> _Layout:
    """Uneven tiles leave other gaps for the small pieces, so a choice is kept only if it costs no sheet."""
    sorter, sheets = best = lay_out({})
    choices: dict[str, dict[str, list[Tiling]]] = {}  # by component, and then by cutout
    for cutout in sorter.newly_tiled:
        if better := tilings_between_spaces(cutout, sorter.rooms, sorter.options.bleed):
            choices.setdefault(cutout.piece.component, {})[cutout_id(cutout)] = better
    chosen: dict[str, Tiling] = {}
    for own in choices.values():
        for tilings in zip(*own.values(), strict=False):
            tried = chosen | dict(zip(own, tilings, strict=True))
            if len((layout := lay_out(tried))[1]) <= len(sheets):
                best, chosen = layout, tried
                break
    return best


def _offset_findings(options: PrintOptions) -> Iterator[Finding]:
    shift = max(map(abs, options.back_offset))
    if shift > options.margin:
        yield Finding(
            "warning",
            "back-offset",
            f"a back offset of {shift:g} mm may push backs off the paper, as the margin is "
            f"{options.margin:g} mm; check the offset with `pnp calibrate`, or widen --margin",
        )


def _sheets(
    sorter: Sorter, material: Material, first_number: int, components: Mapping[str, Component]
) -> Iterator[Sheet]:
    options, paper = sorter.options, sorter.options.paper
    styles, piles = list(sorter.piles[material]), list(sorter.piles[material].values())
    lots = [sorter.lot(style, len(pile)) for style, pile in zip(styles, piles, strict=True)]
    shift = max(map(abs, options.back_offset)) if options.backs == "duplex" else 0.0
    duplexed = duplex_flip(options).then(translation(*options.back_offset))
    dealt = [0] * len(piles)
    layouts: dict[tuple[object, ...], tuple[list[Grid], Area]] = {}
    for number, filled in enumerate(pack(lots, apart=_DRIFT + shift), first_number):
        frame = sorter.frames[filled.room]
        key = (frame, *filled.grids)
        if key not in layouts:
            layouts[key] = _on_page(filled, frame)
        grids, strip = layouts[key]
        blocks = []
        for grid in grids:
            start = dealt[grid.lot]
            dealt[grid.lot] += grid.count
            blocks.append(Block(grid, styles[grid.lot], piles[grid.lot][start : dealt[grid.lot]]))
        if frame.folded:
            folded = turned_over(paper, like_a_book=not frame.side_strip)
            yield Sheet(
                number, material, tuple(blocks), strip, folded, _fold_line(frame, options), components
            )
        else:
            yield Sheet(number, material, tuple(blocks), strip, duplexed, None, components)


def _fold_line(frame: Frame, options: PrintOptions) -> tuple[Point, Point]:
    x, y = options.paper.width / 2, options.paper.height / 2
    if frame.side_strip:
        return (0.0, y), (frame.strip.x - MARK_CLEARANCE, y)
    return (x, 0.0), (x, frame.strip.y - MARK_CLEARANCE)


def _on_page(filled: Bin, frame: Frame) -> tuple[list[Grid], Area]:
    """The grids and the strip. A part-filled sheet is centred as a full one is, so both cut in one stack."""
    room, first, strip = filled.room, filled.grids[0], frame.strip
    right = max(grid.area.right for grid in filled.grids)
    bottom = max(grid.area.bottom for grid in filled.grids)
    spare_x = min(room.width - right, _beyond_full_grid(room.width, first.width, first.gap))
    spare_y = min(room.height - bottom, _beyond_full_grid(room.height, first.height, first.gap))
    x, y = frame.x + max(0.0, spare_x) / 2, frame.y + max(0.0, spare_y) / 2
    if frame.folded:  # a crooked fold shifts pieces least when they are near it
        x, y = (x, frame.y) if frame.side_strip else (frame.x, y)
    elif room.last_resort and frame.side_strip:
        x, strip = frame.x, strip._replace(x=max(strip.x, frame.x + right + TIGHT_CLEARANCE))
    elif room.last_resort:
        y, strip = frame.y, strip._replace(y=max(strip.y, frame.y + bottom + TIGHT_CLEARANCE))
    return [replace(grid, x=grid.x + x, y=grid.y + y) for grid in filled.grids], strip


def _beyond_full_grid(length: float, side: float, gap: float) -> float:
    return (length + gap + TOLERANCE) % (side + gap) - TOLERANCE
