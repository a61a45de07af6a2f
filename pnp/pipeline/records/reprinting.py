"""`pnp reprint`: makes only what has changed since a print record."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

import msgspec

from pnp.draw.cutouts import cutouts
from pnp.draw.painter import Painter
from pnp.model.findings import Finding, plural
from pnp.model.game import Game, Piece
from pnp.model.printing import PrintOptions
from pnp.pipeline.checking import quick_check
from pnp.pipeline.outputs import REPRINT, inputs_digest, kit_folder
from pnp.pipeline.records.cells import rule_changes
from pnp.pipeline.records.comparison import Comparison
from pnp.pipeline.records.recording import recorded_tilings, tilings_of
from pnp.pipeline.records.rulebook_text import rulebook_has_changed
from pnp.pipeline.records.stale_translations import stale_translations
from pnp.pipeline.reports import Written
from pnp.pipeline.selection import WHOLE_GAME, Selection, selected
from pnp.sheets.imposition import Imposition, impose
from pnp.sheets.sorting import Stack
from pnp.spec.printer import option_warnings
from pnp.spec.words import english, words_of
from pnp.store.publish import publish
from pnp.store.records import (
    PrintedPiece,
    existing_record,
)
from pnp.targets.kit import painter_for, sheets_pdf, sheets_summary


class Reprint(NamedTuple):
    written: Written
    printed: list[str]  # lines for a person: what is on the sheets,
    to_find: list[str]  # what to find at home,
    removed: list[str]  # what to take out of the box,
    rules: list[str]  # and the rule values that differ
    new_rulebook: bool  # its text has been edited


def reprint_game(
    game: Game,
    options: PrintOptions,
    *,
    since: str | None = None,
    only: Selection = WHOLE_GAME,
    out: Path | None = None,
    force: bool = False,
    allow_code: bool = False,
) -> Reprint:
    record, painter = existing_record(game, since), painter_for(options)
    wanted, printable = set(selected(game, only)), set(game.printed_pieces())
    verdict = quick_check(game, painter, force=force, allow_code=allow_code)
    difference = Comparison(record, game, sleeves=options.sleeves)
    earlier = difference.earlier_boards()
    tilings = recorded_tilings(earlier)
    plan = _Plan(game, painter, difference, earlier, wanted)
    imposition = impose(
        plan.stacks,
        options,
        title=words_of(game)("reprint-title", title=game.full_title),
        tilings=tilings,
        components=game.components,
        words=game.words,
    )
    files = [("reprint.pdf", sheets_pdf(imposition))] if imposition.sheets else []
    left_out = sum(n for piece, n in difference.added.items() if piece not in wanted and piece in printable)
    stamp = {
        # After a partial reprint the printed copy does not match the spec, and `printed` must warn of that.
        "inputs": None if left_out else inputs_digest(game),
        "tilings": msgspec.to_builtins(tilings | dict(imposition.tilings)),
    }
    folder = kit_folder(game, out)
    names = publish(folder, REPRINT, files, stamp=stamp)
    printed, removed = plan.lines(imposition)
    findings = [*verdict.findings, *option_warnings(options), *imposition.findings]
    findings += stale_translations(game, record)
    if left_out:
        findings.append(_partial_warning(game, left_out))
    copies = sum(n for piece, n in difference.added.items() if piece in wanted)
    summary = sheets_summary(copies, imposition)
    written = Written(
        game=game.name, folder=folder, files=tuple(names), findings=tuple(findings), summary=summary
    )
    stock = [
        f"{n} x {piece.printed_label}" for piece, n in difference.added.items() if piece not in printable
    ]
    rules = [change.line(english()) for change in rule_changes(record.rules, game.rules)]
    return Reprint(written, printed, stock, removed, rules, rulebook_has_changed(game, record))


def _partial_warning(game: Game, left_out: int) -> Finding:
    message = (
        f"this selection leaves out {plural(left_out, 'new or changed piece')}; reprint the rest too "
        "before you throw away the old ones or run `pnp printed`"
    )
    return Finding("warning", "partial-reprint", message, game.lines.get("components"))


class _Plan:
    """What goes on the sheets: whole pieces, and single tiles to lay over a board that is kept."""

    def __init__(
        self,
        game: Game,
        painter: Painter,
        difference: Comparison,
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
            if piece in earlier and (tiles := difference.changed_tiles(piece, earlier[piece])) is not None:
                patched = min(
                    copies, next((n for entry, n in difference.removed if entry is earlier[piece]), 0)
                )
                if patched:
                    self._patches[piece] = earlier[piece], patched, tiles
                    self.stacks.append(Stack(parts[0], patched, material, tiles))
                    copies -= patched
            self.stacks += [Stack(cutout, copies, material) for cutout in parts if copies]

    def lines(self, imposition: Imposition) -> tuple[list[str], list[str]]:
        """What is printed, and what to remove from the box. A board whose seams moved is not patched."""
        printed, kept = [], Counter[int]()
        for piece, copies in self._difference.added.items():
            if piece in self._patches:
                entry, patched, tiles = self._patches[piece]
                if tilings_of(piece, imposition.tilings).get("", entry.tilings[""]) == entry.tilings[""]:
                    names = ", ".join(entry.tilings[""].tile(index).name for index in sorted(tiles))
                    place = "in place of" if "back" in piece.faces else "over"  # glue would hide its back
                    if tiles:
                        printed.append(
                            f"{patched} x {piece.printed_label}: only tile {names}, to go {place} the old"
                        )
                    kept[id(entry)] += patched
                    copies -= patched
            if copies and piece in self._wanted:
                printed.append(f"{copies} x {piece.printed_label}")
        gone = ((entry, count - kept[id(entry)]) for entry, count in self._difference.removed)
        return printed, [f"{count} x {entry.printed_label}" for entry, count in gone if count]
