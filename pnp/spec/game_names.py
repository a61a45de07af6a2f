"""The game-wide names (`rules`, `vars`, `tables`, `game`), which may refer to each other in any order."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from pnp.expressions.scope import Lazy, PlayNames, ReportedError, Row, Scope
from pnp.model.cell import as_cell
from pnp.model.filenames import readable
from pnp.model.game import Seating
from pnp.spec.assets import Assets
from pnp.spec.components.cell_edits import with_edits
from pnp.spec.components.row_keys import SourceRow, default_key, is_kept
from pnp.spec.components.rows import read_rows
from pnp.spec.languages import Languages, translated
from pnp.spec.play.locating import read_play
from pnp.spec.translation_checks import warn_of_cells
from pnp.spec.yaml.fields import FAILED, Field, Section, mapping_of
from pnp.spec.yaml.origins import CurrentRow
from pnp.spec.yaml.overrides import Change
from pnp.spec.yaml.problems import Problems
from pnp.spec.yaml.tree import Mapping, Node


class RowSources(NamedTuple):
    """Everything that has rows, and the changes made to those rows after they are read."""

    sections: dict[str, Section]  # of tables and components
    edits: dict[str, list[Change]]
    languages: Languages


class GameNames:
    """The names for one number of players."""

    def __init__(
        self,
        top: Section,
        sources: RowSources,
        players: int,
        player_counts: tuple[int, ...],
        assets: Assets,
        problems: Problems,
    ) -> None:
        self._sources = sources
        self._assets = assets
        self._problems = problems
        self._working: list[str] = []
        self._rows: dict[str, list[SourceRow] | None] = {}
        self.scope: Scope = {"players": players}
        for key in ("rules", "vars"):
            self.scope[key] = self._tree(key, mapping_of(top.nodes.get(key), f"`{key}`", problems))
        self.scope["tables"] = self._lazy(
            "tables", {name: partial(self._table, name) for name in sources.sections}
        )
        source = assets.source
        kinds = {
            name: section.variety for name, section in sources.sections.items() if "kind" in section.nodes
        }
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
                "variants": lambda: list(source.variants),
                "language": lambda: sources.languages.chosen,
                "player_counts": lambda: player_counts,
                "play": lambda: PlayNames(read_play(top, self.scope, problems), kinds),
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
            if (value := field.get(self.scope)) is FAILED:
                raise ReportedError
        try:
            value = as_cell(_settled(value))
        except ValueError as problem:
            field.report(problem)
            raise ReportedError from None
        self._problems.origins.add_formula(path, field, value)
        return value

    def rows(self, name: str) -> list[SourceRow]:
        """A table's or a component's rows before `where`, read once."""
        if name not in self._rows:
            try:
                self._rows[name] = self.read(name, self._sources.sections[name])
            except ReportedError:
                self._rows[name] = None
        if (rows := self._rows[name]) is None:
            raise ReportedError
        return rows

    def read(self, name: str, section: Section) -> list[SourceRow]:
        problems, languages = self._problems, self._sources.languages
        with problems.about(None), problems.ignoring(section.get("ignore", {}, ())):
            rows = read_rows(name, section, self.scope, languages, self._assets, problems)
            if section is self._sources.sections.get(name) and name in self._sources.edits:
                edits = self._sources.edits[name]
                rows = with_edits(name, section, rows, edits, self.scope, languages, problems)
        if rows and (columns := languages.translations(rows[0].row)):
            rows = [
                source._replace(row=translated(source.row, columns), original=source.row) for source in rows
            ]
        problems.origins.add_rows(partial(_named, name, rows))
        return rows

    def named_rows(self, name: str) -> Iterator[CurrentRow]:
        return _named(name, self.rows(name))

    def _table(self, name: str) -> tuple[Row, ...]:
        """All the rows are kept, so that one that `where` leaves out can still be another's back."""
        section, rows = self._sources.sections[name], self.rows(name)
        if "kind" not in section.nodes:
            with self._problems.about(None), self._problems.ignoring(section.get("ignore", {}, ())):
                rows = [
                    source for source in rows if is_kept(section, name, source, self.scope, self._problems)
                ]
                for row in _named(name, rows) if self._sources.languages.is_translation else ():
                    warn_of_cells(self._sources.languages, row, self._problems)
        return tuple(source.row for source in rows)

    def settle(self) -> Seating:
        """Evaluates every rule and variable, so that reading them later is quick."""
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


def _named(name: str, rows: list[SourceRow]) -> Iterator[CurrentRow]:
    return (CurrentRow(name, default_key(name, source), source.row, source.where) for source in rows)


def _settled(value: Any) -> Any:
    if isinstance(value, Lazy | dict):
        return {key: _settled(value[key]) for key in value}
    if isinstance(value, list | tuple):
        return [_settled(item) for item in value]
    if callable(value):
        raise ValueError("this is a function; add ( ) after its name")
    return value
