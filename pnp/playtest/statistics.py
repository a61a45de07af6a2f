"""What a sample of games does and does not show."""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple, TypeVar

Number = TypeVar("Number", int, float)

USUAL_RISK = 0.05  # that an interval misses the truth


class Estimate(NamedTuple):
    low: float
    value: float
    high: float


def z_score(risk: float) -> float:
    """How many standard errors a two-sided interval reaches."""
    return round(NormalDist().inv_cdf(1 - risk / 2), 6)  # so that reports agree to the last digit everywhere


def interval(wins: float, games: int, risk: float = USUAL_RISK) -> tuple[float, float]:
    """Wilson's interval for a rate. It is a little too wide where wins are shared."""
    if not games:
        return 0.0, 1.0
    rate, spread = min(wins / games, 1.0), z_score(risk) ** 2 / games
    half = math.sqrt(spread * rate * (1 - rate) + spread * spread / 4)
    low, high = ((rate + spread / 2 + side * half) / (1 + spread) for side in (-1, 1))
    return (max(low, 0.0) if wins else 0.0), (min(high, 1.0) if rate < 1 else 1.0)


def rate_of(hits: float, games: int, risk: float = USUAL_RISK) -> Estimate:
    low, high = interval(hits, games, risk)
    return Estimate(low, hits / games if games else 0.0, high)


def mean_of(values: Sequence[float]) -> Estimate:
    """With Student's 95% interval. One value says nothing of the spread, and is its own interval."""
    mean, freedom = math.fsum(values) / len(values), len(values) - 1
    squares = math.fsum((value - mean) ** 2 for value in values)
    half = _student(freedom) * math.sqrt(squares / freedom / len(values)) if freedom else 0.0
    return Estimate(mean - half, mean, mean + half)


def difference_of(
    changes: Sequence[float], risk: float = USUAL_RISK, weights: Sequence[float] | None = None
) -> Estimate:
    """The mean of independent changes in a share of the win, each from -1 to 1.

    With `weights`, each change is the total of that many trials, which may depend on each other.
    A few changes of +1 and -1 are imagined among them, as in Wilson's interval, so that a small sample in
    which nothing changed does not claim to be certain.
    """
    weights = weights or [1.0] * len(changes)
    if not (trials := math.fsum(weights)):
        return Estimate(-1.0, 0.0, 1.0)
    mean, z = math.fsum(changes) / trials, z_score(risk)
    squares = math.fsum(
        (change - mean * weight) ** 2 for change, weight in zip(changes, weights, strict=True)
    )
    half = z * math.sqrt(squares + z * z) / trials
    return Estimate(*(max(-1.0, min(value, 1.0)) for value in (mean - half, mean, mean + half)))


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


def _student(freedom: int) -> float:
    """Student's t for 95%: exact for 1 and 2 degrees of freedom, and then by Fisher's series."""
    if freedom <= 2:
        return math.tan(math.pi * 0.475) if freedom == 1 else 0.95 * math.sqrt(2 / (1 - 0.95**2))
    z = z_score(USUAL_RISK)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return sum(term / freedom**power for power, term in enumerate(terms))
