format: 1
title: Caterpillars & Butterflies
version: "1.0"
players: 2..4
age: 8
playing_time: about 45 minutes (estimate)
engine: caterpillars

rules:
  first_leaf: 9                       # leaves are numbered from here...
  last_leaf: 28                       # ...to here, where the season track ends
  food_per_leaf: 4
  places_per_leaf: 4                  # room for pupae; food stacks, so it may exceed this
  groups: 5                           # of leaves, in the first spring
  leaves_per_group: {2: 2, 3: 3, 4: 4}  # by the number of players
  groups_lost: 1                      # each winter
  leaves_gained: 1                    # by each group, each winter
  springs: 3
  caterpillars_each: 6
  sizes: [2, 3, 4]                    # each player has a female and a male of each
  action_points: 3
  costs: {eat: 1, short_walk: 1, long_walk: 3, pupate: 3}
  start_passes: round                 # when the start marker moves on: round, spring or never
  scoring: all-with-two               # which springs score: last, all, or all only with two players
  skip_empty_springs: true            # the game ends at once if nobody can make a pair

variants:
  all-generations: {rules.scoring: all}
  short-cuts: {rules.costs.long_walk: 2}

vars:
  art: caterpillars/art
  ink: "#33291c"
  paper: "#fffbee"
  moss: "#3f6428"
  early_leaf: "#f8e08c"               # the first leaf to fall is yellow, and the last is green
  late_leaf: "#aed98a"
  highest_score: "{{ rules.springs * 2 * sum(rules.sizes) }}"
  score_rows: "{{ ceil((rules.springs * 2 * sum(rules.sizes) + 1) / 19) }}"

tables:
  seats:
    rows:
      - {seat: 1, name: Poppy, colour: "#e8603c", symbol: circle}
      - {seat: 2, name: Cornflower, colour: "#4f9bdc", symbol: triangle}
      - {seat: 3, name: Buttercup, colour: "#f5bd1f", symbol: star}
      - {seat: 4, name: Violet, colour: "#a470c4", symbol: diamond}

rulebook:
  columns: 2
  accent: "{{ vars.moss }}"
  tint: "#f6f4df"
  font: Source Serif Pro
  heading_font: Source Serif Pro

components:
  leaves:
    kind: token
    title: Leaves
    note: A leaf falls when the season reaches its number.
    each: {number: "{{ rules.first_leaf }}..{{ rules.last_leaf }}"}
    shape: M0 265 C10 100 190 0 400 0 C640 0 820 110 970 265 C820 420 640 530 400 530 C190 530 10 430 0 265 Z
    let:
      columns: "{{ ceil(rules.places_per_leaf / 2) }}"
    size: ["{{ 43 + 27 * max(columns, 2) }}", 51.5]   # ten to a sheet of A4 or Letter
    spaces:
      places:
        type: line
        count: "{{ rules.places_per_leaf }}"
        direction: down
        wrap: 2
        box: [24%, 6.5, "{{ 19.25 * columns }}", 38.5]
        layout: place
        holds: [food, caterpillars]
    front: leaf

  food:
    kind: token
    title: Food
    note: These berries pay for pupae and eggs, and break a tie.
    size: 0.5in
    count: "{{ rules.groups * rules.leaves_per_group[players | string] * rules.food_per_leaf }}"
    front: food
    back: food

  caterpillars:
    kind: token
    title: Caterpillars
    note: Each has an egg on its back.
    rows: "{{ tables.seats[:players] }}"
    size: 0.75in
    count: "{{ rules.caterpillars_each }}"
    front: caterpillar
    back: egg

  butterflies:
    kind: token
    title: Butterflies
    note: Each has its pupa on its back.
    rows: "{{ tables.seats[:players] }}"
    each: {sex: [female, male], size: "{{ rules.sizes }}"}
    size: 1.25in
    count: 1
    front: butterfly
    back: pupa

  season_track:
    kind: board
    title: Season track
    note: It also counts the springs, and has a place for set-aside food.
    size: [10in, 5in]
    spaces:
      season:
        type: line
        values: "0..{{ rules.last_leaf }}"
        box: [15, 6, 224, 84]
        wrap: "{{ ceil((rules.last_leaf + 1) / 3) }}"
        snake: true
        layout: season-space
        holds: season_marker
      springs:
        type: line
        values: "1..{{ rules.springs }}"
        box: [90, 101, 80, 20]
        shape: circle
        layout: spring-space
        holds: spring_marker
    front: branch

  twigs:
    kind: board
    title: Twigs
    note: Pupae hang here once their leaf has fallen.
    rows: "{{ tables.seats[:players] }}"
    size: [10in, 2in]
    spaces:
      hooks: {type: line, count: 6, box: [4.5, 15, 193.2, 32.2], layout: hook, holds: butterflies}
    front: twig

  score_track:
    kind: board
    title: Score track
    note: "{{ 'You score on it after every spring.' if rules.scoring == 'all' else 'Two players score on it after every spring.' }}"
    count: "{{ 0 if rules.scoring == 'last' else 1 }}"
    size: [10in, "{{ 11.5 + 13.1 * vars.score_rows }}"]
    spaces:
      points:
        type: line
        values: "0..{{ vars.highest_score }}"
        box: [2.55, 9, 248.9, "{{ 13.1 * vars.score_rows }}"]
        wrap: 19
        snake: true
        layout: score-space
        holds: score_markers
    front: score-track

  score_markers:
    kind: token
    title: Score markers
    note: There is one in each colour.
    rows: "{{ tables.seats[:players] }}"
    size: 0.5in
    count: "{{ 0 if rules.scoring == 'last' else 1 }}"
    front: score-marker

  season_die:
    kind: die
    title: Season die
    note: Any ordinary die will do instead.
    size: 0.63in
    faces: 1..6
    face: {extends: die-pips, background: "#eaf2d3", let: {pip_color: "{{ vars.moss }}"}}

  season_marker:
    kind: token
    title: Season marker
    note: The sun moves along the branch.
    shape: circle
    size: 0.75in
    count: 1
    front: {extends: marker, let: {picture: sun}}

  spring_marker:
    kind: token
    title: Spring marker
    note: The blossom shows which spring it is.
    shape: circle
    size: 0.75in
    count: 1
    front: {extends: marker, let: {picture: blossom}}

  start_marker:
    kind: token
    title: Start marker
    note: Whoever has the ladybird goes first.
    shape: circle
    size: 0.75in
    count: 1
    front: {extends: marker, let: {picture: ladybird}}

figures:
  cover: {size: [210, 297], front: cover}

checks:
  - that: unique(components.twigs, "symbol")
    else: two players share a symbol, and could not be told apart in grey
  - that: rules.last_leaf > max(components.season_die.faces)
    else: one roll could strip the whole tree; raise rules.last_leaf
    severity: warning
