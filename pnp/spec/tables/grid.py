"""Turns rows of cells into a table: finds the header, and leaves out rows that are not pieces."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest

from msgspec import Struct

from pnp.model.cell import Cell, CommaCell, DoubtfulCell, ErrorCell, PointCell, column_letters
from pnp.model.findings import Finding, Where, error, plural
from pnp.spec.tables.headings import is_numeric, without_headings
from pnp.spec.tables.table import Record, Table, TableOptions, TableRow, check_size

HEADER_SEARCH = 50  # rows
_MOST_REPORTS = 20  # of one kind of fault
_SPREADSHEET_ERRORS = frozenset(
    {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#ERROR!", "#SPILL!"}
)
_DECIMAL_COMMA = re.compile(r"[-+−]?(?:0,\d+|[\d. \u00a0\u202f]*\d,(?:\d\d?|\d{4,})) ?%?")


class Grid(Struct, frozen=True):
    file: str
    records: list[Record]  # a workbook's numbers and errors are Cells already
    separator: str | None = None  # None in a workbook
    banners: frozenset[int] = frozenset()  # rows that hold cells merged across columns


def table_of(grid: Grid, options: TableOptions, findings: list[Finding]) -> Table:
    if not grid.records:
        message = "this table is empty; give it a row of column names, then a row for each piece"
        raise error("table-empty", message, Where(grid.file, 1))
    header, body = _header_and_body(grid, options.header, findings)
    named = [column for column, name in enumerate(header) if name]
    check_size(len(body), len(named), Where(grid.file, grid.records[0][0]))
    body = without_headings(header, body, grid.banners, grid.file, findings)
    is_ragged = len(named) < len(header) or not {len(cells) for _, cells in body} <= {len(header)}
    if is_ragged:
        _report_unnamed(grid, header, body, findings)
        body = [(line, [cells[at] if at < len(cells) else "" for at in named]) for line, cells in body]
    texts = set(chain.from_iterable(cells for _, cells in body))
    kind = cell_kind(options.decimal, texts, grid.separator)
    if grid.separator:
        rows = [TableRow(tuple(map(kind, cells)), Where(grid.file, line)) for line, cells in body]
        if not _SPREADSHEET_ERRORS.isdisjoint(texts):
            rows = [_with_errors(row, named) for row in rows]
    else:
        rows = [
            TableRow(tuple(c if isinstance(c, Cell) else kind(c) for c in cells), Where(grid.file, line))
            for line, cells in body
        ]
    return Table(tuple(str.__str__(header[column]) for column in named), tuple(rows), tuple(findings))


def _with_errors(row: TableRow, columns: list[int]) -> TableRow:
    """A spreadsheet saves a broken formula to CSV as the error's name."""
    cells = (
        ErrorCell(f"column {column_letters(column)} of {row.where} holds the error {cell}; fix its formula")
        if cell in _SPREADSHEET_ERRORS
        else cell
        for column, cell in zip(columns, row.cells, strict=True)
    )
    return TableRow(tuple(cells), row.where)


def cell_kind(decimal: str | None, texts: Iterable[str], separator: str | None = None) -> type[Cell]:
    if decimal:
        return PointCell if decimal == "." else CommaCell
    # Spreadsheets save with semicolons exactly where the comma is the decimal mark.
    if separator == ";" or any(_DECIMAL_COMMA.fullmatch(t) for t in texts if "," in t and len(t) < 40):
        return DoubtfulCell
    return Cell


def _header_and_body(
    grid: Grid, header: int | tuple[str, ...] | None, findings: list[Finding]
) -> tuple[list[str], list[Record]]:
    records = grid.records
    if isinstance(header, tuple):
        margin = 0 if grid.separator else min(_filled(cells)[0] for _, cells in records)
        return [""] * margin + list(header), records
    if header is None:
        index = _find_header([cells for _, cells in records[:HEADER_SEARCH]], [line for line, _ in records])
        _report_header(grid, index, findings)
    else:
        index = next((index for index, (line, _) in enumerate(records) if line == header), -1)
        if index < 0:
            message = (
                f"`header` is {header}, but that row is empty; give the number of the row of column names"
            )
            raise error("table-header", message, Where(grid.file, min(header, records[-1][0])))
    return records[index][1], records[index + 1 :]


def _filled(cells: Sequence[str]) -> list[int]:
    return [column for column, text in enumerate(cells) if len(text)]


def _find_header(rows: list[list[str]], lines: list[int]) -> int:
    """The first row, unless it is plainly a title above a fuller row of names."""
    counts = [len(_filled(cells)) for cells in rows]
    best = 0
    for index in range(1, len(rows)):
        if counts[index] <= counts[best]:
            continue
        is_title = counts[best] == 1 and sum(count > 1 for count in counts) * 2 > len(counts) - index
        set_apart = lines[index] - lines[best] > index - best
        if not (is_title or (_are_names(rows[index]) and _is_caption_above(rows, best, index, set_apart))):
            break
        best = index
    return best


def _are_names(cells: Sequence[str]) -> bool:
    return not any(map(is_numeric, cells))


def _is_caption_above(rows: list[list[str]], upper: int, lower: int, set_apart: bool) -> bool:
    """Whether the upper row is a caption (`Version, 3`) or names groups of the lower row's columns."""
    extra = set(_filled(rows[lower])) - set(_filled(rows[upper]))
    below = rows[lower + 1 :]
    if sum(not extra.isdisjoint(_filled(cells)) for cells in below) * 2 <= len(below):
        return False
    if not all(map(_are_names, rows[upper + 1 : lower])) and lower - upper > 5:
        return False
    columns = zip_longest(*below, fillvalue="")
    return (
        any(all(is_numeric(text) for text in column if text) and any(column) for column in columns)
        or not _are_names(rows[upper])
        or (set_apart and lower - upper < 5)
        or any(text.endswith(":") for text in rows[upper])
    )


def _report_header(grid: Grid, index: int, findings: list[Finding]) -> None:
    line, names = grid.records[index]
    where = Where(grid.file, line)
    if index:
        title = next(text for text in grid.records[0][1] if len(text))
        message = (
            f"the column names were taken from this row, and {plural(index, 'row')} above it "
            f"('{title[:40]}') left out as a title; to use the title row for the column names, give the "
            f"table `header: {grid.records[0][0]}`"
        )
        findings.append(Finding("note", "table-title", message, where))
    below = [
        cells
        for _, cells in grid.records[index + 1 : index + HEADER_SEARCH]
        if not _repeats_header(cells, names)
    ]
    for name, *column in zip_longest(names, *below, fillvalue=""):
        if _looks_like_a_value(name, column):
            message = (
                f"this row was taken for the column names, but '{name[:40]}' looks like a value; "
                "if the table has no header row, give it `header: [name, ...]`; "
                f"if these are the names, `header: {line}`"
            )
            findings.append(Finding("warning", "table-header", message, where))
            return


def _looks_like_a_value(name: str, column: list[str]) -> bool:
    if is_numeric(name) or (len(name) and column.count(name) > 1) or name.endswith((".png", ".jpg")):
        return True
    return _is_sentence(name) and sum(map(_is_sentence, column)) * 2 > len(column)


def _is_sentence(text: str) -> bool:
    return text.endswith((".", "?", "!")) and text.count(" ") > 2


def _repeats_header(cells: list[str], names: list[str]) -> bool:
    return "".join(cells).casefold() == "".join(names).casefold()


def _report_unnamed(grid: Grid, header: list[str], body: list[Record], findings: list[Finding]) -> None:
    """Text under no column name would never be printed."""
    width = len(header)
    last = _filled(header)[-1]
    unnamed = [column for column, name in enumerate(header) if not len(name)]
    strays: dict[int, tuple[int, str]] = {}
    overfull = []
    for line, cells in body:
        if grid.separator and len(cells) > width and any(cells[last + 1 :]):
            overfull.append((line, cells))
        elif unnamed or len(cells) > width:
            for column in (*unnamed, *range(width, len(cells))):
                if column < len(cells) and len(cells[column]):
                    strays.setdefault(column, (line, cells[column]))
    for line, cells in overfull[:_MOST_REPORTS]:
        spilt = next(text for text in cells[last + 1 :] if text)
        message = (
            f"this row has more cells than the header has names, so '{spilt[:40]}' is in no column; put "
            f"quotes around a cell that contains {grid.separator!r}, or name the column"
        )
        findings.append(Finding("error", "table-extra-cells", message, Where(grid.file, line)))
    for column, (line, text) in list(strays.items())[:_MOST_REPORTS]:
        message = (
            f"column {column_letters(column)} has no name, so its content ('{text[:40]}') is left out; name "
            "it in the header row"
        )
        findings.append(Finding("warning", "table-unnamed-column", message, Where(grid.file, line)))
