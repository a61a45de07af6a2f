"""Other people's games: they read nothing outside their project, and cannot ask for too much."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.projects import errors, run, spec, write


def card(keys):
    return f"components: {{c: {{kind: card, front: {{elements: {{e: {{{keys}}}}}}}}}}}"


@pytest.mark.parametrize("name", ["../secret", "link", "folder/secret", "ABSOLUTE", "{{ '..' }}/secret"])
@pytest.mark.parametrize(
    "body",
    [
        'components: {c: {kind: card, table: "NAME.csv"}}',
        card('type: image, file: "NAME.csv"'),
        card('type: text, text: A, font: "NAME.ttf"'),
        'components: {c: {kind: card}}\nengine: "NAME.py"',
        'components: {c: {kind: card}}\nrulebook: "NAME.csv"',
        'components: {c: {kind: card}}\nicons: "NAME.csv"',
    ],
)
def test_nothing_outside_the_project_is_read(tmp_path, body, name):
    project = tmp_path / "project"
    project.mkdir()
    (project / "folder").symlink_to(tmp_path)
    for suffix in (".csv", ".ttf", ".py"):
        (project / f"link{suffix}").symlink_to(write(tmp_path, f"secret{suffix}", "name\nhidden\n"))
    [(_, message)] = errors(
        project, body.replace("NAME", name.replace("ABSOLUTE", (tmp_path / "secret").as_posix()))
    )
    assert "outside the project" in message


def test_an_address_is_not_fetched(tmp_path):
    [(_, message)] = errors(tmp_path, card('type: image, file: "http://127.0.0.1:9/a.png"'))
    assert "network" in message


@pytest.mark.parametrize(
    "body",
    [
        "components: {c: {kind: card, count: 1000000000}}",
        "components: {c: {kind: card, each: {a: 1..999999999}}}",
        "components: {c: {kind: card, each: {a: 1..999, b: 1..999, c: 1..999}}}",
        "components: {c: {kind: board, size: [9000, 9000]}}",
        card("type: circle, fill: red, repeat: 1000000000"),
        card("type: circle, fill: red, when: 'false', repeat: {a: 1..9999, b: 1..9999}"),
        card("type: text, text: \"{{ 'word ' * 9999 }}\""),
        card("type: circle, fill: red, when: 'false', repeat: 9999").replace(
            "card,", "card, each: {n: 1..9999},"
        ),
        'components: {c: {kind: card, each: {n: 1..9999}, count: "{{ range(99999) | length // 99999 }}"}}',
        card("type: group, layout: a") + "\nlayouts: {a: {elements: {e: {type: group, layout: a}}}}",
    ],
    ids=["pieces", "range", "rows", "board", "repeat", "combinations", "text", "elements", "work", "nesting"],
)
def test_limits(tmp_path, body):
    assert any(re.search("limit|nested", message) for _, message in errors(tmp_path, body))


SAMPLE = """
title: Sample
players: 2..3
rules: {hand: 2, table: {2: [1, 2], 3: x}}
variants: {big: {rules.hand: 3}}
fonts: {head: {family: Ubuntu, fallback: [FiraGO]}}
shorthand: {"%f": {icon: fire, color: red}}
tables: {kinds: {rows: [{name: A, tint: red}]}}
components:
  cards:
    kind: card
    size: [40, 50]
    table: {file: cards.csv, decimal: "."}
    where: qty > 0
    key: name
    count: "{{ qty }}"
    let: {tint: "{{ lookup(tables.kinds, name=kind).tint }}"}
    front: face
    back: {extends: face, background: navy, decoration: true}
  die: {kind: die, faces: 1..4, size: 20}
  dial: {kind: dial, positions: [a, b]}
  peg: {kind: standee, shape: drop, size: [20, 30]}
  tuck: {kind: box, holds: cards}
  map:
    kind: board
    size: 60
    spaces:
      land: {type: hex, rows: [2, 3], corners: {size: 3}, regions: {top: space.row == 1}, holds: [pawn]}
      track: {type: line, values: 0..3, wrap: 2, box: [1, 1, 20, 20]}
  pawn: {kind: stock, count: 2, size: 5}
checks:
  - {each: cards, that: qty < rules.hand + 9, else: "{{ name }}"}
layouts:
  face:
    view: [40, 50]
    elements:
      name: {type: text, text: "{{ name }} %f", font: head, markup: true, min_font_size: 7, rotate: 5}
      pip: {type: polygon, sides: 5, inner: 0.5, at: [50%, 30], size: 4,
            repeat: 2, step: [5, 0], fill: "{{ tint }}"}
      set: {type: group, clip: circle, size: 9,
            elements: {l: {type: line, points: [[0, 0], [5, 5]], dash: [1, 1]}}}
      art: {type: path, d: M 0 0 L 5 5 L 0 5 Z, box: [5, 40, 5, 5], stroke: red, opacity: 0.5}
"""
TABLE = "Name,Qty,Kind\nScout,2,A\nGuard,1,A\n"
JUNK = [
    "", "[]", "{}", "0", "-1", "1e9", "0.0001", "x", "[[1]]", "{a: b}", '"{{ }}"', '"{{ row }}"',
    '"{{ [] }}"', '"{{ none }}"', '"{{ tables }}"', '"{{ name.upper }}"', "true", '"\\0"', "é" * 300, "*a",
    "#", ":", '"', "\t", "1..0", "/", "[0, 0]", "[0, 0, 0, 0]", "cards", "face", "\n",
]  # fmt: skip
EDITS = st.lists(st.tuples(st.floats(0, 0.999), st.sampled_from(JUNK)), min_size=1, max_size=2)


def mangled(text, edits):
    for place, junk in edits:
        parts = list(re.finditer(r'"[^"\n]*"|\[[^][{}\n]*\]|[\w.%]+', text))
        part = parts[int(place * len(parts))]
        text = text[: part.start()] + junk + text[part.end() :]
    return text


def test_the_sample_is_sound(tmp_path):
    write(tmp_path, "cards.csv", TABLE)
    assert run("build", spec(tmp_path, SAMPLE), "--format", "pdf").exit_code == 0


@settings(max_examples=150)
@given(EDITS, st.booleans())
def test_a_mangled_spec_or_table_never_gives_a_traceback(tmp_path, edits, in_table):
    write(tmp_path, "cards.csv", mangled(TABLE, edits) if in_table else TABLE)
    result = run("build", spec(tmp_path, SAMPLE if in_table else mangled(SAMPLE, edits)), "--format", "pdf")
    assert result.exit_code in (0, 1)
    assert bool(re.search(r"(?m)^.+:\d+: error: ", result.stderr)) == (result.exit_code == 1), result.stderr
