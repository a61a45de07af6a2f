"""Read PDFs back from outside: pixels, sizes, text, fonts and images. Lengths are millimetres."""

from contextlib import closing
from functools import reduce
from io import BytesIO
from pathlib import Path

import numpy as np
import pikepdf
import pypdfium2 as pdfium

from tests.support.channels import distance, most

MM = 72 / 25.4


def pdf_data(source):
    """The bytes of a PDF, from its bytes, its path, or pages to render."""
    if isinstance(source, bytes):
        return source
    if isinstance(source, str | Path):
        return Path(source).read_bytes()
    from pnp.render.pdf.writer import pdf_bytes

    return pdf_bytes(source, title="Test")


def open_pdf(source):
    return pikepdf.open(BytesIO(pdf_data(source)))


def page_sizes(source):
    with closing(pdfium.PdfDocument(pdf_data(source))) as pdf:
        return [tuple(side / MM for side in page.get_size()) for page in pdf]


def page_texts(source):
    with closing(pdfium.PdfDocument(pdf_data(source))) as pdf:
        return [page.get_textpage().get_text_range().replace("\r\n", "\n") for page in pdf]


def rasterise(source, page=0, *, per_mm=4):
    """One page as a Pillow RGB image, `per_mm` pixels to the millimetre."""
    with closing(pdfium.PdfDocument(pdf_data(source))) as pdf:
        # A hair less, as pdfium rounds the size up.
        return pdf[page].render(scale=per_mm / MM * (1 - 1e-5)).to_pil().convert("RGB")


def color_at(image, x, y, *, per_mm=4):
    return image.getpixel((int(x * per_mm), int(y * per_mm)))[:3]


def color_bounds(image, color=None, *, per_mm=4, tolerance=40):
    """(left, top, right, bottom) of the pixels near `color`, or of all that are not white; or None."""
    near = distance(image.convert("RGB"), (color or (255, 255, 255))[:3]) <= tolerance
    rows, columns = np.nonzero(near if color else ~near)
    if not len(rows):
        return None
    edges = (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1)
    return tuple(float(edge) / per_mm for edge in edges)


def differing_share(first, second, *, tolerance=64):
    """The share of pixels in which two images of one size differ by more than smoothing explains."""
    assert first.size == second.size
    one, other = (np.asarray(image.convert("RGB"), np.int16) for image in (first, second))
    return float((most(np.abs(one - other)) > tolerance).mean())


def objects_of(pdf, **entries):
    """Every dictionary or stream of an open PDF that has these names: `objects_of(pdf, Subtype="/Form")`."""
    return [
        item
        for item in pdf.objects
        if isinstance(item, pikepdf.Dictionary | pikepdf.Stream)
        and all(item.get(f"/{key}") == value for key, value in entries.items())
    ]


def fonts_of(source):
    """Each font's name, and whether it is embedded."""
    with open_pdf(source) as pdf:
        return {
            str(font.BaseFont)[1:]: any(
                key.startswith("/FontFile") for key in font.get("/FontDescriptor", ())
            )
            for font in objects_of(pdf, Type="/Font")
            if font.Subtype != "/Type0"
        }


def images_of(source):
    """The stored bytes of each image, soft masks included."""
    with open_pdf(source) as pdf:
        return [image.read_raw_bytes() for image in objects_of(pdf, Subtype="/Image")]


def unexplained_share(first, second, *, tolerance=24):
    """The share of pixels in either image that nothing within one pixel in the other accounts for.

    Renderers smooth and snap edges differently, but agree on all the rest.
    """

    def stray(image, other):
        pixels, around = (
            np.asarray(image.convert("RGB"), np.int16),
            np.asarray(other.convert("RGB"), np.int16),
        )
        height, width, _ = pixels.shape
        padded = np.pad(around, ((1, 1), (1, 1), (0, 0)), "edge")
        near = [padded[y : y + height, x : x + width] for y in range(3) for x in range(3)]
        low, high = reduce(np.minimum, near) - tolerance, reduce(np.maximum, near) + tolerance
        return most((pixels < low) | (pixels > high))

    assert first.size == second.size
    return float((stray(first, second) | stray(second, first)).mean())
