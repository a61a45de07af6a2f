"""What a piece or an action does to the chance of winning, and when enough games have been played to say."""

from collections.abc import Sequence, Sized
from typing import NamedTuple

from msgspec import Struct

from pnp.playtest.playout import Outcome
from pnp.playtest.statistics import Estimate

NEGLIGIBLE = 0.02  # of change in the chance to win
LOOKS = 5  # the most times that the results so far are looked at
_CLEAR, _FAINT = 1.25, 0.25  # an effect, as a multiple of half its interval


class Pair(Struct, frozen=True):
    """Two games that are the same up to one move."""

    seat: int
    move: int
    natural: bool  # whether the game with the subject is the one that was not interfered with
    with_it: Outcome
    without: Outcome

    @property
    def change(self) -> float:
        return self.with_it.share(self.seat) - self.without.share(self.seat)


class Example(NamedTuple):
    game: Outcome
    move: int  # at which a player got the piece, or chose the action


class Effect(NamedTuple):
    change: Estimate
    trials: int  # pairs of games, or times that it was dealt
    example: Example | None = None
    pairs: Sequence[Pair] = ()  # none for a dealt piece


def risk_of_one_look(risk: float, subjects: Sized) -> float:
    """`risk` is the chance that any subject's interval misses the truth, at any look."""
    return risk / (LOOKS * max(len(subjects), 1))


def clearness(change: Estimate) -> float:
    """Above 1, the interval leaves out zero."""
    return 2 * abs(change.value) / (change.high - change.low)


def is_settled(change: Estimate, look: int) -> bool:
    """It is clear, or surely small, or so faint this late that the remaining games would hardly show it."""
    small = max(-change.low, change.high) < 2 * NEGLIGIBLE
    return clearness(change) > _CLEAR or small or (2 * look > LOOKS and clearness(change) < _FAINT)
