"""One drawing as a page of its own."""

from pnp.display.drawing import Drawing, Page, PathItem, Use
from pnp.model.colors import WHITE
from pnp.model.geometry import Area, translation


def face_page(drawing: Drawing, *, bleed: float = 0.0, clip_to_cut: bool = False) -> Page:
    """The drawing at its own size, with `bleed` on every side.

    The art fills the page, unless `clip_to_cut` leaves the paper blank around the piece.
    """
    width, height = drawing.width + 2 * bleed, drawing.height + 2 * bleed
    clip = drawing.cut if clip_to_cut and drawing.cut else None
    return Page(
        width,
        height,
        (Use(drawing, translation(bleed, bleed), clip),),
        trim=Area(bleed, bleed, drawing.width, drawing.height),
        bleed=Area(0.0, 0.0, width, height),
    )


def on_white(drawing: Drawing) -> Drawing:
    """With its paper drawn in, so that the piece is not see-through in a picture with a clear background."""
    return Drawing(
        drawing.width, drawing.height, (PathItem(drawing.cut, WHITE), Use(drawing)), cut=drawing.cut
    )
