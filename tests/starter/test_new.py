import json

import pytest
from openpyxl import Workbook
from PIL import Image

from pnp.starter.column_roles import Roles, columns_of
from tests.support.pages import page_texts
from tests.support.projects import run, tree, write


def built(project):
    """The kit's words, and its manifest."""
    result = run("build", project, "--format", "pdf")
    assert (result.exit_code, "warning" in result.stderr) == (0, False), result.stderr
    [kit] = (project / "output").iterdir()
    return " ".join(" ".join(page_texts(kit / "sheets.pdf")).split()), json.loads(
        (kit / "manifest.json").read_text()
    )


@pytest.mark.parametrize("folder", ["market", "My {{ Game }}: 100% #1", "日本語"])
def test_the_small_game_builds_and_checks(here, folder):
    assert run("new", folder).exit_code == 0
    words, manifest = built(here / folder)
    assert ("Caravan" in words, "rulebook.pdf" in manifest["files"]) == (True, True)
    assert manifest["title"].lower() == folder.lower()
    games = [] if folder == "market" else ["--games", 10]  # the name has no effect on play
    assert run("check", here / folder, *games).stderr == ""


@pytest.mark.parametrize("source", [[], ["--table", "cards.csv"], ["--from", "elemental-cycle"]])
def test_nothing_is_overwritten(here, source):
    write(here, "cards.csv", "Name,Text\nScout,Move one space\n")
    run("new", "game", *source)
    next((here / "game" / "components").glob("*.yaml")).write_text("mine")
    before = tree(here)
    result = run("new", "game", *source)
    assert (result.exit_code, "already exists" in result.stderr, tree(here)) == (1, True, before)


def test_a_copy_of_a_bundled_game_builds_the_same_kit(here):
    assert run("new", "mine", "--from", "elemental-cycle").exit_code == 0
    built(here / "mine")
    run("build", "elemental-cycle", "--format", "pdf")
    for name in ("sheets.pdf", "rulebook.pdf"):
        assert tree(here / "mine/output/elemental-cycle")[name] == tree(here / "output/elemental-cycle")[name]


@pytest.mark.parametrize(
    ("table", "roles"),
    [
        (
            "id,Card Name,Qty,Cost,Effect/5081,Miller,,1,Grind corn/5082,Guard,2,2,Hold",
            "Card Name|Effect|-|Qty",
        ),
        ("Number,Name,Rules/1,Scout,Move/2,Guard,Hold", "Name|Rules|-|-"),
        ("#,Title,Power,Body/1,Scout,3,Move/2,Guard,2,Hold", "Title|Body|-|-"),
        ("Card Count ID,Name/1,A/2,B/3,C/4,D", "Name|-|-|-"),
        ("Nombre,Cantidad,Efecto,Imagen/Espada,2,Roba una,a.png", "Nombre|Efecto|Imagen|Cantidad"),
        ("Nom,Nombre,Effet/Épée,2,Piochez/Bouclier,2,Bloquez", "Nom|Effet|-|Nombre"),
        (
            "cardName,Number of copies,What it does/Scout,2,Move two spaces",
            "cardName|What it does|-|Number of copies",
        ),
        (
            "Card ID,Card Name,Player Count,Damage Amount,Copies,Card Text/C1,Imp,2,5,3,Hit/C2,Orc,4,2,1,Hit",
            "Card Name|Card Text|-|Copies",
        ),
        ("Name,Gold amount,Effect/Mine,5,Dig/Bank,50,Save", "Name|Effect|-|-"),
        ("N°,Nom de la carte,Nb,Effet/1,Épée,3,Piochez/2,Île,2,Bloquez", "Nom de la carte|Effet|-|Nb"),
        (
            "Nr.,Kartentyp,Kartenname,Stückzahl,Kartentext/1,Bau,Burg,2,Zieh/2,Bau,Hof,2,Wirf",
            "Kartenname|Kartentext|-|Stückzahl",
        ),
        ("Nombre,Número de copias,Habilidad/Niño,2,Roba", "Nombre|Habilidad|-|Número de copias"),
        ("Número de carta,Nombre/7,Niño/9,Árbol", "Nombre|-|-|-"),
        ("番号,カード名,枚数,テキスト/1,盾,2,引く", "カード名|テキスト|-|枚数"),
        ("Name,# of cards/Imp,2/Orc,3", "Name|-|-|# of cards"),
        ("Card Number,Card,No. in deck/1,Imp,2/2,Orc,3", "Card|-|-|No. in deck"),
        (
            "Question,Answer A,Answer B,Right/Which planet has the most moons of them all?,Mars,Saturn,B",
            "-|Question|-|-",
        ),
        ("A,B,C/Scout,Move two spaces and then rest until the next round,s.jpg", "A|B|C|-"),
    ],
)
def test_the_columns_that_are_taken(table, roles):
    headers, *rows = (tuple(line.split(",")) for line in table.split("/"))
    found = Roles(columns_of(headers, rows))
    assert (
        "|".join(c.header if c else "-" for c in (found.title, found.text, found.art, found.count)) == roles
    )


def test_every_column_is_printed_or_said_not_to_be(here):
    write(
        here,
        "in/deck.csv",
        """
        Serial;Name;Copies;Footer;ATK;Symbol;"Owner's {{ rule }}";Notes;Text
        1001;Scout;2;first edition;0;moon and stars;Only at night;fix me;Deal 2 * 3 {{ damage }}
        1002;Guard;1;;4;;;;
        """,
    )
    (here / "in" / "Pictures").mkdir()
    for name in ("scout.png", "GUARD.jpg"):
        Image.new("RGB", (900, 700), "teal").save(here / "in" / "Pictures" / name)
    said = run("new", "game", "--table", "in/deck.csv").stdout
    assert all(
        line in said
        for line in ("count: column 'Copies'", "art: column 'Name'", "not printed: 'Serial', 'Notes'")
    )
    words, manifest = built(here / "game")
    assert manifest["components"]["cards"]["total"] == 3
    for printed in (
        "Deal 2 * 3 {{ damage }}",
        "Footer: first edition",
        "moon and stars",
        "Only at night",
        "0 ATK",
    ):
        assert words.count(printed) == 2, printed


@pytest.mark.parametrize("length", [200, 420, 700, 1200, 2000])
@pytest.mark.parametrize("more", ["", ",Type,Cost,Attack,Flavour", ",Icon"])
def test_the_card_is_large_enough_for_its_text(here, length, more):
    cells = {"": "", ",Icon": ",fire"}.get(more, ",Unit,2,3,So they say.")
    text = ("Draw a card, and then discard another. " * 60)[: length // (2 if more else 1)]
    write(here, "cards.csv", f'Name,Text{more}\nEpic,"{text}"{cells}\n')
    assert "copied" not in run("new", ".", "--table", "cards.csv").stdout
    assert built(here)[0].count("discard") == text.count("discard")


def test_a_sheet_can_be_chosen(here):
    book = Workbook()
    book.active.append(["Моя игра"])
    cards = book.create_sheet("Карты")
    for row in (["Название", "Кол-во"], ["Меч", 3]):
        cards.append(row)
    book.save(here / "book.xlsx")
    refused = run("new", "game", "--table", "book.xlsx")
    assert (refused.exit_code, "--sheet" in refused.stderr, (here / "game").exists()) == (1, True, False)
    run("new", "game", "--table", "book.xlsx", "--sheet", "Карты")
    assert built(here / "game")[0].count("Меч") == 3


def test_counts_that_are_not_numbers_are_not_passed_over(here):
    write(here, "cards.csv", "Name,Qty\nImp,2x\nOrc,x3\n")
    run("new", "game", "--table", "cards.csv")
    assert "'2x' is not a count" in run("build", "game").stderr


def test_a_copy_has_the_files_of_its_variants(here):
    write(here, "one/fr.csv", "Nom\nÉpée\n")
    body = "format: 1\nvariants: {fr: {components.c.table: fr.csv}}\ncomponents: {c: {kind: card}}"
    run("new", "two", "--from", write(here, "one/game.yaml", body))
    assert run("check", "two", "--variant", "fr").exit_code == 0
