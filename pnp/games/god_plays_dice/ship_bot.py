"""A ship takes the quickest route, leaves its stars out of the way, and uses its plug-in to break walls."""

from random import Random

from pnp.games.god_plays_dice.actions import Action, Done, Face, Fly, Fold, Make, Slay, Warp
from pnp.games.god_plays_dice.chart import Hex, each, first
from pnp.games.god_plays_dice.distances import (
    HOPELESS,
    distance,
    forecast,
    rest_of_journey,
    wall_gaps,
    wall_site,
)
from pnp.games.god_plays_dice.routes import Survey
from pnp.games.god_plays_dice.voyage import Ship, Voyage

# All in turns.
_ROW = 0.8  # for each row still to cross: a long way round is seldom still open when the ship gets there
_RISK = 0.45  # for each turn that the ship is bound to fly on, while the sky changes
_LAST_RISK = 0.9  # the same, with no rebirth left
_GAMBLE = 2  # the turns of risk in a course on which the ship can never slow down
_GAP = 0.3  # for each gap in God's wall
_FELLOW = 0.8  # for each turn that another ship loses, since a star in its way is soon in this one's
_NEEDLESS_CRASH = 60.0
_DETOUR = 8  # a route as long as this is worth a plug-in
_FAR = 12  # a breach is of no use with more than this still to fly


def choose(
    voyage: Voyage, seat: int, power: str, actions: list[Action], rng: Random, *, armed: bool
) -> Action:
    """`armed`: the moment to use the plug-in, `power`, has not yet passed in this turn."""
    pilot = _Pilot(_with_heaviest_stars(voyage), seat, power, armed)
    match actions[-1]:
        case Fly():
            return pilot.best_flight(actions, rng)
        case Make():
            return pilot.best_star(pilot.voyage)[1]
        case Warp() | Fold() | Slay():
            actions = pilot.worth_trying(actions)
    if len(actions) == 1:
        return actions[0]
    return min(actions, key=lambda action: pilot.cost_of(action) + rng.random() / 100)


def _with_heaviest_stars(voyage: Voyage) -> Voyage:
    """Every face-down star at the most that it could weigh."""
    guess = voyage.copy()
    guess.sky = voyage.sky.with_stars(voyage.mass_limits)
    return guess


class _Pilot:
    """One decision of one ship."""

    def __init__(self, voyage: Voyage, seat: int, power: str, armed: bool) -> None:
        self.voyage, self.seat, self.power, self.armed = voyage, seat, power, armed
        self.sky, self.ship = forecast(voyage), voyage.ships[seat]
        turns = self.sky.leg(self.ship.homeward).turns(self.ship.at, self.ship.speed, None)
        self.held_up = turns is None or turns >= _DETOUR

    def best_flight(self, flights: list[Action], rng: Random) -> Action:
        ends = {flight: self._after(flight, self.voyage) for flight in flights}
        costs = {flight: self._cost(end, self.sky) + rng.random() / 100 for flight, end in ends.items()}
        # The star that a flight must leave can spoil it, so the best flights get a second look.
        while (best := min(costs, key=costs.__getitem__)) in ends:
            end = ends.pop(best)
            if end.winner is None and end.owes_star(self.seat, self.ship.at) and end.room_for_star(self.seat):
                costs[best] = max(costs[best], self.best_star(end)[0])
        return best

    def best_star(self, voyage: Voyage) -> tuple[float, Make]:
        """The first place that does not delay the ship, starting with those that help God's wall least."""
        chart, site, stars = voyage.chart, wall_site(voyage), voyage.sky.stars
        gaps = {at: wall_gaps(voyage, stars | at, site) for at in each(voyage.room_for_star(self.seat))}
        unharmed, fellows = self._cost(voyage, self.sky), self._fellows(voyage, self.sky)
        costs: dict[Hex, float] = {}
        for at in sorted(gaps, key=lambda at: (-gaps[at], -chart.off_centre[at])):
            made = self._after(Make(chart.labels[at]), voyage)
            sky = forecast(made)
            costs[at] = self._cost(made, sky) + _FELLOW * (self._fellows(made, sky) - fellows)
            if costs[at] <= unharmed:
                break
        best = min(costs, key=lambda at: costs[at] - _GAP * gaps[at])
        return costs[best], Make(chart.labels[best])

    def worth_trying(self, uses: list[Action]) -> list[Action]:
        """The bot removes a star whole, and usually one beside its ship, where God cannot put another."""
        ship, chart = self.ship, self.voyage.chart
        turns = self.sky.leg(ship.homeward).turns(ship.at, ship.speed, ship.facing)
        slayings = {chart.hexes[use.at]: use for use in uses if isinstance(use, Slay)}
        if slayings and turns == 1 and not ship.homeward:  # the Miracle Point is about to recharge it
            return [slayings[max(slayings, key=self._worth_to_god)]]
        if turns is not None and turns < _DETOUR:
            return [Done(), *filter(self.voyage.flies_again_after, uses)]
        in_sight = [use for star, use in slayings.items() if star & chart.neighbours[ship.at]]
        return [*(use for use in uses if not isinstance(use, Slay)), *in_sight]

    def cost_of(self, action: Action) -> float:
        after = self._after(action, self.voyage)
        sky = self.sky if after.sky is self.voyage.sky else forecast(after)
        if after.flies_again_after(action) and after.winner is None:
            return min(self._cost(self._after(flight, after), sky) for flight in after.flights(self.seat))
        return self._cost(after, sky, may_turn=not isinstance(action, Done | Face), forgone=action == Done())

    def _after(self, action: Action, voyage: Voyage) -> Voyage:
        voyage = voyage.copy()
        voyage.perform(self.seat, action)
        return voyage

    def _cost(self, voyage: Voyage, sky: Survey, *, may_turn: bool = True, forgone: bool = False) -> float:
        seat, ship = self.seat, voyage.ships[self.seat]
        if not ship.at and ship.rebirths and not self.held_up:
            return _NEEDLESS_CRASH
        if not ship.at or voyage.winner is not None:
            return distance(voyage, sky, seat) + self._lag(first(ship.birthplaces(sky.chart)))
        spins = may_turn and voyage.rules.steers_freely(ship.speed) and voyage.is_lowest(seat)
        facing = None if spins else ship.facing
        cost, braking = distance(voyage, sky, seat, may_spin=spins), sky.braking(ship.at, ship.speed, facing)
        if ship.charged and self.held_up:
            turns = self._breakout(sky, ship, facing, at_once=self.armed and not forgone)
            if turns is not None:
                cost = min(cost, turns + rest_of_journey(sky, ship))
        risk = (_RISK if ship.rebirths else _LAST_RISK) * (_GAMBLE if braking is None else braking)
        return cost + risk + self._lag(ship.at)

    def _lag(self, at: Hex) -> float:
        row = self.voyage.chart.rows[at]
        return _ROW * (row if self.ship.homeward else -row)

    def _breakout(self, sky: Survey, ship: Ship, facing: int | None, *, at_once: bool) -> int | None:
        """The turns that the leg takes with the plug-in's help."""
        routes = sky.breakout(ship.homeward, self.power)
        later = routes.turns(ship.at, ship.speed, facing)
        now = routes.turns_from_here(ship.at, ship.speed, facing, later or _FAR) if at_once else None
        return later if now is None else now

    def _fellows(self, voyage: Voyage, sky: Survey) -> float:
        others = (seat for seat in range(len(voyage.ships)) if seat != self.seat)
        return sum(min(distance(voyage, sky, seat), HOPELESS) for seat in others)

    def _worth_to_god(self, star: Hex) -> tuple[int, int]:
        voyage = self.voyage
        return wall_gaps(voyage, voyage.sky.stars ^ star, voyage.chart.whole), voyage.sky.mass(star)
