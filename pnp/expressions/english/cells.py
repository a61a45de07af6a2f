"""The filter `english`, which prints a cell's steps."""

from collections.abc import Mapping
from typing import Any

from pnp.expressions.english.phrases import Phrases
from pnp.expressions.english.sentences import lines_of, paragraph
from pnp.expressions.english.vocabulary import Vocabulary, WorkOut
from pnp.expressions.scope import Scope, cells_of
from pnp.expressions.steps.reading import parse_cell
from pnp.model.cell import CellError
from pnp.model.findings import GameError


def in_english(scope: Scope, work_out: WorkOut, cell: Any, row: Any) -> str:
    """`row` is what `this` means in the steps. By default it is the space or the piece that has the cell."""
    if scope["game"]["play"].play is None:
        raise CellError("`english` needs the spec's `play` rules, to know what the steps' names mean")
    if row is None:
        rows = (scope[name] for name in ("space", "row") if isinstance(scope.get(name), Mapping))
        row = next(
            (found for found in rows if any(value is cell for value in cells_of(found).values())), None
        )
    try:
        steps = parse_cell(cell)
    except GameError as problem:
        raise CellError(problem.findings[0].message) from None
    return paragraph(lines_of(Phrases(Vocabulary(scope["game"], work_out, row)), steps))
