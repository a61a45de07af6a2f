"""Flowing layout together with other features, and with too little room."""

import pytest
from pytest import approx

from pnp.documents.figures.element_places import element_spot
from pnp.draw.painter import Painter
from pnp.draw.placing import Placed, point_spot
from pnp.model.findings import GameError
from tests.support.cards import LONG, Card
from tests.support.painting import BLUE, PAPER, RED, quarters

BLACK = (0, 0, 0)
PICTURE = "type: image, file: a.png, pixelated: true"
FULL = f"t: {{type: text, text: '{LONG}', height: 49}}"


@pytest.fixture
def folder(tmp_path):
    quarters(40, 40).save(tmp_path / "a.png")
    return tmp_path


def stack(elements, keys="gap: 0"):
    return f"s: {{type: stack, box: [5, 5, 50, 50], {keys}, elements: {{{elements}}}}}"


def row(elements):
    return f"r: {{type: stack, direction: right, elements: {{{elements}}}}}"


def test_a_cropped_picture_has_the_proportions_of_its_crop(folder):
    card = Card(folder, stack(f"a: {{{PICTURE}, crop: [0, 0, 20, 8]}}"))
    assert card.reach(RED) == approx([5, 5, 55, 25], abs=0.15)


@pytest.mark.parametrize(
    ("layout", "said"),
    [
        (stack(f"a: {{{PICTURE}, grow: true}}, {FULL}"), "only 50 x 1 mm"),
        (stack(row("a: {type: rect, fill: red, width: 5}")), "`height`"),
        (f"b: {{type: rect, box: [0, 0, 9, 59], fill: red}}\na: {{{PICTURE}, below: b}}", "x 0 mm"),
        (
            "b: {type: rect, box: [0, 0, 9, 20], fill: red}\n"
            "a: {type: group, below: b, elements: {c: {type: circle, box: trim, fill: red}}}",
            "20.0 mm past",
        ),
        (
            stack(
                row("i: {type: icon, icon: fire}, a: {type: group, elements: {c: {type: rect, fill: red}}}")
            ),
            "5.0 mm past",
        ),
    ],
)
def test_an_element_with_no_room_is_warned_of(folder, layout, said):
    (finding,) = Card(folder, layout).findings
    assert finding.code == "no-room" and "element 'a'" in finding.message and said in finding.message


def test_a_picture_that_grows_keeps_its_own_height_while_the_text_shrinks(folder):
    text = f"t: {{type: text, text: '{LONG}', font_size: 16}}"
    card = Card(folder, stack(f"a: {{{PICTURE}, grow: true, height: 30}}, {text}", "min_font_size: 7"))
    assert card.codes == [] and card.boxes("a")[0][3] >= 30 and card.sizes < [16]


@pytest.mark.parametrize(
    "layout",
    [
        f"t: {{type: text, text: '{LONG}', font_size: 30}}",
        stack(f"t: {{type: text, text: '{LONG}', font_size: 30}}, i: {{type: icon, icon: fire}}"),
        stack("t: {type: text, text: Hi}", "min_height: 70, fill: pink"),
        stack("t: {type: text, text: Hi, repeat: 3}", "wrap: true, gap: 60"),
    ],
)
def test_an_overflow_is_one_error_and_nothing_more(folder, layout):
    assert [finding.code for finding in Card(folder, layout).findings] == ["text-overflow"]


def test_a_circle_with_one_length_stays_round(folder):
    card = Card(
        folder,
        stack("a: {type: circle, fill: red, height: 8}, " + row("b: {type: circle, fill: blue, width: 6}")),
    )
    assert card.reach(RED) == approx([5, 5, 13, 13], abs=0.2)
    assert card.reach(BLUE) == approx([5, 13, 11, 19], abs=0.2)


def test_a_row_moves_its_icon_past_what_it_avoids(folder):
    badge = "b: {type: rect, box: [0, 0, 20, 20], fill: red}\n"
    card = Card(folder, badge + stack("i: {type: icon, icon: fire}", "direction: right, avoid: b"))
    assert 21 <= card.reach(BLACK)[1] < 22.5


def test_columns_are_aligned_in_their_box(folder):
    card = Card(
        folder, stack("a: {type: rect, fill: red, height: 20, repeat: 3}", "wrap: true, valign: bottom")
    )
    assert card.reach(RED) == approx([5, 15, 55, 55], abs=0.15)


def test_a_text_of_only_spaces_leaves_no_gap(folder):
    card = Card(folder, stack("t: {type: text, text: ' '}, a: {type: rect, fill: red, height: 5}", "gap: 9"))
    assert card.reach(RED)[1] == approx(5, abs=0.15)


def test_pips_keep_their_alignment_in_a_stack(folder):
    card = Card(folder, stack("p: {type: pips, text: RR, gap: 0, align: right, fill: red}"))
    assert card.reach(RED) == approx([45, 5, 55, 10], abs=0.2)


def test_a_pip_holds_a_whole_number_and_needs_no_disc(folder):
    card = Card(folder, "p: {type: pips, text: '-1 1.5 2+3', pip_size: 8, fill: none}")
    assert [text.element.spans[0].text for text in card.inspection.texts] == ["-1", "1.5", "2", "+", "3"]
    assert card.mask((217, 212, 204), within=3).sum() == 0


def test_a_back_with_its_own_font_size_does_not_take_that_of_the_front(folder):
    title = "t: {type: text, text: Hi, font_size: %d, min_font_size: 7, same_size: true}"
    card = Card(folder, title % 9, "back: rear", "layouts: {rear: {elements: {" + title % 30 + "}}}")
    assert [face.elements[0].style.size for face in card.pieces[0].faces.values()] == [9, 30]


def test_a_rulebook_points_at_where_a_stack_put_an_element(folder):
    card = Card(folder, stack("a: {type: rect, fill: red, height: 30}, t: {type: text, text: HIM}"))
    placed = Placed(card.pieces[0], card.drawing, point_spot(None, (0, 0)))
    left, top, right, bottom = card.reach(BLACK)
    centre = (left + right) / 2, (top + bottom) / 2
    assert element_spot(placed, "front", "t", Painter()).centre == approx(centre, abs=0.3)


def test_tab_stops_may_be_in_any_order(folder):
    card = Card(folder, 't: {type: text, box: [5, 5, 50, 9], text: "\\tI", tabs: [40, 20]}')
    assert card.reach(BLACK)[0] == approx(25.3, abs=0.3)


def test_a_table_is_as_wide_as_its_fixed_columns(folder):
    table = "t: {type: table, box: [5, 5, 50, 20], rows: [[a, b]], fill: red, lines: none, columns: %s}"
    assert Card(folder, table % "[10, 15]").reach(RED) == approx([5, 5, 30, 25], abs=0.15)
    with pytest.raises(GameError, match="need 50 mm or more"):
        Card(folder, table % "[100%, 1x]")


def test_a_header_turns_white_in_a_table_with_gradient_text(folder):
    keys = "header: [Cost], header_fill: navy, color: 'linear-gradient(black, navy)'"
    assert Card(folder, f"t: {{type: table, {keys}}}").codes == []


def test_all_the_white_lines_of_a_table_show_in_low_ink(folder):
    lines = "stroke: white, stroke_width: 0.5"
    table = f"t: {{type: table, box: [10, 10, 40, 40], blank_rows: 2, columns: [1x, 1x], {lines}}}"
    card = Card(folder, "b: {type: rect, box: trim, fill: black}\n" + table, ink="low")
    assert all(max(card.at(*point)) < 150 for point in [(20, 10), (40, 10), (50, 40), (40, 50), (30, 40)])
    assert card.shows(PAPER, (40, 40), within=30)
