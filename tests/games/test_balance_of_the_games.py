"""Small versions of the runs in tools/balance_trials.py."""

import pnp
from pnp.playtest.balance.survey import Survey, Watch
from pnp.playtest.bots.registry import seat_bots
from pnp.playtest.runner import Lineup
from tests.support.engines import bundled_game, bundled_match, outcomes


def survey(name, bot, games):
    match = bundled_match(name)
    return Survey([Watch(Lineup(seat_bots(bot, match)))(match, seed) for seed in range(games)])


def test_a_heuristic_chooses_again_when_its_favourite_is_withheld():
    games = outcomes("caterpillars", "heuristic+never=pupate,heuristic", 6, "rules.scoring=last", seats=2)
    assert [game.winners for game in games] == [(0,)] * 6


def test_equal_play_of_lirs_challenge_is_a_draw():
    assert pnp.simulate(bundled_game("lirs-challenge"), games=3).draws == 3
    assert sorted(survey("lirs-challenge", "random", 1).kinds()) == ["bank", "pass", "spend"]


def test_the_engines_name_the_pieces_that_players_get():
    for name, how, component in (
        ("god-plays-dice", "dealt", "plugins"),
        ("kronopolis", "taken", "buildings"),
    ):
        named = {key for way, _, key in survey(name, "random", 3).chances if way == how}
        assert len(named) >= 3
        assert named <= {piece.key for piece in bundled_game(name).components[component].pieces}
