# Try `pnp preview valley`, `pnp build` and `pnp check` in the project's folder.
format: 1
title: "Valley"
version: "0.1"
players: 2..4
vars:
  colours:
    "Land": "#2f5d7c"
    "Town": "#8a3b52"
components:
  cards:
    kind: card
    size: poker
    table: "valley/cards.csv"
    count: "{{ qty }}"
    key: "{{ name }}"
    front:
      # Or text-card, or full-art-card.
      extends: classic-card
      let:
        heading: "{{ name }}"
        subheading: "{{ type }}"
        badge: "{{ cost }}"
        quote: "{{ flavour }}"
        body: "{{ effect }}"
        picture: "{{ 'valley/art/' ~ art if art }}"
        accent: "{{ game.vars.colours.get(type) }}"
        # true reads **bold**, *italic* and icons such as :fire: in the text.
        markup: true
    back:
      extends: emblem-back
      let: {symbol: mountain-sun, accent: "#2f5a4a"}
rules:
  hand_size: 4
checks:
  - that: components.cards.total >= players * rules.hand_size
    else: there are too few cards to deal the opening hands
