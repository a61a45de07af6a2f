"""The rule values, and the words that the engine, its needs and its bot share.

Temperatures are signed throughout: heat counts up and cold counts down.
"""

from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple

from pnp.rules.values import Range

HEAT, COLD = 1, -1
TOKENS = {HEAT: "heat", COLD: "cold"}
DIE_COLOURS = {"red": HEAT, "blue": COLD, "none": 0}
SEASONS = ("spring", "summer", "autumn", "winter")
STREAK_TRACKS = ("current", "best")
DECIMAL = 10  # a streak is marked on a row of tens and a row of ones


class Water(IntEnum):
    """A lake's state, signed like the tokens that lead to it."""

    FROZEN = COLD
    LIQUID = 0
    BOILING = HEAT


GOALS = {"summer": Water.FROZEN, "winter": Water.BOILING}


@dataclass(frozen=True)
class Rules:
    years: Annotated[int, Range(1)]
    turns_per_season: Annotated[int, Range(1)]
    tokens_to_change: Annotated[int, Range(2)]
    opening_points: Annotated[int, Range(0)]
    closing_points: Annotated[int, Range(0)]
    streak_bonus: tuple[int, ...]
    tied_streaks: Literal["share", "higher", "lower"]
    # The three parts of the house variant.
    own_rolls: bool = False  # each lake has a roll of its own
    pass_left: bool = False  # passing moves the roll into the next seat's lake
    stockpile_breaks_ties: bool = False

    def bonus(self, streak: int, streaks: list[int]) -> Fraction:
        """What one of these best streaks earns at the end."""
        longer = sum(other > streak for other in streaks)
        places = self.streak_bonus[longer : longer + streaks.count(streak)]
        if self.tied_streaks == "share":
            return Fraction(sum(places), len(places))
        return Fraction(max(places) if self.tied_streaks == "higher" else min(places))


class Choice(NamedTuple):
    verb: Literal["pass", "bank", "spend"]
    tokens: int = 0  # what is spent


PASS, BANK = Choice("pass"), Choice("bank")


def spend(tokens: int) -> Choice:
    return Choice("spend", tokens)


def kind_of(tokens: int) -> str:
    return TOKENS[HEAT if tokens > 0 else COLD]


def in_words(tokens: int) -> str:
    return f"{abs(tokens)} {kind_of(tokens)}" if tokens else "a blank"
