import gc
import subprocess
import sys
from io import BytesIO

import pikepdf
import pytest
from fontTools.cffLib import CFFFontSet
from fontTools.pens.boundsPen import BoundsPen
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from pnp.display.drawing import Drawing, Group, Page, PathItem, Use
from pnp.model.colors import BLACK, WHITE
from pnp.model.geometry import POINT, Area, path_bounds, polyline, scaling, translation
from pnp.render.face_pages import face_page
from pnp.render.numbers import number
from pnp.render.pdf.writer import pdf_bytes
from pnp.text.typeset import label, text_width
from tests.support.pages import (
    MM,
    color_at,
    color_bounds,
    fonts_of,
    images_of,
    objects_of,
    open_pdf,
    page_sizes,
    page_texts,
    rasterise,
)
from tests.support.scenes import BLUE, GREEN, RED, box, card, photograph, picture, quarters, scenes

HOSTILE = r"a) Tj ET (b \ \) <</JS>> %c endstream"


def line_page(text, size=12):
    return Page(200, 30, label(text, 5, 20, size))


@pytest.mark.parametrize("paper", [(210, 297), (215.9, 279.4), (2000, 100)])
def test_paper_and_pieces_are_true_to_size(paper):
    pages = [Page(*paper, (box(6.35, 8, 63.5, 88.9),))]
    assert page_sizes(pages) == [pytest.approx(paper, abs=0.001)]
    found = color_bounds(rasterise(pages, per_mm=10).crop((0, 0, 999, 999)), RED, per_mm=10)
    assert found == pytest.approx((6.35, 8, 69.85, 96.9), abs=0.101)


def test_art_in_tiny_units_keeps_its_precision():
    pages = [Page(100, 100, (Group((box(0.01234, 0.01234, 0.05, 0.05),), scaling(1000)),))]
    found = color_bounds(rasterise(pages, per_mm=10), RED, per_mm=10)
    assert found == pytest.approx((12.34, 12.34, 62.34, 62.34), abs=0.1)


@given(st.floats(-1e7, 1e7))
def test_numbers_are_plain_decimals(value):
    assert set(number(value)) <= set("-.0123456789")
    assert float(number(value)) == pytest.approx(value, abs=0.00051)


def test_every_scene_is_well_formed():
    with open_pdf(scenes().values()) as pdf:
        assert pdf.check_pdf_syntax() == []
        assert len(pdf.pages) == len(scenes())


@pytest.mark.parametrize(
    ("duplex", "hint"), [(None, None), ("long", "/DuplexFlipLongEdge"), ("short", "/DuplexFlipShortEdge")]
)
def test_viewers_are_told_how_to_print(duplex, hint):
    with open_pdf(pdf_bytes([Page(10, 10, ())], title="T", duplex=duplex)) as pdf:
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
        assert pdf.Root.ViewerPreferences.get("/Duplex") == hint


def test_a_face_page_has_trim_and_bleed_boxes_and_art_in_the_bleed():
    pages = [face_page(card(box(-9, -9, 99, 120)), bleed=3)]
    with open_pdf(pages) as pdf:
        assert [float(v) / MM for v in pdf.pages[0].TrimBox] == pytest.approx([3, 3, 66.5, 91.9], abs=0.001)
        assert pdf.pages[0].BleedBox == pdf.pages[0].MediaBox
    assert color_at(rasterise(pages), 0, 0) == RED[:3]


def test_boxes_and_bookmarks_are_measured_from_the_top():
    marks = (("Set-up", 10), ("Ход", 60))
    pages = [Page(100, 100, (), marks, trim=Area(0, 10, 100, 20)), Page(100, 100, (), (("End", 0),))]
    with open_pdf(pages) as pdf, pdf.open_outline() as outline:
        assert [round(float(v) / MM) for v in pdf.pages[0].TrimBox] == [0, 70, 100, 90]
        found = [
            (item.title, pikepdf.Page(item.destination[0]).index, round(float(item.destination[3]) / MM))
            for item in outline.root
        ]
    assert found == [("Set-up", 0, 90), ("Ход", 0, 40), ("End", 1, 100)]


@settings(max_examples=40)
@given(st.text(st.characters(exclude_categories=["Cs"]), min_size=1) | st.just(HOSTILE))
def test_any_title_stays_text(title):
    with open_pdf(pdf_bytes([Page(10, 10, ())], title=title)) as pdf:
        assert str(pdf.docinfo.Title) == title


@pytest.mark.parametrize(
    "text", ["AVATAR office affliction", "Привет αβγ", "♞ ⚄ ♀ Ⅳ", "שלום", "سلام", "किताब", "q̣̇ x̃", HOSTILE]
)
def test_text_reads_back(text):
    assert page_texts([line_page(text)]) == [text]


def test_codes_that_are_string_syntax_read_back():
    letters = "".join(map(chr, (*range(0x21, 0x7F), *range(0xC0, 0x130), *range(0x410, 0x450))))
    lines = [letters[start : start + 45] for start in range(0, len(letters), 45)]
    assert page_texts([line_page(line) for line in lines]) == lines


def test_one_glyph_can_stand_for_two_characters():
    (run,) = label("AA", 5, 20, 12)
    assert page_texts([Page(50, 30, (replace(run, words=(replace(run.glyphs, texts=("A", "Α")),)),))]) == [
        "AΑ"
    ]


def test_outlined_text_is_found_once_and_its_rim_is_as_wide_as_asked():
    plain = label("HOH", 5, 20, 40)
    pages = [Page(60, 30, tuple(replace(run, outline=RED, outline_width=1) for run in plain))]
    assert page_texts(pages) == ["HOH"]
    left, top, right, bottom = color_bounds(rasterise([Page(60, 30, plain)], per_mm=20), per_mm=20)
    rim = color_bounds(rasterise(pages, per_mm=20), per_mm=20)
    assert rim == pytest.approx((left - 1, top - 1, right + 1, bottom + 1), abs=0.11)


def test_a_kerned_line_ends_where_it_was_measured_to():
    text = "AVATAR To Yo " * 6 + "H"
    _, _, right, _ = color_bounds(rasterise([line_page(text)], per_mm=20), per_mm=20)
    (run,) = label("H", 0, 0, 12)
    glyph = run.glyphs.ids[0]
    bearing = run.font.advance(glyph) - path_bounds(run.font.outline(glyph)).right
    assert right == pytest.approx(5 + text_width(text, 12) - bearing * 12 * POINT / 1000, abs=0.1)


def test_fonts_are_embedded_subsets_and_there_are_no_others():
    data = pdf_bytes([line_page("Knight ♞"), line_page("again")], title="T")
    fonts = fonts_of(data)
    assert {name[6:]: embedded for name, embedded in fonts.items()} == {
        "+FiraGO-Regular": True,
        "+NotoSansSymbols2-Regular": True,
    }
    assert len(data) < 10_000


def test_a_cff_font_holds_the_outlines_in_order_of_use():
    (run,) = label("♞⚄", 5, 20, 12)
    with open_pdf([Page(50, 30, (run,))]) as pdf:
        (program,) = objects_of(pdf, Subtype="/CIDFontType0C")
        fonts = CFFFontSet()
        fonts.decompile(BytesIO(program.read_bytes()), None)
    for code, glyph in enumerate(run.glyphs.ids, 1):
        pen, box = BoundsPen(None), path_bounds(run.font.outline(glyph))
        fonts[0].CharStrings[f"cid{code:05}"].draw(pen)
        assert pen.bounds == pytest.approx((box.x, box.y, box.right, box.bottom), abs=1)


def test_only_repeated_drawings_become_forms():
    once, twice, later = (card(box(0, 0, 5, 5, color)) for color in (RED, GREEN, BLUE))
    first = Page(
        40, 10, tuple(Use(d, translation(10 * n, 0)) for n, d in enumerate((once, twice, twice, later)))
    )
    pages = [first, Page(40, 10, (Use(later),)), Page(40, 10, (Use(later),))]
    with open_pdf(pages) as pdf:
        assert len(objects_of(pdf, Subtype="/Form")) == 2
    image = rasterise(pages)
    assert [color_at(image, x, 2) for x in (2, 12, 22, 32)] == [c[:3] for c in (RED, GREEN, GREEN, BLUE)]
    assert color_at(rasterise(pages, 2), 2, 2) == BLUE[:3]


def test_alpha_works_within_a_form_and_ends_with_its_item():
    veil = Drawing(5, 5, (box(0, 0, 5, 5, BLACK.faded(0.5)),))
    image = rasterise([Page(30, 5, (Use(veil), Use(veil, translation(10, 0)), box(20, 0, 5, 5, BLACK)))])
    assert [color_at(image, x, 2)[0] for x in (2, 12, 22)] == pytest.approx([128, 128, 0], abs=1)


def test_what_has_no_width_or_no_window_is_not_drawn():
    items = (PathItem(polyline([(0, 5), (10, 5)]), None, BLACK, 0), Group((box(0, 0, 9, 9),), clip=()))
    assert color_bounds(rasterise([Page(10, 10, items)])) is None


def test_a_photograph_on_54_cards_is_embedded_once_and_untouched():
    pages = [face_page(card(picture(photograph((60, 40)), 0, 0, 60, 40))) for _ in range(54)]
    assert images_of(pages) == [photograph((60, 40)).data]


def test_a_plain_png_is_not_compressed_again():
    (stored,) = images_of([Page(9, 9, (picture(quarters(), 0, 0, 9, 9),))])
    assert stored in quarters().data


@pytest.mark.parametrize(("kind", "mode"), [("jpeg", "RGB"), ("png", "RGB"), ("png", "RGBA")])
def test_an_image_stands_upright_and_shows_through_where_it_is_clear(kind, mode):
    image = rasterise([Page(20, 20, (picture(quarters(kind, mode), 0, 0, 20, 20),))])
    expected = {(5, 5): RED, (15, 5): GREEN, (5, 15): BLUE, (15, 15): WHITE if mode == "RGBA" else BLUE}
    for place, color in expected.items():
        assert color_at(image, *place) == pytest.approx(color[:3], abs=3)


def test_pages_are_let_go_as_they_are_written():
    def alive():
        return sum(isinstance(item, Page) and item.width == 12.345 for item in gc.get_objects())

    def pages():
        for _ in range(10):
            yield Page(12.345, 10, (Use(card()),))
        counts.append(alive())

    counts = []
    pdf_bytes(pages(), title="T")
    assert counts == [1]


def test_no_pages_is_refused():
    with pytest.raises(ValueError, match="at least one page"):
        pdf_bytes([], title="T")


def test_every_back_end_gives_the_same_bytes_in_another_process(request, monkeypatch):
    script = """
import hashlib
from pnp.render.pdf import writer as pdf
from pnp.render.pdf import pdfx
from pnp.render import png
from pnp.render.svg import writer as svg
from tests.support.scenes import scenes
pages = list(scenes().values())
files = [pdf.pdf_bytes(pages, title="T"), pdfx.pdfx_bytes(pages, title="T"), *png.png_files(pages, dpi=30)]
files += svg.svg_files(map(svg.linked_svg, pages), len(pages))
print(hashlib.sha256(repr(files).encode()).hexdigest())
"""
    digests = set()
    for seed, zone in (("1", "UTC"), ("2", "Asia/Tokyo")):
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        monkeypatch.setenv("TZ", zone)
        digests.add(subprocess.check_output([sys.executable, "-c", script], cwd=request.config.rootpath))
    assert len(digests) == 1


def test_lines_in_one_style_keep_their_own_clip_and_colour():
    def line(y, color=RED):
        return label("MMMM", 5, y, 20, color=color)

    clipped = Group(line(20), clip=box(0, 0, 10, 60).path)
    pages = [Page(60, 60, (*line(10), clipped, *line(30), *line(40), *line(50, BLUE)))]
    image = rasterise(pages)
    rights = [color_bounds(image.crop((0, 4 * (y - 7), 240, 4 * y)), RED) for y in (10, 20, 30, 40, 50)]
    whole = pytest.approx(5 + text_width("MMMM", 20), abs=1)
    assert [found and found[2] for found in rights] == [whole, pytest.approx(10, abs=0.3), whole, whole, None]
    assert page_texts(pages)[0].split() == ["MMMM"] * 5
