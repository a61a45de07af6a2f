"""Colour for a press. What the designer gave as CMYK is passed on untouched, and the rest is separated."""

from collections.abc import Iterator, Sequence
from functools import cache, reduce

from msgspec.structs import replace
from PIL import Image, ImageChops

from pnp.display.bitmaps import as_png, decoded, inks_of, opened_bytes, with_original
from pnp.display.drawing import Bitmap, Container, Item, Original, Page
from pnp.display.paints import paints_in
from pnp.display.visitor import Place, Rewriter
from pnp.model.colors import Color
from pnp.model.inks import Cmyk
from pnp.render.numbers import decimal
from pnp.render.pdf.file import PdfFile
from pnp.render.pdf.images import embed_cmyk, embed_image
from pnp.render.pdf.separation import Separator
from pnp.render.png import ScreenRasteriser, page_images

_GRADIENT_STEPS = 12
_FULLY_LIT = 32  # a change in a channel, out of 255; a smaller one keeps some of the inks beneath


def _numbers(inks: Cmyk) -> str:
    # Rounded down, or four roundings could carry the total past the limit.
    return " ".join(decimal(ink * 10_000 // 255 / 10_000, 4) for ink in inks)


def _cmyk_data(bitmap: Bitmap) -> bytes | None:
    return bitmap.original.data if bitmap.original and bitmap.original.kind == "cmyk" else None


def has_own_inks(paint: Color | Bitmap) -> bool:
    return bool(
        paint.inks if isinstance(paint, Color) else _cmyk_data(paint) or (paint.color and paint.color.inks)
    )


def separated(bitmap: Bitmap, separator: Separator, size: tuple[int, int] | None = None) -> Image.Image:
    """Its inks; or, with a `size`, a sample of them."""
    size = size or (bitmap.width, bitmap.height)
    if data := _cmyk_data(bitmap):
        return inks_of(opened_bytes(data)).resize(size, Image.Resampling.NEAREST)
    if bitmap.color:
        return Image.new("CMYK", size, separator.flat(bitmap.color))
    return separator.separated(decoded(bitmap, "RGB").resize(size, Image.Resampling.NEAREST))


class PressInks:
    space, steps = "/DeviceCMYK", _GRADIENT_STEPS

    def __init__(self, separator: Separator) -> None:
        self._separator = separator
        self._flat, self._fine = cache(separator.flat), cache(separator.fine)

    def components(self, color: Color) -> str:
        return _numbers(self._flat(color))

    def fill(self, color: Color) -> str:
        return f"{self.components(color)} k "

    def fine(self, color: Color) -> str:
        return f"{_numbers(self._fine(color))} k "

    def image(self, file: PdfFile, bitmap: Bitmap) -> str:
        if data := _cmyk_data(bitmap):
            return embed_cmyk(file, bitmap, data)
        # Lossless, as JPEG's ripples would break the ink limit.
        return embed_image(file, separated(bitmap, self._separator), level=3)


class _PlateInks:
    """Three of the four inks as red, green and blue, with full ink as 0, so that pdfium can mix them."""

    space, steps = "/DeviceRGB", _GRADIENT_STEPS

    def __init__(self, separator: Separator, plates: tuple[int, int, int]) -> None:
        self._separator, self._plates = separator, plates
        self._flat, self._fine = cache(separator.flat), cache(separator.fine)

    def _numbers(self, inks: Cmyk) -> str:
        return " ".join(decimal(1 - inks[plate] / 255, 4) for plate in self._plates)

    def components(self, color: Color) -> str:
        return self._numbers(self._flat(color))

    def fill(self, color: Color) -> str:
        return f"{self.components(color)} rg "

    def fine(self, color: Color) -> str:
        return f"{self._numbers(self._fine(color))} rg "

    def image(self, file: PdfFile, bitmap: Bitmap) -> str:
        inks = ImageChops.invert(separated(bitmap, self._separator)).split()
        alpha = decoded(bitmap, "RGBA").getchannel("A") if bitmap.mode == "RGBA" else None
        return embed_image(file, Image.merge("RGB", [inks[plate] for plate in self._plates]), alpha, level=1)


class _WithoutScreens(Rewriter):
    def container(self, item: Container, place: Place) -> Item | None:
        return None if item.effect and item.effect.blend == "screen" else super().container(item, place)


class PressRasteriser(ScreenRasteriser):
    """A patch that shows CMYK colours is mixed ink by ink, or it would not match what is around it."""

    def __init__(self, separator: Separator) -> None:
        self._separator = separator
        self._plates = _PlateInks(separator, (0, 1, 2)), _PlateInks(separator, (3, 3, 3))

    def patches(self, pages: Sequence[Page], dpi: float) -> Iterator[Bitmap]:
        for page, bitmap in zip(pages, super().patches(pages, dpi), strict=True):
            if any(map(has_own_inks, paints_in(page.items))):
                inks = Image.merge("RGBA", self._inks(page, dpi).split())
                bitmap = with_original(bitmap, Original("cmyk", as_png(inks, compress_level=3)))
            yield bitmap

    def _inks(self, page: Page, dpi: float) -> Image.Image:
        unlit = replace(page, items=_WithoutScreens().rewrite(page.items))
        colored, black = (next(page_images([unlit], dpi=dpi, inks=inks)) for inks in self._plates)
        inks = ImageChops.invert(Image.merge("CMYK", [*colored.split(), black.getchannel(0)]))
        if unlit.items == page.items:
            return inks
        # Ink by ink, even a black screen would lighten. So what a screen lights up is separated from RGB.
        after, before = page_images([page, unlit], dpi=dpi)
        change = reduce(ImageChops.lighter, ImageChops.difference(after, before).split())
        lit = change.point(lambda level: min(255, level * 255 // _FULLY_LIT))
        return Image.composite(self._separator.separated(after), inks, lit)
