# Hidden dice and rising bids.
format: 1
players: 2..3
components:
  dice: {kind: die, count: 9}
play:
  zones:
    cup: {per: player, seen_by: owner}
  counters: {pips: {per: dice}, quantity: {}, face: {}, bidder: {}}
  terms:
    held: count(cup)
    matching: count(cup, pips=face)
    in_play: sum(column(seats, "held"))
  actions:
    bid:
      do:
        - choose many from 1..in_play where many > quantity or (many == quantity and face < 6)
        - choose showing from 1..6 where many > quantity or showing > face
        - set quantity to many; set face to showing; set bidder to me
    challenge:
      when: quantity > 0
      do:
        - each p in seats: show p.cup to all
        - set loser to me if sum(column(seats, "matching")) >= quantity else bidder
        - move 1 of dice from loser.cup to box
        - eliminate loser when loser.cup is empty
        - set next to loser
        - end round
  flow:
    - each p in seats: take 3 of dice to p.cup
    - rounds:
        - set quantity to 0
        - each p in seats:
            - for p:
                - each die in cup: roll die as rolled secretly; set die.pips to rolled
        - turns: offer bid or challenge
  after:
    eliminate: end game when count(seats) == 1
  strategies:
    honest:
      - challenge when quantity > matching + (in_play - held) / 6
      - bid
      - best count(cup, pips=it) when many is defined
      - best -it
