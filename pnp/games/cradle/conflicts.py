"""Battles for squares, and the fate of POPs."""

from pnp.games.cradle.realm import Realm
from pnp.games.cradle.values import SIDES


def battlefields(realm: Realm) -> list[int]:
    return [square for square in realm.occupied(0) if realm.armies[1][square]]


def desertion_rolls(realm: Realm, square: int) -> list[int]:
    """The side of each Army that must roll for desertion. Protected Armies cannot desert, so need no roll."""
    return [
        side
        for side in SIDES
        if square not in realm.protected(side)
        for _ in range(realm.armies[side][square])
    ]


def settle_battle(realm: Realm, square: int) -> bool:
    """Compare the survivors of a roll. False if they must roll again."""
    forces = [realm.armies[side][square] for side in SIDES]
    if forces[0] == forces[1]:
        if desertion_rolls(realm, square):
            return False
        if realm.rules.protected_tie == "stay":
            return True
    for side in SIDES:
        realm.remove_armies(side, square, min(forces))
    return True


def is_besieged(realm: Realm, corner: int) -> bool:
    return realm.force(1 - realm.pops[corner].side, corner) > 0


def resolve_pop(realm: Realm, corner: int) -> None:
    owner = realm.pops[corner].side
    defence, attack = realm.force(owner, corner), realm.force(1 - owner, corner)
    realm.contest(corner, 0 < attack == defence)
    if attack < defence:
        _rout(realm, 1 - owner, corner)
    elif attack > defence and (defence or realm.rules.undefended_pops_fall):
        _rout(realm, owner, corner)
        realm.raze(corner)
        if realm.in_stock(1 - owner, "pawn"):
            realm.build(1 - owner, corner, "pawn")


def _rout(realm: Realm, side: int, corner: int) -> None:
    for square in realm.land.cornered[corner]:
        realm.remove_armies(side, square, realm.armies[side][square])
