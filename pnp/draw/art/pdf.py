"""A page of a PDF used as art. PDF output keeps it as vectors, and the other formats use pixels."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager

import pypdfium2 as pdfium
from PIL import Image, ImageChops

from pnp.display.bitmaps import lossless, with_original
from pnp.display.drawing import Bitmap, ImageItem, Original
from pnp.display.pdfium_pages import PDFIUM, page_pixels
from pnp.draw.art.rendered import Renderings
from pnp.draw.inspection import ArtError
from pnp.model.colors import Color
from pnp.model.findings import plural
from pnp.model.geometry import IDENTITY

_COMPARED = 200, 200  # pixels
_UNSEEN = 24  # a change in a channel, out of 255


class PdfArt:
    pixels: tuple[int, int] | None = None
    loss_code = "pdf-loss"

    def __init__(self, data: bytes, page: int, dpi: float) -> None:
        self._data, self._index = data, page - 1
        with _opened(data) as document:
            if page > len(document):
                raise ArtError(f"has {plural(len(document), 'page')}, so there is no page {page}")
            self.width, self.height = document.get_page_size(self._index)
            alone = _page_alone(document, self._index)
            losses = [
                f"uses the font {name} but does not include it, so a different font may print; embed its "
                "fonts, or convert its text to outlines"
                for name in _missing_fonts(document[self._index])[:1]
            ]
            with _opened(alone) as copy:
                seen = page_pixels(document, self._index, _COMPARED), page_pixels(copy, 0, _COMPARED)
        # Which layers are hidden is a setting of the whole file, and does not go along with a page.
        self._original = Original("pdf", alone) if _alike(*seen) else None
        if not (self._original or losses):  # a stand-in for a missing font can differ too
            losses.append("has hidden layers, so it prints as pixels; delete them to keep it as vectors")
        self.losses = tuple(losses)
        self._renderings = Renderings((self.width, self.height), dpi, self._rendered, "is a PDF")

    def picture(self, tint: Color | None, opacity: float, inches: tuple[float, float]) -> ImageItem:
        return ImageItem(self._renderings.bitmap(tint, inches), IDENTITY, opacity)

    def _rendered(self, width: int, height: int) -> Bitmap:
        with _opened(self._data) as document:
            bitmap = lossless(page_pixels(document, self._index, (width, height), transparent=True))
        return with_original(bitmap, self._original) if self._original else bitmap


@contextmanager
def _opened(data: bytes) -> Iterator[pdfium.PdfDocument]:
    try:
        with PDFIUM, pdfium.PdfDocument(data) as document:
            yield document
    except pdfium.PdfiumError:
        raise ArtError("is a PDF that is damaged or needs a password; save it again without one") from None


def _page_alone(document: pdfium.PdfDocument, index: int) -> bytes:
    """A file of just that page's drawing, without its links, scripts or notes."""
    with pdfium.PdfDocument.new() as alone:
        page = alone.new_page(*document.get_page_size(index))
        page.insert_obj(document.page_as_xobject(index, alone).as_pageobject())
        page.gen_content()
        alone.save(file := io.BytesIO())
    return _without_date(file.getvalue())


def _without_date(data: bytes) -> bytes:
    """pdfium adds the time and a random id. Zeros of the same length keep builds repeatable."""
    return re.sub(
        rb"(?<=/CreationDate\(D:)\d+|(?<=/ID\[<)\w+><\w+(?=>\])",
        lambda match: re.sub(rb"\w", b"0", match[0]),
        data,
    )


def _missing_fonts(page: pdfium.PdfPage) -> list[str]:
    fonts = (text.get_font() for text in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_TEXT]))
    return [font.get_base_name() for font in fonts if not pdfium.raw.FPDFFont_GetIsEmbedded(font)]


def _alike(one: Image.Image, other: Image.Image) -> bool:
    return max(ImageChops.difference(one, other).tobytes()) <= _UNSEEN
