"""A game as one seat sees it on the table. The rules say what lies where, and drawing does the rest."""

from functools import lru_cache
from typing import Any, Literal

from msgspec import Struct

from pnp.model.findings import Where
from pnp.model.game import Piece
from pnp.model.geometry import Point
from pnp.model.spaces import Corner, Space

Arrangement = Literal["spread", "row", "stack", "fan", "pile"]
Location = Space | Corner | Point  # a point is in millimetres from the top left
Role = Literal["main", "side", "aid"]


@lru_cache(maxsize=1024)  # pieces are compared by identity
def chip(text: str) -> Piece:
    """A plain disc with a few letters on it, for something that has no printed piece."""
    return Piece("", text, {}, 1, {}, Where("", 0))


class Shown(Struct, frozen=True):
    """Copies of one piece, and where they lie."""

    piece: Piece
    on: str = ""  # the name of a piece that comes earlier in the same tray
    at: Location | None = None  # a place on that piece; with no `on`, a point in the tray
    name: str = ""  # for `on`, for clicks and for rolls; several may share one
    count: int = 1
    face: Any = None  # "back", or the value that a die, a dial or a pyramid shows
    hidden: bool = False  # face down, and the seat does not know which of its component it is
    arrange: Arrangement | None = None  # of all that share its place
    turn: float = 0.0  # degrees clockwise
    scale: float = 1.0
    offset: Point = (0.0, 0.0)
    badge: str = ""  # a number or a word, which stays readable however small the piece is
    faded: bool = False  # planned, used up or out of the game
    rolls: int = 0  # how often a die has been rolled; the table fills this in


class Tray(Struct, frozen=True):
    """A part of the table, such as a board, a deck or a hand. Pieces with no place lie in a row."""

    title: str = ""
    pieces: tuple[Shown, ...] = ()
    facts: tuple[tuple[str, Any], ...] = ()  # labels and values, such as ("Gold", 6)
    seat: int | None = None  # whose it is
    role: Role = "side"  # the main trays get most of the room, and player aids the least
    piled: bool = False  # only its first piece shows, until a player looks through it
    ordered: bool = False  # the rules keep its pieces in order, with the top one first


class Scene(Struct, frozen=True):
    trays: tuple[Tray, ...] = ()
    prompt: str = ""  # what the seat to move is asked; no other seat is shown it
    status: str = ""  # for everyone, such as "Round 3: buying"
    names: tuple[str, ...] = ()  # by seat, in place of the engine's seat_name()
    step: str = ""  # the rule that is running, shown when all hands are open
    step_where: Where | None = None


class Click(Struct, frozen=True):
    """One part of choosing an action: a piece, a place on a piece, or else a button."""

    on: str = ""  # the name of a piece
    at: Location | None = None
    label: str = ""  # on the button, or beside the pointer
    then: str = ""  # what is asked next, if more clicks follow
    arrow: float | None = None  # draws an arrow on the place, this many degrees clockwise from up
