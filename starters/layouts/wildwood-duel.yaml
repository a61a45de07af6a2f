format: 1
layouts:
  card:
    let: {colour: "{{ vars.colours[type] }}"}
    background: "{{ colour }}"
    elements:
      scene: {type: image, file: "wildwood-duel/{{ type }}.svg", box: [0, 0, 100%, 55.5], fit: cover}
      picture: {type: icon, icon: "{{ icon }}", at: [50%, 30.5], size: 27, color: "{{ mix(colour, 'black', 0.25) }}"}
      plate: {type: rect, box: [9, 3.6, 100% - 18, 8.6], radius: 4.3, fill: "{{ colour }}", stroke: "{{ vars.paper }}", stroke_width: 0.4}
      name: {type: text, text: "{{ name }}", box: [12, 3.6, 100% - 24, 8.6], font: heading, font_size: 15, min_font_size: 8, bold: true, align: center, valign: middle, color: white}
      panel: {type: rect, box: [3.5, 55, 100% - 7, 100% - 58.5], radius: 2.5, fill: "{{ vars.paper }}"}
      type: {type: text, text: "{{ type | upper }}", box: [16, 57, 100% - 32, 4], font_size: 7, bold: true, letter_spacing: 0.5, align: center, color: "{{ colour }}"}
      rule: {type: line, from: [22, 61.5], to: [41.5, 61.5], stroke: "{{ colour }}", stroke_width: 0.2}
      text: {type: text, when: text, text: "{{ text }}", markup: true, box: [7, 63, 100% - 14, 19], font_size: 10.5, min_font_size: 7, align: center, valign: middle, color: "{{ vars.ink }}"}
      flavour: {type: text, when: not text, text: "{{ flavour }}", box: [9, 63, 100% - 18, 19], font: heading, italic: true, font_size: 10.5, align: center, valign: middle, color: "{{ vars.ink }}"}
      attack: {type: group, when: attack, layout: stat, at: [10, 53], size: [13, 17], let: {number: "{{ attack }}", sign: sword, fill: "#b8741a"}}
      health: {type: group, when: health, layout: stat, at: [100% - 10, 53], size: [13, 17], let: {number: "{{ health }}", sign: heart, fill: "#a82c30"}}

  stat:
    view: [13, 17]
    elements:
      shield: {type: path, d: "M 1 0.5 H 12 V 10 Q 12 14 6.5 16.5 Q 1 14 1 10 Z", fill: "{{ fill }}", stroke: "{{ vars.paper }}", stroke_width: 0.6, round: true}
      number: {type: text, text: "{{ number }}", box: [1, 1.2, 11, 8], font_size: 20, bold: true, align: center, valign: middle, color: white}
      sign: {type: icon, icon: "{{ sign }}", at: [6.5, 11.7], size: 4.2, color: white}

  stag:
    decoration: true
    background: "#24452f"
    elements:
      frame: {type: rect, box: [4, 4, 100% - 8, 100% - 8], radius: 3, stroke: "#d9c27a", stroke_width: 0.4}
      wreath: {type: icon, icon: herb, repeat: 14, size: 9, rotate: "{{ index * 360 / 14 + 60 }}", color: "#6f9f68",
               at: ["{{ 31.75 + 20.5 * sin(index * 360 / 14) }}", "{{ 37 - 20.5 * cos(index * 360 / 14) }}"]}
      stag: {type: icon, icon: stag, at: [50%, 37.5], size: 23, color: "#d9c27a"}
      title: {type: text, text: "{{ game.title }}", box: [7, 66, 100% - 14, 12], font: heading, font_size: 18, min_font_size: 8, bold: true, align: center, valign: middle, color: "#d9c27a"}

  trail:
    background: "#dcebc4"
    elements:
      trees: {type: icon, icon: forest, repeat: 9, at: [10, 32], step: [21, 0], size: "{{ 20 + 6 * random(index) }}", color: "#b5d09a"}
      heart: {type: icon, icon: heart, at: [173.5, 30], size: 11, color: "#a82c30"}

  life-space:
    let: {first: "{{ space.value == rules.starting_life }}"}
    background: "{{ '#a82c30' if first else vars.paper }}"
    elements:
      rim: {type: circle, box: trim, stroke: "{{ vars.colours.creature }}", stroke_width: 0.4}
      number: {type: text, text: "{{ space.value }}", box: trim, font: heading, font_size: 16, bold: true, align: center, valign: middle, color: "{{ 'white' if first else vars.ink }}"}

  acorn:
    background: "#b8741a"
    elements:
      acorn: {type: icon, icon: acorn, size: 8, color: white}

  wound:
    background: "#a82c30"
    elements:
      claws: {type: icon, icon: claws, size: 10.5, color: white}
