format: 1
layouts:
  slab:
    background: "#f4e6c8"
    elements:
      picture: {type: image, file: ../components/konane/slab.svg, box: trim}
      title: {type: text, text: "{{ game.title | upper }}", box: [45, 13, 96, 16], font: heading, font_size: 34, min_font_size: 12, bold: true,
              letter_spacing: 2, align: center, valign: middle, color: "{{ vars.lava }}"}
      turtle: {type: group, repeat: {x: [28, 158]}, at: ["{{ x }}", 20.5], size: 19, mirror: "{{ index == 1 }}",
               elements: {turtle: {type: icon, icon: turtle, box: trim, color: "{{ vars.clay }}"}}}
      wave: {type: icon, icon: wave, repeat: 9, at: [53, 212], step: [10, 0], size: 5.5, color: "{{ vars.clay }}"}

  hollow:
    background: "#6f6862"
    elements:
      floor: {type: circle, at: [51.5%, 52.5%], size: 91%, fill: "#d3cabb"}
      dot: {type: circle, at: [51%, 44%], size: 17%, fill: "{{ vars.lava if space.region == 'black' else 'white' }}"}
      label: {type: text, text: "{{ space.label }}", at: [51%, 70%], size: [10, 4], font_size: 8, align: center, valign: middle, color: "#574f49"}

  pebble:
    let: {dark: "{{ colour == 'black' }}"}
    background: "{{ vars.lava if dark else vars.coral }}"
    elements:
      rim: {type: circle, size: 82%, stroke: "{{ '#8b7f78' if dark else '#c9b48a' }}", stroke_width: 0.4}
      sign: {type: icon, icon: "{{ 'volcano' if dark else 'shell' }}", size: 50%, color: "{{ '#e98a5a' if dark else '#a88a52' }}"}
