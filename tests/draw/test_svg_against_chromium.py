"""Each construct that drawing programs write is either printed as Chromium draws it, or warned of."""

import base64
import io
import shutil

import numpy as np
import pytest
from PIL import Image

from benchmarks.edit_to_screen import BROWSERS, FLAGS
from pnp.draw.painter import Painter
from tests.draw.svg_constructs import LOST, ONLY_IN_INKSCAPE, PIXELS, VECTOR
from tests.support.formats import share_unlike
from tests.support.painting import Print, asset, face, image, svg

SIDE = 400
COLUMNS = 10
CONSTRUCTS = VECTOR | PIXELS | LOST


@pytest.fixture(scope="module")
def in_chromium():
    from playwright.sync_api import sync_playwright

    sources = (base64.b64encode(svg(body).encode()).decode() for body in CONSTRUCTS.values())
    images = "".join(f'<img width="{SIDE}" src="data:image/svg+xml;base64,{each}">' for each in sources)
    with sync_playwright() as playwright:
        program = next(filter(None, map(shutil.which, BROWSERS)))
        browser = playwright.chromium.launch(executable_path=program, args=[*FLAGS, "--disable-lcd-text"])
        page = browser.new_page(viewport={"width": SIDE * COLUMNS, "height": SIDE})
        page.set_content(f'<body style="margin:0;display:flex;flex-wrap:wrap">{images}</body>')
        sheet = np.asarray(Image.open(io.BytesIO(page.screenshot(full_page=True))).convert("RGB"))
    corners = (np.multiply(divmod(index, COLUMNS), SIDE) for index in range(len(CONSTRUCTS)))
    pictures = (sheet[top : top + SIDE, left : left + SIDE].astype(int) for top, left in corners)
    return dict(zip(CONSTRUCTS, pictures, strict=True))


@pytest.mark.browser
@pytest.mark.parametrize("name", CONSTRUCTS)
def test_it_is_right_or_warned_of_and_never_both(tmp_path, in_chromium, name):
    printed = Print(face(image(asset(tmp_path, svg(CONSTRUCTS[name])))))
    assert in_chromium[name].min() < 200
    unlike = share_unlike(
        printed.pixels[:SIDE, :SIDE], in_chromium[name], by=20, reach=2 if name in PIXELS else 1
    )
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
