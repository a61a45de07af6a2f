"""Where a game stands: the timeline's contents, the flux, and the worker that is being resolved."""

from typing import Literal

from msgspec import Struct

from pnp.games.kronopolis.city import PERIODS, Design, Rules, Square, read_city
from pnp.games.kronopolis.table import Table
from pnp.rules.engine import Engine

Step = Literal["assign", "work", "gather", "pay", "store", "carry", "land", "flux", "steer", "won", "lost"]


class Bill(Struct, frozen=True):
    """What the active worker has still to pay, and what that buys."""

    amount: int
    goods: tuple[str, ...]
    buys: Design | Literal["worker", "kronolium", "fuel"]


class State(Engine[Rules]):
    def set_up(self) -> None:
        self.city = read_city(self.box)
        self.table = Table(self.city, self.box, self.rules.pile_limit)
        self.era = self.compression = self.turn = 1
        self.lost_workers: list[str] = []
        self.waiting: list[Square] = []  # workers yet to be resolved
        self.active: Square = ""
        self.bill: Bill | None = None
        self.produce = ("", 0)  # a good and its amount, on the way to a pile
        self.destination = ""
        self.cargo: Square = ""
        self.steering = self.flux_roll = 0
        self.period = self.steersman = PERIODS[0]  # whose decision it is; who will steer the flux
        self.step: Step = "assign"

    def exposed(self) -> tuple[Square, ...]:
        return self.city.eras[self.era][: self.compression]

    def swept(self) -> list[Square]:
        """The squares whose contents this turn's flux will move, top first."""
        table = self.table
        return [s for s in self.exposed() if not table.is_empty(s) and s not in table.anchored]
