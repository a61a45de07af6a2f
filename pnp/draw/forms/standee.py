"""A standee, as one strip: a foot, the back, the front, a foot, and a sole that joins the feet beneath."""

import math
from functools import lru_cache

from pnp.display.drawing import Cutout, Drawing
from pnp.draw.forms.construction import Construction, UnbuildableError
from pnp.draw.forms.panels import NetPanel, net_drawing
from pnp.draw.forms.polygons import Polygon, beyond, corners, crossings, moved, top_span, with_level_top
from pnp.draw.painter import Painter
from pnp.model.forms import Standee
from pnp.model.geometry import Matrix, Point, mirror_y, path_bounds, rotation, translation
from pnp.model.shapes import Shape
from pnp.model.words import Words

_HINGE = 6.0
_STANCE = 0.6  # the least share of the base's width that the figure stands on
_SHALLOWEST = 6.0
_STEADY = 0.2  # the base's depth over the figure's height: it rights itself from a tilt of 11 degrees


class StandeeConstruction(Construction[Standee]):
    def cutouts(self, painter: Painter) -> tuple[Cutout, ...]:
        drawn = self.drawn(painter)
        return (Cutout(self.piece, "", standee_net(drawn["front"], drawn["back"], drawn["base"])),)

    def steps(self, say: Words) -> tuple[str, ...]:
        return tuple(map(say, ("build-score", "standee-fold", "standee-feet", "standee-sole")))

    def landmarks(self, cutout: Cutout) -> dict[str, Point]:
        net = path_bounds(cutout.front.cut)
        middle, height, depth = net.centre[0], self.main_face().shape.height, self.footprint().height
        return {
            "part-foot": (middle, net.y + depth / 4),
            "part-other-foot": (middle, net.bottom - 1.25 * depth),
            "part-top": (middle, net.y + depth / 2 + height),
            "part-sole": (middle, net.bottom - depth / 2),
        }

    def footprint(self) -> Shape:
        return self.piece.faces["base"].shape

    def suits(self, use: str, sides: int) -> bool:
        return use == "standee"


@lru_cache(maxsize=256)
def standee_net(front: Drawing, back: Drawing, base: Drawing) -> Drawing:
    width, height, half = front.width, front.height, base.height / 2
    least = max(_SHALLOWEST, _STEADY * height)
    if min(base.width, base.height) < least - 1e-6:
        raise UnbuildableError(
            f"a figure {height:g} mm high would topple on a base of {base.width:g} x {base.height:g} mm; "
            f"make the base at least {math.ceil(least)} mm each way"
        )
    figure = _figure(front, min(width, _STANCE * base.width))
    plate = moved(_hinged(moved(corners(base.cut), _flip(half))), _flip(half))
    _check_halves(plate, base, min(width, _STANCE * base.width))
    near = translation((width - base.width) / 2, height - half)
    far = translation((width - base.width) / 2, -height - half)
    return net_drawing(
        [
            NetPanel(figure, front),
            NetPanel(moved(figure, _flip(0)), back, rotation(180, (width / 2, 0))),
            NetPanel(moved(beyond(plate, ((0, half), (1, half))), near), base, near),
            NetPanel(moved(beyond(plate, ((1, half), (0, half))), far), base, far),
            NetPanel(moved(plate, near.then(_flip(height + half)))),
        ]
    )


def _check_halves(plate: Polygon, base: Drawing, stance: float) -> None:
    """The figure stands on the line that halves the base, so that line must be unbroken beneath it."""
    on_its_side = moved(plate, Matrix(0, 1, 1, 0, -base.height / 2, -base.width / 2))
    ends = sorted({round(place, 3) for place, _ in crossings(on_its_side, 0)})
    if len(ends) != 2 or ends[0] > -stance / 4 or ends[1] < stance / 4:
        raise UnbuildableError("its base has a gap where the figure stands; give the base a simpler shape")


def _flip(y: float) -> Matrix:
    """About the level line at `y`."""
    return mirror_y(2 * y)


def _hinged(points: Polygon) -> Polygon:
    return with_level_top(points, *top_span(points, _HINGE))


def _figure(front: Drawing, stance: float) -> Polygon:
    """Its outline, made level where it folds: at the top, and along the ground."""
    flip = _flip(front.height / 2)
    upended = moved(_hinged(corners(front.cut)), flip)
    left, right = top_span(upended, 0)
    left, right = min(left, (front.width - stance) / 2), max(right, (front.width + stance) / 2)
    return moved(with_level_top(upended, left, right), flip)


CONSTRUCTION = StandeeConstruction
