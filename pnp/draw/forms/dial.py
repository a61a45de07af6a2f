"""A dial that needs no brad.

The disc is a front plate with a punched hole, and a back plate that folds over to close it. The pointer
has a stem that folds under it, with two ears that pass through the hole and spread between the plates.
"""

import math
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from pnp.display.drawing import Cutout, Drawing, PathItem, Use
from pnp.display.outlines import depth_within
from pnp.draw.forms.construction import Construction, UnbuildableError
from pnp.draw.forms.panels import NetPanel, net_drawing
from pnp.draw.forms.polygons import Polygon, clockwise, corners, moved, top_span, with_level_top
from pnp.draw.painter import Painter
from pnp.model.colors import WHITE, Color
from pnp.model.forms import DIAL_HOLE, Dial
from pnp.model.geometry import (
    Area,
    Point,
    ellipse,
    mirror_x,
    path_bounds,
    rotation,
    scaling,
    transformed,
    translation,
)
from pnp.model.words import Words

_AXLE = 2.0  # half the side of the square that turns in the hole
_SHORTEST_EAR, _LONGEST_EAR = 3.5, 7.0
_GLUED_RIM = 2.0
_SHORTEST_POINTER = 7.0
_PLAY = 0.2  # how far the axle can shift in the hole
_HINGE = 6.0
_POINTER_EDGE = Color(0x44, 0x44, 0x44)


class DialConstruction(Construction[Dial]):
    def cutouts(self, painter: Painter) -> tuple[Cutout, ...]:
        drawn = self.drawn(painter)
        return (
            Cutout(self.piece, "disc", disc_net(drawn["front"], drawn.get("back"))),
            Cutout(self.piece, "pointer", pointer_net(drawn["pointer"], drawn["front"])),
        )

    def picture(self, painter: Painter, showing: Any = None) -> Drawing:
        if showing == "back":
            return super().picture(painter, showing)
        positions, faces = self.form.positions, self.piece.faces
        degrees = 360 * self.index_of(showing, positions) / len(positions)
        disc, pointer = painter.face(faces["front"]), painter.face(faces["pointer"])
        place = (
            translation(-pointer.width / 2, -pointer.height / 2)
            .then(rotation(degrees))
            .then(translation(disc.width / 2, disc.height / 2))
        )
        outline = transformed(pointer.cut, place)
        card, edge = PathItem(outline, WHITE), PathItem(outline, stroke=_POINTER_EDGE, width=0.15)
        return replace(disc, items=(Use(disc), card, Use(pointer, place, pointer.cut), edge))

    def tools(self) -> tuple[str, ...]:
        return ("glue", "punch")

    def steps(self, say: Words) -> tuple[str, ...]:
        return (
            say("dial-cut"),
            say("dial-punch", size=DIAL_HOLE),
            *map(say, ("dial-stem", "dial-ears", "dial-close")),
        )

    def note(self, say: Words) -> str:
        return say("dial-note")

    def landmarks(self, cutout: Cutout) -> dict[str, Point]:
        net = path_bounds(cutout.front.cut)
        if cutout.part == "disc":
            return {
                "part-front-disc": (net.x + 0.17 * net.width, net.y + 0.15 * net.height),
                "part-hole": path_bounds(cutout.front.inner_cuts).centre,
                "part-back-disc": (net.x + 0.83 * net.width, net.y + 0.15 * net.height),
            }
        middle, length = net.centre[0], self.piece.faces["pointer"].shape.height
        return {
            "part-pointer": (middle, net.y + 0.8 * length),
            "part-stem": (middle, net.y + 1.2 * length),
            "part-ears": (net.right - 1.5, net.y + 1.5 * length),
        }


@lru_cache(maxsize=256)
def disc_net(front: Drawing, back: Drawing | None) -> Drawing:
    on_its_side = moved(corners(front.cut), rotation(-90))
    plate = moved(with_level_top(on_its_side, *top_span(on_its_side, _HINGE)), rotation(90))
    mirror = mirror_x(2 * front.width)
    hole = ellipse(Area(front.width / 2, front.height / 2, 0, 0).grown(DIAL_HOLE / 2))
    panels = [NetPanel(plate, front), NetPanel(moved(plate, mirror), back, translation(front.width, 0))]
    return net_drawing(panels, holes=hole)


@lru_cache(maxsize=256)
def pointer_net(pointer: Drawing, disc: Drawing) -> Drawing:
    centred = translation(-pointer.width / 2, -pointer.height / 2)
    drawn = moved(corners(pointer.cut), centred)
    radius = depth_within([corners(disc.cut)], (disc.width / 2, disc.height / 2))
    _check_sizes(drawn, pointer.height, radius)
    flip = scaling(1, -1)
    blade = moved(with_level_top(moved(drawn, flip), -_AXLE, _AXLE), flip)
    _check_reach(blade, radius)
    # Folded under at the pointer's tail, the axle comes to lie beneath its centre.
    tail, axle = pointer.height / 2, pointer.height
    stem = Area(-_AXLE, tail, 2 * _AXLE, tail + _AXLE).corners()
    tip = _AXLE + min(max(radius / 3, _SHORTEST_EAR), _LONGEST_EAR)
    ear = clockwise([(_AXLE, axle - _AXLE), (tip, axle - 1.2), (tip, axle + 1.2), (_AXLE, axle + _AXLE)])
    return net_drawing(
        [
            NetPanel(blade, pointer, centred),
            NetPanel(stem),
            NetPanel(ear),
            NetPanel(moved(ear, scaling(-1, 1))),
        ]
    )


def _check_sizes(pointer: Polygon, length: float, radius: float) -> None:
    least = _AXLE + _SHORTEST_EAR + _GLUED_RIM
    if radius < least - 0.05:
        raise UnbuildableError(
            f"its disc is too small to hold a pointer; make it at least {2 * least:g} mm across"
        )
    if length < _SHORTEST_POINTER or depth_within([pointer], (0, 0)) < _AXLE - 0.05:
        raise UnbuildableError(
            f"its pointer is too small to hide the axle; make it at least {_SHORTEST_POINTER:g} mm long "
            f"and {2 * _AXLE:g} mm wide at its middle, as a drop of 8 x 12 mm is"
        )


def _check_reach(pointer: Polygon, radius: float) -> None:
    reach = max(math.hypot(*point) for point in pointer) + _PLAY
    if reach > radius:
        raise UnbuildableError(
            "its pointer would stick out past the disc and reveal the dial's setting; make the pointer "
            f"smaller, or the disc at least {math.ceil(2 * reach + 0.1)} mm across"
        )


CONSTRUCTION = DialConstruction
