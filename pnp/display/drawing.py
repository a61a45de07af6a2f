"""The display list that every back end reads. Millimetres from the top left; later items cover earlier."""

from typing import Literal

from msgspec import Struct

from pnp.model.game import Piece
from pnp.model.geometry import IDENTITY, Area, Matrix, Path
from pnp.model.paint import Paint
from pnp.text.runs import GlyphRun


class PathItem(Struct, frozen=True):
    path: Path
    fill: Paint | None = None
    stroke: Paint | None = None
    width: float = 0.0
    dash: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "butt"
    join: Literal["miter", "round", "bevel"] = "miter"
    even_odd: bool = False

    @property
    def visible_paints(self) -> tuple[Paint | None, Paint | None]:
        """The fill and the stroke that can be seen. PDF would draw a stroke of no width as a hairline."""
        fill, stroke = self.fill, self.stroke
        return (
            fill if fill and fill.alpha > 0 and self.path else None,
            stroke if stroke and stroke.alpha > 0 and self.path and self.width > 0 else None,
        )


class Bitmap(Struct, frozen=True, eq=False):
    """Pixels, encoded. A back end embeds each `digest` once, and a JPEG as it is."""

    digest: str
    format: Literal["jpeg", "png"]
    mode: Literal["L", "RGB", "RGBA"]  # always sRGB, 8 bits a channel
    width: int
    height: int
    data: bytes  # shown as stored: any EXIF turn is in the ImageItem's matrix


class ImageItem(Struct, frozen=True):
    bitmap: Bitmap
    matrix: Matrix  # places the unit square, whose (0, 0) is the first pixel's corner
    opacity: float = 1.0


class Group(Struct, frozen=True):
    items: tuple["Item", ...]
    matrix: Matrix = IDENTITY
    clip: Path | None = None  # in the items' own coordinates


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


class Use(Struct, frozen=True):
    """A drawing, placed."""

    drawing: Drawing
    matrix: Matrix = IDENTITY
    clip: Path | None = None  # in the drawing's own coordinates

    @property
    def items(self) -> tuple["Item", ...]:
        return self.drawing.items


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
