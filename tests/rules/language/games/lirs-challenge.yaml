# The rules of the bundled Lir's Challenge, to be played with its own box. Heat counts up, and cold down.
counters:
  lake: {per: player}
  warmth: {per: player, tokens: heat}
  chill: {per: player, tokens: cold}
  water: {per: player}
  points: {per: player}
  opened: {per: player}
  streak: {per: player}
  best: {per: player}
  bonus: {per: player}
terms:
  season(n): calendar.turns[(n - 1) % count(calendar.turns)].region
  goal(n): '{"summer": -1, "winter": 1}.get(season(n), 0)'
  is_scoring: goal(round) and water == goal(round)
  longer: seats | selectattr("best", ">", best) | length
  places: rules.streak_bonus[longer:longer + count(seats, best=best)]
actions:
  open:
    - if is_scoring and not opened: set opened to true; add rules.opening_points to points
  resolve:
    - if plan == "bank":
        - add max(weather, 0) to warmth; add max(-weather, 0) to chill
    - else if plan != "pass":
        - pay max(plan, 0) from warmth; pay max(-plan, 0) from chill
        - add plan to lake
    - set way to 1 if lake > 0 else -1
    - while abs(lake) >= rules.tokens_to_change and water != way:
        - add -way * rules.tokens_to_change to lake
        - add way to water; set streak to 0
    - do open
    - add 1 to streak when streak or is_scoring
    - set best to max(best, streak)
flow:
  - phase years:
      - rounds:
          - each p in seats: {for p: do open}
          - if goal(round):
              - roll scoring_die as face
              - set weather to -goal(round) * face.value
          - else:
              - roll mild_die as face
              - 'set weather to face.value * {"red": 1, "blue": -1, "none": 0}[face.colour]'
          - each p in seats: add weather to p.lake
          - together:
              - choose plan from ["pass"] + (["bank"] if weather else []) + range(1, warmth + 1) + range(-1, -chill - 1, -1)
          - each p in seats: {for p: do resolve}
          - each p in seats where season(round + 1) != season(round):
              - add rules.closing_points to p.points when p.is_scoring
              - set p.opened to false
          - end years when round == rules.years * count(calendar.turns)
  - each p in seats:
      - set p.bonus to sum(p.places) / count(p.places) when rules.tied_streaks == "share"
      - set p.bonus to max(p.places) when rules.tied_streaks == "higher"
      - set p.bonus to min(p.places) when rules.tied_streaks == "lower"
score: points + bonus
