"""The heuristic: bank every roll, and spend just enough, just in time, for each scoring season.

Where a pass sends the roll to a neighbour, it passes bad weather on when that protects its points.
"""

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
    setback: int  # what this turn's roll took away
    threat: int  # the most that a neighbour can send in a turn
    is_last_goal: bool

    def needed(self, rules: Rules) -> int:
        return (1 if self.at_goal else rules.tokens_to_change) - self.progress


def should_pass_on(outlook: Outlook, rules: Rules) -> bool:
    if not rules.pass_left or outlook.setback <= 0:
        return False
    is_due = outlook.in_season or not outlook.turns_left
    if is_due and -outlook.threat < outlook.needed(rules) <= outlook.setback:
        return True
    # A roll that works against the last goal would never be spent.
    return outlook.is_last_goal and not tokens_to_spend(outlook, rules)


def tokens_to_spend(outlook: Outlook, rules: Rules) -> int:
    """How many tokens to spend towards the goal; 0 to bank instead."""
    needed = outlook.needed(rules)
    if not 0 < needed <= outlook.saved:
        return 0
    safe = needed + outlook.threat
    if outlook.in_season:
        # Once the opening points are in, a lake is worth changing back only for the closing points.
        too_soon = outlook.opened and not outlook.at_goal and outlook.turns_left > 0
        return 0 if too_soon else min(safe, outlook.saved)
    if outlook.turns_left > 0:
        return 0
    # One large payment leaves the season's turns free for banking.
    cushion = ceil(outlook.weather * rules.turns_per_season) - outlook.progress
    return min(max(safe, cushion), outlook.saved)
