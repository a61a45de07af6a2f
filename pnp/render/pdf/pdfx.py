"""Pages as PDF/X-1a:2003, for a press: CMYK within an ink limit, and no transparency."""

from collections.abc import Iterable
from datetime import UTC, datetime

from msgspec.structs import replace

from pnp.display.drawing import Page
from pnp.display.flatten import flatten
from pnp.model.geometry import Area
from pnp.render.pdf.file import Entries, PdfFile, pdf_text
from pnp.render.pdf.press import PressInks, PressRasteriser
from pnp.render.pdf.separation import Separator
from pnp.render.pdf.writer import document_info, write_pages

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
    rasteriser = PressRasteriser(separator)
    catalog = write_pages(file, (flatten(_boxed(page), rasteriser) for page in pages), PressInks(separator))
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
    return b"".join(file.finish({**catalog, "OutputIntents": [intent]}, info, (1, 3)))


def _boxed(page: Page) -> Page:
    paper = Area(0.0, 0.0, page.width, page.height)
    trim = page.trim or page.bleed or paper
    bleed = page.bleed or paper
    if not (paper.holds(bleed) and bleed.holds(trim)):
        raise ValueError("a page's trim box must lie within its bleed box, and that within the page")
    return replace(page, trim=trim, bleed=bleed)
