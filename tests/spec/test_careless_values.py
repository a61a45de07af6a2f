"""Values that can be read, but not as the designer meant them."""

import pytest

from pnp.expressions.misreadings import why_always_true
from pnp.model.faces import ShapeElement
from tests.support.projects import errors, front, game, leaves, run, spec, texts, write

DECK = """
rules: {goal: 3}
components:
  cards:
    kind: card
    rows: [{name: Mill, cost: 2, tint: ""}, {name: Port, cost: 1, tint: red}]
"""
PLAYED = (
    DECK
    + """
play:
  counters: {gold: {per: player}}
  actions: {earn: add 1 to gold, rest: end turn}
  flow: [turns: [offer earn or rest, end game when gold >= rules.goal]]
"""
)


def with_element(element):
    """The element is on line 9."""
    return f"{DECK}    front:\n      elements:\n        it: {{{element}}}\n"


def warnings(loaded):
    return [(finding.code, finding.where.line) for finding in loaded.findings]


@pytest.mark.parametrize(
    ("test", "advice"),
    [
        ("cost > 1,5", "write 1.5 instead of 1,5"),
        ("cost > 2, cost < 1", "join tests"),
        ("[cost > 2, cost < 1]", "join tests"),
        ("name == 'Mill' or 'Inn'", "'Inn' stands alone"),
        ("cost == 2 or 3", "3 stands alone"),
        ("{{ 'cost > 1' }}", "write cost > 1"),
    ],
)
def test_a_test_that_cannot_fail_is_a_warning_in_the_spec_and_refused_in_where(tmp_path, test, advice):
    written = test if test.startswith("[") else f'"{test}"'
    loaded = game(tmp_path, f'{DECK}    where: {written}\nchecks:\n  - that: "{test}"\n')
    assert sorted(warnings(loaded)) == [("always-true", 7), ("always-true", 9)]
    assert all(advice in finding.message for finding in loaded.findings)
    result = run("build", spec(tmp_path, DECK), "--where", test)
    assert result.exit_code == 2
    assert advice in result.output


@pytest.mark.parametrize(
    "test",
    [
        "cost in (1,5)",
        "max(cost,2) > 1",
        "name == 'a, b' or name == \"it's\"",
        "(name or 'x') == 'x'",
        "'a' == name or 'b' == name",
        "name == 'a' or 'b' in name",
        "cost or 0",
        "name or ''",
        "false if cost else name or 'x'",
        "[1, 2][cost]",
        "'a' ~ 'b' == name",
    ],
)
def test_ordinary_tests_are_left_alone(test):
    assert why_always_true(test) is None


@pytest.mark.parametrize(
    ("element", "expected"),
    [
        ('type: text, text: "Pay {{ cost * 1,5 }}"', [("decimal-comma", 9)]),
        ('type: text, text: "{% if cost > 1,5 %}a{% endif %}"', [("always-true", 9)]),
        ("type: table, rows: [[a, b]], columns: [12,5, 20]", [("decimal-comma", 9)]),
        ("type: table, rows: [[Wood, 1,5]]", [("decimal-comma", 9)]),
        ('type: table, rows: [[Wood, "1,5"], [1,2]], box: [5,5, 50,50]', []),
        ('type: text, text: "Pay 1,5 or {{ max(1,5) }}"', []),
        ('type: rect, fill: red, at: "{{ 10,20 }}"', []),
        ("type: rect, fill: red, distance: 2", [("ignored-place", 9)]),
        ("type: text, text: a, avoid_gap: 2", [("ignored-place", 9)]),
        ('type: rect, fill: red, distance: 2, below: ""', []),
    ],
)
def test_a_value_with_no_effect_or_another_meaning_is_warned_of(tmp_path, element, expected):
    assert warnings(game(tmp_path, with_element(element))) == expected


@pytest.mark.parametrize(
    ("element", "advice"),
    [
        ("type: rect, fill: red, shadow: [1, 1]", "write {offset: [1, 1]}"),
        ("type: rect, fill: red, distance: 2, grow: true", "`grow` works only in a stack"),  # after a warning
        ("type: qr, text: “https://example.org”", "curly"),
        ("type: pips, text: G, symbols: {G: {icon: fire, text: x}}", "not both"),
        ("type: text, markup: rich, text: <color red>a", "as in <color=red>"),
        ("type: text, markup: rich, text: <font color=red>a", "as in <font=Ubuntu>"),
        ("type: rect, fill: red, when: cost = 2", "write == to compare"),
        ("type: rect, fill: red, when: cost ≥ 2", "write >= instead of ≥"),
        ("type: rect, fill: red, when: cost AND name", "small letters"),
    ],
)
def test_a_value_that_would_print_wrongly_is_refused(tmp_path, element, advice):
    [(line, message)] = errors(tmp_path, with_element(element))
    assert line == 9
    assert advice in message


@pytest.mark.parametrize(
    ("element", "printed"),
    [
        ("type: table, rows: [{a: 1, b: 2}, {b: 4, a: 3}]", ["1", "2", "3", "4"]),
        ('type: text, markup: rich, text: "<Center>a<BR>b<Br/>c<TAB>d"', ["a\nb\nc\td"]),
        (r"type: text, markup: rich, text: '\<br> if a <b and c> d'", ["<br> if a <b and c> d"]),
        ('type: text, markup: rich, text: "-\xa0a"', ["•\ta"]),
    ],
)
def test_other_ways_to_type_a_value_print_the_same(tmp_path, element, printed):
    assert texts(front(game(tmp_path, with_element(element)))) == printed


def test_a_blank_cell_in_a_list_of_shadows_casts_none(tmp_path):
    loaded = game(tmp_path, with_element('type: rect, fill: teal, shadow: ["{{ tint }}"]'))
    assert [bool(front(loaded, index=row).elements[0].effects) for row in (0, 1)] == [False, True]


def test_a_pip_with_a_blank_fill_is_plain_and_with_none_is_clear(tmp_path):
    loaded = game(tmp_path, with_element('type: pips, text: XYZ, symbols: {X: "{{ tint }}", Y: none}'))
    blank, clear, plain = (e.fill for e in leaves(front(loaded).elements) if isinstance(e, ShapeElement))
    assert (blank, clear) == (plain, None)


def test_a_damaged_icon_set_is_reported_once_at_its_own_line(tmp_path):
    write(tmp_path, "icons/set.json", '{"prefix": "set",\n"icons": {},\n}')
    result = run("check", spec(tmp_path, with_element('type: icon, icon: "set/{{ name }}"')))
    assert result.output.count("error:") == 1
    assert "set.json:3: error:" in result.output


@pytest.mark.parametrize(
    ("keys", "template", "message"),
    [
        ("{}", '{{ cover(title="My Game") }}', "md.j2:3: error: `title` must be true or false"),
        ("{}", r'{{ cover(art="art\tower.png") }}', r"'art\tower.png'; inside quotes, write /"),
        ("{}", "{% call contents() %}{% endcall %}", "write {{ contents(...) }}"),
        ("{language: French, columns: 0}", "", "game.yaml:7: warning: language: 'French' is not"),
        ("{}", "{{ 2 * 1,5 }} {{ nope }}", "md.j2:3: warning: the comma makes this print two"),
        ("{paper: 15x21}", "", "game.yaml:7: error: paper: '15x21' is 15 x 21 mm"),
    ],
)
def test_mistakes_in_the_layout_of_a_rulebook(tmp_path, keys, template, message):
    write(tmp_path, "templates/game/rulebook.md.j2", f"# Cards\n\n{template}\n")
    result = run("check", spec(tmp_path, f"{DECK}rulebook: {keys}\n"))
    assert result.exit_code == 1
    assert message in result.output


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("goal: 3", "goal: 3 gold", "game.yaml:2: error: rules.goal: '3 gold' is not a number"),
        ("rest: end turn", """rest: {when: "'gold > 1'"}""", "the whole test is in quotes"),
        ("add 1 to", "add –1 to", "write - instead of –"),
        ("  counters:", "  strategies: {you: earn}\n  counters:", "a strategy cannot be called 'you'"),
    ],
)
def test_mistakes_in_what_play_reads(tmp_path, old, new, message):
    assert message in run("check", spec(tmp_path, PLAYED.replace(old, new))).output


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("simulate --sweep rules.goal=2-4", "--sweep takes rules.KEY=A..B"),
        ("simulate --sweep rules.goal=0,5..1,5", "write 1.5"),
        ("simulate --sweep rules.gaol=2…4", "--sweep rules.gaol=2: rules has no 'gaol'"),
        ("tune --vary rules.gaol=2..4 --want length=1..9", "--vary rules.gaol=2: "),
        ("play --text --bots mcts:0", "'mcts:0' needs from 1"),
        ("play --text --port 8000", "has no --port"),
        ("play –text", "as in --text"),
        ("check --set play.scor=gold", "--set play.scor=gold: unknown key 'scor'"),
    ],
)
def test_mistyped_options_are_refused_before_anything_is_played(tmp_path, command, message):
    name, *options = command.split()
    result = run(name, spec(tmp_path, PLAYED), *options)
    assert result.exit_code
    assert message in result.output.splitlines()[0]
