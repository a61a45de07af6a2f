"""The elements, what they do to each other, and the ring of bowls as it is printed."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pnp.model.spaces import Spaces

ELEMENTS = ("fire", "earth", "water", "air")  # clockwise
SIDES = ("fire", "water")  # the elements that are played
DESTROYER = {"fire": "air", "water": "earth"}

Stones = tuple[str, ...]  # a bowl or a hand, sorted, so that equal ones compare equal


def with_stone(stones: Stones, element: str) -> Stones:
    return tuple(sorted((*stones, element)))


def without_stone(stones: Stones, element: str) -> Stones:
    place = stones.index(element)
    return stones[:place] + stones[place + 1 :]


_CLASHES = {frozenset(pair): pair[0] for pair in DESTROYER.items()}
_ONE_OF_EACH = tuple(sorted(ELEMENTS))


@lru_cache(maxsize=1024)
def destroyed_in(stones: Stones) -> str | None:
    """The element that loses a stone: one that is alone with its destroyer, in any numbers."""
    return _CLASHES.get(frozenset(stones))


def is_balanced(stones: Stones) -> bool:
    return stones == _ONE_OF_EACH


class Landing(NamedTuple):
    """Where one stone of a sowing falls."""

    bowl: int
    scores_for: str | None  # a stone of this element has come round to its home


@dataclass(frozen=True)
class Wheel:
    """Bowls go by their index among the printed spaces."""

    numbers: tuple[int, ...]
    quarters: tuple[str, ...]
    clockwise: tuple[int, ...]

    @classmethod
    def printed(cls, bowls: Spaces) -> "Wheel":
        return cls(
            tuple(bowl.value for bowl in bowls),
            tuple(bowl.region for bowl in bowls),
            tuple(bowl.neighbours[0] for bowl in bowls),
        )

    def home(self, element: str) -> list[int]:
        return [bowl for bowl, quarter in enumerate(self.quarters) if quarter == element]

    def route(self, start: int, stones: int) -> tuple[Landing, ...]:
        """A stone can score only once the sowing has left the quarter where it began."""
        landings, bowl, has_left = [], start, False
        for _ in range(stones):
            bowl = self.clockwise[bowl]
            quarter = self.quarters[bowl]
            has_left = has_left or quarter != self.quarters[start]
            landings.append(Landing(bowl, quarter if has_left and quarter in SIDES else None))
        return tuple(landings)
