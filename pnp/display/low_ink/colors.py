"""The paler and darker colours that low ink uses."""

from collections.abc import Iterable, Sequence
from functools import partial

from pnp.display import bitmaps
from pnp.display.drawing import PlacedPaint
from pnp.display.layers import average_of, over
from pnp.model.colors import BLACK, WHITE, Color

_PALE = 0.08  # the most ink that a large fill keeps, as a share of solid black
_KEPT_OF_PICTURES = 0.3
_LIGHT = 0.8  # a luminance


def is_vivid(color: Color) -> bool:
    return max(color[:3]) - min(color[:3]) >= 60


def hue_of(color: Color, grounds: Iterable[Color]) -> Color:
    """White has no hue of its own, so it takes that of the background that was removed."""
    if is_vivid(color):
        return color
    return min((color, *grounds), key=lambda each: each.luminance)


def least_contrast(color: Color, grounds: Iterable[Color]) -> float:
    return min(over(color, ground).contrast(ground) for ground in grounds)


def difference(one: Color, other: Color) -> float:
    return max(abs(a - b) for a, b in zip(one[:3], other[:3], strict=True)) / 255


def darkened(color: Color, grounds: Sequence[Color], contrast: float) -> Color:
    shades = [color.mixed(BLACK, step / 20) for step in range(21)]
    return next((shade for shade in shades if least_contrast(shade, grounds) >= contrast), shades[-1])


def more_opaque(color: Color) -> Color:
    """A light, see-through space no longer shows by its tint, so it must hide more of the lines beneath."""
    return color._replace(alpha=1 - (1 - color.alpha) ** 3) if color.luminance > _LIGHT else color


def paled(color: Color) -> Color:
    ink = 1 - sum(color[:3]) / 765
    return color.mixed(WHITE, 1 - _PALE / ink) if ink > _PALE else color


def washed(color: Color) -> Color:
    return color.mixed(WHITE, 1 - _KEPT_OF_PICTURES)


washed_bitmap = partial(bitmaps.lightened, kept=_KEPT_OF_PICTURES)


def single_color(paint: PlacedPaint | None) -> Color | None:
    """A gradient or a pattern is judged by its average."""
    return average_of(paint) if paint else None
