"""What fills a shape, a line, a letter or a background, and the effects that any element can have."""

from typing import Literal

from msgspec import Struct

from pnp.model.asset import Asset
from pnp.model.colors import WHITE, Color

Extent = tuple[float, float]  # a share of some length, plus millimetres
Blend = Literal["normal", "multiply", "screen"]
LowInkRule = Literal["lighten", "keep", "omit"]


class Gradient(Struct, frozen=True):
    """As CSS defines one. It is fitted to the box of whatever it paints."""

    stops: tuple[tuple[Color, Extent | None], ...]  # those with no position are spaced evenly
    radial: bool = False
    repeats: bool = False
    angle: float = 180.0  # a linear one's direction, in degrees clockwise from up...
    corner: tuple[int, int] | None = None  # ...or the corner that it runs to: (1, -1) is the top right
    centre: tuple[Extent, Extent] = ((0.5, 0.0), (0.5, 0.0))
    circle: bool = False  # or else an ellipse
    size: str | tuple[Extent, Extent] = "farthest-corner"  # one of CSS's four words, or the radii


class Pattern(Struct, frozen=True):
    """A picture, repeated in rows and columns from the top left of whatever it paints."""

    art: Asset
    width: float = 10.0  # of one picture
    gap: float = 0.0
    rotate: float = 0.0
    tint: Color | None = None
    background: Color | None = None


Paint = Color | Gradient | Pattern
Mask = Gradient | Asset  # the element shows where this is opaque


class Shadow(Struct, frozen=True):
    """A blurred copy of an element's shape, behind it. One with no offset is a glow."""

    color: Color
    offset: tuple[float, float]
    blur: float  # as in CSS: twice the standard deviation
    spread: float = 0.0  # how far the shape grows before it is blurred


class Effects(Struct, frozen=True):
    shadows: tuple[Shadow, ...] = ()  # the first is uppermost
    mask: Mask | None = None
    blend: Blend = "normal"
    low_ink: LowInkRule = "lighten"

    @property
    def reach(self) -> float:
        """How far past the element its shadows can show."""
        return max((max(map(abs, s.offset)) + s.spread + 1.5 * s.blur for s in self.shadows), default=0.0)


def plain_color(paint: Paint | None, otherwise: Color = WHITE) -> Color:
    """One colour that can stand in for a paint, as on the edge of a virtual piece."""
    if isinstance(paint, Gradient):
        return average([(color, 1.0) for color, _ in paint.stops])
    if isinstance(paint, Pattern):
        return paint.background or paint.tint or otherwise
    return paint or otherwise


def average(weighted: list[tuple[Color, float]]) -> Color:
    """A transparent colour thins the others, and does not tint them."""
    cover = sum(color.alpha * weight for color, weight in weighted)
    if not cover:
        return WHITE.faded(0.0)
    red, green, blue = (
        round(sum(color[:3][channel] * color.alpha * weight for color, weight in weighted) / cover)
        for channel in range(3)
    )
    return Color(red, green, blue, round(cover / sum(weight for _, weight in weighted), 6))
