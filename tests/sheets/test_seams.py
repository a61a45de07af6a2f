"""Where the seams of a tiled board fall, and the note for a piece that just misses a page."""

import json
import re

import pytest

from pnp.model.printing import A4, PrintOptions
from pnp.sheets import imposition
from pnp.targets.kit import Kit, painter_for
from tests.support.pages import page_texts, rasterise
from tests.support.projects import game, run, spec
from tests.support.sheets import A5, LETTER

TRACK = """
components:
  board:
    kind: board
    size: [450, 240]
    spaces:
      track: {type: line, count: 7, box: [10, 20, 430, 30], gap: 4, side: SIDE, layout: {background: red}}
"""


def laid_out(loaded, **choices):
    options = PrintOptions(**choices)
    return Kit(loaded, options, painter_for(options)).imposition


def cut_spaces(piece, tiling):
    return [
        space.label
        for spaces in piece.spaces.values()
        for space in spaces
        if any(abs(x - space.x) < space.shape.width / 2 - 0.02 for x in tiling.xs)
        or any(abs(y - space.y) < space.shape.height / 2 - 0.02 for y in tiling.ys)
    ]


def test_on_the_printed_pages_every_space_is_whole_on_its_own_tile(here):
    loaded = game(here, TRACK.replace("SIDE", "front"))
    run("build", "game", "--format", "pdf")
    sheets, [piece] = laid_out(loaded).sheets, loaded.printed_pieces()
    assert len(page_texts(here / "output/game/sheets.pdf")) == 3
    whole = 0
    for page, sheet in enumerate(sheets):
        picture, [(_, matrix, _, tile)] = rasterise(here / "output/game/sheets.pdf", page), sheet.placements
        for space in piece.spaces["track"]:
            ends = [space.x + side * (space.shape.width / 2 - 0.6) for side in (-1, 1)]
            if all(tile.area.x < x < tile.area.right for x in ends):
                spots = [tuple(round(4 * at) for at in matrix.apply(x, space.y)) for x in ends]
                whole += all(picture.getpixel(spot)[:3] == (255, 0, 0) for spot in spots)
    assert whole == 7


@pytest.mark.parametrize("paper", [A4, LETTER, A5], ids=lambda paper: paper.name)
@pytest.mark.parametrize(
    "spaces",
    [
        "{type: grid, columns: 13, rows: 10}",
        "{type: hex, columns: 9, rows: 8, corners: {size: 5}}",
        "{type: ring, count: 20, size: 25}",
        "{type: line, count: 1}",
    ],
)
def test_moved_seams_never_cost_a_sheet_and_every_tile_still_fits(here, monkeypatch, paper, spaces):
    body = f"  board: {{kind: board, size: [430, 370], spaces: {{s: {spaces}}}}}\n"
    loaded = game(here, f"components:\n{body}  coins: {{kind: token, size: 30, count: 25}}")
    moved, piece = laid_out(loaded, paper=paper, bleed=2), next(loaded.printed_pieces())
    monkeypatch.setattr(imposition, "tilings_between_spaces", lambda *_: [])
    even = laid_out(loaded, paper=paper, bleed=2)
    assert len(moved.sheets) <= len(even.sheets)
    for grid in (block.grid for sheet in moved.sheets for block in sheet.blocks):
        assert grid.area.right <= paper.width - 6.34 and grid.area.bottom <= paper.height - 6.34
    if "grid" in spaces and paper is A4:
        assert cut_spaces(piece, *even.tilings.values()) and not cut_spaces(piece, *moved.tilings.values())


def test_spaces_on_the_back_count_and_a_loose_back_has_the_same_seams(here):
    loaded = game(here, TRACK.replace("SIDE", "back").replace("[10, 20, 430", "[40, 20, 400"))
    front, back = laid_out(loaded, backs="fold").tilings.values()
    assert not cut_spaces(next(loaded.printed_pieces()), back)
    assert [450 - x for x in reversed(front.xs)] == pytest.approx(back.xs)


def test_a_board_on_the_table_keeps_its_even_seams(here, monkeypatch):
    def seams():
        return json.loads((here / "printed/game.json").read_bytes())["pieces"][0]["tilings"][""]["xs"]

    spec(here, TRACK.replace("SIDE", "front") + "    front: {elements: {name: {type: text, text: Old}}}")
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(imposition, "tilings_between_spaces", lambda *_: [])
        run("printed", "game")
    even = seams()
    assert "nothing has changed" in run("reprint", "game").stdout
    run("printed", "game")
    assert seams() == even
    edit = ("--set", "components.board.front.elements.name.text=New")
    assert "only tile A1" in run("reprint", "game", *edit).stdout
    assert len(page_texts(here / "output/game/reprint.pdf")) == 1
    run("printed", "game", *edit)
    assert seams() == even
    run("printed", "game", "--paper", "a4")
    assert seams() == even  # as a build for A4 has them
    run("printed", "game", "--paper", "a5")
    assert seams() != even


def test_a_piece_that_just_misses_a_page_gets_a_note_whose_advice_works(here):
    spec(here, "components:\n  plan: {kind: board, size: 8in, count: 2}")
    said = run("build", "game", "--format", "pdf")
    assert said.stderr.startswith("game.yaml:3: note: plan is 5.9 mm too large for one sheet of A4")
    assert "on 4 sheets" in said.stdout
    size, margin = re.search(r"make it (.*) mm or smaller, or use --margin (\d)", said.stderr).groups()
    for advice in (("--margin", margin), ("--set", f"components.plan.size={size}"), ("--paper", "letter")):
        result = run("build", "game", "--format", "pdf", *advice)
        assert "on 2 sheets" in result.stdout and result.stderr == ""


@pytest.mark.parametrize("board", ["size: 10in", "size: 8in, ignore: [just-too-large]"])
def test_there_is_no_note_for_a_piece_that_is_meant_to_be_tiled(here, board):
    spec(here, f"components:\n  plan: {{kind: board, {board}}}")
    assert run("build", "game", "--format", "pdf").stderr == ""
