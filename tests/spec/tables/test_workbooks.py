import io
import re
import struct
import zipfile
from contextlib import suppress
from datetime import date, datetime, time

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.model import limits
from pnp.model.cell import ErrorCell, PointCell
from pnp.model.findings import GameError

SHEET = "xl/worksheets/sheet1.xml"


def xlsx(rows, edit=None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    if edit:
        edit(book)
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def zipped(parts):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in parts.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 1)
    return stream.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {
            name: archive.read(name)
            for name in archive.namelist()
            if not re.search("docProps|theme|Types", name)
        }


def ods(*rows):
    content = f'<table:table table:name="Cards">{"".join(rows)}</table:table>'
    return zipped({"content.xml": content})


def row(*cells, times=1):
    return f'<table:table-row table:number-rows-repeated="{times}">{"".join(cells)}</table:table-row>'


def cell(text, attributes=""):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def xls():
    """The records of a BIFF8 workbook, in the least compound file that holds them."""

    def record(kind, body=b""):
        return struct.pack("<HH", kind, len(body)) + body

    def begin(kind):
        return record(0x809, struct.pack("<HH12x", 0x600, kind))

    def head(offset):
        return begin(5) + record(0x85, struct.pack("<IHBB", offset, 0, 5, 0) + b"Cards") + record(0xA)

    def entry(name, kind, child, start, size):
        name = (name + "\0").encode("utf-16-le")
        return struct.pack("<64sHBBiii36xiQ", name, len(name), kind, 1, -1, -1, child, start, size)

    label = record(0x204, struct.pack("<HHHHB", 1, 0, 0, 3, 0) + b"qty")
    number = record(0x203, struct.pack("<HHHd", 2, 0, 0, 3.0))
    stream = head(len(head(0))) + begin(0x10) + label + number + record(0xA)
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack(
        "<16x5H6x10i", 0x3E, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, -2, 0, -2, 0, 0
    )
    chain = struct.pack("<10i", -3, -2, *range(3, 10), -2)
    directory = entry("Root Entry", 5, 1, -2, 0) + entry("Workbook", 2, -1, 2, 4096)
    return (
        header.ljust(512, b"\xff")
        + chain.ljust(512, b"\xff")
        + directory.ljust(512, b"\0")
        + stream.ljust(4096, b"\0")
    )


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (3.0, "General", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (9780306406157, "General", "9780306406157"),
        (7, "000", "007"),
        (1.1, "0.00", "1.10"),
        (2.675, "0.00", "2.68"),
        (0.5, "#.0#", ".5"),
        (0.125, "0.0%", "12.5%"),
        (-1234567, "#,##0", "-1,234,567"),
        (12000, '0,"k"', "12k"),
        (2, "+0;-0;0", "+2"),
        (-2, "0_);[Red](0)", "(2)"),
        (5, '0 "days"', "5 days"),
        (5, "[$€-407]0.00", "€5.00"),
        (1234, "00-000", "01-234"),
        (1.5, "# ?/?", "1 1/2"),
        (12345, "0.00E+00", "1.23E+04"),
        (True, "General", "TRUE"),
        (date(2024, 3, 9), "mm-dd-yy", "2024-03-09"),
        (date(2024, 1, 2), "m/d", "1/2"),
        (83.46 / 86400, "mm:ss.0", "01:23.5"),
        (59.996 / 86400, "[m]:ss.00", "1:00.00"),
        (date(2024, 3, 9), "mmmmm", "M"),
        (datetime(2024, 3, 9, 15, 4), "ddd d mmmm yyyy h:mm AM/PM", "Sat 9 March 2024 3:04 PM"),
        (date(2024, 1, 2), 'ggge"年"m"月"', "2024-01-02"),
        (time(1, 30), "h:mm", "1:30"),
        (1.5, "[h]:mm", "36:00"),
    ],
)
def test_a_number_prints_as_it_is_shown(read, value, code, shown):
    data = xlsx([["value"], [value]], lambda book: setattr(book.active["A2"], "number_format", code))
    result = read(data, "lies.csv")
    assert result.text == [["value"], [shown]]
    assert isinstance(result.table.rows[0].cells[0], PointCell)


def test_formulas_give_their_stored_values_or_fail_only_when_used(read):
    parts = unzipped(xlsx([["a", "b", "c", "d"], ["=1+1", "=2+2", "#DIV/0!", "=T(1)"]]))
    sheet = parts[SHEET].replace(b"<v />", b"<v></v>").replace(b"<v/>", b"<v></v>")
    parts[SHEET] = sheet.replace(b"1+1</f><v>", b"1+1</f><v>2").replace(b'r="D2"', b'r="D2" t="str"')
    result = read(zipped(parts))
    stored, missing, broken, blank = result.table.rows[0].cells
    assert (stored, blank, result.found) == ("2", "", [])
    assert type(missing) is type(broken) is ErrorCell
    assert "B2" in missing and "no stored value" in missing
    assert "C2" in broken and "#DIV/0!" in broken


def test_a_workbook_from_another_writer(read):
    parts = {
        name.removeprefix("xl/"): data.replace(b"xl/", b"") for name, data in unzipped(xlsx([["a"]])).items()
    }
    sheet = parts["worksheets/sheet1.xml"]
    parts["worksheets/sheet1.xml"] = sheet.replace(b"<is>", b"<v>a</v><is>").replace(b' r="A1"', b"")
    assert read(zipped(parts)).text == [["a"]]


def test_shared_text_is_joined_without_its_reading_aids(read):
    parts = unzipped(xlsx([[0]]))
    parts[SHEET] = parts[SHEET].replace(b't="n"', b't="s"')
    parts["xl/sharedStrings.xml"] = "<sst><si><r><t>火</t></r><r><t>山</t></r><rPh><t>カ</t></rPh></si></sst>"
    assert read(zipped(parts)).text == [["火山"]]


def test_choosing_a_sheet(read):
    def more(book):
        book.create_sheet("Blank", 0)
        book.create_sheet("Read me", 0).append(["Hello"])
        book.create_sheet("Spells").append(["spell"])

    data = xlsx([["item"]], more)
    assert (read(data).text, read(data).found) == ([["item"]], [("note", "table-sheet", 7)])
    assert (read(data, sheet="spells").text, read(data, sheet="spells").found) == ([["spell"]], [])
    with pytest.raises(GameError, match="did you mean 'Spells'"):
        read(data, sheet="Spels")


def test_merged_cells_and_row_numbers(read):
    def merge(book):
        book.active.merge_cells("B3:C3")
        book.active.merge_cells("C4:C5")

    rows = [[], [None, "name", "kind"], [None, "Small"], [None, " Ant_x000D_\nhill", "bug"], [None, "Bee"]]
    result = read(xlsx(rows, merge))
    assert result.text == [["name", "kind"], ["Ant\nhill", "bug"], ["Bee", "bug"]]
    assert (result.lines, result.found) == ([4, 5], [("warning", "table-heading", 3)])


def test_ods_cells_are_as_shown(read):
    comment = "<office:annotation><text:p>redo</text:p></office:annotation>"
    result = read(
        ods(
            row(cell(""), times=2),
            row(*map(cell, "abcd")),
            row(
                cell(f'{comment}One<text:s text:c="2"/>two</text:p><text:p>three'),
                cell("1.000", 'office:value-type="float" office:value="1000"'),
                cell("FAUX", 'office:value-type="boolean" office:boolean-value="false"'),
                cell("#REF!", 'table:formula="of:=X" office:value-type="string"'),
            ),
            row(cell("", 'table:number-columns-repeated="16384"'), times=10**9),
        )
    )
    text, number, flag, broken = result.table.rows[0].cells
    assert (text, str(number), number.number, bool(flag)) == ("One  two\nthree", "1.000", 1000, False)
    assert isinstance(broken, ErrorCell)
    assert result.lines == [4]


def test_an_old_workbook_is_read_with_a_warning(read):
    result = read(xls(), sheet="Cards")
    assert (result.text, result.lines) == ([["qty"], ["3"]], [3])
    assert result.found == [("warning", "table-old-workbook", 1)]


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: xlsx([["a"]], lambda book: book.active.cell(1048576, 16384, "x")), "XFD1048576"),
        (lambda: ods(row(cell("x"), times=10**12)), "rows"),
        (lambda: ods(row(cell("x", 'table:number-columns-repeated="999999999"'))), "columns"),
        (lambda: ods(row(cell("x" * 30_000), times=10_000)), "characters"),
        (lambda: zipped({"content.xml": b" " * (limits.TABLE_BYTES + 1)}), "once unpacked"),
        (lambda: zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "damaged"),
        (lambda: zipped({"content.xml": "<a>" * 1000}), "damaged"),
        (lambda: xlsx([["a"]])[:900], "damaged"),
        (lambda: xls()[:700], "damaged"),
        (lambda: xlsx([]), "empty"),
        (lambda: zipped({"Index/Document.iwa": ""}), "export it"),
        (lambda: xls() + "EncryptedPackage".encode("utf-16-le"), "without one"),
        (lambda: zipped({"META-INF/manifest.xml": "<encryption-data/>"}), "without one"),
    ],
)
def test_refusals(read, make, said):
    with pytest.raises(GameError, match=said):
        read(make())


def styled(book):
    book.active["B2"].number_format = '#,##0.0 "g";[Red]0%;d/m/yy'
    book.active.merge_cells("A2:A3")


PLAIN = {
    "a.csv": b'Title\nname,qty,text\nAnt,1,"a\nb"\n# Big\nBee,2,c\n',
    "a.json": b'{"cards": [{"name": "Ant", "qty": 1.0, "tags": ["a", {"b": null}]}, {"name": "\\u00e9"}]}',
    "a.yaml": b"- &a {name: Ant, qty: 1}\n- <<: *a\n  tags: [a, {b: c}]\n",
}
BOOKS = [
    unzipped(xlsx([["a", "b"], ["x", 1.5], [None, "=1"]], styled)),
    unzipped(ods(row(cell("a")), row(cell("1", 'office:value="1"'), times=2))),
]
SCRAPS = st.sampled_from([b"", b'"', b"\n", b",", b"-", b"[", b"9" * 9, b"e999", b"nan", b"\\ud800"])
EDITS = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 4), SCRAPS | st.binary(max_size=3)), max_size=4)


def mangled(data, edits):
    for share, cut, scrap in edits:
        at = int(share * len(data))
        data = data[:at] + scrap + data[at + cut :]
    return data


@settings(max_examples=300)
@given(st.data(), EDITS)
def test_a_mangled_table_is_read_or_refused(read, data, edits):
    name = data.draw(st.sampled_from([*PLAIN, "inside.xlsx", "outside.xlsx"]))
    parts = data.draw(st.sampled_from(BOOKS))
    if name == "inside.xlsx":
        part = data.draw(st.sampled_from(sorted(parts)))
        content = zipped(parts | {part: mangled(parts[part], edits)})
    else:
        content = mangled(PLAIN.get(name) or zipped(parts), edits)
    with suppress(GameError):
        result = read(content, name)
        assert len({len(cells) for cells in result.text}) == 1
        assert str(result.text).encode()
