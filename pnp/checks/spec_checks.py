"""The spec's own `checks`, at every player count."""

import re
from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from pnp.expressions.evaluator import evaluate, render
from pnp.expressions.scope import Scope, game_scope, piece_scope
from pnp.expressions.work_limit import game_budget
from pnp.model.cell import as_text
from pnp.model.findings import Finding, GameError, plural
from pnp.model.game import Check, Game

_MOST_ROWS_NAMED = 20
_COMPARISON = re.compile(r"([^<>!]+?) (?:[<>]=?|[=!]=) ([^<>!]+)")


def check_assertions(game: Game) -> list[Finding]:
    findings: list[Finding] = []
    scopes = {players: game_scope(game, players) for players in sorted(game.seatings, reverse=True)}
    with game_budget():
        for check in game.checks:
            try:
                failures = list(_failures(check, game, scopes))
            except GameError as problem:
                findings += problem.findings
                continue
            findings += failures[:_MOST_ROWS_NAMED]
            if (more := len(failures) - _MOST_ROWS_NAMED) > 0:
                message = f"this check fails for {plural(more, 'more row')}"
                findings.append(Finding(check.severity, "check-failed", message, check.where))
    return findings


def _failures(check: Check, game: Game, scopes: dict[int, Scope]) -> Iterator[Finding]:
    if check.each is None:
        if message := _failure(check, scopes):
            yield Finding(check.severity, "check-failed", message, check.where)
        return
    for piece in game.components[check.each].pieces:
        if not piece.count:
            continue
        try:
            message = _failure(
                check, {players: piece_scope(scope, piece) for players, scope in scopes.items()}
            )
            finding = Finding(check.severity, "check-failed", message)
        except GameError as problem:
            finding = problem.findings[0]
            if finding.code != "bad-value":  # the check's own fault, and not this row's
                raise
        if finding.message:
            message = f"{piece.label}: {finding.message} (the check at {check.where})"
            yield replace(
                finding, message=message, where=piece.where, component=piece.component, piece=piece.key
            )


def _failure(check: Check, scopes: dict[int, Scope]) -> str:
    """Why the check fails, at the highest player count where it does; "" if it passes."""
    failing = [players for players, scope in scopes.items() if not evaluate(check.that, scope, check.where)]
    if not failing:
        return ""
    scope = scopes[failing[0]]
    message = as_text(render(check.otherwise, scope, check.where)) or f"`{check.that}` is false"
    details = list(_sides(check, scope))
    if len(failing) < len(scopes) or (len(scopes) > 1 and re.search(r"\bplayers\b", check.that)):
        details.insert(0, f"with {plural(failing[0], 'player')}")
        details += [f"it also fails with {as_text(failing[:0:-1])}"] * (len(failing) > 1)
    return f"{message} ({'; '.join(details)})" if details else message


def _sides(check: Check, scope: Scope) -> Iterator[str]:
    """The value of each side of a simple comparison."""
    match = _COMPARISON.fullmatch(check.that.strip())
    if match and not re.search(r"\b(and|or|not|if)\b", check.that):
        for side in match.groups():
            with suppress(GameError):
                if (value := as_text(evaluate(side, scope, check.where))[:60]) != side.strip("'\""):
                    yield f"{side} is {value or 'blank'}"
