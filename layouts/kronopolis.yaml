# The faces of Kronopolis. `look` is a period's row of tables.periods: its material and its colours.
format: 1
layouts:
  timeline:
    background: white
    let:
      foot: "{{ 90 + vars.pitch * rules.laps }}"
      span: "{{ vars.pitch * rules.eras / 3 }}"
    elements:
      skyline: {type: image, box: [0, 0, 100%, 63], file: ../components/kronopolis/art/skyline.svg, fit: stretch}
      title: {type: text, box: [8, 6, 110, 17], text: "{{ game.title }}", font: display, font_size: 44, bold: true, color: "{{ vars.ink }}"}
      subtitle: {type: text, box: [9, 23, 90, 6], text: City on the Edge of Time, font: display, font_size: 13, italic: true, color: "{{ vars.rift }}"}
      ground: {type: rect, box: [0, 62.6, 100%, 0.8], fill: "{{ vars.ink }}"}
      flux_name: {type: text, box: [7, 66, 30, 7], text: Flux →, font: display, font_size: 16, bold: true, color: "{{ vars.rift }}", align: center}
      flux_note: {type: text, box: [5, 73, 34, 7], text: "One era a turn. After {{ rules.eras }}, back to 1 and compress.", font_size: 7.5, color: "{{ vars.ink }}", align: center}
      compression_name: {type: text, box: [4, 84, 36, 6], text: Compression ↓, font: display, font_size: 12, bold: true, color: "{{ vars.rift }}", align: center}
      pool:
        type: group
        repeat: {look: "{{ tables.periods }}"}
        box: ["{{ 41 + span * index }}", "{{ foot }}", "{{ span - 1.5 }}", 29.3]
        layout: pool
      version: {type: text, box: [100% - 52, 100% - 6.8, 41, 3], text: "{{ game.title }} {{ game.version }}", font_size: 7, color: dimgray, align: right, stamp: true}

  pool:
    elements:
      panel: {type: rect, box: trim, radius: 2, fill: "{{ look.pale }}", stroke: "{{ look.dark }}", stroke_width: 0.4}
      name: {type: text, box: [5, 3, 60, 11], text: "The {{ look.period | title }}", font: display, font_size: 24, bold: true, color: "{{ look.dark }}"}
      material: {type: icon, box: [5, 15, 11, 11], icon: "{{ look.material }}"}
      builds: {type: text, box: [18, 15, 32, 11], text: "builds with **{{ look.material }}**", markup: true, font_size: 10, valign: middle, color: "{{ look.dark }}"}
      yard: {type: rect, box: [100% - 72, 2.5, 69.5, 24.3], radius: 2, fill: white, stroke: "{{ look.dark }}", stroke_width: 0.3, dash: [1.5, 1.2]}
      yard_name: {type: text, box: [100% - 31, 4, 26, 6], text: Worker pool, font: display, italic: true, font_size: 12, color: "{{ look.dark }}", align: right}

  square:
    let:
      look: "{{ lookup(tables.periods, period=space.region) }}"
    elements:
      plot: {type: rect, box: trim, radius: 1, fill: "{{ mix('white', look.pale, 0.25 + 0.75 * space.row / rules.laps) }}"}
      # The sooner a row is exposed, the deeper it is cracked.
      crack:
        type: image
        file: "kronopolis/art/crack-{{ (space.column + space.row * 2) % 4 }}.svg"
        box: [0, 0, 100%, "{{ 32.5 * (1 - (space.row - 1) / rules.laps) }}"]
        focus: top
      edge: {type: rect, box: trim, radius: 1, stroke: "{{ look.dark }}", stroke_width: 0.4}
      name: {type: text, box: [2, 100% - 6, 10, 4.5], text: "{{ space.label }}", font: display, font_size: 11, bold: true, color: "{{ look.dark }}", valign: middle}

  era:
    let:
      look: "{{ tables.periods[(space.index * 3 // rules.eras) | int] }}"
    elements:
      arrow: {type: polygon, points: [[0, 0], [100% - 3, 0], [100%, 50%], [100% - 3, 100%], [0, 100%], [3, 50%]], fill: "{{ mix(look.pale, look.mid, 0.45) }}", stroke: "{{ look.dark }}", stroke_width: 0.4}
      dial: {type: circle, size: 18, fill: white, stroke: "{{ look.dark }}", stroke_width: 0.3}
      hour: {type: circle, size: 2.4, at: ["{{ this.width / 2 + 9 * sin(360 * space.value / rules.eras) }}", "{{ this.height / 2 - 9 * cos(360 * space.value / rules.eras) }}"], fill: "{{ vars.rift }}"}
      number: {type: text, size: 14, text: "{{ space.value }}", font: display, font_size: 26, bold: true, color: "{{ look.dark }}", align: center, valign: middle}
      heading: {type: text, when: rules.laps <= 6, at: [100% - 6, 3], size: [7, 3.2], text: turn, font_size: 7, leading: 1, color: "{{ look.dark }}", align: center, valign: middle}
      # The turn number on each lap, where neither the pawn nor a tile can cover it.
      turn:
        type: text
        repeat: "{{ rules.laps }}"
        when: rules.laps <= 6
        text: "{{ index * rules.eras + space.value }}"
        at: [100% - 4.2, "{{ 12.5 + min(4, 16 / rules.laps) * (index - (rules.laps - 1) / 2) }}"]
        size: [4.6, 3.8]
        font_size: "{{ 9.5 if rules.laps <= 4 else 7.5 }}"
        leading: 1
        bold: true
        color: "{{ look.dark }}"
        align: center
        valign: middle

  compression:
    let:
      is_end: "{{ space.value > rules.laps }}"
    elements:
      plate: {type: rect, box: trim, radius: 3, fill: "{{ 'white' if is_end else vars.rift_tint }}", stroke: "{{ vars.rift }}", stroke_width: 0.5}
      number: {type: text, when: not is_end, box: [0, 2, 100%, 12], text: "{{ space.value }}", font: display, font_size: 28, bold: true, color: "{{ vars.rift }}", align: center, valign: middle}
      vortex: {type: image, when: is_end, box: [0, 1, 100%, 19], file: ../components/kronopolis/art/singularity.svg}
      meaning:
        type: text
        box: [1, 15, 100% - 2, 9.5]
        text: "{{ 'Singularity' if is_end else 'The top square is exposed' if space.value == 1 else 'The top ' ~ space.value ~ ' squares are exposed' }}"
        font_size: 8
        bold: "{{ is_end }}"
        color: "{{ vars.ink }}"
        align: center
        valign: bottom

  building:
    let:
      look: "{{ lookup(tables.periods, period=period) }}"
      does: "{{ lookup(tables.effects, effect=effect) }}"
    background: "{{ look.pale }}"
    elements:
      picture: {type: image, box: [8, 6.6, 22.5, 18.3], file: "kronopolis/art/{{ picture }}.svg", focus: bottom}
      foot: {type: rect, box: [0, 24.7, 100%, 7.05], fill: "{{ look.dark if effect != 'stabilize' else vars.rift }}"}
      banner: {type: polygon, points: [[1.2, 1.2], [8.2, 1.2], [8.2, 14], [4.7, 16], [1.2, 14]], fill: white, stroke: "{{ look.dark }}", stroke_width: 0.3}
      cost: {type: text, box: [1.5, 2.2, 6.4, 5.5], text: "{{ cost }}", font_size: 13, min_font_size: 8, bold: true, color: "{{ look.dark }}", align: center, valign: middle}
      material: {type: icon, at: [4.7, 10.7], size: 5.4, icon: "{{ look.material }}"}
      name: {type: text, box: [9.4, 1.8, 20.4, 4.4], text: "{{ name }}", font: display, font_size: 10.5, min_font_size: 7, bold: true, color: "{{ look.dark }}", align: center, valign: middle}
      effect:
        type: text
        box: [1.5, 25.2, 28.75, 4.8]
        text: "{{ does.tile | replace('N', does.words[:power] | last if does.words else power) }}"
        markup: true
        font_size: 8
        min_font_size: 7
        bold: true
        color: white
        align: center
        valign: middle

  worker:
    let:
      look: "{{ lookup(tables.periods, period=period) }}"
    background: "{{ look.pale }}"
    elements:
      halo: {type: circle, at: [50%, 14], size: 16, fill: white}
      figure: {type: image, box: [1, 2.5, 100% - 2, 30], file: "kronopolis/art/{{ period }}-worker.svg", focus: bottom}
      # The name stands clear of the slot that a print service cuts in a standee.
      foot: {type: rect, box: [0, 32, 100%, 100% - 32], fill: "{{ look.dark }}"}
      name: {type: text, box: [1.5, 32.5, 100% - 3, 5], text: "{{ period | title }}", font: display, font_size: 10, bold: true, color: white, align: center, valign: middle}

  pawn:
    background: "{{ vars.rift_tint }}"
    elements:
      figure: {type: image, box: [1, 4, 100% - 2, 100% - 6], file: ../components/kronopolis/art/pawn.svg, focus: bottom}

  # Each side has the colour of the period that it throws things to.
  flux-side:
    extends: die-number
    let:
      look: "{{ tables.periods[min(2, max(0, (value - 1) * 3 // rules.eras)) | int] if value is number else tables.periods[0] }}"
      number_color: "{{ vars.ink }}"
    background: "{{ mix(look.pale, look.mid, 0.3) }}"
    elements:
      number: {font: display}

  gather-side:
    let:
      look: "{{ lookup(tables.periods, period=period) }}"
    background: "{{ vars.rift_tint if value == 'K' else look.pale }}"
    elements:
      rim: {type: rect, size: 100% - 2, radius: 1.5, stroke: "{{ look.dark }}", stroke_width: 0.3}
      sign: {type: icon, at: [68%, 50%], size: "{{ 8 if value == 'K' else 6.4 }}", icon: "{{ 'kronolium' if value == 'K' else look.material }}"}
      amount: {type: text, at: [31%, 50%], size: [6.4, 10], text: "{{ value }}", font_size: 20, min_font_size: 7, bold: true, color: "{{ vars.rift if value == 'K' else look.dark }}", align: center, valign: middle}

  # A token shows its good once for each that it is worth, and is ringed if that is more than one.
  goods:
    background: "{{ pale }}"
    elements:
      ring: {type: rect, when: value > 1, size: 100% - 2.4, radius: 2, fill: "{{ mix(pale, mid, 0.35) }}", stroke: "{{ dark }}", stroke_width: 0.5}
      one: {type: icon, when: value == 1, at: [59%, 42%], size: 11.5, icon: "{{ material }}"}
      several:
        type: icon
        when: value > 1
        repeat: {spot: [[6, 5.7], [13, 5.7], [13, 13]]}
        at: "{{ spot }}"
        size: 6.6
        icon: "{{ material }}"
      worth: {type: text, at: ["{{ 4.4 if value == 1 else 5.8 }}", "{{ 14.4 if value == 1 else 13.2 }}"], size: [5.5, 6], text: "{{ value }}", font_size: 15, bold: true, color: "{{ dark }}", align: center, valign: middle}

  kronolium:
    extends: goods
    let: {material: kronolium, dark: "{{ vars.rift }}", mid: "#ee8cc4", pale: "{{ vars.rift_tint }}"}

  period-card:
    let:
      tiles: "{{ find(tables.buildings, period=period) }}"
      pitch: "{{ min(19, 78 / max(tiles | length, 1)) }}"
    elements:
      view: {type: image, box: [0, 0, 100%, 26], file: ../components/kronopolis/art/skyline.svg, fit: cover, focus: ["{{ {'past': 0.12, 'present': 0.55, 'future': 1}[period] }}", 1]}
      band: {type: rect, box: [0, 26, 100%, 9], fill: "{{ dark }}"}
      name: {type: text, box: [4, 26, 36, 9], text: "The {{ period | title }}", font: display, font_size: 16, bold: true, color: white, valign: middle}
      builds: {type: text, box: [38, 26, 27.5, 9], text: "builds with {{ material }}", font_size: 8, color: white, align: right, valign: middle}
      building:
        type: group
        repeat: {tile: "{{ tiles }}"}
        let: {does: "{{ lookup(tables.effects, effect=tile.effect) }}"}
        box: [4, "{{ 37.5 + pitch * index }}", 62, "{{ pitch }}"]
        elements:
          picture: {type: image, box: [0, 1, 16, 100% - 3], file: "kronopolis/art/{{ tile.picture }}.svg"}
          name: {type: text, box: [18, 1, 32, 4.6], text: "{{ tile.name }}", font: display, font_size: 11, bold: true, color: "{{ dark }}"}
          cost: {type: text, box: [48, 1, 14, 4.6], text: "{{ tile.cost }} :{{ material }}:", markup: true, font_size: 11, bold: true, color: "{{ dark }}", align: right}
          effect: {type: text, box: [18, 6, 44, 100% - 6.5], text: "{{ does.aid | replace('N', does.words[:tile.power] | last if does.words else tile.power) }}", font_size: 8, min_font_size: 7, color: "{{ vars.ink }}"}
          rule: {type: line, when: not tile == tiles | last, from: [0, 100%], to: [100%, 100%], stroke: "{{ mid }}", stroke_width: 0.25}

  turn-card:
    elements:
      band: {type: rect, box: [0, 0, 100%, 14], fill: "{{ vars.rift_tint }}"}
      name: {type: text, box: [5, 4, 60, 8], text: A turn, font: display, font_size: 18, bold: true, color: "{{ vars.rift }}", valign: middle}
      sign: {type: icon, at: [100% - 9, 8], size: 9, icon: kronolium}
      step:
        type: group
        repeat:
          step:
            - {top: 16.5, height: 9, text: "**Place** each worker on a square of its own in its period."}
            - top: 27
              height: 38.5
              text: |
                **Do their jobs,** from left to right, and down each era.
                **Gather:** roll, and add to the pile here (up to {{ rules.pile_limit }} materials, and any :kronolium:).
                **Build,** if the square is empty: buy a tile, or a lost worker for {{ rules.worker_cost }}.
                **Activate** the building here. A Stabilizer loads {{ rules.fuel_per_turn }} :kronolium:.
                **Travel** from a Gate.
            - {top: 66, height: 23, text: "**Roll the flux die.** From the top, each exposed building or pile moves with its worker to that era’s highest empty square. If there is none, both are lost. If you roll the flux pawn’s own era, nothing moves."}
            - {top: 89.5, height: 12.5, text: "**Return** the workers, and move the flux pawn. After era {{ rules.eras }}, move the compression pawn too."}
        box: [4, "{{ step.top }}", 100% - 8, "{{ step.height }}"]
        elements:
          disc: {type: circle, at: [2.8, 2.8], size: 5.6, fill: "{{ vars.rift }}"}
          number: {type: text, at: [2.8, 2.8], size: 5.6, text: "{{ index + 1 }}", font_size: 10, bold: true, color: white, align: center, valign: middle}
          words: {type: text, box: [7.5, 0.6, 100% - 7.5, 100% - 0.6], text: "{{ step.text }}", markup: true, font_size: 8.5, min_font_size: 7, paragraph_gap: 1.2, color: "{{ vars.ink }}"}
      foot: {type: rect, box: [0, 100% - 18, 100%, 18], fill: "{{ vars.rift_tint }}"}
      goal: {type: text, box: [5, 100% - 17, 100% - 10, 13], text: "**You win** if, after step 1, every period has a worker on a full Stabilizer. You have {{ vars.turns }} turns.", markup: true, font_size: 8.5, min_font_size: 7, color: "{{ vars.ink }}", valign: middle}

  # The rulebook's cover: a clock of the eras, with the three periods circling the singularity.
  cover:
    background: "radial-gradient(circle 190mm at 50% 56%, {{ vars.rift }} 20%, #5a1d58 52%, {{ vars.ink }} 85%)"
    elements:
      ripple: {type: circle, repeat: 6, at: [105, 166], size: "{{ 190 + 13 * index + 5 * index * index }}", stroke: "#ee8cc440", stroke_width: 0.3}
      spark:
        type: polygon
        repeat: 70
        sides: 4
        inner: 0.3
        at: ["{{ 210 * random(index, 1) }}", "{{ 297 * random(index, 2) }}"]
        size: "{{ 1 + 3 * random(index, 3) ** 3 }}"
        fill: "#ee8cc4"
      clock: {type: circle, at: [105, 166], size: 176, fill: "{{ vars.ink }}", stroke: "{{ tables.periods[0].mid }}", stroke_width: 1.4, glow: {color: "#ee8cc4", blur: 6}}
      minute: {type: rect, repeat: 60, at: ["{{ 105 + 84.5 * sin(6 * index) }}", "{{ 166 - 84.5 * cos(6 * index) }}"], size: [0.5, 3], rotate: "{{ 6 * index }}", fill: "{{ tables.periods[0].mid }}"}
      hour:
        type: text
        repeat: "{{ rules.eras }}"
        let: {angle: "{{ 360 * (index + 1) / rules.eras }}"}
        text: "{{ index + 1 }}"
        at: ["{{ 105 + 76 * sin(angle) }}", "{{ 166 - 76 * cos(angle) }}"]
        size: [14, 12]
        font: display
        font_size: 25
        bold: true
        color: "{{ tables.periods[index * 3 // rules.eras].mid }}"
        align: center
        valign: middle
      face: {type: circle, at: [105, 166], size: 138, fill: "radial-gradient(closest-side, white, {{ vars.rift_tint }} 45%, #f3b3d8)"}
      vortex: {type: image, file: ../components/kronopolis/art/singularity.svg, at: [105, 166], size: 140, clip: circle}
      period:
        type: group
        repeat: {look: "{{ tables.periods }}"}
        at: ["{{ 105 + 39 * sin(60 + 120 * index) }}", "{{ 166 - 39 * cos(60 + 120 * index) }}"]
        size: 59
        elements:
          view: {type: image, file: ../components/kronopolis/art/skyline.svg, box: trim, fit: cover, focus: ["{{ [0.265, 0.525, 0.9][index] }}", 1], clip: circle}
          rim: {type: circle, box: trim, stroke: "{{ look.dark }}", stroke_width: 1.4}
      title: {type: text, text: "{{ game.title }}", box: [15, 22, 180, 36], font: display, font_size: 82, min_font_size: 20, leading: 1.1, bold: true, color: "linear-gradient(90deg, #f5cf94, #cfe0f2, #8fe8d7)", align: center, valign: middle}
      subtitle: {type: text, text: City on the Edge of Time, box: [20, 58, 170, 11], font: display, font_size: 22, italic: true, color: white, align: center}
