"""The same drawing with far less ink: large fills go pale, and what stood out on them goes dark."""

from collections.abc import Iterable, Sequence
from functools import partial

from msgspec.structs import astuple, replace

from pnp.display import bitmaps
from pnp.display.bounds import cached_bounds, ink_bounds, overlap
from pnp.display.drawing import (
    Bitmap,
    Container,
    Drawing,
    Group,
    ImageItem,
    Item,
    PathItem,
    PlacedGradient,
    PlacedPaint,
)
from pnp.display.layers import (
    Ground,
    Layer,
    average_of,
    glyph_centres,
    layers_of,
    layers_of_art,
    over,
    paint_at,
    traced,
)
from pnp.display.outlines import shape_offset, signed_area
from pnp.display.paints import is_opaque
from pnp.display.recoloring import Recolorer
from pnp.display.visitor import OUTERMOST, Place, Rewriter, placements
from pnp.model.colors import BLACK, WHITE, Color
from pnp.model.faces import Face
from pnp.model.geometry import Area, Matrix, Point, bounds_of, bounds_under, encloses
from pnp.text.runs import GlyphRun

_SYMBOL = 50.0  # square millimetres: a smaller fill keeps its colour
_SMALL_IMAGE = 150.0  # square millimetres, likewise
_PALE = 0.08  # the most ink that a large fill keeps, as a share of solid black
_KEPT_OF_PICTURES = 0.3
_OUTLINE = 0.3  # millimetres
_FINE = 0.15  # round a small mark
_RULE = 0.5  # a thicker line is thinned to this...
_BAND = 2.5  # ...but one thicker than this is treated as a fill
_SLIGHT, _STRONG = 0.12, 0.3  # differences between two colours, in the channel that differs most
_DETAILED = 10  # art of more paths takes longer to lighten than to look up
_BUSY = 300  # art of more paths is lightened as a whole, like a photograph
_TEXT_CONTRAST, _MARK_CONTRAST = 4.5, 3.0
_FAINT = 2.0  # less contrast than this is a texture, a highlight or a watermark
_LIGHT = 0.8  # a luminance
_DARK = 0.18  # the luminance under which white stands out better than black

_Layers = tuple[Layer, ...]
_Setting = tuple[Drawing, Place, _Layers, _Layers]  # art, its place, and what was and is beneath it


class LowInk(Rewriter):
    def __init__(self) -> None:
        self._shared: dict[tuple[Drawing, tuple[Item, ...] | None], Drawing] = {}
        self._lightened: dict[_Setting, tuple[Drawing, list[Layer], list[Layer]]] = {}
        self._bitmaps: dict[tuple[str, Color | None], Bitmap] = {}
        # What has been drawn of the current face, as it was and as it is now.
        self._before, self._after = Ground(), Ground()
        self._background: Item | None = None
        self._paler = Recolorer(_paled, _washed_bitmap)

    def lightened(self, items: Sequence[Item], face: Face) -> tuple[Item, ...]:
        self._before, self._after = Ground(), Ground()
        self._background = items[0] if face.background else None
        lighter = self.rewrite(items)
        background = isinstance(self._background, PathItem) and _plain(self._background.fill)
        if not background or _apart(over(background, WHITE), WHITE) < _STRONG:
            return lighter
        # A background's colour may show whose piece this is, so a thin ring of it stays.
        line = shape_offset(face.shape, -max(face.safe / 2, _RULE))
        ring = PathItem(line, None, _darkened(background, [WHITE], 1.5), _OUTLINE)
        return (lighter[0], ring, *lighter[1:]) if line else lighter

    def keep_only(self, drawings: Iterable[Drawing]) -> None:
        """Drops all cached art except what these drawings show, which later faces keep sharing."""
        if self._shared:
            shown = {art for drawing in drawings for art in placements(drawing.items, nested=False)}
            self._shared = {key: art for key, art in self._shared.items() if art in shown}
        self._lightened, self._bitmaps = {}, {}
        self._paler = Recolorer(_paled, _washed_bitmap)

    def container(self, item: Container, place: Place) -> Item | None:
        if not isinstance(item, Group) or item.low_ink == "lighten":
            return super().container(item, place)
        layers = layers_of((item,), place)
        self._before.layers += layers
        if item.low_ink == "omit":
            return None
        self._after.layers += layers
        return item

    def drawing(self, art: Drawing, place: Place) -> Drawing:
        """Art that comes out the same on many faces stays one Drawing."""
        paths = len(layers_of_art(art, OUTERMOST))
        if paths <= _DETAILED:
            return self._path_by_path(art, place)
        return self._detailed(art, place) if paths <= _BUSY else self._as_a_whole(art, place)

    def _path_by_path(self, art: Drawing, place: Place) -> Drawing:
        items = self.rewrite(art.items, place)
        return self._shared.setdefault((art, items), replace(art, items=items))

    def _detailed(self, art: Drawing, place: Place) -> Drawing:
        """Cached for all the faces that have this art in the same place, over the same background."""
        before, after = self._before.layers, self._after.layers
        area = bounds_of(corner for layer in layers_of_art(art, place) for corner in layer.bounds.corners())
        setting = art, place, _within(area, before), _within(area, after)
        if setting in self._lightened:
            lighter, was, now = self._lightened[setting]
            before += was
            after += now
        else:
            first_before, first_after = len(before), len(after)
            lighter = self._path_by_path(art, place)
            self._lightened[setting] = lighter, before[first_before:], after[first_after:]
        return lighter

    def _as_a_whole(self, art: Drawing, place: Place) -> Drawing:
        if (art, None) not in self._shared:
            self._shared[art, None] = replace(
                art, items=Recolorer(_washed, _washed_bitmap).rewrite(art.items)
            )
        self._before.layers += layers_of_art(art, place)
        self._after.layers += layers_of_art(self._shared[art, None], place)
        return self._shared[art, None]

    def path(self, item: PathItem, place: Place) -> Item | None:
        # Art is mirrored up to eight times to fill the bleed, and only a strip of each copy shows.
        if _is_clipped_away(item, place):
            return None
        (layer,) = layers_of((item,), place)
        return self._laid(layer, self._path(item, layer), place)

    def image(self, item: ImageItem, place: Place) -> Item:
        (layer,) = layers_of((item,), place)
        return self._laid(layer, self._image(item, layer), place)

    def _laid(self, original: Layer, lighter: Item, place: Place) -> Item:
        self._before.layers.append(original)
        self._after.layers += layers_of((lighter,), place)
        return lighter

    def text(self, run: GlyphRun, place: Place) -> GlyphRun:
        if run.outline and run.outline_width:
            if run.color.luminance < run.outline.luminance:
                return run
            # Light letters in a dark outline are hard to read once the ground is as light as they are.
            run = replace(run, outline=None, outline_width=0.0)
            return _in_color(run, _darkened(run.color, [WHITE], 12.0))
        points = glyph_centres(run, place.matrix, 6)
        visible = self._visible(run.color, points, _TEXT_CONTRAST)
        return run if visible == run.color else _in_color(run, visible)

    def _path(self, item: PathItem, layer: Layer) -> Item:
        scale, bounds = layer.matrix.scale, layer.bounds
        lines = traced(item.path)[0]
        corners = [point for line in lines for point in line]
        edge = [layer.matrix.apply(*point) for point in corners[:: len(corners) // 6 + 1]]
        fill, stroke = _plain(item.fill), _plain(item.stroke)
        lighter = self._stroked(item, edge, layer.matrix)
        if item is self._background:
            lighter = replace(lighter, fill=WHITE)
        elif item.fill and fill and _covers(lines, _SYMBOL / scale**2):
            paint = _more_opaque(fill) if stroke and isinstance(item.fill, Color) else item.fill
            lighter = replace(lighter, fill=self._paler.paint(paint))
            fades_out = isinstance(paint, PlacedGradient) and not is_opaque(paint)
            if not (stroke or fades_out) and (outline := self._outline(fill, edge)):
                lighter = replace(lighter, stroke=outline, width=_OUTLINE / scale)
        elif fill and not _shows_edge(lighter):
            points = [bounds.centre] if paint_at(layer, bounds.centre) else edge
            lighter = self._small_fill(lighter, fill, points, scale)
        is_band = stroke and stroke.alpha >= 1 and lighter.stroke and item.width * scale > _BAND
        if stroke and is_band and (outline := self._outline(stroke, edge)):
            casing = replace(lighter, stroke=outline)
            return Group((casing, replace(lighter, fill=None, width=item.width - 2 * _OUTLINE / scale)))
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
        return replace(item, stroke=stroke, width=min(item.width, _RULE / scale))

    def _is_inner_line(self, item: PathItem, stroke: Color, matrix: Matrix) -> bool:
        """A light line down the middle of a thick dark one would hide it, once both were thinned."""
        if item.fill or item.dash:
            return False
        return any(
            isinstance(casing := layer.item, PathItem)
            and casing.path == item.path
            and casing.width > max(item.width, _RULE / matrix.scale)
            and casing.stroke
            and average_of(casing.stroke).luminance < stroke.luminance
            and layer.matrix == matrix
            for layer in self._before.layers[-1:]
        )

    def _outline(self, color: Color, edge: Sequence[Point]) -> Color | None:
        """The outline that replaces a fill that is now pale, if the fill stood out before."""
        grounds = [self._before.color_at(point) for point in edge]
        if all(_apart(over(color, ground), ground) <= _SLIGHT for ground in grounds):
            return None
        hue = _hue(over(color, grounds[0]), grounds)
        return _darkened(hue, [WHITE], min(_MARK_CONTRAST, 1.5 * _contrast(color, grounds)))

    def _small_fill(self, item: PathItem, fill: Color, points: Sequence[Point], scale: float) -> PathItem:
        """A small fill whose background is now pale. A vivid one keeps its colour and gains an outline."""
        visible = self._visible(fill, points, _MARK_CONTRAST, share=0.5)
        if visible.luminance < fill.luminance and _is_vivid(fill):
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
            self._bitmaps[key] = bitmaps.tinted(item.bitmap, tint) if tint else _washed_bitmap(item.bitmap)
        return replace(item, bitmap=self._bitmaps[key])

    def _visible(self, color: Color, points: Sequence[Point], enough: float, share: float = 0.0) -> Color:
        """The colour, changed if it has lost its contrast at more than `share` of the points."""
        grounds = [self._after.color_at(point) for point in points]
        lost = [
            (was, now)
            for point, now in zip(points, grounds, strict=True)
            if (contrast := _contrast(color, [now])) < enough
            and contrast < _contrast(color, [was := self._before.color_at(point)])
        ]
        if len(lost) <= share * len(grounds):
            return color
        before = [was for was, _ in lost]
        after = [now for _, now in lost if now.luminance >= _DARK]
        if not after:
            # It lies on a mark that was itself turned from light to dark.
            return WHITE if all(now.luminance < _DARK for now in grounds) else color
        had = max(_contrast(color, [ground]) for ground in before)
        if had >= _FAINT:
            return _darkened(_hue(color._replace(alpha=1.0), before), after, enough)
        if share:
            return color  # a highlight or a texture, which would turn into a grey patch
        return _darkened(color._replace(alpha=1.0), after, had)


def _is_clipped_away(item: PathItem, place: Place) -> bool:
    if not place.clips or not (inked := ink_bounds((item,))):
        return False
    area = bounds_under(inked, place.matrix)
    return not all(
        clip and overlap(area, bounds_under(cached_bounds(clip), matrix)) for clip, matrix in place.clips
    )


def _within(area: Area, layers: Iterable[Layer]) -> _Layers:
    return tuple(layer for layer in layers if area.overlaps(layer.bounds, -1e-6))


def _shows_edge(item: PathItem) -> bool:
    """Whether its own stroke shows its shape on any pale background."""
    return bool(item.stroke and item.width and _contrast(average_of(item.stroke), [WHITE]) >= _FAINT)


def _is_vivid(color: Color) -> bool:
    return max(color[:3]) - min(color[:3]) >= 60


def _covers(lines: Sequence[Sequence[Point]], area: float) -> bool:
    """Whether outlines fill this much. Holes are found by position, as shapes may wind either way."""
    sizes = [abs(signed_area(line)) for line in lines]
    if sum(sizes) < area:
        return False
    largest = [lines[n] for n in sorted(range(len(lines)), key=sizes.__getitem__)[-20:]]
    holes = (encloses((other for other in largest if other is not line), line[0]) for line in lines)
    return sum(-size if hole else size for size, hole in zip(sizes, holes, strict=True)) >= area


def _hue(color: Color, grounds: Iterable[Color]) -> Color:
    """White has no hue of its own, so it takes that of the background that was removed."""
    if _is_vivid(color):
        return color
    return min((color, *grounds), key=lambda each: each.luminance)


def _contrast(color: Color, grounds: Iterable[Color]) -> float:
    return min(over(color, ground).contrast(ground) for ground in grounds)


def _apart(one: Color, other: Color) -> float:
    return max(abs(a - b) for a, b in zip(one[:3], other[:3], strict=True)) / 255


def _darkened(color: Color, grounds: Sequence[Color], contrast: float) -> Color:
    shades = [color.mixed(BLACK, step / 20) for step in range(21)]
    return next((shade for shade in shades if _contrast(shade, grounds) >= contrast), shades[-1])


def _more_opaque(color: Color) -> Color:
    """A light, see-through space no longer shows by its tint, so it must hide more of the lines beneath."""
    return color._replace(alpha=1 - (1 - color.alpha) ** 3) if color.luminance > _LIGHT else color


def _paled(color: Color) -> Color:
    ink = 1 - sum(color[:3]) / 765
    return color.mixed(WHITE, 1 - _PALE / ink) if ink > _PALE else color


def _washed(color: Color) -> Color:
    return color.mixed(WHITE, 1 - _KEPT_OF_PICTURES)


_washed_bitmap = partial(bitmaps.lightened, kept=_KEPT_OF_PICTURES)


def _plain(paint: PlacedPaint | None) -> Color | None:
    """A gradient or a pattern is judged by its average."""
    return average_of(paint) if paint else None


def _in_color(run: GlyphRun, color: Color) -> GlyphRun:
    return replace(GlyphRun(*astuple(run)[: len(GlyphRun.__struct_fields__)]), color=color)
