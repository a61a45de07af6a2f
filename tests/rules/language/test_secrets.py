"""What each seat knows. A guess may forget, and may never leak."""

from random import Random

import pytest

from pnp.checks.engine_suite import check_engine
from pnp.checks.play import check_play
from pnp.playtest.snapshots import snapshot
from pnp.rules.engine import overrides
from pnp.rules.language import commentary
from tests.rules.language.playing import (
    begin,
    counter,
    fixture_match,
    match_of,
    mistakes,
    options,
    pick,
    with_rules,
    zone,
)

HANDS = """
zones:
  deck: {start: cards, seen_by: nobody}
  hand: {per: player, seen_by: owner}
  kept: {per: player, seen_by: owner}
  pile: {seen_by: nobody, ordered: true}
  table: {}
counters: {secret: {per: player, seen_by: owner}, nobodys: {seen_by: nobody}, wear: {per: cards}}
"""
WAIT = "choose pause from [1, 2]"


def rules(*steps):
    idle = "actions: {idle: {}}" * ("do idle" in str(steps))
    return HANDS + "flow:\n" + "".join(f" - {step}\n" for step in (*steps, WAIT)) + idle


def guesses(state, read, seat=0):
    return {str(read(state.view(seat, Random(seed)))) for seed in range(60)}


def rivals_hand(state):
    return sorted(zone(state, "hand")[1])


def test_a_guess_keeps_what_is_seen_and_deals_the_rest_again():
    state = pick(match_of(rules("each p in seats: draw 1 from deck to p.hand")).start(), "Three", "Ace")
    assert guesses(state, lambda s: zone(s, "hand")[0]) == {"['Three']"}
    assert guesses(state, rivals_hand) == {"['Ace']", "['Two']", "['Old King']"}


def test_only_zones_that_have_exchanged_pieces_are_dealt_together():
    state = begin(
        rules("move 2 of lookup(cards, rank=2) from deck to table; move all from table to me.left.hand")
    )
    assert guesses(state, rivals_hand) == {"['Two', 'Two']"}


@pytest.mark.parametrize(
    "sight",
    [
        "show me.left.hand to me",
        "show me.left.hand[0] to all",
        "swap hand with me.left.hand; swap hand with me.left.hand",
    ],
)
def test_a_piece_that_was_seen_is_remembered(sight):
    state = pick(match_of(rules("draw 1 from deck to me.left.hand", sight), players=3).start(), "Three")
    assert guesses(state, rivals_hand) == {"['Three']"}
    assert (len(guesses(state, rivals_hand, seat=2)) == 1) == ("all" in sight)


def test_a_known_top_of_a_pile_is_followed_into_a_hand():
    steps = "draw 2 from deck to pile; take pawn to pile; draw 1 from pile to me.left.hand"
    assert guesses(begin(rules(steps)), rivals_hand) == {"['pawn']"}
    assert (
        len(guesses(begin(rules(steps.replace("pile; draw 1", "pile; shuffle pile; draw 1"))), rivals_hand))
        > 1
    )


def test_who_sees_a_draw_and_a_choice():
    state = match_of(
        rules(
            "draw 2 from deck to hand",
            "choose c from hand; move c from hand to kept",
            "choose c from hand; move c from hand to table",
        ),
        players=3,
    ).start()
    assert state.hidden_from(state.legal_actions()[0]) == [1, 2]
    assert pick(state, "Ace", "Two").hidden_from(state.legal_actions()[0]) == [1, 2]
    assert pick(state, "Ace").hidden_from(state.legal_actions()[0]) == []
    assert pick(state, "Two").hidden_from(1) == []


DEAL = "draw 2 from deck to me.left.hand"
AS_RIVAL = "for me.left: "


@pytest.mark.parametrize(
    ("steps", "one", "other"),
    [
        ([DEAL], ["Ace", "Two"], ["Three", "Ace"]),
        ([DEAL, "draw 1 from deck to hand"], ["Ace", "Two", "Ace"], ["Two", "Three", "Ace"]),
        ([DEAL, AS_RIVAL + "choose c from hand"], ["Ace", "Two", "Ace"], ["Three", "Two", "Two"]),
        (
            [DEAL, "show me.left.hand to me", AS_RIVAL + "choose c from hand"],
            ["Ace", "Two", "Ace"],
            ["Ace", "Two", "Two"],
        ),
        (
            [DEAL, "show me.left.hand to me", AS_RIVAL + "choose c from hand; move c from hand to kept"],
            ["Ace", "Two", "Ace"],
            ["Ace", "Two", "Two"],
        ),
        (
            [
                "draw 1 from deck to me.left.hand; show me.left.hand to me; draw 1 from deck to me.left.hand",
                AS_RIVAL + "choose c from hand; move c from hand to table",
            ],
            ["Ace", "Ace", "Ace"],
            ["Ace", "Two", "Ace"],
        ),
        (["draw 2 from deck to box"], ["Ace", "Two"], ["Three", "Ace"]),
        (
            ["draw 2 from deck to pile; set top to pile[0]; end game when not top"],
            ["Ace", "Two"],
            ["Two", "Three"],
        ),
        (
            [DEAL, "set n to sum(column(me.left.hand, 'rank')); end game when not n"],
            ["Ace", "Two"],
            ["Three", "Two"],
        ),
        (
            [DEAL, "set n to 0; set n to 1 when exists(me.left.hand, rank=3); end game when n > 1"],
            ["Ace", "Two"],
            ["Three", "Two"],
        ),
        ([DEAL, "each c in me.left.hand where c.rank < 4: " + WAIT], ["Ace", "Two"], ["Three", "Old King"]),
        (
            [DEAL, "each c in me.left.hand where c.rank > 2: add 0 to secret"],
            ["Ace", "Two"],
            ["Three", "Two"],
        ),
        ([DEAL, "add count(me.left.hand, rank=1) to me.left.secret"], ["Ace", "Two"], ["Three", "Two"]),
        ([DEAL, "do idle when exists(me.left.hand, rank=3)"], ["Ace", "Two"], ["Three", "Two"]),
        ([DEAL, "set me.left.hand[0].wear to 1"], ["Ace", "Two"], ["Two", "Three"]),
        (["roll d6 as pips; set nobodys to pips"], [1], [5]),
        ([AS_RIVAL + "roll d6 as pips secretly"], [1], [5]),
        ([AS_RIVAL + "choose n from range(5) secretly"], [1], [4]),
        (
            ["draw 2 from deck to table", AS_RIVAL + "choose c from table secretly"],
            ["Ace", "Two", "Ace"],
            ["Ace", "Two", "Two"],
        ),
    ],
)
def test_two_games_that_a_seat_cannot_tell_apart_give_it_the_same_guess_and_log(steps, one, other):
    match = match_of(rules(*steps))
    ends = []
    for moves in (one, other):
        state = match.engine.narrated(None, match.start().box, 2)
        for move in moves:
            while state.chore and state.chore.unshuffled:
                state.apply(state.legal_actions()[0])
            pick(state, move)
        ends.append(state)
    assert snapshot(ends[0].view(0, Random(1))) == snapshot(ends[1].view(0, Random(1)))
    assert ends[0].names(0).keys() == ends[1].names(0).keys()
    logs = [[commentary.words(end, event, 0) for event in end.log] for end in ends]
    assert [*filter(None, logs[0])] == [*filter(None, logs[1])]
    assert snapshot(ends[0].copy()) != snapshot(ends[1].copy())


def test_choices_made_together_are_secret_until_all_have_chosen():
    match = match_of("flow: [{together: 'choose bid from [1, 2, 3]'}, 'choose x from [1]']\nscore: bid")
    assert match.start().hidden_from(1) == [1]
    state = pick(match.start(), 3)
    assert state.hidden_from(1) == []
    assert guesses(state, lambda s: pick(s, 1).scores()[0], seat=1) == {"1", "2", "3"}
    assert guesses(pick(state, 1), lambda s: s.scores(), seat=1) == {"[3, 1]"}


def test_a_hidden_counter_is_guessed_from_what_it_can_be_set_to():
    state = begin(rules("each p in seats: roll d6 as pips; set p.secret to pips"))
    assert len(guesses(state, lambda s: counter(s, "secret")[0])) == 1
    assert guesses(state, lambda s: counter(s, "secret")[1]) == set("123456")


def test_a_guess_leaves_whoever_is_asked_something_to_choose():
    state = begin(rules("add 2 to me.left.secret", AS_RIVAL + "choose n from range(1, secret + 1)"))
    assert guesses(state, options) == {"['1']", "['1', '2']"}


def test_a_game_without_secrets_needs_no_guesses():
    assert not overrides(fixture_match("pig").engine, "redraw")


@pytest.mark.parametrize(
    "step",
    [
        "choose c from deck",
        "choose c from me.left.hand",
        "choose c from hand by me.left",
        "choose p from rivals where exists(p.hand, rank=1)",
        "choose p from find(rivals, secret=0)",
        "choose p from rivals; choose c from p.hand",
        "choose n from range(nobodys + 1)",
        "choose n from [1, 2] where n != pile[0].rank",
    ],
)
def test_options_that_depend_on_what_the_chooser_cannot_see_are_an_error(step):
    assert [found[:2] for found in mistakes(rules(step))] == [(9, "hidden-choice")]


def test_so_is_an_actions_when():
    [found] = mistakes(rules("offer peek") + "actions:\n  peek: {when: me.left.secret > 1}")
    assert found[:2] == (12, "hidden-choice")


@pytest.mark.parametrize(
    "step",
    [
        "choose p from rivals where p.hand and count(deck + pile) > 1",
        "each p in seats: choose c from p.hand by p",
        "each p in seats: {for p: choose c from p.hand}",
        "show me.left.hand to me; choose c from me.left.hand",
        "choose heap from [deck, pile]",
        "choose n from range(secret + 2)",
    ],
)
def test_sizes_and_ones_own_secrets_are_seen(step):
    game = with_rules(
        rules(
            "each p in seats: draw 1 from deck to p.hand",
            f"turns: [{{do: {step!r}}}, end game]" if "{" not in step else f"turns: [{{{step}}}, end game]",
        )
    )
    assert [found for found in check_play(game, games=3, jobs=1)[0] if found.code == "hidden-choice"] == []


def test_check_finds_by_playing_what_is_not_certain_before():
    game = with_rules(
        rules("draw 1 from deck to pile; set top to pile[0].rank", "choose n from range(top + 1)")
    )
    [found] = check_play(game, games=3, jobs=1)[0]
    assert (found.code, found.where.line) == ("hidden-choice", 10)
    assert found.replay.startswith("pnp replay")


@pytest.mark.parametrize("name", ["masquerade", "bazaar", "goofspiel", "pig", "four-in-a-row"])
def test_the_suite_that_proves_engines_passes(name):
    assert check_engine([fixture_match(name, seats=2)]) == []
