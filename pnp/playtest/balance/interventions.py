"""What one choice is worth: the same game is played twice, once with that choice and once with another.

Counting the wins of those who took a piece would mislead, since winners can also afford more.
"""

from collections.abc import Hashable, Sequence
from copy import copy
from random import Random
from typing import Any

from msgspec import Struct

from pnp.playtest.balance.effect import LOOKS, Effect, Example, Pair, clearness, is_settled, risk_of_one_look
from pnp.playtest.balance.study import Study
from pnp.playtest.balance.survey import Subject, openings
from pnp.playtest.playout import Forced, Outcome, Shortcut, play, seat_stream
from pnp.playtest.runner import Batch, Lineup
from pnp.playtest.statistics import difference_of
from pnp.rules.engine import CHANCE, Engine, actions_of
from pnp.rules.match import Match

_FEWEST_SEEDS = 20  # in the first look


class _Intervene(Struct, frozen=True):
    lineup: Lineup
    subjects: dict[Subject, int]  # each with its usual number of chances in a game
    most_steps: int

    def __call__(self, match: Match, seed: int) -> tuple[Outcome, dict[Subject, Pair]]:
        # The chance to use is drawn before the game, so that it cannot depend on who goes on to win.
        rng, bots = Random(f"{seed} intervention"), self.lineup.seated(seed)
        finder = _Finder(
            {subject: rng.randint(1, most) for subject, most in self.subjects.items()}, seed, len(bots)
        )
        usual = play(
            match, bots, seed, finder.watch, shortcut=Shortcut((), finder.streams), most_steps=self.most_steps
        )
        pairs = {}
        for subject, (seat, natural, opposite, start) in finder.found.items():
            other = play(match, bots, seed, forced=opposite, shortcut=start, most_steps=self.most_steps)
            pairs[subject] = Pair(
                seat, opposite.move, natural, *((usual, other) if natural else (other, usual))
            )
        return usual, pairs


class _Finder:
    """Waits for the nth chance at each subject, and notes how to make the game go the other way there."""

    def __init__(self, countdown: dict[Subject, int], seed: int, seats: int) -> None:
        self.found: dict[Subject, tuple[int, bool, Forced, Shortcut]] = {}
        self.streams = [seat_stream(seed, seat) for seat in range(seats)]
        self._countdown, self._moves = countdown, list[Hashable]()

    def watch(self, state: Engine[Any], mover: int, action: Hashable) -> None:
        self._moves.append(action)
        if mover == CHANCE or not self._countdown or len(actions := actions_of(state)) < 2:
            return
        for subject, (seat, options) in openings(state, mover, actions).items():
            if subject in self._countdown and len(options) < len(actions):
                self._countdown[subject] -= 1
                if not self._countdown[subject]:
                    del self._countdown[subject]
                    natural = actions.index(action) in options
                    others = tuple(
                        index + 1 for index in range(len(actions)) if (index in options) != natural
                    )
                    start = Shortcut(self._moves[:], [*map(copy, self.streams)])
                    self.found[subject] = seat, natural, Forced(len(self._moves), others), start


def paired_effects(
    study: Study, doing: str, subjects: Sequence[Subject], games: int, risk: float
) -> dict[Subject, Effect]:
    """Each look plays about `games` games, on the subjects that are in doubt and most likely to matter."""
    risk = risk_of_one_look(risk, subjects)
    found = {subject: _effect([], risk) for subject in subjects}
    seeds = max(min(games // (len(subjects) + 1), study.games // 4), _FEWEST_SEEDS)
    live, total = list(subjects), 0
    for look in range(1, LOOKS + 1):
        if not live:
            break
        for subject, pairs in _play_pairs(study, doing, live, seeds).items():
            found[subject] = _effect([*found[subject].pairs, *pairs], risk)
        total += seeds
        seeds = min(total, games // 2)
        doubtful = [subject for subject in live if not is_settled(found[subject].change, look)]
        doubtful.sort(key=lambda subject: -clearness(found[subject].change))
        live = doubtful[: max(games // max(seeds, 1) - 1, 1)]
    return found


def _play_pairs(
    study: Study, doing: str, subjects: Sequence[Subject], seeds: int
) -> dict[Subject, list[Pair]]:
    task = _Intervene(study.lineup, {s: study.survey.usual_chances(s) for s in subjects}, study.most_steps)
    [results] = study.run(doing, [Batch(study.match, task, study.fresh_seeds(seeds))])
    study.count(usual for usual, _ in results)
    found = {subject: [pairs[subject] for _, pairs in results if subject in pairs] for subject in subjects}
    study.count(pair.without if pair.natural else pair.with_it for pairs in found.values() for pair in pairs)
    return found


def _effect(pairs: Sequence[Pair], risk: float) -> Effect:
    change = difference_of([pair.change for pair in pairs], risk)
    if not pairs:
        return Effect(change, 0)
    sign = 1 if change.value > 0 else -1
    clearest = max(pairs, key=lambda pair: (sign * pair.change, pair.natural))
    return Effect(change, len(pairs), Example(clearest.with_it, clearest.move), pairs)
