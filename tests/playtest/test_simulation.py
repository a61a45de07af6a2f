import json
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from pnp.documents.reports.playtest_page import playtest_html
from pnp.model.findings import GameError, OptionError
from pnp.playtest import runner
from pnp.playtest.simulating import replay_game, simulate_games
from pnp.playtest.statistics import covering, interval
from pnp.playtest.summary import summary_text
from tests.support.toys import tokens, toy

PAYS = "def rolled(self, seat, face): self.box.gain('gold', seat, face)"


def simulate(game, **options):
    return simulate_games([("", game)], **{"allow_code": True, "jobs": 1, "games": 40} | options)[0]


@pytest.fixture
def workers_at_once(monkeypatch):
    monkeypatch.setattr(runner, "_TRIAL_SECONDS", 0)
    monkeypatch.setattr(runner, "_WORTH_WORKERS", 0)


def test_figures_agree_with_the_exact_odds(tmp_path):
    report = simulate(toy(tmp_path, rules={"turns": 2}), games=3000, bots="heuristic,random")
    assert report.seats[0].interval[0] < 0.75 < report.seats[0].interval[1]
    assert sum(report.wins) == 3000
    assert [seat.score.mean for seat in report.seats] == pytest.approx([3.5, 1.75], abs=0.12)


def test_intervals_and_percentiles_match_published_values():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert covering(range(1, 201), 99) == 198


@pytest.mark.parametrize(("body", "wins"), [("pass", [20, 20]), ("cooperative = True", [40, 40])])
def test_a_shared_win_is_split_unless_the_game_is_cooperative(tmp_path, body, wins):
    assert simulate(toy(tmp_path, body, rules={"turns": 0})).wins == wins


def test_unfinished_games_have_no_winner_and_no_length(tmp_path):
    report = simulate(toy(tmp_path, "step_cap = 2"))
    found = json.loads(json.dumps(report.as_json()))
    assert {key: found[key] for key in ("game", "games", "unfinished", "wins", "length")} == {
        "game": "toy", "games": 40, "unfinished": 40, "wins": [0, 0],
        "length": {"unit": "turns", "mean": None},
    }  # fmt: skip
    assert "Unfinished: 40 of 40 games" in summary_text([report, report])
    assert b"Unfinished: 40 of 40 games" in playtest_html([report, report])


def test_game_i_is_the_replay_of_seed_s_plus_i(tmp_path):
    game = toy(tmp_path)
    scores = [replay_game(game, seed=seed, allow_code=True).outcome.scores[0] for seed in (7, 8, 9)]
    assert simulate(game, seed=7, games=3).seats[0].score.mean == pytest.approx(sum(scores) / 3)


def test_a_change_of_bot_leaves_the_dice_alone(tmp_path):
    def rolls(bots):
        moves = replay_game(toy(tmp_path, rules={"turns": 30}), bots=bots, allow_code=True).moves
        return [move.text for move in moves if move.mover == "Chance"][:8]

    assert rolls("random") == rolls("heuristic") == rolls("mcts")


def test_actions_given_as_a_set_are_put_in_order(tmp_path):
    names = [f"pass {letter}" for letter in "abcdefgh"]
    texts = [
        replay_game(
            toy(tmp_path, f"def legal_actions(self): return {kind}({names})"), bots="random", allow_code=True
        ).text()
        for kind in ("set", "list")
    ]
    assert texts[0] == texts[1]


@pytest.mark.usefixtures("workers_at_once")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_results_do_not_depend_on_who_plays_the_games(tmp_path):
    game, steps = toy(tmp_path, PAYS, tokens("gold", (20, {}))), []
    alone = simulate(game, bots="random")
    assert simulate(game, bots="random", jobs=2, progress=lambda *step: steps.append(step)) == alone
    assert (steps[0], steps[-1], steps) == ((0, 40), (40, 40), sorted(steps))
    with ThreadPoolExecutor(2) as threads:
        assert simulate(game, bots="random", executor=threads) == alone
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as spawned:
        assert simulate(game, bots="random", executor=spawned) == alone
    assert [path.name for path in tmp_path.iterdir()] == ["toy.py"]


@pytest.mark.usefixtures("workers_at_once")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_an_interrupt_or_a_lost_worker_leaves_no_process_behind(tmp_path):
    def interrupt(done, _):
        if done > 1:
            raise KeyboardInterrupt

    before = set(multiprocessing.active_children())
    with pytest.raises(KeyboardInterrupt):
        simulate(toy(tmp_path), games=5000, jobs=2, progress=interrupt)
    dies = f"def length(self):\n    import os\n    return os.getpid() == {os.getpid()} or os._exit(1)"
    with pytest.raises(GameError, match="--jobs 1"):
        simulate(toy(tmp_path, dies), jobs=2)
    assert set(multiprocessing.active_children()) <= before


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"bots": "randm"}, "did you mean 'random'"),
        ({"bots": "random,random,mcts"}, "3 bots for 2 seats"),
        ({"games": 0}, "1 or more"),
        ({"jobs": 0}, "1 or more"),
        ({"seats": 3}, "cannot seat 3"),
    ],
)
def test_wrong_options(tmp_path, options, words):
    with pytest.raises(OptionError, match=words):
        simulate(toy(tmp_path), **options)


def test_a_sweep_is_compared_in_text_and_on_a_page_that_keeps_text_as_text(tmp_path):
    games = [
        (
            f"<b>turns={turns}",
            replace(toy(tmp_path, PAYS, tokens("gold", (9, {})), rules={"turns": turns}), title="<i>&"),
        )
        for turns in (2, 4)
    ]
    reports = simulate_games(games, games=30, allow_code=True)
    assert [report.length.mean for report in reports] == [2, 4]
    assert "<b>turns=4" in summary_text(reports).splitlines()[-1]
    html = playtest_html(reports).decode()
    body = ElementTree.fromstring(html[html.index("<body>") : html.index("</html>")])
    assert body.find("h1").text == "<i>&: playtest"
    assert not {"b", "i", "script", "img", "link"} & {element.tag for element in body.iter()}
    assert len(list(body.iter("svg"))) == 3 + 2 * 4
    wins = next(body.iter("svg"))
    widths = [float(bar.get("width")) for bar in wins.iter("rect")]
    assert widths[0] / widths[1] == pytest.approx(reports[0].wins[0] / reports[1].wins[0], rel=0.01)


def test_a_sweep_says_which_value_cannot_be_played(tmp_path):
    body = "@classmethod\ndef check_box(cls, needs, rules, _): needs.at_least('die', rules.turns, 'set-up')"
    games = [(f"rules.turns={turns}", toy(tmp_path, body, rules={"turns": turns})) for turns in (1, 2)]
    with pytest.raises(GameError, match=r"^[^\n]*needs 2; add 1 \(with rules.turns=2\)$"):
        simulate_games(games, allow_code=True)
