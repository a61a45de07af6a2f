format: 1
title: Kronopolis
version: "1.0"
players: [1, 3]
age: 12
playing_time: about 90 minutes (estimate)
engine: kronopolis

rules:
  eras: 12            # one for each side of the flux die
  laps: 3             # of the flux pawn; an era has a square for each
  # House rules, like the dice's faces and kronopolis/buildings.csv.
  workers: 2          # in each period at the start
  worker_cost: 3      # to rebuild a lost one
  pile_limit: 6       # materials on one square; Kronolium is not counted
  fuel_per_turn: 2    # Kronolium that one worker loads into a Stabilizer

vars:
  turns: "{{ rules.eras * rules.laps }}"
  squares: "{{ rules.eras * rules.laps / 3 }}"     # in a period
  ink: "#23203a"
  rift: "#b0247a"     # Kronolium, and wherever time gives way
  rift_tint: "#fbe6f2"
  pitch: 34           # from one square of the board to the next

tables:
  periods:
    rows:
      - {period: past, material: stone, dark: "#8a4a1c", mid: "#e0aa62", pale: "#fcf0da"}
      - {period: present, material: steel, dark: "#2c4f78", mid: "#93b3d3", pale: "#e8f0f8"}
      - {period: future, material: light, dark: "#0b6e66", mid: "#72d6c4", pale: "#e3f9f3"}
  # What a building's `power` means. N stands for the number, or for its entry in `words`.
  effects:
    rows:
      - {effect: yield, tile: "Gain N materials", aid: "Gain N materials of the period that it is in."}
      - {effect: refine, tile: "N materials → 1 :kronolium:", aid: "Pay N materials of any kind for 1 Kronolium."}
      - {effect: anchor, tile: "Protects N below", aid: "It and the N squares below it are always safe from the flux."}
      - {effect: steer, tile: "Flux roll ± N", aid: "Raise or lower this turn’s flux roll by up to N after you see it."}
      - {effect: travel, tile: "To N period", aid: "Travel to N period, with one pile if you wish.", words: [the next, any other]}
      - {effect: stabilize, tile: "Holds N Kronolium", aid: "Load Kronolium onto it. It is full when it holds N Kronolium."}

fonts:
  display: Source Serif Pro
rulebook: {columns: 2, accent: "#8e1d63", tint: "#fbeef5", heading_font: Source Serif Pro}

components:
  timeline:
    kind: board
    title: timeline board
    note: The city, with the flux track above it and the compression track at its left.
    size: [18in, "{{ 126.6 + vars.pitch * rules.laps }}"]
    front: timeline
    spaces:
      squares:
        type: grid
        columns: "{{ rules.eras }}"
        rows: "{{ rules.laps }}"
        box: [41, 89, "{{ vars.pitch * rules.eras - 1.5 }}", "{{ vars.pitch * rules.laps - 1.5 }}"]
        gap: 1.5
        radius: 1
        label: "{{ space.column }}{{ 'abcdefghijkl'[space.row - 1] }}"
        regions:
          past: space.column <= rules.eras / 3
          present: space.column <= rules.eras * 2 / 3
          future: space.column > rules.eras * 2 / 3
        layout: square
        holds: [buildings, workers, resources, kronolium]
      flux:
        type: line
        values: "1..{{ rules.eras }}"
        box: [41, 65, "{{ vars.pitch * rules.eras - 1.5 }}", 22]
        gap: 1.5
        layout: era
        holds: pawns
      compression:
        type: line
        direction: down
        values: "1..{{ rules.laps + 1 }}"     # the last space is the singularity
        box: [7, 88.25, 30, "{{ vars.pitch * (rules.laps + 1) }}"]
        size: [28, 26]
        layout: compression
        holds: pawns

  pawns:
    kind: standee
    title: black pawns
    note: One for each track. Any two pawns will do.
    count: 2
    size: [0.75in, 1.675in]
    base_size: [0.75in, 18]
    front: pawn

  flux_die:
    kind: die
    title: flux die
    note: It picks the era that the flux throws things into.
    size: 14
    faces: 1..12
    face: flux-side

  # A number gives that many of the period's material, and K gives one Kronolium.
  past_die:
    kind: die
    note: Rolled to gather in the past.
    size: 16
    let: {period: past}
    faces: [1, 1, 2, 2, 3, K]
    face: gather-side
  present_die:
    kind: die
    note: Rolled to gather in the present.
    size: 16
    let: {period: present}
    faces: [0, 1, 1, 2, 2, K]
    face: gather-side
  future_die:
    kind: die
    note: Rolled to gather in the future.
    size: 16
    let: {period: future}
    faces: [0, 0, 1, 1, 1, 2]
    face: gather-side

  buildings:
    kind: token
    title: building tiles
    note: Each period has its own, in its colour.
    size: 1.25in
    table: kronopolis/buildings.csv
    key: "{{ period }} {{ name }}"
    count: "{{ copies }}"
    front: building

  workers:
    kind: standee
    note: They all work the same way. Any pawns will do.
    each: {period: [past, present, future]}
    count: "{{ rules.workers }}"
    size: [0.75in, 1.675in]
    base_size: [0.75in, 18]
    front: worker

  resources:
    kind: token
    title: material tokens
    note: "The three materials: stone, steel and light."
    size: 0.75in
    rows: "{{ tables.periods }}"
    each: {value: [1, 3]}
    key: "{{ material }} {{ value }}"
    worth: "{{ value }}"
    count: "{{ ceil(vars.squares * 1.5 if value == 1 else vars.squares * rules.pile_limit / 6 + 2) }}"
    front: goods

  kronolium:
    kind: token
    title: Kronolium tokens
    note: The rare fuel of the Stabilizers.
    size: 0.75in
    each: {value: [1, 3]}
    worth: "{{ value }}"
    count: "{{ ceil(vars.squares * 1.5 + 2 if value == 1 else vars.squares + 1) }}"
    front: kronolium

  aids:
    kind: card
    title: period cards
    note: A period’s buildings, with the steps of a turn on the back.
    size: tarot
    rows: "{{ tables.periods }}"
    key: period
    front: period-card
    back: turn-card

figures:
  cover: {size: [210, 297], front: cover}

checks:
  - that: components.flux_die.faces | length == rules.eras
    else: "the flux die has {{ components.flux_die.faces | length }} sides, so it cannot choose among {{ rules.eras }} eras"
  - each: buildings
    that: cost <= rules.pile_limit * (vars.squares - 1)
    else: its period has no room to store what it costs
