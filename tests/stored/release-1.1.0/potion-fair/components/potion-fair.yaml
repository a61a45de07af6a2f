# A deck-builder. It shows decks that refill, a market, a trigger, and card text printed from the rules.
format: 1
title: Potion Fair
version: "1.0"
players: 2..4
age: 8
playing_time: about 20 minutes

rules:
  hand_size: 4
  on_sale: 4
  mana_to_bottle: 2
  days: 7

vars: {plum: "#3d2352", gold: "#e8bf5a", paper: "#fdf6e6"}

fonts:
  default: Source Serif Pro

rulebook: {columns: 2, accent: "#5b3a94", tint: "#f6eedb"}

components:
  cards:
    kind: card
    title: Ingredient cards
    note: The Pennies and Dewdrops make the starting decks.
    size: mini
    table: potion-fair/cards.csv     # the Does column is both what a card does and what it says
    key: name
    count: "{{ start * players + for_sale }}"
    front: ingredient
    back: cauldron

  calendar:
    kind: board
    title: Calendar
    size: [180, 44]
    front: calendar
    spaces:
      days: {type: line, values: "1..{{ rules.days }}", box: [6, 17, 168, 22], shape: circle, gap: 2, layout: day, holds: marker}

  marker: {kind: token, title: Day marker, shape: circle, size: 18, front: marker}

play:
  zones:
    supply: {start: cards, seen_by: nobody, title: Supply}
    stall: {title: Stall}
    deck: {per: player, seen_by: nobody, refill: discard, title: Deck}
    hand: {per: player, seen_by: owner, title: Hand}
    discard: {per: player, title: Discard pile}
    shelf: {per: player, title: Shelf}
    table: {title: Table}
  counters:
    coins: {title: Coins}
    mana: {title: Mana}
    day: {start: 1, track: calendar, title: Day}
  actions:
    buy:
      say: Pay the cost of a card in the stall, put it on your discard pile, and refill the stall.
      do:
        - choose card from stall where card.cost <= coins say "Choose a card to buy."
        - pay card.cost from coins
        - move card from stall to discard
        - draw 1 from supply to stall
    bottle:
      when: mana >= rules.mana_to_bottle
      say: Pay {{ rules.mana_to_bottle }} mana, and put a card that you played on your shelf.
      do:
        - choose card from table say "Choose a card to bottle."
        - pay rules.mana_to_bottle from mana
        - move card from table to shelf
    finish: {do: end shopping, say: Stop buying and bottling.}
  after:
    entering table: do piece.does say "nothing"
  flow:
    - say: Take the starting cards out of the supply, and give each player a starting deck, shuffled and face down.
      do:
        - each p in seats:
            - each card in cards: move card.start of card from supply to p.deck
        - each card in supply where card.start: move card from supply to box
    - each p in seats: draw rules.hand_size from p.deck to p.hand
    - draw rules.on_sale from supply to stall
    - turns:
        - {say: nothing, do: set coins to 0; set mana to 0}
        - say: Play every card in your hand and do what it says. Play any cards that you draw, too.
          do:
            - while hand: move all from hand to table
        - phase shopping:
            - repeat: offer buy or bottle or finish
        - move all from table to discard say "Put the cards that you played on your discard pile."
        - draw rules.hand_size from deck to hand
        - say: When everyone has had a turn, move the day marker on. The game ends after the last day.
          if me.seat == players:
            - end game when day == rules.days
            - add 1 to day
  score: sum(column(shelf, "stars"))
  ties: [count(shelf)]
  table: {main: [stall, table]}
  strategies:
    brewer:
      - bottle when day >= 4
      - buy when day < rules.days
      - finish
      - best it.stars + (2 if it.name == "Toadstool" and day < 4 else 0)
