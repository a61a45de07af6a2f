# What a space, a corner, a die or a pyramid shows when its spec gives no layout. Each can be extended.
format: 1
layouts:
  plain-space:
    elements:
      outline: {type: shape, shape: "{{ space.shape }}", size: [100%, 100%], stroke: black, stroke_width: 0.3}

  numbered-space:
    extends: plain-space
    elements:
      label:
        type: text
        text: "{{ space.label }}"
        size: [90%, 90%]
        font_size: "{{ max(7, min(this.width, this.height, 30)) }}"
        min_font_size: 5
        align: center
        valign: middle

  plain-corner:
    elements:
      dot: {type: circle, size: 40%, fill: black}

  die-pips:
    let:
      pip_color: black
      dotted: "{{ value in range(7) }}"
    elements:
      # The places of a three by three grid that each number fills.
      pip:
        type: circle
        repeat:
          place: "{{ [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]][value if dotted else 0] }}"
        at: ["{{ 26 + place % 3 * 24 }}%", "{{ 26 + place // 3 * 24 }}%"]
        size: 18%
        fill: "{{ pip_color }}"
      other: {type: group, when: not dotted, layout: die-number}

  die-number:
    let:
      number_color: "{{ pip_color | default('black') }}"
    elements:
      number:
        type: text
        text: "{{ value }}"
        font_size: "{{ max(7, this.height * 1.9) }}"
        min_font_size: 5
        bold: true
        color: "{{ number_color }}"
        align: center
        valign: middle
      underline:
        type: rect
        when: value in [6, 9]
        at: [50%, 84%]
        size: [36%, 6%]
        fill: "{{ number_color }}"

  pyramid-side:
    elements:
      label:
        type: text
        text: "{{ value }}"
        box: [25%, 58%, 50%, 32%]
        font_size: "{{ max(7, this.height * 0.7) }}"
        min_font_size: 5
        bold: true
        align: center
        valign: middle
