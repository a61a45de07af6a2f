# The Irish sea: knotwork and waves, with ice on one side and steam on the other.
format: 1
layouts:
  calendar:
    background: "{{ vars.foam }}"
    let:
      right: [1, 1, -1, -1]     # the corner of each season
      down: [-1, 1, 1, -1]
    elements:
      rim: {type: circle, size: 115, fill: white, stroke: "{{ vars.sea }}", stroke_width: 0.4}
      knot: {type: image, file: ../components/lirs-challenge/art/knot-ring.svg, size: 113.4, color: "{{ vars.sea }}"}
      quarter:
        type: group
        repeat: {season: "{{ vars.seasons }}"}
        rotate: "{{ 90 * index }}"
        elements:
          wedge:
            type: path
            d: M 63.5 63.5 V 14.3 A 49.2 49.2 0 0 1 112.7 63.5 Z
            fill: "{{ vars.season_tints[season] }}"
            stroke: white
            stroke_width: 0.8
          name:
            type: text
            text: "{{ season | upper }}"
            at: [82.2, 44.8]
            size: [26, 5]
            rotate: "{{ 225 if index in [1, 2] else 45 }}"
            font: Source Serif Pro
            font_size: 10
            bold: true
            color: "{{ vars.ink }}"
            align: center
            valign: middle
      onward:
        type: group
        repeat: {season: "{{ vars.seasons }}"}
        rotate: "{{ 90 * index }}"
        elements:
          arrow: {type: polygon, points: [[61.6, 15.2], [66, 17.4], [61.6, 19.6], [62.6, 17.4]], fill: "{{ vars.season_colors[season] }}"}
      hub: {type: circle, size: 43, fill: white, stroke: "{{ vars.gold }}", stroke_width: 0.6}
      year: {type: text, text: YEAR, size: [11, 4], font_size: 8, bold: true, color: "{{ vars.ink }}", align: center, valign: middle}
      corner:
        type: group
        repeat: {season: "{{ vars.seasons }}"}
        at: ["{{ 63.5 + 50.7 * right[index] }}", "{{ 63.5 + 50.7 * down[index] }}"]
        size: 19.2
        view: [20, 20]
        elements:
          disc: {type: circle, fill: white, stroke: "{{ vars.season_colors[season] }}", stroke_width: 0.5}
          goal: {type: icon, when: season in vars.goals, icon: "{{ vars.goals[season] }}", at: [10, 7.5], size: 9}
          mild: {type: icon, when: season not in vars.goals, icon: "{{ season }}", at: [10, 7.5], size: 9, color: "{{ vars.season_colors[season] }}"}
          task:
            type: text
            text: "{{ {'summer': 'Freeze!', 'winter': 'Boil!'}[season] if season in vars.goals else 'Mild die' }}"
            box: [2, 12.6, 16, 4]
            font_size: 8
            bold: true
            color: "{{ vars.ink }}"
            align: center

  turn-space:
    background: white
    let:
      tone: "{{ vars.season_colors[space.region] if space.region else vars.ink }}"
    elements:
      ring: {type: circle, stroke: "{{ tone }}", stroke_width: 0.5}
      season: {type: icon, when: space.region, icon: "{{ space.region }}", at: [50%, 34%], size: 44%, color: "{{ tone }}"}
      turn:
        type: text
        text: "{{ space.index % rules.turns_per_season + 1 }}"
        box: [0, 58%, 100%, 34%]
        font_size: 12
        bold: true
        color: "{{ vars.ink }}"
        align: center
        valign: middle

  year-space:
    background: "#fbf1d9"
    elements:
      ring: {type: circle, stroke: "{{ vars.gold }}", stroke_width: 0.4}
      year: {type: text, text: "{{ space.value }}", font: Source Serif Pro, font_size: 20, bold: true, color: "{{ vars.ink }}", align: center, valign: middle}

  calendar-marker:
    background: "{{ vars.sea if marks == 'turn' else '#8a6420' }}"
    elements:
      ring: {type: circle, size: 10.8, stroke: white, stroke_width: 0.3}
      name: {type: text, text: "{{ marks | capitalize }}", font_size: 9, bold: true, color: white, align: center, valign: middle}

  score-track:
    background: "{{ vars.foam }}"
    elements:
      waves: {type: image, file: ../components/lirs-challenge/art/waves.svg, box: [0, 100% - 12, 254, 12], fit: cover}
      title: {type: text, text: "{{ game.title | replace(\"'\", '’') }}", box: [4, 4, 40, 17], font: Source Serif Pro, font_size: 21, min_font_size: 10, leading: 1, bold: true, color: "{{ vars.ink }}", align: center, valign: middle}
      knot: {type: image, file: ../components/lirs-challenge/art/knot-short.svg, box: [4, 23, 40, 5], color: "{{ vars.gold }}"}
      purpose: {type: text, text: "Lir’s favour, in points", box: [4, 30, 40, 5], font: Source Serif Pro, italic: true, color: "{{ vars.ink }}", align: center}
      current:
        type: line
        repeat: "{{ (spaces.points | length) - 1 }}"
        from: ["{{ spaces.points[index].x }}", "{{ spaces.points[index].y }}"]
        to: ["{{ spaces.points[index + 1].x }}", "{{ spaces.points[index + 1].y }}"]
        stroke: "{{ vars.gold }}"
        stroke_width: 2.4

  stepping-stone:
    elements:
      stone: {type: rect, radius: 1.5, fill: "{{ 'white' if space.index else '#fbf1d9' }}", stroke: "{{ vars.sea }}", stroke_width: 0.4}
      wreath: {type: image, when: this.width > 17, file: ../components/lirs-challenge/art/knot-wreath.svg, size: 92%, color: "#8fcbcb"}
      points: {type: text, text: "{{ space.value }}", font: Source Serif Pro, font_size: 19, min_font_size: 10, bold: true, color: "{{ vars.ink }}", align: center, valign: middle}
      underline: {type: rect, when: "space.value in [6, 9]", at: [50%, 50% + 3.2], size: [3, 0.4], fill: "{{ vars.ink }}"}

  scoring-face:
    background: "{{ vars.sea }}"
    elements:
      wreath: {type: image, file: ../components/lirs-challenge/art/knot-wreath.svg, size: 92%, color: "#aedcda"}
      number: {type: text, text: "{{ value }}", font_size: 22, min_font_size: 10, bold: true, color: white, align: center, valign: middle}

  mild-face:
    background: "{{ {'red': '#fde8d6', 'blue': '#e0f1fc'}[colour] if value and colour in ['red', 'blue'] else 'white' }}"
    let:
      sign: "{{ 'heat' if colour == 'red' else 'cold' }}"
    elements:
      frame: {type: rect, size: 88%, radius: 2, stroke: "{{ vars[sign] if value else '#aedcda' }}", stroke_width: 0.4}
      number: {type: text, when: value, text: "{{ value }}", box: [11%, 15%, 36%, 70%], font_size: 22, min_font_size: 7, bold: true, color: "{{ vars[sign] }}", align: center, valign: middle}
      sign: {type: icon, when: value, icon: "{{ sign }}", at: [68%, 50%], size: 42%}

  water-state:
    view: [42, 42]
    background: "{{ vars.foam }}"
    elements:
      scene: {type: image, file: "lirs-challenge/art/{{ value }}.svg", box: trim}
      band: {type: rect, box: [0, 32, 42, 10], fill: "{{ vars.cold if value == 'frozen' else vars.heat if value == 'boiling' else vars.sea }}"}
      owner: {type: icon, icon: "{{ emblem }}", at: [21, 10.4], size: 5.6, color: "{{ color }}"}
      state: {type: text, text: "{{ value | upper }}", box: [6, 33.5, 30, 6.5], font: Source Serif Pro, font_size: 15, bold: true, color: white, align: center, valign: middle}

  mat:
    background: white
    elements:
      shore: {type: rect, box: [0, 66, 254, 35.6], fill: "{{ mix(color, 'white', 0.88) }}"}
      knot: {type: image, file: ../components/lirs-challenge/art/knot-band.svg, box: [3.5, 3.3, 247, 6.9], color: "{{ color }}"}
      stockpile:
        type: group
        repeat: {sign: [cold, heat]}
        box: [5, 19.8, 43, 44]
        step: [45, 0]
        elements:
          pit: {type: rect, radius: 3, fill: "{{ mix(vars[sign], 'white', 0.93) }}", stroke: "{{ mix(vars[sign], 'white', 0.35) }}", stroke_width: 0.4}
          scene: {type: image, file: "lirs-challenge/art/{{ 'ice' if sign == 'cold' else 'steam' }}-corner.svg", box: [1.5, 27.8, 40, 16]}
          sign: {type: icon, icon: "{{ sign }}", at: [21.5, 17], size: 13, color: "{{ mix(vars[sign], 'white', 0.55) }}"}
          name: {type: text, text: "Saved {{ sign }}", box: [2, 2.5, 39, 5], font_size: 9, bold: true, color: "{{ vars[sign] }}", align: center}
      owner: {type: icon, icon: "{{ emblem }}", at: [9, 15], size: 7, color: "{{ color }}"}
      title: {type: text, text: "The {{ sprite }}’s stockpile", box: [14.5, 11.4, 78, 7.5], font: Source Serif Pro, font_size: 15, bold: true, color: "{{ color }}", valign: middle}
      cauldron: {type: image, file: ../components/lirs-challenge/art/cauldron.svg, box: [95, 14.5, 43, 49]}
      cauldron_name: {type: text, text: Cauldron, box: [96, 12.5, 41, 7], font: Source Serif Pro, font_size: 13, bold: true, color: "{{ vars.ink }}", align: center, valign: middle}
      choices:
        type: text
        text: "**Bank:** your marker\n**Spend:** your tokens\n**Pass:** leave it empty"
        markup: true
        box: [99, 35, 35, 18]
        font_size: 8
        leading: 1.5
        color: "{{ vars.ink }}"
        align: center
        valign: middle
      lake: {type: image, file: ../components/lirs-challenge/art/lake.svg, box: [139.5, 10.4, 111, 55.5]}
      lake_name: {type: text, text: "Lake of the {{ sprite }}", box: [182, 17, 46, 7], font: Source Serif Pro, font_size: 13, bold: true, color: "{{ vars.ink }}", align: center, valign: middle}
      lake_rule: {type: text, text: "{{ rules.tokens_to_change }} tokens turn the pyramid", box: [183, 24, 44, 4], font_size: 8, color: "{{ vars.sea }}", align: center}
      track_name:
        type: text
        repeat: {track: [Current, Best]}
        text: "{{ track }}\nstreak"
        box: [3, 69, "{{ tens_left - 5 }}", 13.6]
        step: [0, 15.4]
        font: Source Serif Pro
        font_size: 12
        leading: 1.05
        bold: true
        color: "{{ color }}"
        align: right
        valign: middle
      crest: {type: icon, when: tens_left > 32, icon: knot, at: [9, 83.5], size: 10, color: "{{ color }}"}

  island:
    elements:
      ground: {type: shape, shape: triangle, box: trim, fill: "#dcebcf", stroke: "#4e8a58", stroke_width: 0.4, round: true}
      owner: {type: icon, icon: "{{ emblem }}", at: [50%, 50%], size: 14, color: "{{ color }}"}
      front: {type: text, text: "Your state faces you\n▼", box: [4, 100% - 8, 100% - 8, 7.5], leading: 1.1, font_size: 8, color: "{{ vars.ink }}", align: center}

  stone:
    background: "#fbf1d9"
    elements:
      rim: {type: circle, stroke: "{{ vars.gold }}", stroke_width: 0.5}
      tick: {type: icon, icon: check, at: [50%, 22%], size: 4.4, color: "{{ vars.gold }}"}
      name: {type: text, text: "Scored this\nseason", box: [1, 7, 18, 9], font_size: 8, leading: 1.1, bold: true, color: "{{ vars.ink }}", align: center, valign: middle}

  ones-space:
    let:
      paper: white
    elements:
      cell: {type: rect, radius: 1, fill: "{{ paper }}", stroke: "{{ color }}", stroke_width: 0.3}
      number: {type: text, text: "{{ '00' if paper != 'white' and not space.value else space.value }}", font_size: 14, bold: true, color: "{{ vars.ink }}", align: center, valign: middle}
      underline: {type: rect, when: "space.value in [6, 9]", at: [50%, 70%], size: [3, 0.4], fill: "{{ vars.ink }}"}

  tens-space:
    extends: ones-space
    let:
      paper: "{{ mix(color, 'white', 0.74) }}"

  screen-outside:
    background: white
    elements:
      sea: {type: image, file: ../components/lirs-challenge/art/sea.svg, box: trim, fit: cover}
      knot: {type: image, file: ../components/lirs-challenge/art/knot-band.svg, box: [3.5, 3.3, 247, 6.9], color: "{{ color }}"}
      moon: {type: circle, at: [127, 47], size: 42, fill: white, stroke: "{{ color }}", stroke_width: 0.5}
      wreath: {type: image, file: ../components/lirs-challenge/art/knot-wreath.svg, at: [127, 47], size: 40, color: "{{ color }}"}
      emblem: {type: icon, icon: "{{ emblem }}", at: [127, 47], size: 22, color: "{{ color }}"}
      name: {type: text, text: "Sprite of the {{ sprite }}", box: [68, 12, 118, 12], font: Source Serif Pro, font_size: 26, bold: true, color: "{{ color }}", align: center, valign: middle}

  screen-inside:
    background: white
    elements:
      knot: {type: image, file: ../components/lirs-challenge/art/knot-band.svg, box: [3.5, 3.3, 247, 6.9], color: "{{ color }}"}
      waves: {type: image, file: ../components/lirs-challenge/art/waves.svg, box: [0, 76.9, 254, 12], fit: cover}
      scoring:
        type: group
        layout: aid
        box: [5, 12, 54, 65]
        let:
          heading: Scoring
          words: |
            **Summer:** be :frozen: frozen.
            **Winter:** be :boiling: boiling.
            **+{{ rules.opening_points }}** for being that way, once a season. Check before its first roll too. Keep your tick on its stone until the season ends.
            **+{{ rules.closing_points }}** for ending the season that way.
            The game ends after the winter of year {{ rules.years }}.
      turn:
        type: group
        layout: aid
        box: [69, 12, 116, 48]
        let:
          heading: Every turn
          words: |
            **1 Roll** {{ 'for your own' if rules.own_rolls else 'into every' }} lake. Summer is :heat: heat; winter is :cold: cold.
            **2 Choose** secretly: bank this roll, {{ 'pass it left, or spend saved tokens' if rules.pass_left else 'spend saved tokens, or pass' }}.
            **3 Reveal.** Then heat and cold in your lake cancel, one for one.
            **4 Change** your lake if you can, using up {{ rules.tokens_to_change }} of its tokens for each step.
            **5 Score** and count your streak. Move the turn marker.
      states: {type: group, layout: states, box: [82, 54, 90, 22]}
      streaks:
        type: group
        layout: aid
        box: [195, 12, 54, 65]
        let:
          heading: Streaks
          words: |
            A streak starts when you are frozen in summer or boiling in winter. It grows by 1 at each turn’s end, until the lake changes.
            **Bonus** for best streaks, longest first: **{{ rules.streak_bonus | join(', ') | replace('-', '−') }}**.
            Tied streaks {{ 'share their bonuses evenly' if rules.tied_streaks == 'share' else 'each take the ' ~ rules.tied_streaks ~ ' bonus' }}.

  aid:
    elements:
      heading: {type: text, text: "{{ heading }}", box: [0, 0, 100%, 7], font: Source Serif Pro, font_size: 15, bold: true, color: "{{ color }}"}
      words: {type: text, text: "{{ words }}", markup: true, box: [0, 8.5, 100%, 100% - 8.5], font_size: 10, min_font_size: 8, paragraph_gap: 2, color: "{{ vars.ink }}"}

  states:
    view: [90, 22]
    elements:
      state:
        type: group
        repeat: {state: [frozen, liquid, boiling]}
        box: [0, 0, 18, 22]
        step: [36, 0]
        elements:
          sign: {type: icon, icon: "{{ state }}", at: [9, 8], size: 13}
          name: {type: text, text: "{{ state | capitalize }}", box: [0, 16.5, 18, 5], bold: true, color: "{{ vars.ink }}", align: center}
      step:
        type: group
        repeat: 2
        box: [18, 0, 18, 22]
        step: [36, 0]
        elements:
          heat: {type: text, text: "{{ rules.tokens_to_change }} :heat:", markup: true, box: [0, 1, 18, 4.5], bold: true, color: "{{ vars.heat }}", align: center}
          warmer: {type: path, d: M 2 7.3 H 16 L 13.5 5.8, stroke: "{{ vars.heat }}", stroke_width: 0.6, round: true}
          colder: {type: path, d: M 16 9.7 H 2 L 4.5 11.2, stroke: "{{ vars.cold }}", stroke_width: 0.6, round: true}
          cold: {type: text, text: "{{ rules.tokens_to_change }} :cold:", markup: true, box: [0, 11.8, 18, 4.5], bold: true, color: "{{ vars.cold }}", align: center}

  # A 1 is pale and a large token is dark, so that a pile can be read at a glance.
  token:
    let:
      sign: heat
      tone: "{{ vars[sign] }}"
      mark: "{{ tone if value == 1 else 'white' }}"
    background: "{{ mix(tone, 'white', 0.9) }}"
    elements:
      disc: {type: circle, when: value != 1, size: 16.4, fill: "{{ tone }}"}
      ring: {type: circle, when: value == 1, size: 16, fill: white, stroke: "{{ tone }}", stroke_width: 0.3}
      sign: {type: icon, icon: "{{ sign }}", at: [64%, 50%], size: 7.6, color: "{{ mark }}"}
      number: {type: text, text: "{{ value }}", box: [2.8, 5, 5.6, 9], font_size: 19, min_font_size: 9, bold: true, color: "{{ mark }}", align: center, valign: middle}
      underline: {type: rect, when: "value in [6, 9]", at: [5.6, 12.9], size: [3.4, 0.5], fill: "{{ mark }}"}

  bank-marker:
    background: "{{ mix(color, 'white', 0.85) }}"
    elements:
      creel: {type: icon, icon: bank, at: [6.3, 7], size: 8.5, color: "{{ color }}"}
      owner: {type: icon, icon: "{{ emblem }}", at: [14.2, 8], size: 6, color: "{{ color }}"}
      name: {type: text, text: BANK, box: [1.5, 12.5, 16, 4.5], font: Source Serif Pro, font_size: 11, bold: true, color: "{{ color }}", align: center, valign: middle}

  streak-marker:
    background: "{{ mix(color, 'white', 0.8) }}"
    elements:
      emblem: {type: icon, icon: "{{ emblem }}", color: "{{ color }}"}

  score-marker:
    background: "{{ color }}"
    elements:
      emblem: {type: icon, icon: "{{ emblem }}", color: white}

  # It lies on a mat's stone once that lake has had the season's opening points.
  tick-marker:
    background: "#fbf1d9"
    elements:
      disc: {type: circle, size: 10, fill: "{{ vars.ink }}"}
      tick: {type: icon, icon: check, size: 6.4, color: white}

  score-sheet:
    let:
      lines: [Best streak, Bonus for that streak, + Points on the track, = Total]
      share: "{{ 124 / (tables.sprites | length) }}"
    elements:
      total: {type: rect, box: [0, 46.5, 169.7, 11], fill: "{{ vars.foam }}"}
      line:
        type: group
        repeat: {words: "{{ lines }}"}
        box: [0, 13.5, 170, 11]
        step: [0, 11]
        elements:
          name: {type: text, text: "{{ words }}", box: [2, 0, 42, 11], font_size: 10, bold: true, color: "{{ vars.ink }}", valign: middle}
          rule: {type: line, from: [0, 11], to: [169.7, 11], stroke: "{{ vars.sea }}", stroke_width: 0.25}
      sprite:
        type: group
        repeat: {sprite: "{{ tables.sprites }}"}
        box: ["{{ 45.7 + share * index }}", 0.5, "{{ share }}", 57]
        elements:
          head: {type: rect, box: [0, 0, 100%, 13], fill: "{{ mix(sprite.color, 'white', 0.85) }}"}
          column: {type: rect, stroke: "{{ vars.sea }}", stroke_width: 0.3}
          emblem: {type: icon, icon: "{{ sprite.emblem }}", at: [6, 6.5], size: 8, color: "{{ sprite.color }}"}
          name: {type: text, text: "{{ sprite.sprite }}", box: [11.5, 0, 100% - 12, 13], font: Source Serif Pro, font_size: 12, min_font_size: 7, bold: true, color: "{{ vars.ink }}", valign: middle}

  cover:
    background: "linear-gradient(#0c2f3b, {{ vars.sea }} 38%, #8fcbcb 62%, {{ vars.foam }} 76%)"
    elements:
      border: {type: image, file: ../components/lirs-challenge/art/knot-band.svg, box: [-20, 21, 250, 7], color: "#e3c27a"}
      title: {type: text, text: "{{ game.title | replace(\"'\", '’') }}", box: [15, 33, 180, 30], font: Source Serif Pro, font_size: 68, min_font_size: 20, leading: 1.1, bold: true, color: "linear-gradient(90deg, #bfe2fb, white, #ffd0ac)", align: center, valign: middle}
      subtitle: {type: text, text: "{{ 'With passing showers, a house variant' if 'passing-showers' in game.variants else 'A contest of ice and steam' }}", box: [20, 64, 170, 11], font: Source Serif Pro, font_size: 21, italic: true, color: white, align: center}
      moon: {type: circle, at: [105, 141], size: 116, fill: "radial-gradient(closest-side, white 55%, #fbf1d9)", stroke: "{{ vars.gold }}", stroke_width: 1, glow: {color: white, blur: 8}}
      ring: {type: image, file: ../components/lirs-challenge/art/knot-ring.svg, at: [105, 141], size: 112, color: "{{ vars.sea }}"}
      knot: {type: icon, icon: knot, at: [105, 141], size: 17, color: "{{ vars.gold }}"}
      sprite:
        type: group
        repeat: {sprite: "{{ tables.sprites }}"}
        at: ["{{ 105 + 29 * sin(90 * index) }}", "{{ 141 - 29 * cos(90 * index) }}"]
        size: 37
        elements:
          wreath: {type: image, file: ../components/lirs-challenge/art/knot-wreath.svg, color: "{{ sprite.color }}"}
          emblem: {type: icon, icon: "{{ sprite.emblem }}", size: 21, color: "{{ sprite.color }}"}
      sea: {type: image, file: ../components/lirs-challenge/art/sea.svg, box: [-3, 173, 216, 75.7]}
      swell:
        type: group
        repeat: 4
        box: ["{{ -4 - 13 * index }}", "{{ 238 + 12 * index }}", 378, 30]
        elements:
          deep: {type: rect, box: [0, 10, 100%, 20], fill: "#aedcda"}
          waves: {type: image, file: ../components/lirs-challenge/art/waves.svg, box: [0, 0, 100%, 18]}
      depths: {type: rect, box: [0, 244, 210, 53], fill: "linear-gradient(#1c6c7800, #12414fe0)"}
