"""How much of each pixel a display list covers, whatever its colours. Shadows are made from this."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import cycle, pairwise

import pyclipper
from PIL import Image, ImageChops, ImageDraw

from pnp.display.bitmaps import decoded
from pnp.display.bounds import glyph_places
from pnp.display.drawing import Container, ImageItem, Item, PathItem, PlacedGradient, PlacedPaint
from pnp.display.outlines import GRID, on_grid, signed_area
from pnp.display.paints import gradient_color, is_opaque, tiles_over
from pnp.display.visitor import Visitor
from pnp.model.colors import BLACK, Color
from pnp.model.geometry import (
    Area,
    Matrix,
    Path,
    Point,
    bounds_under,
    flattened,
    path_bounds,
    rectangle,
    translation,
)
from pnp.text.font import Font
from pnp.text.runs import GlyphRun

Size = tuple[int, int]
Rings = list[list[Point]]  # in pixels, on pyclipper's grid

_JOINS = {"miter": pyclipper.JT_MITER, "round": pyclipper.JT_ROUND, "bevel": pyclipper.JT_SQUARE}
_CAPS = {"butt": pyclipper.ET_OPENBUTT, "round": pyclipper.ET_OPENROUND, "square": pyclipper.ET_OPENSQUARE}
_SAMPLES = 48  # across and down, of a gradient
_MOST_DASHES = 5_000  # on a line; finer ones cast the shadow of a solid line


def silhouette(items: Sequence[Item], matrix: Matrix, size: Size, *, is_mask: bool = False) -> Image.Image:
    """A grey image that is white where the items are opaque. `matrix` leads to its pixels.

    In a mask, dark counts as transparent.
    """
    canvas = _Canvas(size, is_mask)
    for item in items:
        canvas.visit(item, matrix)
    return canvas.covered


class _Canvas(Visitor[Matrix, None]):
    def __init__(self, size: Size, is_mask: bool) -> None:
        self._is_mask = is_mask
        self.size = size
        self.covered = Image.new("L", size)

    def text(self, run: GlyphRun, matrix: Matrix) -> None:
        margin = run.outline_width * matrix.scale if run.outline else 0.0
        for glyph, place in glyph_places(run):
            a, b, c, d, x, y = place.then(matrix)
            if stamp := _glyph_stamp(run.font, glyph, Matrix(a, b, c, d), margin, run.color.alpha):
                mask, left, top = stamp
                self.covered.paste(255, (round(x) + left, round(y) + top), mask)

    def path(self, item: PathItem, matrix: Matrix) -> None:
        fill, stroke = item.visible_paints
        if fill:
            self._paint(_filled(item.path, matrix, item.even_odd), fill, matrix)
        if stroke:
            self._paint(_stroked(item, matrix), stroke, matrix)

    def image(self, item: ImageItem, matrix: Matrix) -> None:
        placed = item.matrix.then(matrix)
        if item.bitmap.mode != "RGBA" and not self._is_mask:
            self._paint(_filled(rectangle(Area(0, 0, 1, 1)), placed), BLACK.faded(item.opacity), matrix)
            return
        alpha = decoded(item.bitmap, "RGBA").getchannel("G" if self._is_mask else "A")
        alpha = alpha.reduce(max(1, int(math.sqrt(alpha.width * alpha.height) / placed.scale)))
        a, b, c, d, e, f = placed.inverse().then(Matrix(alpha.width, 0, 0, alpha.height))
        shape = alpha.transform(
            self.size, Image.Transform.AFFINE, (a, c, e, b, d, f), Image.Resampling.BILINEAR
        )
        self._lay(shape, item.opacity)

    def container(self, item: Container, matrix: Matrix) -> None:
        inner = item.matrix.then(matrix)
        if not inner.scale:
            return
        if item.clip is None and not item.effect:
            for member in item.items:
                self.visit(member, inner)
            return
        shape = silhouette(item.items, inner, self.size, is_mask=self._is_mask)
        if item.clip is not None:
            shape = ImageChops.multiply(shape, _drawn(_filled(item.clip, inner), self.size))
        if item.effect and item.effect.mask:
            shape = ImageChops.multiply(
                shape, silhouette(item.effect.mask.items, inner, self.size, is_mask=True)
            )
        self._lay(shape, item.effect.opacity if item.effect else 1.0)

    def _paint(self, rings: Rings, paint: PlacedPaint, matrix: Matrix) -> None:
        shape = _drawn(rings, self.size)
        if isinstance(paint, Color):
            self._lay(shape, self._cover(paint))
        elif is_opaque(paint) and not self._is_mask:
            self._lay(shape, 1.0)
        elif isinstance(paint, PlacedGradient):
            back = matrix.inverse()
            alphas = [
                round(255 * self._cover(gradient_color(paint, back.apply(*at)))) for at in self._samples()
            ]
            self._lay(ImageChops.multiply(shape, self._smoothed(alphas)), 1.0)
        else:
            tiles = tiles_over(paint, bounds_under(Area(0, 0, *self.size), matrix.inverse()))
            self._lay(ImageChops.multiply(shape, silhouette((tiles,), matrix, self.size)), 1.0)

    def _cover(self, color: Color) -> float:
        return color.alpha * color.green / 255 if self._is_mask else color.alpha

    def _lay(self, shape: Image.Image, alpha: float) -> None:
        self.covered.paste(255, (0, 0), _faded(shape, alpha))

    def _samples(self) -> Iterator[Point]:
        width, height = self.size
        shares = [(step + 0.5) / _SAMPLES for step in range(_SAMPLES)]
        return ((width * x, height * y) for y in shares for x in shares)

    def _smoothed(self, samples: list[int]) -> Image.Image:
        small = Image.frombytes("L", (_SAMPLES, _SAMPLES), bytes(samples))
        return small.resize(self.size, Image.Resampling.BILINEAR)


def _faded(shape: Image.Image, alpha: float) -> Image.Image:
    return shape if alpha >= 1 else shape.point([round(value * alpha) for value in range(256)])


@lru_cache(maxsize=4096)
def _glyph_stamp(
    font: Font, glyph: int, matrix: Matrix, margin: float, alpha: float
) -> tuple[Image.Image, int, int] | None:
    """A glyph's pixels, and where their corner lies from its pen."""
    if not (outline := font.outline(glyph)):
        return None
    box = bounds_under(path_bounds(outline), matrix).grown(margin + 1)
    left, top = math.floor(box.x), math.floor(box.y)
    rings = _filled(outline, matrix.then(translation(-left, -top)))
    if margin:
        offsetter = pyclipper.PyclipperOffset(arc_tolerance=GRID / 4)
        offsetter.AddPaths(rings, pyclipper.JT_ROUND, pyclipper.ET_CLOSEDPOLYGON)
        rings = offsetter.Execute(margin * GRID)
    return _faded(_drawn(rings, (math.ceil(box.width) + 1, math.ceil(box.height) + 1)), alpha), left, top


def _placed(lines: Sequence[Sequence[Point]], matrix: Matrix) -> Rings:
    return on_grid([matrix.apply(*point) for point in line] for line in lines)


def _filled(path: Path, matrix: Matrix, even_odd: bool = False) -> Rings:
    rule = pyclipper.PFT_EVENODD if even_odd else pyclipper.PFT_NONZERO
    return list(pyclipper.SimplifyPolygons(_placed(flattened(path, 8), matrix), rule))


def _stroked(item: PathItem, matrix: Matrix) -> Rings:
    lines = flattened(item.path, 8)
    if any(item.dash):
        lines = [dash for line in lines for dash in _dashes(line, item.dash)]
    offsetter = pyclipper.PyclipperOffset(miter_limit=item.miter_limit, arc_tolerance=GRID / 4)
    for line in _placed(lines, matrix):
        closed = len(line) > 3 and line[0] == line[-1]
        offsetter.AddPath(line, _JOINS[item.join], pyclipper.ET_CLOSEDLINE if closed else _CAPS[item.cap])
    return list(offsetter.Execute(item.width / 2 * matrix.scale * GRID))


def _dashes(line: list[Point], pattern: tuple[float, ...]) -> list[list[Point]]:
    if sum(map(math.dist, line, line[1:])) > sum(pattern) * _MOST_DASHES:
        return [line]
    lengths = cycle(pattern)
    parts, left = [[line[0]]], next(lengths)
    for start, end in pairwise(line):
        while (length := math.dist(start, end)) > left:
            share = left / length
            start = start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
            parts[-1].append(start)
            parts.append([start])
            left = next(lengths)
        parts[-1].append(end)
        left -= length
    return parts[::2]


def _drawn(rings: Rings, size: Size) -> Image.Image:
    """The rings do not cross, so each hole can be drawn over the larger ring around it."""
    image = Image.new("L", size)
    pen = ImageDraw.Draw(image)
    for area, ring in sorted(((signed_area(ring), ring) for ring in rings), key=lambda each: -abs(each[0])):
        pen.polygon([(x / GRID, y / GRID) for x, y in ring], 255 if area > 0 else 0)
    return image
