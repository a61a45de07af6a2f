"""Positions in If God Plays Dice, laid out by hand."""

from pnp.games.god_plays_dice.actions import Deal, Face
from pnp.games.god_plays_dice.chart import each
from pnp.games.god_plays_dice.engine import Step
from pnp.games.god_plays_dice.values import POWERS, WARP
from tests.support.engines import act, new_game

GAME, GOD = "god-plays-dice", 3
NE, E, SE, SW, W, NW = range(6)


def ship(label, facing=NE, **more):
    return {"at": label, "facing": facing, **more}


def scene(*ships, sky=None, hidden=(), fleet_at=(), power=WARP, god=False, settings=()):
    """The first ship's turn, or God's roll. Ships that are not given stay at home; later ones lie on top."""
    state = new_game(GAME, *settings)
    act(state, *map(Deal, dict.fromkeys([power, *POWERS])), *[Face(NE)] * 3)
    voyage, hexes = state.voyage, state.voyage.chart.hexes
    before = voyage.ships[:]
    for seat, given in enumerate([*ships, *map(ship, fleet_at)]):
        voyage.change(seat, **{"arrival": seat, **given, "at": hexes[given["at"]]})
    for label, mass in (sky or {}).items():
        voyage.sky = voyage.sky.with_star(hexes[label], mass)
    voyage.mass_limits.update({hexes[label]: 3 for label in hidden})
    state._settle_with_box(0, before)
    if god:
        del state.agenda[: state.agenda.index((Step.ROLL, GOD))]
    return state


def at(state, seat=0):
    """None for a ship that has crashed."""
    return state.voyage.chart.labels.get(state.voyage.ships[seat].at)


def stars(state):
    sky = state.voyage.sky
    return {state.voyage.chart.labels[star]: sky.mass(star) for star in each(sky.stars)}


def face_down(state):
    return set(state.voyage.chart.named(state.voyage.face_down))
