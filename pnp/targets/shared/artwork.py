"""One printed side, with the lines that its proof shows."""

from msgspec import Struct

from pnp.display.drawing import Page
from pnp.model.faces import Face
from pnp.model.geometry import Matrix, Path


class Artwork(Struct, frozen=True, eq=False):
    page: Page
    trim: Path = ()
    safe: Path = ()
    folds: Path = ()
    placed: tuple[tuple[Face, Matrix], ...] = ()
