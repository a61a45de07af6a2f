"""Saved games: their format, and opening them after the file or the rules have changed."""

import json

import pytest

from pnp.model.findings import GameError
from pnp.spec.loader import load_game
from pnp.table.table import Table
from tests.support.previews import edit
from tests.support.projects import spec

GAME = """
players: 2
rules: {prize: 2, costs: {walk: 1}}
variants:
  rich: {rules.prize: 5}
components:
  cards: {kind: card, rows: [{name: Rosé, worth: 1}, {name: Oak, worth: 3}, {name: Ash, worth: 4}]}
  die: {kind: die}
  path:
    kind: board
    size: [100, 100]
    spaces:
      steps: {type: grid, columns: 2, rows: 2}
play:
  zones:
    deck: {start: cards, seen_by: nobody}
    hand: {per: player, seen_by: owner}
    played: {}
  counters:
    points: {per: player}
  actions:
    plant:
      do:
        - choose card from hand; move card from hand to played
        - choose spot from path; choose rival from rivals; choose bid from [1, 2]; roll die as luck
        - add card.worth * rules.prize + 10 * spot.column to points
    rest: {do: add 1 to points}
  flow:
    - shuffle deck
    - turns:
        - draw 1 from deck to hand
        - offer plant or rest
        - end game when not deck
  score: points
"""
# Users have files like this one. It must open in every later release, so never change it.
FORMAT_1 = r"""{
  "format": 1,
  "game": "game",
  "options": [],
  "rules": {"rules.prize": "2", "rules.costs.walk": "1"},
  "players": ["you", "you"],
  "seed": 3,
  "scores": ["22", "0"],
  "moves": [
    [-1, "cards['Ros\u00e9']#1", "deals Ros\u00e9 to Seat 1's hand", false],
    [0, "'plant'", "plants", true],
    [0, "cards['Ros\u00e9']", "plants: Ros\u00e9", false],
    [0, "path.steps[3]", "chooses B2", true],
    [0, "Seat 2", "chooses Seat 2", false],
    [0, "2", "chooses 2 (bid)", true],
    [-1, "3", "rolls 3", false],
    [-1, "cards['Oak']#1", "deals Oak to Seat 2's hand", false]
  ]
}
"""


@pytest.fixture
def file(tmp_path):
    spec(tmp_path, GAME)
    (tmp_path / "old.json").write_text(FORMAT_1)
    return tmp_path / "old.json"


def load(file, **options):
    return Table.load(load_game(file.with_name("game.yaml"), **options), file)


def test_the_first_format_opens_and_is_written_the_same(file):
    table = load(file)
    assert (table.phase, table.remark, table.history.state.scores()) == ("handover", "", [22, 0])
    assert "game-1.json" in table.save()
    assert (file.parent / "saved/game/game-1.json").read_text() == FORMAT_1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_it_opens_after_a_windows_editor_has_saved_it(file, encoding):
    file.write_text(FORMAT_1, encoding=encoding, newline="\r\n")
    assert load(file).history.state.scores() == [22, 0]


def test_other_options_are_pointed_out_with_the_command_that_restores_them(file):
    file.write_text(FORMAT_1.replace('"options": []', '"options": ["--variant", "rich"]'))
    remark = load(file).remark
    assert "saved with --variant rich, but is now being played with the standard rules" in remark
    assert "game.yaml --variant rich --load " in remark


def test_a_changed_rule_value_is_pointed_out(file):
    edit(file.with_name("game.yaml"), "walk: 1", "walk: 2")
    assert load(file).remark == "Changed since it was saved: rules.costs.walk from 1 to 2."


def test_a_changed_card_that_alters_the_scores_is_pointed_out_until_somebody_plays_on(file):
    edit(file.with_name("game.yaml"), "worth: 1", "worth: 9")
    table = load(file)
    assert "different scores" in table.remark
    table.choose(table.sight().choices(table.history.actions)[0])
    assert not table.remark


def test_a_move_keeps_its_space_when_the_board_grows(file):
    edit(file.with_name("game.yaml"), "columns: 2", "columns: 3")
    table = load(file)
    assert (table.history.state.scores(), table.remark) == ([22, 0], "")


def test_moves_that_the_rules_no_longer_allow_are_still_saved(file):
    edit(file.with_name("game.yaml"), "[1, 2]", "[3, 4]")
    table = load(file)
    assert table.phase == "handover" and table.broken_move
    table.save()
    saved = json.loads((file.parent / "saved/game/game-1.json").read_text())
    assert saved["moves"] == json.loads(FORMAT_1)["moves"]


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ('"seed": 3,', '"seed": 3', 8, "damaged"),
        ('"seed": 3', '"seed": "x"', 1, "$.seed"),
        ('"format": 1,', "", 1, "not a game that `pnp play` saved"),
        (FORMAT_1, '{"format": 2, "turns": []}', 1, "newer pnp"),
        (FORMAT_1, "[]", 1, "not a game that `pnp play` saved"),
        ('"game": "game"', '"game": "chess"', 1, "a saved game of chess"),
        ('["you", "you"]', '["you"]', 1, "cannot seat"),
        ('["you", "you"]', '["you", "hasty"]', 1, "`players`: there is no bot 'hasty'"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_an_error_with_its_name(file, old, new, line, message):
    file.write_text(FORMAT_1.replace(old, new))
    with pytest.raises(GameError) as caught:
        load(file)
    [finding] = caught.value.findings
    assert (finding.code, finding.where.file[-8:], finding.where.line) == ("bad-save", "old.json", line)
    assert message in finding.message


def test_a_game_is_not_saved_through_a_link_that_leads_outside_the_project(tmp_path, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside")
    table = Table(load_game(spec(tmp_path, GAME)), ("you", "you"), seats=2, seed=3)
    (tmp_path / "saved").symlink_to(outside)
    with pytest.raises(GameError, match="leads outside the project"):
        table.save()
    assert list(outside.iterdir()) == []
