"""manifest.json: what a kit holds, for other programs."""

import json
from collections.abc import Collection, Iterable, Mapping
from typing import Any

import msgspec

from pnp.expressions.scope import cells_of
from pnp.model.cell import ErrorCell, as_text
from pnp.model.filenames import readable
from pnp.model.game import Game, Piece


def manifest_bytes(game: Game, files: Iterable[str], only: Collection[Piece] | None = None) -> bytes:
    components = {}
    for name, component in game.components.items():
        pieces = [p for p in (component.pieces if only is None else only) if p.count and p.component == name]
        if pieces or only is None:
            components[name] = {
                "kind": component.kind,
                "total": sum(piece.count for piece in pieces),
                "pieces": [{"key": p.key, "values": _as_typed(p.values), "count": p.count} for p in pieces],
            }
    manifest = {
        "format": 1,
        "game": readable(game.name),
        "title": game.title,
        "version": game.version,
        "variant": game.source.variant,
        "players": game.players,
        "rules": game.rules,
        "files": sorted(files),
        "components": components,
    }
    compact = json.dumps(manifest, ensure_ascii=False).encode(errors="replace")
    return msgspec.json.format(compact, indent=1) + b"\n"  # the standard library indents far more slowly


def _as_typed(value: Any) -> Any:
    if isinstance(value, str):
        return as_text(value)
    if isinstance(value, Mapping):
        cells = cells_of(value)
        return {as_text(key): _as_typed(item) for key, item in cells.items() if type(item) is not ErrorCell}
    return [_as_typed(item) for item in value] if isinstance(value, list | tuple) else as_text(value)
