from datetime import UTC, datetime
from itertools import product

import pytest
from PIL import Image, ImageCms

from pnp.display import flatten as flattening
from pnp.display.bitmaps import encoded
from pnp.display.drawing import Page, PathItem
from pnp.model.colors import BLACK, WHITE, Color, parse_color
from pnp.model.findings import OptionError
from pnp.model.geometry import Area, polyline, rectangle
from pnp.render.face_pages import face_page
from pnp.render.pdf.dielines import Dieline, DiePage
from pnp.render.pdf.pdfx import pdfx_bytes
from pnp.render.png import ScreenRasteriser
from pnp.text.typeset import label
from tests.support.pages import (
    color_at,
    images_of,
    objects_of,
    open_pdf,
    page_texts,
    rasterise,
    unexplained_share,
)
from tests.support.press import (
    assert_pdfx,
    image_inks,
    operations,
    peak_ink,
    press_profile,
    text_inks,
    vector_inks,
)
from tests.support.scenes import BLUE, RED, box, card, photograph, picture, scenes

BLACK_INK = (0, 0, 0, 100)
PROFILES = pytest.mark.parametrize("profile", [None, press_profile()], ids=["formula", "profile"])


def flatten(page):
    return flattening.flatten(page, ScreenRasteriser())


def press(*items, **options):
    return pdfx_bytes([Page(60, 40, items)], title="Deck", **options)


@PROFILES
def test_every_requirement_is_met(profile):
    pages = [*scenes().values(), face_page(card(box(0, 0, 9, 9, BLACK)), bleed=3.175)]
    assert_pdfx(pdfx_bytes(pages, title=" ", profile=profile))


@PROFILES
@pytest.mark.parametrize("limit", [100, 183, 240])
def test_ink_is_limited_in_vectors_and_in_images(profile, limit):
    colors = [Color(*values) for values in product((0, 20, 90, 255), repeat=3)]
    swatches = [box(index % 8, index // 8, 1, 1, color) for index, color in enumerate(colors)]
    for items in (swatches, [picture(photograph(kind="png"), 0, 0, 9, 9)]):
        assert limit - 5 < peak_ink(press(*items, profile=profile, ink_limit=limit)) <= limit


@PROFILES
def test_black_text_and_thin_lines_are_black_ink_alone(profile):
    words = (*label("Black", 5, 10, 12), *label("Nearly", 5, 20, 12, color=Color(0, 4, 9)))
    assert text_inks(press(*words, profile=profile)) == {BLACK_INK}
    assert vector_inks(press(PathItem(polyline([(0, 0), (9, 9)]), None, BLACK, 0.2), profile=profile)) == [
        BLACK_INK
    ]


def test_the_formula_gives_bare_paper_plain_greys_and_a_rich_black():
    found = vector_inks(press(*(box(0, 0, 9, 9, color) for color in (WHITE, Color(123, 123, 123), BLACK))))
    assert found == [(0, 0, 0, 0), (0, 0, 0, 60), (60, 40, 40, 100)]


@pytest.mark.parametrize(
    "name", ["teal", "steelblue", "peru", "crimson", "forestgreen", "wheat", "indianred", "dimgray"]
)
def test_printable_colours_look_as_they_did(name):
    color = parse_color(name)
    assert color_at(rasterise(press(box(0, 0, 60, 40, color))), 9, 9) == pytest.approx(color[:3], abs=25)


def test_a_profile_makes_the_colours_and_is_the_output_intent():
    data = press(box(0, 0, 9, 9, BLACK), profile=press_profile(), ink_limit=400)
    assert peak_ink(data) > 390
    with open_pdf(data) as pdf:
        (intent,) = pdf.Root.OutputIntents
        assert intent.DestOutputProfile.read_bytes() == press_profile()
        assert (intent.DestOutputProfile.N, intent.Info) == (4, "Test press")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"profile": b""}, "not an ICC file"),
        (
            {"profile": ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()},
            "not a CMYK output",
        ),
        ({"profile": press_profile()[:300]}, "damaged"),
        ({"profile": press_profile()[:8] + b"\4" + press_profile()[9:]}, "version 4"),
        ({"ink_limit": 99}, "from 100 to 400"),
    ],
)
def test_wrong_options_are_explained(options, words):
    with pytest.raises(OptionError, match=words):
        press(**options)


def test_a_trim_box_outside_the_bleed_box_is_refused():
    with pytest.raises(ValueError, match="trim box"):
        pdfx_bytes([Page(9, 9, (), trim=Area(0, 0, 9, 9), bleed=Area(1, 1, 7, 7))], title="T")


def test_a_date_can_be_given():
    with open_pdf(press(date=datetime(2031, 2, 3, 4, 5, 6, tzinfo=UTC))) as pdf:
        assert pdf.docinfo.CreationDate == "D:20310203040506Z"


@pytest.mark.parametrize("name", ["alpha", "uses", "images"])
def test_a_flattened_page_looks_the_same(name):
    page = scenes()[name]
    before, after = (rasterise([each], per_mm=15).reduce(3) for each in (page, flatten(page)))
    assert unexplained_share(before, after) < 0.0005


def test_many_patches_merge_and_large_ones_are_banded(monkeypatch):
    monkeypatch.setattr(flattening, "_PATCH_PIXELS", 100_000)
    dots = [box(6 * x, 4 * y, 5, 3, Color(25 * x, 25 * y, 0, 0.5)) for x, y in product(range(10), repeat=2)]
    assert 1 < len(flatten(Page(60, 40, tuple(dots))).items) < 64
    before, after = (
        rasterise([page]) for page in (Page(60, 40, tuple(dots)), flatten(Page(60, 40, tuple(dots))))
    )
    for x, y in product(range(10), repeat=2):
        assert color_at(after, 6 * x + 2, 4 * y + 1.5) == color_at(before, 6 * x + 2, 4 * y + 1.5)


def test_only_what_is_translucent_becomes_pixels_at_300_dpi_or_more():
    assert images_of(press(box(0, 0, 60, 40), *label("Solid", 5, 20, 12))) == []
    (patch,) = image_inks(press(box(0, 0, 60, 40), box(10, 10, 25.4, 12.7, BLUE.faded(0.5))))
    assert 300 <= patch.shape[1] < 400 and 150 <= patch.shape[0] < 200


@PROFILES
def test_a_patch_has_the_inks_of_the_vectors_around_it(profile):
    data = press(box(0, 0, 60, 40, Color(30, 90, 70)), box(10, 10, 9, 9, WHITE.faded(0.5)), profile=profile)
    assert tuple(image_inks(data)[0][0, 0]) == pytest.approx(vector_inks(data)[0], abs=0.02)


def test_text_on_a_translucent_panel_stays_vector():
    data = press(box(0, 0, 60, 40), box(2, 2, 56, 36, WHITE.faded(0.8)), *label("Draw two", 5, 20, 20))
    assert (page_texts(data), text_inks(data)) == (["Draw two"], {BLACK_INK})
    assert image_inks(data)[0][..., 3].max() < 20


def test_text_in_the_clear_window_of_a_later_frame_stays_vector():
    frame = Image.new("RGBA", (60, 40), (*RED[:3], 255))
    frame.paste((0, 0, 0, 0), (4, 4, 56, 36))
    data = press(*label("Draw two", 8, 20, 20), picture(encoded(frame, "png"), 0, 0, 60, 40))
    assert image_inks(data)[0][100:-100, 100:-100].max() == 0
    assert min(rasterise(data).convert("L").crop((30, 50, 200, 90)).tobytes()) < 60


def test_text_below_a_veil_stays_below_it():
    page = Page(60, 40, (*label("HHH", 5, 30, 60), box(0, 0, 60, 40, WHITE.faded(0.5))))
    assert min(rasterise([flatten(page)]).convert("L").tobytes()) == pytest.approx(128, abs=2)


def test_a_repeated_back_is_one_image():
    back = card(box(0, 0, 9, 9, RED.faded(0.5)))
    assert len(images_of(pdfx_bytes([face_page(back) for _ in range(5)], title="T"))) == 1


def test_dielines_are_overprinting_spot_colours_above_the_flattened_art():
    lines = (
        Dieline(rectangle(Area(5, 5, 9, 9))),
        Dieline(polyline([(5, 9), (14, 9)]), "Fold (1)/x", dash=(1, 1)),
    )
    data = pdfx_bytes([DiePage(20, 20, (box(0, 0, 20, 20, RED.faded(0.5)),), dielines=lines)], title="T")
    assert_pdfx(data)
    with open_pdf(data) as pdf:
        spaces = pdf.pages[0].Resources.ColorSpace.values()
        assert {(str(space[0]), str(space[1])) for space in spaces} == {
            ("/Separation", "/CutContour"),
            ("/Separation", "/Fold (1)/x"),
        }
        assert [state.OP for state in objects_of(pdf, Type="/ExtGState")] == [True]
    assert [name for name, _ in operations(data) if name in ("Do", "gs", "S")] == ["Do", "gs", "S", "gs", "S"]
