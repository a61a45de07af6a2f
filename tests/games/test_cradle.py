"""Cradle's rules and rulings, a scenario for each."""

from random import Random

import pytest

from pnp.games.cradle import market
from pnp.rules.engine import CHANCE
from tests.support.cradle import (
    DONE,
    END_TURN,
    GOOD_HARVEST,
    MOON,
    MOON_FIRST,
    PASS,
    SUN,
    SUN_FIRST,
    army,
    both,
    corner,
    move,
    past_moves,
    pieces,
    pop,
    position,
    remove,
    resolve,
    square,
    to_move_phase,
)  # fmt: skip
from tests.support.engines import act, new_game, snapshot


def offered(state, verb):
    return [action for action in state.legal_actions() if action[0] == verb]


def figures_offered(state, label):
    return [action[2] for action in offered(state, "pop") if action[1] == corner(label)]


def rolls(*faces):
    return [("roll", face) for face in faces]


@pytest.mark.parametrize(("choice", "suns_seat"), [(SUN, 1), (MOON, 0)])
def test_one_player_places_both_sides_and_the_other_chooses(choice, suns_seat):
    state = new_game("cradle")
    for at in range(10):
        assert state.to_move() == 0
        assert state.legal_actions() == [("deploy", free) for free in range(at, 64)]
        act(state, ("deploy", at))
    assert both(state) == ("A1 B1 C1 D1 E1", "F1 G1 H1 A2 B2")
    assert state.to_move() == 1
    act(state, ("choose", choice), pop("A7/B8", "pawn"))
    assert state.to_move() == suns_seat
    assert [state.realm.gold(side) for side in (SUN, MOON)] == [6, 6]
    act(state, DONE, DONE)
    assert (state.scores()[suns_seat], state.scores()[1 - suns_seat]) == (2, 0)


def test_armies_are_bought_on_squares_that_an_army_or_a_pop_controls():
    state = position("H8 pawn@A1/B2?", "B2", gold=(2, 0))
    assert offered(state, "army") == [army(label) for label in ("A1", "B1", "A2", "B2", "H8")]
    act(state, army("B2"), army("B2"))
    assert state.legal_actions() == [DONE]


def test_a_village_goes_on_any_free_inner_corner_clear_of_the_enemy():
    assert len(offered(position(gold=(4, 0)), "pop")) == 49
    assert offered(position(gold=(3, 0)), "pop") == []
    state = position("pawn@G7/H8", "A1 pawn@D4/E5", gold=(4, 0))
    sites = {action[1] for action in offered(state, "pop") if action[2] == "pawn"}
    near_moon = {corner(column + row) for column in "CDE" for row in "345"}
    assert set(range(49)) - sites == near_moon | {corner("A1/B2"), corner("G7/H8")}


@pytest.mark.parametrize(
    ("old", "prices"),
    [
        ("pawn", {"rook": 4, "knight": 4, "bishop": 4}),
        ("rook", {"knight": 2, "bishop": 2, "queen": 6, "king": 6}),
        ("queen", {"king": 2}),
    ],
)
def test_a_pop_grows_by_one_class_or_changes_within_its_own(old, prices):
    assert figures_offered(position(f"{old}@B2/C3", gold=(20, 0)), "B2/C3") == list(prices)
    for new, price in prices.items():
        assert new not in figures_offered(position(f"{old}@B2/C3", gold=(price - 1, 0)), "B2/C3")
        state = act(position(f"{old}@B2/C3", gold=(20, 0)), pop("B2/C3", new), DONE, DONE)
        assert (pieces(state, SUN), state.realm.gold(SUN)) == (f"{new}@B2/C3", 20 - price)
        assert state.realm.in_stock(SUN, old) == (4 if old == "pawn" else 1)


def test_purchases_are_judged_by_the_map_and_stock_before_the_reveal():
    state = position("pawn@A1/B2 pawn@C1/D2 pawn@E1/F2", gold=(30, 0))
    act(state, pop("A1/B2", "rook"), pop("E5/F6", "pawn"))
    assert figures_offered(state, "A1/B2") == figures_offered(state, "E5/F6") == []
    assert figures_offered(state, "C1/D2") == ["knight", "bishop"]
    assert figures_offered(state, "A7/B8") == []  # the Rook's Pawn is still on the map
    assert army("E5") not in state.legal_actions()


def test_a_contested_pop_can_be_upgraded_and_stays_contested():
    state = act(position("pawn@B2/C3?", gold=(4, 0)), pop("B2/C3", "bishop"), DONE, DONE)
    assert pieces(state, SUN) == "bishop@B2/C3?"


def test_purchases_stay_secret_until_both_have_finished():
    states = [
        act(position("C3", "F6", gold=(6, 6)), *orders, DONE)
        for orders in ([], [army("C3")] * 6, [pop("A7/B8", "pawn")])
    ]
    views = [snapshot(state.view(1, Random(1))) for state in states]
    assert views[0] == views[1] == views[2]
    assert pop("A7/B8", "pawn") in states[2].legal_actions()
    assert list(states[1].hidden_from(army("F6"))) == [0]
    assert list(states[1].hidden_from(DONE)) == []
    assert both(act(states[1], army("F6"), DONE)) == (" ".join(["C3"] * 7), "F6 F6")
    assert [states[1].realm.gold(side) for side in (SUN, MOON)] == [0, 5]


def test_a_guess_at_the_other_sides_orders_is_always_legal():
    for seed in range(40):
        state = position("C3 pawn@A1/B2 knight@E1/F2", "D4", gold=(17, 0))
        act(state, *market.guess_orders(state.realm, SUN, Random(seed)))
        assert market.unspent(state.realm, SUN, state.orders[SUN]) >= 0


def test_a_tied_clash_of_villages_places_neither_and_refunds_nothing():
    state = act(position(gold=(4, 4)), pop("D4/E5", "pawn"), DONE, pop("D4/E5", "pawn"), DONE)
    assert both(state) == ("", "")
    assert [(state.realm.gold(side), state.realm.in_stock(side, "pawn")) for side in (SUN, MOON)] == [
        (0, 4)
    ] * 2


def test_a_clash_of_villages_counts_the_new_armies():
    # Legal orders never bring Armies to a clash, so these go straight to the reveal.
    state = position("D4", gold=(4, 6))
    market.reveal(state.realm, [[pop("D4/E5", "pawn")], [army("E5"), army("E5"), pop("D4/E5", "pawn")]])
    assert both(state) == ("D4", "E5 E5 pawn@D4/E5")


def test_villages_built_side_by_side_both_control_the_squares_between():
    state = act(position(gold=(4, 4)), pop("C4/D5", "pawn"), DONE, pop("D4/E5", "pawn"), DONE)
    assert state.realm.controlled(SUN) & state.realm.controlled(MOON) == {square("D4"), square("D5")}


def test_a_rook_raises_an_army_on_an_empty_square_of_each_village_and_town():
    state = position("A1 pawn@A1/B2 pawn@G1/H2? queen@D4/E5 pawn@A7/B8", "B1 A7 B7 A8 B8", gold=(4, 0))
    act(state, pop("A1/B2", "rook"), DONE, DONE)
    assert [action[1:] for action in state.legal_actions()] == [
        (corner(at), square(label))
        for at, labels in (("G1/H2", "G1 H1 G2 H2"), ("A1/B2", "A2 B2"))
        for label in labels.split()
    ]
    act(state, ("muster", corner("A1/B2"), square("B2")), ("muster", corner("G1/H2"), square("H1")))
    act(state, *SUN_FIRST, move("B2", "C2"))
    assert pieces(state, SUN).startswith("A1 H1 C2 ")


def test_two_rooks_roll_for_the_last_empty_square():
    state = act(position("A1 B1 A2 rook@A1/B2", "C1 C2 rook@B1/C2"), DONE, DONE, *MOON_FIRST)
    act(state, ("muster", corner("B1/C2"), square("B2")))
    assert (state.phase, pieces(state, SUN)) == ("move", "A1 B1 A2 rook@A1/B2")


def test_the_higher_total_goes_first_and_a_tie_is_rolled_again():
    state = act(position("C3", "F6"), DONE, DONE, ("roll", 3, 4), ("roll", 6, 1))
    assert state.to_move() == CHANCE
    assert act(state, ("roll", 1, 6), ("roll", 4, 4)).to_move() == 1


def test_an_army_steps_once_a_round_along_a_row_or_column_even_among_enemies():
    state = to_move_phase(position("A1 A1", "B1"))
    assert state.legal_actions() == [move("A1", "B1"), move("A1", "A2"), PASS]
    act(state, move("A1", "B1"), move("A1", "B1"))
    assert state.legal_actions() == [END_TURN]


def test_armies_are_ready_again_in_the_next_round():
    state = act(to_move_phase(position("A1")), move("A1", "B1"), END_TURN, PASS, PASS, GOOD_HARVEST)
    assert move("B1", "C1") in to_move_phase(state).legal_actions()


def test_turns_alternate_until_a_pass_which_is_final():
    state = act(to_move_phase(position("A1 C1", "F6 G6 H6")), move("A1", "A2"), END_TURN)
    act(state, move("F6", "F5"), END_TURN, PASS, move("G6", "G5"), END_TURN)
    assert state.to_move() == 1
    assert act(state, PASS).phase == "harvest"


def test_a_knight_gives_one_more_step_after_entering_red():
    state = to_move_phase(position("B1 H8 knight@D4/E5"))
    assert {action for action in offered(state, "move") if len(action) == 4} == {
        move("B1", red, end)
        for red, ends in (("A1", "B1 A2"), ("C1", "B1 D1 C2"), ("B2", "B1 A2 C2 B3"))
        for end in ends.split()
    }


def test_a_contested_pop_has_no_power():
    state = to_move_phase(position("B1 D4 rook@A7/B8? knight@D4/E5?", "E5"))
    assert state.phase == "move"
    assert {len(action) for action in offered(state, "move")} == {3}
    state = past_moves(position("B1 D4 king@D4/E5 bishop@D5/E6 D6", "E5"))
    act(state, *SUN_FIRST, resolve("D4/E5"), resolve("D5/E6"))
    assert pieces(state, SUN) == "B1 D4 D6 king@D4/E5? bishop@D5/E6?"
    assert (state.phase, state.realm.fields(SUN)) == ("harvest", 2)


def test_ones_desert_and_the_winner_loses_as_many_as_the_losers_survivors():
    state = act(past_moves(position("D4 D4 D4 D4 D4", "D4 D4 D4")), *rolls(1, 2, 3, 4, 5), *rolls(6, 1, 1))
    assert both(state) == ("D4 D4 D4", "")


def test_equal_survivors_roll_again():
    state = act(past_moves(position("D4 D4 D4", "D4 D4")), *rolls(1, 2, 2, 2, 2))
    assert (state.phase, both(state)) == ("battle", ("D4 D4", "D4 D4"))
    assert both(act(state, *rolls(1, 2, 2, 2))) == ("", "D4")


def test_a_battle_ends_when_everybody_has_deserted_and_the_next_begins():
    state = act(past_moves(position("D4 H8", "D4 H8")), *rolls(1, 1, 2, 1))
    assert (state.phase, both(state)) == ("harvest", ("H8", ""))


@pytest.mark.parametrize("home", ["pawn@D4/E5", "pawn@D4/E5?"])
def test_armies_beside_their_own_pop_never_desert(home):
    state = act(past_moves(position(f"D4 {home}", "D4")), *rolls(2, 6, 1))
    assert both(state) == ("D4 pawn@D4/E5", "")


@pytest.mark.parametrize(("ruling", "left"), [("remove", 0), ("stay", 2)])
def test_equal_forces_that_are_both_protected(ruling, left):
    state = past_moves(position("D4 D4 pawn@C3/D4", "D4 D4 pawn@D4/E5", f"rules.protected_tie={ruling}"))
    assert state.phase != "battle"
    assert [armies[square("D4")] for armies in state.realm.armies] == [left, left]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (("D4 E4 C4 king@D4/E5", "E5 F5"), ("C4 D4 E4 king@D4/E5", "F5")),
        (("D4 king@D4/E5", "E5 D5"), ("", "D5 E5 pawn@D4/E5")),
        (("D4 king@D4/E5", "E5"), ("D4 king@D4/E5?", "E5")),
        (("D4 E4 king@D4/E5?", "E5"), ("D4 E4 king@D4/E5", "")),
        (("D4 king@D4/E5?", "E5 E5"), ("", "E5 E5 pawn@D4/E5")),
        (("king@D4/E5", "E5"), ("", "E5 pawn@D4/E5")),
    ],
)
def test_the_larger_force_at_a_pop_removes_the_smaller_and_owns_it(before, after):
    state = act(past_moves(position(*before)), *SUN_FIRST, resolve("D4/E5"))
    assert both(state) == after
    assert state.realm.in_stock(SUN, "king") == ("king" not in after[0])
    assert state.box.left("contested_markers") == 8 - after[0].count("?")


def test_by_the_letter_an_unguarded_pop_cannot_fall():
    state = past_moves(position("pawn@D4/E5?", "E5", "rules.undefended_pops_fall=false"))
    assert both(act(state, *SUN_FIRST, resolve("D4/E5"))) == ("pawn@D4/E5", "E5")


def test_a_pop_that_everybody_has_left_is_no_longer_contested():
    assert both(past_moves(position("pawn@D4/E5?"))) == ("pawn@D4/E5", "")


def test_a_conqueror_with_no_pawn_left_only_removes_the_pop():
    villages = "pawn@A1/B2 pawn@B1/C2 pawn@C1/D2 pawn@D1/E2"
    state = act(past_moves(position("queen@D4/E5", f"E5 {villages}")), *SUN_FIRST, resolve("D4/E5"))
    assert both(state) == ("", f"E5 {villages}")


def test_players_take_turns_to_pick_each_pop_once_and_the_order_matters():
    start = act(past_moves(position("C4 C4 pawn@C4/D5 pawn@D4/E5", "D4")), *MOON_FIRST)
    assert start.to_move() == 1
    state = act(start.copy(), resolve("D4/E5"))
    assert (state.to_move(), state.legal_actions()) == (0, [resolve("C4/D5")])
    assert both(act(state, resolve("C4/D5"))) == ("C4 C4 pawn@C4/D5", "pawn@D4/E5")
    assert both(act(start, resolve("C4/D5"))) == ("C4 C4 pawn@C4/D5 pawn@D4/E5", "")


def test_each_black_square_with_an_army_yields_once():
    state = past_moves(position("B1 B1 D1 A1 pawn@G7/H8", "A8", gold=(3, 0)))
    assert [state.realm.gold(side) for side in (SUN, MOON)] == [5, 1]


def test_a_king_may_trade_two_of_its_own_armies_once_before_the_famine_roll():
    start = past_moves(position("A1 A1 A1 B1 king@D4/E5", "H8"))
    assert start.legal_actions() == [remove("A1"), remove("B1"), PASS]
    assert act(start.copy(), PASS).realm.gold(SUN) == 1
    state = act(start, remove("B1"))
    assert state.legal_actions() == [remove("A1")]
    act(state, remove("A1"))
    assert (state.phase, state.realm.gold(SUN), pieces(state, SUN)) == ("harvest", 2, "A1 A1 king@D4/E5")


def test_a_king_needs_two_armies_and_two_kings_roll_to_go_first():
    assert past_moves(position("A1 king@D4/E5")).phase == "harvest"
    state = act(past_moves(position("A1 A1 king@D4/E5", "H8 H8 king@A7/B8")), *MOON_FIRST)
    assert act(state, PASS, remove("A1"), remove("A1")).realm.gold(SUN) == 1


def test_only_doubles_bring_famine_and_each_red_square_feeds_one_dies_pips():
    start = past_moves(position("A1 A1 C1 B1 B1", "H8 H8"))
    assert act(start.copy(), ("roll", 1, 2)).round == act(start.copy(), ("roll", 3, 3)).round == 2
    state = act(start, ("roll", 1, 1), *MOON_FIRST, remove("H8"), remove("C1"), remove("B1"), remove("B1"))
    assert (state.round, both(state)) == (2, ("A1 A1", "H8"))  # C1's food was counted at the roll


@pytest.mark.parametrize(("town", "fields"), [("bishop", 4), ("knight", 2)])
def test_a_bishop_feeds_from_each_red_square_at_its_sides_pops_once(town, fields):
    state = position(f"A1 H8 {'H1 ' * 4} {town}@A1/B2 pawn@B2/C3", "pawn@E5/F6")
    assert act(past_moves(state), ("roll", 1, 1)).owed[SUN] == 6 - fields


def test_the_end_is_rolled_for_from_round_six_and_needs_a_greater_round():
    state = position()
    for _ in range(5):
        assert act(past_moves(state), GOOD_HARVEST).phase == "buy"
    act(past_moves(state), GOOD_HARVEST, ("roll", 3, 3))
    act(past_moves(state), GOOD_HARVEST, ("roll", 3, 3))
    assert (state.is_finished(), state.length(), state.winners()) == (True, 7, [0, 1])


@pytest.mark.parametrize(
    ("sun", "score"),
    [
        ("pawn@A1", 2), ("rook@A1", 1), ("knight@A1", 3), ("bishop@A1", 4), ("queen@A1", 5), ("king@A1", 6),
        ("king@A1?", 0),
        ("queen@A1 king@B1 rook@C1 pawn@D1 pawn@E1?", 16),
        ("queen@A1? pawn@B1", 2),
        ("pawn@A1 pawn@B1 pawn@C1 pawn@D1 rook@A2 knight@B2 bishop@C2 queen@D2 king@E2", 34),
    ],
)  # fmt: skip
def test_uncontested_pops_score_and_the_queen_adds_to_her_own_villages_and_towns(sun, score):
    assert position(sun, "pawn@G7/H8").scores() == [score, 2]
