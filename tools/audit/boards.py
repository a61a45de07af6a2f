"""Mistakes in a set of spaces: a track shortened, a value missing or doubled, a board cut in two."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from pnp.model.cell import as_text
from pnp.model.game import Component, Piece
from pnp.model.spaces import Space, Spaces
from tools.audit.mutant import Kind, Mutant, by_piece, entries, targets, written


def damaged_spaces(component: Component, keys: Mapping[str, Any]) -> Iterator[Mutant]:
    for name in component.pieces[0].spaces:
        lone = name not in keys["spaces"]
        path = f"components.{component.name}.spaces" + ("" if lone else f".{name}")
        edit = _Edit(component, name, path, keys["spaces"] if lone else keys["spaces"][name])
        for label, struck in targets(component):
            spaces, what = struck[0].spaces[name], f"{label} {name}"
            if spaces.kind in ("line", "ring"):
                for kind, mistake, kept in _wrong_tracks(spaces.spaces):
                    yield Mutant(kind, f"{what} {mistake}", edit.listing(struck, kept), edit.listing((), ()))
            for kind, mistake, lost in _holes(spaces):
                yield Mutant(kind, f"{what} {mistake}", edit.skipping(struck, lost), edit.skipping((), ()))


class _Edit:
    def __init__(self, component: Component, name: str, path: str, keys: Mapping[str, Any]) -> None:
        self.component, self.name, self.path, self.keys = component, name, path, keys

    def listing(self, struck: Sequence[Piece], kept: Sequence[Space]) -> tuple[str, ...]:
        tracks = {p: kept if p in struck else p.spaces[self.name].spaces for p in self.component.pieces}
        values = {p: written(entries([space.values for space in track])) for p, track in tracks.items()}
        settings = [f"{self.path}.values={by_piece(self.component, values)}"]
        if "count" in self.keys:
            counts = {piece: str(len(track)) for piece, track in tracks.items()}
            settings.append(f"{self.path}.count={by_piece(self.component, counts)}")
        return tuple(settings)

    def skipping(self, struck: Sequence[Piece], lost: Sequence[Space]) -> tuple[str, ...]:
        holes = f"space.index in {[space.index for space in lost]}"
        tests = {piece: holes if piece in struck else "false" for piece in self.component.pieces}
        return (f"{self.path}.skip={by_piece(self.component, tests)}",)


def _wrong_tracks(track: Sequence[Space]) -> Iterator[tuple[Kind, str, Sequence[Space]]]:
    yield "shortened", "without its last space", track[:-1]
    if len(track) > 1:
        yield "shortened", "without its first space", track[1:]
    if len(track) > 3:
        yield "shortened", "to half its length", track[: len(track) // 2]
    for index, space in enumerate(track):
        before, after, value = track[:index], track[index + 1 :], as_text(space.value)
        if before and after:
            yield "missing", f"without {value}", [*before, *after]
        if len(track) > 1:
            twin = track[index - 1]
            yield "doubled", f"with {as_text(twin.value)} in place of {value}", [*before, twin, *after]


def _holes(spaces: Spaces) -> Iterator[tuple[Kind, str, Sequence[Space]]]:
    if spaces.kind == "line":
        for space in spaces.spaces[1:-1]:
            yield "cut", f"at {space.label}", [space]
    elif spaces.kind == "ring":
        half = len(spaces) // 2
        for one, opposite in zip(spaces.spaces[:half], spaces.spaces[half:], strict=False):
            yield "cut", f"at {one.label} and {opposite.label}", [one, opposite]
    else:
        for axis, strips in (("row", _rows(spaces)), ("column", _columns(spaces))):
            yield "shortened", f"without its first {axis}", strips[0]
            yield "shortened", f"without its last {axis}", strips[-1]
            for number, strip in enumerate(strips[1:-1], 2):
                yield "cut", f"along {axis} {number}", strip


def _rows(spaces: Spaces) -> list[list[Space]]:
    return [[space for space in spaces if space.row == row] for row in sorted({s.row for s in spaces})]


def _columns(spaces: Spaces) -> list[list[Space]]:
    """Rows of hexes interlock, so a column of them zigzags."""
    places = sorted({round(space.x, 3) for space in spaces})
    bands = list(pairwise(places)) if spaces.kind == "hex" else [(x,) for x in places]
    return [[space for space in spaces if round(space.x, 3) in band] for band in bands]
