"""A game position: pieces on a board, on each other or on an empty table, and where each one is."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pnp.display.drawing import Drawing
from pnp.documents.figures.element_places import element_spot
from pnp.documents.template import arguments
from pnp.documents.template.arguments import TemplateMistake, described, mismatch, same
from pnp.draw.painter import Painter
from pnp.draw.placing import Placed, Spot, arrange_together, point_spot, space_spot
from pnp.model.cell import as_text
from pnp.model.colors import Color
from pnp.model.findings import suggest
from pnp.model.game import Piece
from pnp.model.geometry import (
    Area,
    bounds_of,
    translation,
)
from pnp.model.spaces import Corner, Space, Spaces

_TABLE_GAP = 5.0


@dataclass
class Mark:
    kind: str  # highlight, arrow, callout, label or pointer
    spots: Sequence[Spot]
    color: Color | None = None
    text: str = ""
    bend: float = 0.0
    dashed: bool = False


class Position:
    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self.board: Placed | None = None
        self.placed: list[Placed] = []
        self.named: dict[str, Placed] = {}
        self.marks: list[Mark] = []
        self._sides: dict[Placed, str] = {}  # the role of the face that each shows
        self._row: list[Spot] = []

    def lay_board(self, piece: Piece, drawing: Drawing, side: object) -> None:
        self.board = Placed(piece, drawing, point_spot(None, (drawing.width / 2, drawing.height / 2)))
        self.add(self.board, None, side)

    def add(self, placed: Placed, name: object, side: object) -> None:
        self.placed.append(placed)
        self._sides[placed] = as_text(side) or "front"
        if name is not None:
            if (word := as_text(name)) in self.named:
                raise TemplateMistake(f"two pieces have the id '{word}'; give each its own")
            self.named[word] = placed

    def next_in_row(self) -> Spot:
        """On a bare table, a piece with no place lies to the right of the last such piece."""
        self._row.append(point_spot(None, (0.0, 0.0)))
        return self._row[-1]

    def piece_named(self, name: object) -> Placed:
        if (word := as_text(name)) not in self.named:
            raise TemplateMistake(
                f"no earlier put() has the id '{word}'; {suggest(word, self.named)}", "rulebook-id"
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
            return [point_spot(base_or_table, arguments.point(place, "a point"))]
        if isinstance(place, Mapping) and base_or_table and _names_an_element(place, base_or_table):
            side, name = self._sides[base_or_table], as_text(place["element"])
            return [element_spot(base_or_table, side, name, self._painter)]
        if on is None and isinstance(place, str) and as_text(place) in self.named:
            return [self.named[as_text(place)].whole()]
        if base_or_table is None or not base_or_table.piece.spaces:
            owner = base_or_table.piece.label if base_or_table else "an empty table"
            ids = f", or a piece's id: {suggest(as_text(place), self.named)}" if self.named else ""
            raise TemplateMistake(
                f"{owner} has no spaces, so '{as_text(place)}' is not a place on it; give [x, y]{ids}"
            )
        return _spaces_matching(base_or_table, place)

    def arrange(self) -> None:
        """Works out where each copy lies, now that all the pieces that share a place are known."""
        sharing: dict[object, list[Placed]] = defaultdict(list)
        for placed in self.placed:
            spot = placed.spot
            sharing[spot if spot in self._row else (spot.on, spot.centre, placed.offset)].append(placed)
        for group in sharing.values():
            arrange_together(group)
        end = 0.0
        for placed in (placed for spot in self._row for placed in sharing[spot]):
            corners = Area(0.0, 0.0, placed.drawing.width, placed.drawing.height).corners()
            area = bounds_of(copy.apply(*corner) for copy in placed.copies for corner in corners)
            shift = translation(end - area.x + placed.offset[0], 0.0)
            placed.copies = [copy.then(shift) for copy in placed.copies]
            end += placed.offset[0] + area.width + _TABLE_GAP


def _names_an_element(place: Mapping[str, object], base: Placed) -> bool:
    """Spaces may have a value called `element` too, as in fire or water, and then they come first."""
    values = (space.values for spaces in base.piece.spaces.values() for space in spaces)
    return "element" in place and not any(
        "element" in own and same(own["element"], place["element"]) for own in values
    )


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
            return [space_spot(base, at) for at in found]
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
