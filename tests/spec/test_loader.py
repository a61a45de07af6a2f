import pickle

import pytest

from pnp.model.findings import GameError, OptionError
from pnp.spec.loader import load_game
from tests.support.projects import errors, front, game, spec, texts, write

MARKET = """
title: Ember Market
players: 2..4
rules:
  deck: "{{ rules.hand_size * players }}"
  hand_size: 5
variants:
  big: {rules.hand_size: 7, title: Big Market}
components:
  spells:
    kind: card
    rows:
      - {Card Name: Spark, status: ok, text: "Deal {{ rules.hand_size }} to {{ card_name }}"}
      - {Card Name: Fizzle, status: cut}
      - {Card Name: Spark}
    where: status != "cut"
    count: "{{ rules.deck }}"
    front: {elements: {text: {type: text, text: "{{ text }}"}}}
  coins:
    kind: token
    each: {value: [1, 5], seat: "1..{{ players }}"}
    count: 6
"""


def test_rows_where_and_each(tmp_path):
    loaded = game(tmp_path, MARKET)
    spells, coins = loaded.components.values()
    assert [(piece.key, piece.count) for piece in spells.pieces] == [("Spark", 20), ("Spark (2)", 20)]
    assert texts(front(loaded)) == ["Deal 5 to Spark"]
    assert [piece.key for piece in coins.pieces] == [f"{v}-{s}" for v in (1, 5) for s in (1, 2, 3, 4)]
    assert coins.total == 48


def test_rules_are_worked_out_for_each_number_seated(tmp_path):
    loaded = game(tmp_path, MARKET, players=3)
    assert {n: seating.rules["deck"] for n, seating in loaded.seatings.items()} == {2: 10, 3: 15}
    assert loaded.components["coins"].total == 36
    assert pickle.loads(pickle.dumps(loaded)).rules == {"deck": 15, "hand_size": 5}


def test_set_applies_after_the_variant(tmp_path):
    assert game(tmp_path, MARKET, variant="big").rules["deck"] == 28
    settings = [
        "rules.hand_size=1",
        "components.coins.each.value=[2]",
        "components.coins.front.background=#f00",
    ]
    loaded = game(tmp_path, MARKET, variant="big", settings=settings)
    assert (loaded.title, loaded.kit_name, loaded.rules["deck"]) == ("Big Market", "game.big", 4)
    assert loaded.components["coins"].total == 24
    assert front(loaded, "coins").background.hex == "#ff0000"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"settings": ["rules.handsize=1"]}, "hand_size"),
        ({"settings": ["components.coin.count=1"]}, "coins"),
        ({"settings": ["rules.hand_size"]}, "PATH=VALUE"),
        ({"settings": ["rules.hand_size=[1"]}, "YAML"),
        ({"variant": "bigg"}, "'big'"),
        ({"players": 5}, "2, 3, 4"),
        ({"players": 0}, "2, 3, 4"),
    ],
)
def test_a_wrong_option_is_explained(tmp_path, options, words):
    with pytest.raises(OptionError, match=words):
        game(tmp_path, MARKET, **options)


def test_five_mistakes_in_one_run(tmp_path):
    found = errors(
        tmp_path,
        """
        components:
          cards:
            kind: card
            size: tarrot
            rows: [{title: A}, {title: B}]
            coutn: 2
            front:
              background: #00ff00
              elements:
                name: {type: text, text: "{{ titel }}", color: gren}
        """,
    )
    assert [line for line, _ in found] == [5, 7, 9, 11, 11]
    for (_, message), advice in zip(
        found, ["'tarot'", "'count'", '"#00ff00"', "'green'", "'title'"], strict=True
    ):
        assert advice in message


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ('rules: {a: "{{ vars.b }}"}\nvars: {b: "{{ rules.a }}"}\ncomponents: {c: {kind: card}}', 3, "cycle"),
        ('rules: {a: "{{ rules }}"}\ncomponents: {c: {kind: card}}', 2, "cycle"),
        ('components: {c: {kind: card, rows: "{{ tables.c }}"}}', 2, "cycle"),
        ('players: "{{ players }}"\ncomponents: {c: {kind: card}}', 2, "cycle"),
        ("players: 2-4\ncomponents: {c: {kind: card}}", 2, "2..4"),
        ("components: {c: {kind: crad}}", 2, "'card'"),
        ("components: {c: {count: 2}}", 2, "needs a `kind`"),
        ("components: {c: {kind: board}}", 2, "needs `size`"),
        ("components: {c: {kind: token, size: 0}}", 2, "1 mm"),
        ("components: {c: {kind: token, shape: cirlce}}", 2, "'circle'"),
        ("components: {c: {kind: card, table: none.csv}}", 2, "no file"),
        ("components: {c: {kind: card, rows: [{name: A}], key: nmae}}", 2, "'name'"),
        ("components: {c: {kind: card, count: 1.5}}", 2, "not a count"),
        ("components: {c: {kind: die, faces: 1..7}}", 2, "chits"),
        ("components: {c: {kind: die, faces: [{ink: red}], face: {background: '{{ ink }}'}}}", 2, "chits"),
        ("components: {c: {kind: box, holds: deck}}", 2, "not a deck"),
        (
            "components: {c: {kind: card, count: 99}, b: {kind: box, holds: c, size: [70, 95, 9]}}",
            2,
            "too small",
        ),
        ("components:\n  - kind: card", 3, "remove the dashes"),
        ("components: {c: {kind: card}}\nvariants: {../up: {title: x}}", 3, "folder"),
        ("components: {c: {kind: card}}\nvariants: {big: {rules.x: 1}}", 3, "no 'rules'"),
        ("components: {c: {kind: card}}\nchecks: [{each: d, that: 'true'}]", 3, "no component 'd'"),
        ("title: x", 1, "needs `components`"),
    ],
)
def test_an_error_has_its_line_and_its_fix(tmp_path, body, line, words):
    [(found_line, message)] = errors(tmp_path, body)
    assert (found_line, words in message) == (line, True), message


@pytest.mark.parametrize("value", ["five", ""])
def test_a_rule_that_is_no_number_is_reported_once_at_its_own_line(tmp_path, value):
    uses = 'vars: {twice: "{{ rules.goal * 2 }}"}\n'
    uses += 'components: {c: {kind: card, count: "{{ rules.goal + 1 }}"}}'
    [(line, message)] = errors(tmp_path, f"rules:\n  goal: {value}\n{uses}")
    assert (line, message.startswith("rules.goal: ")) == (3, True)


def test_a_newer_format_says_so(tmp_path):
    with pytest.raises(GameError, match="newer pnp"):
        load_game(write(tmp_path, "game.yaml", "format: 2\nnovelty: 1\n"))


COUNTED = 'components: {cards: {kind: card, table: cards.csv, count: "{{ qty }}"}}'


def test_a_blank_count_is_one_with_a_warning_and_zero_is_none(tmp_path):
    write(tmp_path, "cards.csv", "id,Name,Qty\n901,Scout,\n902,Cut,0\n903,Guard,2.0\n")
    loaded = game(tmp_path, COUNTED)
    assert [(piece.key, piece.count) for piece in loaded.printed_pieces()] == [("Scout", 1), ("Guard", 2)]
    [warning] = loaded.findings
    assert (warning.severity, warning.where.line, warning.piece) == ("warning", 2, "Scout")


def test_a_row_with_no_copies_may_be_unfinished(tmp_path):
    write(tmp_path, "cards.csv", "Name,Qty,Cost\nScout,1,2\nIdea,0,\n")
    priced = ["components.cards.front={elements: {e: {type: text, text: '{{ cost * 2 }}'}}}"]
    assert texts(front(game(tmp_path, COUNTED, settings=priced))) == ["4"]


def test_a_bad_cell_is_reported_by_file_row_and_column(tmp_path):
    write(tmp_path, "cards.csv", "Name,Qty\nScout,two\nGuard,-1\n" + "Many,x\n" * 30)
    with pytest.raises(GameError) as caught:
        game(tmp_path, COUNTED)
    first, second, *_, last = caught.value.findings
    assert str(first.where).endswith("cards.csv:2") and "column 'Qty': 'two'" in first.message
    assert second.where.line == 3
    assert "22 more rows" in last.message


def test_one_row_is_the_back_of_another_and_nine_make_a_reference(tmp_path):
    rows = "".join(f"Unit {n},Unit {n + 10},{'yes' if n < 10 else 'no'}\n" for n in range(20))
    write(tmp_path, "units.csv", "Name,Reverse,Deck\n" + rows)
    loaded = game(
        tmp_path,
        """
        components:
          units:
            kind: card
            table: units.csv
            where: deck
            front: named
            back: {extends: named, row: "{{ lookup(tables.units, name=reverse) }}"}
          reference:
            kind: card
            each: {nine: "{{ tables.units | batch(9) }}"}
            front: {elements: {line: {type: text, repeat: {unit: "{{ nine }}"}, text: "{{ unit.name }}"}}}
        layouts:
          named: {elements: {name: {type: text, text: "{{ name }}"}}}
        """,
    )
    piece = loaded.components["units"].pieces[3]
    assert (texts(piece.faces["front"]), texts(piece.faces["back"])) == (["Unit 3"], ["Unit 13"])
    assert [len(texts(p.faces["front"])) for p in loaded.components["reference"].pieces] == [9, 9, 2]


def test_a_name_is_found_in_the_project_before_the_bundled_games(here):
    assert load_game("caterpillars").source.home == here
    spec(here, "title: Mine\ncomponents: {c: {kind: card}}", "components/caterpillars.yaml")
    own = load_game("caterpillars")
    assert (own.title, own.source.project, own.rulebook) == ("Mine", here, None)


def test_a_variant_has_its_own_rulebook(tmp_path):
    for name in ("rulebook.md.j2", "rulebook.big.md.j2"):
        write(tmp_path, f"templates/game/{name}", "Rules")
    assert game(tmp_path, MARKET).rulebook.template.name == "rulebook.md.j2"
    assert game(tmp_path, MARKET, variant="big").rulebook.template.name == "rulebook.big.md.j2"
