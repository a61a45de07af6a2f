format: 1
layouts:
  find:
    background: "{{ vars.sand }}"
    elements:
      pool: {type: image, file: ../components/rock-pool/pool.svg, box: trim, fit: cover}
      band: {type: rect, box: [0, 0, 100%, 8], fill: "{{ colour }}"}
      ripple: {type: circle, repeat: 10, at: [0, 7.4], step: [4.94, 0], size: [5.6, 4.4], fill: "{{ colour }}"}
      sign: {type: icon, icon: "{{ icon }}", box: [3.4, 3.2, 5, 5], color: white}
      name: {type: text, text: "{{ name }}", box: [10, 3.2, 24.45, 5], font: heading, font_size: 13, min_font_size: 8, align: center, valign: middle, color: white}
      copies: {type: text, text: "×{{ copies }}", box: [34, 3.2, 7, 5], font_size: 7, bold: true, align: right, valign: middle, color: white}
      picture: {type: icon, icon: "{{ icon }}", at: [50%, 25], size: 19, color: "{{ colour }}"}
      bubble: {type: circle, repeat: {spot: [[33.5, 24, 1.9], [35, 21, 1.2], [10.5, 23, 1.4]]}, at: ["{{ spot[0] }}", "{{ spot[1] }}"], size: "{{ spot[2] }}", fill: white}
      panel: {type: rect, box: [3, 42, 100% - 6, 18.5], radius: 3, fill: white, stroke: "{{ colour }}", stroke_width: 0.4}
      text: {type: text, text: "{{ scores | english }}", box: [4.6, 42.8, 100% - 9.2, 16.9], font_size: 9, min_font_size: 7, leading: 1.15,
             align: center, valign: middle, color: "{{ vars.ink }}"}

  waves:
    decoration: true
    background: "{{ vars.deep }}"
    elements:
      waves: {type: image, file: ../components/rock-pool/waves.svg, box: trim, fit: cover}
      disc: {type: circle, size: 30, fill: "{{ vars.sand }}", stroke: "#8fd6d2", stroke_width: 1.2}
      crab: {type: icon, icon: crab, at: [50%, 26.5], size: 13, color: "#c8431f"}
      title: {type: text, text: "{{ game.title }}", at: [50%, 37], size: [24, 6], font: heading, font_size: 12, min_font_size: 7, align: center, valign: middle, color: "{{ vars.deep }}"}
