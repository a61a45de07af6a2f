# Cells that a test may read differently from how the designer meant them.
format: 1
players: 1..3
rules: {level: easy}
components:
  cards:
    kind: card
    front: {}
    count: 2
    where: suit != "star"
    rows:
      - {name: Ace, rank: A, suit: sun, hot: N, id: 1.10, does: add 1 to gold}
      - {name: King, rank: K, suit: moon, hot: Y, id: 1.1, does: ""}
      - {name: Queen, rank: Q, suit: star, hot: Y, id: 1.2, does: set mode to "stormy"; offer flee or hide; eliminate me}
play:
  counters: {gold: {per: player}, pot: 2}
  actions: {dig: [add 1 to gold, end game]}
  flow: {turns: offer dig}
