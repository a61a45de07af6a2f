"""`pnp printed`: records what has been printed."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from pnp.model import fingerprint
from pnp.model.faces import Face
from pnp.model.filenames import readable
from pnp.model.findings import Finding, plural, shown
from pnp.model.game import Game, Piece
from pnp.model.printing import PrintOptions
from pnp.pipeline.outputs import BUILD, REPRINT, inputs_digest, kit_folder
from pnp.pipeline.records.cells import table_cells, typed_cells
from pnp.pipeline.records.comparison import Comparison, boxed_pieces, fingerprint_in, sleeved_fingerprint
from pnp.pipeline.records.line_ends import unusual_line_ends
from pnp.pipeline.records.pictures import faces_pdf
from pnp.pipeline.records.rulebook_text import rulebook_digest, translation_digests
from pnp.pipeline.records.seams import with_printed_seams
from pnp.pipeline.records.stale_translations import stale_translations
from pnp.pipeline.reports import Written
from pnp.sheets.tile_prints import tile_prints
from pnp.sheets.tiling import Tiling
from pnp.store.publish import read_stamps
from pnp.store.records import FORMAT, PrintedPiece, Record, read_record, record_path, write_record
from pnp.targets.kit import Kit, painter_for

Tilings = dict[str, Tiling]  # by cutout_id; in a record by part alone, which is "" for a flat piece


def tilings_of(piece: Piece, tilings: Mapping[str, Tiling]) -> Tilings:
    prefix = f"{piece.component}/{piece.key}/"
    return {name.removeprefix(prefix): tiling for name, tiling in tilings.items() if name.startswith(prefix)}


def recorded_tilings(boards: Mapping[Piece, PrintedPiece]) -> Tilings:
    return {
        f"{piece.component}/{piece.key}/{part}": tiling
        for piece, entry in boards.items()
        for part, tiling in entry.tilings.items()
    }


def record_printed(
    game: Game, options: PrintOptions, *, copy: str | None, out: Path | None, as_built: bool = True
) -> Written:
    """With `as_built`, boards keep the seams of the last reprint, build or record; else `options` decide."""
    path = record_path(game, copy)
    last = read_record(path)  # a damaged record is never overwritten
    findings, painter = list(game.findings), painter_for(PrintOptions())
    findings += stale_translations(game, last) if last else ()
    tilings = _tilings_as_built(game, out)
    if tilings is None:
        message = (
            "the game has changed since the last build, or has never been built; this record is correct "
            "only if you printed the game as it is now"
        )
        findings.append(Finding("warning", "differs-from-build", message, game.lines.get("components")))
    if tilings is None or not as_built:
        tilings = dict(Kit(game, with_printed_seams(options, game), painter).imposition.tilings)
        if as_built and last:
            tilings |= recorded_tilings(Comparison(last, game).unchanged_boards())
    faces = dict.fromkeys(face for piece in boxed_pieces(game) for face in piece.faces.values())
    pages = {face: page for page, face in enumerate(faces)}
    record = Record(
        FORMAT,
        fingerprint.VERSION,
        readable(game.name),
        game.version,
        game.rules,
        tuple(_recorded(game, piece, tilings_of(piece, tilings), pages) for piece in boxed_pieces(game)),
        tables=table_cells(game),
        line_ends=unusual_line_ends(game),
        rulebook=rulebook_digest(game),
        translated_rulebooks=translation_digests(game),
    )
    write_record(path, record, faces_pdf(list(faces), painter))
    summary = f"recorded {plural(sum(entry.count for entry in record.pieces), 'piece')} in {shown(path)}"
    return Written(
        game=game.name, folder=path.parent, files=(path.name,), findings=tuple(findings), summary=summary
    )


def _recorded(game: Game, piece: Piece, tilings: Tilings, pages: Mapping[Face, int]) -> PrintedPiece:
    return PrintedPiece(
        piece.component,
        piece.key,
        fingerprint_in(game, piece),
        piece.count,
        tilings,
        tiles=tile_prints(piece, tilings[""]) if "" in tilings and not piece.form else (),
        sleeved=sleeved_fingerprint(piece),
        material=game.components[piece.component].material,
        name=piece.name if piece.name != piece.key else "",
        cells=typed_cells(piece.values, piece.headers),
        pages={role: pages[face] for role, face in piece.faces.items()},
    )


def _tilings_as_built(game: Game, out: Path | None) -> Tilings | None:
    """None if neither the last reprint nor the last build was of the game as it is now."""
    stamps, inputs = read_stamps(kit_folder(game, out)), inputs_digest(game)
    for owner in (REPRINT, BUILD):
        if isinstance(stamp := stamps.get(owner), dict) and stamp.get("inputs") == inputs:
            with suppress(msgspec.ValidationError):
                return msgspec.convert(stamp.get("tilings"), Tilings)
    return None
