# A deck-builder: play cards for money, buy better ones, and own the most land when the estates run out.
format: 1
title: Bazaar
players: 2..4
components:
  wares:
    kind: card
    count: "{{ copies }}"
    front: {elements: {name: {type: text, text: "{{ name }}"}}}
    rows:
      - {name: Copper Bit, price: 0, land: 0, dealt: 7, copies: 28, effect: add 1 to money, on_purchase: }
      - {name: Ingot, price: 5, land: 0, dealt: 0, copies: 20, effect: add 3 to money}
      - {name: Plot, price: 2, land: 1, dealt: 3, copies: 12}
      - {name: Villa, price: 8, land: 6, dealt: 0, copies: 8}
      - {name: Clerk, price: 4, land: 0, dealt: 0, copies: 8, effect: draw 3 from pile to hand}
      - {name: Rag Man, price: 2, land: 0, dealt: 0, copies: 8, effect: choose junk from hand; move junk from hand to box}
      - name: Pickpocket
        price: 4
        land: 0
        dealt: 0
        copies: 8
        effect: [{each mark in rivals: choose lost from mark.hand by mark; move lost from mark.hand to mark.used}]
      - {name: Stall, price: 3, land: 0, dealt: 0, copies: 8, effect: add 1 to purchases, on_purchase: add 1 to money}
play:
  zones:
    supply: {start: wares}
    pile: {per: player, seen_by: nobody, refill: used}
    hand: {per: player, seen_by: owner}
    used: {per: player}
    in_play: {}
  counters: {money: {}, purchases: {}}
  actions:
    play: [choose ware from hand where ware.effect, move ware from hand to in_play, do ware.effect]
    buy:
      when: purchases
      do: choose ware from supply where ware.price <= money; pay ware.price from money; pay 1 from purchases; move ware from supply to used
    finish: end shopping
  after:
    buy: {each ware in in_play: do ware.on_purchase}
  flow:
    - each owner in seats:
        - each ware in wares: move ware.dealt of ware from supply to owner.pile
        - draw 5 from owner.pile to owner.hand
    - turns:
        - set money to 0; set purchases to 1
        - phase shopping: {repeat: offer play or buy or finish}
        - each heap in [in_play, hand]: move all from heap to used
        - draw 5 from pile to hand
        - end game when not exists(supply, name="Villa") or turn == 30 * players
  score: (pile + hand + used) | sum(attribute="land")
  strategies:
    ingots: [play, buy when money >= 5, finish, Villa, Ingot]
    clerks: [play, buy when money >= 4, finish, Villa, Ingot, Clerk]
