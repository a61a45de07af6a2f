"""A tuck box with one glued seam. Its lid hangs from the back and its floor from the front."""

import math
from functools import lru_cache

from pnp.display.drawing import Cutout, Drawing
from pnp.display.outlines import Edge
from pnp.draw.forms.construction import Construction
from pnp.draw.forms.panels import NetPanel, Tab, net_drawing
from pnp.draw.forms.polygons import Polygon, along, moved
from pnp.draw.painter import Painter
from pnp.model.faces import Face
from pnp.model.forms import TuckBox
from pnp.model.geometry import Area, Point, path_bounds, rotation, translation
from pnp.model.shapes import Shape
from pnp.model.words import Words

BOX_SIDES = ("back", "left", "front", "right", "top", "bottom")
_GLUE_FLAP = 10.0
_TUCK = 16.0
_EASE = 0.6  # taken off each end of a tuck flap, so that it slides in between the walls
_NOTCH_DEPTH, _NOTCH_WIDTH = 6.0, 18.0


class BoxConstruction(Construction[TuckBox]):
    def cutouts(self, painter: Painter) -> tuple[Cutout, ...]:
        box, drawn = self.form, self.drawn(painter)
        faces = self.piece.faces
        behind_notch = faces["front"].elements[:1] if box.wrapped else ()
        tuck = painter.face(Face(self.footprint(), 0.0, faces["top"].background, behind_notch))
        sides = tuple(drawn[role] for role in BOX_SIDES)
        net = box_net(box.width, box.height, box.depth, sides, tuck, box.fold_marks)
        return (Cutout(self.piece, "", net),)

    def steps(self, say: Words) -> tuple[str, ...]:
        score = "box-score-marks" if self.form.fold_marks else "build-score"
        return tuple(map(say, (score, "build-crease", "box-sleeve", "box-floor", "box-lid")))

    def landmarks(self, cutout: Cutout) -> dict[str, Point]:
        box, net = self.form, path_bounds(cutout.front.cut)
        top, front = net.centre[1] - box.height / 2, net.x + box.width + box.depth
        bottom, right = top + box.height, front + box.width
        return {
            "part-lid": (net.x + box.width / 6, top - box.depth / 2),
            "part-back": (net.x + box.width / 6, top + box.height / 4),
            "part-small-flaps": (front - box.depth / 2, bottom + min(box.width / 5, 6.0)),
            "part-tab-1": ((right + box.depth + net.right) / 2, top + box.height / 4),
            "part-floor": (right - box.width / 6, bottom + box.depth / 2),
        }

    def footprint(self) -> Shape:
        return Shape("rect", self.form.width, self.form.height)

    def suits(self, use: str, sides: int) -> bool:
        return use == "box"


@lru_cache(maxsize=64)
def box_net(
    width: float,
    height: float,
    depth: float,
    faces: tuple[Drawing, ...],
    tuck: Drawing,
    fold_marks: bool = False,
) -> Drawing:
    """`faces` follow BOX_SIDES. `tuck` colours the lid's flap, which shows through the thumb notch."""
    back, left, front, right, top, bottom = faces
    front_x, right_x, end = width + depth, 2 * width + depth, 2 * (width + depth)
    reach = min(_TUCK, height / 3)
    lid_edge, floor_edge = (
        ((width, -depth), (0.0, -depth)),
        ((front_x, height + depth), (right_x, height + depth)),
    )
    panels = [
        _wall(Area(0, 0, width, height), back),
        _wall(Area(width, 0, depth, height), left),
        NetPanel(
            moved(_notched(width, height, reach), translation(front_x, 0)), front, translation(front_x, 0)
        ),
        _wall(Area(right_x, 0, depth, height), right),
        NetPanel(Area(0, -depth, width, depth).corners(), top, rotation(180, (width / 2, 0))),
        _wall(Area(front_x, height, width, depth), bottom),
        NetPanel(_tuck_flap(lid_edge, reach), tuck, along(lid_edge)),
        NetPanel(_tuck_flap(floor_edge, reach)),
    ]
    dust = min(max(depth, 12.0), 0.4 * width)
    for x in (width, right_x):
        panels.append(NetPanel(_flap(((x + depth, 0), (x, 0)), dust, min(depth / 5, 3.0))))
        panels.append(NetPanel(_flap(((x, height), (x + depth, height)), dust, min(depth / 5, 3.0))))
    glue = min(_GLUE_FLAP, width / 2)
    seam = Tab(_flap(((end, height), (end, 0)), glue, min(glue / 2, height / 4)), ((0, height), (0, 0)))
    return net_drawing(panels, [seam], fold_marks=fold_marks)


def _wall(area: Area, face: Drawing) -> NetPanel:
    return NetPanel(area.corners(), face, translation(area.x, area.y))


def _flap(fold: Edge, reach: float, taper: float) -> Polygon:
    length = math.dist(*fold)
    return moved(((0, 0), (length, 0), (length - taper, reach), (taper, reach)), along(fold))


def _tuck_flap(fold: Edge, reach: float) -> Polygon:
    length = math.dist(*fold)
    ease, radius = min(_EASE, length / 10), min(reach / 2, length / 4)
    turns = [step * math.pi / 16 for step in range(9)]
    corner = [(ease + radius * (1 - math.cos(a)), reach - radius * (1 - math.sin(a))) for a in turns]
    half = ((ease, 0.0), *corner)
    return moved((*half, *((length - x, y) for x, y in reversed(half))), along(fold))


def _notched(width: float, height: float, tuck: float) -> Polygon:
    """The front, with a thumb notch that is shallower than the flap behind it."""
    across, down = min(_NOTCH_WIDTH, width / 3) / 2, min(_NOTCH_DEPTH, tuck / 2)
    turns = [step * math.pi / 24 for step in range(25)]
    notch = [(width / 2 - across * math.cos(a), down * math.sin(a)) for a in turns]
    return (0, 0), *notch, (width, 0), (width, height), (0, height)


CONSTRUCTION = BoxConstruction
