"""A cell that means something else to its writer gives the intended result, or a finding."""

import re
from pathlib import Path

import pytest

import pnp
from tests.spec.tables.test_workbooks import SHEET, unzipped, xlsx, zipped
from tests.support.projects import game, texts

FIXTURES = Path(__file__).parent / "tables" / "fixtures"


def deck(folder, table, text="{{ name }}", more="", name="t.csv"):
    """What each card says, and each warning as (code, line)."""
    (folder / name).write_bytes(table if isinstance(table, bytes) else table.encode())
    front = f'{{elements: {{t: {{type: text, text: "{text}"}}}}}}'
    loaded = game(folder, f"components: {{c: {{kind: card, table: {name}, front: {front}, {more}}}}}")
    said = ["".join(texts(piece.faces["front"])) for piece in loaded.components["c"].pieces]
    return said, [(f.code, f.where.line) for f in loaded.findings if f.severity == "warning"]


@pytest.mark.parametrize(
    "test", ["include", "include == true", "not not include", "(1 if include else 0) > 0"]
)
def test_a_word_for_no_that_counts_as_true_is_warned_of(here, test):
    table = "name,include\nA,Y\nB,N\nC,FALSCH\nD,FAUX\nE,no\n"
    said, warnings = deck(here, table, more=f"where: '{test}'")
    assert (said, warnings) == (list("ABCD"), [("counts-as-true", line) for line in (3, 4, 5)])


@pytest.mark.parametrize(
    ("table", "test"), [("name,way\nA,N\nB,E\nC,W\n", "way"), ("name,way\nA,N\nB,Y\n", 'way == "Y"')]
)
def test_an_n_that_is_not_a_no_or_is_not_tested_is_left_alone(here, table, test):
    assert deck(here, table, more=f"where: '{test}'")[1] == []


def test_a_rule_that_says_off_is_warned_of(here):
    body = "rules: {jokers: off}\ncomponents: {c: {kind: card, where: rules.jokers}}"
    assert [(f.code, f.where.line) for f in game(here, body).findings] == [("counts-as-true", 2)]


def test_ids_that_are_the_same_number(here):
    table, text = "id,name,next\n1.1,Gate,1.2\n1.2,Hall,1.10\n", "{{ lookup(tables.c, id=next).name }}"
    assert deck(here, table, text) == (["Hall", "Gate"], [("same-number", 3)])
    assert deck(here, table + "1.10,Crypt,1.1\n", text) == (["Hall", "Crypt", "Gate"], [])
    assert deck(here, "id,name,next\n007,Spy,7\n1,One,1.0\n", text) == (["Spy", "One"], [])
    with pytest.raises(pnp.GameError, match=r"no row has id '1\.10'"):
        deck(here, table, text.replace("next", "next | string"))


@pytest.mark.parametrize("header", ["True", "False", "None", "2"])
def test_a_column_that_a_value_hides_is_warned_of(here, header):
    table = f"name,{header}\nA,Lose 1\nB,Win\n"
    assert ("hidden-column", 2) in deck(here, table, f"{{{{ {header.lower()} }}}}")[1]
    said, warnings = deck(here, table, f"{{{{ row['{header}'] }}}}")
    assert (said, "hidden-column" in dict(warnings)) == (["Lose 1", "Win"], False)


def test_cards_that_look_like_headings_are_printed(here):
    table = "text,pick\nWhy ____?,1\n____ beats ____,\n**Skip**,\n_____,\nLast,2\n"
    assert deck(here, table, "{{ text }}") == (
        ["Why ____?", "____ beats ____", "**Skip**", "_____", "Last"],
        [],
    )


def test_headings_give_one_warning_that_can_be_ignored(here):
    table = "name,cost,text\n# Units,,\nA,1,x\n**Spells**,,\nB,2,y\n"
    assert deck(here, table) == (["A", "B"], [("table-heading", 2)])
    assert deck(here, table, more="ignore: [table-heading]") == (["A", "B"], [])


def test_a_colour_without_quotes_in_a_yaml_table_matters_only_where_it_is_read(here):
    table = "- name: A\n  colour: #000000\n  inks:\n    - #fff\n"
    assert deck(here, table, name="t.yaml") == (["A"], [])
    for text in ("{{ colour }}", "{{ inks[0] }}", "{{ colour | default('red') }}"):
        with pytest.raises(pnp.GameError, match=r"quote the colour.*t\.yaml:[24]"):
            deck(here, table, text, name="t.yaml")


def stored(results, asks_to_be_calculated):
    """A workbook whose formulas have these stored results."""
    parts = unzipped(xlsx([["name", "cost"], *([f"N{n}", "=1*1"] for n in results)]))
    for result in results:
        parts[SHEET] = re.sub(rb"<v ?/>|<v></v>", f"<v>{result}</v>".encode(), parts[SHEET], count=1)
    if not asks_to_be_calculated:
        parts["xl/workbook.xml"] = parts["xl/workbook.xml"].replace(b'fullCalcOnLoad="1"', b"")
    return zipped(parts)


def test_a_zero_that_a_script_stored_for_a_formula_is_not_printed(here):
    with pytest.raises(pnp.GameError, match=r"cell B2 .* no stored value"):
        deck(here, stored([0], True), "{{ cost }}", name="t.xlsx")
    assert deck(here, stored([0], True), name="t.xlsx")[0] == ["N0"]
    assert deck(here, stored([0], False), "{{ cost }}", name="t.xlsx")[0] == ["0"]
    assert deck(here, stored([0, 8], True), "{{ cost }}", name="t.xlsx")[0] == ["0", "8"]


@pytest.mark.parametrize(("name", "lap"), [("libreoffice.xlsx", "09.0"), ("libreoffice.ods", "08.9")])
def test_a_workbook_that_libreoffice_saved(here, name, lap):
    """8.96 seconds is rounded as Excel rounds it. An ods file holds the text that LibreOffice showed."""
    text = "{{ id }}|{{ name }}|{{ cost }}|{{ share }}|{{ lap }}|{{ month }}|{{ 'in' if include else 'out' }}"
    assert deck(here, (FIXTURES / name).read_bytes(), text, name=name) == (
        ["1.10|Dragon|8|25%|01:23.5|M|in", f"007|Épée|0|150%|00:{lap}|D|out"],
        [],
    )
