"""Reads a spec's keys. A wrong value is reported and replaced by a stand-in, so that reading goes on."""

import re
from collections.abc import Callable, Collection
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from pnp.expressions.evaluator import (
    Expression,
    ExpressionError,
    as_template,
    constants_in,
    expression,
    is_template,
)
from pnp.expressions.misreadings import misreadings_in, why_always_true
from pnp.expressions.scope import LET_CHAIN, ReportedError, Row, Scope, fail
from pnp.expressions.work_limit import OverLimitError
from pnp.model import limits
from pnp.model.cell import Cell, as_cell
from pnp.model.findings import FileFault, GameError, Where, suggest
from pnp.model.installation import built_in_name
from pnp.spec.yaml.keys import GAME, LAYOUT, ROWS, Keys
from pnp.spec.yaml.problems import Problems
from pnp.spec.yaml.tree import Mapping, Node, Scalar, Sequence, scalars_in
from pnp.spec.yaml.value_types import ANYTHING, ValueType, series

FAILED: Any = object()  # in place of a value whose problem has been reported
_Typed = Callable[[Scalar], Cell]


def _source_of(node: Node) -> str:
    return " ".join(scalar.text for scalar in scalars_in(node))


def _compiled(node: Node, typed: _Typed) -> Expression:
    if isinstance(node, Sequence):
        parts = [_compiled(item, typed) for item in node.items]
        return lambda scope: [part(scope) for part in parts]
    if isinstance(node, Mapping):
        named = {key: _compiled(item, typed) for key, item in node.items.items()}
        return lambda scope: {key: part(scope) for key, part in named.items()}
    if node.failed:
        return fail
    if is_template(node.text):
        return expression(node.text)
    value = typed(node)
    return lambda _: value


def _with_ranges(node: Node, typed: _Typed) -> Expression:
    """`[2..10, J, Q]` has eleven values, and `1..{{ cost }}` has none for a cost of 0."""
    value = _compiled(node, typed)
    if isinstance(node, Sequence):
        ranges = [isinstance(item, Scalar) and ".." in item.text for item in node.items]
        parts = [_with_ranges(item, typed) for item in node.items] if any(ranges) else []

        def spread(scope: Scope) -> list[Any]:
            values: list[Any] = []
            for part, is_range in zip(parts, ranges, strict=True):
                values += series(part(scope)) if is_range else [part(scope)]
                if len(values) > limits.ROWS:
                    raise ValueError(f"this list exceeds the limit of {limits.ROWS:,} values")
            return values

        return spread if parts else value
    if isinstance(node, Scalar) and (start := re.match(r"(-?\d{1,9}) *\.\. *\{\{", node.text)):
        return lambda scope: _range_from(int(start[1]), value(scope))
    return value


def _range_from(start: int, text: str) -> str | list[Any]:
    end = text.partition("..")[2].strip()
    if not re.fullmatch(r"-?\d+", end):
        raise ValueError(
            f"'{end[:40]}' is not a whole number"
            if end
            else "a range cannot start or end with a blank; write 0"
        )
    return [] if int(end) == start - 1 else text


def warn_if_always_true(key: str, test: Node, problems: Problems) -> None:
    text = test.text if isinstance(test, Scalar) else f"[{_source_of(test)}]"
    if reason := why_always_true(text):
        problems.add("always-true", f"{key}: {reason}", test.where, "warning")


def _warn_of_misreadings(key: str, node: Node, kind: ValueType, problems: Problems) -> None:
    if isinstance(node, Scalar):
        for _, code, reason in misreadings_in(node.text):
            problems.add(code, f"{key}: {reason}", node.where, "warning")
    elif isinstance(node, Sequence) and kind.any_length:
        if number := node.split_number:
            message = f'{key}: {number} is read as two items; write "{number}" in quotes if it is one number'
            problems.add("decimal-comma", message, node.where, "warning")
        for item in node.items:
            _warn_of_misreadings(key, item, kind, problems)


class Field:
    """One value of the spec. `get` gives None for a blank, and FAILED once a problem is reported."""

    def __init__(self, key: str, node: Node, problems: Problems, kind: ValueType = ANYTHING) -> None:
        self.node = node
        if kind.bare:
            warn_if_always_true(key, node, problems)
        else:
            _warn_of_misreadings(key, node, kind, problems)
        if kind.bare and isinstance(node, Scalar) and node.text:
            word = {"yes": "true", "no": "false"}.get(node.text.lower(), node.text)
            try:
                self.node = node = replace(node, text=as_template(word))
            except ExpressionError as problem:
                problems.add(problem.code, f"{key}: {problem}", node.where)
                node = Scalar("{{ false }}", node.where)
        self.key = key
        self.where = node.where
        self.source = _source_of(node)
        self.is_constant = not is_template(self.source)
        # A path typed in a file is relative to that file's folder; a calculated one, to the spec's.
        first = node.items[0] if isinstance(node, Sequence) and node.items else node
        self.folder: Path | None = first.folder if isinstance(first, Scalar) and self.is_constant else None
        self._problems = problems
        self._kind = kind
        self.scope: Scope = {}  # what it was last worked out with, from which a wrong value is traced
        typed = partial(problems.origins.typed_value, key)
        self._evaluate = _with_ranges(node, typed) if kind.read is series else _compiled(node, typed)
        is_own_expression = not (self.is_constant or kind.bare or built_in_name(node.where.file))
        self._constant_words = constants_in(self.source) if is_own_expression else ()
        self._constant = self._work_out({}) if self.is_constant else None

    def get(self, scope: Scope) -> Any:
        return self._constant if self.is_constant else self._work_out(scope)

    def _work_out(self, scope: Scope) -> Any:
        self.scope = scope
        if self._constant_words:
            self._warn_of_hidden_columns(scope.get("row"))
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

    def _warn_of_hidden_columns(self, row: object) -> None:
        for header, key in row.headers.items() if isinstance(row, Row) else ():
            if key in self._constant_words:
                message = (
                    f"{self.key}: {key} here is just the value {key}, and not the column '{header}'; "
                    f"to read the column, write row['{header}']"
                )
                self._problems.add("hidden-column", message, self.where, "warning")

    def report(self, problem: ValueError | str) -> None:
        self._problems.count += 1
        if isinstance(problem, FileFault):
            self._problems.add_once("bad-value", str(problem), problem.where)
        elif not isinstance(problem, ReportedError):
            self._problems.add_for_row(getattr(problem, "code", "bad-value"), str(problem), self)


def mapping_of(node: Node | None, what: str, problems: Problems) -> Mapping:
    """The node if it has keys, otherwise an empty mapping. Anything else except a blank is an error."""
    if isinstance(node, Mapping):
        return node
    if node is not None and (not isinstance(node, Scalar) or node.text):
        found = "a list; remove the dashes" if isinstance(node, Sequence) else f"'{node.text[:40]}'"
        problems.add("bad-value", f"{what} should be `name: value` lines, but is {found}", node.where)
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
    scope = {**scope, LET_CHAIN: (fields, scope)}
    for name, field in fields.items():
        scope[name] = as_cell(field.get(scope))
        if scope[name] is FAILED:
            return None
    return scope


def _advice_on_key(key: str, keys: Keys, mapping: Mapping) -> str:
    if keys is GAME and key in LAYOUT | ROWS:
        return "it belongs to something above it, so indent it with spaces"
    if keys is GAME and isinstance(rules := mapping.items.get("rules"), Mapping) and key in rules.items:
        return f"did you mean 'rules.{key}'?"  # as after --set hand_size=5
    return suggest("count" if key in ("copies", "quantity", "qty") else key.replace("colour", "color"), keys)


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
        self.varying = {key: field for key, field in self.fields.items() if not field.is_constant}
        self._constants = self._read({k: f for k, f in self.fields.items() if f.is_constant}, {}, {})
        self.has_unknown_keys = len(self.nodes) < len(self.mapping.items)
        for key, item in self.mapping.items.items():
            if key not in keys:
                message = f"unknown key '{key}' in {what}; {_advice_on_key(key, keys, self.mapping)}"
                given = f"--set {item.setting}: " if isinstance(item, Scalar) and item.setting else ""
                problems.add("unknown-key", given + message, self.mapping.line_of(key))

    def get(self, key: str, scope: Scope, default: Any = None) -> Any:
        value = self.fields[key].get(scope) if key in self.fields else None
        return default if value is None or value is FAILED else value

    @cached_property
    def defaults(self) -> dict[str, Any]:
        return {key: declared.default_value for key, declared in self._keys.items()}

    def default(self, key: str) -> Any:
        """The key's declared default, or None."""
        return self.defaults.get(key)

    def values(self, scope: Scope) -> dict[str, Any]:
        """All the values that are neither blank nor wrong."""
        return self._read(self.varying, scope, self._constants.copy())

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
