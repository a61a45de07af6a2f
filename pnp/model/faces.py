"""A face and its elements, with every expression and layout resolved.

Faces are hashable, and equal when they print alike from the same layout, so each is drawn once.
"""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import astuple

from pnp.model.asset import Asset as Asset
from pnp.model.colors import BLACK, Color
from pnp.model.flow import Align as Align
from pnp.model.flow import Obstacle, ParagraphStyle, Placement, Stack, TabStop, VAlign
from pnp.model.geometry import IDENTITY, Area, Matrix, rotation, scaling, translation
from pnp.model.paint import Effects, Extent, Gradient, Paint, Pattern
from pnp.model.shapes import Shape


class Typeface(Struct, frozen=True):
    """A packaged or installed `family`, or else files. A style with no file is derived from `regular`."""

    family: str = "FiraGO"
    regular: Asset | None = None
    bold: Asset | None = None
    italic: Asset | None = None
    bold_italic: Asset | None = None
    index: int = 0  # within a collection
    axes: tuple[tuple[str, float], ...] = ()  # of a variable font, such as ("wght", 650)
    fallback: tuple["Typeface", ...] = ()  # tried before the packaged and the installed fonts


DEFAULT_TYPEFACE = Typeface()


class Look(Struct, frozen=True):
    """What rich text can change about a stretch of it, beyond its font and colour."""

    scale: float = 1.0  # of the text's size, so that it shrinks with the rest
    rise: float = 0.0  # above the baseline, in ems of the text's size
    underline: bool = False
    strike: bool = False


PLAIN_LOOK = Look()


class Span(Struct, frozen=True):
    """A stretch of text in one style. A newline in it breaks the line."""

    text: str
    bold: bool = False
    italic: bool = False
    color: Color | None = None  # the text's own if None
    typeface: Typeface | None = None  # the text's own if None
    look: Look = PLAIN_LOOK


class InlineIcon(Struct, frozen=True):
    """A picture that flows with the text, and never changes its line spacing."""

    art: Asset
    tint: Color | None = None  # one colour for all of it; its own colours if None
    look: Look = PLAIN_LOOK


class TextStyle(Struct, frozen=True, cache_hash=True):
    typeface: Typeface = DEFAULT_TYPEFACE
    size: float = 10.0  # points
    min_size: float | None = None  # shrink to fit, down to this
    color: Color = BLACK
    align: Align = "start"
    valign: VAlign = "top"
    leading: float = 1.2
    letter_spacing: float = 0.0  # millimetres
    paragraph_gap: float = 0.0  # millimetres more after each newline
    outline: Color | None = None  # drawn behind the letters
    outline_width: float = 0.0  # millimetres that show around them
    paint: Gradient | Pattern | None = None  # in place of `color`, which is then its average
    hyphenate: bool = False
    break_words: bool = False  # a word that is wider than the box may be broken
    language: str = ""  # the dictionary for `hyphenate` and `break_words`
    tabs: tuple[TabStop, ...] = ()
    paragraphs: tuple[ParagraphStyle, ...] = ()  # of rich text, in order. With neither, a tab is a space


class Placed(Struct, frozen=True, kw_only=True):
    """What all elements share. Each turns about the centre of its area."""

    name: str  # "layout.element": a key of Game.element_lines
    area: Area
    rotate: float = 0.0  # degrees clockwise
    opacity: float = 1.0
    stamp: bool = False  # left out of the piece's fingerprint
    effects: Effects | None = None
    placement: Placement | None = None  # pnp.draw.flow applies it to `area`


class ShapeElement(Placed, frozen=True, kw_only=True):
    shape: Shape  # the size of `area`
    fill: Paint | None = None
    stroke: Paint | None = None
    stroke_width: float = 0.0
    dash: tuple[float, ...] = ()
    round_ends: bool = False  # round caps and joins


class TextElement(Placed, frozen=True, kw_only=True):
    spans: tuple[Span | InlineIcon, ...]
    style: TextStyle
    along: str = ""  # "top" or "bottom" of the ellipse in `area`, or path data from its top left
    obstacles: tuple[Obstacle, ...] = ()  # from the top left of `area`; pnp.draw.flow finds them
    is_pip: bool = False  # its size then follows from `pip_size`, and it has none of a text's keys


class ImageElement(Placed, frozen=True, kw_only=True):
    """Art or an icon."""

    art: Asset
    fit: Literal["contain", "cover", "stretch"] = "contain"
    focus: tuple[float, float] = (0.5, 0.5)  # where it sits, or what `cover` keeps: (0, 0) is top left
    clip: Shape | None = None  # the size of `area`
    tint: Color | None = None  # one colour for all of it
    crop: tuple[
        Extent, ...
    ] = ()  # x, y, width and height: each is a share of the picture plus a length in its own units
    zoom: float = 1.0
    offset: tuple[float, float] = (0.0, 0.0)
    pixelated: bool = False
    page: int = 1  # of a PDF


class GroupElement(Placed, frozen=True, kw_only=True):
    """Elements measured from the top left of `area`, then scaled about that corner."""

    elements: tuple["Element", ...]
    scale: float = 1.0
    mirror: bool = False  # left for right, within `area`
    clip: Shape | None = None  # the size of `area`
    stack: Stack | None = None  # pnp.draw.flow gives its elements their places
    is_qr: bool = False  # its last element is then the dark squares, in a view of one unit to a square

    @property
    def inward(self) -> Matrix:
        """From its elements' coordinates to its own, before it is turned."""
        corner = translation(self.area.right if self.mirror else self.area.x, self.area.y)
        return scaling(-self.scale if self.mirror else self.scale, self.scale).then(corner)


Element = ShapeElement | TextElement | ImageElement | GroupElement


class Face(Struct, frozen=True, cache_hash=True):
    shape: Shape  # the trim
    safe: float  # how far inside the trim the safe area lies
    background: Paint | None = None
    elements: tuple[Element, ...] = ()
    decoration: bool = False  # a back with no information, which may be left out for sleeves


def assets_in(value: Struct | tuple[object, ...]) -> Iterator[Asset]:
    """Every art and font file that a face, or any part of one, refers to."""
    for part in astuple(value) if isinstance(value, Struct) else value:
        if isinstance(part, Asset):
            yield part
        elif isinstance(part, Struct) or type(part) is tuple:
            yield from assets_in(part)


def flows(elements: tuple[Element, ...]) -> bool:
    """Whether any of the elements, or any inside them, still needs its position worked out."""
    for element in elements:
        if element.placement or (
            type(element) is GroupElement and (element.stack or flows(element.elements))
        ):
            return True
    return False


def walk(
    elements: tuple[Element, ...], outer: Matrix = IDENTITY, groups: tuple[GroupElement, ...] = ()
) -> Iterator[tuple[Element, Matrix, tuple[GroupElement, ...]]]:
    """Every element as it is drawn, with the matrix from its area to the face, and the groups around it."""
    for element in elements:
        matrix = rotation(element.rotate, element.area.centre).then(outer) if element.rotate else outer
        yield element, matrix, groups
        if isinstance(element, GroupElement):
            yield from walk(element.elements, element.inward.then(matrix), (*groups, element))
