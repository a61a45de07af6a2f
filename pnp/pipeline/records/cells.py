"""A game's cells and rule values as text, which is how records keep them and people compare them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pnp.documents.reports.changes import ValueChange
from pnp.expressions.scope import cells_of
from pnp.model.cell import ErrorCell, as_text, untranslated
from pnp.model.game import Game
from pnp.model.row_matching import Row

Cells = dict[str, str]


def typed_cells(values: Mapping[str, Any], headers: Mapping[str, str]) -> Cells:
    """The piece's cells, keyed by each column's header as it was typed, whatever the language."""
    header_of = {column: header for header, column in headers.items()}
    return {
        as_text(header_of.get(column, column)): as_text(untranslated(cell))
        for column, cell in cells_of(values).items()
        if type(cell) is not ErrorCell
    }


def table_cells(game: Game) -> dict[str, list[Cells]]:
    """The spec's own `tables`. A component's rows are recorded with its pieces."""
    return {
        name: [typed_cells(row, row.headers) for row in rows]
        for name, rows in game.tables.items()
        if name not in game.components
    }


def table_rows(table: Sequence[Cells]) -> list[Row]:
    """Each is known by its first cell."""
    return [Row(next(iter(cells.values()), ""), cells) for cells in table]


def rule_changes(old: Any, new: Any, path: str = "rules") -> Iterator[ValueChange]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from rule_changes(old.get(key), new.get(key), f"{path}.{key}")
    elif old != new:
        yield ValueChange(path, as_text(old), as_text(new), "rule")
