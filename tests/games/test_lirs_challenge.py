"""Lir's Challenge: a scenario for each rule and ruling, its odds and its box."""

from fractions import Fraction
from itertools import product
from random import Random
from statistics import mean

import pytest

from pnp.checks.fit import check_fit
from pnp.checks.play import check_play
from pnp.checks.print_faults import check_print
from pnp.games.lirs_challenge.rules import BANK, COLD, HEAT, PASS, Water, kind_of, spend
from pnp.model.findings import GameError
from pnp.playtest.statistics import interval
from pnp.rules.box import usage
from pnp.rules.engine import CHANCE
from pnp.rules.loading import ready_match
from tests.support.engines import act, bundled_game, bundled_match, bundled_painter, new_game, outcomes

GAME = "lirs-challenge"
SPRING, SUMMER, AUTUMN, WINTER = 0, 3, 6, 9  # the turns before each
FROZEN, LIQUID, BOILING = Water


def table(*settings, turn=0, water=LIQUID, lake=0, heat=0, cold=0):
    """A game in which the first seat is placed like this, and has not scored yet."""
    state = new_game(GAME, *settings)
    state.turn, state.water[0] = turn, water
    state.box.gain(kind_of(lake), ("lake", 0), abs(lake))
    state.box.gain("heat", ("stockpile", 0), heat)
    state.box.gain("cold", ("stockpile", 0), cold)
    return state


def turn(state, roll, *choices):
    """A whole turn, in which the seats that are not mentioned pass."""
    return act(state, roll, *choices, *[PASS] * (state.players - len(choices)))


def lake(state):
    return state.water[0], state.lake(0)


def play(policy, seed, *settings):
    state, rng = new_game(GAME, *settings), Random(seed)
    while not state.is_finished():
        state.apply(rng.choice(state.legal_actions()) if state.to_move() == CHANCE else policy(state))
    return state


def hoard(state):
    return BANK if state.roll else PASS


def stay_boiling(state):
    seat = state.to_move()
    slipping = 1 - state.rules.tokens_to_change - state.lake(seat)
    if state.water[seat] != BOILING:
        slipping = (BOILING - state.water[seat]) * state.rules.tokens_to_change - state.lake(seat)
    return spend(slipping) if 0 < slipping <= state.saved(seat, HEAT) else hoard(state)


def test_the_first_turn_is_spring_and_every_lake_is_liquid_and_empty():
    state = new_game(GAME)
    assert (state.season(), state.year(), state.to_move()) == ("spring", 1, CHANCE)
    assert state.water == [LIQUID] * 4
    assert state.box.piles("heat") == state.box.piles("cold") == {}


@pytest.mark.parametrize(
    ("start", "rolls"),
    [
        (SPRING, [-2, -1, 0, 0, 1, 2]),
        (SUMMER, [1, 2, 2, 2, 3, 3]),
        (AUTUMN, [-2, -1, 0, 0, 1, 2]),
        (WINTER, [-3, -3, -2, -2, -2, -1]),
    ],
)
def test_each_season_rolls_its_own_die(start, rolls):
    for later in (0, 1, 2, 12, 38):
        assert sorted(table(turn=start + later).legal_actions()) == rolls


def test_a_roll_is_one_of_the_printed_faces():
    state = table("components.scoring_die.faces=[1, 1, 1, 1, 1, 4]", turn=WINTER)
    assert state.legal_actions() == [-1] * 5 + [-4]


def test_the_roll_falls_on_every_lake():
    state = act(table(), -2)
    assert [state.lake(seat) for seat in range(4)] == [-2] * 4


def test_banking_takes_a_copy_of_the_roll_and_leaves_it_in_the_lake():
    state = turn(table(), 2, BANK)
    assert (state.saved(0, HEAT), state.lake(0), state.saved(1, HEAT)) == (2, 2, 0)


def test_a_stockpile_keeps_both_heat_and_cold():
    state = turn(turn(table(), 2, BANK), -1, BANK)
    assert (state.saved(0, HEAT), state.saved(0, COLD)) == (2, 1)


def test_the_choices_are_to_pass_to_bank_or_to_spend_any_amount_of_one_kind():
    state = act(table(heat=2, cold=1), 1)
    assert state.legal_actions() == [PASS, BANK, spend(1), spend(2), spend(-1)]


def test_a_blank_cannot_be_banked_but_may_be_answered():
    assert act(table(cold=1), 0).legal_actions() == [PASS, spend(-1)]


def test_spending_moves_tokens_to_ones_own_lake_and_banks_nothing():
    state = turn(table(heat=5), 1, spend(3))
    assert (state.saved(0, HEAT), state.lake(0), state.lake(1)) == (2, 4, 1)


def test_heat_and_cold_in_a_lake_cancel_and_go_back_to_the_supply():
    state = turn(table(lake=3, cold=5), 1, spend(-5))
    assert (state.box.held("heat", ("lake", 0)), state.box.held("cold", ("lake", 0))) == (0, 1)


def test_nothing_moves_until_all_have_chosen():
    state = act(table(heat=6), 0, spend(6), PASS, PASS)
    assert (lake(state), state.saved(0, HEAT)) == ((LIQUID, 0), 6)
    assert lake(act(state, PASS)) == (BOILING, 0)


def test_a_choice_is_hidden_from_every_other_seat_until_the_reveal():
    state = act(table(heat=6), 1)
    assert state.hidden_from(spend(6)) == [1, 2, 3]
    act(state, spend(6))
    assert state.view(0, Random(0)).choices == [spend(6)]
    assert {state.view(1, Random(seed)).choices[0] for seed in range(60)} == {
        PASS,
        BANK,
        *map(spend, range(1, 7)),
    }
    assert act(state, BANK, PASS).hidden_from(BANK) == []


@pytest.mark.parametrize(
    ("water", "tokens", "after"),
    [
        (LIQUID, 5, (LIQUID, 5)),
        (LIQUID, 6, (BOILING, 0)),
        (LIQUID, -8, (FROZEN, -2)),
        (FROZEN, 7, (LIQUID, 1)),
        (BOILING, -6, (LIQUID, 0)),
        (FROZEN, 13, (BOILING, 1)),
        (LIQUID, 19, (BOILING, 13)),
        (FROZEN, -7, (FROZEN, -7)),
    ],
)
def test_each_six_move_a_lake_one_state_and_the_rest_stay(water, tokens, after):
    assert lake(turn(table(water=water, heat=20, cold=20), 0, spend(tokens))) == after


def test_a_surplus_shields_the_lake():
    state = table(turn=WINTER, water=BOILING, lake=7)
    assert lake(turn(turn(turn(state, -3), -3), -3)) == (BOILING, -2)


def test_a_roll_can_be_answered_before_it_changes_the_lake():
    state = turn(table(turn=SUMMER, water=FROZEN, lake=4, cold=2), 3, spend(-2))
    assert lake(state) == (FROZEN, 5)


@pytest.mark.parametrize(("start", "water"), [(SUMMER, FROZEN), (WINTER, BOILING)])
def test_a_lake_in_form_scores_as_the_season_opens_and_as_it_closes(start, water):
    state, points = table(turn=start - 1, water=water), []
    for roll in (0, -water, -water, -water, 0):
        points.append(turn(state, roll).points[0])
    assert points == [2, 2, 2, 4, 4]


@pytest.mark.parametrize(
    ("start", "water", "roll"),
    [
        (SUMMER, BOILING, 1),
        (WINTER, FROZEN, -1),
        (SUMMER, LIQUID, 1),
        (SPRING, BOILING, 0),
        (AUTUMN, FROZEN, 0),
    ],
)
def test_any_other_lake_scores_nothing_and_starts_no_streak(start, water, roll):
    state = table(turn=start, water=water)
    turn(turn(turn(state, roll), roll), roll)
    assert (state.points[0], state.best[0]) == (0, 0)


def test_reaching_the_form_in_the_last_turn_scores_both():
    state = turn(table(turn=SUMMER + 2, cold=7), 1, spend(-7))
    assert (state.points[0], state.streak[0]) == (4, 1)


def test_regaining_the_form_gives_only_the_closing_points():
    state = turn(table(turn=SUMMER - 1, water=FROZEN, lake=5, cold=7), 0)
    assert (turn(state, 1).water[0], state.points[0], state.best[0]) == (LIQUID, 2, 0)
    assert (turn(state, 1, spend(-7)).water[0], state.points[0]) == (FROZEN, 2)
    assert turn(state, 1).points[0] == 4


def test_losing_the_form_in_the_last_turn_loses_the_closing_points():
    state = turn(table(turn=SUMMER - 1, water=FROZEN), 0)
    turn(turn(turn(state, 2), 2), 2)
    assert (state.points[0], state.streak[0], state.best[0]) == (2, 0, 2)


def test_the_last_winter_closes_and_ends_the_game():
    state = turn(table(turn=47, water=BOILING), -1)
    assert (state.is_finished(), state.length(), state.points[0]) == (True, 48, 4)


def test_a_streak_waits_for_its_season_and_then_runs_across_the_others():
    state, streaks = table(turn=WINTER - 2, water=BOILING), []
    for roll in (0, 0, -1, -1, -1, 0, 0, 0, 1):
        streaks.append(turn(state, roll).streak[0])
    assert streaks == [0, 0, 1, 2, 3, 4, 5, 6, 7]


def test_going_straight_from_ice_to_steam_starts_a_new_streak():
    state = table(turn=WINTER, water=FROZEN, heat=13)
    state.streak[0] = state.best[0] = 6
    turn(state, -1, spend(13))
    assert (state.streak[0], state.best[0]) == (1, 6)


def test_the_longest_streak_fits_the_mat():
    state = table(water=FROZEN, lake=-100)
    while not state.is_finished():
        turn(state, state.legal_actions()[0])
    assert (state.best[0], usage(state.box).off_track) == (45, ())


def ended(best, points=(0, 0, 0, 0), settings=()):
    state = table(*settings)
    state.turn, state.best, state.points = state.last_turn(), list(best), list(points)
    return state


@pytest.mark.parametrize(
    ("ties", "best", "bonuses"),
    [
        ("share", (3, 9, 0, 5), [2, 8, -1, 5]),
        ("share", (9, 9, 1, 1), [6.5, 6.5, 0.5, 0.5]),
        ("share", (9, 4, 4, 4), [8, 2, 2, 2]),
        ("share", (0, 0, 0, 0), [3.5] * 4),
        ("higher", (9, 9, 1, 1), [8, 8, 2, 2]),
        ("lower", (9, 9, 1, 1), [5, 5, -1, -1]),
    ],
)
def test_the_bonus_goes_by_best_streak(ties, best, bonuses):
    assert ended(best, settings=[f"rules.tied_streaks={ties}"]).scores() == bonuses


def test_tied_totals_share_the_win():
    assert ended((9, 5, 3, 1), points=(10, 12, 16, 0)).winners() == [0, 2]


def test_a_perfect_game_lasts_48_turns_and_scores_40():
    state = table(heat=200, cold=200)
    while not state.is_finished():
        roll, goal = state.legal_actions()[0], COLD if state.turn % 12 < AUTUMN else HEAT
        wanted = goal * (6 - goal * (state.water[0] * 6 + state.lake(0) + roll))
        turn(state, roll, spend(wanted) if wanted * goal > 0 else PASS)
    state.best[1:] = [0, 0, 0]
    assert (state.length(), state.length_unit, state.scores()[0]) == (48, "turns", 40)
    assert usage(state.box).off_track == ()


def test_the_scoring_dies_exact_odds():
    rolls = table(turn=SUMMER).legal_actions()
    assert Fraction(sum(rolls), len(rolls)) == Fraction(13, 6)
    boiled = 0
    for summer in product(rolls, repeat=3):
        state = table(turn=SUMMER)
        for roll in summer:
            turn(state, roll)
        boiled += state.water[0] == BOILING
    assert Fraction(boiled, len(rolls) ** 3) == Fraction(173, 216)


def test_seeded_summers_match_those_odds():
    rng, boiled = Random(0), []
    for _ in range(1000):
        state = table(turn=SUMMER)
        for _ in range(3):
            turn(state, rng.choice(state.legal_actions()))
        boiled.append(state.water[0] == BOILING)
    assert mean(boiled) == pytest.approx(173 / 216, abs=0.04)


def test_idling_staying_hot_and_alternating_earn_more_in_turn():
    policies = [lambda _: PASS, stay_boiling, lambda state: state.heuristic(None), hoard]
    games = [play(lambda state: policies[state.to_move()](state), seed) for seed in range(100)]
    earned = [mean(game.points[seat] for game in games) for seat in range(3)]
    assert earned == pytest.approx([11, 16, 23], abs=1.2)


def test_the_supply_covers_a_table_of_hoarders():
    pieces = bundled_match(GAME).inventory.pieces
    for seed in range(40):
        peaks = usage(play(hoard, seed).box).peaks
        assert all(peaks.get(slot, 0) <= piece.count for slot, piece in enumerate(pieces))


def test_equal_play_ties():
    assert {len(outcome.winners) for outcome in outcomes(GAME, "heuristic", 5)} == {4}


def test_the_heuristic_beats_random():
    played = outcomes(GAME, "random,random,heuristic,random", 60)
    wins = sum(1 / len(outcome.winners) for outcome in played if 2 in outcome.winners)
    assert interval(wins, len(played))[0] > 0.4  # seats are alike, so random wins a quarter


@pytest.mark.parametrize("settings", [["rules.years=3"], ["rules.years=6", "rules.closing_points=3"]])
def test_a_sound_tweak_reprints_without_a_finding(settings):
    game = bundled_game(GAME, *settings)
    findings = [*game.findings, *check_fit(game), *check_print(game, bundled_painter(GAME), quick=True)]
    assert [*findings, *check_play(game, quick=True)[0]] == []


def test_three_years_shorten_the_game_and_its_tracks():
    state = play(hoard, 0, "rules.years=3")
    assert state.length() == 36
    assert len(state.box.spaces("calendar", "years")) == 3
    assert state.box.spaces("score_track")[-1].value == 24
    assert state.box.spaces("mats", "best_tens")[-1].value == 30


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("rules.streak_bonus=[8, 5, 2]", "3 places for 4 players"),
        ("components.streak_markers.count=3", "set-up needs 4"),
        ("components.pyramids.faces=[frozen, liquid, liquid]", "the rules need frozen, liquid, boiling"),
        ("components.scoring_die.faces=[0, 2, 2, 2, 3, 3]", "cannot read"),
        (f"components.mild_die.faces=[{'{value: 1, colour: none}, ' * 6}]", "make a number red or blue"),
        ("components.cold.each.value=[2, 6]", "no 'cold' token is worth 1"),
        ("components.calendar.spaces.years.values=1..3", "no space 4"),
        ("components.calendar.spaces.turns.count=11", "no space 12"),
        ("components.mats.spaces.best_ones.values=0..8", "no space 9"),
        ("vars.longest_streak=39", "no space 40"),
        ("vars.most_points=30", "no space 32"),
    ],
)
def test_a_box_that_cannot_play_is_refused(setting, message):
    with pytest.raises(GameError) as refusal:
        ready_match(bundled_game(GAME, setting))
    assert any(message in finding.message for finding in refusal.value.findings)
