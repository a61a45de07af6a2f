"""Passing showers, the house variant of Lir's Challenge."""

import pytest

from pnp.games.lirs_challenge.rules import BANK, COLD, HEAT, PASS, spend
from pnp.rules.engine import CHANCE
from pnp.spec.loader import load_game
from tests.games.test_lirs_challenge import FROZEN, GAME, LIQUID, SUMMER, WINTER, ended, lake, table
from tests.support.engines import act, assert_conserved, bundled_game, bundled_match, outcomes, states

SHOWERS = ("rules.own_rolls=true", "rules.pass_left=true", "rules.stockpile_breaks_ties=true")


def lakes(state):
    return [state.lake(seat) for seat in range(state.players)]


def test_the_variant_is_these_three_rules():
    variant = load_game(bundled_game(GAME).source.file, variant="passing-showers")
    assert variant.rules == bundled_game(GAME, *SHOWERS).rules


def test_each_lake_has_its_own_roll_before_anyone_chooses():
    state = act(table(*SHOWERS), 2, -1, 0)
    assert (state.to_move(), state.describe(1)) == (CHANCE, "rolls 1 heat for the Scallop (spring of year 1)")
    assert (lakes(act(state, 1)), state.to_move()) == ([2, -1, 0, 1], 0)


def test_a_player_banks_their_own_roll_and_not_their_own_blank():
    state = act(table(*SHOWERS), 2, -1, 0, 1, BANK, BANK)
    assert state.legal_actions() == [PASS]
    act(state, PASS, BANK)
    saved = [(state.saved(seat, HEAT), state.saved(seat, COLD)) for seat in range(4)]
    assert (saved, lakes(state)) == ([(2, 0), (0, 1), (0, 0), (1, 0)], [2, -1, 0, 1])


def test_a_pass_moves_only_the_roll_to_the_left_where_it_cannot_be_banked():
    state = act(table(*SHOWERS, lake=3), 2, 1, 1, 1)
    assert state.describe(PASS) == "passes 2 heat to the left"
    assert (state.clicks(PASS)[0].label, state.pnp_action_kind(PASS)) == ("Pass the roll to the Swan", "pass")
    act(state, PASS, BANK, BANK, BANK)
    assert (lakes(state), state.saved(1, HEAT)) == ([3, 3, 1, 1], 1)


def test_when_all_pass_each_roll_moves_one_seat():
    assert lakes(act(table(*SHOWERS), 2, -1, 0, 1, PASS, PASS, PASS, PASS)) == [1, 2, -1, 0]


@pytest.mark.parametrize(("last_seats_choice", "after"), [(BANK, (FROZEN, 4)), (PASS, (LIQUID, 1))])
def test_a_passed_roll_arrives_before_the_lake_changes(last_seats_choice, after):
    state = table(*SHOWERS, turn=SUMMER, water=FROZEN, lake=4)
    assert lake(act(state, 2, 1, 1, 3, PASS, BANK, BANK, last_seats_choice)) == after


@pytest.mark.parametrize(("heat", "winners"), [(2, [2]), (3, [0, 2]), (4, [0])])
def test_heat_and_cold_in_the_stockpile_break_a_tie_for_the_win(heat, winners):
    state = ended((1, 1, 1, 1), points=(20, 18, 20, 0), settings=SHOWERS)
    for kind, seat, count in [("heat", 0, heat), ("cold", 0, 4), ("cold", 1, 30), ("cold", 2, 7)]:
        state.box.gain(kind, ("stockpile", seat), count)
    assert state.winners() == winners


@pytest.mark.parametrize(
    ("position", "roll", "choice"),
    [
        ({"turn": SUMMER, "water": FROZEN, "lake": 4, "cold": 9}, 2, PASS),  # that alone keeps the ice
        ({"turn": SUMMER, "water": FROZEN, "lake": -6}, 2, BANK),  # no roll that is sent could thaw it
        ({"turn": SUMMER, "cold": 20}, 2, spend(-11)),  # with three to spare
        ({"turn": WINTER}, -2, BANK),
        ({"turn": WINTER + 36}, -2, PASS),  # there is no summer left to save for
    ],
)
def test_the_heuristic_knows_when_to_pass(position, roll, choice):
    assert act(table(*SHOWERS, **position), *[roll] * 4).heuristic(None) == choice


def test_equal_play_seldom_ties():
    assert sum(len(outcome.winners) == 1 for outcome in outcomes(GAME, "heuristic", 8, *SHOWERS)) >= 7


def test_the_table_shows_each_roll():
    for state in states(bundled_match(GAME, *SHOWERS), "random", 0, most=12):
        assert_conserved(state)
        rolled = [fact for tray in state.scene(0).trays for fact in tray.facts if fact[0] == "Rolled"]
        assert len(rolled) == len(state.rolls)
