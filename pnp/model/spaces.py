"""The places on a board, which the printed face and the engine both read."""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct

from pnp.model.cell import plain
from pnp.model.findings import Where
from pnp.model.shapes import Shape

SpacesKind = Literal["line", "ring", "grid", "hex"]

# The order of Space.steps. Each turns clockwise; hexes stand on a corner, in level rows.
DIRECTIONS: dict[SpacesKind, tuple[str, ...]] = {
    "line": ("forward", "back"),
    "ring": ("forward", "back"),
    "grid": ("north", "east", "south", "west"),
    "hex": ("north-east", "east", "south-east", "south-west", "west", "north-west"),
}


class Space(Struct, frozen=True):
    index: int  # from 0: along a line, clockwise round a ring, or row by row from the top left
    label: str  # "C4" on a grid or among hexes, else its value
    row: int  # from 1 at the top
    column: int  # from 1 at the left
    x: float  # of its centre, on the face
    y: float
    shape: Shape
    steps: tuple[int | None, ...]  # the index of the next space in each of DIRECTIONS
    values: dict[str, Any]  # its entry in the spec's `values`; always has "value"
    region: str = ""
    angle: float = 0.0  # on a ring: degrees clockwise from the top
    links: tuple[int, ...] | None = None  # on a map: the spaces that it is joined to

    @property
    def value(self) -> Any:
        """What the space is marked with, as a plain value."""
        return plain(self.values["value"])

    @property
    def neighbours(self) -> tuple[int, ...]:
        if self.links is not None:
            return self.links
        return tuple(dict.fromkeys(step for step in self.steps if step is not None))


class Corner(Struct, frozen=True):
    """An inner corner: where four squares, or three hexes, meet."""

    index: int
    label: str  # its first and last squares, as in "C4/D5", or all three hexes
    x: float
    y: float
    size: float
    spaces: tuple[int, ...]


class Spaces(Struct, frozen=True):
    """One named set of spaces on one face of a piece. Index it or loop over it like a list."""

    name: str
    kind: SpacesKind
    spaces: tuple[Space, ...]
    corners: tuple[Corner, ...] = ()
    holds: tuple[str, ...] = ()  # components whose pieces must fit on a space
    corners_hold: tuple[str, ...] = ()
    where: Where | None = None
    side: str = "front"  # the face that they are printed on

    def __len__(self) -> int:
        return len(self.spaces)

    def __iter__(self) -> Iterator[Space]:
        return iter(self.spaces)

    def __getitem__(self, index: int) -> Space:
        return self.spaces[index]

    def region(self, name: str) -> tuple[Space, ...]:
        return tuple(space for space in self.spaces if space.region == name)
