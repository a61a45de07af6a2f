from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.rules.box import taken, usage
from pnp.rules.inventory import BoxError
from tests.support.toys import box_of, die, tokens, track

STONES = tokens("stones", (2, {"element": "fire", "size": 1}), (3, {"element": "air", "size": 1}))


def coins(stock):
    return tokens("coins", *((count, {"worth": worth}) for worth, count in stock.items()))


def test_an_engine_can_ask_whether_the_spec_has_a_component():
    box = box_of(STONES)
    assert "stones" in box
    assert "screens" not in box


def test_pieces_are_taken_and_returned_by_their_columns():
    box = box_of(STONES)
    box.take("stones", 2, element="air")
    assert (box.left("stones"), box.left("stones", element="air")) == (3, 1)
    assert box.remaining("stones", "element") == ["fire", "fire", "air"]
    assert box.remaining("stones", "element", "size", element="air") == [("air", 1)]
    box.take("stones", 3, size=1)
    assert box.left("stones") == 0
    box.put_back("stones", element="fire")
    assert box.remaining("stones") == ["fire-1"]
    assert taken(box) == {"stones": 4}


def test_a_limited_supply_refuses_and_a_plentiful_one_records_its_peak():
    with pytest.raises(BoxError, match="take 3 of 'stones' with element fire with 2 left"):
        box_of(STONES).take("stones", 3, element="fire")
    box = box_of(STONES, plentiful=["stones"])
    box.take("stones", 4, element="fire")
    box.take("stones", element="fire")
    box.put_back("stones", 5, element="fire")
    assert usage(box).peaks[0] == 5
    assert box.left("stones") == 5


@given(st.lists(st.integers(0, 9), max_size=12))
def test_mixed_designs_run_short_only_when_all_are_out(levels):
    box, out = box_of(STONES, plentiful=["stones"]), 0
    for level in levels:
        box.take("stones", level - out) if level > out else box.put_back("stones", out - level)
        out = level
        assert box.left("stones") == max(5 - level, 0)
    peaks = usage(box).peaks
    assert peaks.get(0, 0) + peaks.get(1, 0) == max(levels, default=0)


def test_what_was_not_taken_cannot_be_returned_or_paid():
    with pytest.raises(ValueError, match="fewer were taken"):
        box_of(STONES).put_back("stones")
    with pytest.raises(ValueError, match="holds 0, and cannot pay 1"):
        box_of(coins({1: 5})).pay("coins", 0, 1)


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda box: box.take("stone"), "missing-component"),
        (lambda box: box.left("stones", colour="red"), "missing-column"),
        (lambda box: box.take("stones", element="earth"), "missing-piece"),
        (lambda box: box.faces("stones"), "wrong-kind"),
        (lambda box: box.spaces("stones"), "missing-spaces"),
    ],
)
def test_asking_for_what_was_not_printed_names_the_fault(call, code):
    with pytest.raises(BoxError) as caught:
        call(box_of(STONES))
    assert caught.value.code == code


def test_only_a_near_name_is_offered_for_renaming():
    box = box_of(tokens("meanders", (1, {"meaning": "river"})))
    with pytest.raises(BoxError, match=r"'xyz'; add it$"):
        box.take("xyz")
    with pytest.raises(BoxError, match=r"add that column$"):
        box.left("meanders", xyz=1)


def test_dice_show_their_printed_faces():
    box = box_of(die({"value": 1, "colour": "red"}, {"value": None, "colour": "blue"}))
    assert box.faces("die") == (1, None)
    assert box.faces("die", "colour", "value") == (("red", 1), ("blue", None))


def test_a_marker_beyond_the_printed_spaces_is_recorded_once():
    box = box_of(track(range(3)))
    for value in (0, 2, 3, 3):
        box.mark("track", value)
    assert [str(marker) for marker in usage(box).off_track] == ["'track' has no space 3"]


def test_a_copy_keeps_its_own_stock_piles_and_records():
    box = box_of(STONES, coins({1: 5}), track(range(3)))
    box.gain("coins", "mine", 2)
    before, twin = usage(box), box.copy()
    twin.take("stones")
    twin.gain("coins", "mine", 9)
    twin.mark("track", 7)
    assert (usage(box), box.left("stones"), box.piles("coins")) == (before, 5, {"mine": 2})


def test_players_trade_up_and_make_change():
    box = box_of(coins({1: 5, 6: 2}))
    for _ in range(17):
        box.gain("coins", 0, 1)
    box.pay("coins", 0, 13)
    assert box.held("coins", 0) == 4
    assert usage(box).peaks == {0: 5, 1: 2}


def can_make(amounts, stock):
    if not amounts:
        return True
    return any(
        sum(worth * count for worth, count in zip(stock, way, strict=True)) == amounts[0]
        and can_make(amounts[1:], {worth: stock[worth] - n for worth, n in zip(stock, way, strict=True)})
        for way in product(*(range(count + 1) for count in stock.values()))
    )


def peaks_for(amounts, stock):
    box = box_of(coins(stock))
    for pile, amount in enumerate(amounts):
        box.gain("coins", pile, amount)
    return {worth: usage(box).peaks.get(slot, 0) for slot, worth in enumerate(stock)}


@given(
    st.lists(st.integers(1, 14), min_size=1, max_size=3),
    st.sampled_from([(1,), (1, 6), (1, 3, 6), (1, 2, 5), (1, 3, 4)]),
    st.lists(st.integers(0, 7), min_size=3, max_size=3),
)
def test_a_shortage_means_that_no_exchange_makes_the_amounts(amounts, worths, counts):
    stock = dict(zip(worths, counts, strict=False))
    peaks = peaks_for(amounts, stock)
    assert all(peaks[worth] <= stock[worth] for worth in stock) == can_make(amounts, stock)
    assert can_make(amounts, {worth: max(stock[worth], peaks[worth]) for worth in stock})


def test_an_amount_that_no_tokens_add_up_to_is_a_fault_of_the_box():
    box = box_of(coins({2: 9, 5: 9}))
    box.gain("coins", 0, 6)
    with pytest.raises(BoxError, match="add up to 3"):
        box.pay("coins", 0, 3)
