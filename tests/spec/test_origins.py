"""A wrong value is reported where the designer typed it, whatever it passed through."""

import pytest

import pnp
from pnp.model.installation import bundled_root
from pnp.spec.components import rows
from pnp.spec.loader import load_source
from pnp.spec.project import find_game
from tests.support.projects import front, game, run, spec, texts, write

TABLE = "Name,Type,Icon,Card Count,Cost,Text\nScout,Unit,horse,1,2,Take 1 :coins:\nMill,Site,wind,2,0,Grind\n"
SPEC = """
    vars:
      colours:
        Unit: "#2f5a4a"
        Site: navy
      gap: 2
      twice: "{{ vars.gap * 2 }}"
    tables:
      types:
        rows:
          - {type: Unit, mark: star}
          - {type: Site, mark: house}
    layouts:
      mine:
        extends: classic-card
        let:
          markup: true
    components:
      cards:
        kind: card
        table: cards.csv
        count: "{{ card_count }}"
        let:
          sign: "{{ icon }}"
        front:
          extends: mine
          let:
            heading: "{{ name }}"
            body: "{{ text }}"
            symbol: "{{ sign | lower }}"
            accent: "{{ vars.colours.get(type) }}"
        back:
          extends: emblem-back
          let:
            symbol: "{{ lookup(tables.types, type=type).mark if type in ['Unit', 'Site'] else 'moon' }}"
            accent: "#23364d"
          elements:
            frame: {stroke_width: "{{ vars.twice / 10 }}"}
"""


@pytest.fixture
def mistyped(here):
    """Replaces some text in the spec or the table. Gives the errors, and the place of the edit."""

    def mistyped(old="", new="", **options):
        files = [write(here, "cards.csv", TABLE), spec(here, SPEC)]
        [file] = [file for file in files if old in file.read_text()] if old else files[:1]
        text = file.read_text()
        file.write_text(text.replace(old, new, 1))
        with pytest.raises(pnp.GameError) as caught:
            pnp.load("game", **options)
        assert str(bundled_root()) not in str(caught.value) and "built-in" not in str(caught.value)
        line = text.count("\n", 0, text.index(old)) + 1
        return caught.value.findings, f"{file.name}:{line}"

    return mistyped


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"#2f5a4a"', '"#2f5a4"', "vars.colours.Unit: '#2f5a4' is not a colour"),
        ('"#23364d"', "navvy", "accent: 'navvy' is not a colour; did you mean 'navy'"),
        ('"#23364d"', "“#23364d”", "its quotes are curly"),
        ('{stroke_width: "{{ vars.twice / 10 }}"}', "{stroke: #2f5a4a}", 'quote the colour: "#2f5a4a"'),
        ("        frame:", "elements:\n frame:", "indent it"),
        ("markup: true", "markup: ture", "markup: 'ture' should be true"),
        ("gap: 2", "gap: two", "vars.gap: 'two' is not a number"),
        ("mark: house", "mark: hose", "types 'Site', column 'mark': there is no icon called 'hose'"),
        ("horse", "hors", "cards 'Scout' (row 2), column 'Icon': there is no icon called 'hors'"),
        ("horse", "Hors", "cards 'Scout' (row 2), column 'Icon'"),
        (":coins:", ":coinz:", "cards 'Scout' (row 2), column 'Text': there is no icon called 'coinz'"),
        ("{{ card_count }}", "{{ Card Count }}", "write card_count"),
        ("{{ text }}", "{{ txet }}", "did you mean 'text'"),
        ("{{ sign | lower }}", "{{ 'hors' if sign }}", "symbol: there is no icon called 'hors'"),
    ],
)
def test_one_error_names_the_line_that_was_typed(mistyped, old, new, words):
    [finding], place = mistyped(old, new)
    assert (str(finding.where), words in finding.message) == (place, True), finding


def test_a_worked_out_value_names_what_it_was_made_from(mistyped):
    [finding], _ = mistyped("gap: 2", "gap: -2")
    assert "stroke_width: -0.4 cannot be negative (vars.gap is -2)" in finding.message


@pytest.mark.parametrize(
    "setting",
    ["vars.gap=-2", "vars.colours.Unit=redd", "pieces.cards.Mill.icon=wnid", "components.cards.count=x"],
)
def test_a_value_from_set_is_named(mistyped, setting):
    [finding], _ = mistyped(set=[setting])
    assert finding.message.startswith(f"--set {setting}")


def test_a_value_that_is_set_in_a_bundled_game_is_named_without_a_path(here):
    lines = run(
        "check", "caterpillars", "--set", "rules.food_per_leaf=-1", "--games", "0"
    ).stderr.splitlines()
    assert lines and all(line.startswith("pnp: error: --set rules.food_per_leaf=-1") for line in lines), lines


def test_a_finding_in_a_bundled_game_does_not_lead_with_the_installation(here):
    said = run("check", "caterpillars", "--set", "components.food.cuont=1").stderr
    assert said.startswith("pnp's built-in components/caterpillars.yaml:")


@pytest.mark.parametrize("row", ["Oak,Tree,tree,1,1,Grow", "Oak,,,1,,"])
def test_a_row_of_a_new_type_or_of_none_has_the_default_colour(here, row):
    write(here, "cards.csv", f"{TABLE}{row}\n")
    loaded = game(here, SPEC)
    assert (front(loaded, index=2).background.hex, loaded.findings) == ("#2f5d7c", ())


def test_a_type_that_has_no_entry_is_reported_at_its_row(here):
    write(here, "cards.csv", f"{TABLE}Oak,Tree,tree,1,1,Grow\n")
    with pytest.raises(pnp.GameError) as caught:
        game(here, SPEC.replace(".get(type)", "[type]"))
    assert str(caught.value).startswith(
        "cards.csv:4: error: cards 'Oak' (row 4), column 'Type': unknown name"
    )


def test_bad_rows_can_be_kept_but_not_a_bad_spec(mistyped):
    mistyped("horse", "hors")
    loaded = load_source(find_game("game"), keep_bad_rows=True)
    assert [(f.severity, f.piece) for f in loaded.findings] == [("error", "Scout")]
    assert texts(front(loaded, index=1)) == ["Mill", "Grind"]
    mistyped("markup: true", "markup: ture")
    with pytest.raises(pnp.GameError):
        load_source(find_game("game"), keep_bad_rows=True)


def test_each_reads_the_rows_columns_and_the_lists_before_it(here):
    body = """
        rules: {most: 2}
        components:
          c:
            kind: card
            rows: [{name: A, cost: 2, rules: x}, {name: B, cost: 0}, {name: C, cost: COST}]
            each: {copy: "1..{{ cost }}", upto: "{{ copy }}..{{ rules.most }}"}
    """
    pieces = game(here, body.replace("COST", "1")).components["c"].pieces
    assert [piece.key for piece in pieces] == ["A-1-1", "A-1-2", "A-2-2", "C-1-1", "C-1-2"]
    for cost in ("", "x"):
        with pytest.raises(pnp.GameError, match="c 'C', column 'cost'"):
            game(here, body.replace("COST", cost))


def test_a_rule_that_only_checks_and_the_rulebook_read_is_reported_at_its_own_line(here):
    write(here, "templates/game/rulebook.md.j2", "Deal {{ rules.hand + 1 }} of the c.")
    body = """
        rules: {hand: fuor}
        components: {c: {kind: card, each: {n: 1..3}}}
        checks: [{that: rules.hand * 2 > 1}, {each: c, that: n < rules.hand}]
    """
    [finding] = pnp.check(game(here, body)).findings
    assert str(finding) == "game.yaml:2: error: rules.hand: 'fuor' is not a number (read at game.yaml:4)"


@pytest.mark.parametrize(
    ("table", "start"),
    [
        ("name,cost\nA,#REF!\n", "t.csv:2: error: c 'A' (row 2), column 'cost': column B"),
        ("name,cost,Cost\nA,1,2\nB,1,2\n", "game.yaml:2: error: title: the headers 'cost' and 'Cost'"),
    ],
)
def test_a_cell_that_cannot_be_read_is_not_blamed_on_its_neighbour(here, table, start):
    write(here, "t.csv", table)
    with pytest.raises(pnp.GameError) as caught:
        game(here, "components: {c: {kind: card, table: t.csv, let: {title: '{{ name }} {{ cost }}'}}}")
    assert [str(finding)[: len(start)] for finding in caught.value.findings] == [start]


def test_lists_that_come_to_nothing_are_limited_too(here, monkeypatch):
    assert rows._MOST_COMBINATIONS_TRIED < 30 * 9999
    monkeypatch.setattr(rows, "_MOST_COMBINATIONS_TRIED", rows._MOST_COMBINATIONS_TRIED // 100)
    each = "{a: 1..99, b: '1..{{ cost }}'}"
    with pytest.raises(pnp.GameError, match="limit"):
        game(here, f"components: {{c: {{kind: card, rows: [{'{cost: 0},' * 30}], each: {each}}}}}")
