"""What colour a drawing has at a point, without rendering it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct

from pnp.display.bitmaps import pixel_at
from pnp.display.drawing import (
    Container,
    Drawing,
    ImageItem,
    Item,
    Leaf,
    PaintedRun,
    PathItem,
    PlacedGradient,
    PlacedPaint,
    Use,
)
from pnp.display.outlines import distance_to_edge
from pnp.display.paints import gradient_color, weighted_colors
from pnp.display.visitor import OUTERMOST, Place, Visitor
from pnp.model.colors import BLACK, WHITE, Color
from pnp.model.geometry import IDENTITY, POINT, Area, Matrix, Path, Point, bounds_of, bounds_under, flattened
from pnp.model.paint import Blend, average
from pnp.text.runs import GlyphRun

_UNIT = Area(0.0, 0.0, 1.0, 1.0)
_CLEAR = WHITE.faded(0.0)
_SQUARE = 16.0  # millimetres: layers are indexed by squares of this side


class Layer(Struct, frozen=True):
    """An item that puts ink down, and where."""

    item: Leaf
    place: Place
    bounds: Area  # in the drawing's coordinates

    @property
    def matrix(self) -> Matrix:
        """From its own coordinates (an image's unit square) to the drawing's."""
        return self.place.matrix

    @property
    def blend(self) -> Blend:
        return self.place.effects[0][0].blend if self.place.effects else "normal"


class _Layers(Visitor[Place, Sequence[Layer]]):
    def text(self, run: GlyphRun, place: Place) -> Sequence[Layer]:
        em = run.size * POINT
        width = run.advance * em / run.font.units_per_em
        return _layer(run, Area(run.x, run.y - 0.6 * em, width, 0.6 * em), place)

    def path(self, item: PathItem, place: Place) -> Sequence[Layer]:
        return _layer(item, traced(item.path)[1].grown(item.width / 2), place)

    def image(self, item: ImageItem, place: Place) -> Sequence[Layer]:
        return _layer(item, _UNIT, place._replace(matrix=item.matrix.then(place.matrix)))

    def container(self, item: Container, place: Place) -> Sequence[Layer]:
        inner = place.inside(item)
        if not inner.matrix.scale:
            return ()
        return layers_of_art(item.drawing, inner) if isinstance(item, Use) else layers_of(item.items, inner)


def _layer(item: Leaf, own: Area, place: Place) -> tuple[Layer]:
    matrix = place.matrix
    return (Layer(item, place, own if matrix is IDENTITY else bounds_under(own, matrix)),)


def layers_of(items: Iterable[Item], place: Place = OUTERMOST) -> list[Layer]:
    visit = _Layers().visit
    return [layer for item in items for layer in visit(item, place)]


@lru_cache(maxsize=64)
def layers_of_art(art: Drawing, place: Place) -> tuple[Layer, ...]:
    return tuple(layers_of(art.items, place))


@lru_cache(maxsize=2048)
def traced(path: Path) -> tuple[list[list[Point]], Area]:
    lines = flattened(path, 6)
    return lines, bounds_of([point for line in lines for point in line] or [(0.0, 0.0)])


def glyph_centres(run: GlyphRun, matrix: Matrix, most: int) -> list[Point]:
    """The middles of up to `most` of a run's letters, evenly chosen."""
    em = run.size * POINT
    unit, pen, centres = em / run.font.units_per_em, run.x, []
    glyphs = run.glyphs
    for advance, text in zip(glyphs.advances, glyphs.texts, strict=True):
        if text.strip():
            centres.append((pen + advance * unit / 2, run.y - 0.3 * em))
        pen += advance * unit
    return [matrix.apply(*centre) for centre in centres[:: len(centres) // most + 1]]


def over(top: Color, beneath: Color, blend: Blend = "normal") -> Color:
    if blend != "normal":
        red, green, blue = (
            round(a * b / 255 if blend == "multiply" else a + b - a * b / 255)
            for a, b in zip(top[:3], beneath[:3], strict=True)
        )
        top = Color(red, green, blue, top.alpha)
    if top.alpha >= 1:
        return top
    if beneath.alpha >= 1:
        return beneath.mixed(top, top.alpha)
    return average([(top._replace(alpha=1.0), top.alpha), (beneath, 1 - top.alpha)])


class Ground:
    """The layers printed so far, on white paper. Letters are left out."""

    def __init__(self) -> None:
        self.layers: list[Layer] = []
        # For each square asked about: how many layers have been tested, and those that reach it.
        self._squares: dict[Point, tuple[int, list[Layer]]] = {}

    def near(self, point: Point) -> list[Layer]:
        """The layers whose bounds hold the point, the topmost first."""
        x, y = point
        corner = x - x % _SQUARE, y - y % _SQUARE
        tested, found = self._squares.get(corner, (0, []))
        if tested < len(self.layers):
            found += _reaching(self.layers[tested:], *corner, _SQUARE + 1e-6)
            self._squares[corner] = len(self.layers), found
        return _reaching(reversed(found), x, y, 0.0)

    def is_opaque_at(self, point: Point) -> bool:
        return any(color.alpha >= 1 and blend == "normal" for color, blend in self._inks_at(point))

    def color_at(self, point: Point, paper: Color = WHITE) -> Color:
        inks = []
        for color, blend in self._inks_at(point):
            inks.append((color, blend))
            if color.alpha >= 1 and blend == "normal":
                break
        for color, blend in reversed(inks):
            paper = over(color, paper, blend)
        return paper

    def _inks_at(self, point: Point) -> Iterator[tuple[Color, Blend]]:
        for layer in self.near(point):
            if (color := paint_at(layer, point)) and is_unclipped(layer, point):
                yield color.faded(strength_at(layer, point)), layer.blend


@lru_cache(maxsize=64)
def ground_of(drawing: Drawing) -> Ground:
    ground = Ground()
    ground.layers += layers_of(drawing.items)
    return ground


def strength_at(layer: Layer, point: Point) -> float:
    """How much of a layer the masks and the translucent groups around it let through."""
    strength = 1.0
    for effect, matrix in layer.place.effects:
        strength *= effect.opacity
        if effect.mask:
            strength *= ground_of(effect.mask).color_at(matrix.inverse().apply(*point), BLACK).green / 255
    return strength


def color_of(paint: PlacedPaint, point: Point) -> Color:
    if isinstance(paint, Color):
        return paint
    if isinstance(paint, PlacedGradient):
        return gradient_color(paint, point)
    x, y = paint.matrix.inverse().apply(*point)
    return ground_of(paint.tile).color_at(
        (x % paint.tile.width, y % paint.tile.height), paint.background or _CLEAR
    )


def average_of(paint: PlacedPaint) -> Color:
    if isinstance(paint, Color):
        return paint
    return (
        average(weighted_colors(paint))
        if isinstance(paint, PlacedGradient)
        else _tile_average(paint.tile, paint.background or _CLEAR)
    )


@lru_cache(maxsize=64)
def _tile_average(tile: Drawing, background: Color) -> Color:
    shares = [(step + 0.5) / 6 for step in range(6)]
    points = [(tile.width * x, tile.height * y) for x in shares for y in shares]
    return average([(ground_of(tile).color_at(point, background), 1.0) for point in points])


def letter_color(layer: Layer, point: Point) -> Color:
    """The colour that a run's letters have at a point."""
    run = layer.item
    assert isinstance(run, GlyphRun)
    return (
        color_of(run.paint, layer.matrix.inverse().apply(*point))
        if isinstance(run, PaintedRun)
        else run.color
    )


def _reaching(layers: Iterable[Layer], x: float, y: float, side: float) -> list[Layer]:
    """Those whose bounds reach the square with this top left corner."""
    return [
        layer
        for layer in layers
        if -side <= x - (bounds := layer.bounds).x <= bounds.width and -side <= y - bounds.y <= bounds.height
    ]


def is_unclipped(layer: Layer, point: Point) -> bool:
    return all(
        _winding(traced(path)[0], matrix.inverse().apply(*point)) for path, matrix in layer.place.clips
    )


def paint_at(layer: Layer, point: Point) -> Color | None:
    item = layer.item
    if isinstance(item, GlyphRun) or not layer.matrix.scale:
        return None
    point = layer.matrix.inverse().apply(*point)
    if isinstance(item, ImageItem):
        inside = 0 <= point[0] <= 1 and 0 <= point[1] <= 1
        return pixel_at(item.bitmap, *point).faded(item.opacity) if inside else None
    lines = traced(item.path)[0]
    if item.stroke and not item.dash and _is_within(item.width / 2, lines, point):
        return color_of(item.stroke, point)
    turns = _winding(lines, point) if item.fill else 0
    return color_of(item.fill, point) if item.fill and (turns % 2 if item.even_odd else turns) else None


def _is_within(reach: float, lines: Iterable[Sequence[Point]], point: Point) -> bool:
    above, below = point[1] - reach, point[1] + reach
    for line in lines:
        for start, end in pairwise(line):
            if (start[1] < above and end[1] < above) or (start[1] > below and end[1] > below):
                continue
            if distance_to_edge(point, start, end) <= reach:
                return True
    return False


def _winding(lines: Iterable[Sequence[Point]], point: Point) -> int:
    x, y = point
    turns = 0
    for line in lines:
        x0, y0 = line[-1]
        for x1, y1 in line:
            if (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
                turns += 1 if y1 > y0 else -1
            x0, y0 = x1, y1
    return turns
