from decimal import Decimal

import pytest

from pnp.model.cell import Cell, CellError, CommaCell, DoubtfulCell, PointCell, as_text, column_letters, plain


@pytest.mark.parametrize(
    ("cell", "number"),
    [
        (Cell("007"), "7"),
        (Cell("+1"), "1"),
        (Cell("−2"), "-2"),
        (Cell("１．５"), "1.5"),
        (Cell("1.10"), "1.1"),
        (Cell("1,5"), "1.5"),
        (Cell("0,125"), "0.125"),
        (Cell("1.000"), "1"),
        (Cell("1,000.5"), "1000.5"),
        (Cell("1.000,5"), "1000.5"),
        (Cell("1,000,000"), "1000000"),
        (Cell("1 000"), "1000"),
        (Cell("25%"), "0.25"),
        (PointCell("1,000"), "1000"),
        (CommaCell("1,000"), "1"),
        (CommaCell("1.000"), "1000"),
    ],
)
def test_a_cell_is_the_number_that_was_meant(cell, number):
    assert cell.number == Decimal(number)


@pytest.mark.parametrize("text", ["", "two", "1:30", "nan", "inf", "1_000", "1,2,3", "٣", "1e999"])
def test_other_text_is_no_number(text):
    assert Cell(text).number is None


@pytest.mark.parametrize("cell", [Cell("1,000"), DoubtfulCell("1.000")])
def test_a_number_that_could_be_two_names_the_key_that_settles_it(cell):
    with pytest.raises(CellError, match="decimal"):
        _ = cell.number
    assert cell
    assert plain(cell) == str(cell)


def test_blank_zero_no_and_false_are_false():
    assert not any(map(Cell, ["", " ", "0", "0.0", "0,0", "no", "No", "FALSE"]))
    assert all(map(Cell, ["yes", "x", "-1", "none", "0 or 1"]))


def test_cells_compare_as_numbers_and_words_as_words():
    assert Cell("007") == 7 == Cell("7.0")
    assert Cell("007") != "7"
    assert sorted(map(Cell, ["10", "9", "-1"])) == ["-1", "9", "10"]
    assert Cell("apple") < Cell("pear")


def test_calculated_numbers_print_with_no_trailing_zeros():
    assert [as_text(n) for n in (Decimal("3.00"), Decimal("1E+2"), Decimal("-0.0"), 2.50)] == [
        "3",
        "100",
        "0",
        "2.5",
    ]


def test_columns_are_lettered_as_in_a_spreadsheet():
    assert [column_letters(n) for n in (0, 25, 26, 701, 702)] == ["A", "Z", "AA", "ZZ", "AAA"]
