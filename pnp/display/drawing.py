"""The display list that every back end reads. Millimetres from the top left; later items cover earlier."""

import hashlib
from contextlib import suppress
from pathlib import Path as FilePath
from typing import Literal

from msgspec import Struct

from pnp.model.colors import Color
from pnp.model.findings import error, shown
from pnp.model.game import Piece
from pnp.model.geometry import IDENTITY, Area, Matrix, Path, Point
from pnp.model.paint import Blend, LowInkRule
from pnp.text.runs import GlyphRun

MITER_LIMIT = 10.0  # PDF's own
Stops = tuple[tuple[float, Color], ...]  # in order, from 0 to 1; two in one place make a sharp edge


class PlacedGradient(Struct, frozen=True):
    """In its own coordinates it runs along x from 0 to 1, or from `focus` out to the unit circle.

    Its end colours go on for ever. Between stops, colour and alpha each change evenly.
    """

    stops: Stops
    matrix: Matrix  # from its own coordinates to those of the item that it paints
    radial: bool = False
    focus: Point = (0.0, 0.0)

    @property
    def alpha(self) -> float:
        """Where it is most opaque."""
        return max(color.alpha for _, color in self.stops)


class PlacedPattern(Struct, frozen=True):
    """A drawing, repeated edge to edge in all directions."""

    tile: "Drawing"
    matrix: Matrix  # from the first tile's coordinates to those of the item that it paints
    background: Color | None = None  # not part of the tile, or hairlines would show between the tiles

    @property
    def alpha(self) -> float:
        return 1.0


PlacedPaint = Color | PlacedGradient | PlacedPattern


class PaintedRun(GlyphRun, frozen=True, kw_only=True):
    """Letters in a gradient or a pattern. Their `color` is its average."""

    paint: PlacedGradient | PlacedPattern


class PathItem(Struct, frozen=True):
    path: Path
    fill: PlacedPaint | None = None
    stroke: PlacedPaint | None = None
    width: float = 0.0
    dash: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "butt"
    join: Literal["miter", "round", "bevel"] = "miter"
    even_odd: bool = False
    miter_limit: float = MITER_LIMIT

    @property
    def visible_paints(self) -> tuple[PlacedPaint | None, PlacedPaint | None]:
        """The fill and the stroke that can be seen. PDF would draw a stroke of no width as a hairline."""
        fill, stroke = self.fill, self.stroke
        return (
            fill if fill and fill.alpha > 0 and self.path else None,
            stroke if stroke and stroke.alpha > 0 and self.path and self.width > 0 else None,
        )


class StoredFile(Struct, frozen=True):
    """Bytes that stay on disk until they are needed, so that a large deck's art need not fit in memory."""

    path: str
    digest: str  # SHA-256

    def read(self) -> bytes:
        with suppress(OSError):
            data = FilePath(self.path).read_bytes()
            if hashlib.sha256(data).hexdigest() == self.digest:
                return data
        raise error("bad-art", f"{shown(FilePath(self.path))} changed while it was in use; try again")


class Original(Struct, frozen=True):
    """The original that a bitmap replaces. A back end writes the original instead if it can."""

    kind: Literal["cmyk", "pdf"]  # a CMYK JPEG, a PNG whose four channels are inks, or a PDF of one page
    data: bytes


class Bitmap(Struct, frozen=True, eq=False):
    """Pixels, encoded. A back end embeds each `digest` once, and a JPEG as it is."""

    digest: str
    format: Literal["jpeg", "png"]
    mode: Literal["L", "RGB", "RGBA"]  # always sRGB, 8 bits a channel
    width: int
    height: int
    source: bytes | StoredFile  # shown as stored: any EXIF turn is in the ImageItem's matrix
    color: Color | None = None  # if only its alpha varies, as in a shadow; the PNG then has a palette
    original: Original | None = None

    @property
    def data(self) -> bytes:
        return self.source if isinstance(self.source, bytes) else self.source.read()


class ImageItem(Struct, frozen=True):
    bitmap: Bitmap
    matrix: Matrix  # places the unit square, whose (0, 0) is the first pixel's corner
    opacity: float = 1.0


class Effect(Struct, frozen=True):
    """How a group, drawn separately as one picture, is combined with what is beneath it."""

    opacity: float = 1.0
    blend: Blend = "normal"
    mask: "Drawing | None" = None  # white shows the group; black, or no ink, hides it. Only greys


class Group(Struct, frozen=True):
    items: tuple["Item", ...]
    matrix: Matrix = IDENTITY
    clip: Path | None = None  # in the items' own coordinates, as is a mask
    effect: Effect | None = None
    low_ink: LowInkRule = "lighten"


class Drawing(Struct, frozen=True, eq=False):
    """A face, a net or a figure. It equals only itself, so a back end can write it once and reuse it.

    Its items may run past the cut, into the bleed and beyond: whoever places it clips it.
    """

    width: float
    height: float
    items: tuple["Item", ...]
    cut: Path = ()  # the outline, one closed subpath
    inner_cuts: Path = ()  # holes and slits
    folds: Path = ()
    safe: Path = ()
    bleed: float = 0.0  # how far the art extends past the cut
    rectangular: bool = False  # the cut is the bounding box, so neighbours can share it
    notes: tuple["Item", ...] = ()  # assembly labels: outside the cut, within the bounds, never clipped
    folds_in_notes: bool = False  # the notes mark where the folds are, so no line is printed on the art

    @property
    def printed_folds(self) -> Path:
        return () if self.folds_in_notes else self.folds


class Use(Struct, frozen=True):
    """A drawing, placed."""

    drawing: Drawing
    matrix: Matrix = IDENTITY
    clip: Path | None = None  # in the drawing's own coordinates

    @property
    def items(self) -> tuple["Item", ...]:
        return self.drawing.items

    @property
    def effect(self) -> None:
        return None


Leaf = PathItem | GlyphRun | ImageItem  # puts ink on the paper
Container = Group | Use
Item = Leaf | Container


class Page(Struct, frozen=True, eq=False):
    width: float
    height: float
    items: tuple[Item, ...]
    bookmarks: tuple[tuple[str, float], ...] = ()  # a title, and how far down the page it stands
    trim: Area | None = None  # the boxes that a print shop reads
    bleed: Area | None = None
    links: tuple[tuple[str, Area], ...] = ()  # an address, or # and an anchor
    anchors: tuple[tuple[str, Area], ...] = ()


class Cutout(Struct, frozen=True, eq=False):
    """One flat thing to cut out. A card is one; a dial, or a die as chits, is several.

    Turned over like a book's page, it shows `back` upright. So the back's cut mirrors the front's.
    """

    piece: Piece
    part: str  # "" if it is the whole piece, else "disc", "pointer", "side3", ...
    front: Drawing
    back: Drawing | None = None
    back_is_decoration: bool = False

    @property
    def key(self) -> str:
        """The piece's, with the part in brackets."""
        return f"{self.piece.key} ({self.part})" if self.part else self.piece.key

    def loose_back(self) -> "Cutout":
        """Its back as a cutout of its own, to be glued on."""
        assert self.back
        return Cutout(self.piece, f"{self.part} back".strip(), self.back)
