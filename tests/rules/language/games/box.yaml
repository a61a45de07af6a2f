# Pieces for the tests' small rules.
format: 1
players: 1..4
rules: {goal: 3, half: 0.5, word: fire, prices: [1, 2, 4], by_suit: {sun: 1, moon: 2}}
vars: {extra: 9}
tables:
  omens: {rows: [{name: Storm, cost: 2}, {name: Calm, cost: 0}]}
components:
  cards:
    kind: card
    count: "{{ copies }}"
    front: {}
    rows:
      - {name: Ace, rank: 1, suit: sun, copies: 3, bonus: ""}
      - {name: Two, rank: 2, suit: sun, copies: 2, bonus: 1.5}
      - {name: Three, rank: 3, suit: moon, copies: 1, bonus: 2}
      - {name: Old King, rank: 4, suit: moon, copies: 1, bonus: 0}
  coins: {kind: token, size: 15, each: {value: [1, 5]}, worth: "{{ value }}", count: 4, front: {}}
  pawn: {kind: token, size: 15, count: 2, front: {}}
  d6: {kind: die}
  weather: {kind: die, faces: [{value: 1, sky: clear}, {value: 1, sky: rain}, {value: 2, sky: rain}, {value: 3, sky: fog}]}
  field: {kind: board, size: 120, spaces: {type: grid, columns: 4, rows: 3}}
  wheel: {kind: board, size: 120, spaces: {type: ring, count: 5}}
  hive: {kind: board, size: 120, spaces: {type: hex, rows: [2, 3, 2]}}
  mat:
    kind: board
    size: 120
    spaces:
      life: {type: line, values: 0..5, box: [5, 5, 110, 20]}
      path: {type: line, count: 3, box: [5, 45, 110, 20]}
