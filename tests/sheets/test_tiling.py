import msgspec
import numpy as np
import pytest
from msgspec.structs import replace

from pnp.display.drawing import Page, PathItem, Use
from pnp.model.colors import Color
from pnp.model.geometry import Area, polygon, rectangle
from pnp.model.printing import A4
from pnp.sheets.sorting import Stack
from pnp.sheets.tile_marks import tile_map
from pnp.sheets.tiling import Tiling, cutout_id
from tests.support.sheets import (
    A3,
    A5,
    LETTER,
    crop,
    cutout,
    drawing,
    imposed,
    pictures,
    placed,
    seen_through,
    stack,
    texts,
)

SIZE = (330, 420)


def chequered(blue):
    """Each 30 mm square's colour says where it is."""
    squares = [
        PathItem(rectangle(Area(30 * x, 30 * y, 30, 30)), fill=Color(20 * x, 15 * y, blue))
        for x in range(11)
        for y in range(14)
    ]
    return replace(drawing(SIZE), items=tuple(squares))


BOARD = Stack(cutout(chequered(0), chequered(255), name="board"), 1, "card")


def tile_names(imposition):
    return [tile.name for sheet in imposition.sheets for _, tile in sheet.tiles]


@pytest.mark.parametrize(
    ("size", "paper", "sheets"),
    [((297, 210), A4, 2), ((380, 270), A4, 2), ((500, 500), A4, 6), ((500, 500), A3, 4), ((900, 40), A4, 1)],
)
def test_a_board_takes_few_pages(size, paper, sheets):
    assert len(imposed(stack(size), paper=paper).sheets) == sheets


@pytest.mark.parametrize(("paper", "flip"), [(A4, "long"), (LETTER, "short"), (A5, "long")])
def test_the_printed_tiles_make_up_both_sides_of_the_whole_board(paper, flip):
    imposition = imposed(BOARD, paper=paper, flip=flip)
    pages = pictures(imposition.pages(), 2)
    seen = set()
    for sheet, front, back in zip(imposition.sheets, pages[::2], pages[1::2], strict=True):
        for _, matrix, _, tile in sheet.placements:
            for x, y in np.ndindex(66, 84):
                spot = Area(5 * x + 2, 5 * y + 2, 1, 1)
                if tile.area.grown(-0.75).holds(spot):
                    on_page, column, row = placed(spot, matrix), x // 6, y // 6
                    assert tuple(crop(front, on_page, 2)[0, 0]) == (20 * column, 15 * row, 0)
                    behind = crop(seen_through(back, paper, flip), on_page, 2)[0, 0]
                    assert tuple(behind) == (20 * (10 - column), 15 * row, 255)
                    seen.add((column, row))
    assert len(seen) == 11 * 14


def test_neighbours_overlap_and_their_arrows_meet():
    imposition = imposed(stack((380, 270), color=Color(255, 255, 255)))
    (left,), (right,) = (sheet.placements for sheet in imposition.sheets)
    seam = left.tile.area.right
    assert left.tile.window().right - right.tile.window().x >= 10
    arrows = []
    for placement, picture, x in zip(
        (left, right), pictures(imposition.pages()), (seam + 2, seam - 2.5), strict=True
    ):
        spots = [placed(Area(x, y - 0.25, 0.5, 0.5), placement.front) for y in (8, 135, 262)]
        arrows.append([bool(crop(picture, spot).max() < 100) for spot in spots])
    assert arrows == [[True] * 3] * 2


def test_each_tile_says_what_it_is_and_what_it_joins():
    first, *_, last = texts(imposed(BOARD, backs="none").pages())
    assert "tile A1" in first
    assert "A1: glue under B1" in first
    assert "B2: cut off, then lay on B1" in last


def test_narrow_tiles_on_one_sheet_are_each_named():
    (page,) = texts(imposed(stack((900, 18))).pages())
    assert all(page.count(name) >= 2 for name in ("A1", "B1", "C1", "D1"))


def test_tiles_that_the_outline_does_not_reach_are_left_out():
    corner = polygon([(0, 0), (330, 0), (330, 100), (100, 100), (100, 420), (0, 420)])
    board = cutout(replace(drawing(SIZE), cut=corner, rectangular=False))
    assert tile_names(imposed(Stack(board, 1, "card"))) == ["A1", "B1", "A2"]


def test_a_recorded_tiling_is_reused_on_other_paper_for_only_some_tiles():
    record = msgspec.json.encode(imposed(BOARD).tilings)
    tilings = msgspec.json.decode(record, type=dict[str, Tiling])
    again = imposed(replace(BOARD, tiles=frozenset({2})), tilings=tilings, paper=A3)
    assert (again.tilings, again.findings, tile_names(again)) == (tilings, (), ["A2"])
    assert again.sheets[0].placements[0].tile.area == pytest.approx((0, 210, 165, 210))


@pytest.mark.parametrize(
    "old",
    [
        Tiling((0, 330), (0, 210, 420), 16),
        Tiling((0, 150, 300), (0, 210, 420), 16),
        Tiling((0, 165, 165, 330), (0, 210, 420), 16),
        Tiling((), (), 16),
    ],
)
def test_a_record_that_no_longer_fits_prints_the_whole_board_and_says_so(old):
    again = imposed(replace(BOARD, tiles=frozenset({0})), tilings={cutout_id(BOARD.cutout): old})
    assert tile_names(again) == ["A1", "B1", "A2", "B2"]
    assert [finding.code for finding in again.findings] == ["tiling-changed"]


def test_a_loose_back_is_reprinted_behind_the_tile_asked_for():
    tilings = imposed(BOARD, backs="fold").tilings
    again = imposed(replace(BOARD, tiles=frozenset({0})), backs="fold", tilings=tilings)
    printed = [(cutout.part, tile.name) for sheet in again.sheets for cutout, tile in sheet.tiles]
    assert printed == [("", "A1"), ("back", "B1")]


def test_the_map_names_every_tile():
    plan = tile_map(imposed(BOARD).tilings["board/one/"], BOARD.cutout.front)
    assert (plan.width, plan.height) == pytest.approx((90 * 330 / 420, 90))
    assert texts([Page(plan.width, plan.height, (Use(plan),))]) == ["A1 B1 A2 B2"]
