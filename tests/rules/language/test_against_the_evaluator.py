"""Compiled expressions equal the spec's own, whether or not their values are known before play."""

from decimal import Decimal
from random import Random

import pytest

from pnp.expressions.evaluator import evaluate
from pnp.expressions.scope import game_scope, row_of
from pnp.model.cell import Cell, as_text, plain
from pnp.model.findings import GameError, Where
from pnp.rules.source import PlayError
from tests.rules.language.playing import fixture_game, match_of

NUMBERS = [
    "0",
    "1",
    "2",
    "7",
    "-3",
    "0.1",
    "2.5",
    "n",
    "m",
    "d",
    "card.rank",
    "card.bonus",
    "rules.goal",
    "rules.half",
    "true",
    "10 ** 15",
]
TEXTS = ["'sun'", "'2'", "''", "'no'", "w", "card.suit", "card.name", "rules.word", "card.bonus"]
LISTS = [
    "[1, n]",
    "range(n)",
    "rules.prices",
    "column(deck, 'rank')",
    "column(cards, 'bonus')",
    "[w, 'moon']",
    "[]",
]
FORMS = {
    "N": [
        *(f"(N {sign} N)" for sign in ("+", "-", "*", "/", "//", "%", "or", "and")),
        "(N ** 2)",
        "-N",
        "(N if B else N)",
        "max(N, N)",
        "min(L)",
        "sum(L)",
        "abs(N)",
        "floor(N)",
        "ceil(N)",
        "round(N, 1)",
        "(L | length)",
        "L[N]",
        "(L | first)",
        "(L | sum)",
        "(L | max)",
        "(N | int)",
        "count(R)",
        "count(R, rank=N)",
        "count(R, suit=T, bonus=N)",
        "rules.by_suit[T]",
        "lookup(R, rank=N).copies",
        "(L | last | default(N))",
        "(R | sum(attribute='rank'))",
        "{1: N, 'sun': 5}.get(A, 0)",
    ],
    "B": [
        *(f"(N {sign} N)" for sign in ("<", "<=", ">", "==", "!=")),
        "(A == A)",
        "(A != A)",
        "(N < N <= N)",
        "(T < T)",
        "(A in L)",
        "(A not in L)",
        "(T in T)",
        "(not A)",
        "(B and B)",
        "(B or B)",
        "(N is odd)",
        "(A is number)",
        "(A is string)",
        "exists(R, rank=A)",
        "unique(R, 'suit')",
        "(L == L)",
        "T.startswith(T)",
    ],
    "T": [
        "(A ~ A)",
        "(T | upper)",
        "(T or T)",
        "(L | join(T))",
        "(T * N)",
        "T[:1]",
        "('%d' | format(N))",
        "((T if B) ~ '')",
    ],
    "L": [
        "(L + L)",
        "[A, A]",
        "L[1:]",
        "L[N:N]",
        "(L | sort)",
        "(L | reverse)",
        "(L | select('>', N))",
        "column(R, 'bonus')",
        "range(N, N)",
        "(L * 2)",
        "(R | map(attribute='suit'))",
    ],
    "R": ["find(R, suit=T)", "find(R, rank=N)", "(deck + find(R))", "(R | selectattr('rank', '<', N))"],
}
LEAVES = {"N": NUMBERS, "T": TEXTS, "L": LISTS, "B": ["true", "false", "b"], "R": ["deck", "cards", "deck"]}
RULES = """
zones: {deck: {start: cards}}
counters: {n: 3, m: -2, d: 1.25, w: '"sun"', b: false}
flow: choose card from deck; set result to EXPRESSION; end game when result is none
"""
REFUSED = "refused"


def generated(sort, rng, depth):
    sort = rng.choice("NNTB") if sort == "A" else sort
    if not depth or rng.random() < 0.2:
        return rng.choice(LEAVES[sort])
    return "".join(generated(c, rng, depth - 1) if c in "NTLBRA" else c for c in rng.choice(FORMS[sort]))


def comparable(value):
    if isinstance(value, list | tuple):
        return [comparable(item) for item in value]
    return as_text(value), plain(Cell(as_text(value)))


def by_the_evaluator(text, piece):
    scope = game_scope(fixture_game("box"))
    cards = scope["components"]["cards"]
    names = {"n": 3, "m": -2, "d": Decimal("1.25"), "w": "sun", "b": False, "card": row_of(piece)}
    try:
        # Only where it is counted does a component differ from its list of designs.
        text = text.replace("(cards | ", "(cards.rows | ")
        return comparable(
            evaluate(text, scope | names | {"cards": cards, "deck": cards["copies"]}, Where("", 1))
        )
    except GameError:
        return REFUSED


def by_the_compiler(text):
    """For each card, or None if it is refused before play."""
    try:
        match = match_of(RULES.replace("flow: ", "flow: >\n  ").replace("EXPRESSION", text))
    except GameError:
        return None
    start, results = match.start(), {}
    while start.chore:
        start.apply(start.legal_actions()[0])  # which leaves the deck in the table's order
    for design in start.legal_actions():
        try:
            (state := start.copy()).apply(design)
            results[design.piece] = comparable(state.values[state.program.names["result"]])
        except PlayError as fault:
            results[design.piece] = None if fault.finding.code == "limit" else REFUSED
    return results


@pytest.mark.parametrize(
    "text", ["[w, n, m][card.rank:] | join", "rules.prices[card.rank - 2] ~ [n, m][card.copies]"]
)
def test_a_cell_as_an_index(text):
    for piece, result in by_the_compiler(text).items():
        assert result == by_the_evaluator(text, piece)


@pytest.mark.parametrize("sort", "NBTL")
def test_generated_expressions(sort, count=100, seed=0):
    rng, values = Random(f"{sort}{seed}"), 0
    for _ in range(count):
        text = generated(sort, rng, rng.choice([1, 2, 2, 3]))
        results = by_the_compiler(text)
        for piece in fixture_game("box").components["cards"].pieces:
            expected = by_the_evaluator(text, piece)
            if results is None:
                assert expected == REFUSED or " if " in text or " or " in text or " and " in text, text
            elif results[piece] is not None:
                assert results[piece] == expected, f"{text} with {piece.key}"
                values += expected != REFUSED
    assert values > 2 * count
