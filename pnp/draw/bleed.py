"""Running what touches the trim on into the bleed."""

import math

from msgspec import Struct

from pnp.display.outlines import shape_offset
from pnp.model.geometry import (
    Area,
    Matrix,
    Path,
    Segment,
    bounds_under,
    rectangle,
    transformed,
    translation,
)
from pnp.model.shapes import Shape, outline

_TOUCH = 0.06  # millimetres: a length rounded to a tenth still touches


def placed_outline(shape: Shape, area: Area) -> Path:
    if shape.name == "rect":
        return rectangle(area, shape.radius)
    return transformed(outline(shape), translation(area.x, area.y))


class Trim(Struct, frozen=True):
    """A face's trim and the limit of its bleed, in the coordinates of the elements being drawn."""

    shape: Shape
    area: Area
    outer: Area

    def within(self, matrix: Matrix) -> "Trim | None":
        """As seen by elements that `matrix` places; None if they are askew."""
        if not matrix.scale or ((matrix.a or matrix.d) and (matrix.b or matrix.c)):
            return None
        back = matrix.inverse()
        return Trim(self.shape, bounds_under(self.area, back), bounds_under(self.outer, back))

    def extended(self, area: Area) -> Area:
        """The area, with each side that touches the trim moved out to the end of the bleed."""
        trim, outer = self.area, self.outer
        left, top, right, bottom = before = area.x, area.y, area.right, area.bottom
        if left <= trim.x + _TOUCH:
            left = min(left, outer.x)
        if top <= trim.y + _TOUCH:
            top = min(top, outer.y)
        if right >= trim.right - _TOUCH:
            right = max(right, outer.right)
        if bottom >= trim.bottom - _TOUCH:
            bottom = max(bottom, outer.bottom)
        if (left, top, right, bottom) == before or not area.overlaps(trim):
            return area
        return Area(left, top, right - left, bottom - top)

    def run_on(self, shape: Shape, area: Area) -> Path | None:
        """A shape's outline with its bleed; None if it has no need of any."""
        wider = self.extended(area)
        if wider is area or self.outer == self.area:
            return None
        if shape.name == "rect":
            return self._rounded(area, wider, shape.radius) if shape.radius else rectangle(wider)
        same_area = all(math.isclose(a, b, abs_tol=_TOUCH) for a, b in zip(area, self.area, strict=True))
        if same_area and (shape.name, shape.data) == (self.shape.name, self.shape.data):
            grown = shape_offset(shape, self.area.x - self.outer.x)
            return transformed(grown, translation(area.x, area.y))
        return None

    def _rounded(self, area: Area, wider: Area, radius: float) -> Path:
        """Its straight sides run on, and so do the corners that the trim cuts off anyway."""
        radius = min(radius, area.width / 2, area.height / 2)
        rounded = rectangle(area, radius)
        path: list[Segment] = []
        for index in range(4):  # clockwise from the top right, as `rectangle` draws them
            (_, x0, y0), curve = rounded[2 * index + 1 : 2 * index + 3]
            corner, (x, y) = area.corners()[(index + 1) % 4], wider.corners()[(index + 1) % 4]
            if radius <= self.shape.radius + _TOUCH and min(abs(corner[0] - x), abs(corner[1] - y)) > 1e-6:
                path.append(("L", x, y))
            elif index % 2:
                path += [("L", x, y0), ("L", x0, y0), curve, ("L", curve[-2], y)]
            else:
                path += [("L", x0, y), ("L", x0, y0), curve, ("L", x, curve[-1])]
        return (("M", *path[0][1:]), *path[1:], ("Z",))
