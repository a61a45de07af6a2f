"""Putting a picture in its box: crop, fit, focus, zoom, clip and bleed."""

import math
from functools import lru_cache

from msgspec.structs import replace

from pnp.display.bitmaps import cut_out, enlarged
from pnp.display.drawing import Group, ImageItem, Item, PathItem, Use
from pnp.draw.bleed import Trim, placed_outline
from pnp.draw.inspection import ArtError
from pnp.model.colors import Color
from pnp.model.faces import ImageElement
from pnp.model.geometry import Area, Matrix, bounds_under, polyline, rectangle, scaling, translation
from pnp.text.typeset import label, text_width

# Art that fills the unit square.
Picture = ImageItem | Use | Group

_SEAM = 0.1  # millimetres by which a mirror image is tucked under its neighbour, so no hairline shows
_MOST_MIRRORS = 12  # on each side
_PLACEHOLDER_INK, _PLACEHOLDER_PAPER = Color(150, 30, 60), Color(244, 236, 238)
_UNIT = Area(0.0, 0.0, 1.0, 1.0)
_LEAST_CROP = 0.001  # of a picture's side
_CRISP_DPI, _CRISP_PIXELS = 600, 16_000_000

_cut_out = lru_cache(maxsize=256)(cut_out)
_enlarged = lru_cache(maxsize=64)(enlarged)


def window_of(element: ImageElement, width: float, height: float) -> Area:
    """The part of a picture that `crop` keeps, in shares of its width and height."""
    if not element.crop:
        return _UNIT
    sides = width, height, width, height
    window = Area(*(share + more / side for (share, more), side in zip(element.crop, sides, strict=True)))
    if min(window.width, window.height) < _LEAST_CROP or not _UNIT.holds(window):
        raise ArtError(f"is {width:g} x {height:g}, and the `crop` must lie inside that")
    return window


def cropped_picture(picture: Picture, window: Area) -> Picture:
    if window == _UNIT:
        return picture
    if isinstance(picture, ImageItem) and picture.bitmap.format == "png" and not picture.bitmap.original:
        picture = _without_neighbours(picture, window)
    enlarge = translation(-window.x, -window.y).then(scaling(1 / window.width, 1 / window.height))
    picture = _moved(picture, enlarge)
    fits = isinstance(picture, ImageItem) and _UNIT.holds(bounds_under(_UNIT, picture.matrix))
    return picture if fits else Group((picture,), clip=rectangle(_UNIT))


def _without_neighbours(image: ImageItem, window: Area) -> ImageItem:
    """Crops to the pixels that show. A clip alone would let a hairline of the next sprite through."""
    bitmap = image.bitmap
    own = bounds_under(window, image.matrix.inverse().then(scaling(bitmap.width, bitmap.height)))
    left, top = math.floor(own.x + 1e-6), math.floor(own.y + 1e-6)
    right, bottom = math.ceil(own.right - 1e-6), math.ceil(own.bottom - 1e-6)
    part = Matrix(right - left, 0, 0, bottom - top, left, top).then(
        scaling(1 / bitmap.width, 1 / bitmap.height)
    )
    return ImageItem(_cut_out(bitmap, (left, top, right, bottom)), part.then(image.matrix), image.opacity)


def crisp(picture: Picture, dpi: float) -> Picture:
    if isinstance(picture, Group):
        (whole,) = picture.items
        assert isinstance(whole, ImageItem)
        return replace(picture, items=(crisp(whole, dpi),))
    assert isinstance(picture, ImageItem)
    bitmap = picture.bitmap
    times = min(math.ceil(_CRISP_DPI / dpi), math.isqrt(_CRISP_PIXELS // (bitmap.width * bitmap.height)))
    return replace(picture, bitmap=_enlarged(bitmap, times)) if times > 1 else picture


def fitted(width: float, height: float, element: ImageElement) -> Area:
    """Where the whole of a picture lies, with what its box cuts away."""
    area = element.area
    if element.fit == "stretch":
        width, height = area.width * element.zoom, area.height * element.zoom
    else:
        scale = (max if element.fit == "cover" else min)(area.width / width, area.height / height)
        width, height = width * scale * element.zoom, height * scale * element.zoom
    (x, y), (right, down) = element.focus, element.offset
    return Area(
        area.x + (area.width - width) * x + right, area.y + (area.height - height) * y + down, width, height
    )


def placed_picture(picture: Picture, whole: Area, element: ImageElement, trim: Trim | None) -> list[Item]:
    box = element.area
    seen = whole if box.holds(whole) else box if whole.holds(box) else box.common(whole)
    if min(seen.width, seen.height) <= 0:
        raise ArtError("lies completely outside its box; give it a smaller `offset`")
    # A tinted picture is a symbol: its mirror image would only be a stray mark beside the cut.
    symbol = element.tint is not None and element.fit == "contain"
    wanted = trim.extended(seen) if trim and not symbol else seen
    clear = isinstance(picture, ImageItem) and (
        picture.opacity < 1 or (picture.bitmap.mode == "RGBA" and not picture.bitmap.original)
    )
    seam = _SEAM / 5 if clear else _SEAM
    items: list[Item] = [
        _moved(picture, Matrix(width, 0.0, 0.0, height, x, y))
        for y, height in _mirrors(whole.y, whole.height, wanted.y, wanted.bottom, seam)
        for x, width in _mirrors(whole.x, whole.width, wanted.x, wanted.right, seam)
    ]
    if len(items) > 1 or not wanted.holds(whole):
        items = [Group(tuple(items), clip=rectangle(wanted))]
    if element.clip:
        clip = trim and trim.run_on(element.clip, element.area)
        items = [Group(tuple(items), clip=clip or placed_outline(element.clip, element.area))]
    return items


def _mirrors(start: float, size: float, low: float, high: float, seam: float) -> list[tuple[float, float]]:
    """The origin and signed size of each copy that it takes to reach from low to high; the original last."""
    step = size - min(seam, size / 2)
    before, after = (
        min(_MOST_MIRRORS, max(0, math.ceil((gap - 1e-6) / step)))
        for gap in (start - low, high - start - size)
    )
    return [
        (start + index * step + size, -size) if index % 2 else (start + index * step, size)
        for index in sorted(range(-before, after + 1), key=abs, reverse=True)
    ]


def _moved(picture: Picture, matrix: Matrix) -> Picture:
    return replace(picture, matrix=picture.matrix.then(matrix))


def placeholder(element: ImageElement, name: str) -> list[Item]:
    """A crossed box with the name of the file that should be there."""
    area = element.area
    a, b, c, d = area.corners()
    edge = placed_outline(element.clip, area) if element.clip else rectangle(area)
    size = min(8.0, area.width * 0.9 / max(text_width(name, 1.0), 0.01), area.height * 2)
    x, y = area.centre
    band = Area(area.x, y - size * 0.25, area.width, size * 0.5)
    items: tuple[Item, ...] = (
        PathItem(edge, _PLACEHOLDER_PAPER),
        PathItem(polyline((a, c)) + polyline((b, d)), None, _PLACEHOLDER_INK, 0.1),
        PathItem(rectangle(band), _PLACEHOLDER_PAPER),
        PathItem(edge, None, _PLACEHOLDER_INK, 0.4),
        *label(name, x, y + size * 0.12, size, color=_PLACEHOLDER_INK, anchor="center"),
    )
    return [Group(items, clip=edge)]
