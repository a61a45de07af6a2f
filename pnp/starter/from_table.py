"""A spec for a table that the designer already has."""

import json
import os
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from pnp.expressions.evaluator import is_template
from pnp.expressions.scope import Columns
from pnp.model.findings import Finding, GameError, Where, has_errors, plural, shown
from pnp.model.game import Source
from pnp.spec.assets import ART_SUFFIXES, Assets
from pnp.spec.tables.reader import read_table
from pnp.spec.tables.table import TableOptions
from pnp.starter.roles import Column, Roles, columns_of

_PALETTE = ("#2f5d7c", "#8a3b52", "#2f6f5a", "#9a5b1e", "#5b4a8a", "#5c6670", "#1f6f78", "#7a4a35")
_PARTS = ("heading", "subheading", "body", "quote", "badge", "picture", "symbol", "stats", "footer", "accent")
# A column of one of these names is read as row["Header"].
_TAKEN_NAMES = frozenset((
    *_PARTS, "markup", "row", "game", "true", "false", "none", "self", "not", "and", "or", "in", "is", "if",
    "else", "varargs",
))  # fmt: skip
# About how many characters of rules text classic-card holds at its smallest type, with art and without.
_ROOM = {"poker": (260, 750), "tarot": (560, 1300), "jumbo": (950, 2100)}
_DEEPEST_ART = 2  # folders below the table's


def _in_quotes(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _expression(source: str) -> str:
    return _in_quotes("{{ " + source + " }}")


def quoted(text: str) -> str:
    """As a YAML value that no expression is read in."""
    return _expression(repr(text)) if is_template(text) else _in_quotes(text)


class TableStarter:
    """`files` are to be made in the project; `said` tells the designer what was taken for what."""

    def __init__(
        self, table_file: Path, project: Path, name: str, sheet: str | None = None, url: str | None = None
    ) -> None:
        start = Where(shown(table_file), 1)
        table = read_table(table_file, TableOptions(sheet=sheet), start)
        self.findings = tuple(
            replace(f, message=f.message.replace("`sheet`", "--sheet")) for f in table.findings
        )
        if not table.rows:
            message = "this table has no rows under its column names, so there is no card to make"
            self.findings += (Finding("error", "table-empty", message, start),)
        if has_errors(self.findings):
            raise GameError(self.findings)
        self._sheet, self._url = sheet, url
        self.files: dict[str, bytes] = {}
        self._missing_pictures = 0
        self._keys = Columns(table.headers).headers
        self._roles = Roles(columns_of(table.headers, [row.cells for row in table.rows]))
        self._project, self._name = project, name
        self._table_folder = table_file.parent
        self._table = self._brought_in(table_file)
        self._art = self._find_art()
        self._size = self._fitting_size()
        self.said = [*self._roles_told(), *self._changes_told(table_file)]

    def _in_project(self, path: Path) -> str:
        """Where a file or folder beside the table is, or will be, as the spec names it."""
        if self._table_folder.is_relative_to(self._project):
            return Path(os.path.relpath(path, self._project / "components")).as_posix()
        return Path(self._name, path.relative_to(self._table_folder)).as_posix()

    def _brought_in(self, file: Path) -> str:
        if not self._table_folder.is_relative_to(self._project):
            self.files[f"components/{self._in_project(file)}"] = file.read_bytes()
        return self._in_project(file)

    def _find_art(self) -> tuple[Column, str] | None:
        """The column that names pictures (the titles may), and the folder that holds most of them."""
        column = self._roles.art or self._roles.title
        if column is None:
            return None
        home = self._table_folder
        assets = Assets(Source("", home / "table", home, home))
        tried = (
            (folder, list(_pictures(assets, column.cells, folder))) for folder in _folders(home, _DEEPEST_ART)
        )
        folder, found = max(tried, key=lambda pair: len(pair[1]))
        if not self._roles.art and len(found) <= len(column.cells) / 2:
            return None
        for file in found:
            self._brought_in(file)
        self._missing_pictures = len(column.cells) - len(found)
        return column, self._in_project(folder)

    def _roles_told(self) -> Iterator[str]:
        roles = self._roles
        art = self._art[0] if self._art else None
        for role, column in {"title": roles.title, "text": roles.text, "art": art}.items():
            yield f"{role}: column '{column.header}'" if column else f"{role}: none"
        if roles.count:
            yield f"count: column '{roles.count.header}'"
        else:
            advice = 'if a column holds the copies, add `count: "{{ its_name }}"` to the spec'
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

    def _changes_told(self, table_file: Path) -> Iterator[str]:
        if self.files:
            copy = shown(self._project / "components" / self._table)
            if self._url:
                yield f"the table was saved as {copy}: edit it online, and run `pnp pull` to refresh it"
            else:
                yield f"{table_file.name} was copied to {copy}: edit that one from now on"
        if self._missing_pictures:
            yield f"{plural(self._missing_pictures, 'picture')} not found: these get a placeholder"
        if self._size != "poker":
            yield f"size: {self._size}, as the longest text would not fit a poker card"

    def _read(self, column: Column) -> str:
        key = self._keys[column.header]
        return key if key.isidentifier() and key not in _TAKEN_NAMES else f"row[{column.header!r}]"

    def _value(self, column: Column) -> str:
        return _expression(self._read(column))

    def _body(self) -> str:
        roles = self._roles
        if roles.text and not roles.more:
            return self._value(roles.text)
        lines = [self._read(roles.text)] if roles.text else []
        lines += [f"({c.header + ': '!r} ~ {self._read(c)} if {self._read(c)} != '')" for c in roles.more]
        return _expression(f"[{', '.join(lines)}] | map('string') | reject('eq', '') | join('\\n')")

    def _fitting_size(self) -> str:
        """The stats and the quote are counted as the characters of text whose room they take."""
        roles = self._roles
        longest = sum(column.longest + 30 for column in (roles.text, *roles.more) if column)
        if roles.stats:
            longest += 90 if self._art else 290
        if roles.quote:
            longest += 150
        fitting = (
            size for size, room in _ROOM.items() if longest <= room[0 if self._art or roles.icon else 1]
        )
        return next(fitting, "jumbo")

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
        roles, parts = self._roles, list(self._parts())
        # A column that shares its name with a part of the layout must not fill that part by chance.
        given = {line.partition(":")[0] for line in parts}
        clashing = (part for part in _PARTS if part in self._keys.values() and part not in given)
        parts += [part + (": {}" if part == "stats" else ': ""') for part in clashing]
        colours = [
            f'    {_in_quotes(name)}: "{hue}"' for name, hue in zip(self._types(), _PALETTE, strict=False)
        ]
        table = quoted(self._table)
        if more := [f"{k}: {quoted(v)}" for k, v in (("sheet", self._sheet), ("url", self._url)) if v]:
            table = f"{{file: {table}, {', '.join(more)}}}"
        lines = [
            f"# Try `pnp preview {self._name}`, `pnp build` and `pnp check` in the project's folder.",
            "format: 1",
            f"title: {quoted(title)}",
            'version: "0.1"',
            "players: 2..4",
            *(["vars:", "  colours:", *colours] if colours else []),
            "components:",
            "  cards:",
            "    kind: card",
            f"    size: {self._size}",
            f"    table: {table}",
            *([f"    count: {self._value(roles.count)}"] if roles.count else []),
            *([f"    key: {self._value(roles.title)}"] if roles.title else []),
            "    front:",
            "      # Or text-card, or full-art-card.",
            "      extends: classic-card",
            "      let:",
            *(f"        {line}" for line in parts),
            "        # true reads **bold**, *italic* and icons such as :fire: in the text.",
            "        markup: false",
            "    back:",
            "      extends: emblem-back",
            '      let: {symbol: diamond, accent: "#23364d"}',
        ]
        return "\n".join(lines) + "\n"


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
