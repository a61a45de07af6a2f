"""What an engine adds so that its game is played with pieces, and not only with buttons."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from msgspec.structs import replace

from pnp.model.game import Piece
from pnp.model.scene import Click, Scene, Shown
from pnp.model.spaces import Space, Spaces
from pnp.rules.box import Box
from pnp.rules.making_change import handful


class OnTable:
    """Inherit from this as well as from Engine.

    It is a separate class so that its names cannot clash in other engines.
    """

    box: Box
    # Whether choices that follow one another, with no change on the table, are clicked as one.
    joins_choices: ClassVar[bool] = False

    @abstractmethod
    def scene(self, seat: int | None) -> Scene:
        """The table as this seat sees it, or with all hands open for None."""

    def clicks(self, action: Any) -> Sequence[Click]:
        """How the seat to move chooses a legal action. With none, the action gets a button."""
        return ()

    def rolled(self, action: Any) -> Mapping[str, Any]:
        """The faces that a chance action turns up, by name. Dice that share a name take turns."""
        return {}

    def describe_secret(self, action: Any) -> str:
        """The words for the seats in hidden_from(action). With none, they cannot even count such actions."""
        return ""


class Sentence(NamedTuple):
    text: str
    is_heading: bool = False  # it opens a turn or a round


class Narrator:
    """An engine that reports everything that happens to each seat, and not only which actions were taken."""

    @classmethod
    @abstractmethod
    def narrated(cls, rules: Any, box: Box, players: int) -> Any:
        """A new game that keeps the record which `take_news` reads."""

    @abstractmethod
    def take_news(self) -> Mapping[int | None, Sequence[Sentence]]:
        """By seat, and under None for one who sees all: sentences for what happened since the last call."""

    @abstractmethod
    def shows_something(self, action: Any) -> bool:
        """Whether an action lets a player look at something, which only the log then tells."""


def first_piece(box: Box, component: str, /, **columns: Any) -> Piece:
    if pieces := box.pieces(component, **columns):
        return pieces[0]
    raise ValueError(f"the box has no '{component}' with {columns} to show")


def space_marked(spaces: Spaces, value: Any) -> Space | None:
    """None for a marker that has left its track, which then lies in the middle of the board."""
    return next((space for space in spaces if space.value == value), None)


def tokens(denominations: Sequence[Piece], amount: int, **placing: Any) -> list[Shown]:
    """The tokens that a player would take for an amount. Only the top one carries the `badge`."""
    largest_first = sorted(denominations, key=lambda piece: -piece.worth)
    counts = handful(max(amount, 0), tuple(piece.worth for piece in largest_first)) or ()
    shown = [Shown(piece, count=n, **placing) for piece, n in zip(largest_first, counts, strict=False) if n]
    return [replace(one, badge="") for one in shown[:-1]] + shown[-1:]
