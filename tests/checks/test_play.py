import shlex
import subprocess
import sys

import pytest
from msgspec.structs import replace

from pnp.checks.play import check_play
from pnp.model.findings import GameError
from pnp.playtest.simulating import replay_game, simulate_games
from pnp.playtest.statistics import chance_of_at_least
from tests.support.toys import FIRST_LINE, line, tokens, toy, track

PAYS = """
def rolled(self, seat, face):
    self.box.gain("gold", seat, face)
"""


def check(game, **options):
    return check_play(game, **{"allow_code": True, "jobs": 1, "games": 100} | options)[0]


def shown_by(game, finding):
    words = shlex.split(finding.replay)
    given = {word: words[index + 1] for index, word in enumerate(words[:-1])}
    seats = int(given["--seats"]) if "--seats" in given else None
    return replay_game(
        game, seed=int(given["--seed"]), bots=given["--bots"], seats=seats, allow_code=True
    ).text()


def test_a_sound_game_has_no_findings(tmp_path):
    game = toy(tmp_path, PAYS, tokens("gold", (36, {})), counts=(2, 3))
    assert check_play(game, games=30, allow_code=True) == ([], 120)
    assert [path.name for path in tmp_path.iterdir()] == ["toy.py"]


def test_a_common_shortage_is_an_error_whose_advice_cures_it(tmp_path):
    game = toy(tmp_path, PAYS, tokens("gold", (20, {})))
    [finding] = check(game)
    [report] = simulate_games([("", game)], games=100, bots="heuristic", allow_code=True)
    [gold] = report.supplies
    assert (finding.severity, finding.code, finding.where) == ("error", "shortage", line(11))
    assert f"in {gold.short} of 100 games with 2 heuristic bots" in finding.message
    assert f"print {gold.cover} to cover 99%" in finding.message
    assert "!! shortage" in shown_by(game, finding)
    cured = check(toy(tmp_path, PAYS, tokens("gold", (gold.cover, {}))))
    assert {finding.severity for finding in cured} <= {"note"}


def test_a_doubtful_shortage_is_a_warning_and_a_quick_check_leaves_it_out(tmp_path):
    game = toy(tmp_path, PAYS, tokens("gold", (0, {})))
    assert [finding.severity for finding in check(game, games=1)] == ["warning"]
    assert [finding.severity for finding in check(game, games=None, quick=True)] == ["error"]
    rare = toy(tmp_path, PAYS, tokens("gold", (29, {})))
    assert all(check(rare, games=None, quick=True, seed=seed) == [] for seed in range(0, 120, 3))


def test_the_binomial_tail_is_exact():
    assert chance_of_at_least(2, 3, 0.5) == pytest.approx(0.5)
    assert chance_of_at_least(1, 100, 0.01) == pytest.approx(1 - 0.99**100)


def test_a_marker_that_leaves_its_track(tmp_path):
    game = toy(tmp_path, "def rolled(self, seat, face): self.box.mark('track', face)", track(range(5)))
    [finding] = check(game)
    assert (finding.severity, finding.code, finding.where) == ("error", "off-track", line(13))
    assert "runs from 0 to 4, and play reached 5 to 6" in finding.message
    assert "!! off the track" in shown_by(game, finding)


def test_a_dead_end_at_one_player_count_replays_at_that_count(tmp_path):
    body = """
    def legal_actions(self):
        return [] if (self.players, self.turn) == (2, 3) else super().legal_actions()
    """
    game = toy(
        tmp_path,
        body,
        counts=(2, 3),
        argument="my toy.yaml",
        settings=("vars.a=it's",),
        variants=("big",),
        players=3,
    )
    [finding] = check(game)
    assert shlex.split(finding.replay)[:3] == ["pnp", "replay", "my toy.yaml"]
    assert shlex.split(finding.replay)[7:] == [
        "--variant", "big", "--set", "vars.a=it's", "--players", "3", "--seats", "2", "--allow-code",
    ]  # fmt: skip
    assert "dead end after 3 turns: Seat 2 has no legal action" in shown_by(game, finding)


@pytest.mark.parametrize(("legal", "severity"), [(True, "note"), (False, "error")])
def test_games_that_do_not_end(tmp_path, legal, severity):
    game = toy(tmp_path, f"step_cap, may_be_endless = 20, {legal}", rules={"turns": 99})
    [finding] = check(game)
    assert (finding.code, finding.severity) == ("unfinished", severity)
    assert ("100 of 100" if legal else "10 of 10") in finding.message
    assert "unfinished after 20 steps" in shown_by(game, finding)


def test_a_shortage_in_games_that_never_end_gives_no_advice_on_counts(tmp_path):
    game = toy(tmp_path, f"step_cap = 40\n{PAYS}", tokens("gold", (5, {})), rules={"turns": 99})
    [shortage] = (finding for finding in check(game, games=5) if finding.code == "shortage")
    assert shortage.message.endswith("those games never ended, so fix that before you print more")


def test_a_game_that_nobody_ever_wins(tmp_path):
    game = toy(tmp_path, "def winners(self): return []")
    [finding] = check(game)
    assert (finding.severity, finding.code) == ("warning", "never-won")
    assert "Won by nobody" in shown_by(game, finding)
    assert check(game, games=5) == []


def test_parts_that_were_never_used(tmp_path):
    body = """
    plentiful = ["gems"]
    @classmethod
    def check_box(cls, needs, rules, players): needs.pieces("screens")
    def rolled(self, seat, face): self.box.take("gems", colour="red")
    """
    gems = tokens("gems", (6, {"colour": "red"}), (6, {"colour": "blue"}))
    findings = check(toy(tmp_path, body, gems, tokens("screens", (2, {})), tokens("spare", (1, {}))))
    assert [(finding.severity, finding.message.split(";")[0]) for finding in findings] == [
        ("note", "gems 'blue' was never used in 200 games"),
        ("note", "'spare' was never used in 200 games"),
    ]


@pytest.mark.parametrize(
    "fault", ["1 / (face - 6)", "if face == 6: raise SystemExit", "face < 6 or self.box.put_back('die')"]
)
def test_an_exception_is_reported_with_its_seed_and_line(tmp_path, fault):
    game = toy(tmp_path, f"def rolled(self, seat, face):\n    {fault}")
    [finding] = check(game)
    assert (finding.code, finding.where.line) == ("engine-error", FIRST_LINE + 1)
    assert finding.where.file.endswith("toy.py")
    assert f"(seed {shlex.split(finding.replay)[4]};" in finding.message
    assert "Chance: 6\n       !! stopped" in shown_by(game, finding)
    with pytest.raises(GameError, match=f"toy.py:{FIRST_LINE + 1}: error"):
        simulate_games([("", game)], games=20, allow_code=True)


@pytest.mark.parametrize("body", ["import no_such_module", "def broken(:", "raise SystemExit"])
def test_an_exception_at_import_is_reported_with_its_line(tmp_path, body):
    [finding] = check(toy(tmp_path, body))
    assert (finding.code, finding.where.line) == ("engine-error", FIRST_LINE)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("def heuristic(self, rng): return 'cheat'", "'cheat', which is not a legal action"),
        ("def to_move(self): return 2", "seats run from 0 to 1"),
        ("def scores(self): return [1]", "1 scores for 2 seats"),
        ("def scores(self): return [1, float('nan')]", "finite"),
        ("plentiful = ['dies']", "did you mean 'die'?"),
        ("plentiful = 5", "make it a list of components' names"),
        ("length_unit = None", "make it a word"),
        ("step_cap = 'many'", "make it a number"),
        ("def __init__(self): pass", "create its state in set_up()"),
        ("def check_box(self, needs, rules, players): pass", "put @classmethod above it"),
        ("def legal_actions(self): pass", "legal_actions() gave None"),
        ("def winners(self): return [5]", "winners() gave [5]"),
        ("def set_up(self): self.box.take('crowns')", "a component 'crowns'"),
    ],
)
def test_an_engine_that_breaks_the_interface_is_told_how(tmp_path, body, words):
    [finding] = check(toy(tmp_path, body))
    assert words in finding.message


@pytest.mark.parametrize("method", ["describe", "hidden_from", "seat_name"])
def test_the_check_finds_an_exception_that_would_spoil_only_replays(tmp_path, method):
    game = toy(tmp_path, f"def {method}(self, what): return what.x")
    [finding] = check(game, games=3)
    assert (finding.code, finding.where.line) == ("engine-error", FIRST_LINE)
    assert "!! stopped after" in shown_by(game, finding)


def test_a_seat_may_be_named_by_a_number(tmp_path):
    game = toy(tmp_path, "def seat_name(self, seat): return seat + 7")
    assert "7 (random), 8 (random)" in replay_game(game, bots="random", allow_code=True).text()


def test_a_file_that_is_not_one_whole_engine(tmp_path):
    game = toy(tmp_path)
    game.engine.write_text(
        "from pnp.rules.engine import Engine\nclass Half(Engine):\n  def set_up(self): ..."
    )
    assert "Half must define apply, is_finished" in check(game)[0].message
    game.engine.write_text("")
    assert "defines none" in check(game)[0].message
    game.engine.unlink()
    assert check(game)[0].code == "missing-engine"
    assert check(replace(game, engine="os.path"))[0].code == "unknown-engine"


def test_needs_and_rules_are_checked_at_each_count_before_play(tmp_path):
    body = (
        "@classmethod\ndef check_box(cls, needs, rules, players): needs.at_least('gold', players, 'set-up')"
    )
    findings, played = check_play(
        toy(tmp_path, body, tokens("gold", (2, {})), counts=(2, 3)), games=5, allow_code=True
    )
    assert [finding.message for finding in findings] == [
        "the box has 2 of 'gold', but set-up needs 3; add 1 (with 3 players)"
    ]
    assert played == 10
    [finding] = check(toy(tmp_path, rules={"turns": "x"}, counts=(2, 3)))
    assert finding.where == line(4)


def test_code_runs_only_when_allowed(tmp_path, monkeypatch):
    ran = tmp_path / "ran"
    game = toy(tmp_path, f"open({str(ran)!r}, 'w').close()")
    monkeypatch.setenv("PNP_ALLOW_CODE", "0")
    [finding], played = check_play(game)
    assert (finding.severity, finding.code, played) == ("warning", "engine-left-out", 0)
    for refused in (lambda: simulate_games([("", game)]), lambda: replay_game(game)):
        with pytest.raises(GameError, match="--allow-code"):
            refused()
    assert not ran.exists()
    monkeypatch.setenv("PNP_ALLOW_CODE", "1")
    assert check_play(game, games=1) == ([], 2)
    assert ran.exists()


def test_a_game_with_no_engine_imports_none_of_this():
    code = (
        "import sys, types, pnp.checks.fit, pnp.checks.play as p;"
        "assert p.check_play(types.SimpleNamespace(has_rules=False)) == ([], 0);"
        "assert not [name for name in sys.modules if name.startswith('pnp.rules')]"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_replay_reports_an_exception_in_describe(tmp_path):
    replay = replay_game(toy(tmp_path, "def describe(self, action): return action.x"), allow_code=True)
    assert replay.fault.where.line == FIRST_LINE
