"""What one choice is worth: the same game is played twice, once with that choice and once with another.

Counting the wins of those who took a piece would mislead, since winners can also afford more.
"""

from collections.abc import Hashable, Sequence
from copy import copy
from random import Random
from typing import Any, NamedTuple

from msgspec import Struct

from pnp.playtest.balance.study import Study
from pnp.playtest.balance.survey import Subject, openings
from pnp.playtest.playout import Forced, Outcome, Shortcut, play, seat_stream
from pnp.playtest.runner import Batch, Lineup
from pnp.playtest.statistics import Estimate, difference_of
from pnp.rules.engine import Engine, actions_of
from pnp.rules.match import Match

NEGLIGIBLE = 0.02  # of change in the chance to win
_LOOKS = 5
_CLEAR, _FAINT = 1.25, 0.25  # an effect, as a multiple of its interval's reach
_FEWEST_SEEDS = 20  # in the first look


class Pair(Struct, frozen=True):
    seat: int
    move: int
    natural: bool  # whether the game with the subject is the one that was not interfered with
    with_it: Outcome
    without: Outcome

    @property
    def change(self) -> float:
        return self.with_it.share(self.seat) - self.without.share(self.seat)


class Effect(NamedTuple):
    pairs: list[Pair]
    change: Estimate

    def example(self) -> Pair:
        """The pair that shows it most clearly."""
        sign = 1 if self.change.value >= 0 else -1
        return max(self.pairs, key=lambda pair: (sign * pair.change, pair.natural))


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
        if not self._countdown or len(actions := actions_of(state)) < 2:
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


def effects(
    study: Study, doing: str, subjects: Sequence[Subject], games: int, risk: float
) -> dict[Subject, Effect]:
    """Each look plays about `games` games, on the subjects that are least settled and most likely to matter.

    `risk` is the chance that any interval at all misses the truth, at any look.
    """
    risk /= _LOOKS * max(len(subjects), 1)
    found = {subject: Effect([], difference_of([])) for subject in subjects}
    live, seeds, total = (
        list(subjects),
        max(min(games // (len(subjects) + 1), study.games // 4), _FEWEST_SEEDS),
        0,
    )
    for look in range(1, _LOOKS + 1):
        if not live:
            break
        task = _Intervene(study.lineup, {s: study.survey.usual_chances(s) for s in live}, study.most_steps)
        [results] = study.run(doing, [Batch(study.match, task, study.fresh_seeds(seeds))])
        study.count(usual for usual, _ in results)
        for subject in live:
            fresh = [pairs[subject] for _, pairs in results if subject in pairs]
            study.count(pair.without if pair.natural else pair.with_it for pair in fresh)
            both = found[subject].pairs + fresh
            found[subject] = Effect(both, difference_of([pair.change for pair in both], risk))
        total += seeds
        seeds = min(total, games // 2)
        unsettled = [subject for subject in live if not _is_settled(found[subject].change, look)]
        live = sorted(unsettled, key=lambda s: -_clearness(found[s].change))[
            : max(games // max(seeds, 1) - 1, 1)
        ]
    return found


def _clearness(change: Estimate) -> float:
    """Above 1, the interval leaves out zero."""
    return 2 * abs(change.value) / (change.high - change.low)


def _is_settled(change: Estimate, look: int) -> bool:
    """It is clear, or surely small, or so faint this late that the remaining games would hardly show it."""
    clearness, small = _clearness(change), max(-change.low, change.high) < 2 * NEGLIGIBLE
    return clearness > _CLEAR or small or (2 * look > _LOOKS and clearness < _FAINT)
