"""Blocks to slices."""

from collections.abc import Sequence

from msgspec.structs import replace

from pnp.display.drawing import Item, PathItem
from pnp.documents.document import (
    Beside,
    Block,
    Callout,
    Code,
    ColumnBreak,
    Cover,
    Directory,
    Gallery,
    Heading,
    Listing,
    PageBreak,
    Paragraph,
    Parts,
    Rule,
    Table,
    Text,
    Title,
    Together,
    Wide,
    words_of,
)
from pnp.documents.layout.boxes import box_slices, on_backdrop
from pnp.documents.layout.directories import directory_slices
from pnp.documents.layout.galleries import beside_slices, gallery_slices, parts_slices
from pnp.documents.layout.markers import Marker, bookmark
from pnp.documents.layout.slices import (
    Backdrop,
    Column,
    Slice,
    height_of,
    kept_within,
    moved,
    spaced,
    stacked,
    with_backdrops,
)
from pnp.documents.layout.tables import table_slices
from pnp.documents.layout.typography import NARROWEST, Typography
from pnp.documents.look import QUIET_INK
from pnp.model.colors import WHITE
from pnp.model.geometry import POINT, Area, ellipse, polyline, rectangle

_HEADING_SCALES = {1: 1.9, 2: 1.55, 3: 1.15}
_SIDEBAR = 0.38  # of the width
_ROOM_FOR_SIDEBAR = 34  # ems


def flow(blocks: Sequence[Block], typography: Typography, column: Column, depth: int = 0) -> list[Slice]:
    """`depth` counts the lists around the blocks."""
    slices: list[Slice] = []
    at = 0
    while at < len(blocks):
        before, block = blocks[max(0, at - 2) : at], blocks[at]
        own, taken = _floated(blocks[at:], typography, column, depth) if _is_sidebar(block) else ([], 0)
        own = own or _slices(block, typography, column, depth)
        at += taken or 1
        if slices and _is_introduced(before, block, typography):
            slices[-1].keep = True
        if own and before and isinstance(before[-1], Heading) and isinstance(block, Beside):
            own[-1].keep = True  # a picture that opens a section does not end a page
        slices += own
    return slices


def _is_introduced(before: Sequence[Block], block: Block, typography: Typography) -> bool:
    """By a sentence that ends in a colon; or, for a table or a picture, by a heading and one paragraph."""
    match before:
        case [*_, Paragraph(inlines)] if words_of(inlines).endswith(":"):
            return True
        case [Heading(), Paragraph()]:  # books in one column keep the pages that they have always had
            return typography.in_columns and isinstance(block, Table | Gallery | Parts | Together)
    return False


def _slices(block: Block, typography: Typography, column: Column, depth: int) -> list[Slice]:
    em = typography.em
    match block:
        case Title():
            return spaced(_title(block, typography, column.widest), em, 1.4 * em)
        case Heading():
            return _heading(block, typography, column)
        case Paragraph():
            style = typography.style(typography.small, color=QUIET_INK) if block.small else typography.style()
            if language := typography.look.hyphenation:
                style = replace(style, hyphenate=True, language=language)
            return spaced(typography.lines(block.inlines, column, style), 0.0, (0.3 if depth else 0.6) * em)
        case Listing():
            return spaced(_listing(block, typography, column, depth), 0.0, (0.3 if depth else 0.7) * em)
        case Table():
            return spaced(table_slices(block, typography, column), 0.8 * em, 1.1 * em)
        case Callout():
            return spaced(box_slices(block, typography, column, flow), 0.9 * em, em)
        case Code():
            return spaced(_code(block, typography, column), 0.7 * em, 0.9 * em)
        case Gallery():
            return spaced(gallery_slices(block.pictures, typography, column), 0.9 * em, em)
        case Beside():
            return spaced(beside_slices(block, typography, column), 0.7 * em, 0.8 * em)
        case Parts():
            return spaced(parts_slices(block, typography, column), 0.8 * em, 0.8 * em)
        case Rule():
            return [Slice(0.3, (_rule(typography, column, 0.15, 0.3),), gap=em, gap_below=em, keep=True)]
        case PageBreak():
            return [Slice(0.0, new_page=True)]
        case ColumnBreak():
            return [Slice(0.0, new_column=True)]
        case Wide():
            return flow(block.blocks, typography, column, depth)
        case Together():
            return kept_within(flow(block.blocks, typography, column, depth), typography.room)
        case Directory():
            return spaced(directory_slices(block, typography, column), 0.3 * em, em)
        case Cover():
            raise TypeError("a cover is a page of its own")


def _is_sidebar(block: Block) -> bool:
    return isinstance(block, Callout) and block.kind == "sidebar"


def _floated(
    blocks: Sequence[Block], typography: Typography, column: Column, depth: int
) -> tuple[list[Slice], int]:
    """A sidebar with the following text beside it, and how many blocks that takes; or else nothing."""
    em, tallest = typography.em, 0.6 * typography.room
    if column.width < _ROOM_FOR_SIDEBAR * em:
        return [], 0
    width = _SIDEBAR * column.width
    bar = _slices(blocks[0], typography, column.inset(column.width - width), depth)
    beside: list[Slice] = []
    taken = 1
    for block in blocks[1:]:
        if height_of(beside) >= height_of(bar) or not isinstance(block, Paragraph | Listing):
            break
        more = _slices(block, typography, column.inset(0.0, width + 1.4 * em), depth)
        if height_of(beside + more) > tallest:
            break
        beside, taken = beside + more, taken + 1
    if not beside or height_of(bar) > tallest or any(one.is_break for one in bar + beside):
        return [], 0
    items = (*with_backdrops(bar), *with_backdrops(beside))
    return [Slice(max(height_of(bar), height_of(beside)), items, 0.4 * em, 0.8 * em)], taken


def _rule(typography: Typography, column: Column, y: float, width: float) -> PathItem:
    return PathItem(
        polyline([(column.x, y), (column.x + column.width, y)]), stroke=typography.hairline, width=width
    )


def _title(title: Title, typography: Typography, column: Column) -> list[Slice]:
    """A band in the accent, with the title as large as its longest word allows."""
    pad = min(2.2 * typography.em, column.width * 0.06)
    inner = column.inset(pad, pad)
    ink = typography.strong if typography.look.low_ink else WHITE
    size = typography.size * min(3.3, column.width / typography.em / 9)
    style = typography.style(size, color=ink, heading=True, leading=1.12)
    if (longest := typography.widths(title.inlines, style, bold=typography.bold_headings)[0]) > inner.width:
        size = max(typography.size, size * inner.width / longest * 0.98)
        style = typography.style(size, color=ink, heading=True, leading=1.12)
    lines = typography.lines(title.inlines, inner, style, bold=typography.bold_headings)
    subtitle = typography.lines(title.subtitle, inner, typography.style(typography.size * 1.2, color=ink))
    facts = typography.lines(
        [Text(title.facts, bold=True)], inner, typography.style(typography.small, color=ink)
    )
    lines += spaced(subtitle, 0.4 * typography.em, 0.0) + spaced(facts, 0.9 * typography.em, 0.0)
    height = height_of(lines) + 2 * pad
    if height > typography.room:
        backdrop = Backdrop(column, None if typography.look.low_ink else typography.strong)
        slices = on_backdrop(lines, backdrop, pad, typography)
    else:
        outline = rectangle(Area(column.x, 0.0, column.width, height).grown(-0.25), 0.6 * typography.em)
        band = PathItem(
            outline, None if typography.look.low_ink else typography.strong, typography.strong, 0.5
        )
        slices = [Slice(height, (band, *stacked(lines, pad)))]
    slices[0].items += (bookmark(title.inlines),)
    return slices


def _heading(heading: Heading, typography: Typography, column: Column) -> list[Slice]:
    em, major = typography.em, heading.level <= 2
    column = column.widest if major else column
    scale = _HEADING_SCALES.get(heading.level, 1.0)
    if column.width < 28 * em and not typography.in_columns:
        scale = 1 + (scale - 1) * 0.65
    color = typography.strong if heading.level <= 3 else QUIET_INK
    style = typography.style(typography.size * scale, color=color, heading=True, leading=1.2)
    slices = typography.lines(heading.inlines, column, style, bold=typography.bold_headings)
    if not slices:
        return []
    if heading.anchor:
        slices[0].items += (Marker((), area=Area(column.x, 0.0, column.width, em), anchor=heading.anchor),)
    if major:
        y = 0.25 * em
        stub = polyline([(column.x, y), (column.x + 3 * em, y)])
        accent = PathItem(stub, stroke=typography.look.accent, width=0.22 * em)
        slices.append(Slice(0.4 * em, (_rule(typography, column, y, 0.25), accent)))
    for piece in slices:
        piece.keep = True
    if heading.level <= 3:
        slices[0].items += (bookmark(heading.inlines),)
    return spaced(slices, (1.8 if major else 1.15) * em, (0.65 if major else 0.25) * em)


def _listing(listing: Listing, typography: Typography, column: Column, depth: int) -> list[Slice]:
    em = typography.em
    digits = 0 if listing.start is None else len(str(listing.start + len(listing.items) - 1))
    indent = (1.15 + 0.6 * digits) * em
    cramped = column.width - indent < NARROWEST * em
    slices: list[Slice] = []
    for index, item in enumerate(listing.items):
        own = flow(item, typography, column if cramped else column.inset(indent), depth + 1)
        if listing.start is None:
            marker = _bullet(typography, column.x, depth)
        else:
            marker = _number(listing.start + index, typography, Column(column.x - em, indent + 0.55 * em))
        if cramped or not own or own[0].is_break:
            own.insert(0, Slice(typography.line_height, keep=bool(own)))
        own[0].items = (*marker, *own[0].items)
        own[0].middles = ()
        slices += spaced(own, 0.0, 0.3 * em)
    return slices


def _bullet(typography: Typography, x: float, depth: int) -> tuple[Item, ...]:
    em = typography.em
    dot = ellipse(Area(x + 0.2 * em, typography.line_height / 2 - 0.12 * em, 0.38 * em, 0.38 * em))
    return (
        PathItem(dot, None, typography.strong, 0.07 * em) if depth % 2 else PathItem(dot, typography.strong),
    )


def _number(number: int, typography: Typography, column: Column) -> tuple[Item, ...]:
    style = typography.style(color=typography.strong, align="right")
    return (moved(stacked(typography.lines([Text(f"{number}.", bold=True)], column, style)), 0.0),)


def _code(code: Code, typography: Typography, column: Column) -> list[Slice]:
    pad = 0.6 * typography.em
    style = typography.style(typography.small)
    slices: list[Slice] = []
    for line in code.text.split("\n"):
        indent = len(line) - len(line.lstrip(" "))
        text = Text("\u00a0" * indent + line[indent:], code=True)
        own = typography.lines([text], column.inset(pad, pad), style)
        slices += own or [Slice(style.size * POINT * style.leading)]
    return on_backdrop(slices, Backdrop(column, typography.tint), pad, typography)
