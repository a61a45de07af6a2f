"""What stands on the map, kept in step with the box. A side is 0 or 1, whichever seat plays it."""

from dataclasses import dataclass
from typing import Self

from pnp.games.cradle.land import Land
from pnp.games.cradle.values import CLASS_OF, SIDES, Figure, Rules
from pnp.rules.box import Box


@dataclass(frozen=True)
class Pop:
    side: int
    figure: Figure
    contested: bool = False


@dataclass
class Realm:
    rules: Rules
    box: Box
    land: Land
    names: tuple[str, ...]  # of the sides, as printed
    armies: list[list[int]]  # by side and square
    moved: list[list[int]]  # how many of those have moved this round
    pops: dict[int, Pop]  # by corner

    @classmethod
    def empty(cls, rules: Rules, box: Box) -> Self:
        land = Land.of(box.spaces("map"))
        names = tuple(dict.fromkeys(str(piece["side"]) for piece in box.pieces("armies")))
        armies, moved = ([[0] * len(land.red) for _ in SIDES] for _ in range(2))
        return cls(rules, box, land, names, armies, moved, {})

    def copy(self, box: Box) -> Self:
        armies, moved = [row[:] for row in self.armies], [row[:] for row in self.moved]
        return type(self)(self.rules, box, self.land, self.names, armies, moved, self.pops.copy())

    def gold(self, side: int) -> int:
        return self.box.held("gold", side)

    def add_armies(self, side: int, square: int, count: int = 1) -> None:
        self.armies[side][square] += count
        self.box.gain("armies", square, count, side=self.names[side])

    def remove_armies(self, side: int, square: int, count: int = 1) -> None:
        self.armies[side][square] -= count
        self.box.pay("armies", square, count, side=self.names[side])

    def march(self, side: int, start: int, end: int) -> None:
        """Counters that have moved are a pile of their own: one counter cannot show both faces."""
        self.remove_armies(side, start)
        self.armies[side][end] += 1
        self.moved[side][end] += 1
        self.box.gain("armies", ("moved", end), 1, side=self.names[side])

    def rest(self) -> None:
        """Once nobody may move, the two piles on a square are one force again."""
        for side, name in enumerate(self.names):
            for square, count in enumerate(self.moved[side]):
                if count:
                    self.box.pay("armies", ("moved", square), count, side=name)
                    self.box.gain("armies", square, count, side=name)
                    self.moved[side][square] = 0

    def in_stock(self, side: int, figure: Figure) -> int:
        return self.box.left("pops", side=self.names[side], figure=figure)

    def build(self, side: int, corner: int, figure: Figure) -> None:
        """A POP that replaces another inherits its contested marker."""
        contested = corner in self.pops and self.pops[corner].contested
        if corner in self.pops:
            self.raze(corner)
        self.box.take("pops", side=self.names[side], figure=figure)
        self.pops[corner] = Pop(side, figure)
        self.contest(corner, contested)

    def raze(self, corner: int) -> None:
        self.contest(corner, False)
        pop = self.pops.pop(corner)
        self.box.put_back("pops", side=self.names[pop.side], figure=pop.figure)

    def contest(self, corner: int, contested: bool) -> None:
        pop = self.pops[corner]
        if contested != pop.contested:
            (self.box.take if contested else self.box.put_back)("contested_markers")
            self.pops[corner] = Pop(pop.side, pop.figure, contested)

    def occupied(self, side: int) -> list[int]:
        return [square for square, count in enumerate(self.armies[side]) if count]

    def protected(self, side: int) -> set[int]:
        """The squares that a side's POPs touch, contested or not."""
        cornered = self.land.cornered
        return {square for at, pop in self.pops.items() if pop.side == side for square in cornered[at]}

    def controlled(self, side: int) -> set[int]:
        return self.protected(side).union(self.occupied(side))

    def force(self, side: int, corner: int) -> int:
        return sum(map(self.armies[side].__getitem__, self.land.cornered[corner]))

    def has_power(self, side: int, figure: Figure) -> bool:
        return any(
            pop.figure == figure and pop.side == side and not pop.contested for pop in self.pops.values()
        )

    def villages_and_towns(self, side: int) -> list[int]:
        return [at for at, pop in self.pops.items() if pop.side == side and CLASS_OF[pop.figure] != "city"]

    def income(self, side: int) -> int:
        return self.rules.gold_per_square * sum(not self.land.red[square] for square in self.occupied(side))

    def red_squares(self, side: int) -> int:
        """How many red squares hold a side's Armies."""
        return sum(self.land.red[square] for square in self.occupied(side))

    def fields(self, side: int) -> int:
        """How many red squares feed a side in a famine."""
        squares = self.controlled(side) if self.has_power(side, "bishop") else self.occupied(side)
        return sum(self.land.red[square] for square in squares)

    def score(self, side: int) -> int:
        return self._pop_points(side) + self.rules.red_square_points * self.red_squares(side)

    def _pop_points(self, side: int) -> int:
        scoring = [pop.figure for pop in self.pops.values() if pop.side == side and not pop.contested]
        bonus = self.rules.queen_bonus if "queen" in scoring else 0
        return sum(self.rules.points[figure] + bonus * (CLASS_OF[figure] != "city") for figure in scoring)
