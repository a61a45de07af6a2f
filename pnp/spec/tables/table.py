"""A table once it is read, and the keys that say how to read it."""

from typing import Any

from msgspec import Struct

from pnp.model import limits
from pnp.model.findings import Finding, GameError, Where, error

CELLS = 2_000_000  # of one table, blank ones included


# The line that a row starts on, and its stripped cells, of which at least one is filled.
Record = tuple[int, list[str]]


class TableOptions(Struct, frozen=True):
    """An option that is None is detected from the file."""

    sheet: str | None = None
    encoding: str | None = None
    delimiter: str | None = None
    header: int | tuple[str, ...] | None = None  # its row, from 1; or names, where the file has none
    decimal: str | None = None


class TableRow(Struct, frozen=True):
    cells: tuple[Any, ...]  # one for each header: a Cell, or from YAML and JSON a list or dict of them
    where: Where


class Table(Struct, frozen=True):
    headers: tuple[str, ...]
    rows: tuple[TableRow, ...]
    findings: tuple[Finding, ...] = ()  # may hold errors in single rows


def too_large(what: str, limit: int, where: Where) -> GameError:
    return error(
        "table-too-large",
        f"this table has more than {limit:,} {what}, which is the limit; delete some, or split it",
        where,
    )


def check_size(rows: int, columns: int, where: Where) -> None:
    if rows > limits.ROWS:
        raise too_large("rows", limits.ROWS, where)
    if columns > limits.COLUMNS:
        raise too_large("columns", limits.COLUMNS, where)
    if rows * columns > CELLS:
        raise too_large("cells", CELLS, where)
