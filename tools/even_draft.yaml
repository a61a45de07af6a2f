# For balance_trials.py. It is fair by symmetry: all choose at once, and the eight cards differ only in name.
format: 1
title: Even Draft
players: 3
components:
  die: {kind: die}
  cards:
    kind: card
    each: {name: [Ash, Beech, Cedar, Elm, Fir, Oak, Pine, Yew]}
    key: name
    count: 3
play:
  zones:
    deck: {start: cards, seen_by: nobody}
    hand: {per: player, seen_by: owner}
    kept: {per: player}
  counters:
    points: {per: player}
  flow:
    - each p in seats: draw 2 from deck to p.hand
    - rounds:
        - each p in seats: draw 1 from deck to p.hand
        - together: [choose pick from hand, 'choose guess from range(2, 13)']
        - each p in seats:
            - move p.pick from p.hand to p.kept
            - roll die as one; roll die as other
            - add one * other - 3 * abs(one + other - p.guess) to p.points
        - end game when round == 5
  score: points
