import numpy as np
import pytest

from pnp.model.geometry import Area
from pnp.model.printing import A4
from pnp.sheets.sorting import Stack
from tests.support.sheets import (
    A3,
    BLUE,
    GREEN,
    LANDSCAPE,
    LETTER,
    POKER,
    RED,
    YELLOW,
    crop,
    cutout,
    drawing,
    extent,
    imposed,
    pictures,
    placed,
    seen_through,
    stack,
    texts,
    trim,
    where,
)


def marked(copies, size=POKER):
    """A spot at the top left of each side."""
    return Stack(cutout(drawing(size, RED, spot=GREEN), drawing(size, BLUE, spot=YELLOW)), copies, "card")


def assert_backs_are_behind_and_upright(sheet, front, through):
    for placement in sheet.placements:
        area, width = trim(placement), placement.cutout.front.width
        assert where(crop(front, placed(Area(3.5, 3.5, 3, 3), placement.front)), GREEN).all()
        inside = crop(through, area.grown(-0.5))
        assert (where(inside, BLUE) | where(inside, YELLOW)).mean() > 0.98
        # Upright when turned like a page: the back's top left lies behind the front's top right.
        spot = placed(Area(width - 7, 3, 4, 4), placement.front)
        found = extent(where(crop(through, spot.grown(2)), YELLOW))
        assert found == pytest.approx((2, 2, 4, 4), abs=0.51)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(
    ("paper", "copies", "bleed"), [(A4, 5, 0), (LETTER, 8, 0), (LANDSCAPE, 7, 0), (A4, 7, 3.175), (A3, 17, 0)]
)
def test_backs_land_behind_their_fronts_upright(paper, copies, bleed, flip):
    imposition = imposed(marked(copies), paper=paper, flip=flip, bleed=bleed)
    front, back = pictures(imposition.pages())
    assert_backs_are_behind_and_upright(imposition.sheets[0], front, seen_through(back, paper, flip))


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_offset_moves_backs_right_and_down_to_a_tenth_of_a_millimetre(flip):
    disc = Stack(
        cutout(drawing((40, 40), round=True), drawing((40, 40), BLUE, round=True, bleed=0)), 1, "card"
    )
    front, back = pictures(imposed(disc, flip=flip, back_offset=(1.3, -2.1)).pages(), 10)
    x, y = extent(where(front, RED), 10).centre
    expected = (210 - x + 1.3, y - 2.1) if flip == "long" else (x + 1.3, 297 - y - 2.1)
    assert extent(where(back, BLUE), 10).centre == pytest.approx(expected, abs=0.1)


@pytest.mark.parametrize("size", [POKER, (120, 60), (30, 30), (130, 170)])
@pytest.mark.parametrize("bleed", [0, 2])
def test_folding_the_sheet_puts_each_back_behind_its_front(size, bleed):
    imposition = imposed(marked(3, size), backs="fold", bleed=bleed, back_offset=(3, 3))
    assert imposition.page_count == len(imposition.sheets)
    sheet, page = imposition.sheets[0], pictures(imposition.pages())[0]
    (x0, y0), (x1, _) = sheet.fold
    assert x0 == 105 if x0 == x1 else y0 == 148.5
    assert_backs_are_behind_and_upright(sheet, page, page[:, ::-1] if x0 == x1 else page[::-1])


def test_a_piece_too_large_to_fold_gets_a_back_to_glue_on():
    board = stack((180, 250), backed=True)
    imposition = imposed(board, backs="fold")
    front, back = pictures(imposition.pages())
    assert imposition.loose_backs == (board.cutout,)
    assert extent(where(back, BLUE)) == pytest.approx(extent(where(front, RED)))


def test_with_any_back_every_sheet_has_two_pages():
    pages = texts(imposed(stack(copies=10), stack((20, 20), backed=True, material="paper")).pages())
    assert len(pages) == 6
    assert all(
        f"sheet {n + 1} of 3" in pages[2 * n] and f"back of sheet {n + 1}" in pages[2 * n + 1]
        for n in range(3)
    )


def test_a_deck_without_backs_has_no_back_pages():
    assert len(list(imposed(stack(copies=10)).pages())) == 2


@pytest.mark.parametrize("offset", [(0, 0), (4, -4), (-4, 4)])
@pytest.mark.parametrize("bleed", [0, 3.175])
def test_a_one_sided_piece_never_gets_ink_on_its_back(offset, bleed):
    stacks = stack(copies=4, backed=True), stack((25, 25), 60), stack((18, 18), 5, backed=True, round=True)
    imposition = imposed(*stacks, back_offset=offset, bleed=bleed)
    backs = pictures(imposition.pages())[1::2]
    assert any(sheet.has_backs and not all(p.back for p in sheet.placements) for sheet in imposition.sheets)
    for sheet, back in zip(imposition.sheets, backs, strict=True):
        drifted = np.roll(back, (-4 * offset[1], -4 * offset[0]), axis=(0, 1))
        for picture in (back, drifted):
            through = seen_through(picture, A4, "long")
            assert all(crop(through, trim(p).grown(0.5)).min() == 255 for p in sheet.placements if not p.back)


def test_a_back_runs_on_into_waste_but_not_onto_its_neighbour():
    other = Stack(cutout(drawing(POKER), drawing(POKER, GREEN)), 1, "card")
    imposition = imposed(stack(backed=True), other)
    through = seen_through(pictures(imposition.pages())[1], A4, "long")
    first = trim(imposition.sheets[0].placements[0])
    expected = (first.x - 1, first.y - 1, first.width + 1, first.height + 2)
    assert extent(where(through, BLUE)) == pytest.approx(expected, abs=0.3)


def test_no_backs_and_sleeves_say_which_backs_are_missing():
    plain = cutout(drawing(POKER), drawing(POKER), decoration=True)
    telling = cutout(drawing(POKER), drawing(POKER))
    stacks = Stack(plain, 1, "card"), Stack(telling, 1, "card")
    none, sleeved = imposed(*stacks, backs="none"), imposed(*stacks, sleeves=True)
    assert (none.page_count, none.findings, none.missing_backs) == (1, (), (plain, telling))
    assert sleeved.missing_backs == (plain,)
    assert [p.cutout for p in sleeved.sheets[0].placements if p.back] == [telling]


def test_an_offset_wider_than_the_margin_is_a_warning():
    assert [f.code for f in imposed(stack(backed=True), back_offset=(0, -9)).findings] == ["back-offset"]
