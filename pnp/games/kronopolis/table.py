"""What lies on the timeline. Every change goes through the box."""

from pnp.games.kronopolis.city import KRONOLIUM, PERIODS, City, Design, Pile, Square, materials_in
from pnp.rules.box import Box


class Table:
    """A square holds a building or a pile. A worker is known by the period whose clothes it wears."""

    def __init__(self, city: City, box: Box, pile_limit: int) -> None:
        self.city = city
        self.box = box
        self.pile_limit = pile_limit
        self.buildings: dict[Square, Design] = {}
        self.piles: dict[Square, Pile] = {}
        self.fuel: dict[Square, int] = {}
        self.anchored: frozenset[Square] = frozenset()
        self.pools: dict[str, list[str]] = {period: [] for period in PERIODS}
        self.posted: dict[Square, str] = {}

    def is_empty(self, square: Square) -> bool:
        return square not in self.piles and square not in self.buildings

    def period_of(self, square: Square) -> str:
        return self.city.places[square].period

    def piles_in(self, period: str) -> list[Square]:
        return [square for square in self.city.squares[period] if square in self.piles]

    def stock(self, period: str) -> Pile:
        """All of a period's piles together."""
        total: Pile = {}
        places = self.city.places
        for square, pile in self.piles.items():
            if places[square].period == period:
                for good, amount in pile.items():
                    total[good] = total.get(good, 0) + amount
        return total

    def room(self, square: Square) -> int:
        return self.pile_limit - (materials_in(self.piles[square]) if square in self.piles else 0)

    def fuel_missing(self, square: Square) -> int:
        return self.buildings[square].power - self.fuel.get(square, 0)

    def is_fuelled(self, square: Square) -> bool:
        return square in self.fuel and not self.fuel_missing(square)

    def store(self, square: Square, good: str, amount: int) -> None:
        """Materials beyond the pile's limit are wasted."""
        if amount := amount if good == KRONOLIUM else min(amount, self.room(square)):
            pile = self.piles.setdefault(square, {})
            pile[good] = pile.get(good, 0) + amount
            self._gain(square, good, amount)

    def spend(self, square: Square, good: str, amount: int) -> None:
        pile = self.piles[square]
        pile[good] -= amount
        if not pile[good]:
            del pile[good]
        if not pile:
            del self.piles[square]
        self._pay(square, good, amount)

    def load(self, square: Square, amount: int) -> None:
        self.fuel[square] = self.fuel.get(square, 0) + amount
        self._gain(square, KRONOLIUM, amount)

    def erect(self, square: Square, design: Design) -> None:
        self.box.take("buildings", period=design.period, name=design.name)
        self.buildings[square] = design
        if design.effect == "anchor":
            self.anchored |= {square, *self.city.below(square)[: design.power]}

    def move(self, source: Square, target: Square | None) -> None:
        """Move a pile, or a building with its fuel. With no target it goes back in the box."""
        for good, amount in list(self.piles.get(source, {}).items()):
            self.spend(source, good, amount)
            if target:
                self.store(target, good, amount)
        if design := self.buildings.pop(source, None):
            self.box.put_back("buildings", period=design.period, name=design.name)
            if target:
                self.erect(target, design)
        if fuel := self.fuel.pop(source, 0):
            self._pay(source, KRONOLIUM, fuel)
            if target:
                self.load(target, fuel)

    def _gain(self, square: Square, good: str, amount: int) -> None:
        if good == KRONOLIUM:
            self.box.gain("kronolium", square, amount)
        else:
            self.box.gain("resources", square, amount, material=good)

    def _pay(self, square: Square, good: str, amount: int) -> None:
        if good == KRONOLIUM:
            self.box.pay("kronolium", square, amount)
        else:
            self.box.pay("resources", square, amount, material=good)
