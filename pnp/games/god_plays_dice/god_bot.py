"""God builds a wall from edge to edge, and meanwhile does what most delays the leading ships."""

from collections.abc import Sequence
from random import Random

from pnp.games.god_plays_dice.actions import Action, Done, Make, Merge, Shift
from pnp.games.god_plays_dice.chart import Hexes
from pnp.games.god_plays_dice.distances import HOPELESS, distance, forecast, wall_gaps, wall_site
from pnp.games.god_plays_dice.god_turn import GodTurn
from pnp.games.god_plays_dice.voyage import Voyage

_CONSIDERED = 5  # stars to make, or to move
_RANK_WEIGHTS = (1.0, 0.4, 0.2)  # for the leading ship, the second and the third
# In turns of delay: a gap in the wall, a new star, each of its masses, and not moving or merging a star.
_GAP, _STAR, _MASS, _CALM = 1.5, 0.2, 0.1, 0.05


def choose(voyage: Voyage, turn: GodTurn, actions: list[Action], rng: Random) -> Action:
    """God makes a star first, and moves one with what is left of the roll."""
    if acts := [action for action in actions if isinstance(action, Make | Shift)]:
        makes = [act for act in acts if not isinstance(act, Shift)]
        actions = [Done(), *_promising(voyage, makes or acts, rng)]
    return max(actions, key=lambda action: _worth(voyage, turn, action) + rng.random() / 100)


def _promising(voyage: Voyage, acts: Sequence[Make | Shift], rng: Random) -> list[Make | Shift]:
    """Those that leave the fewest gaps in the wall, or block the leader's course."""
    chart, site, sky = voyage.chart, wall_site(voyage), forecast(voyage)
    flying = [seat for seat, ship in enumerate(voyage.ships) if ship.at]
    leader = voyage.ships[min(flying, key=lambda seat: distance(voyage, sky, seat))]
    course = _course(voyage, leader.at, chart.home if leader.homeward else chart.miracle)

    def shortfall(act: Make | Shift) -> float:
        lifted = chart.hexes[act.start] if isinstance(act, Shift) else 0
        placed = chart.hexes[act.end if isinstance(act, Shift) else act.at]
        gaps = wall_gaps(voyage, voyage.sky.stars ^ lifted | placed, site)
        return gaps - bool(placed & course) + rng.random()

    return sorted(acts, key=shortfall)[:_CONSIDERED]


def _course(voyage: Voyage, start: Hexes, target: Hexes) -> Hexes:
    """The hexes on the shortest ways between two places."""
    chart, rings, reached = voyage.chart, [start], start | voyage.sky.stars
    while rings[-1] and not rings[-1] & target:
        rings.append(chart.around(rings[-1]) & ~reached)
        reached |= rings[-1]
    course = ring = rings.pop() & target
    while rings:
        ring = chart.around(ring) & rings.pop()
        course |= ring
    return course


def _worth(voyage: Voyage, turn: GodTurn, action: Action) -> float:
    after = voyage.copy()
    turn = turn.perform(after, action)
    if turn.weighing:  # a place is judged with the heaviest star that the roll allows
        turn = turn.perform(after, turn.options(after)[-1])
    sky = forecast(after, turn.settled)
    delays = sorted(min(distance(after, sky, seat), HOPELESS) for seat in range(len(after.ships)))
    worth = sum(weight * delay for weight, delay in zip(_RANK_WEIGHTS, delays, strict=False))
    worth += _STAR * bool(turn.made) + _MASS * after.sky.mass(turn.made)
    worth -= _CALM * isinstance(action, Merge | Shift)
    return worth - _GAP * wall_gaps(after, sky.sky.stars, wall_site(after))
