# Discs drop down seven columns. The first to line up four wins.
format: 1
title: Four in a Row
players: 2
components:
  frame:
    kind: board
    size: [180, 160]
    spaces: {type: grid, columns: 7, rows: 6}
play:
  counters: {disc: {per: frame}, won: {per: player}}
  flow:
    - turns:
        - choose slot from frame where slot.row == 1 and not slot.disc
        - while slot.south and not slot.south.disc: set slot to slot.south
        - set slot.disc to me.seat
        - if in_a_row(slot, disc=me.seat) >= 4: set won to 1; end game
        - end game when turn == count(frame)
  score: won
