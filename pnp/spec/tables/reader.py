"""Reads a table from a file, choosing the format by the file's content and not by its name."""

import re
from pathlib import Path

from msgspec.structs import replace

from pnp.model import limits
from pnp.model.findings import Finding, GameError, Where, error, shown, suggest
from pnp.spec.tables.decoding import decode, tidy
from pnp.spec.tables.delimited import SEPARATORS, read_delimited
from pnp.spec.tables.grid import table_of
from pnp.spec.tables.table import Table, TableOptions, too_large

_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_LISTING = re.compile(r'\s*(\[\s*[{\]]|\{\s*"|(---\s+)?- +(\{|[^\n,;\t:]+:\s))')
_MARKUP = re.compile(r"\s*(<(\?xml|!doctype|html|table)\b|%PDF-|\{\\rtf)", re.IGNORECASE)
_DELIMITER_WORDS = {**SEPARATORS, "space": " ", "\\t": "\t"}


def read_table(path: Path, options: TableOptions, where: Where) -> Table:
    """`where` is the spec's line. Raises GameError if nothing can be read; rows' errors are findings."""
    return parsed_table(_read_bytes(path, where), path, options, where)


def parsed_table(data: bytes, path: Path, options: TableOptions, where: Where) -> Table:
    """As `read_table` would read it, if the file held these bytes."""
    options, file = _checked(options, where), shown(path)
    findings: list[Finding] = []
    if data.startswith(_WORKBOOK_MARKS):
        from pnp.spec.tables.workbook import read_workbook

        return table_of(read_workbook(data, options.sheet, file, where, findings), options, findings)
    text = decode(data, options.encoding, file, findings)
    if text.startswith("```"):  # pasted from a chat or a wiki
        text = re.sub(r"\A```.*|\n```\s*\Z", "", text)
    if _MARKUP.match(text):
        message = "this is a web page or a document, not a table; download or save it as CSV, xlsx or ods"
        raise error("table-unreadable", message, Where(file, 1))
    if not options.delimiter and _is_listing(text, path.suffix.lower()):
        from pnp.spec.tables.listing import read_listing

        return read_listing(text, options, file, findings)
    if options.sheet is not None:
        message = f"{file} is not a workbook, so `sheet` does nothing; remove it, or name the workbook itself"
        findings.append(Finding("warning", "table-option", message, where))
    return table_of(read_delimited(text, options.delimiter, file, findings), options, findings)


def _is_listing(text: str, suffix: str) -> bool:
    if _LISTING.match(text):
        return True
    first_line = text[:1000].lstrip().partition("\n")[0]
    is_header = re.fullmatch(r"[^-#:\[{%][^:]*[,;\t][^:]*", first_line)
    return suffix in (".yaml", ".yml", ".json", ".jsonl") and not is_header


def _read_bytes(path: Path, where: Where) -> bytes:
    try:
        if not path.is_file():
            beside = sorted(other.name for other in path.parent.glob("*") if other.is_file())
            message = f"there is no table {shown(path)}; {suggest(path.name, beside)}"
            raise error("table-missing", message, where)
        if path.stat().st_size > limits.TABLE_BYTES:
            raise too_large("bytes", limits.TABLE_BYTES, Where(shown(path), 1))
        return path.read_bytes()
    except OSError as fault:
        message = f"cannot read {shown(path)} ({fault.strerror}); close any program that has it open"
        raise error("table-unreadable", message, where) from None


def _checked(options: TableOptions, where: Where) -> TableOptions:
    """The options in plain form, or an error for each that is wrong."""
    faults = []
    delimiter, header = options.delimiter, options.header
    if delimiter is not None:
        delimiter = str.__str__(_DELIMITER_WORDS.get(delimiter.lower(), delimiter))
        if len(delimiter) != 1 or delimiter in '"\r\n\0' or delimiter.isalnum():
            faults.append(
                f"`delimiter` is {delimiter!r}; give one character, or comma, semicolon, tab, pipe or space"
            )
    if options.encoding is not None and not _is_encoding(options.encoding):
        faults.append(f"`encoding` is '{options.encoding}', which is unknown; try utf-8, utf-16 or cp1252")
    if options.decimal not in (None, ".", ","):
        faults.append(f'`decimal` is \'{options.decimal}\'; give "." or ",", in quotes')
    if isinstance(header, tuple):
        header = tuple(tidy(name).strip() for name in header)
    if header is not None and not (any(header) if isinstance(header, tuple) else _is_row_number(header)):
        faults.append("`header` must be a row's number, from 1, or a list of column names")
    if faults:
        raise GameError(Finding("error", "table-option", fault, where) for fault in faults)
    return replace(
        options, delimiter=delimiter, header=header, decimal=options.decimal and options.decimal[0]
    )


def _is_row_number(header: object) -> bool:
    return type(header) is int and header >= 1


def _is_encoding(name: str) -> bool:
    """Python also has codecs that are no character sets, such as punycode and unicode_escape."""
    try:
        return "a,\\\n".encode(name).decode(name) == "a,\\\n" and not re.search("(?i)puny|idna|escape", name)
    except (LookupError, ValueError):
        return False
