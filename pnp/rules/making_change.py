"""Making change: amounts from tokens of several denominations, which are always listed largest first."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from operator import mul, sub

Tokens = tuple[int, ...]  # how many of each worth


@lru_cache(maxsize=8192)
def handful(amount: int, worths: Tokens) -> Tokens | None:
    """The tokens that a player would take for an amount, large ones first; None if none add up to it."""
    return next(_ways(amount, worths, (amount,) * len(worths)), None)


def exchange(wanted: Tokens, amounts: Sequence[int], worths: Tokens, stock: Tokens) -> Tokens:
    """The tokens in use once players have made change, when the `wanted` handfuls exceed the stock.

    The result exceeds the stock only if no fair exchange makes all the amounts, and is then a stock that
    would be enough.
    """
    if any(large % small for large, small in pairwise(worths)):
        left = _deal(sorted(amounts), worths, stock)
        return wanted if left is None else tuple(map(sub, stock, left))
    used, owed = [], 0
    for count, worth, held in zip(wanted, worths, stock, strict=True):
        owed += count * worth
        used.append(min(owed // worth, held))
        owed -= used[-1] * worth
    return _shortfall(wanted, worths, stock) if owed else tuple(used)


def _shortfall(wanted: Tokens, worths: Tokens, stock: Tokens) -> Tokens:
    """Spare small tokens can replace large ones, but nothing can replace the small ones."""
    needed, spare = [], 0
    for count, worth, held in zip(wanted[::-1], worths[::-1], stock[::-1], strict=True):
        least = max(count - spare // worth, min(count, held))
        needed.append(least)
        spare += (max(held, least) - count) * worth
    return tuple(needed[::-1])


def _deal(amounts: Sequence[int], worths: Tokens, stock: Tokens) -> Tokens | None:
    """The stock left after making every amount. This needs a search, since 2s do not add up to a 5."""
    if sum(amounts) > sum(map(mul, worths, stock)):
        return None
    tried: set[tuple[int, Tokens]] = set()
    trail = [iter([stock])]
    while trail:
        left, done = next(trail[-1], None), len(trail) - 1
        if left is None:
            trail.pop()
        elif done == len(amounts):
            return left
        elif (done, left) not in tried:
            tried.add((done, left))
            trail.append(_remainders(amounts[done], worths, left))
    return None


def _remainders(amount: int, worths: Tokens, stock: Tokens) -> Iterator[Tokens]:
    return (tuple(map(sub, stock, way)) for way in _ways(amount, worths, stock))


def _ways(amount: int, worths: Tokens, stock: Tokens) -> Iterator[Tokens]:
    if not worths:
        if amount == 0:
            yield ()
        return
    smaller = sum(map(mul, worths[1:], stock[1:]))
    for count in range(min(amount // worths[0], stock[0]), -1, -1):
        rest = amount - count * worths[0]
        if rest > smaller:
            return
        for way in _ways(rest, worths[1:], stock[1:]):
            yield (count, *way)
