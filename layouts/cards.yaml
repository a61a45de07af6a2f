# Ready-made layouts for any size of card. Extend one, and give its `let` your own columns.
format: 1
layouts:
  # Each name falls back on a column of the same name, and else is left off the card.
  card-parts:
    let:
      heading: "{{ heading | default('') }}"
      subheading: "{{ subheading | default('') }}"
      body: "{{ body | default('') }}"
      quote: "{{ quote | default('') }}"
      badge: "{{ badge | default('') }}"
      picture: "{{ picture | default('') }}"
      symbol: "{{ symbol | default('') }}"
      stats: "{{ stats | default({}) }}"
      footer: "{{ footer | default('') }}"
      accent: "{{ accent | default('#2f5d7c', true) }}"
      # A layout that extends this one may make `accent` blank, as for a type that has no colour yet.
      _accent: "{{ accent | default('#2f5d7c', true) }}"
      markup: false
      deep: "{{ mix(_accent, 'black', 0.15 if readable_on(_accent) == 'white' else 0.6) }}"
      pale: "{{ mix(_accent, 'white', 0.86) }}"
      # "No" and 0 are false, but are words to print.
      has_badge: "{{ badge | string != '' }}"
      has_heading: "{{ heading | string != '' }}"
      has_subheading: "{{ subheading | string != '' }}"
      has_quote: "{{ quote | string != '' }}"
      shown_stats: "{{ stats | items | rejectattr('1', 'eq', '') }}"
      # What the footer, the stats and the quote take from the bottom of the card.
      below_stats: "{{ 5 + (3.5 if footer != '' else 0) }}"
      below_quote: "{{ below_stats + (10 if shown_stats else 0) }}"
      below_body: "{{ below_quote + (this.height * 0.12 if has_quote else 0) }}"

  classic-card:
    extends: card-parts
    let:
      art_height: "{{ this.height * 0.34 if picture or symbol else 0 }}"
      body_top: "{{ 17.5 + art_height + (5 if has_subheading else 0) }}"
    background: "{{ _accent }}"
    elements:
      paper: {type: rect, box: safe, radius: 2.5, fill: "#fffcf5"}
      art_ground:
        {type: rect, when: art_height, box: [5, 15.5, 100% - 10, "{{ art_height }}"], radius: 1.2, fill: "{{ pale }}"}
      art:
        type: image
        when: picture
        file: "{{ picture }}"
        box: [5, 15.5, 100% - 10, "{{ art_height }}"]
        fit: cover
        radius: 1.2
      emblem:
        type: icon
        when: symbol and not picture
        icon: "{{ symbol }}"
        at: [50%, "{{ 15.5 + art_height / 2 }}"]
        size: "{{ art_height * 0.7 }}"
        color: "{{ deep }}"
      rule:
        {type: line, when: not art_height, from: [5, 15.3], to: [100% - 5, 15.3], stroke: "{{ accent or _accent }}", stroke_width: 0.4}
      heading:
        type: text
        text: "{{ heading }}"
        box: [5.5, 4.5, "{{ this.width - (21.5 if has_badge else 11) }}", 10]
        font: Source Serif Pro
        bold: true
        font_size: 14
        min_font_size: 7
        leading: 1.05
        valign: middle
        color: "{{ deep }}"
      badge: {type: group, when: has_badge, layout: card-badge, at: [100% - 9.6, 9.5], size: 9.4}
      subheading_band:
        {type: rect, when: has_subheading, box: [5, "{{ 16.5 + art_height }}", 100% - 10, 4.8], radius: 1.2, fill: "{{ deep }}"}
      subheading:
        type: text
        text: "{{ subheading }}"
        box: [7, "{{ 16.5 + art_height }}", 100% - 14, 4.8]
        font_size: 8
        min_font_size: 7
        bold: true
        letter_spacing: 0.1
        color: white
        valign: middle
      body:
        type: text
        text: "{{ body }}"
        markup: "{{ markup }}"
        box: [6, "{{ body_top + 0.5 }}", 100% - 12, "{{ max(this.height - body_top - below_body - 1, 1) }}"]
        font_size: 11
        min_font_size: 7
        paragraph_gap: 0.8
        align: "{{ 'center' if body | string | length < 120 }}"
        valign: middle
        color: "#1d1d1f"
      foot: {type: group, layout: card-foot}

  # The picture fills the card, with the words on panels over it.
  full-art-card:
    extends: card-parts
    let:
      panel_top: "{{ this.height * 0.7 - below_body }}"
    background: "{{ _accent }}"
    elements:
      art: {type: image, when: picture, file: "{{ picture }}", box: trim, fit: cover}
      emblem:
        type: icon
        when: symbol and not picture
        icon: "{{ symbol }}"
        at: [50%, "{{ (15 + panel_top) / 2 }}"]
        size: "{{ min(this.width, panel_top - 15) * 0.6 }}"
        color: "{{ pale }}"
      heading_band: {type: rect, box: [3.5, 4.3, 100% - 7, 10.4], radius: 5.2, fill: "#fffcf5"}
      heading:
        type: text
        text: "{{ heading }}"
        box: [7.5, 4.8, "{{ this.width - (22 if has_badge else 15) }}", 9.4]
        font: Source Serif Pro
        bold: true
        font_size: 13
        min_font_size: 7
        leading: 1.05
        valign: middle
        color: "{{ deep }}"
      badge: {type: group, when: has_badge, layout: card-badge, at: [100% - 8.7, 9.5], size: 9}
      panel:
        type: rect
        when: body != '' or has_subheading or below_body > 5
        box: [3.5, "{{ panel_top }}", 100% - 7, "{{ this.height - panel_top - 3.5 }}"]
        radius: 2.5
        fill: "#fffcf5"
      subheading:
        type: text
        text: "{{ subheading }}"
        box: [6, "{{ panel_top + 1.5 }}", 100% - 12, 4]
        font_size: 8
        min_font_size: 7
        bold: true
        color: "{{ deep }}"
        valign: middle
      body:
        type: text
        text: "{{ body }}"
        markup: "{{ markup }}"
        let: {top: "{{ 6 if has_subheading else 2.5 }}"}
        box: [6, "{{ panel_top + top }}", 100% - 12, "{{ max(this.height * 0.3 - top - 0.5, 1) }}"]
        font_size: 9
        min_font_size: 7
        paragraph_gap: 0.6
        color: "#1d1d1f"
      foot: {type: group, layout: card-foot}

  # Words alone, on white: for prompts, events and early drafts. It takes the least ink.
  text-card:
    extends: card-parts
    let:
      top: "{{ 5 + (this.height * 0.14 if symbol else 0) }}"
    elements:
      frame: {type: rect, box: safe, radius: 2.5, stroke: "{{ accent or _accent }}", stroke_width: 0.6}
      emblem:
        {type: icon, when: symbol, icon: "{{ symbol }}", at: [50%, "{{ top / 2 + 3.5 }}"], size: "{{ top - 8 }}", color: "{{ deep }}"}
      heading:
        type: text
        text: "{{ heading }}"
        let: {side: "{{ 14.5 if has_badge and not symbol else 6 }}"}
        box: ["{{ side }}", "{{ top }}", "{{ this.width - 2 * side }}", 12]
        font: Source Serif Pro
        bold: true
        font_size: 16
        min_font_size: 7
        leading: 1.05
        align: center
        valign: middle
        color: "{{ deep }}"
      badge: {type: group, when: has_badge, layout: card-badge, at: [100% - 9.4, 9.4], size: 9}
      subheading:
        type: text
        text: "{{ subheading }}"
        box: [6, "{{ top + 12 }}", 100% - 12, 4]
        font_size: 8
        min_font_size: 7
        letter_spacing: 0.2
        align: center
        color: "{{ deep }}"
      rule: {type: rect, when: has_heading, at: [50%, "{{ top + 17.5 }}"], size: [14, 0.4], fill: "{{ accent or _accent }}"}
      body:
        type: text
        text: "{{ body }}"
        markup: "{{ markup }}"
        let: {start: "{{ top + (19.5 if has_heading or has_subheading else 10 if has_badge else 1) }}"}
        box: [6.5, "{{ start }}", 100% - 13, "{{ max(this.height - start - below_body - 1, 1) }}"]
        font_size: 12
        min_font_size: 7
        paragraph_gap: 1
        align: center
        valign: middle
        color: "#1d1d1f"
      foot: {type: group, layout: card-foot}

  card-badge:
    elements:
      disc: {type: circle, fill: "{{ deep }}"}
      ring: {type: circle, size: 86%, stroke: "{{ pale }}", stroke_width: 0.25}
      number:
        {type: text, text: "{{ badge }}", size: [80%, 70%], font_size: 14, min_font_size: 7, bold: true, color: white, align: center, valign: middle}

  card-foot:
    elements:
      quote:
        type: text
        when: has_quote
        text: "{{ quote }}"
        box: [6, "{{ this.height - below_body }}", 100% - 12, "{{ this.height * 0.12 - 0.8 }}"]
        font: Source Serif Pro
        italic: true
        font_size: 8.5
        min_font_size: 7
        leading: 1.1
        align: center
        valign: bottom
        color: "#55524b"
      stat:
        type: group
        repeat: {stat: "{{ shown_stats }}"}
        let: {share: "{{ (this.width - 9) / shown_stats | length }}"}
        box: ["{{ 5 + index * share }}", "{{ this.height - below_stats - 9 }}", "{{ share - 1 }}", 9]
        elements:
          chip: {type: rect, radius: 1.2, fill: "{{ pale }}"}
          value:
            {type: text, text: "{{ stat[1] }}", box: [0.5, 0.5, 100% - 1, 4.8], font_size: 12, min_font_size: 7, bold: true, align: center, valign: middle, color: "{{ deep }}"}
          name:
            {type: text, text: "{{ stat[0] }}", box: [0.3, 5.3, 100% - 0.6, 3], font_size: 7, align: center, valign: middle, color: "{{ deep }}"}
      footer:
        {type: text, text: "{{ footer }}", box: [6, 100% - 7.6, 100% - 12, 3], font_size: 7, align: center, valign: middle, color: "#6b675e", stamp: true}

  emblem-back:
    let:
      heading: "{{ game.title }}"
      symbol: "{{ symbol | default('diamond', true) }}"
      accent: "{{ accent | default('#23364d', true) }}"
      _accent: "{{ accent | default('#23364d', true) }}"
      trim_color: "{{ mix(_accent, readable_on(_accent), 0.8) }}"
      reach: "{{ min(this.width, this.height) }}"
    background: "{{ _accent }}"
    decoration: true
    elements:
      # The frame stands well in from the cut, so that a back printed a little off still looks straight.
      rays:
        type: group
        box: [6, 6, 100% - 12, 100% - 12]
        radius: 3
        elements:
          burst: {type: polygon, sides: 24, inner: 0.12, at: [50%, 42%], size: "{{ reach * 3 }}", fill: "{{ mix(accent or _accent, trim_color, 0.1) }}"}
      frame: {type: rect, box: [6, 6, 100% - 12, 100% - 12], radius: 3, stroke: "{{ trim_color }}", stroke_width: 0.4}
      disc: {type: circle, at: [50%, 43%], size: 42%, fill: "{{ accent or _accent }}", stroke: "{{ trim_color }}", stroke_width: 0.6}
      emblem: {type: icon, icon: "{{ symbol }}", at: [50%, 43%], size: 23%, color: "{{ trim_color }}"}
      heading:
        type: text
        text: "{{ heading }}"
        box: [8, "{{ this.height * 0.43 + reach * 0.23 }}", 100% - 16, "{{ this.height * 0.57 - reach * 0.23 - 7.5 }}"]
        font: Source Serif Pro
        bold: true
        font_size: 15
        min_font_size: 7
        leading: 1.05
        align: center
        valign: middle
        color: "{{ readable_on(accent or _accent) }}"

  # For a token of any shape: a number, a symbol, or a symbol over a number.
  marked-token:
    let:
      badge: "{{ badge | default('') }}"
      symbol: "{{ symbol | default('') }}"
      accent: "{{ accent | default('#e0b03c', true) }}"
      _accent: "{{ accent | default('#e0b03c', true) }}"
      both: "{{ symbol and badge | string != '' }}"
    background: "{{ _accent }}"
    elements:
      ring: {type: circle, size: 80%, stroke: "{{ mix(accent or _accent, readable_on(accent or _accent), 0.35) }}", stroke_width: 0.4}
      emblem:
        type: icon
        when: symbol
        icon: "{{ symbol }}"
        at: [50%, "{{ 32 if both else 50 }}%"]
        size: "{{ 24 if both else 46 }}%"
        color: "{{ readable_on(accent or _accent) }}"
      number:
        type: text
        text: "{{ badge }}"
        at: [50%, "{{ 63 if both else 50 }}%"]
        size: [56%, "{{ 36 if both else 56 }}%"]
        font_size: "{{ max(7, this.height * (0.9 if both else 1.3)) }}"
        min_font_size: 7
        bold: true
        align: center
        valign: middle
        color: "{{ readable_on(accent or _accent) }}"
