"""Warns about a cell that an expression reads differently from what the designer probably meant."""

from pnp.model.cell import Cell
from pnp.model.doubtful import are_yes_or_no, doubt_about
from pnp.spec.yaml.origins import Origin
from pnp.spec.yaml.problems import Problems


class DoubtWarner:
    """A listener for `listening_for_doubts`, while the spec is read."""

    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._is_yes_or_no: dict[tuple[str, str], bool] = {}  # by table and header

    def __call__(self, cell: Cell, equal: Cell | None) -> None:
        problems = self._problems
        if problems.row_is_unprinted:
            return
        origins = (problems.origins.of(one, problems.row) for one in (cell, equal))
        # Of two cells, the one in the present row is the one that led to the other.
        found = sorted(filter(None, origins), key=lambda origin: origin.row is not problems.row)
        if not found or not found[0].is_designers:
            return
        origin, doubt = found[0], doubt_about(cell, equal)
        if equal is None and not self._holds_answers(origin):
            return
        if origin.row:
            problems.add_for_cell(doubt, origin.row, origin.name)
        else:
            problems.add(doubt.code, f"{origin.name}: {doubt.message}", origin.where, "warning")

    def _holds_answers(self, origin: Origin) -> bool:
        if origin.row is None:
            return True
        column = origin.row.component, origin.name
        if column not in self._is_yes_or_no:
            key = origin.row.row.headers[origin.name]
            rows = self._problems.origins.tables.get(origin.row.component, [origin.row.row])
            self._is_yes_or_no[column] = are_yes_or_no(row.cells.get(key) for row in rows)
        return self._is_yes_or_no[column]
