"""What is on the table, and what a player can see at a glance. A caterpillar is known by its leaf."""

from typing import Literal, NamedTuple

from pnp.games.caterpillars.rules import Rules
from pnp.rules.engine import CHANCE, Engine

Phase = Literal["grow", "place", "act", "arrive", "roll", "mate", "lay", "provide", "over"]


class Pupa(NamedTuple):
    """A pupa, or the butterfly that it becomes."""

    seat: int
    size: int
    sex: str
    leaf: int


class State(Engine[Rules]):
    def set_up(self) -> None:
        self.phase: Phase = "grow"
        self.spring = self.season = self.rounds = self.start = self.points = 0
        self.waiting: list[int] = []  # the seats still to move in this phase, the mover first
        self.groups: tuple[tuple[int, ...], ...] = ()  # chains of leaves that touch
        self.food: dict[int, int] = {}  # on each leaf of the tree
        self.aside = 0
        self.stores = [0] * self.players
        self.caterpillars: list[list[int]] = [[] for _ in range(self.players)]  # eggs, in winter
        self.pupae: list[Pupa] = []
        self.banked = [0] * self.players  # the points of generations that have scored
        self.walker = 0  # the leaf from which a long walk has set out
        self.suitor = 0  # who chose the last pair
        self.clutch = self.owed = 0  # the food that goes with each egg, and how much is still to put down
        # Only this rule uses the score track, since a spec with `scoring: all` need not have one.
        self.two_player_rule = self.rules.scoring == "all-with-two" and self.players == 2
        self.places = len(self.box.spaces("leaves", "places"))
        self.die: tuple[int, ...] = self.box.faces("season_die")

    def to_move(self) -> int:
        return self.waiting[0] if self.waiting else CHANCE

    def clockwise(self, first: int) -> list[int]:
        return [(first + step) % self.players for step in range(self.players)]

    def neighbours(self, leaf: int) -> tuple[int, ...]:
        group = next(group for group in self.groups if leaf in group)
        at = group.index(leaf)
        return group[max(at - 1, 0) : at] + group[at + 1 : at + 2]

    def far_leaves(self, leaf: int) -> list[int]:
        return [other for group in self.groups if leaf not in group for other in group]

    def rooms(self) -> dict[int, int]:
        """The free places on each leaf. An overfull leaf has fewer than none."""
        rooms = {leaf: self.places - food for leaf, food in self.food.items()}
        for leaves in self.caterpillars:
            for leaf in leaves:
                rooms[leaf] -= 1
        for pupa in self.pupae:
            if pupa.leaf in rooms:
                rooms[pupa.leaf] -= pupa.size
        return rooms

    def unused(self, seat: int) -> list[tuple[int, str]]:
        """The size and sex of each butterfly that a player has yet to use this spring."""
        return sorted(self.box.remaining("butterflies", "size", "sex", seat=seat + 1))

    def generation_scores(self) -> bool:
        return self.two_player_rule or self.rules.scoring == "all" or self.spring == self.rules.springs
