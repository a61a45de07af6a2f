"""Faces and pages as the SVG files that the page shows."""

import io
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Literal

from msgspec.structs import replace

from pnp.display.drawing import Bitmap, Drawing, Group, Page, PathItem, Use
from pnp.display.outlines import offset
from pnp.model.colors import WHITE, Color
from pnp.model.geometry import STANDARD_BLEED, translation
from pnp.render.svg.writer import data_uri, svg_bytes

Size = Literal["small", "large"]
_CACHE_BYTES = 64_000_000

_PIXELS = {"small": 800, "large": 2400}  # the longest side of a photograph
_TRIM, _SAFE, _VEIL = Color(0xE0, 0x1E, 0x78), Color(0x00, 0x96, 0xC8), Color(255, 255, 255, 0.55)
_HALO = Color(255, 255, 255, 0.8)


class ByteCache:
    """A cache that drops the least recently used entries once it holds more than `limit` bytes."""

    def __init__(self, limit: int) -> None:
        self.size = 0
        self._limit = limit
        self.kept: OrderedDict[Hashable, bytes] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], bytes]) -> bytes:
        if key in self.kept:
            self.kept.move_to_end(key)
            return self.kept[key]
        self.kept[key] = data = make()
        self.size += len(data)
        while self.size > self._limit:
            self.size -= len(self.kept.popitem(last=False)[1])
        return data


class Pictures:
    """A browser does not load an SVG picture's links, so each embeds reduced copies of its photographs."""

    def __init__(self) -> None:
        self._cache = ByteCache(_CACHE_BYTES)

    def svg(self, name: str, size: Size, page: Callable[[], Page]) -> bytes:
        """`name` must change whenever anything on the page does."""
        return self._cache.get((name, size), lambda: self.render(page(), size))

    def keep(self, name: str, size: Size, picture: bytes) -> None:
        self._cache.get((name, size), lambda: picture)

    def recall(self, name: str) -> bytes | None:
        """A page of an earlier draft, if it is still kept."""
        return self._cache.kept.get((name, "small"))

    def render(self, page: Page, size: Size) -> bytes:
        def image_url(bitmap: Bitmap) -> str:
            if max(bitmap.width, bitmap.height) <= _PIXELS[size]:
                return data_uri(bitmap)
            data = self._cache.get((bitmap.digest, size), lambda: _reduced(bitmap, _PIXELS[size]))
            return data_uri(replace(bitmap, source=data, format="png" if bitmap.mode == "RGBA" else "jpeg"))

        return svg_bytes(page, image_url=image_url)


def _reduced(bitmap: Bitmap, pixels: int) -> bytes:
    from PIL import Image

    from pnp.display.bitmaps import image_of

    file = io.BytesIO()
    with image_of(bitmap) as stored:
        image = stored.convert("RGBA") if bitmap.color else stored
        image.thumbnail((pixels, pixels), Image.Resampling.BICUBIC, reducing_gap=1.0)
        if bitmap.mode == "RGBA":
            image.save(file, "PNG", compress_level=1)
        else:
            image.save(file, "JPEG", quality=88)
    return file.getvalue()


def finished(drawing: Drawing) -> Page:
    """The face as it is once cut out."""
    return Page(
        drawing.width, drawing.height, (PathItem(drawing.cut, fill=WHITE), Use(drawing, clip=drawing.cut))
    )


def with_lines(drawing: Drawing, size: Size) -> Page:
    """The face with its bleed, paled, and its trim and safe lines."""
    bleed = offset(drawing.cut, STANDARD_BLEED)
    around = drawing.width + drawing.height
    width = max(0.25, around / 380) if size == "small" else around / 800
    items = (
        PathItem(bleed, fill=WHITE),
        Use(drawing, clip=bleed),
        PathItem((*bleed, *drawing.cut), fill=_VEIL, even_odd=True),
        PathItem((*drawing.cut, *drawing.safe), stroke=_HALO, width=1.8 * width),
        PathItem(drawing.cut, stroke=_TRIM, width=width),
        PathItem(drawing.safe, stroke=_SAFE, width=width, dash=(5 * width, 3 * width)),
    )
    placed = Group(items, translation(STANDARD_BLEED, STANDARD_BLEED))
    return Page(drawing.width + 2 * STANDARD_BLEED, drawing.height + 2 * STANDARD_BLEED, (placed,))
