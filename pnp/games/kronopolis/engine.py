"""The rules: assign every worker, resolve them from left to right, then let the flux strike."""

from collections.abc import Mapping, Sequence
from random import Random

from pnp.games.kronopolis import bot, narration
from pnp.games.kronopolis.actions import Action
from pnp.games.kronopolis.city import (
    KRONOLIUM,
    KRONOLIUM_FACE,
    PERIODS,
    Design,
    Rules,
    Square,
    materials_in,
    periods_ahead,
)
from pnp.games.kronopolis.needs import check_box
from pnp.games.kronopolis.state import Bill, State
from pnp.rules.engine import CHANCE, PieceMove
from pnp.rules.needs import Needs


class Kronopolis(State):
    cooperative = True
    plentiful = ("resources", "kronolium")

    @classmethod
    def check_box(cls, needs: Needs, rules: Rules, players: int) -> None:
        check_box(needs, rules, players)

    def set_up(self) -> None:
        super().set_up()
        for period in PERIODS:
            self.box.take("workers", self.rules.workers, period=period)
            self.table.pools[period] += [period] * self.rules.workers
        self.box.take("pawns", 2)
        most_steps_a_worker = 4 + len(self.city.places)
        self.step_cap = self.rules.turns * (len(PERIODS) * self.rules.workers * most_steps_a_worker + 2)
        self._mark_pawns()

    def to_move(self) -> int:
        return CHANCE if self.step in ("gather", "flux") else PERIODS.index(self.period) % self.players

    def legal_actions(self) -> Sequence[Action]:
        match self.step:
            case "assign":
                return self._assign_options()
            case "work":
                return self._work_options()
            case "gather":
                return self._gather_options()
            case "flux":
                return self._flux_options()
            case "pay":
                return self._pay_options()
            case "store":
                return self._store_options()
            case "carry":
                return self._carry_options()
            case "land":
                return self._land_options()
            case "steer":
                return self._steer_options()
        return []

    def apply(self, action: Action) -> None:
        match action:
            case "assign", square:
                self._assign(square)
            case ("rest",):
                self._rest()
            case ("gather",):
                self._gather()
            case "find", face:
                self._find(face)
            case "roll", era:
                self._roll(era)
            case ("activate",):
                self._activate()
            case "pay", square, good:
                self._pay(square, good)
            case "store", square:
                self._store(square)
            case "build", name:
                self._build(name)
            case ("rebuild",):
                self._rebuild()
            case "travel", period:
                self._travel(period)
            case "carry", pile:
                self._carry(pile)
            case "land", square:
                self._land(square)
            case "steer", era:
                self._steer(era)

    # Assigning

    def _assign_options(self) -> list[Action]:
        return [("assign", s) for s in self.city.squares[self.period] if s not in self.table.posted]

    def _assign(self, square: Square) -> None:
        self.table.posted[square] = self.table.pools[self.period].pop()
        self._next_assignment()

    def _next_assignment(self) -> None:
        table = self.table
        if period := next((period for period in PERIODS if table.pools[period]), None):
            self.period, self.step = period, "assign"
        elif {table.period_of(square) for square in table.posted if table.is_fuelled(square)} == {*PERIODS}:
            self.step = "won"
        else:
            self.waiting = [square for square in self.city.places if square in table.posted]
            self._next_worker()

    # Working

    def _next_worker(self) -> None:
        if self.waiting:
            self.active = self.waiting.pop(0)
            self.period, self.step = self.table.period_of(self.active), "work"
        else:
            self.step = "flux"

    def _work_options(self) -> list[Action]:
        if design := self.table.buildings.get(self.active):
            return [*self._uses(design), ("rest",)]
        return [("gather",), *self._constructions(), ("rest",)]

    def _constructions(self) -> list[Action]:
        if self.active in self.table.piles:
            return []
        funds = self.table.stock(self.period).get(self.city.materials[self.period], 0)
        actions: list[Action] = [
            ("build", name)
            for name, design in self.city.designs[self.period].items()
            if design.cost <= funds and self.box.left("buildings", period=self.period, name=name)
        ]
        return [*actions, ("rebuild",)] if self.lost_workers and self.rules.worker_cost <= funds else actions

    def _uses(self, design: Design) -> list[Action]:
        table = self.table
        match design.effect:
            case "travel":
                return [("travel", period) for period in periods_ahead(self.period, design.power)]
            case "yield":
                usable = bool(self._store_options())
            case "refine":
                usable = materials_in(table.stock(self.period)) >= design.power
            case "stabilize":
                usable = KRONOLIUM in table.stock(self.period) and table.fuel_missing(self.active) > 0
            case _:
                usable = design.effect == "steer"
        return [("activate",)] if usable else []

    def _rest(self) -> None:
        self._next_worker()

    def _gather(self) -> None:
        self.step = "gather"

    def _gather_options(self) -> list[Action]:
        return [("find", face) for face in self.box.faces(f"{self.period}_die")]

    def _find(self, face: int | str) -> None:
        if face == KRONOLIUM_FACE:
            self.table.store(self.active, KRONOLIUM, 1)
        else:
            self.table.store(self.active, self.city.materials[self.period], int(face))
        self._next_worker()

    def _build(self, name: str) -> None:
        design = self.city.designs[self.period][name]
        self._charge(Bill(design.cost, (self.city.materials[self.period],), design))

    def _rebuild(self) -> None:
        self._charge(Bill(self.rules.worker_cost, (self.city.materials[self.period],), "worker"))

    def _activate(self) -> None:
        design = self.table.buildings[self.active]
        if design.effect == "yield":
            self.produce, self.step = (self.city.materials[self.period], design.power), "store"
        elif design.effect == "refine":
            self._charge(Bill(design.power, tuple(self.city.materials.values()), "kronolium"))
        elif design.effect == "stabilize":
            at_hand = self.table.stock(self.period)[KRONOLIUM]
            amount = min(self.rules.fuel_per_turn, self.table.fuel_missing(self.active), at_hand)
            self._charge(Bill(amount, (KRONOLIUM,), "fuel"))
        else:
            if design.power > self.steering:
                self.steering, self.steersman = design.power, self.period
            self._next_worker()

    def _store_options(self) -> list[Action]:
        return [("store", s) for s in self.city.squares[self.period] if s not in self.table.buildings]

    def _store(self, square: Square) -> None:
        self.table.store(square, *self.produce)
        self._next_worker()

    # Paying

    def _charge(self, bill: Bill) -> None:
        if bill.amount:
            self.bill, self.step = bill, "pay"
            return
        self.bill = None
        if bill.buys == "kronolium":
            self.produce, self.step = (KRONOLIUM, 1), "store"
            return
        if isinstance(bill.buys, Design):
            self.table.erect(self.active, bill.buys)
        elif bill.buys == "worker":
            worker = self.lost_workers.pop()
            self.box.take("workers", period=worker)
            self.table.pools[self.period].append(worker)
        self._next_worker()

    def _pay_options(self) -> list[Action]:
        assert self.bill
        piles = self.table.piles
        squares = self.table.piles_in(self.period)
        return [("pay", s, good) for s in squares for good in self.bill.goods if good in piles[s]]

    def _pay(self, square: Square, good: str) -> None:
        """Take as much of this good as is owed, or as the pile has."""
        assert self.bill
        paid = min(self.bill.amount, self.table.piles[square][good])
        self.table.spend(square, good, paid)
        if self.bill.buys == "fuel":
            self.table.load(self.active, paid)
        self._charge(Bill(self.bill.amount - paid, self.bill.goods, self.bill.buys))

    # Travelling

    def _travel(self, period: str) -> None:
        self.destination, self.step = period, "carry"

    def _carry_options(self) -> list[Action]:
        piles = self.table.piles_in(self.period) if self._land_options() else []
        return [("carry", square) for square in (*piles, None)]

    def _carry(self, square: Square | None) -> None:
        if square:
            self.cargo, self.step = square, "land"
        else:
            self.table.pools[self.destination].append(self.table.posted.pop(self.active))
            self._next_worker()

    def _land_options(self) -> list[Action]:
        table = self.table
        squares = self.city.squares[self.destination]
        return [("land", s) for s in squares if table.is_empty(s) and s not in table.posted]

    def _land(self, square: Square) -> None:
        self.table.move(self.cargo, square)
        self.table.posted[square] = self.table.posted.pop(self.active)
        self._next_worker()

    # The flux

    def _flux_options(self) -> list[Action]:
        return [("roll", face) for face in self.box.faces("flux_die")]

    def _roll(self, era: int) -> None:
        if self.steering and self.swept():
            self.flux_roll, self.period, self.step = era, self.steersman, "steer"
        else:
            self._steer(era)

    def _steer_options(self) -> list[Action]:
        shifts = range(-self.steering, self.steering + 1)
        eras = {(self.flux_roll + shift - 1) % self.rules.eras + 1 for shift in shifts}
        return [("steer", era) for era in sorted(eras)]

    def _steer(self, era: int) -> None:
        if era != self.era:
            for square in self.swept():
                self._throw(square, era)
        self._end_turn()

    def _throw(self, square: Square, era: int) -> None:
        table = self.table
        target = next(filter(table.is_empty, self.city.eras[era]), None)
        table.move(square, target)
        if worker := table.posted.pop(square, None):
            if target:
                table.pools[table.period_of(target)].append(worker)
            else:
                self.box.put_back("workers", period=worker)
                self.lost_workers.append(worker)

    def _end_turn(self) -> None:
        table = self.table
        for square, worker in table.posted.items():
            table.pools[table.period_of(square)].append(worker)
        table.posted.clear()
        self.steering = 0
        if self.era == self.rules.eras:
            self.compression += 1
        self.era = self.era % self.rules.eras + 1
        self._mark_pawns()
        if self.compression > self.rules.laps:
            self.step = "lost"
        else:
            self.turn += 1
            self._next_assignment()

    def _mark_pawns(self) -> None:
        self.box.mark("timeline", self.era, "flux")
        self.box.mark("timeline", self.compression, "compression")

    # The result

    def is_finished(self) -> bool:
        return self.step in ("won", "lost")

    def winners(self) -> Sequence[int]:
        return range(self.players) if self.step == "won" else ()

    def scores(self) -> Sequence[float]:
        """A point for each period's best Stabilizer, one for each Kronolium in it, and one for the win."""
        best = dict.fromkeys(PERIODS, 0)
        for square, design in self.table.buildings.items():
            if design.effect == "stabilize":
                period = self.table.period_of(square)
                best[period] = max(best[period], 1 + self.table.fuel.get(square, 0))
        return [sum(best.values()) + (self.step == "won")] * self.players

    def length(self) -> int:
        return self.turn

    def in_play(self) -> Mapping[str, int]:
        table = self.table
        workers = len(table.posted) + sum(map(len, table.pools.values()))
        return {"workers": workers, "buildings": len(table.buildings), "pawns": 2}

    def seat_name(self, seat: int) -> str:
        return PERIODS[seat].title() if self.players > 1 else "Player"

    def describe(self, action: Action) -> str:
        return narration.describe(self, action)

    def heuristic(self, rng: Random) -> Action:
        return bot.choose(self, self.legal_actions())

    def pnp_piece_of(self, action: Action) -> PieceMove | None:
        if action[0] != "build":
            return None
        [tile, *_] = self.box.pieces("buildings", period=self.period, name=action[1])
        return "buildings", tile.key, self.to_move(), "taken"
