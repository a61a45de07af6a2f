import re
from base64 import b64decode
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace
from PIL import Image

from pnp.display.drawing import Page, Use
from pnp.model.faces import Span, TextStyle, Typeface
from pnp.model.geometry import Area, translation
from pnp.render.face_pages import face_page
from pnp.render.svg.writer import image_name, inline_svg, linked_svg, svg_bytes, svg_files
from pnp.text.typeset import label, typeset
from tests.support.browser import chromium
from tests.support.pages import page_texts, rasterise, unexplained_share
from tests.support.scenes import RED, box, card, opened, photograph, picture, scenes

SVG = "{http://www.w3.org/2000/svg}"
HREF = "{http://www.w3.org/1999/xlink}href"
SCENES = ("fills", "strokes", "alpha", "uses", "text", "outlined", "images")


def values(markup, attribute):
    return [node.get(attribute) for node in ElementTree.fromstring(markup).iter() if attribute in node.attrib]


def assert_alike(image, page):
    assert unexplained_share(image.reduce(2), rasterise([page], per_mm=16).reduce(2)) < 0.0005


@pytest.mark.cairo
@pytest.mark.parametrize("name", SCENES)
def test_cairo_draws_the_svg_as_pdfium_draws_the_pdf(name):
    import cairosvg

    page = scenes()[name]
    assert_alike(
        opened(cairosvg.svg2png(svg_bytes(page), dpi=16.0001 * 25.4, background_color="white")), page
    )


@pytest.mark.cairo
@pytest.mark.parametrize(
    ("family", "text"),
    [
        ("Fredoka One", "Wave offer"),
        ("Source Serif Pro", "Wave offer"),
        pytest.param("FiraGO", "火と水の札", marks=pytest.mark.cjk_font),
    ],
)
def test_other_fonts_are_embedded_as_they_are_drawn(family, text):
    import cairosvg

    spans = (Span(f"{text}\n"), Span(text, bold=True, italic=True))
    page = Page(70, 40, typeset(spans, TextStyle(Typeface(family), 30), Area(2, 2, 66, 36)).runs)
    assert page_texts([page]) == [f"{text}\n{text}"]
    assert_alike(
        opened(cairosvg.svg2png(svg_bytes(page), dpi=16.0001 * 25.4, background_color="white")), page
    )


@pytest.mark.browser
def test_a_browser_draws_inline_svgs_side_by_side_as_pdfium_draws_the_pdf(tmp_path):
    pages = list(scenes().values())
    body = "".join(inline_svg(page, id_prefix=f"p{index}") for index, page in enumerate(pages))
    style = "body{margin:0}svg{display:block;width:1120px;height:640px}"
    (tmp_path / "page.html").write_text(f"<meta charset=utf-8><style>{style}</style>{body}", "utf-8")
    with chromium() as browser:
        tab = browser.new_page(viewport={"width": 1120, "height": 640 * len(pages)})
        tab.goto((tmp_path / "page.html").as_uri())
        tab.screenshot(path=tmp_path / "shot.png", timeout=120_000)
    with Image.open(tmp_path / "shot.png") as shot:
        for index, page in enumerate(pages):
            assert_alike(shot.crop((0, 640 * index, 1120, 640 * (index + 1))), page)


@pytest.mark.cairo
def test_an_inline_drawing_is_clipped_to_its_cut():
    import cairosvg

    image = opened(cairosvg.svg2png(inline_svg(card(box(-9, -9, 99, 120)), id_prefix="a").encode()))
    assert image.getpixel((0, 0))[3] == 0
    assert image.getpixel((0, 100)) == (*RED[:3], 255)


def test_pages_are_sized_in_millimetres():
    ((name, data),) = svg_files([linked_svg(Page(215.9, 279.4, ()))], 1)
    root = ElementTree.fromstring(data)
    assert name == "sheet-001.svg"
    assert [root.get(key) for key in ("width", "height", "viewBox")] == [
        "215.9mm",
        "279.4mm",
        "0 0 215.9 279.4",
    ]


def test_names_sort_in_page_order():
    names = [name for name, _ in svg_files([linked_svg(Page(1, 1, ()))] * 1000, 1000)]
    assert names == sorted(names)
    assert names[0] == "sheet-0001.svg"


def test_pages_are_read_one_at_a_time():
    pages = iter([linked_svg(Page(1, 1, ()))] * 3)
    next(svg_files(pages, count=3))
    assert len(list(pages)) == 2


def test_a_photograph_is_one_asset_for_all_pages():
    photo = photograph()
    page = face_page(card(picture(photo, 0, 0, 9, 9), picture(photo, 9, 9, 9, 9)))
    files = list(svg_files(map(linked_svg, [page] * 3), 3))
    asset = f"assets/{photo.digest}.jpg"
    assert [entry for entry in files if entry[0].startswith("assets")] == [(asset, photo.data)]
    assert [values(data, HREF).count(asset) for name, data in files if name != asset] == [1, 1, 1]


def test_inline_images_are_data_unless_a_hook_gives_their_url():
    photo = photograph()
    face = card(picture(photo, 0, 0, 9, 9))
    kind, data = values(inline_svg(face, id_prefix="a"), HREF)[0].split(",")
    assert (kind, b64decode(data)) == ("data:image/jpeg;base64", photo.data)
    linked = inline_svg(face, id_prefix="a", image_url=lambda bitmap: f'/art/{image_name(bitmap)}?a="&b')
    assert values(linked, HREF)[0] == f'/art/{photo.digest}.jpg?a="&b'


def test_a_repeated_drawing_and_a_repeated_glyph_are_defined_once():
    token = card(box(0, 0, 5, 5), *label("aaa", 0, 4, 9))
    data = svg_bytes(Page(99, 9, tuple(Use(token, translation(6 * n, 0)) for n in range(12))))
    root = ElementTree.fromstring(data)
    assert len(list(root.iter(f"{SVG}path"))) == 2
    assert len(list(root.iter(f"{SVG}use"))) == 12 + 3


@pytest.mark.parametrize(
    "text", ["office", "שלום", "سلام", "Draw שלום 12 עולם now", '"><script>&amp;</svg>', '<row n="0" />']
)
def test_words_are_kept_as_text(text):
    markup = inline_svg(card(*label(text, 0, 9, 9)), id_prefix="a")
    assert values(markup, "aria-label") == [text]
    tags = {node.tag.removeprefix(SVG) for node in ElementTree.fromstring(markup).iter()}
    assert tags == {"svg", "defs", "clipPath", "path", "g", "use"}


def test_characters_that_xml_forbids_are_left_out():
    (run,) = label("ab", 0, 9, 9)
    run = replace(run, words=(replace(run.glyphs, texts=("a\x00", "\ufffeb")),))
    assert values(svg_bytes(Page(9, 9, (run,))), "aria-label") == ["ab"]


def test_ids_of_different_prefixes_never_meet_and_all_resolve():
    seen = set()
    for prefix in ("a", "a1", "a_", "a b", "a)b", '"><', "1", "é", ""):
        markup = inline_svg(scenes()["uses"], id_prefix=prefix)
        ids = set(values(markup, "id"))
        assert all(re.fullmatch(r"[A-Za-z_][\w-]*", name, re.ASCII) for name in ids)
        assert set(re.findall(r'(?:href="|url\()#([^")]+)', markup)) == ids
        assert not ids & seen
        seen |= ids
