"""The outline of a piece, a space, a clip or a drawn shape."""

import math
from functools import lru_cache

from msgspec import Struct

from pnp.model.geometry import (
    Area,
    Path,
    ellipse,
    parse_path,
    path_bounds,
    polygon,
    rectangle,
    scaling,
    transformed,
    translation,
)


class Shape(Struct, frozen=True):
    """An outline that fills `width` by `height`, with its top left at the origin."""

    name: str  # one of SHAPE_NAMES, or "path"
    width: float
    height: float
    radius: float = 0.0  # of a rect's corners
    data: str = ""  # a path's SVG data
    view: Area | None = None  # the part of the data's plane that fills the shape; its bounds if None

    @property
    def area(self) -> Area:
        return Area(0.0, 0.0, self.width, self.height)


def regular_polygon(sides: int, turn: float = 0.0, inner: float | None = None) -> Path:
    """On the unit circle, with a corner at the top until turned. `inner` makes it a star."""
    radii = [1.0] * sides if inner is None else [1.0, inner] * sides
    angles = [math.radians(turn + 360 * index / len(radii)) for index in range(len(radii))]
    return polygon([(r * math.sin(a), -r * math.cos(a)) for r, a in zip(radii, angles, strict=True)])


_OUTLINES: dict[str, Path] = {
    "triangle": regular_polygon(3),
    "diamond": regular_polygon(4),
    "pentagon": regular_polygon(5),
    "hex": regular_polygon(6, 30),
    "pointed-hex": regular_polygon(6),
    "octagon": regular_polygon(8, 22.5),
    "star": regular_polygon(5, inner=0.45),
    "drop": (
        ("M", 0.0, -2.0),
        ("L", 0.866, -0.5),
        ("C", 0.9538, -0.348, 1.0, -0.1755, 1.0, 0.0),
        ("C", 1.0, 0.5523, 0.5523, 1.0, 0.0, 1.0),
        ("C", -0.5523, 1.0, -1.0, 0.5523, -1.0, 0.0),
        ("C", -1.0, -0.1755, -0.9538, -0.348, -0.866, -0.5),
        ("Z",),
    ),
}
SHAPE_NAMES = ("rect", "circle", *_OUTLINES)


def natural_height(name: str, width: float) -> float:
    """The height at which a named shape of this width is not stretched."""
    if name not in _OUTLINES:
        return width
    bounds = path_bounds(_OUTLINES[name])
    return width * bounds.height / bounds.width


@lru_cache(maxsize=4096)
def outline(shape: Shape) -> Path:
    if shape.name == "rect":
        return rectangle(shape.area, shape.radius)
    if shape.name == "circle":
        return ellipse(shape.area)
    path = parse_path(shape.data) if shape.name == "path" else _OUTLINES[shape.name]
    view = shape.view or path_bounds(path)
    # A level or upright line has no extent to scale in the other direction.
    x = shape.width / view.width if view.width else 1.0
    y = shape.height / view.height if view.height else 1.0
    return transformed(path, translation(-view.x, -view.y).then(scaling(x, y)))
