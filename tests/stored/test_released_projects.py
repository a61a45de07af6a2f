"""Projects and print records that pnp 1.0.0 wrote still open, and call for no reprint.

The files in release-1.0.0/ stand for what users have on their disks. Never regenerate them: if a test here
fails, the change would make every user print their kit again.
"""

import json
import shutil
from pathlib import Path

import pytest

import pnp
from pnp.pipeline.outputs import inputs_digest
from tests.support.pages import page_texts
from tests.support.projects import run

RELEASE = Path(__file__).parent / "release-1.0.0"
GAMES = ["starter", "valley", "elemental-cycle", "sampler"]


@pytest.fixture
def project(game, here):
    shutil.copytree(RELEASE / game, here, dirs_exist_ok=True)
    return here


def hashes(project, game):
    pieces = json.loads((project / "printed" / f"{game}.json").read_bytes())["pieces"]
    kept = ("fingerprint", "count", "sleeved", "tiles", "tilings")
    return {(piece["component"], piece["key"]): {key: piece.get(key) for key in kept} for piece in pieces}


@pytest.mark.parametrize("flags", [[], ["--sleeves", "--paper", "letter"]], ids=["plain", "sleeved"])
@pytest.mark.parametrize("game", GAMES)
def test_there_is_nothing_to_reprint(project, game, flags):
    result = run("reprint", game, *flags)
    assert (result.exit_code, result.stdout) == (0, f"{game}: nothing has changed\n")


@pytest.mark.parametrize(
    ("game", "words"),
    [("starter", "Starter"), ("elemental-cycle", "Elemental Cycle"), ("sampler", "Deal 2 cards")],
)
def test_the_kit_and_its_rulebook_still_build(project, game, words):
    result = run("build", game, "--format", "pdf", "--jobs", 1)
    assert (result.exit_code, result.stderr) == (0, "")
    assert words in " ".join(page_texts(project / "output" / game / "rulebook.pdf"))


@pytest.mark.parametrize("game", ["sampler"])
def test_every_kind_layout_and_element_key_keeps_its_fingerprint(project, game):
    released = hashes(project, game)
    assert run("printed", game).exit_code == 0
    assert hashes(project, game) == released


@pytest.mark.parametrize("game", ["sampler"])
def test_a_change_to_part_of_a_tiled_board_reprints_only_that_tile(project, game):
    result = run("reprint", game, "--set", "components.map.spaces.island.corners.size=5")
    assert result.stdout.startswith("Print:\n  1 x map: only tile ")
    assert "Take out of the box" not in result.stdout


@pytest.mark.parametrize("game", ["sampler"])
def test_a_new_build_of_a_printed_board_has_the_same_seams(project, game):
    def seams():
        pnp.build(game, only="map", format="pdf", jobs=1)
        ledger = json.loads((project / "output" / game / ".pnp-files.json").read_bytes())
        return ledger["partial"]["stamp"]["tilings"]["map/map/"]

    printed = hashes(project, game)["map", "map"]["tilings"][""]
    assert seams() == printed
    shutil.rmtree(project / "printed")
    assert seams() != printed


@pytest.mark.parametrize("game", ["valley"])
def test_a_build_or_an_export_that_pnp_1_0_made_is_not_outdated(project, game):
    stamp = "e0ad834a5e2700d1450e15f30697996607807efd94e5c9243ddb921be205dfc9"
    assert inputs_digest(pnp.load(game)) == stamp
