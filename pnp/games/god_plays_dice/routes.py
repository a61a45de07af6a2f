"""How many turns a ship needs to cross a sky that stands still. Both bots steer by this."""

from functools import cached_property, lru_cache, reduce
from operator import or_

from pnp.games.god_plays_dice.chart import FACINGS, Chart, Hex, Hexes
from pnp.games.god_plays_dice.sky import Sky
from pnp.games.god_plays_dice.values import Rules

ByFacing = list[Hexes]
_STAR_TOLL, _MASS_TOLL, _PULL_TOLL = 4, 1, 2  # in turns, for a walk that breaks through


class Survey:
    """All that the bots ask about one sky, each part worked out when first wanted."""

    def __init__(self, chart: Chart, rules: Rules, sky: Sky) -> None:
        self.chart, self.rules, self.sky = chart, rules, sky
        self.clear = chart.whole & ~sky.stars
        speeds = range(1, len(rules.speeds) + 1)
        self.starts = [self._bearable(speed) for speed in speeds]  # where a flight may begin, by speed
        self.ends = [self._bearable(speed + rules.capture_gap - 1) for speed in speeds]
        self._walks: dict[Hexes, list[Hexes]] = {}

    def _bearable(self, mass: int) -> Hexes:
        return self.clear & ~self.chart.around(self.sky.heavier_than(mass))

    @cached_property
    def homeward(self) -> "Routes":
        return Routes(self, self.chart.home, len(self.rules.speeds))

    @cached_property
    def outward(self) -> "Routes":
        """A ship must reach the Miracle Point slowly enough to turn round."""
        return Routes(self, self.chart.miracle, 1 + self.rules.speed_change)

    def leg(self, homeward: bool) -> "Routes":
        return self.homeward if homeward else self.outward

    @cached_property
    def calm(self) -> Hexes:
        """Where a ship may idle between two hexes that no star pulls at."""
        return self.starts[0] & self.chart.around(self.starts[0])

    @cached_property
    def _to_calm(self) -> "Routes":
        return Routes(self, self.calm, 1)

    def braking(self, at: Hex, speed: int, facing: int | None) -> int | None:
        """The turns that a ship must fly on before it can idle; None if it never can."""
        if at & self.calm and 1 in self.rules.speeds_from(speed):
            return 0
        return self._to_calm.turns(at, speed, facing)

    def walk(self, at: Hexes, target: Hexes) -> int:
        """A hex a turn, with a toll for each star on the way: how near a walled-in ship is to getting out."""
        if target not in self._walks:
            self._walks[target] = self._walk_from(target)
        return next(turns for turns, hexes in enumerate(self._walks[target]) if hexes & at)

    def _walk_from(self, target: Hexes) -> list[Hexes]:
        tolls = [(self.ends[0], 0), (self.clear & ~self.ends[0], _PULL_TOLL)]
        tolls += [(stars, _STAR_TOLL + _MASS_TOLL * mass) for mass, stars in enumerate(self.sky.by_mass, 1)]
        due, reached, layers = {0: target}, target, list[Hexes]()
        while due:
            layers.append(due.pop(len(layers), 0))
            if layers[-1] and (fresh := self.chart.around(layers[-1]) & ~reached):
                reached |= fresh
                for hexes, toll in tolls:
                    if fresh & hexes:
                        due[len(layers) + toll] = due.get(len(layers) + toll, 0) | fresh & hexes
        return layers


class Routes:
    """A search backwards from some hexes, for every hex and facing at once, as deep as it is asked to go."""

    def __init__(self, sky: Survey, target: Hexes, fastest: int) -> None:
        """A ship that arrives above the `fastest` speed does not count."""
        self._chart, self._clear = sky.chart, sky.clear
        self._linked = sky.chart.joined(target, sky.clear)
        self._gears = [
            (gear.steering, speed, starts, ends, target & ends if speed <= fastest else 0)
            for speed, (gear, starts, ends) in enumerate(
                zip(sky.rules.speeds, sky.starts, sky.ends, strict=True), 1
            )
        ]
        self._choices = _gear_changes(sky.rules)
        # By turns, then by the next flight's speed, then by facing: the hexes from which they are enough.
        self._within: list[list[ByFacing]] = [[[0] * len(FACINGS) for _ in self._gears]]

    def turns(self, at: Hexes, speed: int, facing: int | None) -> int | None:
        """None if there is no way. With no facing given, the ship may take the best."""
        if not at & self._linked:
            return None
        turns, choices, within = 1, self._choices[speed - 1], self._within
        while turns < len(within) or self._deepen():
            for choice in choices:
                hexes = within[turns][choice]
                if at & (_union(hexes) if facing is None else hexes[facing]):
                    return turns
            turns += 1
        return None

    def origins(self) -> Hexes:
        """Every hex from which a ship at the lowest speed has a route."""
        while self._deepen():
            pass
        return _union([_union(self._within[-1][gear]) for gear in self._choices[0]])

    def _deepen(self) -> bool:
        last = self._within[-1]
        if len(self._within) > 1 and last == self._within[-2]:
            return False
        self._within.append([self._flights(gear, last) for gear in range(len(last))])
        return True

    def _flights(self, gear: int, later: list[ByFacing]) -> ByFacing:
        """The hexes from which a flight at one speed arrives, or ends where the later turns are enough.

        Written out facing by facing, as the bots spend most of their time here.
        """
        steering, speed, starts, ends, target = self._gears[gear]
        ne = e = se = sw = w = nw = 0
        for choice in self._choices[gear]:
            one, two, three, four, five, six = later[choice]
            ne, e, se, sw, w, nw = ne | one, e | two, se | three, sw | four, w | five, nw | six
        if steering == "free":
            ne = e = se = sw = w = nw = ne | e | se | sw | w | nw
            if speed == 1:
                return [self._chart.around(ne & ends | target) & starts] * len(FACINGS)
        stride, passable = self._chart.stride, ends
        for step in range(speed):
            ne, sw = (ne & passable | target) << stride - 1, (sw & passable | target) >> stride - 1
            nw, se = (nw & passable | target) << stride, (se & passable | target) >> stride
            w, e = (w & passable | target) << 1, (e & passable | target) >> 1
            if step == 0 and steering == "veer":
                ne, e, se, sw, w, nw = (
                    nw | ne | e,
                    ne | e | se,
                    e | se | sw,
                    se | sw | w,
                    sw | w | nw,
                    w | nw | ne,
                )
            passable = self._clear
        if steering == "free":
            return [(ne | e | se | sw | w | nw) & starts] * len(FACINGS)
        return [ne & starts, e & starts, se & starts, sw & starts, w & starts, nw & starts]


@lru_cache(maxsize=8)
def _gear_changes(rules: Rules) -> list[list[int]]:
    """For each speed, those that the next flight may have. All count from 0."""
    return [[other - 1 for other in rules.speeds_from(gear + 1)] for gear in range(len(rules.speeds))]


def _union(hexes: list[Hexes]) -> Hexes:
    return reduce(or_, hexes)
