"""The nets of dice and of the three-sided pyramid."""

import math
from functools import lru_cache

from pnp.display.drawing import Drawing
from pnp.draw.forms.panels import Panel, net_drawing
from pnp.draw.forms.polygons import Polygon, corners, moved
from pnp.draw.forms.solids import PYRAMID, Solid, die_solid
from pnp.draw.forms.unbuildable import UnbuildableError
from pnp.draw.forms.unfolding import unfold
from pnp.model.forms import DIE_SIDES
from pnp.model.shapes import Shape, natural_height, outline

_SHORTEST_EDGE = 8.0  # a shorter edge leaves no room for a tab's number
_FLATTEST = 0.4  # a pyramid's side, as height over width; at 0.29 it would lie flat
_TALLEST = 20.0


@lru_cache(maxsize=256)
def die_net(sides: tuple[Drawing, ...]) -> Drawing:
    name, width = DIE_SIDES[len(sides)], sides[0].width
    shape = corners(outline(Shape(name, width, natural_height(name, width))))
    if math.dist(*shape[:2]) < _SHORTEST_EDGE - 0.01:
        raise UnbuildableError(
            f"its edges are too short to fold and glue; make its size at least {_SHORTEST_EDGE:g} mm, "
            "or print it as chits or stickers"
        )
    return _net(die_solid(len(sides)), (shape,) * len(sides), sides)


@lru_cache(maxsize=256)
def pyramid_net(sides: tuple[Drawing, ...]) -> Drawing:
    width, height = sides[0].width, sides[0].height
    if width < _SHORTEST_EDGE:
        raise UnbuildableError(
            f"it is too small to fold and glue; make it at least {_SHORTEST_EDGE:g} mm wide"
        )
    if not _FLATTEST * width - 1e-6 <= height <= _TALLEST * width:
        raise UnbuildableError(
            f"sides {width:g} mm wide and {height:g} mm high do not fold into a pyramid that stands; "
            f"make them from {math.ceil(_FLATTEST * width)} to {math.floor(_TALLEST * width)} mm high"
        )
    side = corners(outline(Shape("triangle", width, height)))
    base = corners(outline(Shape("triangle", width, natural_height("triangle", width))))
    return _net(PYRAMID, (side, side, side, base), (*sides, None))


def _net(solid: Solid, shapes: tuple[Polygon, ...], faces: tuple[Drawing | None, ...]) -> Drawing:
    matrices, tabs = unfold(solid, shapes)
    placed = zip(shapes, faces, matrices, strict=True)
    return net_drawing([Panel(moved(shape, matrix), face, matrix) for shape, face, matrix in placed], tabs)
