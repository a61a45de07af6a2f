"""Moves an error about a value from the check, rulebook or step that read it to where it was typed."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from pnp.model.cell import as_text
from pnp.model.findings import Finding, Where
from pnp.model.game import Game
from pnp.model.installation import built_in_name

_WRONG_VALUE = re.compile(r"'([^']+)' is not a (whole )?number")


class _Place(NamedTuple):
    name: str
    where: Where | None
    component: str | None = None
    piece: str | None = None


def where_typed(findings: Iterable[Finding], game: Game) -> list[Finding]:
    """Gives one finding for a wrong value, however many places read it."""
    moved: dict[object, Finding] = {}
    for finding in findings:
        is_placed = finding.severity != "error" or finding in game.findings
        wrong = None if is_placed else _WRONG_VALUE.search(finding.message)
        places = [*_in_rules(wrong[1], game), *_in_cells(wrong[1], game)] if wrong else []
        if wrong and len(places) == 1 and not (finding.piece and finding.piece == places[0].piece):
            [(name, where, component, piece)] = places
            reader = f" (read at {finding.where})" if finding.where and not finding.piece else ""
            message = f"{name}: {wrong[0].strip()}{reader}"
            moved.setdefault(
                name, replace(finding, message=message, where=where, component=component, piece=piece)
            )
        else:
            moved[finding] = finding
    return list(moved.values())


def _in_rules(text: str, game: Game) -> Iterator[_Place]:
    seating = game.seatings[game.players]
    settings = {setting.partition("=")[0].strip(): setting for setting in game.source.settings}
    for path, value in (*_values("rules", seating.rules), *_values("vars", seating.vars)):
        if value == text and (where := game.lines.get(path)):
            if path in settings:
                yield _Place(f"--set {settings[path]}", None if built_in_name(where.file) else where)
            else:
                yield _Place(path, where)


def _in_cells(text: str, game: Game) -> Iterator[_Place]:
    for piece in (piece for component in game.components.values() for piece in component.pieces):
        for header, key in piece.headers.items():
            if isinstance(cell := piece.values[key], str) and as_text(cell) == text:
                yield _Place(f"{piece.label}, column '{header}'", piece.where, piece.component, piece.key)


def _values(path: str, value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _values(f"{path}.{key}", item)
    else:
        yield from ((path, as_text(item)) for item in (value if isinstance(value, list) else [value]))
