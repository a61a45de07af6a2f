"""Reads a spec's keys, and collects every problem so that one run reports them all."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from pnp.expressions.evaluator import Expression, ExpressionError, as_template, expression, is_template
from pnp.expressions.scope import ReportedError, Row, Scope, columns_in, fail
from pnp.expressions.work_limit import OverLimitError
from pnp.model import limits
from pnp.model.cell import as_cell
from pnp.model.findings import Finding, GameError, Severity, Where, has_errors, plural, suggest
from pnp.spec.yaml.keys import Keys
from pnp.spec.yaml.tree import Mapping, Node, Scalar, Sequence
from pnp.spec.yaml.value_types import ANYTHING, ValueType, series

_MOST_ROWS_NAMED = 10  # for one value of the spec; the rest are counted
FAILED: Any = object()  # in place of a value whose problem has been reported


class CurrentRow(NamedTuple):
    component: str
    key: str
    row: Row
    where: Where


class Problems:
    """The findings so far, without repeats. A bad cell is reported at the row that is being read."""

    def __init__(self) -> None:
        self.findings: list[Finding] = []
        self.row: CurrentRow | None = None
        self.row_is_unprinted = False  # a count of 0 sets a row aside, unfinished cells and all
        self.written: dict[str, Scalar] = {}  # each of `rules` and `vars` that is one plain value, by path
        self._rows_hit: Counter[tuple[Severity, str, Where]] = Counter()
        self._seen: set[object] = set()
        self.count = 0  # of values that failed, reported or not

    def add(self, code: str, message: str, where: Where, severity: Severity = "error") -> None:
        self._keep(Finding(severity, code, message, where))

    def add_once(self, code: str, message: str, where: Where, subject: object = None) -> None:
        """For the first row that has a problem with this line, or this subject on it."""
        if (code, where, subject) not in self._seen:
            self._seen.add((code, where, subject))
            self.add(code, message, where)

    def _keep(self, finding: Finding) -> None:
        if finding not in self._seen:
            self._seen.add(finding)
            self.findings.append(finding)

    def blame_written(self, message: str, field: "Field") -> bool:
        """If the message is about a rule or variable that the field reads, report it there, once."""
        for path in re.findall(r"\b(?:rules|vars)(?:\.\w+)+", field.source):
            value = self.written.get(path)
            if value and message.startswith(f"'{value.text}' " if value.text else "a blank "):
                full_message = f"{path}: {message} (read by `{field.key}` at {field.where})"
                self.add_once("bad-value", full_message, value.where, path)
                return True
        return False

    def add_for_row(self, code: str, message: str, field: "Field", severity: Severity = "error") -> None:
        """A problem with a value. If it reads the current row's columns, it is reported at that row."""
        headers = columns_in(field.source, self.row.row) if self.row and not field.is_constant else []
        if not self.row or not headers or code in ("unknown-name", "bad-expression"):
            if severity == "error" and not field.is_constant:
                self.add_once(code, f"{field.key}: {message}", field.where, field)
            else:
                self.add(code, f"{field.key}: {message}", field.where, severity)
            return
        if self.row_is_unprinted:
            return
        component, key, _, where = self.row
        columns = ("columns " if len(headers) > 1 else "column ") + ", ".join(
            f"'{header}'" for header in headers
        )
        in_table = where.file != field.where.file
        subject = f"{component} '{key}'" + (f" (row {where.line})" if in_table else "")
        message = f"{subject}, {columns}: {message} (read by `{field.key}` at {field.where})"
        if (where, message) not in self._seen:
            self._seen.add((where, message))
            self._rows_hit[severity, code, field.where] += 1
            if self._rows_hit[severity, code, field.where] <= _MOST_ROWS_NAMED:
                self._keep(Finding(severity, code, message, where, component=component, piece=key))

    @contextmanager
    def about(self, row: CurrentRow | None) -> Iterator[None]:
        before, self.row = self.row, row
        try:
            yield
        finally:
            self.row = before

    def fatal(self, message: str, where: Where) -> GameError:
        """For a limit that was exceeded, after which reading on would be slow or pointless."""
        self.add("limit", message, where)
        return GameError(self.all())

    def all(self) -> list[Finding]:
        more = [
            Finding(severity, code, f"the same goes for {plural(rows - _MOST_ROWS_NAMED, 'more row')}", where)
            for (severity, code, where), rows in self._rows_hit.items()
            if rows > _MOST_ROWS_NAMED
        ]
        return [*self.findings, *more]

    def raise_errors(self) -> None:
        if has_errors(self.findings):
            raise GameError(self.all())


def _source_of(node: Node) -> str:
    if isinstance(node, Scalar):
        return node.text
    return " ".join(map(_source_of, node.items if isinstance(node, Sequence) else node.items.values()))


def _compiled(node: Node) -> Expression:
    if isinstance(node, Sequence):
        parts = [_compiled(item) for item in node.items]
        return lambda scope: [part(scope) for part in parts]
    if isinstance(node, Mapping):
        named = {key: _compiled(item) for key, item in node.items.items()}
        return lambda scope: {key: part(scope) for key, part in named.items()}
    if node.failed:
        return fail
    value = node.value
    return expression(node.text) if is_template(node.text) else lambda _: value


def _with_ranges(node: Node) -> Expression:
    """`[2..10, J, Q]` has eleven values, and `1..{{ cost }}` has none for a cost of 0."""
    value = _compiled(node)
    if isinstance(node, Sequence):
        ranges = [isinstance(item, Scalar) and ".." in item.text for item in node.items]
        parts = list(map(_with_ranges, node.items)) if any(ranges) else []

        def spread(scope: Scope) -> list[Any]:
            values: list[Any] = []
            for part, is_range in zip(parts, ranges, strict=True):
                values += series(part(scope)) if is_range else [part(scope)]
                if len(values) > limits.ROWS:
                    raise ValueError(f"this list passes the limit of {limits.ROWS:,} values")
            return values

        return spread if parts else value
    if isinstance(node, Scalar) and (start := re.match(r"(-?\d{1,9}) *\.\. *\{\{", node.text)):
        empty = f"{start[1]}..{int(start[1]) - 1}"
        return lambda scope: [] if (text := value(scope)).replace(" ", "") == empty else text
    return value


class Field:
    """One value of the spec. `get` gives None for a blank, and FAILED once a problem is reported."""

    def __init__(self, key: str, node: Node, problems: Problems, kind: ValueType = ANYTHING) -> None:
        if kind.bare and isinstance(node, Scalar) and node.text:
            word = {"yes": "true", "no": "false"}.get(node.text.lower(), node.text)
            try:
                node = Scalar(as_template(word), node.where, node.folder)
            except ExpressionError as problem:
                problems.add(problem.code, f"{key}: {problem}", node.where)
                node = Scalar("{{ false }}", node.where)
        self.key = key
        self.where = node.where
        self.source = _source_of(node)
        self.is_constant = not is_template(self.source)
        # A path written out starts from its own file's folder; a worked-out one, from the spec's.
        first = node.items[0] if isinstance(node, Sequence) and node.items else node
        self.folder: Path | None = first.folder if isinstance(first, Scalar) and self.is_constant else None
        self._problems = problems
        self._kind = kind
        self._evaluate = _with_ranges(node) if kind.read is series else _compiled(node)
        self._constant = self._work_out({}) if self.is_constant else None

    def get(self, scope: Scope) -> Any:
        return self._constant if self.is_constant else self._work_out(scope)

    def _work_out(self, scope: Scope) -> Any:
        try:
            value = self._evaluate(scope)
            if (value is None or (isinstance(value, str) and not len(value))) and not self._kind.keeps_blank:
                return None
            return self._kind.read(value) if self._kind.read else value
        except OverLimitError as problem:
            raise self._problems.fatal(f"{self.key}: {problem}", self.where) from None
        except ValueError as problem:
            self.report(problem)
            return FAILED

    def report(self, problem: ValueError | str) -> None:
        self._problems.count += 1
        if not isinstance(problem, ReportedError) and not self._problems.blame_written(str(problem), self):
            self._problems.add_for_row(getattr(problem, "code", "bad-value"), str(problem), self)


def mapping_of(node: Node | None, what: str, problems: Problems) -> Mapping:
    """The node if it has keys, else an empty mapping; anything but a blank is then an error."""
    if isinstance(node, Mapping):
        return node
    if node is not None and (not isinstance(node, Scalar) or node.text):
        found = "a list; remove the dashes" if isinstance(node, Sequence) else f"'{node.text[:40]}'"
        problems.add("bad-value", f"{what} should be `name: value` lines, and is {found}", node.where)
    return Mapping({}, node.where if node else Where("", 1))


def named_fields(
    node: Node | None, what: str, problems: Problems, kind: ValueType = ANYTHING
) -> dict[str, Field]:
    return {
        key: Field(key, item, problems, kind) for key, item in mapping_of(node, what, problems).items.items()
    }


def with_names(scope: Scope, fields: dict[str, Field]) -> Scope | None:
    """The scope with a `let` added, each name seeing those before it; None if one of them failed."""
    if not fields:
        return scope
    scope = dict(scope)
    for name, field in fields.items():
        scope[name] = as_cell(field.get(scope))
        if scope[name] is FAILED:
            return None
    return scope


class Section:
    """A mapping whose keys are known. `what` names it in messages: "a card", "a text element"."""

    def __init__(
        self, node: Node | None, keys: Keys, what: str, problems: Problems, variety: str = ""
    ) -> None:
        self.variety = variety  # its `kind` or `type`
        self._keys = keys
        self.mapping = mapping_of(node, what, problems)
        self.where = self.mapping.where
        self.nodes = {key: item for key, item in self.mapping.items.items() if key in keys}
        self.fields = {
            key: Field(key, item, problems, keys[key]) for key, item in self.nodes.items() if keys[key].read
        }
        self._what = what
        self._problems = problems
        self._varying = {key: field for key, field in self.fields.items() if not field.is_constant}
        self._constants = self._read({k: f for k, f in self.fields.items() if f.is_constant}, {}, {})
        self.has_unknown_keys = len(self.nodes) < len(self.mapping.items)
        for key in self.mapping.items:
            if key not in keys:
                advice = suggest(key.replace("colour", "color"), keys)
                problems.add(
                    "unknown-key", f"unknown key '{key}' in {what}; {advice}", self.mapping.line_of(key)
                )

    def get(self, key: str, scope: Scope, default: Any = None) -> Any:
        value = self.fields[key].get(scope) if key in self.fields else None
        return default if value is None or value is FAILED else value

    def default(self, key: str) -> Any:
        """The key's declared default, or None."""
        return self._keys[key].default_value if key in self._keys else None

    def values(self, scope: Scope) -> dict[str, Any]:
        """All that are neither blank nor wrong."""
        return self._read(self._varying, scope, self._constants.copy())

    @staticmethod
    def _read(fields: dict[str, Field], scope: Scope, values: dict[str, Any]) -> dict[str, Any]:
        for key, field in fields.items():
            if (value := field.get(scope)) is not None and value is not FAILED:
                values[key] = value
        return values

    def need(self, *keys: str, example: str = "") -> bool:
        """Whether one of the keys is written. A misspelt key is not reported a second time as missing."""
        if not self.nodes.keys().isdisjoint(keys):
            return True
        if not self.has_unknown_keys:
            wanted = " or ".join(f"`{key}`" for key in keys) + (f", as in `{example}`" if example else "")
            self._problems.add("missing-key", f"{self._what} needs {wanted}", self.where)
        return False

    def report(self, key: str, problem: ValueError | str) -> None:
        if key in self.fields:
            self.fields[key].report(problem)
        else:
            self._problems.add("bad-value", str(problem), self.mapping.line_of(key))


def variety_of(node: Mapping, key: str, known: Collection[str], what: str, problems: Problems) -> str | None:
    """The `kind` or `type` that says which other keys a mapping takes."""
    written = node.items.get(key)
    if isinstance(written, Scalar) and written.text.lower() in known:
        return written.text.lower()
    if written is None:
        problems.add("missing-key", f"{what} needs a `{key}`: {', '.join(known)}", node.where)
    else:
        word = _source_of(written)[:40]
        problems.add("bad-value", f"unknown {key} '{word}' for {what}; {suggest(word, known)}", written.where)
    return None


def check_format(section: Section, problems: Problems) -> None:
    if section.need("format", example="format: 1") and (number := section.get("format", {}, "")) != "1":
        advice = "install a newer pnp" if number.isdigit() and number != "0" else "write `format: 1`"
        problems.add(
            "format", f"this pnp reads format 1, not '{number}'; {advice}", section.nodes["format"].where
        )
        raise GameError(problems.findings[-1:])
