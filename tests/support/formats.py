"""One card, written in YAML, as each output format shows it."""

import base64
import io
from functools import cached_property
from textwrap import dedent, indent

import numpy as np
import pypdfium2
import resvg_py
from PIL import Image

import pnp
from pnp.checks.print_faults import check_print
from pnp.draw.painter import Painter
from pnp.render.face_pages import face_page
from pnp.render.pdf.pdfx import pdfx_bytes
from pnp.render.pdf.writer import pdf_bytes
from pnp.render.png import png_files
from pnp.render.svg.writer import svg_bytes
from tests.support.browser import chromium
from tests.support.channels import most

PER_MM = 8
SIDE, BLEED = 40, 3
PIXELS = (SIDE + 2 * BLEED) * PER_MM


class Pixels:
    def __init__(self, image):
        self.array = np.asarray(image.convert("RGB")).astype(np.int16)

    def at(self, x, y):
        return tuple(self.array[int((y + BLEED) * PER_MM), int((x + BLEED) * PER_MM)].tolist())

    def shows(self, color, *points, within=10):
        return all(np.abs(np.subtract(self.at(*point), color)).max() <= within for point in points)

    def part(self, x, y, width, height):
        left, top = round((x + BLEED) * PER_MM), round((y + BLEED) * PER_MM)
        return self.array[top : top + round(height * PER_MM), left : left + round(width * PER_MM)]

    def unlike(self, other, by=24, reach=1):
        return share_unlike(self.array, other.array, by, reach)

    @property
    def ink(self):
        return 1 - self.array.mean() / 255


def share_unlike(one, other, by, reach=1):
    """The share of pixels outside the range of the other picture's pixels within `reach`, either way."""

    def strays(a, b):
        low = high = b
        for axis in (0, 1) * reach:
            low = np.minimum(low, np.minimum(np.roll(low, 1, axis), np.roll(low, -1, axis)))
            high = np.maximum(high, np.maximum(np.roll(high, 1, axis), np.roll(high, -1, axis)))
        return most((a < low - by) | (a > high + by))

    one, other = one.astype(np.int16), other.astype(np.int16)
    return (strays(one, other) | strays(other, one))[2:-2, 2:-2].mean()


def pdf_pixels(data):
    with pypdfium2.PdfDocument(data) as document:
        return Pixels(document[0].render(scale=PER_MM * 25.4 / 72 * (1 - 1e-4)).to_pil())


def square_game(folder, layout, rows=""):
    head = f"format: 1\ncomponents:\n  cards:\n    kind: card\n    size: [{SIDE}, {SIDE}]\n{rows}    front:\n"
    (folder / "game.yaml").write_text(head + indent(dedent(layout), " " * 6), "utf-8")
    return pnp.load(folder / "game.yaml")


class Card:
    """A square card with its bleed."""

    def __init__(self, folder, layout, ink="full"):
        self.game = square_game(folder, layout)
        self.painter = Painter(bleed=BLEED, ink=ink)
        self.drawing = self.painter.face(self.game.components["cards"].pieces[0].faces["front"])
        self.page = face_page(self.drawing, bleed=BLEED)

    @cached_property
    def findings(self):
        return [*self.game.findings, *check_print(self.game, self.painter, quick=False)]

    @property
    def codes(self):
        return [finding.code for finding in self.findings]

    @cached_property
    def pdf_file(self):
        return pdf_bytes([self.page], title="Test")

    @cached_property
    def pdfx_file(self):
        return pdfx_bytes([self.page], title="Test")

    @cached_property
    def svg_file(self):
        return svg_bytes(self.page).decode()

    @cached_property
    def pdf(self):
        return pdf_pixels(self.pdf_file)

    @cached_property
    def png(self):
        return Pixels(Image.open(io.BytesIO(next(png_files([self.page], dpi=PER_MM * 25.4)))))

    @cached_property
    def svg(self):
        png = resvg_py.svg_to_bytes(
            self.svg_file, background="white", width=PIXELS, height=PIXELS, dpi=96, skip_system_fonts=True
        )
        return Pixels(Image.open(io.BytesIO(png)))

    @property
    def words(self):
        with pypdfium2.PdfDocument(self.pdf_file) as document:
            return document[0].get_textpage().get_text_range()


def svg_image(source):
    return f'<img width="100%" src="data:image/svg+xml;base64,{base64.b64encode(source.encode()).decode()}">'


def in_chromium(cells, side, columns=8):
    """The pixels of each piece of HTML, in a square of its own."""
    squares = "".join(
        f'<div style="width:{side}px;height:{side}px;overflow:hidden">{cell}</div>' for cell in cells
    )
    with chromium("--disable-lcd-text") as browser:
        page = browser.new_page(viewport={"width": side * columns, "height": side})
        page.set_content(
            f'<body style="margin:0;display:flex;flex-wrap:wrap">{squares}</body>', timeout=120_000
        )
        sheet = Pixels(Image.open(io.BytesIO(page.screenshot(full_page=True, timeout=120_000)))).array
    corners = (np.multiply(divmod(index, columns), side) for index in range(len(cells)))
    return [sheet[top : top + side, left : left + side] for top, left in corners]
