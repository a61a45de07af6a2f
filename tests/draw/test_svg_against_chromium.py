"""Each construct that drawing programs write is either printed as Chromium draws it, or warned of."""

import pytest

from pnp.draw.painter import Painter
from tests.draw.svg_constructs import LOST, ONLY_IN_INKSCAPE, PIXELS, VECTOR
from tests.support.formats import in_chromium, share_unlike, svg_image
from tests.support.painting import Print, asset, face, image, svg

SIDE = 400
CONSTRUCTS = VECTOR | PIXELS | LOST


@pytest.fixture(scope="module")
def shown():
    cells = [svg_image(svg(body)) for body in CONSTRUCTS.values()]
    return dict(zip(CONSTRUCTS, in_chromium(cells, SIDE), strict=True))


@pytest.mark.browser
@pytest.mark.parametrize("name", CONSTRUCTS)
def test_it_is_right_or_warned_of_and_never_both(tmp_path, shown, name):
    printed = Print(face(image(asset(tmp_path, svg(CONSTRUCTS[name])))))
    assert shown[name].min() < 200
    unlike = share_unlike(printed.pixels[:SIDE, :SIDE], shown[name], by=20, reach=2 if name in PIXELS else 1)
    codes = {fault.code for fault in printed.faults}
    if name in LOST:
        assert codes == {"svg-loss"} and unlike > 0.002
    else:
        assert not codes and unlike <= 0.002
        assert (b"/Image" in printed.pdf) == (name in PIXELS)


@pytest.mark.parametrize("name", ONLY_IN_INKSCAPE)
def test_what_only_inkscape_draws_is_warned_of(tmp_path, name):
    (fault,) = Painter().faults(face(image(asset(tmp_path, svg(ONLY_IN_INKSCAPE[name])))))
    assert fault.code == "svg-loss" and name in fault.message
