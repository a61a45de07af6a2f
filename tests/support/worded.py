"""A small game with one of everything that steps can name, for tests of their wording."""

import json

from tests.support.projects import game

_SPEC = """
players: 2..3
rules: {bonus: 3}
components:
  die: {kind: die}
  land: {kind: board, size: 90, spaces: {fields: {type: grid, columns: 3, rows: 3}}}
  stones: {kind: token, count: 9}
  cards:
    kind: card
    size: 200
    rows: ROWS
    front: {elements: {text: {type: text, text: "{{ does | english }}"}}}
play:
  texts: {cards.effect: does}
  zones:
    deck: {start: cards, seen_by: nobody}
    hand: {per: player, seen_by: owner}
    town: {per: player}
    discard: {title: Discard pile}
    pile: {per: land}
  counters:
    coins: {per: player, start: 2}
    wood: {per: player}
    safe: {per: player, start: false}
    vp: {per: player, title: VP}
    threat: {}
    buys: {}
    damage: {per: cards}
  terms:
    foe: {is: me.left, say: your foe}
    price(card): {is: card.cost + 7, say: "the price of {card}"}
    targets: find(rivals, safe=false)
    best: max(column(hand, "cost"))
    rich: coins > 0 or wood > 0
    endless: endless + 1
  actions:
    chop: {do: add 4 to wood}
    rest: {when: wood > 0, do: end turn, say: "Put your feet *up* for {{ rules.bonus }} hours."}
    sell: {when: wood >= 2, do: pay 2 from wood; add 1 to coins}
    again: {do: do again}
  after:
    sell: add 1 to threat
    entering town: add 1 to vp
  flow:
    - each p in seats: draw rules.bonus from deck to p.hand
    - {say: nothing, do: set threat to 1}
    - turns:
        - {say: nothing, do: set buys to 1}
        - draw 1 from deck to hand
        - repeat: offer chop or sell or rest
        - end game when not deck
"""


def worded_game(folder, rows):
    named = [{"name": f"c{index}", "cost": 2, "effect": "", **row} for index, row in enumerate(rows)]
    return game(folder, _SPEC.replace("ROWS", json.dumps(named)))
