"""A workbook of any kind: open it, and choose its sheet."""

import zlib
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile

from pnp.model.findings import Finding, Where, error, suggest
from pnp.spec.tables.archive import Archive
from pnp.spec.tables.decoding import tidy
from pnp.spec.tables.grid import Grid
from pnp.spec.tables.ods import ods_tabs
from pnp.spec.tables.sheet import Sheet, Tab
from pnp.spec.tables.xlsx import Xlsx, workbook_part

# zipfile raises RuntimeError for a password, and for ways of packing that it does not know.
_DAMAGED_FILE_ERRORS = (
    BadZipFile,
    zlib.error,
    EOFError,
    RuntimeError,
    ExpatError,
    LookupError,
    ValueError,
    ArithmeticError,
)
_README_SHEET_NAMES = ("readme", "about", "notes", "instructions", "info", "changelog", "exportsummary")


def read_workbook(data: bytes, name: str | None, file: str, where: Where, findings: list[Finding]) -> Grid:
    try:
        tabs = _tabs(data, file, findings)
        tab = (
            _default_tab(tabs, file, where, findings) if name is None else _tab_named(tabs, name, file, where)
        )
        sheet = Sheet(tab.name, file)
        tab.fill(sheet)
        return sheet.grid()
    except _DAMAGED_FILE_ERRORS:
        message = (
            "this workbook is damaged or has a password; open it in a spreadsheet and save it again as xlsx"
        )
        raise error("table-unreadable", message, Where(file, 1)) from None


def _tabs(data: bytes, file: str, findings: list[Finding]) -> list[Tab]:
    start = Where(file, 1)
    archive = Archive(data, file) if data.startswith(b"PK") else None
    if _is_encrypted(data, archive):
        raise error("table-unreadable", "this workbook has a password; save a copy without one", start)
    if archive is None or "xl/workbook.bin" in archive:
        from pnp.spec.tables.xls import xls_tabs

        message = (
            "from this kind of workbook, numbers are read without their formats (50% is 0.5, 007 is 7) and "
            "error cells as blanks; save it as xlsx to keep them"
        )
        findings.append(Finding("warning", "table-old-workbook", message, start))
        return xls_tabs(data)
    if workbook := workbook_part(archive):
        return Xlsx(archive, workbook).tabs()
    if "content.xml" in archive:
        return ods_tabs(archive)
    message = (
        "this is not a workbook that pnp can read; export it as xlsx, ods or CSV, or unpack it if it is a zip"
    )
    raise error("table-unreadable", message, start)


def _is_encrypted(data: bytes, archive: Archive | None) -> bool:
    if archive is None:
        return "EncryptedPackage".encode("utf-16-le") in data
    manifest = "META-INF/manifest.xml"
    return manifest in archive and b"encryption-data" in archive.read(manifest)


def _default_tab(tabs: list[Tab], file: str, where: Where, findings: list[Finding]) -> Tab:
    filled = sorted((tab for tab in tabs if tab.has_data), key=_rank)
    if not filled:
        message = "this workbook is empty; give it a row of column names, then a row for each piece"
        raise error("table-empty", message, Where(file, 1))
    if len(filled) > 1:
        others = ", ".join(f"'{tab.name}'" for tab in filled[1:20])
        message = f"sheet '{filled[0].name}' of {file} was read, not {others}; choose one with `sheet`"
        findings.append(Finding("note", "table-sheet", message, where))
    return filled[0]


def _rank(tab: Tab) -> tuple[bool, bool]:
    return tab.hidden, tab.name.lower().replace(" ", "") in _README_SHEET_NAMES


def _tab_named(tabs: list[Tab], name: str, file: str, where: Where) -> Tab:
    wanted = tidy(name).strip().casefold()
    alike = [tab for tab in tabs if tidy(tab.name).strip().casefold() == wanted]
    if not alike:
        message = f"{file} has no sheet '{name}'; {suggest(name, (tab.name for tab in tabs))}"
        raise error("table-sheet", message, where)
    return next((tab for tab in alike if tab.name == name), alike[0])
