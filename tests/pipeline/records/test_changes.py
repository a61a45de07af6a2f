import base64
import html
import re
import shutil
import zipfile
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from pnp.model.command_line import typed
from tests.support.pages import page_sizes, page_texts
from tests.support.projects import run, spec, write

GAME = """
title: Tide
version: "1"
rules: {hand_size: 5, costs: {boat: 2}}
tables:
  prices: {rows: [{good: fish, price: 1}, {good: salt, price: 3}]}
components:
  cards:
    kind: card
    table: cards.csv
    count: "{{ qty }}"
    front:
      background: "{{ colour }}"
      elements:
        name: {type: text, text: "{{ name }} costs {{ cost }}. {{ effect }}"}
    back: {background: navy}
  pawns: {kind: stock, count: 2}
"""
HEAD = "Name,Cost,Qty,Colour,Effect,Notes\n"
SCOUT = "Scout,1,2,yellow,Draw 2 cards and then discard one.,\n"
MILL = "Mill,3,1,pink,Gain a coin.,\n"
TOWER = "Tower,5,1,silver,Block an attack.,\n"


@pytest.fixture
def printed(here):
    spec(here, GAME)
    write(here, "cards.csv", HEAD + SCOUT + MILL + TOWER)
    run("printed", "game")
    return here


def page(folder):
    return (folder / "output/game/changes.html").read_text("utf-8")


def pictures(text):
    """The colour low on each picture, by its description."""
    found = re.findall(r'<img src="data:image/webp;base64,([^"]+)"[^>]* alt="([^"]*)"', text)
    images = {html.unescape(alt): Image.open(BytesIO(base64.b64decode(data))) for data, alt in found}
    return {
        alt: one.convert("RGB").getpixel((one.width // 2, one.height - 20)) for alt, one in images.items()
    }


def near(*color):
    return pytest.approx(color, abs=6)


def test_each_cell_and_rule_value_is_given_as_text(printed):
    scout = "Ranger,2,2,yellow,Draw 2 cards and then discard one.,\n"
    write(printed, "cards.csv", HEAD + "Boat,4,3,aqua,Sail.,\n" + MILL.replace(",1,", ",4,") + scout)
    spec(printed, GAME.replace("price: 3", "price: 4").replace("boat: 2", "boat: 3"))
    result = run("changes", "game", "--set", "rules.hand_size=6")
    assert result.stdout.splitlines() == [
        "Rule values:",
        "  rules.hand_size: 5 -> 6",
        "  rules.costs.boat: 2 -> 3",
        "cards:",
        "  Boat (new, 3 copies)",
        "  Mill (changed)",
        "    Qty: 1 -> 4",
        "  Ranger (changed)",
        "    Name: Scout -> Ranger",
        "    Cost: 1 -> 2",
        "  Tower (removed, 1 copy)",
        "Table prices:",
        "  salt (changed)",
        "    price: 3 -> 4",
        "game: 2 rule values changed, 2 designs changed, 1 design added, 1 design removed, "
        f"1 table row changed -> {Path('output/game/changes.html')}",
    ]


def test_the_page_shows_the_old_card_beside_the_new(printed):
    scout = SCOUT.replace("yellow", "lime").replace("Draw 2", "Draw 3")
    write(printed, "cards.csv", HEAD + scout + MILL + "<b>Boat</b>,4,3,aqua,<script>,\n")
    run("changes", "game")
    assert pictures(page(printed)) == {
        "Scout: Before": near(255, 255, 0),
        "Scout: Now": near(0, 255, 0),
        "<b>Boat</b>: 3 copies": near(0, 255, 255),
        "Tower: 1 copy": near(192, 192, 192),
    }
    assert "Draw <del>2</del><ins>3</ins> cards and then discard one." in page(printed)
    assert "<b>" not in page(printed) and "<script" not in page(printed)


def test_a_change_of_layout_shows_the_side_that_changed(printed):
    said = run("changes", "game", "--set", "components.cards.back.background=red").stdout
    assert said.count("Its layout, its art or a value printed on it has changed.") == 3
    shown = pictures(page(printed))
    assert (shown["Mill: Before (back)"], shown["Mill: Now (back)"]) == (near(0, 0, 128), near(255, 0, 0))
    assert "Mill: Now" not in shown


def test_sorting_and_renaming_a_component_are_no_change(printed):
    write(printed, "cards.csv", HEAD + TOWER + SCOUT + MILL)
    spec(printed, GAME.replace("  cards:", "  deck:"))
    assert run("changes", "game").stdout.startswith("game: nothing has changed")


def test_a_cell_that_is_not_printed_is_still_a_change(printed):
    write(printed, "cards.csv", HEAD + SCOUT + MILL.replace(",\n", ",too strong\n") + TOWER)
    assert "Notes: (blank) -> too strong" in run("changes", "game").stdout
    assert "It looks the same as before." in page(printed) and "Take out" not in page(printed)


@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_bytes(b"%PDF-1.7 other")])
def test_without_the_records_pictures_the_rest_is_still_given(printed, damage):
    damage(printed / "printed/pictures/game.pdf")
    write(printed, "cards.csv", HEAD + SCOUT.replace("yellow", "lime") + MILL + TOWER)
    assert "Colour: yellow -> lime" in run("changes", "game").stdout
    assert list(pictures(page(printed))) == ["Scout: Now"]


def test_a_record_of_the_first_release_gives_what_it_can(here):
    shutil.copytree(Path(__file__).parents[2] / "stored/release-1.0.0/valley", here, dirs_exist_ok=True)
    assert run("changes", "valley").stdout.startswith("valley: nothing has changed")
    table = here / "components/valley/cards.csv"
    table.write_text(table.read_text("utf-8").replace("Harbour,Town,3,2", "Harbour,Town,4,1"), "utf-8")
    said = run("changes", "valley", "--set", "rules.hand_size=3").stdout
    assert "rules.hand_size: 4 -> 3\ncards:\n  Harbour (changed)\n    Copies: 3 -> 4\nAn older" in said
    assert list(pictures((here / "output/valley/changes.html").read_text("utf-8"))) == ["Harbour: Now"]


def test_the_testers_zip_carries_the_changes_and_only_the_new_cards(printed):
    run("printed", "game", "--as", "club")
    write(printed, "cards.csv", HEAD + SCOUT.replace(",1,", ",2,") + MILL.replace(",1,", ",2,") + TOWER)
    run("printed", "game")
    result = run("export", "game", "--to", "playtest", "--since", "club", "--set", "version=2")
    assert result.exit_code == 0
    with zipfile.ZipFile(printed / "output/game/playtest/game-2.zip") as archive:
        files = {name.removeprefix("game-2/"): archive.read(name) for name in archive.namelist()}
    for paper, width in (("a4", 210), ("letter", 215.9)):
        pdf = files[f"{paper}/new-pieces.pdf"]
        assert sorted(re.findall(r"\w+ costs \d", page_texts(pdf)[0])) == [
            "Mill costs 3",
            *["Scout costs 2"] * 2,
        ]
        assert page_sizes(pdf)[0][0] == pytest.approx(width, abs=0.01)
    assert "From version 1 to 2" in files["changes.html"].decode()
    readme = files["README.txt"].decode("utf-8-sig")
    assert "Cost: 1 -> 2" in readme and "Take out of the box:\r\n  2 x cards 'Scout'" in readme


@pytest.mark.parametrize("command", ["changes game", "export game --to playtest --changes"])
def test_with_no_record_it_says_how_to_make_one(here, command):
    spec(here, "components: {cards: {kind: card}}")
    result = run(*command.split())
    assert result.exit_code == 1 and "run `pnp printed game`" in result.stderr


def test_an_edited_original_is_listed_and_its_translation_is_called_stale(here):
    spec(here, GAME + "language: en\nvariants: {fr: {language: fr}}\n")
    table = "Name,name_fr,Cost,Qty,Colour,Effect (en),effect_fr\nInn,Auberge,1,1,tan,Rest.,Dormez.\n"
    write(here, "cards.csv", table + "Mill,Moulin,1,1,tan,Pay.,Payez.\n")
    run("printed", "--variant", "fr")
    write(here, "cards.csv", table.replace("Rest", "Run") + "Mill,Moulin,1,1,tan,Win.,Gagnez.\n")
    results = [run(command, "--variant", "fr") for command in ("changes", "reprint", "printed")]
    assert [line.strip() for line in results[0].stdout.splitlines() if line.startswith("    ")] == [
        "Effect (en): Rest. -> Run.",
        "Effect (en): Pay. -> Win.",
        "effect_fr: Payez. -> Gagnez.",
    ]
    assert results[1].stdout.count("1 x cards 'Moulin'") == 2  # to print, and to take out
    for result in results:
        [warning] = [line for line in result.stderr.splitlines() if "stale-translation" in line]
        assert warning.startswith("cards.csv:2: warning: cards 'Inn'") and "'effect_fr' has not" in warning


def test_an_edited_rulebook_is_a_change_but_its_line_breaks_are_not(here):
    spec(here, "components: {cards: {kind: card}}")
    write(here, "templates/game/rulebook.md.j2", 'Deal cards. {% include "end.md" %}')
    write(here, "templates/game/end.md", "Most points wins.")
    run("printed")
    write(here, "templates/game/end.md", "Most points\r\nwins.")
    assert "nothing has changed" in run("reprint").stdout
    write(here, "templates/game/end.md", "Fewest points wins.")
    assert "The rulebook's text has changed" in run("reprint").stdout
    assert "game: the rulebook changed" in run("changes").stdout


def test_a_reprint_gives_the_command_that_updates_its_own_record(here):
    spec(here, "rules: {n: 1}\nvariants: {a: {rules.n: 2}, b: {}}\ncomponents: {cards: {kind: card}}")
    run("printed", "--variant", "a", "--variant", "b", "--as", "club")
    result = run("reprint", "--variant", "a", "--variant", "b", "--since", "club", "--set", "rules.n=3")
    assert "`pnp printed game --variant a --variant b --set rules.n=3 --as club`" in result.stdout
    result = run("reprint", "--variant", "b", "--variant", "a", "--since", "club")
    assert "in another order: --variant a --variant b" in result.stderr


def test_the_command_that_a_reprint_gives_is_safe_to_paste(here):
    spec(here, "rules: {prize: none}\ncomponents: {cards: {kind: card}}")
    setting = "rules.prize=Gain $2"
    command = f"`pnp printed game {typed(['--set', setting])}`"
    assert command in run("reprint", "--set", setting).stderr
    run("printed")
    assert command in run("reprint", "--set", setting).stdout


@pytest.mark.parametrize("variant", [(), ("--variant", "fr")])
def test_a_rulebook_that_is_edited_without_its_translation_is_called_stale(here, variant):
    spec(here, "language: en\nvariants: {fr: {language: fr}}\ncomponents: {cards: {kind: card}}")
    write(here, "templates/game/rulebook.md.j2", "Most points wins.")
    write(here, "templates/game/rulebook.fr.md.j2", "Le plus de points gagne.")
    run("printed", *variant)
    assert "stale" not in run("changes", *variant).stderr
    write(here, "templates/game/rulebook.md.j2", "Fewest points wins.")
    assert "fr.md.j2:1: warning: since it was printed, rulebook.md.j2 has" in run("changes", *variant).stderr
    write(here, "templates/game/rulebook.fr.md.j2", "Le moins de points gagne.")
    assert "stale" not in run("changes", *variant).stderr


def test_testers_read_of_changes_in_the_games_language(here):
    body = "language: fr\nversion: '%s'\nrules: {%s}\ncomponents: {cartes: {kind: card, count: %s}}"
    spec(here, body % (1, "", 1))
    write(here, "layouts/data/words/fr.yaml", "format: 1\nwords: {changes-rule-values: <Valeurs>}")
    run("printed")
    spec(here, body % (2, "main: 5", 2))
    assert "Copies: 1 -> 2" in run("changes").stdout
    run("export", "--to", "playtest", "--changes")
    with zipfile.ZipFile(next(here.glob("output/game/playtest/*.zip"))) as archive:
        readme, page = (archive.read(f"game-2/{name}").decode() for name in ("README.txt", "changes.html"))
    for words in ("1 modèle modifié", "Exemplaires", "non défini", "Imprimer", "la version 1 à la version 2"):
        assert words in readme and words in page
    assert "À lire en premier" in readme and '<html lang="fr">' in page and "&lt;Valeurs&gt;" in page
