"""Spaces that list their own neighbours."""

from pnp.rules.loading import ready_match
from tests.rules.language.playing import counter, go, options
from tests.support.projects import errors, game

MAP = """
    components:
      land:
        kind: board
        size: 100
        spaces:
          type: line
          links: roads
          values:
            - {value: Ash, roads: [Elm Bridge, Oak], does: add 1 to visits}
            - {value: Birch, roads: []}
            - {value: Elm Bridge, roads: "Fir, Ash", does: set this.toll to 5}
            - {value: Fir}
            - {value: Oak}
    play:
      counters: {visits: {}, toll: {per: land}}
      flow: choose town from land; do town.does; choose goal from town.neighbours
      score: distance(town, land[4]) or 0
"""


def test_a_map_takes_its_neighbours_from_links_both_ways(here):
    match = ready_match(game(here, MAP))
    assert options(go(match.start(), "Ash")) == ["Elm Bridge", "Oak"]
    state = go(match.start(), "Fir")
    assert (options(state), state.scores()) == (["Elm Bridge"], [3])
    assert counter(go(match.start(), "Elm Bridge"), "toll") == [0, 0, 5, 0, 0]
    [(line, message)] = errors(here, MAP.replace("Bridge, Oak", "Bridge, Oke"))
    assert (line, "did you mean 'Oak'?" in message) == (8, True)
