"""The names that expressions see."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec import Struct

from pnp.model.cell import CellError, ErrorCell
from pnp.model.forms import Die, Pyramid
from pnp.model.game import Component, Game, Piece
from pnp.model.play import Play
from pnp.model.spaces import Corner, Space, Spaces

Scope = dict[str, Any]
LET_CHAIN = ""  # a key that no expression can name; it holds the innermost `let` and the scope outside it


def column_name(header: str) -> str:
    """A header's words in lower case, joined by `_`, with their accents."""
    letters = (c if c.isalnum() or unicodedata.category(c)[0] == "M" else " " for c in header.lower())
    return "_".join("".join(letters).split())


class Columns:
    """How a table's headers become the keys of its rows."""

    def __init__(self, headers: Sequence[str]) -> None:
        names = [column_name(header) or header or f"column_{n}" for n, header in enumerate(headers, 1)]
        uses, repeats = Counter(names), Counter(headers)
        self.keys = [
            name if uses[name] == 1 else f"{header} ({n})"
            for n, (name, header) in enumerate(zip(names, headers, strict=True), 1)
        ]
        self.headers = {h: key for h, key in zip(headers, self.keys, strict=True) if repeats[h] == 1}
        self.clashes = {}
        for name in (name for name in uses if uses[name] > 1):
            sharers = " and ".join(f"'{h}'" for h, other in zip(headers, names, strict=True) if other == name)
            self.clashes[name] = ErrorCell(
                f"the headers {sharers} share the name '{name}'; rename one of them"
            )

    def values(self, cells: Sequence[Any]) -> dict[str, Any]:
        return dict(zip(self.keys, cells, strict=True)) | self.clashes


class Row(Mapping[str, Any]):
    """A row, read by a column's name or by its header as typed."""

    __slots__ = ("cells", "headers")

    def __init__(self, cells: dict[str, Any], headers: dict[str, str]) -> None:
        self.cells = cells
        self.headers = headers

    def __getitem__(self, column: str) -> Any:
        key = self.headers.get(column, column)
        value = self.cells[key if key in self.cells else column_name(column)]
        if type(value) is ErrorCell:
            raise CellError(value)
        return value

    def __iter__(self) -> Iterator[str]:
        return iter(self.cells)

    def __len__(self) -> int:
        return len(self.cells)


def cells_of(row: Mapping[str, Any]) -> Mapping[str, Any]:
    """A row's or a mapping's values, including cells that hold an error."""
    return row.cells if isinstance(row, Row) else row


class ReportedError(ValueError):
    """Raised in place of a value whose error has already been reported."""


def fail(*_: object) -> Any:
    raise ReportedError


class Lazy(Mapping[str, Any]):
    """Values that are worked out when first read, so that they can refer to each other in any order."""

    def __init__(self, path: str, makers: Mapping[str, Callable[[], Any]], working: list[str]) -> None:
        self._path = path
        self._makers = makers
        self._working = working  # shared by all that can refer to each other
        self._made: dict[str, Any] = {}

    def __getitem__(self, key: str) -> Any:
        if key not in self._made:
            make, name = self._makers[key], f"{self._path}.{key}"
            if name in self._working:
                chain = " -> ".join([*self._working[self._working.index(name) :], name])
                raise CellError(
                    f"these depend on each other in a cycle: {chain}; give one of them a value that does "
                    "not use the others"
                )
            self._working.append(name)
            try:
                self._made[key] = make()
            except ReportedError:
                self._makers = {**self._makers, key: fail}  # reported once, however many values need it
                raise
            finally:
                self._working.pop()
        return self._made[key]

    def __contains__(self, key: object) -> bool:
        return key in self._makers

    def __iter__(self) -> Iterator[str]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)


class ComponentView(Lazy):
    """What checks and rulebooks see of a component."""

    def __init__(self, component: Component) -> None:
        self.component = component
        pieces = [piece for piece in component.pieces if piece.count]
        makers: dict[str, Callable[[], Any]] = {
            "name": lambda: component.name,
            "kind": lambda: component.kind,
            "title": lambda: component.title,
            "note": lambda: component.note,
            "total": lambda: component.total,
            "worth": lambda: sum(piece.count * piece.worth for piece in pieces),
            "rows": lambda: [row_of(piece) for piece in pieces if piece.copy <= 1],
            "copies": lambda: [row for piece in pieces for row in [row_of(piece)] * piece.count],
        }
        if component.pieces:
            first = component.pieces[0]
            makers["spaces"] = partial(spaces_scope, first.spaces)
            if face := next(iter(first.faces.values()), None):
                makers |= {"width": lambda: face.shape.width, "height": lambda: face.shape.height}
            if isinstance(form := first.form, Die | Pyramid):
                makers["faces"] = lambda: [result["value"] for result in form.results]
                makers["results"] = lambda: list(form.results)
        super().__init__(f"components.{component.name}", makers, [])


def row_of(piece: Piece) -> Row:
    return Row(piece.values, piece.headers)


def space_scope(space: Space) -> Scope:
    return {
        "index": space.index,
        "label": space.label,
        "row": space.row,
        "column": space.column,
        "x": space.x,
        "y": space.y,
        "width": space.shape.width,
        "height": space.shape.height,
        "shape": space.shape,
        "angle": space.angle,
        "region": space.region,
        "neighbours": space.neighbours,
    } | space.values


def corner_scope(corner: Corner) -> Scope:
    return {
        "index": corner.index,
        "label": corner.label,
        "x": corner.x,
        "y": corner.y,
        "spaces": corner.spaces,
    }


def spaces_scope(sets: Mapping[str, Spaces]) -> Scope:
    return {name: [space_scope(space) for space in spaces] for name, spaces in sets.items()}


def with_row(scope: Scope, row: Row) -> Scope:
    """The scope with a row added. A column hides any other name except `row` and `game`."""
    return {**scope, **row.cells, "row": row, "game": scope["game"]}


def piece_scope(scope: Scope, piece: Piece) -> Scope:
    return with_row(scope, row_of(piece))


class PlayNames(Struct, frozen=True):
    """`game.play`: all that the wording of steps needs. An expression cannot look inside it."""

    play: Play | None
    kinds: dict[str, str]  # of each component


def game_scope(game: Game, players: int | None = None) -> Scope:
    """What checks and rulebooks see, with `players` seated: by default, as many as the box is made for."""
    seating = game.seatings[players or game.players]
    names = {
        "rules": seating.rules,
        "vars": seating.vars,
        "players": seating.players,
        "tables": game.tables,
        "components": {name: ComponentView(component) for name, component in game.components.items()},
    }
    facts = {
        "name": game.name,
        "title": game.title,
        "version": game.version,
        "variant": game.source.variant or "",
        "variants": list(game.source.variants),
        "language": game.language,
        "player_counts": game.player_counts,
        "play": PlayNames(game.play, {name: component.kind for name, component in game.components.items()}),
    }
    return names | {"game": names | facts}


def columns_in(text: str, row: Row) -> list[str]:
    """The headers of the row's columns that an expression names."""
    words = set(re.findall(r"\w+", text))
    return [h for h, key in row.headers.items() if key in words or f'"{h}"' in text or f"'{h}'" in text]
