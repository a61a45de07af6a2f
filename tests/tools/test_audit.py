import shlex
from functools import cache

import pytest
from click.testing import CliRunner

from tests.support.projects import run
from tools.audit.__main__ import main
from tools.audit.mutant import Mutant
from tools.audit.reasons import SURVIVORS, read_reasons
from tools.audit.report import audit, sample
from tools.audit.trial import UnfairTrialError, mutants_of, trial
from tools.examples import DOCS

REASONS = read_reasons(SURVIVORS)
GAME = "elemental-cycle"
SPARE = "doubled: markers row fire"
SHORT = "short: stones 'fire'"


@cache
def mutant(name):
    return next(one for one in mutants_of(GAME) if one.name == name)


@pytest.mark.parametrize(("number", "game"), list(enumerate(REASONS)))
def test_a_sample_is_caught_or_explained(number, game):
    def choose(mutants):
        return sample(mutants, 1, seed=0)[number % 3 :: 3]  # the games share out the kinds

    found = audit(game, REASONS[game], choose=choose, games="quick")
    assert found.failures == []
    assert any(result.catch for result in found.results)


@pytest.mark.parametrize("game", REASONS)
def test_the_manual_counts_every_mutant(game):
    mutants = mutants_of(game)
    assert len({one.name for one in mutants}) == len(mutants)
    rows = (
        [cell.strip() for cell in line.split("|")]
        for line in (DOCS / "audit.md").read_text("utf-8").splitlines()
    )
    assert [row[2] for row in rows if row[1:2] == [game]] == [f"{len(mutants):,}"]


def test_a_mutants_command_gives_the_error_that_caught_it(here):
    catch = trial(GAME, mutant(SHORT), quick=True)
    result = run(*shlex.split(mutant(SHORT).command(GAME))[1:])
    assert (catch.check, result.exit_code) == ("needs", 1)
    assert catch.errors[0].message in result.stderr


@pytest.mark.parametrize(
    ("only", "excused", "exit_code", "words"),
    [
        (SPARE, SPARE, 0, ""),
        (SPARE, "doubled: markers row water", 1, f"unexplained survivor: {SPARE}"),
        (SHORT, SHORT, 1, f'stale reason: "{SHORT}" is caught by needs'),
        (SHORT, "cut: the moon", 1, 'no mutant is called "cut: the moon"'),
    ],
)
def test_it_fails_unless_the_reasons_are_just_those_needed(tmp_path, only, excused, exit_code, words):
    (tmp_path / "reasons.yaml").write_text(f'{GAME}: [{{why: It is spare., mutants: ["{excused}"]}}]')
    options = ["--only", only, "--reasons", str(tmp_path / "reasons.yaml"), "--jobs", "1", "--games", "quick"]
    result = CliRunner().invoke(main, [GAME, *options], catch_exceptions=False)
    assert result.exit_code == exit_code
    assert words in result.stderr


@pytest.mark.parametrize(
    ("settings", "control", "words"),
    [
        (["components.stones.count=[1"], [], "cannot be written"),
        (["components.stones.cuont=1"], [], "badly written"),
        (["components.stones.count={{ nothing }}"], [], "badly written"),
        (["components.stones.count=6"], [], "does no damage"),
        (["components.stones.count=1"], ["components.stones.count=2"], "changes the box"),
    ],
)
def test_a_mistake_in_the_audit_itself_is_not_a_catch(settings, control, words):
    with pytest.raises(UnfairTrialError, match=words):
        trial(GAME, Mutant("short", "stones", tuple(settings), tuple(control)), quick=True)
