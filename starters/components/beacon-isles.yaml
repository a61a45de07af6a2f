# A co-operative game. It shows a map with named routes, an event deck, and a team that wins or loses together.
format: 1
title: Beacon Isles
version: "1.0"
players: 1..4
age: 7
playing_time: about 15 minutes

rules:
  actions: 3          # in each turn
  hold: 3             # the most wood that a boat carries
  wood_to_light: "{{ 3 if players <= 2 else 2 }}"      # fewer boats get more turns each
  fog_limit: 5        # this much fog on the map loses the game

variants:
  easy: {rules.fog_limit: 7}

vars: {navy: "#1d3f57", flame: "#e08a1e", paper: "#fdf8ea"}

fonts:
  default: Source Serif Pro

rulebook: {columns: 2, accent: "#1d5570", tint: "#e6f2f2"}

tables:
  islands:
    rows:
      - {value: Haven, feature: harbour, at: [125, 96], routes: [Alder, Birch, Cedar, Rowan]}
      - {value: Alder, feature: wood, at: [70, 76], routes: [Skerry, Gull Rock]}
      - {value: Birch, feature: wood, at: [180, 76], routes: [Skerry, Storm Head]}
      - {value: Cedar, feature: wood, at: [84, 138], routes: [Seal Point, Rowan]}
      - {value: Rowan, feature: wood, at: [166, 138], routes: [Far Ness]}
      - {value: Skerry, feature: rock, at: [125, 32], routes: [Gull Rock, Storm Head]}
      - {value: Gull Rock, feature: beacon, at: [30, 30], routes: [Seal Point]}
      - {value: Storm Head, feature: beacon, at: [220, 30], routes: [Far Ness]}
      - {value: Seal Point, feature: beacon, at: [29, 152], routes: []}
      - {value: Far Ness, feature: beacon, at: [221, 152], routes: []}

components:
  chart:
    kind: board
    title: Sea chart
    size: [250, 186]
    front: chart
    spaces:
      isles:
        type: line
        values: "{{ tables.islands }}"
        points: "{{ column(tables.islands, 'at') }}"
        links: routes
        shape: circle
        size: 36
        layout: isle
        holds: [boats, mists, flames]

  weather:
    kind: card
    title: Weather cards
    note: Each names the island where fog rolls in.
    size: mini
    rows: "{{ tables.islands }}"
    where: feature != "harbour"
    key: value
    count: "{{ 2 if feature == 'beacon' else 1 }}"
    front: weather
    back: compass

  boats:
    kind: token
    title: Boats
    size: 16
    rows:
      - {name: Puffin, number: 1, colour: "#b8352b"}
      - {name: Tern, number: 2, colour: "#2860a8"}
      - {name: Gannet, number: 3, colour: "#27703c"}
      - {name: Petrel, number: 4, colour: "#6d3a8c"}
    front: boat

  logs: {kind: token, title: Wood, size: 16, count: "{{ players * rules.hold }}", front: {extends: mark, let: {sign: logs, fill: "#efdcb8", ink: "#7a5233"}}}
  mists: {kind: token, title: Fog, size: 16, count: "{{ rules.fog_limit }}", front: {extends: mark, let: {sign: fog, fill: "#66727e", ink: white}}}
  flames: {kind: token, title: Flames, size: 16, count: 4, front: {extends: mark, let: {sign: fire, fill: "#fbd968", ink: "#c4441c"}}}

play:
  cooperative: true
  zones:
    forecast: {start: weather, seen_by: nobody, title: Weather deck}
    past: {title: Past weather}
    shore: {per: chart, title: Island}
  counters:
    berth: {per: player, start: 'lookup(chart, feature="harbour")', title: Island}
    wood: {per: player, tokens: logs, title: Wood}
    fog: {per: chart, tokens: mists, title: Fog}
    lit: {per: chart, tokens: flames, title: Flame}
  terms:
    boat: lookup(boats, number=me.seat)
    dark: find(chart, feature="beacon", lit=0)
    all_fog: sum(column(chart, "fog"))
    # For the strategy: how far it is to the nearest of some islands.
    nearest(isle, goals): min(distance(isle, goals[0]), nearest(isle, goals[1:])) if goals else 99
    errands: dark if wood >= rules.wood_to_light else find(chart, feature="wood")
  actions:
    sail:
      say: Move your boat along a route to the next island.
      do:
        - choose isle from berth.neighbours say "Choose where to sail."
        - move boat from berth.shore to isle.shore
        - set berth to isle
    gather:
      when: berth.feature == "wood" and not berth.fog and wood < rules.hold
      say: On a wooded island with no fog, take 1 wood.
      do: add 1 to wood
    clear:
      when: berth.fog > 0
      say: Take 1 fog off your island.
      do: pay 1 from berth.fog
    light:
      when: berth in dark and not berth.fog and wood >= rules.wood_to_light
      say: On a dark beacon with no fog, pay its wood and put a flame there.
      do: pay rules.wood_to_light from wood; set berth.lit to 1; end game when not dark
  flow:
    - say: Put each player's boat at Haven.
      do:
        - each p in seats: take 1 of p.boat to p.berth.shore
    - turns:
        - each step in range(rules.actions): offer sail or gather or clear or light
        - end game when not forecast say "If the weather deck is empty, you all lose."
        - say: Turn over a weather card. Put 1 fog on the island that it names, unless a flame burns there.
          do:
            - draw 1 from forecast to past
            - set struck to lookup(chart, value=past[0].value)
            - add 1 to struck.fog when not struck.lit
        - say: If there are now {{ rules.fog_limit }} fog tokens on the chart, you all lose.
          if all_fog >= rules.fog_limit: end game
  winners: not dark
  table: {hide: [berth]}
  strategies:
    keeper:
      - light
      - clear
      - gather when wood < rules.wood_to_light
      - sail
      - best it.fog / 2 - count(rivals, berth=it) / 2 - nearest(it, errands)
