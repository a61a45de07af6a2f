import pytest
from PIL import Image, ImageDraw
from pytest import approx

from pnp.model.findings import GameError
from pnp.model.fingerprint import fingerprint
from pnp.sheets.tile_prints import tile_prints
from pnp.sheets.tiling import Tiling
from tests.support.cards import LONG, Card
from tests.support.painting import BLUE, RED

BLACK = (0, 0, 0)
TITLE = "t: {type: text, text: '{{ name }}', box: [5, 5, 50, 30]}\n"


def test_an_element_follows_the_lines_of_a_text(tmp_path):
    layout = TITLE + "bar: {type: rect, fill: red, below: t, distance: 2, height: 1}"
    rows = f"rows: [{{name: Short}}, {{name: '{LONG}'}}]"
    tops = [Card(tmp_path, layout, rows, index=index).reach(RED)[1] for index in (0, 1)]
    assert tops == approx([7 + lines * 12 * 25.4 / 72 for lines in (1, 4)], abs=0.15)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("right_of: a, box: [0, 0, 5, 5]", [31, 0, 36, 5]),
        ("left_of: a, box: [0, 0, 5, 5]", [14, 0, 19, 5]),
        ("above: a, box: [0, 0, 5, 5]", [0, 14, 5, 19]),
        ("below: a", [1.5, 31, 58.5, 58.5]),
        ("below: a, above: z, box: [0, 0, 5, 5]", [0, 31, 5, 49]),
        ("below: hidden, height: 2", [1.5, 31, 58.5, 33]),
    ],
)
def test_edges(tmp_path, keys, expected):
    card = Card(
        tmp_path,
        f"""
        a: {{type: rect, fill: blue, box: [20, 20, 10, 10]}}
        hidden: {{type: rect, fill: blue, below: a, height: 9, when: false}}
        it: {{type: rect, fill: red, distance: 1, {keys}}}
        z: {{type: rect, fill: blue, box: [20, 50, 10, 5]}}
        """,
    )
    assert card.reach(RED) == approx(expected, abs=0.15)


def test_wrong_names_and_circles_are_errors(tmp_path):
    with pytest.raises(GameError, match=r"game.yaml:9: .*'bagde' is not an element.*did you mean 'badge'"):
        Card(tmp_path, "badge: {type: rect, fill: red}\nt: {type: text, text: a, avoid: [bagde]}")
    card = Card(tmp_path, "a: {type: text, text: a, below: b}\nb: {type: text, text: b, below: a}")
    assert card.codes == ["circular-place"]


@pytest.mark.parametrize(
    "badge",
    [
        "type: shape, shape: triangle, fill: red",
        "type: polygon, sides: 3, stroke: red, stroke_width: 2, rotate: 10",
        "type: icon, icon: mountain, color: red",
        "type: image, file: a.png",
        "type: group, clip: triangle, elements: {a: {type: rect, box: trim, fill: red}}",
    ],
)
@pytest.mark.parametrize("keys", ["align: justify", "valign: middle, align: right"])
def test_text_runs_round_the_real_outline(tmp_path, badge, keys):
    picture = Image.new("RGBA", (300, 300))
    ImageDraw.Draw(picture).polygon([(150, 0), (300, 300), (0, 300)], "red")
    picture.save(tmp_path / "a.png")
    text = f"t: {{type: text, text: '{LONG} {LONG}', box: [3, 3, 54, 54], font_size: 9, avoid: b, {keys}}}"
    card = Card(tmp_path, f"b: {{{badge}, at: [42, 25], size: 30}}\n{text}")
    assert 0.8 < card.gap_between(BLACK, RED) < 2.5
    assert card.reach(BLACK, 13, 20)[2] > 30  # inside the badge's box, which starts at 27
    assert card.codes == [] and card.words.split() == f"{LONG} {LONG}".split()


def test_text_in_a_scaled_group_avoids_what_is_outside_it(tmp_path):
    text = f"t: {{type: text, text: '{LONG}', font_size: 6, avoid: [b]}}"
    card = Card(
        tmp_path,
        f"b: {{type: circle, at: [10, 20], size: 24, fill: red}}\n"
        f"g: {{type: group, box: [5, 5, 50, 50], view: [25, 25], elements: {{{text}}}}}",
    )
    assert 1.5 < card.gap_between(BLACK, RED) < 4


def test_text_with_no_room_beside_an_obstacle_shrinks_or_overflows(tmp_path):
    layout = "b: {type: rect, box: [0, 14, 60, 46], fill: red}\nt: {type: text, text: '%s', avoid: b%s}"
    assert Card(tmp_path, layout % (LONG, "")).faults[0].code == "text-overflow"
    shrunk = Card(tmp_path, layout % (LONG, ", min_font_size: 7"))
    assert shrunk.codes == [] and shrunk.reach(BLACK)[3] < 13.3


@pytest.mark.parametrize(
    "layout",
    [
        "t: {type: text, text: '{{ a }}', height: 9, min_font_size: 7, same_size: SAME}",
        "s: {type: stack, height: 9, min_font_size: 7, same_size: SAME, "
        "elements: {t: {type: text, text: '{{ a }}'}}}",
    ],
)
def test_one_size_for_a_deck(tmp_path, layout):
    def short(other, same="true"):
        rows = f"rows: [{{a: Hi, n: 1}}, {{a: '{other}', n: 1}}, {{a: '{LONG} and more', n: 0}}]"
        rows += "\ncount: '{{ n }}'"
        return Card(tmp_path, layout.replace("SAME", same), rows), Card(
            tmp_path, layout.replace("SAME", same), rows, index=1
        )

    (alone, _), (even, full), (edited, _) = short(LONG, "false"), short(LONG), short("Ho")
    assert even.sizes == full.sizes < alone.sizes == edited.sizes == [10]
    assert even.reach(BLACK)[2] < alone.reach(BLACK)[2]
    assert fingerprint(even.pieces[0]) != fingerprint(edited.pieces[0])


def test_only_the_tiles_that_a_flow_changes_are_reprinted(tmp_path):
    layout = "t: {type: text, text: '%s', box: [3, 3, 20, 50]}\n"
    layout += "b: {type: rect, fill: blue, below: t, box: [40, 0, 5, 5]}"
    cards = [Card(tmp_path, layout % text) for text in ("One", "Two", "One and two and three")]
    assert cards[2].reach(BLUE)[1] > cards[0].reach(BLUE)[1]
    first, same_height, taller = (
        tile_prints(c.pieces[0], Tiling((0, 30, 60), (0, 30, 60), 2)) for c in cards
    )
    assert [a == b for a, b in zip(first, same_height, strict=True)] == [False, True, True, True]
    assert [a == b for a, b in zip(first, taller, strict=True)] == [False, False, True, True]
