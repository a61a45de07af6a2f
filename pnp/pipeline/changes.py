"""The difference between the kit on the table and the kit that the spec now describes."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from pnp.model.cell import as_text
from pnp.model.fingerprint import digest, fingerprint
from pnp.model.game import Game, Piece
from pnp.store.records import PrintedPiece, Record


class Changes(NamedTuple):
    added: dict[Piece, int]  # copies to print, or to find at home
    removed: list[tuple[PrintedPiece, int]]  # copies to take out of the box


def prints_of(game: Game) -> dict[Piece, str]:
    """Every piece in the box. A household part has no print, so its name stands for it."""
    return {
        piece: digest([name, piece.key]) if component.kind == "stock" else fingerprint(piece)
        for name, component in game.components.items()
        for piece in component.pieces
        if piece.count
    }


def sleeved_print(piece: Piece) -> str:
    """The fingerprint of what --sleeves prints of it; blank if that is all of it."""
    if piece.form or "back" not in piece.faces or not piece.faces["back"].decoration:
        return ""
    return fingerprint(replace(piece, faces={"front": piece.faces["front"]}))


def in_sleeves(record: Record, prints: Mapping[Piece, str]) -> tuple[Record, dict[Piece, str]]:
    """Both kits without their decorative backs. Older records lack `sleeved`, so today's pieces fill in."""
    known = [(entry.fingerprint, entry.sleeved) for entry in record.pieces]
    known += [(printed, sleeved_print(piece)) for piece, printed in prints.items()]
    bare = {whole: sleeved for whole, sleeved in known if sleeved}
    entries = tuple(replace(e, fingerprint=bare.get(e.fingerprint, e.fingerprint)) for e in record.pieces)
    return replace(record, pieces=entries), {piece: bare.get(whole, whole) for piece, whole in prints.items()}


def changes(record: Record, prints: Mapping[Piece, str]) -> Changes:
    """Pieces that print alike stand in for each other, but one that kept its name is matched first."""
    old = [entry.count for entry in record.pieces]
    new = {piece: piece.count for piece in prints}
    for by_name in (True, False):
        spare: dict[tuple[str, str], list[int]] = {}
        for index, entry in enumerate(record.pieces):
            spare.setdefault((entry.fingerprint, entry.label if by_name else ""), []).append(index)
        for piece, printed in prints.items():
            alike = spare.get((printed, piece.label if by_name else ""), [])
            while alike and new[piece]:
                kept = min(old[alike[-1]], new[piece])
                old[alike[-1]] -= kept
                new[piece] -= kept
                if not old[alike[-1]]:
                    alike.pop()
    added = {piece: count for piece, count in new.items() if count}
    return Changes(added, [(entry, count) for entry, count in zip(record.pieces, old, strict=True) if count])


def rule_changes(old: Any, new: Any, path: str = "rules") -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from rule_changes(old.get(key), new.get(key), f"{path}.{key}")
    elif old != new:
        yield f"{path}: {as_text(old) or 'not set'} -> {as_text(new) or 'not set'}"
