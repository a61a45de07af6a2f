"""What taking an option would change, tried on a guess at the hidden things."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from operator import itemgetter
from random import Random
from typing import Any

from pnp.playtest.bots.learned import work
from pnp.playtest.bots.learned.features import is_number
from pnp.playtest.bots.learned.sight import sights
from pnp.playtest.bots.rollouts import leads
from pnp.rules.engine import CHANCE
from pnp.rules.language.engine import PlayEngine
from pnp.rules.language.program import Program

_FORCED_STEPS = 8  # that are followed, while there is just one thing to do
_AMOUNTS = (1, 2, 3, 4, 6, 9, 14)


Guess = Callable[[], PlayEngine]


def guesser(state: PlayEngine, rng: Random) -> Guess:
    """For training, which plays on the true state."""
    return (lambda: state.view(state.to_move(), rng)) if state.program.has_secrets else (lambda: state)


class Lookahead:
    def __init__(self, program: Program) -> None:
        self._program = program
        self.work = 0
        # The turn and the round come first, and say nothing about an option.
        self._seats = [
            (
                [label for label, _ in sight.counters[2:] + sight.sizes],
                itemgetter(0, *(i for _, i in sight.counters)),
                [i for _, i in sight.sizes],
            )
            for sight in sights(program)
        ]

    def read(self, guess: PlayEngine, actions: Sequence[Hashable]) -> list[list[str]]:
        seat = guess.to_move()
        self.work += work.of_guess(self._program) + work.OUTCOME
        labels, counters, zones = self._seats[seat]

        def numbers(of: PlayEngine) -> list[Any]:
            return [*counters(of.values)[3:], *(len(of.zones[index]) for index in zones)]

        before, lead, outcomes = numbers(guess), leads(guess)[seat], []
        for action in actions:
            after = _after(guess, action)
            self.work += (
                work.of_copy(self._program) + work.OUTCOME + work.of_rules(after) - work.of_rules(guess)
            )
            features = list(_change("my lead", lead, leads(after)[seat]))
            for label, old, new in zip(labels, before, numbers(after), strict=True):
                if old != new:
                    features += (
                        _change(label, old, new)
                        if is_number(old) and is_number(new)
                        else [f"it changes {label}"]
                    )
            if after.is_finished():
                features.append("it wins" if seat in after.winners() else "it loses")
            elif after.to_move() == seat:
                features.append("I choose again")
            outcomes.append(features)
        return outcomes


def _after(state: PlayEngine, action: Hashable) -> PlayEngine:
    after = state.copy()
    after.is_guess = True  # a fault of the rules is for the real game to report
    after.apply(action)
    for _ in range(_FORCED_STEPS):
        if after.is_finished() or after.to_move() == CHANCE or len(actions := after.legal_actions()) != 1:
            break
        after.apply(actions[0])
    return after


@lru_cache(maxsize=20_000)
def _change(label: str, old: float, new: float) -> tuple[str, ...]:
    verb = "raises" if new > old else "lowers"
    amounts = [amount for amount in _AMOUNTS if abs(new - old) > amount - 1]
    return tuple(f"it {verb} {label}" + (f" by {amount} or more" if amount > 1 else "") for amount in amounts)
