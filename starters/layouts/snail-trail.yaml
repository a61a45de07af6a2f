format: 1
layouts:
  garden:
    background: "#e6f4f1"
    elements:
      picture: {type: image, file: ../components/snail-trail/garden.svg, box: trim}
      title: {type: text, text: "{{ game.title }}", box: [176, 8, 66, 40], font: heading, font_size: 50, min_font_size: 14,
              leading: 0.95, align: center, valign: middle, color: "#b9571c", outline: white, outline_width: 1.2}
      leaves: {type: circle, repeat: 9, size: 15, fill: "#5f9e48", stroke: "#3f7a35", stroke_width: 0.5,
               at: ["{{ 94 + 13 * sin(40 * index) }}", "{{ 88 + 13 * cos(40 * index) }}"]}
      start: {type: text, text: Start, at: [184, 141], size: [26, 9], font: heading, font_size: 18, align: center, color: "{{ vars.bark }}"}
      key:
        type: group
        box: [36, 171, 52, 9]
        step: [54, 0]
        repeat:
          sign:
            - {icon: droplet, colour: "#2479b5", words: "Slide on {{ rules.slide }}"}
            - {icon: stone, colour: "#5d6068", words: "Go back {{ rules.slide }}"}
            - {icon: clover, colour: "#2f8340", words: Take a clover}
        elements:
          icon: {type: icon, icon: "{{ sign.icon }}", box: [0, 1, 7, 7], color: "{{ sign.colour }}"}
          words: {type: text, text: "{{ sign.words }}", box: [9, 0, 42, 9], font: heading, font_size: 13, valign: middle, color: "{{ vars.bark }}"}

  stepping-stone:
    let:
      looks:
        dew: {fill: "#cdeafb", ink: "#2479b5", icon: droplet}
        gravel: {fill: "#d9d9dc", ink: "#5d6068", icon: stone}
        clover: {fill: "#dff2c4", ink: "#2f8340", icon: clover}
        lettuce: {fill: "#c9e8a0", ink: "#3f7a35", icon: leaf}
      look: "{{ looks[space.region] if space.region else '' }}"
    background: "{{ look.fill if look else '#fde9a0' if space.value <= players else '#fffaf0' }}"
    elements:
      rim: {type: circle, box: trim, stroke: "{{ vars.bark }}", stroke_width: 0.6}
      sign: {type: icon, when: look, icon: "{{ look.icon }}", at: [50%, 40%], size: 9.5, color: "{{ look.ink }}"}
      number: {type: text, text: "{{ space.value }}", at: [50%, "{{ 79 if look else 50 }}%"], size: [12, 7], font: heading,
               font_size: "{{ 9 if look else 17 }}", align: center, valign: middle, color: "{{ vars.bark }}"}

  snail:
    background: "{{ colour }}"
    elements:
      rim: {type: circle, size: 15.6, stroke: white, stroke_width: 0.4}
      snail: {type: icon, icon: snail, at: [50%, 39%], size: 9, color: white}
      number: {type: text, text: "{{ number }}", at: [50%, 75%], size: 5, font: heading, font_size: 11, align: center, valign: middle, color: white}

  clover:
    background: "#dff2c4"
    elements:
      leaf: {type: icon, icon: clover, size: 11, color: "#2f8340"}
