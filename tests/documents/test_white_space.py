"""White space that a designer cannot see gives the same rulebook as the clean file."""

import pytest

from pnp.documents.document import words_of
from tests.support.rulebooks import composed

TABLE = "| Card | Cost |\n|--|--|\n{% for n in [1, 2] %}\n| Spark | {{ n }} |\n{% endfor %}\n"
LIST = "## Turn\n\n1. Draw.\n   - One card.\n2. Play.\n\n> Take your time.\n"


@pytest.mark.parametrize(
    ("clean", "old", "new"),
    [
        (TABLE, "%}\n", "%} \n"),
        (TABLE, "%}\n", "%}\t\u00a0\n"),
        (TABLE, "%}\n", "%} {# a note #} \u200b\n"),
        (TABLE, "{%", "\u00a0 {%"),
        (TABLE, "|\n", "|\u00a0\n"),
        (TABLE, "|--|--|", "|\u00a0--\u00a0|\u00a0--\u00a0|"),
        (LIST, "1. ", "1.\u00a0"),
        (LIST, "   - ", "\u00a0\u00a0\u00a0-\u202f"),
        (LIST, "## ", "##\u00a0"),
        (LIST, "\n\n", "\n\u00a0\n"),
        ("One.\n\nTwo.", "\n\n", "\n\u200b\n"),
    ],
)
def test_stray_spaces_change_nothing(tmp_path, clean, old, new):
    untidy = composed(tmp_path, clean.replace(old, new))
    assert (untidy.blocks, untidy.findings) == (composed(tmp_path, clean).blocks, ())


def test_no_break_spaces_among_words_stay(tmp_path):
    assert (
        composed(tmp_path, "1.\u00a0Pay 3\u00a0gold.").blocks[1].items[0][0].inlines[0].text
        == "Pay 3\u00a0gold."
    )


@pytest.mark.parametrize("value", ["vars.text | markdown", "vars.text | markdown | trim", "cell()"])
@pytest.mark.parametrize("text", ["**Draw** one.\nThen pass.", "**Draw** one.\r\nThen pass.\n"])
def test_a_value_of_two_lines_stays_in_its_cell(tmp_path, value, text):
    macro = "{% macro cell() %}\n{{ vars.text | markdown }}\n{% endmacro %}\n"
    template = f"{macro}| A | B |\n|--|--|\n| {{{{ {value} }}}} | 1 |\n| x | {{{{ {value} }}}} |\n| y | 3 |"
    table = composed(tmp_path, template, variables={"text": text}).blocks[1]
    cells = [["".join(inline.text for inline in cell) for cell in row] for row in table.rows]
    assert cells == [["Draw one.\nThen pass.", "1"], ["x", "Draw one.\nThen pass."], ["y", "3"]]
    assert table.rows[0][0][0].bold


def test_a_value_of_two_paragraphs_stays_in_its_list_item(tmp_path):
    template = "1. {{ vars.text | markdown }}\n1. Pass."
    _, listing = composed(tmp_path, template, variables={"text": "Draw.\n\nThen play."}).blocks
    items = [[words_of(block.inlines) for block in item] for item in listing.items]
    assert items == [["Draw.", "Then play."], ["Pass."]]


def test_a_link_to_no_heading_is_a_finding(tmp_path):
    template = "# Ember\n\n## Set-up\n\n[Good](#set-up), [top](#top).\n\n[Dead](#setup)\n"
    [finding] = composed(tmp_path, template).findings
    assert (finding.code, finding.where.line) == ("rulebook-link", 7)
    assert "did you mean '#set-up'?" in finding.message
