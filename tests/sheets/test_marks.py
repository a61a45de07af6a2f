import pytest
from msgspec.structs import replace

from pnp.display.drawing import PathItem
from pnp.model.colors import BLACK, WHITE, Color
from pnp.model.geometry import Area, polygon, polyline, rectangle
from pnp.model.printing import Paper
from pnp.sheets.marks import grid_guides
from pnp.sheets.sorting import Stack
from tests.support.sheets import (
    GREEN,
    PAPERS,
    RED,
    crop,
    cutout,
    drawing,
    imposed,
    pictures,
    placed,
    stack,
    trim,
    where,
)

MIXED = stack(copies=4), stack((30, 15), 8), stack((21, 33), 5), stack((20, 20), 7, round=True)


def sides(area, reach):
    """A thin band over each side of an area."""
    return (
        Area(area.x - reach, area.y + 0.5, 2 * reach, area.height - 1),
        Area(area.right - reach, area.y + 0.5, 2 * reach, area.height - 1),
        Area(area.x + 0.5, area.y - reach, area.width - 1, 2 * reach),
        Area(area.x + 0.5, area.bottom - reach, area.width - 1, 2 * reach),
    )


@pytest.mark.parametrize("bleed", [0, 2])
def test_no_guide_shows_inside_a_piece_or_over_its_bleed(bleed):
    imposition = imposed(*MIXED, bleed=bleed)
    for sheet, picture in zip(imposition.sheets, pictures(imposition.pages(), 10), strict=True):
        for placement in sheet.placements:
            area = trim(placement)
            if not placement.cutout.front.rectangular:
                assert where(crop(picture, area.grown(-3.3), 10), RED).all()
                continue
            assert where(crop(picture, area.grown(-0.25), 10), RED).all()
            if bleed:
                for band in sides(area.grown(bleed / 2), bleed / 2 - 0.25):
                    assert where(crop(picture, band, 10), RED).all()


@pytest.mark.parametrize("color", [WHITE, BLACK, Color(128, 128, 128)])
@pytest.mark.parametrize("bleed", [0, 3])
def test_each_cut_is_marked_on_the_piece_itself_so_no_earlier_cut_removes_its_guide(color, bleed):
    imposition = imposed(stack((20, 20), 9, color=color), bleed=bleed, paper=Paper("small", 95, 110))
    picture = pictures(imposition.pages(), 24)[0]
    for placement in imposition.sheets[0].placements:
        for band in sides(trim(placement), 0.15):
            width, height = min(band.width, 1), min(band.height, 1)
            for x, y in ((band.x, band.y), (band.right - width, band.bottom - height)):
                end = Area(x, y, width, height)
                assert abs(crop(picture, end, 24).astype(int) - color[:3]).max() > 60


def test_crop_marks_carry_each_cut_into_the_margin():
    imposition = imposed(stack(copies=9))
    picture = pictures(imposition.pages())[0]
    for placement in imposition.sheets[0].placements[:3]:
        area = trim(placement)
        for x in (area.x, area.right):
            assert crop(picture, Area(x - 0.5, area.y - 4, 1, 1)).min() < 200


def test_backs_have_no_guides():
    imposition = imposed(stack(copies=5, backed=True), stack((20, 20), 3, backed=True, round=True))
    back = pictures(imposition.pages())[1]
    assert crop(back, Area(0, 0, 210, imposition.sheets[0].strip.y - 1))[..., 2].min() > 250


def test_a_shaped_pieces_bleed_follows_its_outline():
    imposition = imposed(stack((40, 40), round=True), bleed=3)
    disc, cut_line = 3.1416 * 23**2, 3.1416 * 40 * 0.34
    assert where(pictures(imposition.pages())[0], RED).sum() / 16 == pytest.approx(disc - cut_line, rel=0.04)


def test_a_net_gets_solid_cuts_dashed_folds_and_its_notes():
    net = replace(
        drawing((60, 60), WHITE),
        rectangular=False,
        cut=polygon([(0, 0), (60, 0), (60, 30), (30, 30), (30, 60), (0, 60)]),
        folds=polyline([(30, 0), (30, 30)]),
        inner_cuts=polyline([(10, 0), (10, 30)]),
        notes=(PathItem(rectangle(Area(40, 40, 5, 5)), fill=GREEN),),
    )
    imposition = imposed(Stack(cutout(net), 1, "card"))
    matrix, picture = imposition.sheets[0].placements[0].front, pictures(imposition.pages(), 10)[0]

    def inked(x):
        return (crop(picture, placed(Area(x - 0.4, 1, 0.8, 28), matrix), 10)[..., 0] < 200).any(axis=1).mean()

    assert (inked(60), inked(10), inked(20)) == (1, 1, 0)
    assert 0.4 < inked(30) < 0.8
    assert where(crop(picture, placed(Area(41, 41, 3, 3), matrix), 10), GREEN).all()


@pytest.mark.parametrize("paper", PAPERS, ids=lambda paper: paper.name)
@pytest.mark.parametrize("options", [{}, {"bleed": 3.0}, {"backs": "fold"}], ids=str)
def test_no_mark_comes_near_the_label_or_the_ruler(paper, options):
    imposition = imposed(stack((10, 10), 1200, backed=True), paper=paper, **options)
    (page,) = pictures([next(imposition.pages())])
    strip = imposition.sheets[0].strip
    x, y = max(strip.x - 1.25, 0), max(strip.y - 1.25, 0)
    beside = (
        Area(x, strip.y, 0.9, strip.height)
        if strip.height > strip.width
        else Area(strip.x, y, strip.width, 0.9)
    )
    assert crop(page, beside)[..., 2].min() == 255, "only a blue back may run on this far"


def test_an_outline_shows_in_dark_bleed_and_takes_nothing_more_from_the_piece():
    imposition = imposed(stack((20, 20), round=True, color=BLACK), bleed=3.0, paper=Paper("small", 90, 90))
    (page,) = pictures(imposition.pages(), 30)
    disc = trim(imposition.sheets[0].placements[0])
    assert crop(page, Area(disc.x - 0.2, disc.centre[1], 0.1, 0.1), 30).min() > 200
    assert crop(page, Area(disc.x + 0.2, disc.centre[1], 0.5, 0.1), 30).max() < 50


def test_the_crop_marks_of_two_grids_stay_each_on_its_own_side_of_the_gap():
    grid = imposed(stack((20, 20)), bleed=3.0).sheets[0].blocks[0].grid
    below = grid.area._replace(y=grid.area.bottom + 4)
    _, marks = grid_guides(grid, 3.0, [below])
    assert 1 < max(y for line in marks for _, y in line) - grid.area.bottom < 2
