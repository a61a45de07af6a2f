"""An unknown name is an error wherever it stands."""

import random

import pytest

from pnp.expressions.evaluator import render
from pnp.expressions.filters import SAFE_FILTERS, SAFE_TESTS
from pnp.expressions.functions import FUNCTIONS
from pnp.expressions.scope import Columns, Row, with_row
from pnp.model.cell import Cell, ErrorCell, as_text
from pnp.model.findings import GameError, Where
from tests.support.projects import run, spec, write

COLUMNS = Columns(["Name", "Cost", "Broken"])
ROWS = [Row(COLUMNS.values([Cell(n), Cell(c), ErrorCell("#REF!")]), COLUMNS.headers) for n, c in ("A1", "B2")]
SCOPE = with_row({"rules": {"hand": Cell("5"), "word": Cell("A")}, "deck": ROWS, "game": {}}, ROWS[0])
UNKNOWN = ("nope", "rules.nope", "rules['nope']", "row.nope", "deck[0].nope", "nope.deeper")

# N is a number, T text, L a list of numbers and B a test. Every blank is always worked out.
LEAVES = {
    "N": ["cost", "rules.hand", "2"],
    "T": ["name", "rules.word", "'x'"],
    "L": ["[1, 2]"],
    "B": ["true"],
}
FORMS = {
    "N": "N + N; N * N; N - N; -N; N // 7; N % 7; max(N, N); min(L); abs(N); round(N, 1); sum(L); "
    "T | length; N | int(N); L | first; L | max; L | sum(start=N); L[0 * N]; count(deck, cost=N); "
    "count(deck, name=T); random(T, N); 1 if B else 1; N if true else 0; rules.get(T, N); "
    "T.count(T); {'k': N}.k; T | wordcount; draw_chance(1, 4 + 0 * N, 2)",
    "T": "T ~ T; T ~ N; T | upper; T | replace(T, T); L | join(T); '%s' | format(T); T[:1 + 0 * N]; "
    "T.strip(T) ~ 'x'; N | string",
    "L": "[N, N]; L + L; L | sort(reverse=B); L | reverse; L | unique(B); L | reject('none'); L | list; "
    "range(1 + 0 * N); (L | select('eq', N)) + [1]; "
    "(deck | selectattr('name', 'ne', T) | map(attribute='cost')) + [1]",
    "B": "T == T; T != T; N == N; N != T; N < N; N >= N; T in [T]; N in L; N not in L; T in T; "
    "T in rules; T in []; not B; true and B; false or B; N is odd; T is none; T is string; "
    "N is number; T is eq(T); N is in(L); T is sameas(T); L is iterable; T is mapping; N is true; "
    "exists(deck, name=T); T.startswith(T); 1 < 2 > 0 * N",
}


def generated(kind, chance, depth):
    """An expression as its pieces, and the span of each expression within it."""
    if not depth:
        return [chance.choice(LEAVES[kind])], [(0, 1)]
    form = chance.choice(FORMS[kind].split("; "))
    pieces, spans = ["("], []
    for sign in form:
        inner, inner_spans = generated(sign, chance, depth - 1) if sign in LEAVES else ([sign], [])
        spans += [(len(pieces) + start, len(pieces) + end) for start, end in inner_spans]
        pieces += inner
    return [*pieces, ")"], [(0, len(pieces) + 1), *spans]


def outcome(expression):
    try:
        return as_text(render("{{ " + expression + " }}", SCOPE, Where("game.yaml", 1)))
    except GameError as problem:
        return problem.findings[0].code


@pytest.mark.parametrize("seed", range(4))
def test_an_unknown_name_in_any_position_of_a_generated_expression(seed):
    chance = random.Random(seed)
    for _ in range(60):
        pieces, spans = generated(chance.choice("NTLB"), chance, chance.choice([1, 1, 2, 3]))
        assert outcome("".join(pieces)) not in ("unknown-name", "bad-value", "bad-expression"), "".join(
            pieces
        )
        for start, end in spans:
            spoilt = "".join([*pieces[:start], chance.choice(UNKNOWN), *pieces[end:]])
            assert outcome(spoilt) == "unknown-name", spoilt


def test_an_unknown_name_as_any_argument_of_every_filter_test_and_function():
    forms = [f"{name}({given})" for name in FUNCTIONS for given in ("nope", "1, nope", "deck, name=nope")]
    for name in SAFE_FILTERS.keys() - {"d", "default"}:
        forms += [f"nope | {name}", f"name | {name}(nope)", f"deck | {name}(attribute=nope)"]
    for name in filter(str.isalpha, SAFE_TESTS.keys() - {"defined", "undefined"}):
        forms += [f"nope is {name}", f"name is {name}(nope)"]
    forms += [
        "deck | map(attribute='nope')",
        "name in deck | map(attribute='nope')",
        "'' | default(nope, true)",
    ]
    assert [form for form in forms if outcome(form) != "unknown-name"] == []


@pytest.mark.parametrize(
    ("expression", "text"),
    [
        ("nope | default(1)", "1"),
        ("nope | default(other) | default(2)", "2"),
        ("nope if nope is defined else 3", "3"),
        ("rules.nope is undefined", "true"),
        ("deck | map(attribute='nope') | map('default', 4) | join", "44"),
    ],
)
def test_a_name_can_still_be_allowed_for(expression, text):
    assert outcome(expression) == text


@pytest.mark.parametrize(
    "expression", ["broken == 'x'", "name != broken", "broken | default('')", "broken is defined"]
)
def test_a_spreadsheets_error_is_not_passed_over(expression):
    assert outcome(expression) == "bad-value"


@pytest.mark.parametrize(
    ("lines", "rulebook"),
    [
        ("    where: name != rules.baned", ""),
        ("    count: '{{ count(tables.c, name=baned) }}'", ""),
        ("checks: [{each: c, that: name != baned}]", ""),
        ("", "{% if rules.banned != rules.baned %}Yes{% endif %}"),
        ("", "{{ components.c.rows | selectattr('name', 'eq', rules.baned) | length }}"),
    ],
)
def test_in_specs_checks_and_rulebooks(here, lines, rulebook):
    write(here, "templates/game/rulebook.md.j2", f"Shuffle the c. {rulebook}")
    spec(
        here,
        f"rules: {{banned: Bomb}}\ncomponents:\n  c:\n    kind: card\n    rows: [{{name: Bomb}}]\n{lines}",
    )
    result = run("check", "--json")
    assert (result.exit_code, result.stdout.count('"unknown-name"'), "'baned'" in result.stderr) == (
        1,
        1,
        True,
    )
