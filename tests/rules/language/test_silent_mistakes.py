"""Rules that can be played, but not in the way that they read."""

from functools import cache
from random import Random

import pytest

from pnp.checks.play import check_play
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
zones: {deck: {start: cards}, hand: {per: player, seen_by: owner}, pile: {ordered: true},\
  stock: {seen_by: nobody}}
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
        ("count(hand and pile)", "misread-expression", "put + between"),
        ("gold is false", "never-equal", "write `not gold`"),
        ("c.siut | default(0)", "unknown-name", "did you mean 'suit'?"),
        ("c.rank > deck[0].rank", "alphabetical-order", "column of numbers"),
        ('c in highest(deck, "rank")', "alphabetical-order", "column of numbers"),
        ('(deck | sort(attribute="rank"))[0] == c', "alphabetical-order", "column of numbers"),
        ('deck | max(attribute="rank") == c', "alphabetical-order", "column of numbers"),
        ('column(deck, "rank") | min == c.rank', "alphabetical-order", "column of numbers"),
        ("exists(seats, hand=false)", "never-equal", "an empty one, use []"),
        ("exists(seats, gold=1..2)", "never-equal", "`in`"),
        ('("yes" if gold else "no")', "counts-as-true", "in quotes"),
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
        'mode == "stormy"',  # which a card that is left out would set
        'seats | sort(attribute="gold,held") | first == me',
        "count(c and [c, c])",
    ],
)
def test_a_sound_test(test):
    assert warnings(f"{{each c in deck: 'add 1 to pot when {test}'}}") == []


def test_a_strategy_is_checked_too():
    [found] = warnings("choose n from 1..2", 'strategies: {shy: [1 when mode == "clam"]}')
    assert found[0] == "never-equal"


def test_rules_may_be_ready_for_a_card_that_is_left_out():
    more = "actions: {flee: {}, %s}\nafter: {eliminate: add 1 to pot}\nstrategies: {royal: [Queen, King]}"
    assert warnings("choose c from deck", more % "hide: {}") == []
    assert [code for code, _ in warnings("choose c from deck", more % "fight: {}")] == ["never-used"]


TURNS = "{turns: end game}"
STOCKED = "move all from deck to stock; draw 2 from stock to pile"


@pytest.mark.parametrize(
    ("flow", "code", "advice"),
    [
        ("{each p in seats: draw 1 from deck to hand}", "wrong-player", "`p.hand`"),
        ("{each p in seats: add held to p.gold}", "wrong-player", "`p.held`"),
        ("{each p in seats: choose n from 0..p.gold}", "wrong-player", "`for p:`"),
        ("{each p in seats: 'do deck[p.seat].does'}", "wrong-player", "`for p:`"),
        ("{turns: [each p in rivals: add 1 to gold, end game]}", "wrong-player", "`p.gold`"),
        (f"[draw 1 from deck to hand, {TURNS}]", "wrong-player", "`me.hand`"),
        ("{each p in seats | reverse: add 1 to gold}", "wrong-player", "`p.gold`"),
        ("eliminate me.left\nafter: {eliminate: move all from hand to pile}", "wrong-player", "`who.hand`"),
        ('end game\nwinners: highest(seats, "gold")', "wrong-player", "`me in highest("),
        ("end game\nwinners: me.left", "wrong-player", "`me == me.left`"),
        (f"{STOCKED}; move pile[0] from pile to stock", "unordered-zone", "on top"),
        (f"{STOCKED}; shuffle pile; move all from pile to stock", "unordered-zone", "on top"),
        ("eliminate me and me.left", "misread-expression", "only one of the two"),
        ("choose c from hand or pile", "misread-expression", "only one of the two"),
        ("[each p in seats: add 1 to p.gold, add p.gold to pot]", "outside-loop", "for the last `p`"),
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
        "eliminate me\nafter: {eliminate: move all from hand to pile}",
        "eliminate me.left\nafter: {eliminate: add 1 to gold}",
        "end game\nwinners: gold > 1 and rivals",
        f"{STOCKED}; move pile[0] from pile to stock; shuffle stock",
        f"{STOCKED}; move all from pile to stock",
        "[phase search: {each p in seats: end search when p.gold}, add 1 to p.gold]",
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
        ("flow:\n - eliminate (seats | sort)[0]", "attribute="),
        ("flow:\n - set pot to len(hand)", "did you mean 'count'?"),
        ("flow:\n - choose c from deck - pile", "cannot be subtracted"),
        ("flow:\n - set next to highest(seats, 'gold')", "[0] for the first"),
    ],
)
def test_an_error(rules, advice):
    [found] = mistakes(DECLARED + rules)
    assert found[0] == 6 and advice in found[2]


@pytest.mark.parametrize("wrong", ["add 1 to glod", "ad 1 to gold", "add (1 to gold", 'set mode to "calm'])
def test_a_mistake_in_a_block_of_text_is_reported_at_its_own_line(wrong):
    [found] = mistakes(f"{DECLARED}flow: |\n\n  set pot to max(1,\n    2)\n\n  {wrong}\n  end game\n")
    assert found[0] == 10 and found[2].startswith(f"`{wrong}`")


def test_a_step_back_from_the_start_does_not_land_on_the_finish():
    rules = "counters: {place: {}, at: {}}\nflow: set at to %s[place - 1]"
    assert fault(rules % "mat.path")[:2] == (2, "off-track")
    assert counter(begin(rules % "wheel"), "at").i == 4


def test_warnings_about_the_rules_can_be_ignored():
    def found(ignore, flow="{each p in seats: add 1 to gold}"):
        game = with_rules(f"{DECLARED}flow: {flow}\nwinners: pot\nignore: {ignore}", odd_cells())
        return {one.code: one.message for one in check_play(game, games=20, jobs=1)[0]}

    assert set(found("[]")) == {"wrong-player", "never-won", "never-used"}
    assert found("[wrong-player, never-won, never-used]") == {}
    assert "did you mean 'wrong-player'" in found("wrong-players")["wrong-player"]
    assert "cannot be ignored" in found("unknown-name", "add 1 to glod")["unknown-name"]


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


def test_a_change_can_add_a_trigger_or_a_step():
    play = fixture_game("odd-cells", "play.after.dig=add 1 to pot", "play.after.dig+=end turn").play
    assert [step.site.text for step in play.after[0].steps] == ["add 1 to pot", "end turn"]
    assert len(fixture_game("odd-cells", "play.flow+=end game").play.flow) == 2
    with pytest.raises(OptionError, match="is neither"):
        fixture_game("odd-cells", "play.counters.pot+=1")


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


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ("show pile[:2] to me", "Look at the top 2 cards of the pile."),
        ("draw 1 from pile to stock", "Move 1 card at random from the pile to the top of the stock."),
        ("do this.on_gain; do this.does", "Use this card's “on gain” effect. Do what this card says."),
        ("end game when fits(1) or fits(2)", "If “near(1)” is true or “near(2)” is true, end the game."),
        ("each p in seats where p.calm: eliminate p", "Each player whose mood is calm is out."),
        (
            "each p in seats | sort(attribute='gold', reverse=true): add 1 to p.gold",
            "For each player, from the highest gold to the lowest, that player gains 1 gold.",
        ),
        (
            "together: choose n from 1..2 when gold",
            "At the same time, each player chooses a number from 1 to 2, but only if they have any gold.",
        ),
    ],
)
def test_the_words_for_a_step_say_whose_which_and_where(step, said):
    game = with_rules(f"""
        zones: {{pile: {{}}, stock: {{seen_by: nobody, ordered: true}}}}
        counters: {{gold: {{per: player}}}}
        terms:
          near(n): gold in [0, 1][:n]
          fits(k): near(k)
          mood: '"calm" if gold else "wild"'
          calm: mood == "calm"
        flow: |
          {step}
    """)
    assert paragraph(setup_lines(Phrases(Vocabulary(game_scope(game)["game"], worked_out)), {})) == said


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
