# Players bid in secret for each prize. A tied prize goes to nobody.
format: 1
title: Goofspiel
players: 2..3
rules: {cards: 7}
components:
  prizes: {kind: card, each: {value: "1..{{ rules.cards }}"}, front: &face {elements: {n: {type: text, text: "{{ value }}"}}}}
  bids: {kind: card, each: {value: "1..{{ rules.cards }}"}, count: "{{ players }}", front: *face}
play:
  zones:
    pile: {start: prizes, seen_by: nobody}
    at_stake: {}
    hand: {per: player, seen_by: owner}
    spent: {}
  counters: {points: {per: player}}
  flow:
    - each p in seats: {each card in bids: take card to p.hand}
    - rounds:
        - draw 1 from pile to at_stake
        - together: choose bid from hand
        - set top to max(column(column(seats, "bid"), "value"))
        - set best to column(seats, "bid") | selectattr("value", "eq", top) | list
        - each p in seats:
            - add at_stake[0].value to p.points when best == [p.bid]
            - move p.bid from p.hand to spent
        - move all from at_stake to spent
        - end game when not pile
  score: points
