"""How colour is written in a PDF."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Protocol

from pnp.display.drawing import Bitmap
from pnp.model.colors import Color
from pnp.render.numbers import decimal
from pnp.render.pdf.file import PdfFile
from pnp.render.pdf.images import embed_bitmap


class Inks(Hashable, Protocol):
    space: str  # of a gradient
    steps: int  # into which a gradient is divided between two stops, where inks do not change evenly

    def components(self, color: Color) -> str:
        """Its numbers in `space`."""

    def fill(self, color: Color) -> str:
        """The operator that sets a fill colour. In upper case it sets the stroke's."""

    def fine(self, color: Color) -> str:
        """The same, for text and thin lines."""

    def image(self, file: PdfFile, bitmap: Bitmap) -> str:
        """Embed the bitmap, and give its reference."""


class ScreenInks:
    """RGB, with greys as grey so that a printer uses its black alone for them."""

    space, steps = "/DeviceRGB", 1

    def components(self, color: Color) -> str:
        return " ".join(decimal(value / 255, 4) for value in color[:3])

    @staticmethod
    @lru_cache(maxsize=4096)
    def fill(color: Color) -> str:
        red, green, blue = (decimal(value / 255, 4) for value in color[:3])
        return f"{red} g " if red == green == blue else f"{red} {green} {blue} rg "

    fine = fill

    def image(self, file: PdfFile, bitmap: Bitmap) -> str:
        if bitmap.original and bitmap.original.kind == "pdf":
            from pnp.render.pdf.embedded_pdf import embed_page

            return embed_page(file, bitmap.original.data)
        return embed_bitmap(file, bitmap)


SCREEN_INKS = ScreenInks()
