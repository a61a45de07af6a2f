# The ready-made layouts, elements and keys that pnp 1.1.0 added.
format: 1
title: Showcase
players: 2..3
age: 8
playing_time: 20..30
language: en
rulebook: {columns: 2, paper: a5, markup: true}
shorthand:
  VP: {icon: star, color: goldenrod}
  G: {icon: leaf, color: forestgreen}
variants:
  fr: {language: fr, title: Vitrine}
  wilds: {components.heroes.table+: showcase/wilds.csv, pieces.heroes.Warden.cost: 1W}
components:
  heroes:
    kind: card
    table: showcase/heroes.csv
    front:
      extends: trading-card
      let:
        heading: "{{ name }}"
        subheading: "*"
        picture: showcase/tower.svg
        badge: 4
        same_size: true
        symbols: {W: {icon: sun, fill: gold}}
  citizens:
    kind: card
    front:
      extends: ability-card
      let: {heading: Ferryman, subheading: Citizen, symbol: meeple, cost: 1, badge: 2, quote: All aboard., footer: v1, abilities: [":move: Cross.", Gain 2 VPs.]}
  deck:
    kind: card
    size: mini
    rows: [{rank: A, suit: spade}, {rank: 7, suit: heart}, {rank: Q, suit: acorn, accent: saddlebrown}]
    front: playing-card
  aid:
    kind: card
    front: {extends: player-aid, let: {subheading: In order, body: "1. **Draw**\n## Costs\nRoad<tab>:wood:", entries: [[Village, "1 :star:"]]}}
  pad: {kind: card, size: [90, 60], material: paper, front: {extends: score-pad, let: {entries: [Roads, Gems]}}}
  tickets:
    kind: token
    size: [30, 12]
    count: 2
    front: {elements: {number: {type: text, text: "{{ this.number }}/{{ this.total }} {{ this.copy }}/{{ this.copies }} {{ this.serial }}/{{ this.serial_total }}"}}}
  paints: {kind: board, size: [120, 50], front: paints}
  words: {kind: board, size: [150, 110], front: words}
  map:
    kind: board
    size: [330, 60]
    front:
      elements:
        legend: {type: stack, box: [290, 40, 35, 15], elements: {name: {type: text, text: East, shadow: true}}}
    spaces:
      fields: {type: grid, box: [5, 5, 320, 30], columns: 3, rows: 2, column_widths: [150, 1x], row_heights: [2x, 1x]}
      towns: {type: line, box: [5, 40, 60, 15], values: [{value: A, roads: [B]}, {value: B, roads: []}], links: roads}
  wrapped: {kind: box, holds: deck, wrap: showcase/tower.svg}
  sided: {kind: box, holds: deck, folds: lines, left: {background: red}, right: {background: teal}, top: {background: gold}, bottom: {background: navy}}
layouts:
  paints:
    background: "linear-gradient(to top right, ivory, white 80%)"
    elements:
      round: {type: circle, at: [12, 12], size: 14, fill: "radial-gradient(circle at 35% 30%, white, orange 30%, maroon)", shadow: true}
      stripes: {type: rect, box: [24, 5, 14, 14], fill: "repeating-linear-gradient(45deg, gold 0 3mm, black 3mm 6mm)", glow: red}
      tiled: {type: rect, box: [42, 5, 14, 14], fill: {pattern: crown, size: 4, gap: 1, rotate: 30, color: white, background: indigo}, stroke: {pattern: star}}
      inked: {type: rect, box: [60, 5, 14, 14], fill: "cmyk(0%, 80%, 100%, 10%)", blend: multiply, low_ink: keep, shadow: {offset: [1, 1], blur: 0, spread: 0.2, color: navy, opacity: 0.4}}
      faded: {type: image, box: [78, 5, 14, 14], file: showcase/tower.svg, mask: "linear-gradient(black 50%, transparent)"}
      heart: {type: rect, box: [96, 5, 14, 14], fill: crimson, mask: heart}
      pixels: {type: image, box: [5, 26, 14, 14], file: showcase/halves.png, fit: cover, crop: [0, 0, 50%, 100%], zoom: 1.2, offset: [1, 0], pixelated: true, ignore: [low-resolution]}
      linked: {type: image, box: [24, 26, 14, 14], file: showcase/linked.svg, ignore: [low-resolution]}
      wedge: {type: icon, box: [42, 26, 14, 14], icon: mine/wedge, color: teal}
      link: {type: qr, box: [60, 24, 22, 22], text: "https://example.org", correction: high, margin: 2, color: navy}
      title: {type: text, box: [86, 28, 30, 12], text: Ogre, font_size: 24, color: "linear-gradient(navy, maroon)"}
  words:
    elements:
      rich:
        type: text
        box: [4, 4, 60, 45]
        markup: rich
        text: "# Turn\n1. Draw <size=14>2</size> <u>first</u>.\n  - <color=crimson>1<sup>st</sup> :sword:</color> <s>H<sub>2</sub></s>\n---\n<center><font=Ubuntu><b>Bold</b><br><i>slanted</i>"
      tabs: {type: text, box: [70, 4, 54, 6], text: "I\tSword\t12", tabs: [6, 100% right dots]}
      below: {type: text, box: [70, 0, 30, 22], below: tabs, distance: 2, hyphenate: true, break_words: true, language: de, text: Donaudampfschifffahrt ist schön}
      disc: {type: circle, at: [132, 24], size: 24, stroke: teal}
      curved: {type: text, text: FIRST, along: top, at: [132, 24], size: 22}
      river: {type: text, text: River, along: M 70 48 C 80 38 90 54 100 44}
      badge: {type: circle, at: [10, 58], size: 10, fill: gold}
      around: {type: text, box: [4, 52, 50, 16], text: This text wraps around the badge., avoid: [badge], avoid_gap: 2, same_size: true, min_font_size: 8}
      beside: {type: rect, box: [0, 54, 4, 4], width: 6, height: 3, right_of: around, fill: plum}
      cost: {type: pips, text: "10G{x/y}", box: [70, 54, 50, 9], pip_size: 9, gap: 1, align: right, shape: hex, stroke: black, symbols: {x/y: {text: X, fill: navy, color: white}}}
      plain_cost: {type: pips, text: 2G, box: [130, 50, 10, 16], direction: down}
      row:
        type: stack
        box: [4, 72, 60, 30]
        direction: right
        gap: 2
        padding: [1, 2]
        valign: middle
        min_height: 12
        min_font_size: 8
        fill: azure
        stroke: teal
        radius: 2
        elements:
          sign: {type: icon, icon: sword, size: 9}
          lines: {type: stack, grow: true, elements: {line: {type: text, repeat: {line: [One, Two]}, text: "{{ line }}"}}}
          dots: {type: stack, width: 12, direction: right, wrap: true, spread: true, elements: {dot: {type: circle, size: 4, repeat: 3, fill: teal}}}
      prices:
        type: table
        box: [70, 70, 50, 34]
        header: [Item, Cost]
        rows: [[Road, ":wood:"], [Town, 2]]
        footer: [Total]
        blank_rows: 1
        columns: [2x, 14]
        align: [left, right]
        markup: true
        lines: rows
        header_fill: teal
        stripe: azure
      plain_table: {type: table, box: [124, 70, 22, 20], rows: [[1, 2]]}
