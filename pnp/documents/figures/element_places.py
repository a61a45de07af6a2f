"""Where a named element of a layout lies on a pictured piece."""

from collections.abc import Iterable, Iterator

from pnp.documents.template.arguments import TemplateMistake
from pnp.draw.placing import Placed, Spot
from pnp.model.faces import Element, GroupElement, TextElement
from pnp.model.findings import suggest
from pnp.model.geometry import IDENTITY, Area, Matrix, bounds_of, bounds_under, rectangle, rotation
from pnp.text.typeset import typeset


def element_spot(placed: Placed, role: str, name: str) -> Spot:
    """The first of that name, on the side that is shown. A text's place is that of its letters."""
    face = None if placed.piece.form else placed.piece.faces.get(role)
    areas: dict[str, Area] = {}
    for own, area in _areas(face.elements if face else (), IDENTITY):
        areas.setdefault(own, area)
    if name not in areas:
        message = f"{placed.piece.label} shows no element '{name}'; {suggest(name, areas)}"
        raise TemplateMistake(message, "rulebook-place")
    area = areas[name]
    return Spot(placed, area.centre, rectangle(area), (area.width, area.height))


def _areas(elements: Iterable[Element], outer: Matrix) -> Iterator[tuple[str, Area]]:
    for element in elements:
        matrix, area = rotation(element.rotate, element.area.centre).then(outer), element.area
        if isinstance(element, TextElement) and (inks := typeset(element.spans, element.style, area).extents):
            area = bounds_of(corner for ink in inks for corner in ink.corners()).grown(0.8)
        yield element.name.rpartition(".")[2], bounds_under(area, matrix)
        if isinstance(element, GroupElement):
            yield from _areas(element.elements, element.inward.then(matrix))
