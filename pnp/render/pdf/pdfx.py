"""Pages as PDF/X-1a:2003, for a press: CMYK within an ink limit, and no transparency."""

from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cache

from msgspec.structs import replace
from PIL import Image

from pnp.display.bitmaps import as_png, decoded
from pnp.display.drawing import Bitmap, Page
from pnp.display.flatten import flatten
from pnp.model.colors import Color
from pnp.model.geometry import Area
from pnp.render.numbers import decimal
from pnp.render.pdf.file import Entries, PdfFile, pdf_text
from pnp.render.pdf.images import embed_png
from pnp.render.pdf.separation import Cmyk, Separator
from pnp.render.pdf.writer import document_info, write_pages
from pnp.render.png import page_images

_VERSION = "(PDF/X-1a:2003)"
_FIXED_DATE = datetime(2000, 1, 1, tzinfo=UTC)
_SWOP = {
    "OutputConditionIdentifier": "(CGATS TR 001)",
    "RegistryName": "(http://www.color.org)",
    "Info": pdf_text("U.S. Web Coated (SWOP) v2"),
}


def pdfx_bytes(
    pages: Iterable[Page],
    *,
    title: str,
    profile: bytes | None = None,
    ink_limit: int = 240,
    date: datetime = _FIXED_DATE,
) -> bytes:
    """`profile` is the press's ICC profile; without one, colours are separated for SWOP by formula.

    The standard demands a date. It is fixed by default, so that the same pages give the same bytes.
    """
    separator = Separator(profile, ink_limit)
    file = PdfFile()
    catalog = write_pages(
        file, (flatten(_boxed(page), page_images) for page in pages), PressInks(file, separator)
    )
    condition: Entries = _SWOP
    if profile is not None:
        condition = {
            "OutputConditionIdentifier": "(Custom)",
            "Info": pdf_text(separator.condition),
            "DestOutputProfile": file.stream(profile, {"N": 4}),
        }
    intent: Entries = {"Type": "/OutputIntent", "S": "/GTS_PDFX", **condition}
    stamp = f"(D:{date.astimezone(UTC):%Y%m%d%H%M%S}Z)"
    info = {
        **document_info(title.strip() or "Untitled"),
        "CreationDate": stamp,
        "ModDate": stamp,
        "Trapped": "/False",
        "GTS_PDFXVersion": _VERSION,
        "GTS_PDFXConformance": _VERSION,
    }
    return file.finish({**catalog, "OutputIntents": [intent]}, info, (1, 3))


def _boxed(page: Page) -> Page:
    paper = Area(0.0, 0.0, page.width, page.height)
    trim = page.trim or page.bleed or paper
    bleed = page.bleed or paper
    if not (paper.holds(bleed) and bleed.holds(trim)):
        raise ValueError("a page's trim box must lie within its bleed box, and that within the page")
    return replace(page, trim=trim, bleed=bleed)


def _operator(inks: Cmyk) -> str:
    # Rounded down, or four roundings could carry the total past the limit.
    return " ".join(decimal(ink * 10_000 // 255 / 10_000, 4) for ink in inks) + " k "


class PressInks:
    def __init__(self, file: PdfFile, separator: Separator) -> None:
        self._file = file
        self._separator = separator
        self._flat = cache(separator.flat)
        self._fine = cache(separator.fine)

    def fill(self, color: Color) -> str:
        return _operator(self._flat(color))

    def fine(self, color: Color) -> str:
        return _operator(self._fine(color))

    def image(self, bitmap: Bitmap) -> str:
        inks = self._separator.separated(decoded(bitmap, "RGB"))
        # Lossless, as JPEG's ripples would break the ink limit. PNG filters any four channels alike.
        channels = Image.frombytes("RGBA", inks.size, inks.tobytes())
        return embed_png(self._file, as_png(channels, compress_level=3), 4)
