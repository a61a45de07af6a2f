# Four sprites freeze their lakes in summer and boil them in winter. The faces are in layouts/.
format: 1
title: Lir's Challenge
version: "1.0"
players: 4
age: 10
playing_time: 60..80
engine: lirs-challenge

rules:
  years: 4
  turns_per_season: 3
  tokens_to_change: 6
  opening_points: 2             # for a frozen lake in summer, or a boiling one in winter
  closing_points: 2             # for ending that season so
  streak_bonus: [8, 5, 2, -1]   # from the longest streak to the shortest
  tied_streaks: share           # a house rule: share, higher or lower
  own_rolls: false              # each player rolls for their own lake
  pass_left: false              # passing moves your roll into the lake on your left
  stockpile_breaks_ties: false  # of equal totals, the one with more saved tokens wins

variants:
  # A house variant. Without it, players who play alike always tie, and passing is never useful.
  passing-showers:
    rules: {own_rolls: true, pass_left: true, stockpile_breaks_ties: true}

vars:
  ink: "#12414f"
  sea: "#1c6c78"
  foam: "#eaf7f4"
  gold: "#b98d3e"
  heat: "#c8401f"
  cold: "#1f62ad"
  seasons: [spring, summer, autumn, winter]
  season_colors: {spring: "#3f7d43", summer: "#a86a00", autumn: "#96502a", winter: "#46588f"}
  season_tints: {spring: "#d9efcd", summer: "#fdeeb5", autumn: "#f8d9c0", winter: "#d8e3f6"}
  goals: {summer: frozen, winter: boiling}
  # The tracks are as long as a perfect game needs. No streak can begin in the first spring.
  longest_streak: "{{ (rules.years * 4 - 1) * rules.turns_per_season }}"
  most_points: "{{ rules.years * 2 * (rules.opening_points + rules.closing_points) }}"
  score_step: "{{ max(rules.opening_points, 1) if rules.opening_points == rules.closing_points else 1 }}"
  # 1s for the odd tokens of every lake and stockpile, with spares; large ones for a table of hoarders.
  small_tokens: "{{ players * 2 * rules.tokens_to_change }}"
  large_tokens: "{{ ceil(players * rules.turns_per_season * (rules.years * 5 + 4) / rules.tokens_to_change) }}"

icons: lirs-challenge/icons
rulebook: {columns: 2, accent: "#1c6c78", tint: "#eaf7f4", heading_font: Source Serif Pro}

tables:
  sprites:
    rows:
      - {seat: 1, sprite: Salmon, emblem: salmon, color: "#a8326e"}
      - {seat: 2, sprite: Swan, emblem: swan, color: "#9a6a08"}
      - {seat: 3, sprite: Seal, emblem: seal, color: "#4a3f8f"}
      - {seat: 4, sprite: Scallop, emblem: scallop, color: "#2d7038"}

components:
  calendar:
    kind: board
    title: calendar
    note: The turn and the year.
    size: 5in
    front: calendar
    spaces:
      turns:
        type: ring
        count: "{{ 4 * rules.turns_per_season }}"
        box: [15.5, 15.5, 96, 96]
        start: "{{ 45 / rules.turns_per_season }}"
        size: "{{ min(16, 56 / rules.turns_per_season) }}"
        regions:
          spring: space.index // rules.turns_per_season == 0
          summer: space.index // rules.turns_per_season == 1
          autumn: space.index // rules.turns_per_season == 2
          winter: space.index // rules.turns_per_season == 3
        layout: turn-space
        holds: calendar_markers
      years:
        type: ring
        values: "1..{{ rules.years }}"
        box: [43.5, 43.5, 40, 40]
        size: "{{ 14 if rules.years < 6 else 13 }}"
        layout: year-space
        holds: calendar_markers

  calendar_markers:
    kind: token
    title: calendar markers
    note: One for each ring.
    shape: circle
    size: 0.5in
    each: {marks: [turn, year]}
    count: 1
    front: calendar-marker

  score_track:
    kind: board
    title: score track
    note: For the seasons’ points.
    size: [10in, "{{ 2 if lanes <= 3 else 4 }}in"]
    front: score-track
    let:
      stones: "{{ vars.most_points // vars.score_step + 1 }}"
      lanes: "{{ max(2, ceil(stones / 14)) }}"
    spaces:
      points:
        type: line
        values: "{{ range(0, vars.most_points + 1, vars.score_step) }}"
        box: [48, 3.4, 202, 100% - 6.8]
        wrap: "{{ ceil(stones / lanes) }}"
        snake: true
        gap: "{{ 3 if stones <= 22 else 1 }}"
        radius: 1.5
        layout: stepping-stone
        holds: score_markers

  scoring_die:
    kind: die
    title: scoring die
    note: For summer and winter.
    size: 0.63in
    faces: [1, 2, 2, 2, 3, 3]
    face: scoring-face

  mild_die:
    kind: die
    title: mild die
    note: For spring and autumn.
    size: 0.63in
    faces:
      - {value: 1, colour: red}
      - {value: 2, colour: red}
      - {value: 0, colour: none}
      - {value: 0, colour: none}
      - {value: 2, colour: blue}
      - {value: 1, colour: blue}
    face: mild-face

  pyramids:
    kind: pyramid
    title: pyramids
    note: The state of each lake.
    size: [42, 42]
    rows: "{{ tables.sprites }}"
    key: sprite
    count: 1
    faces: [frozen, liquid, boiling]
    face: water-state

  mats:
    kind: board
    title: mats
    note: One for each sprite.
    size: [10in, 4in]
    rows: "{{ tables.sprites }}"
    key: sprite
    count: 1
    front: mat
    let:
      tens: "{{ range(0, vars.longest_streak + 1, 10) }}"
      pitch: "{{ min(14.2, 220 / (10 + tens | length)) }}"
      tens_width: "{{ pitch * (tens | length) }}"
      ones_left: "{{ 249 - 10 * pitch }}"
      tens_left: "{{ ones_left - 3 - tens_width }}"
    spaces:
      island: {type: line, points: [[170, 36]], shape: triangle, size: 44, layout: island, holds: pyramids}
      stone: {type: line, points: [[239, 22]], shape: circle, size: 20, layout: stone, holds: tick_markers}
      current_tens:
        type: line
        values: "{{ tens }}"
        box: ["{{ tens_left }}", 69, "{{ tens_width }}", 13.6]
        layout: tens-space
        holds: streak_markers
      current_ones:
        type: line
        values: 0..9
        box: ["{{ ones_left }}", 69, "{{ 10 * pitch }}", 13.6]
        layout: ones-space
        holds: streak_markers
      best_tens:
        type: line
        values: "{{ tens }}"
        box: ["{{ tens_left }}", 84.4, "{{ tens_width }}", 13.6]
        layout: tens-space
        holds: streak_markers
      best_ones:
        type: line
        values: 0..9
        box: ["{{ ones_left }}", 84.4, "{{ 10 * pitch }}", 13.6]
        layout: ones-space
        holds: streak_markers

  screens:
    kind: screen
    title: screens
    note: To hide your choice.
    size: [10in, 3.5in]
    wing: 2.5in
    rows: "{{ tables.sprites }}"
    key: sprite
    count: 1
    front: screen-outside
    back: screen-inside

  heat:
    kind: token
    title: heat tokens
    note: "Worth 1 or {{ rules.tokens_to_change }} heat."
    size: 0.75in
    each: {value: [1, "{{ rules.tokens_to_change }}"]}
    worth: "{{ value }}"
    count: "{{ vars.small_tokens if value == 1 else vars.large_tokens }}"
    front: {extends: token, let: {sign: heat}}

  cold:
    kind: token
    title: cold tokens
    note: "Worth 1 or {{ rules.tokens_to_change }} cold."
    size: 0.75in
    each: {value: [1, "{{ rules.tokens_to_change }}"]}
    worth: "{{ value }}"
    count: "{{ vars.small_tokens if value == 1 else vars.large_tokens }}"
    front: {extends: token, let: {sign: cold}}

  bank_markers:
    kind: token
    title: bank markers
    note: To save up a roll.
    size: 0.75in
    rows: "{{ tables.sprites }}"
    key: sprite
    count: 1
    front: bank-marker

  streak_markers:
    kind: token
    title: streak markers
    note: Pale, for the mats.
    size: 0.5in
    rows: "{{ tables.sprites }}"
    key: sprite
    count: 4
    front: streak-marker

  score_markers:
    kind: token
    title: score markers
    note: Dark, for the track.
    size: 0.5in
    rows: "{{ tables.sprites }}"
    key: sprite
    count: 1
    front: score-marker

  tick_markers:
    kind: token
    title: tick markers
    note: Scored this season.
    size: 0.5in
    count: "{{ players }}"
    front: tick-marker

figures:
  states: {size: [90, 22], front: states}
  cover: {size: [210, 297], front: cover}
  score_sheet: {size: [170, 58], front: score-sheet}

checks:
  - that: rules.streak_bonus == rules.streak_bonus | sort(reverse=true)
    else: the streak bonus runs from the longest streak to the shortest, so list the largest first
  - that: count(components.mild_die.results, colour="red") == count(components.mild_die.results, colour="blue")
    else: the mild die should bring heat as often as cold
    severity: warning
  - that: rules.years <= 6
    else: the calendar has room for six years at most
