"""What a sample of games does and does not show."""

import math
from collections.abc import Sequence
from typing import TypeVar

Number = TypeVar("Number", int, float)

_Z = 1.959964  # two-sided 95%


def interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate. It is a little too wide where wins are shared."""
    if not games:
        return 0.0, 1.0
    rate, spread = min(wins / games, 1.0), _Z * _Z / games
    half = math.sqrt(spread * rate * (1 - rate) + spread * spread / 4)
    low, high = ((rate + spread / 2 + side * half) / (1 + spread) for side in (-1, 1))
    return (max(low, 0.0) if wins else 0.0), (min(high, 1.0) if rate < 1 else 1.0)


def chance_of_at_least(hits: int, games: int, rate: float) -> float:
    """The binomial tail: how often so many games or more would be hit, if each were with this rate."""
    whole, hit, miss = math.lgamma(games + 1), math.log(rate), math.log1p(-rate)
    return sum(
        math.exp(whole - math.lgamma(k + 1) - math.lgamma(games - k + 1) + k * hit + (games - k) * miss)
        for k in range(hits, games + 1)
    )


def covering(values: Sequence[Number], percent: int) -> Number:
    """The least value that this percentage of the values do not exceed."""
    return sorted(values)[max(-(-len(values) * percent // 100) - 1, 0)]
