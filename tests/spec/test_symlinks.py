"""No link in a project makes pnp read or write outside it."""

import shutil

import pytest

from tests.support.projects import run, spec, tree, write

GAME = "components: {cards: {kind: card, front: face}}"
LAYOUT = "format: 1\nlayouts: {face: {background: red}}"


@pytest.fixture
def project(tmp_path, monkeypatch):
    spec(tmp_path / "project", GAME, "components/game.yaml")
    write(tmp_path / "project", "layouts/game.yaml", LAYOUT)
    write(tmp_path / "project", "layouts/data/sizes.yaml", "format: 1\nsizes: {tiny: [9, 9]}")
    write(tmp_path / "project", "printer.yaml", "format: 1\npaper: letter")
    (tmp_path / "outside").mkdir()
    monkeypatch.chdir(tmp_path / "project")
    return tmp_path / "project"


def link_out(project, name):
    path, target = project / name, project.parent / "outside" / name.rpartition("/")[2]
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists():
        shutil.move(path, target)
    elif not path.suffix:
        target.mkdir()
    path.symlink_to(target)


@pytest.mark.parametrize(
    ("link", "command"),
    [
        ("output", "build game"),
        ("output", "calibrate"),
        ("output/game", "build game"),
        ("output/game", "export game --to printshop"),
        ("output/calibration.pdf", "calibrate"),
        ("printed", "printed game"),
        ("printed", "reprint game"),
        ("printed", "changes game"),
        ("printed/game.json", "printed game"),
        ("printed/pictures", "printed game"),
        ("printer.yaml", "build game"),
        ("layouts/data", "build game"),
        ("layouts/data/sizes.yaml", "build game"),
        ("layouts/game.yaml", "build game"),
        ("components", "build game"),
        ("components/game.yaml", "build"),
    ],
)
def test_a_link_that_leads_outside_is_refused_by_name(project, link, command):
    link_out(project, link)
    before = tree(project.parent / "outside")
    result = run(*command.split())
    assert result.exit_code == 1 and link in result.stderr.replace("\\", "/") and "outside" in result.stderr
    assert tree(project.parent / "outside") == before


def test_out_still_goes_anywhere(project):
    link_out(project, "output")
    assert run("build", "game", "--format", "pdf", "--out", "output").exit_code == 0
    assert (project.parent / "outside/output/game/sheets.pdf").exists()


def test_a_link_within_the_project_is_followed(project):
    (project / "kits").mkdir()
    (project / "output").symlink_to("kits")
    assert run("build", "game", "--format", "pdf").exit_code == 0
    assert (project / "kits/game/sheets.pdf").exists()
