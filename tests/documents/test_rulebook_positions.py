"""Positions, measured in the printed page at true size."""

import math

import pytest

from tests.support.rulebooks import BLUE, GREEN, RED, SAND, Printed, composed

COIN = math.pi * 6**2


def position(folder, body, opening='"market", scale=1'):
    document = composed(folder, f"{{% call position({opening}) %}}\n{body}\n{{% endcall %}}")
    assert document.findings == ()
    return Printed(document)


def centre_on_board(printed, color):
    board, (x, y) = printed.area_of(SAND)[0], printed.area_of(color)[0].centre
    return x - board.centre[0] + 60, y - board.centre[1] + 45


@pytest.mark.parametrize(
    ("place", "centre"),
    [
        ('"C2"', (75, 45)),
        ("11", (45, 15)),
        ('{"index": 11}', (105, 75)),
        ('{"spaces": "stalls", "row": 3, "column": 1}', (15, 75)),
        ("components.market.spaces.stalls[4]", (15, 45)),
        ('"A1/B2"', (30, 30)),
        ('{"corner": 0}', (30, 30)),
        ('[20, "2in"]', (20, 50.8)),
        ("none", (60, 45)),
    ],
)
def test_a_piece_stands_at_its_place(tmp_path, place, centre):
    printed = position(tmp_path, f'{{{{ put("coins", 1, at={place}) }}}}')
    assert centre_on_board(printed, RED) == pytest.approx(centre, abs=0.5)


def test_a_piece_on_another_turns_with_it(tmp_path):
    body = '{{ put("cart", at="B2", turn=90, id="cart") }}{{ put("coins", 1, on="cart", at="B1") }}'
    assert centre_on_board(position(tmp_path, body), RED) == pytest.approx((45, 52), abs=0.5)


def test_pieces_that_share_a_space_all_show_within_it(tmp_path):
    printed = position(tmp_path, '{{ put("coins", 1, at="B2", count=3) }}{{ put("coins", 5, at="B2") }}')
    area, covered = printed.area_of(RED)
    assert covered == pytest.approx(3 * COIN, rel=0.15) and max(area.width, area.height) < 30
    assert printed.area_of(BLUE)[1] == pytest.approx(COIN, rel=0.15)


def test_marks_and_counts_are_printed(tmp_path):
    body = (
        '{{ put("coins", at="A1", count=40) }}{{ callout("Q", "B2") }}{{ label("Start", "C2") }}'
        f'{{{{ highlight({{"region": "top"}}, color="{BLUE}") }}}}'
        f'{{{{ arrow("A3", "D3", color="{GREEN}") }}}}'
    )
    printed = position(tmp_path, body)
    assert {"×40", "Q", "Start"} <= set(printed.text.split())
    assert printed.area_of(BLUE)[0][2:] == pytest.approx((121, 31), abs=1)
    x, y = printed.area_of(BLUE)[0].centre
    assert printed.area_of(GREEN)[0].centre == pytest.approx((x, y + 60), abs=1)


def test_a_crop_shows_only_its_part(tmp_path):
    body = '{{ put("coins", 1, at="A1") }}{{ put("coins", 5, at="D3") }}'
    printed = position(tmp_path, body, '"market", scale=1, crop=[[0, 0], [50, 40]]')
    assert printed.area_of(SAND)[0][2:] == pytest.approx((50, 40), abs=1)
    assert printed.area_of(RED)[1] > 0 == printed.area_of(BLUE)[1]


def test_on_a_bare_table_pieces_lie_in_a_row(tmp_path):
    printed = position(
        tmp_path, '{{ put("coins", 1, count=3, arrange="row") }}{{ put("coins", 5) }}', "scale=1"
    )
    red, blue = printed.area_of(RED)[0], printed.area_of(BLUE)[0]
    assert blue.x - red.right == pytest.approx(5.3, abs=0.7) and blue.y == pytest.approx(red.y, abs=0.3)
