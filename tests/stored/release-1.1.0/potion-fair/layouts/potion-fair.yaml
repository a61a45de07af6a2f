format: 1
layouts:
  ingredient:
    background: "{{ vars.paper }}"
    let: {wash: "{{ mix(colour, 'white', 0.8) }}"}
    elements:
      wall: {type: rect, box: [0, 0, 100%, 40], fill: "{{ colour }}"}
      spark: {type: polygon, sides: 4, inner: 0.3, fill: "{{ mix(colour, 'white', 0.55) }}", at: ["{{ spot[0] }}", "{{ spot[1] }}"], size: "{{ spot[2] }}",
              repeat: {spot: [[5, 19, 3.6], [4.6, 32, 2], [39.5, 20, 2.4], [40, 31, 4], [14, 5.5, 2], [30, 8.5, 2.2]]}}
      cork: {type: rect, at: [50%, 5.4], size: [6, 4.4], radius: 1, fill: "#d9ad72"}
      flask: {type: path, d: "M 18.2 7 V 11.6 A 13.6 13.6 0 1 0 26.25 11.6 V 7 Z", fill: "{{ wash }}", stroke: white, stroke_width: 0.7, round: true}
      lip: {type: rect, at: [50%, 7.4], size: [11, 2], radius: 1, fill: white}
      shine: {type: path, d: "M 11.2 22 A 11.4 11.4 0 0 1 15.6 15.4", stroke: white, stroke_width: 1, round: true}
      picture: {type: icon, icon: "{{ icon }}", at: [50%, 24.6], size: 15.5, color: "{{ colour }}"}
      coin: {type: circle, when: cost, at: [7.6, 7.6], size: 8.6, fill: "{{ vars.gold }}", stroke: white, stroke_width: 0.5}
      cost: {type: text, when: cost, text: "{{ cost }}", at: [7.6, 7.6], size: 7, font_size: 15, bold: true, align: center, valign: middle, color: "{{ vars.plum }}"}
      star: {type: polygon, sides: 5, inner: 0.58, at: [36.4, 7.9], size: 10.6, fill: white}
      stars: {type: text, text: "{{ stars }}", at: [36.4, 8], size: 6, font_size: 12, bold: true, align: center, valign: middle, color: "{{ vars.plum }}"}
      ribbon: {type: polygon, points: [[2.5, 36.6], [41.95, 36.6], [40.2, 40.1], [41.95, 43.6], [2.5, 43.6], [4.25, 40.1]], fill: "{{ vars.plum }}", stroke: "{{ vars.gold }}", stroke_width: 0.35}
      name: {type: text, text: "{{ name }}", at: [50%, 40.1], size: [34, 6], font_size: 11.5, min_font_size: 7, bold: true, align: center, valign: middle, color: white}
      text: {type: text, text: "{{ does | english | replace('. ', '.\\n') }}", box: [4, 45, 100% - 8, 15], font_size: 10.5, min_font_size: 7, leading: 1.15, align: center, valign: middle, color: "{{ vars.plum }}"}

  cauldron:
    decoration: true
    background: "{{ vars.plum }}"
    elements:
      frame: {type: rect, box: [3.5, 3.5, 100% - 7, 100% - 7], radius: 3, stroke: "{{ vars.gold }}", stroke_width: 0.4}
      bubble: {type: circle, repeat: 16, at: ["{{ 10 + 24 * random(index, 1) }}", "{{ 7 + index * 1.1 }}"], size: "{{ 0.8 + 2.2 * random(index, 2) }}", stroke: "#b89bd6", stroke_width: 0.3}
      pot: {type: icon, icon: cauldron, at: [50%, 35], size: 22, color: "{{ vars.gold }}"}
      title: {type: text, text: "{{ game.title }}", box: [5, 49, 100% - 10, 7], font_size: 14, min_font_size: 7, bold: true, italic: true, align: center, valign: middle, color: "{{ vars.gold }}"}

  calendar:
    background: "{{ vars.paper }}"
    elements:
      awning: {type: rect, repeat: 15, box: [0, 0, 12, 9], step: [12, 0], fill: "{{ vars.gold if index is odd else vars.plum }}"}
      fringe: {type: circle, repeat: 15, box: [0, 4, 12, 10], step: [12, 0], fill: "{{ vars.gold if index is odd else vars.plum }}"}

  day:
    background: white
    elements:
      rim: {type: circle, box: trim, stroke: "{{ vars.plum }}", stroke_width: 0.4}
      word: {type: text, text: Day, at: [50%, 28%], size: [14, 5], font_size: 9, italic: true, align: center, color: "{{ vars.plum }}"}
      number: {type: text, text: "{{ space.value }}", at: [50%, 60%], size: 10, font_size: 22, bold: true, align: center, valign: middle, color: "{{ vars.plum }}"}

  marker:
    background: "{{ vars.plum }}"
    elements:
      potion: {type: icon, icon: potion, size: 12, color: "{{ vars.gold }}"}
