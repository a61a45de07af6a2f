"""The difference between the kit that was printed and the kit that the spec now describes."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from pnp.model.fingerprint import VERSION, digest, fingerprint
from pnp.model.game import Game, Piece
from pnp.pipeline.records.line_ends import LineEnds, unusual_line_ends
from pnp.sheets.tile_prints import tile_prints
from pnp.store.records import FORMAT, PrintedPiece, Record


class _Print(NamedTuple):
    """What a piece looks like on paper. Pieces with the same print are interchangeable."""

    fingerprint: str
    material: str


def boxed_pieces(game: Game) -> Iterator[Piece]:
    return (piece for component in game.components.values() for piece in component.pieces if piece.count)


def fingerprint_in(game: Game, piece: Piece) -> str:
    """A household part is not printed, so its name is used as its fingerprint."""
    stock = game.components[piece.component].kind == "stock"
    return digest([piece.component, piece.key]) if stock else fingerprint(piece)


def sleeved_fingerprint(piece: Piece) -> str:
    """The fingerprint of what --sleeves prints of the piece; blank if it prints the whole piece."""
    if piece.form or "back" not in piece.faces or not piece.faces["back"].decoration:
        return ""
    return fingerprint(replace(piece, faces={"front": piece.faces["front"]}))


def record_of_prints(game: Game) -> Record:
    """As much of a record as a comparison needs, for a game that was never recorded."""
    pieces = tuple(
        PrintedPiece(
            piece.component,
            piece.key,
            fingerprint_in(game, piece),
            piece.count,
            material=game.components[piece.component].material,
        )
        for piece in boxed_pieces(game)
    )
    return Record(FORMAT, VERSION, game.name, game.version, {}, pieces, line_ends=unusual_line_ends(game))


class Comparison:
    """With `sleeves`, both kits are compared without the backs that are only decoration."""

    def __init__(self, record: Record, game: Game, *, sleeves: bool = False) -> None:
        self.record = record
        self._game = game
        self._line_ends = LineEnds(game, record.line_ends)
        self._known = {mark for entry in record.pieces for mark in (entry.fingerprint, entry.sleeved)}
        marks = {piece: self._fingerprints(piece, sleeves) for piece in boxed_pieces(game)}
        # Older records lack `sleeved`, so today's pieces supply it too.
        pairs = [*((entry.fingerprint, entry.sleeved) for entry in record.pieces), *marks.values()]
        bare = {whole: sleeved for whole, sleeved in pairs if sleeved and sleeves}
        self._new = {
            piece: _Print(bare.get(whole, whole), game.components[piece.component].material)
            for piece, (whole, _) in marks.items()
        }
        materials = {mark.fingerprint: mark.material for mark in self._new.values()}
        self._old = [
            self._recorded_print(entry, bare.get(entry.fingerprint, entry.fingerprint), materials)
            for entry in record.pieces
        ]
        self.added: dict[Piece, int] = {}  # copies to print, or to find at home
        self.removed: list[tuple[PrintedPiece, int]] = []  # copies to take out of the box
        self._match()

    def prints_alike(self, index: int, piece: Piece) -> bool:
        """Whether the record's piece at this index can stand in for one of the game's."""
        return self._old[index] == self._new[piece]

    def fingerprint_of(self, piece: Piece) -> str:
        return self._new[piece].fingerprint

    def unchanged_boards(self) -> dict[Piece, PrintedPiece]:
        """The recorded board that each tiled piece matches."""
        same = {
            mark: entry for mark, entry in zip(self._old, self.record.pieces, strict=True) if entry.tilings
        }
        return {piece: same[mark] for piece, mark in self._new.items() if mark in same}

    def earlier_boards(self) -> dict[Piece, PrintedPiece]:
        """The unchanged boards, plus the recorded board that each changed board replaces."""
        earlier = self.unchanged_boards()
        replaced = [entry for entry, _ in self.removed if entry.tilings]
        for same_key in (True, False):
            for piece in (piece for piece in self.added if piece not in earlier):
                for entry in replaced:
                    if entry.component == piece.component and (entry.key == piece.key or not same_key):
                        earlier[piece] = entry
                        replaced.remove(entry)
                        break
        return earlier

    def changed_tiles(self, piece: Piece, entry: PrintedPiece) -> frozenset[int] | None:
        """None if all of the board must be printed again."""
        if piece.form or "" not in entry.tilings or entry.material not in ("", self._new[piece].material):
            return None
        versions = [tile_prints(version, entry.tilings[""]) for version in self._line_ends.versions(piece)]
        if len(versions[0]) != len(entry.tiles):
            return None
        changed = frozenset(i for i, old in enumerate(entry.tiles) if all(now[i] != old for now in versions))
        return changed if len(changed) < len(entry.tiles) else None

    def _fingerprints(self, piece: Piece, sleeves: bool) -> tuple[str, str]:
        """The whole and the sleeved fingerprints, using the line ends that match the record if any do."""
        tried = []
        for version in self._line_ends.versions(piece):
            tried.append(
                (fingerprint_in(self._game, version), sleeved_fingerprint(version) if sleeves else "")
            )
            if any(mark and mark in self._known for mark in tried[-1]):
                return tried[-1]
        return tried[0]

    def _recorded_print(self, entry: PrintedPiece, mark: str, materials: dict[str, str]) -> _Print:
        """An older record does not give the material, which is then taken to be today's."""
        component = self._game.components.get(entry.component)
        return _Print(mark, entry.material or (component.material if component else materials.get(mark, "")))

    def _match(self) -> None:
        """Pieces that print the same are interchangeable, but one that kept its name is matched first."""
        entries = self.record.pieces
        old, new = [entry.count for entry in entries], {piece: piece.count for piece in self._new}
        for by_name in (True, False):
            spare: dict[tuple[_Print, str], list[int]] = {}
            for index, entry in enumerate(entries):
                spare.setdefault((self._old[index], entry.label if by_name else ""), []).append(index)
            for piece, mark in self._new.items():
                alike = spare.get((mark, piece.label if by_name else ""), [])
                while alike and new[piece]:
                    kept = min(old[alike[-1]], new[piece])
                    old[alike[-1]] -= kept
                    new[piece] -= kept
                    if not old[alike[-1]]:
                        alike.pop()
        self.added = {piece: count for piece, count in new.items() if count}
        self.removed = [(entry, count) for entry, count in zip(entries, old, strict=True) if count]
