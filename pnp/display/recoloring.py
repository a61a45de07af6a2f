"""The same items in other colours."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from pnp.display.bitmaps import tinted
from pnp.display.drawing import (
    Bitmap,
    Drawing,
    ImageItem,
    Item,
    PaintedRun,
    PathItem,
    PlacedGradient,
    PlacedPaint,
    PlacedPattern,
)
from pnp.display.visitor import OUTERMOST, Place, Rewriter
from pnp.model.colors import Color
from pnp.text.runs import GlyphRun


class Recolorer(Rewriter):
    """Changes every colour with one function, and every bitmap with another. Masks stay as they are."""

    def __init__(self, color: Callable[[Color], Color], bitmap: Callable[[Bitmap], Bitmap]) -> None:
        self._color, self._bitmap = color, bitmap
        self._drawings: dict[Drawing, Drawing] = {}
        self._bitmaps: dict[str, Bitmap] = {}

    def paint(self, paint: PlacedPaint) -> PlacedPaint:
        return self._color(paint) if isinstance(paint, Color) else self._varying(paint)

    def _varying(self, paint: PlacedGradient | PlacedPattern) -> PlacedGradient | PlacedPattern:
        if isinstance(paint, PlacedPattern):
            background = paint.background and self._color(paint.background)
            return replace(paint, tile=self.drawing(paint.tile, OUTERMOST), background=background)
        return replace(paint, stops=tuple((at, self._color(color)) for at, color in paint.stops))

    def text(self, run: GlyphRun, place: Place) -> Item:
        run = replace(run, color=self._color(run.color), outline=run.outline and self._color(run.outline))
        return replace(run, paint=self._varying(run.paint)) if isinstance(run, PaintedRun) else run

    def path(self, item: PathItem, place: Place) -> Item:
        fill, stroke = (paint and self.paint(paint) for paint in (item.fill, item.stroke))
        return replace(item, fill=fill, stroke=stroke)

    def image(self, item: ImageItem, place: Place) -> Item:
        if item.bitmap.digest not in self._bitmaps:
            self._bitmaps[item.bitmap.digest] = self._bitmap(item.bitmap)
        return replace(item, bitmap=self._bitmaps[item.bitmap.digest])

    def drawing(self, drawing: Drawing, place: Place) -> Drawing:
        if drawing not in self._drawings:
            self._drawings[drawing] = super().drawing(drawing, place)
        return self._drawings[drawing]


def in_one_color(tint: Color) -> Recolorer:
    """What was translucent stays so."""
    return Recolorer(lambda color: tint.faded(color.alpha), partial(tinted, tint=tint, by_alpha=True))
