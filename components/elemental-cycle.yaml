format: 1
title: Elemental Cycle
version: "1.0"
players: 2
age: 8
playing_time: about 30 minutes (estimate)
engine: elemental-cycle

rules:
  points_to_win: 5
  bowls_per_element: 3
  stones_per_bowl: 1
  repetitions_to_draw: 0        # a house rule; 0 leaves it off

variants:
  draws: {rules.repetitions_to_draw: "{{ vars.house_repetitions }}"}

vars:
  ink: "#3a2b26"
  parchment: "#fdf8ea"
  gold: "#b98a2c"
  pale_gold: "#f3e2b0"
  bowls: "{{ 4 * rules.bowls_per_element }}"
  house_repetitions: 3          # what the rulebook suggests while that rule is off
  flasks_in_a_row: 8
  flask_rows: "{{ ceil((rules.points_to_win + 1) / vars.flasks_in_a_row) }}"

fonts:
  default: Source Serif Pro

tables:
  # Clockwise from the top. `colour` is the stone, `figure` the emblem on it, and `deep` is for lines and words.
  elements:
    rows:
      - {element: fire, colour: "#d2432a", figure: "#fff3d6", deep: "#a32c18", wash: "#fbd9bd", foe: air}
      - {element: earth, colour: "#6b4423", figure: "#f6e7c4", deep: "#5f3c1e", wash: "#e6d6ae"}
      - {element: water, colour: "#2f7fc1", figure: "#f0faff", deep: "#1b568c", wash: "#c9e4f4", foe: earth}
      - {element: air, colour: "#ffffff", figure: "#55657a", deep: "#55657a", wash: "#ebeef2"}

components:
  bowls:
    kind: board
    title: Wheel
    note: "A ring of {{ vars.bowls }} bowls."
    size: 10in
    front: wheel
    spaces: &ring
      ring:
        type: ring
        values: "1..{{ vars.bowls }}"
        start: "{{ 180 / vars.bowls - 45 }}"      # centres Fire's quarter at the top
        box: [12, 12, 230, 230]
        size: "{{ min(46, 560 / vars.bowls) }}"
        regions:
          fire: space.index // rules.bowls_per_element == 0
          earth: space.index // rules.bowls_per_element == 1
          water: space.index // rules.bowls_per_element == 2
          air: space.index // rules.bowls_per_element == 3
        layout: bowl
        holds: stones

  stones:
    kind: token
    title: Stones
    note: You can use beads instead.
    shape: circle
    size: 0.75in
    rows: "{{ tables.elements }}"
    key: element
    count: "{{ rules.bowls_per_element * rules.stones_per_bowl }}"
    front: stone
    back: stone

  score_tracks:
    kind: board
    title: Score tracks
    note: "Flasks from 0 to {{ rules.points_to_win }}."
    size: [10in, "{{ 50.8 + 34 * (vars.flask_rows - 1) }}"]
    rows: "{{ tables.elements }}"
    where: foe
    key: element
    front: score-track
    spaces:
      points:
        type: line
        values: "0..{{ rules.points_to_win }}"
        wrap: "{{ vars.flasks_in_a_row }}"
        box: [52, 9, 196, "{{ 34 * vars.flask_rows }}"]
        shape: circle
        size: 22
        layout: flask
        holds: markers

  markers:
    kind: token
    title: Score markers
    note: One for each track.
    shape: hex
    size: [0.75in, 0.66in]
    rows: "{{ tables.elements }}"
    where: foe
    key: element
    count: 1
    front: marker
    back: marker

figures:
  cover: {size: [210, 297], front: cover}
  hub: {size: 116, shape: circle, front: hub}
  bare_wheel: {size: 10in, front: bare-wheel, spaces: *ring}

checks:
  - that: components.stones.total == vars.bowls * rules.stones_per_bowl
    else: "set-up puts {{ rules.stones_per_bowl }} in each of {{ vars.bowls }} bowls, but there are {{ components.stones.total }} stones"
  - each: score_tracks
    that: exists(components.markers, element=element)
    else: "the {{ element }} track has no marker"

rulebook:
  columns: 2
  accent: "#8a3a1c"
  tint: "#fbf3dc"
  font: Source Serif Pro
  heading_font: Source Serif Pro
