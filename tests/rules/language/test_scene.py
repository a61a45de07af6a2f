"""The table of a game with `play` rules, which is derived from its declarations."""

import pytest

from pnp.model.findings import GameError
from pnp.rules.loading import ready_match
from pnp.spec.loader import load_game
from tests.support.projects import write
from tests.support.tables import Visitor, session_for

SPEC = """\
format: 1
title: Fair
players: 2
components:
  field:
    kind: board
    size: 120
    spaces:
      plots: {type: grid, rows: 2, columns: 2}
  ladder:
    kind: board
    size: [150, 30]
    spaces:
      rungs: {type: line, values: 0..5, holds: pegs}
  pegs: {kind: token, size: 12, rows: [{name: red}, {name: blue}], key: name, front: {background: red}}
  coins: {kind: token, size: 12, count: 20, front: {background: gold}}
  cards: {kind: card, rows: [{name: Ox}, {name: Hen}, {name: Pig}], key: name, count: 2, front: {}}
  summary: {kind: card, front: {background: white}}
  dice: {kind: die, count: 2}
play:
  roles: {side: [east, west]}
  zones:
    deck: {start: cards, seen_by: nobody}
    hand: {per: player, seen_by: owner}
    pen: {per: field}
    discard: {}
  counters:
    fame: {per: player, track: ladder}
    purse: {per: player, tokens: coins, start: 3}
    plan: {per: player, seen_by: owner, start: 7}
    owner: {per: field}
    age: {per: cards}
    total: {}
  actions:
    graze:
      do:
        - choose card from hand
        - choose plot from field where not plot.pen
        - move card from hand to plot.pen; set plot.owner to me; add 2 to card.age; add 1 to fame
    steal:
      do: show me.left.hand to me; choose card from me.left.hand; move card from me.left.hand to discard
  flow:
    - each p in seats: draw 2 from deck to p.hand
    - roll dice as a; roll dice as b; set total to 10 * a + b
    - turns: [offer graze or steal, end game when turn == 3]
"""


def seated(tmp_path, more=""):
    visitor = Visitor(session_for(write(tmp_path, "fair.yaml", SPEC + more)), "you,random", seed=1)
    visitor.wait()
    return visitor


def trays(visitor):
    return {
        (tray.seat, tray.title, tray.role): tray for tray in visitor.table.scene(visitor.table.sight()).trays
    }


def pieces(visitor, component):
    scene = visitor.table.scene(visitor.table.sight())
    return [one for tray in scene.trays for one in tray.pieces if one.piece.component == component]


def test_zones_counters_and_roles_become_trays_and_facts(tmp_path):
    table = trays(seated(tmp_path))
    assert [(one.count, one.hidden) for one in table[None, "Deck", "side"].pieces] == [(2, True)]
    assert [(one.count, one.hidden) for one in table[1, "Hand", "side"].pieces] == [(2, True)]
    assert sum(one.count for one in table[0, "Hand", "side"].pieces if not one.hidden) == 2
    assert dict(table[0, "", "side"].facts) == {"Side": "east", "Fame": "0", "Purse": "3", "Plan": "7"}
    assert "Plan" not in dict(table[1, "", "side"].facts)
    assert [(one.piece.component, one.count) for one in table[1, "", "side"].pieces] == [("coins", 3)]
    assert [one.piece.component for one in table[None, "", "main"].pieces] == ["field"]
    assert [one.piece.component for one in table[None, "Reference", "aid"].pieces] == ["summary"]
    assert table[None, "Discard", "side"].piled


def test_two_dice_show_two_rolls(tmp_path):
    visitor = seated(tmp_path)
    first, second = (int(die.face) for die in pieces(visitor, "dice"))
    assert dict(trays(visitor)[None, "", "side"].facts) == {"Total": f"{first}{second}"}


def test_an_action_and_its_choices_are_clicked_as_one_and_the_pieces_follow(tmp_path):
    visitor = seated(tmp_path)
    number, offer = next(
        (n, one) for n, one in enumerate(visitor.frame["offers"]) if one["words"].endswith("B2")
    )
    assert [step["spot"] is not None for step in offer["steps"]] == [True, True]
    visitor.do("choose", offer=number)
    _, card, mark = trays(visitor)[None, "", "main"].pieces
    assert (card.at.label, card.badge, offer["steps"][0]["label"]) == (
        "B2",
        "Age 2",
        f"Graze: {card.piece.key}",
    )
    assert (mark.at.label, mark.piece.key) == ("B2", "1")
    assert [(peg.piece.key, peg.at.value) for peg in pieces(visitor, "pegs")] == [("red", 1), ("blue", 0)]


def test_cards_that_were_shown_can_be_chosen_from_a_rivals_hand(tmp_path):
    visitor = seated(tmp_path)
    visitor.do("choose", offer=[offer["words"] for offer in visitor.frame["offers"]].index("steals"))
    state = visitor.table.history.state
    rivals = {copy.piece.key for copy in state.zones[state.layout.first["hand"] + 1]}
    assert {one.piece.key for one in trays(visitor)[None, "To choose from", "side"].pieces} == rivals


def test_open_hands_show_every_card_and_the_running_step(tmp_path):
    visitor = seated(tmp_path)
    step = visitor.do("hands", open=True)["frame"]["designer"]["step"]["finding"]
    assert (step["message"], step["where"]["line"]) == ("offer graze or steal", SPEC.count("\n"))
    assert sum(one.count for one in pieces(visitor, "cards") if not one.hidden) == 6


def test_the_keys_that_arrange_it(tmp_path):
    visitor = seated(
        tmp_path, "  table: {hide: [total, side, summary], main: [discard], spread: discard, piles: hand}\n"
    )
    table = trays(visitor)
    assert [title for _, title, role in table if role != "side"] == ["Discard"]
    assert (table[None, "Discard", "main"].piled, table[0, "Hand", "side"].piled) == (False, True)
    assert not {"Total", "Side"} & {label for tray in table.values() for label, _ in tray.facts}
    assert not [line for line in visitor.log() if "total" in line]


@pytest.mark.parametrize(
    ("keys", "advice"),
    [
        ("{hide: [totl]}", "did you mean 'total'"),
        ("{main: hand}", "no board or shared zone"),
        ("{pile: a}", "'piles'"),
    ],
)
def test_a_wrong_key_or_name_is_an_error_at_its_line(tmp_path, keys, advice):
    with pytest.raises(GameError) as raised:
        ready_match(load_game(write(tmp_path, "fair.yaml", f"{SPEC}  table: {keys}\n")))
    [finding] = raised.value.findings
    assert (advice in finding.message, finding.where.line) == (True, SPEC.count("\n") + 1)
