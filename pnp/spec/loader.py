"""Reads a spec, with all that it names, into a Game."""

import re
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, suppress
from itertools import chain
from pathlib import Path

from msgspec.structs import replace

from pnp.expressions.arithmetic import whole
from pnp.expressions.scope import ReportedError, Row, Scope
from pnp.expressions.work_limit import game_budget
from pnp.model import limits
from pnp.model.cell import ErrorCell, as_text
from pnp.model.doubtful import listening_for_doubts
from pnp.model.filenames import readable
from pnp.model.findings import OptionError, Where, error, suggest
from pnp.model.game import Check, Component, Game, Piece, Source
from pnp.model.ignoring import Ignored
from pnp.spec.assets import Assets, usual_icon_folders
from pnp.spec.components.cell_edits import edits_by_table
from pnp.spec.components.declaration import KINDS
from pnp.spec.components.flat import FIGURE_KEYS, read_figure
from pnp.spec.components.pieces import ComponentReader
from pnp.spec.doubtful_cells import DoubtWarner
from pnp.spec.elements.declaration import Resources
from pnp.spec.fonts import Fonts, read_shorthand
from pnp.spec.game_names import GameNames, RowSources
from pnp.spec.languages import languages_of, translated_into
from pnp.spec.layouts.faces import FaceMaker
from pnp.spec.layouts.library import Layouts
from pnp.spec.named_sizes import data_files, named_sizes
from pnp.spec.play.locating import with_play_file
from pnp.spec.project import find_game, namesake
from pnp.spec.rulebook_keys import read_rulebook
from pnp.spec.words import read_words
from pnp.spec.yaml import keys
from pnp.spec.yaml.fields import Section, check_format, mapping_of, variety_of, warn_if_always_true
from pnp.spec.yaml.overrides import settings_of, variants_of, with_settings, with_variants
from pnp.spec.yaml.problems import Problems
from pnp.spec.yaml.tree import Mapping, Node, Scalar, Sequence, in_full, read_yaml


def load_game(
    game: str | Path,
    *,
    settings: Iterable[str] = (),
    variant: str | Iterable[str] | None = None,
    players: int | None = None,
) -> Game:
    """Raises GameError with every problem found, or OptionError."""
    return load_source(source_of(game, settings=settings, variant=variant, players=players))


def source_of(
    game: str | Path, *, settings: Iterable[str], variant: str | Iterable[str] | None, players: int | None
) -> Source:
    variants = tuple(dict.fromkeys([variant] if isinstance(variant, str) else variant or ()))
    return replace(find_game(game), settings=tuple(settings), variants=variants, players=players)


def load_source(source: Source, assets: Assets | None = None, *, keep_bad_rows: bool = False) -> Game:
    """Give `assets` to learn which files were looked for, even if the game cannot be read.

    With `keep_bad_rows`, errors that spoil only single pieces are not raised, but are in the game's findings.
    """
    problems = Problems()
    root = read_yaml(source.file, problems.findings)
    if not isinstance(root, Mapping):
        raise error("not-a-spec", "a spec starts with `format: 1` and lists its `components`", root.where)
    if other := namesake(source):
        message = (
            f"{other.name}, in the same folder, would be built into the same output folder; rename one of "
            "them"
        )
        problems.add("duplicate-game", message, root.where)
    with game_budget(), listening_for_doubts(DoubtWarner(problems)):
        return _Loader(source, root, problems, assets or Assets(source)).game(keep_bad_rows)


class _Loader:
    def __init__(self, source: Source, root: Mapping, problems: Problems, assets: Assets) -> None:
        self.source = source
        self.problems = problems
        root = with_play_file(root, assets, problems)
        changed = with_settings(with_variants(root, source.variants, problems), source.settings)
        self.top = Section(with_play_file(changed, assets, problems), keys.GAME, "a spec", problems)
        check_format(self.top, problems)
        self.assets = assets
        self.assets.files |= dict.fromkeys([source.file, *data_files(source.project, "sizes.yaml")])
        self._ignored_by_name: dict[str, frozenset[str]] = {}
        self.sections = self._component_sections()
        self.row_sources = self._row_sources(root)
        self._translations = translated_into(root, variants_of(root, problems))

    def _row_sources(self, written: Mapping) -> RowSources:
        """`written` is the spec before variants and --set."""
        sections = self._table_sections() | self.sections
        variants = variants_of(written, self.problems)
        chosen = {name: variants[name] for name in self.source.variants}
        changes = [*chain.from_iterable(chosen.values()), *settings_of(self.source.settings, written.where)]
        edits = edits_by_table(changes, list(sections), self.problems)
        return RowSources(sections, edits, languages_of(written, self.top.mapping, chosen, self.problems))

    def game(self, keep_bad_rows: bool) -> Game:
        counts = self._player_counts()
        players = self.source.players or counts[-1]
        if self.source.players is not None and self.source.players not in counts:
            raise OptionError(
                f"--players: this game is for {as_text(counts)} players, not {self.source.players}"
            )
        names = self._names(players, counts)
        seatings = {players: names.settle()}
        scope = names.scope
        play = scope["game"]["play"].play
        self.assets.icon_folders = self._icon_folders(scope)
        fonts = Fonts(self.top.nodes.get("fonts"), scope, self.assets, self.problems)
        shorthand = read_shorthand(self.top.nodes.get("shorthand"), scope, fonts, self.assets, self.problems)
        layouts = Layouts(self.top.nodes.get("layouts"), self.assets, self.problems)
        layouts.check_unused(scope)
        maker = FaceMaker(layouts, Resources(self.assets, fonts, shorthand, self.problems, {}))
        languages = self.row_sources.languages
        sizes = named_sizes(self.source.project, "sizes")
        reader = ComponentReader(maker, sizes, scope, languages, self.problems)
        components = self._components(reader, names)
        tables = _readable_tables(scope)
        for name in (name for name in tables if languages.is_translation and name not in self.sections):
            with self.problems.ignoring(self.row_sources.sections[name].get("ignore", {}, ())):
                reader.printed_words.check_table(names.named_rows(name))
        game = Game(
            name=self.source.file.stem,
            title=self.top.get("title", scope, readable(self.source.file.stem)),
            version=self.top.get("version", scope, ""),
            seconds_per_decision=self.top.get("seconds_per_decision", scope, None),
            age=self.top.get("age", scope, None),
            playing_time=as_text(self.top.get("playing_time", scope, "")),
            source=self.source,
            player_counts=counts,
            players=players,
            seatings=seatings,
            components=components,
            figures=self._figures(reader, names),
            tables=tables,
            checks=self._checks(scope),
            engine=self._engine(scope),
            play=play,
            rulebook=read_rulebook(self.top, scope, fonts, languages, self.assets, self.problems),
            shorthand=shorthand,
            icon_folders=self.assets.icon_folders,
            lines=self._lines(),
            element_lines=maker.element_lines,
            language=languages.chosen,
            original_language=languages.original,
            translations=self._translations,
            language_variants=languages.variants,
            words=read_words(languages.chosen, self.top, self.assets, self.problems),
            ignored=Ignored(self._ignored_by_name, self.problems.ignored_by_element),
        )
        is_whole = len(components) == len(self.sections) and len(tables) == len(self.row_sources.sections)
        self.problems.raise_errors(but_for_rows=keep_bad_rows and is_whole)
        # Only now, so that a mistake is not reported again for each number of players.
        seatings = {n: seatings.get(n) or self._names(n, counts).settle() for n in counts if n <= players}
        self.problems.raise_errors(but_for_rows=keep_bad_rows)
        return replace(
            game,
            seatings=seatings,
            assets=tuple(self.assets.used.values()),
            files=tuple(self.assets.files),
            findings=tuple(dict.fromkeys(self.problems.all())),
        )

    def _names(self, players: int, counts: tuple[int, ...]) -> GameNames:
        return GameNames(self.top, self.row_sources, players, counts, self.assets, self.problems)

    def _entries_under(self, key: str) -> dict[str, Mapping]:
        """The entries under a top-level key, each placed at the line of its name."""
        entries, named = mapping_of(self.top.nodes.get(key), f"`{key}`", self.problems), {}
        for name, node in entries.items.items():
            is_short = key == "tables" and not isinstance(node, Mapping)
            entry = mapping_of(
                Mapping({"table": node}, node.where) if is_short else node, f"'{name}'", self.problems
            )
            named[name] = entry.at(entries.line_of(name))
        return named

    def _component_sections(self) -> dict[str, Section]:
        sections, named = {}, self._entries_under("components")
        if self.top.need("components") and not named and not self.problems.findings:
            self.top.report("components", "a game needs at least one component")
        for name, node in named.items():
            if kind := variety_of(node, "kind", KINDS, f"component '{name}'", self.problems):
                sections[name] = Section(node, KINDS[kind].keys, f"a {kind}", self.problems, kind)
        return sections

    def _table_sections(self) -> dict[str, Section]:
        sections = {}
        for name, node in self._entries_under("tables").items():
            if name in self.sections:
                message = f"a component is called '{name}' too, and tables.{name} gives its rows; rename this"
                self.problems.add("bad-value", message, node.where)
            written = Mapping({"table": node}, node.where) if "file" in node.items else node
            sections[name] = Section(written, keys.ROWS, "a table", self.problems)
            sections[name].need("table", "rows", "each")
        return sections

    def _player_counts(self) -> tuple[int, ...]:
        scope = self._names(1, (1,)).scope
        scope["players"] = ErrorCell(
            "the number of players cannot depend on itself (a cycle); write it as a number or a range"
        )
        written = self.top.get("players", scope, [1])
        try:
            if len(written) == 1 and (dashed := re.fullmatch(r"(\d+) *[-–] *(\d+)", as_text(written[0]))):
                raise ValueError(f"write a range with two dots: {dashed[1]}..{dashed[2]}")
            counts = tuple(sorted({whole(count) for count in written}))
            if not counts or not 1 <= counts[0] <= counts[-1] <= limits.PLAYERS:
                raise ValueError(f"a game has 1 to {limits.PLAYERS} players; write 4, 2..4 or [1, 3]")
        except ValueError as problem:
            self.top.report("players", problem)
            return (self.source.players or 1,)
        return counts

    def _icon_folders(self, scope: Scope) -> tuple[Path, ...]:
        if "icons" not in self.top.fields:
            return tuple(folder for folder in usual_icon_folders(self.source) if folder.is_dir())
        folders = []
        for name in self.top.get("icons", scope, ()):
            try:
                folders.append(self.assets.path(name, self.top.fields["icons"].folder))
                if not folders[-1].is_dir():
                    raise ValueError(f"there is no folder '{name}'")
            except (ValueError, OSError) as problem:
                self.top.report("icons", str(problem))
        return tuple(folders)

    def _components(self, reader: ComponentReader, names: GameNames) -> dict[str, Component]:
        for name in sorted(self.sections, key=lambda name: KINDS[self.sections[name].variety].reads_others):
            with suppress(ReportedError), self._ignoring(name, self.sections[name]):
                reader.add(name, self.sections[name], names.rows(name))
        for component in reader.components.values():
            for spaces in component.pieces[0].spaces.values() if component.pieces else ():
                for held in (*spaces.holds, *spaces.corners_hold):
                    self._need_component(held, "holds", spaces.where or component.where)
        return {name: reader.components[name] for name in self.sections if name in reader.components}

    def _ignoring(self, name: str, section: Section) -> AbstractContextManager[None]:
        codes = self._ignored_by_name[name] = frozenset(section.get("ignore", {}, ()))
        return self.problems.ignoring(codes)

    def _need_component(self, name: str, key: str, where: Where) -> None:
        if name not in self._entries_under("components"):
            message = f"{key}: there is no component '{name}'; {suggest(name, self.sections)}"
            self.problems.add("unknown-name", message, where)

    def _figures(self, reader: ComponentReader, names: GameNames) -> dict[str, Piece]:
        figures = {}
        for name, node in self._entries_under("figures").items():
            section = Section(node, FIGURE_KEYS, "a figure", self.problems)
            with suppress(ReportedError), self._ignoring(name, section):
                for piece in reader.pieces(name, read_figure, section, names.read(name, section)):
                    figures[name if piece.key == name else f"{name}:{piece.key}"] = piece
        return figures

    def _checks(self, scope: Scope) -> tuple[Check, ...]:
        node = self.top.nodes.get("checks")
        if not isinstance(node, Sequence):
            if isinstance(node, Mapping) or (node and node.text):
                self.top.report("checks", "`checks` is a list; start each with `- that:`")
            return ()
        checks = []
        for item in node.items:
            section = Section(in_full(item, "that"), keys.CHECK, "a check", self.problems)
            that, otherwise = (self._unevaluated_text(section, key) for key in ("that", "else"))
            if each := section.get("each", scope):
                self._need_component(each, "each", section.nodes["each"].where)
            if section.need("that"):
                if that:
                    warn_if_always_true("that", section.nodes["that"], self.problems)
                severity = section.get("severity", scope, "error")
                checks.append(Check(that, otherwise, section.nodes["that"].where, each, severity))
        return tuple(checks)

    def _unevaluated_text(self, section: Section, key: str) -> str:
        """The text of a key whose expressions are run later, by the checks."""
        node: Node | None = section.nodes.get(key)
        if node and (not isinstance(node, Scalar) or (key == "that" and not node.text and not node.failed)):
            section.report(key, f"`{key}` should be one line of text; put it in quotes")
        return node.text if isinstance(node, Scalar) else ""

    def _engine(self, scope: Scope) -> str | Path | None:
        name: str | None = self.top.get("engine", scope)
        if name is None or not name.endswith(".py"):
            return name
        try:
            return self.assets.existing(name, self.top.fields["engine"].folder)
        except ValueError as problem:
            self.top.report("engine", problem)
            return None

    def _lines(self) -> dict[str, Where]:
        lines = {key: self.top.mapping.line_of(key) for key in self.top.nodes}
        if "play" in lines:
            lines.setdefault("engine", lines["play"])  # for findings about the rules as a whole
        for key in ("rules", "vars"):
            lines.update(_lines_within(key, self.top.nodes.get(key)))
        return lines


def _readable_tables(scope: Scope) -> dict[str, tuple[Row, ...]]:
    tables = {}
    for name in scope["tables"]:
        with suppress(ReportedError):
            tables[name] = scope["tables"][name]
    return tables


def _lines_within(path: str, node: Node | None) -> Iterator[tuple[str, Where]]:
    """The line of each value under a node, by its dotted path."""
    if isinstance(node, Mapping):
        for key, item in node.items.items():
            yield f"{path}.{key}", item.where if isinstance(item, Scalar) else node.line_of(key)
            yield from _lines_within(f"{path}.{key}", item)
