import csv
import io
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.model import limits
from pnp.model.cell import CellError, ErrorCell
from pnp.model.findings import GameError, Where
from pnp.spec.tables.reader import read_table
from pnp.spec.tables.table import TableOptions

ROWS = [
    ["Name", "Qty", "Text"],
    ["Crème", "007", 'Gain 1, or 2; say "go"'],
    ["Niño", "1.10", "Wait.\nThen act."],
    ["Owl", "+1", "{{ 6 * 7 }}"],
]
BODY = "name,qty,text\nAnt,1,Dig\nBee,2,Fly\n"


def saved(rows, separator=",", end="\n"):
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator, lineterminator="\n").writerows(rows)
    return stream.getvalue().replace("\n", end)


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_every_way_of_saving_reads_alike(read, separator, end, encoding):
    result = read(saved(ROWS, separator, end).encode(encoding), "cards.xlsx")
    assert (result.text, result.lines, result.found) == (ROWS, [2, 3, 5], [])


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_unmarked_utf16_with_no_latin_in_it(read, encoding):
    rows = [["名前", "効果"], ["一刀", "一" * 30]]
    assert read(saved(rows, "\t").encode(encoding)).text == rows


def test_a_sep_line_names_the_separator(read):
    result = read("sep=~\n" + saved(ROWS, "~"))
    assert (result.text, result.lines) == (ROWS, [3, 4, 6])


def test_a_legacy_encoding_is_reported_until_it_is_named(read):
    result = read(saved(ROWS).encode("cp1252"))
    assert (result.text, result.found) == (ROWS, [("warning", "table-encoding", 2)])
    assert "'Crème'" in result.said
    named = read(saved(ROWS).encode("cp850"), encoding="cp850")
    assert (named.text, named.found) == (ROWS, [])
    assert "looks like UTF-8" in read(saved(ROWS), encoding="cp1252").said


def test_untidiness_gives_no_warning(read):
    result = read('Bugs v2,,\n,,\n Name ,qty,text,\nE\u0301lan , 1, "a, b" ,\n,,,,\nBee,2\n \n')
    assert result.text == [["Name", "qty", "text"], ["Élan", "1", "a, b"], ["Bee", "2", ""]]
    assert (result.lines, result.found) == ([4, 6], [("note", "table-title", 3)])


@pytest.mark.parametrize(
    "title", ["Bugs\n", "Bugs, second edition\n\n", "Version,3\nBy:,me\n", ",Stats,\n", "# a note\n# more\n"]
)
def test_titles_are_passed_over(read, title):
    assert read(title + BODY).text == read(BODY).text


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("name\nAnt, the small\nBee\nCat\n", [["name"], ["Ant, the small"], ["Bee"], ["Cat"]]),
        ("name\nAnt, small\nBee, big\n", [["name"], ["Ant, small"], ["Bee, big"]]),
        ("name;cost\nA, b;1,5\nC, d;2,5\n", [["name", "cost"], ["A, b", "1,5"], ["C, d", "2,5"]]),
        ("name,tags\nA,x|y|z\nB,x;y;z\n", [["name", "tags"], ["A", "x|y|z"], ["B", "x;y;z"]]),
        ("name,text\nA\nB\nC\n", [["name", "text"], ["A", ""], ["B", ""], ["C", ""]]),
        (",name,,name\n,A,,B\n", [["name", "name"], ["A", "B"]]),
        ('a\tb\n"Hi" he said\t12" rod\n', [["a", "b"], ['"Hi" he said', '12" rod']]),
        ("a,b\n0,no\n0,0\n", [["a", "b"], ["0", "no"], ["0", "0"]]),
        ("a,b\n", [["a", "b"]]),
    ],
)
def test_awkward_shapes(read, text, rows):
    assert read(text).text == rows


def test_doubts_name_the_key_that_settles_them(read):
    assert "`delimiter: comma`" in read("a,b;c\nd,e;f\n").said
    assert read("a,b;c\nd,e;f\n", delimiter="comma").text == [["a", "b;c"], ["d", "e;f"]]
    assert "`header: [" in read("Ant,1\nBee,2\n").said
    assert read("Ant,1\nBee,2\n", header=("name", "qty")).lines == [1, 2]
    assert read("name,2\nBee,2\n", header=1).found == []
    assert read(BODY, header=2).text == [["Ant", "1", "Dig"], ["Bee", "2", "Fly"]]


@pytest.mark.parametrize("heading", ["# Big", "== Big ==,,", "Big:,,", ",,\nBIG,,", "Big,,\nName,Qty,Text"])
def test_a_heading_is_left_out_with_a_warning(read, heading):
    result = read(f"{BODY}{heading}\nCat,3,Nap\n")
    assert [row[0] for row in result.text] == ["name", "Ant", "Bee", "Cat"]
    assert [found[1] for found in result.found if found[0] == "warning"] == ["table-heading"]


@pytest.mark.parametrize("name", ["Blank", "#1 Fan", "UFO", "0", "\nJoker"])
def test_a_card_with_only_a_name_is_a_card(read, name):
    assert read(f"{BODY}{name},,\nCat,3,Nap\n").text[3] == [name.strip(), "", ""]


@pytest.mark.parametrize(
    ("row", "found"),
    [
        ("Cat,3,Nap, then eat", ("error", "table-extra-cells", 4)),
        ('Cat,3,"Nap\nDog,4,Run', ("error", "table-quote", 4)),
        ('Cat,3,"Nap\nDog,4,"Run, far"', ("error", "table-quote", 4)),
        ('Cat,3,"Nap\nDog,4,Run 3"', ("warning", "table-quote", 4)),
        ("Total,3,", ("warning", "table-totals", 4)),
    ],
)
def test_a_faulty_row_is_reported_with_its_line(read, row, found):
    assert read(BODY + row).found == [found]


def test_text_under_no_name_is_reported(read):
    assert read("name,qty,\nAnt,1,\nBee,2,lost\n").found == [("warning", "table-unnamed-column", 3)]


def test_a_row_of_units_is_reported(read):
    assert read("name,weight\n,grams\nAnt,1\nBee,2\n").found == [("warning", "table-units", 2)]


def test_a_code_fence_is_no_row(read):
    assert read(f"```csv\n{BODY}```\n").lines == [3, 4]


def test_a_saved_error_fails_only_when_used(read):
    result = read(BODY + "Cat,#REF!,#1")
    _, broken, text = result.table.rows[2].cells
    assert (type(broken), text, result.found) == (ErrorCell, "#1", [])
    assert "column B" in broken and "cards.csv:4" in broken


def test_decimal_marks(read):
    def number(text, **options):
        return read(text, **options).table.rows[0].cells[0].number

    assert number("a,b\n1.000,1.5\n") == 1
    assert number("a;b\n1,5;2\n") == Decimal("1.5")
    assert number("a;b\n1.000;1,5\n", decimal=",") == number("a;b\n1,000;2\n", decimal=".") == 1000
    with pytest.raises(CellError, match="decimal"):
        number("a\tb\n1.000\t1,5\n")


def test_wrong_options_are_all_reported_at_the_specs_line(read):
    with pytest.raises(GameError) as raised:
        read(BODY, encoding="rot13", delimiter="ab", decimal=";", header=0)
    assert [finding.where for finding in raised.value.findings] == [Where("game.yaml", 7)] * 4


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: " \n,,\n", "empty"),
        (lambda: BODY + "Cat,3,N\0ap", ":4: .*NUL"),
        (lambda: "<!DOCTYPE html><p>Sign in", "web page"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\1\1", "not a table"),
        (lambda: "a,b\n" + "x,y\n" * (limits.ROWS + 1), "20,000 rows"),
        (lambda: "a," * limits.COLUMNS + "a", "1,000 columns"),
        (lambda: "a,b\n" + "," * 3_000_000 + "x", "cells"),
    ],
)
def test_refusals(read, make, said):
    with pytest.raises(GameError, match=said):
        read(make())


def test_a_missing_or_huge_file(tmp_path):
    with (tmp_path / "cards.csv").open("wb") as stream:
        stream.truncate(limits.TABLE_BYTES + 1)
    for name, said in (("card.csv", "did you mean 'cards.csv'"), ("cards.csv", "bytes")):
        with pytest.raises(GameError, match=said):
            read_table(tmp_path / name, TableOptions(), Where("game.yaml", 1))


WORDS = st.text('ab1é,;|\t"\n .', min_size=1, max_size=8).map(lambda text: f"x{text}x")


@given(st.lists(st.lists(WORDS, min_size=3, max_size=3), max_size=6), st.sampled_from(",;\t|"))
def test_what_is_saved_is_read_back(read, rows, separator):
    rows = [["name", "kind", "text"], *rows]
    assert read(saved(rows, separator)).text == rows
