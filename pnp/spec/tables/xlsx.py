"""Excel workbooks.

They are read here rather than by calamine, which drops number formats, reads an error as a blank, and sets
aside memory for every cell up to the farthest.
"""

import posixpath
import re
from functools import cache, cached_property, partial

from pnp.model.cell import PointCell
from pnp.spec.tables.archive import Archive, Attributes
from pnp.spec.tables.number_formats import BUILT_IN, formatted
from pnp.spec.tables.sheet import Sheet, Tab

_REFERENCE = re.compile(r"\$?([A-Za-z]{1,3})\$?(\d{1,7})")
_ESCAPE = re.compile(r"_x((?![dD][89a-fA-F])[0-9a-fA-F]{4})_")
_VALUE = re.compile(rb"[<:](v|is|f)[ >]")


def workbook_part(archive: Archive) -> str | None:
    """Where the list of sheets is, if this is an Excel workbook."""
    named = (_part("", link["Target"]) for _, link in archive.elements("_rels/.rels", "Relationship"))
    usual = (part for part in (*named, "xl/workbook.xml") if part.lower().endswith("workbook.xml"))
    return next((part for part in usual if part in archive), None)


class Xlsx:
    def __init__(self, archive: Archive, workbook: str) -> None:
        self.archive = archive
        folder, name = posixpath.split(workbook)
        links = [link for _, link in archive.elements(_part(folder, f"_rels/{name}.rels"), "Relationship")]
        self._parts = {link["Id"]: _part(folder, link["Target"]) for link in links}
        self._kinds = {link["Type"].rpartition("/")[2]: self._parts[link["Id"]] for link in links}
        self._book = archive.elements(workbook, "sheet", "workbookPr", "calcPr")
        self.from_1904 = any(found.get("date1904") in ("1", "true") for _, found in self._book)
        self._wants_calculating = any(found.get("fullCalcOnLoad") in ("1", "true") for _, found in self._book)

    def tabs(self) -> list[Tab]:
        has_data = cache(lambda part: bool(_VALUE.search(self.archive.read(part))))
        tabs = []
        for sheet in (found for tag, found in self._book if tag == "sheet"):
            part = self._parts.get(next((link for key, link in sheet.items() if key.endswith(":id")), ""))
            if part:
                hidden = sheet.get("state", "visible") != "visible"
                tabs.append(Tab(sheet["name"], hidden, has_data(part), partial(self._fill, part)))
        return tabs

    def _fill(self, part: str, sheet: Sheet) -> None:
        cells = _Cells(self, sheet)
        self.archive.parse(part, cells.start, cells.end, cells.text)
        # Programs that cannot calculate store 0 for every formula, and ask the spreadsheet to work them out.
        if self._wants_calculating and all(value == "0" for value in cells.formula_results.values()):
            for row, column in cells.formula_results:
                sheet.put_error(row, column, "")

    @cached_property
    def strings(self) -> list[str]:
        shared = _Strings()
        if (part := self._kinds.get("sharedStrings", "xl/sharedStrings.xml")) in self.archive:
            self.archive.parse(part, shared.start, shared.end, shared.text)
        return shared.strings

    @cached_property
    def formats(self) -> dict[str, str]:
        """The number format of each style."""
        codes = dict(BUILT_IN)
        styles: list[str] = []
        section = ""
        sections = ("numFmts", "cellXfs", "cellStyleXfs", "dxfs")
        for tag, found in self.archive.elements(self._kinds.get("styles", ""), "numFmt", "xf", *sections):
            if tag in sections:
                section = tag
            elif section == "numFmts":
                codes[int(found["numFmtId"])] = found["formatCode"]
            elif section == "cellXfs":
                styles.append(codes.get(int(found.get("numFmtId", 0)), "General"))
        return {str(index): code for index, code in enumerate(styles)}


class _Strings:
    """Gathers text from its runs, leaving out Japanese phonetic guides (furigana)."""

    def __init__(self) -> None:
        self.strings: list[str] = []
        self._runs: list[str] = []
        self._reading = self._phonetic = False

    def start(self, tag: str, attributes: Attributes) -> None:
        self._phonetic |= tag == "rPh"
        self._reading = tag in ("t", "v") and not self._phonetic

    def text(self, text: str) -> None:
        if self._reading:
            self._runs.append(text)

    def end(self, tag: str) -> None:
        self._reading = False
        if tag == "rPh":
            self._phonetic = False
        elif tag == "si":
            self.strings.append(self._take())

    def _take(self) -> str:
        text = "".join(self._runs)
        self._runs.clear()
        return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text) if "_x" in text else text


class _Cells(_Strings):
    def __init__(self, book: Xlsx, sheet: Sheet) -> None:
        super().__init__()
        self._book, self._sheet = book, sheet
        self._row, self._column = 0, -1
        self._cell: Attributes = {}
        self._has_formula = self._has_value = False
        self.formula_results: dict[tuple[int, int], str] = {}  # by row and column

    def start(self, tag: str, attributes: Attributes) -> None:
        super().start(tag, attributes)
        if tag == "c":
            self._cell = attributes
            self._has_formula = self._has_value = False
            place = attributes.get("r")
            self._row, self._column = _place(place) if place else (self._row, self._column + 1)
        elif tag == "v":
            self._has_value = True
        elif tag == "is":  # some writers store the text as a value too
            self._runs.clear()
        elif tag == "f":
            self._has_formula = True
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), -1
        elif tag == "mergeCell":
            first, _, last = attributes["ref"].partition(":")
            self._sheet.merge(*_place(first), *_place(last or first))

    def end(self, tag: str) -> None:
        super().end(tag)
        if tag != "c":
            return
        value, kind = self._take(), self._cell.get("t", "n")
        if self._has_formula and value:
            self.formula_results[self._row, self._column] = value
        gives_blank = kind == "str" and self._has_value
        if kind == "e" or (self._has_formula and not value and not gives_blank):
            self._sheet.put_error(self._row, self._column, value)
        elif value.strip():
            self._sheet.put(self._row, self._column, self._shown(value, kind))

    def _shown(self, value: str, kind: str) -> str:
        if kind == "s":
            return self._book.strings[int(value)]
        if kind == "b":
            return PointCell("TRUE" if value in ("1", "true") else "FALSE")
        if kind == "d":
            return PointCell(value.removesuffix("Z").removesuffix("T00:00:00").replace("T", " "))
        if kind == "n":
            code = self._book.formats.get(self._cell.get("s", "0"), "General")
            return PointCell(formatted(float(value), code, self._book.from_1904))
        return value


def _part(folder: str, target: str) -> str:
    return posixpath.normpath(posixpath.join("/", folder, target)).lstrip("/")


def _place(reference: str) -> tuple[int, int]:
    if not (found := _REFERENCE.fullmatch(reference)):
        raise ValueError(f"{reference} is not a cell")
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]), column - 1
