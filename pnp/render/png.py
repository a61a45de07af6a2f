"""Pages as pixels, drawn by pdfium from their PDF so that the two cannot differ."""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

import pypdfium2 as pdfium
from PIL import Image

from pnp.display.bitmaps import png_bytes
from pnp.display.drawing import Page
from pnp.model import limits
from pnp.model.findings import OptionError, error
from pnp.model.geometry import INCH, POINT
from pnp.render.pdf.writer import pdf_bytes

Size = tuple[int, int]

_PDFIUM = threading.RLock()  # pdfium is not thread-safe, even across documents


def _pixel_size(page: Page, dpi: float) -> Size:
    return max(1, round(page.width / INCH * dpi)), max(1, round(page.height / INCH * dpi))


def page_images(
    pages: Sequence[Page], *, dpi: float = 300, transparent: bool = False
) -> Iterator[Image.Image]:
    """Each page as RGB on white, or as RGBA."""
    return _rendered(pages, _sizes(pages, dpi), transparent)


def png_files(
    pages: Sequence[Page], *, dpi: float = 300, transparent: bool = False, jobs: int = 1
) -> Iterator[bytes]:
    """`page_images`, encoded by `jobs` threads. Each file records `dpi`."""
    images = page_images(pages, dpi=dpi, transparent=transparent)
    encode = partial(png_bytes, dpi=dpi)
    return map(encode, images) if jobs <= 1 else _in_threads(encode, images, jobs)


def pdf_page_images(
    data: bytes, indexes: Iterable[int], pixels: Callable[[float, float], Size]
) -> Iterator[tuple[int, tuple[float, float], Image.Image]]:
    """The index, size in millimetres and RGBA image of each of these pages that a PDF has."""
    try:
        with _PDFIUM:
            document = pdfium.PdfDocument(data)
            sizes = {index: document.get_page_size(index) for index in indexes if 0 <= index < len(document)}
    except pdfium.PdfiumError:
        return
    try:
        for index, (width, height) in sizes.items():
            size = width * POINT, height * POINT
            yield index, size, _render(document, index, pixels(*size), transparent=True)
    finally:
        with _PDFIUM:
            document.close()


def _sizes(pages: Sequence[Page], dpi: float) -> list[Size]:
    if not 0 < dpi <= 100_000:
        raise OptionError("an image needs a resolution of 1 to 100,000 dpi")
    sizes = [_pixel_size(page, dpi) for page in pages]
    for page, (width, height) in zip(pages, sizes, strict=True):
        if width * height > limits.PIXELS:
            raise error(
                "image-too-large",
                f"a picture of {page.width:g} x {page.height:g} mm would be {width:,} x {height:,} pixels, "
                f"and the limit is {limits.PIXELS:,} in all; make the piece smaller, or use PDF or SVG",
            )
    return sizes


def _rendered(pages: Sequence[Page], sizes: list[Size], transparent: bool) -> Iterator[Image.Image]:
    if not pages:
        return
    data = pdf_bytes(pages, title="")
    with _PDFIUM:
        document = pdfium.PdfDocument(data)
    try:
        for index, size in enumerate(sizes):
            yield _render(document, index, size, transparent)
    finally:
        with _PDFIUM:
            document.close()


def _render(document: pdfium.PdfDocument, index: int, size: Size, transparent: bool) -> Image.Image:
    raw = pdfium.raw
    with _PDFIUM:
        page = document[index]
        layout = raw.FPDFBitmap_BGRA if transparent else raw.FPDFBitmap_BGRx
        bitmap = pdfium.PdfBitmap.new_native(*size, layout)
        try:
            bitmap.fill_rect((255, 255, 255, 0 if transparent else 255), 0, 0, *size)
            # Not page.render, which takes a scale and rounds 825.0001 pixels up to 826.
            raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, 0)
            mode, stored = ("RGBA", "BGRA") if transparent else ("RGB", "BGRX")
            return Image.frombytes(mode, size, bitmap.buffer, "raw", stored, bitmap.stride)
        finally:
            bitmap.close()
            page.close()


def _in_threads(
    encode: Callable[[Image.Image], bytes], images: Iterator[Image.Image], jobs: int
) -> Iterator[bytes]:
    """In order, and with only a few images in memory at a time."""
    pending: deque[Future[bytes]] = deque()
    with ThreadPoolExecutor(jobs) as pool:
        for image in images:
            pending.append(pool.submit(encode, image))
            if len(pending) > jobs:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
