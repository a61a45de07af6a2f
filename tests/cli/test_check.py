import json

from tests.support.projects import run, spec, write

CHECKED = """
players: 2..4
components:
  cards:
    kind: card
    table: cards.csv
    count: "{{ qty }}"
  die: {kind: die, faces: [1, 2, 2, 2, 3, 3]}
checks:
  - that: CHECK
"""
TABLE = "Name,Qty,Type,Upgrade\nScout,3,unit,Knight\nKnight,1,unit,\nBolt,6,spell,Strom\nBolt,0,spell,Gone\n"


def check(folder, that, *arguments):
    write(folder, "cards.csv", TABLE)
    result = run("check", spec(folder, CHECKED.replace("CHECK", that)), "--json", *arguments)
    report = json.loads(result.stdout)
    assert result.exit_code == (0 if report["ok"] else 1)
    return report["findings"]


def test_what_designers_ask(here):
    facts = [
        'count(components.cards, type="unit") == 4',
        'count_by(components.cards, "type").spell == 6',
        'unique(components.cards, "name") and duplicates(components.cards, "type") == ["unit"]',
        "round(odds(components.die, dice=3, at_least=6) * 216, 9) == 173",
        'round(draw_chance(count(components.cards, name="Knight"), components.cards, 5), 9) == 0.5',
    ]
    assert check(here, "\n  - that: ".join(facts)) == []


def test_a_check_is_tried_at_each_player_count_with_the_same_box(here):
    [finding] = check(here, "components.cards.total % players == 0")
    assert (finding["severity"], finding["where"], finding["replay"]) == (
        "error",
        {"file": "game.yaml", "line": 10},
        None,
    )
    assert "with 4 players; components.cards.total % players is 2; it also fails with 3" in finding["message"]
    assert check(here, "components.cards.total % players == 0", "--players", "2") == []


def test_a_check_on_each_row_names_the_row(here):
    that = (
        'not upgrade or exists(components.cards, name=upgrade)\n    each: cards\n    else: "no {{ upgrade }}"'
    )
    [finding] = check(here, that)
    assert finding["where"] == {"file": "cards.csv", "line": 4}
    assert finding["message"].startswith("cards 'Bolt': no Strom")


def test_a_warning_does_not_fail_and_a_mistake_does(here):
    assert [f["severity"] for f in check(here, "players > 9\n    severity: warning")] == ["warning"]
    [finding] = check(here, "components.crads.total > 0\n    each: cards")
    assert "did you mean 'cards'" in finding["message"]


def test_a_spec_that_cannot_be_read_still_gives_json(here):
    [finding] = check(here, "[")
    assert finding["code"] == "yaml"


def test_a_wrong_product_is_reported_before_any_export(here):
    [finding] = check(here, "true", "--set", "components.cards.product.thegamecrafter=PokrDeck")
    assert "did you mean 'PokerDeck'" in finding["message"]


def test_an_empty_component_is_reported(here):
    [finding] = check(here, "true", "--set", "components.cards.count=0")
    assert (finding["code"], finding["severity"]) == ("empty-component", "warning")


def test_list_names_what_a_layout_can_use(here):
    check(here, "true")
    assert "columns: name, qty, type, upgrade" in run("list", "game").stdout
    assert all(
        word in run("list").stdout for word in ("game", "caterpillars", "letter", "poker", "thegamecrafter")
    )
    assert "regular/heart" in run("list", "--icons").stdout.split()
