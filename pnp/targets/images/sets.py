"""Which images an export has: one for each face, and sprite sheets that hold them in a grid."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp.model.faces import Face
from pnp.model.filenames import FileNames
from pnp.model.game import Component, Piece
from pnp.model.geometry import INCH
from pnp.model.shapes import Shape
from pnp.targets.job import Job

_LARGEST_FACE = 4000  # pixels a side, which is Tabletopia's limit
_LARGEST_SHEET = 4096  # Screentop's


class Sprite(NamedTuple):
    """A face of one piece."""

    piece: Piece
    role: str
    face: Face
    file: str


class SpriteSheet(NamedTuple):
    file: str
    columns: int
    rows: int
    sprites: Sequence[Sprite]


class ImageSet(NamedTuple):
    """A component's faces of one outline and size, which therefore have the same pixels."""

    component: Component
    pixels: tuple[int, int]
    cut_out: bool  # transparent outside the piece
    sprites: list[Sprite]
    sheets: list[SpriteSheet]


def image_sets(job: Job, suffix: str, dpi: int) -> Iterator[ImageSet]:
    folders = FileNames("sheets", "playingcards", "images.csv", "README.txt")
    stems = FileNames()
    stock = [(own, [piece for piece in own.pieces if piece.count]) for own in job.stock()]
    for component, pieces in [*job.by_component(), *stock]:
        by_shape: dict[Shape, list[tuple[Piece, str]]] = {}
        for piece in pieces:
            for role, face in piece.faces.items():
                # A back's outline is its front's in a mirror, and stays with it.
                shape = piece.faces.get("front", face).shape if role == "back" else face.shape
                by_shape.setdefault(shape, []).append((piece, role))
        if pieces and not by_shape:
            message = (
                f"{component.name} is left out, because it has no picture; use the site's own pieces for it"
            )
            job.report("note", "stands-in", message, component.name)
        for shape, faces in by_shape.items():
            cut_out = shape.name != "rect" or (shape.radius > 0 and suffix == ".png")
            if cut_out and suffix != ".png":
                message = f"{component.name} is written as PNG, since a JPEG cannot show its outline"
                job.report("note", "kept-as-png", message, component.name)
            folder, ending = folders.claim(component.name), ".png" if cut_out else suffix
            pixels = _pixels(job, component, shape, dpi)
            fronts, backs = _sprites(faces, folder, ending)
            sheets = [*_sheets(fronts, stems.claim(folder), pixels, ending)]
            if len({sprite.file for sprite in backs}) > 1:
                sheets += _sheets(backs, stems.claim(f"{folder}-backs"), pixels, ending)
            yield ImageSet(component, pixels, cut_out, fronts + backs, sheets)


def _pixels(job: Job, component: Component, shape: Shape, dpi: int) -> tuple[int, int]:
    density = min(dpi / INCH, _LARGEST_FACE / max(shape.width, shape.height))
    if round(density * INCH) < dpi:
        message = (
            f"{component.name} is written at {density * INCH:.0f} dpi, to keep it within {_LARGEST_FACE:,} "
            "pixels; scale it up on the table"
        )
        job.report("note", "lower-resolution", message, component.name)
    return max(1, round(shape.width * density)), max(1, round(shape.height * density))


def _sprites(
    faces: Sequence[tuple[Piece, str]], folder: str, suffix: str
) -> tuple[list[Sprite], list[Sprite]]:
    """The fronts, and the backs in the same order. If some pieces have backs, the others get blank ones."""
    names = FileNames(shared_back := f"back{suffix}")
    fronts = []
    for piece, role in faces:
        if role != "back":
            name = piece.key if role == "front" else f"{piece.key[:50]}-{role}"
            fronts.append(Sprite(piece, role, piece.faces[role], f"{folder}/{names.claim(name, suffix)}"))
    if not any(role == "back" for _, role in faces):
        return fronts, []
    backs = {
        front.piece: front.piece.faces.get("back") or Face(front.face.shape, 0.0)
        for front in fronts
        if front.role == "front"
    }
    shared = len(set(backs.values())) == 1
    files: dict[Face, str] = {}
    for piece, face in backs.items():
        if face not in files:
            name = shared_back if shared else names.claim(f"{piece.key[:50]}-back", suffix)
            files[face] = f"{folder}/{name}"
    return fronts, [Sprite(piece, "back", face, files[face]) for piece, face in backs.items()]


def _sheets(sprites: list[Sprite], stem: str, pixels: tuple[int, int], suffix: str) -> Iterator[SpriteSheet]:
    """Filled row by row from the top left, with no gaps. A single face needs no sheet."""
    most_across, most_down = (_LARGEST_SHEET // side for side in pixels)
    capacity = most_across * most_down
    if min(len(sprites), capacity) < 2:
        return
    for number, start in enumerate(range(0, len(sprites), capacity), 1):
        own = sprites[start : start + capacity]
        rows = math.ceil(len(own) / most_across)
        columns = math.ceil(len(own) / rows)
        yield SpriteSheet(f"sheets/{stem}.{number}.{columns}x{rows}{suffix}", columns, rows, own)
