"""One sheet of paper, and what lies where on it."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal, NamedTuple

from msgspec import Struct

from pnp.display.drawing import Cutout
from pnp.model.game import Component, Material
from pnp.model.geometry import Area, Matrix, Point, mirror_x
from pnp.sheets.packing import Grid
from pnp.sheets.tiling import Tile

# How pieces are cut out: straight cuts through a grid, a line around each piece, or as tiles of a large one.
Cutting = Literal["straight", "outline", "tile"]


def cutout_title(cutout: Cutout, components: Mapping[str, Component]) -> str:
    """What both a tile's flap and the guide call it."""
    name = cutout.piece.label
    if component := components.get(cutout.piece.component):
        name = component.title if len(component.pieces) == 1 else f"{component.title} ({cutout.piece.key})"
    return f"{name}, {cutout.part}" if cutout.part else name


class Placement(NamedTuple):
    """Each matrix takes a drawing's own coordinates to its page's. A folded sheet has one page for both."""

    cutout: Cutout
    front: Matrix
    back: Matrix | None
    tile: Tile | None


class Style(NamedTuple):
    """What the pieces of one grid have in common."""

    window: Area  # the part of the front that a cell shows
    bleed: float
    cutting: Cutting
    backed: bool
    creased: bool  # it has its own folds, so it should not be glued double unless it needs a back
    tile: Tile | None = None


class Block(Struct, frozen=True):
    """A grid, in the page's coordinates, and the cutout in each of its cells."""

    grid: Grid
    style: Style
    cutouts: list[Cutout]

    def fronts(self) -> list[Matrix]:
        window = self.style.window
        if self.grid.turned:
            return [
                Matrix(0.0, 1.0, -1.0, 0.0, c.right + window.y, c.y - window.x) for c in self.grid.cells()
            ]
        return [Matrix(1.0, 0.0, 0.0, 1.0, c.x - window.x, c.y - window.y) for c in self.grid.cells()]


class Sheet(Struct, frozen=True, eq=False):
    number: int  # from 1
    material: Material
    blocks: tuple[Block, ...]
    strip: Area  # holds the label and the ruler
    behind: Matrix  # from a point of the front to the point that ends up behind it
    fold: tuple[Point, Point] | None = None  # the line on which the whole sheet is folded and glued
    components: Mapping[str, Component] = {}  # the game's, for their titles

    @property
    def placements(self) -> tuple[Placement, ...]:
        return tuple(placement for block in self.blocks for placement in self.placements_of(block))

    def placements_of(self, block: Block) -> list[Placement]:
        turned_over = mirror_x(block.cutouts[0].front.width)
        backed, tile = block.style.backed, block.style.tile
        return [
            Placement(cutout, front, turned_over.then(front).then(self.behind) if backed else None, tile)
            for cutout, front in zip(block.cutouts, block.fronts(), strict=True)
        ]

    @property
    def has_backs(self) -> bool:
        return any(block.style.backed for block in self.blocks)

    @property
    def contents(self) -> dict[str, int]:
        """How many cutouts and tiles of each component it holds."""
        return dict(Counter(cutout.piece.component for block in self.blocks for cutout in block.cutouts))

    @property
    def tiles(self) -> list[tuple[Cutout, Tile]]:
        return [(cutout, b.style.tile) for b in self.blocks if b.style.tile for cutout in b.cutouts]
