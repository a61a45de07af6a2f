"""The values under `rules`, and the shape of the tree that follows from them."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pnp.rules.values import Range, RuleError

Positive = Annotated[int, Range(1)]
SEXES = ("female", "male")
OPPOSITE = dict(zip(SEXES, reversed(SEXES), strict=True))


@dataclass(frozen=True)
class Costs:
    eat: Positive
    short_walk: Positive
    long_walk: Positive
    pupate: Positive


@dataclass(frozen=True)
class Rules:
    first_leaf: Positive
    last_leaf: Positive
    food_per_leaf: Positive
    places_per_leaf: Positive
    groups: Positive
    leaves_per_group: dict[int, Positive]  # by the number of players
    groups_lost: Annotated[int, Range(0)]
    leaves_gained: Annotated[int, Range(0)]
    springs: Positive
    caterpillars_each: Positive
    sizes: Annotated[tuple[Positive, ...], Range(1)]
    action_points: Positive
    costs: Costs
    start_passes: Literal["round", "spring", "never"]
    scoring: Literal["last", "all", "all-with-two"]
    skip_empty_springs: bool = False

    def __post_init__(self) -> None:
        if self.first_leaf > self.last_leaf:
            raise RuleError("first_leaf", f"it must not come after last_leaf, {self.last_leaf}")
        if len(set(self.sizes)) < len(self.sizes):
            raise RuleError("sizes", "each size may be listed only once")
        if max(self.sizes) > self.places_per_leaf:
            reason = f"a pupa of size {max(self.sizes)} would never fit; add places, or change rules.sizes"
            raise RuleError("places_per_leaf", reason)
        if self.groups_in(self.springs) < 1:
            reason = (
                f"the tree has no group left by spring {self.springs}; play fewer, or add to rules.groups"
            )
            raise RuleError("springs", reason)
        for action, cost in vars(self.costs).items():
            if cost > self.action_points:
                reason = (
                    f"nobody could ever pay the {cost} of rules.costs.{action}; raise one or lower the other"
                )
                raise RuleError("action_points", reason)

    def highest_score(self) -> int:
        return self.springs * len(SEXES) * sum(self.sizes)

    def groups_in(self, spring: int) -> int:
        return self.groups - (spring - 1) * self.groups_lost

    def group_size(self, spring: int, players: int) -> int:
        return self.leaves_per_group[players] + (spring - 1) * self.leaves_gained

    def leaves_in(self, spring: int, players: int) -> int:
        return self.groups_in(spring) * self.group_size(spring, players)
