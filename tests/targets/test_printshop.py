import numpy as np
import pytest

from tests.support.exports import BLUE, EVERY_KIND, LANDSCAPE, RED, SAND, centre_of, entries, exported, told
from tests.support.pages import MM, color_bounds, open_pdf, page_texts, rasterise
from tests.support.press import assert_pdfx, operations, peak_ink, press_profile
from tests.support.projects import write


def boxes(file, name):
    with open_pdf(file) as pdf:
        return [[float(edge) / MM for edge in page.obj[name]] for page in pdf.pages]


def test_pages_have_boxes_bleed_and_crop_marks_clear_of_the_art(here):
    file = exported(here, LANDSCAPE, "printshop", bleed=5).folder / "cards.pdf"
    assert np.allclose(boxes(file, "/TrimBox"), [[15, 15, 103.9, 78.5]] * 4, atol=0.01)
    assert np.allclose(boxes(file, "/BleedBox"), [[10, 10, 108.9, 83.5]] * 4, atol=0.01)
    page = rasterise(file, per_mm=20)
    assert color_bounds(page, SAND, per_mm=20, tolerance=8) == pytest.approx((10, 10, 108.9, 83.5), abs=0.1)
    marks = color_bounds(page.crop((0, 0, page.width, 195)), per_mm=20)
    assert marks == pytest.approx((15, 4, 103.9, 9), abs=0.15)
    assert "2 × front · Harbour" in page_texts(file)[0]
    x, y = centre_of(page, RED, 20)
    assert centre_of(rasterise(file, 1), BLUE, 4) == pytest.approx((118.9 - x, y), abs=0.3)


def test_cut_lines_are_apart_from_the_art_on_pages_that_match(here):
    written = exported(here, EVERY_KIND, "printshop")
    for row in entries(written.folder):
        assert bool(row["front"]) == (row["component"] != "cubes")
    art, lines = written.folder / "wind.pdf", written.folder / "cut-lines/wind.pdf"
    assert boxes(art, "/TrimBox") == boxes(lines, "/TrimBox")
    with open_pdf(lines) as pdf:
        assert {str(space[1]) for space in pdf.pages[0].Resources.ColorSpace.values()} == {
            "/CutContour",
            "/Crease",
        }
    assert "CS" not in {name for name, _ in operations(art.read_bytes())}
    [(left, _, right, _)] = boxes(art, "/TrimBox")
    assert color_bounds(rasterise(lines, per_mm=20), per_mm=20)[::2] == pytest.approx((left, right), abs=0.15)


def test_a_row_with_no_back_keeps_the_pages_in_pairs(here):
    body = """
    components:
      a: {kind: card, rows: [{b: ""}, {b: red}], back: "{{ b }}"}
    layouts:
      red: {background: red}
    """
    texts = page_texts(exported(here, body, "printshop").folder / "a.pdf")
    assert [text.split()[2] for text in texts] == ["front", "back", "front", "back"]


def test_cmyk_gives_pdfx_through_the_users_profile(here):
    (here / "press.icc").write_bytes(press_profile())
    write(here, "rules.md.j2", "# Rules\n\n{{ components.cards.total }}\n")
    body = (
        LANDSCAPE.replace("#f0dca0", "#ffffff").replace("#ff0000", "#000008")
        + "rulebook: {template: rules.md.j2}\n"
    )
    assert_pdfx((exported(here, body, "printshop", cmyk=True).folder / "cards.pdf").read_bytes(), 240)
    written = exported(here, body, "printshop", icc="press.icc", ink_limit=300)
    for name in ("cards.pdf", "cut-lines/cards.pdf", "rulebook.pdf"):
        with open_pdf(written.folder / name) as pdf:
            assert pdf.Root.OutputIntents[0].DestOutputProfile.read_bytes() == press_profile()
    for name in ("cards.pdf", "rulebook.pdf"):
        assert_pdfx((written.folder / name).read_bytes(), 300)
    assert peak_ink((written.folder / "cards.pdf").read_bytes()) > 290
    assert len(page_texts(written.folder / "rulebook.pdf")) == 4 and told(written, "page-multiple")
