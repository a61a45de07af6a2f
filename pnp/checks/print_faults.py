"""What would go wrong on paper: the faults that drawing finds, and what prints but cannot be read."""

import math
from collections.abc import Iterator
from itertools import chain

from msgspec.structs import replace

from pnp.checks.hidden_text import covered, overprinted
from pnp.checks.legibility import alike_in_grey, low_contrast, outside_safe_area, too_small
from pnp.checks.lost_ink import off_the_piece
from pnp.draw.inspection import Fault, Inspection
from pnp.draw.painter import Painter
from pnp.model.faces import Face
from pnp.model.findings import Finding, plural
from pnp.model.game import Game, Piece

HOME_DPI = 150
_ROWS_NAMED = 5  # rows named for one kind of fault in one element; the rest are counted
_QUICK_SAMPLE = 12  # pieces of each component whose contrast the quick check judges


def check_print(
    game: Game, painter: Painter, *, quick: bool, strict_art: bool = False, min_dpi: float = HOME_DPI
) -> list[Finding]:
    """`strict_art` makes missing art an error. `quick` leaves out most of the work on colours."""
    report = _Report(game, strict_art)
    by_component: dict[str, list[Piece]] = {}
    for piece in game.printed_pieces():
        by_component.setdefault(piece.component, []).append(piece)
    judged: dict[tuple[Face, bool], list[Fault]] = {}
    groups = [(pieces, True) for pieces in by_component.values()] + [(list(game.figures.values()), False)]
    for pieces, is_cut in groups:
        for index, piece in enumerate(pieces):
            for role, face in piece.faces.items():
                if (face, is_cut) not in judged:
                    inspection = painter.inspect(face)
                    faults = judged[face, is_cut] = [
                        *inspection.faults,
                        *_low_resolution(inspection, min_dpi),
                    ]
                    faults += too_small(inspection)
                    faults += overprinted(inspection)
                    if is_cut:
                        faults += outside_safe_area(inspection, face)
                        faults += off_the_piece(inspection.face)
                    if not quick or index < _QUICK_SAMPLE:
                        faults += low_contrast(inspection, images=not quick)
                        faults += covered(inspection)
                for fault in judged[face, is_cut]:
                    report.add(fault, piece, role)
        if is_cut and not quick:
            for piece, fault in alike_in_grey(pieces):
                report.add(fault, piece, "front")
    return report.findings()


def _low_resolution(inspection: Inspection, min_dpi: float) -> Iterator[Fault]:
    for image in inspection.images:
        if round(image.dpi) < min_dpi:
            width, height = image.pixels
            wanted = " x ".join(str(math.ceil(side * min_dpi / image.dpi - 1e-6)) for side in image.pixels)
            message = (
                f"the art prints at {image.dpi:.0f} dpi, under {min_dpi:g}, and will look coarse; it has "
                f"{width} x {height} pixels, so use a copy of at least {wanted}, or place it smaller"
            )
            yield Fault("warning", "low-resolution", image.element.name, message)


class _Report:
    def __init__(self, game: Game, strict_art: bool) -> None:
        self._game = game
        self._strict_art = strict_art
        # By component, code and element: each piece's faults, and the side that has each.
        self._kinds: dict[tuple[str, str, str], dict[Piece, dict[Fault, str]]] = {}

    def add(self, fault: Fault, piece: Piece, role: str) -> None:
        kind = self._kinds.setdefault((piece.component, fault.code, fault.element), {})
        kind.setdefault(piece, {}).setdefault(fault, role)

    def findings(self) -> list[Finding]:
        found = chain.from_iterable(map(self._findings_of_kind, self._kinds.values()))
        return sorted(found, key=lambda finding: finding.severity != "error")

    def _findings_of_kind(self, by_piece: dict[Piece, dict[Fault, str]]) -> Iterator[Finding]:
        pieces = list(by_piece)
        # Errors stop the build and each needs its own fix, so more of them are listed.
        first = next(iter(by_piece[pieces[0]]))
        most = _ROWS_NAMED * 4 if first.severity == "error" else _ROWS_NAMED
        named, rest = (pieces[:most], pieces[most:]) if len(pieces) > most + 1 else (pieces, [])
        for piece in named:
            for fault, role in list(by_piece[piece].items())[:most]:
                side = "" if role == "front" or len(piece.faces) == 1 else f", {role}"
                yield self._finding(
                    fault, piece, f"{piece.label}{side}{self._element(fault)}: {fault.message}"
                )
        if rest:
            keys = ", ".join(f"'{piece.key}'" for piece in rest[:10]) + (", ..." if len(rest) > 10 else "")
            message = (
                f"{rest[0].component}{self._element(first)}: {plural(len(rest), 'more row')} have the same "
                f"kind of fault ({first.code}): {keys}"
            )
            others = tuple(piece.key for piece in rest[1:])
            yield replace(self._finding(first, rest[0], message), other_pieces=others)

    def _element(self, fault: Fault) -> str:
        if not fault.element:
            return ""
        line = self._game.element_lines.get(fault.element)
        return f", element '{fault.element.rpartition('.')[2]}'" + (f" ({line})" if line else "")

    def _finding(self, fault: Fault, piece: Piece, message: str) -> Finding:
        severity = "error" if self._strict_art and fault.code == "missing-art" else fault.severity
        return Finding(severity, fault.code, message, piece.where, None, piece.component, piece.key)
