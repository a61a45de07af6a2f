"""How sentences, cells and YAML's lists are read."""

import re

import pytest

from pnp.expressions.steps.reading import parse_cell, parse_wish
from pnp.expressions.steps.words import parse_expression
from pnp.model import steps as st
from pnp.model.findings import GameError, Where
from tests.rules.language.playing import with_rules

SITE = st.Site(Where("cards.csv", 3), cell="cards 'Spy' (row 3), column 'does'")


def outline(steps):
    """Each step's kind and blanks, with a block's steps in brackets."""
    parts = []
    for step in steps:
        inner = f"[{outline(step.body)}]" if isinstance(step, st.Block) else ""
        inner += f"[{outline(step.otherwise)}]" if getattr(step, "otherwise", None) else ""
        parts.append(f"{type(step).__name__}({' | '.join(map(str, st.blanks(step)))}){inner}")
    return " ".join(parts)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("set a to 1; add 2 to b when a > 1; end turn", "Set(a | 1) Add(2 | b | a > 1) End()"),
        ("set a to 'x to y; z: w' when b", 'Set(a | "x to y; z: w" | b)'),
        ("set a to b[1:2] + {1: 2}[c]", "Set(a | b[1:2] + {1: 2}[c])"),
        ("move a.from from b.to to c.when", "Move(a.from | b.to | c.when)"),
        ("move from from from to to", "Move(from | from | to)"),
        ("move n + 1 of (a if b else c) from d under e", "Move(n + 1 | a if b else c | d | e)"),
        ("set a to b if c else d when e", "Set(a | b if c else d | e)"),
        ("set a to b is odd when c is not divisibleby 2", "Set(a | b is odd | not (c is divisibleby(2)))"),
        ("choose a from b | sort where a in c by d when e", "Choose(b | sort | a in c | d | e)"),
        ("if a: end turn; end game", "If(a)[End() End()]"),
        ("end turn; each a in b where c: if d: end round; end game", "End() Each(b | c)[If(d)[End() End()]]"),
        ("if a: end turn\nend game", "If(a)[End()] End()"),
        ("if a: end turn\r\n\nelse: shuffle b; end game", "If(a)[End()][Shuffle(b) End()]"),
        (
            "if a: end turn\nelse: if b: shuffle c\nelse: shuffle d",
            "If(a)[End()][If(b)[Shuffle(c)][Shuffle(d)]]",
        ),
        ("set a to max(1,\n 2);;", "Set(a | max(1, 2))"),
        (" ", ""),
    ],
)
def test_sentences(text, expected):
    assert outline(parse_cell(text, SITE)) == expected


def test_say_is_carried():
    assert parse_cell("draw 1 from a to b when c say 'Draw; now'")[0].say == "Draw; now"
    assert parse_cell([{"do": "end turn", "say": "Stop"}])[0].say == "Stop"


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("drow 1 from a to b", "did you mean 'draw'?"),
        ("draw 1 to b", "write `draw N from ZONE to ZONE`"),
        ("add {{ n }} to a", "without {{ }}"),
        ("draw 1 from a to b.", "remove the full stop"),
        ("set a to", "is missing"),
        ("end turn when a = 1", "=="),
        ("set a to “b”", "straight"),
        ("set a to (1", "never closed"),
        ("if a", "needs a colon"),
        ("if a:", "has no steps"),
        ("if a: end turn; else: end game", "must follow an `if`"),
        ("set a to " + "(" * 400 + "1" + ")" * 400, "nested too deeply"),
        ("if a: " * 200 + "end turn", "nested more than"),
        ("set a to " + "9" * 5000, "cannot be read"),
    ],
)
def test_a_mistake_in_a_cell_names_its_row_and_column(text, advice):
    with pytest.raises(GameError) as caught:
        parse_cell(text, SITE)
    [finding] = caught.value.findings
    assert finding.where == SITE.where
    assert finding.message.startswith(SITE.cell)
    assert advice in finding.message


@pytest.mark.parametrize(
    "written",
    [
        "flow: [set a to max(1, 2)]",
        "actions: {a: {do: set b to max(1, 2)}}",
        "terms: {a: max(1, 2)}",
        "terms: {a(b, c): 1}",
        "strategies: {a: [b when max(1, 2)]}",
        "actions: {a: {do: choose b from [1, 2]}}",
        "flow: if a: if b: end game",
        "flow: [{if a: if b: end game}]",
        "flow: [set a to {1: 2}]",
    ],
)
def test_text_that_yaml_split_must_be_quoted(written):
    with pytest.raises(GameError) as caught:
        with_rules("score: 1\n" + written + "\nflow: end game" * ("flow" not in written))
    messages = [finding.message for finding in caught.value.findings if finding.where.line == 2]
    assert re.search("in quotes|put quotes|quote t", " ".join(messages))


def test_every_mistake_is_reported_at_its_own_line():
    with pytest.raises(GameError) as caught:
        with_rules("""
            zones: {my deck: {}, hand: {seen: all}}
            flow:
              - turns:
                  - drow 1 from a to b
                  - if a: end game
                    else: end turn
                  - set a too 1
            after: {by: end game}
        """)
    assert sorted(finding.where.line for finding in caught.value.findings) == [1, 1, 4, 6, 7, 8]


@pytest.mark.parametrize(
    ("text", "wanted", "best", "when"),
    [
        ("buy", "buy", None, None),
        ("King's Court when a > 1", "King's Court", None, "a > 1"),
        ('"Act when able" when a', '"Act when able"', None, "a"),
        ("best it.cost - 1 when a", "", "it.cost - 1", "a"),
        ("best", "best", None, None),
    ],
)
def test_wishes(text, wanted, best, when):
    wish = parse_wish(text, SITE)
    assert (wish.wanted, wish.best and str(wish.best), wish.when and str(wish.when)) == (wanted, best, when)


@pytest.mark.parametrize(
    "text", ["a - (b - c) * -d", "(a or b) and not c", "(a | first).b[1:]", "a if (b if c else d) else e"]
)
def test_an_expression_is_written_back_as_the_same_expression(text):
    expr = parse_expression(text, SITE)
    assert parse_expression(str(expr), SITE) == expr
