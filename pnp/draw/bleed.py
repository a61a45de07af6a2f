"""Extends whatever touches the trim into the bleed."""

import math
from functools import lru_cache

from msgspec import Struct

from pnp.display.outlines import shape_offset
from pnp.model.geometry import (
    Area,
    Matrix,
    Path,
    Point,
    Segment,
    bounds_under,
    rectangle,
    transformed,
    translation,
)
from pnp.model.shapes import Shape, outline

# Millimetres. A narrower gap is no border, since no cut is that exact. It is left over from a layout or a
# picture of nearly the right proportions, such as 63 x 88 mm on a poker card of 63.5 x 88.9.
_TOUCH = 0.49


def placed_outline(shape: Shape, area: Area) -> Path:
    if shape.name == "rect":
        return rectangle(area, shape.radius)
    return transformed(outline(shape), translation(area.x, area.y))


class Trim(Struct, frozen=True, cache_hash=True):
    """A face's trim and the limit of its bleed, in the coordinates of the elements being drawn."""

    shape: Shape
    area: Area
    outer: Area
    touch: float = _TOUCH

    def within(self, matrix: Matrix) -> "Trim | None":
        """As seen by elements that `matrix` places; None if they are askew."""
        return _seen_through(self, matrix)

    def extended(self, area: Area) -> Area:
        """The area, with each side that touches the trim moved out to the end of the bleed."""
        trim, outer = self.area, self.outer
        left, top, right, bottom = before = area.x, area.y, area.right, area.bottom
        if left <= trim.x + self.touch:
            left = min(left, outer.x)
        if top <= trim.y + self.touch:
            top = min(top, outer.y)
        if right >= trim.right - self.touch:
            right = max(right, outer.right)
        if bottom >= trim.bottom - self.touch:
            bottom = max(bottom, outer.bottom)
        if (left, top, right, bottom) == before or not area.overlaps(trim):
            return area
        return Area(left, top, right - left, bottom - top)

    def run_on(self, shape: Shape, area: Area) -> Path | None:
        """A shape's outline extended into the bleed; None if it needs no bleed."""
        wider = self.extended(area)
        if wider is area or self.outer == self.area:
            return None
        if shape.name == "rect":
            return self._rounded(area, wider, shape.radius) if shape.radius else rectangle(wider)
        same_area = all(math.isclose(a, b, abs_tol=self.touch) for a, b in zip(area, self.area, strict=True))
        if same_area and (shape.name, shape.data) == (self.shape.name, self.shape.data):
            grown = shape_offset(shape, area.x - self.outer.x)
            return transformed(grown, translation(area.x, area.y))
        return self._with_edges_run_on(placed_outline(shape, area))

    def _with_edges_run_on(self, path: Path) -> Path | None:
        """Moves each straight edge that lies along the trim out to the end of the bleed."""
        result: list[Segment] = []
        start = pen = (0.0, 0.0)
        for segment, following in zip(path, (*path[1:], ("M",)), strict=True):
            end = start if segment[0] == "Z" else segment[-2:]
            if segment[0] == "M":
                start = end
            elif segment[0] != "C":
                result += self._detour(pen, end)
            result.append(segment)
            if segment[0] != "Z" and following[0] == "M":  # a fill closes an open path
                result += self._detour(end, start)
            pen = end
        return tuple(result) if len(result) > len(path) else None

    def _detour(self, start: Point, end: Point) -> list[Segment]:
        one, other = self._sides(start), self._sides(end)
        shared = [a if a == b else 0 for a, b in zip(one, other, strict=True)]
        if sum(map(abs, shared)) != 1 or math.dist(start, end) <= 2 * self.touch:
            return []
        return [("L", *self._pushed(start, one)), ("L", *self._pushed(end, other))]

    def _sides(self, point: Point) -> tuple[int, int]:
        """Across and down: -1 if it lies on the near side of the trim, 1 on the far side, or else 0."""
        (x, y), trim = point, self.area
        return (
            (abs(x - trim.right) <= self.touch) - (abs(x - trim.x) <= self.touch),
            (abs(y - trim.bottom) <= self.touch) - (abs(y - trim.y) <= self.touch),
        )

    def _pushed(self, point: Point, sides: tuple[int, int]) -> Point:
        outer = self.outer
        return (outer.x, point[0], outer.right)[sides[0] + 1], (outer.y, point[1], outer.bottom)[sides[1] + 1]

    def _rounded(self, area: Area, wider: Area, radius: float) -> Path:
        """Extends its straight sides, and the corners that the trim cuts off anyway."""
        radius = min(radius, area.width / 2, area.height / 2)
        rounded = rectangle(area, radius)
        path: list[Segment] = []
        for index in range(4):  # clockwise from the top right, as `rectangle` draws them
            (_, x0, y0), curve = rounded[2 * index + 1 : 2 * index + 3]
            corner, (x, y) = area.corners()[(index + 1) % 4], wider.corners()[(index + 1) % 4]
            if (
                radius <= self.shape.radius + self.touch
                and min(abs(corner[0] - x), abs(corner[1] - y)) > 1e-6
            ):
                path.append(("L", x, y))
            elif index % 2:
                path += [("L", x, y0), ("L", x0, y0), curve, ("L", curve[-2], y)]
            else:
                path += [("L", x0, y), ("L", x0, y0), curve, ("L", x, curve[-1])]
        return (("M", *path[0][1:]), *path[1:], ("Z",))


@lru_cache(maxsize=1024)
def _seen_through(trim: Trim, matrix: Matrix) -> Trim | None:
    if not matrix.scale or ((matrix.a or matrix.d) and (matrix.b or matrix.c)):
        return None
    back = matrix.inverse()
    return Trim(
        trim.shape,
        bounds_under(trim.area, back),
        bounds_under(trim.outer, back),
        trim.touch / matrix.scale,
    )
