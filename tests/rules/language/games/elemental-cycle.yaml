# The rules of the bundled Elemental Cycle, to be played with its own box. Fire starts.
roles:
  side: [fire, water]
  destroyer: [air, earth]
zones:
  bowl: {per: bowls}
  lifted: {}
  destroyed: {per: player}
counters:
  points: {per: player, track: score_tracks}
terms:
  is_balanced(place): count(place.bowl) == 4 and unique(place.bowl, "element")
  is_doomed(place): >
    exists(place.bowl, element=side) and exists(place.bowl, element=destroyer)
    and count(place.bowl, element=side) + count(place.bowl, element=destroyer) == count(place.bowl)
flow:
  - each place in bowls: take rules.stones_per_bowl of lookup(stones, element=place.region) to place.bowl
  - turns:
      - choose origin from bowls where origin.bowl
      - move all from origin.bowl to lifted
      - set route to []; set place to origin; set has_left to false
      - while lifted:
          - set place to place.forward; set route to route + [place]
          - set has_left to has_left or place.region != origin.region
          - choose stone from lifted
          - move stone from lifted to place.bowl
          - if has_left and stone.element == place.region:
              - each owner in find(seats, side=stone.element):
                  - add 1 to owner.points
                  - end game when owner.points >= rules.points_to_win
      - set balanced to false
      - each place in route where is_balanced(place): set balanced to true
      - each owner in seats:
          - each place in bowls where owner.is_doomed(place):
              - move lookup(stones, element=owner.side) from place.bowl to owner.destroyed
      - each owner in seats:
          - for owner:
              - while destroyed:
                  - choose home from find(bowls, region=side)
                  - move destroyed[0] from destroyed to home.bowl
      - if balanced:
          - choose again from [true, false]
          - set next to me when again
score: points
