"""The difference between the kit on the table and the kit that the spec now describes."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from pnp.model.cell import as_text
from pnp.model.fingerprint import digest, fingerprint
from pnp.model.game import Game, Piece
from pnp.store.records import Entry, Record


class Changes(NamedTuple):
    added: dict[Piece, int]  # copies to print, or to find at home
    removed: list[tuple[Entry, int]]  # copies to take out of the box


def prints_of(game: Game) -> dict[Piece, str]:
    """Every piece in the box. A household part has no print, so its name stands for it."""
    return {
        piece: digest([name, piece.key]) if component.kind == "stock" else fingerprint(piece)
        for name, component in game.components.items()
        for piece in component.pieces
        if piece.count
    }


def changes(record: Record, prints: Mapping[Piece, str]) -> Changes:
    """Pieces that print alike stand in for each other, but one that kept its name is matched first."""
    old = {index: entry.count for index, entry in enumerate(record.pieces)}
    new = {piece: piece.count for piece in prints}
    for by_name in (True, False):
        spare: dict[tuple[str, ...], list[int]] = {}
        for index, entry in enumerate(record.pieces):
            spare.setdefault(
                (entry.fingerprint, entry.component, entry.key)[: 3 if by_name else 1], []
            ).append(index)
        for piece, printed in prints.items():
            alike = spare.get((printed, piece.component, piece.key)[: 3 if by_name else 1], [])
            while alike and new[piece]:
                kept = min(old[alike[-1]], new[piece])
                old[alike[-1]] -= kept
                new[piece] -= kept
                if not old[alike[-1]]:
                    alike.pop()
    return Changes(+Counter(new), [(record.pieces[index], count) for index, count in old.items() if count])


def rule_changes(old: Any, new: Any, path: str = "rules") -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from rule_changes(old.get(key), new.get(key), f"{path}.{key}")
    elif old != new:
        yield f"{path}: {as_text(old) or 'not set'} -> {as_text(new) or 'not set'}"
