"""If God Plays Dice with the variant fold-and-fly: the Space Folder's ship flies again after a push."""

from random import Random

import pytest

from pnp.games.god_plays_dice.actions import Done, Face, Fly, Fold, Make, Reborn, Slay, Warp
from pnp.games.god_plays_dice.engine import Step
from pnp.games.god_plays_dice.routes import Survey
from pnp.games.god_plays_dice.values import FOLDER, SLAYER, WARP
from pnp.spec.loader import load_game
from tests.support.engines import ROOT, act, assert_conserved, bundled_match, states
from tests.support.god_plays_dice import GAME, NE, NW, SE, SW, E, at, face_down, scene, ship, stars

VARIANT = ("rules.folder_flies_again=true",)
WALL = {"B7": 1, "C7": 1, "D7": 1}


def before_the_wall(*others, sky=WALL, hidden=(), power=FOLDER, settings=VARIANT):
    """The first ship has flown to C8, faces C7, and may now use its plug-in."""
    state = scene(ship("B8"), *others, sky=sky, hidden=hidden, power=power, settings=settings)
    return act(state, Fly(1, E), Face(NE))


def test_the_variant_sets_the_rule_and_prints_it_on_the_card():
    game = load_game(ROOT / "components" / f"{GAME}.yaml", variant="fold-and-fly")
    assert game.rules["folder_flies_again"] is True
    cards = game.components["plugins"].pieces
    assert [card.key for card in cards if "fly again" in str(card.values["effect"])] == [FOLDER]


def test_the_rulebooks_example_flies_through_the_gap_and_makes_a_star():
    state = act(before_the_wall(), Fold(), Face(NE), Fly(2, NW), Make("A6"))
    assert (at(state), stars(state)) == ("B6", {"B7": 1, "D7": 1, "C6": 1, "A6": 1})
    assert state.agenda[0] == (Step.FLY, 1)


def test_the_second_flight_is_compulsory_and_can_crash():
    state = act(before_the_wall(), Fold(), Face(NE))
    assert Done() not in state.legal_actions()
    assert act(state, Fly(2, NE)).agenda[0] == (Step.REBIRTH, 0)


@pytest.mark.parametrize(
    ("power", "use", "settings"),
    [(WARP, Warp(), VARIANT), (SLAYER, Slay("C7", 1), VARIANT), (FOLDER, Fold(), ())],
)
def test_no_other_use_of_a_plug_in_gives_a_second_flight(power, use, settings):
    state = act(before_the_wall(power=power, settings=settings), use, Face(NE))
    assert state.agenda[0] == (Step.FLY, 1)


def test_a_ship_discovers_only_where_its_second_flight_ends():
    state = before_the_wall(sky={"C7": 1, "D8": 1, "A11": 1}, hidden=["D8", "A11"])
    act(state, Fold(), Face(SW), Fly(2, SW), Make("B10"))
    assert (at(state), face_down(state)) == ("A10", {"D8"})


def test_a_ship_that_the_push_crashes_is_reborn_before_the_second_flight():
    state = act(before_the_wall(ship("C6"), sky={"C7": 1}), Fold(), Face(NE), Reborn("B13"), Face(NE))
    assert state.agenda[0] == (Step.FLY_AGAIN, 0)


def test_the_miracle_point_does_not_allow_a_second_push_in_the_turn():
    state = scene(ship("B3"), sky={"B2": 1}, power=FOLDER, settings=VARIANT)
    act(state, Fly(1, NW), Face(E), Fold(), Face(E), Fly(1, NE), Face(SE))
    assert (at(state), state.voyage.ships[0].charged, state.to_move()) == ("A1", True, 1)


def test_the_bots_route_through_a_wall_is_a_turn_shorter():
    def turns(settings):
        wall = {f"{letter}7": 1 for letter in "ABCDEFG"}
        voyage = scene(ship("C4", SE, homeward=True), sky=wall, settings=settings).voyage
        routes = Survey(voyage.chart, voyage.rules, voyage.sky).breakout(True, FOLDER)
        return routes.turns(voyage.ships[0].at, 1, SE)

    assert turns(VARIANT) == turns(()) - 1


def test_a_bot_pushes_a_star_just_to_win_with_the_second_flight():
    state = scene(ship("B11", homeward=True), sky={"C12": 1}, power=FOLDER, settings=VARIANT)
    act(state, Fly(1, SE), Face(E))
    while state.to_move() == 0 and not state.is_finished():
        act(state, state.heuristic(Random(0)))
    assert state.voyage.winner == 0


def test_whole_games_keep_their_pieces_and_the_table_asks_for_the_second_flight():
    second_flights = 0
    for seed in range(3):
        for state in states(bundled_match(GAME, *VARIANT), "heuristic", seed):
            assert_conserved(state)
            if not state.is_finished() and state.agenda[0][0] is Step.FLY_AGAIN:
                second_flights += 1
                assert "fly again" in state.scene(state.to_move()).prompt
                assert all(state.clicks(flight) for flight in state.legal_actions())
    assert second_flights
