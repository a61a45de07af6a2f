# Sealed bids, money tokens and sets. Of those who tie, the nearest to the auctioneer's left wins.
format: 1
players: 3..4
components:
  lots: {kind: card, each: {colour: [red, green, blue], value: 1..3}, front: {}}
  coins: {kind: token, each: {value: [1, 5]}, worth: "{{ value }}", count: 16, front: {}}
play:
  zones:
    deck: {start: lots, seen_by: nobody}
    block: {}
    collection: {per: player}
  counters:
    money: {per: player, start: 12, tokens: coins, seen_by: owner}
  terms:
    owned(wanted): count(collection, colour=wanted)
    sets: min(owned("red"), owned("green"), owned("blue"))
  flow:
    - turns:
        - draw 1 from deck to block
        - together: choose bid from 0..money
        - set winner to highest(rivals + [me], "bid")[0]
        - pay winner.bid from winner.money
        - move all from block to winner.collection
        - end game when deck is empty
  score: sum(column(collection, "value")) + 5 * sets
  ties: money
  strategies:
    fair: ["best -abs(it - block[0].value * 2)"]
