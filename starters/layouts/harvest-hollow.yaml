format: 1
layouts:
  valley:
    background: "#dcecb4"
    elements:
      picture: {type: image, file: ../components/harvest-hollow/valley.svg, box: trim}
      title: {type: text, text: "{{ game.title }}", box: [20, 6, 106, 22], font: heading, font_size: 40, min_font_size: 14, align: center, valign: middle,
              color: "#8a4a1c", outline: "{{ vars.paper }}", outline_width: 1.2}

  place:
    background: "{{ vars.paper }}"
    elements:
      view:
        type: group
        box: [2, 2, 30, 100% - 4]
        radius: 3.4
        elements:
          sky: {type: rect, box: trim, fill: "{{ mix(space.colour, 'white', 0.82) }}"}
          sun: {type: circle, at: [50%, 17], size: 27, fill: "#fff6d8"}
          hill: {type: path, d: "M 0 27 Q 9 23 17 26 T 30 25 V 40 H 0 Z", fill: "#b6d482"}
          meadow: {type: path, d: "M 0 33 Q 14 28 30 32 V 40 H 0 Z", fill: "#8fb95f"}
          picture: {type: icon, icon: "{{ space.icon }}", at: [50%, 18], size: 21, color: "{{ space.colour }}"}
      name: {type: text, text: "{{ space.value }}", box: [35, 4, 100% - 37, 8], font: heading, font_size: 17, min_font_size: 9, valign: middle, color: "{{ space.colour }}"}
      text: {type: text, text: "{{ space.does | english }}", box: [35, 14, 100% - 38, 100% - 17], font_size: 11, min_font_size: 7, color: "{{ vars.ink }}"}
      rim: {type: rect, box: trim, radius: 5, stroke: "{{ space.colour }}", stroke_width: 0.7}

  season:
    background: "{{ vars.paper }}"
    elements:
      rim: {type: circle, box: trim, stroke: "#8a4a1c", stroke_width: 0.5}
      word: {type: text, text: Season, at: [50%, 30%], size: [13, 4], font_size: 7, align: center, valign: middle, color: "{{ vars.ink }}"}
      number: {type: text, text: "{{ space.value }}", at: [50%, 63%], size: 8, font: heading, font_size: 17, align: center, valign: middle, color: "#8a4a1c"}

  building:
    background: "{{ vars.paper }}"
    let:
      price: "{{ ['wood'] * wood_cost + ['stone'] * stone_cost + ['grain'] * grain_cost }}"
      colours: {wood: "#7a5233", stone: "#5f6670", grain: "#a8740c"}
    elements:
      sky: {type: rect, box: [0, 0, 100%, 38], fill: "#fdebb8"}
      sun: {type: circle, at: [50%, 23], size: 31, fill: "#fad77c"}
      hill: {type: path, d: "M -4 33 Q 12 27 26 32 T 49 30 V 40 H -4 Z", fill: "#b6d482"}
      picture: {type: icon, icon: "{{ icon }}", at: [50%, 23.5], size: 21, color: "#7a3f1c"}
      band: {type: rect, box: [0, 36.5, 100%, 8], fill: "#54823b"}
      name: {type: text, text: "{{ name }}", box: [4, 36.5, 100% - 8, 8], font: heading, font_size: 13, min_font_size: 7, align: center, valign: middle, color: white}
      worth: {type: group, layout: rosette-mark, let: {value: "{{ worth }}"}, at: [100% - 8.6, 8.6], size: 11}
      cost: {type: text, text: COST, box: [4, 46, 100% - 8, 3.5], font_size: 7, bold: true, letter_spacing: 0.4, align: center, color: "{{ vars.ink }}"}
      good: {type: icon, repeat: {good: "{{ price }}"}, icon: "{{ good }}", size: "{{ min(8, 34 / (price | length)) }}", color: "{{ colours[good] }}",
             at: ["{{ 22.2 + (index - ((price | length) - 1) / 2) * min(9.4, 38 / (price | length)) }}", 55]}

  barn:
    decoration: true
    background: "#54823b"
    elements:
      frame: {type: rect, box: [3.5, 3.5, 100% - 7, 100% - 7], radius: 3, stroke: "#fdebb8", stroke_width: 0.5, dash: [1.6, 1.2], round: true}
      sun: {type: circle, at: [50%, 24], size: 28, fill: "#fad77c"}
      mill: {type: icon, icon: windmill, at: [50%, 24], size: 20, color: "#7a3f1c"}
      title: {type: text, text: "{{ game.title }}", box: [7, 41, 100% - 14, 15], font: heading, font_size: 15, min_font_size: 7, align: center, valign: middle, color: white}

  worker:
    background: "{{ colour }}"
    elements:
      figure: {type: icon, icon: meeple, size: 16, color: white}
      number: {type: text, text: "{{ number }}", at: [50%, 53%], size: 6, font: heading, font_size: 12, align: center, valign: middle, color: "{{ colour }}"}

  good:
    background: "{{ mix(colour, 'white', 0.8) }}"
    elements:
      picture: {type: icon, icon: "{{ sign }}", size: 68%, color: "{{ colour }}"}

  rosette:
    background: "{{ '#fad77c' if value > 1 else vars.paper }}"
    elements:
      mark: {type: group, layout: rosette-mark, size: 13}

  rosette-mark:
    view: [11, 11]
    elements:
      frill: {type: polygon, sides: 14, inner: 0.84, box: trim, fill: "#b8352b"}
      number: {type: text, text: "{{ value }}", box: trim, font: heading, font_size: 15, align: center, valign: middle, color: white}
