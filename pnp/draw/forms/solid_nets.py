"""What dice and pyramids have in common: a net of numbered sides, each of which shows a result."""

from typing import Any, TypeVar

from pnp.display.drawing import Drawing
from pnp.draw.forms.construction import Construction
from pnp.draw.forms.panels import NetPanel, net_drawing
from pnp.draw.forms.polygons import Polygon, moved
from pnp.draw.forms.solids import Solid
from pnp.draw.forms.unfolding import unfold
from pnp.draw.painter import Painter
from pnp.model.forms import Die, Pyramid
from pnp.model.words import Words

SHORTEST_EDGE = 8.0  # a shorter edge leaves no room for a tab's number

SolidForm = TypeVar("SolidForm", Die, Pyramid)


class SolidConstruction(Construction[SolidForm]):
    def steps(self, say: Words) -> tuple[str, ...]:
        return tuple(map(say, ("net-numbers", "build-score", "build-crease", "net-glue")))

    def picture(self, painter: Painter, showing: Any = None) -> Drawing:
        if str(showing) in self.piece.faces:
            return super().picture(painter, showing)
        values = [result.get("value") for result in self.form.results]
        return self.showing_result(painter, self.index_of(showing, values))

    def showing_result(self, painter: Painter, index: int) -> Drawing:
        return painter.face(self.piece.faces[f"side{index + 1}"])

    def sides(self, painter: Painter) -> tuple[Drawing, ...]:
        return tuple(self.drawn(painter).values())


def solid_net(solid: Solid, shapes: tuple[Polygon, ...], faces: tuple[Drawing | None, ...]) -> Drawing:
    matrices, tabs = unfold(solid, shapes)
    placed = zip(shapes, faces, matrices, strict=True)
    return net_drawing([NetPanel(moved(shape, matrix), face, matrix) for shape, face, matrix in placed], tabs)
