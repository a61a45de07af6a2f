# The faces of Caterpillars & Butterflies, after an old botanical plate.
format: 1
layouts:
  # Two pictures: NAME-colour.svg is a silhouette that takes a colour, and NAME.svg is drawn over it.
  coloured:
    elements:
      wash: {type: image, file: "{{ vars.art }}/{{ picture }}-colour.svg", color: "{{ colour }}"}
      drawing: {type: image, file: "{{ vars.art }}/{{ picture }}.svg"}

  # A large figure. A 6 or a 9 is underlined, as pieces are read from every side.
  numeral:
    view: [12, 12]
    elements:
      figure:
        type: text
        text: "{{ numeral }}"
        font: Source Serif Pro
        font_size: 24
        min_font_size: 14
        bold: true
        color: "{{ vars.ink }}"
        align: center
        valign: middle
      underline: {type: rect, when: "numeral in [6, 9]", at: [6, 9.9], size: [4.2, 0.55], fill: "{{ vars.ink }}"}

  leaf:
    let:
      lateness: "{{ (number - rules.first_leaf) / max(rules.last_leaf - rules.first_leaf, 1) }}"
      numeral: "{{ number }}"
    background: "{{ mix(vars.early_leaf, vars.late_leaf, lateness) }}"
    elements:
      veins: {type: image, file: "{{ vars.art }}/veins-{{ number % 3 + 1 }}.svg", box: trim, fit: stretch}
      label: {type: circle, at: [13, 50%], size: 15.5, fill: "{{ vars.paper }}", stroke: "{{ vars.moss }}", stroke_width: 0.4}
      number: {type: group, layout: numeral, at: [13, 50%], size: 13}
      ladybird:
        type: image
        when: number % 5 == 2
        file: "{{ vars.art }}/ladybird.svg"
        at: [76%, 41%]
        size: 8
        rotate: "{{ 360 * random(number) }}"
      dew: {type: image, when: "number % 5 in [0, 3]", file: "{{ vars.art }}/dew.svg", at: [75%, 60%], size: 9}

  place:
    elements:
      patch: {type: circle, size: 16.5, fill: "#fffdf080", stroke: "{{ vars.moss }}", stroke_width: 0.6, dash: [0.01, 1.286], round: true}

  food:
    background: "{{ vars.paper }}"
    elements:
      morsel: {type: image, file: "{{ vars.art }}/food.svg", size: 10.5}

  caterpillar:
    let: {picture: caterpillar}
    background: "{{ mix(colour, 'white', 0.84) }}"
    elements:
      stem: {type: path, d: M1.5 16.7 Q7 16.4 10.4 15.8 T17.5 14.6, stroke: "{{ vars.moss }}", stroke_width: 0.4, round: true}
      creature: {type: group, layout: coloured, at: [50%, 11.3], size: [17, 12.2]}
      owner: {type: shape, shape: "{{ symbol }}", at: [3.9, 3.9], size: [4, 4], fill: "{{ colour }}", stroke: "{{ vars.ink }}", stroke_width: 0.3, round: true}

  egg:
    extends: caterpillar
    let: {picture: egg}
    elements:
      stem: {when: false}

  butterfly:
    let:
      picture: "butterfly-{{ min(max(size, 2), 4) }}-{{ sex }}"
      span: "{{ min(17 + 3 * size, 29) }}"
      numeral: "{{ size }}"
    background: "{{ mix(colour, 'white', 0.9) }}"
    elements:
      creature: {type: group, layout: coloured, at: [50%, 13.4], size: ["{{ span }}", "{{ span * 0.81 }}"]}
      size: {type: group, layout: numeral, at: [50%, 26.6], size: 9}
      sex: {type: icon, icon: "{{ sex }}", at: [27, 26.9], size: 5.2, color: "{{ vars.ink }}"}
      owner: {type: shape, shape: "{{ symbol }}", at: [4.8, 26.9], size: [4.8, 4.8], fill: "{{ colour }}", stroke: "{{ vars.ink }}", stroke_width: 0.3, round: true}

  pupa:
    extends: butterfly
    let: {picture: pupa}
    elements:
      creature: {at: [50%, 12.4], size: [17.5, 22]}
      # The places that it fills on its leaf.
      places:
        type: circle
        repeat: "{{ rules.places_per_leaf }}"
        at: ["{{ 3.6 + 2.9 * (index // 2) }}", "{{ 12 + 2.9 * (index % 2) }}"]
        size: 2.3
        fill: "{{ vars.ink if index < size }}"
        stroke: "{{ vars.ink }}"
        stroke_width: 0.2

  marker:
    background: "#eaf2d3"
    elements:
      ring: {type: circle, size: 16.6, stroke: "{{ vars.moss }}", stroke_width: 0.3}
      picture: {type: image, file: "{{ vars.art }}/{{ picture }}.svg", size: 14.5}

  branch:
    background: "{{ vars.paper }}"
    elements:
      track: {type: spaces}
      branch: {type: image, file: "{{ vars.art }}/branch.svg", box: trim}
      butterfly:
        type: group
        let: {picture: butterfly-4-female, colour: "#f5bd1f"}
        layout: coloured
        at: [20, 109]
        size: [26, 21]
        rotate: -18
      title:
        type: text
        text: "{{ game.title }}"
        box: [36, 98, 52, 22]
        font: Source Serif Pro
        font_size: 23
        min_font_size: 10
        italic: true
        leading: 1.05
        color: "{{ vars.moss }}"
        valign: middle
      springs: &caption
        type: text
        text: Spring
        box: [90, 95, 80, 5]
        font: Source Serif Pro
        font_size: 11
        italic: true
        color: "{{ vars.ink }}"
        align: center
      ground: {type: image, file: "{{ vars.art }}/ground.svg", box: [174, 100, 75, 25]}
      aside: {<<: *caption, text: "Set-aside food: stack it 8 high", box: [174, 91, 75, 5]}
      # Ten stacks of eight hold all the food in the box.
      stack:
        type: rect
        repeat: {x: [183.5, 197.5, 211.5, 225.5, 239.5], y: [103, 116.6]}
        at: ["{{ x }}", "{{ y }}"]
        size: 13
        radius: 1.5
        fill: "#fffdf0c0"
        stroke: "{{ vars.moss }}"
        stroke_width: 0.3

  # Blossom until the first leaf can fall; then a small copy of each leaf. They lean the way to go.
  season-space:
    let:
      numeral: "{{ space.value }}"
      lateness: "{{ (numeral - rules.first_leaf) / max(rules.last_leaf - rules.first_leaf, 1) }}"
      colour: "{{ mix(vars.early_leaf, vars.late_leaf, lateness) }}"
      picture: track-leaf
    elements:
      sprig:
        type: group
        box: [0, 2.2, 100%, 26]
        mirror: "{{ space.row == 2 }}"
        elements:
          blossom: {type: image, when: lateness < 0, file: "{{ vars.art }}/track-blossom.svg", fit: stretch}
          leaf: {type: group, when: lateness >= 0, layout: coloured}
      number: {type: group, layout: numeral, at: [50%, "{{ 13.2 if lateness < 0 else 14.8 }}"], size: 10}

  spring-space:
    let: {numeral: "{{ space.value }}"}
    elements:
      bud: {type: circle, size: 100%, fill: "#fdeef0", stroke: "#b9707c", stroke_width: 0.3}
      ring: {type: circle, size: 86%, stroke: "#b9707c", stroke_width: 0.4, dash: [0.01, 1.08], round: true}
      number: {type: group, layout: numeral, at: [50%, 39%], size: 10}
      groups:
        type: text
        let: {groups: "{{ rules.groups - space.index * rules.groups_lost }}"}
        text: "{{ groups }} group{{ 's' if groups != 1 }}"
        at: [50%, 67%]
        size: [80%, 4]
        font: Source Serif Pro
        font_size: 8
        italic: true
        color: "{{ vars.ink }}"
        align: center

  score-track:
    background: "{{ vars.paper }}"
    elements:
      heading:
        <<: *caption
        text: "**Score track{{ '' if rules.scoring == 'all' else ' for two players' }}.** After each spring, add the sizes of your butterflies."
        markup: true
        box: [4, 3, 246, 5.5]

  # The points lie along a stem that winds down the track.
  score-space:
    let:
      numeral: "{{ space.value }}"
      is_last: "{{ space.value == vars.highest_score }}"
      turns: "{{ space.index % 19 == 18 }}"
    elements:
      onward: {type: line, when: not is_last and not turns, from: [50%, 50%], to: ["{{ '100%' if space.row % 2 else 0 }}", 50%], <<: &stem {stroke: "#8a6a42", stroke_width: 1.4}}
      behind: {type: line, when: space.index % 19 > 0, from: [50%, 50%], to: ["{{ 0 if space.row % 2 else '100%' }}", 50%], <<: *stem}
      down: {type: line, when: turns and not is_last, from: [50%, 50%], to: [50%, 100% + 2], <<: *stem}
      bud: {type: circle, size: 10.4, fill: "{{ vars.late_leaf if space.value % 5 == 0 else 'white' }}", stroke: "{{ vars.moss }}", stroke_width: 0.3}
      number: {type: group, layout: numeral, size: 7.6}

  score-marker:
    background: "{{ mix(colour, 'white', 0.84) }}"
    elements:
      owner: {type: shape, shape: "{{ symbol }}", size: [8.5, 8.5], fill: "{{ colour }}", stroke: "{{ vars.ink }}", stroke_width: 0.4, round: true}

  twig:
    let:
      actions:
        - {name: Eat, cost: "{{ rules.costs.eat }}", does: take one food from its leaf}
        - {name: Short walk, cost: "{{ rules.costs.short_walk }}", does: to a leaf that touches}
        - {name: Long walk, cost: "{{ rules.costs.long_walk }}", does: to any leaf of another group}
        - {name: Pupate, cost: "{{ rules.costs.pupate }}", does: needs room; pay its size in food}
    background: "{{ vars.paper }}"
    elements:
      hooks: {type: spaces}
      twig: {type: image, file: "{{ vars.art }}/twig.svg", box: [0, 0, 200, 100%]}
      panel: {type: rect, box: [200, 0, 54, 100%], fill: "{{ mix(colour, 'white', 0.84) }}"}
      owner: {type: shape, shape: "{{ symbol }}", at: [206.5, 7.2], size: [6, 6], fill: "{{ colour }}", stroke: "{{ vars.ink }}", stroke_width: 0.3, round: true}
      name: &words
        type: text
        text: "**{{ name }}**\n*{{ rules.action_points }} action point{{ 's' if rules.action_points > 1 }} a turn*"
        markup: true
        box: [211.5, 3, 39.5, 8.4]
        font: Source Serif Pro
        font_size: 9.5
        leading: 1.1
        color: "{{ vars.ink }}"
        valign: middle
      rule: {type: line, from: [203.5, 12.6], to: [250.5, 12.6], stroke: "{{ vars.ink }}", stroke_width: 0.2}
      action:
        type: group
        repeat: {action: "{{ actions }}"}
        box: [200, 14, 54, 8.4]
        step: [0, 8.4]
        elements:
          disc: {type: circle, at: [6.5, 50%], size: 6, fill: white, stroke: "{{ vars.ink }}", stroke_width: 0.2}
          cost: {type: group, let: {numeral: "{{ action.cost }}"}, layout: numeral, at: [6.5, 50%], size: 6}
          words: {<<: *words, text: "**{{ action.name }}**\n{{ action.does }}", box: [11.5, 0, 40.5, 100%], font_size: 8}

  hook:
    elements:
      thread: {type: line, from: [50%, -8], to: [50%, 5], stroke: "#8a7a5c", stroke_width: 0.25}
      wash: {type: image, file: "{{ vars.art }}/pupa-colour.svg", size: [26, 32], color: "{{ mix(colour, 'white', 0.78) }}"}
      sketch: {type: image, file: "{{ vars.art }}/pupa-sketch.svg", size: [26, 32], color: "{{ mix(colour, vars.ink, 0.15) }}"}

  # The rulebook's cover. The title is printed over its top third.
  cover:
    background: "linear-gradient(#d9ecee, {{ vars.paper }} 36%, #fdf3cf 66%, #d8e9b0)"
    elements:
      sunlight: {type: circle, at: [120, 165], size: 170, fill: "radial-gradient(closest-side, #ffe48c, #ffe48c00)"}
      falling:
        type: group
        repeat:
          leaf:
            - {at: [24, 226], size: 30, turn: 130, age: 0.1}
            - {at: [62, 243], size: 22, turn: -110, age: 0.5}
            - {at: [191, 238], size: 26, turn: 70, age: 0}
            - {at: [190, 106], size: 20, turn: 150, age: 0.8}
            - {at: [17, 96], size: 18, turn: -60, age: 1}
        let: {picture: track-leaf, colour: "{{ mix(vars.early_leaf, vars.late_leaf, leaf.age) }}"}
        layout: coloured
        at: "{{ leaf.at }}"
        size: "{{ leaf.size }}"
        rotate: "{{ leaf.turn }}"
      far_grass: {type: image, file: "{{ vars.art }}/ground.svg", repeat: 2, box: [-12, 239, 135, 44], step: [106, 0], color: "#b9d689"}
      grass: {type: image, file: "{{ vars.art }}/ground.svg", repeat: 2, box: [-4, 246, 114, 37], step: [105, 0]}
      earth: {type: rect, box: [0, 281, 210, 16], fill: "{{ vars.moss }}"}
      spray: {type: image, file: "{{ vars.art }}/spray.svg", box: [-2, 118, 224, 106.4]}
      specimen:
        type: group
        repeat:
          specimen:
            - {picture: butterfly-4-male, seat: 2, at: [40, 138], size: 56, turn: -16}
            - {picture: butterfly-3-female, seat: 0, at: [136, 215], size: 74, turn: -10}
            - {picture: butterfly-2-female, seat: 1, at: [182, 180], size: 36, turn: 22}
            - {picture: butterfly-2-male, seat: 3, at: [152, 126], size: 34, turn: 14}
            - {picture: caterpillar, seat: 0, at: [110, 157.2], size: 37.8, turn: -13}
            - {picture: pupa, seat: 3, at: [86.9, 194.3], size: 32.2, turn: 0}
        let:
          picture: "{{ specimen.picture }}"
          colour: "{{ tables.seats[specimen.seat].colour }}"
        layout: coloured
        at: "{{ specimen.at }}"
        size: "{{ specimen.size }}"
        rotate: "{{ specimen.turn }}"
