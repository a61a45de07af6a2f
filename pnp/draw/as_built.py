"""A picture of a piece as it looks once it is built, for rulebooks."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from pnp.display.drawing import Drawing, PathItem, Use
from pnp.draw.painter import Painter
from pnp.model.cell import plain
from pnp.model.colors import WHITE, Color
from pnp.model.findings import error, suggest
from pnp.model.forms import D4_CORNERS, Dial, Die, Pyramid
from pnp.model.game import Piece
from pnp.model.geometry import rotation, transformed, translation

_EDGE = Color(0x44, 0x44, 0x44)


def assembled(piece: Piece, painter: Painter, showing: Any = None) -> Drawing:
    """`showing` is a dial's position, a die's or a pyramid's value, or a face's role such as "back"."""
    form = piece.form
    if isinstance(form, Dial) and showing != "back":
        return _dial(piece, painter, 360 * _index(piece, form.positions, showing) / len(form.positions))
    if isinstance(form, Die | Pyramid) and str(showing) not in piece.faces:
        result = _index(piece, [result.get("value") for result in form.results], showing)
        if isinstance(form, Die) and len(form.results) == 4 and form.form != "chits":
            return _d4(piece, painter, result)
        return painter.face(piece.faces[f"side{result + 1}"])
    roles = list(piece.faces)
    return painter.face(piece.faces[roles[_index(piece, roles, "front" if showing is None else showing)]])


def _index(piece: Piece, choices: Sequence[Any], showing: Any) -> int:
    """The first choice that is written like `showing`, or else that has its value."""
    if showing is None:
        return 0
    for reading in (str, plain):
        if reading(showing) in (readings := [reading(choice) for choice in choices]):
            return readings.index(reading(showing))
    advice = suggest(str(showing), map(str, choices))
    raise error("unknown-face", f"{piece.label} cannot show '{showing}'; {advice}", piece.where)


def _dial(piece: Piece, painter: Painter, degrees: float) -> Drawing:
    disc, pointer = painter.face(piece.faces["front"]), painter.face(piece.faces["pointer"])
    place = (
        translation(-pointer.width / 2, -pointer.height / 2)
        .then(rotation(degrees))
        .then(translation(disc.width / 2, disc.height / 2))
    )
    outline = transformed(pointer.cut, place)
    card, edge = PathItem(outline, WHITE), PathItem(outline, stroke=_EDGE, width=0.15)
    return replace(disc, items=(Use(disc), card, Use(pointer, place, pointer.cut), edge))


def _d4(piece: Piece, painter: Painter, result: int) -> Drawing:
    """A side that has this result at a corner, turned until that corner is at the top."""
    corner, number = min((side.index(result), n) for n, side in enumerate(D4_CORNERS, 1) if result in side)
    side = painter.face(piece.faces[f"side{number}"])
    return replace(side, items=(Use(side, rotation(-120 * corner, (side.width / 2, side.height * 2 / 3))),))
