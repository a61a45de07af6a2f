"""Plain cutouts to impose, and real PDFs of them to measure."""

from contextlib import closing

import numpy as np
import pypdfium2

from pnp.display.drawing import Cutout, Drawing, PathItem
from pnp.model.colors import Color
from pnp.model.findings import Where
from pnp.model.game import Piece
from pnp.model.geometry import Area, bounds_of, ellipse, rectangle
from pnp.model.printing import A4, Paper, PrintOptions
from pnp.render.pdf.writer import pdf_bytes
from pnp.sheets.imposition import impose
from pnp.sheets.sorting import Stack

POKER = (63.5, 88.9)
LETTER = Paper("Letter", 215.9, 279.4)
A3, A5 = Paper("A3", 297.0, 420.0), Paper("A5", 148.0, 210.0)
LEGAL, TABLOID = Paper("Legal", 215.9, 355.6), Paper("Tabloid", 279.4, 431.8)
LANDSCAPE = Paper("300x200", 300.0, 200.0)
PAPERS = (A4, LETTER, A3, A5, LEGAL, TABLOID, LANDSCAPE)
RED, BLUE, GREEN, YELLOW = Color(255, 0, 0), Color(0, 0, 255), Color(0, 255, 0), Color(255, 255, 0)


def drawing(size, color=RED, *, round=False, spot=None, bleed=3.175):
    """One colour, running far past the cut. `spot` colours a 4 mm square 3 mm from the top left."""
    area = Area(0.0, 0.0, *size)
    items = [PathItem(rectangle(area.grown(20)), fill=color)]
    if spot:
        items.append(PathItem(rectangle(Area(3, 3, 4, 4)), fill=spot))
    cut = ellipse(area) if round else rectangle(area)
    return Drawing(*size, tuple(items), cut=cut, bleed=bleed, rectangular=not round)


def cutout(front, back=None, *, name="cards", key="one", decoration=False):
    return Cutout(Piece(name, key, {}, 1, {}, Where("game.yaml", 7)), "", front, back, decoration)


def stack(size=POKER, copies=1, *, backed=False, round=False, color=RED, name="cards", material="card"):
    back = drawing(size, BLUE, round=round) if backed else None
    return Stack(cutout(drawing(size, color, round=round), back, name=name), copies, material)


def imposed(*stacks, title="Test", tilings=None, **options):
    return impose(stacks, PrintOptions(**options), title=title, tilings=tilings)


def placed(area, matrix):
    return bounds_of(matrix.apply(*corner) for corner in area.corners())


def trim(placement):
    front, tile = placement.cutout.front, placement.tile
    return placed(tile.window() if tile else Area(0, 0, front.width, front.height), placement.front)


def pdfium_document(pages):
    return closing(pypdfium2.PdfDocument(pdf_bytes(pages, title="Test")))


def pictures(pages, per_mm=4):
    """Each page of a real PDF, as rows of RGB pixels."""
    with pdfium_document(pages) as pdf:
        scale = per_mm * 25.4 / 72 * (1 - 1e-6)  # pdfium rounds the size up, then stretches the page to it
        return [np.array(page.render(scale=scale).to_pil().convert("RGB")) for page in pdf]


def texts(pages):
    with pdfium_document(pages) as pdf:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pdf]


def where(picture, color):
    """Which pixels have this colour."""
    return np.logical_and.reduce([abs(picture[..., i].astype(np.int16) - color[i]) < 60 for i in range(3)])


def extent(mask, per_mm=4):
    xs, ys = np.flatnonzero(mask.any(axis=0)), np.flatnonzero(mask.any(axis=1))
    return Area(*(n / per_mm for n in (xs[0], ys[0], xs[-1] + 1 - xs[0], ys[-1] + 1 - ys[0])))


def crop(picture, area, per_mm=4):
    left, top, right, bottom = (round(n * per_mm) for n in (area.x, area.y, area.right, area.bottom))
    return picture[max(top, 0) : bottom, max(left, 0) : right]


def flips_sideways(paper, flip):
    """A sheet turns about the edge named, so left and right swap if that edge is the upright one."""
    return flip == ("long" if paper.height >= paper.width else "short")


def seen_through(back, paper, flip):
    """A picture of a back page, as it shows through the front."""
    return back[:, ::-1] if flips_sideways(paper, flip) else back[::-1]
