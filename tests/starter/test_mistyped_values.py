"""In the projects that `pnp new` makes, each mistyped value is reported at the designer's own line."""

import csv
import re
import shutil

import pytest
import yaml

import pnp
from tests.support.projects import run
from tools.examples import DOCS, blocks

# Any text will do for these. A picture that is not found is a warning at its row.
FREE_TEXT = re.compile(r"\b(title|version|else|say|note|picture): $")


@pytest.fixture(params=["small", "tutorial"])
def spec(here, request):
    if request.param == "small":
        run("new", "game")
    else:
        shutil.copytree(DOCS / "tutorials/files", here, dirs_exist_ok=True)
        run("new", "game", "--table", "cards.csv")
    file = here / "game/components/game.yaml"
    if request.param == "tutorial":
        added = (block.text for block in blocks(DOCS / "tutorials/first-deck.md") if block.language == "yaml")
        file.write_text(file.read_text() + "".join(added))
    return file


def errors_of(spec):
    return [finding for finding in pnp.check(spec, games=0, jobs=1).findings if finding.severity == "error"]


def values_in(node):
    if isinstance(node, yaml.ScalarNode):
        yield node
    else:
        for item in node.value:
            yield from values_in(item[1] if isinstance(node, yaml.MappingNode) else item)


def test_each_value_of_the_spec(spec):
    text, caught = spec.read_text(), 0
    assert errors_of(spec) == []
    for node in values_in(yaml.compose(text)):
        line = node.start_mark.line
        if not FREE_TEXT.search(text[: node.start_mark.index]):
            at = re.compile(r"\w").search(text, node.start_mark.index).end()
            spec.write_text(f"{text[:at]}q{text[at:]}")
            places = {str(finding.where) for finding in errors_of(spec)}
            assert f"game/components/game.yaml:{line + 1}" in places, (node.value, errors_of(spec))
            assert all(place.startswith("game/") for place in places)
            caught += 1
    assert caught > 20


def test_each_cell_of_the_table(spec):
    table = spec.parent / "game/cards.csv"
    header, first, *rest = csv.reader(table.read_text("utf-8-sig").splitlines())
    refused = set()
    for at, name in enumerate(header):
        if name == "Name":  # any name will do, though a strategy may then miss the old one
            continue
        with table.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([header, [*first[:at], "hors :coinz:", *first[at + 1 :]], *rest])
        for finding in errors_of(spec):
            assert (str(finding.where), name in finding.message) == ("game/components/game/cards.csv:2", True)
            refused.add(name)
    assert refused >= {"Copies", "Qty", "Icon", "Effect", "Does"}.intersection(header)


def test_a_row_of_a_new_type_or_of_none_builds(spec):
    table = spec.parent / "game/cards.csv"
    header, first, *_ = csv.reader(table.read_text("utf-8-sig").splitlines())
    with table.open("a", encoding="utf-8", newline="") as file:
        for kind in ("Weather", ""):
            csv.writer(file).writerow(
                (dict(zip(header, first, strict=True)) | {"Type": kind, "Name": f"A{kind}"}).values()
            )
    result = run("build", spec, "--format", "pdf")
    assert (result.exit_code, result.stderr) == (0, "")
