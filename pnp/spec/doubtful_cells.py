"""Warns about a cell that an expression reads differently from what the designer probably meant."""

from collections.abc import Iterator
from contextlib import contextmanager

from pnp.model.cell import FALSE_LOOKING, Cell, as_text, doubt_listener
from pnp.model.findings import Finding
from pnp.spec.yaml.origins import Origin
from pnp.spec.yaml.problems import Problems

_YES_OR_NO = FALSE_LOOKING | {
    "", "0", "1", "no", "false", "yes", "true", "y", "t", "x", "on", "✓", "✔", "✅", "☑", "vrai", "wahr",
    "verdadero", "verdadeiro", "vero", "waar", "prawda", "sant", "sand", "sann", "tosi", "igaz", "pravda",
    "doğru", "истина", "oui", "o", "ja", "j", "sí", "sì", "si", "s", "sim", "tak", "ano", "да", "はい", "是",
}  # fmt: skip


@contextmanager
def warning_of_doubtful_cells(problems: Problems) -> Iterator[None]:
    token = doubt_listener.set(_Listener(problems))
    try:
        yield
    finally:
        doubt_listener.reset(token)


class _Listener:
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
        if equal is not None:
            message = (
                f"'{cell}' and '{equal}' count as equal, since they are the same number; if they are "
                "different ids, add `| string` to one side, as in `id=next | string`; if not, write them "
                "the same way"
            )
            self._warn("same-number", message, found[0])
        elif self._holds_answers(found[0]):
            message = (
                f"'{cell}' counts as true, since only a blank, 0, no and false count as false; "
                'write one of those, or compare the value, as in `include == "Y"`'
            )
            self._warn("counts-as-true", message, found[0])

    def _holds_answers(self, origin: Origin) -> bool:
        """Whether its whole column is yes or no. Among N, E, S and W, an N means something else."""
        if origin.row is None:
            return True
        column = origin.row.component, origin.name
        if column not in self._is_yes_or_no:
            key = origin.row.row.headers[origin.name]
            rows = self._problems.origins.tables.get(origin.row.component, [origin.row.row])
            words = {as_text(row.cells.get(key)).lower() for row in rows}
            self._is_yes_or_no[column] = words <= _YES_OR_NO
        return self._is_yes_or_no[column]

    def _warn(self, code: str, message: str, origin: Origin) -> None:
        if origin.row:
            self._problems.add_for_cell(Finding("warning", code, message), origin.row, origin.name)
        else:
            self._problems.add(code, f"{origin.name}: {message}", origin.where, "warning")
