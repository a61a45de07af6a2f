# Clay tablets and river land. A piece that belongs to a side has its colours and emblem as `look`.
format: 1
layouts:
  map:
    background: "{{ vars.pale_clay }}"
    elements:
      canals: {type: rect, box: [9.4, 9.4, 235.2, 235.2], radius: 3.5, fill: "#8cc7d7", stroke: "{{ vars.fired_clay }}", stroke_width: 0.6}
      letter:
        type: text
        repeat: {square: "{{ spaces.squares | selectattr('row', 'eq', 1) }}", y: [5.2, 248.8]}
        text: "{{ square.label[0] }}"
        at: ["{{ square.x }}", "{{ y }}"]
        size: 6
        font: heading
        font_size: 15
        bold: true
        color: "{{ vars.ink }}"
        align: center
        valign: middle
      number:
        type: text
        repeat: {square: "{{ spaces.squares | selectattr('column', 'eq', 1) }}", x: [5.2, 248.8]}
        text: "{{ square.row }}"
        at: ["{{ x }}", "{{ square.y }}"]
        size: 6
        font: heading
        font_size: 15
        bold: true
        color: "{{ vars.ink }}"
        align: center
        valign: middle
      waves:
        type: icon
        icon: waves
        repeat: {square: "{{ spaces.squares | selectattr('row', 'eq', 1) | rejectattr('column', 'eq', 1) }}", y: [5.4, 249]}
        at: ["{{ square.x - square.width / 2 }}", "{{ y }}"]
        size: [15, 6]
      reeds:
        type: icon
        icon: reeds
        repeat: {square: "{{ spaces.squares | selectattr('column', 'eq', 1) | rejectattr('row', 'eq', 1) }}", x: [5.2, 248.8]}
        at: ["{{ x }}", "{{ square.y - square.height / 2 }}"]
        size: [7, 9]
      temple:
        type: icon
        icon: city
        repeat: {x: [6, 248], y: [5.4, 248.4]}
        at: ["{{ x }}", "{{ y }}"]
        size: 7
        color: "{{ vars.fired_clay }}"

  map-square:
    let:
      red: "{{ space.region == 'red' }}"
    elements:
      land: {type: rect, radius: 2, fill: "{{ '#fad3bf' if red else '#bab5b2' }}", stroke: "{{ '#b5482a' if red else vars.ink }}", stroke_width: 0.35}
      art: {type: icon, icon: "{{ 'red-land' if red else 'black-land' }}"}
      label: {type: text, text: "{{ space.label }}", box: [0, 1.6, 100%, 4], font_size: 8, bold: true, color: "{{ vars.ink }}", align: center}

  map-corner:
    elements:
      seal: {type: circle, size: 9, fill: "{{ vars.pale_clay }}", stroke: "{{ vars.ink }}", stroke_width: 0.35}
      rosette: {type: polygon, sides: 8, inner: 0.5, size: 6, fill: "{{ vars.incised }}"}

  # A slab of clay with a ruled edge.
  tablet:
    background: "{{ vars.clay }}"
    elements:
      slab: {type: rect, radius: 5, fill: "{{ vars.pale_clay }}", stroke: "{{ vars.incised }}", stroke_width: 0.4}

  planning-board:
    extends: tablet
    elements:
      title:
        type: text
        text: "{{ side | upper }} PLANS"
        at: [50%, 8]
        size: [52, 9]
        font: heading
        font_size: 18
        bold: true
        letter_spacing: 0.6
        color: "{{ look.accent }}"
        align: center
        valign: middle
      emblem: {type: icon, icon: "{{ look.emblem }}", repeat: 2, at: [63.25, 8], step: [64, 0], size: 8, color: "{{ look.accent }}"}
      script: {type: icon, icon: script, repeat: 2, at: [33, 8], step: [124.5, 0], size: [46, 6.3], color: "{{ vars.incised }}"}
      spaces: {type: spaces}
      frame: {type: rect, box: [9.25, 14, 172, 172], stroke: "{{ look.accent }}", stroke_width: 0.8}
      wedges:
        type: icon
        icon: script
        repeat: {x: [5.3, 185.2], y: [43, 100, 157]}
        at: ["{{ x }}", "{{ y }}"]
        size: [49, 4.7]
        rotate: 90
        color: "{{ vars.incised }}"

  planning-square:
    let:
      red: "{{ space.region == 'red' }}"
    elements:
      land: {type: rect, fill: "{{ '#fde8dd' if red else '#dad7d4' }}", stroke: "{{ vars.incised }}", stroke_width: 0.3}
      sign: {type: icon, icon: "{{ 'barley' if red else 'hills' }}", at: [50%, 64%], size: 9, color: "{{ '#d9805f' if red else '#77716e' }}"}
      label: {type: text, text: "{{ space.label }}", box: [0, 3, 100%, 5], font_size: 10, bold: true, color: "{{ vars.ink }}", align: center}

  planning-corner:
    elements:
      seal: {type: circle, size: 6.5, fill: white, stroke: "{{ look.accent }}", stroke_width: 0.35}
      rosette: {type: polygon, sides: 8, inner: 0.5, size: 4.2, fill: "{{ vars.incised }}"}

  title:
    elements:
      name:
        type: text
        text: "{{ game.title | upper }}"
        font: heading
        font_size: "{{ this.height * 2.6 }}"
        min_font_size: 7
        bold: true
        letter_spacing: "{{ this.height / 7 }}"
        color: "{{ vars.ink }}"
        align: center
        valign: middle

  screen-outside:
    background: "{{ look.sky }}"
    elements:
      emblem: {type: icon, icon: "{{ look.emblem }}", repeat: 2, at: [124, 25], step: [158.4, 0], size: 25, color: "{{ look.accent }}"}
      star:
        type: polygon
        when: look.emblem == "moon"
        repeat: {x: [12, 31, 52, 68, 84, 322, 339, 356, 376, 394]}
        at: ["{{ x }}", "{{ 16 + 6 * random(x) + index % 2 * 8 }}"]
        sides: 4
        inner: 0.35
        size: "{{ 3.5 + 3 * random(x, 'size') }}"
        fill: "{{ look.accent }}"
      bird:
        type: path
        when: look.emblem == "sun"
        repeat: {x: [18, 34, 60, 74, 332, 350, 372, 388]}
        d: M 0 1 Q 2.5 -1 5 2.5 Q 7.5 -1 10 1
        at: ["{{ x }}", "{{ 16 + 6 * random(x) + index % 2 * 7 }}"]
        size: "{{ 6 + 4 * random(x, 'size') }}"
        stroke: "{{ look.accent }}"
        stroke_width: 0.6
        round: true
      title: {type: group, layout: title, at: [50%, 21], size: [126, 20]}
      land: {type: icon, icon: river-land, box: trim}

  # The rulebook's cover: night gives way to dawn over the river. The title is printed on the night sky.
  cover:
    background: "linear-gradient(#14264d, {{ vars.sides.Moon.ground }} 27%, #8a6a8e 43%, #f0a468 56%, #ffe6a8 70%)"
    elements:
      star:
        type: polygon
        repeat: {x: [9, 21, 33, 45, 58, 72, 88, 104, 121, 137, 152, 166, 178, 190, 201]}
        at: ["{{ x }}", "{{ 14 + (74 if x < 30 or x > 185 else 12) * random(x) }}"]
        sides: 4
        inner: 0.35
        size: "{{ 2.5 + 3 * random(x, 'size') }}"
        fill: "{{ vars.sides.Moon.sign }}"
      moon: {type: icon, icon: moon, at: [176, 114], size: 28, color: "{{ vars.pale_clay }}"}
      figure:
        type: icon
        repeat: {line: "{{ tables.chess }}"}
        icon: "{{ line.figure }}"
        at: [67.5, 88]
        step: [15, 0]
        size: 13
        color: "#f6cf5a"
      daylight: {type: circle, at: [105, 168], size: 150, fill: "radial-gradient(closest-side, #fff6d0 30%, #fff6d000)"}
      sun: {type: icon, icon: sun, at: [105, 168], size: 104, color: "#f2a93b"}
      river: {type: rect, box: [0, 236, 210, 61], fill: "linear-gradient({{ vars.river }} 30%, #5ea7bf)"}
      land: {type: icon, icon: river-land, at: [105, 200], size: [365, 102.5]}
      reeds: {type: icon, icon: reeds, repeat: {x: [3, 15, 195, 207]}, at: ["{{ x }}", "{{ 277 + 5 * random(x) }}"], size: 38}

  panel:
    elements:
      slab: {type: rect, radius: 4, fill: white, stroke: "{{ vars.incised }}", stroke_width: 0.4}
      heading:
        type: text
        text: "{{ heading | upper }}"
        box: [5, 3, 70, 8]
        font: heading
        font_size: 15
        bold: true
        letter_spacing: 0.5
        color: "{{ look.accent }}"
        valign: middle
      script: {type: icon, icon: script, at: ["{{ this.width - 20 }}", 7], size: [30, 4], color: "{{ vars.incised }}"}
      rule: {type: line, from: [5, 12], to: ["{{ this.width - 5 }}", 12], stroke: "{{ look.accent }}", stroke_width: 0.5}

  screen-inside:
    background: "{{ vars.pale_clay }}"
    elements:
      # A print service's die cut takes a strip off the top, so the panels start below it.
      costs: {type: group, layout: panel, let: {heading: Costs}, box: [7, 14, 89.6, 93]}
      purchase: {type: group, layout: purchase-line, repeat: {line: "{{ tables.purchases }}"}, box: [12, 28, 79.6, 15], step: [0, 15.5]}
      round: {type: group, layout: panel, let: {heading: Each round}, box: [106.6, 14, 193.2, 93]}
      phase:
        type: group
        layout: phase-line
        repeat: {line: "{{ tables.phases }}"}
        box: ["{{ 111.6 + index // 4 * 94.4 }}", "{{ 28 + index % 4 * 19.4 }}", 89, 19]
      end:
        type: group
        layout: phase-line
        let:
          index: ""
          line:
            name: End of the round
            icon: "{{ look.emblem }}"
            summary: >-
              From round {{ rules.first_end_check }}, roll two dice. If the round’s number is greater
              than their total, the game ends. {{ vars.harvest }}
        box: [206, 86.2, 89, 19]
      points: {type: group, layout: panel, let: {heading: Points}, box: [309.8, 14, 89.6, 93]}
      score:
        type: group
        layout: score-cell
        repeat: {line: "{{ tables.chess }}"}
        box: ["{{ 315.6 + index % 3 * 26 }}", "{{ 28.5 + index // 3 * 35 }}", 26, 34]
      contested:
        type: text
        text: A contested POP has no points and no power.
        box: [313, 99.5, 83.2, 5]
        font_size: 10
        italic: true
        color: "{{ vars.ink }}"
        align: center

  price:
    elements:
      coin: {type: circle, fill: "#f6cf5a", stroke: "#8a5a10", stroke_width: 0.4}
      amount: {type: text, text: "{{ amount }}", font_size: "{{ this.height * 1.7 }}", min_font_size: 7, bold: true, color: "{{ vars.ink }}", align: center, valign: middle}

  points:
    elements:
      tablet: {type: rect, radius: 1.2, fill: "{{ look.accent }}"}
      amount: {type: text, text: "{{ rules.points[line.figure] }}", font_size: "{{ this.height * 1.8 }}", min_font_size: 7, bold: true, color: white, align: center, valign: middle}

  purchase-line:
    elements:
      sign: {type: icon, icon: "{{ line.icon }}", box: [0, 2, 11, 11], color: "{{ look.accent }}"}
      name: {type: text, text: "{{ line.name }}", box: [14, 0.5, 46, 6], font: heading, font_size: 13, bold: true, color: "{{ vars.ink }}"}
      place: {type: text, text: "{{ line.place }}", box: [14, 6, 54, 9], font_size: 8.5, min_font_size: 7.5, color: "{{ vars.ink }}"}
      cost: {type: group, layout: price, let: {amount: "{{ rules.costs[line.item] }}"}, box: [69.6, 2.5, 10, 10]}

  phase-line:
    elements:
      seal: {type: circle, box: [0, 1, 15, 15], fill: "{{ vars.pale_clay }}", stroke: "{{ vars.incised }}", stroke_width: 0.4}
      sign: {type: icon, icon: "{{ line.icon }}", at: [7.5, 8.5], size: 9.5, color: "{{ look.accent }}"}
      name:
        type: text
        text: "{{ '' if index == '' else (index + 1) ~ '. ' }}{{ line.name }}"
        box: [18, 0.5, 71, 6]
        font: heading
        font_size: 14
        bold: true
        color: "{{ vars.ink }}"
      summary: {type: text, text: "{{ line.summary }}", box: [18, 6.3, 71, 12.7], font_size: 9.5, min_font_size: 8, color: "{{ vars.ink }}"}

  score-cell:
    elements:
      figure: {type: icon, icon: "{{ line.figure }}", box: [0, 0, 100%, 17], color: "{{ vars.ink }}"}
      name: {type: text, text: "{{ line.figure | title }}", box: [0, 18, 100%, 5], font: heading, font_size: 11, bold: true, color: "{{ vars.ink }}", align: center}
      points: {type: group, layout: points, at: [50%, 27.2], size: 7.6}

  pop:
    background: "{{ look.ground }}"
    elements:
      class: {type: icon, icon: "{{ class }}", at: [50%, 3.9], size: [8, 4.6], color: "{{ look.sign }}"}
      figure: {type: icon, icon: "{{ figure }}", box: [0.9, 7.2, 10.9, 15], color: "{{ look.figure }}"}
      emblem: {type: icon, icon: "{{ look.emblem }}", at: [3.7, 25], size: 4, color: "{{ look.sign }}"}
      points:
        type: text
        text: "{{ rules.points[figure] }}"
        box: [6.2, 22.8, 5, 4.4]
        font_size: 12
        min_font_size: 7
        bold: true
        color: "{{ look.figure }}"
        align: center
        valign: middle

  pop-base:
    background: "{{ look.ground }}"
    elements:
      near: &foot {type: text, text: "{{ class | title }}", box: [1.5, 5.6, 9.7, 3], font_size: 7, bold: true, color: "{{ look.figure }}", align: center, valign: middle}
      far: {<<: *foot, box: [1.5, 1.4, 9.7, 3], rotate: 180}

  pop-reference:
    extends: tablet
    elements:
      slab: {radius: 4}
      emblem: {type: icon, icon: "{{ look.emblem }}", at: [11, 10.5], size: 9, color: "{{ look.accent }}"}
      title: {type: text, text: POPs, box: [19, 6, 30, 9], font: heading, font_size: 20, bold: true, color: "{{ look.accent }}", valign: middle}
      cost: {type: text, text: Cost, at: [66, 13], size: [10, 4], font_size: 7.5, color: "{{ vars.ink }}", align: center}
      points: {type: text, text: Points, at: [77.5, 13], size: [10, 4], font_size: 7.5, color: "{{ vars.ink }}", align: center}
      line: {type: group, layout: reference-line, repeat: {line: "{{ tables.chess }}"}, box: [6.5, 16.5, 76, 18], step: [0, 18.2]}
      rule: {type: line, from: [6.5, 125.7], to: [82.5, 125.7], stroke: "{{ vars.incised }}", stroke_width: 0.3}
      footnote:
        type: text
        text: >-
          Changing one Town or City for another costs {{ rules.costs.change }} Gold.
          A contested POP has no points and no power. {{ vars.harvest }}
        box: [6.5, 126.2, 76, 9.6]
        font_size: 7.5
        min_font_size: 7
        italic: true
        color: "{{ vars.ink }}"
        align: center
        valign: middle

  reference-line:
    elements:
      rule: {type: line, from: [0, 0], to: [100%, 0], stroke: "{{ vars.incised }}", stroke_width: 0.3}
      figure: {type: icon, icon: "{{ line.figure }}", box: [0, 2, 10, 14], color: "{{ vars.ink }}"}
      name: {type: text, text: "{{ line.figure | title }}", box: [12.5, 1.5, 17, 7], font: heading, font_size: 13, bold: true, color: "{{ vars.ink }}", valign: middle}
      sign: {type: icon, icon: "{{ line.class }}", at: [34, 4.6], size: [7, 4.2], color: "{{ look.accent }}"}
      class: {type: text, text: "{{ line.class | title }}", box: [39, 1.8, 14, 7], font_size: 9, bold: true, color: "{{ look.accent }}", valign: middle}
      cost: {type: group, layout: price, let: {amount: "{{ rules.costs[line.class] }}"}, at: [59.5, 5], size: 7}
      points: {type: group, layout: points, at: [71, 5], size: 6.6}
      power: {type: text, text: "{{ line.power }}", box: [12.5, 9.6, 63.5, 8], font_size: 8, min_font_size: 7, color: "{{ vars.ink }}"}

  pop-reference-back:
    extends: tablet
    decoration: true
    elements:
      slab: {radius: 4, fill: "{{ look.sky }}"}
      script: {type: icon, icon: script, repeat: 2, at: [50%, 12], step: [0, 116], size: [62, 7], color: "{{ vars.incised }}"}
      emblem: {type: icon, icon: "{{ look.emblem }}", at: [50%, 40], size: 32, color: "{{ look.accent }}"}
      temple: {type: icon, icon: ziggurat, at: [50%, 78], size: [78, 40]}
      title: {type: group, layout: title, at: [50%, 110], size: [76, 12]}

  army:
    background: "{{ look.ground }}"
    elements:
      band: {type: rect, when: value > 1, box: [0.9, 0.9, 10.9, 10.9], radius: 1.2, stroke: "{{ look.sign }}", stroke_width: 0.6}
      emblem: {type: icon, icon: "{{ look.emblem }}", at: [3.1, 3.3], size: 3.2, color: "{{ look.sign }}"}
      value: {type: text, text: "{{ value }}", size: 4, font_size: 11, min_font_size: 7, bold: true, color: "{{ look.figure }}", align: center, valign: middle}

  # Neither face has dots or upright strokes, which could be read as a number.
  army-ready:
    extends: army
    elements:
      value: {at: [7.3, 5.5], size: [5.6, 8], font_size: 22}
      spear: {type: icon, icon: spear, at: [50%, 10.2], size: 7, rotate: 45, color: "{{ look.sign }}"}

  army-moved:
    extends: army
    elements:
      value: {at: [6.8, 8.4], size: [4, 5], font_size: 14}
      tent: {type: path, d: M 6.1 1.9 L 11 10.8 H 2.6 L 7.5 1.9, stroke: "{{ look.sign }}", stroke_width: 0.6, round: true}

  gold:
    background: "{{ '#e5a417' if value > 5 else '#fbe7a6' if value > 1 else '#fffaf0' }}"
    elements:
      rim:
        type: polygon
        sides: "{{ 8 if value > 5 else 16 if value > 1 else 40 }}"
        inner: "{{ 0.74 if value > 5 else 0.84 if value > 1 else 0.96 }}"
        size: "{{ 17 if value > 1 else 14.5 }}"
        fill: "{{ '#fffaf0' if value > 5 else '#e5a417' if value > 1 else '#f6cf5a' }}"
        stroke: "#8a5a10"
        stroke_width: 0.35
      field: {type: circle, size: 11, fill: "#f9dc7e", stroke: "#8a5a10", stroke_width: 0.25}
      value: {type: text, text: "{{ value }}", size: 9, font: heading, font_size: 20, min_font_size: 7, bold: true, color: "#5a3a08", align: center, valign: middle}

  contested:
    background: "#b5482a"
    elements:
      burst: {type: polygon, sides: 12, inner: 0.76, size: 17.5, fill: "{{ vars.pale_clay }}"}
      spears: {type: icon, icon: clash, size: 10.5, color: "{{ vars.ink }}"}

  round-track:
    background: "{{ vars.pale_clay }}"
    elements:
      river:
        type: path
        d: M -4 19 Q 28 14 60 17 T 127 17 T 194 17 T 258 17 V 37 Q 226 40 194 37.5 T 127 37.5 T 60 37.5 T -4 37 Z
        fill: "{{ vars.river }}"
        stroke: "#4f9bb4"
        stroke_width: 0.4
      title: {type: text, text: ROUND, box: [6, 4, 34, 9], font: heading, font_size: 18, bold: true, letter_spacing: 0.8, color: "{{ vars.fired_clay }}", valign: middle}
      reeds: {type: icon, icon: reeds, repeat: {x: [46, 54, 71, 88, 95, 236, 245]}, at: ["{{ x }}", 11], size: 11}
      advice:
        type: text
        text: From round {{ rules.first_end_check }}, roll two dice. A total shown below the boat ends the game.
        box: [104, 4, 124, 9]
        font_size: 10
        color: "{{ vars.ink }}"
        align: center
        valign: middle
      ending:
        type: text
        repeat: {stop: "{{ spaces.rounds }}"}
        when: stop.value >= rules.first_end_check and stop.value > 2
        text: "{{ 'any' if stop.value > 2 * rules.die_sides else '2' if stop.value == 3 else '2–' ~ (stop.value - 1) }}"
        at: ["{{ stop.x }}", 44]
        size: ["{{ stop.width }}", 6]
        font_size: 12
        min_font_size: 7
        bold: true
        color: "{{ vars.fired_clay }}"
        align: center
        valign: middle
      waves:
        type: icon
        icon: waves
        repeat: {stop: "{{ spaces.rounds }}"}
        when: stop.value < rules.first_end_check
        at: ["{{ stop.x }}", 44.3]
        size: [14, 6]

  round:
    let:
      late: "{{ space.value >= rules.first_end_check }}"
    elements:
      stone: {type: circle, fill: "{{ '#f4b79b' if late else vars.pale_clay }}", stroke: "{{ vars.fired_clay }}", stroke_width: "{{ 0.8 if late else 0.35 }}"}
      number: {type: text, text: "{{ space.value }}", font: heading, font_size: 20, min_font_size: 7, bold: true, color: "{{ vars.ink }}", align: center, valign: middle}
      underline: {type: rect, when: "space.value in [6, 9]", at: [50%, 76%], size: [4, 0.5], fill: "{{ vars.ink }}"}

  round-marker:
    background: white
    elements:
      rim: {type: circle, size: 11.4, stroke: "{{ vars.ink }}", stroke_width: 0.6}
      boat: {type: icon, icon: boat, at: [50%, 46%], size: 8.4}
