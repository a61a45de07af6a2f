import json
import re
import shutil
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.pages import page_texts
from tests.support.projects import run, spec, write

DECK = """
version: "1"
rules: {hand: 5}
components:
  cards:
    kind: card
    table: cards.csv
    count: "{{ qty }}"
    front:
      elements:
        name: {type: text, text: "<{{ name }}:{{ power }}>"}
        version: {type: text, text: "v{{ game.version }}", valign: bottom, stamp: true}
    back: {elements: {name: {type: text, text: "back of {{ name }}"}}}
  pawns: {kind: stock, count: 2}
"""
BOARD = """
vars: {corner: old, tint: ivory}
components:
  board:
    kind: board
    size: [500, 380]
    front:
      background: "{{ vars.tint }}"
      elements:
        middle: {type: text, text: middle, align: center, valign: middle}
        corner: {type: text, text: "{{ vars.corner }} corner"}
"""


def deck(folder, rows):
    spec(folder, DECK)
    write(folder, "cards.csv", "name,power,qty\n" + "".join("{},{},{}\n".format(*row) for row in rows))


def reprinted(folder):
    path = folder / "output" / "game" / "reprint.pdf"
    return page_texts(path) if path.exists() else []


def fronts(pages):
    return Counter(re.findall(r"<(\w+:\w+)>", "".join(pages)))


def test_one_edit_and_two_more_copies_give_three_cards(here):
    rows = [[f"card{n}", n, 1] for n in range(200)]
    deck(here, rows)
    run("printed", "game")
    record = (here / "printed" / "game.json").read_bytes()
    rows[7][1], rows[90][2] = "X", 3
    deck(here, rows)
    result = run("reprint", "game", "--set", "rules.hand=6", "--set", "components.pawns.count=3")
    front, back = reprinted(here)
    assert fronts([front]) == {"card7:X": 1, "card90:90": 2}
    assert Counter(re.findall(r"back of (card\d+)", back)) == {"card7": 1, "card90": 2}
    for line in (
        "Take out of the box:\n  1 x cards 'card7'\n",
        "rules.hand: 5 -> 6",
        "Find at home:\n  1 x pawns",
    ):
        assert line in result.stdout
    assert (here / "printed" / "game.json").read_bytes() == record


def test_sorting_a_stamp_or_other_paper_changes_nothing_and_the_old_reprint_goes(here):
    rows = [["a", 1, 1], ["b", 2, 2], ["a", 3, 1]]
    deck(here, rows)
    run("printed", "game")
    deck(here, [["new", 0, 1], *rows])
    run("reprint", "game")
    assert fronts(reprinted(here)) == {"new:0": 1}
    deck(here, rows[::-1])
    result = run("reprint", "game", "--paper", "letter", "--set", "version=2")
    assert (result.exit_code, "nothing has changed" in result.stdout, reprinted(here)) == (0, True, [])


ROWS = st.lists(
    st.tuples(st.sampled_from("abc"), st.integers(1, 2), st.integers(0, 3)), min_size=1, max_size=6
)


@settings(max_examples=25)
@given(ROWS, ROWS)
def test_old_kit_less_removed_plus_reprint_is_the_new_kit(here, old, new):
    shutil.rmtree(here / "printed", ignore_errors=True)
    deck(here, old)
    run("printed", "game")
    deck(here, new)
    said = run("reprint", "game").stdout.partition("Take out of the box:")[2]
    box, seen = Counter(), Counter()
    for name, power, qty in old:
        seen[name] += 1
        key = name if seen[name] == 1 else f"{name} ({seen[name]})"
        removed = re.search(rf"(\d+) x cards '{re.escape(key)}'", said)
        assert not removed or int(removed[1]) <= qty
        box[f"{name}:{power}"] += qty - int(removed[1] if removed else 0)
    wanted, had = (
        Counter(f"{name}:{power}" for name, power, qty in rows for _ in range(qty)) for rows in (new, old)
    )
    assert box + fronts(reprinted(here)) == wanted
    assert fronts(reprinted(here)) == wanted - had


def test_a_tiled_board_reprints_only_its_changed_pages_on_the_old_seams(here):
    spec(here, BOARD)
    run("build", "game", "--paper", "a5", "--format", "pdf")
    pages = len(page_texts(here / "output/game/sheets.pdf"))
    assert run("printed", "game").stderr == ""
    result = run("reprint", "game", "--set", "vars.corner=new")
    [page] = reprinted(here)
    assert ("new corner" in page, "only tile A1" in result.stdout, "Take out" in result.stdout) == (
        True,
        True,
        False,
    )
    assert run("printed", "game", "--set", "vars.corner=new").stderr == ""
    result = run("reprint", "game", "--set", "vars.tint=wheat", "--paper", "a5")
    assert (len(reprinted(here)), "Take out" in result.stdout) == (pages, True)


def test_a_build_notes_that_seams_have_moved_unless_a_record_holds_them(here):
    grid = "spaces: {grid: {type: grid, box: [0, 0, 300, 190], columns: 3, rows: 1, layout: none}}"
    spec(here, f"components: {{map: {{kind: board, size: [300, 200], {grid}}}}}")

    def build(columns, *flags):
        more = "--set", f"components.map.spaces.grid.columns={columns}", "--format", "png"
        return run("build", *more, *flags).stderr

    assert build(2) == ""
    assert "the seams of 'map' have moved" in build(5)
    run("printed", "--as", "club", "--set", "components.map.spaces.grid.columns=5")
    write(here, "printed/game.json", "damaged")
    assert build(2) == ""
    assert "1 sheet of" in run("build", "--paper", "a3", "--format", "pdf").stdout


def test_a_board_whose_tiles_do_not_fit_the_new_paper_is_printed_whole(here):
    spec(here, BOARD)
    run("printed", "game", "--paper", "a3")
    result = run("reprint", "game", "--set", "vars.corner=new")
    assert ("middle" in "".join(reprinted(here)), "Take out" in result.stdout) == (True, True)
    assert "warning" in result.stderr


@pytest.mark.parametrize(("decoration", "expected"), [("true", {"b:3": 1}), ("false", {"a:1": 2, "b:3": 1})])
def test_in_sleeves_only_a_back_that_says_something_counts(here, decoration, expected):
    back = ["--set", f"components.cards.back.decoration={decoration}"]
    deck(here, [["a", 1, 2], ["b", 2, 1]])
    run("printed", "game", *back)
    deck(here, [["a", 1, 2], ["b", 3, 1]])
    back += ["--set", "components.cards.back.background=pink"]
    said = run("reprint", "game", "--sleeves", *back).stdout
    assert fronts(reprinted(here)) == expected
    assert ("cards 'a'" in said) == ("a:1" in expected)
    run("reprint", "game", *back)
    assert fronts(reprinted(here)) == {"a:1": 2, "b:3": 1}


def test_each_copy_has_its_record(here):
    deck(here, [["a", 1, 1]])
    run("printed", "game", "--as", "club")
    deck(here, [["a", 2, 1]])
    run("printed", "game", "--as", "home")
    assert "nothing has changed" in run("reprint", "game", "--since", "home").stdout
    run("reprint", "game", "--since", "club")
    assert fronts(reprinted(here)) == {"a:2": 1}
    for arguments, words in ((["--since", "clb"], "'club'"), ([], "pnp printed game")):
        result = run("reprint", "game", *arguments)
        assert (result.exit_code, words in result.stderr) == (1, True)


def test_printed_warns_when_the_spec_differs_from_the_last_build(here):
    deck(here, [["a", 1, 1]])
    run("build", "game", "--format", "pdf")
    assert run("printed", "game").stderr == ""
    deck(here, [["a", 2, 1]])
    assert "warning: the game has changed" in run("printed", "game").stderr


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: text[:80], "damaged"),
        (lambda text: "[]", "damaged"),
        (lambda text: text.replace('"count": 1', '"count": -1'), "damaged"),
        (lambda text: text.replace('"count": 1', '"count": "x"'), "damaged"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "newer"),
    ],
)
def test_a_damaged_record_is_an_error_and_is_left_alone(here, damage, words):
    deck(here, [["a", 1, 1]])
    run("printed", "game")
    path = here / "printed" / "game.json"
    path.write_text(damaged := damage(path.read_text()))
    for command in ("reprint", "printed"):
        result = run(command, "game")
        assert (result.exit_code, path.read_text()) == (1, damaged)
        assert re.match(rf"printed.game.json:\d+: error: .*{words}", result.stderr)


def test_a_record_of_format_1_still_opens(here):
    deck(here, [["a", 1, 1]])
    entries = [
        {"component": "cards", "key": "a", "fingerprint": "18770a59bb5b723405c1221ee745fc1d", "count": 1},
        {"component": "pawns", "key": "pawns", "fingerprint": "80eef274c0e94a8516e66e25d6bb4122", "count": 2},
    ]
    record = {
        "format": 1,
        "fingerprints": 1,
        "game": "game",
        "version": "1",
        "rules": {"hand": 5},
        "pieces": entries,
    }
    write(here, "printed/game.json", json.dumps(record))
    assert "nothing has changed" in run("reprint", "game").stdout
    sleeved = ("--sleeves", "--set", "components.cards.back.decoration=true")
    assert "nothing has changed" in run("reprint", "game", *sleeved).stdout
