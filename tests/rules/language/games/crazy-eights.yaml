# Shedding: a discard pile, wild cards and a called suit.
format: 1
players: 2..4
components:
  cards:
    kind: card
    each: {suit: [spade, heart, diamond, club], rank: [A, 2..10, J, Q, K]}
    front: {}
play:
  zones:
    deck: {start: cards, seen_by: nobody, refill: discard}
    hand: {per: player, seen_by: owner}
    pile: {}
    discard: {}
  counters: {called: {}}
  terms:
    top: pile[0]
  actions:
    play:
      do:
        - choose card from hand where card.rank == 8 or card.suit == called or card.rank == top.rank
        - move all from pile to discard; move card from hand to pile
        - set called to card.suit
        - if card.rank == 8: choose wish from ["spade", "heart", "diamond", "club"]; set called to wish
    draw:
      when: not exists(hand, suit=called)
      do: draw 1 from deck to hand
  flow:
    - each p in seats: draw 5 from deck to p.hand
    - draw 1 from deck to pile; set called to top.suit
    - turns:
        - offer play or draw
        - end game when hand is empty
  winners: hand is empty
  strategies:
    saver: [play, best it.rank != 8, "best count(hand, suit=it)"]
