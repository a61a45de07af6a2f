import re

from pnp.checks.play import check_play
from pnp.playtest.simulating import replay_game, simulate_games
from pnp.spec.loader import load_game
from tests.support.engines import ROOT


def test_the_game_in_the_manual_is_short_and_gets_check_simulate_and_replay(tmp_path):
    manual = (ROOT / "docs" / "guides/write-rules-in-python.md").read_text("utf-8")
    spec, engine = re.findall(r"```(?:text|python)\n(.*?)```", manual, re.DOTALL)[:2]
    assert len((spec + engine).splitlines()) < 100
    (tmp_path / "divers.yaml").write_text(spec, "utf-8")
    (tmp_path / "divers.py").write_text(engine, "utf-8")
    game = load_game(tmp_path / "divers.yaml")
    assert check_play(game, allow_code=True, jobs=1) == ([], 1200)
    [report] = simulate_games(
        [("", game)], games=300, bots="heuristic,random", seats=2, allow_code=True, jobs=1
    )
    assert report.seats[0].interval[0] > 0.5
    assert "Won by Seat" in replay_game(game, seed=7, allow_code=True).text()
