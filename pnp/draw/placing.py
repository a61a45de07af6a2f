"""Where pieces lie on boards and on one another. The rulebook's positions and the table both use this."""

import math
from dataclasses import dataclass, field
from typing import get_args

from pnp.display.drawing import Drawing
from pnp.model.game import Piece
from pnp.model.geometry import (
    IDENTITY,
    Area,
    Matrix,
    Path,
    Point,
    ellipse,
    rectangle,
    rotation,
    scaling,
    transformed,
    translation,
)
from pnp.model.scene import Arrangement
from pnp.model.shapes import outline
from pnp.model.spaces import Corner, Space

ARRANGEMENTS: tuple[str, ...] = get_args(Arrangement)
MOST_SHOWN = 24  # copies drawn one by one; more become a pile
_PILE = 3  # copies drawn of a pile
_POINT_SIZE = 6.0


@dataclass(eq=False)
class Spot:
    """A place on a piece, or on the table if `on` is None."""

    on: "Placed | None"
    centre: Point
    outline: Path
    room: tuple[float, float] | None = None  # of a space
    is_point: bool = False
    is_piece: bool = False  # the whole of what it is on

    @property
    def matrix(self) -> Matrix:
        return self.on.matrix if self.on else IDENTITY


@dataclass(eq=False)
class Placed:
    piece: Piece
    drawing: Drawing
    spot: Spot
    count: int = 1
    turn: float = 0.0
    scale: float = 1.0
    offset: Point = (0.0, 0.0)
    arrange: str | None = None
    copies: list[Matrix] = field(default_factory=list)  # on what it stands on, once arranged

    @property
    def matrix(self) -> Matrix:
        """From its top copy to the table."""
        return self.copies[-1].then(self.spot.matrix)

    @property
    def size(self) -> tuple[float, float]:
        cos, sin = abs(math.cos(math.radians(self.turn))), abs(math.sin(math.radians(self.turn)))
        width, height = self.drawing.width * self.scale, self.drawing.height * self.scale
        return width * cos + height * sin, width * sin + height * cos

    @property
    def is_pile(self) -> bool:
        return self.arrange == "pile" or self.count > MOST_SHOWN

    def whole(self) -> Spot:
        area = Area(0.0, 0.0, self.drawing.width, self.drawing.height)
        return Spot(
            self, area.centre, self.drawing.cut or rectangle(area), (area.width, area.height), is_piece=True
        )


def point_spot(on: Placed | None, centre: Point) -> Spot:
    ring = ellipse(Area(*centre, 0.0, 0.0).grown(_POINT_SIZE / 2))
    return Spot(on, centre, ring, is_point=True)


def space_spot(base: Placed, at: Space | Corner) -> Spot:
    if isinstance(at, Corner):
        size = at.size or _POINT_SIZE
        return Spot(base, (at.x, at.y), ellipse(Area(at.x, at.y, 0.0, 0.0).grown(size / 2)), (size, size))
    shape = at.shape
    path = transformed(outline(shape), translation(at.x - shape.width / 2, at.y - shape.height / 2))
    inside = 1.0 if shape.name == "rect" else 0.86
    return Spot(base, (at.x, at.y), path, (shape.width * inside, shape.height * inside))


def arrange_together(group: list[Placed]) -> None:
    """Lay out all the copies that share a place. A pile takes the room of one copy."""
    slots = [placed for placed in group for _ in range(1 if placed.is_pile else placed.count)]
    width, height = (max(placed.size[axis] for placed in group) for axis in (0, 1))
    style = next((placed.arrange for placed in group if placed.arrange not in (None, "pile")), "spread")
    spot = group[0].spot
    for placed, (dx, dy, turn) in zip(
        slots, _offsets(style, len(slots), width, height, spot.room), strict=True
    ):
        x, y = spot.centre[0] + placed.offset[0] + dx, spot.centre[1] + placed.offset[1] + dy
        layers = min(placed.count, _PILE) if placed.is_pile else 1
        centred = translation(-placed.drawing.width / 2, -placed.drawing.height / 2).then(
            scaling(placed.scale)
        )
        for lift_x, lift_y, _ in _offsets("stack", layers, placed.size[0] / 2, placed.size[1] / 2, None):
            placed.copies.append(
                centred.then(rotation(placed.turn + turn)).then(translation(x + lift_x, y + lift_y))
            )


def _offsets(
    style: str, count: int, width: float, height: float, room: tuple[float, float] | None
) -> list[tuple[float, float, float]]:
    """Each copy's offset from the centre, and its turn."""
    steps = [index - (count - 1) / 2 for index in range(count)]
    if style == "stack":
        lift = min(min(width, height) * 0.14, 3.0)
        return [(step * lift * 0.6, -step * lift, 0.0) for step in steps]
    if style == "fan":
        angle, radius = min(12.0, 70.0 / count), 1.5 * max(width, height)
        turns = [math.radians(step * angle) for step in steps]
        return [
            (radius * math.sin(turn), radius * (1 - math.cos(turn)), math.degrees(turn)) for turn in turns
        ]
    shape = (room[0] / width) / (room[1] / height) if room else 1.0
    across = count if style == "row" else min(count, max(1, math.ceil(math.sqrt(count * shape) - 0.2)))
    down = math.ceil(count / across)
    step_x = _step(width, across, room[0] if room else None)
    step_y = _step(height, down, room[1] if room else None)
    slots = []
    for index in range(count):
        row, column = divmod(index, across)
        in_row = min(across, count - row * across)
        slots.append(((column - (in_row - 1) / 2) * step_x, (row - (down - 1) / 2) * step_y, 0.0))
    return slots


def _step(size: float, count: int, room: float | None) -> float:
    """Side by side if there is room, else overlapping, but never so far that one is hidden."""
    apart = size + min(size * 0.06, 2.0)
    return apart if room is None or count == 1 else max(size * 0.4, min(apart, (room - size) / (count - 1)))
