"""God's turn: what the roll allows, and the mergers at the end of the round."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from pnp.games.god_plays_dice.actions import Action, Done, Make, Merge, Shift, Weigh
from pnp.games.god_plays_dice.chart import Chart, Hex, Hexes, each
from pnp.games.god_plays_dice.sky import Pair, pairs
from pnp.games.god_plays_dice.voyage import Voyage


class GodTurn(Struct, frozen=True):
    """What God has done this turn. Masses are secret, so only hexes are kept here."""

    roll: int = 0
    made: Hex = 0  # where the new star is now
    moved: Hex = 0
    weighing: bool = False  # the new star's mass is still to be set
    settled: Hexes = 0  # the clusters that have had their merger

    def left(self, voyage: Voyage) -> int:
        """How much of the roll is still unspent."""
        return self.roll - voyage.sky.mass(self.moved) - (0 if self.weighing else voyage.sky.mass(self.made))

    def options(self, voyage: Voyage) -> list[Action]:
        chart, left = voyage.chart, max(self.left(voyage), 0)
        if self.weighing:
            return [Weigh(mass) for mass in range(1, min(left, len(voyage.sky.by_mass)) + 1)]
        acts: list[Action] = [Done()]
        if not left or (self.made and self.moved):
            return acts
        unseen = ~voyage.in_sight
        room = voyage.empty & unseen
        if not self.made:
            acts += _makes(chart, room & god_regions(voyage))
        if not self.moved:
            for star in each(voyage.sky.stars & ~voyage.sky.heavier_than(left) & unseen):
                acts += _shifts(chart, star, chart.neighbours[star] & room)
        return acts

    def pairs(self, voyage: Voyage) -> list[Pair]:
        return list(pairs(voyage.chart, voyage.rules, voyage.sky, voyage.face_down, self.settled))

    def mergers(self, voyage: Voyage) -> list[Action]:
        """God declines mergers by ending the round, which is not allowed while one is forced."""
        labels, open_pairs = voyage.chart.labels, self.pairs(voyage)
        merges = [Merge(labels[pair.guest], labels[pair.host]) for pair in open_pairs]
        return [*merges] if any(pair.forced for pair in open_pairs) else [Done(), *merges]

    def perform(self, voyage: Voyage, action: Action) -> "GodTurn":
        hexes = voyage.chart.hexes
        match action:
            case Make(at):
                return self._make(voyage, hexes[at])
            case Weigh(mass):
                voyage.sky = voyage.sky.with_star(self.made, mass)
                return replace(self, weighing=False)
            case Shift(start, end):
                voyage.move_star(hexes[start], hexes[end])
                made = hexes[end] if self.made == hexes[start] else self.made
                return replace(self, made=made, moved=hexes[end])._lower_mass_limits(voyage)
            case Merge(guest, host):
                return self._merge(voyage, hexes[guest], hexes[host])
        return self

    def _make(self, voyage: Voyage, at: Hex) -> "GodTurn":
        voyage.sky = voyage.sky.with_star(at, 1)
        voyage.mass_limits[at] = len(voyage.sky.by_mass)
        return replace(self, made=at, weighing=True)._lower_mass_limits(voyage)

    def _lower_mass_limits(self, voyage: Voyage) -> "GodTurn":
        """The roll is public, so the ships know how heavy a star that it paid for can be."""
        for star, other in ((self.made, self.moved), (self.moved, self.made)):
            if star in voyage.mass_limits:
                spent = 1 if other in voyage.mass_limits else voyage.sky.mass(other)
                most = self.roll // 2 if star == other else self.roll - spent
                voyage.mass_limits[star] = min(voyage.mass_limits[star], most)
        return self

    def _merge(self, voyage: Voyage, guest: Hex, host: Hex) -> "GodTurn":
        cluster = voyage.chart.joined(host, voyage.sky.stars)
        masses = voyage.sky.mass(guest), voyage.sky.mass(host)
        gives = next(merger.gives for merger in voyage.rules.mergers if (merger.guest, merger.host) == masses)
        voyage.merge(Pair(guest, host, gives, forced=bool((guest | host) & ~voyage.face_down)))
        return replace(self, settled=self.settled | cluster)


@lru_cache(maxsize=8)
def _makes(chart: Chart, room: Hexes) -> tuple[Make, ...]:
    return tuple(map(Make, chart.named(room)))


@lru_cache(maxsize=256)
def _shifts(chart: Chart, star: Hex, room: Hexes) -> tuple[Shift, ...]:
    return tuple(Shift(chart.labels[star], end) for end in chart.named(room))


def god_regions(voyage: Voyage) -> Hexes:
    """The constellations in which God makes stars."""
    hexes = 0
    for name in voyage.rules.god_makes_in:
        hexes |= voyage.chart.regions[name]
    return hexes
