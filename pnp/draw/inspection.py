"""The facts and faults that are found while a face is drawn."""

from msgspec import Struct

from pnp.display.drawing import Item
from pnp.model.faces import Face, GroupElement, ImageElement, TextElement
from pnp.model.findings import Severity
from pnp.model.geometry import Area, Matrix
from pnp.text.runs import GlyphRun


class Fault(Struct, frozen=True):
    severity: Severity
    code: str
    element: str  # an Element.name
    message: str  # what is wrong, by how much, and how to fix it


class ArtError(Exception):
    """Art that cannot be used. The message follows the file's name, and says how to fix it."""


class PlacedText(Struct, frozen=True):
    element: TextElement
    matrix: Matrix  # from the element's coordinates to the face's
    runs: tuple[GlyphRun, ...]
    size: float  # points, after shrinking and before the matrix
    extents: tuple[Area, ...]  # each line's inked box
    stamp: bool  # it, or a group around it
    bends: tuple[Matrix, ...] = ()  # for text on a curve: what places each run, before `matrix`


class PlacedImage(Struct, frozen=True):
    element: ImageElement
    pixels: tuple[int, int]
    dpi: float  # as printed, in the coarser direction


class Inspection(Struct, frozen=True, eq=False):
    face: Face  # with every element in its final place
    items: tuple[Item, ...]  # in full ink
    faults: tuple[Fault, ...]
    texts: tuple[PlacedText, ...]
    images: tuple[PlacedImage, ...]  # bitmaps only
    codes: tuple[
        tuple[GroupElement, Matrix], ...
    ]  # each QR code, and the matrix from its squares to the face
