# An old star chart: navy line work and a little gold on pale paper.
format: 1
layouts:
  # The board

  chart:
    background: white
    elements:
      sky: {type: image, file: ../components/god-plays-dice/sky.svg, box: [0, 0, 254, 406.4]}
      title:
        type: text
        text: "{{ game.title | upper }}"
        box: [37, 9, 180, 15]
        font: Source Serif Pro
        font_size: 32
        min_font_size: 14
        letter_spacing: 1.4
        bold: true
        color: "{{ vars.ink }}"
        align: center
        valign: middle
      motto:
        type: text
        text: A chart of the way to Eden, and of the way home
        box: [57, 24, 140, 7]
        font: Source Serif Pro
        font_size: 12
        italic: true
        color: "{{ vars.ink }}"
        align: center
      spaces: {type: spaces}
      constellation:
        type: group
        repeat: {region: "{{ tables.regions | selectattr('name_at') | list }}"}
        when: exists(spaces.hexes, region=region.name)
        let:
          own: "{{ find(spaces.hexes, region=region.name) }}"
          middle: "{{ (own[0].y + own[-1].y) / 2 }}"
        elements:
          figure: {type: image, file: "god-plays-dice/{{ region.name }}.svg", at: [50%, "{{ middle }}"], size: [156, 57]}
          name:
            type: text
            repeat: {side: [-1, 1]}
            text: "{{ region.title | upper }}"
            at: ["{{ 127 + side * region.name_at[0] }}", "{{ 218 + region.name_at[1] }}"]
            rotate: "{{ side * region.name_at[2] }}"
            size: [44, 6]
            font: Source Serif Pro
            font_size: 11
            letter_spacing: 0.7
            bold: true
            color: "{{ region.line }}"
            outline: "{{ vars.paper }}"
            outline_width: 0.8
            align: center
            valign: middle
      goal:
        type: text
        repeat: {word: [[MIRACLE, -27, 0], [POINT, 24, 0], [HOME, -34, -1], [HOME, 34, -1]]}
        text: "{{ word[0] }}"
        let: {hex: "{{ spaces.hexes[word[2] | int] }}"}
        at: ["{{ 127 + word[1] }}", "{{ hex.y + (20 if word[2] else -2) }}"]
        size: [28, 6]
        font: Source Serif Pro
        font_size: 11
        letter_spacing: 0.7
        bold: true
        color: "{{ lookup(tables.regions, name=hex.region).line }}"
        outline: "{{ vars.paper }}"
        outline_width: 0.8
        align: center
        valign: middle
      label:                    # after the figures, which would hide it
        type: text
        repeat: {hex: "{{ spaces.hexes }}"}
        text: "{{ hex.label }}"
        at: ["{{ hex.x }}", "{{ hex.y + hex.height * 0.32 }}"]
        size: [10, 4]
        font_size: 7.5
        color: "{{ vars.ink }}"
        outline: "{{ lookup(tables.regions, name=hex.region).fill }}"
        outline_width: 0.5
        align: center
        valign: middle
      key_sign: {type: group, layout: god-sign, let: {line: "{{ vars.ink }}"}, at: [13, 381], size: 6}
      key:
        type: text
        text: "God makes stars only\non hexes with this sign."
        box: [10, 386, 40, 10]
        font: Source Serif Pro
        font_size: 9
        italic: true
        color: "{{ vars.ink }}"
      limit:
        type: text
        text: "If no ship is home after\nround {{ rules.round_limit }}, God wins."
        box: [204, 386, 40, 10]
        font: Source Serif Pro
        font_size: 9
        italic: true
        color: "{{ vars.ink }}"
        align: right

  hex:
    let:
      region: "{{ lookup(tables.regions, name=space.region) }}"
      line: "{{ region.line }}"
      haven: "{{ space.region in ['home', 'miracle'] }}"
    view: [26, 30.022]
    elements:
      cell: {type: shape, shape: pointed-hex, box: trim, fill: "{{ region.fill }}", stroke: "{{ vars.ink }}", stroke_width: 0.3}
      inlay: {type: shape, when: haven, shape: pointed-hex, size: 23.4, stroke: "{{ line }}", stroke_width: 0.3}
      # A constellation's top row carries its border.
      border:
        type: line
        when: space.row in [5, 8, 11]
        points: [[0, 7.506], [13, 0], [26, 7.506]]
        stroke: "{{ vars.ink }}"
        stroke_width: 0.9
        round: true
      sign: {type: group, when: space.region in rules.god_makes_in, layout: god-sign, at: [13, 5], size: 4.2}
      emblem: {type: image, when: haven, file: "god-plays-dice/{{ space.region }}.svg", at: [13, 13.2], size: 17}

  god-sign:
    view: [10, 10]
    elements:
      die: {type: path, d: M 5 0.8 L 9.6 9 H 0.4 Z M 5 0.8 V 6.2 L 0.4 9 M 5 6.2 L 9.6 9, stroke: "{{ line }}", stroke_width: 0.6, round: true}

  round:
    let:
      last: "{{ space.value == rules.round_limit }}"
    elements:
      disc: {type: circle, box: trim, fill: "{{ vars.ink if last else '#ffe480' if space.index == 0 else 'white' }}", stroke: "{{ vars.ink }}", stroke_width: 0.35}
      rim: {type: circle, size: 11.4, stroke: "{{ vars.gold }}", stroke_width: 0.25}
      number:
        type: text
        text: "{{ space.value }}{{ '.' if space.value in [6, 9] }}"
        box: trim
        font: Source Serif Pro
        font_size: 15
        bold: true
        color: "{{ 'white' if last else vars.ink }}"
        align: center
        valign: middle

  # Stars

  star-disc:
    background: "{{ vars.mass_colors[0] }}"
    view: [22, 22]
    let:
      sector: "{{ 360 / (positions | length) }}"
    elements:
      wedge:
        type: path
        repeat: {mass: "{{ positions }}"}
        let: {a: "{{ sector * (index - 0.5) }}", b: "{{ sector * (index + 0.5) }}"}
        d: "M 11 11 L {{ 11 + 11 * sin(a) }} {{ 11 - 11 * cos(a) }} A 11 11 0 0 1 {{ 11 + 11 * sin(b) }} {{ 11 - 11 * cos(b) }} Z"
        fill: "{{ vars.mass_colors[index % 3] }}"
      corona: {type: polygon, sides: 18, inner: 0.74, size: 12.6, fill: white, stroke: "{{ vars.gold }}", stroke_width: 0.2}
      rim: {type: circle, size: 20.4, stroke: "{{ vars.ink }}", stroke_width: 0.25}
      spark:
        type: polygon
        repeat: {mass: "{{ positions }}"}
        sides: 4
        inner: 0.3
        at: ["{{ 11 + 8.2 * sin(sector * (index + 0.5)) }}", "{{ 11 - 8.2 * cos(sector * (index + 0.5)) }}"]
        size: 2.8
        rotate: "{{ sector * (index + 0.5) }}"
        fill: white
      numeral:
        type: text
        repeat: {mass: "{{ positions }}"}
        text: "{{ vars.roman[mass | int] }}"
        at: ["{{ 11 + 7.8 * sin(sector * index) }}", "{{ 11 - 7.8 * cos(sector * index) }}"]
        size: [7, 4.8]
        rotate: "{{ sector * index }}"
        font: Source Serif Pro
        font_size: 11
        leading: 1
        bold: true
        color: "{{ vars.ink }}"
        align: center
        valign: middle

  star-core:
    background: "{{ vars.ink }}"
    view: [8, 12]
    elements:
      spark: {type: path, d: M 4 2.2 L 4.6 7.4 L 6.6 8 L 4.6 8.6 L 4 10.6 L 3.4 8.6 L 1.4 8 L 3.4 7.4 Z, fill: "#ffe480"}

  star-back:
    background: "#e4e6f7"
    view: [22, 22]
    elements:
      oval:
        type: circle
        repeat: 11
        at: ["{{ 11 + 6.2 * sin(index * 360 / 11) }}", "{{ 11 - 6.2 * cos(index * 360 / 11) }}"]
        size: [2.3, 5.6]
        rotate: "{{ index * 360 / 11 }}"
        fill: "#5560a8"
      heart: {type: polygon, sides: 4, inner: 0.32, size: 4.6, fill: "{{ vars.ink }}"}
      rim: {type: circle, size: 20.4, stroke: "{{ vars.ink }}", stroke_width: 0.25}

  # A star as the reference cards show it.
  mass:
    view: [12, 12]
    elements:
      corona: {type: polygon, sides: 14, inner: 0.76, box: trim, fill: "{{ vars.mass_colors[(mass | int - 1) % 3] }}", stroke: "{{ vars.ink }}", stroke_width: 0.2}
      numeral: {type: text, text: "{{ vars.roman[mass | int] }}", box: trim, font: Source Serif Pro, font_size: 14, bold: true, color: "{{ vars.ink }}", align: center, valign: middle}

  # Ships and their markers

  ship:
    let: {homeward: false}
    background: "{{ color }}"
    view: [20, 23]
    elements:
      halo: {type: path, when: homeward, d: M 10 1.5 L 19.1 18.8 L 13.8 22.3 H 6.2 L 0.9 18.8 Z, fill: "#ffd23e"}
      ring: {type: circle, when: homeward, at: [10, 14], size: 11.6, stroke: "{{ color }}", stroke_width: 1}
      craft: {type: image, file: ../components/god-plays-dice/ship.svg, box: trim}
      emblem: {type: icon, icon: "{{ emblem }}", at: [10, 14], size: 3.9, color: "{{ color }}"}

  marker:
    background: "{{ mix(color, 'white', 0.88) }}"
    view: [19.05, 19.05]
    elements:
      dial: {type: circle, at: [9.525, 7.6], size: 11.4, stroke: "{{ color }}", stroke_width: 0.3}
      word: {type: text, text: "", box: [1.5, 14, 16.05, 3.5], font_size: 7, bold: true, color: "{{ vars.ink }}", align: center, valign: middle}

  controller:
    extends: marker
    let: {spent: false}
    background: "{{ 'white' if spent else color }}"
    elements:
      dial: {when: spent, at: [12.2, 7.6], size: 9.6, dash: [0.8, 0.8]}
      order: {type: text, text: "{{ ['1st', '2nd', '3rd'][(seat - 1) % 3] }}", box: [1.5, 5.6, 5.6, 4], font_size: 7.5, bold: true, color: "{{ color if spent else 'white' }}", align: center, valign: middle}
      word: {text: "{{ 'SPENT' if spent else 'CHARGED' }}", color: "{{ color if spent else 'white' }}"}
      glow: {type: polygon, when: not spent, sides: 12, inner: 0.78, at: [12.2, 7.6], size: 10.2, fill: white}
      emblem: {type: icon, icon: "{{ emblem }}", at: [12.2, 7.6], size: 4.8, color: "{{ color }}"}

  rebirth:
    extends: marker
    elements:
      dial: {when: false}
      word: {text: "WAY {{ leg | upper }}"}
      wheel: {type: path, d: M 12.2 3 A 5.3 5.3 0 1 1 6.6 3.2, stroke: "{{ color }}", stroke_width: 0.8, round: true}
      tip: {type: path, d: M 9 1.9 L 5.3 2.1 L 7.2 5.1 Z, fill: "{{ color }}"}
      heart: {type: circle, at: [9.525, 7.7], size: 7.4, fill: "{{ '#ffe480' if leg == 'out' else '#d9c6f3' }}"}
      emblem: {type: icon, icon: "{{ emblem }}", at: [9.525, 7.7], size: 4.6, color: "{{ color }}"}

  round-marker:
    background: "{{ vars.purple }}"
    elements:
      rim: {type: circle, size: 10.4, stroke: white, stroke_width: 0.25}
      glass: {type: icon, icon: hourglass-half, size: 6, color: white}

  die-corner:
    background: "#efe6fb"
    view: [8.1, 8.1]
    elements:
      sun: {type: polygon, sides: 12, inner: 0.8, size: 8.6, fill: "#ffe480", stroke: "{{ vars.purple }}", stroke_width: 0.2}
      number: {type: text, text: "{{ value }}", box: trim, font: Source Serif Pro, font_size: 16, min_font_size: 8, bold: true, color: "{{ vars.ink }}", align: center, valign: middle}

  # Cards

  plate:
    background: "{{ vars.paper }}"
    elements:
      frame: {type: rect, box: [3, 3, 100% - 6, 100% - 6], radius: 2, stroke: "{{ vars.ink }}", stroke_width: 0.45}
      fillet: {type: rect, box: [3.9, 3.9, 100% - 7.8, 100% - 7.8], radius: 1.3, stroke: "{{ vars.gold }}", stroke_width: 0.2}
      heading:
        type: text
        text: ""
        box: [5, 5.5, 100% - 10, 8]
        font: Source Serif Pro
        font_size: 15
        min_font_size: 10
        bold: true
        color: "{{ vars.ink }}"
        align: center
        valign: middle

  plugin:
    extends: plate
    elements:
      heading: {text: "{{ power }}"}
      art: {type: image, file: "god-plays-dice/{{ art }}.svg", box: [6.75, 14.5, 50, 42]}
      effect: {type: text, text: "{{ effect }}", box: [7, 57.5, 49.5, 17.5], font_size: 9, min_font_size: 7, color: "{{ vars.ink }}", align: center, valign: middle}
      rule: {type: line, from: [20, 76], to: [43.5, 76], stroke: "{{ vars.gold }}", stroke_width: 0.25}
      use:
        type: text
        text: Use it once, after you fly. A rebirth or the Miracle Point charges it again.
        box: [8, 77, 47.5, 7]
        font_size: 7
        italic: true
        color: "{{ vars.ink }}"
        align: center

  # The same on every card, so that it gives nothing away.
  speed-track:
    extends: plate
    elements:
      heading: {text: Speed}
      row:
        type: group
        repeat: {place: "{{ spaces.speeds }}"}
        let: {speed: "{{ place.value | int }}", gear: "{{ rules.speeds[speed - 1] }}"}
        box: [27, "{{ place.y - 10 }}", 32, 20]
        elements:
          numeral: {type: text, text: "{{ vars.roman[speed] }}", box: [0, 0, 14, 7.5], font: Source Serif Pro, font_size: 17, bold: true, color: "{{ vars.ink }}"}
          line: {type: line, from: [11, 4.2], to: [31, 4.2], stroke: "{{ vars.gold }}", stroke_width: 0.25}
          words:
            type: text
            text: |-
              {{ speed }} {{ 'hex' if speed == 1 else 'hexes' }} {{ vars.steering[gear.steering] }}.
              {{ 'Make a **mass ' ~ vars.roman[gear.star] ~ '** star.' if gear.star }}
            markup: true
            box: [0, 7.3, 32, 12.7]
            font_size: 7.5
            min_font_size: 7
            color: "{{ vars.ink }}"
      change: {type: text, text: "Change by {{ rules.speed_change }} at most before you fly.", box: [5, 80, 53.5, 4], font_size: 7, italic: true, color: "{{ vars.ink }}", align: center}

  speed:
    background: "#e2edfa"
    elements:
      edge: {type: rect, box: trim, radius: 1.5, stroke: "{{ vars.ink }}", stroke_width: 0.3}
      chevron:
        type: path
        repeat: "{{ space.value }}"
        d: M 0 4 L 5.5 0 L 11 4 V 6.4 L 5.5 2.4 L 0 6.4 Z
        at: [50%, "{{ this.height / 2 + (index - (space.value - 1) / 2) * 4 }}"]
        size: [11, 6.4]
        fill: "#4a72ad"

  # Where a ship can end a flight at `speed`. It starts on the left, facing right.
  flight:
    view: [36, 24]
    let:
      steering: "{{ rules.speeds[speed | int - 1].steering }}"
      free: "{{ steering == 'free' }}"
      pitch: "{{ 7.6 / speed if free else min(8.4, 26 / speed) }}"
      start: "{{ 18 if free else 18 - pitch * speed / 2 }}"
      bend: "{{ start if free else start + pitch * (speed - 1) }}"
      stride: "{{ pitch * speed if free else pitch }}"
      angles: "{{ [0, 60, 120, 180, 240, 300] if free else [-60, 0, 60] if steering == 'veer' else [0] }}"
    elements:
      passed: {type: shape, repeat: "{{ 1 if free else speed }}", shape: pointed-hex, at: ["{{ start + index * pitch }}", 12], size: "{{ pitch }}", fill: white, stroke: "{{ vars.faint }}", stroke_width: 0.25}
      end: {type: shape, repeat: {angle: "{{ angles }}"}, shape: pointed-hex, at: ["{{ bend + stride * cos(angle) }}", "{{ 12 + stride * sin(angle) }}"], size: "{{ pitch }}", fill: "#d3e3f7", stroke: "{{ vars.ink }}", stroke_width: 0.25}
      track: {type: line, repeat: {angle: "{{ angles }}"}, points: [["{{ start }}", 12], ["{{ bend }}", 12], ["{{ bend + stride * cos(angle) }}", "{{ 12 + stride * sin(angle) }}"]], stroke: "{{ vars.ink }}", stroke_width: 0.35, round: true}
      tip: {type: polygon, repeat: {angle: "{{ angles }}"}, sides: 3, at: ["{{ bend + stride * cos(angle) }}", "{{ 12 + stride * sin(angle) }}"], size: 2.6, rotate: "{{ angle + 90 }}", fill: "{{ vars.ink }}"}
      ship: {type: path, d: M 10 0 L 20 19 L 14 23 H 6 L 0 19 Z, at: ["{{ start }}", 12], size: 5, rotate: 90, fill: "{{ tables.fleet[0].color }}"}

  speed-reference:
    extends: plate
    let:
      share: "{{ 72 / (rules.speeds | length) }}"
    elements:
      heading: {text: A ship’s turn}
      steps: {type: text, text: "**1** Set your speed and fly   **2** Plug-in   **3** Discover", markup: true, box: [5, 14, 78.9, 5], font_size: 8.5, color: "{{ vars.ink }}", align: center}
      row:
        type: group
        repeat: {gear: "{{ rules.speeds }}"}
        let: {speed: "{{ index + 1 }}"}
        box: [7, "{{ 20 + index * share }}", 75, "{{ share }}"]
        elements:
          rule: {type: line, from: [0, 0], to: [75, 0], stroke: "{{ vars.gold }}", stroke_width: 0.25}
          diagram: {type: group, layout: flight, box: [0, 0.5, 34, 100% - 1]}
          words:
            type: text
            text: "**Speed {{ vars.roman[speed] }}**\n{{ speed }} {{ 'hex' if speed == 1 else 'hexes' }} {{ vars.steering[gear.steering] }}.\n{{ 'Make a mass ' ~ vars.roman[gear.star] ~ ' star.' if gear.star }}"
            markup: true
            box: [36, 0.5, 39, 100% - 1]
            font_size: 8.5
            min_font_size: 7
            color: "{{ vars.ink }}"
            valign: middle
      panel: {type: rect, box: [6.5, 93, 75.9, 40.2], radius: 1.5, fill: "#fce6e2"}
      crashes:
        type: text
        text: |-
          **You crash if you**
          • fly into a star, or off the board;
          • start beside a mass higher than your new speed;
          • stop beside a mass at least {{ rules.capture_gap }} higher than it.
          The star loses {{ rules.crash_loss }} mass. Give up your rebirth marker for this half of the journey, and start that half again at speed I with your plug-in charged. If you have no marker for it, you are out.
        markup: true
        box: [9, 94.5, 71, 37.2]
        font_size: 8.5
        min_font_size: 7
        paragraph_gap: 0.9
        color: "{{ vars.ink }}"
        valign: middle

  # God's rules, for the reference card and the screen.

  gods-turn:
    elements:
      words:
        type: text
        text: |-
          Roll, then do either or both:
          **Make** a face-down star on an empty hex with the die sign.
          **Move** a star to an empty hex beside it.
          Their total mass cannot be more than the roll, and you cannot use a hex beside a ship.
        markup: true
        box: trim
        font_size: 10
        min_font_size: 7
        paragraph_gap: 1.4
        color: "{{ vars.ink }}"

  mergers:
    view: [75, 45]
    let:
      share: "{{ 45 / (rules.mergers | length) }}"
    elements:
      merger:
        type: group
        repeat: {merger: "{{ rules.mergers }}"}
        box: [0, "{{ index * share }}", 75, "{{ share }}"]
        elements:
          rank: {type: text, text: "{{ ['1st', '2nd', '3rd'][index] if index < 3 else index + 1 ~ 'th' }}", box: [2, 0, 9, 100%], font_size: 10, bold: true, color: "{{ vars.ink }}", valign: middle}
          guest: {type: group, layout: mass, let: {mass: "{{ merger.guest }}"}, at: [19, 50%], size: 12}
          falls: {type: path, d: M 0 2 H 7 M 5 0 L 7 2 L 5 4, at: [30, 50%], size: [6, 4], stroke: "{{ vars.ink }}", stroke_width: 0.5, round: true}
          host: {type: group, layout: mass, let: {mass: "{{ merger.host }}"}, at: [41, 50%], size: 12}
          equals: {type: path, d: M 0 0 H 5 M 0 2 H 5, at: [53, 50%], size: [5, 2], stroke: "{{ vars.ink }}", stroke_width: 0.5, round: true}
          result: {type: group, layout: mass, let: {mass: "{{ merger.gives }}"}, at: [65, 50%], size: 12}

  merging:
    elements:
      panel: {type: rect, box: trim, radius: 1.5, fill: "#e4e6f7"}
      words:
        type: text
        text: After God’s turn, **one** pair merges in each cluster of stars. It is the pair that comes first in this list, and God breaks ties. The arrow points to the star that stays. God may skip a pair if both are face down.
        markup: true
        box: [2.5, 1, 100% - 5, 100% - 2]
        font_size: 8.5
        min_font_size: 7
        color: "{{ vars.ink }}"
        valign: middle

  gravity-reference:
    extends: plate
    elements:
      heading: {text: God’s turn}
      eye: {type: image, file: ../components/god-plays-dice/miracle.svg, box: [6.5, 22, 17, 17]}
      turn: {type: group, layout: gods-turn, box: [25, 15.5, 58, 33.5]}
      rule: {type: line, from: [7, 51], to: [81.9, 51], stroke: "{{ vars.gold }}", stroke_width: 0.25}
      gravity: {type: text, text: Gravity, box: [5, 52.5, 78.9, 8], font: Source Serif Pro, font_size: 15, bold: true, color: "{{ vars.ink }}", align: center, valign: middle}
      mergers: {type: group, layout: mergers, box: [7, 61.5, 75, 45]}
      merging: {type: group, layout: merging, box: [6.5, 108.5, 75.9, 24.7]}

  # God's screen and chart

  # The arch follows the cut of The Game Crafter's screen, so that nothing is lost there.
  arch:
    elements:
      frame: {type: path, d: M 3.5 15.6 Q 65 3.5 127 3.5 Q 189 3.5 250.5 15.6 V 79.3 L 127 85.4 L 3.5 79.3 Z, stroke: "{{ vars.ink }}", stroke_width: 0.45}
      fillet: {type: path, d: M 4.4 16.3 Q 65 4.4 127 4.4 Q 189 4.4 249.6 16.3 V 78.45 L 127 84.5 L 4.4 78.45 Z, stroke: "{{ vars.gold }}", stroke_width: 0.2}

  screen-outside:
    background: "linear-gradient(#d9d6f3, #fffdf6)"
    elements:
      speck:
        type: polygon
        repeat: 40
        sides: 4
        inner: 0.3
        at: ["{{ 7 + 240 * random(index, 1) }}", "{{ 7 + 58 * random(index, 2) }}"]
        size: "{{ 1.2 + 2.8 * random(index, 3) ** 3 }}"
        fill: "{{ vars.gold if index % 2 else '#5560a8' }}"
      halo: {type: circle, at: [50%, 38], size: [110, 70], fill: "radial-gradient(closest-side, #fff3b8 40%, #fff3b800)"}
      rays: {type: polygon, sides: 24, inner: 0.42, at: [50%, 38], size: 62, fill: "radial-gradient(closest-side, #fff3b8 40%, {{ vars.gold }})"}
      eye: {type: image, file: ../components/god-plays-dice/miracle.svg, at: [50%, 38], size: 46}
      orbit: {type: circle, repeat: {x: [32, 222]}, at: ["{{ x }}", 40], size: 44, stroke: "#5560a8", stroke_width: 0.25, dash: [0.6, 1.2]}
      die: {type: image, file: ../components/god-plays-dice/die.svg, repeat: {x: [32, 222]}, at: ["{{ x }}", 39], size: 30, rotate: "{{ 28 * index - 14 }}"}
      star:
        type: group
        repeat: {star: [[1, 15, 26, 10], [3, 49, 55, 15], [2, 205, 54, 13], [1, 239, 26, 10]]}
        layout: mass
        let: {mass: "{{ star[0] }}"}
        at: ["{{ star[1] }}", "{{ star[2] }}"]
        size: "{{ star[3] }}"
      title: {type: text, text: "{{ game.title | upper }}", box: [68, 70.5, 118, 11], font: Source Serif Pro, font_size: 25, min_font_size: 12, letter_spacing: 1, bold: true, color: "{{ vars.ink }}", align: center, valign: middle}
      motto: {type: text, repeat: {motto: [[7, "God acts only where nobody is looking,"], [196, and only as far as the die allows.]]}, text: "{{ motto[1] }}", box: ["{{ motto[0] + 4 }}", 65.5, 43, 13], font: Source Serif Pro, font_size: 12, italic: true, color: "{{ vars.ink }}", align: center, valign: middle}
      arch: {type: group, layout: arch, box: trim}

  screen-inside:
    background: "{{ vars.paper }}"
    elements:
      arch: {type: group, layout: arch, box: trim}
      divider: {type: line, repeat: {x: ["{{ wing }}", "{{ this.width - wing }}"]}, from: ["{{ x }}", 11], to: ["{{ x }}", 78], stroke: "{{ vars.gold }}", stroke_width: 0.25}
      left: {type: group, layout: screen-turn, box: [0, 0, "{{ wing }}", 100%]}
      middle: {type: group, layout: screen-gravity, box: ["{{ wing }}", 0, "{{ this.width - 2 * wing }}", 100%]}
      right: {type: group, layout: screen-crashes, box: ["{{ this.width - wing }}", 0, "{{ wing }}", 100%]}

  screen-panel:
    elements:
      heading: {type: text, text: "", box: [7, 14, 100% - 14, 7.5], font: Source Serif Pro, font_size: 15, bold: true, color: "{{ vars.ink }}", align: center, valign: middle}

  screen-turn:
    extends: screen-panel
    elements:
      heading: {text: Your turn}
      turn: {type: group, layout: gods-turn, box: [8, 23, 100% - 13, 44]}
      goal: {type: text, text: "You win if every ship is out, or if none is home after round {{ rules.round_limit }}.", box: [7, 67.5, 100% - 12, 10], font_size: 8.5, italic: true, color: "{{ vars.ink }}", align: center, valign: middle}

  screen-gravity:
    extends: screen-panel
    elements:
      heading: {text: Gravity, box: [7, 7, 100% - 14, 7.5]}
      mergers: {type: group, layout: mergers, at: [50%, 39], size: [80, 48]}
      merging: {type: group, layout: merging, box: [6.5, 64, 100% - 13, 15.5]}

  screen-crashes:
    extends: screen-panel
    elements:
      heading: {text: Speak up}
      intro: {type: text, text: "Check your chart whenever a ship flies. It crashes if it starts or stops beside a star at one of these speeds:", box: [6, 22, 100% - 13, 16], font_size: 9, color: "{{ vars.ink }}"}
      head: {type: text, repeat: {word: [Mass, Starts at, Stops at]}, text: "{{ word }}", box: ["{{ 6.5 + 16.8 * index }}", 38.5, 16.8, 5], font_size: 8.5, bold: true, color: "{{ vars.ink }}", align: center}
      row:
        type: group
        repeat: {mass: [2, 3]}
        box: [6.5, "{{ 43 + 12 * index }}", 50.4, 12]
        elements:
          rule: {type: line, from: [0, 0], to: [50.4, 0], stroke: "{{ vars.gold }}", stroke_width: 0.25}
          star: {type: group, layout: mass, at: [8.4, 6], size: 10.5}
          speeds:
            type: text
            repeat: {fastest: ["{{ mass - 1 }}", "{{ mass - rules.capture_gap }}"]}
            text: "{{ vars.roman[1:fastest + 1] | join(' or ') if fastest > 0 else 'safe' }}"
            box: ["{{ 16.8 * (index + 1) }}", 0, 16.8, 12]
            font: Source Serif Pro
            font_size: 12
            color: "{{ vars.ink }}"
            align: center
            valign: middle
      merger: {type: text, text: "Also say so when a face-down star must merge with a face-up one.", box: [6, 67.5, 100% - 12, 10], font_size: 8.5, color: "{{ vars.ink }}", valign: middle}

  secret-hex:
    elements:
      cell: {type: shape, shape: pointed-hex, box: trim, fill: "{{ mix(lookup(tables.regions, name=space.region).fill, 'white', 0.5) }}", stroke: "{{ vars.ink }}", stroke_width: 0.2}
      label: {type: text, text: "{{ space.label }}", at: [50%, 74%], size: [9, 3.4], font_size: 7, color: "{{ vars.ink }}", align: center, valign: middle}

  secret-chart:
    extends: plate
    elements:
      heading: {text: God’s secret chart}
      spaces: {type: spaces}
      how: {type: text, text: "Pencil each face-down star’s mass on its hex. Update it when the star moves, changes mass or is turned face up.", box: [7, 124, 74.9, 10], font_size: 8, italic: true, color: "{{ vars.ink }}", align: center, valign: middle}

  # The rulebook

  cover:
    background: "linear-gradient(#0f1536, {{ vars.ink }} 30%, #43307c 56%, {{ vars.ink }})"
    elements:
      halo: {type: circle, at: [105, 135], size: 170, fill: "radial-gradient(closest-side, #ffe480d0 18%, #b592e360 55%, #b592e300)"}
      orbit: {type: circle, repeat: 6, at: [105, 135], size: "{{ 124 + 38 * index }}", stroke: "#9aa6c850", stroke_width: 0.25}
      speck:
        type: polygon
        repeat: 130
        sides: 4
        inner: 0.3
        at: ["{{ 4 + 202 * random(index, 1) }}", "{{ 4 + 289 * random(index, 2) }}"]
        size: "{{ 1 + 2.6 * random(index, 3) ** 3 }}"
        fill: "{{ '#ffe480' if index % 3 == 0 else '#cfd6ea' }}"
      long_rays: {type: polygon, sides: 24, inner: 0.42, at: [105, 135], size: 104, fill: "radial-gradient(closest-side, #fff3b8 40%, {{ vars.gold }})"}
      eye: {type: image, file: ../components/god-plays-dice/miracle.svg, at: [105, 135], size: 74}
      die: {type: image, file: ../components/god-plays-dice/die.svg, at: [171, 166], size: 36, rotate: 18}
      star:
        type: group
        repeat: {star: [[3, 34, 150, 24], [1, 82, 200, 14], [2, 176, 212, 20], [1, 176, 108, 13], [2, 30, 226, 16]]}
        layout: mass
        let: {mass: "{{ star[0] }}"}
        at: ["{{ star[1] }}", "{{ star[2] }}"]
        size: "{{ star[3] }}"
      wake: {type: path, d: M 84 256 Q 56 238 54 208 M 106 246 Q 110 232 109 218 M 126 256 Q 146 246 145 232, stroke: "#ffe480", stroke_width: 0.6, dash: [0.6, 2], round: true}
      earth: {type: image, file: ../components/god-plays-dice/earth.svg, at: [105, 294], size: 110}
      ship:
        type: group
        repeat: {craft: "{{ tables.fleet }}"}
        at: ["{{ [55, 108, 143][index % 3] }}", "{{ [194, 204, 218][index % 3] }}"]
        size: [22, 25.3]
        rotate: "{{ [10, -3, -12][index % 3] }}"
        view: [20, 23]
        elements:
          hull: {type: path, d: M 10 0 L 20 19 L 14 23 L 6 23 L 0 19 Z, fill: "{{ craft.color }}", stroke: "#ffe480", stroke_width: 0.4, round: true}
          cabin: {type: image, file: ../components/god-plays-dice/ship.svg, box: trim}
          emblem: {type: icon, icon: "{{ craft.emblem }}", at: [10, 14], size: 3.9, color: "{{ craft.color }}"}
      title:
        type: text
        text: "{{ game.title | upper }}"
        box: [42, 22, 126, 46]
        font: Source Serif Pro
        font_size: 60
        min_font_size: 20
        leading: 1
        letter_spacing: 1
        bold: true
        color: "linear-gradient(#fff3b8, #f0bd3e)"
        align: center
        valign: middle
      motto: {type: text, text: Three ships race to heaven and back. God objects., box: [20, 69, 170, 9], font: Source Serif Pro, font_size: 17, italic: true, color: white, align: center}
