"""The stars on the board, and what their gravity does to ships and to each other."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from pnp.games.god_plays_dice.chart import FACINGS, Chart, Hex, Hexes, each, first, turned
from pnp.games.god_plays_dice.values import Rules


class Sky(Struct, frozen=True):
    by_mass: tuple[Hexes, ...]  # mass I first
    stars: Hexes = 0

    def mass(self, at: Hex) -> int:
        """0 where there is no star."""
        if at & self.stars:
            for mass, stars in enumerate(self.by_mass, 1):
                if at & stars:
                    return mass
        return 0

    def heavier_than(self, mass: int) -> Hexes:
        return sum(self.by_mass[mass:])

    def with_star(self, at: Hex, mass: int) -> "Sky":
        """A mass of 0 or less clears the hex."""
        by_mass = [stars & ~at for stars in self.by_mass] if at & self.stars else list(self.by_mass)
        if mass > 0:
            by_mass[mass - 1] |= at
        return Sky(tuple(by_mass), sum(by_mass))

    def with_stars(self, masses: dict[Hex, int]) -> "Sky":
        """The same stars, with new masses for some."""
        others = ~sum(masses)
        by_mass = [stars & others for stars in self.by_mass]
        for at, mass in masses.items():
            by_mass[mass - 1] |= at
        return Sky(tuple(by_mass), self.stars)

    def moved(self, start: Hex, end: Hex) -> "Sky":
        return self.with_star(start, 0).with_star(end, self.mass(start))

    def merged(self, pair: "Pair") -> "Sky":
        return self.with_star(pair.guest, 0).with_star(pair.host, pair.gives)


class Pair(NamedTuple):
    """Two neighbouring stars that can merge."""

    guest: Hex
    host: Hex
    gives: int
    forced: bool  # one of them is face up


def pulling_star(chart: Chart, sky: Sky, at: Hex, facing: int, bearable: int) -> Hex:
    """The heaviest neighbour above a bearable mass; of equals, the first clockwise from the nose."""
    if not chart.neighbours[at] & sky.heavier_than(bearable):
        return 0
    return max((chart.steps[at][turned(facing, sixths)] for sixths in FACINGS), key=sky.mass)


def pairs(chart: Chart, rules: Rules, sky: Sky, face_down: Hexes, settled: Hexes = 0) -> Iterator[Pair]:
    """The mergers open to God. A forced one shuts out all of a lower priority in its cluster."""
    for merger in rules.mergers:
        guests, outranking = sky.by_mass[merger.guest - 1], 0
        if not (hosts := chart.around(guests) & sky.by_mass[merger.host - 1] & ~settled):
            continue
        for host in each(hosts):
            for guest in each(chart.around(host) & guests):
                forced = bool((guest | host) & ~face_down)
                outranking |= host if forced else 0
                yield Pair(guest, host, merger.gives, forced)
        if outranking:
            settled |= chart.joined(outranking, sky.stars)


def after_gravity(chart: Chart, rules: Rules, sky: Sky, face_down: Hexes, settled: Hexes = 0) -> Sky:
    """A forecast: each cluster has its first forced merger, and God declines the others."""
    forecast = sky
    for merger in rules.mergers:
        guests, hosts = sky.by_mass[merger.guest - 1], sky.by_mass[merger.host - 1]
        hosts &= chart.around(guests & ~face_down) | chart.around(guests) & ~face_down
        while hosts := hosts & ~settled:
            host = first(hosts)
            guest = first(chart.around(host) & guests & (~face_down if host & face_down else guests))
            forecast = forecast.with_star(guest, 0).with_star(host, merger.gives)
            settled |= chart.joined(host, sky.stars)
    return forecast
