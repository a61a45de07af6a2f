"""Specs that are valid, but would not print what their designer meant."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.pages import page_texts
from tests.support.projects import game, run, spec, write


def card(elements):
    return "components: {c: {kind: card, front: {elements: {" + elements + "}}}}"


def codes(here, body):
    report = json.loads(run("check", spec(here, body), "--json").stdout)
    return [finding["code"] for finding in report["findings"]]


WORD = "a: {type: text, text: Lost words, box: [5, 5, 50, 20]}"
READY = "components: {c: {kind: card, front: {extends: classic-card, let: {%s}}}}"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (card(WORD + ", b: {type: rect, box: trim, fill: pink}"), ["covered-text"]),
        (card(WORD + ", b: {type: rect, box: [15, 0, 30, 30], fill: pink}"), ["covered-text"]),
        (card(WORD + ", b: {type: rect, box: trim, fill: pink, opacity: 0.2}"), []),
        (card(WORD + ", b: {type: line, from: [5, 7.3], to: [50, 7.3], stroke_width: 0.5}"), []),
        (card("b: {type: rect, box: trim, fill: pink}, " + WORD), []),
        (card(WORD + ", b: {type: text, text: Others, box: [5, 6, 50, 20]}"), ["overprinted-text"]),
        (card(WORD + ", b: {type: text, text: Others, box: [5, 5, 50, 20], align: right}"), []),
        (card(WORD + ", b: {type: text, text: Others, box: [5, 9.2, 50, 20]}"), []),
        (card(WORD + ", b: {type: text, text: Lost words, box: [5.2, 5.2, 50, 20]}"), []),
        ("components: {c: {kind: card, size: [2.5, 3.5]}}", ["tiny-piece"]),
        ("components: {c: {kind: card, size: [2.5in, 3.5in]}}", []),
        ("components: {c: {kind: card, table: t.csv}}", ["unread-count"]),
        ("components: {c: {kind: card, table: t.csv, count: 1}}", []),
        (card("g: {type: group, box: [5, 5, 9, 9], radius: 1, elements: {" + WORD + "}}"), ["covered-text"]),
        (
            card("a: {type: icon, icon: fire, repeat: 9, size: 8, at: [8, 8], step: [9, 0]}"),
            ["off-the-piece"],
        ),
        (card("a: {type: icon, icon: fire, repeat: 6, size: 8, at: [8, 8], step: [9, 0]}"), []),
        ("components: {c: {kind: card, each: {n: 1-6}}}", ["one-value"]),
        ("components: {c: {kind: card, each: {n: 'red, blue'}}}", ["one-value"]),
        ("components: {c: {kind: card, rows: [{effect: A}, {efect: B}]}}", ["misspelt-column"]),
        ("components: {c: {kind: card, rows: [{name: A}, {name: B, names: C}, {cost: 1}]}}", []),
        ('components: {c: {kind: card, rows: [{name: A, look: ""}], front: "{{ look }}"}}', ["blank-front"]),
        ("vars: {say: {a: Draw one, then discard}}\ncomponents: {c: {kind: card}}", ["yaml"]),
        (
            "components: {c: {kind: card, front: {extends: a, let: {quote: Hush}}}}\n"
            "layouts: {a: {elements: {g: {type: group, layout: text-card, box: trim}}}}",
            [],
        ),
        (READY % "heading: Imp, bdy: Bite", ["unread-name"]),
        (READY % "heading: Imp, text: Bite", ["unread-name"]),
        (READY % "heading: Imp, abilities: Bite", ["unread-name"]),
        (READY % "heading: Imp, body: Bite, badge: 2", []),
        ('components: {c: {kind: card, each: {n: 1..4}, where: "{{ n }} > 2"}}', ["bad-expression"]),
        ('components: {c: {kind: card}}\nchecks: [{that: "{{ players }} > 3"}]', ["bad-expression"]),
    ],
)
def test_a_likely_mistake_is_reported(here, body, expected):
    write(here, "t.csv", "Name,Qty\nImp,3\n")
    assert codes(here, body) == expected


@pytest.mark.parametrize(
    "front", ["trading-card", "{elements: {" + WORD + ", b: {type: text, text: Hello}}}"]
)
def test_a_size_in_the_wrong_unit_stands_for_the_errors_that_it_causes(here, front):
    body = "components: {c: {kind: card, size: [2.5, 3.5], front: " + front + "%s}}"
    (finding,) = json.loads(run("check", spec(here, body % ""), "--json").stdout)["findings"]
    assert (finding["severity"], finding["code"]) == ("error", "tiny-piece")
    assert {"bad-value", "text-overflow"} & set(codes(here, body % ", ignore: [tiny-piece]"))


def test_text_in_a_let_counts_as_typed(here):
    body = """
    components:
      c:
        kind: card
        each: {n: 0..1}
        let: {flag: "{% if n %}yes{% else %}no{% endif %}", twice: "{{ n }}{{ n }}"}
        count: "{{ (10 if flag else 1) + (20 if twice == 11 else 0) }}"
    """
    assert "31 x card" in run("list", spec(here, body)).stdout


@pytest.mark.parametrize("layout", ["classic-card", "full-art-card", "text-card"])
def test_a_ready_made_card_prints_words_that_are_false(here, layout):
    let = "{heading: 'No', subheading: 'No', body: 'No', quote: 'No', footer: 'No'}"
    spec(here, f"components: {{c: {{kind: card, front: {{extends: {layout}, let: {let}}}}}}}")
    assert run("build", "--format", "pdf").stderr == ""
    assert page_texts(here / "output/game/sheets.pdf")[0].split().count("No") == 5


@pytest.mark.parametrize("folder", ["components/game/art", "layouts", "output/game"])
def test_a_project_is_found_from_within(here, monkeypatch, folder):
    spec(here, "components: {c: {kind: card}}", "components/game.yaml")
    (here / folder).mkdir(parents=True)
    monkeypatch.chdir(here / folder)
    assert run("build", "--format", "pdf").stdout.count("\n") == 1
    assert (here / "output/game/sheets.pdf").is_file()


@pytest.mark.parametrize(("other", "options"), [("game.yml", []), ("game.big.yaml", ["--variant", "big"])])
def test_two_games_never_share_a_folder(here, other, options):
    for name in ("game.yaml", other):
        spec(here, "variants: {big: {title: Big}}\ncomponents: {c: {kind: card}}", name)
    result = run("build", "game.yaml", *options)
    assert (result.exit_code, other in result.stderr) == (1, True)


def test_a_name_with_accents_builds_in_an_ascii_locale(here):
    spec(here, "components: {c: {kind: card}}", "Épée.yaml")
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for command in (["build"], ["printed", "Épée"]):
        subprocess.run([sys.executable, "-m", "pnp", *command], env=ascii_only, check=True)
    manifest = json.loads((here / "output/Épée/manifest.json").read_bytes())
    assert (manifest["game"], manifest["title"]) == ("Épée", "Épée")


def test_a_part_of_a_reprint_is_not_taken_for_the_whole(here):
    def deck(*names):
        write(here, "t.csv", "\n".join(["Name", *names]))

    front = '{elements: {a: {type: text, text: "{{ name }}"}}}'
    spec(here, f"components: {{c: {{kind: card, table: t.csv, front: {front}}}}}")
    deck("Imp")
    run("printed", "game")
    deck("Imp", "Orc", "Elf")
    assert "leaves out 1 new or changed piece" in run("reprint", "game", "--only", "c:Orc").stderr
    assert "has changed since the last build" in run("printed", "game").stderr


def test_advice_names_the_variant(here):
    spec(here, "variants: {big: {title: Big}}\ncomponents: {c: {kind: card}}", "my game.yaml")
    assert '`pnp printed "my game" --variant big`' in run("reprint", "my game", "--variant", "big").stderr


def test_a_table_set_from_the_wrong_folder(here):
    spec(here, "components: {c: {kind: card}}", "components/game.yaml")
    write(here, "mine.csv", "Name\nImp\n")
    assert "write '../mine.csv'" in run("build", "--set", "components.c.table=mine.csv").stderr


def test_a_list_of_questions_does_not_lose_its_first_in_silence(here):
    write(here, "t.csv", "What do you fear most?\nWhom do you most admire?\nWhere would you go?\n")
    assert codes(here, "components: {c: {kind: card, table: t.csv}}") == ["table-header"]


def test_what_an_engine_prints_is_kept_out_of_the_json(here):
    write(here, "engine.py", "print('loaded')")
    result = run(
        "check", spec(here, "engine: engine.py\ncomponents: {c: {kind: card}}"), "--json", "--allow-code"
    )
    assert (json.loads(result.stdout)["game"], "loaded" in result.stderr) == ("game", True)


@pytest.mark.parametrize(
    ("values", "total"),
    [
        ("[2..10, J, Q]", 11),
        ("[Wait..., 1..2]", 3),
        ('"1..{{ 0 }}"', 0),
        ('"1..{{ 3 }}"', 3),
        ('"5..{{ 1 }}"', 5),
        ("1..0", 2),
    ],
)
def test_ranges(here, values, total):
    loaded = game(here, "components: {c: {kind: card, each: {n: " + values + "}}}")
    assert loaded.components["c"].total == total


def test_a_variant_written_as_a_tree_keeps_what_it_does_not_name(here):
    body = """
    rules: {hand: 1, goal: 9}
    variants: {big: {rules: {hand: 7}, components: {c: {count: 3}}}}
    components: {c: {kind: card}, d: {kind: token}}
    """
    big = game(here, body, variant="big")
    assert (big.rules, [c.total for c in big.components.values()]) == ({"hand": 7, "goal": 9}, [3, 1])


def test_only_says_that_a_count_is_zero(here):
    spec(here, 'components: {c: {kind: card, each: {n: 0..1}, count: "{{ n }}"}}')
    assert "has a count of 0" in run("build", "--only", "c:0").stderr


@pytest.mark.parametrize("command", ["build game --format pdf", "reprint game", "export game --to printshop"])
def test_a_bleed_that_was_meant_as_inches_is_reported(here, command):
    spec(here, "components: {c: {kind: card}}")
    run("printed", "game")
    assert run(*command.split(), "--bleed", "0.125").stderr.count("write 0.125in") == 1
    for bleed in ("0", "0.5", "0.125in"):
        assert "without a unit" not in run(*command.split(), "--bleed", bleed).stderr
