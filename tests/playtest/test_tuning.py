import json
import shlex
from concurrent.futures import ThreadPoolExecutor

import pytest

import pnp
from tests.playtest.stalls import stalls
from tests.support.projects import run


def tune(folder, vary, want, settings=None, *, cooperative=False, **options):
    game = pnp.load(stalls(folder, cooperative=cooperative), set=settings or {}, players=2)
    return pnp.tune(game, vary=vary, want=want, **{"games": 200, "allow_code": True, "jobs": 1} | options)


@pytest.mark.parametrize(("want", "turns"), [("length=41..70", 21), ("length=2..6", 3), ("length=6..90", 4)])
def test_the_smallest_change_is_found_in_a_wide_range(tmp_path, want, turns):
    report = tune(tmp_path, "rules.turns=1..60", want, games=16)
    assert (report.met, report.set) == (True, {"rules.turns": turns})
    assert report.flags == ("" if turns == 4 else f"--set rules.turns={turns}")
    assert report.tried < 30


def test_a_value_that_does_not_help_is_left_alone(tmp_path):
    report = tune(tmp_path, ["rules.turns=1..9", "pieces.cards.Pear.points=0..9"], "length=14..14", games=16)
    assert report.set == {"rules.turns": 7, "pieces.cards.Pear.points": 3}
    assert report.flags == "--set rules.turns=7"


def test_fresh_seeds_agree_with_a_teams_rate(tmp_path):
    report = tune(tmp_path, "rules.team_goal=10..40", "wins=0.55..0.75", cooperative=True)
    game = pnp.load(tmp_path / "stalls.yaml", set=report.set, players=2)
    again = pnp.simulate(game, games=1000, seed=10**6, allow_code=True, jobs=1)
    assert report.met
    assert 0.55 < again.team.rate < 0.75


def test_a_head_start_is_taken_back(tmp_path):
    report = tune(
        tmp_path, "rules.head_start=-4..4", ["seat-gap=0..0.12", "draws=0..0.2"], {"rules.head_start": 3}
    )
    assert (report.met, report.set) == (True, {"rules.head_start": 0})


def test_the_result_does_not_depend_on_the_executor(tmp_path):
    alone = tune(tmp_path, "rules.head_start=0..5", "wins.2=0.1..0.4", games=40)
    with ThreadPoolExecutor(2) as threads:
        assert tune(tmp_path, "rules.head_start=0..5", "wins.2=0.1..0.4", games=40, executor=threads) == alone


def command(folder, words):
    return run("tune", stalls(folder), "--allow-code", "--games", "16", "--jobs", "1", *shlex.split(words))


def test_if_nothing_meets_the_wants_it_shows_the_nearest_and_exits_1(tmp_path):
    words = "--vary rules.turns=-1..6 --want length=50..60"
    result = command(tmp_path, words)
    assert result.exit_code == 1
    assert "The nearest were:\n\n  --set rules.turns=6\n" in result.stdout
    assert "2 had to be ruled out. One reason: " in result.stdout
    assert "(with rules.turns=0)" in result.stdout
    found = json.loads(command(tmp_path, f"{words} --json").stdout)
    assert (found["met"], found["set"], found["measured"]) == (
        False,
        {"rules.turns": 6},
        {"length": [18] * 3},
    )


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("--want length=1..2", 2, "--vary rules.goal"),
        ("--vary rules.turn=1..2 --want length=1..2", 2, "did you mean 'turns'"),
        ("--vary rules.turns=1..2 --want lenght=1..2", 2, "did you mean 'length'"),
        ("--vary rules.turns=1..2 --want length=9..2", 2, "NAME=LOW..HIGH"),
        ("--vary rules.turns=1..2 --want draws=5..10", 2, "draws=0.05..0.1"),
        ("--vary rules.turns=1..2 --want wins=0..1", 2, "name a seat"),
        ("--vary rules.turns=1..nan --want length=1..2", 2, "A..B..STEP"),
        ("--vary rules.turns=1..1e9 --want length=1..2", 2, "give a step"),
        ("--vary rules.turns=1..2 --vary rules.turns=3..4 --want length=1..2", 2, "twice"),
        ("--vary rules.turns=-2..0 --want length=1..2", 1, "with rules.turns=0"),
    ],
)
def test_wrong_options(tmp_path, words, status, message):
    result = command(tmp_path, words)
    assert (result.exit_code, message in result.stderr) == (status, True), result.stderr


def test_minutes_and_one_seats_wins(tmp_path):
    assert (
        tune(tmp_path, "rules.turns=1..12", "minutes=9..10", bots="gambler", games=16).set["rules.turns"] == 9
    )
    assert tune(tmp_path, "rules.head_start=0,30", "wins.1=90..100%", games=50).set["rules.head_start"] == 30
