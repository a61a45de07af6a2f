"""Where each element lies on a face, for pointing at it in the large view."""

from collections.abc import Mapping

from msgspec import Struct

from pnp.draw.bleed import placed_outline
from pnp.model.faces import Element, Face, GroupElement, ShapeElement, TextElement, walk
from pnp.model.findings import Where
from pnp.model.geometry import STANDARD_BLEED, Matrix, Point, rectangle, transformed
from pnp.spec.layouts.placing import path_data


class Target(Struct, frozen=True):
    """Lengths are millimetres on the face."""

    name: str  # with those of the groups around it
    where: str  # the file and line that define it
    box: tuple[float, ...]  # as a layout would write it: before it is turned, and within its group
    corners: tuple[Point, ...]  # of that box
    ink: str  # SVG path data of what it prints; empty for a group
    filled: bool
    stroke_width: float


class FaceMap(Struct, frozen=True):
    width: float
    height: float
    bleed: float  # the bleed shown in the picture with trim lines
    targets: list[Target]  # in the order of drawing


def face_map(face: Face, lines: Mapping[str, Where]) -> FaceMap:
    """`face` has every element in its final place."""
    targets = [_target(element, matrix, groups, lines) for element, matrix, groups in walk(face.elements)]
    return FaceMap(face.shape.width, face.shape.height, STANDARD_BLEED, targets)


def _target(
    element: Element, matrix: Matrix, groups: tuple[GroupElement, ...], lines: Mapping[str, Where]
) -> Target:
    from pnp.draw.flow.boxes import lines_area

    area, filled, stroke_width = element.area, True, 0.0
    if isinstance(element, ShapeElement):
        ink, filled = placed_outline(element.shape, area), bool(element.fill)
        stroke_width = element.stroke_width * matrix.scale
    elif isinstance(element, TextElement):
        ink = () if element.along else rectangle(lines_area(element))
    elif isinstance(element, GroupElement):
        ink = ()
    else:
        ink = placed_outline(element.clip, area) if element.clip else rectangle(area)
    # The parts of a table or of pips all have its name.
    names = dict.fromkeys(each.name for each in (*groups, element))
    return Target(
        " › ".join(name.rpartition(".")[2] for name in names),
        str(lines.get(element.name, "")),
        tuple(round(length, 2) for length in area),
        tuple(matrix.apply(*corner) for corner in area.corners()),
        path_data(transformed(ink, matrix), places=2),
        filled,
        stroke_width,
    )
