"""What the designer gives as CMYK reaches a CMYK export untouched."""

import numpy as np
import pytest
from PIL import Image

import pnp
from tests.support.formats import Card, pdf_pixels
from tests.support.pages import objects_of, open_pdf
from tests.support.painting import saved
from tests.support.press import image_inks, text_inks, vector_inks
from tests.support.projects import spec

INKS = '"cmyk(10%, 80%, 0%, 20%)"'
SHADOWED = "{type: rect, box: [15, 15, 10, 10], fill: white, shadow: {offset: [0, 0], blur: 3}}"


def photo(folder, inks=(26, 204, 0, 51)):
    (folder / "photo.jpg").write_bytes(data := saved(Image.new("CMYK", (480, 480), inks), "JPEG", quality=98))
    return data


def test_fills_text_and_gradients_keep_their_inks(tmp_path):
    layout = f"""
        background: {INKS}
        elements:
          words: {{type: text, text: Hi, color: "cmyk(30, 30, 30, 100)"}}
          band: {{type: rect, size: 9, fill: "linear-gradient(cmyk(100, 0, 0, 0), cmyk(0, 0, 0, 100))"}}
    """
    data = Card(tmp_path, layout).pdfx_file
    assert vector_inks(data)[0] == pytest.approx((10, 80, 0, 20), abs=0.4)
    assert text_inks(data) == {(30, 30, 30, 100)}
    with open_pdf(data) as pdf:
        (shading,) = objects_of(pdf, ShadingType=2)
        stops = [[float(ink) for ink in part.C0] for part in shading.Function.Functions]
    assert all(m == y == 0 and c + k == pytest.approx(1, abs=0.01) for c, m, y, k in stops)


def test_a_cmyk_jpeg_is_embedded_byte_for_byte_and_looks_right_elsewhere(tmp_path):
    data = photo(tmp_path, (255, 0, 0, 0))
    card = Card(tmp_path, "elements: {art: {type: image, box: trim, file: photo.jpg}}")
    assert data in card.pdfx_file and data not in card.pdf_file
    for pixels in (pdf_pixels(card.pdfx_file), card.pdf, card.svg):
        red, _, blue = pixels.at(20, 20)
        assert red < 30 and blue > 220


@pytest.mark.parametrize(
    "ground", [f"type: rect, box: trim, fill: {INKS}", "type: image, box: trim, file: photo.jpg"]
)
def test_a_shadow_on_cmyk_leaves_no_box_round_it(tmp_path, ground):
    photo(tmp_path)
    data = Card(tmp_path, f"elements:\n  ground: {{{ground}}}\n  badge: {SHADOWED}").pdfx_file
    with open_pdf(data) as pdf:
        (patch,) = objects_of(pdf, Subtype="/Image", Filter="/FlateDecode")
        inks = np.frombuffer(patch.read_bytes(), np.uint8).reshape(int(patch.Height), -1, 4) / 2.55
    assert inks[0, 0] == pytest.approx((10, 80, 0, 20), abs=1)
    assert inks[len(inks) // 2, len(inks) // 2, 3] > 50


def test_a_shadow_on_rgb_is_still_separated_within_the_limit(tmp_path):
    (patch,) = image_inks(Card(tmp_path, f"background: navy\nelements: {{badge: {SHADOWED}}}").pdfx_file)
    assert 150 < patch.sum(axis=2).max() <= 240.1


def test_inks_over_the_limit_are_warned_of(tmp_path):
    body = 'components: {cards: {kind: card, front: {background: "cmyk(90, 90, 90, 90)"}}}'
    written = pnp.export(spec(tmp_path, body), to="printshop", cmyk=True)
    (finding,) = (each for each in written.findings if each.code == "ink-limit")
    assert finding.severity == "warning" and "361%" in finding.message
