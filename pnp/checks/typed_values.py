"""Moves an error about a rule's value from the check or the rulebook that read it to where it was typed."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from pnp.model.cell import as_text
from pnp.model.findings import Finding
from pnp.model.game import Game
from pnp.model.installation import built_in_name

_WRONG_VALUE = re.compile(r"'([^']+)' (is not an? \w+|could be [^;]*)[^(]*")


def where_typed(findings: Iterable[Finding], game: Game) -> list[Finding]:
    """However many places read the value, it gets one finding."""
    moved: dict[object, Finding] = {}
    for finding in findings:
        found = (
            _WRONG_VALUE.search(finding.message)
            if finding.code == "bad-value" and finding not in game.findings
            else None
        )
        if not found or not (path := _path_of(found[1], finding, game)):
            moved[finding] = finding
            continue
        setting = next((one for one in game.source.settings if one.partition("=")[0].strip() == path), None)
        where = game.lines[path]
        message = f"{f'--set {setting}' if setting else path}: {found[0].strip()}"
        at = None if setting and built_in_name(where.file) else where
        moved.setdefault(path, replace(finding, message=message, where=at, component=None, piece=None))
    return list(moved.values())


def _path_of(text: str, finding: Finding, game: Game) -> str | None:
    """The one rule or variable with this text, unless the piece that the finding is about has it too."""
    component, seating = game.components.get(finding.component or ""), game.seatings[game.players]
    for piece in component.pieces if component else ():
        if piece.key == finding.piece and text in map(as_text, piece.values.values()):
            return None
    values = (*_values("rules", seating.rules), *_values("vars", seating.vars))
    paths = [path for path, value in values if value == text and path in game.lines]
    return paths[0] if len(paths) == 1 else None


def _values(path: str, value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _values(f"{path}.{key}", item)
    else:
        yield from ((path, as_text(item)) for item in (value if isinstance(value, list) else [value]))
