import pytest
from bidi import get_display
from hypothesis import given
from hypothesis import strategies as st

from pnp.model.colors import Color
from pnp.model.faces import Span, TextStyle, Typeface
from pnp.model.geometry import POINT
from pnp.text import words
from pnp.text.breaks import split_words
from pnp.text.typeset import break_lines, label, text_width

RED = Color(200, 0, 0)


def wrapped(text, width=0.0, **style):
    return [line.text for line in break_lines([Span(text)], TextStyle(**style), width)]


def seen(runs):
    """The characters from left to right."""
    return "".join(text for run in sorted(runs, key=lambda run: run.x) for text in run.glyphs.texts)


def glyphs(text):
    return [glyph for run in label(text, 0, 0, 10) for glyph in run.glyphs.ids]


def right_end(run):
    return run.x + run.advance * run.size * POINT / run.font.units_per_em


@pytest.mark.parametrize(
    "pieces",
    [
        ["well-", "placed", "shot"],
        ["-1", "2-4", "2–4", "d-6"],
        ["wait—", "now"],
        ["10\xa0gold", "a\u2011b"],
        ["« Oui ! »", "dit-", "il ?"],
        ["50 %", "of", ".5"],
        ["  indented", "word"],
        ["한국어", "카드"],
    ],
)
def test_where_lines_break(pieces):
    text = "".join(piece if piece[-1] in "-—" else piece + " " for piece in pieces)
    assert wrapped(text) == pieces


@pytest.mark.parametrize(
    "pieces",
    [
        ["「手", "札」", "か", "ら、", "ちょっ", "と。"],
        ["カー", "ド", "Attack+1", "枚！"],
        ["抽", "（两", "张）", "牌，", "100％"],
    ],
)
def test_chinese_and_japanese_break_between_characters_but_not_anywhere(pieces):
    assert wrapped("".join(pieces)) == pieces


def test_a_zero_width_space_is_a_place_to_break():
    assert wrapped("one\u200btwo") == ["one", "two"]
    assert text_width("on\u200bon", 10) == pytest.approx(2 * text_width("on", 10))


def test_a_line_takes_all_that_fits():
    width = text_width("one two", 10)
    assert wrapped("one two one", width) == ["one two", "one"]
    assert wrapped("one two one", width - 0.05) == ["one", "two", "one"]


def test_newlines_of_every_kind():
    assert wrapped("a\r\nb\n\nc\rd\u2028e\n", 100) == ["a", "b", "", "c", "d", "e"]


def test_a_soft_hyphen_shows_only_at_a_break_and_needs_room():
    text = "a counter\xadattack"
    (whole,) = break_lines([Span(text)], TextStyle(), 100)
    assert seen(whole.place(0, 0)[0]) == "a counterattack"
    first, _ = break_lines([Span(text)], TextStyle(), text_width("a counter-", 10) + 0.3)
    assert seen(first.place(0, 0)[0]) == first.text == "a counter-"
    assert wrapped(text, text_width("a counter", 10) + 0.2) == ["a", "counter-", "attack"]


def test_a_soft_hyphen_at_the_end_of_a_paragraph_does_not_show():
    assert seen(label("end\xad", 0, 0, 10)) == "end"


def test_a_change_of_style_is_no_place_to_break():
    spans = [Span("un"), Span("break", bold=True, color=RED), Span("able word", typeface=Typeface("Ubuntu"))]
    first, second = break_lines(spans, TextStyle(), 1)
    assert (first.text, second.text) == ("unbreakable", "word")
    runs, _ = first.place(0, 0)
    assert [run.font.name for run in runs] == ["FiraGO-Regular", "FiraGO-Bold", "Ubuntu-Regular"]
    assert [run.color == RED for run in runs] == [False, True, False]
    assert [run.x for run in runs[1:]] == pytest.approx([right_end(run) for run in runs[:-1]])


def test_kerning_and_ligatures():
    assert text_width("AV", 10) < text_width("A", 10) + text_width("V", 10) - 0.03
    assert label("office", 0, 0, 10)[0].glyphs.texts == ("o", "ffi", "c", "e")


def test_letter_spacing_parts_ligatures_and_adds_nothing_at_the_end():
    (narrow,), (wide,) = (break_lines([Span("of fit")], TextStyle(letter_spacing=s), 99) for s in (0.5, 1.5))
    assert wide.width - narrow.width == pytest.approx(5)
    (run,), _ = wide.place(0, 0)
    assert run.glyphs.texts == tuple("of fit")
    assert right_end(run) == pytest.approx(wide.width + 1.5, abs=0.01)


def test_letter_spacing_keeps_marks_on_their_letters_and_arabic_joined():
    for text, at in ("x\u0323y", 0), ("مرحبا", 2):
        (run,), _ = break_lines([Span(text)], TextStyle(letter_spacing=2), 99)[0].place(0, 0)
        assert run.glyphs.advances[at] == label(text, 0, 0, 10)[0].glyphs.advances[at]


@pytest.mark.parametrize(("align", "share"), [("start", 0), ("left", 0), ("center", 0.5), ("right", 1)])
def test_alignment_ignores_spaces_at_the_end(align, share):
    (line,) = break_lines([Span("word  ")], TextStyle(align=align), 40)
    assert line.place(5, 0)[0][0].x == pytest.approx(5 + share * (40 - text_width("word", 10)))


@pytest.mark.parametrize(("anchor", "share"), [("left", 0), ("center", 0.5), ("right", 1)])
def test_a_label_stands_on_its_anchor(anchor, share):
    (run,) = label("Sheet 3", 50, 20, 8, bold=True, anchor=anchor)
    assert (run.x, run.y) == pytest.approx((50 - share * text_width("Sheet 3", 8, bold=True), 20))


@pytest.mark.parametrize(
    "text",
    [
        "Draw two cards and then give one away. " * 3,
        pytest.param("カードを引く" * 5, marks=pytest.mark.cjk_font),
    ],
)
def test_justified_lines_reach_the_edge_except_the_last(text):
    *full, last = break_lines([Span(text)], TextStyle(align="justify"), 40)
    assert full
    for line in full:
        (run,), _ = line.place(0, 0)
        pen = (
            right_end(run)
            - (run.glyphs.advances[-1] - run.font.advance(run.glyphs.ids[-1])) * 10 * POINT / 1000
        )
        assert (run.x, pen) == pytest.approx((0, 40), abs=0.02)
    assert right_end(last.place(0, 0)[0][0]) == pytest.approx(last.width)


def test_hebrew_starts_at_the_right_and_wraps_in_reading_order():
    first, second = break_lines([Span("אב גד 12 הו")], TextStyle(), text_width("אב גד 12", 10) + 0.5)
    assert [seen(line.place(0, 0)[0]) for line in (first, second)] == ["12 דג בא", "וה"]
    assert right_end(second.place(0, 0)[0][-1]) == pytest.approx(second.room)


def test_brackets_are_mirrored_and_stay_with_what_they_hold():
    assert glyphs("(אב)")[0] == glyphs("(")[0]
    assert "Deck (A)" in seen(label("קח Deck (A) עכשיו", 0, 0, 10))


@given(st.text("אבג abc12,.+", min_size=1, max_size=20).map(str.strip))
def test_the_order_agrees_with_a_second_implementation(text):
    assert seen(label(text, 0, 0, 10)) == get_display(text)


def test_arabic_letters_join_even_across_a_change_of_colour():
    assert glyphs("ببب")[1] not in glyphs("ب")
    runs, _ = break_lines([Span("مر", color=RED), Span("حبا")], TextStyle(), 99)[0].place(0, 0)
    assert [glyph for run in runs for glyph in run.glyphs.ids] == glyphs("مرحبا")
    assert runs[-1].color == RED


def test_the_cache_of_words_is_bounded(monkeypatch):
    monkeypatch.setattr(words._Vocabulary, "_LIMIT", 5)
    text = " ".join(f"bounded{number}" for number in range(20))
    (line,) = break_lines([Span(text)], TextStyle(), 1e4)
    assert line.text == text
    assert len(words._vocabulary(line.words[0].parts[0].voice)) <= 5


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Draw two cards.", ["Draw ", "two ", "cards."]),
        ("  Draw  two ", ["  Draw  ", "two "]),
        ("Piochez : deux !", ["Piochez : ", "deux !"]),
        ("Draw: 5% more!", ["Draw: ", "5% ", "more!"]),
        ("one-off -1", ["one-", "off ", "-1"]),
        ("", []),
    ],
)
def test_plain_text_splits_where_a_line_may_end(text, expected):
    assert split_words(text) == expected


@pytest.mark.parametrize(("text", "missing"), [("A\u20dd", ""), ("1\u20e3", "\u20e3")])
def test_an_enclosing_mark_must_go_round_its_character(text, missing):
    assert [line.missing for line in break_lines([Span(text)], TextStyle(), 100)] == [missing]
