"""`pnp pull`: replaces each table that has a `url` with what is there now."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from pnp.expressions.scope import column_name
from pnp.model.cell import ErrorCell, as_text
from pnp.model.findings import Finding, GameError, Where, plural, shown
from pnp.model.row_matching import Row, matched_rows
from pnp.online.addresses import DownloadError
from pnp.online.download import Announce, download
from pnp.online.sheet_links import file_address
from pnp.spec.online_tables import OnlineTable
from pnp.spec.tables.reader import parsed_table, read_table
from pnp.spec.tables.table import Table, TableOptions
from pnp.spec.translation_checks import left_behind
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
            yield _pull(table, announce)
        except DownloadError as problem:
            kept = "is unchanged" if table.path.exists() else "was not made"
            message = f"{table.path.name} could not be downloaded, and {kept}: {problem}"
            yield Pulled("", (Finding("error", "pull-failed", message, table.where),))
        except GameError as problem:
            yield Pulled("", problem.findings)


class _Update:
    """One way of reading a file, before and after a download. Rows are compared in the columns that stay."""

    def __init__(self, old: Table | None, new: Table) -> None:
        self.table = new
        self.before, self.after = _rows(old) if old else [], _rows(new)
        headers = old.headers if old and old.rows else new.headers
        self.lost, self.gained = _lacking(headers, new.headers), _lacking(new.headers, headers)
        self.shares_a_column = len(self.lost) < len(headers)
        self.matches = matched_rows(self.before, self.after)
        self.errors = _error_cells(new)
        self._sound = set(map(column_name, _lacking(old.headers, [*_error_cells(old)]))) if old else set()

    def spoilt(self) -> list[str]:
        """What is wrong with each error cell in a column that had none."""
        columns = (cells for header, cells in self.errors.items() if column_name(header) in self._sound)
        return [problem for cells in columns for _, problem in cells]

    def pairs(self) -> Iterator[tuple[Where, Row, Row]]:
        for now, was in sorted(self.matches.items()):
            yield self.table.rows[now].where, self.before[was], self.after[now]


def _lacking(headers: Sequence[str], others: Sequence[str]) -> list[str]:
    names = set(map(column_name, others))
    return [header for header in headers if column_name(header) not in names]


def _error_cells(table: Table) -> dict[str, list[tuple[Where, str]]]:
    """Cells such as #REF!, by header."""
    found: dict[str, list[tuple[Where, str]]] = {}
    for row in table.rows:
        for header, cell in zip(table.headers, row.cells, strict=True):
            if type(cell) is ErrorCell:
                found.setdefault(header, []).append((row.where, as_text(cell)))
    return found


def _first_of(problems: Sequence[str]) -> str:
    more = len(problems) - 1
    return problems[0] + (f", and {plural(more, 'more cell')} with an error" if more else "")


def _pull(table: OnlineTable, announce: Announce) -> Pulled:
    data = download(address_of(table), announce)
    updates = [_Update(_on_disk(table, way), _downloaded(table, way, data)) for way in table.readings]
    for update in updates:
        if not update.shares_a_column:
            problem = f"none of the old columns (its first column is '{update.table.headers[0][:40]}')"
        elif update.lost and not update.matches:
            problem = f"none of the old rows, and no column '{update.lost[0][:40]}'"
        else:
            continue
        raise DownloadError(
            f"the download has {problem}; {_RIGHT_TAB}, or delete the file to accept the new table"
        )
    if spoilt := [problem for update in updates for problem in update.spoilt()]:
        raise DownloadError(
            f"in the download, {_first_of(spoilt)}. If no piece uses that column, you can delete the file "
            "to accept the new table"
        )
    write_atomically(table.path, data)
    warnings = [
        Finding("warning", "error-cell", f"'{header[:40]}': {_first_of([p for _, p in cells])}", cells[0][0])
        for update in updates
        for header, cells in update.errors.items()
    ]
    warnings += [
        Finding("warning", "stale-translation", f"'{new.key[:40]}': {sentence}", where)
        for update in updates
        for where, old, new in update.pairs()
        for sentence in left_behind(old.cells, new.cells, table.language, table.translations)
    ]
    return Pulled(f"{shown(table.path)}: {_difference(updates)}", tuple(dict.fromkeys(warnings)))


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


def _difference(updates: Sequence[_Update]) -> str:
    counts = {
        "changed": sum(
            any(new.cells.get(header, text) != text for header, text in old.cells.items())
            for update in updates
            for _, old, new in update.pairs()
        ),
        "added": sum(len(update.after) - len(update.matches) for update in updates),
        "removed": sum(len(update.before) - len(update.matches) for update in updates),
    }
    said = [f"{plural(count, 'row')} {how}" for how, count in counts.items() if count]
    for update in updates:
        said += (f"column '{header[:40]}' added" for header in update.gained)
        said += (f"column '{header[:40]}' removed" for header in update.lost)
        if (order := [was for _, was in sorted(update.matches.items())]) != sorted(order):
            said.append("rows reordered")
    return ", ".join(dict.fromkeys(said)) or "no row has changed"


def _rows(table: Table) -> list[Row]:
    return [
        Row(as_text(row.cells[0]), dict(zip(table.headers, map(as_text, row.cells), strict=True)))
        for row in table.rows
    ]
