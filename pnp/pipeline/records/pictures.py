"""Pictures of faces, old and new, for the page of changes.

A record keeps its faces as a PDF, which is quick to write and still shows art that has since been deleted.
"""

import io
from collections.abc import Sequence

from PIL import Image

from pnp.documents.reports.changes import FacePicture
from pnp.draw.painter import Painter
from pnp.model.faces import Face
from pnp.model.geometry import INCH
from pnp.render.face_pages import face_page, on_white
from pnp.render.pdf.writer import pdf_bytes

_DPI = 170
_LONGEST_SIDE = (240, 1400)  # pixels: the least and the most


def faces_pdf(faces: Sequence[Face], painter: Painter) -> bytes:
    """A page for each face. Empty if there are none."""
    pages = [face_page(on_white(painter.face(face)), clip_to_cut=True) for face in faces]
    return pdf_bytes(pages, title="Faces") if pages else b""


def pictures_from(pdf: bytes, pages: Sequence[int]) -> dict[int, FacePicture]:
    """Pictures of these pages, leaving out any that the PDF does not have."""
    from pnp.render.png import pdf_page_images

    return {
        page: FacePicture(_webp(image), width, height)
        for page, (width, height), image in pdf_page_images(pdf, sorted(set(pages)), _pixels)
    }


def _pixels(width: float, height: float) -> tuple[int, int]:
    longer, (least, most) = max(width, height), _LONGEST_SIDE
    scale = min(max(longer / INCH * _DPI, least), most) / longer
    return max(1, round(width * scale)), max(1, round(height * scale))


def _webp(image: Image.Image) -> bytes:
    image.save(file := io.BytesIO(), "WEBP", quality=85, method=2)
    return file.getvalue()
