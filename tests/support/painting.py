"""Faces made by hand, and their pixels as pdfium prints them."""

import hashlib
import io

import numpy as np
import pypdfium2
from PIL import Image

from pnp.draw.painter import Painter
from pnp.model.colors import parse_color
from pnp.model.faces import (
    Asset,
    Face,
    GroupElement,
    ImageElement,
    ShapeElement,
    Span,
    TextElement,
    TextStyle,
)
from pnp.model.geometry import Area
from pnp.model.shapes import Shape
from pnp.render.face_pages import face_page
from pnp.render.pdf.writer import pdf_bytes

PER_MM = 10
RED, GREEN, BLUE, YELLOW, PAPER = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0), (255, 255, 255)
SQUARE = Shape("rect", 40, 40)


def face(*elements, background=None, shape=SQUARE, safe=3.0):
    return Face(shape, safe, background and parse_color(background), elements)


def shape(box, fill=None, stroke=None, kind="rect", radius=0.0, **more):
    fill, stroke = (color and parse_color(color) for color in (fill, stroke))
    outline = Shape(kind, box[2], box[3], radius)
    return ShapeElement(name="card.shape", area=Area(*box), shape=outline, fill=fill, stroke=stroke, **more)


def text(words, box=(4, 4, 32, 20), color="black", rotate=0.0, stamp=False, **style):
    spans = (Span(words),) if isinstance(words, str) else words
    style = TextStyle(color=parse_color(color), **style)
    return TextElement(
        name="card.title", area=Area(*box), spans=spans, style=style, rotate=rotate, stamp=stamp
    )


def image(art, box=(0, 0, 40, 40), **more):
    return ImageElement(name="card.art", area=Area(*box), art=art, **more)


def group(box, *elements, **more):
    return GroupElement(name="card.group", area=Area(*box), elements=elements, **more)


def asset(folder, data, name=None):
    data = data.encode() if isinstance(data, str) else data
    digest = hashlib.sha256(data).hexdigest()
    path = folder / (name or digest)
    path.write_bytes(data)
    return Asset(str(path), digest)


def saved(picture, kind="PNG", **options):
    buffer = io.BytesIO()
    picture.save(buffer, kind, **options)
    return buffer.getvalue()


def quarters(width=400, height=400):
    """Red and green above, blue and yellow below."""
    small = Image.frombytes("RGB", (2, 2), bytes([*RED, *GREEN, *BLUE, *YELLOW]))
    return small.resize((width, height), Image.Resampling.NEAREST)


def svg(body, head='viewBox="0 0 40 40"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {head}>{body}</svg>"


class Print:
    def __init__(self, face, bleed=0.0, ink="full"):
        painter = Painter(bleed=bleed, ink=ink)
        self.bleed, self.drawing, self.faults = bleed, painter.face(face), painter.faults(face)
        self.pdf = pdf_bytes([face_page(self.drawing, bleed=bleed)], title="Test")
        with pypdfium2.PdfDocument(self.pdf) as document:
            self.words = document[0].get_textpage().get_text_range()
            picture = document[0].render(scale=PER_MM * 25.4 / 72 * (1 - 1e-4)).to_pil().convert("RGB")
            self.pixels = np.asarray(picture).astype(int)

    def at(self, x, y):
        return tuple(self.pixels[int((y + self.bleed) * PER_MM), int((x + self.bleed) * PER_MM)].tolist())

    def shows(self, color, *points, within=8):
        return all(np.abs(np.subtract(self.at(*point), color)).max() <= within for point in points)

    def part(self, x, y, width, height):
        left, top = round((x + self.bleed) * PER_MM), round((y + self.bleed) * PER_MM)
        return self.pixels[top : top + round(height * PER_MM), left : left + round(width * PER_MM)]

    @property
    def ink(self):
        return 1 - self.pixels.mean() / 255
