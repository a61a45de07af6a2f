"""The cutouts for one copy of a piece. The same faces always give the same Drawing."""

from pnp.display.drawing import Cutout
from pnp.draw.forms.construction import UnbuildableError, construction_of
from pnp.draw.painter import Painter
from pnp.model.findings import Finding, GameError
from pnp.model.game import Piece


def cutouts(piece: Piece, painter: Painter) -> tuple[Cutout, ...]:
    """Raises GameError if a piece of these sizes could not be built."""
    try:
        return construction_of(piece).cutouts(painter)
    except UnbuildableError as reason:
        message = f"{piece.label} cannot be built: {reason}"
        finding = Finding("error", "unbuildable", message, piece.where, None, piece.component, piece.key)
        raise GameError([finding]) from None
