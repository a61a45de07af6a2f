"""Where a game stands: the map, the phase, and what each side has yet to do in it."""

from typing import Literal

from pnp.games.cradle.actions import Order
from pnp.games.cradle.realm import Realm
from pnp.games.cradle.values import SIDES, Rules
from pnp.rules.engine import Engine

Phase = Literal[
    "deploy", "choose", "buy", "rook", "move", "battle", "pops", "king", "harvest", "famine", "end", "over"
]


class State(Engine[Rules]):
    def set_up(self) -> None:
        self.realm = Realm.empty(self.rules, self.box)
        self.round = 0
        self.seats = SIDES  # by side
        self.phase: Phase = "deploy" if self.rules.starting_armies else "choose"
        self.waiting = list(SIDES)  # the sides that have yet to finish this phase; the first is to act
        self.initiative: list[int] | None = None  # the totals so far, while rolling for who goes first
        self.orders: list[list[Order]] = [[], []]
        self.musters: list[list[int]] = [[], []]  # a corner for each Army that a Rook has yet to raise
        self.has_moved = False  # in this turn
        self.places: list[int] = []  # the battles, or the POPs, still to be settled
        self.rollers: list[int] = []  # the side of each Army still to roll in the first of those battles
        self.owed = [0, 0]  # Armies that each side has yet to give up, to its King or to famine

    @property
    def side(self) -> int:
        """The side that is to act."""
        return self.waiting[0]
