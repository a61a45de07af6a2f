"""Finds where a value was typed, whatever it has passed through since.

Nothing is tracked until there is an error. A value that is passed on unchanged stays the same object, so it
is recognised by its identity. One that was worked out is followed back through the expression that made it.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from typing import Any, NamedTuple, Protocol

from pnp.expressions.evaluator import is_template
from pnp.expressions.scope import LET_CHAIN, Row, Scope
from pnp.model.cell import Cell, ErrorCell, TranslatedCell, as_text
from pnp.model.findings import Where
from pnp.model.installation import built_in_name
from pnp.spec.yaml.tree import Node, Scalar, scalars_in

_MOST_ITEMS = 200  # of a list that an expression reads whole


class CurrentRow(NamedTuple):
    component: str
    key: str
    row: Row
    where: Where


class Origin(NamedTuple):
    text: str  # as typed
    where: Where
    name: str  # its key in the spec, or its column's header
    row: CurrentRow | None = None  # if it is a cell
    setting: str = ""  # the PATH=VALUE that gave it, if --set did

    @property
    def is_expression(self) -> bool:
        return self.row is None and is_template(self.text)

    @property
    def is_designers(self) -> bool:
        return bool(self.setting) or not built_in_name(self.where.file)


class Formula(Protocol):
    """A value of the spec, and the names that it was last worked out with."""

    key: str
    node: Node
    scope: Scope


class Origins:
    def __init__(self) -> None:
        self._typed: dict[int, tuple[object, str, Scalar]] = {}  # each keeps its value, and so its id, alive
        self._formulas: dict[object, Formula] = {}  # by path, and by the id of a text that one gave
        self._results: list[str] = []
        self._unindexed: list[Callable[[], Iterable[CurrentRow]]] = []
        self._rows: dict[int, CurrentRow] = {}  # by the id of each cell
        self.tables: dict[str, list[Row]] = {}

    def typed_value(self, key: str, node: Scalar) -> Cell:
        """The node's value, which will be recognised wherever it turns up."""
        value = node.value
        self._typed[id(value)] = value, key, node
        return value

    def add_formula(self, path: str, formula: Formula, value: object) -> None:
        """One of `rules` or `vars`."""
        self._formulas[path] = formula
        if isinstance(value, str):
            self._results.append(value)
            self._formulas.setdefault(id(value), formula)

    def add_rows(self, rows: Callable[[], Iterable[CurrentRow]]) -> None:
        self._unindexed.append(rows)

    def of(self, value: object, current: CurrentRow | None) -> Origin | None:
        """Where this exact object was typed, if it was."""
        if not isinstance(value, str):
            return None
        if typed := self._typed.get(id(value)):
            return _written(*typed[1:])
        found = self._row_with(value)
        if current and (not found or found.where == current.where):
            found = current  # which knows the piece's own key
        header = found and _header_of(value, found.row)
        return Origin(as_text(value), found.where, header, found) if found and header else None

    def _row_with(self, cell: str) -> CurrentRow | None:
        while self._unindexed:
            for row in self._unindexed.pop(0)():
                self.tables.setdefault(row.component, []).append(row.row)
                for value in _texts_in(row.row.cells):
                    self._rows.setdefault(id(value), row)
        return self._rows.get(id(cell))

    def behind(self, formula: Formula, current: CurrentRow | None) -> list[Origin]:
        """Every value that this one was made from, starting with itself."""
        found = self._follow(formula, formula.scope, current, set())
        return list({(origin.text, origin.where, origin.name): origin for origin in found}.values())

    def _follow(
        self, formula: Formula, scope: Scope, current: CurrentRow | None, seen: set[Node]
    ) -> Iterator[Origin]:
        if formula.node in seen:
            return
        seen.add(formula.node)
        for scalar in scalars_in(formula.node):
            yield _written(formula.key, scalar)
            for path, value in _inputs(scalar.text, scope):
                origins = [self.of(text, current) for text in _texts_in(value)]
                yield from filter(None, origins)
                if type(value) is ErrorCell and not any(origins):  # a name that two headers share
                    yield Origin(as_text(value), scalar.where, formula.key)
                if not (origins and all(origins)) and (made := self._definition(path, value, scope)):
                    yield from self._follow(*made, current, seen)

    def _definition(self, path: tuple[str, ...], value: object, scope: Scope) -> tuple[Formula, Scope] | None:
        if path and (named := _let_of(path[0], scope)):
            return named
        path = path[1:] if path[:1] == ("game",) else path
        keys = [id(value), *(".".join(path[:end]) for end in range(len(path), 1, -1))]
        formula = next(filter(None, map(self._formulas.get, keys)), None)
        return (formula, formula.scope) if formula else None


def _written(key: str, node: Scalar) -> Origin:
    return Origin(node.text, node.where, key, setting=node.setting)


def _inputs(text: str, scope: Scope) -> Iterable[tuple[tuple[str, ...], Any]]:
    if not is_template(text):
        return ()
    from pnp.expressions.inputs import inputs_of

    return inputs_of(text, scope)


def _let_of(name: str, scope: Scope) -> tuple[Formula, Scope] | None:
    """The `let` that gave a name its value, and the names that it saw."""
    while link := scope.get(LET_CHAIN):
        let, outer = link
        if name in let and name in scope and (name not in outer or scope[name] is not outer[name]):
            earlier = {key: let[key] for key in takewhile(name.__ne__, let)}
            return let[name], outer | {key: scope[key] for key in earlier} | {LET_CHAIN: (earlier, outer)}
        scope = outer
    return None


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        for item in value.values():
            yield from _texts_in(item)
    elif isinstance(value, list | tuple):
        for item in value[:_MOST_ITEMS]:
            yield from _texts_in(item)


def _header_of(cell: str, row: Row) -> str | None:
    cells = {header: row.cells[key] for header, key in row.headers.items()}
    if type(cell) is TranslatedCell and any(other is cell for other in row.cells.values()):
        translations = (h for h, other in cells.items() if other is not cell and other == as_text(cell))
        return next(translations, None)
    return next((h for h, other in cells.items() if any(text is cell for text in _texts_in(other))), None)
