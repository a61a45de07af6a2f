import math

import numpy as np
import pytest
from pytest import approx

from pnp.model.findings import GameError
from tests.support.cards import LONG, Card
from tests.support.painting import BLUE, GREEN, PER_MM, RED

BLACK = (0, 0, 0)


def rich(folder, text, keys="bold: false", markup="rich", **more):
    return Card(
        folder, f't: {{type: text, box: [5, 5, 50, 50], markup: {markup}, text: "{text}", {keys}}}', **more
    )


def height(reach):
    return reach[3] - reach[1]


def test_sizes_and_scripts_share_a_baseline(tmp_path):
    card = rich(
        tmp_path, "<size=20>H<color=red><size=40>H</size></color><color=blue><sup>H</sup><color=lime><sub>H"
    )
    plain, large, raised, lowered = map(card.reach, (BLACK, RED, BLUE, GREEN))
    assert height(large) == approx(2 * height(plain), abs=0.3) and large[3] == approx(plain[3], abs=0.15)
    assert height(raised) < 0.7 * height(plain) and raised[3] < plain[3] - 2 and lowered[3] > plain[3] + 0.7
    assert large[1] > 5 and card.codes == ["low-contrast"]  # of the lime


def test_large_letters_push_the_lines_apart_and_shrink_with_the_rest(tmp_path):
    card = rich(tmp_path, "gy<br><color=red><size=40>Hg</size></color><br><color=blue>Hh")
    assert card.reach(BLACK)[3] < card.reach(RED)[1] and card.reach(RED)[3] < card.reach(BLUE)[1]
    [text] = rich(
        tmp_path, f"<size=200%>Big</size> {LONG}", "font_size: 30, min_font_size: 7"
    ).inspection.texts
    assert text.size < 30 and text.runs[0].size == approx(2 * text.size)


@pytest.mark.parametrize(("tag", "under"), [("u", True), ("s", False)])
def test_lines_under_and_through(tmp_path, tag, under):
    card = rich(tmp_path, f"H <color=red><{tag}>I I I</{tag}></color> H", "font_size: 24")
    left, _, right, _ = card.reach(RED)
    [rows] = np.nonzero(card.mask(RED).sum(axis=1) >= (right - left) * PER_MM - 2)
    _, top, _, baseline = card.reach(BLACK)
    assert baseline < rows[0] / PER_MM if under else top < rows[0] / PER_MM < baseline


def test_fonts_headings_and_rules(tmp_path):
    card = rich(tmp_path, "# Head<br><font=Space Mono>body</font><br>---<br><right><color=red>end")
    head, body = card.inspection.texts[0].runs[:2]
    assert (head.size, "Bold" in head.font.name, "SpaceMono" in body.font.name) == (approx(14), True, True)
    assert card.mask(BLACK, 140).sum(axis=1).max() == approx(50 * PER_MM, abs=2)
    assert card.reach(RED)[2] == approx(55, abs=0.5)


@pytest.mark.parametrize("marker", ["-", "12."])
def test_list_items_hang(tmp_path, marker):
    card = rich(tmp_path, f"{marker} <color=red>{LONG}</color><br>  - <color=blue>nested")
    starts = {round(run.x, 3) for run in card.inspection.texts[0].runs if run.color[:3] == RED}
    assert len(starts) == 1 and card.reach(BLACK, 5, 9)[2] < card.reach(RED)[0] < card.reach(BLUE)[0]


def test_a_hebrew_list_hangs_on_the_right(tmp_path):
    card = rich(tmp_path, "- <color=red>" + "שלום עולם " * 6)
    assert card.reach(RED)[2] < card.reach(BLACK)[0] and card.reach(BLACK)[2] > 54


def test_tab_stops(tmp_path):
    text = r"a\t<color=red>H</color>\t<color=lime>HHH</color>\t<color=blue>H"
    card = rich(tmp_path, text, "tabs: [10, 50% center, 100% right dots]")
    assert card.reach(RED)[0] == approx(15.3, abs=0.3) and card.reach(BLUE)[2] == approx(54.7, abs=0.3)
    assert sum(card.reach(GREEN)[::2]) / 2 == approx(30, abs=0.3)
    dots = card.mask(BLACK, 140)[:, 350:510].any(axis=0)
    assert np.count_nonzero(dots[1:] & ~dots[:-1]) > 10


def test_plain_markup_reads_none_of_it(tmp_path):
    text = "# <u>a</u> <size=20> - b"
    assert rich(tmp_path, text, markup="true").words == text
    assert rich(tmp_path, r"\\# 1 < 2 \\<u> a<3>").words == "# 1 < 2 <u> a<3>"


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("<colr=red>a", "did you mean 'color'"),
        ("a</u>", "has no opening tag"),
        ("<size>a", "<size=14>"),
        ("<size=0>a", "font size must be"),
        ("<color=rde>a", "not a colour"),
        ("a <center>b", "start of a line"),
        ("<b>" * 60, "open at once"),
    ],
)
def test_wrong_tags_are_explained(tmp_path, text, advice):
    with pytest.raises(GameError, match=advice):
        rich(tmp_path, text)


def test_a_small_size_is_warned_of_but_a_superscript_is_not(tmp_path):
    assert rich(tmp_path, "a <size=5>b").codes == ["small-text"]
    assert rich(tmp_path, "a<sup>b</sup>").codes == []


def lines(card):
    return ["".join(run.glyphs.texts) for run in card.inspection.texts[0].runs]


def test_hyphenation_follows_the_language(tmp_path):
    layout = "t: {type: text, text: Die Zauberspruchkarte, box: [5, 5, 24, 50], hyphenate: true%s}"
    german = Card(tmp_path, layout % "", top="language: de")
    assert (
        lines(german) == lines(Card(tmp_path, layout % ", language: de-CH")) == ["Die Zauber-", "spruchkarte"]
    )
    assert german.reach(BLACK)[2] < 29
    assert Card(tmp_path, layout % "").face.elements[0].style.language == "en_US"
    with pytest.raises(GameError, match="'xx' has no hyphenation dictionary"):
        Card(tmp_path, layout % ", language: xx")


@pytest.mark.parametrize(
    "word", ["Donaudampfschifffahrtsgesellschaft", "example.org/rules/42", "é" * 30, "**Mixed**styleword"]
)
def test_a_wide_word_is_broken_by_the_key_that_its_error_suggests(tmp_path, word):
    layout = "t: {type: text, text: '%s', markup: true, box: [5, 5, 15, 50]%s}"
    assert "break_words: true" in Card(tmp_path, layout % (word, "")).faults[0].message
    card = Card(tmp_path, layout % (word, ", break_words: true"))
    assert card.codes == [] and card.reach(BLACK)[2] <= 20.2
    assert "".join(lines(card)).replace("-", "") == word.replace("*", "")
    assert ("-" in "".join(lines(card))) == ("/" not in word)


def test_shrinking_comes_before_breaking(tmp_path):
    layout = "t: {type: text, text: Counterattack, box: [5, 5, 20, 50], break_words: true, min_font_size: 7}"
    assert lines(Card(tmp_path, layout)) == ["Counterattack"]


@pytest.mark.parametrize("side", ["top", "bottom"])
def test_text_on_an_arc_keeps_to_its_circle(tmp_path, side):
    card = Card(
        tmp_path, f"t: {{type: text, text: HHHHHHHHHHHHHHHH, along: {side}, size: 50, font_size: 14}}"
    )
    points = np.argwhere(card.mask(BLACK)) / PER_MM - 30
    distances = np.hypot(*points.T)
    assert distances.min() > 19.8 and distances.max() < 24.2
    assert math.copysign(1, points[:, 0].mean()) == (-1 if side == "top" else 1)
    assert points[:, 1].mean() == approx(0, abs=0.3) and card.codes == []
    bends = card.inspection.texts[0].bends
    assert bends[0].apply(card.inspection.texts[0].runs[0].x, 0)[0] < 30  # it reads from the left


def test_text_on_a_path_stands_on_it(tmp_path):
    card = Card(tmp_path, "t: {type: text, text: HHHHHH, along: M 20 50 L 20 10, align: right}")
    left, top, right, _ = card.reach(BLACK)
    assert (right, top, right - left) == approx((20, 10.3, 2.4), abs=0.3)


@pytest.mark.parametrize(
    ("keys", "codes"),
    [
        ("size: 14", ["text-overflow"]),
        ("size: 18, min_font_size: 7", []),
        ("size: 50, color: ivory", ["low-contrast"]),
        ("size: 66", ["outside-safe-area"]),
    ],
)
def test_the_checks_see_curved_text(tmp_path, keys, codes):
    assert (
        Card(tmp_path, f"t: {{type: text, text: The keeper of the seven keys, along: top, {keys}}}").codes
        == codes
    )
