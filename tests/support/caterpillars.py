"""Positions in Caterpillars & Butterflies, reached through the engine's own steps."""

from pnp.games.caterpillars.state import Pupa
from tests.support.engines import act, new_game

# For two players: five groups of two.
TREE = (9, 28, 10, 27, 11, 26, 12, 25, 13, 24)
PLAY_ON = "rules.skip_empty_springs=false"  # for positions with no butterflies that could mate


def grow(state, leaves=()):
    """These leaves first, and then the highest that are left."""
    act(state, *(("grow", leaf) for leaf in leaves))
    while state.phase == "grow":
        act(state, max(state.legal_actions()))
    return state


def spring(*caterpillars, tree=TREE, food=None, stores=None, settings=()):
    """The first turn of a game, with each seat's caterpillars on the given leaves."""
    state = grow(new_game("caterpillars", *settings, seats=len(caterpillars)), tree)
    for seat, leaves in enumerate(caterpillars):
        for leaf in leaves:
            state._add_caterpillar(seat, leaf)
    for leaf, amount in (food or {}).items():
        state.aside += state.food[leaf] - amount
        state.food[leaf] = amount
    if stores:
        state.stores = list(stores)
    state._begin_round()
    return state


def give(state, *butterflies):
    """Each is (seat, size, sex), and already hangs on its twig."""
    for seat, size, sex in butterflies:
        state.box.take("butterflies", seat=seat + 1, size=size, sex=sex)
        state.pupae.append(Pupa(seat, size, sex, 0))
    return state


def roll(state, *faces):
    """Whole rounds in which nobody does anything."""
    for face in faces:
        while state.phase == "act":
            act(state, ("rest",))
        act(state, ("roll", face))
    return state


def finish_spring(state):
    current = state.spring
    while state.spring == current and not state.is_finished():
        roll(state, 6)
    return state


def winter(*butterflies, stores, aside=0, start=0, settings=()):
    """The first winter, once the new tree has grown and has its food."""
    state = spring(*[[]] * len(stores), stores=stores, settings=[PLAY_ON, *settings])
    finish_spring(give(state, *butterflies))
    state.aside, state.start = aside, start
    return grow(state)


def lay(state, leaf):
    """An egg, with its food on the first leaves that can take it."""
    act(state, ("lay", leaf))
    while state.phase == "provide":
        act(state, state.legal_actions()[0])
    return state


def options(state, verb):
    return [action[1:] for action in state.legal_actions() if action[0] == verb]
