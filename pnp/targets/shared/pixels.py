"""A face as a page that has an exact size in pixels."""

from pnp.display.drawing import Drawing, Page, Use
from pnp.model.geometry import INCH, Area, Matrix, scaling, translation
from pnp.render.face_pages import on_white

# Every such page has this resolution and is scaled to its pixels, so that one call draws them all.
DPI = 300
PIXEL = INCH / DPI


def filling(drawing: Drawing, pixels: Area) -> Matrix:
    onto = scaling(pixels.width / drawing.width, pixels.height / drawing.height)
    return onto.then(translation(pixels.x, pixels.y)).then(scaling(PIXEL))


def pixel_page(drawing: Drawing, across: int, down: int, *, cut_out: bool, rim: int = 0) -> Page:
    """With `cut_out`, the page is transparent outside the piece.

    `rim` adds that many pixels on every side.
    """
    matrix = filling(drawing, Area(rim, rim, across, down))
    item = Use(on_white(drawing), matrix, drawing.cut) if cut_out else Use(drawing, matrix)
    return Page((across + 2 * rim) * PIXEL, (down + 2 * rim) * PIXEL, (item,))
