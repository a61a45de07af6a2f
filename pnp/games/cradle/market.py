"""Buying in secret, and the reveal."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from pnp.games.cradle.actions import Order, PopOrder
from pnp.games.cradle.realm import Realm
from pnp.games.cradle.values import CLASS_OF, GROWS_INTO, SIDES, Figure

Orders = Sequence[Order]


def price(realm: Realm, order: Order) -> int:
    costs = realm.rules.costs
    if order[0] == "army":
        return costs["army"]
    _, corner, figure = order
    standing = realm.pops.get(corner)
    return costs["change" if standing and CLASS_OF[standing.figure] == CLASS_OF[figure] else CLASS_OF[figure]]


def unspent(realm: Realm, side: int, orders: Orders) -> int:
    return realm.gold(side) - sum(price(realm, order) for order in orders)


def offers(realm: Realm, side: int, orders: Orders) -> list[Order]:
    """What a side may add to its orders. The map is still as it was before the reveal."""
    found: list[Order] = [*pop_offers(realm, side, orders)]
    if unspent(realm, side, orders) >= realm.rules.costs["army"]:
        found += [("army", square) for square in sorted(realm.controlled(side))]
    return found


def pop_offers(realm: Realm, side: int, orders: Orders) -> list[PopOrder]:
    gold = unspent(realm, side, orders)
    planned = {order[1]: order[2] for order in orders if order[0] == "pop"}
    used = list(planned.values())
    spare = [figure for figure in CLASS_OF if realm.in_stock(side, figure) > used.count(figure)]
    found: list[PopOrder] = [
        ("pop", corner, figure)
        for corner, pop in realm.pops.items()
        if pop.side == side and corner not in planned
        for figure in spare
        if _may_replace(pop.figure, figure) and price(realm, ("pop", corner, figure)) <= gold
    ]
    if "pawn" in spare and realm.rules.costs["village"] <= gold:
        found += [("pop", corner, "pawn") for corner in _sites(realm, side) if corner not in planned]
    return found


def _may_replace(old: Figure, new: Figure) -> bool:
    return new != old and CLASS_OF[new] in (CLASS_OF[old], GROWS_INTO.get(CLASS_OF[old]))


def _sites(realm: Realm, side: int) -> list[int]:
    hostile = realm.controlled(1 - side)
    return [
        corner
        for corner, squares in enumerate(realm.land.cornered)
        if hostile.isdisjoint(squares) and corner not in realm.pops
    ]


def guess_orders(realm: Realm, side: int, rng: Random) -> list[Order]:
    """Legal orders that a side might have given, from nothing but the open table."""
    orders: list[Order] = []
    while (order := rng.choice([None, *pop_offers(realm, side, orders)])) and rng.getrandbits(1):
        orders.append(order)
    if squares := sorted(realm.controlled(side)):
        armies = rng.randint(0, unspent(realm, side, orders) // realm.rules.costs["army"])
        orders += [("army", square) for square in rng.choices(squares, k=armies)]
    return orders


def reveal(realm: Realm, orders: Sequence[Orders]) -> None:
    for side in SIDES:
        realm.box.pay("gold", side, sum(price(realm, order) for order in orders[side]))
        _land_armies(realm, side, Counter(order[1] for order in orders[side] if order[0] == "army"))
    plans = [{order[1]: order[2] for order in orders[side] if order[0] == "pop"} for side in SIDES]
    for side in SIDES:
        for corner, figure in plans[side].items():
            if corner not in plans[1 - side] or realm.force(side, corner) > realm.force(1 - side, corner):
                realm.build(side, corner, figure)


def _land_armies(realm: Realm, side: int, bought: Counter[int]) -> None:
    """Both planning boards are filled before they are emptied, so the box must hold enough for that."""
    for square, count in bought.items():
        realm.box.gain("armies", ("planned", square), count, side=realm.names[side])
    for square, count in bought.items():
        realm.box.pay("armies", ("planned", square), count, side=realm.names[side])
        realm.add_armies(side, square, count)
