"""How a piece is cut out, built and pictured. Each form overrides what differs from a flat piece."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, Generic, TypeVar, cast

from pnp.display.drawing import Cutout, Drawing
from pnp.draw.painter import Painter
from pnp.model.cell import plain
from pnp.model.faces import Face
from pnp.model.findings import error, suggest
from pnp.model.game import Piece
from pnp.model.geometry import Point
from pnp.model.shapes import Shape
from pnp.model.words import Words

AnyForm = TypeVar("AnyForm")


class UnbuildableError(Exception):
    """Why a piece of these sizes cannot be built, and how to fix them. The caller names the piece."""


class Construction(Generic[AnyForm]):
    def __init__(self, piece: Piece) -> None:
        self.piece = piece
        self.form = cast(AnyForm, piece.form)

    def cutouts(self, painter: Painter) -> tuple[Cutout, ...]:
        """What one copy is cut out as. May raise UnbuildableError."""
        return self.flat(self.drawn(painter))

    def picture(self, painter: Painter, showing: Any = None) -> Drawing:
        """As it looks once built. `showing` is a face's role, such as "back", or one of its settings."""
        roles = list(self.piece.faces)
        role = roles[self.index_of("front" if showing is None else showing, roles)]
        return painter.face(self.piece.faces[role])

    def steps(self, say: Words) -> tuple[str, ...]:
        """How to fold and glue it, for the guide."""
        return ()

    def note(self, say: Words) -> str:
        """A sentence for the guide, above the steps."""
        return ""

    def landmarks(self, cutout: Cutout) -> dict[str, Point]:
        """Where the things that its steps name lie on a cutout, each by its entry among the words."""
        return {}

    def footprint(self) -> Shape | None:
        """What it covers on the table. None for a household part of no stated size."""
        return self.main_face().shape if self.piece.faces else None

    def main_face(self) -> Face:
        """The face by whose size a print service's product is chosen."""
        return self.piece.faces.get("front") or next(iter(self.piece.faces.values()))

    def tools(self) -> tuple[str, ...]:
        """What the guide lists for it, beyond what cuts and scores: `tool-NAME` in layouts/data/words/."""
        return ("glue",) if self.folds() else ()

    def folds(self) -> bool:
        """Whether a print service must make it from thin card, if it has no product for it."""
        return self.piece.form is not None

    def is_flat(self) -> bool:
        """Whether a print service can make it as cards, tokens or boards."""
        return self.piece.form is None

    def suits(self, use: str, sides: int) -> bool:
        """Whether a print service can make it as a product of this `use`, with this many printed sides."""
        return False

    def drawn(self, painter: Painter) -> dict[str, Drawing]:
        return {role: painter.face(face) for role, face in self.piece.faces.items()}

    def flat(self, drawn: dict[str, Drawing]) -> tuple[Cutout, ...]:
        """One cutout with a front, and perhaps a back."""
        if "front" not in drawn:
            return ()
        decoration = "back" in drawn and self.piece.faces["back"].decoration
        return (Cutout(self.piece, "", drawn["front"], drawn.get("back"), decoration),)

    def index_of(self, showing: Any, choices: Sequence[Any]) -> int:
        """The first choice that is written like `showing`, or else that has its value."""
        if showing is None:
            return 0
        for reading in (str, plain):
            if reading(showing) in (readings := [reading(choice) for choice in choices]):
                return readings.index(reading(showing))
        message = f"{self.piece.label} cannot show '{showing}'; {suggest(str(showing), map(str, choices))}"
        raise error("unknown-face", message, self.piece.where)


def construction_of(piece: Piece) -> Construction[Any]:
    """A form's module is imported when it is first needed, so a game of flat pieces starts sooner."""
    if piece.form is None:
        return Construction(piece)
    found: Construction[Any] = import_module(f"pnp.draw.forms.{piece.form.module}").CONSTRUCTION(piece)
    return found
