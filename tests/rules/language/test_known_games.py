"""Whole games, against their known results, the bundled Python engines, and OpenSpiel."""

from random import Random
from statistics import mean

import pyspiel
import pytest

from pnp.games.lirs_challenge.rules import BANK, DIE_COLOURS, GOALS, PASS
from pnp.playtest.bots.registry import seat_bots
from pnp.playtest.playout import play, rotated
from pnp.rules.engine import CHANCE
from pnp.rules.loading import ready_match
from tests.rules.language.playing import GAMES, counter, fixture_match, with_rules, zone
from tests.support.engines import bundled_game, bundled_match


def outcomes(match, bots, games):
    seated = seat_bots(bots, match)
    return [play(match, rotated(seated, seed), seed) for seed in range(games)]


def test_pig_favours_the_first_seat():
    """It wins 53.47% exactly, and 1,500 games give that to within 3 points."""
    assert mean(
        game.share(0) for game in outcomes(fixture_match("pig"), "hold_at_20", 1500)
    ) == pytest.approx(0.5347, abs=0.03)


def test_four_random_guests_take_about_nine_turns():
    assert mean(
        game.length for game in outcomes(fixture_match("masquerade"), "random", 400)
    ) == pytest.approx(9.2, abs=0.3)


def test_drawing_cards_beats_money_alone():
    games = outcomes(fixture_match("bazaar", seats=2), "clerks,ingots", 100)
    assert mean(game.share(game.bots.index("clerks")) for game in games) == pytest.approx(0.93, abs=0.06)


def in_step(ours, theirs, meaning, rng):
    """Plays both with the same random moves. `meaning` gives the other engine's action for one of ours."""
    while not ours.is_finished():
        pairs = [(meaning(ours, action), action) for action in ours.legal_actions()]
        assert (ours.to_move(), sorted((their for their, _ in pairs), key=repr)) == (
            theirs.to_move(),
            sorted(theirs.legal_actions(), key=repr),
        )
        their, action = rng.choice(pairs)
        ours.apply(action)
        theirs.apply(their)
        yield
    assert theirs.is_finished()


def rewritten(name, *settings):
    return ready_match(with_rules((GAMES / f"{name}.yaml").read_text("utf-8"), bundled_game(name, *settings)))


@pytest.mark.parametrize("settings", [(), ("rules.stones_per_bowl=2", "rules.points_to_win=3")])
def test_elemental_cycle_agrees_with_its_python_engine(settings):
    def meaning(state, action):
        kind = {"origin": "sow", "stone": "drop", "home": "home", "again": "extra turn"}[state.decision.name]
        return kind, action.piece["element"] if kind == "drop" else getattr(
            getattr(action, "space", None), "value", action
        )

    match = rewritten("elemental-cycle", *settings)
    for seed in range(10):
        ours, theirs = match.start(), bundled_match("elemental-cycle", *settings).start()
        theirs.apply(("start", "fire"))
        for _ in in_step(ours, theirs, meaning, Random(seed)):
            assert ours.scores() == theirs.scores()
        assert [sorted(bowl) for bowl in zone(ours, "bowl")] == [list(bowl) for bowl in theirs.bowls]
        assert (ours.winners(), ours.length()) == (list(theirs.winners()), theirs.length())


@pytest.mark.parametrize("settings", [(), ("rules.tied_streaks=lower", "rules.tokens_to_change=3")])
def test_lirs_challenge_agrees_with_its_python_engine(settings):
    match = rewritten("lirs-challenge", *settings)
    for seed in range(10):
        ours, theirs = match.start(), bundled_match("lirs-challenge", *settings).start()

        def meaning(state, action, theirs=theirs):
            if state.to_move() == CHANCE:
                return (
                    DIE_COLOURS[action[1]] * action[0]
                    if type(action) is tuple
                    else -GOALS[theirs.season()] * action
                )
            return {"pass": PASS, "bank": BANK}.get(action) or PASS._replace(verb="spend", tokens=action)

        for _ in in_step(ours, theirs, meaning, Random(seed)):
            assert counter(ours, "lake") == [theirs.lake(seat) for seat in range(4)]
            assert ours.scores() == pytest.approx(theirs.scores())
        assert (ours.winners(), ours.length()) == (list(theirs.winners()), theirs.length())


class Spiel:
    """An OpenSpiel game with an engine's methods."""

    def __init__(self, name, **parameters):
        game = pyspiel.load_game(name, parameters)
        is_simultaneous = game.get_type().dynamics == pyspiel.GameType.Dynamics.SIMULTANEOUS
        self.state = (pyspiel.convert_to_turn_based(game) if is_simultaneous else game).new_initial_state()
        self.to_move, self.legal_actions = self.state.current_player, self.state.legal_actions
        self.apply, self.is_finished = self.state.apply_action, self.state.is_terminal

    def winners(self):
        returns = self.state.returns()
        return [seat for seat, value in enumerate(returns) if value == max(returns)]


def test_four_in_a_row_agrees_with_open_spiel():
    for seed in range(150):
        ours, theirs = fixture_match("four-in-a-row").start(), Spiel("connect_four")
        list(in_step(ours, theirs, lambda _, slot: slot.space.column - 1, Random(seed)))
        assert ours.winners() == theirs.winners()


def test_pig_agrees_with_open_spiel():
    def meaning(state, action):
        return action - 1 if state.to_move() == CHANCE else ["roll", "stop"].index(action)

    for seed in range(30):
        ours, theirs = fixture_match("pig").start(), Spiel("pig")
        list(in_step(ours, theirs, meaning, Random(seed)))
        assert ours.winners() == theirs.winners()


@pytest.mark.parametrize("players", [2, 3])
def test_goofspiel_agrees_with_open_spiel(players):
    for seed in range(30):
        ours, theirs = (
            fixture_match("goofspiel", seats=players).start(),
            Spiel("goofspiel", num_cards=7, players=players),
        )
        moves = in_step(ours, theirs, lambda _, card: card.piece["value"] - 1, Random(seed))
        for _ in range(6 * (players + 1)):
            next(moves)
        while not ours.is_finished():  # OpenSpiel plays the last round by itself, since nobody has a choice
            [forced] = ours.legal_actions()
            ours.apply(forced)
        assert theirs.is_finished()
        assert ours.winners() == theirs.winners()
        assert f"Points: {' '.join(map(str, ours.scores()))}" in str(theirs.state)
