"""`pnp printed` records the kit on the table; `pnp reprint` makes only what has changed since."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from pnp.draw.cutouts import cutouts
from pnp.draw.painter import Painter
from pnp.model import fingerprint
from pnp.model.filenames import readable
from pnp.model.findings import Finding, plural, shown
from pnp.model.game import Game, Piece
from pnp.model.printing import PrintOptions
from pnp.pipeline.changes import Changes, changes, in_sleeves, prints_of, rule_changes, sleeved_print
from pnp.pipeline.checking import quick_check
from pnp.pipeline.outputs import BUILD, REPRINT, inputs_digest, kit_folder
from pnp.pipeline.reports import Written
from pnp.pipeline.selection import selected
from pnp.sheets.imposition import Imposition, impose
from pnp.sheets.sorting import Stack
from pnp.sheets.tile_prints import tile_prints
from pnp.sheets.tiling import Tiling
from pnp.spec.printer import option_warnings
from pnp.store.publish import publish, read_stamps
from pnp.store.records import (
    FORMAT,
    PrintedPiece,
    Record,
    existing_record,
    read_record,
    record_path,
    write_record,
)
from pnp.targets.kit import Kit, painter_for, sheets_pdf, sheets_summary

Tilings = dict[str, Tiling]  # by cutout_id; in a record's entry by part alone, which is "" for a flat piece


class Reprint(NamedTuple):
    written: Written
    printed: list[str]  # lines for a person: what is on the sheets,
    to_find: list[str]  # what to find at home,
    removed: list[str]  # what to take out of the box,
    rules: list[str]  # and the rule values that differ


def _parts(tilings: Tilings, piece: Piece) -> Tilings:
    prefix = f"{piece.component}/{piece.key}/"
    return {name.removeprefix(prefix): tiling for name, tiling in tilings.items() if name.startswith(prefix)}


def record_printed(
    game: Game, options: PrintOptions, *, copy: str | None, out: Path | None, as_built: bool = True
) -> Written:
    """With `as_built`, boards keep the seams of the last reprint or build; else `options` decide them."""
    path = record_path(game, copy)
    read_record(path)  # a damaged record is never overwritten
    findings = list(game.findings)
    tilings = _tilings_as_built(game, out)
    if tilings is None:
        message = (
            "the spec differs from the last build, or nothing has been built; "
            "this record is right only if you printed the game as it is now"
        )
        findings.append(Finding("warning", "differs-from-build", message, game.lines.get("components")))
    if tilings is None or not as_built:
        tilings = dict(Kit(game, options, painter_for(options)).imposition.tilings)
    entries = []
    for piece, printed in prints_of(game).items():
        parts = _parts(tilings, piece)
        tiles = tile_prints(piece, parts[""]) if "" in parts and not piece.form else ()
        entries.append(
            PrintedPiece(piece.component, piece.key, printed, piece.count, parts, tiles, sleeved_print(piece))
        )
    write_record(
        path,
        Record(FORMAT, fingerprint.VERSION, readable(game.name), game.version, game.rules, tuple(entries)),
    )
    summary = f"recorded {plural(sum(entry.count for entry in entries), 'piece')} in {shown(path)}"
    return Written(
        game=game.name, folder=path.parent, files=(path.name,), findings=tuple(findings), summary=summary
    )


def _tilings_as_built(game: Game, out: Path | None) -> Tilings | None:
    """None if neither the last reprint nor the last build was of the game as it is now."""
    stamps, inputs = read_stamps(kit_folder(game, out)), inputs_digest(game)
    for owner in (REPRINT, BUILD):
        if isinstance(stamp := stamps.get(owner), dict) and stamp.get("inputs") == inputs:
            with suppress(msgspec.ValidationError):
                return msgspec.convert(stamp.get("tilings"), Tilings)
    return None


def reprint_game(
    game: Game,
    options: PrintOptions,
    *,
    since: str | None = None,
    only: Sequence[str] = (),
    out: Path | None = None,
    force: bool = False,
    allow_code: bool = False,
) -> Reprint:
    record, painter = existing_record(game, since), painter_for(options)
    wanted, printable = set(selected(game, only)), set(game.printed_pieces())
    verdict = quick_check(game, painter, force=force, allow_code=allow_code)
    prints = prints_of(game)
    if options.sleeves:
        record, prints = in_sleeves(record, prints)
    difference = changes(record, prints)
    earlier = _earlier_boards(record, prints, difference)
    tilings = {
        f"{p.component}/{p.key}/{part}": t
        for p, entry in earlier.items()
        for part, t in entry.tilings.items()
    }
    plan = _Plan(game, painter, difference, earlier, wanted)
    imposition = impose(
        plan.stacks,
        options,
        title=f"{game.full_title} reprint",
        tilings=tilings,
        components=game.components,
    )
    files = [("reprint.pdf", sheets_pdf(imposition))] if imposition.sheets else []
    left_out = sum(n for piece, n in difference.added.items() if piece not in wanted and piece in printable)
    stamp = {
        # After a part of the changes the box does not match the spec, and `printed` must say so.
        "inputs": None if left_out else inputs_digest(game),
        "tilings": msgspec.to_builtins(tilings | dict(imposition.tilings)),
    }
    folder = kit_folder(game, out)
    names = publish(folder, REPRINT, files, stamp=stamp)
    printed, removed = plan.lines(imposition)
    findings = [*verdict.findings, *option_warnings(options), *imposition.findings]
    if left_out:
        findings.append(_partial_warning(game, left_out))
    copies = sum(n for piece, n in difference.added.items() if piece in wanted)
    summary = sheets_summary(copies, imposition)
    written = Written(
        game=game.name, folder=folder, files=tuple(names), findings=tuple(findings), summary=summary
    )
    stock = [f"{n} x {piece.label}" for piece, n in difference.added.items() if piece not in printable]
    return Reprint(written, printed, stock, removed, list(rule_changes(record.rules, game.rules)))


def _partial_warning(game: Game, left_out: int) -> Finding:
    message = (
        f"--only leaves out {plural(left_out, 'new or changed piece')}; reprint the rest too before you "
        "empty the box of the old ones or run `pnp printed`"
    )
    return Finding("warning", "partial-reprint", message, game.lines.get("components"))


def _earlier_boards(
    record: Record, prints: dict[Piece, str], difference: Changes
) -> dict[Piece, PrintedPiece]:
    """The recorded board that each tiled piece matches, or else the one that it replaces."""
    same = {entry.fingerprint: entry for entry in record.pieces if entry.tilings}
    earlier = {piece: same[printed] for piece, printed in prints.items() if printed in same}
    replaced = [entry for entry, _ in difference.removed if entry.tilings]
    for same_key in (True, False):
        for piece in (piece for piece in difference.added if piece not in earlier):
            for entry in replaced:
                if entry.component == piece.component and (entry.key == piece.key or not same_key):
                    earlier[piece] = entry
                    replaced.remove(entry)
                    break
    return earlier


class _Plan:
    """What goes on the sheets: whole pieces, and single tiles to lay over a board that is kept."""

    def __init__(
        self,
        game: Game,
        painter: Painter,
        difference: Changes,
        earlier: dict[Piece, PrintedPiece],
        wanted: set[Piece],
    ) -> None:
        self.stacks: list[Stack] = []
        self._difference = difference
        self._wanted = wanted
        self._patches: dict[
            Piece, tuple[PrintedPiece, int, frozenset[int]]
        ] = {}  # the old board, copies, tiles
        for piece, copies in difference.added.items():
            if piece not in wanted:
                continue
            material, parts = game.components[piece.component].material, cutouts(piece, painter)
            if piece in earlier and (tiles := _changed_tiles(piece, earlier[piece])) is not None:
                patched = min(
                    copies, next((n for entry, n in difference.removed if entry is earlier[piece]), 0)
                )
                if patched:
                    self._patches[piece] = earlier[piece], patched, tiles
                    self.stacks.append(Stack(parts[0], patched, material, tiles))
                    copies -= patched
            self.stacks += [Stack(cutout, copies, material) for cutout in parts if copies]

    def lines(self, imposition: Imposition) -> tuple[list[str], list[str]]:
        """What is printed, and what leaves the box. A tiling that could not be kept patches nothing."""
        printed, kept = [], Counter[int]()
        for piece, copies in self._difference.added.items():
            if piece in self._patches:
                entry, patched, tiles = self._patches[piece]
                if _parts(dict(imposition.tilings), piece).get("", entry.tilings[""]) == entry.tilings[""]:
                    names = ", ".join(entry.tilings[""].tile(index).name for index in sorted(tiles))
                    place = "in place of" if "back" in piece.faces else "over"  # glue would hide its back
                    if tiles:
                        printed.append(f"{patched} x {piece.label}: only tile {names}, to go {place} the old")
                    kept[id(entry)] += patched
                    copies -= patched
            if copies and piece in self._wanted:
                printed.append(f"{copies} x {piece.label}")
        gone = ((entry, count - kept[id(entry)]) for entry, count in self._difference.removed)
        return printed, [f"{count} x {entry.label}" for entry, count in gone if count]


def _changed_tiles(piece: Piece, entry: PrintedPiece) -> frozenset[int] | None:
    """None if all of it must be printed anew."""
    if piece.form or "" not in entry.tilings:
        return None
    now = tile_prints(piece, entry.tilings[""])
    if len(now) != len(entry.tiles):
        return None
    changed = frozenset(
        index for index, (new, old) in enumerate(zip(now, entry.tiles, strict=True)) if new != old
    )
    return changed if len(changed) < len(now) else None
