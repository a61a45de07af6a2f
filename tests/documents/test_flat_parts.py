"""The guide's pictures of flat parts."""

import pytest

from pnp.documents.figures.flat_parts import flat_parts
from pnp.draw.cutouts import cutouts
from pnp.draw.forms.construction import construction_of
from pnp.draw.painter import Painter
from pnp.model.geometry import encloses, flattened
from pnp.render.face_pages import face_page
from pnp.spec.words import english
from tests.support.parts import box, dial, die, standee
from tests.support.sheets import texts


@pytest.mark.parametrize("piece", [dial(), dial(60), standee(), box(), box(45, 68, 40)])
def test_each_name_is_printed_is_in_the_steps_and_points_at_the_part(piece):
    painter, steps = Painter(), " ".join(construction_of(piece).steps(english()))
    printed = texts([face_page(picture.drawing) for picture in flat_parts(piece, painter, english())])
    for cutout, words in zip(cutouts(piece, painter), printed, strict=True):
        for name, point in construction_of(piece).landmarks(cutout).items():
            assert english()(name) in words and english()(name) in steps
            assert encloses(flattened(cutout.front.cut), point), name


def test_a_net_with_numbered_tabs_needs_no_picture():
    assert flat_parts(die(6, 16), Painter(), english()) == ()
