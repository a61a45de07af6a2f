# Kōnane, the traditional Hawaiian jumping game. It shows a grid, directions, and lists built by terms.
format: 1
title: Kōnane
version: "1.0"
players: 2
age: 6
playing_time: about 10 minutes

rules:
  side: 6           # an even number of hollows along each edge

vars: {lava: "#2b2523", coral: "#fffaf0", clay: "#b5482a"}

fonts:
  heading: Source Serif Pro

rulebook: {columns: 2, accent: "#a03c20", tint: "#f7ecd4", heading_font: heading}

components:
  slab:
    kind: board
    title: Board
    size: [186, 226]
    front: slab
    spaces:
      hollows:
        type: grid
        columns: "{{ rules.side }}"
        rows: "{{ rules.side }}"
        box: [14, 41, 158, 158]
        shape: circle
        gap: 3
        regions:
          black: (space.row + space.column) is even
          white: (space.row + space.column) is odd
        layout: hollow
        holds: pebbles

  pebbles:
    kind: token
    title: Pebbles
    note: Real pebbles, or two kinds of beans, are even better.
    shape: octagon
    size: "{{ 120 / rules.side }}"
    each: {colour: [black, white]}
    key: colour
    count: "{{ rules.side * rules.side // 2 }}"
    front: pebble

play:
  roles:
    side: [black, white]
  zones:
    pit: {per: slab, title: Hollow}
    captured: {per: player, title: Pebbles taken off}
  counters:
    last: {title: Last to jump}
  terms:
    ways: '["north", "east", "south", "west"]'
    mine(space): space.pit and space.region == side
    # Pebbles only ever land on their own colour, so any pebble next door is the rival's.
    can_jump(space, way): space[way] and space[way].pit and space[way][way] and not space[way][way].pit
    # A jump may go on in the same direction.
    run(space, way): "[space[way][way]] + run(space[way][way], way) if can_jump(space, way) else []"
    landings(space): run(space, "north") + run(space, "east") + run(space, "south") + run(space, "west")
    opening(space): space.row == space.column and space.row in [1, rules.side // 2, rules.side // 2 + 1, rules.side]
    # For the strategy: how many rivals could jump a pebble here.
    exposed(one, other): 1 if one and other and count(one.pit) != count(other.pit) else 0
    danger(space): exposed(space.north, space.south) + exposed(space.east, space.west)
  actions:
    jump:
      do:
        - choose start from slab where mine(start) and landings(start) say "Choose a pebble to jump with."
        - choose goal from landings(start) say "Choose where it lands."
        - each way in ways where goal in run(start, way):
            - each over in line(start, way) where distance(start, over) < distance(start, goal):
                - move all from over.pit to captured
        - move all from start.pit to goal.pit
        - set last to me
  flow:
    - say: Fill the board with pebbles, black and white in turn, as the dots show.
      do:
        - each space in slab: take 1 of lookup(pebbles, colour=space.region) to space.pit
    - say: Black takes off a black pebble from the centre or from a corner.
      do:
        - choose gap from slab where opening(gap) say "Take off a black pebble."
        - move all from gap.pit to me.captured
    - say: White takes off a white pebble next to the empty hollow.
      do:
        - choose other from gap.neighbours by me.left say "Take off a white pebble."
        - move all from other.pit to me.left.captured
    - turns:
        - offer jump say "Jump one of your pebbles over a rival's into an empty hollow, and take the one that you jumped."
        - end game when last != me say "If you cannot jump, you lose."
  winners: last == me
  table: {hide: [last]}
  strategies:
    wary: [best danger(it) if it.pit else -danger(it)]      # move a pebble that is in danger, to safety
