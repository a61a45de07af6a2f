"""A table is a stack of rows, each a stack of cells, so its rows grow with their text and shrink together."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from pnp.expressions.arithmetic import whole
from pnp.expressions.scope import Row
from pnp.model import limits
from pnp.model.cell import as_text
from pnp.model.colors import BLACK, WHITE, Color
from pnp.model.faces import Element, GroupElement, ShapeElement, TextElement
from pnp.model.flow import Placement, Stack
from pnp.model.geometry import POINT, Area
from pnp.model.shapes import Shape
from pnp.spec.elements.declaration import Draft, Elements, ElementType
from pnp.spec.elements.placement import FITTING_KEYS
from pnp.spec.elements.text_styles import ALIGN, FONT_KEYS, styled_spans, text_style
from pnp.spec.elements.types.stack import PADDING, PADDING_HELP
from pnp.spec.layouts.tracks import TRACKS, TRACKS_HELP, Track, lengths_of
from pnp.spec.yaml import value_types as v

Cells = tuple[str, ...]
_NOWHERE = Area(0.0, 0.0, 0.0, 0.0)


def _cells(row: Any) -> Cells:
    if isinstance(row, Mapping):
        row = [row[column] for column in row]
    return tuple(map(v.printed_text, row if isinstance(row, list | tuple) else [row]))


def _rows(value: Any) -> tuple[Cells, ...]:
    if isinstance(value, Row) or not isinstance(value, list | tuple):
        raise ValueError("this should be a list of rows, such as [[Wood, 2], [Stone, 3]]")
    # Named cells go under their names, whatever their order in each row.
    names = dict.fromkeys(name for row in value if isinstance(row, Mapping) for name in row)
    return tuple(
        _cells([row.get(name, "") for name in names] if isinstance(row, Mapping) else row) for row in value
    )


def _alignments(value: Any) -> tuple[str, ...]:
    assert ALIGN.read
    return tuple(map(ALIGN.read, value if isinstance(value, list) else [value]))


_CELLS = v.ValueType(_cells, v.TEXTS.schema, any_length=True)
_KEYS = {
    "rows": v.ValueType(_rows, v.TEXTS.schema, any_length=True).key(
        "A list of rows, each a list of cells or a row of one of the game's tables. Short rows end in blanks"
    ),
    "header": _CELLS.key("The cells of a first row, in bold"),
    "footer": _CELLS.key("The cells of a last row, in bold, such as `[Total]`"),
    "blank_rows": v.between(0, 500, whole).key("How many empty rows follow `rows`", 0),
    "columns": TRACKS.key(f"The columns' widths; by default they are equal. {TRACKS_HELP}"),
    "row_height": v.WIDTH.key("The minimum height of a row. Without it, the rows fill the table's box"),
    "padding": PADDING.key(f"The margin inside each cell. {PADDING_HELP}", (0.8, 1.2)),
    "align": v.ValueType(_alignments, v.TEXTS.schema).key(
        "The alignment, as for text, or a list with one for each column. The last one also applies to any "
        "further columns"
    ),
    "lines": v.choice("all", "rows", "none").key(
        "Which lines to draw: `all`, `rows` (only between rows) or `none`", "all"
    ),
    "stroke": v.COLOR.key("The colour of the lines", "gray"),
    "stroke_width": v.WIDTH.key("The width of the lines", "0.5pt"),
    "fill": v.COLOR.key("The background colour of every row"),
    "stripe": v.COLOR.key("The background colour of every second row"),
    "header_fill": v.COLOR.key(
        "The background colour of the header. Its text turns white if that is easier to read"
    ),
    "footer_fill": v.COLOR.key(
        "The background colour of the footer. Its text turns white if that is easier to read"
    ),
    **FONT_KEYS,
    "same_size": FITTING_KEYS["same_size"],
}


class _Table:
    def __init__(self, draft: Draft, width: float, columns: int) -> None:
        self._draft = draft
        self._style = text_style(draft)
        tracks = draft["columns"] or (Track(),) * columns
        self._columns = [(track.length(width), track.share) for track in tracks]
        self._aligns = draft["align"] or (self._style.align,)
        self._fills_box = draft["row_height"] is None
        self._stroke = draft.unless_none("stroke") if draft["stroke_width"] else None
        self._width = sum(lengths_of(tracks, width, 0.0))

    def whole(self, elements: Elements, area: Area) -> Element:
        """If no column takes a share of what is left, the table is only as wide as its columns."""
        draft, stack = self._draft, Stack()
        if draft["lines"] == "all" and self._stroke:
            stack = Stack(stroke=self._stroke, stroke_width=draft["stroke_width"], grid=True)
        table = GroupElement(elements=elements, stack=stack, **draft.placed(area))
        if self._width > area.width - 1e-6:
            return table
        placement = table.placement and replace(table.placement, fixed_width=True)
        return replace(table, area=area._replace(width=self._width), placement=placement)

    def row(self, cells: Cells, fill: Color | None, key: str) -> Element:
        """`key` is that of the cells: "rows", "header" or "footer"."""
        cells += ("",) * (len(self._columns) - len(cells))
        elements = tuple(self._cell(text, column, fill, key) for column, text in enumerate(cells))
        placement = Placement(grow=float(self._fills_box))
        return self._stack(elements, Stack("right", fill=fill), placement)

    def divider(self) -> Elements:
        if self._draft["lines"] != "rows" or not self._stroke:
            return ()
        shape = Shape("rect", 0.0, self._draft["stroke_width"])
        placement = Placement(fixed_height=True)
        return (
            ShapeElement(
                name=self._draft.name, area=shape.area, shape=shape, fill=self._stroke, placement=placement
            ),
        )

    def _cell(self, words: str, column: int, fill: Color | None, key: str) -> Element:
        draft, (width, share) = self._draft, self._columns[column]
        style = replace(self._style, align=self._aligns[min(column, len(self._aligns) - 1)])
        if key != "rows" and fill and fill.alpha == 1 and style.color.contrast(fill) < 4.5:
            style = replace(style, color=max((WHITE, BLACK), key=fill.contrast), paint=None)
        texts: Elements = ()
        if words.strip() and (styled := styled_spans(draft, key, words, style, bold=key != "rows")):
            texts = (TextElement(name=draft.name, area=_NOWHERE, spans=styled[0], style=styled[1]),)
        top, _, bottom, _ = draft["padding"]
        one_line = (style.min_size or style.size) * POINT * min(style.leading, 1.2) + top + bottom
        stack = Stack(padding=draft["padding"], valign="middle", min_height=draft["row_height"] or one_line)
        return self._stack(texts, stack, Placement(fixed_width=not share, grow=share), width)

    def _stack(self, elements: Elements, stack: Stack, placement: Placement, width: float = 0.0) -> Element:
        area = _NOWHERE._replace(width=width)
        return GroupElement(
            name=self._draft.name, area=area, elements=elements, stack=stack, placement=placement
        )


def _build(draft: Draft) -> Elements:
    if not draft.section.need("rows", "blank_rows", "header", example="rows: [[Wood, 2], [Stone, 3]]"):
        return ()
    body = [*(draft["rows"] or ()), *[()] * draft["blank_rows"]]
    rows = [
        (cells, draft["stripe"] if number % 2 and draft["stripe"] else draft["fill"], "rows")
        for number, cells in enumerate(body)
    ]
    for key, index in (("footer", len(rows)), ("header", 0)):
        if draft[key]:
            rows.insert(index, (draft[key], draft[f"{key}_fill"] or draft["fill"], key))
    longest = max((cells for cells, _, _ in rows), key=len, default=())
    columns = len(draft["columns"] or longest) or 1
    if len(longest) > columns:
        raise ValueError(
            f"the row '{as_text(longest)[:60]}' has {len(longest)} cells, but `columns` has {columns}"
        )
    if columns * len(rows) > limits.SPACES:
        raise ValueError(f"{columns * len(rows):,} cells exceed the limit of {limits.SPACES:,}")
    area = draft.place()
    table = _Table(draft, area.width, columns)
    elements = tuple(part for row in rows for part in (*table.divider(), table.row(*row)))
    if not elements:
        return ()
    return (table.whole(elements[len(table.divider()) :], area),)


ELEMENT = ElementType("Rows and columns of text, for score pads and player aids", _KEYS, _build)
