from random import Random

import pytest

import pnp
from pnp.model.findings import OptionError
from pnp.playtest.bots.bot import Decision
from pnp.playtest.bots.registry import prepare_bot
from tests.support.engines import bundled_match
from tests.support.projects import write

CUPS = '''
from pnp import Engine


class Cups(Engine):
    """The first seat settles for a draw, or hides a coin under one of three cups. The second guesses."""

    def set_up(self): self.moves = []
    def to_move(self): return len(self.moves)
    def legal_actions(self): return [0, 1, 2] if self.moves else [0, 1, 2, "draw"]
    def apply(self, action): self.moves.append(action)
    def is_finished(self): return len(self.moves) == 2 or "draw" in self.moves
    def length(self): return 1
    def hidden_from(self, action): return [] if self.moves or action == "draw" else [1]

    def scores(self):
        if len(self.moves) < 2:
            return [0, 0]
        return [0, 1] if self.moves[0] == self.moves[1] else [1, 0]

    def redraw(self, seat, rng):
        if seat == 1 and self.moves and self.moves != ["draw"]:
            self.moves[0] = rng.randrange(3)
'''


def test_a_simulated_rival_does_not_see_a_secret(tmp_path):
    write(tmp_path, "cups.py", CUPS)
    spec = write(
        tmp_path, "cups.yaml", "format: 1\nplayers: 2\nengine: cups.py\ncomponents: {coin: {kind: token}}"
    )
    report = pnp.simulate(spec, games=150, bots="mcts", allow_code=True, jobs=1).as_json()
    assert report["draws"] < 15
    assert 0.57 < report["wins"][0] / 150 < 0.77


def test_a_budget_brings_the_heuristic_as_the_guide():
    match = bundled_match("elemental-cycle")
    bots = [prepare_bot(name, match) for name in ("mcts", "mcts:200", "mcts:20:random")]
    assert [(bot.trials, bot.guide.name) for bot in bots] == [
        (60, "random"),
        (200, "heuristic"),
        (20, "random"),
    ]


@pytest.mark.parametrize(
    "name", ["mcts:", "mcts:0", "mcts:many", "mcts:9999999999", "mcts:5:mcts", "mcts:5:nobody"]
)
def test_a_wrong_budget_is_refused(name):
    with pytest.raises(OptionError):
        prepare_bot(name, bundled_match("elemental-cycle"))


@pytest.mark.parametrize("name", ["mcts", "mcts:20"])
def test_it_takes_only_what_it_is_offered(name):
    match = bundled_match("elemental-cycle")
    state, bot = match.start(), prepare_bot(name, match)
    state.apply(state.legal_actions()[0])
    for first in range(0, 12, 2):
        offered = state.legal_actions()[first : first + 2]
        assert bot.choose(Decision(state, 0, offered, Random(first))) in offered
