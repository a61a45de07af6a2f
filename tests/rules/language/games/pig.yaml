# The traditional dice game: roll as often as you dare, but a 1 loses what this turn has won.
format: 1
title: Pig
players: 2
rules: {target: 100}
components:
  d6: {kind: die}
play:
  counters: {at_stake: {}, saved: {per: player}}
  actions:
    roll:
      when: saved + at_stake < rules.target
      do:
        - roll d6 as face
        - if face == 1: end turn
        - add face to at_stake
    stop:
      do:
        - add at_stake to saved
        - end game when saved >= rules.target
        - end turn
  flow:
    - turns:
        - set at_stake to 0
        - repeat: offer roll or stop
  score: saved
  strategies:
    hold_at_20: [stop when at_stake >= 20, roll]
