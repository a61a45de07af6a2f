"""The pieces as the page lists them."""

from collections.abc import Callable

from msgspec import Struct

from pnp.model.cell import as_text
from pnp.model.faces import Face
from pnp.model.game import Game, Piece


class Side(Struct, frozen=True):
    role: str
    picture: str  # a name derived from its content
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
