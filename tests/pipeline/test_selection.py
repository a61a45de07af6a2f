"""--where and --added."""

import json

import pytest

import pnp
from pnp.pipeline.selection import Selection, selected
from tests.support.pages import page_texts
from tests.support.projects import run, spec

SPEC = """
    language: en
    rules: {cheap: 1}
    variants:
      fr: {language: fr}
      wilds:
        components.cards.rows+: [{name: Wolf, name_fr: Loup, type: Beast, cost: 4}]
        components.coins.count: 14
        pieces.cards.Mill.cost: 9
      short: {rules.cheap: 2}
    components:
      cards:
        kind: card
        rows:
          - {name: Inn, name_fr: Auberge, type: Town, cost: 1}
          - {name: Mill, name_fr: Moulin, type: Town, cost: 2}
          - {name: Hill, name_fr: Colline, type: Land, cost: 0}
        front: {elements: {t: {type: text, text: "{{ name }} {{ cost }}"}}}
      coins: {kind: token, count: 10}
"""


def printed(here, *options):
    spec(here, SPEC)
    result = run("build", "--format", "pdf", *options)
    assert (result.exit_code, result.stderr) == (0, "")
    [manifest] = here.glob("output/*/partial/manifest.json")
    components = json.loads(manifest.read_text())["components"].values()
    return {piece["key"]: piece["count"] for component in components for piece in component["pieces"]}


@pytest.mark.parametrize(
    ("options", "keys"),
    [
        (["--where", "type == 'Town'"], ["Inn", "Mill"]),
        (["--where", "type == 'Town'", "--where", "cost <= rules.cheap"], ["Inn"]),
        (["--only", "cards:Mill,Hill", "--where", "cost > 0"], ["Mill"]),
        (["--variant", "fr", "--where", "name in ['Inn', 'Colline']"], ["Inn", "Hill"]),
    ],
)
def test_where_picks_rows(here, options, keys):
    assert list(printed(here, *options)) == keys


@pytest.mark.parametrize("variants", [["wilds"], ["fr", "wilds"], ["wilds", "fr"]])
def test_added_gives_new_and_changed_pieces_and_extra_copies(here, variants):
    options = [word for name in variants for word in ("--variant", name)]
    assert printed(here, *options, "--added") == {"Mill": 1, "Wolf": 1, "coins": 4}
    [sheets] = here.glob("output/*/partial/sheets.pdf")
    assert ("Loup 4" if "fr" in variants else "Wolf 4") in "".join(page_texts(sheets))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--where", "tpye == 'Town'"], "did you mean 'type'"),
        (["--where", "type == Town"], "needs quotes"),
        (["--where", "type == 'town'"], "matches no piece"),
        (["--where", "type >"], "cannot be read"),
        (["--where", "name > 2"], "cards 'Inn'"),
        (["--only", "cards,coins", "--where", "cost > 0"], "coins"),
        (["--added"], "--variant"),
        (["--added", "--variant", "fr"], "--variant"),
        (["--added", "--variant", "short"], "adds nothing"),
    ],
)
def test_a_selection_that_cannot_be_made_is_a_wrong_option(here, options, words):
    spec(here, SPEC)
    result = run("build", *options)
    assert (result.exit_code, words in result.stderr, (here / "output").exists()) == (2, True, False), (
        result.stderr
    )


def test_export_and_reprint_take_a_selection(here):
    spec(here, SPEC)
    assert pnp.export(pnp.load("game", variant="wilds"), to="printshop", added=True).summary.startswith(
        "6 pieces"
    )
    run("printed")
    changes = ("--set", "pieces.cards.Inn.cost=5", "--set", "pieces.cards.Hill.cost=5")
    assert run("reprint", *changes, "--where", "type == 'Land'").exit_code == 0
    words = "".join(page_texts(here / "output/game/reprint.pdf"))
    assert ("Hill 5" in words, "Inn" in words) == (True, False)


def test_added_takes_a_setting_for_one_of_the_expansions_own_pieces(here):
    settings = ("--set", "pieces.cards.Wolf.cost=1", "--set", "pieces.cards.Inn.cost=7")
    assert printed(here, "--variant", "wilds", "--added", *settings) == {"Mill": 1, "Wolf": 1, "coins": 4}


def test_added_compares_pieces_as_a_reprint_does(here):
    body = """
        variants:
          more: {components.cards.rows: [{name: Fox}, {name: Ox}, {name: The Long Winter of Discontent}]}
          thin: {components.cards.material: paper}
        components:
          cards:
            kind: card
            key: "{{ name | length }}"
            rows: [{name: Ox}, {name: The Long Winter of Discontent}]
            front:
              elements:
                t: {type: text, text: "{{ name }}", box: [5, 5, 50, 7], font_size: 16, min_font_size: 7,
                    same_size: true}
    """
    spec(here, body)
    for variant, keys in (("more", ["3"]), ("thin", ["2", "29"])):
        pieces = selected(pnp.load("game", variant=variant), Selection(added=True))
        assert [piece.key for piece in pieces] == keys
