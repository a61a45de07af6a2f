import random

import pytest
from pytest import approx

from pnp.model.findings import GameError
from tests.support.cards import LONG, Card
from tests.support.painting import BLUE, GREEN, PAPER, RED, quarters

BLACK = (0, 0, 0)


def stack(keys, *children, box="[5, 5, 50, 50]"):
    named = ", ".join(f"e{n}: {{{child}}}" for n, child in enumerate(children))
    return f"s: {{type: stack, box: {box}, {keys}{', ' * bool(keys)}elements: {{{named}}}}}"


def block(color, keys="size: 10"):
    return f"type: rect, fill: {color}, {keys}"


def words(text=LONG, keys="bold: false"):
    return f"type: text, text: '{text}', {keys}"


@pytest.mark.parametrize(
    ("keys", "red", "blue"),
    [
        ("gap: 2", [5, 5], [5, 17]),
        ("direction: right, gap: 2", [5, 5], [17, 5]),
        ("padding: [1, 2, 3, 4]", [9, 6], [9, 16]),
        ("align: center, valign: middle", [25, 20], [25, 30]),
        ("align: right, valign: bottom", [45, 35], [45, 45]),
        ("direction: right, align: right, valign: bottom", [35, 45], [45, 45]),
        ("spread: true", [5, 5], [5, 45]),
        ("direction: right, spread: true", [5, 5], [45, 5]),
        ("rotate: 180", [45, 45], [45, 35]),
    ],
)
def test_elements_follow_one_another(tmp_path, keys, red, blue):
    card = Card(tmp_path, stack(keys, block("red"), block("blue")))
    for color, (x, y) in ((RED, red), (BLUE, blue)):
        assert card.reach(color) == approx([x, y, x + 10, y + 10], abs=0.15)


def test_the_background_grows_with_the_text_and_a_blank_takes_no_room(tmp_path):
    layout = stack("fill: lime, padding: 2, gap: 5", words("{{ a }}"), words("{{ b }}"))
    rows = f"rows: [{{a: One, b: ''}}, {{a: One, b: '{LONG}'}}]"
    short, long = (Card(tmp_path, layout, rows, index=index) for index in (0, 1))
    line = 10 * 1.2 * 25.4 / 72
    assert short.reach(GREEN) == approx([5, 5, 55, 9 + line], abs=0.15)
    assert long.reach(GREEN)[3] == approx(14 + 5 * line, abs=0.15)
    assert 1.5 < long.reach(GREEN)[3] - long.reach(BLACK)[3] < 3.5


def test_growing_elements_share_the_room_left(tmp_path):
    children = block("red", "grow: 1"), block("lime", "size: 5"), block("blue", "grow: 2")
    assert Card(tmp_path, stack("", *children)).reach(BLUE) == approx([5, 25, 55, 55], abs=0.15)
    across = Card(tmp_path, stack("direction: right", *children))
    assert across.reach(RED) == approx([5, 5, 20, 55], abs=0.15)


def test_a_picture_keeps_its_proportions_unless_it_grows(tmp_path):
    quarters(800, 400).save(tmp_path / "a.png")
    assert Card(tmp_path, stack("", "type: image, file: a.png")).boxes("e0") == [[5, 5, 50, 25]]
    grown = Card(tmp_path, stack("", "type: image, file: a.png, grow: true", block("red")))
    assert grown.boxes("e0") == [[5, 5, 50, 40]]


def test_rows_and_columns_wrap(tmp_path):
    child = block("red", "size: 20, repeat: 3")
    across, down = (
        Card(tmp_path, stack(f"direction: {way}, wrap: true, gap: 2", child)) for way in ("right", "down")
    )
    assert [box[:2] for box in across.boxes("e0")] == [[5, 5], [27, 5], [5, 27]]
    assert [box[:2] for box in down.boxes("e0")] == [[5, 5], [5, 27], [31, 5]]
    assert across.shows(RED, (15, 40)) and across.shows(PAPER, (40, 40))


def test_a_long_text_in_a_row_wraps_beside_a_short_one(tmp_path):
    card = Card(tmp_path, stack("direction: right, gap: 2", words("Cost", "color: red"), words()))
    assert card.reach(RED)[2] + 2 < card.reach(BLACK)[0] < 17
    assert card.reach(BLACK)[2] < 55 and card.codes == []


def test_all_text_shrinks_by_one_factor_as_far_as_each_may(tmp_path):
    texts = words(keys="font_size: 12"), words("Title", "font_size: 24"), words("Foot", "min_font_size: 10")
    card = Card(tmp_path, stack("min_font_size: 7", *texts, box="[5, 5, 50, 27]"))
    body, title, foot = card.sizes
    assert 7 < body < 11 and title == approx(2 * body, abs=0.2) and foot == 10
    assert 28 < card.reach(BLACK)[3] <= 32 and card.codes == []


@pytest.mark.parametrize(
    ("layout", "excess"),
    [
        (stack("", block("red", "size: 30, repeat: 2")), "10 mm too tall"),
        (stack("direction: right", block("red", "size: 30, repeat: 2")), "10 mm too wide"),
        (
            stack("", "type: stack, height: 4, elements: {a: {type: rect, fill: red, size: 6}}"),
            "2 mm too tall",
        ),
        (stack("", words("W" * 30)), "break_words"),
        (stack("", words(keys="height: 5")), "too tall"),
    ],
)
def test_what_does_not_fit_is_one_error(tmp_path, layout, excess):
    [finding] = [found for found in Card(tmp_path, layout).findings if found.severity == "error"]
    assert finding.code == "text-overflow" and excess in finding.message


@pytest.mark.parametrize(
    ("layout", "advice"),
    [
        (stack("", block("red", "radius: 1")), "needs a `height`"),
        (stack("", words(), words(keys="below: e0")), "remove `below`"),
        (stack("", words(keys="same_size: true")), "outermost stack"),
        ("t: {type: text, text: a, grow: true}", "is not in one"),
        (stack("padding: [1, 2, 3, 4, 5]", words()), "one length"),
    ],
)
def test_mistakes_are_explained(tmp_path, layout, advice):
    with pytest.raises(GameError, match=advice):
        Card(tmp_path, layout)


def test_a_place_that_a_stack_ignores_is_warned_of(tmp_path):
    assert Card(tmp_path, stack("", words(keys="at: [9, 9]"))).codes == ["ignored-place"]


def test_the_checks_see_text_in_a_stack(tmp_path):
    cover = "\nc: {type: rect, box: trim, fill: white}"
    assert Card(tmp_path, stack("fill: navy", words())).codes == ["low-contrast"]
    assert Card(tmp_path, stack("", words()) + cover).codes == ["covered-text"]
    assert Card(
        tmp_path, stack("", words()) + "\nt: {type: text, text: Other, box: [5, 5, 30, 9]}"
    ).codes == ["overprinted-text"]


def test_a_background_runs_into_the_bleed_and_is_pale_in_low_ink(tmp_path):
    layout = stack("fill: blue, padding: 4", words(keys="color: white"), box="trim")
    assert Card(tmp_path, layout, bleed=3).shows(BLUE, (-2, -2), (62, 5))
    low = Card(tmp_path, layout, ink="low")
    assert min(low.at(2, 2)) > 200 and low.part(4, 4, 50, 5).min() < 130


def test_a_table_has_its_columns_rows_and_fills(tmp_path):
    card = Card(
        tmp_path,
        """t: {type: table, box: [5, 5, 50, 50], header: [A, B, C], rows: [[one], [two, 2]], blank_rows: 1,
            columns: [20, 1x, 2x], row_height: 8,
            header_fill: blue, stripe: lime, stroke: red, stroke_width: 0.4}""",
    )
    assert card.reach(GREEN) == approx([5.2, 21.2, 54.8, 28.8], abs=0.15)
    assert card.shows(RED, (25, 33), (35, 33), (30, 37)) and card.shows(PAPER, (45, 33), (30, 40))
    assert card.words.split() == ["A", "B", "C", "one", "two", "2"] and card.codes == []


def test_a_table_fills_its_box_with_a_games_rows(tmp_path):
    layout = "t: {type: table, box: [5, 5, 50, 50], rows: '{{ tables.costs }}', stripe: lime}"
    card = Card(tmp_path, layout, top="tables: {costs: {rows: [{n: Road, c: 1}, {n: Town, c: 5}]}}")
    assert card.words.split() == ["Road", "1", "Town", "5"]
    assert card.reach(GREEN)[1::2] == approx([30, 55], abs=0.25)
    with pytest.raises(GameError, match="has 3 cells, but `columns` has 2"):
        Card(tmp_path, "t: {type: table, rows: [[a, b, c]], columns: [1x, 1x]}")


def random_stack(chance, depth):
    children = []
    for _ in range(chance.randint(1, 3)):
        if depth and chance.random() < 0.4:
            children.append(random_stack(chance, depth - 1))
        elif chance.random() < 0.3:
            children.append(f"type: icon, icon: fire, size: {chance.randint(3, 8)}")
        else:
            text = " ".join(LONG.split()[: chance.randint(1, 9)])
            children.append(
                words(text, f"grow: {chance.choice([0, 0, 1])}, leading: {chance.choice([1, 1.2, 1.5])}")
            )
    named = ", ".join(f"e{n}: {{{child}}}" for n, child in enumerate(children))
    keys = {
        "direction": ["down", "down", "right"],
        "align": ["''", "left", "center", "right"],
        "valign": ["''", "middle", "bottom"],
        "wrap": [False, False, True],
        "spread": [False, True],
        "gap": [0, 1],
    }
    return ", ".join(
        ["type: stack", *(f"{k}: {chance.choice(v)}" for k, v in keys.items()), f"elements: {{{named}}}"]
    )


@pytest.mark.parametrize("seed", range(30))
def test_any_stack_stays_in_its_box_and_clear_of_what_it_avoids_or_is_an_error(tmp_path, seed):
    chance = random.Random(seed)
    badge = (
        f"b: {{type: circle, fill: red, size: 16, at: [{chance.choice([8, 52])}, {chance.randint(5, 55)}]}}"
    )
    card = Card(
        tmp_path,
        f"{badge}\ns: {{box: [5, 5, 50, 50], min_font_size: 7, avoid: b, {random_stack(chance, 2)}}}",
    )
    if "text-overflow" not in card.codes:
        assert card.codes == []
        left, top, right, bottom = card.reach(BLACK)
        assert min(left, top) > 4.5 and max(right, bottom) < 55.5
        assert card.gap_between(BLACK, RED) > 0.5
