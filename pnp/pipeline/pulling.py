"""`pnp pull`: replaces each table that has a `url` with what is there now."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from pnp.expressions.scope import column_name
from pnp.model.cell import as_text
from pnp.model.findings import Finding, GameError, plural, shown
from pnp.model.row_matching import Row, matched_rows
from pnp.online.addresses import DownloadError
from pnp.online.download import Announce, download
from pnp.online.sheet_links import file_address
from pnp.spec.online_tables import OnlineTable
from pnp.spec.tables.reader import parsed_table, read_table
from pnp.spec.tables.table import Table, TableOptions
from pnp.store.disk import write_atomically

_RIGHT_TAB = "check that the link points to the right tab"


class Pulled(NamedTuple):
    summary: str  # one line for a person; blank if it failed
    findings: tuple[Finding, ...] = ()


def address_of(table: OnlineTable) -> str:
    return file_address(table.url, table.path.suffix, every_tab=any(one.sheet for one in table.readings))


def pull_tables(tables: Sequence[OnlineTable], announce: Announce) -> Iterator[Pulled]:
    """A table that fails to download is left unchanged, and does not stop the others."""
    for table in tables:
        try:
            yield Pulled(f"{shown(table.path)}: {_pull(table, announce)}")
        except DownloadError as problem:
            kept = "is unchanged" if table.path.exists() else "was not made"
            message = f"{table.path.name} could not be downloaded, and {kept}: {problem}"
            yield Pulled("", (Finding("error", "pull-failed", message, table.where),))
        except GameError as problem:
            yield Pulled("", problem.findings)


def _pull(table: OnlineTable, announce: Announce) -> str:
    data = download(address_of(table), announce)
    versions = [(_on_disk(table, options), _downloaded(table, options, data)) for options in table.readings]
    for old, new in versions:
        if old and old.rows and not set(map(column_name, old.headers)) & set(map(column_name, new.headers)):
            raise DownloadError(
                f"the download has none of its columns (it starts with '{new.headers[0][:40]}'); "
                f"{_RIGHT_TAB}, or delete the file to accept the new table"
            )
    write_atomically(table.path, data)
    return _difference(versions)


def _on_disk(table: OnlineTable, options: TableOptions) -> Table | None:
    with suppress(GameError):
        return read_table(table.path, options, table.where)
    return None


def _downloaded(table: OnlineTable, options: TableOptions, data: bytes) -> Table:
    """Raises DownloadError unless the download can be read as a table."""
    try:
        new = parsed_table(data, table.path, options, table.where)
        findings = new.findings
    except GameError as problem:
        findings = problem.findings
    for finding in findings:
        if finding.severity == "error":
            in_table = finding.where and finding.where.file == shown(table.path)
            place = f" at row {finding.where.line}" if finding.where and in_table else ""
            raise DownloadError(f"the download cannot be read{place}: {finding.message}")
    if not new.rows:
        raise DownloadError(f"the download has no rows under its column names; {_RIGHT_TAB}")
    return new


def _difference(versions: Sequence[tuple[Table | None, Table]]) -> str:
    counts = dict.fromkeys(("changed", "added", "removed"), 0)
    for old, new in versions:
        before, after = _rows(old) if old else [], _rows(new)
        matches = matched_rows(before, after)
        counts["changed"] += sum(before[was].cells != after[now].cells for now, was in matches.items())
        counts["added"] += len(after) - len(matches)
        counts["removed"] += len(before) - len(matches)
    said = [f"{plural(count, 'row')} {how}" for how, count in counts.items() if count]
    return ", ".join(said) or "no row has changed"


def _rows(table: Table) -> list[Row]:
    return [
        Row(as_text(row.cells[0]), dict(zip(table.headers, map(as_text, row.cells), strict=True)))
        for row in table.rows
    ]
