"""Blocks to slices."""

from collections.abc import Sequence

from pnp.display.drawing import Item, PathItem
from pnp.documents.document import (
    QUIET_INK,
    Beside,
    Block,
    Callout,
    Code,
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
    words_of,
)
from pnp.documents.layout.galleries import beside_slices, gallery_slices, parts_slices
from pnp.documents.layout.slices import Column, Panel, Slice, height_of, kept, moved, spaced, stacked
from pnp.documents.layout.tables import table_slices
from pnp.documents.layout.typography import Setting
from pnp.model.colors import WHITE
from pnp.model.geometry import POINT, Area, ellipse, polyline, rectangle

_HEADING_SCALES = {1: 1.9, 2: 1.55, 3: 1.15}
_NARROWEST = 9  # ems of text that a list or a call-out leaves before it stops indenting


def flow(blocks: Sequence[Block], setting: Setting, column: Column, depth: int = 0) -> list[Slice]:
    """`depth` counts the lists around the blocks."""
    slices: list[Slice] = []
    for previous, block in zip((None, *blocks), blocks, strict=False):
        own = _slices(block, setting, column, depth)
        if slices and isinstance(previous, Paragraph) and words_of(previous.inlines).endswith(":"):
            slices[-1].keep = True
        if own and isinstance(previous, Heading) and isinstance(block, Beside):
            own[-1].keep = True  # a picture that opens a section does not end a page
        slices += own
    return slices


def _slices(block: Block, setting: Setting, column: Column, depth: int) -> list[Slice]:
    em = setting.em
    match block:
        case Title():
            return spaced(_title(block, setting, column.widest), em, 1.4 * em)
        case Heading():
            return _heading(block, setting, column)
        case Paragraph():
            style = setting.style(setting.small, color=QUIET_INK) if block.small else setting.style()
            return spaced(setting.lines(block.inlines, column, style), 0.0, (0.3 if depth else 0.6) * em)
        case Listing():
            return spaced(_listing(block, setting, column, depth), 0.0, (0.3 if depth else 0.7) * em)
        case Table():
            return spaced(table_slices(block, setting, column), 0.8 * em, 1.1 * em)
        case Callout():
            return spaced(_callout(block, setting, column), 0.9 * em, em)
        case Code():
            return spaced(_code(block, setting, column), 0.7 * em, 0.9 * em)
        case Gallery():
            return spaced(gallery_slices(block.pictures, setting, column), 0.9 * em, em)
        case Beside():
            return spaced(beside_slices(block, setting, column), 0.7 * em, 0.8 * em)
        case Parts():
            return spaced(parts_slices(block, setting, column), 0.8 * em, 0.8 * em)
        case Rule():
            return [Slice(0.3, (_rule(setting, column, 0.15, 0.3),), gap=em, gap_below=em, keep=True)]
        case PageBreak():
            return [Slice(0.0, new_page=True)]


def _rule(setting: Setting, column: Column, y: float, width: float) -> PathItem:
    return PathItem(
        polyline([(column.x, y), (column.x + column.width, y)]), stroke=setting.hairline, width=width
    )


def _title(title: Title, setting: Setting, column: Column) -> list[Slice]:
    """A band in the accent, with the title as large as its longest word allows."""
    pad = min(2.2 * setting.em, column.width * 0.06)
    inner = column.inset(pad, pad)
    ink = setting.strong if setting.look.low_ink else WHITE
    size = setting.size * min(3.3, column.width / setting.em / 9)
    style = setting.style(size, color=ink, heading=True, leading=1.12)
    if (longest := setting.widths(title.inlines, style, bold=setting.bold_headings)[0]) > inner.width:
        size = max(setting.size, size * inner.width / longest * 0.98)
        style = setting.style(size, color=ink, heading=True, leading=1.12)
    lines = setting.lines(title.inlines, inner, style, bold=setting.bold_headings)
    subtitle = setting.lines(title.subtitle, inner, setting.style(setting.size * 1.2, color=ink))
    facts = setting.lines([Text(title.facts, bold=True)], inner, setting.style(setting.small, color=ink))
    lines += spaced(subtitle, 0.4 * setting.em, 0.0) + spaced(facts, 0.9 * setting.em, 0.0)
    height = height_of(lines) + 2 * pad
    if height > setting.room:
        panel = Panel(column, None if setting.look.low_ink else setting.strong)
        slices = _on_panel(lines, panel, pad, setting)
    else:
        outline = rectangle(Area(column.x, 0.0, column.width, height).grown(-0.25), 0.6 * setting.em)
        band = PathItem(outline, None if setting.look.low_ink else setting.strong, setting.strong, 0.5)
        slices = [Slice(height, (band, *stacked(lines, pad)))]
    slices[0].bookmark = words_of(title.inlines)
    return slices


def _heading(heading: Heading, setting: Setting, column: Column) -> list[Slice]:
    em, major = setting.em, heading.level <= 2
    column = column.widest if major else column
    scale = _HEADING_SCALES.get(heading.level, 1.0)
    if column.width < 28 * em:
        scale = 1 + (scale - 1) * 0.65
    color = setting.strong if heading.level <= 3 else QUIET_INK
    style = setting.style(setting.size * scale, color=color, heading=True, leading=1.2)
    slices = setting.lines(heading.inlines, column, style, bold=setting.bold_headings)
    if not slices:
        return []
    if major:
        y = 0.25 * em
        stub = polyline([(column.x, y), (column.x + 3 * em, y)])
        accent = PathItem(stub, stroke=setting.look.accent, width=0.22 * em)
        slices.append(Slice(0.4 * em, (_rule(setting, column, y, 0.25), accent)))
    for piece in slices:
        piece.keep = True
    if heading.level <= 3:
        slices[0].bookmark = words_of(heading.inlines)
    return spaced(slices, (1.8 if major else 1.15) * em, (0.65 if major else 0.25) * em)


def _listing(listing: Listing, setting: Setting, column: Column, depth: int) -> list[Slice]:
    em = setting.em
    digits = 0 if listing.start is None else len(str(listing.start + len(listing.items) - 1))
    indent = (1.15 + 0.6 * digits) * em
    cramped = column.width - indent < _NARROWEST * em
    slices: list[Slice] = []
    for index, item in enumerate(listing.items):
        own = flow(item, setting, column if cramped else column.inset(indent), depth + 1)
        if listing.start is None:
            marker = _bullet(setting, column.x, depth)
        else:
            marker = _number(listing.start + index, setting, Column(column.x - em, indent + 0.55 * em))
        if cramped or not own or own[0].new_page:
            own.insert(0, Slice(setting.line_height, keep=bool(own)))
        own[0].items = (*marker, *own[0].items)
        own[0].middles = ()
        slices += spaced(own, 0.0, 0.3 * em)
    return slices


def _bullet(setting: Setting, x: float, depth: int) -> tuple[Item, ...]:
    em = setting.em
    dot = ellipse(Area(x + 0.2 * em, setting.line_height / 2 - 0.12 * em, 0.38 * em, 0.38 * em))
    return (PathItem(dot, None, setting.strong, 0.07 * em) if depth % 2 else PathItem(dot, setting.strong),)


def _number(number: int, setting: Setting, column: Column) -> tuple[Item, ...]:
    style = setting.style(color=setting.strong, align="right")
    return (moved(stacked(setting.lines([Text(f"{number}.", bold=True)], column, style)), 0.0),)


def _callout(callout: Callout, setting: Setting, column: Column) -> list[Slice]:
    em = setting.em
    if column.width < (_NARROWEST + 2) * em:
        return flow(callout.blocks, setting, column)
    pad = min(0.9 * em, column.width * 0.035)
    panel = Panel(column, None if setting.look.low_ink else setting.tint, setting.look.accent, 0.28 * em)
    slices = flow(callout.blocks, setting, column.inset(pad + panel.bar_width, pad))
    return _on_panel(slices, panel, 0.7 * pad, setting)


def _code(code: Code, setting: Setting, column: Column) -> list[Slice]:
    pad = 0.6 * setting.em
    style = setting.style(setting.small)
    slices: list[Slice] = []
    for line in code.text.split("\n"):
        indent = len(line) - len(line.lstrip(" "))
        text = Text("\u00a0" * indent + line[indent:], code=True)
        own = setting.lines([text], column.inset(pad, pad), style)
        slices += own or [Slice(style.size * POINT * style.leading)]
    return _on_panel(slices, Panel(column, setting.tint), pad, setting)


def _on_panel(slices: list[Slice], panel: Panel, pad: float, setting: Setting) -> list[Slice]:
    if not slices:
        return []
    slices[0].gap = slices[-1].gap_below = 0.0
    slices[-1].keep = True
    slices = [Slice(pad, keep=True), *slices, Slice(pad)]
    for piece in {id(piece): piece for own in slices for piece in (own, *own.head)}.values():
        piece.panels = (panel, *piece.panels)
    return kept(slices) if height_of(slices) < setting.room * 0.45 else slices
