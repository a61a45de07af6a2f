import pytest

from pnp.expressions.evaluator import evaluate, render
from pnp.expressions.scope import Columns, Row, with_row
from pnp.model.cell import Cell, ErrorCell, as_text
from pnp.model.findings import GameError, Where

WHERE = Where("game.yaml", 7)
CELLS = {
    "Card Name": "007",
    "Coût (or)": "1.10",
    "Range": "3",
    "Blank": "",
    "Big": "1,000",
    "Text": "Deal {{ range + 1 }}",
    "Loop": "{{ row.loop | expand }}",
    "rules": "hidden",
    "game": "never",
    "Twin": "a",
    "twin": "b",
}


def scope():
    columns = Columns([*CELLS, "Broken"])
    row = Row(columns.values([*map(Cell, CELLS.values()), ErrorCell("B7 holds #REF!")]), columns.headers)
    rules = {"hand": Cell("5"), "items": {"keys": Cell("2")}, "by": {"3": Cell("ten")}}
    return with_row({"rules": rules, "players": 3, "game": {"rules": rules}}, row)


def shown(template):
    return as_text(render(template, scope(), WHERE))


def failure(template):
    with pytest.raises(GameError) as caught:
        shown(template)
    [finding] = caught.value.findings
    assert finding.where == WHERE
    return finding


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("{{ card_name }}/{{ coût_or }}/{{ blank }}", "007/1.10/"),
        (
            "{{ row['Card Name'] }} {{ row['Coût (or)'] }} {{ row['Twin'] }}{{ row['game'] }}",
            "007 1.10 anever",
        ),
        ("{{ card_name + 1 }} {{ card_name ~ 1 }} {{ coût_or * 10 }} {{ -range }}", "8 0071 11 -3"),
        (
            "{{ 0.1 + 0.2 }} {{ 0.1 + 0.2 == 0.3 }} {{ 1 / 3 * 3 }} {{ 7 // 2 }} {{ -7 % 3 }}",
            "0.3 true 1 3 2",
        ),
        (
            "{{ card_name == 7 }} {{ range < 10 }} {{ range in [1, 3] }} {{ range is odd }}",
            "true true true true",
        ),
        ("{{ blank or 'none' }}{{ 'x' if blank }} {{ (blank or 0) + 1 }}", "none 1"),
        ("{{ rules }} {{ game.rules.hand }} {{ game.rules.items.keys }}", "hidden 5 2"),
        (
            "{{ game.rules.by[players] }} {{ {3: 'III'}[range] }} {{ 'abcd'[range] }}{{ 'abcd'[:range] }}",
            "ten III dabc",
        ),
        ("{{ range(range) | join('-') }} {{ '★' * range }}", "0-1-2 ★★★"),
        ("{{ text }} | {{ text | expand }}", "Deal {{ range + 1 }} | Deal 4"),
        (
            "{{ 2.5 | round }} {{ round(1.005, 2) }} {{ '%03d/%.1f' | format(range, coût_or) }}",
            "3 1.01 003/1.1",
        ),
        ("{{ '10, 9,2' | split(',') | sort | join(' ') }} {{ [range, coût_or] | sum }}", "2 9 10 4.1"),
        ("{% for n in range(2) %}{{ loop.index }}{% endfor %} {{ broken if false }}", "12 "),
        ("{% set it = namespace(n=1) %}{% set it.n = it.n + 1 %}{{ it.n }}", "2"),
        ("{{ mix('black', 'white') }} {{ readable_on('navy') }} {{ sin(30) }}", "#808080 white 0.5"),
        ("{{ odds(range(1, 7), dice=2, exactly=7) * 36 }} {{ draw_chance(1, 4, 2) }}", "6 0.5"),
        ("{{ random('a', 1) == random('a', 1) != random('a', 2) }}", "true"),
        ("{#1} and {braces}", "{#1} and {braces}"),
    ],
)
def test_it_prints(template, text):
    assert shown(template) == text


def test_a_lone_expression_keeps_its_type():
    assert render("{{ [1, players] }}", scope(), WHERE) == [1, 3]
    assert render("{{ players }}", scope(), WHERE) == 3
    assert render("1..{{ players }}", scope(), WHERE) == "1..3"
    assert evaluate("players > 2", scope(), WHERE) is True


@pytest.mark.parametrize(
    ("template", "words"),
    [
        ("{{ card_nmae }}", "did you mean 'card_name'"),
        ("{{ [card_nmae] }}", "did you mean 'card_name'"),
        ("{{ card_nmae + 1 }}", "did you mean 'card_name'"),
        ("{{ game.rules.hnad }}", "did you mean 'hand'"),
        ("{{ rnage(2) }}", "did you mean 'range'"),
        ("{{ text | uper }}", "did you mean 'upper'"),
        ("{{ blank + 1 }}", "blank"),
        ("{{ big * 2 }}", "decimal"),
        ("{{ text + 'x' }}", "~ to join"),
        ("{{ text * 2 }}", "not a number"),
        ("{{ text | int }}", "not a number"),
        ("{{ 1 / 0 }}", "zero"),
        ("{{ twin }}", "share the name"),
        ("{{ broken }}", "#REF!"),
        ("x {{ row.broken }}", "#REF!"),
        ("{{ row.loop | expand }}", "cycle"),
        ("{{ 1 + }}", "cannot be read"),
        ("x {{ text.upper }}", "function"),
    ],
)
def test_a_mistake_is_explained(template, words):
    assert words in failure(template).message


@pytest.mark.parametrize(
    "template",
    [
        "{{ ''.__class__ }}",
        "{{ ''['__class__'] }}",
        "{{ row.cells }}",
        "{{ '{0.__class__}'.format(1) }}",
        "{{ text | attr('__class__') }}",
        "{{ [text] | map(attribute='__class__') | first }}",
        "{{ namespace.__init__ }}",
        "{{ self }}",
        "{{ lipsum() }}",
        "{{ game.rules.clear() }}",
        "{% include '/etc/passwd' %}",
        "{% macro m() %}{% endmacro %}{{ m._func }}",
    ],
)
def test_nothing_but_data_is_within_reach(template):
    assert failure(template).severity == "error"


@pytest.mark.parametrize(
    "template",
    [
        "{{ range(10 ** 9) }}",
        "{{ 'x' * 10 ** 10 }}",
        "{{ [1] * 10 ** 10 }}",
        "{% for a in range(999) %}{% for b in range(999) %}{% endfor %}{% endfor %}",
        "{% set n = namespace(s='xx') %}{% for a in range(99) %}{% set n.s = n.s ~ n.s %}{% endfor %}",
        "{% set n = namespace(s=[1]) %}{% for a in range(99) %}{% set n.s = [n.s, n.s] %}{% endfor %}",
        "{{ ('x' * 99999).replace('x', 'y' * 99999) }}",
        "{{ range(99999) | join('y' * 99999) }}",
        "{% set s %}{% for a in range(99999) %}" + "x" * 9999 + "{% endfor %}{% endset %}",
        "{% macro m(n) %}{{ m(n) }}{% endmacro %}{{ m(1) }}",
        "{% macro m(n) %}{{ m(n - 1) ~ m(n - 1) if n }}{% endmacro %}{{ m(40) }}",
        "{{ odds(range(999), dice=999, exactly=1) }}",
        "{{ " + "(" * 999 + "1" + ")" * 999 + " }}",
    ],
    ids=range(13),
)
def test_too_much_work_is_refused(template):
    assert failure(template).code == "limit"


def test_huge_numbers_are_refused():
    assert "too large" in failure("{{ 9 ** (9 ** 9) }}").message
    assert "format" in failure("{{ '%999999999d' | format(1) }}").message


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("{{ card_name | trim == 7 }} {{ card_name[1:] == 7 }} {{ (range ~ 0) in [30] }}", "true true true"),
        (
            "{{ range | upper > 2 }} {{ '9' < '10' }} {{ 'b' > 'a' }} {{ 1 < range < 3 }}",
            "true true true false",
        ),
        ("{{ ('No' | split)[0] | upper or 'off' }} {{ '{{ 0 }}{{ 0 }}' | expand or 'nil' }}", "off nil"),
        ("{{ '%.0f %.2f %5.1f' | format(2.5, 1.005, 0.25) }}", "3 1.01   0.3"),
    ],
)
def test_text_made_from_cells_is_still_a_number(template, text):
    assert shown(template) == text


@pytest.mark.parametrize("sides", ["blank <= game.rules.hand", "game.rules.hand > blank", "text > range"])
def test_only_a_number_is_more_or_less_than_a_number(sides):
    assert "is not a number" in failure("{{ " + sides + " }}").message


@pytest.mark.parametrize("bare", ["{{ range }} > 9", "{{ range }} > {{ players }}", "'{{ range }}' != '3'"])
def test_braces_inside_a_bare_expression_do_not_make_it_true(bare):
    with pytest.raises(GameError, match="without braces"):
        evaluate(bare, scope(), WHERE)
