"""A reprint is called for by what changes on paper, and by nothing else."""

import json

import pytest

from tests.support.projects import run, spec

ART = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">\n<path d="M0 0H9L{}Z"/>\n</svg>\n'
GAME = """
vars: {corner: old}
components:
  cards:
    kind: card
    front:
      elements:
        art: {type: group, elements: {one: {type: image, file: a.svg}}}
        words: {type: text, text: ":fire: and :b:", markup: true}
    back: {background: navy, decoration: true}
  board:
    kind: board
    size: [500, 200]
    front:
      elements:
        art: {type: image, file: a.svg, box: [440, 150, 40, 40]}
        corner: {type: text, text: "{{ vars.corner }}"}
"""
UNIX, WINDOWS = "\n", "\r\n"


def save_art(folder, *line_ends, corner="4 9"):
    (folder / "icons").mkdir(exist_ok=True)
    for name, end in zip(("a.svg", "icons/b.svg"), line_ends, strict=True):
        (folder / name).write_bytes(ART.format(f"{corner} {len(name)} 8").replace("\n", end).encode())


def as_version_1_0(folder):
    path = folder / "printed/game.json"
    record = json.loads(path.read_bytes())
    for entry in record["pieces"]:
        for key in ("material", "cells", "pages"):
            entry.pop(key, None)
    for key in ("tables", "line_ends", "pictures"):
        del record[key]
    path.write_text(json.dumps(record))


@pytest.mark.parametrize(
    ("then", "now", "old_record"),
    [
        ((UNIX, UNIX), (WINDOWS, WINDOWS), False),
        ((WINDOWS, UNIX), (UNIX, WINDOWS), False),
        ((UNIX, UNIX), (WINDOWS, UNIX), True),
        ((WINDOWS, WINDOWS), (UNIX, UNIX), True),
        ((WINDOWS, UNIX), (WINDOWS, UNIX), True),
    ],
)
def test_the_line_ends_of_an_svg_do_not_count(here, then, now, old_record):
    spec(here, GAME)
    save_art(here, *then)
    run("printed", "game")
    if old_record:
        as_version_1_0(here)
    save_art(here, *now)
    assert run("reprint", "game").stdout == "game: nothing has changed\n"
    edits = ("--sleeves", "--set", "components.cards.back.background=red", "--set", "vars.corner=new")
    assert run("reprint", "game", *edits).stdout.startswith(
        "Print:\n  1 x board: only tile A1, to go over the old\ngame:"
    )
    save_art(here, *now, corner="5 9")
    assert "Print:\n  1 x cards\n" in run("reprint", "game").stdout


def test_a_byte_order_mark_does_not_count(here):
    spec(here, GAME)
    save_art(here, UNIX, UNIX)
    run("printed", "game")
    (here / "a.svg").write_bytes(b"\xef\xbb\xbf" + (here / "a.svg").read_bytes())
    assert run("reprint", "game").stdout == "game: nothing has changed\n"


def test_the_line_ends_of_a_table_do_not_count(here):
    front = '{elements: {t: {type: text, text: "{{ rule }}"}}}'
    spec(here, f"components:\n  a: {{kind: card, table: a.csv, front: {front}}}")
    table = b'name,rule\nScout,"One\nTwo"\n'
    (here / "a.csv").write_bytes(table)
    run("printed", "game")
    (here / "a.csv").write_bytes(table.replace(b"\n", b"\r\n"))
    assert run("reprint", "game").stdout == "game: nothing has changed\n"


@pytest.mark.parametrize("component", ["cards", "board"])
def test_another_material_is_printed_again_whole(here, component):
    spec(here, GAME)
    save_art(here, UNIX, UNIX)
    run("printed", "game")
    edits = ["--set", f"components.{component}.material=sticker"]
    if component == "board":
        edits += "--set", "vars.corner=new"
    said = run("reprint", "game", *edits).stdout
    assert said.startswith(f"Print:\n  1 x {component}\nTake out of the box:\n  1 x {component}\ngame:")


def test_a_record_without_materials_calls_for_no_reprint(here):
    spec(here, "components: {a: {kind: token, material: sticker}}")
    run("printed", "game")
    as_version_1_0(here)
    spec(here, "components: {renamed: {kind: token, material: sticker}}")
    assert run("reprint", "game").stdout == "game: nothing has changed\n"
