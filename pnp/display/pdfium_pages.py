"""Pages of a PDF as pixels, for PDF art and for pnp's own files alike."""

import threading

import pypdfium2 as pdfium
from PIL import Image

PDFIUM = threading.RLock()  # pdfium is not thread-safe, even across documents


def page_pixels(
    document: pdfium.PdfDocument, index: int, size: tuple[int, int], transparent: bool = False
) -> Image.Image:
    raw = pdfium.raw
    with PDFIUM:
        page = document[index]
        layout = raw.FPDFBitmap_BGRA if transparent else raw.FPDFBitmap_BGRx
        bitmap = pdfium.PdfBitmap.new_native(*size, layout)
        try:
            bitmap.fill_rect((255, 255, 255, 0 if transparent else 255), 0, 0, *size)
            # Not page.render, which takes a scale and rounds 825.0001 pixels up to 826.
            raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, 0)
            mode, order = ("RGBA", "BGRA") if transparent else ("RGB", "BGRX")
            return Image.frombytes(mode, size, bitmap.buffer, "raw", order, bitmap.stride)
        finally:
            bitmap.close()
            page.close()
