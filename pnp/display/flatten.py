"""Removes transparency from a page without changing how it looks.

Where something is translucent, a patch of pixels shows it with all that it lies on. Everything else stays as
it is, and whatever nothing translucent covers (most text) is drawn above the patches.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import count
from typing import NamedTuple, Protocol

from msgspec.structs import replace
from PIL import Image, ImageChops

from pnp.display.bounds import cached_bounds, ink_bounds, overlap
from pnp.display.drawing import Bitmap, Container, Group, ImageItem, Item, Leaf, Page
from pnp.display.paints import is_opaque, paints_of
from pnp.display.visitor import Place, Rewriter, leaves
from pnp.model.geometry import (
    INCH,
    Area,
    Matrix,
    bounds_of,
    bounds_under,
    translation,
)
from pnp.text.runs import GlyphRun

_PATCH_DPI = 360  # five pixels to the point
_PIXEL = INCH / _PATCH_DPI
_MOST_PATCHES = 64  # on a page; more become one
_PATCH_PIXELS = 25_000_000  # a larger patch is cut into bands
_CELL = 0.2  # millimetres: the grid on which overlaps are found
_UNSEEN = 4  # a change in a channel, out of 255


class Rasteriser(Hashable, Protocol):
    def images(self, pages: Sequence[Page], dpi: float) -> Iterable[Image.Image]:
        """Each page as RGB pixels, on white."""

    def patches(self, pages: Sequence[Page], dpi: float) -> Iterable[Bitmap]:
        """Each page as an opaque bitmap that matches the vectors beside it."""


class _Mark(NamedTuple):
    item: Leaf
    area: Area | None  # on the page; None if it is clipped away
    translucent: bool


def flatten(page: Page, rasteriser: Rasteriser) -> Page:
    return replace(page, items=_flattened(page.items, Area(0.0, 0.0, page.width, page.height), rasteriser))


@lru_cache(maxsize=4)  # a deck repeats its back on every other page
def _flattened(items: tuple[Item, ...], paper: Area, rasteriser: Rasteriser) -> tuple[Item, ...]:
    marks = _marks(items, paper)
    if not any(mark.translucent for mark in marks):
        return items
    areas = _patch_areas(marks, paper)
    above = _uncovered(marks)
    above |= _text_in_windows(items, marks, above, areas, rasteriser)

    def stays_below(index: int) -> bool:
        item, area, translucent = marks[index]
        if index in above or translucent or area is None:
            return False
        return isinstance(item, GlyphRun) or not any(patch.holds(area) for patch in areas)

    def patch_page(patch: Area) -> Page:
        def shows(index: int) -> bool:
            area = marks[index].area
            return index not in above and area is not None and area.overlaps(patch)

        return _detail(_kept(items, shows), patch)

    bands = [band for area in areas for band in _bands(area)]
    patches = _patches(bands, [patch_page(band) for band in bands], rasteriser)
    return (*_kept(items, stays_below), *patches, *_kept(items, above.__contains__))


def _detail(items: tuple[Item, ...], area: Area) -> Page:
    return Page(area.width, area.height, (Group(items, translation(-area.x, -area.y)),))


def _marks(items: Sequence[Item], paper: Area) -> list[_Mark]:
    return [
        _Mark(item, _seen(item, place, paper), bool(place.effects) or _is_translucent(item))
        for item, place in leaves(items)
    ]


def _seen(item: Leaf, place: Place, paper: Area) -> Area | None:
    """The part of the paper that an item may touch, within the clips around it."""
    inked = ink_bounds((item,))
    seen = overlap(inked and bounds_under(inked, place.matrix), paper)
    for path, matrix in place.clips:
        seen = overlap(seen, bounds_under(cached_bounds(path), matrix) if path else None)
    return seen


class _Filter(Rewriter):
    """Keeps only some leaves, which are numbered as `_marks` meets them."""

    def __init__(self, keep: Callable[[int], bool]) -> None:
        self._keep = keep
        self._numbers = count()

    def leaf(self, item: Leaf, place: Place) -> Item | None:
        return item if self._keep(next(self._numbers)) else None

    def container(self, item: Container, place: Place) -> Item | None:
        inner = place.inside(item)
        if not (kept := inner.matrix.scale and self.rewrite(item.items, inner)):
            return None
        return item if kept == item.items else Group(kept, item.matrix, item.clip, item.effect)


def _kept(items: Sequence[Item], keep: Callable[[int], bool]) -> tuple[Item, ...]:
    return _Filter(keep).rewrite(items)


def _is_translucent(item: Leaf) -> bool:
    if isinstance(item, ImageItem):
        return item.opacity < 1 or item.bitmap.mode == "RGBA"
    return any(paint.alpha > 0 and not is_opaque(paint) for paint in paints_of(item))


def _uncovered(marks: list[_Mark]) -> set[int]:
    """The opaque marks that can be drawn last, as nothing that must go into a patch lies on them."""
    covered: dict[int, int] = {}  # a row of cells, as bits
    above = set()
    for index in reversed(range(len(marks))):
        _, area, translucent = marks[index]
        if area is None:
            continue
        rows = range(int(area.y / _CELL), int(area.bottom / _CELL) + 1)
        bits = (2 << int(area.right / _CELL)) - (1 << int(area.x / _CELL))
        if translucent or any(covered.get(row, 0) & bits for row in rows):
            covered.update({row: covered.get(row, 0) | bits for row in rows})
        else:
            above.add(index)
    return above


def _text_in_windows(
    items: tuple[Item, ...], marks: list[_Mark], above: set[int], patches: list[Area], rasteriser: Rasteriser
) -> set[int]:
    """Finds text that is covered only by a bounding box, such as that of a frame with a transparent window.

    It is found by testing that the page looks the same when the text is drawn last.
    """
    texts = {
        index: area
        for index, (item, area, translucent) in enumerate(marks)
        if isinstance(item, GlyphRun) and area and not translucent and index not in above
        if any(area.overlaps(patch) for patch in patches)
    }
    if not texts:
        return set()
    whole = reduce(_union, texts.values()).grown(_PIXEL)
    in_place = _kept(items, lambda index: index not in above)
    others = _kept(items, lambda index: index not in above and index not in texts)
    lifted = (*others, *_kept(items, texts.__contains__))
    per_mm = min(1 / _PIXEL, math.sqrt(_PATCH_PIXELS / (whole.width * whole.height)))
    first, second = rasteriser.images([_detail(in_place, whole), _detail(lifted, whole)], per_mm * INCH)
    changes = ImageChops.difference(first, second).point([255 * (step > _UNSEEN) for step in range(256)] * 3)

    def changed(area: Area) -> bool:
        edges = (area.x - whole.x, area.y - whole.y, area.right - whole.x, area.bottom - whole.y)
        left, top, right, bottom = (round(edge * per_mm) for edge in edges)
        return changes.crop((left, top, right + 1, bottom + 1)).getbbox() is not None

    return {index for index, area in texts.items() if not changed(area)}


def _patch_areas(marks: list[_Mark], paper: Area) -> list[Area]:
    areas: list[Area] = []
    for _, area, translucent in marks:
        if area and translucent:
            areas = _joined(areas, _snapped(area, paper))
    return areas


def _snapped(area: Area, paper: Area) -> Area:
    """Grown to whole pixels, with one to spare for smoothed edges."""
    left, top = (max(0, math.floor(edge / _PIXEL) - 1) for edge in (area.x, area.y))
    right = math.ceil(min(area.right + _PIXEL, paper.right) / _PIXEL - 1e-6)
    bottom = math.ceil(min(area.bottom + _PIXEL, paper.bottom) / _PIXEL - 1e-6)
    return Area(left * _PIXEL, top * _PIXEL, (right - left) * _PIXEL, (bottom - top) * _PIXEL)


def _union(first: Area, second: Area) -> Area:
    return bounds_of((*first.corners(), *second.corners()))


def _joined(areas: list[Area], new: Area) -> list[Area]:
    while touched := [area for area in areas if len(areas) >= _MOST_PATCHES or area.overlaps(new)]:
        areas = [area for area in areas if area not in touched]
        new = reduce(_union, touched, new)
    return [*areas, new]


def _bands(area: Area) -> Iterator[Area]:
    height = round(area.height / _PIXEL)
    rows = _PATCH_PIXELS // round(area.width / _PIXEL)
    for top in range(0, height, rows):
        # Each overlaps the next by a row, so that no hairline opens between them.
        yield Area(area.x, area.y + top * _PIXEL, area.width, min(rows + 1, height - top) * _PIXEL)


def _patches(areas: list[Area], pages: list[Page], rasteriser: Rasteriser) -> Iterator[ImageItem]:
    for area, bitmap in zip(areas, rasteriser.patches(pages, _PATCH_DPI), strict=True):
        yield ImageItem(bitmap, Matrix(area.width, 0.0, 0.0, area.height, area.x, area.y))
