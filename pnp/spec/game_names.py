"""The game-wide names (`rules`, `vars`, `tables`, `game`), which may refer to each other in any order."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pnp.expressions.scope import Lazy, ReportedError, Row, Scope
from pnp.model.cell import as_cell
from pnp.model.filenames import readable
from pnp.model.game import Seating
from pnp.spec.assets import Assets
from pnp.spec.components.pieces import is_kept
from pnp.spec.components.rows import Line, read_rows
from pnp.spec.yaml.fields import FAILED, Field, Problems, Section, mapping_of
from pnp.spec.yaml.tree import Mapping, Node, Scalar


class GameNames:
    """The names for one number of players. `sources` are all that have rows: tables and components."""

    def __init__(
        self,
        top: Section,
        sources: dict[str, Section],
        players: int,
        player_counts: tuple[int, ...],
        assets: Assets,
        problems: Problems,
    ) -> None:
        self._sources = sources
        self._assets = assets
        self._problems = problems
        self._working: list[str] = []
        self._lines: dict[str, list[Line] | None] = {}
        self.scope: Scope = {"players": players}
        for key in ("rules", "vars"):
            self.scope[key] = self._tree(key, mapping_of(top.nodes.get(key), f"`{key}`", problems))
        self.scope["tables"] = self._lazy("tables", {name: partial(self._table, name) for name in sources})
        source = assets.source
        facts: dict[str, Callable[[], Any]] = {
            key: partial(self.scope.__getitem__, key) for key in self.scope
        }
        self.scope["game"] = self._lazy(
            "game",
            facts
            | {
                "name": lambda: source.file.stem,
                "title": lambda: top.get("title", self.scope, readable(source.file.stem)),
                "version": lambda: top.get("version", self.scope, ""),
                "variant": lambda: source.variant or "",
                "player_counts": lambda: player_counts,
            },
        )

    def _lazy(self, path: str, makers: dict[str, Callable[[], Any]]) -> Lazy:
        return Lazy(path, makers, self._working)

    def _tree(self, path: str, node: Mapping) -> Lazy:
        return self._lazy(
            path, {key: partial(self._value, f"{path}.{key}", item) for key, item in node.items.items()}
        )

    def _value(self, path: str, node: Node) -> Any:
        if isinstance(node, Mapping):
            return self._tree(path, node)
        with self._problems.about(None):
            field = Field(path, node, self._problems)
            if field.is_constant and isinstance(node, Scalar):
                self._problems.written[path] = node
            if (value := field.get(self.scope)) is FAILED:
                raise ReportedError
        try:
            return as_cell(_settled(value))
        except ValueError as problem:
            field.report(problem)
            raise ReportedError from None

    def lines(self, name: str) -> list[Line]:
        """A source's rows before `where`, read once."""
        if name not in self._lines:
            try:
                with self._problems.about(None):
                    self._lines[name] = read_rows(
                        self._sources[name], self.scope, self._assets, self._problems
                    )
            except ReportedError:
                self._lines[name] = None
        if (lines := self._lines[name]) is None:
            raise ReportedError
        return lines

    def _table(self, name: str) -> tuple[Row, ...]:
        """A component's table is whole, so that a row that `where` leaves out can still be another's back."""
        section = self._sources[name]
        whole = "kind" in section.nodes
        lines = self.lines(name)
        return tuple(
            ln.row for ln in lines if whole or is_kept(section, name, ln, self.scope, self._problems)
        )

    def settle(self) -> Seating:
        """Works out every rule and variable, and makes them quick to read."""
        for key in ("rules", "vars"):
            failed = False
            for name in self.scope[key]:
                try:
                    _settled(self.scope[key][name])
                except ReportedError:
                    failed = True
            if not failed:
                self.scope[key] = _settled(self.scope[key])
        return Seating(self.scope["players"], self.scope["rules"], self.scope["vars"])


def _settled(value: Any) -> Any:
    if isinstance(value, Lazy | dict):
        return {key: _settled(value[key]) for key in value}
    if isinstance(value, list | tuple):
        return [_settled(item) for item in value]
    if callable(value):
        raise ValueError("this is a function; call it with ( )")
    return value
