"""Pages as pixels, drawn by pdfium from their PDF so that the two cannot differ."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

import pypdfium2 as pdfium
from PIL import Image

from pnp.display.bitmaps import png_bytes, stored
from pnp.display.drawing import Bitmap, Page
from pnp.display.pdfium_pages import PDFIUM, page_pixels
from pnp.model import limits
from pnp.model.findings import OptionError, error
from pnp.model.geometry import INCH, POINT
from pnp.render.pdf.inks import SCREEN_INKS, Inks
from pnp.render.pdf.writer import pdf_bytes

Size = tuple[int, int]


def _pixel_size(page: Page, dpi: float) -> Size:
    return max(1, round(page.width / INCH * dpi)), max(1, round(page.height / INCH * dpi))


def page_images(
    pages: Sequence[Page], *, dpi: float = 300, transparent: bool = False, inks: Inks = SCREEN_INKS
) -> Iterator[Image.Image]:
    """Each page as RGB on white, or as RGBA."""
    return _rendered(pages, _sizes(pages, dpi), transparent, inks)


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
        with PDFIUM:
            document = pdfium.PdfDocument(data)
            sizes = {index: document.get_page_size(index) for index in indexes if 0 <= index < len(document)}
    except pdfium.PdfiumError:
        return
    try:
        for index, (width, height) in sizes.items():
            size = width * POINT, height * POINT
            yield index, size, page_pixels(document, index, pixels(*size), transparent=True)
    finally:
        with PDFIUM:
            document.close()


class ScreenRasteriser:
    """What flattening needs: see pnp.display.flatten.Rasteriser."""

    def images(self, pages: Sequence[Page], dpi: float) -> Iterator[Image.Image]:
        return page_images(pages, dpi=dpi)

    def patches(self, pages: Sequence[Page], dpi: float) -> Iterator[Bitmap]:
        for image in self.images(pages, dpi):
            yield stored(png_bytes(image, dpi=dpi), "png", "RGB", *image.size)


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


def _rendered(
    pages: Sequence[Page], sizes: list[Size], transparent: bool, inks: Inks
) -> Iterator[Image.Image]:
    if not pages:
        return
    data = pdf_bytes(pages, title="", inks=inks)
    with PDFIUM:
        document = pdfium.PdfDocument(data)
    try:
        for index, size in enumerate(sizes):
            yield page_pixels(document, index, size, transparent)
    finally:
        with PDFIUM:
            document.close()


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
