# A card draft. It shows picks made at the same time, passing hands, and card text printed from the rules.
format: 1
title: Rock Pool
version: "1.0"
players: 2..4
age: 7
playing_time: about 10 minutes

rules:
  hand_size: 6
  tides: 2

vars: {deep: "#17727c", sand: "#fbf0d9", ink: "#26363c"}

fonts:
  heading: Fredoka One

rulebook: {columns: 2, accent: "#17727c", tint: "#fbf0d9", heading_font: heading}

components:
  cards:
    kind: card
    title: Cards
    size: mini
    table: rock-pool/cards.csv       # the Scores column is both what a card does and what it says
    key: name
    count: "{{ copies }}"
    front: find
    back: waves

checks:
  - that: players * rules.hand_size * rules.tides <= components.cards.total
    else: there are too few cards to deal every tide

play:
  zones:
    deck: {start: cards, seen_by: nobody, title: Deck}
    hand: {per: player, seen_by: owner, title: Hand}
    passed: {per: player, seen_by: owner, title: Passed cards}
    pool: {per: player, title: Pool}
  counters:
    points: {per: player, title: Points}
  flow:
    - rounds:
        - each p in seats: draw rules.hand_size from deck to p.hand
        - say: Keep one card in your pool, and pass the rest to your left. Repeat until no cards are left.
          while hand:
            - together: choose pick from hand say "Choose a card to keep."
            - each p in seats:
                - move p.pick from p.hand to p.pool
                - move all from p.hand to p.left.passed
            - each p in seats: move all from p.passed to p.hand
        - say: After the last tide, score every card in your pool.
          if round == rules.tides:
            - each p in seats:
                - for p:
                    - each card in pool: do card.scores
            - end game
  score: points
  ties: ['count(pool, name="Octopus")', 'count(pool, name="Shell")']
  table: {hide: [passed]}
  strategies:
    collector:
      - Crab when count(pool, name="Shell") >= 4 and count(pool, name="Starfish") < 2
      - Fish when count(pool, name="Seaweed") >= 3
      - Octopus when count(me.left.pool, name="Fish") >= 3
      - Seaweed when count(pool, name="Seaweed") >= 2
      - Starfish when not exists(pool, name="Crab")
      - Shell
      - Seaweed
      - Fish
      - Octopus
