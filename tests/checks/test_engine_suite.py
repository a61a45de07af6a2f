"""The check holds a designer's engine to the promises of the interface."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from pnp.checks.play import check_play
from pnp.model.findings import GameError, OptionError
from pnp.playtest.simulating import replay_game, simulate_games
from tests.support.toys import FIRST_LINE, tokens, toy

SECRET = """
def hidden_from(self, action): return [1] if self.to_move() == 0 else []
def legal_actions(self): return ["left", "right"]
def heuristic(self, rng): return "left"
def apply(self, action):
    self.cup, self.turn = action if self.turn % 2 == 0 else None, self.turn + 1
"""
REDRAW = """
def redraw(self, seat, rng):
    if seat == 1 and self.turn % 2:
        self.cup = {}
"""
TAKES = "def rolled(self, seat, face): self.box.take('gold')\ndef in_play(self): return {'gold': 0}"
COPY = "def copy(self):\n    other = super().copy()\n    other.{}\n    return other"
LOOP = "def rolled(self, seat, face):\n    while True:\n        try: pass\n        except Exception: pass"


def errors(folder, body, **options):
    findings, _ = check_play(toy(folder, body, tokens("gold", (9, {}))), games=2, allow_code=True, **options)
    return [finding for finding in findings if finding.severity == "error"]


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        (SECRET, "secret-leaks", "by self.cup; define redraw()"),
        (SECRET + REDRAW.format("self.cup"), "secret-leaks", "let redraw() replace"),
        ("def redraw(self, seat, rng): self.turn = 0", "bad-redraw", "whose turn it is"),
        (
            "def heuristic(self, rng):\n    self.points[0] += 1\n    return 'roll'",
            "bot-changes-state",
            "heuristic() changed self.points",
        ),
        (
            "pnp_strategies = {'sly': lambda game, actions, rng: game.points.append(0) or 'roll'}",
            "bot-changes-state",
            "'sly' changed self.points",
        ),
        (
            "def rolled(self, seat, face):\n    import random\n    self.points[seat] += random.randint(0, 0)",
            "not-repeatable",
            "Python's own `random`",
        ),
        (
            "seen = []\ndef length(self):\n    self.seen.append(0)\n    return len(self.seen)",
            "not-repeatable",
            "two different games",
        ),
        ("def copy(self):\n    import copy\n    return copy.copy(self)", "bad-copy", "changed self.points"),
        (COPY.format("points = [0] * self.players"), "bad-copy", "original in self.points"),
        (TAKES, "pieces-not-conserved", "counts 0 of 'gold', but 1 are out"),
    ],
)
def test_a_broken_promise_is_an_error_with_a_replay(tmp_path, body, code, words):
    [finding] = (found for found in errors(tmp_path, body) if found.code == code)
    assert words in finding.message
    assert finding.replay.startswith("pnp replay toy --seed ")


def test_the_error_is_at_the_method_and_does_not_stop_a_build(tmp_path):
    assert [found.where.line for found in errors(tmp_path, SECRET)] == [FIRST_LINE]
    assert errors(tmp_path, SECRET, quick=True) == []


@pytest.mark.parametrize(
    "body",
    [
        "pass",
        "def __call__(self): pass",
        SECRET + REDRAW.format("rng.choice(['left', 'right'])"),
        "def heuristic(self, rng):\n    self.plan_cache = self.turn\n    return 'roll'",
        "def set_up(self):\n    super().set_up()\n    self.step, self.marks = self.rolled, {1, 2}",
        "def set_up(self):\n    super().set_up()\n    self.best = float('nan')",
        "def set_up(self):\n    super().set_up()\n    self.log = ['Start']\n" + COPY.format("log = []"),
        "def set_up(self):\n    from collections import defaultdict\n    super().set_up()\n"
        "    self.seen = defaultdict(list)\ndef heuristic(self, rng): return self.seen[self.turn] or 'roll'",
    ],
)
def test_a_sound_engine_passes(tmp_path, body):
    assert errors(tmp_path, body) == []


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setenv("PNP_ENGINE_SECONDS", "0.3")


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize(
    "body",
    [
        LOOP,
        "def rolled(self, seat, face):\n    import time\n    time.sleep(1000)",
        "def heuristic(self, rng):\n    while True: self.scores()",
        "@classmethod\ndef check_box(cls, needs, rules, players):\n    while True: pass",
        "while True: pass",
    ],
)
def test_a_call_that_never_returns_is_stopped_and_reported(tmp_path, body):
    [finding] = errors(tmp_path, body, jobs=1)
    assert (finding.code, finding.where.file[-6:]) == ("engine-error", "toy.py")
    assert "did not return" in finding.message


@pytest.mark.usefixtures("impatient")
def test_it_is_stopped_on_an_executor_and_its_replay_shows_the_moves_before(tmp_path):
    game = toy(tmp_path, LOOP)
    with ThreadPoolExecutor(1) as threads, pytest.raises(GameError, match="--seed 0 --bots heuristic"):
        simulate_games([("", game)], games=3, allow_code=True, executor=threads)
    assert replay_game(game, allow_code=True).text().splitlines()[2].endswith("Seat 1: roll")


def test_a_wrong_time_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("PNP_ENGINE_SECONDS", "soon")
    with pytest.raises(OptionError, match="must be a number of seconds"):
        replay_game(toy(tmp_path), allow_code=True)
