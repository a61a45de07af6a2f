format: 1
title: If God Plays Dice
version: "1.0"
players: 4                      # three ships, then God
age: 12
playing_time: about 60 minutes (estimate)
engine: god-plays-dice

rules:
  round_limit: 30               # God wins when this round ends
  rebirths: {out: 1, back: 1}
  speeds:                       # I, II, III. A ship flies as many hexes as its speed
    - {steering: free, star: 0}
    - {steering: veer, star: 1} # star: the mass that it leaves behind
    - {steering: straight, star: 2}
  speed_change: 1
  capture_gap: 2                # a flight that ends beside a mass this far above its speed is a crash
  crash_loss: 1                 # the mass that a star loses in a crash
  slayer_reach: 1               # constellations, each way from the ship's own
  god_makes_in: [serpent, tree]
  mergers:                      # in order of priority. The new star stands on the host's hex
    - {guest: 1, host: 3, gives: 2}
    - {guest: 1, host: 2, gives: 3}
    - {guest: 2, host: 3, gives: 1}
  folder_flies_again: false     # true: after a push, the Space Folder's ship makes a second flight

variants:
  fold-and-fly:                 # a house rule that evens out the plug-ins
    rules.folder_flies_again: true

vars:
  rows: [1, 2, 3, 4, 5, 6, 7, 8, 7, 6, 5, 4, 3]   # hexes in each row, from the top
  roman: ["0", I, II, III, IV, V, VI]
  ink: "#1f2a55"
  faint: "#9aa6c8"
  paper: "#fffdf6"
  gold: "#d9a21b"
  purple: "#7b4bb7"
  mass_colors: ["#fff3b8", "#ffd27d", "#ffa184"]
  steering:
    free: in any direction, then face any side
    veer: ahead. You may veer on the last step
    straight: straight ahead

tables:
  fleet:
    rows:
      - {seat: 1, name: Faith, color: "#c7372f", emblem: fire}
      - {seat: 2, name: Hope, color: "#1479ad", emblem: anchor}
      - {seat: 3, name: Doubt, color: "#34394a", emblem: moon}
  regions:                      # from the bottom. name_at: right of the middle, down, and turned
    rows:
      - {name: home, title: Home, fill: "#ffe480", line: "#9a7400"}
      - {name: ark, title: The Ark, fill: "#e2edfa", line: "#4a72ad", name_at: [63, 93, -60]}
      - {name: serpent, title: The Serpent, fill: "#e6f4cd", line: "#5d8527", name_at: [87, 52, -60]}
      - {name: tree, title: The Tree, fill: "#c6e8d3", line: "#267a57", name_at: [75, -31, 60]}
      - {name: gate, title: The Gate, fill: "#fce6e2", line: "#b35a5e", name_at: [45, -83, 60]}
      - {name: miracle, title: Miracle Point, fill: "#b592e3", line: "#4d2885"}

components:
  board:
    kind: board
    title: Board
    note: The numbered rim counts the rounds.
    size: [10in, 16in]
    front: chart
    spaces:
      hexes:
        type: hex
        rows: "{{ vars.rows }}"
        box: [19, 78, 216, 280]
        regions: &regions
          miracle: space.row == 1
          home: space.row == vars.rows | length
          gate: space.row <= 4
          tree: space.row <= 7
          serpent: space.row <= 10
          ark: space.row > 10
        layout: hex
        holds: [stars, ships]
      rounds:
        type: ring
        values: "1..{{ rules.round_limit }}"
        box: [5, 35, 244, 366]
        size: 13
        start: 180
        layout: round
        holds: round_marker

  stars:
    kind: dial
    title: Stars
    note: Each is a dial that shows its mass. Few games need them all.
    size: 22
    count: 40
    positions: 1..3
    front: star-disc
    back: star-back
    pointer: star-core
    pointer_size: [8, 12]

  ships:
    kind: token
    title: Ships
    note: A ship faces the way that its nose points.
    rows: "{{ tables.fleet }}"
    key: name
    count: 1
    shape: M 10 0 L 20 19 L 14 23 L 6 23 L 0 19 Z
    size: [18.6, 21.4]
    front: ship
    back: {extends: ship, let: {homeward: true}}

  plugins:
    kind: card
    title: Plug-in cards
    note: A secret power on one side, and the speed track on the other.
    size: poker
    key: power
    count: 1
    rows:
      - power: Warp Accelerator
        art: warp
        effect: Jump over the star or ship straight ahead of you, and land just beyond it.
      - power: Star Slayer
        art: slayer
        effect: >-
          Remove a star, or lower its mass, in your own constellation
          {{- '.' if rules.slayer_reach == 0 else ' or one next to it.' if rules.slayer_reach == 1
          else ' or up to ' ~ rules.slayer_reach ~ ' away.' }}
      - power: Space Folder
        art: folder
        effect: >-
          Push the star or ship straight ahead of you one hex further. If it hits another, both are destroyed.
          {{- ' Then fly again.' if rules.folder_flies_again }}
    front: plugin
    back: speed-track
    spaces:
      speeds:
        type: line
        side: back
        values: "1..{{ rules.speeds | length }}"
        direction: up
        box: [5.6, 15, 20, 64]
        gap: 2
        radius: 1.5
        layout: speed
        holds: controllers

  controllers:
    kind: token
    title: Controllers
    note: They show each ship's speed and its place in the turn order.
    rows: "{{ tables.fleet }}"
    key: name
    count: 1
    size: 0.75in
    front: controller
    back: {extends: controller, let: {spent: true}}

  rebirth_markers:
    kind: token
    title: Rebirth markers
    note: Spare lives. A ship gives one up to return from a crash.
    rows: "{{ tables.fleet }}"
    each: {leg: [out, back]}
    key: "{{ name }} {{ leg }}"
    count: "{{ rules.rebirths[leg] }}"
    size: 0.75in
    front: rebirth
    back: rebirth

  round_marker:
    kind: token
    title: Round marker
    note: It moves around the rim of the board.
    count: 1
    shape: circle
    size: 0.5in
    front: round-marker

  god_die:
    kind: die
    title: God's die
    note: Read it at the top corner. Any four-sided die will do.
    count: 1
    size: 30
    faces: 1..4
    face: die-corner

  reference:
    kind: card
    title: Reference cards
    note: The ships share them.
    size: jumbo
    each: {topic: [speed, gravity]}
    count: 1
    front: "{{ topic }}-reference"

  screen:
    kind: screen
    title: God's screen
    note: God's rules are inside.
    size: [10in, 3.5in]
    wing: 2.5in
    count: 1
    front: screen-outside
    back: screen-inside

  secret_chart:
    kind: card
    title: Secret chart
    note: God notes masses on it.
    size: jumbo
    count: 1
    front: secret-chart
    spaces:
      hexes: {type: hex, rows: "{{ vars.rows }}", box: [5.45, 14, 78, 110], regions: *regions, layout: secret-hex}

figures:
  cover: {size: [210, 297], front: cover}
  mass: {each: {mass: 1..6}, size: 12, front: mass}
  flight:
    each: {speed: "1..{{ rules.speeds | length }}"}
    size: [36, 24]
    front: flight

checks:
  - that: components.ships.total == players - 1
    else: every player but God needs a ship
  - that: components.screen.total and components.secret_chart.total
    else: the rulebook gives God a screen and a secret chart
  - that: components.secret_chart.spaces.hexes | map(attribute='label') | list == components.board.spaces.hexes | map(attribute='label') | list
    else: the secret chart must show the same hexes as the board
  - that: rules.round_limit <= 52
    else: the rim of the board has room for 52 rounds
  - that: rules.round_limit * (rules.speeds | length) >= 2 * (vars.rows | length - 1)
    else: no ship could fly to the Miracle Point and back in {{ rules.round_limit }} rounds

rulebook:
  columns: 2
  accent: "#1f2a55"
  tint: "#f6f1df"
  heading_font: Source Serif Pro
