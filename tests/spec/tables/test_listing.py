import json

import pytest

from pnp.model.cell import Cell
from pnp.model.findings import GameError

CARDS = [{"name": "Bee 🐝", "path": "a\\ud83d"}, {"name": "Élan", "cost": 2, "path": None}]


def test_yaml_cells_stay_as_typed(read):
    result = read("# bugs\n- {name: no, cost: 1.10}\n-\n- name: 007\n  text: |\n    a\n    b\n", "cards.yaml")
    assert result.text == [["name", "cost", "text"], ["no", "1.10", ""], ["007", "", "a\nb"]]
    assert (result.lines, result.found) == ([2, 4], [])


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(CARDS, separators=(",", ":")),
        json.dumps(CARDS, indent="\t", ensure_ascii=False),
        json.dumps({"version": 2, "cards": CARDS}),
        "\n".join(map(json.dumps, CARDS)),
    ],
)
def test_json_in_any_layout_under_any_name(read, text):
    assert read(text).text == [["name", "path", "cost"], ["Bee 🐝", "a\\ud83d", ""], ["Élan", "", "2"]]


def test_a_csv_that_is_called_json(read):
    assert read("a,b\nc,d\n", "cards.json").text == [["a", "b"], ["c", "d"]]


def test_nested_values_pass_through(read):
    (cost,) = read("- cost: [{wood: 01}]\n").table.rows[0].cells
    assert (type(cost[0]["wood"]), str(cost[0]["wood"])) == (Cell, "01")


def test_choosing_a_list(read):
    text = "ants: [{a: 1}]\nbees: [{b: 2}]\n"
    assert read(text, "cards.yml").found == [("note", "table-sheet", 1)]
    assert (read(text, "cards.yml", sheet="bees").text, read(text, "a.yml", sheet="bees").found) == (
        [["b"], ["2"]],
        [],
    )


def test_what_is_not_a_row_is_reported(read):
    assert read("- a: 1\n- Scout\n").found == [("error", "table-shape", 2)]
    with pytest.raises(GameError, match="holds no rows"):
        read("a: 1\n", "cards.yaml")
