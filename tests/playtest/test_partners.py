"""A draw is a win that rivals share. Partners who win together have not drawn."""

import pytest

import pnp
from pnp.playtest.bots.registry import seat_bots
from pnp.playtest.replay import replay
from tests.playtest.stalls import stalls
from tests.rules.language.playing import match_of


@pytest.mark.parametrize(
    ("teams", "points", "ending"),
    [
        ("red, blue, red, blue", "1, 0, 1, 0", "Won by Seat 1 and Seat 3"),
        ("red, blue, red, blue", "1, 1, 0, 0", "Drawn between Seat 1 and Seat 2"),
        ("red, blue, red, blue", "1, 1, 1, 1", "Drawn between Seat 1 and Seat 2 and Seat 3 and Seat 4"),
        ("fox, hen, hen, hen", "0, 1, 1, 1", "Won by Seat 2 and Seat 3 and Seat 4"),
        ("fox, hen, hen, hen", "0, 1, 1, 0", "Drawn between Seat 2 and Seat 3"),
    ],
)
def test_seats_with_the_same_role_are_partners(teams, points, ending):
    rules = f"roles: {{team: [{teams}]}}\nflow: [turns: end game]\nscore: '[{points}][me.seat - 1]'"
    match = match_of(rules, players=4)
    assert f"\n{ending} after" in replay(match, seat_bots("random", match), 0, title="Teams").text()


def test_an_engine_says_who_its_partners_are(tmp_path):
    teams = "    def winners(self): return [0, 2]\n    def pnp_are_partners(self, seats): return True\n"
    report = pnp.simulate(stalls(tmp_path, more=teams), games=4, allow_code=True, jobs=1)
    assert (report.draws, report.wins) == (0, [2, 0, 2])
