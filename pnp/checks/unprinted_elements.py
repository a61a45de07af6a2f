"""Elements that print nothing, because they lie off the piece or outside the clip of their group."""

from collections.abc import Iterator
from functools import lru_cache

from pnp.display.layers import traced
from pnp.draw.bleed import placed_outline
from pnp.draw.inspection import Fault
from pnp.model.faces import Element, Face, GroupElement, ShapeElement, TextElement, walk
from pnp.model.geometry import IDENTITY, Area, Matrix, bounds_under, encloses, path_bounds
from pnp.model.shapes import Shape, outline

_OFF_THE_PIECE = (
    "it lies outside the piece, so it is not printed; move it, or give its `repeat` a smaller `step`"
)
_CLIPPED_AWAY = "it lies outside the `clip` or `radius` of its group, and is not printed; move it"


def off_the_piece(face: Face) -> Iterator[Fault]:
    """Finds elements that are not printed at all.

    Text is left to the safe-area and hidden-text checks, which also find text that is partly lost. A clip is
    the usual way to cut a pattern to shape, so a clipped element is reported only if none of its repeats
    shows.
    """
    if face.shape.name == "rect" and _are_well_inside(
        face.elements, face.shape.area.grown(-face.shape.radius)
    ):
        return
    lost: dict[str, str] = {}
    shown: set[str] = set()
    clips: dict[int, tuple[Shape, Area, Matrix]] = {}
    for element, matrix, groups in walk(face.elements):
        if isinstance(element, TextElement) or element.opacity <= 0:
            continue
        if isinstance(element, GroupElement):
            if element.clip and matrix.scale:
                clips[id(element)] = element.clip, element.area, matrix.inverse()
            continue
        area = _inked(element)
        around = [clips[id(group)] for group in groups if id(group) in clips]
        if not all(_meets(area, matrix.then(back), clip, own) for clip, own, back in around):
            lost.setdefault(element.name, _CLIPPED_AWAY)
        elif _meets(area, matrix, face.shape, face.shape.area):
            shown.add(element.name)
        else:
            lost[element.name] = _OFF_THE_PIECE
    for name, message in lost.items():
        if message is _OFF_THE_PIECE or name not in shown:
            yield Fault("warning", "off-the-piece", name, message)


def _are_well_inside(elements: tuple[Element, ...], room: Area) -> bool:
    """A quick test that settles most faces: the middle of every element lies in the room."""
    left, top, across, down = room
    for element in elements:
        x, y, width, height = element.area
        if isinstance(element, GroupElement):
            is_plain = element.scale == 1 and not (element.rotate or element.mirror or element.clip)
            if not is_plain or not _are_well_inside(element.elements, Area(left - x, top - y, across, down)):
                return False
        elif not (0 < x + width / 2 - left < across and 0 < y + height / 2 - top < down):
            return False
    return True


def _inked(element: Element) -> Area:
    if not isinstance(element, ShapeElement):
        return element.area
    area = path_bounds(placed_outline(element.shape, element.area)) if element.shape.view else element.area
    return area.grown(element.stroke_width / 2)


def _meets(area: Area, matrix: Matrix, shape: Shape, place: Area) -> bool:
    """Whether an area, after the matrix is applied, overlaps a shape that fills `place`."""
    area = area if matrix is IDENTITY else bounds_under(area, matrix)
    if not area.overlaps(place):
        return False
    return (shape.name == "rect" and not shape.radius) or _meets_outline(
        Area(area.x - place.x, area.y - place.y, area.width, area.height), shape
    )


@lru_cache(maxsize=1024)
def _meets_outline(area: Area, shape: Shape) -> bool:
    lines = traced(outline(shape))[0]
    return encloses(lines, area.centre) or any(
        _crosses(area, *start, *end)
        for line in lines
        for start, end in zip(line, [*line[1:], line[0]], strict=True)
    )


def _crosses(area: Area, x0: float, y0: float, x1: float, y1: float) -> bool:
    """Whether a straight line between two points enters an area."""
    if max(x0, x1) < area.x or min(x0, x1) > area.right or max(y0, y1) < area.y or min(y0, y1) > area.bottom:
        return False
    sides = [(x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) for x, y in area.corners()]
    return min(sides) <= 0 <= max(sides)
