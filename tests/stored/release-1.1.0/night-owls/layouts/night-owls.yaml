format: 1
layouts:
  animal:
    background: "{{ vars.paper }}"
    let:
      trump: "{{ suit == rules.trumps }}"
      # Where the pips of each rank stand: [across, down], from the middle of the card.
      pips:
        - [[0, 0]]
        - [[0, -13], [0, 13]]
        - [[0, -19], [0, 0], [0, 19]]
        - [[-8, -13], [8, -13], [-8, 13], [8, 13]]
        - [[-8, -17], [8, -17], [0, 0], [-8, 17], [8, 17]]
        - [[-8, -18], [8, -18], [-8, 0], [8, 0], [-8, 18], [8, 18]]
        - [[0, -25], [-8, -12], [8, -12], [0, 0], [-8, 12], [8, 12], [0, 25]]
        - [[-8, -22.5], [8, -22.5], [-8, -7.5], [8, -7.5], [-8, 7.5], [8, 7.5], [-8, 22.5], [8, 22.5]]
    elements:
      window: {type: rect, size: [35, 76], radius: 17.5, fill: "{{ colour if trump else mix(colour, 'white', 0.87) }}"}
      frame: {type: rect, size: [37.4, 78.4], radius: 18.7, stroke: "{{ colour }}", stroke_width: 0.35}
      spark: {type: polygon, sides: 4, inner: 0.3, repeat: {y: [-34, 34]}, when: rank != 7, at: [50%, "{{ 44.45 + y }}"], size: 3.6,
              fill: "{{ vars.moon if trump else colour }}"}
      pip: {type: icon, icon: "{{ icon }}", repeat: {pip: "{{ pips[rank - 1] }}"}, at: ["{{ 31.75 + pip[0] }}", "{{ 44.45 + pip[1] }}"],
            size: "{{ [28, 20, 16, 13, 13, 12.5, 11.5, 12][rank - 1] }}", color: "{{ vars.moon if trump else colour }}"}
      corner:
        type: group
        box: trim
        repeat: {angle: [0, 180]}
        rotate: "{{ angle }}"
        elements:
          rank: {type: text, text: "{{ rank }}", box: [3.2, 3.6, 9, 11], font_size: 30, bold: true, align: center, valign: middle, color: "{{ colour }}"}
          suit: {type: icon, icon: "{{ icon }}", at: [7.7, 18.6], size: 7, color: "{{ colour }}"}
          moon: {type: icon, icon: moon, when: trump, at: [7.7, 26.5], size: 4.6, color: "#b98a1c"}

  night:
    decoration: true
    background: "{{ vars.night }}"
    elements:
      sky: {type: image, file: ../components/night-owls/night.svg, box: trim, fit: cover}
      owl: {type: icon, icon: owl, at: [50%, 34.6], size: 20, color: "#141a38"}
      title: {type: text, text: "{{ game.title }}", box: [5, 56, 53.5, 9], font_size: 19, min_font_size: 8, bold: true, italic: true,
              align: center, color: "{{ vars.moon }}"}

  star:
    background: "{{ vars.night if value > 1 else vars.moon }}"
    elements:
      star: {type: polygon, sides: 5, inner: 0.56, size: 15, fill: "{{ vars.moon if value > 1 else vars.night }}"}
      value: {type: text, text: "{{ value }}", at: [50%, 51%], size: 7, font_size: 15, bold: true, align: center, valign: middle,
              color: "{{ vars.night if value > 1 else vars.moon }}"}
