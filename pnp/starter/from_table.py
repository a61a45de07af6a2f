"""A spec for a table that the designer already has."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from pnp.expressions.evaluator import is_template
from pnp.expressions.scope import Columns
from pnp.model.findings import Finding, GameError, Where, has_errors, plural, shown
from pnp.model.game import Source
from pnp.spec.assets import ART_SUFFIXES, Assets
from pnp.spec.tables.reader import read_table
from pnp.spec.tables.table import TableOptions
from pnp.starter.card_size import card_size
from pnp.starter.column_roles import Column, Roles, columns_of
from pnp.starter.markup_detection import markup_of

_PALETTE = ("#2f5d7c", "#8a3b52", "#2f6f5a", "#9a5b1e", "#5b4a8a", "#5c6670", "#1f6f78", "#7a4a35")
_PARTS = ("heading", "subheading", "body", "quote", "badge", "picture", "symbol", "stats", "footer", "accent")
# A column of one of these names is read as row["Header"].
_TAKEN_NAMES = frozenset((
    *_PARTS, "markup", "row", "game", "true", "false", "none", "self", "not", "and", "or", "in", "is", "if",
    "else", "varargs",
))  # fmt: skip
_DEEPEST_ART = 2  # folders below the table's


def _in_quotes(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _expression(source: str) -> str:
    return _in_quotes("{{ " + source + " }}")


def quoted(text: str) -> str:
    """The text as a YAML value in which no expression is evaluated."""
    return _expression(repr(text)) if is_template(text) else _in_quotes(text)


class TableSource(NamedTuple):
    sheet: str | None = None
    url: str | None = None  # that the file was fetched from
    link: bool = False  # read the file where it is, in place of a copy


class TableStarter:
    """`files` are created in the project, and `linked` ones are read in place. `said` is for the designer."""

    def __init__(self, table_file: Path, project: Path, name: str, source: TableSource) -> None:
        start = Where(shown(table_file), 1)
        table = read_table(table_file, TableOptions(sheet=source.sheet), start)
        self.findings = tuple(
            replace(f, message=f.message.replace("`sheet`", "--sheet")) for f in table.findings
        )
        if not table.rows:
            message = "this table has no rows under its column names, so there is no card to make"
            self.findings += (Finding("error", "table-empty", message, start),)
        if has_errors(self.findings):
            raise GameError(self.findings)
        self._sheet, self._url = source.sheet, source.url
        self.files: dict[str, bytes] = {}
        self.linked: list[Path] = []
        self._missing_pictures = 0
        self._keys = Columns(table.headers).keys
        self._roles = roles = Roles(columns_of(table.headers, [row.cells for row in table.rows]))
        self._project, self._name = project, name
        self._table_folder = home = table_file.parent
        self._assets = Assets(Source("", home / "table", home, home))
        self._is_inside = home.is_relative_to(project)
        self._is_copied = not (self._is_inside or source.link)
        self._table = self._brought_in(table_file, [table_file])
        self._art = self._find_art()
        self._size = card_size(roles, len(table.rows), has_art=self._art is not None)
        texts = (cell for column in (roles.text, *roles.more) if column for cell in column.cells)
        self._markup, about_markup = markup_of(texts, self._assets)
        self.said = [*self._roles_found(), *filter(None, [about_markup]), *self._changes_made(table_file)]
        self.said += self._about_size([row.where.line for row in table.rows])

    def _in_project(self, path: Path) -> str:
        """Where a file or folder beside the table is, or will be, as the spec names it."""
        if self._is_copied:
            return Path(self._name, path.relative_to(self._table_folder)).as_posix()
        try:
            return Path(os.path.relpath(path, self._project / "components")).as_posix()
        except ValueError:  # on another drive
            return path.as_posix()

    def _brought_in(self, path: Path, files: list[Path]) -> str:
        """`path` is the table or a folder of pictures, and `files` what is needed of it."""
        if self._is_copied:
            self.files |= {f"components/{self._in_project(file)}": file.read_bytes() for file in files}
        elif not self._is_inside:
            self.linked += dict.fromkeys([path, path.resolve()])
        return self._in_project(path)

    def _find_art(self) -> tuple[Column, str] | None:
        """The column that names pictures (the titles may), and the folder that holds most of them."""
        column = self._roles.art or self._roles.title
        if column is None:
            return None
        folders = _folders(self._table_folder, _DEEPEST_ART)
        tried = ((folder, list(_pictures(self._assets, column.cells, folder))) for folder in folders)
        folder, found = max(tried, key=lambda pair: len(pair[1]))
        if not self._roles.art and len(found) <= len(column.cells) / 2:
            return None
        self._missing_pictures = len(column.cells) - len(found)
        return column, self._brought_in(folder, found)

    def _roles_found(self) -> Iterator[str]:
        roles = self._roles
        art = self._art[0] if self._art else None
        for role, column in {"title": roles.title, "text": roles.text, "art": art}.items():
            yield f"{role}: column '{column.header}'" if column else f"{role}: none"
        if roles.count:
            yield f"count: column '{roles.count.header}'"
        else:
            advice = 'if a column gives the number of copies, add `count: "{{ its_name }}"` to the spec'
            yield f"count: none, so one of each; {advice}"
        extras = {
            "cost": roles.cost,
            "type": roles.type,
            "flavour": roles.quote,
            "colour": roles.color,
            "icon": roles.icon,
        }
        yield from (f"{role}: column '{column.header}'" for role, column in extras.items() if column)
        groups = {"stats": roles.stats, "under the text": roles.more, "not printed": roles.unused}
        for role, columns in groups.items():
            if columns:
                yield f"{role}: " + ", ".join(f"'{column.header}'" for column in columns)
        for code, columns in roles.translations.items():
            yield f"translation: {plural(len(columns), 'column')}, printed by `pnp build --variant {code}`"

    def _changes_made(self, table_file: Path) -> Iterator[str]:
        if self.files:
            copy = shown(self._project / "components" / self._table)
            if self._url:
                yield f"the table was saved as {copy}: edit it online, and run `pnp pull` to refresh it"
            else:
                yield f"{table_file.name} was copied to {copy}: edit that one from now on"
        if self._missing_pictures:
            yield f"{plural(self._missing_pictures, 'picture')} not found: these get a placeholder"
        if self.linked:
            yield f"{shown(table_file)} was not copied: keep editing it where it is"

    def _about_size(self, lines: list[int]) -> Iterator[str]:
        size, crowded = self._size
        if size != "poker":
            yield f"size: {size}, as the texts would not fit a poker card"
        if crowded:
            rows = ("rows " if crowded[1:] else "row ") + ", ".join(str(lines[row]) for row in crowded[:10])
            yield (
                f"long text in {rows}: it is printed smaller; shorten it, or choose a larger `size` in the "
                "spec"
            )

    def _read(self, column: Column) -> str:
        if column.key.isidentifier() and column.key not in _TAKEN_NAMES:
            return column.key
        return f"row[{column.key if column.key.endswith(')') else column.header!r}]"  # `Effect (4)`: a repeat

    def _value(self, column: Column) -> str:
        return _expression(self._read(column))

    def _body(self) -> str:
        roles = self._roles
        if roles.text and not roles.more:
            return self._value(roles.text)
        lines = [self._read(roles.text)] if roles.text else []
        lines += [f"({c.header + ': '!r} ~ {self._read(c)} if {self._read(c)} != '')" for c in roles.more]
        return _expression(f"[{', '.join(lines)}] | map('string') | reject('eq', '') | join('\\n')")

    def _parts(self) -> Iterator[str]:
        roles = self._roles
        named = {"heading": roles.title, "subheading": roles.type, "badge": roles.cost, "quote": roles.quote}
        for part, column in (named | {"symbol": roles.icon, "accent": roles.color}).items():
            if column:
                yield f"{part}: {self._value(column)}"
        if roles.text or roles.more:
            yield f"body: {self._body()}"
        if self._art:
            cell = self._read(self._art[0])
            yield "picture: " + _expression(f"{self._art[1] + '/'!r} ~ {cell} if {cell}")
        if roles.stats:
            yield "stats:"
            yield from (f"  {_in_quotes(c.header)}: {self._value(c)}" for c in roles.stats)
        if roles.type and self._types():
            yield "accent: " + _expression(f"game.vars.colours.get({self._read(roles.type)})")

    def _types(self) -> list[str]:
        """The types that each get a colour: none if the table has its own, or there are too many."""
        types = (
            list(dict.fromkeys(self._roles.type.cells)) if self._roles.type and not self._roles.color else []
        )
        return types if 1 < len(types) <= len(_PALETTE) else []

    def spec(self, title: str) -> str:
        roles, table = self._roles, quoted(self._table)
        if more := [f"{k}: {quoted(v)}" for k, v in (("sheet", self._sheet), ("url", self._url)) if v]:
            table = f"{{file: {table}, {', '.join(more)}}}"
        colours = [
            f'    {_in_quotes(name)}: "{hue}"' for name, hue in zip(self._types(), _PALETTE, strict=False)
        ]
        languages = [f"  {code}: {{language: {code}}}" for code in roles.translations]
        lines = [
            "# Try `pnp preview`, `pnp build` and `pnp check` in the project's folder.",
            "format: 1",
            f"title: {quoted(title)}",
            'version: "0.1"',
            "players: 2..4",
            *(["vars:", "  colours:", *colours] if colours else []),
            *(["variants:", *languages] if languages else []),
            "components:",
            "  cards:",
            "    kind: card",
            f"    size: {self._size.name}",
            f"    table: {table}",
            *([f"    count: {self._value(roles.count)}"] if roles.count else []),
            *([f"    key: {self._value(roles.title)}"] if roles.title else []),
            "    front:",
            *(f"      {line}" for line in self._front()),
            "    back:",
            "      extends: emblem-back",
            '      let: {symbol: diamond, accent: "#23364d"}',
        ]
        return "\n".join(lines) + "\n"

    def _front(self) -> Iterator[str]:
        parts = list(self._parts())
        # A column that shares its name with a part of the layout must not fill that part by chance.
        given = {line.partition(":")[0] for line in parts}
        clashing = (part for part in _PARTS if part in self._keys and part not in given)
        parts += [part + (": {}" if part == "stats" else ': ""') for part in clashing]
        yield from ("# You can also try text-card or full-art-card.", "extends: classic-card", "let:")
        yield from (f"  {line}" for line in parts)
        yield "  # true reads **bold**, *italic* and icons such as :fire: in the text."
        yield f"  markup: {str(self._markup).lower()}"
        if self._size.crowded:
            yield "# Lets the longest texts shrink until they fit. Under 7 pt, you get a warning."
            yield "elements: {body: {min_font_size: 3}}"


def _folders(folder: Path, depth: int) -> Iterator[Path]:
    yield folder
    try:
        inside = sorted(path for path in folder.iterdir() if path.is_dir() and not path.name.startswith("."))
    except OSError:
        return
    for path in inside[:50] if depth else ():
        if path.name != "output":
            yield from _folders(path, depth - 1)


def _pictures(assets: Assets, names: list[str], folder: Path) -> Iterator[Path]:
    for name in names:
        try:
            path = assets.path(name, folder, ART_SUFFIXES)
        except ValueError:
            continue
        if path.suffix.lower() in ART_SUFFIXES and os.path.isfile(path):  # noqa: PTH113
            yield path
