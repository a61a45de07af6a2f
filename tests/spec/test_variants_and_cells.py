"""Variants that combine, tables of several files, and `pieces.COMPONENT.KEY.COLUMN`."""

import json

import pytest

import pnp
from pnp.playtest.ranges import read_range
from tests.support.projects import errors, front, game, run, spec, texts, write

DECK = """
    rules: {hand: 5, worth: "{{ column(tables.cards, 'cost') | sum }}"}
    variants:
      big: {rules.hand: 7, title: Big}
      quick: {rules.hand: 3, pieces.cards.Scout.cost: 0}
      loud: {title: Loud, components.dens.title: Lairs}
      wilds:
        components.cards.table+: wilds.csv
        components.dens: {kind: token, count: 3}
      seas: {components.cards.table+: seas.csv}
    components:
      cards:
        kind: card
        table: cards.csv
        count: "{{ qty }}"
        where: qty != 'cut'
        front: {elements: {t: {type: text, text: "{{ name }} {{ cost }} {{ card_text }}"}}}
"""


@pytest.fixture
def project(here):
    write(
        here,
        "cards.csv",
        "Name,Qty,Cost,Card Text\nScout,2,1,Look\nSt. Ives,1,2,Rest\nScout,1,3,\nIdea,cut,0,\n",
    )
    write(here, "wilds.csv", "cost,NAME,Qty,Card text,Habitat\n4,Wolf,3,Howl,Forest\n")
    write(here, "seas.csv", "Name,Qty,Cost\nSeal,1,5\n")
    spec(here, DECK)
    return here


def faces(loaded):
    return [texts(piece.faces["front"])[0].strip() for piece in loaded.components["cards"].pieces]


def test_variants_apply_in_the_order_given(project):
    for order, hand in ((["big", "quick"], 3), (["quick", "big"], 7)):
        loaded = pnp.load("game", variant=order)
        assert (loaded.rules["hand"], loaded.title, faces(loaded)[0]) == (hand, "Big", "Scout 0 Look")


def test_combined_variants_build_into_a_folder_of_their_own(project):
    assert run("build", "--variant", "big", "--variant", "wilds", "--format", "pdf").stderr == ""
    manifest = json.loads((project / "output/game.big.wilds/manifest.json").read_text())
    assert (manifest["rules"]["hand"], manifest["components"]["cards"]["total"]) == (7, 7)


def test_two_expansions_each_add_a_file_whose_columns_are_matched_by_name(project):
    loaded = pnp.load("game", variant=["wilds", "seas"])
    assert faces(loaded)[3:] == ["Wolf 4 Howl", "Seal 5"]
    assert str(loaded.components["cards"].pieces[3].where) == "wilds.csv:2"
    assert (loaded.components["dens"].total, loaded.findings) == (3, ())


def test_a_variant_may_change_what_another_adds(project):
    assert "dens" not in pnp.load("game", variant="loud").components
    for order in (["loud", "wilds"], ["wilds", "loud"]):
        assert pnp.load("game", variant=order).components["dens"].title == "Lairs"


def test_a_file_that_names_a_column_differently_is_warned_of(project):
    write(project, "seas.csv", "Name,Qty,Cost,Rules\nSeal,1,5,Dive\n")
    [warning] = pnp.load("game", variant="seas").findings
    assert (warning.code, "'Rules' but not 'Card Text'" in warning.message) == ("table-columns", True)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("components: {c: {kind: card, table: [cards.csv, cards.csv]}}", "twice"),
        ("components: {c: {kind: card, table: [cards.csv, nope.csv]}}", "no file"),
        ("components: {c: {kind: card, table: []}}", "empty"),
        ("components: {c: {kind: card, table: {file: new.csv, url: 'https://example.org/t'}}}", "pnp pull"),
        ("variants: {v: {title+: x}}\ntitle: A\ncomponents: {c: {kind: card}}", "neither"),
        ("variants: {v: {components.d.count: 2}}\ncomponents: {c: {kind: card}}", "no 'd'"),
    ],
)
def test_a_mistake_is_reported_at_its_line(project, body, words):
    [(line, message)] = errors(project, body)
    assert (line, words in message) == (2, True), message


def test_a_named_table_takes_several_files(project):
    body = "tables: {t: [cards.csv, {file: seas.csv}]}\ncomponents: {c: {kind: card, rows: '{{ tables.t }}'}}"
    assert game(project, body).components["c"].total == 5


@pytest.mark.parametrize(
    ("setting", "index", "face"),
    [
        ("pieces.cards.Scout.cost=9", 0, "Scout 9 Look"),
        ("pieces.cards.Scout (2).Cost=007", 2, "Scout 007"),
        ("pieces.cards.st. ives.Card Text=Draw 2: then [rest] #1", 1, "St. Ives 2 Draw 2: then [rest] #1"),
        ("pieces.cards.Scout.card_text='{{ as typed }}'", 0, "Scout 1 {{ as typed }}"),
        ("pieces.cards.Scout.card_text=", 0, "Scout 1"),
        ("pieces.cards.Idea.qty=1", 3, "Idea 0"),
    ],
)
def test_set_changes_a_cell(project, setting, index, face):
    assert faces(pnp.load("game", set=[setting]))[index] == face


def test_a_changed_cell_reaches_counts_rules_and_engines(project):
    loaded = pnp.load("game", set={"pieces.cards.Scout.cost": 11, "pieces.cards.Scout.qty": 5})
    cards = loaded.components["cards"]
    assert (loaded.rules["worth"], cards.total, cards.pieces[0]["cost"]) == (16, 7, 11)


def test_a_cell_is_found_by_the_components_own_key(project):
    body = """
        components:
          c: {kind: card, table: cards.csv, let: {id: "n{{ cost }}"}, key: "{{ id }}",
              front: {elements: {t: {type: text, text: "{{ name }}"}}}}
    """
    assert texts(front(game(project, body, settings=["pieces.c.n2.name=Inn"]), index=1)) == ["Inn"]


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("pieces.crads.Scout.cost", "'cards'"),
        ("pieces.cards.Scuot.cost", "'Scout'"),
        ("pieces.cards.Scout.cots", "'cost'"),
        ("pieces.cards.Scout", "COMPONENT.KEY.COLUMN"),
    ],
)
def test_a_wrong_path_to_a_cell_is_a_wrong_option(project, path, words):
    result = run("check", "--set", f"{path}=1")
    assert (result.exit_code, words in result.stderr) == (2, True), result.stderr


def test_a_change_that_another_variant_makes_impossible_is_not_dropped(project):
    body = """
        variants: {more: {components.c.table+: seas.csv}, latin: {components.c.table.encoding: cp1252}}
        components: {c: {kind: card, table: wilds.csv}}
    """
    [(line, message)] = errors(project, body, variant=["more", "latin"])
    assert (line, "with the other variants" in message) == (2, True)


def test_changing_a_cell_hides_no_error_but_that_cells(project):
    body = """
        tables: {gone: nope.csv}
        components:
          c: {kind: card, rows: [{name: A, cost: x}], where: cost > 0 and tables.gone}
    """
    [(line, message)] = errors(project, body, settings=["pieces.c.A.cost=1"])
    assert (line, "no file" in message) == (2, True)
    [(line, message)] = errors(project, body.replace("cost: x", "cost: 2"), settings=["pieces.c.A.cost=1"])
    assert (line, "no file" in message) == (2, True)


def test_a_key_that_ends_in_a_plus_is_set_and_not_added_to(tmp_path):
    body = "rules: {A: [1], A+: 1, B+: 1}\nvariants: {easy: {rules: {B+: 3}}}\ncomponents: {c: {kind: card}}"
    loaded = game(tmp_path, body, variant="easy", settings=["rules.A+=2"])
    assert loaded.rules == {"A": [1], "A+": 2, "B+": 3}


@pytest.mark.parametrize("key", ["E=mc2", "Dr. X = Y", "E"])
def test_a_setting_reaches_a_key_that_contains_an_equals_sign(here, key):
    body = (
        "components: {c: {kind: card, rows: [{name: E=mc2, n: 1}, {name: Dr. X = Y, n: 1}, {name: E, n: 1}]}}"
    )
    pieces = game(here, body, settings=[f"pieces.c.{key}.n=a.n=b"]).components["c"].pieces
    assert {piece.key: piece["n"] for piece in pieces if piece["n"] != 1} == {key: "a.n=b"}


def test_a_sweep_reaches_a_key_that_contains_an_equals_sign():
    assert read_range("--sweep", "pieces.c.E=mc2.n=1..2", 9) == ("pieces.c.E=mc2.n", ["1", "2"])
