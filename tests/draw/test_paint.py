"""Gradients, patterns, shadows, masks, blending and placed art, measured in every format."""

# ruff: noqa: E501

import pickle

import numpy as np
import pikepdf
import pytest
from PIL import Image, ImageDraw

from pnp.display.flatten import flatten
from pnp.draw.painter import Painter
from pnp.model.findings import GameError
from pnp.model.fingerprint import fingerprint
from pnp.render.face_pages import face_page
from pnp.render.pdf.writer import pdf_bytes
from pnp.render.png import ScreenRasteriser
from pnp.sheets.tile_prints import tile_prints
from pnp.sheets.tiling import Tiling
from tests.support.formats import (
    PER_MM,
    PIXELS,
    Card,
    in_chromium,
    pdf_pixels,
    share_unlike,
    square_game,
    svg_image,
)
from tests.support.painting import BLUE, GREEN, PAPER, RED, YELLOW, quarters, svg

BLACK, GREY, PINK = (0, 0, 0), (128, 128, 128), (255, 128, 128)
SQUARE = "type: rect, box: [10, 10, 20, 20]"
BLOCK = "type: text, box: [4, 6, 32, 28], text: HH, font_size: 60, bold: true, align: center, valign: middle"


def one(element, background="none"):
    return f"background: {background}\nelements:\n  it: {{{element}}}"


# A layout, and the colours that it must have at some points. Points below 0 or past 40 are in the bleed.
FEATURES = {
    "linear background": (
        'background: "linear-gradient(180deg, red, blue 80%, lime)"',
        {RED: [(20, -2), (-2, 0)], (128, 0, 128): [(20, 16), (42, 16)], BLUE: [(5, 31.9)], GREEN: [(20, 42)]},
    ),
    "radial fill": (
        one('type: rect, box: trim, fill: "radial-gradient(circle 10mm at 25% 50%, red, blue)"'),
        {RED: [(10, 20)], (128, 0, 128): [(15, 20), (10, 15)], BLUE: [(21, 20), (-2, -2)]},
    ),
    "stripes": (
        one('type: rect, box: trim, fill: "repeating-linear-gradient(90deg, red 0 1mm, blue 1mm 2mm)"'),
        {RED: [(-1.8, 5), (0.2, 5), (36.8, 5)], BLUE: [(-0.2, 5), (37.2, 5), (41.8, 5)]},
    ),
    "fade": (
        one('type: rect, box: trim, fill: "linear-gradient(to right, red, transparent)"'),
        {RED: [(-2, 20)], PINK: [(20, 20), (20, 42)], PAPER: [(42, 20)]},
    ),
    "gradient stroke": (
        one(f'{SQUARE}, rotate: 90, stroke: "linear-gradient(to right, red, blue)", stroke_width: 4'),
        {RED: [(20, 9)], (128, 0, 128): [(10, 20)], BLUE: [(20, 31)], PAPER: [(20, 20)]},
    ),
    "round gradient stroke": (
        one(f'{SQUARE}, radius: 3, stroke: "linear-gradient(red, red)", stroke_width: 0.5'),
        {RED: [(10.9, 10.9), (10.25, 11.85)], PAPER: [(10.3, 10.3)]},
    ),
    "fading stroke": (
        one(f'{SQUARE}, stroke: "linear-gradient(red, transparent)", stroke_width: 4'),
        {RED: [(20, 9)], PINK: [(10, 20)], PAPER: [(20, 31), (20, 20)]},
    ),
    "gradient text": (
        one(f'{BLOCK}, color: "linear-gradient(red 50%, blue 50%)"'),
        {RED: [(9, 15), (31, 15)], BLUE: [(9, 25), (31, 25)], PAPER: [(13, 14)]},
    ),
    "pattern background": (
        "background: {pattern: quarters.png, size: 10}",
        {RED: [(2, 2), (32, 22), (42, 42)], YELLOW: [(-2, -2), (17, 17)], GREEN: [(7, 12)]},
    ),
    "pattern of icons": (
        one(f"{SQUARE}, fill: {{pattern: square-full, size: 3, gap: 2, color: red, background: blue}}"),
        {RED: [(12.5, 12.5), (27.5, 17.5)], BLUE: [(15, 15), (10.3, 12)], PAPER: [(7.5, 12.5)]},
    ),
    "pattern stroke": (
        one(f"{SQUARE}, stroke: {{pattern: quarters.png, size: 10}}, stroke_width: 4"),
        {RED: [(11, 11), (21, 11)], YELLOW: [(9, 9)], PAPER: [(20, 20)]},
    ),
    "pattern text": (
        one(f"{BLOCK}, color: {{pattern: quarters.png, size: 16}}"),
        {RED: [(9, 15)], BLUE: [(9, 25)], PAPER: [(13, 14)]},
    ),
    "shadow": (
        one(f"{SQUARE}, fill: red, shadow: {{offset: [4, 4], blur: 2, color: black}}"),
        {RED: [(29, 29)], BLACK: [(31, 22)], GREY: [(34.05, 22), (22, 34.05)], PAPER: [(38, 22), (9, 20)]},
    ),
    "shadow of a turned shape": (
        one(f"{SQUARE}, rotate: 180, fill: red, shadow: {{offset: [4, 0], blur: 0.5, color: blue}}"),
        {BLUE: [(32, 20)], PAPER: [(8, 20)]},
    ),
    "sharp shadow of text": (
        one(f"{BLOCK}, color: red, shadow: {{offset: [0, 4], blur: 0, color: black, opacity: 0.5}}"),
        {RED: [(9, 25)], GREY: [(9, 30)]},
    ),
    "glow": (
        one(f"{BLOCK}, color: white, glow: {{color: blue, spread: 2, blur: 0.5}}", "black"),
        {PAPER: [(9, 20)], BLUE: [(9, 28.5), (9, 11.5)], BLACK: [(9, 32)]},
    ),
    "shadow of a picture": (
        one(
            "type: image, box: [10, 10, 20, 20], file: disc.png, shadow: {offset: [6, 0], blur: 0.5, color: blue}"
        ),
        {BLUE: [(33, 20)], PAPER: [(34, 11)]},
    ),
    "gradient mask": (
        one('type: image, box: trim, file: quarters.png, mask: "linear-gradient(black, transparent)"'),
        {RED: [(10, -2)], (255, 64, 64): [(10, 10), (-2, 10)], PAPER: [(10, 42)]},
    ),
    "picture mask": (
        one("type: rect, box: trim, fill: red, mask: disc.png", "blue"),
        {RED: [(20, 20), (20, -1)], BLUE: [(3, 3), (-2, -2)]},
    ),
    "icon mask": (
        one(
            'type: rect, box: [5, 10, 30, 20], fill: "linear-gradient(red, red)", mask: circle, shadow: {offset: [5, 0], blur: 0.4, color: blue}'
        ),
        {RED: [(20, 20), (11, 20)], BLUE: [(33, 20)], PAPER: [(7, 20), (11, 11), (36.5, 20)]},
    ),
    "multiply": (
        one(
            "type: group, box: [5, 5, 30, 30], clip: circle, elements: {a: {type: rect, box: trim, fill: cyan, blend: multiply}}",
            "yellow",
        ),
        {GREEN: [(20, 20)], YELLOW: [(6, 6)]},
    ),
    "screen": (
        f"elements:\n  a: {{type: rect, box: [0, 0, 20, 40], fill: red}}\n  b: {{{SQUARE}, fill: lime, blend: screen}}",
        {YELLOW: [(15, 20)], PAPER: [(25, 20)], RED: [(5, 20)]},
    ),
    "crop": (
        one("type: image, box: trim, file: quarters.png, crop: [50%, 0, 300, 600], fit: stretch"),
        {GREEN: [(2, 10), (-2, 10), (38, 10)], YELLOW: [(2, 30), (20, 42)]},
    ),
    "zoom and offset": (
        one("type: image, box: [5, 5, 30, 30], file: quarters.png, zoom: 1.5, offset: [5, -5]"),
        {RED: [(24, 14)], GREEN: [(26, 14)], BLUE: [(24, 16), (6, 34)], PAPER: [(4, 20), (36, 20)]},
    ),
    "pixel art": (
        one("type: image, box: trim, file: tiny.png, pixelated: true"),
        {RED: [(19.7, 19.7)], YELLOW: [(20.3, 20.3), (42, 42)]},
    ),
    "SVG gradient": (
        one("type: image, box: trim, file: ramp.svg"),
        {RED: [(0.3, 20)], (128, 0, 128): [(20, 20), (20, -2)], BLUE: [(39.7, 20)]},
    ),
    "PDF art": (
        one("type: image, box: trim, file: art.pdf, page: 2", "white"),
        {RED: [(5, 5), (-2, 5)], BLUE: [(35, 35)], PAPER: [(35, 5)]},
    ),
    "QR code": (
        one("type: qr, box: [5.5, 5.5, 29, 29], text: hello", "navy"),
        {PAPER: [(7, 7), (11, 11)], BLACK: [(10, 10), (13, 13), (30, 10)], (0, 0, 128): [(5, 5)]},
    ),
    "CMYK colour": (one(f'{SQUARE}, fill: "cmyk(100%, 0%, 0%, 0%)"'), {(0, 174, 239): [(20, 20)]}),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("paint")
    quarters(600, 600).save(folder / "quarters.png")
    quarters(2, 2).save(folder / "tiny.png")
    disc = Image.new("RGBA", (400, 400))
    ImageDraw.Draw(disc).ellipse((0, 0, 399, 399), "black")
    disc.save(folder / "disc.png")
    stops = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
    ramp = f'<linearGradient id="g">{stops}</linearGradient><rect width="40" height="40" fill="url(#g)"/>'
    (folder / "ramp.svg").write_text(svg(ramp))
    with pikepdf.new() as art:
        art.add_blank_page()
        page = art.add_blank_page(page_size=(100, 100))
        page.Contents = art.make_stream(b"1 0 0 rg 0 0 50 50 re f 0 0 1 rg 50 50 50 50 re f")
        page.Rotate = 90
        art.save(folder / "art.pdf", object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return folder


@pytest.fixture(scope="module")
def cards(folder):
    return {name: Card(folder, layout) for name, (layout, _) in FEATURES.items()}


@pytest.mark.parametrize("name", FEATURES)
def test_pdf_png_and_svg_show_it_alike(cards, name):
    card = cards[name]
    assert card.findings == []
    for color, points in FEATURES[name][1].items():
        for pixels in (card.pdf, card.png, card.svg):
            assert pixels.shows(color, *points, within=16), (color, [pixels.at(*at) for at in points])
    assert card.pdf.unlike(card.svg) < 0.002 and card.pdf.unlike(card.png) < 0.002


@pytest.mark.parametrize("name", FEATURES)
def test_it_looks_the_same_when_flattened_for_a_press(cards, name):
    flat = flatten(cards[name].page, ScreenRasteriser())
    if flat.items != cards[name].page.items:
        data = pdf_bytes([flat], title="")
        assert pdf_pixels(data).unlike(cards[name].pdf, reach=2) < 0.002
    else:
        data = cards[name].pdf_file
    assert not any(mark in data for mark in (b"/SMask", b"/BM", b"/ca "))


@pytest.mark.parametrize(
    "name",
    [
        "stripes",
        "gradient stroke",
        "gradient text",
        "pattern of icons",
        "shadow",
        "icon mask",
        "multiply",
        "pixel art",
        "PDF art",
        "QR code",
    ],
)
def test_pdfx_shows_it_in_cmyk_without_transparency(cards, name):
    card = cards[name]
    for forbidden in (b"/SMask", b"/BM", b"/ca ", b"/Transparency", b"RGB"):
        assert forbidden not in card.pdfx_file
    # A press has no such red or blue, but where there is ink and where there is none must agree.
    inked = (pixels.array.min(2, keepdims=True) for pixels in (pdf_pixels(card.pdfx_file), card.pdf))
    assert share_unlike(*inked, by=100, reach=2) < 0.002


@pytest.mark.parametrize("name", sorted(FEATURES.keys() - {"QR code"}))
def test_low_ink_saves_ink_in_every_format(folder, cards, name):
    low = Card(folder, FEATURES[name][0], ink="low")
    is_symbol = name in (
        "gradient text",
        "pattern text",
        "sharp shadow of text",
        "shadow of a picture",
        "round gradient stroke",
    )
    assert low.pdf.ink <= cards[name].pdf.ink * (1.0 if is_symbol else 0.6)
    assert low.pdf.ink > 0 and low.pdf.unlike(low.svg) < 0.002


def test_low_ink_keeps_a_qr_code_and_what_is_marked_to_keep(folder):
    assert Card(folder, FEATURES["QR code"][0], ink="low").pdf.shows(BLACK, (10, 10), (13, 13))
    assert Card(folder, one(f"{SQUARE}, fill: red, low_ink: keep"), ink="low").pdf.shows(RED, (20, 20))
    assert Card(folder, one(f"{SQUARE}, fill: red, low_ink: omit"), ink="low").pdf.ink == 0


def test_low_ink_loses_no_text_to_a_screen(folder):
    above = f"elements:\n  a: {{{BLOCK}}}\n  b: {{type: rect, box: trim, fill: navy, blend: screen}}"
    for layout in (one(f"{BLOCK}, color: white, blend: screen", "navy"), above):
        assert max(Card(folder, layout, ink="low").pdf.at(9, 20)) < 150


def test_a_screen_on_cmyk_colours_lightens_as_it_does_in_rgb(folder):
    light = 'type: rect, box: [10, 10, 20, 20], fill: "linear-gradient(black 40%, red 60%)", blend: screen'
    card = Card(folder, one(light, '"cmyk(100%, 50%, 0%, 0%)"'))
    pixels = pdf_pixels(card.pdfx_file)
    assert pixels.shows(pixels.at(5, 5), (20, 13), within=4)
    assert pixels.shows(card.pdf.at(20, 27), (20, 27), within=40)


def test_white_text_that_loses_its_gradient_and_glow_in_low_ink_turns_dark(folder):
    layout = one(f"{BLOCK}, color: white, glow: black", '"linear-gradient(navy, black)"')
    low = Card(folder, layout, ink="low").pdf
    assert max(low.at(9, 20)) < 150 and low.shows(PAPER, (13, 14))


@pytest.mark.parametrize(
    "name", ["linear background", "stripes", "gradient stroke", "SVG gradient", "PDF art"]
)
def test_it_stays_vector(cards, name):
    assert b"/Image" not in cards[name].pdf_file
    assert name == "PDF art" or (
        b"/Image" not in cards[name].pdfx_file and "<image" not in cards[name].svg_file
    )


@pytest.mark.parametrize("name", ["gradient text", "pattern text", "sharp shadow of text", "glow"])
def test_painted_text_is_found_once_by_a_search(cards, name):
    words = cards[name].words.replace("\ufeff", "")  # what a shadow's letters stand for; searches skip it
    assert words.strip() == "HH" and cards[name].svg_file.count('aria-label="HH"') == 1


def test_drawings_survive_pickling_and_every_feature_has_its_own_fingerprint(cards):
    for card in cards.values():
        assert pdf_bytes([pickle.loads(pickle.dumps(card.page))], title="Test") == card.pdf_file
    assert len({fingerprint(card.game.components["cards"].pieces[0]) for card in cards.values()}) == len(
        cards
    )


def test_a_shadow_and_a_mask_that_many_cards_share_are_stored_once(folder):
    layout = f"""
        elements:
          badge: {{{SQUARE}, fill: red, shadow: true, mask: disc.png}}
          name: {{type: text, text: "{{{{ n }}}}"}}
    """
    pieces = square_game(folder, layout, "    each: {n: 1..9}\n").components["cards"].pieces
    painter = Painter()
    pdf = pdf_bytes([face_page(painter.face(piece.faces["front"])) for piece in pieces], title="")
    assert pdf.count(b"/Subtype /Image") == 3  # the shadow's colour and alpha, and the mask
    assert pdf.count(b"/Luminosity") == 1


def test_a_tile_is_reprinted_when_only_a_shadow_on_it_changes(folder):
    def prints(color):
        badge = "type: rect, box: [0, 0, 8, 8], fill: red"
        layout = one(
            f"type: group, shadow: {{offset: [20, 0], color: {color}}}, elements: {{a: {{{badge}}}}}"
        )
        piece = square_game(folder, layout).components["cards"].pieces[0]
        return tile_prints(piece, Tiling((0, 20, 40), (0, 36, 40), 2))

    assert [a != b for a, b in zip(prints("red"), prints("blue"), strict=True)][:2] == [True, True]
    assert prints("red")[2:] == prints("blue")[2:]


WORDS = "type: text, box: [4, 14, 32, 12], text: Wide words here, font_size: 11"


@pytest.mark.parametrize(
    ("elements", "background", "codes"),
    [
        ([f"{WORDS}, color: white"], '"linear-gradient(to right, navy, white 50%)"', ["low-contrast"]),
        ([f"{WORDS}, color: white"], '"linear-gradient(navy 60%, white)"', []),
        ([f'{WORDS}, color: "linear-gradient(to right, black, white 50%)"'], "white", ["low-contrast"]),
        ([f"{WORDS}, color: white"], "{pattern: circle, size: 2, color: ivory}", ["low-contrast"]),
        ([f"{WORDS}, color: white"], "{pattern: circle, size: 2, color: navy, background: black}", []),
        ([f"{WORDS}, color: white, glow: {{color: black, spread: 1.5, blur: 0.5}}"], "white", []),
        ([f"{WORDS}, color: white, blend: multiply"], "navy", ["low-contrast"]),
        (
            ["type: rect, box: trim, fill: navy, blend: screen", f"{WORDS}, color: white"],
            "white",
            ["low-contrast"],
        ),
        (
            ['type: rect, box: trim, fill: navy, mask: "linear-gradient(black, transparent 20%)"', WORDS],
            "white",
            [],
        ),
        ([f'{WORDS}, mask: "linear-gradient(to right, black, transparent 50%)"'], "white", ["covered-text"]),
        ([WORDS, 'type: rect, box: trim, fill: "linear-gradient(red, blue)"'], "white", ["covered-text"]),
        ([WORDS, 'type: rect, box: trim, fill: "linear-gradient(transparent 70%, blue)"'], "white", []),
        ([WORDS, "type: rect, box: trim, fill: yellow, blend: multiply"], "white", []),
        (
            [WORDS, 'type: rect, box: trim, fill: red, mask: "linear-gradient(transparent 70%, black)"'],
            "white",
            [],
        ),
        (
            [f'{BLOCK.replace("HH", "HHHH")}, color: "linear-gradient(navy, black)", shadow: true'],
            "white",
            ["text-overflow"],
        ),
    ],
)
def test_the_checks_see_through_paint(folder, elements, background, codes):
    listed = "".join(f"  e{n}: {{{element}}}\n" for n, element in enumerate(elements))
    found = Card(folder, f"background: {background}\nelements:\n{listed}").codes
    assert [code for code in found if code != "outside-safe-area"] == codes


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ('fill: "linear-gradient(navy)"', "from 2 to"),
        ('fill: "linear-gradient(navy, teel)"', "teal"),
        ('fill: "linear-gradient(navy teal)"', "comma"),
        ('fill: "linear-gradient(to middle, navy, teal)"', "not a direction"),
        ('fill: "linear-gradient(navy, 30%, teal)"', "a colour and then"),
        ('fill: "linear-gradient(navy, teal"', "not a complete gradient"),
        ('fill: "conic-gradient(navy, teal)"', "no 'conic-gradient'"),
        ('fill: "radial-gradient(circle 50%, navy, teal)"', "size"),
        ('fill: "radial-gradient(at top bottom, navy, teal)"', "not a place"),
        ('fill: "cmyk(0, 0.5, 1, 0)"', "four percentages"),
        ("fill: {pattern: star, sise: 4}", "size"),
        ("fill: {size: 4}", "needs a picture"),
        ("fill: {pattern: no-such-icon}", "no icon"),
        ("fill: {pattern: ../outside.png}", "outside the project"),
        ("fill: red, shadow: {blurr: 1}", "blur"),
        ("fill: red, shadow: {blur: -1}", "between"),
        ("fill: red, glow: gould", "gold"),
        ("fill: red, blend: overlay", "multiply"),
    ],
)
def test_a_wrong_value_is_reported_at_its_line(folder, keys, said):
    with pytest.raises(GameError) as raised:
        square_game(folder, one(f"{SQUARE}, {keys}"))
    (finding,) = (each for each in raised.value.findings if each.severity == "error")
    assert said in finding.message and finding.where.line == 9


@pytest.mark.parametrize(
    ("element", "code", "said"),
    [
        (f"{SQUARE}, fill: red, mask: gone.png", "missing-art", "gone.png"),
        (f"{SQUARE}, fill: {{pattern: gone.png}}", "missing-art", "gone.png"),
        (f"{SQUARE}, fill: {{pattern: tiny.png}}", "low-resolution", "dpi"),
        ("type: image, file: quarters.png, crop: [500, 0, 200, 200]", "bad-art", "600 x 600"),
        ("type: image, file: quarters.png, zoom: 4", "low-resolution", "dpi"),
        ("type: image, file: quarters.png, offset: [90, 0]", "bad-art", "offset"),
        ("type: image, file: art.pdf, page: 3", "bad-art", "2 pages"),
        ("type: image, file: quarters.png, page: 3", "bad-art", "not a PDF"),
        ("type: qr, size: 8, text: 'https://example.org'", "unreadable-qr", "at least 12 mm"),
        ("type: qr, text: hello, color: white, background: black", "unreadable-qr", "dark"),
        ("type: qr, text: hello, opacity: 0.3", "unreadable-qr", "dark"),
        ("type: qr, text: hello, box: [20, 20, 24, 24]", "unreadable-qr", "cut off"),
        ("type: qr, text: hello, mask: 'linear-gradient(white 60%, black 0)'", "unreadable-qr", "hidden"),
        ("type: group, size: 8, view: [40, 40], elements: {q: {type: qr, text: a}}", "unreadable-qr", "0.28"),
    ],
)
def test_art_that_would_print_wrongly_is_reported(folder, element, code, said):
    (finding,) = Card(folder, one(element)).findings
    assert finding.code == code and said in finding.message


def test_a_qr_code_prints_the_squares_of_its_text(folder):
    import segno

    wanted = np.array(segno.make_qr("Zażółć", error="m", encoding="utf-8").matrix, bool)
    printed = Card(folder, one("type: qr, box: [5.5, 5.5, 29, 29], text: Zażółć")).pdf.part(9.5, 9.5, 21, 21)
    assert np.array_equal(printed[PER_MM // 2 :: PER_MM, PER_MM // 2 :: PER_MM, 0] < 128, wanted)


@pytest.mark.parametrize(
    ("ground", "cover", "codes"),
    [("wheat", 4, []), ("wheat", 16, ["unreadable-qr"]), ("navy", 4, ["unreadable-qr"])],
)
def test_a_qr_code_is_judged_with_what_lies_under_and_over_it(folder, ground, cover, codes):
    code, logo = "type: qr, text: hello, background: none", f"type: rect, size: {cover}, fill: red"
    assert Card(folder, f"background: {ground}\nelements: {{q: {{{code}}}, l: {{{logo}}}}}").codes == codes


def test_a_level_line_has_room_for_its_gradient_and_its_mask(folder):
    line = "type: line, from: [5, 20], to: [35, 20], stroke_width: 10"
    faded = Card(folder, one(f"{line}, stroke: 'linear-gradient(black, white)'")).svg
    assert faded.shows((64, 64, 64), (20, 17.5)) and faded.shows((191, 191, 191), (20, 22.5))
    assert Card(folder, one(f"{line}, mask: heart")).pdf.shows((0, 0, 0), (20, 20))


def test_crop_zoom_and_offset_can_come_from_a_row_and_be_blank(folder):
    rows = "    rows: [{z: 3, x: 50%}, {z: '', x: 0}]\n"
    layout = one('type: image, file: quarters.png, zoom: "{{ z }}", crop: ["{{ x }}", 0, 50%, 50%]')
    first, second = (
        p.faces["front"].elements[0] for p in square_game(folder, layout, rows).components["cards"].pieces
    )
    assert (first.zoom, first.crop[0], second.zoom, second.crop[0]) == (3, (0.5, 0), 1, (0, 0))


CSS = [
    "linear-gradient(33deg, navy, teal 80%, white)",
    "linear-gradient(to top left, red, yellow, blue)",
    "linear-gradient(0.4turn, red -20%, lime 30% 50%, #0000ff40 50%, black 130%)",
    "linear-gradient(red 60%, blue 20%, rgba(0, 255, 0, 0.2), transparent)",
    "linear-gradient(to right, black 49%, white 51%)",
    "repeating-linear-gradient(45deg, red, blue 10%, white 13% 15%)",
    "radial-gradient(red, yellow, blue)",
    "radial-gradient(circle at top right, red, transparent 70%, blue)",
    "radial-gradient(closest-side at 30% 40%, red 50%, blue 50%, white)",
    "radial-gradient(60% 20% at bottom, red, blue)",
    "radial-gradient(circle closest-corner at 20% 30%, red, blue)",
    "repeating-radial-gradient(circle farthest-side, red 5%, white 20%)",
]


@pytest.mark.browser
def test_chromium_agrees_on_css_gradients_and_on_our_svg(folder, cards):
    box = f"margin:{13 * PER_MM}px {5 * PER_MM}px;height:{20 * PER_MM}px"
    ours = {css: Card(folder, one(f'type: rect, box: [2, 10, 36, 20], fill: "{css}"')) for css in CSS} | cards
    cells = [f'<div style="{box};background:{css}"></div>' for css in CSS]
    cells += [svg_image(card.svg_file) for card in cards.values()]
    shown = dict(zip(ours, in_chromium(cells, PIXELS), strict=True))
    unlike = {
        name: share_unlike(card.pdf.array, shown[name], 20 if name in CSS else 24)
        for name, card in ours.items()
    }
    assert {name: share for name, share in unlike.items() if share > 0.002} == {}
