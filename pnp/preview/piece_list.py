"""The pieces as the page lists them, and what an edit changed among them."""

from collections.abc import Callable, Iterable
from typing import Literal

from msgspec import Struct

from pnp.model.cell import as_text
from pnp.model.faces import Face
from pnp.model.game import Game, Piece


class Side(Struct, frozen=True):
    role: str
    picture: str  # names its content
    width: float
    height: float
    radius: float | None  # of its corners; None if it is neither a rectangle nor a circle


class ListedPiece(Struct, frozen=True):
    key: str
    count: int
    sides: tuple[Side, ...]
    values: dict[str, str]  # by header, as typed
    where: str


class Shelf(Struct, frozen=True):
    name: str
    title: str
    kind: str
    note: str
    pieces: tuple[ListedPiece, ...]


class Change(Struct, frozen=True):
    component: str
    key: str
    how: Literal["new", "changed", "removed"]
    sides: tuple[str, ...] = ()  # the roles that look different
    count: int | None = None  # what it was, if that differs
    columns: dict[str, str] = {}  # what they were, where they differ
    was: str | None = None  # its key, if that differs


def shelves_of(game: Game, picture_of: Callable[[Face], str]) -> tuple[Shelf, ...]:
    shelves = []
    for name, part in game.components.items():
        entries = tuple(_entry(piece.key, piece, picture_of) for piece in part.pieces)
        shelves.append(Shelf(name, as_text(part.title), part.kind, as_text(part.note), entries))
    if game.figures:
        entries = tuple(_entry(name, figure, picture_of) for name, figure in game.figures.items())
        shelves.append(Shelf("", "Rulebook figures", "figure", "", entries))
    return tuple(shelves)


def _entry(key: str, piece: Piece, picture_of: Callable[[Face], str]) -> ListedPiece:
    headers = {column: header for header, column in piece.headers.items()}
    values = {as_text(headers.get(column, column)): as_text(cell) for column, cell in piece.values.items()}
    sides = tuple(_side(role, face, picture_of(face)) for role, face in piece.faces.items())
    return ListedPiece(key, piece.count, sides, values, str(piece.where))


def _side(role: str, face: Face, picture: str) -> Side:
    shape = face.shape
    radius = {"rect": shape.radius, "circle": max(shape.width, shape.height)}.get(shape.name)
    return Side(role, picture, shape.width, shape.height, radius)


def changes_between(before: Iterable[Shelf], after: Iterable[Shelf]) -> list[Change]:
    old, new = ({shelf.name: shelf.pieces for shelf in shelves} for shelves in (before, after))
    return [change for name in new | old for change in _changes(name, old.get(name, ()), new.get(name, ()))]


def _changes(component: str, before: Iterable[ListedPiece], after: Iterable[ListedPiece]) -> list[Change]:
    """A piece is known by its looks and values, else by its name, else, once renamed, by its row."""
    old, new = list(before), list(after)
    _, old, new = _paired(old, new, lambda entry: (entry.sides, entry.count, *entry.values.items()))
    named, old, new = _paired(old, new, lambda entry: entry.key)
    renamed, old, new = _paired(old, new, lambda entry: entry.where)
    return [
        *(_difference(component, was, now) for was, now in named + renamed),
        *(Change(component, entry.key, "new") for entry in new),
        *(Change(component, entry.key, "removed") for entry in old),
    ]


def _paired(
    old: list[ListedPiece], new: list[ListedPiece], mark: Callable[[ListedPiece], object]
) -> tuple[list[tuple[ListedPiece, ListedPiece]], list[ListedPiece], list[ListedPiece]]:
    """The pairs that share a mark, and those left over on each side."""
    spare: dict[object, list[ListedPiece]] = {}
    for entry in reversed(old):
        spare.setdefault(mark(entry), []).append(entry)
    pairs, unmatched = [], []
    for entry in new:
        if alike := spare.get(mark(entry)):
            pairs.append((alike.pop(), entry))
        else:
            unmatched.append(entry)
    taken = {was.key for was, _ in pairs}
    return pairs, [entry for entry in old if entry.key not in taken], unmatched


def _difference(component: str, was: ListedPiece, now: ListedPiece) -> Change:
    return Change(
        component,
        now.key,
        "changed",
        sides=tuple(side.role for side in now.sides if side not in was.sides),
        count=was.count if was.count != now.count else None,
        columns={name: text for name, text in was.values.items() if now.values.get(name) != text},
        was=was.key if was.key != now.key else None,
    )
