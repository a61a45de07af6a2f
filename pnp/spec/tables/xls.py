"""Excel's binary workbooks (xls, xlsb), through calamine.

It runs as a process of its own, because a damaged file can make it abort or ask for all the memory.
"""

import io
import json
import subprocess
import sys
from contextlib import suppress
from datetime import datetime, time
from functools import partial

from pnp.model.cell import PointCell
from pnp.spec.tables.number_formats import general
from pnp.spec.tables.sheet import Sheet, Tab

_SECONDS = 10
_MEMORY = 600_000_000

_Cells = list[tuple[int, int, str, bool]]  # row, column, text, whether it was typed as text


def xls_tabs(data: bytes) -> list[Tab]:
    command = [
        sys.executable,
        "-P",
        "-c",
        f"import sys; sys.path[:] = sys.argv[1:]; import {__name__} as m; m.main()",
    ]
    try:
        done = subprocess.run(
            [*command, *sys.path], input=data, capture_output=True, timeout=_SECONDS, check=True
        )
    except subprocess.SubprocessError as fault:
        raise ValueError("calamine could not read it") from fault
    sheets = json.loads(done.stdout)
    return [Tab(name, hidden, bool(cells), partial(_fill, cells)) for name, hidden, cells in sheets]


def _fill(cells: _Cells, sheet: Sheet) -> None:
    for row, column, text, is_text in cells:
        sheet.put(row, column, text if is_text else PointCell(text))


def main() -> None:
    """A workbook on standard input, and its sheets as JSON on standard output."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))
    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets = []
    for about in book.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet:
            rows = book.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
            cells = [
                (row, column, _shown(value), isinstance(value, str))
                for row, values in enumerate(rows, 1)
                for column, value in enumerate(values)
                if value != ""
            ]
            sheets.append((about.name, about.visible != SheetVisibleEnum.Visible, cells))
    sys.stdout.write(json.dumps(sheets))


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return general(value)
    return str(value).removesuffix(":00") if isinstance(value, datetime | time) else str(value)
