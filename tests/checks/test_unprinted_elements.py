import pytest

from tests.support.cards import Card

PIP = "type: circle, fill: red, size: 6"


@pytest.mark.parametrize(
    ("layout", "keys"),
    [
        (f"hp: {{{PIP}, at: [8, 8], repeat: 12, step: [7, 0]}}", ""),
        ("hp: {type: line, from: [70, 5], to: [90, 5]}", ""),
        ("hp: {type: icon, icon: fire, at: [30, -20], size: 6, rotate: 30}", ""),
        (f"g: {{type: group, box: [40, 0, 40, 10], elements: {{hp: {{{PIP}, at: [35, 5]}}}}}}", ""),
        (
            f"g: {{type: group, box: [0, 0, 90, 10], rotate: 180, elements: {{hp: {{{PIP}, at: [5, 5]}}}}}}",
            "",
        ),
        (f"hp: {{{PIP}, at: [4, 4]}}", "shape: circle"),
        (f"g: {{type: group, size: 20, clip: rect, elements: {{hp: {{{PIP}, at: [30, 5]}}}}}}", ""),
        (f"a: {{type: rect, fill: red, box: trim}}\nhp: {{{PIP}, below: a}}", ""),
    ],
)
def test_an_element_that_prints_nothing_is_named(tmp_path, layout, keys):
    [finding] = Card(tmp_path, layout, keys).findings
    assert finding.code == "off-the-piece" and "'hp'" in finding.message


@pytest.mark.parametrize(
    ("layout", "keys"),
    [
        (f"hp: {{{PIP}, at: [61, 8]}}", ""),
        ("hp: {type: line, from: [0, 0], to: [60, 0]}", ""),
        ("hp: {type: rect, fill: red, box: bleed}", "shape: hex"),
        (f"hp: {{{PIP}, at: [8, 8]}}", "shape: circle"),
        (
            f"g: {{type: group, size: 20, clip: rect, "
            f"elements: {{hp: {{{PIP}, at: [0, 5], repeat: 12, step: [7, 0]}}}}}}",
            "",
        ),
    ],
)
def test_what_shows_in_part_is_not(tmp_path, layout, keys):
    assert Card(tmp_path, layout, keys).findings == []


@pytest.mark.parametrize(
    "text", ["1\ufe0f\u20e3", "7\u20e3", "👍🏽", "♥\u200d♠", "🇫🇷", "⚑\U000e0067\U000e007f"]
)
def test_an_emoji_sequence_that_is_not_drawn_whole_is_missing(tmp_path, text):
    [finding] = Card(tmp_path, f"t: {{type: text, text: 'Pay {text}'}}").findings
    assert finding.code == "missing-glyph" and "as one picture" in finding.message


@pytest.mark.parametrize("text", ["A\u20dd", "♥\ufe0f", "👍", "x\u20d7", "क्\u200dष"])
def test_one_that_is_drawn_whole_is_not(tmp_path, text):
    assert Card(tmp_path, f"t: {{type: text, text: 'Pay {text}'}}").findings == []
