"""What `pnp new --table` makes of a table."""

import shutil

import pytest
from PIL import Image

import pnp
from pnp.starter.column_roles import Roles, columns_of
from tests.support.projects import front, run, texts, write


def started(here, table, *options):
    write(here, "cards.csv", table)
    result = run("new", "game", "--table", "cards.csv", *options)
    return result.stdout, pnp.load("game")


def count_among(*headers):
    rows = [("Owl", *["5"] * len(headers)), ("Fox", *["2"] * len(headers))]
    found = Roles(columns_of(("Name", *headers), rows)).count
    return found and found.header


COUNTS = (
    "Card Count", "Num Copies", "Qty Needed", "How many", "How many?", "No. of copies", "#Copies",
    "Print Qty", "Amount", "Anzahl Karten", "Kartenanzahl", "Nombre d'exemplaires", "Qté",
    "Número de cartas", "Ejemplares", "Quantità", "Quantidade", "Aantal kaarten", "Antal", "Antall",
    "Ilość", "Liczba kart", "Počet", "Darabszám", "Määrä", "Cantitate", "Adet", "Ποσότητα", "Кількість",
)  # fmt: skip


@pytest.mark.parametrize("header", COUNTS)
def test_a_column_that_counts_copies(header):
    assert count_among(header) == header


@pytest.mark.parametrize(
    "header", ["Card Number", "Kartennummer", "Copy no.", "Player Count", "Gold Qty", "Total"]
)
def test_a_column_that_does_not(header):
    assert count_among(header) is None


@pytest.mark.parametrize(
    "headers", [("Amount", "Copies"), ("Count", "Qty"), ("Total copies", "Copies"), ("Amount", "Count")]
)
def test_the_surest_count_is_taken_in_either_order(headers):
    assert count_among(*headers) == count_among(*headers[::-1]) == headers[1]


def test_an_amount_beside_copies_is_printed(here):
    _, game = started(here, "Name,Amount,Copies,Text\nSilver,5,10,Spend it.\nTin,1,30,Spend it.\n")
    assert (game.components["cards"].total, "5" in texts(front(game))) == (40, True)


def test_columns_that_share_a_header_are_all_printed(here):
    _, game = started(
        here, "Name,Status Effect,Effect,Effect,Art status\nNettle,Stung,Lose 1.,Draw 1.,todo\n"
    )
    assert texts(front(game)) == ["Nettle", "Lose 1.\nStatus Effect: Stung\nEffect: Draw 1."]


def test_one_long_text_is_set_smaller_and_named(here):
    said, game = started(
        here, "Name,Text\n" + "Imp,Draw.\n" * 5 + "Epic," + "Draw a card and discard one. " * 60
    )
    assert (front(game).shape.width, "long text in row 7" in said) == (63.5, True)
    assert [(f.severity, f.code, f.piece) for f in pnp.check(game).findings] == [
        ("warning", "small-text", "Epic")
    ]


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("Then **discard**.", "Then discard."),
        ("You *may* pass.", "You may pass."),
        ("Gain 1 :gem:.", "Gain 1 @."),
        ("Deal 2*3*4 at 10:30:00.", "Deal 2*3*4 at 10:30:00."),
        ("It is */* now.", "It is */* now."),
        ("Pay **two** :zorkmids:.", "Pay **two** :zorkmids:."),
    ],
)
def test_markup_is_on_when_the_cells_use_it(here, text, printed):
    said, game = started(here, f"Name,Text\nImp,{text}\n")
    assert (texts(front(game))[1], "markup: on" in said) == (printed, printed != text)


def test_translated_columns_become_a_variant(here):
    said, game = started(here, "Name,Name (fr),Effect,effect_fr\nImp,Lutin,Draw.,Piochez.\n")
    assert (texts(front(game)), "--variant fr" in said) == (["Imp", "Draw."], True)
    assert texts(front(pnp.load("game", variant="fr"))) == ["Lutin", "Piochez."]


@pytest.fixture
def linked(here, monkeypatch):
    for variable in ("XDG_CONFIG_HOME", "APPDATA"):
        monkeypatch.setenv(variable, str(here / "settings"))
    Image.new("RGB", (900, 700), "teal").save(here / "imp.png")
    started(here, "Name,Art,Text\nImp,imp.png,Draw.\n", "--link")
    return here


def test_a_linked_table_and_its_art_are_read_where_they_are(linked):
    assert [file.name for file in (linked / "game").rglob("*.*")] == ["game.yaml"]
    shutil.copy(linked / "imp.png", linked / "orc.png")
    write(linked, "cards.csv", "Name,Art,Text\nOrc,orc,Hit.\n")
    game = pnp.load("game")
    assert (texts(front(game)), pnp.check(game).findings) == (["Orc", "Hit."], ())


def test_a_link_allows_nothing_else_and_no_other_project(linked):
    write(linked, "private.csv", "Name,Art,Text\nPin,,1234\n")
    spec = linked / "game/components/game.yaml"
    shutil.copytree(linked / "game", linked / "moved")
    spec.write_text(spec.read_text().replace("cards.csv", "private.csv"))
    for project in ("game", "moved"):
        assert "outside the project" in run("check", project).stderr
    assert run("new", "moved", "--table", "cards.csv", "--link").exit_code == 0
    assert run("check", "moved").exit_code == 0
