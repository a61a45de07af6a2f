"""What pnp 1.1.0 added is protected like the rest: its projects, records, saved games and public names.

Never regenerate the files in release-1.1.0/: they stand for what users have on their disks.
"""

import json
import shutil
from pathlib import Path

import pytest

import pnp
from pnp.table.table import Table
from tests.support.pages import page_texts
from tests.support.projects import run
from tests.support.surface import surface

RELEASE = Path(__file__).parent / "release-1.1.0"
EARLIER = Path(__file__).parent / "release-1.0.0"


@pytest.fixture
def project(game, here):
    """Its Elemental Cycle is that of 1.0.0, with a saved game added."""
    for folder in (EARLIER / game, RELEASE / game):
        if folder.is_dir():
            shutil.copytree(folder, here, dirs_exist_ok=True)
    return here


def test_no_public_name_flag_key_or_default_has_gone():
    lines = (line.partition(":") for line in (RELEASE / "surface.txt").read_text("utf-8").splitlines())
    released, today = {owner: set(names.split()) for owner, _, names in lines}, surface()
    assert {
        owner: gone for owner, names in released.items() if (gone := names - {*today.get(owner, ())})
    } == {}
    assert sorted(released.keys() - today.keys()) == []


def test_the_library_has_only_the_names_that_are_meant_to_last():
    functions = ["balance", "build", "check", "export", "load", "simulate", "tune"]
    for_engines = ["Box", "CHANCE", "Engine", "Needs", "Range", "RuleError"]
    for_scenes = ["Click", "OnTable", "Scene", "Shown", "Tray"]
    assert dir(pnp) == sorted([*functions, *for_engines, *for_scenes, "GameError", "OptionError"])


@pytest.mark.parametrize(
    ("game", "variants"),
    [("showcase", []), ("showcase", ["wilds", "fr"]), ("potion-fair", []), ("night-owls", [])],
)
def test_nothing_has_changed_since_the_record(project, game, variants):
    result = run("changes", *(f"--variant={name}" for name in variants))
    assert (result.exit_code, ": nothing has changed" in result.stdout) == (0, True), result.stdout


@pytest.mark.parametrize("game", ["showcase"])
def test_the_kit_builds_and_is_recorded_as_before(project, game):
    def pieces():
        return json.loads((project / "printed/showcase.json").read_bytes())["pieces"]

    released, kit = pieces(), pnp.build(game, format="pdf", jobs=1)
    assert kit.findings == () and "Any will do." in " ".join(page_texts(kit.folder / "rulebook.pdf"))
    assert run("printed").stderr == ""
    assert [
        {key: new.get(key) for key in old} for old, new in zip(released, pieces(), strict=True)
    ] == released


@pytest.mark.parametrize("game", ["potion-fair", "night-owls", "elemental-cycle"])
def test_a_saved_game_continues_from_its_last_move(project, game):
    table = Table.load(pnp.load(game), project / "saved" / game / "game-1.json")
    assert (table.broken_move, table.history.later, table.remark) == (None, [], "")


@pytest.mark.parametrize(
    ("game", "wins", "length"),
    [("potion-fair", [1, 1, 1, 0], 28), ("night-owls", [0, 1, 0, 2], 4), ("elemental-cycle", [0, 3], 119)],
)
def test_a_seed_gives_the_same_games(project, game, wins, length):
    report = pnp.simulate(game, games=3, seed=5, bots="random", jobs=1).as_json()
    assert (report["wins"], report["length"]["max"]) == (pytest.approx(wins), length)
