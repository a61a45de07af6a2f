"""Checks for what would go wrong on paper: faults found while drawing, and text that cannot be read."""

import math
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from pnp.checks.fault_report import FaultReport
from pnp.checks.hidden_text import covered, overprinted
from pnp.checks.legibility import alike_in_grey, low_contrast, outside_safe_area, too_small
from pnp.checks.qr_codes import unreadable_codes
from pnp.checks.unprinted_elements import off_the_piece
from pnp.draw.inspection import Fault, Inspection
from pnp.draw.painter import Painter
from pnp.model.faces import Face, walk
from pnp.model.findings import Finding
from pnp.model.game import Game, Piece

HOME_DPI = 150
_QUICK_SAMPLE = 12  # pieces of each component whose contrast the quick check judges


def check_print(
    game: Game, painter: Painter, *, quick: bool, strict_art: bool = False, min_dpi: float = HOME_DPI
) -> list[Finding]:
    """`strict_art` makes missing art an error. `quick` leaves out most of the work on colours."""
    report = FaultReport(game, strict_art)
    by_component: dict[str, list[Piece]] = {}
    for piece in game.printed_pieces():
        by_component.setdefault(piece.component, []).append(piece)
    judged: dict[tuple[Face, bool], list[Fault]] = {}
    groups = [(pieces, True) for pieces in by_component.values()] + [(list(game.figures.values()), False)]
    for pieces, is_cut in groups:
        for index, piece in enumerate(pieces):
            for role, face in piece.faces.items():
                if (face, is_cut) not in judged:
                    colors = not quick or index < _QUICK_SAMPLE
                    judged[face, is_cut] = _faults(
                        painter.inspect(face), min_dpi, is_cut=is_cut, quick=quick, colors=colors
                    )
                for fault in judged[face, is_cut]:
                    report.add(fault, piece, role)
        if is_cut and not quick:
            for piece, fault in alike_in_grey(pieces):
                report.add(fault, piece, "front")
    return report.findings()


def _faults(
    inspection: Inspection, min_dpi: float, *, is_cut: bool, quick: bool, colors: bool
) -> list[Fault]:
    faults = [*inspection.faults, *_low_resolution(inspection, min_dpi)]
    faults += _once_each(too_small(inspection))
    faults += overprinted(inspection)
    if is_cut and (astray := [*_once_each(outside_safe_area(inspection)), *off_the_piece(inspection.face)]):
        overflowing = _overflowing(inspection)  # which explains why they are out of place
        faults += (fault for fault in astray if fault.element not in overflowing)
    if inspection.codes:
        faults += unreadable_codes(inspection, is_cut=is_cut, colors=colors)
    if colors:
        faults += _once_each(low_contrast(inspection, images=not quick))
        faults += covered(inspection)
    return faults


def _once_each(faults: Iterable[Fault]) -> Iterator[Fault]:
    """An element that is repeated, or drawn on every space of a board, is fixed in one place."""
    by_element: dict[str, list[Fault]] = {}
    for fault in dict.fromkeys(faults):
        by_element.setdefault(fault.element, []).append(fault)
    for first, *others in by_element.values():
        more = "; the element has this problem in other places on the piece too"
        yield replace(first, message=first.message + more) if others else first


def _overflowing(inspection: Inspection) -> set[str]:
    """The names of the texts and stacks that do not fit their boxes, and of all that those stacks hold."""
    names = {fault.element for fault in inspection.faults if fault.code == "text-overflow"}
    found = walk(inspection.face.elements) if names else ()
    return names | {each.name for each, _, groups in found if any(group.name in names for group in groups)}


def _low_resolution(inspection: Inspection, min_dpi: float) -> Iterator[Fault]:
    for image in inspection.images:
        if round(image.dpi) < min_dpi:
            width, height = image.pixels
            wanted = " x ".join(str(math.ceil(side * min_dpi / image.dpi - 1e-6)) for side in image.pixels)
            message = (
                f"the art prints at {image.dpi:.0f} dpi, under {min_dpi:g}, and will look blurred; it has "
                f"{width} x {height} pixels, so use a copy of at least {wanted}, or place it smaller"
            )
            yield Fault("warning", "low-resolution", image.element.name, message)
