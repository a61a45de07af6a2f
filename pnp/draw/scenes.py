"""Works out the position of every copy in a Scene.

It needs only the pieces' sizes, so nothing is drawn here.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp.display.drawing import Drawing
from pnp.draw.placing import Placed, Spot, arrange_together, point_spot, space_spot
from pnp.model.findings import suggest
from pnp.model.game import Piece
from pnp.model.geometry import Area, Matrix, Path, bounds_of, bounds_under, rectangle, transformed
from pnp.model.scene import Location, Shown, Tray
from pnp.model.shapes import Shape, outline
from pnp.model.spaces import Corner, Space

_FACELESS = Shape("circle", 18.0, 18.0)  # a piece that the players bring, such as a cube


class SceneError(Exception):
    """A scene cannot be laid out."""


class Copy(NamedTuple):
    """One copy that can be seen. A pile has a few, however many it holds."""

    shown: Shown
    centre: tuple[float, float]
    width: float
    height: float
    turn: float
    is_top: bool  # the last copy of its Shown
    stands_for: int  # 1, or in a pile all the copies for the top one and none for the others


def shape_of(piece: Piece) -> Shape:
    face = piece.faces.get("front") or next(iter(piece.faces.values()), None)
    return face.shape if face else _FACELESS


class Cluster:
    """Pieces whose positions are fixed to one another, such as a board and all that is on it."""

    def __init__(self) -> None:
        self._placed: list[tuple[Shown, Placed]] = []

    def add(self, shown: Shown) -> None:
        base = self._named(shown.on)[-1] if shown.on else None
        shape = shape_of(shown.piece)
        blank = Drawing(shape.width, shape.height, (), outline(shape))
        spot = _spot(base, shown.at)
        placed = Placed(
            shown.piece, blank, spot, shown.count, shown.turn, shown.scale, shown.offset, shown.arrange
        )
        self._placed.append((shown, placed))

    def _named(self, name: str) -> list[Placed]:
        return [placed for shown, placed in self._placed if shown.name == name]

    def arrange(self) -> None:
        sharing: dict[object, list[Placed]] = defaultdict(list)
        for _, placed in self._placed:
            sharing[placed.spot.on, placed.spot.centre, placed.offset].append(placed)
        for group in sharing.values():
            arrange_together(group)

    def names(self) -> set[str]:
        return {shown.name for shown, _ in self._placed if shown.name}

    def area(self) -> Area:
        """Of the pieces that lie on the table itself, so that it does not change as others move on them."""
        return _extent([placed for _, placed in self._placed if placed.spot.on is None])

    def copies(self) -> Iterator[Copy]:
        """From the bottom up."""
        for shown, placed in self._placed:
            width, height = placed.drawing.width, placed.drawing.height
            for matrix in (matrices := _matrices(placed)):
                is_top = matrix is matrices[-1]
                yield Copy(
                    shown,
                    matrix.apply(width / 2, height / 2),
                    width * matrix.scale,
                    height * matrix.scale,
                    math.degrees(math.atan2(matrix.b, matrix.a)),
                    is_top,
                    shown.count * is_top if placed.is_pile else 1,
                )

    def outline(self, name: str, at: Location | None) -> Path:
        """Of a place on the named piece, or of all the pieces with that name."""
        named = self._named(name)
        if at is None and sum(len(placed.copies) for placed in named) > 1:
            return rectangle(_extent(named), 2.0)
        spot = _spot(named[-1], at)
        return transformed(spot.outline, spot.matrix)


def lay_out(tray: Tray) -> list[Cluster]:
    """A cluster for each piece that has no place, and one for all that lie at points of the tray."""
    clusters: list[Cluster] = []
    at_points = Cluster()
    homes: dict[str, Cluster] = {}
    for shown in tray.pieces:
        if shown.count < 1:
            continue
        if shown.on and shown.on not in homes:
            problem = (
                f"{shown.piece.label} lies on '{shown.on}', but no earlier piece in its tray has that name"
            )
            raise SceneError(f"{problem}; {suggest(shown.on, filter(None, homes))}")
        cluster = homes[shown.on] if shown.on else Cluster() if shown.at is None else at_points
        if not shown.on and cluster not in clusters:
            clusters.append(cluster)
        cluster.add(shown)
        homes[shown.name] = cluster
    for cluster in clusters:
        cluster.arrange()
    return clusters


def _spot(base: Placed | None, at: Location | None) -> Spot:
    if isinstance(at, Space | Corner):
        if base is None:
            raise SceneError(f"space {at.label} needs `on`, the name of the piece that it is printed on")
        return space_spot(base, at)
    return base.whole() if base and at is None else point_spot(base, at or (0.0, 0.0))


def _matrices(placed: Placed) -> list[Matrix]:
    under = placed.spot.matrix
    return [copy.then(under) for copy in placed.copies]


def _extent(group: Sequence[Placed]) -> Area:
    return bounds_of(
        corner
        for placed in group
        for matrix in _matrices(placed)
        for corner in bounds_under(
            Area(0.0, 0.0, placed.drawing.width, placed.drawing.height), matrix
        ).corners()
    )
