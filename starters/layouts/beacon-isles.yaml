format: 1
layouts:
  chart:
    background: "#cfe7ea"
    elements:
      sea: {type: image, file: ../components/beacon-isles/sea.svg, box: trim}
      # The routes are drawn from the same links that the rules use.
      routes:
        type: group
        repeat: {isle: "{{ spaces.isles }}"}
        elements:
          route:
            type: line
            repeat: {other: "{{ isle.neighbours }}"}
            when: other > isle.index
            from: ["{{ isle.x }}", "{{ isle.y }}"]
            to: ["{{ spaces.isles[other].x }}", "{{ spaces.isles[other].y }}"]
            stroke: "{{ vars.navy }}"
            stroke_width: 0.9
            dash: [0.9, 1.9]
            round: true
      land: {type: image, file: ../components/beacon-isles/land.svg, box: trim}
      frame: {type: rect, box: [3, 3, 100% - 6, 100% - 6], stroke: "{{ vars.navy }}", stroke_width: 0.6}
      title: {type: text, text: "{{ game.title }}", box: [70, 161, 110, 17], font_size: 38, min_font_size: 12, bold: true, italic: true, align: center, valign: middle, color: "{{ vars.navy }}"}
      ship: {type: icon, icon: galleon, at: [172, 17], size: 13, color: "#6fa5b3"}
      octopus: {type: icon, icon: octopus, at: [236, 96], size: 11, color: "#6fa5b3"}
      rose: {type: group, layout: rose, at: [17, 92], size: 18, let: {ink: "#4f8797"}}

  isle:
    let:
      signs: {harbour: anchor, wood: forest, rock: stone, beacon: lighthouse}
      inks: {harbour: "{{ vars.navy }}", wood: "#3f7238", rock: "#6b7078", beacon: "#b8352b"}
    elements:
      sign: {type: icon, icon: "{{ signs[space.feature] }}", at: [50%, 17%], size: 10.5, color: "{{ inks[space.feature] }}"}
      name: {type: text, text: "{{ space.value }}", at: [50%, 81%], size: [30, 6], font_size: 12, min_font_size: 8, bold: true, align: center, valign: middle, color: "{{ vars.navy }}"}

  rose:
    view: [20, 20]
    elements:
      ring: {type: circle, size: 14, stroke: "{{ ink }}", stroke_width: 0.3}
      small: {type: polygon, sides: 4, inner: 0.3, size: 13, rotate: 45, fill: "{{ ink }}", opacity: 0.6}
      large: {type: polygon, sides: 4, inner: 0.22, size: 20, fill: "{{ ink }}"}

  weather:
    background: "#dfe5ea"
    elements:
      cloud: {type: icon, icon: fog, at: [50%, 14], size: 20, color: "#66727e"}
      name: {type: text, text: "{{ value }}", box: [4, 24, 100% - 8, 8], font_size: 16, min_font_size: 8, bold: true, align: center, valign: middle, color: "{{ vars.navy }}"}
      sea: {type: rect, box: [0, 34, 100%, 100% - 34], fill: "#cfe7ea"}
      shore: {type: line, from: [-4, 34], to: [49, 34], stroke: "{{ vars.navy }}", stroke_width: 0.4}
      map: {type: image, file: ../components/beacon-isles/land.svg, box: [4.7, 35, 35, 26.04]}
      here: {type: circle, at: ["{{ 4.7 + 0.14 * at[0] }}", "{{ 35 + 0.14 * at[1] }}"], size: 4, fill: "#b8352b", stroke: white, stroke_width: 0.4}

  compass:
    decoration: true
    background: "{{ vars.navy }}"
    elements:
      frame: {type: rect, box: [3.5, 3.5, 100% - 7, 100% - 7], stroke: "#fbd968", stroke_width: 0.3}
      rose: {type: group, layout: rose, at: [50%, 26], size: 30, let: {ink: "#fbd968"}}
      title: {type: text, text: "{{ game.title }}", box: [5, 46, 100% - 10, 8], font_size: 14, min_font_size: 7, bold: true, italic: true, align: center, valign: middle, color: white}

  boat:
    background: "{{ colour }}"
    elements:
      boat: {type: icon, icon: sailboat, at: [56%, 55%], size: 10.5, color: white}
      number: {type: text, text: "{{ number }}", box: [1.6, 1.6, 4, 4.5], font_size: 11, bold: true, align: center, valign: middle, color: white}

  mark:
    background: "{{ fill }}"
    elements:
      sign: {type: icon, icon: "{{ sign }}", size: 11, color: "{{ ink }}"}
