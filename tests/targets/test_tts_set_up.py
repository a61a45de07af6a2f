"""A game with `play` rules opens in Tabletop Simulator as its set-up leaves it."""

import json
from collections import Counter

import pytest

from tests.support.exports import exported

GAME = """
players: 3
components:
  cards: {kind: card, size: [20, 28], each: {n: 1..20}, front: {background: ivory}, back: {background: navy}}
  coins: {kind: token, size: 10, count: 20, front: {background: gold}}
  stones: {kind: token, size: 10, count: 2, front: {background: gray}}
  field: {kind: board, size: [4in, 2in], spaces: {row: {type: line, count: 4, box: trim}}}
play:
  zones:
    deck: {start: cards, seen_by: nobody}
    hand: {per: player, seen_by: owner}
    market: {}
    spot: {per: field.row}
    heap: {start: stones}
  counters:
    gold: {per: player, start: 2, tokens: coins}
    plan: {per: player, start: 7, seen_by: owner}
  flow:
    - each p in seats: draw 3 from deck to p.hand
    - draw 2 from deck to market
    - draw 1 from heap to field.row[3].spot
    - turns:
        - move all from hand to market
        - draw 1 from deck to hand
        - end game when not deck
  score: count(hand) + gold + plan
"""


def saved(folder, body=GAME, **options):
    written = exported(folder, body, "tts", **options)
    return json.loads((written.folder / "game.json").read_bytes())


@pytest.fixture(scope="module")
def save(tmp_path_factory):
    return saved(tmp_path_factory.mktemp("set-up"))


def named(save, *names):
    return [own for own in save["ObjectStates"] if own["Name"] in names or own["Nickname"] in names]


def place(own):
    return own["Transform"]["posX"], own["Transform"]["posZ"]


def within(zone, own):
    box = zone["Transform"]
    return all(abs(own["Transform"][f"pos{a}"] - box[f"pos{a}"]) < box[f"scale{a}"] / 2 for a in "XYZ")


def order(save):
    return [int(card["Nickname"]) for card in named(save, "DeckCustom")[0]["ContainedObjects"]]


def test_hands_are_dealt_and_the_rest_is_shuffled_face_down_before_the_first_turn(save):
    zones, cards, [deck] = named(save, "HandTrigger"), named(save, "CardCustom"), named(save, "DeckCustom")
    assert [sum(within(zone, card) for card in cards) for zone in zones] == [3, 3, 3]
    market = [card for card in cards if not any(within(zone, card) for zone in zones)]
    assert [card["Transform"]["rotZ"] for card in market] == [0, 0] and deck["Transform"]["rotZ"] == 180
    assert len(order(save)) == 9 and order(save)[1:] != sorted(order(save)[1:])
    assert sorted([*order(save), *(int(card["Nickname"]) for card in cards)]) == list(range(1, 21))


def test_a_piece_stands_above_its_space(save):
    [board] = named(save, "field")
    x, z = place(board)
    [stone] = (own for own in named(save, "stones") if place(own) == pytest.approx((x + 1.5, z), abs=0.01))
    assert board["Locked"] and stone["Transform"]["posY"] > board["Transform"]["posY"]


def test_each_player_has_their_tokens_and_the_rest_are_in_a_bag(save):
    zones, coins = named(save, "HandTrigger"), named(save, "coins")
    [supply] = (own for own in coins if own["Name"] == "Bag")

    def nearest(coin):
        return min(zones, key=lambda zone: abs(complex(*place(zone)) - complex(*place(coin))))["FogColor"]

    assert Counter(nearest(coin) for coin in coins if coin is not supply) == {
        "White": 2,
        "Red": 2,
        "Yellow": 2,
    }
    assert len(supply["ContainedObjects"]) == 14


def test_the_notebook_gives_the_counters_but_no_secret(save):
    [tab] = (tab["body"] for tab in save["TabStates"].values() if tab["title"] == "At the start")
    assert "Seat 3, Gold: 2" in tab and "Plan" not in tab


def test_another_seed_is_another_deal(here, save):
    assert order(saved(here, seed=1)) != order(save)


@pytest.mark.parametrize(("where", "index"), [("to", 0), ("under", -1)])
def test_an_ordered_deck_keeps_its_order(here, where, index):
    body = GAME.replace("nobody}", "nobody, ordered: true}\n    omens: {start: omen}")
    body = body.replace("  coins:", "  omen: {kind: card, size: [20, 28]}\n  coins:")
    body = body.replace("    - turns:", f"    - move all from omens {where} deck\n    - turns:")
    [deck] = named(saved(here, body), "DeckCustom")
    assert deck["ContainedObjects"][index]["Nickname"] == "omen"


@pytest.mark.parametrize(("holds", "expected"), [("", ["track"]), (", holds: pawn", [])])
def test_a_marker_that_has_no_piece_is_reported(here, holds, expected):
    body = f"""
        players: 1
        components:
          pawn: {{kind: token, size: 8, front: {{background: red}}}}
          track: {{kind: board, size: [60, 20], spaces: {{type: line, values: 0..2{holds}}}}}
        play: {{counters: {{points: {{track: track}}}}, flow: [{{turns: end game}}], score: points}}
    """
    findings = exported(here, body, "tts").findings
    assert [finding.component for finding in findings if "no marker" in finding.message] == expected
