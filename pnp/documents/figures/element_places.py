"""Where a named element of a layout lies on a pictured piece."""

from collections.abc import Iterator

from pnp.documents.template.arguments import TemplateMistake
from pnp.draw.inspection import Inspection
from pnp.draw.painter import Painter
from pnp.draw.placing import Placed, Spot
from pnp.model.faces import walk
from pnp.model.findings import suggest
from pnp.model.geometry import Area, bounds_of, bounds_under, rectangle


def element_spot(placed: Placed, role: str, name: str, painter: Painter) -> Spot:
    """The first of that name, on the side that is shown. A text's place is that of its letters."""
    face = None if placed.piece.form else placed.piece.faces.get(role)
    areas: dict[str, Area] = {}
    for own, area in _areas(painter.inspect(face)) if face else ():
        areas.setdefault(own, area)
    if name not in areas:
        message = f"{placed.piece.label} shows no element '{name}'; {suggest(name, areas)}"
        raise TemplateMistake(message, "rulebook-place")
    area = areas[name]
    return Spot(placed, area.centre, rectangle(area), (area.width, area.height))


def _areas(inspection: Inspection) -> Iterator[tuple[str, Area]]:
    lines = {id(text.element): text.extents for text in inspection.texts}
    for element, matrix, _ in walk(inspection.face.elements):
        area = element.area
        if inks := lines.get(id(element)):
            area = bounds_of(corner for ink in inks for corner in ink.corners()).grown(0.8)
        yield element.name.rpartition(".")[2], bounds_under(area, matrix)
