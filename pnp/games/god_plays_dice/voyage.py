"""The ships and stars on the board, and all that can happen to them. The engine keeps the turn order."""

from dataclasses import dataclass, field

from msgspec import Struct
from msgspec.structs import replace

from pnp.games.god_plays_dice.actions import Action, Face, Fly, Fold, Make, PlugInUse, Reborn, Slay, Warp
from pnp.games.god_plays_dice.chart import FACINGS, Chart, Hex, Hexes, each, turned
from pnp.games.god_plays_dice.sky import Pair, Sky, pulling_star
from pnp.games.god_plays_dice.values import Rules


class Ship(Struct, frozen=True):
    at: Hex  # 0 after a crash
    rebirths: int  # left on this leg
    facing: int = 0
    speed: int = 1
    homeward: bool = False
    charged: bool = True  # its plug-in may be used
    arrival: int = 0  # on a shared hex, the earliest is the lowest
    out: bool = False

    def birthplaces(self, chart: Chart) -> Hexes:
        return chart.miracle if self.homeward else chart.home


@dataclass
class Voyage:
    chart: Chart
    rules: Rules
    sky: Sky
    ships: list[Ship]
    # The face-down stars, each with the greatest mass that the ships know it could have.
    mass_limits: dict[Hex, int] = field(default_factory=dict)
    winner: int | None = None

    def copy(self) -> "Voyage":
        return Voyage(self.chart, self.rules, self.sky, self.ships[:], self.mass_limits.copy(), self.winner)

    @property
    def face_down(self) -> Hexes:
        return sum(self.mass_limits)

    @property
    def fleet(self) -> Hexes:
        return sum({ship.at for ship in self.ships})

    @property
    def empty(self) -> Hexes:
        """Where a star could be put."""
        return self.chart.star_hexes & ~self.sky.stars & ~self.fleet

    @property
    def in_sight(self) -> Hexes:
        return self.chart.around(self.fleet)

    def stack(self, at: Hex) -> list[int]:
        """The seats whose ships are on a hex, lowest first."""
        seats = [seat for seat, ship in enumerate(self.ships) if ship.at == at]
        return sorted(seats, key=lambda seat: self.ships[seat].arrival) if len(seats) > 1 else seats

    def ahead(self, seat: int) -> Hex:
        ship = self.ships[seat]
        return self.chart.steps[ship.at][ship.facing]

    def change(self, seat: int, **changes: int) -> None:
        self.ships[seat] = replace(self.ships[seat], **changes)

    def perform(self, seat: int, action: Action) -> None:
        """Carry out a ship's action."""
        hexes, ship = self.chart.hexes, self.ships[seat]
        if isinstance(action, PlugInUse):
            self.change(seat, charged=False)
        match action:
            case Fly(speed, heading):
                self._fly(seat, speed, heading)
            case Face(facing):
                self._face(seat, facing)
            case Make(at):
                self.sky = self.sky.with_star(hexes[at], self.rules.speeds[ship.speed - 1].star)
            case Reborn(at):
                self._revive(seat, hexes[at])
            case Warp():
                self._warp(seat)
            case Fold():
                self._fold(seat)
            case Slay(at, levels):
                self._slay(hexes[at], levels)

    # Moving

    def headings(self, seat: int, speed: int) -> list[int]:
        facing, steering = self.ships[seat].facing, self.rules.speeds[speed - 1].steering
        if steering == "free":
            return list(FACINGS)
        return [turned(facing, sixths) for sixths in (-1, 0, 1)] if steering == "veer" else [facing]

    def flights(self, seat: int) -> list[Action]:
        speeds = self.rules.speeds_from(self.ships[seat].speed)
        return [Fly(speed, heading) for speed in speeds for heading in self.headings(seat, speed)]

    def _fly(self, seat: int, speed: int, heading: int) -> None:
        ship = self.ships[seat] = replace(self.ships[seat], speed=speed)
        if star := pulling_star(self.chart, self.sky, ship.at, ship.facing, speed):
            self._crash([seat], star)
            return
        aboard, at = [seat, *self.passengers(seat)], ship.at
        homeward = ship.homeward or any(self.ships[other].homeward for other in aboard[1:])
        stops = self.chart.miracle | (self.chart.home if homeward else 0)
        first = heading if self.rules.steers_freely(speed) else ship.facing
        for facing in [first] * (speed - 1) + [heading]:
            at = self.chart.steps[at][facing]
            if not at or at & (self.sky.stars | stops):
                break
        self._enter(aboard, at, facing)
        if self.ships[seat].at and self.winner is None:
            self._capture(aboard)

    def passengers(self, seat: int) -> list[int]:
        """A ship carries those above it that are set to a higher speed than its own."""
        ship = self.ships[seat]
        stack = self.stack(ship.at)
        return [other for other in stack[stack.index(seat) + 1 :] if self.ships[other].speed > ship.speed]

    def _face(self, seat: int, facing: int) -> None:
        for other in self.stack(self.ships[seat].at):
            self.change(other, facing=facing)

    def is_lowest(self, seat: int) -> bool:
        return self.stack(self.ships[seat].at)[0] == seat

    def _capture(self, aboard: list[int]) -> None:
        ship = self.ships[aboard[0]]
        bearable = ship.speed + self.rules.capture_gap - 1
        if star := pulling_star(self.chart, self.sky, ship.at, ship.facing, bearable):
            self._crash(aboard, star)

    def _enter(self, seats: list[int], at: Hex, facing: int) -> None:
        if not at or at & self.sky.stars:
            self._crash(seats, at)
            return
        for seat in seats:
            self._land(seat, at, facing)
            if at == self.chart.miracle:
                self._reach_miracle(seat)
            elif at & self.chart.home and self.ships[seat].homeward and self.winner is None:
                self.winner = seat

    def _land(self, seat: int, at: Hex, facing: int) -> None:
        """A ship that joins others goes on top, and faces as they do."""
        latest = 0
        for ship in reversed(self.ships):
            if ship.at == at:
                facing = ship.facing
            if ship.arrival > latest:
                latest = ship.arrival
        self.ships[seat] = replace(self.ships[seat], at=at, facing=facing, arrival=latest + 1)

    def _reach_miracle(self, seat: int) -> None:
        if not self.ships[seat].homeward:
            self.change(seat, homeward=True, rebirths=self.rules.rebirths["back"])
        self.change(seat, charged=True)

    # Crashing

    def _crash(self, seats: list[int], star: Hex = 0) -> None:
        if star:
            self.mass_limits.pop(star, None)
            self.sky = self.sky.with_star(star, self.sky.mass(star) - self.rules.crash_loss)
        for seat in seats:
            self.change(seat, at=0, out=not self.ships[seat].rebirths)

    def fallen(self) -> int | None:
        """The first ship in turn order that waits to be reborn."""
        return next((seat for seat, ship in enumerate(self.ships) if not ship.at and not ship.out), None)

    def birthplaces(self, seat: int) -> Hexes:
        return self.ships[seat].birthplaces(self.chart)

    def _revive(self, seat: int, at: Hex) -> None:
        self.change(seat, rebirths=self.ships[seat].rebirths - 1, speed=1, charged=True)
        self._land(seat, at, self.ships[seat].facing)

    # Plug-ins

    def flies_again_after(self, action: Action) -> bool:
        return self.rules.folder_flies_again and isinstance(action, Fold)

    def _warp(self, seat: int) -> None:
        facing = self.ships[seat].facing
        self._enter([seat], self.chart.steps[self.ahead(seat)][facing], facing)

    def _fold(self, seat: int) -> None:
        near = self.ahead(seat)
        far = self.chart.steps[near][self.ships[seat].facing]
        pushed = self.stack(near)
        if far & (self.sky.stars | self.fleet):
            self._crash(pushed + self.stack(far))
            self.remove_star(near)
            self.remove_star(far)
        elif pushed:
            self._enter(pushed, far, self.ships[pushed[0]].facing)
        elif far & self.chart.star_hexes:
            self.move_star(near, far)
        else:
            self.remove_star(near)

    def slayable(self, seat: int) -> list[Hex]:
        constellations, reach = self.chart.constellations, self.rules.slayer_reach
        own = constellations[self.ships[seat].at]
        return [star for star in each(self.sky.stars) if abs(constellations[star] - own) <= reach]

    def _slay(self, star: Hex, levels: int) -> None:
        if (mass := self.sky.mass(star) - levels) <= 0:
            self.remove_star(star)
            return
        self.sky = self.sky.with_star(star, mass)
        if star in self.mass_limits:
            self.mass_limits[star] -= levels

    # Stars

    def owes_star(self, seat: int, start: Hex) -> bool:
        """Whether the flight that a ship has just made, from `start`, leaves a star."""
        ship = self.ships[seat]
        return bool(self.rules.speeds[ship.speed - 1].star) and self.chart.miracle not in (start, ship.at)

    def room_for_star(self, seat: int) -> Hexes:
        return self.chart.around(self.ships[seat].at) & self.empty

    def discover(self, seat: int) -> None:
        for star in each(self.chart.around(self.ships[seat].at) & self.face_down):
            del self.mass_limits[star]

    def remove_star(self, at: Hex) -> None:
        self.sky = self.sky.with_star(at, 0)
        self.mass_limits.pop(at, None)

    def move_star(self, start: Hex, end: Hex) -> None:
        self.sky = self.sky.moved(start, end)
        if start in self.mass_limits:
            self.mass_limits[end] = self.mass_limits.pop(start)

    def merge(self, pair: Pair) -> None:
        """The new star stays face down only if both were."""
        self.sky = self.sky.merged(pair)
        self.mass_limits.pop(pair.guest, None)
        self.mass_limits.pop(pair.host, None)
        if not pair.forced:
            self.mass_limits[pair.host] = len(self.sky.by_mass)
