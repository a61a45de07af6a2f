"""What colour a drawing has at a point, without rendering it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct

from pnp.display.drawing import Drawing, Group, ImageItem, Item, PathItem, Use
from pnp.display.outlines import distance_to_edge
from pnp.model.colors import WHITE, Color
from pnp.model.geometry import IDENTITY, POINT, Area, Matrix, Path, Point, bounds_of, bounds_under, flattened
from pnp.text.runs import GlyphRun

_UNIT = Area(0.0, 0.0, 1.0, 1.0)
_SQUARE = 16.0  # millimetres
Clips = tuple[tuple[Path, Matrix], ...]


class Layer(Struct, frozen=True):
    """An item that puts ink down, and where."""

    item: PathItem | ImageItem | GlyphRun
    matrix: Matrix  # from its own coordinates (an image's unit square) to the drawing's
    clips: Clips
    bounds: Area  # in the drawing's coordinates


def layers_of(items: Iterable[Item], matrix: Matrix = IDENTITY, clips: Clips = ()) -> Iterator[Layer]:
    for item in items:
        if isinstance(item, Group | Use):
            inner = item.matrix.then(matrix)
            if inner.scale:
                within = (*clips, (item.clip, inner)) if item.clip else clips
                if isinstance(item, Group):
                    yield from layers_of(item.items, inner, within)
                else:
                    yield from layers_of_art(item.drawing, inner, within)
        else:
            yield layer_of(item, matrix, clips)


@lru_cache(maxsize=64)
def layers_of_art(art: Drawing, matrix: Matrix, clips: Clips) -> tuple[Layer, ...]:
    return tuple(layers_of(art.items, matrix, clips))


def layer_of(item: PathItem | ImageItem | GlyphRun, matrix: Matrix, clips: Clips) -> Layer:
    if isinstance(item, ImageItem):
        matrix, own = item.matrix.then(matrix), _UNIT
    elif isinstance(item, PathItem):
        own = traced(item.path)[1].grown(item.width / 2)
    else:
        em = item.size * POINT
        own = Area(item.x, item.y - 0.6 * em, sum(item.advances) * em / item.font.units_per_em, 0.6 * em)
    bounds = own if matrix is IDENTITY else bounds_under(own, matrix)
    return Layer(item, matrix, clips, bounds)


@lru_cache(maxsize=2048)
def traced(path: Path) -> tuple[list[list[Point]], Area]:
    lines = flattened(path, 6)
    return lines, bounds_of([point for line in lines for point in line] or [(0.0, 0.0)])


def glyph_centres(run: GlyphRun, matrix: Matrix, most: int) -> list[Point]:
    """The middles of up to `most` of a run's letters, evenly chosen."""
    em = run.size * POINT
    unit, pen, centres = em / run.font.units_per_em, run.x, []
    for advance, text in zip(run.advances, run.texts, strict=True):
        if text.strip():
            centres.append((pen + advance * unit / 2, run.y - 0.3 * em))
        pen += advance * unit
    return [matrix.apply(*centre) for centre in centres[:: len(centres) // most + 1]]


def over(top: Color, beneath: Color) -> Color:
    return top if top.alpha >= 1 else beneath.mixed(top, top.alpha)


class Ground:
    """The layers printed so far, on white paper. Letters are left out."""

    def __init__(self) -> None:
        self.layers: list[Layer] = []
        # For each square asked about: how many layers have been sifted, and those that reach it.
        self._squares: dict[Point, tuple[int, list[Layer]]] = {}

    def near(self, point: Point) -> list[Layer]:
        """The layers whose bounds hold the point, the topmost first."""
        x, y = point
        corner = x - x % _SQUARE, y - y % _SQUARE
        sifted, found = self._squares.get(corner, (0, []))
        if sifted < len(self.layers):
            found += _reaching(self.layers[sifted:], *corner, _SQUARE + 1e-6)
            self._squares[corner] = len(self.layers), found
        return _reaching(reversed(found), x, y, 0.0)

    def is_opaque_at(self, point: Point) -> bool:
        paints = ((paint_at(layer, point), layer) for layer in self.near(point))
        return any(color and color.alpha >= 1 and is_unclipped(layer, point) for color, layer in paints)

    def color_at(self, point: Point) -> Color:
        veils = []
        for layer in self.near(point):
            color = paint_at(layer, point)
            if color and is_unclipped(layer, point):
                veils.append(color)
                if color.alpha >= 1:
                    break
        result = WHITE
        for color in reversed(veils):
            result = over(color, result)
        return result


def _reaching(layers: Iterable[Layer], x: float, y: float, side: float) -> list[Layer]:
    """Those whose bounds reach the square with this top left corner."""
    return [
        layer
        for layer in layers
        if -side <= x - (bounds := layer.bounds).x <= bounds.width and -side <= y - bounds.y <= bounds.height
    ]


def is_unclipped(layer: Layer, point: Point) -> bool:
    return all(_winding(traced(path)[0], matrix.inverse().apply(*point)) for path, matrix in layer.clips)


def paint_at(layer: Layer, point: Point) -> Color | None:
    item = layer.item
    if isinstance(item, GlyphRun) or not layer.matrix.scale:
        return None
    point = layer.matrix.inverse().apply(*point)
    if isinstance(item, ImageItem):
        from pnp.draw.art.raster import pixel_at

        inside = 0 <= point[0] <= 1 and 0 <= point[1] <= 1
        return pixel_at(item.bitmap, *point).faded(item.opacity) if inside else None
    lines = traced(item.path)[0]
    if item.stroke and not item.dash and _is_within(item.width / 2, lines, point):
        return item.stroke
    turns = _winding(lines, point) if item.fill else 0
    return item.fill if (turns % 2 if item.even_odd else turns) else None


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
