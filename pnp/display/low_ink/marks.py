"""Lightens one shape, picture or run of letters, according to what lies beneath it."""

from collections.abc import Sequence

from msgspec.structs import astuple, replace

from pnp.display import bitmaps
from pnp.display.drawing import Bitmap, Group, ImageItem, Item, PathItem, PlacedGradient
from pnp.display.layers import Ground, Layer, average_of, glyph_centres, layers_of, over, paint_at, traced
from pnp.display.low_ink.colors import (
    darkened,
    difference,
    hue_of,
    is_vivid,
    least_contrast,
    more_opaque,
    paled,
    single_color,
    washed_bitmap,
)
from pnp.display.outlines import signed_area
from pnp.display.paints import is_opaque
from pnp.display.recoloring import Recolorer
from pnp.display.visitor import Place
from pnp.model.colors import WHITE, Color
from pnp.model.geometry import Matrix, Point, encloses
from pnp.text.runs import GlyphRun

_SYMBOL = 50.0  # square millimetres: a smaller fill keeps its colour
_SMALL_IMAGE = 150.0  # square millimetres, likewise
OUTLINE = 0.3  # millimetres
_FINE = 0.15  # round a small mark
RULE = 0.5  # a thicker line is thinned to this...
_BAND = 2.5  # ...but one thicker than this is treated as a fill
_SLIGHT = 0.12  # a fill that differed from its ground by no more than this gets no outline
_TEXT_CONTRAST, _MARK_CONTRAST = 4.5, 3.0
_FAINT = 2.0  # less contrast than this is a texture, a highlight or a watermark
_DARK = 0.18  # the luminance under which white stands out better than black


class Marks:
    def __init__(self) -> None:
        self._bitmaps: dict[tuple[str, Color | None], Bitmap] = {}
        self._paler = Recolorer(paled, washed_bitmap)
        self.start_face(None)

    def start_face(self, background: Item | None) -> None:
        self.before, self.after = Ground(), Ground()  # what has been drawn, as it was and as it is now
        self._background = background

    def path(self, item: PathItem, place: Place) -> Item:
        (layer,) = layers_of((item,), place)
        return self._laid(layer, self._path(item, layer), place)

    def image(self, item: ImageItem, place: Place) -> Item:
        (layer,) = layers_of((item,), place)
        return self._laid(layer, self._image(item, layer), place)

    def _laid(self, original: Layer, lighter: Item, place: Place) -> Item:
        self.before.layers.append(original)
        self.after.layers += layers_of((lighter,), place)
        return lighter

    def text(self, run: GlyphRun, place: Place) -> GlyphRun:
        if run.outline and run.outline_width:
            if run.color.luminance < run.outline.luminance:
                return run
            # Light letters in a dark outline are hard to read once the ground is as light as they are.
            run = replace(run, outline=None, outline_width=0.0)
            return _in_color(run, darkened(run.color, [WHITE], 12.0))
        points = glyph_centres(run, place.matrix, 6)
        visible = self._visible(run.color, points, _TEXT_CONTRAST)
        return run if visible == run.color else _in_color(run, visible)

    def _path(self, item: PathItem, layer: Layer) -> Item:
        scale, bounds = layer.matrix.scale, layer.bounds
        lines = traced(item.path)[0]
        corners = [point for line in lines for point in line]
        edge = [layer.matrix.apply(*point) for point in corners[:: len(corners) // 6 + 1]]
        fill, stroke = single_color(item.fill), single_color(item.stroke)
        lighter = self._stroked(item, edge, layer.matrix)
        if item is self._background:
            lighter = replace(lighter, fill=WHITE)
        elif item.fill and fill and _covers(lines, _SYMBOL / scale**2):
            paint = more_opaque(fill) if stroke and isinstance(item.fill, Color) else item.fill
            lighter = replace(lighter, fill=self._paler.paint(paint))
            fades_out = isinstance(paint, PlacedGradient) and not is_opaque(paint)
            if not (stroke or fades_out) and (outline := self._outline(fill, edge)):
                lighter = replace(lighter, stroke=outline, width=OUTLINE / scale)
        elif fill and not _shows_edge(lighter):
            points = [bounds.centre] if paint_at(layer, bounds.centre) else edge
            lighter = self._small_fill(lighter, fill, points, scale)
        is_band = stroke and stroke.alpha >= 1 and lighter.stroke and item.width * scale > _BAND
        if stroke and is_band and (outline := self._outline(stroke, edge)):
            casing = replace(lighter, stroke=outline)
            return Group((casing, replace(lighter, fill=None, width=item.width - 2 * OUTLINE / scale)))
        return lighter

    def _stroked(self, item: PathItem, edge: Sequence[Point], matrix: Matrix) -> PathItem:
        scale = matrix.scale
        if not item.stroke:
            return item
        color = average_of(item.stroke)
        if self._is_inner_line(item, color, matrix):
            return replace(item, stroke=None, width=0.0)
        if item.width * scale > _BAND:
            return replace(item, stroke=self._paler.paint(item.stroke))
        visible = self._visible(color, edge, _MARK_CONTRAST, share=0.5)
        stroke = item.stroke if visible == color else visible
        return replace(item, stroke=stroke, width=min(item.width, RULE / scale))

    def _is_inner_line(self, item: PathItem, stroke: Color, matrix: Matrix) -> bool:
        """A light line down the middle of a thick dark one would hide it, once both were thinned."""
        if item.fill or item.dash:
            return False
        return any(
            isinstance(casing := layer.item, PathItem)
            and casing.path == item.path
            and casing.width > max(item.width, RULE / matrix.scale)
            and casing.stroke
            and average_of(casing.stroke).luminance < stroke.luminance
            and layer.matrix == matrix
            for layer in self.before.layers[-1:]
        )

    def _outline(self, color: Color, edge: Sequence[Point]) -> Color | None:
        """The outline that replaces a fill that is now pale, if the fill stood out before."""
        grounds = [self.before.color_at(point) for point in edge]
        if all(difference(over(color, ground), ground) <= _SLIGHT for ground in grounds):
            return None
        hue = hue_of(over(color, grounds[0]), grounds)
        return darkened(hue, [WHITE], min(_MARK_CONTRAST, 1.5 * least_contrast(color, grounds)))

    def _small_fill(self, item: PathItem, fill: Color, points: Sequence[Point], scale: float) -> PathItem:
        """A small fill whose background is now pale. A vivid one keeps its colour and gains an outline."""
        visible = self._visible(fill, points, _MARK_CONTRAST, share=0.5)
        if visible.luminance < fill.luminance and is_vivid(fill):
            return replace(item, stroke=visible, width=_FINE / scale, dash=(), join="round")
        return item if visible == fill else replace(item, fill=visible)

    def _image(self, item: ImageItem, layer: Layer) -> ImageItem:
        tint = None
        if flat := bitmaps.flat_color(item.bitmap):
            visible = self._visible(flat, [layer.bounds.centre], _MARK_CONTRAST)
            tint = visible if visible != flat else None
        if not tint and (flat or layer.matrix.scale**2 < _SMALL_IMAGE):
            return item
        key = item.bitmap.digest, tint
        if key not in self._bitmaps:
            self._bitmaps[key] = bitmaps.tinted(item.bitmap, tint) if tint else washed_bitmap(item.bitmap)
        return replace(item, bitmap=self._bitmaps[key])

    def _visible(self, color: Color, points: Sequence[Point], enough: float, share: float = 0.0) -> Color:
        """The colour, changed if it has lost its contrast at more than `share` of the points."""
        grounds = [self.after.color_at(point) for point in points]
        lost = [
            (was, now)
            for point, now in zip(points, grounds, strict=True)
            if (contrast := least_contrast(color, [now])) < enough
            and contrast < least_contrast(color, [was := self.before.color_at(point)])
        ]
        if len(lost) <= share * len(grounds):
            return color
        before = [was for was, _ in lost]
        after = [now for _, now in lost if now.luminance >= _DARK]
        if not after:
            # It lies on a mark that was itself turned from light to dark.
            return WHITE if all(now.luminance < _DARK for now in grounds) else color
        had = max(least_contrast(color, [ground]) for ground in before)
        if had >= _FAINT:
            return darkened(hue_of(color._replace(alpha=1.0), before), after, enough)
        if share:
            return color  # a highlight or a texture, which would turn into a grey patch
        return darkened(color._replace(alpha=1.0), after, had)


def _shows_edge(item: PathItem) -> bool:
    """Whether its own stroke shows its shape on any pale background."""
    return bool(item.stroke and item.width and least_contrast(average_of(item.stroke), [WHITE]) >= _FAINT)


def _covers(lines: Sequence[Sequence[Point]], area: float) -> bool:
    """Whether outlines fill this much. Holes are found by position, as shapes may wind either way."""
    sizes = [abs(signed_area(line)) for line in lines]
    if sum(sizes) < area:
        return False
    largest = [lines[n] for n in sorted(range(len(lines)), key=sizes.__getitem__)[-20:]]
    holes = (encloses((other for other in largest if other is not line), line[0]) for line in lines)
    return sum(-size if hole else size for size, hole in zip(sizes, holes, strict=True)) >= area


def _in_color(run: GlyphRun, color: Color) -> GlyphRun:
    return replace(GlyphRun(*astuple(run)[: len(GlyphRun.__struct_fields__)]), color=color)
