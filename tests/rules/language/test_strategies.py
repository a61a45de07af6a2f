"""Wish lists."""

from random import Random

import pytest

from pnp.playtest.bots.registry import seat_bots
from pnp.playtest.playout import play
from tests.rules.language.playing import begin, match_of, mistakes, pick

RULES = """
zones: {deck: {start: cards}}
terms: {worth: it.rank}
counters: {gold: {per: player, start: me.seat}}
actions: {buy: {}, rest: {}, never: {when: false}}
flow:
  - offer buy or rest or never
  - choose card from deck
  - choose n from range(4)
  - choose p from seats
  - choose at from field
  - choose mood from ["calm", "wild"]
  - choose sure from [true, false]
"""
ANYTHING = "*"


def picks(wishes, rules=RULES):
    """What the strategy picks at each decision, or * if that is left to chance."""
    state, picked = begin(f"{rules}strategies: {{own: {wishes}}}"), []
    while not state.is_finished():
        tried = {str(state.follow("own", Random(seed))) for seed in range(12)}
        picked.append(tried.pop() if len(tried) == 1 else ANYTHING)
        state.apply(state.legal_actions()[0])
    return " ".join(picked)


@pytest.mark.parametrize(
    ("wishes", "picked"),
    [
        ("[]", "* * * * * * *"),
        (
            "[never, rest, buy, Old King, Ace, 2, me.left, B2, wild, false]",
            "rest Old King 2 Seat 2 B2 wild False",
        ),
        (
            "[buy when gold > 1, rest when gold == 1, Two when it.rank == 1, three when gold]",
            "rest Three * * * * *",
        ),
        ("[best it.rank]", "* Old King * * * * *"),
        (
            "[best -it.rank when it.rank > 1, best it.gold, best it.row * 10 - it.column]",
            "* Two * Seat 2 A3 * *",
        ),
        ("[best worth]", "* Old King * * * * *"),
        ("[best it]", "* * 3 * * * True"),
        ("[card.rank, 3]", "* * 1 * * * *"),
    ],
)
def test_the_first_legal_wish_is_taken(wishes, picked):
    assert picks(wishes) == picked


@pytest.mark.parametrize(
    ("wish", "advice"),
    [("byu", "'buy'"), ("Old Kign", "'Old King'"), ("buy when glod", "'gold'"), ("best it.rnak", "'rank'")],
)
def test_a_wish_that_can_never_apply_is_an_error(wish, advice):
    [found] = mistakes(f"{RULES}strategies:\n  own:\n    - {wish}")
    assert found[:2] == (15, "unknown-name")
    assert advice in found[2]


def test_the_first_strategy_is_the_heuristic():
    match = match_of("""
        actions: {a: {}, b: end game}
        flow: {turns: offer a or b}
        strategies: {stop: [b], go: [a]}
        step_cap: 9
    """)
    assert [play(match, seat_bots(bot, match), 0).steps for bot in ("heuristic", "stop", "go")] == [1, 1, 9]


def test_a_strategy_sees_only_what_its_seat_may():
    match = match_of("""
        counters: {hidden: {seen_by: nobody}}
        flow: roll d6 as pips; set hidden to pips; choose guess from range(1, 7)
        strategies: {cheat: [hidden, pips]}
    """)
    one, other = (
        [pick(match.start(), pips).follow("cheat", Random(n)) for n in range(20)] for pips in (1, 6)
    )
    assert one == other
    assert len(set(one)) > 3


def test_a_wish_list_picks_only_among_the_actions_that_it_is_given():
    state = begin(RULES + "strategies: {own: [best it.rank]}", "buy")
    among = [action for action in state.legal_actions() if str(action) != "Old King"]
    assert str(state.follow("own", Random(0), among)) == "Three"
