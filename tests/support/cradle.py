"""Cradle positions, written with the labels that are printed on the map."""

from tests.support.engines import act, new_game

SUN, MOON = 0, 1
DONE, END_TURN, PASS = ("done",), ("end turn",), ("pass",)
SUN_FIRST = (("roll", 6, 6), ("roll", 1, 2))
MOON_FIRST = SUN_FIRST[::-1]
GOOD_HARVEST = ("roll", 1, 2)


def square(label):
    return (int(label[1]) - 1) * 8 + ord(label[0]) - ord("A")


def corner(label):
    return (int(label[1]) - 1) * 7 + ord(label[0]) - ord("A")


def army(label):
    return ("army", square(label))


def pop(label, figure):
    return ("pop", corner(label), figure)


def move(*labels):
    return ("move", *map(square, labels))


def remove(label):
    return ("remove", square(label))


def resolve(label):
    return ("resolve", corner(label))


def position(sun="", moon="", *settings, gold=(0, 0)):
    """The start of a round. A side is written "C3 C3 rook@B2/C3", with a `?` after a contested POP."""
    state = act(_empty_map(settings), ("choose", MOON))
    for side, pieces in enumerate((sun, moon)):
        state.box.pay("gold", side, state.realm.gold(side))
        state.box.gain("gold", side, gold[side])
        for piece in pieces.split():
            figure, _, place = piece.rpartition("@")
            if figure:
                state.realm.build(side, corner(place), figure)
                state.realm.contest(corner(place), place.endswith("?"))
            else:
                state.realm.add_armies(side, square(place))
    return state


def _empty_map(settings):
    state = new_game("cradle", *settings)
    while state.phase == "deploy":
        state.apply(state.legal_actions()[0])
    for side in (SUN, MOON):
        for at in state.realm.occupied(side):
            state.realm.remove_armies(side, at)
    return state


def to_move_phase(state):
    return act(state, DONE, DONE, *SUN_FIRST)


def past_moves(state):
    """Nobody buys and nobody moves."""
    return act(to_move_phase(state), PASS, PASS)


def pieces(state, side):
    """What a side has on the map, in the words of `position`: Armies first, each kind in reading order."""
    realm = state.realm
    armies = [realm.land.square_labels[at] for at, n in enumerate(realm.armies[side]) for _ in range(n)]
    pops = [
        f"{standing.figure}@{realm.land.corner_labels[at]}{'?' * standing.contested}"
        for at, standing in sorted(realm.pops.items())
        if standing.side == side
    ]
    return " ".join(armies + pops)


def both(state):
    return pieces(state, SUN), pieces(state, MOON)
