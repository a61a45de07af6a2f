"""How many turns a ship needs if the stars stay as they are. Both bots rely on this."""

from collections.abc import Iterator

from pnp.games.god_plays_dice.chart import Chart, Hex, Hexes
from pnp.games.god_plays_dice.poses import Poses, compass_of
from pnp.games.god_plays_dice.sky import Sky
from pnp.games.god_plays_dice.values import FOLDER, WARP, Rules

BySpeed = list[Poses]
_STAR_TOLL, _MASS_TOLL, _PULL_TOLL = 4, 1, 2  # in turns, for a walk that breaks through


class Survey:
    """All that the bots ask about one sky, each part worked out when first wanted."""

    def __init__(self, chart: Chart, rules: Rules, sky: Sky) -> None:
        self.chart, self.rules, self.sky, self.compass = chart, rules, sky, compass_of(chart)
        self.clear = clear = chart.whole & ~sky.stars
        bearable = [clear] * (len(rules.speeds) + rules.capture_gap)  # by mass
        for mass in range(1, min(len(sky.by_mass), len(bearable))):
            bearable[mass] = clear & ~chart.around(sky.heavier_than(mass))
        self.starts, self.ends = bearable[1:], bearable[rules.capture_gap :]  # of a flight, by speed
        self.calm = bearable[1] & chart.around(bearable[1])  # where a ship may idle, out of every pull
        self._legs: dict[bool, Routes] = {}
        self._breakouts: dict[tuple[bool, str], Breakout] = {}
        self._to_calm: Routes | None = None
        self._walks: dict[Hexes, tuple[list[Hexes], Iterator[Hexes]]] = {}

    def leg(self, homeward: bool) -> "Routes":
        """A ship must reach the Miracle Point slowly enough to turn round."""
        if homeward not in self._legs:
            fastest = len(self.rules.speeds) if homeward else 1 + self.rules.speed_change
            self._legs[homeward] = Routes(self, self.chart.home if homeward else self.chart.miracle, fastest)
        return self._legs[homeward]

    def breakout(self, homeward: bool, power: str) -> "Breakout":
        if (homeward, power) not in self._breakouts:
            self._breakouts[homeward, power] = Breakout(self, self.leg(homeward), power)
        return self._breakouts[homeward, power]

    def braking(self, at: Hex, speed: int, facing: int | None) -> int | None:
        """The turns that a ship must fly on before it can idle; None if it never can."""
        if at & self.calm and speed <= 1 + self.rules.speed_change:
            return 0
        self._to_calm = self._to_calm or Routes(self, self.calm, 1)
        return self._to_calm.turns(at, speed, facing)

    def walk(self, at: Hexes, target: Hexes) -> int:
        """A hex a turn, with a toll for each star on the way: how near a walled-in ship is to getting out."""
        if target not in self._walks:
            self._walks[target] = [target], _rings(self.chart, self.sky, self.ends[0], target)
        rings, further = self._walks[target]
        for turns, ring in enumerate(rings):
            if ring & at:
                return turns
        for ring in further:
            rings.append(ring)
            if ring & at:
                break
        return len(rings) - 1


def _rings(chart: Chart, sky: Sky, easy: Hexes, ring: Hexes) -> Iterator[Hexes]:
    """The hexes that are one turn's walk from these, then two turns', and so on."""
    hard = chart.whole & ~easy
    tolls = [(hard & ~sky.stars, _PULL_TOLL)]
    tolls += [(stars, _STAR_TOLL + _MASS_TOLL * mass) for mass, stars in enumerate(sky.by_mass, 1)]
    due, unreached = [0] * (tolls[-1][1] + 1), chart.whole & ~ring
    while ring or any(due):
        fresh = ring and chart.around(ring) & unreached
        unreached ^= fresh
        if fresh & hard:
            for hexes, toll in tolls:
                due[toll] |= fresh & hexes
        due.append(0)
        yield (ring := due.pop(0) | fresh & easy)


class Routes:
    """A search backwards from some hexes, for every pose at once, as deep as it is asked to go."""

    def __init__(self, sky: Survey, target: Hexes, fastest: int) -> None:
        """A ship that arrives above the `fastest` speed does not count."""
        self.target, self.fastest = target, fastest
        self._chart, self._compass, self._rules = sky.chart, sky.compass, sky.rules
        self._starts, self._ends, self._clear = sky.starts, sky.ends, sky.clear * sky.compass.every_way
        self._linked = sky.chart.joined(target, sky.clear)
        self._gears: list[tuple[int, str, Poses, Poses, Poses]] = []
        # By turns, then by the ship's speed: the poses from which so many turns are enough.
        self._within: list[BySpeed] = [[0] * len(sky.rules.speeds)]
        self._exhausted = False

    def turns(self, at: Hexes, speed: int, facing: int | None) -> int | None:
        """None if there is no way. With no facing given, the ship may take the best."""
        if not at & self._linked:
            return None
        poses, gear = self._compass.poses(at, facing), speed - 1
        for turns, layer in enumerate(self._within):  # the list grows as it is read
            if poses & layer[gear]:
                return turns
            if layer is self._within[-1] and not self._exhausted:
                self._deepen()
        return None

    def within(self, turns: int) -> BySpeed:
        """The poses from which so many turns are enough."""
        while turns >= len(self._within) and not self._exhausted:
            self._deepen()
        return self._within[min(turns, len(self._within) - 1)]

    def is_exhausted_by(self, turns: int) -> bool:
        return self._exhausted and turns >= len(self._within)

    def _deepen(self) -> None:
        layer = self._rules.before_speed_change(self._flights(self._within[-1]))
        self._exhausted = layer == self._within[-1]
        if not self._exhausted:
            self._within.append(layer)

    def _geared(self) -> list[tuple[int, str, Poses, Poses, Poses]]:
        """Each speed and its steering, with the poses in which a flight may start, may end, and arrives."""
        if not self._gears:
            every_way = self._compass.every_way
            for speed, gear in enumerate(self._rules.speeds, 1):
                starts, ends = self._starts[speed - 1], self._ends[speed - 1]
                target = self.target & ends if speed <= self.fastest else 0
                self._gears.append(
                    (speed, gear.steering, starts * every_way, ends * every_way, target * every_way)
                )
        return self._gears

    def _flights(self, later: BySpeed) -> BySpeed:
        """The poses from which a flight at each speed arrives, or ends in one of the `later` poses."""
        compass, clear, flights = self._compass, self._clear, []
        for speed, steering, starts, ends, target in self._geared():
            poses = later[speed - 1] & ends | target
            if steering == "free":
                poses = self._free_flights(poses, speed, target)
            elif poses:
                poses = compass.astern(poses)
                if steering == "veer":
                    poses |= compass.veered(poses)
                for _ in range(speed - 1):
                    poses = compass.astern(poses & clear | target)
            flights.append(poses & starts)
        return flights

    def _free_flights(self, ends: Poses, speed: int, target: Poses) -> Poses:
        compass = self._compass
        if speed == 1:
            return self._chart.around(compass.hexes(ends)) * compass.every_way
        poses = compass.hexes(ends) * compass.every_way
        for _ in range(speed):
            poses = compass.astern(poses & self._clear | target)
        return compass.hexes(poses) * compass.every_way


class Breakout(Routes):
    """Routes that use a plug-in once, on a star straight ahead. That star's own pull is still counted."""

    def __init__(self, sky: Survey, plain: Routes, power: str) -> None:
        super().__init__(sky, plain.target, plain.fastest)
        self._plain, self._power, self._linked = plain, power, sky.chart.whole
        self._stars = sky.sky.stars * sky.compass.every_way
        # The turns that pass before the ship can fly through the gap that it has made.
        self._wait = 0 if power == FOLDER and sky.rules.folder_flies_again else 1
        self._breaches: list[BySpeed] = []

    def turns_from_here(self, at: Hex, speed: int, facing: int | None, most: int) -> int | None:
        """The turns that are left, up to the `most` that matter, if the plug-in is used at once."""
        poses = self._compass.poses(at, facing)
        if poses & self._compass.astern(self._stars):
            for turns in range(most + 1):
                if poses & self._breach(turns)[speed - 1]:
                    return turns
                if self._plain.is_exhausted_by(turns):
                    break
        return None

    def _deepen(self) -> None:
        turns, last = len(self._within) - 1, self._within[-1]
        later = [poses | breaches for poses, breaches in zip(last, self._breach(turns), strict=True)]
        layer = self._rules.before_speed_change(self._flights(later))
        self._exhausted = layer == last and self._plain.is_exhausted_by(turns)
        if not self._exhausted:
            self._within.append(layer)

    def _breach(self, turns: int) -> BySpeed:
        """The poses in which using the plug-in leaves a journey of so many turns."""
        if turns == len(self._breaches):
            if self._power == WARP:
                self._breaches.append(self._jumps(self._plain.within(turns)))
            elif turns >= self._wait:
                flights = self._flights_through(self._plain.within(turns - self._wait))
                self._breaches.append(self._rules.before_speed_change(flights))
            else:
                self._breaches.append(self._within[0])
        return self._breaches[turns]

    def _jumps(self, later: BySpeed) -> BySpeed:
        compass, jumps = self._compass, []
        for speed, steering, _, _, target in self._geared():
            poses = later[speed - 1]
            if steering == "free":
                poses = compass.hexes(poses) * compass.every_way
            jumps.append(compass.astern(compass.astern(poses | target) & self._stars))
        return jumps

    def _flights_through(self, later: BySpeed) -> BySpeed:
        """Flights over the star ahead. The Folder puts it on the next hex, unless a star there goes too."""
        compass, folds, flights = self._compass, self._power == FOLDER, []
        for speed, steering, starts, ends, target in self._geared():
            poses = later[speed - 1] & ends | target
            for step in range(speed - 1, 0, -1):
                poses = compass.astern(poses)
                if steering == "veer" and step == speed - 1:
                    poses = compass.veered(poses) | (0 if folds and step == 1 else poses)
                poses &= self._stars if step == 1 or (folds and step == 2) else self._clear
            flights.append(compass.astern(poses) & starts if speed > 1 else 0)
        return flights
