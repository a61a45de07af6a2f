format: 1
title: Cradle
version: "1.0"
players: 2
age: 12
playing_time: about 60 minutes (estimate)
engine: cradle
icons: cradle/icons

rules:
  starting_gold: 6
  starting_armies: 5 # of each side
  pawns: 4 # a side's limit of Villages
  costs: {army: 1, village: 4, town: 4, city: 6, change: 2}
  points: {pawn: 2, rook: 1, knight: 3, bishop: 4, queen: 5, king: 6}
  gold_per_square: 1
  rook_armies: 1 # for each Village or Town
  queen_bonus: 1 # likewise
  king_armies: 2 # given up for king_gold
  king_gold: 1
  die_sides: 6
  desert_on: 1 # this roll or less
  first_end_check: 6 # follows this round
  # House rules.
  undefended_pops_fall: true
  protected_tie: remove # or stay
  red_square_points: 0 # at the end, for each red square with your Armies

variants:
  harvest: {rules.red_square_points: 1}

vars:
  last_round: "{{ max(rules.first_end_check, 2 * rules.die_sides + 1) }}"
  desertion: "{{ rules.desert_on ~ (' or less' if rules.desert_on > 1 else '') }}"
  # For the screens and the reference cards.
  harvest: >-
    {{ 'At the end, score ' ~ rules.red_square_points ~ ' for each red square with your Army.'
    if rules.red_square_points else '' }}
  ink: "#2e2620"
  clay: "#ecd3a5"
  pale_clay: "#fbf3e1"
  fired_clay: "#a8552f"
  incised: "#b98d55"
  river: "#a9d6e0"
  sides:
    Sun: {emblem: sun, ground: "#fff1cf", figure: "#2e2620", accent: "#b8500f", sign: "#c9601a", sky: "#fff3d4"}
    Moon: {emblem: moon, ground: "#24437c", figure: "#ffffff", accent: "#24437c", sign: "#cfe0f7", sky: "#dde6f6"}

fonts:
  heading: Source Serif Pro

rulebook: {columns: 2, accent: "#a8552f", tint: "#fbf3e1", heading_font: Source Serif Pro}

# The screens, the reference cards and the rulebook all print these, so they follow the rule values.
tables:
  chess:
    rows:
      - {figure: pawn, class: village, power: "No power. Every POP begins as a Village."}
      - figure: rook
        class: town
        power: >-
          After the reveal, each of your Villages and Towns raises {{ rules.rook_armies }}
          {{ 'Army on an empty square' if rules.rook_armies == 1 else 'Armies, each on an empty square' }}
          that it touches.
      - figure: knight
        class: town
        power: An Army of yours that moves into a red square may at once take one more step.
      - figure: bishop
        class: town
        power: In a famine, red squares that your POPs touch feed you even with no Army on them.
      - figure: queen
        class: city
        power: >-
          Each of your uncontested Villages and Towns scores {{ rules.queen_bonus }} more
          {{ 'point' if rules.queen_bonus == 1 else 'points' }}.
      - figure: king
        class: city
        power: >-
          Once a round, before the famine roll, you may give up {{ rules.king_armies }}
          {{ 'Army' if rules.king_armies == 1 else 'Armies' }} for {{ rules.king_gold }} Gold.
  purchases:
    rows:
      - {item: army, icon: army, name: Army, place: On a square that you control.}
      - {item: village, icon: village, name: Village, place: "A Pawn, on an empty corner that touches no square your opponent controls."}
      - {item: town, icon: town, name: Town, place: "A Rook, Knight or Bishop, in place of your Village."}
      - {item: city, icon: city, name: City, place: "A Queen or King, in place of your Town."}
      - {item: change, icon: knight, name: Change, place: "One Town for another, or one City for the other."}
  phases:
    rows:
      - {name: Buy and place, icon: tablet, summary: "Behind your screen, put what you buy on your planning board."}
      - name: Reveal
        icon: eye
        summary: Pay, and move your new pieces to the map. Turn every Army to its ready side. Rooks raise Armies.
      - name: Move
        icon: march
        summary: Roll to go first. Take turns to move ready Armies one square and turn them over. Once you pass, you cannot move again.
      - name: Area conflicts
        icon: clash
        summary: >-
          In a battle, roll for each Army not touching its own POP: it deserts on a {{ vars.desertion }}. Reroll ties if
          you can. You both lose as many as the smaller side has.
      - name: POP conflicts
        icon: town
        summary: >-
          Roll to go first. Take turns to pick a POP. The larger side removes the smaller. A captured POP
          becomes a Village. In a tie, it is contested.
      - name: Collect Gold
        icon: hills
        summary: Take {{ rules.gold_per_square }} Gold for each black square that holds an Army of yours.
      - name: Famine check
        icon: barley
        summary: >-
          Kings may trade. On doubles, each red square with your Army feeds as many Armies as one die shows.
          Remove only the Armies that are not fed.

# Most sizes are those of The Game Crafter's boards, screens, standees, chits and cards.
components:
  map:
    kind: board
    title: map
    note: Red squares grow food and black squares yield Gold. POPs stand on the round corners.
    size: 10in
    front: map
    spaces:
      squares:
        type: grid
        columns: 8
        rows: 8
        box: [11, 11, 232, 232]
        gap: 1.2
        regions: {red: "{{ (space.row + space.column) is even }}", black: "{{ (space.row + space.column) is odd }}"}
        layout: map-square
        holds: armies
        corners: {size: 16.4, layout: map-corner, holds: pops}

  planning_boards:
    kind: board
    title: planning boards
    note: Small copies of the map, for buying in secret. You can use checkerboards instead.
    size: 7.5in # fits one page of A4 or Letter
    product: {thegamecrafter: SquareBoard}
    each: {side: [Sun, Moon]}
    let: {look: "{{ vars.sides[side] }}"}
    front: planning-board
    spaces:
      squares:
        type: grid
        columns: 8
        rows: 8
        box: [9.25, 14, 172, 172]
        regions: {red: "{{ (space.row + space.column) is even }}", black: "{{ (space.row + space.column) is odd }}"}
        layout: planning-square
        holds: armies
        corners: {size: 16.4, layout: planning-corner, holds: pops}

  screens:
    kind: screen
    title: screens
    note: The costs and the phases are inside.
    size: [16in, 4.5in]
    wing: 4in
    each: {side: [Sun, Moon]}
    let: {look: "{{ vars.sides[side] }}"}
    front: screen-outside
    back: screen-inside

  pops:
    kind: standee
    title: POPs
    note: Your Villages, Towns and Cities. The number is their points. You can use a chess set instead.
    size: [0.5in, 1.125in]
    base_size: [0.5in, 10]
    rows: "{{ tables.chess }}"
    each: {side: [Sun, Moon]}
    key: "{{ side }} {{ figure }}"
    let: {look: "{{ vars.sides[side] }}"}
    count: "{{ rules.pawns if figure == 'pawn' else 1 }}"
    front: pop
    base: pop-base

  pop_reference:
    kind: card
    title: POP reference cards
    note: What each chess figure costs, scores and does.
    size: jumbo
    each: {side: [Sun, Moon]}
    let: {look: "{{ vars.sides[side] }}"}
    front: pop-reference
    back: pop-reference-back

  # The rules put no limit on Armies or Gold. These counts come from playouts, with room to spare.
  armies:
    kind: token
    title: Army counters
    note: You can use dice instead, with 1 up for ready and 6 for moved.
    size: 0.5in
    each: {side: [Sun, Moon], value: [1, 3]}
    let: {look: "{{ vars.sides[side] }}"}
    worth: "{{ value }}"
    count: "{{ 55 + rules.starting_armies if value == 1 else 16 }}"
    front: army-ready
    back: army-moved

  gold:
    kind: token
    title: Gold
    note: You can use poker chips instead.
    size: 0.75in
    each: {value: [1, 5, 20]}
    worth: "{{ value }}"
    count: "{{ 12 if value < 20 else 8 * rules.gold_per_square + rules.starting_gold // 10 }}"
    front: gold
    back: {extends: gold, decoration: true}

  contested_markers:
    kind: token
    title: contested markers
    note: One goes under each contested POP.
    size: 0.75in
    count: 8
    front: contested
    back: {extends: contested, decoration: true}

  round_track:
    kind: board
    title: round track
    note: It shows the rolls that end the game.
    size: [10in, 2in]
    front: round-track
    spaces:
      rounds:
        type: line
        values: "1..{{ vars.last_round }}"
        box: [5, 19, 244, 17]
        shape: circle
        gap: 1.5
        layout: round
        holds: round_marker

  round_marker:
    kind: token
    title: round marker
    note: A reed boat, which sails down the round track.
    shape: circle
    size: 0.5in
    front: round-marker

  dice:
    kind: die
    title: dice
    note: Any two plain dice will do.
    size: 16
    faces: "1..{{ rules.die_sides }}"
    count: 2

figures:
  cover: {size: [210, 297], front: cover}

checks:
  - that: rules.costs.change <= min(rules.costs.town, rules.costs.city)
    else: changing a POP costs more than building it
    severity: warning
  - that: count(components.pops, side="Sun") == count(components.pops, side="Moon")
    else: the two sides have different numbers of POPs
  - that: components.gold.worth >= players * rules.starting_gold
    else: there is too little Gold for both players to start with {{ rules.starting_gold }}
