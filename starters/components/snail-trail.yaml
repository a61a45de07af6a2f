# A dice race on a track. It shows dice, markers on a track and a term that calls itself.
format: 1
title: Snail Trail
version: "1.0"
players: 2..4
age: 5
playing_time: about 10 minutes

rules:
  slide: 3          # how far dew carries you on, and gravel sends you back

vars:
  bark: "#5a3a26"
  dew: [9, 13, 19, 25]
  gravel: [11, 17, 23, 29, 31]
  clover: [8, 15, 21, 27]

fonts:
  heading: Fredoka One

rulebook: {columns: 2, accent: "#b9571c", tint: "#f1f7e4", heading_font: heading}

components:
  garden:
    kind: board
    title: Garden
    note: One long path, winding in to the lettuce.
    size: [250, 186]
    front: garden
    spaces:
      path:
        type: line
        values: 1..33
        points: [[163.3, 124.8], [148.7, 140.5], [130.3, 151.5], [109.5, 156.8], [88.1, 155.9], [67.9, 148.8],
                 [50.7, 136], [38.1, 118.6], [31.6, 98.1], [31.7, 76.7], [38.7, 56.3], [51.8, 39.4], [69.8, 27.8],
                 [90.7, 22.8], [112, 25.4], [131, 35.3], [145.2, 51.3], [152.6, 71.4], [151.8, 92.8], [142.8, 112.3],
                 [126.8, 126.6], [106.4, 133.1], [85.1, 130.4], [67.2, 118.6], [56.4, 100], [55.7, 78.6],
                 [65.5, 59.5], [83.7, 48.2], [105.1, 48.3], [122.7, 60.6], [129.4, 80.9], [121.4, 100.8], [94, 88]]
        shape: circle
        size: 19.5
        regions:
          dew: space.value in vars.dew
          gravel: space.value in vars.gravel
          clover: space.value in vars.clover
          lettuce: space.value == 33
        layout: stepping-stone
        holds: snails

  snails:
    kind: token
    title: Snails
    shape: circle
    size: 18
    rows:
      - {name: Poppy, number: 1, colour: "#c8372d"}
      - {name: Bluebell, number: 2, colour: "#2b62b0"}
      - {name: Fern, number: 3, colour: "#23713d"}
      - {name: Plum, number: 4, colour: "#6d3a8c"}
    front: snail

  clovers:
    kind: token
    title: Clovers
    note: Each one pays for a new roll.
    size: 16
    count: 12
    front: clover

  dice:
    kind: die
    title: Dice
    note: Any two ordinary dice will do.
    size: 16
    count: 2
    face: {extends: die-pips, background: "#fdeeb0", let: {pip_color: "{{ vars.bark }}"}}

play:
  counters:
    place: {per: player, start: me.seat, track: garden, title: Space}
    luck: {per: player, tokens: clovers, title: Clovers}
    one_die: {title: First die}
    other_die: {title: Second die}
  terms:
    # Snails never share a space: hop over any rival that is in the way.
    free(n): free(n + 1) if exists(rivals, place=n) else lookup(garden, value=min(n, count(garden)))
    push(space): rules.slide if space.region == "dew" else -rules.slide if space.region == "gravel" else 0
    rest(space): free(space.value + push(space))
    # For the strategy.
    best_roll: max(rest(free(place + one_die)).value, rest(free(place + other_die)).value)
  actions:
    roll:
      say: Roll both dice.
      do: roll dice as first; roll dice as second; set one_die to first; set other_die to second
    reroll:
      when: luck > 0
      say: Spend a clover to roll both dice again.
      do: pay 1 from luck; do roll
    crawl:
      say: Move your snail by one of the dice, and do what its new space says. That ends your turn.
      do:
        - choose space from [free(place + one_die), free(place + other_die)] say "Choose where to crawl."
        - set stop to rest(space)
        - set place to stop.value
        - add 1 to luck when stop.region == "clover"
        - end game when stop.region == "lettuce"
        - end turn
  flow:
    - turns:
        - do roll
        - repeat: offer crawl or reroll
  score: place
  strategies:
    hasty:
      - reroll when best_roll < min(place + 5, count(garden))
      - crawl
      - best rest(it).value + (1 if it.region == "clover" else 0)
