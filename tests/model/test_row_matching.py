import pytest

from pnp.model.row_matching import Row, matched_rows


def rows(*lines):
    names = [line.split(",")[0] for line in lines]
    keys = [name + f" ({names[:at].count(name) + 1})" * (name in names[:at]) for at, name in enumerate(names)]
    return [
        Row(key, dict(zip("abcd", line.split(","), strict=False)))
        for key, line in zip(keys, lines, strict=True)
    ]


KNIGHT, MAGE = "Knight,4,unit,Block the first attack", "Mage,3,unit,Draw a card"


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ([KNIGHT, MAGE], [MAGE, KNIGHT], {0: 1, 1: 0}),
        ([KNIGHT, MAGE], ["Wizard,3,unit,Draw a card"], {0: 1}),
        (["Scout,1", "Scout,2", "Scout,3"], ["Scout,2", "Scout,3"], {0: 1, 1: 2}),
        (["Scout,1,a,x", "Scout,2,b,y", "Scout,3,c,z"], ["Scout,2,b,w", "Scout,3,c,z"], {0: 1, 1: 2}),
        ([KNIGHT, MAGE], ["Farm,1,land,Gain 2 food", MAGE], {1: 1}),
        ([KNIGHT], ["Knight,9,hero,Win"], {0: 0}),
        (["Ace", "Two"], ["One", "Two"], {0: 0, 1: 1}),
    ],
)
def test_rows_are_matched_by_their_contents(old, new, expected):
    assert matched_rows(rows(*old), rows(*new)) == expected


def test_an_edit_of_every_row_of_a_long_table_goes_by_name():
    old, new = (rows(*(f"Card {n},{cost}" for n in range(300))) for cost in (1, 2))
    assert matched_rows(old, new[::-1]) == {n: 299 - n for n in range(300)}
