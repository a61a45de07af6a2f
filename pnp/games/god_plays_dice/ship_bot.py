"""A ship takes the quickest safe route, drops stars in a leading rival's way, and saves its plug-in."""

from collections.abc import Iterator
from random import Random

from pnp.games.god_plays_dice.actions import Action, Face, Fly, Fold, Make, Slay, Warp
from pnp.games.god_plays_dice.chart import Hexes, each
from pnp.games.god_plays_dice.outlook import distance, forecast, is_held_up, wall_gaps, wall_site
from pnp.games.god_plays_dice.routes import Routes
from pnp.games.god_plays_dice.values import SLAYER, WARP
from pnp.games.god_plays_dice.voyage import Voyage

# All in turns.
_SPITE = 0.25  # for each turn that the best homeward rival loses
_THREAT = 2.0  # a rival that is further behind than this is left in peace
_GAP = 1.0  # for each gap in God's wall
_RISK = 0.7  # for each turn that the ship is bound to fly on, while the sky changes
_APPROACH, _FAR = 2.0, 6  # for each turn from a place to break through a wall, up to so many
_REFILLED = 5.0  # for slaying a star out of sight, where God can put another
_NEEDLESS_CRASH = 60.0


def choose(voyage: Voyage, seat: int, power: str | None, actions: list[Action], rng: Random) -> Action:
    """`power` is the ship's plug-in, if it may still be used this turn."""
    guess = _guess(voyage, heavy=True)
    if flights := [action for action in actions if isinstance(action, Fly)]:
        return _best_flight([guess, _guess(voyage, heavy=False)], seat, power, flights, rng)
    if isinstance(actions[-1], Slay):
        actions = [actions[0], *_worth_slaying(guess, seat, actions)]
    return min(actions, key=lambda action: _cost(guess, seat, action, power) + rng.random() / 100)


def _guess(voyage: Voyage, *, heavy: bool) -> Voyage:
    """Every face-down star at the most that it could weigh, or at the least."""
    guess = voyage.copy()
    for star, ceiling in voyage.ceilings.items():
        guess.sky = guess.sky.with_star(star, ceiling if heavy else 1)
    return guess


def _best_flight(guesses: list[Voyage], seat: int, power: str | None, flights: list[Fly], rng: Random) -> Fly:
    if guesses[0].sky == guesses[-1].sky:
        guesses = guesses[:1]
    costs = {
        flight: sum(_cost(guess, seat, flight, power) for guess in guesses) / len(guesses)
        + rng.random() / 100
        for flight in flights
    }
    if power and (breaches := _breaches(guesses[0], seat, power)):
        approach = Routes(forecast(guesses[0]), breaches, 1)
        for flight in flights:
            costs[flight] += _APPROACH * _turns_to_breach(guesses[0], seat, flight, breaches, approach)
    # The star that a flight must leave can spoil it, so the best flights get a second look.
    looked = set[Fly]()
    while (best := min(costs, key=costs.__getitem__)) not in looked:
        looked.add(best)
        costs[best] += _star_harm(guesses[0], seat, best)
    return best


def _breaches(voyage: Voyage, seat: int, power: str) -> Hexes:
    """The hexes from which the plug-in would get a walled-in ship through."""
    chart, sky, ship = voyage.chart, forecast(voyage), voyage.ships[seat]
    if not is_held_up(sky, ship):
        return 0
    beyond = sky.leg(ship.homeward).origins()
    wall = chart.around(beyond) & voyage.sky.stars
    near_side = chart.joined(ship.at, sky.clear & ~beyond) & sky.ends[0] & ~voyage.fleet
    breaches, trial = 0, voyage.copy()
    for at in each(chart.around(wall) & near_side):
        trial.change(seat, at=at, speed=1)
        for after in _plugged_in(trial, seat, power, wall):
            if after.ships[seat].at and not is_held_up(forecast(after), after.ships[seat]):
                breaches |= at
                break
    return breaches


def _turns_to_breach(voyage: Voyage, seat: int, flight: Fly, breaches: Hexes, approach: Routes) -> int:
    after = voyage.copy()
    after.perform(seat, flight)
    ship = after.ships[seat]
    if ship.at & breaches:
        return 0
    facing = None if voyage.rules.steers_freely(ship.speed) else ship.facing
    return min(approach.turns(ship.at, ship.speed, facing) or _FAR, _FAR)


def _star_harm(voyage: Voyage, seat: int, flight: Fly) -> float:
    """What the least harmful place for its star adds to a ship's journey."""
    after = voyage.copy()
    after.perform(seat, flight)
    if after.winner is not None or not after.owes_star(seat, voyage.ships[seat].at):
        return 0.0
    before, harms = distance(after, forecast(after), seat), []
    for at in after.chart.named(after.room_for_star(seat)):
        made = after.copy()
        made.perform(seat, Make(at))
        harms.append(distance(made, forecast(made), seat) - before)
        if harms[-1] <= 0:
            return 0.0
    return min(harms, default=0.0)


def _worth_slaying(voyage: Voyage, seat: int, actions: list[Action]) -> list[Action]:
    """Wiping out each star in reach, unless a sky with none of them would not repay the plug-in."""
    bare = voyage.copy()
    for star in voyage.slayable(seat):
        bare.remove_star(star)
    bare.change(seat, charged=False)
    if distance(bare, forecast(bare), seat) >= distance(voyage, forecast(voyage), seat):
        return []
    return list({action.at: action for action in actions if isinstance(action, Slay)}.values())


def _cost(voyage: Voyage, seat: int, action: Action, power: str | None) -> float:
    after = voyage.copy()
    after.perform(seat, action)
    ship, before = after.ships[seat], voyage.ships[seat]
    if not ship.at and ship.rebirths and not is_held_up(forecast(voyage), before):
        return _NEEDLESS_CRASH
    sky = forecast(after)
    if not ship.at or after.winner is not None:
        return distance(after, sky, seat)
    spins = not isinstance(action, Face) and after.rules.steers_freely(ship.speed) and after.is_lowest(seat)
    cost = distance(after, sky, seat, may_spin=spins)
    cost += _RISK * (sky.braking(ship.at, ship.speed, None if spins else ship.facing) or 0)
    if isinstance(action, Make):
        rivals = [other for other, rival in enumerate(after.ships) if other != seat and rival.homeward]
        lead = min([cost + _THREAT, *(distance(after, sky, other) for other in rivals)])
        return cost - _SPITE * lead - _GAP * wall_gaps(after, sky.sky.stars, wall_site(after))
    if isinstance(action, Slay) and after.chart.hexes[action.at] & ~after.in_sight:
        return cost + _REFILLED
    if power and ((isinstance(action, Face) and power != SLAYER) or is_held_up(sky, ship)):
        aims = after.chart.around(ship.at) if spins or power == SLAYER else after.ahead(seat)
        for later in _plugged_in(after, seat, power, aims):
            free = later.rules.steers_freely(ship.speed)
            cost = min(cost, distance(later, forecast(later), seat, may_spin=free))
    return cost


def _plugged_in(voyage: Voyage, seat: int, power: str, aims: Hexes) -> Iterator[Voyage]:
    """What would come of using the plug-in on each of these hexes that is beside the ship."""
    targets = aims & (voyage.sky.stars | (0 if power == SLAYER else voyage.fleet))
    for facing, near in enumerate(voyage.chart.steps[voyage.ships[seat].at]):
        if near & targets:
            after = voyage.copy()
            if power == SLAYER:
                after.perform(seat, Slay(voyage.chart.labels[near], voyage.sky.mass(near)))
            else:
                after.change(seat, facing=facing)
                after.perform(seat, Warp() if power == WARP else Fold())
            yield after
