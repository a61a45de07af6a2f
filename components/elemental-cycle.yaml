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
  # Of each element, so that the basic kit can play the quick game too.
  spare_stones: "{{ rules.bowls_per_element if rules.stones_per_bowl == 1 else 0 }}"
  use_hourglass: false          # a house rule: the game ends after too many turns without a point
  hourglass_turns: 40           # how many; at most 40, and 0 leaves the hourglass out of the kit
  repetitions_to_draw: 0        # a position that comes up this often is a draw; 0 leaves the rule off

variants:
  quick: {rules.stones_per_bowl: 2, playing_time: about 15 minutes (estimate)}
  draws: {rules.use_hourglass: true}

vars:
  ink: "#3a2b26"
  parchment: "#fdf8ea"
  gold: "#b98a2c"
  pale_gold: "#f3e2b0"
  bowls: "{{ 4 * rules.bowls_per_element }}"
  sand: "#efc861"
  stones_per_element: "{{ rules.bowls_per_element * rules.stones_per_bowl + rules.spare_stones }}"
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
    note: "{{ vars.stones_per_element }} of each element. Beads work too."
    shape: circle
    size: 0.75in
    rows: "{{ tables.elements }}"
    key: element
    count: "{{ vars.stones_per_element }}"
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

  hourglass:
    kind: board
    title: Hourglass
    note: Counts turns without a point.
    size: [116, 186]
    count: "{{ 1 if rules.hourglass_turns else 0 }}"
    front: hourglass
    spaces:
      sand:
        type: line
        values: 40..0
        points: [
          [18, 23], [34, 23], [50, 23], [66, 23], [82, 23], [98, 23],
          [90, 37], [74, 37], [58, 37], [42, 37], [26, 37],
          [34, 51], [50, 51], [66, 51], [82, 51],
          [74, 65], [58, 65], [42, 65],
          [50, 79], [66, 79],
          [58, 93],
          [50, 107], [66, 107],
          [74, 121], [58, 121], [42, 121],
          [34, 135], [50, 135], [66, 135], [82, 135],
          [90, 149], [74, 149], [58, 149], [42, 149], [26, 149],
          [18, 163], [34, 163], [50, 163], [66, 163], [82, 163], [98, 163]]
        shape: circle
        size: 14
        layout: grain
        holds: sand_marker

  sand_marker:
    kind: token
    title: Sand marker
    note: Moves down the hourglass.
    shape: circle
    size: 0.5in
    count: "{{ 1 if rules.hourglass_turns else 0 }}"
    front: sand-marker
    back: sand-marker

figures:
  cover: {size: [210, 297], front: cover}
  hub: {size: 116, shape: circle, front: hub}
  bare_wheel: {size: 10in, front: bare-wheel, spaces: *ring}

checks:
  - that: components.stones.total == 4 * vars.stones_per_element
    else: "the kit needs {{ vars.stones_per_element }} stones of each element, but there are {{ components.stones.total }} in all"
  - each: score_tracks
    that: exists(components.markers, element=element)
    else: "the {{ element }} track has no marker"

rulebook:
  columns: 2
  accent: "#8a3a1c"
  tint: "#fbf3dc"
  font: Source Serif Pro
  heading_font: Source Serif Pro
