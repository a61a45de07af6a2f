"""The heuristic: bank every roll, and spend just enough, just in time, for each scoring season."""

from math import ceil
from typing import NamedTuple

from pnp.games.lirs_challenge.rules import Rules


class Outlook(NamedTuple):
    """A seat's position, measured towards the goal of this scoring season or the next."""

    progress: int  # in tokens, from an empty liquid lake; the goal is kept while it is above 0
    at_goal: bool  # the lake is in the goal's state
    saved: int  # tokens of the goal's kind in the stockpile
    in_season: bool
    opened: bool
    turns_left: int  # in this season, after this turn
    weather: float  # what the scoring die takes away in an average turn


def choose(outlook: Outlook, rules: Rules) -> int:
    """How many tokens to spend towards the goal; 0 to bank instead."""
    needed = (1 if outlook.at_goal else rules.tokens_to_change) - outlook.progress
    if not 0 < needed <= outlook.saved:
        return 0
    if outlook.in_season:
        # Once the opening points are in, a lake is worth changing back only for the closing points.
        too_soon = outlook.opened and not outlook.at_goal and outlook.turns_left > 0
        return 0 if too_soon else needed
    if outlook.turns_left > 0:
        return 0
    # One large payment leaves the season's turns free for banking.
    cushion = ceil(outlook.weather * rules.turns_per_season) - outlook.progress
    return min(max(needed, cushion), outlook.saved)
