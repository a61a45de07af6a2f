"""OpenDocument spreadsheets. They store each cell's text as it is shown, which calamine does not give."""

import re
from decimal import Decimal
from functools import partial

from pnp.model import limits
from pnp.model.cell import Cell, CommaCell, PointCell
from pnp.spec.tables.archive import Archive, Attributes
from pnp.spec.tables.number_formats import general
from pnp.spec.tables.sheet import Sheet, Tab

_CELLS = ("table-cell", "covered-table-cell")
_COMMENTS_AND_DRAWINGS = ("annotation", "frame", "custom-shape", "shapes", "ruby-text")
_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?])|Err:\d+")
_MOST_SPACES = 100

# A run of identical cells: first column, how many, the text, whether it is an error, rows and columns
# spanned.
_Run = tuple[int, int, str, bool, int, int]
_Rows = list[tuple[int, int, list[_Run]]]  # first row, how many, their cells


def ods_tabs(archive: Archive) -> list[Tab]:
    content = _Content()
    archive.parse("content.xml", content.start, content.end, content.text)
    return [Tab(name, hidden, bool(rows), partial(_fill, rows)) for name, hidden, rows in content.sheets]


def _fill(rows: _Rows, sheet: Sheet) -> None:
    """Repeats are spelt out only here, where the sheet's limits stop them."""
    for top, height, runs in rows:
        for row in range(top, top + height):
            for left, width, text, is_error, down, across in runs:
                for column in range(left, left + width):
                    (sheet.put_error if is_error else sheet.put)(row, column, text)
                if down > 1 or across > 1:
                    sheet.merge(row, left, row + down - 1, left + across - 1)


class _Content:
    def __init__(self) -> None:
        self.sheets: list[tuple[str, bool, _Rows]] = []
        self._hidden_styles: set[str] = set()
        self._style = ""
        self._row = self._height = self._column = 0
        self._runs: list[_Run] = []
        self._cell: Attributes = {}
        self._texts: list[str] = []
        self._spaces = self._skipped_depth = 0
        self._in_paragraph = False

    def start(self, tag: str, attributes: Attributes) -> None:
        if self._skipped_depth or tag in _COMMENTS_AND_DRAWINGS:
            self._skipped_depth += 1
        elif tag in _CELLS:
            self._cell, self._texts = attributes, []
        elif tag in ("p", "h", "line-break"):
            self._in_paragraph = True
            self._texts.append("\n")
        elif tag == "tab":
            self._texts.append("\t")
        elif tag == "s":
            spaces = min(_count(attributes, "text:c"), _MOST_SPACES)
            self._spaces += spaces
            self._texts.append(" " * (spaces if self._spaces < limits.TEMPLATE_TEXT else 1))
        elif tag == "table-row":
            self._height, self._column, self._runs = _count(attributes, "table:number-rows-repeated"), 0, []
        elif tag == "table":
            hidden = attributes.get("table:style-name") in self._hidden_styles
            self.sheets.append((attributes.get("table:name", ""), hidden, []))
            self._row = 1
        elif tag == "style":
            self._style = attributes.get("style:name", "")
        elif attributes.get("table:display") == "false":
            self._hidden_styles.add(self._style)

    def text(self, text: str) -> None:
        if self._in_paragraph and not self._skipped_depth:
            self._texts.append(text)

    def end(self, tag: str) -> None:
        if self._skipped_depth:
            self._skipped_depth -= 1
        elif tag in ("p", "h"):
            self._in_paragraph = False
        elif tag in _CELLS and not (self._cell or self._texts):
            self._column += 1
        elif tag in _CELLS:
            width = _count(self._cell, "table:number-columns-repeated")
            text, is_error = _shown("".join(self._texts).replace("\ufeff", "").strip(), self._cell)
            if tag == "table-cell" and (len(text) or is_error):
                down, across = (
                    _count(self._cell, f"table:number-{way}-spanned") for way in ("rows", "columns")
                )
                self._runs.append((self._column, width, text, is_error, down, across))
            self._column += width
        elif tag == "table-row":
            if self._runs:
                self.sheets[-1][2].append((self._row, self._height, self._runs))
            self._row += self._height


def _count(attributes: Attributes, key: str) -> int:
    return max(1, int(attributes.get(key, 1)))


def _shown(text: str, cell: Attributes) -> tuple[str, bool]:
    """A cell's text, and whether it is an error."""
    kind = cell.get("office:value-type")
    has_formula = "table:formula" in cell
    if cell.get("calcext:value-type") == "error" or (has_formula and _ERROR.fullmatch(text)):
        return text, True
    if kind == "boolean":  # shown in the designer's language, in which FAUX would count as true
        return PointCell("TRUE" if cell.get("office:boolean-value") == "true" else "FALSE"), False
    if "office:value" in cell and kind != "string":
        return _number(text, float(cell["office:value"])), False
    stored = cell.get(f"office:{kind}-value", "").strip()
    return text or stored, has_formula and kind is None and not text


def _number(text: str, value: float) -> Cell:
    """The text is in the designer's own notation; the stored value tells which."""
    if not text.strip("#"):
        return PointCell(general(value))
    point, comma = PointCell(text), CommaCell(text)
    by_point, by_comma, exact = point.number, comma.number, Decimal(repr(value))
    if by_comma is not None and (by_point is None or abs(by_comma - exact) < abs(by_point - exact)):
        return comma
    return point
