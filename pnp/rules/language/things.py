"""The players, spaces, pieces and zones that rules handle as values. Each is equal only to itself.

Their `repr` is the same from one run to the next, and their `str` is for people.
"""

from collections.abc import Mapping
from decimal import Decimal
from operator import is_
from typing import Any, Final

from msgspec import Struct

from pnp.expressions.english.grammar import in_a_sentence, readable
from pnp.model import spaces
from pnp.model.cell import Cell, CellError, ErrorCell, as_text, untranslated
from pnp.model.game import Piece
from pnp.model.play import Counter, Zone
from pnp.rules.language import limits


class Player(Struct, frozen=True, eq=False):
    i: int  # from 0, as an engine's seats are
    seat: int  # from 1, as the rules count
    bit: int  # in a mask of seats

    def __repr__(self) -> str:
        return f"Seat {self.seat}"


class Space(Struct, frozen=True, eq=False):
    i: int  # in its set
    board: str
    set: str
    space: spaces.Space

    def __str__(self) -> str:
        return self.space.label or f"space {self.i + 1}"

    def __repr__(self) -> str:
        return f"{self.board}.{self.set}[{self.i}]"


class Design(Struct, frozen=True, eq=False):
    n: int  # among the game's designs
    piece: Piece
    slot: int  # in the Inventory

    @property
    def design(self) -> "Design":
        return self

    def __str__(self) -> str:
        return self.piece.name

    def __repr__(self) -> str:
        return f"{self.piece.component}[{self.piece.key!r}]"


class Copy(Struct, frozen=True, eq=False):
    id: int  # among the game's copies. It could be followed through a shuffle, so players never see it
    i: int  # in its component
    n: int
    design: Design
    piece: Piece
    number: int  # among the copies of its design, from 1

    def __str__(self) -> str:
        return self.piece.name

    def __repr__(self) -> str:
        return f"{self.design!r}#{self.number}"


Owner = Player | Space | Copy | None


class Place(Struct, frozen=True, eq=False):
    """One zone of one owner."""

    index: int  # in a state's `zones`
    zone: Zone
    owner: Owner
    seen: int  # a mask of seats

    def __str__(self) -> str:
        return _owned(self.zone.title or self.zone.name, self.owner)

    def __repr__(self) -> str:
        return f"{self.owner!r}.{self.zone.name}" if self.owner else self.zone.name


class Slot(Struct, frozen=True, eq=False):
    """One counter of one owner."""

    index: int  # in a state's `values`
    counter: Counter
    owner: Owner
    seen: int

    def __str__(self) -> str:
        return _owned(self.counter.title or self.counter.name, self.owner)


def _owned(name: str, owner: Owner) -> str:
    name = in_a_sentence(readable(name))
    if isinstance(owner, Space):
        return f"the {name} on {owner}"
    return f"{owner}'s {name}" if owner else f"the {name}"


class Face(Cell):
    """A face of a die that has columns. It counts as its value."""

    values: Mapping[str, Any]

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> "Face":
        face = cls(as_text(values["value"]))
        face.values = values
        return face


class _Empty(Cell):
    """A blank cell that is quick to test."""

    __slots__ = ()

    def __bool__(self) -> bool:
        return len(self) > 0 and super().__bool__()


class _Blank(_Empty):
    """What lies past the edge of a board. It equals both "" and none."""

    __slots__ = ()
    __hash__ = Cell.__hash__

    def __eq__(self, other: object) -> bool:
        return other is None or super().__eq__(other)


class _Unset(Struct, frozen=True):
    """In the slot of a working name that has no value."""


BLANK: Final = _Blank("")
_EMPTY: Final = _Empty("")
UNSET: Final = _Unset()
PIECES: Final = (Copy, Design)
THINGS: Final = (Player, Space, Copy, Design)

_TRUTHS = frozenset(("yes", "true", "no", "false"))


def is_word(text: str) -> bool:
    """Whether text behaves the same as a cell and as a plain string."""
    try:
        return bool(text.strip()) and text.strip().lower() not in _TRUTHS and Cell(text).number is None
    except CellError:
        return False


def quick(value: Any) -> Any:
    """A cell as an int or a plain string where that means the same, since those are far faster."""
    if type(value) in (list, tuple):
        items = type(value)(map(quick, value))
        return value if all(map(is_, items, value)) else items
    if not isinstance(value, Cell) or isinstance(value, ErrorCell | Face | _Empty):
        return value
    value = untranslated(value)
    text = str.__str__(value)
    if text.removeprefix("-").isdecimal() and len(text) < limits.DIGITS and str(int(text)) == text:
        return int(text)
    return text if is_word(text) else value if text else _EMPTY


def shown(value: Any) -> str:
    """A value in a message."""
    if isinstance(value, list | tuple):
        return ", ".join(map(shown, value[:12])) + (", ..." if len(value) > 12 else "") or "nothing"
    if isinstance(value, Face) and len(value.values) > 1:
        return " ".join(filter(None, map(as_text, value.values.values())))
    if isinstance(value, Mapping):
        return next(filter(None, map(as_text, value.values())), "a row")
    if isinstance(value, str | int | Decimal | None):
        return as_text(value) or "a blank"
    return str(value)
