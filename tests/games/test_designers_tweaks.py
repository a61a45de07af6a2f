"""The bundled games through the command line, tweaked well and badly."""

import json
import shlex

import pytest

from tests.support.projects import run


def checked(game, *settings, games=0):
    result = run(
        "check", game, "--json", "--games", games, "--jobs", 1, *(f"--set={one}" for one in settings)
    )
    report = json.loads(result.stdout)
    assert result.exit_code == (not report["ok"])
    return report


@pytest.mark.parametrize(
    ("game", "setting"),
    [
        ("elemental-cycle", "rules.points_to_win=7"),
        ("caterpillars", "rules.food_per_leaf=3"),
        ("lirs-challenge", "rules.years=3"),
        ("cradle", "rules.starting_gold=8"),
    ],
)
def test_a_sound_tweak_passes(here, game, setting):
    report = checked(game, setting, games=2)
    assert report["played"] >= 4
    assert [finding for finding in report["findings"] if finding["severity"] != "note"] == []


def test_a_shortage_replays_from_its_command(here):
    setting = "components.heat.count={{ 12 if value == 1 else 40 }}"
    [finding] = checked("lirs-challenge", setting, games=6)["findings"]
    assert (finding["severity"], finding["code"]) == ("error", "shortage")
    assert "of 6 games" in finding["message"]
    assert "99%" not in finding["message"]  # six games cannot show that
    program, *arguments = shlex.split(finding["replay"])
    replayed = run(*arguments)
    assert (program, replayed.exit_code) == ("pnp", 0)
    assert "of heat '1' are needed, and the box has 12" in replayed.stdout


@pytest.mark.parametrize(
    ("game", "setting", "codes", "words"),
    [
        ("caterpillars", "components.food.count=10", ["too-few"], "four-player set-up needs 80; add 70"),
        (
            "caterpillars",
            "components.caterpillars.count=5",
            ["too-few"],
            "(the same goes for: seat 2; seat 3; seat 4)",
        ),
        ("caterpillars", "components.leaves.each.number=9..20", ["too-few", "rulebook-piece"], "number 21"),
        ("lirs-challenge", "components.mats.count=0", ["missing-piece", "rulebook-empty"], "has none"),
        ("elemental-cycle", "components.stones.size=60", ["does-not-fit"], "make it 46 x 46 mm at most"),
    ],
)
def test_one_cause_is_not_buried_under_its_effects(here, game, setting, codes, words):
    findings = checked(game, setting)["findings"]
    assert [finding["code"] for finding in findings] == codes
    assert words in findings[0]["message"]
