"""The heuristic: spread over black squares early, keep some fields, build in time, and fight for POPs.

Its weights are rough values in Gold. They belong to the bot, and are no part of the rules.
"""

from collections.abc import Sequence
from random import Random

from pnp.games.cradle import market
from pnp.games.cradle.actions import (
    DONE,
    PASS,
    Action,
    Deploy,
    Move,
    Muster,
    Order,
    PopOrder,
    Remove,
    Resolve,
)
from pnp.games.cradle.realm import Realm
from pnp.games.cradle.values import CLASS_OF, SIDES, Figure

_MINE = 2.0  # holding a black square
_FIELD = 0.8  # holding a red one
_LEAN_FIELD = 2.2  # the same, when a famine would bite
_FRONTIER = 0.5  # for each vacant black square next to a red one
_RESERVE = 0.3  # an idle Army, far from the enemy
_POINT = 2.5
_MOUTHS = 3  # the Armies that a field can be trusted to feed
_ROUNDS_TO_BUILD = 3  # before the first end check: enough to grow two Cities and refill the Towns


def deploy(realm: Realm, side: int, actions: Sequence[Deploy], rng: Random) -> Action:
    """The other player picks a side, so the second side mirrors the first."""
    land = realm.land
    last = len(land.red) - 1
    mirrors = [action for action in actions if realm.armies[1 - side][last - action[1]]]
    if mirrors:
        return mirrors[0]
    own = realm.controlled(side)

    def appeal(action: Deploy) -> float:
        square = action[1]
        near = land.neighbours[square]
        crowding = sum(not own.isdisjoint(land.neighbours[other]) for other in near)
        return 9 * (square < last / 2) + 3 * land.red[square] + len(near) - crowding + 2 * rng.random()

    return max(actions, key=appeal)


def choose(realm: Realm, rng: Random) -> Action:
    def mines_in_reach(side: int) -> int:
        reach = {end for at in realm.occupied(side) for end in (at, *realm.land.neighbours[at])}
        return sum(not realm.land.red[square] for square in reach)

    return ("choose", max(SIDES, key=lambda side: (mines_in_reach(side), rng.random())))


def buy(realm: Realm, side: int, orders: Sequence[Order], rounds_left: int, rng: Random) -> Action:
    """The next order. `rounds_left` counts the rounds that are certain to follow this one."""
    armies = realm.armies[side][:]
    for order in orders:
        if order[0] == "army":
            armies[order[1]] += 1
    affordable = market.unspent(realm, side, orders) // realm.rules.costs["army"]
    if affordable and (guard := _garrison(realm, side, armies, affordable)):
        return guard
    settler = None
    if affordable and rounds_left > 0:
        settler = _settler(realm, side, orders, _vacant_mines(realm, side), rng)
    if settler and rounds_left > _ROUNDS_TO_BUILD:
        return settler
    choice = _building(realm, side, orders, rounds_left, rng) or settler
    if affordable and not choice:
        fields = _fields_to_win(realm, side, rounds_left)
        choice = _raider(realm, side, armies) or _settler(realm, side, orders, fields, rng)
    return choice or DONE


def _garrison(realm: Realm, side: int, armies: list[int], affordable: int) -> Action | None:
    """An Army for the best POP that is outnumbered, and can still be saved."""
    land, enemy = realm.land, realm.armies[1 - side]
    own = [corner for corner, pop in realm.pops.items() if pop.side == side]
    for corner in sorted(own, key=lambda corner: -_stake(realm, corner)):
        squares = land.cornered[corner]
        threat = sum(enemy[square] for square in squares + land.approaches[corner])
        if threat and 0 < threat + 1 - sum(armies[square] for square in squares) <= affordable:
            return ("army", min(squares, key=lambda square: (armies[square], land.red[square])))
    return None


def _vacant_mines(realm: Realm, side: int) -> set[int]:
    """The black squares on which an Army would pay for itself at once."""
    own, enemy = realm.armies[side], realm.armies[1 - side]
    vacant = {at for at, red in enumerate(realm.land.red) if not (red or own[at] or enemy[at])}
    return vacant - realm.protected(1 - side)


def _harvest_value(realm: Realm, rounds_left: int) -> float:
    """What a red square adds to the score, in a round that may be the last. Sooner, Gold matters more."""
    return _POINT * realm.rules.red_square_points if rounds_left <= 0 else 0.0


def _fields_to_win(realm: Realm, side: int, rounds_left: int) -> set[int]:
    """The red squares that would score, and that one more Army has a fair chance to take."""
    if not _harvest_value(realm, rounds_left):
        return set()
    own, enemy = realm.armies[side], realm.armies[1 - side]
    weak = {at for at, red in enumerate(realm.land.red) if red and own[at] <= enemy[at] <= own[at] + 1}
    return weak - realm.protected(1 - side)


def _settler(realm: Realm, side: int, orders: Sequence[Order], goals: set[int], rng: Random) -> Action | None:
    """An Army that can reach one of these squares this round, if no spare Army already can."""
    land, own, vacant = realm.land, realm.armies[side], set(goals)
    spare = [at for at, count in enumerate(own) if count > 1 for _ in range(count - 1)]
    for square in spare + [order[1] for order in orders if order[0] == "army"]:
        vacant.discard(next((at for at in (square, *land.neighbours[square]) if at in vacant), -1))
    bases = [at for at in sorted(realm.controlled(side)) if not vacant.isdisjoint((at, *land.neighbours[at]))]
    return ("army", rng.choice(bases)) if bases else None


def _building(
    realm: Realm, side: int, orders: Sequence[Order], rounds_left: int, rng: Random
) -> Action | None:
    offers = market.pop_offers(realm, side, orders)
    if not offers:
        return None
    land, points = realm.land, realm.rules.points
    own, enemy = realm.armies[side], realm.armies[1 - side]
    hostile, homes = realm.controlled(1 - side), realm.protected(side)
    queen = realm.rules.queen_bonus * (len(realm.villages_and_towns(side)) - 1)

    def worth(figure: Figure) -> float:
        return points[figure] + queen * (figure == "queen")

    def appeal(order: PopOrder) -> float:
        _, corner, figure = order
        squares, approaches = land.cornered[corner], land.approaches[corner]
        danger = sum(enemy[at] + (at in hostile) for at in squares + approaches)
        safety = min(sum(own[at] for at in squares), 2) + sum(at in homes for at in squares) / 4 - 2 * danger
        old = realm.pops.get(corner)
        gain = worth(figure) - (worth(old.figure) if old else 0)
        if old and CLASS_OF[old.figure] != CLASS_OF[figure]:
            # Growing frees a figure for the next round, and a Town is the way to a City.
            gain += 2.5 if rounds_left >= 0 else 1.5
        return gain / market.price(realm, order) * (1 + max(safety, -9) / 20 + rng.random() / 50)

    value, order = max((appeal(order), order) for order in offers)
    return order if value > 0 else None


def _raider(realm: Realm, side: int, armies: list[int]) -> Action | None:
    """Spare Gold buys Armies within a step of the enemy's weakest POP, or else as near as can be."""
    land, own = realm.land, realm.controlled(side)
    targets = [corner for corner, pop in realm.pops.items() if pop.side != side]
    for corner in sorted(targets, key=lambda at: (realm.force(1 - side, at) + 1) / _stake(realm, at)):
        squares = land.cornered[corner] + land.approaches[corner]
        bases = [square for square in squares if square in own]
        if bases and sum(armies[square] for square in squares) <= 2 * realm.force(1 - side, corner) + 3:
            return ("army", min(bases, key=realm.armies[1 - side].__getitem__))
    return None


def _stake(realm: Realm, corner: int) -> float:
    return _POINT * (realm.rules.points[realm.pops[corner].figure] + 1)


def _square_values(
    realm: Realm, side: int, rounds_left: int, enemy_may_move: bool
) -> tuple[list[float], list[float]]:
    """By square: what one more Army there would gain, and what one fewer would lose."""
    land, own, enemy = realm.land, realm.armies[side], realm.armies[1 - side]
    lean = sum(own) > _MOUTHS * realm.fields(side)
    harvest = _harvest_value(realm, rounds_left)
    gains, losses = [], []
    for square, red in enumerate(land.red):
        value = 0.0
        if own[square] <= 1 and not enemy[square]:
            value = _MINE
            if red:
                vacant = sum([not (own[at] or enemy[at]) for at in land.neighbours[square]])
                value = (_LEAN_FIELD if lean else _FIELD) + _FRONTIER * vacant + harvest
        gains.append(0.0 if own[square] else value)
        losses.append(value)
    for square in _fields_to_win(realm, side, rounds_left):
        gains[square] = max(gains[square], harvest)
    for corner in realm.pops:
        gain, loss = _siege_values(realm, side, corner, enemy_may_move)
        for square in land.cornered[corner]:
            gains[square] += gain
            losses[square] += loss
    return gains, losses


def _siege_values(realm: Realm, side: int, corner: int, enemy_may_move: bool) -> tuple[float, float]:
    """The same for the four squares of a POP, where the larger force takes all."""
    approaches = realm.land.approaches[corner]

    def reserves(of: int) -> int:
        return sum([realm.armies[of][at] - realm.moved[of][at] for at in approaches])

    against = realm.force(1 - side, corner) + (reserves(1 - side) if enemy_may_move else 0)
    if not against and realm.pops[corner].side == side:
        return 0.0, 0.0
    present = realm.force(side, corner)
    short = against + 1 - present
    if short > reserves(side):
        return (0.0, 0.0) if realm.pops[corner].side == side else (-_MINE, -_MINE)
    value = _stake(realm, corner) + against
    if short > 0:
        return value / short, value / short
    return 0.0, value if short == 0 else 0.0


def move(
    realm: Realm, side: int, moves: Sequence[Move], rounds_left: int, rng: Random, *, enemy_may_move: bool
) -> Action | None:
    if not moves:
        return None
    gains, losses = _square_values(realm, side, rounds_left, enemy_may_move)
    profits = [gains[move[-1]] - losses[move[1]] for move in moves]
    if (best := max(profits)) <= 0:
        return None
    return rng.choice([move for move, profit in zip(moves, profits, strict=True) if profit == best])


def muster(realm: Realm, side: int, actions: Sequence[Muster], rounds_left: int) -> Action:
    gains, _ = _square_values(realm, side, rounds_left, enemy_may_move=True)
    return max(actions, key=lambda action: gains[action[2]])


def resolve(realm: Realm, side: int, actions: Sequence[Resolve]) -> Action:
    """Win where the most is at stake, before those Armies can be routed at another POP."""

    def appeal(action: Resolve) -> float:
        ours, theirs = realm.force(side, action[1]), realm.force(1 - side, action[1])
        if ours == theirs or (not theirs and realm.pops[action[1]].side == side):
            return 0
        return (_stake(realm, action[1]) + min(ours, theirs)) * (1 if ours > theirs else -1)

    return max(actions, key=appeal)


def give_up(
    realm: Realm, side: int, actions: Sequence[Remove], rounds_left: int, *, may_pass: bool
) -> Action:
    """The Army that is missed least. A King trades only if the Gold is worth more than the Armies."""
    land, own = realm.land, realm.armies[side]
    _, losses = _square_values(realm, side, rounds_left, enemy_may_move=True)
    front = {at for corner, pop in realm.pops.items() if pop.side != side for at in land.approaches[corner]}
    missed = [max(loss, 0) + (_MINE if at in front else _RESERVE) for at, loss in enumerate(losses)]
    if may_pass:
        # The last Army on a square is what holds it.
        spare = sorted(missed[at] for at, count in enumerate(own) for _ in range(count - 1))
        price = realm.rules.king_armies
        if len(spare) < price or sum(spare[:price]) >= realm.rules.king_gold:
            return PASS
    return min(actions, key=lambda action: missed[action[1]])
