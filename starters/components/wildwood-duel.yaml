# A creature duel. It shows damage that stays on a card, reactions in a rival's turn, and hand-written
# card text that `pnp check` compares with what the card does.
format: 1
title: Wildwood Duel
version: "1.0"
players: 2
age: 8
playing_time: about 10 minutes

rules:
  starting_life: 10
  hand_size: 3
  second_player_cards: 1       # extra cards, to make up for going second
  top_life: 20

vars:
  ink: "#26301f"
  paper: "#fbf7e8"
  colours: {creature: "#2f5a3c", spell: "#8a3f1f", reaction: "#33457c"}

fonts:
  heading: Source Serif Pro

rulebook: {columns: 2, accent: "#2f5a3c", tint: "#eef4df", heading_font: heading}

components:
  cards:
    kind: card
    title: Cards
    note: Creatures, spells and reactions, in one shared deck.
    table: wildwood-duel/cards.csv
    key: name
    count: "{{ copies }}"
    front: card
    back: stag

  trails:
    kind: board
    title: Life tracks
    note: One for each player.
    size: [186, 44]
    count: 2
    front: trail
    spaces:
      life: {type: line, values: "0..{{ rules.top_life }}", wrap: 11, box: [5, 6, 176, 32], shape: circle, gap: 1, layout: life-space, holds: acorns}

  acorns: {kind: token, title: Life markers, count: 2, shape: circle, size: 14, front: acorn}

  wounds: {kind: token, title: Damage tokens, size: 15, count: 22, front: wound}

play:
  texts: {cards.text: does}
  zones:
    deck: {start: cards, seen_by: nobody, title: Deck}
    hand: {per: player, seen_by: owner, title: Hand}
    glade: {per: player, title: Glade}
    discard: {title: Discard pile}
  counters:
    life: {per: player, start: rules.starting_life, track: trails, title: Life}
    damage: {per: cards, tokens: wounds, title: Damage}
    rested: {per: cards, start: false, title: Ready}
  terms:
    rival: {is: me.left, say: your rival}
  actions:
    play:
      say: Play a creature into your glade, or play a spell and discard it. Do what the card says.
      do:
        - choose card from hand where card.type != "reaction" say "Choose a card to play."
        - if card.type == "creature": move card from hand to glade
        - else: move card from hand to discard
        - do card.does
    wait: {say: Play no card.}
    attack:
      say: Attack with a creature that was in your glade at the start of this turn. Each may attack once.
      do:
        - choose attacker from glade where attacker.rested say "Choose a creature to attack with."
        - set attacker.rested to false
        - offer block or react or endure by rival
    finish: {do: end turn}
    block:
      do:
        - choose blocker from glade say "Choose a creature to block with."
        - add attacker.attack to blocker.damage; add blocker.attack to attacker.damage
    react:
      do:
        - choose card from hand where card.type == "reaction" say "Choose a reaction."
        - move card from hand to discard
        - do card.does
    endure:
      do: pay min(attacker.attack, life) from life
    clear_up:
      do:
        - each p in seats:
            - each c in p.glade where c.damage >= c.health:
                - set c.damage to 0; set c.rested to false
                - move c from p.glade to discard
        - end game when life == 0 or rival.life == 0
  after:
    play: do clear_up
    attack: do clear_up
  flow:
    - each p in seats: draw rules.hand_size from deck to p.hand
    - draw rules.second_player_cards from deck to rival.hand say "The player who goes second draws one more."
    - turns:
        - end game when not deck
        - draw 1 from deck to hand
        - {say: nothing, each c in glade: set c.rested to true}
        - offer play or wait
        - repeat: offer attack or finish
  score: life
  ties: [count(glade), me.seat]
  strategies:
    fierce: [play, attack, react, block when life <= 6, endure, best (it.attack or 2) + (it.health or 1)]
