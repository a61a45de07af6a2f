"""If God Plays Dice, rule by rule. Hexes go by their printed labels."""

from random import Random

import pytest

from pnp.games.god_plays_dice.actions import (
    Deal,
    Done,
    Face,
    Fly,
    Fold,
    Make,
    Merge,
    Reborn,
    Roll,
    Shift,
    Slay,
    Warp,
    Weigh,
)
from pnp.games.god_plays_dice.engine import Step
from pnp.games.god_plays_dice.values import FOLDER, POWERS, SLAYER, WARP
from pnp.rules.engine import CHANCE
from tests.support.engines import act, assert_conserved, new_game
from tests.support.god_plays_dice import GAME, GOD, NE, NW, SE, SW, E, W, at, face_down, scene, ship, stars


def next_step(state):
    return state.agenda[0]


def offered(state, kind):
    return [action for action in state.legal_actions() if isinstance(action, kind)]


def gravity(sky, hidden=()):
    return act(scene(sky=sky, hidden=hidden, god=True), Roll(1), Done())


# Set-up and order


def test_plug_ins_are_dealt_and_ships_face_any_side_from_their_own_yellow_hexes():
    state = new_game(GAME)
    assert state.to_move() == CHANCE
    assert state.legal_actions() == [Deal(power) for power in POWERS]
    act(state, Deal(SLAYER), Deal(FOLDER), Deal(WARP))
    assert len(state.legal_actions()) == 6
    act(state, Face(NE), Face(NW), Face(W))
    assert [at(state, seat) for seat in range(3)] == ["A13", "B13", "C13"]
    assert [(one.facing, one.speed) for one in state.voyage.ships] == [(NE, 1), (NW, 1), (W, 1)]
    assert stars(state) == {}


def test_a_round_runs_left_middle_right_god():
    state, movers = scene(), []
    for _ in range(3):
        movers.append(state.to_move())
        act(state, Fly(1, NE), Face(NE), Done())
    movers.append(state.to_move())
    movers.append(act(state, Roll(1)).to_move())
    act(state, Done(), Done())
    assert movers == [0, 1, 2, CHANCE, GOD]
    assert (state.to_move(), state.length()) == (0, 2)


# Flight


@pytest.mark.parametrize(("speed", "choices"), [(1, {1, 2}), (2, {1, 2, 3}), (3, {2, 3})])
def test_a_ship_must_fly_and_changes_speed_by_one_at_most(speed, choices):
    state = scene(ship("D7", speed=speed))
    assert offered(state, Fly) == state.legal_actions()
    assert {flight.speed for flight in state.legal_actions()} == choices


def test_speed_one_goes_any_way_then_faces_any_way_and_makes_no_star():
    state = act(scene(ship("D7", NE)), Fly(1, SW), Face(E), Done())
    assert (at(state), state.voyage.ships[0].facing, stars(state)) == ("D8", E, {})


@pytest.mark.parametrize(("heading", "end"), [(NW, "C5"), (NE, "D5"), (E, "E6")])
def test_speed_two_goes_one_ahead_then_ahead_or_aside(heading, end):
    state = scene(ship("D7", NE))
    assert {flight.heading for flight in state.legal_actions() if flight.speed == 2} == {NW, NE, E}
    act(state, Fly(2, heading))
    assert (at(state), state.voyage.ships[0].facing) == (end, heading)


def test_speed_three_goes_straight_and_must_make_a_face_up_mass_two():
    state = scene(ship("A7", E, speed=2))
    assert [flight for flight in state.legal_actions() if flight.speed == 3] == [Fly(3, E)]
    act(state, Fly(3, E))
    assert {make.at for make in state.legal_actions()} == {"C7", "E7", "C6", "D6", "D8", "E8"}
    act(state, Make("C7"))
    assert (at(state), stars(state), face_down(state)) == ("D7", {"C7": 2}, set())


def test_a_new_star_avoids_stars_ships_and_yellow():
    state = act(scene(ship("D12", W), ship("B11"), sky={"C11": 1}), Fly(2, W))
    assert {make.at for make in state.legal_actions()} == {"A12", "C12"}


def test_no_star_is_made_where_there_is_no_room():
    state = act(scene(ship("A4", NE), ship("B2"), sky={"B3": 1}, fleet_at=["A3"]), Fly(2, NE))
    assert (at(state), next_step(state)) == ("A2", (Step.PLUG_IN, 0))


def test_the_miracle_point_ends_a_flight_recharges_and_takes_no_star_in_or_out():
    state = act(scene(ship("A2", NE, speed=2, charged=False)), Fly(3, NE))
    arrived = state.voyage.ships[0]
    assert (at(state), arrived.homeward, arrived.charged, arrived.speed) == ("A1", True, True, 3)
    assert next_step(state) == (Step.PLUG_IN, 0)
    leaving = act(scene(ship("A1", SE, homeward=True)), Fly(2, SW))
    assert (at(leaving), next_step(leaving)) == ("B3", (Step.PLUG_IN, 0))


def test_a_second_visit_recharges_but_gives_no_rebirth():
    state = act(scene(ship("A2", homeward=True, charged=False, rebirths=0)), Fly(1, NE))
    assert (state.voyage.ships[0].charged, state.voyage.ships[0].rebirths) == (True, 0)


def test_a_ship_discovers_its_neighbours_when_its_turn_ends():
    state = scene(ship("D8"), sky={"D6": 2, "C5": 1}, hidden=["D6", "C5"])
    assert face_down(act(state, Fly(1, NE), Face(E))) == {"D6", "C5"}
    assert face_down(act(state, Done())) == {"C5"}


# Crashes


@pytest.mark.parametrize(("mass", "left"), [(1, {}), (2, {"E7": 1}), (3, {"E7": 2})])
def test_entering_a_star_is_a_crash_that_costs_it_a_level(mass, left):
    state = act(scene(ship("C7", E, speed=2), sky={"E7": mass}, hidden=["E7"]), Fly(3, E))
    assert (next_step(state), stars(state), face_down(state)) == ((Step.REBIRTH, 0), left, set())


@pytest.mark.parametrize("mass", [1, 2, 3])
@pytest.mark.parametrize("speed", [1, 2, 3])
def test_a_ship_that_starts_beside_a_star_needs_its_mass_in_speed(mass, speed):
    state = act(scene(ship("B7", E, speed=2), sky={"A7": mass}), Fly(speed, E))
    assert (at(state) is None) == (speed < mass)
    assert stars(state)["A7"] == mass - (speed < mass)


@pytest.mark.parametrize("mass", [1, 2, 3])
@pytest.mark.parametrize(("speed", "start"), [(1, "C7"), (2, "B7"), (3, "A7")])
def test_only_speed_one_crashes_by_ending_beside_mass_three(mass, speed, start):
    state = act(scene(ship(start, E, speed=2), sky={"D6": mass}), Fly(speed, E))
    assert (at(state) is None) == ((speed, mass) == (1, 3))


def test_the_middle_of_a_flight_feels_no_pull():
    assert at(act(scene(ship("A7", E, speed=2), sky={"B6": 3}), Fly(3, E))) == "D7"


def test_of_several_pulls_the_heaviest_wins_then_the_first_clockwise():
    heaviest = act(scene(ship("D7", NE), sky={"D6": 2, "C7": 3}), Fly(1, SE))
    assert stars(heaviest) == {"D6": 2, "C7": 2}
    clockwise = act(scene(ship("D7", SE), sky={"D6": 2, "C7": 2}), Fly(1, SE))
    assert stars(clockwise) == {"D6": 2, "C7": 1}


def test_a_ship_off_the_edge_is_reborn_on_any_yellow_hex_slow_and_recharged():
    state = act(scene(ship("A7", W, speed=2, charged=False), sky={"A12": 1}, hidden=["A12"]), Fly(2, W))
    assert state.legal_actions() == [Reborn("A13"), Reborn("B13"), Reborn("C13")]
    act(state, Reborn("A13"), Face(E))
    reborn = state.voyage.ships[0]
    assert (at(state), reborn.speed, reborn.facing, reborn.charged, reborn.rebirths) == ("A13", 1, E, True, 0)
    assert state.to_move() == 1
    assert_conserved(state)


def test_on_the_way_back_rebirth_is_at_the_miracle_point():
    assert act(scene(ship("A7", homeward=True)), Fly(1, W)).legal_actions() == [Reborn("A1")]


@pytest.mark.parametrize("unused", [0, 1])
def test_each_leg_has_its_own_rebirth(unused):
    state = act(scene(ship("A2", rebirths=unused)), Fly(1, NE))
    assert state.voyage.ships[0].rebirths == 1
    assert_conserved(state)


def test_a_second_crash_on_a_leg_puts_a_ship_out_and_its_turns_are_skipped():
    state = act(scene(ship("A7", rebirths=0)), Fly(1, W))
    for _ in range(2):
        act(state, Fly(1, NE), Face(NE), Done())
    assert act(state, Roll(1), Done(), Done()).to_move() == 1
    assert_conserved(state)


def test_a_touch_counts_before_a_pull():
    table = {"settings": ["rules.capture_gap=1"]}
    home = act(scene(ship("C11", SW, homeward=True), sky={"A12": 3}, **table), Fly(2, SW))
    assert home.winners() == [0]
    miracle = act(scene(ship("A3", NE), sky={"B2": 3}, **table), Fly(2, NE))
    assert miracle.legal_actions() == [Reborn("A1")]


# Sharing a hex


def test_a_newcomer_goes_on_top_and_faces_as_the_lower_ship_does():
    state = act(scene(ship("C7"), ship("D7", SW)), Fly(1, E))
    assert state.voyage.stack(state.voyage.ships[0].at) == [1, 0]
    assert (state.voyage.ships[0].facing, next_step(state)) == (SW, (Step.PLUG_IN, 0))


def test_ships_fly_through_each_other():
    assert at(act(scene(ship("C7", E), ship("D7")), Fly(2, E))) == "E7"


@pytest.mark.parametrize(("lower", "upper"), [(1, 1), (1, 2), (2, 1), (2, 2), (2, 3)])
def test_a_lower_ship_carries_only_a_faster_one(lower, upper):
    state = act(scene(ship("B7", E), ship("B7", E, speed=upper)), Fly(lower, E))
    assert at(state, 1) == (at(state) if lower < upper else "B7")
    assert state.voyage.ships[1].speed == upper


def test_an_upper_ship_carries_nobody():
    state = scene(ship("B7", E, arrival=9), ship("B7", E, speed=3))
    assert at(act(state, Fly(1, E)), 1) == "B7"


def test_passengers_crash_with_their_carrier_and_the_star_loses_one_level():
    state = act(scene(ship("B7", E), ship("B7", E, speed=3), sky={"D7": 2}), Fly(2, E))
    assert (at(state), at(state, 1), stars(state)) == (None, None, {"D7": 1})
    assert next_step(act(state, Reborn("A13"), Face(NE))) == (Step.REBIRTH, 1)
    act(state, Reborn("A13"))
    assert (state.voyage.ships[1].facing, next_step(state)) == (NE, (Step.FLY, 1))


def test_a_carrier_that_crashes_before_it_moves_leaves_its_passenger():
    state = act(scene(ship("B7", E), ship("B7", E, speed=3), sky={"A7": 2}), Fly(1, E))
    assert (at(state), at(state, 1)) == (None, "B7")


@pytest.mark.parametrize(("carrier_homeward", "winner"), [(True, 0), (False, 1)])
def test_the_lowest_homeward_ship_aboard_wins(carrier_homeward, winner):
    state = scene(ship("A12", SE, homeward=carrier_homeward), ship("A12", SE, speed=3, homeward=True))
    assert act(state, Fly(2, SE)).winners() == [winner]


# Plug-ins. Each ship here creeps from B7 to C7, and faces D7.


def aimed(power, *others, **table):
    return act(scene(ship("B7"), *others, power=power, **table), Fly(1, E), Face(E))


@pytest.mark.parametrize("power", [WARP, FOLDER])
def test_warp_and_folder_need_something_ahead(power):
    assert aimed(power).legal_actions() == [Done()]


@pytest.mark.parametrize("obstacle", [{"sky": {"D7": 2}}, {"fleet_at": ["D7", "A5"]}])
def test_warp_lands_just_beyond_a_star_or_ship_and_is_then_spent(obstacle):
    state = act(aimed(WARP, **obstacle), Warp())
    assert (at(state), state.voyage.ships[0].charged) == ("E7", False)
    assert act(state, Face(NW)).to_move() == 1


def test_a_spent_plug_in_is_not_offered():
    state = act(scene(ship("B7", charged=False), sky={"D7": 1}), Fly(1, E), Face(E))
    assert state.to_move() == 1


def test_warping_into_a_star_or_off_the_board_is_a_crash():
    state = act(aimed(WARP, sky={"D7": 1, "E7": 2}), Warp())
    assert (at(state), stars(state)) == (None, {"D7": 1, "E7": 1})
    assert at(act(scene(ship("C7"), sky={"A7": 1}), Fly(1, W), Face(W), Warp())) is None


def test_a_jump_feels_no_pull_and_can_touch_the_miracle_point():
    assert at(act(aimed(WARP, sky={"D7": 1, "F7": 3}), Warp())) == "E7"
    state = act(scene(ship("B3"), sky={"A2": 1}), Fly(1, W), Face(NE), Warp(), Face(SE))
    assert (at(state), state.voyage.ships[0].homeward, state.voyage.ships[0].charged) == ("A1", True, True)
    assert state.to_move() == 1


def test_the_slayer_reaches_no_further_than_a_neighbouring_constellation():
    sky = {"A2": 1, "A6": 1, "A10": 1, "A11": 1}
    assert {slay.at for slay in offered(aimed(SLAYER, sky=sky), Slay)} == {"A2", "A6", "A10"}
    at_home = act(scene(ship("A12"), power=SLAYER, sky=sky), Fly(1, SE), Face(E))
    assert {slay.at for slay in offered(at_home, Slay)} == {"A10", "A11"}
    at_the_top = act(scene(ship("A2"), power=SLAYER, sky=sky), Fly(1, NE), Face(E))
    assert {slay.at for slay in offered(at_the_top, Slay)} == {"A2", "A6"}


@pytest.mark.parametrize(("levels", "left"), [(1, {"F6": 1}), (2, {}), (3, {})])
def test_the_slayer_names_levels_for_an_undiscovered_star(levels, left):
    assert len(offered(aimed(SLAYER, sky={"F6": 2}), Slay)) == 2
    state = act(aimed(SLAYER, sky={"F6": 2}, hidden=["F6"]), Slay("F6", levels))
    assert (stars(state), face_down(state)) == (left, set(left))
    assert_conserved(state)


def test_the_folder_pushes_a_star_or_a_whole_stack():
    state = act(aimed(FOLDER, sky={"D7": 2}, hidden=["D7"]), Fold())
    assert (stars(state), face_down(state)) == ({"E7": 2}, {"E7"})
    state = act(aimed(FOLDER, ship("D7", SW), ship("D7", SW)), Fold())
    assert [(at(state, seat), state.voyage.ships[seat].facing) for seat in (1, 2)] == [("E7", SW)] * 2


@pytest.mark.parametrize(
    ("sky", "fleet", "crashed"),
    [
        ({"D7": 1, "E7": 3}, ["A5", "B5"], []),
        ({"D7": 2}, ["E7", "A5"], [1]),
        ({"E7": 3}, ["D7", "A5"], [1]),
        ({}, ["D7", "E7"], [1, 2]),
    ],
)
def test_the_folder_destroys_both_of_two_things_that_meet(sky, fleet, crashed):
    state = act(aimed(FOLDER, sky=sky, fleet_at=fleet), Fold(), Face(E))
    assert stars(state) == {}
    assert [seat for seat in range(3) if at(state, seat) is None] == crashed
    assert next_step(state) == (Step.REBIRTH if crashed else Step.FLY, 1)


def test_the_folder_crashes_a_ship_off_the_board_and_loses_a_star_there_or_on_yellow():
    edge = [Fly(1, W), Face(W), Fold()]
    assert at(act(scene(ship("C7"), ship("A7"), power=FOLDER), *edge), 1) is None
    assert stars(act(scene(ship("C7"), power=FOLDER, sky={"A7": 1}), *edge)) == {}
    assert stars(act(scene(ship("A10"), power=FOLDER, sky={"A12": 1}), Fly(1, SE), Face(SE), Fold())) == {}


def test_a_homeward_ship_that_is_pushed_home_wins():
    state = scene(ship("A10"), ship("A12", homeward=True), power=FOLDER)
    assert act(state, Fly(1, SE), Face(SE), Fold()).winners() == [1]


# God


def spendings(state, made=0, moved=0):
    """Every pair of masses made and moved that the legal actions lead to."""
    found = set()
    for action in state.legal_actions():
        if isinstance(action, Done):
            found.add((made, moved))
        elif isinstance(action, Weigh):
            found |= spendings(act(state.copy(), action), action.mass, moved)
        elif isinstance(action, Shift) and action.start != "D9":
            found |= spendings(act(state.copy(), action), made, stars(state)[action.start])
        elif action == Make("D9"):
            found |= spendings(act(state.copy(), action), made, moved)
    return found


@pytest.mark.parametrize(("roll", "pairs"), [(1, 3), (2, 6), (3, 10), (4, 13)])
def test_rolls_allow_so_many_pairs_of_masses(roll, pairs):
    state = scene(sky={"A4": 1, "D4": 2, "A2": 3}, god=True)
    assert state.legal_actions() == [Roll(1), Roll(2), Roll(3), Roll(4)]
    found = spendings(act(state, Roll(roll)))
    assert len(found) == pairs
    assert max(map(sum, found)) == roll


def test_god_makes_a_face_down_star_on_an_empty_green_hex_out_of_sight():
    state = act(scene(ship("D7"), sky={"A5": 1}, god=True), Roll(2))
    green = {space.label for space in state.box.spaces("board", "hexes") if 5 <= space.row <= 10}
    barred = {"A5", "D7", "C7", "E7", "C6", "D6", "D8", "E8"}
    assert {make.at for make in offered(state, Make)} == green - barred
    act(state, Make("A9"), Weigh(1))
    assert (face_down(state), offered(state, Make)) == ({"A9"}, [])


def test_god_moves_one_star_one_hex_never_in_sight_or_on_to_purple():
    state = act(scene(ship("D7"), sky={"E7": 1, "B7": 1, "A7": 3, "A2": 1}, god=True), Roll(2))
    ends = {start: {s.end for s in offered(state, Shift) if s.start == start} for start in stars(state)}
    assert ends == {"E7": set(), "A7": set(), "B7": {"A6", "B6", "B8", "C8"}, "A2": {"B2", "A3", "B3"}}
    assert offered(act(state, Shift("B7", "B6")), Shift) == []


def test_moving_the_star_just_made_costs_its_mass_again():
    assert offered(act(scene(god=True), Roll(3), Make("D7"), Weigh(2)), Shift) == []
    state = act(scene(god=True), Roll(4), Make("C5"), Weigh(2), Shift("C5", "C4"))
    assert (stars(state), face_down(state)) == ({"C4": 2}, {"C4"})


# Gravity


@pytest.mark.parametrize(("guest", "host", "gives"), [(1, 3, 2), (1, 2, 3), (2, 3, 1)])
def test_two_stars_merge_on_the_heavier_ones_hex(guest, host, gives):
    state = gravity({"C7": guest, "D7": host})
    assert state.legal_actions() == [Merge("C7", "D7")]
    assert stars(act(state, Merge("C7", "D7"))) == {"D7": gives}
    assert_conserved(state)


def test_equal_masses_and_stars_apart_do_not_merge():
    assert gravity({"C7": 2, "D7": 2, "F7": 1}).legal_actions() == [Done()]


def test_each_cluster_has_one_merger_by_priority():
    state = gravity({"A7": 3, "B7": 2, "C7": 1, "D7": 1, "E7": 2, "A3": 2, "B3": 3})
    assert set(state.legal_actions()) == {Merge("C7", "B7"), Merge("D7", "E7"), Merge("A3", "B3")}
    assert act(state, Merge("C7", "B7")).legal_actions() == [Merge("A3", "B3")]
    assert act(state, Merge("A3", "B3")).legal_actions() == [Done()]


def test_god_may_decline_only_if_both_stars_are_undiscovered():
    both = gravity({"C7": 1, "D7": 3}, hidden=["C7", "D7"])
    assert both.legal_actions() == [Done(), Merge("C7", "D7")]
    assert face_down(act(both, Merge("C7", "D7"))) == {"D7"}
    one = gravity({"C7": 1, "D7": 3}, hidden=["D7"])
    assert one.legal_actions() == [Merge("C7", "D7")]
    assert face_down(act(one, Merge("C7", "D7"))) == set()


def test_a_declined_merger_gives_way_to_the_next():
    state = gravity({"B7": 2, "C7": 1, "D7": 3}, hidden=["C7", "D7"])
    assert state.legal_actions() == [Merge("C7", "D7"), Merge("C7", "B7")]


# The end


def test_touching_home_wins_at_any_speed_but_only_on_the_way_back():
    state = act(scene(ship("A12", SE, speed=3, homeward=True)), Fly(3, SE))
    assert (state.is_finished(), state.winners()) == (True, [0])
    assert max(state.scores()) == state.scores()[0]
    assert at(act(scene(ship("A12", SE, speed=3)), Fly(3, SE))) is None


def test_god_wins_when_every_ship_is_out():
    state = scene(*[ship(label, rebirths=0) for label in ("A5", "A7", "A9")])
    act(state, Fly(1, W), Fly(1, W))
    assert not state.is_finished()
    assert (act(state, Fly(1, W)).is_finished(), state.winners()) == (True, [GOD])


def test_god_wins_when_the_last_round_ends():
    state = act(scene(god=True), Roll(1), Done())
    state.round = state.rules.round_limit
    assert not state.is_finished()
    assert (act(state, Done()).is_finished(), state.winners()) == (True, [GOD])
    assert state.scores()[GOD] == 24


# Secrets


def test_a_ship_guesses_masses_only_within_what_the_roll_allowed():
    state = act(scene(sky={"A3": 1}, god=True), Roll(3), Make("D7"), Weigh(1), Shift("A3", "B3"))
    assert {stars(state.view(0, Random(seed)))["D7"] for seed in range(30)} == {1, 2}
    assert {stars(state.view(GOD, Random(seed)))["D7"] for seed in range(30)} == {1}


def test_a_plug_in_is_secret_until_it_is_used():
    state = aimed(WARP, sky={"D7": 1})

    def guesses(seat):
        return {state.view(seat, Random(seed)).powers[0] for seed in range(30)}

    assert (guesses(0), guesses(1), guesses(GOD)) == ({WARP}, {WARP, FOLDER}, set(POWERS))
    act(state, Warp())
    assert guesses(GOD) == {WARP}


# The rulebook's examples


def test_example_veering():
    state = act(scene(ship("B10", NE), sky={"D8": 1}), Fly(2, NW), Make("B9"))
    assert (at(state), state.voyage.ships[0].facing, stars(state)) == ("C8", NW, {"D8": 1, "B9": 1})


def test_example_an_unseen_giant():
    state = act(scene(ship("D8", NE), sky={"D6": 3}, hidden=["D6"]), Fly(1, NE))
    assert (at(state), stars(state), face_down(state)) == (None, {"D6": 2}, set())
    assert at(act(scene(ship("C9", NE), sky={"D6": 3}), Fly(2, NE))) == "D7"


def test_example_a_lift():
    state = act(scene(ship("C11"), ship("A5"), ship("C11", speed=2)), Fly(1, NE), Face(W))
    assert (at(state), at(state, 2), state.voyage.ships[2].facing) == ("D10", "D10", W)


def test_example_a_roll_of_three():
    state = act(scene(ship("D8"), sky={"E7": 1}, god=True), Roll(3), Shift("E7", "D6"))
    assert not {"C8", "E8", "C7", "D7", "C9", "D9"} & {make.at for make in offered(state, Make)}
    assert act(state, Make("B6")).legal_actions() == [Weigh(1), Weigh(2)]


def test_example_one_merger():
    state = gravity({"B7": 2, "C7": 1, "D7": 3})
    assert state.legal_actions() == [Merge("C7", "D7")]
    assert stars(act(state, Merge("C7", "D7"))) == {"B7": 2, "D7": 2}
    assert state.legal_actions() == [Done()]


def test_examples_of_the_plug_ins():
    assert at(act(scene(ship("A8", E), sky={"C8": 1}), Fly(1, E), Face(E), Warp())) == "D8"
    slayer = scene(ship("A8", E), sky={"D7": 2}, power=SLAYER)
    assert stars(act(slayer, Fly(1, E), Face(NE), Slay("D7", 2))) == {}
    folder = scene(ship("A8", E), ship("D8"), sky={"C8": 1}, power=FOLDER)
    act(folder, Fly(1, E), Face(E), Fold())
    assert (stars(folder), at(folder, 1)) == ({}, None)


@pytest.mark.parametrize(("speed", "can_leave"), [(2, True), (3, False)])
def test_the_warning_against_arriving_at_top_speed(speed, can_leave):
    state = scene(ship("A1", NE, speed=speed, homeward=True))
    assert any(at(act(state.copy(), flight)) for flight in state.legal_actions()) == can_leave
