"""How far each ship is from winning, in turns, with penalties for a wall, a crash or a used plug-in."""

from functools import lru_cache

from pnp.games.god_plays_dice.chart import Chart, Hexes
from pnp.games.god_plays_dice.god_turn import god_regions
from pnp.games.god_plays_dice.routes import Survey
from pnp.games.god_plays_dice.sky import Sky, after_gravity
from pnp.games.god_plays_dice.values import Rules
from pnp.games.god_plays_dice.voyage import Ship, Voyage

HOPELESS = 55.0  # a ship can be delayed no further than this
_WON, _OUT = -100.0, 120.0
_WALLED_IN = 3.0
_UNARMED = 14.0  # walled in, with no plug-in to break out
_CHARGE = {False: 1.5, True: 3.0}  # by whether the ship is homeward
_REBIRTH = 7.0
_LONGEST_RETURN, _FORESIGHT = 24.0, 0.4  # the way back will have changed before an outbound ship takes it


def forecast(voyage: Voyage, settled: Hexes = 0) -> Survey:
    """The sky that the ships will next fly in."""
    return _forecast(voyage.chart, voyage.rules, voyage.sky, voyage.face_down, settled)


# Answers are remembered, since one round after another asks about the same few skies.
_survey = lru_cache(maxsize=128)(Survey)


@lru_cache(maxsize=128)
def _forecast(chart: Chart, rules: Rules, sky: Sky, face_down: Hexes, settled: Hexes) -> Survey:
    return _survey(chart, rules, after_gravity(chart, rules, sky, face_down, settled))


def distance(voyage: Voyage, sky: Survey, seat: int, *, may_spin: bool = False) -> float:
    ship = voyage.ships[seat]
    if voyage.winner is not None:
        return _WON if voyage.winner == seat else _OUT
    return _distance(sky, ship, None if may_spin else ship.facing)


@lru_cache(maxsize=128)
def _distance(sky: Survey, ship: Ship, facing: int | None) -> float:
    turns = _journey(sky, ship, facing) if ship.at else None
    if turns is None:
        doomed = bool(ship.at)
        if not ship.rebirths:
            return _OUT - doomed  # a ship that is still flying may yet be saved
        ship = Ship(ship.birthplaces(sky.chart), ship.rebirths - 1, homeward=ship.homeward)
        turns = (_journey(sky, ship, None) or _OUT / 2) + doomed
    return turns + _spent(sky.rules, ship) + (0 if ship.charged else _CHARGE[ship.homeward])


def rest_of_journey(sky: Survey, ship: Ship) -> float:
    """What `distance` adds to the turns of the present leg, for a ship that spends its plug-in on it."""
    return (0 if ship.homeward else _way_back(sky)) + _spent(sky.rules, ship) + _CHARGE[ship.homeward]


def _spent(rules: Rules, ship: Ship) -> float:
    return (rules.rebirths["back" if ship.homeward else "out"] - ship.rebirths) * _REBIRTH


def _way_back(sky: Survey) -> float:
    chart = sky.chart
    back = sky.leg(True).turns(chart.miracle, 1, None) or _WALLED_IN + sky.walk(chart.miracle, chart.home)
    return max(back, _FORESIGHT * back + (1 - _FORESIGHT) * _LONGEST_RETURN)


def _journey(sky: Survey, ship: Ship, facing: int | None) -> float | None:
    """None if the ship cannot help crashing."""
    chart, back = sky.chart, 0.0 if ship.homeward else _way_back(sky)
    if turns := sky.leg(ship.homeward).turns(ship.at, ship.speed, facing):
        return turns + back
    if sky.braking(ship.at, ship.speed, facing) is None:
        return None
    breakout = _WALLED_IN + sky.walk(ship.at, chart.home if ship.homeward else chart.miracle) + back
    if ship.charged:
        return breakout
    if ship.homeward and (recharge := sky.leg(False).turns(ship.at, ship.speed, facing)):
        return min(breakout + _UNARMED, _WALLED_IN + recharge + sky.walk(chart.miracle, chart.home))
    return breakout + _UNARMED


def wall_site(voyage: Voyage) -> Hexes:
    """Where a wall would still stand between every ship and its win."""
    passed = [ship.at for ship in voyage.ships if ship.at and ship.homeward]
    if not passed:
        return voyage.chart.whole
    return _below(voyage.chart, voyage.chart.rows[max(passed)])


@lru_cache(maxsize=64)
def _below(chart: Chart, lowest: int) -> Hexes:
    return sum(at for at, row in chart.rows.items() if row < lowest)


def wall_gaps(voyage: Voyage, stars: Hexes, site: Hexes) -> int:
    """How many more of God's stars would make a wall from the west edge to the east."""
    return _gaps(voyage.chart, stars & site, god_regions(voyage) & site)


@lru_cache(maxsize=256)
def _gaps(chart: Chart, stars: Hexes, room: Hexes) -> int:
    wall, gaps = chart.joined(chart.west & stars, stars), 0
    while not wall & chart.east:
        grown = chart.joined(wall | (chart.around(wall) | chart.west) & room, stars)
        if grown == wall:
            return chart.stride  # wider than any row
        wall, gaps = grown, gaps + 1
    return gaps
