"""Putting a picture in its box: fit, focus, clip and bleed."""

import math

from pnp.display.drawing import Group, ImageItem, Item, PathItem, Use
from pnp.draw.bleed import Trim, placed_outline
from pnp.model.colors import Color
from pnp.model.faces import ImageElement
from pnp.model.geometry import Area, Matrix, polyline, rectangle
from pnp.text.typeset import label, text_width

# Art that fills the unit square.
Picture = ImageItem | Use

_SEAM = 0.1  # millimetres by which a mirror image is tucked under its neighbour, so no hairline shows
_MOST_MIRRORS = 12  # on each side
_PLACEHOLDER_INK, _PLACEHOLDER_PAPER = Color(150, 30, 60), Color(244, 236, 238)


def fitted(width: float, height: float, element: ImageElement) -> Area:
    """Where the whole of a picture lies, with what `cover` crops away."""
    area = element.area
    if element.fit == "stretch":
        return area
    scale = (max if element.fit == "cover" else min)(area.width / width, area.height / height)
    width, height = width * scale, height * scale
    x, y = element.focus
    return Area(area.x + (area.width - width) * x, area.y + (area.height - height) * y, width, height)


def placed_picture(picture: Picture, whole: Area, element: ImageElement, trim: Trim | None) -> list[Item]:
    seen = element.area if element.fit == "cover" else whole
    # A tinted picture is a symbol: its mirror image would only be a stray mark beside the cut.
    symbol = element.tint is not None and element.fit == "contain"
    wanted = trim.extended(seen) if trim and not symbol else seen
    clear = isinstance(picture, ImageItem) and (picture.opacity < 1 or picture.bitmap.mode == "RGBA")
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
    if isinstance(picture, Use):
        return Use(picture.drawing, picture.matrix.then(matrix), picture.clip)
    return ImageItem(picture.bitmap, picture.matrix.then(matrix), picture.opacity)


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
