import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from PIL import Image

from pnp.display.outlines import distance_to_edge, offset
from pnp.draw.painter import Painter
from pnp.model.colors import WHITE, Color
from pnp.model.faces import Asset, InlineIcon, Span, Typeface
from pnp.model.geometry import Area, encloses, flattened, parse_path, path_bounds, rectangle
from pnp.model.shapes import SHAPE_NAMES, Shape, outline
from tests.support.painting import (
    BLUE,
    GREEN,
    PAPER,
    RED,
    YELLOW,
    Print,
    asset,
    face,
    group,
    image,
    quarters,
    saved,
    shape,
    svg,
    text,
)

DISC = svg('<circle cx="20" cy="20" r="20"/>')


def test_equal_faces_are_drawn_once_until_forgotten():
    painter = Painter()
    first = painter.face(face(text("One")))
    painter.face(face(text("Two")))
    painter.keep_only([face(text("One"))])
    assert painter.face(face(text("One"))) is first
    assert painter.drawn == 2
    painter.face(face(text("Two")))
    assert painter.drawn == 3


def test_groups_scale_mirror_clip_turn_and_fade():
    dot = shape((0, 0, 5, 5), "red")
    assert Print(face(group((10, 10, 20, 20), dot, scale=2))).shows(RED, (11, 11), (19, 19))
    mirrored = Print(face(group((10, 10, 20, 20), dot, mirror=True)))
    assert mirrored.shows(RED, (28, 12)) and mirrored.shows(PAPER, (12, 12))
    assert Print(face(group((10, 10, 20, 20), dot, rotate=180))).shows(RED, (28, 28))
    clipped = Print(face(group((10, 10, 20, 20), dot, clip=Shape("circle", 20, 20))))
    assert clipped.shows(PAPER, (11, 11)) and clipped.shows(RED, (14.5, 14.5))
    faded = Print(face(group((10, 10, 20, 20), shape((0, 0, 5, 5), "black", opacity=0.5), opacity=0.5)))
    assert faded.shows((191, 191, 191), (12, 12))


def test_text_faults_say_what_and_how_much():
    painter = Painter()
    (overflow,) = painter.faults(face(text("word " * 40, (4, 4, 30, 8))))
    assert overflow.code == "text-overflow" and "mm too tall" in overflow.message
    (missing,) = painter.faults(face(text("a\U0010fffd")))
    assert missing.code == "missing-glyph" and "U+10FFFD" in missing.message
    (font,) = painter.faults(face(text("a", typeface=Typeface("No Such Family"))))
    assert (font.severity, font.code, font.element) == ("error", "bad-font", "card.title")


def test_an_inline_icon_is_printed_in_its_tint(tmp_path):
    spans = (Span("Pay "), InlineIcon(asset(tmp_path, DISC), Color(*RED)))
    assert (Print(face(text(spans))).pixels == RED).all(axis=2).sum() > 300


def test_missing_art_is_a_placeholder_with_its_name():
    printed = Print(face(image(Asset("/nowhere/dragon.png", None))))
    assert [(fault.severity, fault.code) for fault in printed.faults] == [("warning", "missing-art")]
    assert "dragon.png" in printed.words


@settings(max_examples=30)
@given(st.sampled_from(SHAPE_NAMES), st.floats(18, 40), st.sampled_from([-1.5, -3.0, 1.0, 3.175]))
def test_an_offset_keeps_its_distance(name, height, distance):
    path = outline(Shape(name, 30, height))
    (original,), (moved,) = flattened(path), flattened(offset(path, distance))
    for point in moved:
        gap = min(distance_to_edge(point, *original[i : i + 2]) for i in range(len(original) - 1))
        assert abs(distance) * 0.98 < gap < abs(distance) * (1.42 if name == "rect" else 1.02)
        assert encloses([original], point) == (distance < 0)


def test_offsets_close_slots_split_at_necks_and_vanish():
    slotted = parse_path("M0 0 H9 V10 H11 V0 H20 V20 H0 Z")
    assert encloses(flattened(offset(slotted, 2)), (10, 5))
    assert len(flattened(offset(slotted, 2))) == 1
    dumbbell = parse_path("M0 0 H10 V4 H20 V0 H30 V10 H20 V6 H10 V10 H0 Z")
    assert len(flattened(offset(dumbbell, -2))) == 2
    assert offset(rectangle(Area(0, 0, 4, 4)), -3) == ()


def test_the_safe_line_follows_the_cut():
    disc = Painter().face(face(shape=Shape("circle", 20, 20), safe=1.5))
    assert path_bounds(disc.safe) == pytest.approx((1.5, 1.5, 17, 17))
    assert not disc.rectangular and Painter().face(face()).rectangular


class TestBleed:
    def test_backgrounds_and_bands_run_on_but_inner_boxes_do_not(self):
        band = group((0, 0, 40, 10), shape((0, 0, 20, 5), "red"), scale=2)
        printed = Print(face(band, shape((1, 30, 5, 5), "lime"), background="blue"), bleed=5)
        assert printed.shows(RED, (-4.9, -4.9), (44.8, 9.8))
        assert printed.shows(BLUE, (-4.9, 10.2), (-1, 32), (44.8, 44.8))

    def test_a_frame_stays_on_the_trim(self):
        printed = Print(face(shape((0, 0, 40, 40), "red", "blue", stroke_width=2)), bleed=3)
        assert printed.shows(BLUE, (0.8, 20), (-0.8, 20)) and printed.shows(RED, (1.2, 20), (-2.8, 20))

    def test_a_tilted_rectangle_keeps_its_size(self):
        printed = Print(face(shape((0, 15, 40, 10), "red", rotate=2)), bleed=3)
        assert printed.shows(PAPER, (-2, 20))

    def test_rounded_corners_stay_as_they_are(self):
        printed = Print(face(shape((0, 0, 40, 20), "red", radius=6)), bleed=3)
        assert printed.shows(PAPER, (0.5, 0.5)) and printed.shows(RED, (20, -2.8), (-2.8, 10), (20, 10))

    def test_a_disc_that_fills_a_round_token_runs_on(self):
        token = face(shape((0, 0, 20, 20), "red", kind="circle"), shape=Shape("circle", 20, 20))
        assert Print(token, bleed=3).shows(RED, (-2.7, 10), (1.2, 1.2))

    @pytest.mark.parametrize("size", [(400, 400), (800, 400), (410, 400)])
    def test_art_is_the_same_inside_the_trim_and_embedded_once(self, tmp_path, size):
        card = face(image(asset(tmp_path, saved(quarters(*size), "JPEG", quality=95)), fit="cover"))
        plain, bled = Print(card), Print(card, bleed=4)
        assert np.abs(plain.pixels[:400, :400] - bled.part(0, 0, 40, 40)).mean() < 1.5
        assert bled.shows(RED, (-3.9, -3.9)) and bled.shows(YELLOW, (43.8, 43.8))
        assert bled.part(-4, -4, 20, 20)[..., 1].max() < 20, "a seam shows"
        assert bled.pdf.count(b"/DCTDecode") == 1

    def test_what_cover_cropped_is_used_before_a_mirror_image(self, tmp_path):
        picture = Image.new("RGB", (600, 400), GREEN)
        picture.paste(RED, (100, 0, 500, 400))
        printed = Print(face(image(asset(tmp_path, saved(picture)), fit="cover")), bleed=3)
        assert printed.shows(GREEN, (-1, 20), (41, -2)) and printed.shows(RED, (1, -2))

    def test_art_with_its_own_bleed_covers_a_larger_one(self, tmp_path):
        art = asset(tmp_path, svg('<rect width="40" height="40" fill="red"/>'))
        printed = Print(face(image(art, (-3.175, -3.175, 46.35, 46.35), fit="cover")), bleed=8)
        assert printed.part(-8, -8, 55.8, 55.8)[..., 1].max() < 8


class TestLowInk:
    def contrast(self, pixels):
        colors = [Color(*map(int, color)) for color in np.unique(pixels.reshape(-1, 3), axis=0)]
        return min(colors, key=lambda c: c.luminance).contrast(max(colors, key=lambda c: c.luminance))

    def test_a_dark_card_saves_most_of_its_ink_and_loses_nothing(self, tmp_path):
        dot = Image.new("RGBA", (100, 100))
        dot.paste((255, 255, 255, 255), (10, 10, 90, 90))
        card = face(
            shape((3, 3, 34, 10), "darkred"),
            text("Title", (5, 5, 30, 6), "white"),
            text("Gold", (5, 15, 30, 6), "gold"),
            image(asset(tmp_path, DISC), (4, 28, 6, 6), tint=WHITE),
            image(asset(tmp_path, saved(dot)), (14, 28, 6, 6)),
            shape((24, 28, 4, 4), "red"),
            background="navy",
        )
        full, low = Print(card), Print(card, ink="low")
        assert low.ink < 0.15 * full.ink
        assert self.contrast(low.part(5, 5, 15, 6)) >= 4.5 and self.contrast(low.part(5, 15, 15, 6)) >= 4.5
        assert all(Color(*low.at(x, 31)).contrast(WHITE) >= 3 for x in (7, 17))
        assert low.shows(RED, (26, 30))
        assert self.contrast(low.part(2, 6, 2, 2)) >= 2, "the panel has lost its edge"

    def test_a_faint_highlight_does_not_become_a_grey_patch(self):
        low = Print(face(shape((15, 15, 6, 6), "#ffffff66"), background="steelblue"), ink="low")
        assert low.shows((255, 255, 255), (18, 18))

    def test_a_shape_and_its_mirror_image_in_one_path_go_pale(self):
        wings = Shape("path", 40, 20, data="M 0 0 H 19 V 20 H 0 Z M 40 0 H 21 V 20 H 40 Z")
        card = face(replace(shape((0, 10, 40, 20), "navy"), shape=wings))
        assert Print(card, ink="low").ink < 0.25 * Print(card).ink

    @pytest.mark.parametrize("rotate", [0, 30, 45])
    def test_a_pale_fill_with_an_outline_keeps_its_colour(self, rotate):
        plate = shape((17, 17, 6, 6), "lavender", "black", stroke_width=0.3, rotate=rotate)
        low = Print(face(shape((0, 0, 21, 40), "gold"), plate, background="navy"), ink="low")
        assert low.shows((230, 230, 250), (20, 20))

    def test_a_line_that_ends_on_a_dark_spot_does_not_turn_black(self):
        line = replace(
            shape((10, 20, 20, 10), None, "green", stroke_width=0.5),
            shape=Shape("path", 20, 10, data="M 0 0 H 20 V 10"),
        )
        card = face(shape((8, 18, 4, 4), "green"), line, background="honeydew")
        assert Print(card, ink="low").shows((0, 128, 0), (20, 20))

    def test_a_small_gold_mark_stays_gold_within_a_line(self):
        low = Print(face(shape((17, 17, 6, 6), "gold"), background="navy"), ink="low")
        assert low.shows((255, 215, 0), (20, 20)) and self.contrast(low.part(16, 19, 2, 2)) >= 2

    @pytest.mark.parametrize("width", [2, 5])
    def test_a_thick_line_with_a_light_core_does_not_vanish(self, width):
        lines = (
            shape((10, 10, 20, 20), None, c, stroke_width=w)
            for c, w in (("red", width), ("white", width - 1))
        )
        assert self.contrast(Print(face(*lines), ink="low").part(5, 18, 10, 4)) >= 3

    def test_a_see_through_space_still_stands_out_from_the_lines_beneath(self):
        vein, space = (
            shape((19, 0, 1, 40), "black"),
            shape((10, 10, 20, 20), "#ffffff80", "black", stroke_width=0.2),
        )
        low = Print(face(vein, space, background="green"), ink="low")
        assert low.shows((223, 223, 223), (19.5, 20)) and low.shows((0, 0, 0), (19.5, 5))

    def test_a_plain_token_keeps_a_line_of_its_colour(self):
        low = Print(face(background="red"), ink="low")
        assert low.ink < 0.05 and low.shows(RED, (1.5, 20))

    def test_a_shape_as_large_as_the_face_keeps_its_outline(self):
        low = Print(face(shape((0, 0, 40, 40), "navy", kind="diamond")), ink="low")
        assert low.shows((0, 0, 128), (10, 10), within=30) and low.ink < 0.07

    def test_text_on_a_small_disc_stays_as_it_was(self):
        card = face(shape((10, 10, 7, 7), "navy", kind="circle"), text("8", (12, 11, 4, 5), "white"))
        assert (Print(card).pixels == Print(card, ink="low").pixels).all()

    def test_photographs_are_lightened_under_their_captions(self, tmp_path):
        night = asset(tmp_path, saved(Image.new("RGB", (400, 400), (20, 30, 60)), "JPEG"))
        card = face(image(night), text("Night", color="white"))
        low = Print(card, ink="low")
        assert low.ink < 0.35 * Print(card).ink
        assert self.contrast(low.part(4, 4, 15, 6)) >= 4.4
