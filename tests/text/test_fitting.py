from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from pnp.model.colors import BLACK
from pnp.model.faces import Asset, InlineIcon, Span, TextStyle, Typeface
from pnp.model.geometry import POINT, Area, Matrix, bounds_of, path_bounds, transformed
from pnp.text.typeset import typeset

ICON = InlineIcon(Asset("coin.svg", "digest"))
BOX = Area(10, 20, 40, 30)
PROSE = "Draw two cards, then give one of them to the player on your left. "


def block_of(text, area=BOX, **style):
    return typeset([Span(text)], TextStyle(**style), area)


def drawn(block):
    """The bounds of the glyphs' outlines, found without the block's own extents."""
    corners = [corner for _, area in block.icons for corner in area.corners()]
    for run in block.runs:
        unit, pen = run.size * POINT / run.font.units_per_em, 0
        for at, glyph in enumerate(run.glyphs.ids):
            right, up = run.glyphs.offsets[at] if run.glyphs.offsets else (0, 0)
            if outline := run.font.outline(glyph):
                matrix = Matrix(unit, 0, 0, -unit, run.x + (pen + right) * unit, run.y - up * unit)
                corners += path_bounds(transformed(outline, matrix)).grown(run.outline_width).corners()
            pen += run.glyphs.advances[at]
    return bounds_of(corners) if corners else None


def baselines(block):
    return sorted({round(run.y, 6) for run in block.runs})


@pytest.mark.parametrize("family", ["FiraGO", "Source Serif Pro", "Fredoka One", "Noto Sans", "Space Mono"])
@pytest.mark.parametrize("text", ["8", "HE"])
def test_middle_centres_digits_and_capitals(family, text):
    block = block_of(text, typeface=Typeface(family), size=20, align="center", valign="middle")
    assert drawn(block).centre == pytest.approx(BOX.centre, abs=0.2)


def test_top_and_bottom_hug_their_edges_at_any_leading():
    for leading in 1.2, 2.5:
        assert 0 < drawn(block_of("Hg", leading=leading)).y - BOX.y < 1
        assert 0 < BOX.bottom - drawn(block_of("Hg", valign="bottom", leading=leading)).bottom < 1


def test_leading_and_paragraph_gap():
    block = block_of("H" * 12 + " " + "H" * 12 + "\nH", leading=1.5, paragraph_gap=2)
    steps = [below - above for above, below in pairwise(baselines(block))]
    assert steps == pytest.approx([15 * POINT, 15 * POINT + 2])


def test_icons_and_fallback_fonts_leave_the_baselines_alone():
    block = typeset([Span("Pay\n2"), ICON, ICON, Span("♞\nnow")], TextStyle(), BOX)
    assert baselines(block) == baselines(block_of("Pay\n2\nnow"))
    (_, first), (_, second) = block.icons
    assert first.width == first.height == pytest.approx(10 * POINT)
    assert first.right < second.x < second.right < block.runs[2].x


def test_an_icon_wraps_like_a_letter_and_centres_like_a_digit():
    block = typeset([Span("Pay 2"), ICON], TextStyle(), Area(0, 0, 9, 20))
    assert ["".join(run.glyphs.texts) for run in block.runs] == ["Pay", "2"]
    alone = typeset([ICON], TextStyle(align="center", valign="middle"), BOX)
    assert alone.icons[0][1].centre == pytest.approx(BOX.centre)


@pytest.mark.parametrize("valign", ["top", "middle", "bottom"])
def test_one_line_fits_a_box_one_em_high(valign):
    area = Area(0, 0, 60, 4.94)
    blocks = [block_of(text, area, size=14, valign=valign) for text in ("HE", "Jiggly (7)", "ace", "Égypte")]
    assert all(block.fits for block in blocks)
    assert baselines(blocks[0]) == baselines(blocks[1]) == baselines(blocks[2])
    assert not block_of("ace", Area(0, 0, 60, 3), size=14, valign=valign).fits


def test_text_that_does_not_fit_is_all_there_and_says_what_it_needs():
    block = block_of(PROSE * 5)
    assert not block.fits
    assert " ".join("".join(run.glyphs.texts) for run in block.runs) == (PROSE * 5).strip()
    assert block.needed[0] <= BOX.width
    assert block.needed[1] > BOX.height
    assert block_of(PROSE * 5, Area(0, 0, *block.needed)).fits


def test_a_long_word_is_never_split():
    word = "Donaudampfschifffahrtsgesellschaft"
    block = block_of(word)
    assert (block.fits, len(block.extents)) == (False, 1)
    assert block.needed[0] > BOX.width
    assert block_of(word, min_size=5).fits


@pytest.mark.parametrize("repeats", [2, 4, 6])
def test_shrinking_finds_the_largest_size(repeats):
    style = TextStyle(size=16, min_size=4)
    spans = [Span(PROSE * repeats)]
    block = typeset(spans, style, BOX)
    assert block.fits
    assert {run.size for run in block.runs} == {block.size}
    larger = [block.size + step / 10 for step in range(1, 20)]
    assert not any(typeset(spans, replace(style, size=size, min_size=None), BOX).fits for size in larger)


def test_shrinking_stops_at_the_minimum_and_never_enlarges():
    block = block_of(PROSE * 20, min_size=7.25)
    assert (block.fits, block.size) == (False, 7.25)
    assert block_of("Hi", min_size=5).size == 10


def test_an_outline_counts_as_ink():
    block = block_of("HH", outline=BLACK, outline_width=1.5)
    assert (block.runs[0].outline, block.runs[0].outline_width) == (BLACK, 1.5)
    assert BOX.holds(drawn(block), 0.3)
    assert not block_of("HH", Area(0, 0, 40, 4), outline=BLACK, outline_width=1.5).fits


def test_a_swash_is_brought_inside_the_box():
    style = TextStyle(Typeface("Source Serif Pro"), size=60, align="right")
    block = typeset([Span("of", italic=True)], style, BOX)
    assert block.fits
    assert BOX.holds(drawn(block), 0.45)


@pytest.mark.parametrize("text", ["", "  ", "\n\n", "\u200b"])
def test_nothing_fits_anywhere(text):
    block = block_of(text)
    assert (block.runs, block.extents, block.fits) == ((), (), True)


pieces = st.sampled_from(
    [*"afjW1 -\n(.)\xad\xa0É♞Ⅲאבلا日。\u0301\u200d\u202e\u2067\u2069\u202c", "word ", "fi", "  "]
)
spans = st.builds(Span, st.lists(pieces, max_size=10).map("".join), st.booleans(), st.booleans())
styles = st.builds(
    TextStyle,
    typeface=st.sampled_from([Typeface(), Typeface("Source Serif Pro")]),
    size=st.floats(4, 40),
    min_size=st.sampled_from([None, 4]),
    color=st.just(BLACK),
    align=st.sampled_from(["start", "center", "right", "justify"]),
    valign=st.sampled_from(["top", "middle", "bottom"]),
    leading=st.sampled_from([0.7, 1.2, 2]),
    letter_spacing=st.sampled_from([0, -0.1, 0.6]),
)


@settings(max_examples=250)
@given(st.lists(spans | st.just(ICON), max_size=4), styles)
def test_no_letter_is_lost_and_what_fits_stays_in_its_box(spans, style):
    block = typeset(spans, style, BOX)
    given_text = "".join(span.text for span in spans if isinstance(span, Span))
    assert letters("".join(text for run in block.runs for text in run.glyphs.texts)) == letters(given_text)
    assert len(block.icons) == spans.count(ICON)
    assert all(
        len(run.glyphs.ids) == len(run.glyphs.advances) == len(run.glyphs.texts) > 0 for run in block.runs
    )
    if block.fits and (ink := drawn(block)):
        assert BOX.holds(ink, 0.45)


def letters(text):
    return Counter(character for character in text if character.isalnum())
