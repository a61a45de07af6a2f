"""One sheet of a workbook, filled cell by cell within the limits."""

from bisect import bisect_right
from collections.abc import Callable

from msgspec import Struct

from pnp.model import limits
from pnp.model.cell import Cell, ErrorCell, column_letters
from pnp.model.findings import Where, error
from pnp.spec.tables.decoding import tidy
from pnp.spec.tables.grid import HEADER_SEARCH, Grid
from pnp.spec.tables.table import CELLS, too_large


class Sheet:
    """Rows count from 1 and columns from 0."""

    def __init__(self, name: str, file: str) -> None:
        self.name, self.file = name, file
        self._rows: dict[int, list[str]] = {}
        self._merges: list[tuple[int, int, int, int]] = []
        self._cells = self._characters = 0

    def put(self, row: int, column: int, text: str) -> None:
        if not isinstance(text, Cell):
            text = tidy(text).strip()
        if not len(text):
            return
        if column >= limits.COLUMNS:
            message = (
                f"cell {column_letters(column)}{row} lies beyond the limit of {limits.COLUMNS:,} columns; "
                "clear it, and any others so far to the right"
            )
            raise error("table-too-large", message, Where(self.file, row))
        cells = self._rows.setdefault(row, [])
        padding = max(0, column + 1 - len(cells))
        self._cells += padding or 1
        self._characters += len(text)
        if len(self._rows) > limits.ROWS + HEADER_SEARCH:
            raise too_large("rows", limits.ROWS, Where(self.file, row))
        if self._cells > CELLS:
            raise too_large("cells", CELLS, Where(self.file, row))
        if self._characters > limits.TABLE_BYTES:
            raise too_large("characters", limits.TABLE_BYTES, Where(self.file, row))
        cells.extend([""] * padding)
        cells[column] = text

    def put_error(self, row: int, column: int, shown: str) -> None:
        """`shown` is the spreadsheet's word for the error, or blank for a formula with no stored value."""
        place = f"cell {column_letters(column)}{row} of sheet '{self.name}' in {self.file}"
        text = (
            f"{place} holds the error {shown}; fix its formula"
            if shown
            else f"{place} holds a formula with no stored value; open the file in a spreadsheet, "
            "recalculate it (in LibreOffice, with Ctrl+Shift+F9) and save it"
        )
        self.put(row, column, ErrorCell(text))

    def merge(self, top: int, left: int, bottom: int, right: int) -> None:
        self._merges.append((top, left, bottom, right))

    def grid(self) -> Grid:
        """A cell merged down several rows belongs to each of them."""
        numbers = sorted(self._rows)
        for top, left, bottom, _ in self._merges:
            if left < len(cells := self._rows.get(top, [])) and len(cells[left]):
                for row in numbers[bisect_right(numbers, top) : bisect_right(numbers, bottom)]:
                    self.put(row, left, cells[left])
        banners = frozenset(top for top, left, _, right in self._merges if right > left)
        return Grid(self.file, [(row, self._rows[row]) for row in numbers], banners=banners)


class Tab(Struct, frozen=True):
    """A sheet that has not been read yet."""

    name: str
    hidden: bool
    has_data: bool
    fill: Callable[[Sheet], None]
