"""What a template may say, and what it is told when it is wrong."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from PIL import Image

from pnp.checks.rulebook import check_rulebook
from pnp.documents.template.english import ordinal, plural, words
from pnp.documents.template.rulebook import compose_rulebook
from pnp.draw.painter import Painter
from pnp.model.faces import InlineIcon, Span
from pnp.spec.assets import Assets
from pnp.spec.loader import load_game
from tests.support.rulebooks import BLUE, GREEN, PURPLE, RED, Printed, Web, components, composed, market

FRAMES = [
    "{{ vars.v }}",
    "**{{ vars.v }}**",
    "`{{ vars.v }}`",
    "- {{ vars.v }}",
    "## {{ vars.v }}",
    "| a |\n|---|\n| {{ vars.v }} |",
    "{% macro m(x) %}*{{ x }}*{% endmacro %}{{ m(vars.v) | trim }}",
    "{% set s %}*{{ vars.v }}*{% endset %}{{ s ~ vars.v }}",
    '{{ icon("house") ~ vars.v }}',
    '{{ piece("coins", caption=vars.v) }}',
    '{% import "shared/macros.md.j2" as c %}{% call c.example(vars.v) %}{{ vars.v }}{% endcall %}',
]
TRICKY = [
    "*",
    "**a**",
    "<b>",
    "|",
    "[x](y)",
    "# ",
    "1. ",
    "&amp;",
    "`",
    "\\",
    "\n\n",
    "    ",
    "> ",
    "---",
    '"',
    "_",
]


@settings(max_examples=80)
@given(st.sampled_from(FRAMES), st.lists(st.sampled_from([*TRICKY, "{{ 1 }}", "é"]), min_size=1, max_size=4))
def test_a_value_is_only_ever_text(tmp_path_factory, frame, parts):
    folder, value = tmp_path_factory.mktemp("game"), "".join(parts) + "z"
    plain, tricky = (Web(composed(folder, frame, variables={"v": text})) for text in ("QQ", value))
    assert [tag for tag in tricky.tags if tag != "br"] == plain.tags
    assert tricky.text.replace(" ", "") == "".join(plain.text.replace("QQ", value).split())


def test_markdown_in_a_value_is_read_on_request_but_html_never_is(tmp_path):
    web = Web(composed(tmp_path, "{{ vars.v | markdown }} <i>y</i>", variables={"v": "**x** <script>"}))
    assert (web.tags, web.text) == (["p", "strong"], "x <script> <i>y</i>")


def test_a_blank_cell_makes_no_rule(tmp_path):
    assert "hr" not in Web(composed(tmp_path, "**{{ vars.v }}**", variables={"v": ""})).tags


def test_only_lines_of_nothing_but_tags_vanish(tmp_path):
    template = (
        "{% for n in [1, 2] %}\n- item {% if n == 1 %}one{% endif %}\n"
        "  {% if true %}- inner{% endif %}\n{% endfor %}\n\n"
        "| a |\n|---|\n  {% for n in [1, 2] %} {# rows #}\n| {{ n }} |\n{% endfor %}\n"
    )
    tags = Web(composed(tmp_path, template)).tags
    assert (tags.count("ul"), tags.count("li"), tags.count("td")) == (3, 4, 2)


@pytest.mark.parametrize(
    ("line", "code", "advice"),
    [
        ("{{ rules.hand_sise }}", "unknown-name", "did you mean 'hand_size'"),
        ("{{ rules.hand_sise + 1 }}", "unknown-name", "did you mean 'hand_size'"),
        ("{{ words(rules.hand_sise) }}", "unknown-name", "did you mean 'hand_size'"),
        ("{{ rules.blank }}", "unknown-name", "rules.blank, which is blank"),
        ("{{ components.coin.total }}", "unknown-name", "did you mean 'coins'"),
        ('{{ peice("coins") }}', "unknown-name", "did you mean 'piece'"),
        ("{% if %}", "bad-expression", "cannot be read"),
        ("{{ 1 / 0 }}", "bad-value", ""),
        ('{% include "shared/macro.md.j2" %}', "bad-value", "did you mean 'shared/macros.md.j2'"),
        ('{% include "../../../secret.txt" %}', "bad-value", "outside the project"),
        ("{{ piece.__globals__ }}", "unknown-name", ""),
        ('{{ piece("coin") }}', "rulebook-component", "did you mean 'coins'"),
        ('{{ parts("coin") }}', "rulebook-component", "did you mean 'coins'"),
        ('{{ figure("mapp") }}', "rulebook-component", "did you mean 'map'"),
        ('{{ piece("spells", "Spork") }}', "rulebook-piece", "did you mean 'Spark'"),
        ('{{ piece("spells", kost=1) }}', "rulebook-piece", "did you mean 'cost'"),
        ('{{ piece("die", face=7) }}', "rulebook-piece", "choose from 1, 2"),
        ('{{ piece("pencil") }}', "rulebook-call", "no picture to show"),
        ('{{ piece("coins", width="wide") }}', "rulebook-call", "not a length"),
        ('{{ icon("house", colour="red") }}', "rulebook-call", "did you mean 'color'"),
        ('{{ icon("hous") }}', "missing-art", "did you mean 'house'"),
        ('{{ put("coins") }}', "rulebook-call", "belongs between"),
        ('{% call position("market") %}{{ put("coins", at="A9") }}{% endcall %}', "rulebook-place", "A9"),
        ('{% call position("market") %}{{ put("coins", on="x") }}{% endcall %}', "rulebook-id", "id 'x'"),
        ('{% call position("market") %}lost words{% endcall %}', "rulebook-call", "lost words"),
        ('{{ position("market", crop=[[5, 5]]) }}', "rulebook-call", "nothing to see"),
        ("![](nothing.png)", "missing-art", "no file 'nothing.png'"),
        ("![](../../../secret.png)", "bad-value", "outside the project"),
        ("![](https://example.org/a.png)", "bad-value", "not load files from the network"),
        ("a \U000f0123", "missing-glyph", "U+F0123"),
        ("{{ vars.odd }}", "missing-glyph", "U+F0124"),
        ("## {{ parts() }}", "rulebook-markdown", "a line of its own"),
        ("|--|--|\n| a | b | c |", "rulebook-markdown", "Markdown table cannot be read"),
        ("[H]: yes", "rulebook-markdown", "not printed"),
        ("{% for a in range(999) %}{% for b in range(999) %}{% endfor %}{% endfor %}", "limit", "steps"),
    ],
)
def test_a_fault_is_reported_with_its_line(tmp_path, line, code, advice):
    (tmp_path / "secret.txt").write_text("secret")
    values = {"rules": {"blank": ""}, "variables": {"odd": "\U000f0124"}}
    document = composed(tmp_path / "project", f"# Rules\n\n{line}\n", **values)
    (finding,) = document.findings
    assert (finding.severity, finding.code, finding.where.line) == ("error", code, 3)
    assert finding.where.file.endswith("rulebook.md.j2") and advice in finding.message
    assert Printed(document).pages


def test_faults_come_all_at_once_from_the_file_that_has_them(tmp_path):
    game = market(
        tmp_path, '{{ rules.a }}\n{{ piece("b") }}\n{% include "more.md" %}\n| a |\n|-|\n| 1 | lost |'
    )
    (tmp_path / "templates" / "more.md").write_text("\n\n\n\n{{ rules.c }}\n\n")
    found = {(Path(f.where.file).name, f.where.line) for f in compose_rulebook(game, Painter()).findings}
    assert found == {("rulebook.md.j2", 1), ("rulebook.md.j2", 2), ("more.md", 5), ("rulebook.md.j2", 6)}


def checked(folder, template, **changes):
    game = market(folder, template, **changes)
    return check_rulebook(game, compose_rulebook(game, Painter()))


@pytest.mark.parametrize(
    "use", ["components.coins.total", "piece('coins')", "game.components['coins'].title"]
)
def test_naming_an_empty_component_is_an_error_unless_it_is_guarded(tmp_path, use):
    box = components()
    box["coins"] = replace(box["coins"], pieces=tuple(replace(p, count=0) for p in box["coins"].pieces))
    (finding,) = checked(tmp_path, f"{{{{ parts() }}}}\n\n{{{{ {use} }}}}", components=box)
    assert (finding.code, finding.where.line) == ("rulebook-empty", 3)
    guarded = f"{{{{ parts() }}}}{{% if in_box('coins') %}}{{{{ {use} }}}}{{% endif %}}"
    assert checked(tmp_path, guarded, components=box) == []


def test_a_component_that_is_left_out_is_a_warning(tmp_path):
    template = (
        "Play a spell card, roll the weather die {{ piece('clock') }} {{ components.coins.total }} cartels"
    )
    findings = checked(tmp_path, template)
    assert {(f.severity, f.component) for f in findings} == {
        ("warning", n) for n in ("market", "cart", "pencil")
    }
    assert checked(tmp_path, "{{ parts() }}") == []
    assert checked(tmp_path, "", rulebook=None) == []


def test_the_parts_list_counts_every_component(tmp_path):
    text = Printed(composed(tmp_path, "{{ parts() }}")).text
    for words_ in ("20 × Spell cards", "12 × Coins", "in all: 36", "Find at home 2 × Pencil. Any soft one"):
        assert words_ in text


@pytest.mark.parametrize(
    ("call", "color", "width"),
    [
        ('piece("coins", 5, scale=2)', BLUE, 24),
        ('piece("coins", value=1, width="2cm")', RED, 20),
        ('piece("coins", components.coins.rows[1])', BLUE, 12),
        ('piece("spells", {"name": "Frost"}, face="back", scale=1)', PURPLE, 63.5),
        ('piece("die", face=4)', GREEN, 16),
        ('piece("clock", face="E")', RED, 18.5),
        ('figure("map")', GREEN, 100),
    ],
)
def test_a_picture_shows_the_piece_at_its_size(tmp_path, call, color, width):
    area, _ = Printed(composed(tmp_path, f"{{{{ {call} }}}}")).area_of(color)
    assert area.width == pytest.approx(width, abs=1.3)


def test_art_and_shorthand_are_drawn_and_credited(tmp_path):
    game = market(tmp_path, '![A map](map.png "The *map*")\n\nPay %c for %n.\n\n{{ credits() }}')
    Image.new("RGB", (300, 150), PURPLE).save(tmp_path / "map.png")
    coin = InlineIcon(Assets(game.source).icon("coins"))
    assert "Font Awesome" not in Printed(compose_rulebook(game, Painter())).text
    game = replace(game, shorthand={"%c": coin, "%n": Span("*one*")}, assets=(coin.art,))
    printed = Printed(compose_rulebook(game, Painter()))
    assert "The map Pay for *one*." in printed.text and "Font Awesome" in printed.text
    assert printed.area_of(PURPLE)[0].width == pytest.approx(50.8, abs=0.6)


def test_the_shared_macros(tmp_path):
    template = (
        '{% import "shared/macros.md.j2" as c %}{{ c.colophon("a contest entry") }}\n{{ c.house_key() }}'
    )
    text = Printed(composed(tmp_path, template)).text
    for said in ("began as a contest entry", "Nobody has playtested", "Font Awesome", "marks a house rule"):
        assert said in text


@pytest.mark.parametrize(("body", "tag"), [("| a |\n|---|\n| 1 |", "table"), ("- a", "ul"), ("*a*", "em")])
def test_an_example_may_begin_with_any_block(tmp_path, body, tag):
    start = '{% import "shared/macros.md.j2" as c %}\n{% call c.example() %}\n'
    web = Web(composed(tmp_path, start + body + "\n{% endcall %}\n\nAfter."))
    assert web.tags[0] == "blockquote" and tag in web.tags
    assert "</blockquote>\n<p>After." in web.source


def test_numbers_in_words():
    assert [words(n) for n in (0, 13, 40, 42, 100, 101, "1.5")] == [
        *("zero", "thirteen", "forty", "forty-two", "one hundred", "101", "1.5")
    ]
    assert [ordinal(n) for n in (1, 12, 20, 23, 111, 102)] == [
        *("first", "twelfth", "twentieth", "twenty-third", "111th", "102nd")
    ]
    assert [plural(2, noun) for noun in ("city", "day", "hex", "red die")] == [
        "cities",
        "days",
        "hexes",
        "red dice",
    ]
    assert (plural(1, "is", "are"), plural(0, "is", "are")) == ("is", "are")


SPEC = """format: 1
title: Ember Market
players: 2..4
rules: {hand_size: 5}
rulebook: {accent: gold, font: Source Serif Pro, heading_font: FONT}
figures:
  sign:
    size: [40, 20]
    each: {way: [north, south]}
    front: {elements: {words: {type: text, text: "to the {{ way }}"}}}
components:
  coins:
    kind: token
    shape: circle
    size: 20
    each: {value: [1, 5]}
    count: "{{ rules.hand_size }}"
    front: {background: red}
"""


def from_spec(folder, font, *settings):
    template = "Deal {{ words(rules.hand_size) }} {{ piece('coins', value=5) }}.\n\n{{ parts() }}"
    market(folder, template + "{{ figure('sign', way='south') }}")
    (folder / "components").mkdir()
    (file := folder / "components" / "market.yaml").write_text(SPEC.replace("FONT", font))
    return compose_rulebook(load_game(file, settings=settings), Painter())


def test_a_setting_reaches_the_rulebook(tmp_path):
    printed = Printed(from_spec(tmp_path, "Fredoka One", "rules.hand_size=7"))
    assert "Deal seven" in printed.text and "14 ×" in printed.text and "to the south" in printed.text


def test_an_unknown_font_is_reported_at_the_spec_s_line(tmp_path):
    document = from_spec(tmp_path, "Fredoka Two")
    (finding,) = document.findings
    assert (finding.code, finding.where.line) == ("bad-font", 5) and "Fredoka One" in finding.message
    assert Printed(document).pages and Web(document).all
