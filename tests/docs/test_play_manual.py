"""The recipes, and the tutorial on rules, run as they are written."""

import csv
import re
import shlex
import shutil

import pytest

import pnp
from tests.support.projects import run
from tools.examples import DOCS, as_project, blocks

RECIPES = dict(
    zip(
        re.findall(r"(?m)^## (.*)", (DOCS / "guides/write-common-rules.md").read_text("utf-8")),
        blocks(DOCS / "guides/write-common-rules.md"),
        strict=True,
    )
)


@pytest.mark.parametrize("title", RECIPES)
def test_a_recipe_passes_the_check_and_has_more_than_one_result(tmp_path, title):
    file = as_project(RECIPES[title], tmp_path)
    checked = run("check", file, "--games", 20, "--jobs", 1)
    assert checked.exit_code == 0 and "warning" not in checked.output, checked.output
    report = pnp.simulate(file, games=40, bots="random", jobs=1)
    assert report.unfinished == 0
    assert any(0 < side.wins < 40 for side in report.sides)


def add_column(table, page):
    """From the page's table of names and steps."""
    cells = dict(re.findall(r"(?m)^\| ([\w ]+) \| `(.*)` \|$", page.read_text("utf-8")))
    rows = list(csv.DictReader(table.read_text("utf-8-sig").splitlines()))
    assert len(cells) == 4 and set(cells) < {row["Name"] for row in rows}
    with table.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, [*rows[0], "Does"])
        writer.writeheader()
        writer.writerows(row | {"Does": cells.get(row["Name"], "")} for row in rows)


def test_the_tutorial(here, monkeypatch):
    page = DOCS / "tutorials/first-rules.md"
    shutil.copytree(DOCS / "tutorials/files", here, dirs_exist_ok=True)
    assert run("new", "valley", "--table", "cards.csv").exit_code == 0
    monkeypatch.chdir(here / "valley")
    spec = here / "valley/components/valley.yaml"
    [rules] = (block for block in blocks(DOCS / "tutorials/first-deck.md") if block.text.startswith("rules:"))
    add_column(here / "valley/components/valley/cards.csv", page)
    for block in (rules, *blocks(page)):
        if block.language == "yaml":
            spec.write_text(spec.read_text("utf-8") + block.text, "utf-8")
            continue
        _, command, *arguments = shlex.split(block.text, comments=True)
        quick = [] if command == "replay" else ["--jobs", 1] + ["--games", 60] * ("--games" not in arguments)
        done = run(command, *arguments, *quick)
        assert done.exit_code == 0 and ("warning" in done.output) == ("# warns" in block.text), done.output
        if "# warns" in block.text:
            assert "the text says 1, but the steps say 2" in " ".join(done.output.split())
    assert pnp.simulate(spec, games=100, seats=2, bots=["builder", "random"], jobs=1).wins[0] > 65
