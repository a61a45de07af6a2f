"""Rules that can be played, but not in the way that they read."""

from functools import cache
from random import Random

import pytest

from pnp.expressions.english.phrases import Phrases
from pnp.expressions.english.sentences import paragraph
from pnp.expressions.english.summary import setup_lines
from pnp.expressions.english.vocabulary import Vocabulary
from pnp.expressions.sandbox import worked_out
from pnp.expressions.scope import game_scope
from pnp.model.findings import OptionError
from pnp.rules.loading import ready_match
from tests.rules.language.playing import (
    begin,
    counter,
    fault,
    fixture_game,
    match_of,
    mistakes,
    options,
    pick,
    value_of,
    with_rules,
)

DECLARED = """\
zones: {deck: {start: cards}, hand: {per: player, seen_by: owner}, pile: {ordered: true}}
counters: {gold: {per: player}, pot: {}, mode: '"calm"'}
roles: {side: [good, good, spy]}
terms: {held: count(hand)}
"""


@cache
def odd_cells():
    return fixture_game("odd-cells")


def warnings(flow, more="", players=2):
    game = with_rules(f"{DECLARED}flow: {flow}\n{more}", odd_cells())
    return [(found.code, found.message) for found in ready_match(game, seats=players).findings]


@pytest.mark.parametrize(
    ("test", "code", "advice"),
    [
        ('c.suit == "snu"', "never-equal", "did you mean 'sun'?"),
        ('c.suit in ["sun", "Moon"]', "never-equal", "did you mean 'moon'?"),
        ('exists(deck, name="sun")', "never-equal", "choose from Ace, King"),
        ('"ace" in column(deck, "name")', "never-equal", "did you mean 'Ace'?"),
        ('mode != "clam"', "never-equal", "did you mean 'calm'?"),
        ('gold == "sun"', "never-equal", "always a number"),
        ("c.suit == 1", "never-equal", "always a word"),
        ("hand == 0", "never-equal", "count(hand)"),
        ('c.suit == ["sun", "moon"]', "never-equal", "`in`"),
        ('c.suit == "sun" or "moon"', "misread-expression", 'in ["sun", "moon"]'),
        ('exists(deck, suit="sun" or "moon")', "misread-expression", "stands alone"),
        ("gold + pot is even", "misread-expression", "brackets"),
        ("count(hand and pile)", "misread-expression", "with +"),
        ("gold is false", "never-equal", "write `not gold`"),
        ("c.siut | default(0)", "unknown-name", "did you mean 'suit'?"),
        ("c.rank > deck[0].rank", "alphabetical-order", "column of numbers"),
        ('c in highest(deck, "rank")', "alphabetical-order", "column of numbers"),
        ("c.hot and gold", "counts-as-true", "'N'"),
        ("gold and c.hot", "counts-as-true", "'N'"),
        ("exists(deck, hot=true)", "counts-as-true", "'N'"),
        ("c.id == deck[0].id", "same-number", "'1.10'"),
    ],
)
def test_a_doubtful_test(test, code, advice):
    [found] = warnings(f"{{each c in deck: 'add 1 to pot when {test}'}}")
    assert found[0] == code and advice in found[1]


@pytest.mark.parametrize(
    "test",
    [
        'c.suit == "star"',  # of a card that is left out
        'side == "spy"',  # with more players
        'rules.level == "hard"',
        '("wild" if rules.level == "hard" else mode) == "wild"',
        'c.hot == "Y" and hand == []',
        "c.id == deck[0].id | string",
        "(gold or 1) > 0",
        "(gold + pot) is even",
        "c.bonus | default(0)",
    ],
)
def test_a_sound_test(test):
    assert warnings(f"{{each c in deck: 'add 1 to pot when {test}'}}") == []


def test_a_strategy_is_checked_too():
    [found] = warnings("choose n from 1..2", 'strategies: {shy: [1 when mode == "clam"]}')
    assert found[0] == "never-equal"


TURNS = "{turns: end game}"


@pytest.mark.parametrize(
    ("flow", "code", "advice"),
    [
        ("{each p in seats: draw 1 from deck to hand}", "wrong-player", "`p.hand`"),
        ("{each p in seats: add held to p.gold}", "wrong-player", "`p.held`"),
        ("{each p in seats: choose n from 0..p.gold}", "wrong-player", "`for p:`"),
        ("{each p in seats: 'do deck[p.seat].does'}", "wrong-player", "`for p:`"),
        ("{turns: [each p in rivals: add 1 to gold, end game]}", "wrong-player", "`p.gold`"),
        (f"[draw 1 from deck to hand, {TURNS}]", "wrong-player", "`me.hand`"),
        ("eliminate me and me.left", "misread-expression", "only one of the two"),
        ("choose c from hand or pile", "misread-expression", "only one of the two"),
        ("[each p in seats: add 1 to p.gold, add p.gold to pot]", "outside-loop", "last p only"),
        (f"[{TURNS}, add 1 to pot]", "never-used", "`phase NAME`"),
        ("{rounds: [turns: end round, end game]}", "never-used", "`turns` above it"),
        ("end game; add 1 to pot", "never-used", "`end game` comes before it"),
        ("draw 1 from deck to pile; move all from pile under deck", "unordered-zone", "`ordered: true`"),
        ("show deck[0] to me; draw 1 from deck to pile", "unordered-zone", "`ordered: true`"),
    ],
)
def test_doubtful_steps(flow, code, advice):
    [found] = warnings(flow)
    assert found[0] == code and advice in found[1]


@pytest.mark.parametrize(
    "flow",
    [
        "{each p in seats: draw 1 from deck to pile}",
        "{each p in seats: {for p: draw 1 from deck to hand}}",
        "{turns: [each p in rivals: add p.gold to gold, end game]}",
        f"[draw 1 from deck to me.hand, {TURNS}]",
        "[phase main: {turns: end main}, add 1 to pot]",
        "[turns: eliminate me, add 1 to pot]",
        'choose c from find(hand, suit="sun") or hand',
        "draw 1 from deck under pile; draw 1 from pile to deck",
    ],
)
def test_sound_steps(flow):
    assert warnings(flow) == []


def test_seat_one_is_everyone_in_a_solo_game():
    assert warnings(f"[draw 1 from deck to hand, {TURNS}]", players=1) == []


def test_a_repeat_ends_only_if_its_offer_can_run_out():
    flow = "{turns: [repeat: offer stop, end game]}"
    assert [code for code, _ in warnings(flow, "actions: {stop: end turn}")] == ["never-used"]
    assert warnings(flow, "actions: {stop: {when: pot, do: end turn}}") == []


def test_ties_are_not_used_beside_winners():
    assert [code for code, _ in warnings("end game", "winners: gold\nties: [pot]")] == ["never-used"]


@pytest.mark.parametrize(
    ("rules", "advice"),
    [
        ("flow: offer a\nactions: {a: {when: [pot > 1, gold > 1]}}", "join tests with `and`"),
        ("flow: end game\nwinners: [gold > 1]", "join tests with `and`"),
        ('\nflow: "if pot: add 1 to gold\\n  add 1 to pot"', "is indented"),
        ("flow:\n - each p in seats: {each p in rivals: add 1 to p.gold}", "already uses the name 'p'"),
        ("flow:\n - set pot to 007", 'write 7 for the number, or "007"'),
        ("flow:\n - set pot to yes", "write true"),
        ("flow:\n - end game when gold is 0", "write == or !="),
        ("flow:\n - for each p in seats: end game", "write `each X in LIST"),
        ("flow:\n - end game when hand > me.left.hand", "count(hand)"),
        ("flow:\n - eliminate highest(seats, 'hand')[0]", "a list of numbers"),
    ],
)
def test_an_error(rules, advice):
    [found] = mistakes(DECLARED + rules)
    assert found[0] == 6 and advice in found[2]


def test_a_payment_cannot_be_a_gain():
    assert fault(f"{DECLARED}flow: pay pot - 3 from gold")[:2] == (5, "cannot-pay")


def test_an_empty_hand_has_no_highest_card():
    rules = DECLARED + 'flow: draw 0 from deck to hand; set pot to max(column(hand, "rank")%s)'
    assert "or [0]" in fault(rules % "")[2]
    assert counter(begin(rules % " or [0]"), "pot") == 0


def test_a_setting_may_use_the_short_form_or_the_long_one():
    settings = "play.counters.gold=9", "play.counters.pot.seen_by=nobody", "play.actions.dig.when=pot"
    play = fixture_game("odd-cells", *settings).play
    gold, pot, dig = play.counters["gold"], play.counters["pot"], play.actions["dig"]
    assert (gold.per, str(gold.start.expr)) == ("player", "9")
    assert (pot.seen_by, str(pot.start.expr)) == ("nobody", "2")
    assert (str(dig.when.expr), len(dig.steps)) == ("pot", 2)
    with pytest.raises(OptionError, match="did you mean 'gold'"):
        fixture_game("odd-cells", "play.counters.glod=9")


def test_say_does_not_change_how_the_game_is_played():
    actions = "actions: {a: [{say: Pick., do: choose c from hand}], b: {when: pot < 1, do: add 1 to pot}}"
    state = begin(f"{DECLARED}{actions}\nflow: {{repeat: {{say: Act., do: offer a or b}}}}")
    assert options(state) == ["b"]
    assert pick(state, "b").is_finished()


def test_a_piece_without_the_column_does_not_match():
    assert value_of('count(box, suit="sun")') == 5


def test_a_strategy_cannot_see_what_went_back_to_the_box_unseen():
    match = match_of("""
        zones: {deck: {start: cards, seen_by: nobody}}
        flow: draw 1 from deck to box; choose n from 1..2
        strategies: {nosy: ['1 when exists(box, suit="moon")', 2]}
    """)

    def choices(removed):
        state = match.start()
        state.apply(next(copy for copy in state.legal_actions() if str(copy) == removed))
        return [state.follow("nosy", Random(seed)) for seed in range(12)]

    assert choices("Ace") == choices("Three")


def test_a_hidden_counter_may_be_guessed_to_be_unchanged():
    state = begin("""
        counters: {spy: {per: player, seen_by: owner, start: false}}
        flow: choose p from seats secretly; set p.spy to true; choose n from 1..2 by me.left
    """, "Seat 2")  # fmt: skip
    assert {counter(state.view(1, Random(seed)), "spy")[0] for seed in range(12)} == {True, False}


def test_the_words_for_the_set_up_leave_nothing_out():
    game = with_rules("""
        counters: {gold: {per: player, start: 3 + me.seat}, leader: me, pot: players}
        flow: {phase main: [add 2 to pot, turns: end game]}
    """)
    words = Phrases(Vocabulary(game_scope(game)["game"], worked_out))
    assert paragraph(setup_lines(words, game.components)) == (
        "Each player's gold starts as 3 plus their seat number. Set the pot to the number of players. "
        "Add 2 to the pot."
    )
