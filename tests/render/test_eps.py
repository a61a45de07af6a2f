import io
import re
import sys

import pytest
from PIL import Image

import pnp
from pnp.display.flatten import flatten
from pnp.render.png import ScreenRasteriser
from pnp.render.svg.writer import svg_bytes
from tests.support.formats import PIXELS, Card, Pixels
from tests.support.projects import run, spec

FRONT = """{background: "linear-gradient(30deg, navy, teal 60%, gold 60%)", elements: {
    name: {type: text, text: Ogre, font_size: 30, color: "linear-gradient(white, gold)", shadow: true},
    disc: {type: circle, at: [20, 28], size: 14, fill: {pattern: star, size: 3}, blend: multiply}}}"""
DECK = f"components: {{cards: {{kind: card, count: 10, front: {' '.join(FRONT.split())}}}}}"


@pytest.mark.cairo
def test_each_sheet_is_a_vector_eps_at_true_size_with_no_date(tmp_path):
    written = pnp.build(spec(tmp_path, DECK), format="eps", paper="a4")
    names = [name for name in written.files if name.endswith(".eps")]
    assert names == ["eps/sheet-001.eps", "eps/sheet-002.eps"]
    eps = (written.folder / names[0]).read_bytes()
    assert eps.startswith(b"%!PS-Adobe-3.0 EPSF-3.0") and b"CreationDate" not in eps
    left, _, right, _ = map(int, re.search(rb"%%BoundingBox: (.*)", eps)[1].split())
    assert 3 * 180 <= right - left <= 596  # three cards of 2.5 in, on A4
    assert b"/ShadingType" in eps and b"Fallback Image" not in eps


@pytest.mark.cairo
def test_cairo_draws_a_flattened_page_as_the_pdf_shows_it(tmp_path):
    import cairosvg

    card = Card(tmp_path, FRONT)
    png = cairosvg.svg2png(
        svg_bytes(flatten(card.page, ScreenRasteriser())), output_width=PIXELS, background_color="white"
    )
    assert card.pdf.unlike(Pixels(Image.open(io.BytesIO(png))), reach=2) < 0.002


def test_without_cairo_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "cairosvg", None)
    result = run("build", spec(tmp_path, DECK), "--format", "eps")
    assert result.exit_code == 2 and all(word in result.stderr for word in ("libcairo2", "brew", "Windows"))
