"""Splits CSV, TSV and similar text into records."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from pnp.model import limits
from pnp.model.findings import Finding, Where
from pnp.spec.tables.grid import HEADER_SEARCH, Grid
from pnp.spec.tables.table import CELLS, Record, too_large

SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|"}  # the least likely in prose first
_NAMES = {separator: name for name, separator in SEPARATORS.items()}
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*(?=\n|$)', re.IGNORECASE)
_WIDEST_SHEET = 16_384
_SAMPLE_ROWS = 100
_SAMPLE_TEXT = 100_000


def read_delimited(text: str, delimiter: str | None, file: str, findings: list[Finding]) -> Grid:
    if declared := _SEP_LINE.match(text):
        text = text[declared.end() :]
    separator = delimiter or (declared[1] if declared else _choose_separator(text, file, findings))
    text = _without_blank_tail(text, separator)
    if text.count(separator) + text.count("\n") > CELLS:
        raise too_large("cells", CELLS, Where(file, 1))
    most = limits.ROWS + HEADER_SEARCH
    try:
        records = list(islice(_strict_records(text, separator), most + 1))
    except csv.Error:
        records = list(islice(_lenient_records(text, separator, file, findings), most + 1))
    if len(records) > most:
        raise too_large("rows", limits.ROWS, Where(file, records[-1][0]))
    if text.count("\n") >= len(records):
        _warn_of_swallowed_rows(records, separator, file, findings)
    return Grid(file, records, separator=separator)


def _without_blank_tail(text: str, separator: str) -> str:
    """A spreadsheet may save a million empty rows after the last."""
    end = text.find("\n", len(text.rstrip(separator + " \n")))
    return text if end < 0 else text[:end]


def _strict_records(text: str, separator: str) -> Iterator[Record]:
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ", strict=True
    )
    line = 1
    for fields in reader:
        cells = list(map(str.strip, fields))
        if any(cells):
            yield line, cells
        line = reader.line_num + 1


def _lenient_records(text: str, separator: str, file: str, findings: list[Finding]) -> Iterator[Record]:
    """For files typed by hand: quotes that do not wrap a whole cell are part of its text."""
    mark = re.escape(separator)
    field = re.compile(rf' *+"((?:[^"]++|"")*+)" *(?={mark}|\n|\Z)|([^{mark}\n]*)')
    position, line, start = 0, 1, 1
    cells: list[str] = []
    while position <= len(text) and (found := field.match(text, position)):
        quoted, bare = found.groups()
        cell = bare.strip() if quoted is None else quoted.replace('""', '"').strip()
        if quoted is None and cell.startswith('"') and cell.count('"') % 2:
            message = (
                f"the quote that opens {cell[:30]!r} is never closed; end the cell with a quote, "
                'and write a quote within it twice ("")'
            )
            if len(findings) < _SAMPLE_ROWS:
                findings.append(Finding("error", "table-quote", message, Where(file, line)))
        cells.append(cell)
        if len(cells) > _WIDEST_SHEET:
            raise too_large("columns", limits.COLUMNS, Where(file, line))
        line += found[0].count("\n")
        position = found.end() + 1
        if text[position - 1 : position] != separator:
            if any(cells):
                yield start, cells
            cells = []
            start = line = line + 1


def _warn_of_swallowed_rows(
    records: list[Record], separator: str, file: str, findings: list[Finding]
) -> None:
    """A stray quote that a later one happens to close would merge several rows into one cell."""
    for line, cells in records:
        if len(cells) > 1 and "\n" in "".join(cells):
            lines = separator.join(cells).split("\n")
            width = len(records[0][1])
            if (width > 2 or len(lines) > 2) and all(part.count(separator) == width - 1 for part in lines):
                message = (
                    f"a quoted cell here runs over {len(lines)} lines that each look like a row; "
                    'if they are rows, close the quote on this line, or write it twice ("")'
                )
                findings.append(Finding("warning", "table-quote", message, Where(file, line)))


def _choose_separator(text: str, file: str, findings: list[Finding]) -> str:
    sample = text.lstrip("\n")[:_SAMPLE_TEXT]
    fits = {
        separator: _separator_score(sample, separator, file) for separator in _NAMES if separator in sample
    }
    ranked = sorted((mark for mark in fits if fits[mark][0] > 0), key=fits.__getitem__, reverse=True)
    if not sample.strip(",;\t| \n"):
        return max(_NAMES, key=sample.count)
    if not ranked or _is_prose(sample, ranked[0]):
        if ranked:
            message = (
                f"this was read as one column, with each {_NAMES[ranked[0]]} as part of the text; if they "
                f"separate columns, give the table `delimiter: {_NAMES[ranked[0]]}`; if not, `delimiter: tab`"
            )
            findings.append(Finding("warning", "table-delimiter", message, Where(file, 1)))
        return next((mark for mark in "\t\x1f" if mark not in text), "\x1e")
    best = ranked[0]
    if len(ranked) > 1 and fits[ranked[1]] == fits[best]:
        message = (
            f"columns could be separated by {_NAMES[best]}s or by {_NAMES[ranked[1]]}s; {_NAMES[best]}s "
            f"were used; give the table `delimiter: {_NAMES[best]}` or `delimiter: {_NAMES[ranked[1]]}`"
        )
        findings.append(Finding("warning", "table-delimiter", message, Where(file, 1)))
    return best


def _separator_score(sample: str, separator: str, file: str) -> tuple[float, int]:
    """How well the separator splits the text into a table, from 0 to 3, and how many columns it gives."""
    faults: list[Finding] = []
    rows = [cells for _, cells in islice(_lenient_records(sample, separator, file, faults), _SAMPLE_ROWS)]
    widths = [len(cells) for cells in rows]
    split = [width for width in widths if width > 1]
    if not split or (widths[0] == 1 and len(split) * 2 <= len(widths)):
        return 0, 0
    usual = max(set(split), key=lambda width: (split.count(width), width))
    share = (len(split) + split.count(usual)) / len(widths) * (0.5 if faults else 1)
    return share + (widths[0] == usual), usual


def _is_prose(sample: str, separator: str) -> bool:
    """Whether it is one column of sentences: no separator in the header, and a space after each below."""
    first, _, rest = sample.partition("\n")
    return (
        separator in ",;"
        and separator not in first
        and not rest.startswith("\n")
        and rest.count(separator) == rest.count(separator + " ")
    )
