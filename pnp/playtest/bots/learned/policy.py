"""A policy: a weight for each feature of an option, and for some of them a weight in each situation."""

import math
from collections.abc import Callable, Hashable, Sequence
from operator import itemgetter
from random import Random
from typing import NamedTuple

from msgspec import Struct

from pnp.playtest.bots.learned.lookahead import Guess
from pnp.playtest.bots.learned.options import Option, OptionReader
from pnp.playtest.bots.learned.situation import ALWAYS, SituationReader
from pnp.playtest.bots.learned.survey import Survey
from pnp.rules.language.engine import PlayEngine

COOL = 0.15  # the temperature of serious play: nearly always the best option, but a tie is broken at random


class Weights(Struct):
    plain: dict[str, float] = {}  # by an option's feature
    rows: dict[str, list[float]] = {}  # by an option's main feature: one for each feature of the situation
    quick_at: list[int] = []  # the decisions at which it has no use for the costly senses

    def copy(self) -> "Weights":
        return Weights(dict(self.plain), {name: row[:] for name, row in self.rows.items()})


class Choices(NamedTuple):
    situation: list[int]
    options: list[Option]
    scores: list[float]


class Senses:
    """What a seat may see of one match, as features."""

    def __init__(self, engine: type[PlayEngine], survey: Survey) -> None:
        self.program = engine.program
        self.situation = SituationReader(engine.program, survey)
        self.options = OptionReader(engine.program, survey)


def weigh(
    senses: Senses,
    weights: Weights,
    state: PlayEngine,
    actions: Sequence[Hashable],
    guess: Guess | None,
    *,
    learning: bool = False,
) -> Choices:
    """An action that opens with a choice is worth its own score, and that of the best thing to choose."""
    situation = senses.situation.read(state) if weights.rows or learning else ALWAYS
    score = _scorer(weights, situation)
    assert state.decision
    options = senses.options.read(state, actions, None if state.decision.id in weights.quick_at else guess)
    scores = []
    for index, option in enumerate(options):
        own = score(option)
        if option.then:
            following = list(map(score, option.then))
            best = option.then[following.index(top := max(following))]
            options[index] = Option(option.main + best.main, option.features + best.features)
            own += top
        scores.append(own)
    return Choices(situation, options, scores)


def _scorer(weights: Weights, situation: list[int]) -> Callable[[Option], float]:
    plain, rows, present = weights.plain.get, weights.rows.get, itemgetter(*situation)

    def score(option: Option) -> float:
        total: float = sum(filter(None, map(plain, option.features)))
        for name in option.main:
            if row := rows(name):
                total += sum(present(row))
        return total

    return score


def chances(scores: Sequence[float], temperature: float) -> list[float]:
    top = max(scores)
    odds = [math.exp((score - top) / temperature) for score in scores]
    total = sum(odds)
    return [one / total for one in odds]


def draw(shares: Sequence[float], rng: Random) -> int:
    left = rng.random()
    for index, share in enumerate(shares):
        left -= share
        if left < 0:
            return index
    return len(shares) - 1
