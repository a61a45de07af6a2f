# Hold one card, draw a second and play either. The last one in, or the highest card, wins.
format: 1
title: Masquerade
players: 2..4
components:
  guests:
    kind: card
    table: masquerade.csv
    count: "{{ copies }}"
    front: {elements: {name: {type: text, text: "{{ name }}"}}}
play:
  zones:
    pile: {start: guests, seen_by: nobody, refill: aside}
    aside: {seen_by: nobody}
    hand: {per: player, seen_by: owner}
    played: {}
  counters: {masked: {per: player}}
  terms:
    strength: hand | sum(attribute="rank")
    exposed: find(rivals, masked=false)
  flow:
    - draw 1 from pile to aside
    - if players == 2: draw 3 from pile to played
    - each guest in seats: draw 1 from pile to guest.hand
    - turns:
        - set masked to false
        - draw 1 from pile to hand
        - choose card from hand where card.rank == 7 or not (exists(hand, rank=7) and 12 <= strength <= 13)
        - move card from hand to played; do card.effect
        - end game when not rivals and not me.out or count(seats) == 1 or not pile
  after:
    eliminate: move all from who.hand to played
  score: strength
