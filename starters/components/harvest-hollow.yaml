# A worker-placement game. It shows spaces that carry their own steps, resources, and a changing first player.
format: 1
title: Harvest Hollow
version: "1.0"
players: 2..4
age: 8
playing_time: about 20 minutes

rules:
  workers: "{{ 3 if players == 2 else 2 }}"
  seasons: 5
  head_start: "{{ [0, 2] if players == 2 else [0, 1, 1] if players == 3 else [0, 1, 2, 3] }}"      # grain, by seat
  on_offer: 3

vars: {ink: "#43301f", paper: "#fffaea"}

fonts:
  heading: Fredoka One

rulebook: {columns: 2, accent: "#8a5a1c", tint: "#f1f5dc", heading_font: heading}

tables:
  places: harvest-hollow/places.csv      # the Does column is both what a place does and what it says

components:
  valley:
    kind: board
    title: Valley
    size: [250, 186]
    front: valley
    spaces:
      places: {type: grid, columns: 3, rows: 3, values: "{{ tables.places }}", box: [8, 44, 234, 135], gap: 7, radius: 5,
               label: "{{ space.value }}", layout: place, holds: workers}
      seasons: {type: line, values: "1..{{ rules.seasons }}", box: [130, 9, 92, 18], gap: 1, shape: circle, layout: season, holds: sun}

  buildings:
    kind: card
    title: Buildings
    size: mini
    table: harvest-hollow/buildings.csv
    key: name
    count: "{{ copies }}"
    front: building
    back: barn

  workers:
    kind: token
    title: Workers
    size: 20
    radius: 3
    rows:
      - {name: Red, number: 1, colour: "#b8352b", copies: 3}
      - {name: Blue, number: 2, colour: "#2860a8", copies: 3}
      - {name: Green, number: 3, colour: "#27703c", copies: 2}
      - {name: Purple, number: 4, colour: "#6d3a8c", copies: 2}
    count: "{{ copies }}"
    front: worker

  sun: {kind: token, title: Season marker, size: 16, shape: circle, front: {extends: good, let: {sign: sun, colour: "#d98a0c"}}}
  flag: {kind: token, title: First player marker, size: 20, front: {extends: good, let: {sign: first-player, colour: "#25766f"}}}
  logs: {kind: token, title: Wood, size: 16, count: 25, front: {extends: good, let: {sign: wood, colour: "#7a5233"}}}
  rocks: {kind: token, title: Stone, size: 16, count: 16, front: {extends: good, let: {sign: stone, colour: "#5f6670"}}}
  sheaves: {kind: token, title: Grain, size: 16, count: 24, front: {extends: good, let: {sign: grain, colour: "#a8740c"}}}
  rosettes:
    kind: token
    title: Points
    size: 16
    rows: [{value: 1, copies: 12}, {value: 3, copies: 7}]
    key: "{{ value }}"
    worth: "{{ value }}"
    count: "{{ copies }}"
    front: rosette

play:
  zones:
    plans: {start: buildings, seen_by: nobody, title: Building deck}
    yard: {title: Yard}
    village: {per: player, title: Village}
    home: {per: player, title: Workers at home}
    banner: {per: player, title: First player}
    site: {per: valley.places, title: Place}
  counters:
    wood: {per: player, tokens: logs, title: Wood}
    stone: {per: player, tokens: rocks, title: Stone}
    grain: {per: player, tokens: sheaves, title: Grain}
    points: {per: player, tokens: rosettes, title: Points}
    season: {start: 1, track: valley.seasons, title: Season}
    starter: {start: me}
  terms:
    worker: lookup(workers, number=me.seat)
    can_pay(card): card.wood_cost <= wood and card.stone_cost <= stone and card.grain_cost <= grain
    # For the strategy.
    can_build(cards): cards and (can_pay(cards[0]) or can_build(cards[1:]))
  actions:
    build:
      say: Pay for a building in the yard, and take it.
      do:
        - choose card from yard where can_pay(card) say "Choose a building."
        - pay card.wood_cost from wood; pay card.stone_cost from stone; pay card.grain_cost from grain
        - move card from yard to village
        - draw 1 from plans to yard
    go_first:
      say: Take the first player marker.
      do: move flag from starter.banner to banner; set starter to me
  flow:
    - take 1 of flag to me.banner say "Give the first player marker to anyone."
    - draw rules.on_offer from plans to yard
    - say: Each player takes two workers of one colour. With two players, take three each, in red and blue.
      each p in seats: take rules.workers of p.worker to p.home
    - say: The players after the first take grain. With two players, take 2. With three, take 1 each. With four, take 1, 2 and 3, going clockwise.
      each p in rivals: add rules.head_start[p.seat - 1] to p.grain
    - rounds:
        - say: The first player passes their marker left, and starts. Take turns to put a worker on an empty place, and do what it says.
          phase work:
            - set next to starter
            - for starter.left: do go_first
            - turns:
                - choose place from valley.places where not place.site say "Place a worker."
                - move worker from home to place.site
                - do place.does
                - end work when not me.left.home
        - say: When all are placed, take your workers back.
          each place in valley.places:
            - each w in place.site: move w from place.site to lookup(seats, seat=w.number).home
        - end game when season == rules.seasons say "After the last season, the most points win."
        - add 1 to season say "Otherwise, move the season marker on."
  score: points + sum(column(village, "worth"))
  ties: [wood + stone + grain]
  table: {hide: [starter]}
  strategies:
    builder:
      - best it.worth
      - Workshop when can_build(yard)
      - Guild Hall when can_build(yard)
      - Windmill when grain >= 2
      - Market when season == rules.seasons and not home[1:]
      - Riverbank when yard and yard[0].stone_cost == stone + 1
      - Quarry when yard and yard[0].stone_cost > stone
      - Forest when yard and yard[0].wood_cost > wood
      - Field
      - Market
      - Riverbank when wood < 5
