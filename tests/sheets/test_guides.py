import pytest
from msgspec.structs import replace

from pnp.draw.drawing import PathItem
from pnp.model.colors import BLACK, WHITE, Color
from pnp.model.geometry import Area, polygon, polyline, rectangle
from pnp.model.printing import Paper
from pnp.sheets.imposition import Stack
from tests.support.sheets import (
    GREEN,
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
    assert where(pictures(imposition.pages())[0], RED).sum() / 16 == pytest.approx(3.1416 * 23**2, rel=0.04)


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
