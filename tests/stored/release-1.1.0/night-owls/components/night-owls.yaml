# A trick-taking game. It shows hidden hands, bids made at the same time, and following suit.
format: 1
title: Night Owls
version: "1.0"
players: 2..4
age: 8
playing_time: about 15 minutes

rules:
  hand_size: 5
  deals: "{{ 3 if players == 3 else 4 }}"      # so that everyone leads first equally often
  bonus: 3                                     # for winning exactly the tricks that you bid
  trumps: Owl

vars: {night: "#1f2750", moon: "#f8e9b4", paper: "#fffaf0"}

fonts:
  default: Source Serif Pro

rulebook: {columns: 2, accent: "#2f3b7c", tint: "#fbf3d9"}

tables:
  suits:
    rows:
      - {suit: Owl, icon: owl, colour: "#2f3b7c"}
      - {suit: Fox, icon: fox, colour: "#c2501c"}
      - {suit: Bat, icon: bat, colour: "#7b3484"}
      - {suit: Moth, icon: butterfly, colour: "#1d7566"}

components:
  cards:
    kind: card
    title: Cards
    note: Four suits, each from 1 to 8.
    rows: "{{ tables.suits }}"
    each: {rank: 1..8}
    key: "{{ suit }} {{ rank }}"
    front: animal
    back: night

  stars:
    kind: token
    title: Stars
    note: For keeping score.
    size: 18
    rows: [{value: 1, copies: 20}, {value: 5, copies: 20}]
    key: "{{ value }}"
    worth: "{{ value }}"
    count: "{{ copies }}"
    front: star

checks:
  - that: players * rules.hand_size <= components.cards.total
    else: there are too few cards to deal everyone a hand

play:
  zones:
    deck: {start: cards, seen_by: nobody, title: Deck}
    hand: {per: player, seen_by: owner, title: Hand}
    trick: {per: player, title: Played}
    discards: {title: Finished tricks}
  counters:
    led: {start: '""', title: Suit led}
    leader: {start: me, title: Leader}
    promised: {per: player, title: Bid}
    won: {per: player, title: Tricks won}
    points: {per: player, tokens: stars, title: Stars}
    exact_bids: {per: player, title: Exact bids}
  terms:
    may_play(card): card.suit == led or not exists(hand, suit=led)
    power(card): card.rank + 100 if card.suit == rules.trumps else card.rank if card.suit == led or not led else 0
    strength: power(trick[0]) if trick else 0
    # For the strategy.
    winning(card): power(card) > max(column(rivals, "strength"))
    good_cards: count(hand, suit=rules.trumps) + count(hand, rank=8) + (4 - players) * 0.5
  actions:
    follow:
      do:
        - choose card from hand where may_play(card) say "Play a card."
        - move card from hand to trick
        - set led to card.suit when not led
  flow:
    - rounds:
        - each p in seats: draw rules.hand_size from deck to p.hand
        - say: Everyone bids at the same time.
          do:
            - together: choose bid from range(rules.hand_size + 1) say "How many tricks will you win?"
            - each p in seats: set p.promised to p.bid; set p.won to 0
            - set leader to seats[(round - 1) % players]
        - say: Play out the tricks. Follow suit if you can. The highest trump wins, or else the highest card of the suit led.
          while hand:
            - each p in leader.seats:
                - for p: do follow
            - each p in seats: set leader to p when p.strength > leader.strength
            - add 1 to leader.won
            - each p in seats: move all from p.trick to discards
            - set led to ""
        - say: Take a star for each trick that you won, and {{ rules.bonus }} more if you won just what you bid.
          each p in seats:
            - add p.won to p.points
            - if p.won == p.promised: add rules.bonus to p.points; add 1 to p.exact_bids
        - end game when round == rules.deals say "After the last deal, the most stars win."
        - move all from discards to deck say "Otherwise, gather the cards and shuffle them."
  score: points
  ties: [exact_bids]
  table: {hide: [exact_bids], piles: [discards]}
  strategies:
    careful:
      - best it.rank + (20 if winning(it) else -2 * it.rank) when won < promised
      - best it.rank - (20 if winning(it) else 0)
      - best -abs(it - good_cards)
