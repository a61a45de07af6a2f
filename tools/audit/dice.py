"""Mistakes in a die, a pyramid or a dial: each face wrong, blank or missing."""

from collections.abc import Iterator, Sequence
from typing import Any

from pnp.model.cell import as_text, plain
from pnp.model.forms import Dial, Die, Pyramid
from pnp.model.game import Component, Piece
from tools.audit.mutant import Mutant, by_piece, entries, targets, written

Faces = list[dict[str, Any]]


def damaged_dice(component: Component) -> Iterator[Mutant]:
    if not _faces(component.pieces[0]):
        return
    path = f"components.{component.name}"
    key = "positions" if component.kind == "dial" else "faces"

    def setting(struck: Sequence[Piece], faces: Faces) -> str:
        lists = {p: written(entries(faces if p in struck else _faces(p))) for p in component.pieces}
        return f"{path}.{key}={by_piece(component, lists)}"

    whole = (setting((), []),)
    for label, struck in targets(component):
        faces = _faces(struck[0])
        for index in range(len(faces)):
            what, before, after = f"{label} face {index + 1}", faces[:index], faces[index + 1 :]
            for mistake, face in _wrong_faces(faces, index):
                yield Mutant("face", f"{what} {mistake}", (setting(struck, [*before, face, *after]),), whole)
            without = setting(struck, [*before, *after])
            yield Mutant("face", f"{what} left out", (without,), whole)
            if component.kind == "die":
                # No solid has one side fewer. As chits it can be printed, so that the rules must judge it.
                yield Mutant("face", f"{what} left out, as chits", (without, f"{path}.form=chits"), whole)


def _faces(piece: Piece) -> Faces:
    if isinstance(piece.form, Die | Pyramid):
        return list(piece.form.results)
    return [{"value": value} for value in piece.form.positions] if isinstance(piece.form, Dial) else []


def _wrong_faces(faces: Faces, index: int) -> Iterator[tuple[str, dict[str, Any]]]:
    face = faces[index]
    if other := next((other for other in [*faces[index:], *faces] if other != face), None):
        yield "shows another's result", other
    for column in face:
        yield f"has a blank {column}", face | {column: ""}
        yield f"has a misspelt {column}", face | {column: as_text(face[column]) + "x"}
        if numbers := [n for other in faces if type(n := plain(other[column])) is int]:
            yield f"has a {column} 1 above the highest", face | {column: max(numbers) + 1}
            yield f"has a {column} 1 below the lowest", face | {column: min(numbers) - 1}
