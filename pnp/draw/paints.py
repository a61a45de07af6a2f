"""A face's paints, fitted to the elements that they paint."""

from msgspec.structs import astuple, replace

from pnp.display.bounds import ink_bounds
from pnp.display.drawing import Group, Item, PaintedRun, PathItem, PlacedGradient, PlacedPaint, PlacedPattern
from pnp.display.layers import average_of
from pnp.display.visitor import Place, Rewriter, leaves
from pnp.draw.art.pictures import Pictures
from pnp.draw.bleed import Trim, placed_outline
from pnp.draw.gradients import placed_gradient
from pnp.model.colors import BLACK, Color
from pnp.model.faces import Placed, ShapeElement, TextElement
from pnp.model.geometry import Area, Matrix
from pnp.model.paint import Gradient, Paint
from pnp.text.runs import GlyphRun


class Paints:
    """`matrix` always leads from an element's coordinates to the face's."""

    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures

    def placed(
        self, paint: Paint, name: str, box: Area, reach: Area, matrix: Matrix, opacity: float
    ) -> PlacedPaint:
        if isinstance(paint, Color):
            return paint.faded(opacity)
        if isinstance(paint, Gradient):
            return placed_gradient(paint, box, reach, opacity)
        return self._pictures.pattern(paint, name, box, matrix, opacity)

    def shape(self, element: ShapeElement, matrix: Matrix, opacity: float, trim: Trim | None) -> list[Item]:
        items = _in_plain_colors(element, opacity, trim)
        if isinstance(element.fill, Color | None) and isinstance(element.stroke, Color | None):
            return list(items)
        reach = ink_bounds(items) or element.area
        box = painted_box(element)
        fill, stroke = (
            paint and self.placed(paint, element.name, box, reach, matrix, opacity)
            for paint in (element.fill, element.stroke)
        )
        return [replace(item, fill=item.fill and fill, stroke=item.stroke and stroke) for item in items]

    def letters(
        self, element: TextElement, items: list[Item], matrix: Matrix, opacity: float
    ) -> tuple[list[Item], dict[int, GlyphRun]]:
        """A text's items in its paint, and its new runs by the id of the old.

        The paint spans the letters, not their box. Words with a colour of their own keep it.
        """
        own, paint = element.style.color.faded(opacity), element.style.paint
        box = ink_bounds(
            Group((replace(run, outline_width=0.0),), place.matrix)
            for run, place in leaves(items)
            if isinstance(run, GlyphRun) and run.color == own
        )
        placed = paint and box and self.placed(paint, element.name, box, box, matrix, opacity)
        if not isinstance(placed, PlacedGradient | PlacedPattern):
            return items, {}
        painter = _LetterPainter(own, placed)
        return list(painter.rewrite(items)), painter.painted


def painted_box(element: Placed) -> Area:
    """What a gradient or a mask spans. A level or upright line is as thick as its stroke."""
    x, y, width, height = element.area
    stroke = element.stroke_width if isinstance(element, ShapeElement) else 0.0
    wider, taller = 0.0 if width else stroke, 0.0 if height else stroke
    return Area(x - wider / 2, y - taller / 2, width + wider, height + taller)


class _LetterPainter(Rewriter):
    def __init__(self, color: Color, paint: PlacedGradient | PlacedPattern) -> None:
        self.painted: dict[int, GlyphRun] = {}
        self._color, self._paint, self._average = color, paint, average_of(paint)

    def text(self, run: GlyphRun, place: Place) -> Item:
        if run.color != self._color:
            return run
        # On a curve each letter is turned, and the paint must not turn with it.
        paint = replace(self._paint, matrix=self._paint.matrix.then(place.matrix.inverse()))
        self.painted[id(run)] = PaintedRun(*astuple(replace(run, color=self._average)), paint=paint)
        return self.painted[id(run)]


def _in_plain_colors(element: ShapeElement, opacity: float, trim: Trim | None) -> tuple[PathItem, ...]:
    """Black is the placeholder for a gradient or a pattern."""
    fill, stroke = (
        (paint if isinstance(paint, Color) else BLACK).faded(opacity) if paint else None
        for paint in (element.fill, element.stroke if element.stroke_width > 0 else None)
    )
    items = []
    if fill and trim and (with_bleed := trim.run_on(element.shape, element.area)):
        items.append(PathItem(with_bleed, fill))
        fill = None
    if fill or stroke:
        path = placed_outline(element.shape, element.area)
        dash = element.dash if any(element.dash) else ()
        item = PathItem(path, fill, stroke, element.stroke_width if stroke else 0.0, dash)
        items.append(replace(item, cap="round", join="round") if element.round_ends else item)
    return tuple(items)
