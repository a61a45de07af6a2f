"""Figures as they stand in a sentence."""

from pnp.playtest.statistics import Estimate


def share(rate: float) -> str:
    """A whole percentage, which says 0% or 100% only if it is exactly that."""
    whole = round(100 * rate)
    return "under 1%" if whole == 0 < rate else "over 99%" if whole == 100 > 100 * rate else f"{whole}%"


def rate_range(rate: Estimate) -> str:
    return f"{100 * rate.low:.0f} to {100 * rate.high:.0f}%"


def points(change: float) -> str:
    """A change in the chance to win, in percentage points."""
    return f"{round(100 * change):+}" if round(100 * change) else "0"


def points_range(change: Estimate) -> str:
    return f"{points(change.low)} to {points(change.high)}"


def effect(change: Estimate) -> str:
    return f"{points(change.value)} points ({points_range(change)})"


def choosing(chosen: float) -> str:
    """What bots do with something that they choose at this share of their chances."""
    if chosen in (0, 1):
        return "always choose it" if chosen else "never choose it"
    return f"choose it {share(chosen)} of the times that they can"
