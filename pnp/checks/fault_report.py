"""Turns the faults of single faces into findings: one for each cause, leaving out those that are ignored."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from pnp.draw.inspection import Fault
from pnp.model.faces import Element
from pnp.model.findings import Finding, plural
from pnp.model.game import Game, Piece
from pnp.model.ignoring import unless_ignored
from pnp.model.installation import built_in_name

_ROWS_NAMED = 5  # for one kind of fault in one element; the rest are counted
_KEYS_NAMED = 10
# One file is the cause of these, whichever elements show it.
FILE_FAULTS = frozenset(("svg-loss", "missing-art", "bad-art", "bad-font"))


class _Cause(NamedTuple):
    fault: Fault
    piece: Piece
    role: str
    ignore: frozenset[str]
    likewise: dict[Piece, None]  # other pieces that have exactly the same fault


class FaultReport:
    def __init__(self, game: Game, strict_art: bool) -> None:
        self._game = game
        self._strict_art = strict_art
        self._causes: dict[object, _Cause] = {}

    def add(self, fault: Fault, piece: Piece, role: str) -> None:
        if self._strict_art and fault.code == "missing-art":
            fault = replace(fault, severity="error")
        ignore = self._ignored_codes(fault, piece, role)
        if fault.severity != "error" and fault.code in ignore:
            return
        # Each row's error needs its own fix, even if two rows overflow by the same amount.
        key: object = (fault, piece) if fault.severity == "error" else (fault, piece.component)
        if fault.code in FILE_FAULTS:
            key = fault.code, fault.message
        cause = self._causes.setdefault(key, _Cause(fault, piece, role, ignore, {}))
        if piece is not cause.piece:
            cause.likewise[piece] = None

    def _ignored_codes(self, fault: Fault, piece: Piece, role: str) -> frozenset[str]:
        ignored = self._game.ignored
        codes = ignored.components.get(piece.component, frozenset())
        if not ignored.elements:
            return codes
        names = [fault.element, *_groups_round(fault.element, piece.faces[role].elements)]
        return codes.union(*(ignored.elements.get(name, ()) for name in names))

    def findings(self) -> list[Finding]:
        kinds: dict[tuple[str, str, str], dict[Piece, list[_Cause]]] = {}
        for cause in self._causes.values():
            kind = kinds.setdefault((cause.piece.component, cause.fault.code, cause.fault.element), {})
            kind.setdefault(cause.piece, []).append(cause)
        found = chain.from_iterable(self._findings_of_kind(list(kind.values())) for kind in kinds.values())
        return sorted(found, key=lambda finding: finding.severity != "error")

    def _findings_of_kind(self, by_piece: list[list[_Cause]]) -> Iterator[Finding]:
        first = by_piece[0][0].fault
        most = _ROWS_NAMED * 4 if first.severity == "error" else _ROWS_NAMED  # errors stop the build
        named, rest = (by_piece[:most], by_piece[most:]) if len(by_piece) > most + 1 else (by_piece, [])
        for cause in (cause for causes in named for cause in causes[:most]):
            fault, piece, role, _, likewise = cause
            side = "" if role == "front" or len(piece.faces) == 1 else f", {role}"
            message = f"{piece.label}{side}{self._element(fault)}: {fault.message}"
            if likewise:
                message += (
                    f"; the same goes for {plural(len(likewise), 'more piece')}: {_names(likewise, piece)}"
                )
            yield _finding(cause, message, likewise)
        if rest:
            pieces = list(dict.fromkeys(p for causes in rest for c in causes for p in (c.piece, *c.likewise)))
            message = (
                f"{pieces[0].component}{self._element(first)}: {plural(len(pieces), 'more row')} have the "
                f"same kind of problem ({first.code}): {_names(pieces, pieces[0])}"
            )
            yield _finding(rest[0][0], message, pieces[1:])

    def _element(self, fault: Fault) -> str:
        if not fault.element:
            return ""
        line = self._game.element_lines.get(fault.element)
        place = (
            "" if line is None else " (of a ready-made layout)" if built_in_name(line.file) else f" ({line})"
        )
        return f", element '{fault.element.rpartition('.')[2]}'{place}"


def _finding(cause: _Cause, message: str, others: Iterable[Piece]) -> Finding:
    fault, piece = cause.fault, cause.piece
    keys = tuple(other.key for other in others if other.component == piece.component)
    finding = Finding(
        fault.severity, fault.code, message, piece.where, None, piece.component, piece.key, keys
    )
    return unless_ignored(finding, cause.ignore) or finding


def _names(pieces: Iterable[Piece], beside: Piece) -> str:
    names = [f"'{piece.key}'" if piece.component == beside.component else piece.label for piece in pieces]
    return ", ".join(names[:_KEYS_NAMED]) + ", ..." * (len(names) > _KEYS_NAMED)


def _groups_round(name: str, elements: Iterable[Element]) -> Iterator[str]:
    """The names of the groups that hold the named element, however deeply."""
    for element in elements:
        inside = getattr(element, "elements", ())
        found = list(_groups_round(name, inside))
        if found or any(child.name == name for child in inside):
            yield from (element.name, *found)
