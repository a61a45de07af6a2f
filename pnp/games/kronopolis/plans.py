"""The bot's plan for one period: its jobs, most urgent first."""

from collections.abc import Iterator
from functools import cached_property

from pnp.games.kronopolis.actions import Action
from pnp.games.kronopolis.city import KRONOLIUM, KRONOLIUM_FACE, Design, Square, materials_in, periods_ahead
from pnp.games.kronopolis.outlook import Outlook

Order = tuple[Square, Action]

# The order of building, each with the turns that it needs to repay its cost.
PAYBACK = {"yield": 10, "refine": 7, "anchor": 9, "steer": 5, "stabilize": 0, "travel": 0}
GATHER = 2  # room that a roll is likely to need
SPARE = 3  # Kronolium to make beyond the need, as some will be lost or stranded
LOTS_KEPT = 2  # empty squares to keep free, while there is more to build
BATCH = 4  # Kronolium that is worth a journey
SHELF_LIFE = 3  # turns for which a new pile should be safe from the flux
LAST_CALL = 7  # turns from the end at which nothing waits for a better moment


class Plan:
    def __init__(self, outlook: Outlook, period: str) -> None:
        self.outlook = outlook
        self.period = period
        self.game = outlook.game
        self.table = outlook.table
        self.squares = self.game.city.squares[period]
        self.stock = outlook.stocks[period]
        self.funds = self.stock.get(self.game.city.materials[period], 0)

    def orders(self) -> Iterator[Order]:
        if self.outlook.is_ready() and (square := self.site("stabilize")):
            yield square, ("rest",)
        yield from self._steering()
        yield from self._fuelling()
        yield from self._journeys()
        yield from self._building()
        yield from self._refining()
        yield from self._producing()
        if self.wish or self._makes_kronolium(self.period):
            yield from ((square, ("gather",)) for square in self.stores(GATHER))
        yield from ((square, ("rest",)) for square in self.squares if self.outlook.life(square))

    def site(self, effect: str) -> Square | None:
        return self.outlook.site(self.period, effect)

    def _steering(self) -> Iterator[Order]:
        square = self.site("steer")
        if square and any(
            s in self.table.buildings or KRONOLIUM in self.table.piles[s] or self.table.room(s) <= GATHER
            for s in self.game.swept()
        ):
            yield square, ("activate",)

    def _fuelling(self) -> Iterator[Order]:
        if square := self.site("stabilize"):
            load = min(self.table.fuel_missing(square), self.game.rules.fuel_per_turn)
            gate = self.site("travel")
            reach = periods_ahead(self.period, self.outlook.power(gate)) if gate else ()
            for_export = max([0, *map(self._due, reach)]) if self.outlook.workers[self.period] > 1 else 0
            if 0 < load <= self.stock.get(KRONOLIUM, 0) - for_export:
                yield square, ("activate",)

    def _journeys(self) -> Iterator[Order]:
        gate, workers = self.site("travel"), self.outlook.workers
        if not gate or workers[self.period] < 2:
            return
        reach = periods_ahead(self.period, self.outlook.power(gate))
        for period in sorted(reach, key=workers.__getitem__):
            if not workers[period] or self.shipment(period) or self._is_better_off_in(period):
                yield gate, ("travel", period)

    def _is_better_off_in(self, period: str) -> bool:
        """A spare worker leaves a period that has nothing left to build and no way to make Kronolium."""
        if self.wish or self._makes_kronolium(self.period):
            return self.outlook.workers[self.period] > self.outlook.workers[period] + 2
        return self._makes_kronolium(period) and self._wants_kronolium()

    def _makes_kronolium(self, period: str) -> bool:
        on_die = KRONOLIUM_FACE in self.game.box.faces(f"{period}_die")
        return on_die or bool(self.outlook.site(period, "refine"))

    def _due(self, period: str) -> int:
        """The Kronolium to send to a period, for it and the next, so that all finish at about one time."""
        lack, beyond = self.outlook.lack, periods_ahead(period, 1)[0]
        wanted = lack[period] + (max(lack[beyond], 0) if beyond != self.period else 0)
        if not self._makes_kronolium(self.period):
            return min(wanted, -lack[self.period])
        if not self._makes_kronolium(period):
            return lack[period]
        share = (wanted - lack[self.period]) // 2
        return min(wanted, max(share if share >= BATCH - 1 else 0, -lack[self.period]))

    def shipment(self, period: str) -> Square | None:
        """The pile of Kronolium that should go there now."""
        due = self._due(period)
        if due <= 0 or KRONOLIUM not in self.stock:
            return None
        loads = {s: self.table.piles[s].get(KRONOLIUM, 0) for s in self.table.piles_in(self.period)}
        square = max(loads, key=lambda s: min(loads[s], 2 * due - loads[s] + 0.5))
        is_last_load = loads[square] >= self.outlook.lack[period] or not self._wants_kronolium()
        is_urgent = not all(map(self.outlook.life, (square, self.site("travel") or square)))
        worthwhile = loads[square] >= BATCH or is_urgent or (is_last_load and loads[square] >= min(due, 2))
        return square if loads[square] and (worthwhile or self.outlook.turns_left < LAST_CALL) else None

    @cached_property
    def wish(self) -> Design | None:
        """The next thing to build."""
        designs = self.game.city.designs[self.period].values()
        for effect, payback in PAYBACK.items():
            if self.site(effect) or self.outlook.turns_left < payback or not self._has_use_for(effect):
                continue
            for design in designs:
                if design.effect == effect and self._is_in_box(design):
                    return design
        return None

    def _has_use_for(self, effect: str) -> bool:
        if effect == "anchor":
            return self._anchor_site() is not None and not self._is_safe()
        if effect in ("yield", "refine"):
            return sum(self.outlook.lack.values()) > 1
        return True

    def _is_safe(self) -> bool:
        stabilizer = self.site("stabilize")
        return stabilizer is not None and self.outlook.life(stabilizer) > self.outlook.turns_left

    def _is_in_box(self, design: Design) -> bool:
        return self.game.box.left("buildings", period=design.period, name=design.name) > 0

    def _building(self) -> Iterator[Order]:
        game, wish = self.game, self.wish
        if game.lost_workers and self.funds >= game.rules.worker_cost:
            yield from ((square, ("rebuild",)) for square in self._lots[-1:])
        elif wish and self.funds >= wish.cost and (square := self._lot_for(wish)):
            yield square, ("build", wish.name)

    @cached_property
    def _lots(self) -> list[Square]:
        """Empty squares, the longest-lived first."""
        return sorted(filter(self.table.is_empty, self.squares), key=self.outlook.life, reverse=True)

    def _lot_for(self, design: Design) -> Square | None:
        if design.effect == "anchor":
            return self._anchor_site()
        lots = self._lots
        if design.effect != "stabilize" and not self.site("stabilize") and len(lots) > 1:
            return lots[1]  # the best is kept for the Stabilizer
        return lots[0] if lots else None

    def _anchor_site(self) -> Square | None:
        def sheltered(square: Square) -> int:
            below = map(self.table.buildings.get, self.game.city.below(square))
            return sum(2 if not design else 9 if design.effect == "stabilize" else 3 for design in below)

        tops = [square for square in self._lots if self.game.city.places[square].row == 1]
        return max(tops, key=sheltered, default=None)

    def _refining(self) -> Iterator[Order]:
        square = self.site("refine")
        if square and self._wants_kronolium():
            kept = min(self.funds, self.wish.cost) if self.wish else 0
            if materials_in(self.stock) - kept >= self.outlook.power(square):
                yield square, ("activate",)

    def _wants_kronolium(self) -> bool:
        return sum(self.outlook.lack.values()) > -SPARE and any(
            lack > 0 for lack in self.outlook.lack.values()
        )

    def _producing(self) -> Iterator[Order]:
        square = self.site("yield")
        refinery = self.site("refine")
        wanted = (self.wish.cost if self.wish else 0) + (self.outlook.power(refinery) if refinery else 0)
        if square and (self.funds < wanted or materials_in(self.stock) < self.table.pile_limit):
            yield square, ("activate",)

    def stores(self, amount: int) -> list[Square]:
        """The squares on which to store this many materials, best first. An amount of 0 means Kronolium."""
        table, life = self.table, self.outlook.life
        kept = self._lots[: LOTS_KEPT if self.wish else 0]

        def merit(square: Square) -> tuple[float, int]:
            turns = life(square)
            worth: float = (min(turns, SHELF_LIFE) if turns else -SHELF_LIFE) - 2 * (square in kept)
            if pile := table.piles.get(square):
                worth += 1 + min(pile.get(KRONOLIUM, 0), BATCH) * (0.3 if amount else 1)
            return worth + 2 * min(table.room(square), amount), turns

        return sorted((s for s in self.squares if s not in table.buildings), key=merit, reverse=True)
