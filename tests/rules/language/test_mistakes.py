"""Errors before play: each at its line, with a suggestion."""

import pytest

from tests.rules.language.playing import begin, match_of, mistakes

DECLARED = """\
zones: {deck: {start: cards}, hand: {per: player}, spot: {per: field}}
counters: {gold: {per: player}, pot: {}}
terms: {price(card): card.rank}
actions: {gain: add 1 to gold}
"""


@pytest.mark.parametrize(
    ("step", "code", "advice"),
    [
        ("add 1 to glod", "unknown-name", "did you mean 'gold'?"),
        ("draw 1 from dekc to hand", "unknown-name", "did you mean 'deck'?"),
        ("add deck[0].rnak to pot", "unknown-name", "did you mean 'rank'?"),
        ("add rank to pot", "unknown-name", "this.rank"),
        ("add goal to pot", "unknown-name", "rules.goal"),
        ("add pot and rules.gaol to pot", "unknown-name", "did you mean 'goal'?"),
        ("add me.pot to pot", "unknown-name", "write just `pot`"),
        ("add hand.rank to pot", "unknown-name", 'column(hand, "rank")'),
        ("add count(deck, siut='sun') to pot", "unknown-name", "did you mean 'suit'?"),
        ("add count(spot) to pot", "unknown-name", "`space.spot`"),
        ("add prize(1) to pot", "unknown-name", "did you mean 'price'?"),
        ("add count(line(field[0], 'nroth')) to pot", "unknown-name", "did you mean 'north'?"),
        ("offer gian", "unknown-name", "did you mean 'gain'?"),
        ("do gian", "unknown-name", "did you mean 'gain'?"),
        ("do deck[0].dose", "unknown-name", "has no 'dose'"),
        ("end trun", "unknown-name", "did you mean 'turn'?"),
        ("end round", "unknown-name", "no round"),
        ("take lookup(cards, name='Acr') to hand", "bad-value", "did you mean 'Ace'?"),
        ("add price to pot", "bad-expression", "price(card)"),
        ("add random(1) to pot", "bad-expression", "must be a step of its own"),
        ("add deck | lenght to pot", "bad-expression", "did you mean 'length'?"),
        ("add count(mat) to pot", "missing-spaces", "mat.life"),
        (
            "add me to pot",
            "wrong-kind",
            "`me` is a player, but a number is needed here; did you mean me.seat?",
        ),
        ("set gold to me.left", "wrong-kind", "is a player, but a number is needed here"),
        ("set pot to 1 + me", "wrong-kind", "is a player, but a number is needed here"),
        ("set pot to hand", "wrong-kind", "count(hand)"),
        ("end game when me > 2", "wrong-kind", "is a player"),
        ("end game when hand > 2", "wrong-kind", "count(hand)"),
        ("end game when me == 2", "wrong-kind", ".seat"),
        ("end game when deck[0] == 'Ace'", "wrong-kind", ".name"),
        ("end game when 'Ace' in deck", "wrong-kind", ".name"),
        ("draw me from deck to hand", "wrong-kind", "is a player"),
        ("draw 1 from deck to me", "wrong-kind", "but a zone is needed here"),
        ("draw 1 from cards to hand", "wrong-kind", "but a zone is needed here"),
        ("eliminate 2", "wrong-kind", "but a player is needed here"),
        ("set next to 2", "wrong-kind", "but a player is needed here"),
        ("choose x from 3", "wrong-kind", "but a list is needed here"),
        ("move 'Ace' from deck to hand", "wrong-kind", "lookup("),
        ("move 2 from deck to hand", "wrong-kind", "draw 2 from"),
        ("take cards to hand", "wrong-kind", "has 4 designs"),
        ("roll cards as x", "wrong-kind", "kind: die"),
        ("set deck[0].rank to 1", "bad-step", "not a counter"),
        ("add x to pot; set x to 1", "unset-name", "read before it is set"),
        ("add this.rank to pot", "unset-name", "only in a cell"),
        ("set glod to 3", "unread-name", "did you mean 'gold'?"),
        ("set total to 0; add 1 to total", "unread-name", "nothing reads it"),
    ],
)
def test_a_step(step, code, advice):
    [found] = mistakes(f"{DECLARED}flow:\n - turns:\n    - do gain\n    - {step}")
    assert found[:2] == (8, code)
    assert advice in found[2]


@pytest.mark.parametrize(
    ("declaration", "code", "advice"),
    [
        ("zones: {a: {per: players}}", "unknown-name", "did you mean 'player'?"),
        ("zones: {a: {per: mat}}", "missing-spaces", "several sets"),
        ("zones: {a: {start: card}}", "unknown-name", "did you mean 'cards'?"),
        ("zones: {a: {start: cards, per: player}}", "bad-value", "shared zone"),
        ("zones: {a: {start: cards}, b: {start: cards}}", "bad-value", "already begin in 'a'"),
        ("zones: {a: {refill: usde}, used: {}}", "unknown-name", "did you mean 'used'?"),
        ("zones: {a: {refill: b}, b: {per: player}}", "bad-value", "whose"),
        ("zones: {a: {seen_by: owner}}", "bad-value", "per: player"),
        ("counters: {a: {track: cards}}", "missing-spaces", "no printed spaces"),
        ("counters: {a: {tokens: coin}}", "unknown-name", "did you mean 'coins'?"),
        ("counters: {a: {start: sun}}", "unknown-name", "quote it"),
        ("counters: {a: {start: b}, b: 1}", "unset-name", "declare it above"),
        ("roles: {side: [sun]}", "too-few", "one for each seat"),
        ("after: {entering nowhere: end game}", "unknown-name", "no zone 'nowhere'"),
        ("score: me", "wrong-kind", "me.seat"),
        ("terms: {a: nothing}", "unknown-name", "unknown name 'nothing'"),
        ("strategies: {random: []}", "name-clash", "rename it"),
    ],
)
def test_a_declaration(declaration, code, advice):
    [found] = mistakes(f"flow: end game\n{declaration}")
    assert found[:2] == (2, code)
    assert advice in found[2]


def test_all_are_reported_together_and_each_once():
    found = mistakes(f"{DECLARED}flow:\n - set x to nope\n - add x + 1 to pot\n - add me to pot\n - do gian")
    assert [one[0] for one in found] == [6, 8, 9]


def test_a_name_belongs_to_the_action_that_sets_it():
    [found] = mistakes("counters: {n: {}}\nactions: {a: roll d6 as x}\nflow:\n - do a\n - add x to n")
    assert found[:2] == (5, "unset-name")
    [found] = mistakes("actions: {a: set x to 2}\nflow: set x to 1; do a\nscore: x")
    assert found[:2] == (1, "unread-name")
    assert "does not change the name" in found[2]


def test_a_term_that_reads_a_name_needs_it_set_where_it_is_used():
    assert mistakes("terms: {t: x}\nflow:\n - end game when t\n - roll d6 as x")[0][:2] == (3, "unset-name")


def test_an_end_needs_its_block():
    assert mistakes("flow:\n - end turn\n - turns: end game")[0][:2] == (2, "nothing-to-end")


def test_what_the_rule_values_switch_off_may_be_wrong_for_them():
    assert begin("counters: {n: {}}\nflow: set n to 6 // (players - 2) when players > 2").is_finished()


def test_an_action_that_nothing_offers_is_a_warning():
    [finding] = match_of("flow: end game\nactions: {idle: end game}").findings
    assert (finding.severity, finding.code, finding.where.line) == ("warning", "never-used", 2)
