"""Collects a spec's findings so that one run reports them all, each once and at the line that caused it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager

from msgspec.structs import replace

from pnp.model.findings import Finding, GameError, Severity, Where, has_errors, plural
from pnp.model.installation import built_in_name
from pnp.spec.yaml.blame import at_fault
from pnp.spec.yaml.origins import CurrentRow, Formula, Origin, Origins

_MOST_ROWS_NAMED = 10  # for one value of the spec; the rest are counted
_MOST_VALUES_NAMED = 3


class Problems:
    def __init__(self) -> None:
        self.findings: list[Finding] = []
        self.origins = Origins()
        self.row: CurrentRow | None = None
        self.row_is_unprinted = False  # a row with a count of 0 is skipped, even if its cells are unfinished
        self.count = 0  # of values that failed, reported or not
        self.doubts = 0  # values that were warned about, which unlike those do not explain a later error
        self.ignored_by_element: dict[str, frozenset[str]] = {}
        self._ignored_at: dict[Where | Formula, frozenset[str]] = defaultdict(frozenset)
        self._by_cause: dict[object, Finding] = {}
        self._series: dict[Finding, object] = {}  # rows with the same kind of problem share a key
        self._also_spoilt: dict[Finding, dict[str, None]] = defaultdict(dict)  # keys of further pieces

    @property
    def remarks(self) -> int:
        """Work that raises this cannot be shared between rows, because each row must be told of it."""
        return self.count + self.doubts

    def add(self, code: str, message: str, where: Where, severity: Severity = "error") -> None:
        if self._is_ignored(code, severity, where):
            return
        finding = Finding(severity, code, message, where)
        if self.row and built_in_name(where.file) and not built_in_name(self.row.where.file):
            finding = self._at_row(finding, self.row)  # the designer cannot edit a ready-made layout
        self._keep(finding, finding)

    def add_once(
        self, code: str, message: str, where: Where, subject: object = None, severity: Severity = "error"
    ) -> None:
        """For the first row that has a problem with this line, or this subject on it."""
        if (cause := (code, where, subject)) not in self._by_cause:
            self.add(code, message, where, severity)
            self._by_cause[cause] = Finding(severity, code, message, where)

    def _keep(self, finding: Finding, cause: object) -> None:
        if (first := self._by_cause.get(cause)) is None:
            self._by_cause[cause] = finding
            self.findings.append(finding)
        elif finding.piece and finding.component == first.component and finding.piece != first.piece:
            self._also_spoilt[first][finding.piece] = None

    def add_for_row(self, code: str, message: str, field: Formula, severity: Severity = "error") -> None:
        """A problem with a value. It is reported at the cell, the line or the --set that caused it."""
        if self._is_ignored(code, severity, field):
            return
        every = self.origins.behind(field, self.row)
        own = [origin for origin in every if origin.is_designers]
        own = own or every  # a bundled game has no other files to point at
        certain = [origin for origin in at_fault(code, message, every) if origin in own]
        suspects = certain or own
        if certain and certain[0].row is None and certain[0].text.startswith(("“", "‘", "„")):
            message += "; its quotes are curly, but YAML needs straight ones"
        finding = Finding(severity, code, message, field.node.where)
        cells = [origin for origin in suspects if origin.row]
        settings = [origin for origin in suspects if origin.setting]
        if cells:
            self._add_for_cells(finding, cells, settings, field)
        elif suspects:
            self._add_for_line(finding, (settings or suspects)[0], [] if certain else suspects, field)
        else:
            self.add_once(code, f"{field.key}: {message}", field.node.where, field, severity)

    def _add_for_cells(
        self, finding: Finding, cells: list[Origin], settings: list[Origin], field: Formula
    ) -> None:
        row = next((cell.row for cell in cells if cell.row is self.row), cells[0].row)
        assert row
        if self.row_is_unprinted:
            return
        headers = [cell.name for cell in cells if cell.row is row]
        given = "".join(f" (with --set {origin.setting})" for origin in settings[:1])
        message = finding.message + given + _read_by(field)
        cause = finding.code, row.where, row.key, *headers, len(headers) > 1 and finding.message
        self._keep_for_row(replace(finding, message=message), row, headers, cause, field.node.where)

    def add_for_cell(self, finding: Finding, row: CurrentRow, header: str) -> None:
        self._keep_for_row(finding, row, [header], (finding.code, row.where, header), header)

    def _keep_for_row(
        self, finding: Finding, row: CurrentRow, headers: list[str], cause: object, series: object
    ) -> None:
        columns = ("columns " if len(headers) > 1 else "column ") + ", ".join(f"'{h}'" for h in headers)
        in_table = not row.where.file.lower().endswith((".yaml", ".yml"))
        subject = f"{row.component} '{row.key}'" + (f" (row {row.where.line})" if in_table else "")
        spoilt = self.row or row  # not the same row if the cell was looked up
        finding = replace(
            finding,
            message=f"{subject}, {columns}: {finding.message}",
            where=row.where,
            component=spoilt.component,
            piece=spoilt.key,
        )
        self._series[finding] = finding.severity, finding.code, spoilt.component, series
        self._keep(finding, cause)

    def _add_for_line(self, finding: Finding, origin: Origin, suspects: list[Origin], field: Formula) -> None:
        """With `suspects`, the message is about a result calculated from all of them."""
        is_elsewhere = origin.name != field.key or origin.where != field.node.where
        name = f"--set {origin.setting}" if origin.setting else origin.name
        message = f"{name}: {finding.message}{_read_by(field) if is_elsewhere else ''}"
        if suspects and origin.setting and is_elsewhere:
            message = f"{name} makes `{field.key}` wrong: {finding.message}"
        elif values := [o for o in suspects if not o.is_expression and o.name != origin.name]:
            named = (f"{o.name} is {o.text[:30] or 'blank'}" for o in values[:_MOST_VALUES_NAMED])
            message += f" ({', '.join(named)})"
        where = None if origin.setting and built_in_name(origin.where.file) else origin.where
        cause = finding.code, origin.where, origin.name, origin.text
        self._keep(replace(finding, message=message, where=where), cause)

    @staticmethod
    def _at_row(finding: Finding, row: CurrentRow) -> Finding:
        return replace(finding, where=row.where, component=row.component, piece=row.key)

    @contextmanager
    def about(self, row: CurrentRow | None) -> Iterator[None]:
        before, self.row = self.row, row
        try:
            yield
        finally:
            self.row = before

    def ignore_in_element(
        self, name: str, where: Where, fields: Iterable[Formula], codes: frozenset[str]
    ) -> None:
        self.ignored_by_element[name] = self.ignored_by_element.get(name, frozenset()) | codes
        places: list[Where | Formula] = [where, *fields]
        for place in places:
            self._ignored_at[place] |= codes

    def _is_ignored(self, code: str, severity: Severity, place: Where | Formula) -> bool:
        return severity != "error" and code in self._ignored_at.get(place, ())

    def ignoring(self, codes: Collection[str]) -> AbstractContextManager[None]:
        """Drops the warnings and notes with these codes that are found inside it."""
        return self.dropping(lambda finding: finding.severity != "error" and finding.code in codes)

    @contextmanager
    def dropping(self, is_unwanted: Callable[[Finding], bool]) -> Iterator[None]:
        start = len(self.findings)
        try:
            yield
        finally:
            if dropped := set(filter(is_unwanted, self.findings[start:])):
                self.findings[start:] = [found for found in self.findings[start:] if found not in dropped]
                self._by_cause = {c: found for c, found in self._by_cause.items() if found not in dropped}

    def fatal(self, message: str, where: Where) -> GameError:
        """For a limit that was exceeded, after which reading on would be slow or pointless."""
        self.add("limit", message, where)
        return GameError(self.all())

    def all(self) -> list[Finding]:
        named: list[Finding] = []
        by_series: dict[object, list[Finding]] = defaultdict(list)
        for finding in dict.fromkeys(self.findings):
            alike = by_series[self._series.get(finding, finding)]
            alike.append(finding)
            if len(alike) <= _MOST_ROWS_NAMED:
                others = self._also_spoilt.get(finding)
                named.append(replace(finding, other_pieces=tuple(others)) if others else finding)
        return named + [_summary(rest) for alike in by_series.values() if (rest := alike[_MOST_ROWS_NAMED:])]

    def raise_errors(self, *, but_for_rows: bool = False) -> None:
        if has_errors(found for found in self.findings if not (but_for_rows and _spoils_one_row(found))):
            raise GameError(self.all())


def _spoils_one_row(finding: Finding) -> bool:
    return finding.piece is not None or finding.code == "table-extra-cells"


def _read_by(field: Formula) -> str:
    where = field.node.where
    return "" if built_in_name(where.file) else f" (read by `{field.key}` at {where})"


def _summary(rest: list[Finding]) -> Finding:
    keys = tuple(finding.piece or "" for finding in rest)
    named = ", ".join(f"'{key}'" for key in keys[:_MOST_ROWS_NAMED]) + ", ..." * (
        len(keys) > _MOST_ROWS_NAMED
    )
    message = f"the same goes for {plural(len(rest), 'more row')}: {named}"
    return replace(rest[0], message=message, other_pieces=keys[1:])
