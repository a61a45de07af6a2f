# Ready-made layouts whose parts flow. Extend one, and give its `let` your own columns.
format: 1
layouts:
  # Each name falls back on a column of the same name, and else is left off.
  flowing-parts:
    let:
      heading: "{{ heading | default('') }}"
      subheading: "{{ subheading | default('') }}"
      footer: "{{ footer | default('') }}"
      accent: "{{ accent | default('#2f5d7c', true) }}"
      deep: "{{ mix(accent or '#2f5d7c', 'black', 0.3 if readable_on(accent or '#2f5d7c') == 'white' else 0.62) }}"
      pale: "{{ mix(accent or '#2f5d7c', 'white', 0.86) if readable_on(accent or '#2f5d7c') == 'white' else mix(mix(accent, 'black', 0.25), 'white', 0.75) }}"

  ability-parts:
    extends: flowing-parts
    let:
      cost: "{{ cost | default('') }}"
      symbols: "{{ symbols | default('') }}"
      abilities: "{{ abilities | default('') }}"
      body: "{{ body | default('') }}"
      quote: "{{ quote | default('') }}"
      badge: "{{ badge | default('') }}"
      picture: "{{ picture | default('') }}"
      symbol: "{{ symbol | default('') }}"
      markup: true
      same_size: false
      ability_list: "{{ (abilities | replace('\\n', ';') | split(';') if abilities is string else abilities | list) + body | split('\\n') }}"

  trading-card:
    extends: ability-parts
    let:
      footer: "{{ footer | default(game.title) }}"
      gilding: "linear-gradient(160deg, #fbeeb8, #b98a2c 30%, #f6e29c 55%, #96691c 80%, #e9cf7c)"
    background: "#14121b"
    elements:
      frame: {type: rect, box: [3, 3, 100% - 6, 100% - 10], radius: 2.5, fill: "linear-gradient({{ deep }} 45%, {{ mix(deep, 'black', 0.5) }})"}
      art: {type: image, when: picture, file: "{{ picture }}", box: [3, 3, 100% - 6, 58%], fit: cover, radius: 2.5, mask: "linear-gradient(#0002, #0005 13%, black 28%, black 80%, transparent)"}
      emblem: {type: icon, when: symbol and not picture, icon: "{{ symbol }}", at: [50%, 33%], size: [42%, 33%], color: "{{ pale }}", glow: {color: "{{ mix(deep, 'white', 0.4) }}", blur: 7, spread: 2}}
      trim: {type: rect, box: [3, 3, 100% - 6, 100% - 10], radius: 2.5, stroke: "{{ gilding }}", stroke_width: 0.7}
      cost: {type: pips, text: "{{ cost }}", symbols: "{{ symbols }}", box: [50%, 5, 50% - 5, 5.6], pip_size: 5, align: right, fill: "#efe6d0", stroke: "#14121b"}
      heading: {type: text, text: "{{ heading }}", box: [5.8, 4.2, 100% - 11.6, 7.4], avoid: cost, font: Source Serif Pro, bold: true, font_size: 14, min_font_size: 7, leading: 1, valign: middle, color: white, shadow: {offset: [0.25, 0.3], blur: 0, color: black}}
      panel: {type: rect, box: [5, 58%, 100% - 10, 42% - 9], radius: 1.5, fill: "linear-gradient(#fffaf0, #eadfc4)", shadow: {offset: [0, 0.4], blur: 1.2, color: black}}
      ribbon:
        type: stack
        box: [7, 58% - 3, 100% - 14, 5.2]
        direction: right
        valign: middle
        padding: [0.6, 2.5]
        radius: 3
        fill: "{{ deep }}"
        stroke: "{{ gilding }}"
        stroke_width: 0.35
        elements:
          subheading: {type: text, text: "{{ subheading }}", bold: true, font_size: 8, min_font_size: 7, color: white}
      badge: {type: shape, when: "badge | string != ''", shape: pointed-hex, at: [100% - 11.5, 100% - 10.9], size: 12, fill: "radial-gradient(at 50% 25%, {{ mix(deep, 'white', 0.15) }}, {{ mix(deep, 'black', 0.5) }})", stroke: "{{ gilding }}", stroke_width: 0.6, shadow: {offset: [0, 0.5], blur: 1, color: black}}
      badge_text: {type: text, text: "{{ badge }}", at: [100% - 11.5, 100% - 10.9], size: [8.8, 7], font: Source Serif Pro, bold: true, font_size: 16, min_font_size: 7, align: center, valign: middle, color: white}
      body:
        type: stack
        box: [7, 58% + 3, 100% - 14, 42% - 13]
        gap: 1
        valign: middle
        min_font_size: 7
        same_size: "{{ same_size }}"
        avoid: badge
        elements:
          # An icon at the start of an ability, as in ":sword: Deal 1 damage", stands beside it. One that is part
          # of a price, as in ":coin::coin: Buy" or ":exhaust:: Draw", stays in the text.
          ability:
            type: stack
            repeat: {line: "{{ ability_list }}"}
            let: &icon_and_words
              pieces: "{{ (line | string).split(':', 2) }}"
              parts: "{{ pieces if pieces | length == 3 and pieces[0] == '' and pieces[2].strip()[:1] not in [':', ','] else ['', '', line | string] }}"
            direction: right
            gap: 1.4
            elements:
              sign: {type: icon, icon: "{{ parts[1] }}", size: 3.8, color: "{{ deep }}"}
              words: {type: text, text: "{{ parts[2].strip() }}", markup: "{{ markup }}", font_size: 8.5, leading: 1.12, color: "#221d14"}
          quote: {type: text, text: "{{ quote }}", font: Source Serif Pro, italic: true, font_size: 8, leading: 1.05, color: "#5a4e38"}
      footer: {type: text, text: "{{ this.number }}/{{ this.total }}  {{ footer }}", box: [4.5, 100% - 6.1, 100% - 22, 2.8], font_size: 7, min_font_size: 5, leading: 1, valign: middle, color: "#d9d2c0", stamp: true}

  ability-card:
    extends: ability-parts
    background: "{{ deep }}"
    elements:
      paper: {type: rect, box: safe, radius: 2.5, fill: "#fffcf5"}
      body:
        type: stack
        box: [5, 5, 100% - 10, 100% - 10]
        gap: 1.4
        min_font_size: 7
        same_size: "{{ same_size }}"
        elements:
          top:
            type: stack
            elements:
              title:
                type: stack
                direction: right
                gap: 1.5
                valign: middle
                elements:
                  heading: {type: text, text: "{{ heading }}", grow: true, font: Source Serif Pro, bold: true, font_size: 13, leading: 1.05, color: "{{ deep }}"}
                  cost: {type: pips, text: "{{ cost }}", symbols: "{{ symbols }}", width: 50%, pip_size: 5, fill: "{{ pale }}", stroke: "{{ deep }}"}
              subheading: {type: text, text: "{{ subheading }}", font_size: 8, color: "#55524b"}
          # The picture takes whatever room the abilities leave, on top of its own height.
          art: {type: image, when: picture, file: "{{ picture }}", height: 12%, grow: true, fit: cover, radius: 1.5}
          plate:
            type: stack
            when: symbol and not picture
            grow: true
            padding: [2, 12]
            radius: 1.5
            fill: "{{ deep }}"
            elements:
              emblem: {type: icon, icon: "{{ symbol }}", height: 7%, grow: true, color: "{{ pale }}"}
          ability:
            type: stack
            repeat: {line: "{{ ability_list }}"}
            let: *icon_and_words
            direction: right
            gap: 1.8
            padding: [1.2, 1.6]
            radius: 1.5
            valign: middle
            fill: "{{ pale }}"
            elements:
              sign: {type: icon, icon: "{{ parts[1] }}", size: 6, color: "{{ deep }}"}
              words: {type: text, text: "{{ parts[2].strip() }}", markup: "{{ markup }}", font_size: 9.5, leading: 1.15, color: "#1f1d1a", avoid: badge}
          quote: {type: text, text: "{{ quote }}", font: Source Serif Pro, italic: true, font_size: 8.5, leading: 1.1, color: "#55524b", avoid: badge}
          footer: {type: text, text: "{{ footer }}", font_size: 7, color: "#6b675e", stamp: true, avoid: badge}
      badge: {type: circle, when: "badge | string != ''", at: [100% - 9.2, 100% - 9.2], size: 11, fill: "{{ deep }}", stroke: "#fffcf5", stroke_width: 0.8}
      badge_text: {type: text, text: "{{ badge }}", at: [100% - 9.2, 100% - 9.2], size: [7.8, 7], bold: true, font_size: 15, min_font_size: 7, align: center, valign: middle, color: white}

  playing-card:
    let:
      rank: "{{ rank | default('A') | string }}"
      suit: "{{ suit | default('spade') }}"
      picture: "{{ picture | default('') }}"
      accent: "{{ accent | default('') }}"
      suit_signs: {s: spade, ♠: spade, ♤: spade, h: heart, ♥: heart, ♡: heart, d: diamond, ♦: diamond, ♢: diamond, c: club, ♣: club, ♧: club}
      suit_name: "{{ suit_signs.get(suit.lower().rstrip('\uFE0E\uFE0F'), suit.lower().rstrip('s')) }}"
      suit_icon: "{{ 'suit-' ~ suit_name if suit_name in ['spade', 'heart', 'diamond', 'club'] else suit or 'star' }}"
      suit_color: "{{ mix(accent, 'black', 0 if readable_on(accent) == 'white' else 0.45) if accent else ('#c0182c' if suit_name in ['heart', 'diamond'] else '#17171c') }}"
      # Each pip's place, across and down, from -1 to 1.
      pip_places:
        "2": [[0, -1], [0, 1]]
        "3": [[0, -1], [0, 0], [0, 1]]
        "4": [[-1, -1], [1, -1], [-1, 1], [1, 1]]
        "5": [[-1, -1], [1, -1], [0, 0], [-1, 1], [1, 1]]
        "6": [[-1, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [1, 1]]
        "7": [[-1, -1], [1, -1], [0, -0.5], [-1, 0], [1, 0], [-1, 1], [1, 1]]
        "8": [[-1, -1], [1, -1], [0, -0.5], [-1, 0], [1, 0], [0, 0.5], [-1, 1], [1, 1]]
        "9": [[-1, -1], [1, -1], [-1, -0.333], [1, -0.333], [0, 0], [-1, 0.333], [1, 0.333], [-1, 1], [1, 1]]
        "10": [[-1, -1], [1, -1], [0, -0.667], [-1, -0.333], [1, -0.333], [-1, 0.333], [1, 0.333], [0, 0.667], [-1, 1], [1, 1]]
      rank_mark: "{{ (rank | string)[:1] | upper if rank | lower in ['a', 'ace', 'j', 'jack', 'q', 'queen', 'k', 'king'] else rank | string }}"
      is_ace: "{{ rank_mark in ['A', '1'] }}"
      is_court: "{{ not is_ace and rank_mark not in pip_places }}"
      court_icon: "{{ {'J': 'chess-knight', 'Q': 'chess-queen', 'K': 'chess-king'}.get(rank_mark, suit_icon) }}"
    elements:
      corner:
        type: stack
        repeat: {turn: [0, 180]}
        rotate: "{{ turn }}"
        at: ["{{ '94% - 3.1' if turn else '6% + 3.1' }}", 50%]
        size: [12%, 100% - 7]
        gap: "{{ this.width / 80 }}"
        align: center
        min_font_size: 7
        elements:
          rank: {type: text, text: "{{ rank_mark }}", font: Source Serif Pro, bold: true, font_size: "{{ this.width * 2.7 }}", leading: 1, letter_spacing: -0.2, color: "{{ suit_color }}"}
          suit: {type: icon, icon: "{{ suit_icon }}", size: 75%, color: "{{ suit_color }}"}
      pip:
        type: icon
        repeat: {place: "{{ pip_places.get(rank_mark, []) }}"}
        icon: "{{ suit_icon }}"
        at: ["{{ 50 + 17 * place[0] }}%", "{{ 50 + 30 * place[1] }}%"]
        size: [18%, 14%]
        rotate: "{{ 180 if place[1] > 0 else 0 }}"
        color: "{{ suit_color }}"
      ace: {type: icon, when: is_ace, icon: "{{ suit_icon }}", size: [46%, 46%], color: "{{ suit_color }}"}
      court:
        type: group
        when: is_court
        size: [58%, 76%]
        elements:
          ground: {type: rect, radius: 2, fill: "{{ mix(suit_color, '#fff8e6', 0.92) }}"}
          art: {type: image, when: picture, file: "{{ picture }}", fit: cover, radius: 2}
          half:
            type: group
            when: not picture
            repeat: {turn: [0, 180]}
            rotate: "{{ turn }}"
            elements:
              figure: {type: icon, icon: "{{ court_icon }}", at: [50%, 28%], size: [64%, 35%], color: "{{ suit_color }}"}
              suit: {type: icon, icon: "{{ suit_icon }}", at: [14%, 8%], size: [17%, 10%], color: "{{ suit_color }}"}
          rule: {type: line, when: not picture, from: [12%, 50%], to: [88%, 50%], stroke: "#b98a2c", stroke_width: 0.5}
          edge: {type: rect, radius: 2, stroke: "{{ suit_color }}", stroke_width: 0.4}

  player-aid:
    extends: flowing-parts
    let:
      heading: "{{ heading | default(game.title) }}"
      body: "{{ body | default('') }}"
      entries: "{{ entries | default([]) }}"
    background: "#fffcf5"
    elements:
      page:
        type: stack
        box: trim
        min_font_size: 7
        elements:
          band:
            type: stack
            padding: [4, 5, 2]
            fill: "{{ deep }}"
            elements:
              heading: {type: text, text: "{{ heading }}", font: Source Serif Pro, bold: true, font_size: 15, leading: 1.05, color: white}
              subheading: {type: text, text: "{{ subheading }}", font_size: 8.5, color: "{{ pale }}"}
          text:
            type: stack
            grow: true
            padding: [2.5, 5, 4]
            gap: 2
            elements:
              body: {type: text, text: "{{ body }}", markup: rich, font_size: 9.5, paragraph_gap: 0.7, tabs: [100% right dots], grow: true, color: "#1f1d1a"}
              entries: {type: table, when: entries, rows: "{{ entries }}", columns: "{{ ['2x', '1x'] if (entries | select('sequence') | map('length') | list + [0]) | max == 2 }}", markup: rich, font_size: 9, row_height: 4, lines: none, fill: "{{ pale }}", stripe: "{{ mix(pale, 'white', 0.6) }}", align: [left, right]}
              footer: {type: text, text: "{{ footer }}", font_size: 7, align: center, color: "#6b675e", stamp: true}

  score-pad:
    extends: flowing-parts
    let:
      heading: "{{ heading | default(game.title) }}"
      entries: "{{ entries | default(range(1, 9), true) }}"
      seats: "{{ seats | default(game.players if game.players > 1 else 4, true) }}"
      total: "{{ total | default('Total') }}"
    elements:
      page:
        type: stack
        box: [4, 4, 100% - 8, 100% - 8]
        gap: 1.5
        min_font_size: 7
        elements:
          heading: {type: text, text: "{{ heading }}", font: Source Serif Pro, bold: true, font_size: 16, align: center, color: "{{ deep }}"}
          scores:
            type: table
            grow: true
            header: ["{{ subheading or ':meeple:' }}"]
            rows: "{{ entries | replace('\\n', ';') | split(';') if entries is string else entries }}"
            footer: ["{{ total }}"]
            columns: "{{ ['2x'] + ['1x'] * seats }}"
            markup: true
            font_size: 9.5
            min_font_size: 7
            padding: [0.6, 1.2]
            stroke: "{{ deep }}"
            header_fill: "{{ pale }}"
            footer_fill: "{{ pale }}"
            stripe: "{{ mix(pale, 'white', 0.65) }}"
          footer: {type: text, text: "{{ footer }}", font_size: 7, align: center, color: "#6b675e", stamp: true}
