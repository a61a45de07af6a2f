# Every kind, ready-made layout and element key of pnp 1.0.0.
format: 1
title: Sampler
version: "0.4"
players: 2..4
rules: {hand_size: 2}
fonts:
  heading: {family: Source Serif Pro, fallback: [Fredoka One]}
shorthand:
  "%n": "\n"
  "🔥": {icon: fire, color: firebrick}
  ATK: {text: Attack, bold: true, italic: true, color: navy, font: heading}
components:
  classic:
    kind: card
    rows:
      - {name: Tower, effect: "Gain 1 :gem:, then **discard** a *card*.", art: sampler/tower.svg, qty: 2}
      - {name: Camp, effect: "ATK 2%nPay 🔥 or :tent:.", art: "", qty: 1}
    count: "{{ qty }}"
    front:
      extends: classic-card
      let:
        heading: "{{ name }}"
        subheading: Land
        badge: 2
        picture: "{{ art }}"
        symbol: tent
        body: "{{ effect }}"
        quote: Far away.
        markup: true
        stats: {Defence: 3, Points: 1}
        footer: "{{ game.version }}"
        accent: "#2f5d7c"
    back: {extends: emblem-back, let: {symbol: mountain-sun, accent: "#2f5a4a"}}
  plain_classic: {kind: card, size: tarot, front: {extends: classic-card, let: {heading: Plain}}, back: emblem-back}
  full_art:
    kind: card
    size: bridge
    front:
      extends: full-art-card
      let: {heading: Watch, subheading: Town, picture: sampler/tower.svg, body: Look., quote: Hush., badge: 2, stats: {Points: 1}}
  words:
    kind: card
    size: poker landscape
    radius: 3
    front:
      extends: text-card
      let: {heading: Frost, subheading: Event, symbol: snowflake, body: Discard a Land., quote: Cold., badge: 1, stats: {Turns: 2}}
  gems:
    kind: token
    shape: circle
    each: {worth: [1, 5]}
    worth: "{{ worth }}"
    front: {extends: marked-token, let: {badge: "{{ worth }}", symbol: gem}}
  outlines:
    kind: token
    each: {outline: [hex, pointed-hex, triangle, diamond, pentagon, octagon, star, drop, M 0 0 L 10 2 L 6 10 Z]}
    shape: "{{ outline }}"
    material: sticker
    front: {background: "#80c08080"}
  elements: {kind: board, size: [150, 110], material: paper, front: every-element}
  map:
    kind: board
    size: [330, 150]
    front:
      background: ivory
      elements:
        below: {type: spaces, name: land}
        river: {type: line, from: [5, 5], to: [320, 140], stroke: steelblue}
        above: {type: spaces, name: track}
    spaces:
      land: {type: grid, box: [5, 5, 90, 60], columns: 3, rows: 2, layout: numbered-space, corners: {size: 6}}
      track: {type: line, box: [5, 110, 300, 30], values: 0..7, wrap: 4, snake: true, shape: circle, gap: 2}
      year: {type: ring, box: [110, 5, 70, 70], count: 6, start: 15, gap: 1, layout: plain-space}
      island: {type: hex, box: [220, 5, 90, 80], rows: [2, 3, 2], corners: {size: 4, layout: plain-corner}}
  pips: {kind: die}
  numbers: {kind: die, each: {sides: [4, 8, 12, 20]}, size: 24, faces: "1..{{ sides }}"}
  chits: {kind: die, form: chits, faces: [0, 1, K], face: die-pips}
  stickers: {kind: die, form: stickers, face: {extends: die-number, let: {number_color: teal}}}
  stance: {kind: pyramid, size: 35, faces: [Hold, Run, Hide], face: {extends: pyramid-side, background: wheat}}
  peaks: {kind: pyramid}
  fuel: {kind: dial, size: 30, positions: 1..4, front: {background: lavender}, pointer: {background: slateblue}, pointer_shape: triangle, pointer_size: 12}
  plain_dial: {kind: dial, positions: 1..3}
  knights: {kind: standee, size: [20, 30], front: {background: mistyrose}, base: {background: gray}, base_size: [24, 16]}
  plain_standee: {kind: standee, front: {background: teal}}
  screens: {kind: screen, size: [180, 60], wing: 40, front: {background: "#dfe8d8"}, back: {background: white}}
  tuck_box: {kind: box, holds: classic, thickness: 0.4, front: {background: navy}, side: {background: teal}, end: {background: gold}}
  pawns: {kind: stock, count: 4, shape: circle, size: 10, front: {background: red}, note: Any will do.}
layouts:
  badge:
    view: [10, 10]
    elements:
      disc: {type: shape, shape: hex, fill: teal}
      number: {type: text, text: "{{ number }}", color: white, font_size: 14, align: center, valign: middle}
  every-element:
    background: white
    elements:
      plain_text: {type: text, text: Plain}
      styled_text:
        type: text
        box: [30, 4, 60, 24]
        text: "One **two** :saved-on-windows:\nThree"
        markup: true
        font: heading
        font_size: 14
        min_font_size: 8
        color: navy
        bold: true
        italic: true
        align: justify
        valign: bottom
        leading: 1.4
        letter_spacing: 0.2
        paragraph_gap: 1
        outline: gold
        outline_width: 0.3
      serial: {type: text, at: [120, 10], size: [30, 8], text: "{{ game.version }}", align: right, stamp: true}
      hidden: {type: rect, when: players > 9, fill: black}
      band: {type: rect, box: [0, 100% - 4, 100%, 4], fill: teal}
      panel: {type: rect, at: [15, 38], size: [20, 12], radius: 2, fill: azure, stroke: teal, stroke_width: 0.5, dash: [2, 1], round: true, rotate: 10, opacity: 0.5}
      dots: {type: circle, repeat: 3, step: [8, 0], let: {hue: red}, at: [35, 38], size: 6, fill: "{{ hue }}", stroke: black, stroke_width: 0.3, dash: [1, 1], round: true}
      oval: {type: circle, box: [58, 34, 12, 8], stroke: black}
      star: {type: shape, shape: star, at: [80, 38], size: 12, fill: gold, stroke: black, stroke_width: 0.3, dash: [1, 1], round: true}
      drop: {type: shape, shape: drop, box: [90, 32, 12, 12], fill: blue}
      flag: {type: polygon, points: [[5, 50], [25, 50], [20, 55], [25, 60], [5, 60]], fill: teal, stroke: black, stroke_width: 0.3, dash: [1, 1], round: true}
      burst: {type: polygon, sides: 8, inner: 0.6, at: [36, 55], size: 12, fill: orange}
      pentagon: {type: polygon, sides: 5, box: [45, 49, 12, 12], fill: orange}
      rule: {type: line, from: [60, 50], to: [90, 50]}
      zigzag: {type: line, points: [[60, 60], [70, 53], [80, 60]], stroke: teal, stroke_width: 1, dash: [2, 2], round: true}
      leaf: {type: path, d: M 96 56 Q 110 44 124 56 A 20 20 0 0 1 96 56 Z, fill: green, stroke: black, stroke_width: 0.3, dash: [1, 1], round: true}
      fitted: {type: path, d: M 0 0 L 8 2 L 4 9 Z, view: [10, 10], box: [128, 48, 12, 12], fill: green}
      moved: {type: path, d: M 0 0 L 8 2 L 4 9 Z, at: [134, 38], size: 10, fill: green}
      whole: {type: image, file: sampler/tower.svg, box: [5, 66, 24, 16], credit: A tower}
      cropped: {type: image, file: sampler/halves.png, at: [42, 74], size: [12, 16], fit: cover, focus: left, clip: circle}
      stretched: {type: image, file: sampler/halves.png, box: [52, 66, 18, 12], fit: stretch, radius: 2}
      tinted: {type: image, file: sampler/tower.svg, box: [74, 66, 16, 16], color: gray, fit: cover, focus: [0.2, 0.8]}
      packaged: {type: icon, icon: regular/heart, at: [100, 74], size: 10, color: crimson}
      own: {type: icon, icon: tent, box: [110, 69, 10, 10]}
      black: {type: icon, icon: dragon, box: [125, 69, 10, 10]}
      named: {type: group, layout: badge, let: {number: 3}, at: [14, 94], size: 16}
      mirrored: {type: group, box: [30, 86, 30, 15], view: [20, 10], mirror: true, radius: 3, elements: {half: {type: rect, box: [0, 0, 8, 10], fill: plum}}}
      clipped: {type: group, box: [66, 86, 15, 15], clip: hex, opacity: 0.8, elements: {all: {type: rect, box: trim, fill: plum}}}
