"""A pyramid of three printed sides on a blank base."""

import math
from functools import lru_cache

from pnp.display.drawing import Cutout, Drawing
from pnp.draw.forms.construction import UnbuildableError
from pnp.draw.forms.polygons import corners
from pnp.draw.forms.solid_nets import SHORTEST_EDGE, SolidConstruction, solid_net
from pnp.draw.forms.solids import PYRAMID
from pnp.draw.painter import Painter
from pnp.model.forms import Pyramid
from pnp.model.shapes import Shape, natural_height, outline

_FLATTEST = 0.4  # a side's height over its width; at 0.29 the pyramid would lie flat
_TALLEST = 20.0


class PyramidConstruction(SolidConstruction[Pyramid]):
    def cutouts(self, painter: Painter) -> tuple[Cutout, ...]:
        return (Cutout(self.piece, "", pyramid_net(self.sides(painter))),)

    def footprint(self) -> Shape:
        return _base(self.main_face().shape.width)


def _base(width: float) -> Shape:
    return Shape("triangle", width, natural_height("triangle", width))


@lru_cache(maxsize=256)
def pyramid_net(sides: tuple[Drawing, ...]) -> Drawing:
    width, height = sides[0].width, sides[0].height
    if width < SHORTEST_EDGE:
        raise UnbuildableError(
            f"it is too small to fold and glue; make it at least {SHORTEST_EDGE:g} mm wide"
        )
    if not _FLATTEST * width - 1e-6 <= height <= _TALLEST * width:
        raise UnbuildableError(
            f"sides {width:g} mm wide and {height:g} mm high do not fold into a pyramid that stands; "
            f"make them from {math.ceil(_FLATTEST * width)} to {math.floor(_TALLEST * width)} mm high"
        )
    side = corners(outline(Shape("triangle", width, height)))
    return solid_net(PYRAMID, (side, side, side, corners(outline(_base(width)))), (*sides, None))


CONSTRUCTION = PyramidConstruction
