import pytest

from pnp.checks.fit import check_fit, fits
from pnp.model.faces import Face
from pnp.model.forms import Pyramid, Standee
from pnp.model.shapes import Shape, natural_height
from pnp.model.spaces import Corner
from tests.support.toys import line, tokens, toy, track


def shape(name, width, height=None):
    return Shape(name, width, height or natural_height(name, width))


@pytest.mark.parametrize(
    ("name", "place", "largest"),
    [
        ("circle", "rect", 30),
        ("circle", "pointed-hex", 30),
        ("circle", "triangle", 30 / 3**0.5),
        ("rect", "circle", 30 / 2**0.5),
        ("triangle", "circle", 15 * 3**0.5),
        ("hex", "pointed-hex", 60 / 3**0.5),
        ("triangle", "rect", 30 * (6**0.5 - 2**0.5)),
    ],
)
def test_the_limit_is_the_one_that_geometry_gives(name, place, largest):
    assert fits(shape(name, largest), shape(place, 30))
    assert not fits(shape(name, largest + 1), shape(place, 30))


def test_a_piece_may_be_turned_but_not_laid_over_a_notch():
    assert fits(shape("rect", 10, 30), shape("rect", 30, 10))
    assert not fits(shape("rect", 18), shape("star", 30))


def piece(form=None, **shapes):
    return tokens("pawn", (1, {}), form=form, faces={role: Face(s, 0) for role, s in shapes.items()})


@pytest.mark.parametrize(
    ("pawn", "fitting"),
    [
        (piece(Standee(), front=shape("rect", 10, 40), base=shape("rect", 10)), True),
        (piece(Standee(), front=shape("rect", 8), base=shape("rect", 12)), False),
        (piece(Pyramid(()), side1=shape("triangle", 10, 40)), True),
        (piece(Pyramid(()), side1=shape("triangle", 12, 8)), False),
        (piece(), True),
    ],
)
def test_parts_that_stand_are_measured_where_they_touch_the_board(tmp_path, pawn, fitting):
    assert (check_fit(toy(tmp_path, "pass", pawn, track(range(3), holds=("pawn",)))) == []) == fitting


def test_a_misfit_is_reported_once_with_a_size_that_fits(tmp_path):
    board = track(range(3), corners=(Corner(0, "A1/B2", 0, 0, 10, ()),), corners_hold=("pawn",))
    [finding] = check_fit(toy(tmp_path, "pass", piece(front=shape("rect", 12)), board))
    assert (finding.code, finding.where) == ("does-not-fit", line(13))
    assert "takes up 12 x 12 mm and does not fit corner A1/B2" in finding.message
    assert "make it 7 x 7 mm at most" in finding.message  # its diagonal is the corner's 10 mm
