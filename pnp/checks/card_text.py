"""Checks hand-written text against the steps that `play.texts` pairs it with."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from pnp.expressions.english.numbers import disagreement
from pnp.expressions.english.vocabulary import Vocabulary
from pnp.expressions.evaluator import render
from pnp.expressions.sandbox import TEMPLATE_FAULTS, worked_out
from pnp.expressions.scope import Row, Scope, column_name, game_scope, row_of, with_row
from pnp.expressions.steps.reading import parse_cell
from pnp.expressions.work_limit import game_budget
from pnp.model.cell import as_text
from pnp.model.findings import Finding, GameError, Where, suggest
from pnp.model.game import Component, Game, Piece
from pnp.model.ignoring import not_ignored


class _Written(NamedTuple):
    piece: Piece
    label: str
    row: Row


def check_card_text(game: Game) -> list[Finding]:
    if game.play is None or not game.play.texts:
        return []
    scope = game_scope(game)
    with game_budget():
        findings = (
            finding
            for path, (steps_column, where) in game.play.texts.items()
            for finding in _check_pair(game, scope, path, column_name(steps_column), where)
        )
        return not_ignored(findings, game.play.ignore)


def _check_pair(game: Game, scope: Scope, path: str, steps_column: str, where: Where) -> Iterator[Finding]:
    name, _, header = path.partition(".")
    if name not in game.components or not header:
        advice = suggest(name, game.components) if header else "write it as `cards.effect: does`"
        yield Finding(
            "error",
            "unknown-name",
            f"texts: '{path}' does not name a component and one of its columns; {advice}",
            where,
        )
        return
    rows, text_column = list(_rows(game.components[name])), column_name(header)
    columns = dict.fromkeys(column for written in rows for column in written.row)
    for column in (text_column, steps_column):
        if rows and column not in columns:
            yield Finding(
                "error",
                "unknown-name",
                f"texts: {name} has no column '{column}'; {suggest(column, columns)}",
                where,
            )
            return
    for piece, label, row in rows:
        # A cell that cannot be read is reported by what prints it or plays it.
        with suppress(GameError, *TEMPLATE_FAULTS):
            if message := _compared(scope, row, text_column, steps_column, piece.where):
                yield Finding(
                    "warning",
                    "text-disagrees",
                    f"{label}: {message}",
                    piece.where,
                    component=name,
                    piece=piece.key,
                )


def _rows(component: Component) -> Iterator[_Written]:
    for piece in (piece for piece in component.pieces if piece.count):
        yield _Written(piece, piece.label, row_of(piece))
        for space in (space for spaces in piece.spaces.values() for space in spaces):
            yield _Written(piece, f"{piece.label}, space '{space.label}'", Row(space.values, {}))


def _compared(scope: Scope, row: Row, text_column: str, steps_column: str, where: Where) -> str | None:
    steps = parse_cell(_cell(row, steps_column))
    if not steps:
        return None
    text = " ".join(as_text(render(as_text(_cell(row, text_column)), with_row(scope, row), where)).split())
    if found := disagreement(Vocabulary(scope["game"], worked_out, row), text, steps):
        return f"{found} ('{text_column}' is \"{text[:120]}\"; compare it with '{steps_column}')"
    return None


def _cell(row: Mapping[str, Any], column: str) -> Any:
    return row.get(column) or ""
