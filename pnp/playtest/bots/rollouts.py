"""Playing on from a position to see what it is worth."""

from collections.abc import Hashable
from contextlib import suppress
from random import Random
from typing import Any

from pnp.playtest.bots.bot import Bot, Decision, Player
from pnp.rules.engine import CHANCE, Engine, actions_of
from pnp.rules.match import Match

_TURNS_AHEAD = 3  # for each seat
_ROUNDS_AHEAD = 2
_PATIENCE = 0.85  # what a point is worth for each turn or round that it lies ahead
_MOST_STEPS = 40  # of a short look ahead, once the scores have moved
_MOST_RANDOM_STEPS = 12  # the same with no guide: more would add only noise
_MOST_STEPS_UNSCORED = 60  # while they have not
_MOST_STEPS_TO_THE_END = 1_000
_WIN_WEIGHT = 0.75  # of a finished game's reward; the scores give the rest, so a lost cause still has an aim
_SAMPLED_STEPS = 600
_OFTEN = 0.4  # of its chances to score


class Rollouts:
    """From one position. Unless `to_the_end`, each stops after a few turns, and counts the points gained."""

    def __init__(self, start: Engine[Any], guide: Player | None, rng: Random, *, to_the_end: bool) -> None:
        self._guide, self._rng, self._to_the_end = guide, rng, to_the_end
        self._start, self._length = leads(start), start.length()
        self._ahead = _TURNS_AHEAD * start.players if start.length_unit == "turns" else _ROUNDS_AHEAD
        self.begin()

    def begin(self) -> None:
        self._leads, self._now, self._gains = self._start, self._length, [0.0] * len(self._start)

    def apply(self, state: Engine[Any], action: Hashable) -> None:
        state.apply(action)
        if not self._to_the_end and state.length() != self._now:
            self._count_gains(state)

    def _count_gains(self, state: Engine[Any]) -> None:
        now, weight = leads(state), _PATIENCE ** max(self._now - self._length - 1, 0)
        self._gains = [
            gain + weight * (new - old) for gain, new, old in zip(self._gains, now, self._leads, strict=True)
        ]
        self._leads, self._now = now, state.length()

    def finish(self, state: Engine[Any]) -> list[float]:
        """Plays on, and gives each seat's reward, from 0 to 1."""
        rng, steps = self._rng, 0
        while not state.is_finished() and not self._far_enough(steps) and (actions := actions_of(state)):
            mover = state.to_move()
            if self._guide and mover != CHANCE and len(actions) > 1:
                self.apply(state, self._guide(Decision(state, mover, actions, rng)))
            else:
                self.apply(state, actions[int(rng.random() * len(actions))])
            steps += 1
        self._count_gains(state)
        rewards = [0.5 + 0.5 * gain / (abs(gain) + 2) for gain in self._gains]
        if not state.is_finished():
            return rewards
        return [
            _WIN_WEIGHT * share + (1 - _WIN_WEIGHT) * reward
            for share, reward in zip(win_shares(state), rewards, strict=True)
        ]

    def _far_enough(self, steps: int) -> bool:
        if self._to_the_end:
            return steps >= _MOST_STEPS_TO_THE_END
        if self._leads == self._start:
            return steps >= _MOST_STEPS_UNSCORED
        return (
            steps >= (_MOST_STEPS if self._guide else _MOST_RANDOM_STEPS)
            or self._now - self._length > self._ahead
        )


def win_shares(state: Engine[Any]) -> list[float]:
    """Of a finished game, by seat."""
    winners = state.winners()
    share = 1.0 if state.cooperative or not winners else 1 / len(winners)
    return [share * (seat in winners) for seat in range(state.players)]


def leads(state: Engine[Any]) -> list[float]:
    """Each seat's lead over its best rival; with no rival, its score."""
    scores = list(state.scores())
    if state.cooperative or len(scores) == 1:
        return scores
    second, best = sorted(scores)[-2:]
    return [score - (second if score == best else best) for score in scores]


def plays_for_the_long_run(match: Match, guide: Bot) -> bool:
    """Whether it often passes up points, as in a deck-builder. A short look ahead would mislead there."""
    rng, player = Random("sample"), guide.player()
    chances = passed = 0
    with suppress(Exception):  # a playout reports it, with its seed
        state = match.start()
        for _ in range(_SAMPLED_STEPS):
            if state.is_finished():
                state = match.start()
            mover, actions = state.to_move(), actions_of(state)
            action = rng.choice(actions)
            if mover != CHANCE and len(actions) > 1:
                action = player(Decision(state, mover, actions, rng))
                taken = _lead_after(state, action)
                others = [_lead_after(state, other) for other in rng.sample(actions, min(len(actions), 6))]
                chances += any(other != taken for other in others)
                passed += max(others) > taken
            state.apply(action)
    return passed > _OFTEN * chances


def _lead_after(state: Engine[Any], action: Hashable) -> float:
    after = state.copy()
    after.apply(action)
    return leads(after)[state.to_move()]
