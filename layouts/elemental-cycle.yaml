# An alchemist's wheel. Whatever goes round it is drawn once at the top, in a group that is then turned.
format: 1
layouts:
  wheel:
    background: "{{ vars.parchment }}"
    elements:
      frame: {type: rect, box: [3.5, 3.5, 247, 247], stroke: "{{ vars.gold }}", stroke_width: 0.7}
      corner: {type: group, layout: corner-stars, box: trim, repeat: 4, rotate: "{{ 90 * index }}"}
      sun: {type: image, file: ../components/elemental-cycle/art/sun.svg, at: [24, 24], size: 37}
      moon: {type: image, file: ../components/elemental-cycle/art/moon.svg, at: [230, 24], size: 33}
      retort: {type: image, file: ../components/elemental-cycle/art/retort.svg, at: [23, 231], size: 33}
      hourglass: {type: image, file: ../components/elemental-cycle/art/hourglass.svg, at: [232, 230], size: 33}
      quarter:
        type: group
        layout: quarter
        repeat: {of: "{{ tables.elements }}"}
        box: trim
        rotate: "{{ 90 * index }}"
      spoke: {type: group, layout: spoke, box: trim, repeat: 4, rotate: "{{ 45 + 90 * index }}"}
      rim: {type: circle, at: [127, 127], size: 247, stroke: "{{ vars.ink }}", stroke_width: 0.6}
      inner_rim: {type: circle, at: [127, 127], size: 233, stroke: "{{ vars.ink }}", stroke_width: 0.3}
      hub: {type: group, layout: hub, at: [127, 127], size: 116}

  # For the rulebook's examples, where the hub's pictures would pass for stones in play, and the bowls need larger numbers.
  bare-wheel:
    extends: wheel
    background: white
    elements:
      frame: {when: false}
      corner: {when: false}
      sun: {when: false}
      moon: {when: false}
      retort: {when: false}
      hourglass: {when: false}
      hub: {when: false}
      quarter: {layout: bare-quarter}
      axle: {type: circle, at: [127, 127], size: 136, fill: white, stroke: "{{ vars.ink }}", stroke_width: 0.6}
      number:
        type: text
        repeat: {bowl: "{{ spaces.ring }}"}
        text: "{{ bowl.value }}"
        at: ["{{ 127 + 58 * sin(bowl.angle) }}", "{{ 127 - 58 * cos(bowl.angle) }}"]
        size: 18
        font_size: "{{ min(36, 560 / vars.bowls) }}"
        bold: true
        color: "{{ vars.ink }}"
        align: center
        valign: middle

  bare-quarter:
    extends: quarter
    elements:
      letter: {when: false}
      arrow: {when: false}

  corner-stars:
    elements:
      star:
        type: polygon
        sides: 4
        inner: 0.32
        repeat: {star: [[49, 13, 7], [13, 49, 7], [61, 9, 4.5], [9, 61, 4.5], [71, 7.5, 3], [7.5, 71, 3]]}
        at: ["{{ star[0] }}", "{{ star[1] }}"]
        size: "{{ star[2] }}"
        fill: "{{ vars.gold }}"

  quarter:
    let:
      # One repeat of each element's border: tongues, peaks, breakers and curls.
      borders:
        fire: M 121.9 10.6 C 121.5 8 124 7.6 123.6 5.6 C 125 6.4 125.4 7.4 125.2 8.4 C 127.6 7.6 126.4 5.6 128.6 4 C 128.4 6.4 131.8 7.4 130.4 9.2 C 131.2 9.2 131.8 8.6 132 8 L 132.1 10.6 Z
        earth: M 121.9 10.6 L 125.6 4.4 L 128.2 8.4 L 129.6 6.6 L 132.1 10.6 Z
        water: M 121.9 10.6 V 9.6 C 124.6 9.4 124.6 4.8 128.2 4.8 C 130.2 4.8 131 6.6 129.8 7.4 C 129.4 6.2 127.8 6.6 128 8 C 128.2 9.4 130.4 9.7 132.1 9.6 V 10.6 Z
        air: M 121.8 8.6 C 124 7.6 126 9.6 128.6 9 C 131.6 8.2 131.2 4.8 128.8 5 C 127.2 5.2 127.2 7.2 128.8 7 M 122.4 6.4 C 123.4 5.9 124.4 6.2 125.4 6.6
      name: "{{ of.element | upper }}"
      letter_angles: {fire: [-6.4, -2.6, 1.5, 6.4], earth: [-10, -5, 0.1, 4.8, 9.9], water: [-10, -4.1, 0.4, 5.2, 10.1], air: [-4.2, 0, 4.1]}
    elements:
      field:
        type: path
        d: M 39.67 39.67 A 123.5 123.5 0 0 1 214.33 39.67 L 168.01 85.99 A 58 58 0 0 0 85.99 85.99 Z
        fill: "{{ of.wash }}"
      border:
        type: group
        box: trim
        repeat: 18
        rotate: "{{ 5 * index - 42.5 }}"
        elements:
          motif:
            type: path
            d: "{{ borders[of.element] }}"
            fill: "{{ of.colour if of.element != 'air' }}"
            stroke: "{{ of.deep if of.element == 'air' }}"
            stroke_width: 0.55
            round: true
      sign:
        type: group
        box: trim
        repeat: "{{ rules.bowls_per_element - 1 }}"
        rotate: "{{ (index + 1) * 90 / rules.bowls_per_element - 45 }}"
        elements:
          sign: {type: icon, icon: "sign-{{ of.element }}", at: [127, 17], size: 8.5, rotate: 180, color: "{{ of.deep }}"}
      # The name reads from outside the wheel, where its player sits.
      letter:
        type: group
        box: trim
        repeat: "{{ name | length }}"
        rotate: "{{ 180 - letter_angles[of.element][index] }}"
        elements:
          letter: {type: text, text: "{{ name[index] }}", at: [127, 190], size: 9, font_size: 18, bold: true, color: "{{ of.deep }}", align: center, valign: middle}
      arrow:
        type: group
        box: trim
        repeat: {turn: [-29, 29]}
        rotate: "{{ turn }}"
        elements:
          shaft: {type: path, d: M 117.1 64.8 A 63 63 0 0 1 133.6 64.3, stroke: "{{ of.deep }}", stroke_width: 0.7, round: true}
          head: {type: path, d: M 137.4 64.9 L 132.2 62.1 L 133 64.3 L 131.7 66.2 Z, fill: "{{ of.deep }}"}

  spoke:
    elements:
      bar: {type: line, from: [127, 3.5], to: [127, 69], stroke: "{{ vars.ink }}", stroke_width: 0.5}
      boss: {type: circle, at: [127, 17], size: 8.5, fill: "{{ vars.pale_gold }}", stroke: "{{ vars.ink }}", stroke_width: 0.3}
      star: {type: polygon, sides: 8, inner: 0.45, at: [127, 17], size: 7, fill: "{{ vars.gold }}"}

  bowl:
    let:
      of: "{{ tables.elements[min(space.index // rules.bowls_per_element, 3)] }}"
    elements:
      lip: {type: circle, size: 100%, fill: white, stroke: "{{ of.deep }}", stroke_width: 0.7}
      beads: {type: circle, size: 93%, stroke: "{{ of.deep }}", stroke_width: 0.7, dash: [0.01, "{{ this.width * 0.93 * 3.1416 / 72 - 0.01 }}"], round: true}
      shade: {type: circle, size: 86%, fill: "{{ of.wash }}", stroke: "{{ of.deep }}", stroke_width: 0.25}
      floor: {type: circle, at: [52%, 52.5%], size: 78%, fill: "{{ mix(of.wash, 'white', 0.72) }}"}
      emblem: {type: icon, icon: "emblem-{{ of.element }}", size: 42%, color: "{{ mix(of.wash, of.deep, 0.22) }}", rotate: "{{ space.angle + 180 }}"}
      tag:
        type: group
        box: [0, 0, 100%, 100%]
        rotate: "{{ space.angle + 180 }}"
        elements:
          plate: {type: circle, at: [50%, 100% - 3.7], size: 8.2, fill: white, stroke: "{{ of.deep }}", stroke_width: 0.4}
          number:
            type: text
            text: "{{ space.value }}{{ '.' if space.value in [6, 9] }}"
            at: [50%, 100% - 3.7]
            size: 7
            font_size: 12
            bold: true
            color: "{{ of.deep }}"
            align: center
            valign: middle

  # The wheel is printed in two tiles, and their seam runs down one side of the top and bottom bowls.
  # The plaques are no wider than a bowl, so that the seam misses their words.
  hub:
    view: [116, 116]
    elements:
      disc: {type: circle, size: 116, fill: "{{ vars.pale_gold }}", stroke: "{{ vars.ink }}", stroke_width: 0.6}
      degrees: {type: circle, size: 113.2, stroke: "{{ vars.gold }}", stroke_width: 2, dash: [0.3, 2.664]}
      diamond: {type: polygon, points: [[58, 3], [113, 58], [58, 113], [3, 58]], stroke: "{{ vars.gold }}", stroke_width: 0.5}
      star: {type: polygon, sides: 8, inner: 0.4, repeat: {x: [22, 94]}, at: ["{{ x }}", 58], size: 16, fill: "{{ vars.gold }}"}
      fire: {type: group, layout: clash, let: {victim: fire}, at: [58, 24], size: [46, 32]}
      water: {type: group, layout: clash, let: {victim: water}, at: [58, 58], size: [46, 32]}
      balance: {type: group, layout: balance, at: [58, 92], size: [46, 32]}

  plaque:
    view: [46, 32]
    elements:
      plate: {type: rect, box: [0, 0, 46, 32], radius: 5, fill: white, stroke: "{{ vars.ink }}", stroke_width: 0.4}
      heading: {type: text, text: "{{ heading }}", box: [1, 13, 44, 6], font_size: 11, bold: true, color: "{{ vars.ink }}", align: center, valign: middle}
      result: {type: text, text: "{{ result }}", box: [1, 19, 44, 12], font_size: 9, leading: 1.1, color: "{{ vars.ink }}", align: center}

  clash:
    extends: plaque
    let:
      foe: "{{ lookup(tables.elements, element=victim).foe }}"
      heading: "{{ foe | title }} destroys {{ victim | title }}"
      result: "If a bowl holds only these\nelements, send one {{ victim | title }}\nhome. It does not score."
    elements:
      foe: {type: group, layout: pictured-stone, let: {shown: "{{ foe }}"}, at: [13.5, 7.4], size: 11}
      victim: {type: group, layout: pictured-stone, let: {shown: "{{ victim }}"}, at: [32.5, 7.4], size: 11}
      bolt: {type: path, d: M 24.4 2.4 L 20.8 8.2 H 22.8 L 21.6 12.4 L 25.2 6.5 H 23.2 Z, fill: "{{ vars.gold }}"}

  balance:
    extends: plaque
    let:
      heading: All in balance
      result: "Sow into a bowl so that it\nholds exactly one of each,\nand you may go again."
    elements:
      stone:
        type: group
        layout: pictured-stone
        repeat: {of: "{{ tables.elements }}"}
        let: {shown: "{{ of.element }}"}
        at: ["{{ 7.7 + 10.2 * index }}", 7.4]
        size: 9.6

  stone:
    view: [20, 20]
    background: "{{ colour }}"
    elements:
      ring: {type: circle, size: 16.6, stroke: "{{ figure }}", stroke_width: 0.35}
      emblem: {type: icon, icon: "emblem-{{ element }}", at: [10, 9.8], size: 11.4, color: "{{ figure }}"}

  pictured-stone:
    view: [20, 20]
    let:
      of: "{{ lookup(tables.elements, element=shown) }}"
    elements:
      disc: {type: circle, size: 19.6, fill: "{{ of.colour }}", stroke: "{{ of.deep }}", stroke_width: 0.4}
      ring: {type: circle, size: 16.6, stroke: "{{ of.figure }}", stroke_width: 0.35}
      emblem: {type: icon, icon: "emblem-{{ shown }}", at: [10, 9.8], size: 11.4, color: "{{ of.figure }}"}

  marker:
    background: "{{ vars.sand }}"
    elements:
      frame: {type: shape, shape: hex, size: 82%, fill: white, stroke: "{{ deep }}", stroke_width: 0.4}
      emblem: {type: icon, icon: "emblem-{{ element }}", size: 9.4, color: "{{ deep }}"}

  score-track:
    background: "{{ vars.parchment }}"
    elements:
      panel: {type: rect, box: [0, 0, 49, 100%], fill: "{{ wash }}"}
      frame: {type: rect, box: [3.5, 3.5, 247, 100% - 7], stroke: "{{ vars.gold }}", stroke_width: 0.5}
      rays: {type: polygon, sides: 24, inner: 0.82, at: [26, 21], size: 31, fill: "{{ vars.gold }}"}
      emblem: {type: group, layout: pictured-stone, let: {shown: "{{ element }}"}, at: [26, 21], size: 25}
      name: {type: text, text: "{{ element | upper }}", box: [5, 37.5, 42, 8], font_size: 16, bold: true, letter_spacing: 1.2, color: "{{ deep }}", align: center, valign: middle}
      shelf: {type: rect, box: [52, 37.2, 196, 1.4], repeat: "{{ vars.flask_rows }}", step: [0, 34], radius: 0.7, fill: "{{ vars.gold }}"}
      reminder:
        type: text
        markup: true
        text: >-
          Score a point whenever a {{ element | title }} stone comes round and lands in a {{ element | title }} bowl.
          **The first player to reach {{ rules.points_to_win }} wins.**
        box: [50, 100% - 11.6, 199, 7.4]
        font_size: 10
        min_font_size: 8
        color: "{{ vars.ink }}"
        align: center
        valign: middle

  # Each flask is fuller than the last, and the winning one holds gold.
  flask:
    let:
      wins: "{{ space.value == rules.points_to_win }}"
      level: "{{ 22 - 20 * min(space.value / max(rules.points_to_win, 1), 1) }}"
    elements:
      glory: {type: polygon, when: wins, sides: 4, inner: 0.3, repeat: {star: [[1.5, -2, 4.5], [20.5, -3.5, 5.5], [4, -6, 2.5]]}, at: ["{{ star[0] }}", "{{ star[1] }}"], size: "{{ star[2] }}", fill: "{{ vars.gold }}"}
      cork: {type: path, d: M 8.4 -8.4 H 13.6 L 13 -4 H 9 Z, fill: "#e0bd85", stroke: "{{ vars.ink }}", stroke_width: 0.3, round: true}
      glass: {type: path, d: M 8 -5.4 V 0.42 A 11 11 0 1 0 14 0.42 V -5.4 Z, fill: white, stroke: "{{ vars.ink }}", stroke_width: 0.45, round: true}
      lip: {type: rect, box: [7, -6.2, 8, 1.5], radius: 0.75, fill: white, stroke: "{{ vars.ink }}", stroke_width: 0.4}
      potion:
        type: group
        when: space.value
        size: 20
        view: [22, 22]
        clip: circle
        elements:
          liquid:
            type: path
            d: "M 0 {{ level }} q 5.5 -1.6 11 0 t 11 0 V 24 H 0 Z"
            fill: "{{ vars.sand if wins else mix(wash, colour, 0.3) }}"
      shine: {type: path, d: M 3.2 9 A 8 8 0 0 1 7 4, stroke: "{{ 'white' if level < 6 else wash }}", stroke_width: 0.8, round: true}
      number: {type: text, text: "{{ space.value }}{{ '.' if space.value in [6, 9] }}", size: 18, font_size: 24, bold: true, color: "{{ vars.ink }}", align: center, valign: middle}

  hourglass:
    background: "{{ vars.parchment }}"
    let:
      wood: "#e0bd85"
    elements:
      glass:
        type: path
        d: M 8 14 H 108 C 113 44 84 72 70 88 Q 66.5 93 70 98 C 84 114 113 142 108 172 H 8 C 3 142 32 114 46 98 Q 49.5 93 46 88 C 32 72 3 44 8 14 Z
        fill: "linear-gradient(#f3f8fa 45%, {{ vars.pale_gold }} 70%, {{ vars.sand }})"
        stroke: "{{ vars.ink }}"
        stroke_width: 0.6
      trickle:
        type: line
        repeat: "{{ (spaces.sand | length) - 1 }}"
        from: ["{{ spaces.sand[index].x }}", "{{ spaces.sand[index].y }}"]
        to: ["{{ spaces.sand[index + 1].x }}", "{{ spaces.sand[index + 1].y }}"]
        stroke: "{{ vars.ink }}"
        stroke_width: 1.6
      cap: {type: rect, box: [4, 4, 108, 10], repeat: 2, step: [0, 168], radius: 5, fill: "{{ wood }}", stroke: "{{ vars.ink }}", stroke_width: 0.5}
      name: {type: text, text: THE HOURGLASS, box: [8, 4, 100, 10], font_size: 16, bold: true, letter_spacing: 1.2, color: "{{ vars.ink }}", align: center, valign: middle}
      ending: {type: text, text: "At 0, the higher score wins. Equal scores are a draw.", box: [8, 172, 100, 10], font_size: 10.5, bold: true, color: "{{ vars.ink }}", align: center, valign: middle}
      reminder:
        type: text
        markup: true
        repeat: {words: ["**Nobody scored\nthis turn?**\nMove down one.", "**Somebody\nscored?**\nGo back to {{ rules.hourglass_turns }}."]}
        text: "{{ words }}"
        box: [4, 82, 34, 22]
        step: [74, 0]
        font_size: 10.5
        color: "{{ vars.ink }}"
        align: center
        valign: middle
      star: {type: polygon, sides: 4, inner: 0.32, repeat: {star: [[11, 71], [105, 71], [11, 115], [105, 115]]}, at: ["{{ star[0] }}", "{{ star[1] }}"], size: 7, fill: "{{ vars.gold }}"}

  grain:
    let:
      is_end: "{{ space.value in [0, rules.hourglass_turns] }}"
    elements:
      disc: {type: circle, size: 13, fill: "{{ vars.ink if is_end else 'white' }}", stroke: "{{ vars.ink }}", stroke_width: 0.35}
      number: {type: text, text: "{{ space.value }}{{ '.' if space.value in [6, 9] }}", size: 12, font_size: 16, bold: true, color: "{{ 'white' if is_end else vars.ink }}", align: center, valign: middle}

  sand-marker:
    background: "{{ vars.sand }}"
    elements:
      ring: {type: circle, size: 84%, fill: white, stroke: "{{ vars.ink }}", stroke_width: 0.35}
      emblem: {type: icon, icon: hourglass-half, size: 6.4, color: "{{ vars.ink }}"}

  # The rulebook's cover: the wheel, glowing in the dark. The title is printed above it.
  cover:
    background: "radial-gradient(circle at 50% 59%, #b0672a 22%, #5c2a1c 50%, #24151a)"
    elements:
      star:
        type: polygon
        sides: 4
        inner: 0.32
        repeat: {star: [[20, 26, 7], [34, 19, 4], [190, 24, 6], [176, 18, 3.5], [24, 70, 5], [188, 66, 6], [14, 146, 4], [197, 148, 5], [14, 200, 5], [197, 202, 4]]}
        at: ["{{ star[0] }}", "{{ star[1] }}"]
        size: "{{ star[2] }}"
        fill: "{{ vars.gold }}"
      rays: {type: polygon, sides: 48, inner: 0.9, at: [105, 175], size: 150, fill: "radial-gradient(closest-side, #f6d77a 88%, {{ vars.gold }})"}
      wheel: {type: group, layout: cover-wheel, at: [105, 175], size: 137}
      emblem:
        type: image
        repeat: {emblem: [[sun, 27, 113], [moon, 184, 113], [retort, 27, 233], [hourglass, 185, 233]]}
        file: "../components/elemental-cycle/art/{{ emblem[0] }}.svg"
        at: ["{{ emblem[1] }}", "{{ emblem[2] }}"]
        size: 27

  cover-wheel:
    view: [254, 254]
    elements:
      quarter: {type: group, layout: quarter, repeat: {of: "{{ tables.elements }}"}, box: [0, 0, 254, 254], rotate: "{{ 90 * index }}"}
      spoke: {type: group, layout: spoke, box: [0, 0, 254, 254], repeat: 4, rotate: "{{ 45 + 90 * index }}"}
      rim: {type: circle, size: 247, stroke: "{{ vars.ink }}", stroke_width: 0.8}
      hub: {type: circle, size: 116, fill: "radial-gradient(closest-side, #7a3a1e, #24151a)", stroke: "{{ vars.gold }}", stroke_width: 1.5}
      sun: {type: image, file: ../components/elemental-cycle/art/sun.svg, size: 100}
      stone:
        type: group
        layout: pictured-stone
        repeat: "{{ vars.bowls }}"
        let:
          shown: "{{ tables.elements[index // rules.bowls_per_element].element }}"
          turn: "{{ (index + 0.5) * 360 / vars.bowls - 45 }}"
        at: ["{{ 127 + 91 * sin(turn) }}", "{{ 127 - 91 * cos(turn) }}"]
        size: "{{ min(37, 450 / vars.bowls) }}"
