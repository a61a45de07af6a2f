"""Checks, rulebooks and `play` get the same warnings about doubtful cells as the spec's own expressions."""

import pytest

import pnp
from tests.support.projects import spec, write

TABLE = "name,shiny,facing,id,next\nA,Y,E,1.1,2\nB,N,N,2,1.10\n"
DECK = "players: 2\nrules: {easy: FAUX}\ncomponents: {c: {kind: card, table: t.csv}}\n"
PLAY = "play:\n  zones: {pile: {start: c}}\n  counters: {n: {}}\n  score: n\n  flow: 'each x in pile: %s'"


def doubts(here, body):
    write(here, "t.csv", TABLE)
    report = pnp.check(spec(here, DECK + body), games=2, jobs=1)
    assert report.ok, report.findings
    return [(f.code, str(f.where)) for f in report.findings if f.code in ("counts-as-true", "same-number")]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("checks: [{each: c, that: shiny}]", [("counts-as-true", "t.csv:3")]),
        ("checks: [{each: c, that: facing}]", []),
        ("checks: [{each: c, that: shiny == 'Y' or name}]", []),
        ("checks: [{that: rules.easy}]", [("counts-as-true", "game.yaml:3")]),
        ("checks: [{each: c, that: 'count(components.c, id=next) == 1'}]", [("same-number", "t.csv:2")]),
        (PLAY % "add 1 to n when x.shiny", [("counts-as-true", "game.yaml:9")]),
        (PLAY % "add 1 to n when x.facing", []),
        (PLAY % 'add 1 to n when x.shiny == "Y"', []),
        (PLAY % "add count(pile, id=x.next) to n", [("same-number", "game.yaml:9")]),
        (PLAY % "add count(pile, id=x.next) to n" + "\n  ignore: [same-number]", []),
        (PLAY % "add count(pile, shiny=true) to n", [("counts-as-true", "game.yaml:9")]),
    ],
)
def test_in_checks_and_play(here, body, expected):
    assert doubts(here, body) == expected


def test_in_a_rulebook(here):
    write(here, "book.md.j2", "{% for x in components.c.rows if x.shiny %}{{ x.name }} {% endfor %}")
    assert doubts(here, "rulebook: {template: book.md.j2}") == [("counts-as-true", "t.csv:3")]


def test_a_cell_that_the_spec_reads_too_is_reported_once(here):
    body = "vars: {shown: '{{ 1 if rules.easy else 0 }}'}\nchecks: [{that: rules.easy}]"
    assert doubts(here, body) == [("counts-as-true", "game.yaml:3")]
