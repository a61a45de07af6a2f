"""Cradle's exact odds, worked out from the engine's own chance steps and matched by seeded games."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from pnp.playtest.statistics import interval
from tests.support.cradle import GOOD_HARVEST, SUN, both, past_moves, position
from tests.support.engines import act, outcomes


def chances(state, judge):
    """The chance of each verdict after one chance step."""
    rolls = state.legal_actions()
    verdicts = Counter(judge(act(state.copy(), roll)) for roll in rolls)
    return {verdict: Fraction(times, len(rolls)) for verdict, times in verdicts.items()}


def lengths():
    state, going, shares = position(), Fraction(1), {}
    while going:
        if act(past_moves(state), GOOD_HARVEST).phase == "end":
            shares[state.round] = going * chances(state, lambda after: after.is_finished())[True]
            going -= shares[state.round]
            act(state, ("roll", 6, 6))
    return shares


def test_the_exact_length_of_a_game():
    shares = lengths()
    assert list(shares) == list(range(6, 14))
    assert [round(float(100 * shares[n]), 3) for n in range(6, 11)] == [27.778, 30.093, 24.576, 12.678, 4.063]
    assert round(float(sum(n * share for n, share in shares.items())), 6) == 7.376643


def test_seeded_games_are_as_long_as_the_odds_say():
    played = [outcome.length for outcome in outcomes("cradle", "random", 150)]
    assert sum(played) / len(played) == pytest.approx(7.376643, abs=0.3)  # three standard errors
    assert played.count(6) / len(played) == pytest.approx(0.27778, abs=0.11)


def test_famine_comes_in_one_round_of_six():
    assert chances(past_moves(position("B1")), lambda after: after.phase)["famine"] == Fraction(1, 6)


def battle(attackers):
    return past_moves(position("D4 " * attackers, "D4"))


def chance_to_win(start):
    """A roll that changes nothing is rolled again, so the other results share out its chance."""
    again = won = Fraction(0)
    branches = [(start, Fraction(1))]
    for _ in start.rollers:
        branches = [
            (act(state.copy(), roll), chance / len(state.legal_actions()))
            for state, chance in branches
            for roll in state.legal_actions()
        ]
    ends = {both(state): state for state, _ in branches}
    for forces, state in ends.items():
        chance = sum(
            chance for other, chance in branches if both(other) == forces and other.phase == state.phase
        )
        if state.phase != "battle":
            won += chance * bool(state.realm.occupied(SUN))
        elif forces == both(start):
            again += chance
        else:
            won += chance * chance_to_win(state)
    return won / (1 - again)


@pytest.mark.parametrize(("attackers", "odds"), [(1, Fraction(5, 11)), (2, Fraction(335, 396))])
def test_the_odds_of_an_unprotected_battle(attackers, odds):
    start, rng, wins = battle(attackers), Random(0), 0
    assert chance_to_win(start) == odds
    for _ in range(1000):
        state = start.copy()
        while state.phase == "battle":
            state.apply(rng.choice(state.legal_actions()))
        wins += bool(state.realm.occupied(SUN))
    assert wins / 1000 == pytest.approx(float(odds), abs=0.045)


@pytest.mark.parametrize(("bots", "seat"), [("heuristic,random", 0), ("random,heuristic", 1)])
def test_the_heuristic_beats_random_from_either_seat(bots, seat):
    played = outcomes("cradle", bots, 12)
    assert interval(sum(outcome.winners == (seat,) for outcome in played), len(played))[0] > 0.6
