"""The guide, from a real spec to its PDF."""

import subprocess
import sys

import pytest

from pnp.documents.guide import compose_guide
from pnp.draw.cutouts import cutouts
from pnp.draw.painter import Painter
from pnp.model.printing import PrintOptions
from pnp.sheets.imposition import impose
from pnp.sheets.sorting import Stack
from pnp.spec.loader import load_game
from tests.support.rulebooks import Printed
from tests.support.sheets import texts

DECK = """format: 1
title: Ember *Market*
version: "0.7"
players: 2..4
components:
  spells:
    kind: card
    title: Spells
    size: poker
    count: COUNT
    front: {background: wheat}
    back: {background: navy}
"""
MORE = """  coins: {kind: token, title: Coins, shape: circle, size: 20, count: 6, front: {background: gold}}
  town: {kind: board, title: Town, size: [360, 250], front: {background: tan}}
  weather: {kind: die, title: Weather die, size: 18, faces: [1, 2, 2, 2, 3, 3]}
  pencil: {kind: stock, title: Pencil, count: 2, note: Any soft one}
"""


def guide(folder, spec, count=18, **choices):
    (file := folder / "market.yaml").write_text(spec.replace("COUNT", str(count)), encoding="utf-8")
    game, painter, options = load_game(file), Painter(), PrintOptions(**choices)
    stack = [
        Stack(cutout, piece.count, game.components[piece.component].material)
        for piece in game.printed_pieces()
        for cutout in cutouts(piece, painter)
    ]
    imposition = impose(stack, options, title=game.title, components=game.components)
    return compose_guide(game, imposition, options, painter), imposition


def test_it_mentions_everything_in_the_kit(tmp_path):
    document, imposition = guide(tmp_path, DECK + MORE)
    text = Printed(document).text
    tiles = [sheet.number for sheet in imposition.sheets if sheet.tiles]
    assert document.findings == ()
    for said in (
        "Ember *Market*",
        f"{len(imposition.sheets)} sheets of A4",
        "Print at 100%",
        "Check the ruler",
        "Coins (6)",
        f"Town: sheets {tiles[0]}–{tiles[-1]}",
        "Glue each tab",
        "2 × Pencil. Any soft one",
    ):
        assert said in text


def test_a_flap_calls_a_board_what_the_guide_does(tmp_path):
    document, imposition = guide(tmp_path, DECK + MORE.replace("title: Town", "title: Old town"))
    assert "Old town: sheets" in Printed(document).text
    assert "Old town · A1" in " ".join(texts(imposition.pages()))


@pytest.mark.parametrize(
    ("choices", "said", "unsaid"),
    [
        ({}, "flipping on the long edge", "one side only"),
        ({"flip": "short", "back_offset": (1.5, -1)}, "1.5 mm right and -1 mm down", "long edge"),
        ({"backs": "fold"}, "Fold the sheets", "both sides"),
        ({"backs": "none"}, "No backs are printed for: Spells", "both sides"),
        ({"bleed": 3}, "marked at its corners", "share a cut"),
    ],
)
def test_it_follows_the_print_options(tmp_path, choices, said, unsaid):
    text = Printed(guide(tmp_path, DECK, **choices)[0]).text
    assert said in text and unsaid not in text


def test_a_huge_deck_takes_one_page(tmp_path):
    printed = Printed(guide(tmp_path, DECK, count=5000)[0])
    assert len(printed.pages) == 1
    assert "1–556 1–1112 card stock Spells (5,000)" in printed.text


def test_a_character_that_cannot_be_printed_is_reported_at_its_component(tmp_path):
    (finding,) = guide(tmp_path, DECK.replace("Spells", "Spells \U000f0123"))[0].findings
    assert (finding.code, finding.where.line) == ("missing-glyph", 6)


def test_it_needs_neither_jinja_nor_markdown():
    code = "import sys, pnp.documents.guide, pnp.documents.layout.pagination; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "pnp.documents.layout.flow" in loaded.split() and not {"jinja2", "markdown_it"} & set(
        loaded.split()
    )


def test_it_passes_on_the_notes_of_printed_parts(tmp_path):
    noted = Printed(guide(tmp_path, DECK + "    note: Playing cards can stand in.\n")[0]).text
    assert "18 × Spells. Playing cards can stand in." in noted
    assert "About the printed parts" not in Printed(guide(tmp_path, DECK + MORE)[0]).text


def test_it_warns_of_folds_and_of_neighbours_before_the_first_cut(tmp_path):
    text = Printed(guide(tmp_path, DECK + MORE.replace("Weather", "weather"))[0]).text
    assert (
        text.index("“Fold and glue” for weather die.")
        < text.index("groups apart")
        < text.index("Straight cuts")
    )
    assert "Weather die On sheet" in text
    plain = Printed(guide(tmp_path, DECK)[0]).text
    assert "dashed" not in plain and "groups apart" not in plain


@pytest.mark.parametrize(
    ("typed", "printed"),
    [("Ember's Market", "Ember’s Market"), ("Thieves' Den", "Thieves’ Den"), ("The 'Big' 6' Wall",) * 2],
)
def test_a_titles_apostrophes_are_curled_at_the_head_and_the_foot(tmp_path, typed, printed):
    text = Printed(guide(tmp_path, DECK.replace("Ember *Market*", typed))[0]).text
    assert text.count(printed) == 2
