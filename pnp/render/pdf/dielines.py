"""Cut and fold lines for a print shop, which its cutter follows and its press does not print."""

from msgspec import Struct

from pnp.display.drawing import Page
from pnp.model.geometry import POINT, Path


class Dieline(Struct, frozen=True):
    """A line in a spot colour that overprints, so the art below it stays whole."""

    path: Path  # in the page's coordinates
    spot: str = "CutContour"
    tint: tuple[float, float, float, float] = (0.0, 1.0, 0.0, 0.0)  # the CMYK that a viewer shows for it
    width: float = 0.25 * POINT
    dash: tuple[float, ...] = ()


class DiePage(Page, frozen=True, eq=False):
    """A page with dielines above its items. Only the PDF back ends draw them."""

    dielines: tuple[Dieline, ...] = ()
