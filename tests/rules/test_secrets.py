"""Bots do not peek, and the checks that the bundled engines pass would catch an engine that let them."""

from random import Random

import pytest

from pnp.playtest.simulating import simulate_games
from pnp.rules.engine import Engine
from tests.support import engines
from tests.support.toys import box_of, tokens, toy

GUESSING = """
def set_up(self): self.calls = []
def to_move(self): return len(self.calls) % 2
def legal_actions(self): return ["left", "right"]
def apply(self, action): self.calls.append(action)
def is_finished(self): return len(self.calls) == 2
def length(self): return 1
def scores(self): return [0.5, len(self.calls) == 2 and len(set(self.calls)) == 1]
def heuristic(self, rng): return self.calls[0]
"""
HIDING = """
def redraw(self, seat, rng):
    if seat == 1 and len(self.calls) == 1:
        self.calls = [rng.choice(["left", "right"])]
"""


@pytest.mark.parametrize("bot", ["heuristic", "mcts"])
def test_a_bot_reads_an_open_hand_but_not_a_closed_one(tmp_path, bot):
    def guesser(body):
        game = toy(tmp_path, body)
        return simulate_games([("", game)], games=60, bots=["random", bot], allow_code=True, jobs=1)[0].seats[
            1
        ]

    assert guesser(GUESSING).rate == 1
    low, high = guesser(GUESSING + HIDING).interval
    assert low < 0.5 < high


@pytest.mark.parametrize("cooperative", [False, True])
def test_mcts_learns_to_roll_through_chance_among_three_seats(tmp_path, cooperative):
    game = toy(tmp_path, f"cooperative = {cooperative}", counts=(3,))
    [report] = simulate_games([("", game)], games=25, bots="random,mcts,random", allow_code=True, jobs=1)
    assert report.seats[1].score.mean > 1.3 * report.seats[0].score.mean


class Bids(Engine):
    def set_up(self):
        self.bids = []

    def to_move(self):
        return len(self.bids)

    def legal_actions(self):
        return (1, 2)

    def apply(self, action):
        self.bids.append(action)

    def is_finished(self):
        return len(self.bids) == self.players

    def scores(self):
        return [0] * self.players

    def length(self):
        return 1

    def hidden_from(self, action):
        return [seat for seat in range(self.players) if seat != self.to_move()]

    def redraw(self, seat, rng):
        self.bids = [bid if other == seat else rng.choice((1, 2)) for other, bid in enumerate(self.bids)]


class Forgets(Bids):
    def redraw(self, seat, rng):
        pass


class PaysEarly(Bids):
    def apply(self, action):
        self.box.gain("gold", self.to_move(), action)
        super().apply(action)


class Shuffles(Bids):
    def redraw(self, seat, rng):
        rng.shuffle(self.bids)


class SharesItsBids(Bids):
    def copy(self):
        twin = super().copy()
        twin.bids = self.bids
        return twin


def start(engine):
    return engine(None, box_of(tokens("gold", (9, {}))), 3)


def test_a_sound_engine_passes():
    assert engines.assert_secrets_are_kept(start(Bids), Random(0)) == 2
    engines.assert_views_are_sound(engines.act(start(Bids), 1, 2), Random(0))
    engines.assert_copy_is_independent(start(Bids), Random(0))


@pytest.mark.parametrize(("engine", "leak"), [(Forgets, "bids"), (Shuffles, "bids"), (PaysEarly, "box")])
def test_a_leak_is_caught(engine, leak):
    with pytest.raises(AssertionError, match=f"by self.{leak}"):
        engines.assert_secrets_are_kept(start(engine), Random(0))


def test_a_shallow_copy_and_a_lost_piece_are_caught():
    with pytest.raises(AssertionError, match=r"changed self\.bids in the original"):
        engines.assert_copy_is_independent(start(SharesItsBids), Random(0))
    state = start(Bids)
    state.box.take("gold")
    with pytest.raises(AssertionError, match="in_play"):
        engines.assert_conserved(state)
