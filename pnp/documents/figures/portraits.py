"""Pictures of pieces, alone and in groups."""

import math
from collections.abc import Sequence

from pnp.display.drawing import Drawing, Item, PathItem, Use
from pnp.documents.template.arguments import TemplateMistake
from pnp.draw.forms.construction import construction_of
from pnp.draw.painter import Painter
from pnp.model.cell import as_text
from pnp.model.colors import WHITE, Color
from pnp.model.findings import GameError
from pnp.model.forms import Dial
from pnp.model.game import Piece
from pnp.model.geometry import (
    IDENTITY,
    Area,
    Matrix,
    bounds_of,
    rectangle,
    rotation,
    transformed,
    translation,
)

_EDGE = Color(0x55, 0x55, 0x55)
_FAN, _CLUSTER = 3, 8  # designs shown of a deck, and of anything else


class Portraits:
    """Pieces as they lie on the table: cut out, with an edge that shows against white paper."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._framed: dict[Drawing, Drawing] = {}
        self._cut_out: dict[object, Drawing] = {}

    def of(self, piece: Piece, showing: object = None) -> Drawing:
        if not piece.faces:
            raise TemplateMistake(f"{piece.label} has no picture to show; give it a `size` and a `front`")
        try:
            drawing = construction_of(piece).picture(
                self._painter, None if showing is None else as_text(showing)
            )
        except GameError as problem:
            raise TemplateMistake(problem.findings[0].message, "rulebook-piece") from None
        key = (piece, as_text(showing)) if isinstance(piece.form, Dial) else drawing
        if key not in self._cut_out:
            cut = drawing.cut or rectangle(Area(0.0, 0.0, drawing.width, drawing.height))
            edge = PathItem(
                cut, stroke=_EDGE, width=0.22 + max(drawing.width, drawing.height) / 900, join="round"
            )
            items = (PathItem(cut, WHITE), Use(drawing, clip=cut), edge)
            self._cut_out[key] = Drawing(drawing.width, drawing.height, items, cut)
        return self._cut_out[key]

    def alone(self, piece: Piece, showing: object = None) -> Drawing:
        """The same drawing each time, so that a piece that is pictured often is written once."""
        drawing = self.of(piece, showing)
        if drawing not in self._framed:
            self._framed[drawing] = _framed([(drawing, IDENTITY)])
        return self._framed[drawing]

    def figure(self, piece: Piece) -> Drawing:
        """A figure is part of the page, so it has no paper or edge of its own."""
        drawing = self._painter.face(piece.faces["front"])
        return Drawing(drawing.width, drawing.height, (Use(drawing, clip=drawing.cut),))

    def sample(self, pieces: Sequence[Piece], *, fanned: bool) -> Drawing | None:
        """A few of a component's designs, chosen evenly from all of them."""
        designs = list({next(iter(piece.faces.values())): piece for piece in pieces if piece.faces}.values())
        count = min(len(designs), _FAN if fanned else _CLUSTER)
        drawings = [self.of(designs[index * len(designs) // count]) for index in range(count)]
        if not drawings:
            return None
        return _framed(_fan(drawings) if fanned else _cluster(drawings))


def _framed(placed: Sequence[tuple[Drawing, Matrix]]) -> Drawing:
    """Drawings as one, with room for the outer half of their edges."""
    outlines = (
        transformed(rectangle(Area(0.0, 0.0, own.width, own.height)), matrix) for own, matrix in placed
    )
    area = bounds_of(segment[1:] for outline in outlines for segment in outline[:4])
    area = area.grown(0.15 + max(area.width, area.height) / 700)
    shift = translation(-area.x, -area.y)
    items: tuple[Item, ...] = tuple(Use(drawing, matrix.then(shift)) for drawing, matrix in placed)
    return Drawing(area.width, area.height, items)


def _fan(drawings: list[Drawing]) -> list[tuple[Drawing, Matrix]]:
    middle = (len(drawings) - 1) / 2
    return [
        (
            own,
            translation(-own.width / 2, -2.2 * max(own.width, own.height)).then(
                rotation(11 * (index - middle))
            ),
        )
        for index, own in enumerate(drawings)
    ]


def _cluster(drawings: list[Drawing]) -> list[tuple[Drawing, Matrix]]:
    """In rows, to suit a tile that is wider than it is tall."""
    width, height = max(own.width for own in drawings) * 1.1, max(own.height for own in drawings) * 1.1
    count = len(drawings)
    across = min(range(1, count + 1), key=lambda n: max(n * width / 1.6, math.ceil(count / n) * height))
    placed = []
    for index, own in enumerate(drawings):
        row, column = divmod(index, across)
        x = (column - min(across, count - row * across) / 2) * width
        placed.append((own, translation(x - own.width / 2, row * height - own.height / 2)))
    return placed
