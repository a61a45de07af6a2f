"""A hash of everything that decides how a game plays, so that a trained bot can be reused."""

from collections.abc import Mapping
from hashlib import sha256
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from pnp.expressions.scope import cells_of
from pnp.model.cell import Cell, untranslated
from pnp.model.expression import Expr
from pnp.rules.language.layout import Layout

_NO_PART_OF_PLAY = frozenset(
    ("site", "where", "lines", "say", "title", "texts", "table", "strategies", "ignore")
)


def digest_of(layout: Layout, given: Mapping[str, Any]) -> str:
    pieces = [
        (d.piece.component, d.piece.key, d.piece.count, d.piece.values, d.piece.form) for d in layout.designs
    ]
    spaces = [
        [(s.label, s.values, s.region, s.neighbours) for s in b.printed] for b in layout.board_of.values()
    ]
    values = [given[name] for name in ("players", "rules", "vars", "tables")]
    return sha256(repr(_bare([layout.play, pieces, spaces, values])).encode()).hexdigest()[:24]


def _bare(value: Any) -> Any:
    if isinstance(value, Struct):
        # `where` is a line in a declaration, but a test in a step.
        kept = {k: v for k, v in asdict(value).items() if k not in _NO_PART_OF_PLAY or isinstance(v, Expr)}
        return type(value).__name__, _bare(kept)
    if isinstance(value, Mapping):
        return [(key, _bare(item)) for key, item in cells_of(value).items()]
    if isinstance(value, list | tuple):
        return [_bare(item) for item in value]
    return str(untranslated(value)) if isinstance(value, Cell) else value
