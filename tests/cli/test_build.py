import json
import re
import subprocess
import sys

import pytest
from PIL import Image

import pnp
from tests.support.pages import page_sizes, page_texts
from tests.support.projects import run, spec, tree, write

DECK = """
title: Deck
players: 2..3
rules: {hand: 2}
variants: {big: {rules.hand: 1, components.coins.count: 40}}
components:
  cards:
    kind: card
    table: cards.csv
    count: "{{ qty }}"
    front: {elements: {name: {type: text, text: "{{ card_name }} costs {{ cost }}"}}}
    back: {background: navy, decoration: true}
  coins: {kind: token, shape: circle, count: 4, front: {background: gold}}
  pawns: {kind: stock, count: 2}
checks:
  - that: components.cards.total >= players * rules.hand
    else: too few cards
"""


@pytest.fixture
def kit(here):
    spec(here, DECK, "deck.yaml")
    write(here, "cards.csv", "Card Name,Qty,Cost\n007,2,+1\n../CON,3,1.10\n../CON,1,{{ 7 * 7 }}\nCut,0,1\n")
    return here / "output" / "deck"


def test_the_kit_and_its_manifest(kit):
    result = run("build")
    assert (result.exit_code, result.stderr) == (0, "")
    manifest = json.loads((kit / "manifest.json").read_text())
    assert manifest["files"] == sorted(name for name in tree(kit) if not name.startswith("."))
    assert {"sheets.pdf", "guide.pdf", "sheets/sheet-001.svg"} < set(manifest["files"])
    assert (manifest["format"], manifest["game"], manifest["rules"]) == (1, "deck", {"hand": 2})
    cards = manifest["components"]["cards"]
    assert (cards["kind"], cards["total"], manifest["components"]["pawns"]["total"]) == ("card", 6, 2)
    assert cards["pieces"][0]["values"] == {"card_name": "007", "qty": "2", "cost": "+1"}
    text = page_texts(kit / "sheets.pdf")[0]
    assert [text.count(f"costs {cost}") for cost in ("+1", "1.10", "{{ 7 * 7 }}")] == [2, 3, 1]


def test_the_same_input_gives_the_same_bytes_in_any_process(kit, monkeypatch):
    for seed in ("1", "2"):
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        command = [sys.executable, "-m", "pnp", "build", "--format", "pdf,svg,png", "--out", seed]
        subprocess.run(command, check=True, capture_output=True)
    assert tree("1") == tree("2")


def test_pictures_are_each_distinct_face_at_finished_size(kit):
    assert run("build", "--format", "png").exit_code == 0
    names = sorted(path.name for path in (kit / "png").iterdir())
    assert len(names) == 5
    with Image.open(kit / "png" / "cards-007-front.png") as image:
        assert (image.size, round(image.info["dpi"][0])) == ((750, 1050), 300)


def test_a_failed_build_leaves_the_last_kit_and_force_replaces_it(kit):
    run("build")
    before = tree(kit)
    result = run("build", "--set", "rules.hand=3")
    assert result.exit_code == 1
    assert result.stderr.startswith(
        "deck.yaml:16: error: too few cards (with 3 players; components.cards.total is 6"
    )
    assert tree(kit) == before
    assert run("build", "--set", "rules.hand=3", "--force").exit_code == 0
    assert json.loads((kit / "manifest.json").read_text())["rules"] == {"hand": 3}


def test_stale_files_go_and_the_designers_stay(kit):
    run("build")
    write(kit, "sheets/notes.txt", "mine")
    run("build", "--format", "pdf")
    assert [path.name for path in (kit / "sheets").iterdir()] == ["notes.txt"]


def test_only_and_variants_leave_the_kit_alone(kit):
    run("build")
    before = tree(kit)
    assert run("build", "--only", "cards:../con", "--format", "pdf").exit_code == 0
    text = "".join(page_texts(kit / "partial" / "sheets.pdf"))
    assert (text.count("CON"), text.count("007")) == (4, 0)
    assert run("build", "--variant", "big").exit_code == 0
    assert (
        json.loads((kit.with_name("deck.big") / "manifest.json").read_text())["components"]["coins"]["total"]
        == 40
    )
    assert all(data == tree(kit)[name] for name, data in before.items() if not name.startswith("."))


def test_the_projects_printer_settings_lie_under_the_flags(kit, here):
    write(here, "printer.yaml", "paper: letter\nsleeves: true\nback_offset: [1, -0.5]\n")
    run("build")
    assert page_sizes(kit / "sheets.pdf") == [pytest.approx((215.9, 279.4), abs=0.01)]
    run("build", "--paper", "8x12in", "--no-sleeves", "--back-offset", "-1,2")
    assert page_sizes(kit / "sheets.pdf") == [pytest.approx((203.2, 304.8), abs=0.01)] * 2
    write(here, "printer.yaml", "flip: long\npapr: a4\n")
    assert re.match(r"printer.yaml:2: error: .*'paper'", run("build").stderr)


def test_a_game_of_household_parts_has_a_guide_and_no_sheets(here):
    spec(here, "components: {pawns: {kind: stock, count: 2}}")
    assert run("build", "--format", "pdf,svg,png").exit_code == 0
    assert json.loads((here / "output/game/manifest.json").read_text())["files"] == [
        "guide.pdf",
        "manifest.json",
    ]


def test_calibrate(here):
    assert run("calibrate", "--paper", "letter").exit_code == 0
    assert page_sizes(here / "output" / "calibration.pdf") == [pytest.approx((215.9, 279.4), abs=0.01)] * 2


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("biuld", "'build'"),
        ("build dekc", "'deck'"),
        ("build none.yaml", "no file"),
        ("build --paper lettr", "'letter'"),
        ("build --paper 20x20", "paper"),
        ("build --bleed wide", "not a length"),
        ("build --back-offset 1", "X,Y"),
        ("build --format pfd", "'pdf'"),
        ("build --only card", "'cards'"),
        ("build --only cards:008", "'007'"),
        ("build --only pawns", "nothing to print"),
        ("build --players 9", "2, 3"),
        ("build --jobs 0", "--jobs"),
        ("simulate deck --sweep rules.hand", "A..B"),
        ("printed deck --as ../up", "name"),
    ],
)
def test_a_wrong_command_line_exits_2_and_writes_nothing(kit, arguments, words):
    result = run(*arguments.split())
    assert (result.exit_code, words in result.stderr) == (2, True), result.stderr
    assert not kit.exists()


def test_a_path_that_the_system_refuses_is_reported(here):
    result = run("build", "x" * 5000)
    assert result.exit_code and "error: " in result.stderr


def test_a_games_text_cannot_steer_the_terminal(here):
    spec(here, 'components: {c: {kind: card, count: "\\e[2J"}}')
    said = run("build").stderr  # click strips whole sequences off a pipe, so look for what stands in
    assert "\x1b" not in said and "\ufffd[2J" in said


def test_the_library_does_what_the_commands_do(kit):
    game = pnp.load("deck", set={"rules.hand": 1, "components.coins.count": 9}, players=2)
    assert (game.rules, game.components["coins"].total, pnp.check(game).ok) == ({"hand": 1}, 9, True)
    built = pnp.build(game, format="pdf", paper="a3", back_offset=(1, 0.5), bleed=3)
    assert (built.folder, sorted(built.files)) == (kit, ["guide.pdf", "manifest.json", "sheets.pdf"])
    with pytest.raises(pnp.GameError, match="too few cards"):
        pnp.build(pnp.load("deck", set=["rules.hand=9"]))
    with pytest.raises(pnp.OptionError):
        pnp.build("deck", backs="both")
