# The game that the manual's rulebook examples are pictured with.
format: 1
title: Ember Market
version: "0.7"
players: 2..4
age: 8
playing_time: 20..30
rules: {hand_size: 5}
rulebook: {template: example.md.j2, accent: "#8a3b22"}
components:
  spells:
    kind: card
    title: Spell cards
    rows:
      - {name: Spark, qty: 12, sign: fire, hue: "#a33a2a", price: 1, effect: Deal 1 damage.}
      - {name: Frost, qty: 8, sign: snowflake, hue: "#23568d", price: 2, effect: Skip the next turn.}
    count: "{{ qty }}"
    front:
      background: "#fbf3e2"
      elements:
        band: {type: rect, box: [0, 0, 100%, 18], fill: "{{ hue }}"}
        name: {type: text, text: "{{ name }}", box: [5, 4, 40, 11], font_size: 24, bold: true, color: white, valign: middle}
        sign: {type: icon, icon: "{{ sign }}", at: [50%, 43], size: 34, color: "{{ hue }}"}
        effect: {type: text, text: "{{ effect }}", box: [5, 68, 53.5, 12], font_size: 15, align: center}
        cost: {type: circle, at: [54, 9.5], size: 11, fill: gold}
        price: {type: text, text: "{{ price }}", at: [54, 9.5], size: 9, font_size: 20, bold: true, align: center, valign: middle}
    back: {extends: emblem-back, let: {symbol: fire, accent: "#402060"}}
  coins:
    kind: token
    title: Coins
    shape: circle
    each: {value: [1, 5]}
    count: 6
    front:
      background: "{{ 'gold' if value == 1 else 'silver' }}"
      elements:
        rim: {type: circle, stroke: "#00000060"}
        value: {type: text, text: "{{ value }}", font_size: 28, bold: true, align: center, valign: middle}
  market:
    kind: board
    title: Market board
    size: [128, 68]
    front: {background: "#8a5a32"}
    spaces:
      stalls: {type: grid, columns: 4, rows: 2, box: [4, 4, 120, 60], gap: 2, radius: 3, layout: {extends: numbered-space, background: wheat}}
