from pathlib import Path

import pytest
from PIL import Image

from pnp.checks.print_faults import check_print
from pnp.draw.painter import Painter
from pnp.model.colors import BLACK, WHITE
from pnp.model.faces import Asset, Span
from pnp.model.findings import Where
from pnp.model.game import Component, Game, Piece, Source
from pnp.model.shapes import Shape
from pnp.spec.loader import load_game
from tests.support.painting import asset, face, group, image, saved, shape, svg, text
from tests.support.projects import game as game_of


def findings(*faces, figure=None, quick=False, **options):
    def piece(number, front):
        return Piece("cards", f"row{number}", {}, 1, {"front": front}, Where("cards.csv", number + 1))

    pieces = tuple(piece(number, front) for number, front in enumerate(faces, 1))
    source = Source("game", Path("game.yaml"), Path(), Path())
    components = {"cards": Component("cards", "card", "Cards", pieces, Where("game.yaml", 3))}
    figures = {"figure": piece(0, figure)} if figure else {}
    lines = {"card.title": Where("game.yaml", 12)}
    game = Game("game", "Game", "1", source, (2,), 2, {}, components, figures, element_lines=lines)
    return check_print(game, Painter(), quick=quick, **options)


def codes(*faces, **options):
    return [finding.code for finding in findings(*faces, **options)]


def test_a_fault_names_its_row_and_its_element():
    (finding,) = findings(face(text("Fine")), face(text("word " * 12, (4, 4, 30, 8))), quick=True)
    assert str(finding).startswith("cards.csv:3: error: cards 'row2', element 'title' (game.yaml:12): ")
    assert (finding.component, finding.piece) == ("cards", "row2")


def test_a_fault_on_many_rows_is_counted():
    found = findings(*(face(text(f"Card {n}", size=2 + n / 10)) for n in range(40)))
    assert len(found) == 6 and "35 more rows" in found[-1].message


def test_missing_art_is_an_error_only_in_an_export():
    card = face(image(Asset("/nowhere/a.png", None)))
    assert [findings(card, strict_art=strict)[0].severity for strict in (False, True)] == ["warning", "error"]


def test_the_safe_area_is_judged_by_the_ink_and_the_real_outline():
    disc = Shape("circle", 40, 40)
    assert codes(face(text("Hi", (0, 0, 40, 40), align="center", valign="middle"), shape=disc)) == []
    assert codes(face(text("Hi", (3, 3, 34, 34)))) == []
    assert codes(face(text("Hi", (3, 3, 34, 34)), shape=disc)) == ["outside-safe-area"]
    assert codes(face(text("Hi", (3, 3, 34, 34)), shape=Shape("hex", 40, 35))) == ["outside-safe-area"]
    assert codes(face(text("Wide words here", (4, 4, 32, 6), rotate=90))) == ["outside-safe-area"]
    assert "1.6 mm outside" in findings(face(text("Hi", (1, 9, 20, 9))))[0].message
    assert codes(figure=face(text("Hi", (0, 0, 20, 9)))) == []


def test_size_is_judged_as_printed():
    assert codes(face(text("Hi", size=7))) == []
    assert "6.0 pt" in findings(face(group((5, 5, 30, 30), text("Hi", size=12), scale=0.5)))[0].message
    assert "min_font_size" in findings(face(text("word " * 12, (4, 4, 30, 5.5), min_size=3)))[0].message
    assert codes(face(text("v1", size=5, stamp=True))) == []
    assert codes(face(text("v1", size=4, stamp=True))) == ["small-text"]


@pytest.mark.parametrize("quick", [True, False])
def test_contrast_is_with_what_is_really_beneath(quick):
    white = text("Hi", color="white")
    faint = [
        face(white),
        face(white, shape((0, 0, 40, 20), "black")),
        face(shape((0, 0, 40, 20), "black", opacity=0.2), white),
        face(shape((0, 0, 40, 20), "yellow"), white, background="black"),
        face(text((Span("Many dark words, and "), Span("one", color=WHITE)))),
    ]
    clear = [
        face(shape((0, 0, 40, 20), "#b08a20"), white),
        face(shape((6, 6, 28, 28), None, "black", stroke_width=8), white),
        face(text("Hi", color="white", outline=BLACK, outline_width=0.3)),
    ]
    assert [codes(card, quick=quick)[0] for card in faint] == ["low-contrast"] * len(faint)
    assert [codes(card, quick=quick) for card in clear] == [[]] * len(clear)


def test_contrast_with_art(tmp_path):
    picture = Image.new("RGB", (400, 400), "white")
    picture.paste("black", (0, 0, 400, 200))
    for data in (saved(picture), svg('<rect width="40" height="20"/>')):
        art = image(asset(tmp_path, data))
        assert codes(face(art, text("Hi"))) == ["low-contrast"]
        assert codes(face(art, text("Hi", (4, 25, 30, 9)))) == []


def test_resolution_is_judged_as_placed(tmp_path):
    art = asset(tmp_path, saved(Image.new("RGB", (200, 200))))
    (finding,) = findings(face(image(art)), quick=True)
    assert "127 dpi" in finding.message and "237 x 237" in finding.message
    assert codes(face(image(art, (5, 5, 25, 25)))) == []
    assert codes(face(image(art, (5, 5, 25, 25))), min_dpi=300) == ["low-resolution"]


def test_pieces_told_apart_by_colour_alone():
    def token(color, *more):
        return face(shape((5, 25, 9, 9), color), *more)

    (finding,) = findings(token("red"), token("green"), token("red"))
    assert finding.code == "colour-alone" and "'row1'" in finding.message and finding.piece == "row2"
    assert codes(token("navy"), token("yellow")) == []
    assert codes(token("red", text("A")), token("green", text("B"))) == []
    assert codes(token("red", text("1", stamp=True)), token("green", text("2", stamp=True))) == [
        "colour-alone"
    ]


def test_dice_are_judged_for_colour_too(tmp_path):
    spec = tmp_path / "dice.yaml"
    spec.write_text(
        "format: 1\ncomponents:\n  dice:\n    kind: die\n    each: {colour: [pink, lightblue]}\n"
        "    face: {extends: die-pips, background: '{{ colour }}'}\n"
    )
    assert [each.code for each in check_print(load_game(spec), Painter(), quick=False)] == ["colour-alone"]


def test_an_element_on_every_space_of_a_board_is_one_finding(tmp_path):
    number = "{type: text, text: '{{ space.value }}', color: white, font_size: '{{ 3 + space.value / 2 }}'}"
    layout = (
        f"{{background: \"{{{{ ['gold', 'pink', 'tan'][space.value % 3] }}}}\", elements: {{n: {number}}}}}"
    )
    spaces = f"{{track: {{type: line, values: 1..6, box: [10, 10, 80, 20], layout: {layout}}}}}"
    board = game_of(tmp_path, f"components: {{race: {{kind: board, size: [100, 40], spaces: {spaces}}}}}")
    found = check_print(board, Painter(), quick=True)
    assert [(one.code, "in other places" in one.message) for one in found] == [
        ("small-text", True),
        ("low-contrast", True),
    ]
