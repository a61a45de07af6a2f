"""How far the ink of a display list reaches."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from pnp.display.drawing import Container, Drawing, ImageItem, Item, PathItem, Use
from pnp.display.visitor import Visitor
from pnp.model.geometry import POINT, Area, Matrix, Path, bounds_of, bounds_under, path_bounds, transformed
from pnp.text.runs import GlyphRun

cached_bounds = lru_cache(maxsize=4096)(path_bounds)


def glyph_places(run: GlyphRun) -> Iterator[tuple[int, Matrix]]:
    """Each glyph, with the matrix that places its outline."""
    scale = run.size * POINT / run.font.units_per_em
    for glyph, x, up in run.glyphs.placed():
        yield glyph, Matrix(scale, 0.0, 0.0, -scale, run.x + x * scale, run.y - up * scale)


def letters_path(run: GlyphRun) -> Path:
    outlines = (transformed(run.font.outline(glyph), matrix) for glyph, matrix in glyph_places(run))
    return tuple(segment for outline in outlines for segment in outline)


class _Bounds(Visitor[None, Area | None]):
    def text(self, run: GlyphRun, _: None) -> Area | None:
        corners = [
            matrix.apply(*corner)
            for glyph, matrix in glyph_places(run)
            if (ink := run.font.inks[glyph])
            for corner in ((ink.left, ink.bottom), (ink.right, ink.top))
        ]
        return bounds_of(corners).grown(run.outline_width) if corners else None

    def path(self, item: PathItem, _: None) -> Area | None:
        fill, stroke = item.visible_paints
        reach = item.width * (max(1, item.miter_limit / 2) if item.join == "miter" else 1) if stroke else 0.0
        return cached_bounds(item.path).grown(reach) if fill or stroke else None

    def image(self, item: ImageItem, _: None) -> Area | None:
        return bounds_under(Area(0, 0, 1, 1), item.matrix)

    def container(self, item: Container, _: None) -> Area | None:
        inked = _drawing_bounds(item.drawing) if isinstance(item, Use) else ink_bounds(item.items)
        if item.clip is not None:
            inked = overlap(inked, cached_bounds(item.clip) if item.clip else None)
        return inked and bounds_under(inked, item.matrix)


def ink_bounds(items: Iterable[Item]) -> Area | None:
    """An area that holds all their ink, and may be larger; None if there is none."""
    visit = _Bounds().visit
    areas = [area for item in items if (area := visit(item, None))]
    if len(areas) < 2:
        return areas[0] if areas else None
    return bounds_of(corner for area in areas for corner in area.corners()[::2])


@lru_cache(maxsize=256)
def _drawing_bounds(drawing: Drawing) -> Area | None:
    return ink_bounds(drawing.items)


def overlap(one: Area | None, other: Area | None) -> Area | None:
    common = one and other and one.common(other)
    return common if common and common.width > 0 and common.height > 0 else None
