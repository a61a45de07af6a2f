"""A die: a net to fold, chits to draw from a cup, or stickers for a blank die."""

import math
from functools import lru_cache

from msgspec.structs import replace

from pnp.display.drawing import Cutout, Drawing, Use
from pnp.draw.forms.construction import UnbuildableError
from pnp.draw.forms.polygons import corners
from pnp.draw.forms.solid_nets import SHORTEST_EDGE, SolidConstruction, solid_net
from pnp.draw.forms.solids import die_solid
from pnp.draw.painter import Painter
from pnp.model.forms import D4_CORNERS, DIE_SIDES, Die
from pnp.model.geometry import rotation
from pnp.model.shapes import Shape, natural_height, outline
from pnp.model.words import Words

# A die seen from above as it lies on a side: its shape, and its width in edges.
_FROM_ABOVE = {
    4: ("triangle", 1.0),
    6: ("rect", 1.0),
    8: ("hex", 1.155),
    12: ("circle", 2.753),
    20: ("hex", 1.868),
}


class DieConstruction(SolidConstruction[Die]):
    def cutouts(self, painter: Painter) -> tuple[Cutout, ...]:
        if self.folds():
            return (Cutout(self.piece, "", die_net(self.sides(painter))),)
        return tuple(Cutout(self.piece, role, side) for role, side in self.drawn(painter).items())

    def showing_result(self, painter: Painter, index: int) -> Drawing:
        """A d4 shows a side that has the result at a corner, turned until that corner is at the top."""
        if len(self.form.results) != 4 or self.is_flat():
            return super().showing_result(painter, index)
        corner, number = min((side.index(index), n) for n, side in enumerate(D4_CORNERS) if index in side)
        side = super().showing_result(painter, number)
        turn = rotation(-120 * corner, (side.width / 2, side.height * 2 / 3))
        return replace(side, items=(Use(side, turn),))

    def steps(self, say: Words) -> tuple[str, ...]:
        sides = len(self.form.results)
        if self.is_flat():
            return say("die-chits", sides=sides), say("die-draw")
        reading = (say("die-read-corner"),) if sides == 4 else ()
        if self.folds():
            return *super().steps(say), *reading
        sticking = say("die-stick", sides=sides, edge=float(self.form.edge))
        placing = say("die-corners" if sides == 4 else "die-each-side")
        return say("die-stickers", sides=sides), f"{sticking} {placing}", *reading

    def note(self, say: Words) -> str:
        return say("die-bought") if self.form.plain else ""

    def footprint(self) -> Shape | None:
        if self.is_flat():
            return super().footprint()
        name, edges = _FROM_ABOVE.get(len(self.form.results), ("rect", 1.0))
        return Shape(name, self.form.edge * edges, natural_height(name, self.form.edge * edges))

    def folds(self) -> bool:
        return self.form.form == "net"

    def is_flat(self) -> bool:
        return self.form.form == "chits"

    def suits(self, use: str, sides: int) -> bool:
        count = len(self.form.results)
        return count == 6 if use == "sticker" else use in ("die", "stock-die") and sides == count


@lru_cache(maxsize=256)
def die_net(sides: tuple[Drawing, ...]) -> Drawing:
    name, width = DIE_SIDES[len(sides)], sides[0].width
    shape = corners(outline(Shape(name, width, natural_height(name, width))))
    if math.dist(*shape[:2]) < SHORTEST_EDGE - 0.01:
        raise UnbuildableError(
            f"its edges are too short to fold and glue; make its size at least {SHORTEST_EDGE:g} mm, "
            "or print it as chits or stickers"
        )
    return solid_net(die_solid(len(sides)), (shape,) * len(sides), sides)


CONSTRUCTION = DieConstruction
