"""Warns about doubtful cells that checks, the rulebook or `play` read. The loader covers the spec."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from pnp.expressions.scope import cells_of
from pnp.model.cell import Cell, DoubtListener
from pnp.model.doubtful import are_yes_or_no, doubt_about
from pnp.model.findings import Finding, Where
from pnp.model.game import Game, Piece

# What a message calls a value, its line, its piece, and all the values in its column.
_Origin = tuple[str, Where | None, Piece | None, Sequence[Any]]


class DoubtfulCells:
    """A listener for `listening_for_doubts`. It knows a cell by its identity, as the loader does."""

    def __init__(self) -> None:
        self._heard: dict[int, tuple[Cell, Cell | None]] = {}

    def __call__(self, cell: Cell, equal: Cell | None) -> None:
        # Either of two equal cells may be the typed one. A pair that is heard both ways counts once.
        if equal is None or id(equal) not in self._heard:
            self._heard.setdefault(id(cell), (cell, equal))

    def ignoring(self, codes: Collection[str]) -> DoubtListener:
        """A listener that passes on only the doubts that have none of these codes."""

        def listen(cell: Cell, equal: Cell | None) -> None:
            if doubt_about(cell, equal).code not in codes:
                self(cell, equal)

        return listen if codes else self

    def findings(self, game: Game, in_play: Sequence[Finding]) -> Iterator[Finding]:
        """Leaves out what the compiler of `play` has reported at a step, among `in_play`."""
        origins = {id(value): origin for value, origin in _typed_values(game)} if self._heard else {}
        reported = {(finding.code, finding.where) for finding in game.findings}
        for cell, equal in self._heard.values():
            if not (origin := origins.get(id(cell)) or (equal is not None and origins.get(id(equal)))):
                continue
            name, where, piece, column = origin
            doubt = doubt_about(cell, equal)
            either_way = doubt.message, (doubt if equal is None else doubt_about(equal, cell)).message
            if any(finding.message.endswith(either_way) for finding in in_play):
                continue
            if (doubt.code, where) not in reported and (equal is not None or are_yes_or_no(column)):
                doubt = replace(doubt, message=f"{name}: {doubt.message}", where=where)
                yield replace(doubt, component=piece.component, piece=piece.key) if piece else doubt


def _typed_values(game: Game) -> Iterator[tuple[Any, _Origin]]:
    for name, rows in game.tables.items():
        for key, column in _columns(rows).items():
            origin = f"tables.{name}, column '{key}'", game.lines.get("tables"), None, column
            yield from ((value, origin) for value in column)
    for component in game.components.values():
        columns = _columns([piece.values for piece in component.pieces])
        for piece in (piece for piece in component.pieces if piece.count):
            for header, key in piece.headers.items():
                origin_of_cell = f"{piece.label}, column '{header}'", piece.where, piece, columns[key]
                yield piece.values[key], origin_of_cell
    for seating in game.seatings.values():
        for group, values in (("rules", seating.rules), ("vars", seating.vars)):
            for key, value in values.items():
                yield value, (f"{group}.{key}", game.lines.get(f"{group}.{key}"), None, [value])


def _columns(rows: Sequence[Mapping[str, Any]]) -> dict[str, list[Any]]:
    columns: dict[str, list[Any]] = {}
    for row in rows:
        for key, value in cells_of(row).items():
            columns.setdefault(key, []).append(value)
    return columns
