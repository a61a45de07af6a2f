"""The heuristic: it gives each bowl a value, and makes the sowing that adds most.

Values are in points. A stone is worth more to its owner the nearer it is to completing a lap.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random

from pnp.games.elemental_cycle.wheel import (
    SIDES,
    Landing,
    Stones,
    Wheel,
    destroyed_in,
    is_balanced,
    with_stone,
    without_stone,
)

LAP = 0.5  # a stone that is about to score: well under a point, as it may yet be destroyed or carried past
OPEN_GOAL = 0.4  # more for a rival's stone that can score, since the rival moves next
CHANCE_TO_SCORE = 0.05  # and for one's own, which the rival may spoil first
EXTRA_TURN = 0.15
NOISE = 0.08  # enough to avoid repeating moves forever, and too little to pass up a point

Appraisal = Callable[[int, Stones], float]


@lru_cache(maxsize=8)
def _appraisal(wheel: Wheel, side: str) -> Appraisal:
    """What some stones in some bowl are worth to this side, at the end of its turn."""
    size = len(wheel.quarters)

    def steps_to_score(bowl: int, element: str) -> int:
        return [landing.scores_for for landing in wheel.route(bowl, size)].index(element) + 1

    @lru_cache(maxsize=8192)
    def worth(bowl: int, stones: Stones) -> float:
        if lost := destroyed_in(stones):
            stones = without_stone(stones, lost)
        total = 0.0
        for element in SIDES:
            if element in stones:
                steps = steps_to_score(bowl, element)
                run = LAP * stones.count(element) * (1 - steps / size) ** 2
                ready = steps <= len(stones)
                total += run + CHANCE_TO_SCORE * ready if element == side else -run - OPEN_GOAL * ready
        return total

    return worth


class Planner:
    def __init__(self, wheel: Wheel, bowls: Sequence[Stones], side: str) -> None:
        self.wheel, self.bowls, self.side = wheel, bowls, side
        self.worth = _appraisal(wheel, side)

    def bowl_to_sow(self, rng: Random) -> int:
        def gain(bowl: int) -> float:
            hand = self.bowls[bowl]
            sown, _ = self._best_order(hand, self.wheel.route(bowl, len(hand)), {})
            return sown - self.worth(bowl, hand) + NOISE * rng.random()

        return max((bowl for bowl, stones in enumerate(self.bowls) if stones), key=gain)

    def stone_to_drop(self, hand: Stones, route: Sequence[Landing]) -> str:
        return self._best_order(hand, route, {})[1]

    def home_bowl(self) -> int:
        return max(self.wheel.home(self.side), key=lambda bowl: self._gain(Landing(bowl, None), self.side))

    def _best_order(
        self, hand: Stones, route: Sequence[Landing], known: dict[Stones, tuple[float, str]]
    ) -> tuple[float, str]:
        """The most that a hand can gain on the end of a route, and the stone to drop first."""
        if not hand:
            return 0.0, ""
        if hand not in known:
            known[hand] = max(
                (
                    self._gain(route[-len(hand)], element)
                    + self._best_order(without_stone(hand, element), route, known)[0],
                    element,
                )
                for element in dict.fromkeys(hand)
            )
        return known[hand]

    def _gain(self, landing: Landing, element: str) -> float:
        before = self.bowls[landing.bowl]
        after = with_stone(before, element)
        gain = self.worth(landing.bowl, after) - self.worth(landing.bowl, before)
        if element == landing.scores_for:
            gain += 1 if element == self.side else -1
        return gain + EXTRA_TURN * is_balanced(after)
