"""A position: pieces on a board, on one another or on a bare table, and the places that they stand at."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pnp.display.drawing import Drawing
from pnp.documents.template import arguments
from pnp.documents.template.arguments import TemplateMistake, described, mismatch, same
from pnp.model.cell import as_text
from pnp.model.colors import Color
from pnp.model.findings import suggest
from pnp.model.game import Piece
from pnp.model.geometry import (
    IDENTITY,
    Area,
    Matrix,
    Path,
    Point,
    bounds_of,
    ellipse,
    rectangle,
    rotation,
    scaling,
    transformed,
    translation,
)
from pnp.model.shapes import outline
from pnp.model.spaces import Corner, Space, Spaces

ARRANGEMENTS = ("spread", "row", "stack", "fan", "pile")
MOST_SHOWN = 24  # copies drawn one by one; more become a pile
_PILE = 3  # copies drawn of a pile
_TABLE_GAP = 5.0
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


@dataclass
class Mark:
    kind: str  # highlight, arrow, callout or label
    spots: Sequence[Spot]
    color: Color | None = None
    text: str = ""
    bend: float = 0.0
    dashed: bool = False


class Position:
    def __init__(self) -> None:
        self.board: Placed | None = None
        self.placed: list[Placed] = []
        self.named: dict[str, Placed] = {}
        self.marks: list[Mark] = []
        self._row: list[Spot] = []

    def lay_board(self, piece: Piece, drawing: Drawing) -> None:
        self.board = Placed(piece, drawing, _point(None, (drawing.width / 2, drawing.height / 2)))
        self.placed.append(self.board)

    def add(self, placed: Placed, name: object) -> None:
        self.placed.append(placed)
        if name is not None:
            if (word := as_text(name)) in self.named:
                raise TemplateMistake(f"two pieces have the id '{word}'; give each its own")
            self.named[word] = placed

    def next_in_row(self) -> Spot:
        """On a bare table, a piece with no place lies to the right of the last such piece."""
        self._row.append(_point(None, (0.0, 0.0)))
        return self._row[-1]

    def piece_named(self, name: object) -> Placed:
        if (word := as_text(name)) not in self.named:
            raise TemplateMistake(
                f"no piece was put with id '{word}' before this; {suggest(word, self.named)}", "rulebook-id"
            )
        return self.named[word]

    def spot(self, place: object, on: Placed | None = None) -> Spot:
        spots = self.spots(place, on)
        if len(spots) > 1:
            raise TemplateMistake(
                f"{len(spots)} spaces match '{as_text(place)}'; name one by its label, or write "
                '{"index": 0}, with "spaces": NAME if the piece has several sets'
            )
        return spots[0]

    def spots(self, place: object, on: Placed | None = None) -> list[Spot]:
        """Every spot that a place, or a list of places, stands for."""
        if isinstance(place, Mapping) and "on" in place:
            rest = {key: value for key, value in place.items() if key != "on"}
            base = self.piece_named(place["on"])
            return self.spots(rest.get("at", rest), base) if rest else [base.whole()]
        base_or_table = on or self.board
        if isinstance(place, list | tuple):
            return [_point(base_or_table, arguments.point(place, "a point"))]
        if on is None and isinstance(place, str) and as_text(place) in self.named:
            return [self.named[as_text(place)].whole()]
        if base_or_table is None or not base_or_table.piece.spaces:
            owner = base_or_table.piece.label if base_or_table else "a bare table"
            ids = f", or a piece's id: {suggest(as_text(place), self.named)}" if self.named else ""
            raise TemplateMistake(
                f"{owner} has no spaces, so '{as_text(place)}' is no place; give [x, y]{ids}"
            )
        return _spaces_matching(base_or_table, place)

    def arrange(self) -> None:
        """Settle where each copy lies, now that all who share a place are known."""
        sharing: dict[object, list[Placed]] = defaultdict(list)
        for placed in self.placed:
            spot = placed.spot
            sharing[spot if spot in self._row else (spot.on, spot.centre, placed.offset)].append(placed)
        for group in sharing.values():
            _arrange(group)
        end = 0.0
        for placed in (placed for spot in self._row for placed in sharing[spot]):
            corners = Area(0.0, 0.0, placed.drawing.width, placed.drawing.height).corners()
            area = bounds_of(copy.apply(*corner) for copy in placed.copies for corner in corners)
            shift = translation(end - area.x + placed.offset[0], 0.0)
            placed.copies = [copy.then(shift) for copy in placed.copies]
            end += placed.offset[0] + area.width + _TABLE_GAP


def _point(on: Placed | None, centre: Point) -> Spot:
    ring = ellipse(Area(*centre, 0.0, 0.0).grown(_POINT_SIZE / 2))
    return Spot(on, centre, ring, is_point=True)


def _spaces_matching(base: Placed, place: object) -> list[Spot]:
    sets = list(base.piece.spaces.values())
    if isinstance(place, Mapping) and {"index", "x", "y"} <= place.keys():  # from components.NAME.spaces
        tries = [
            {"x": place["x"], "y": place["y"], "corner" if "spaces" in place else "index": place["index"]}
        ]
    elif isinstance(place, Mapping):
        tries = [{as_text(key): value for key, value in place.items() if key != "spaces"}]
        if "spaces" in place:
            name = arguments.choice(
                place["spaces"], f"a set of spaces on {base.piece.label}", base.piece.spaces
            )
            sets = [base.piece.spaces[name]]
    else:
        tries = [{"label": place}, {"corner" if "/" in as_text(place) else "value": place}, {"value": place}]
    rows = [row for spaces in sets for row in _rows(spaces)]
    for wanted in tries:
        found = [at for at, row in rows if all(key in row and same(row[key], wanted[key]) for key in wanted)]
        if found := list({id(at): at for at in found}.values()):
            return [_spot(base, at) for at in found]
    advice = mismatch(tries[0], (row for _, row in rows if "corner" not in row or "corner" in tries[0]))
    raise TemplateMistake(
        f"{base.piece.label} has no space with {described(tries[0])}; {advice}", "rulebook-place"
    )


def _rows(spaces: Spaces) -> list[tuple[Space | Corner, dict[str, object]]]:
    rows: list[tuple[Space | Corner, dict[str, object]]] = []
    for space in spaces:
        own = {"index": space.index, "label": space.label, "row": space.row, "column": space.column}
        rows.append((space, {**space.values, **own, "region": space.region, "x": space.x, "y": space.y}))
    for corner in spaces.corners:
        rows += [
            (corner, {"corner": name, "x": corner.x, "y": corner.y}) for name in (corner.label, corner.index)
        ]
    return rows


def _spot(base: Placed, at: Space | Corner) -> Spot:
    if isinstance(at, Corner):
        size = at.size or _POINT_SIZE
        return Spot(base, (at.x, at.y), ellipse(Area(at.x, at.y, 0.0, 0.0).grown(size / 2)), (size, size))
    shape = at.shape
    path = transformed(outline(shape), translation(at.x - shape.width / 2, at.y - shape.height / 2))
    inside = 1.0 if shape.name == "rect" else 0.86
    return Spot(base, (at.x, at.y), path, (shape.width * inside, shape.height * inside))


def _arrange(group: list[Placed]) -> None:
    """A pile takes one seat among those who share the place; every other copy takes its own."""
    seats = [placed for placed in group for _ in range(1 if placed.is_pile else placed.count)]
    width, height = (max(placed.size[axis] for placed in group) for axis in (0, 1))
    style = next((placed.arrange for placed in group if placed.arrange not in (None, "pile")), "spread")
    spot = group[0].spot
    for placed, (dx, dy, turn) in zip(
        seats, _seating(style, len(seats), width, height, spot.room), strict=True
    ):
        x, y = spot.centre[0] + placed.offset[0] + dx, spot.centre[1] + placed.offset[1] + dy
        layers = min(placed.count, _PILE) if placed.is_pile else 1
        centred = translation(-placed.drawing.width / 2, -placed.drawing.height / 2).then(
            scaling(placed.scale)
        )
        for lift_x, lift_y, _ in _seating("stack", layers, placed.size[0] / 2, placed.size[1] / 2, None):
            placed.copies.append(
                centred.then(rotation(placed.turn + turn)).then(translation(x + lift_x, y + lift_y))
            )


def _seating(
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
    seats = []
    for index in range(count):
        row, column = divmod(index, across)
        in_row = min(across, count - row * across)
        seats.append(((column - (in_row - 1) / 2) * step_x, (row - (down - 1) / 2) * step_y, 0.0))
    return seats


def _step(size: float, count: int, room: float | None) -> float:
    """Side by side if there is room, else overlapping, but never so far that one is hidden."""
    apart = size + min(size * 0.06, 2.0)
    return apart if room is None or count == 1 else max(size * 0.4, min(apart, (room - size) / (count - 1)))
