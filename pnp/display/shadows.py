"""The shadow that some items cast."""

import math
from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace
from PIL import Image, ImageChops, ImageFilter

from pnp.display.bitmaps import one_color
from pnp.display.bounds import ink_bounds
from pnp.display.drawing import Effect, Group, ImageItem, Item
from pnp.display.recoloring import in_one_color
from pnp.display.silhouette import silhouette
from pnp.display.visitor import Place, Rewriter
from pnp.model.geometry import Matrix, scaling, translation
from pnp.model.paint import Shadow
from pnp.text.runs import GlyphRun

_PER_DEVIATION = 1.5  # pixels: a blur hides what is finer
_FEWEST, _MOST = 5.0, 24.0  # pixels to a millimetre on paper
_MOST_PIXELS = 2_000_000
_SUPERSAMPLING = 2
_REACH = 2.8  # standard deviations, beyond which nothing shows


@lru_cache(maxsize=256)
def shadow_of(items: tuple[Item, ...], shadow: Shadow, scale: float) -> Item | None:
    """`scale` is how much the items are enlarged on paper. A sharp shadow stays vector."""
    if not (shadow.blur or shadow.spread):
        solid = in_one_color(shadow.color._replace(alpha=1.0)).rewrite(_Wordless().rewrite(items))
        effect = Effect(shadow.color.alpha) if shadow.color.alpha < 1 else None
        return Group(solid, translation(*shadow.offset), effect=effect)
    return _soft(items, shadow, scale)


class _Wordless(Rewriter):
    """Removes the text behind the letters, so that a search does not find a shadow's words."""

    def text(self, run: GlyphRun, place: Place) -> Item:
        return replace(run, words=tuple(replace(word, texts=("",) * len(word.ids)) for word in run.words))


def _soft(items: Sequence[Item], shadow: Shadow, scale: float) -> Item | None:
    if not (inked := ink_bounds(items)):
        return None
    deviation = shadow.blur / 2
    area = inked.grown(shadow.spread + _REACH * deviation + 0.1 / scale)
    per_unit = min(
        max(_FEWEST * scale, _PER_DEVIATION / max(deviation, 1e-6)),
        _MOST * scale,
        math.sqrt(_MOST_PIXELS / (area.width * area.height)),
    )
    width, height = (max(1, math.ceil(round(side * per_unit, 6))) for side in (area.width, area.height))
    fine = per_unit * _SUPERSAMPLING
    to_pixels = translation(-area.x, -area.y).then(scaling(fine))
    shape = silhouette(items, to_pixels, (width * _SUPERSAMPLING, height * _SUPERSAMPLING))
    shape = _grown(shape, shadow.spread * fine).reduce(_SUPERSAMPLING)
    bitmap = one_color(shape.filter(ImageFilter.GaussianBlur(deviation * per_unit)), shadow.color)
    right, down = shadow.offset
    return ImageItem(bitmap, Matrix(width / per_unit, 0, 0, height / per_unit, area.x + right, area.y + down))


def _grown(shape: Image.Image, pixels: float) -> Image.Image:
    """Smeared along eight directions in turn, which grows it by a polygon of sixteen sides."""
    side = pixels * math.tan(math.pi / 16)
    smears = [(side * math.cos(n * math.pi / 8), side * math.sin(n * math.pi / 8)) for n in range(8)]
    if side < 1.5:  # too short to round to whole pixels
        smears = [(pixels / 2, 0), (0, pixels / 2), (pixels / 4, pixels / 4), (pixels / 4, -pixels / 4)]
    for right, down in smears:
        shape = _smeared(shape, round(right), round(down))
    return shape


def _smeared(shape: Image.Image, right: int, down: int) -> Image.Image:
    """Along a line that reaches this far both ways. Each step goes half as far as the last."""
    while right or down:
        rest = int(right / 2), int(down / 2)
        x, y = right - rest[0], down - rest[1]
        both = ImageChops.lighter(ImageChops.offset(shape, x, y), ImageChops.offset(shape, -x, -y))
        shape, (right, down) = ImageChops.lighter(shape, both), rest
    return shape
