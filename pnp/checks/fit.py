"""Checks that pieces fit the spaces that are meant to hold them, using their real outlines."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product

from pnp.display.outlines import distance_to_outline, signed_area
from pnp.draw.forms.construction import construction_of
from pnp.model.findings import Finding, suggest
from pnp.model.game import Game, Piece
from pnp.model.geometry import Point, bounds_of, encloses, flattened, rotation
from pnp.model.shapes import Shape, outline
from pnp.model.spaces import Spaces

_TOLERANCE = 0.2  # millimetres of overhang that are allowed, since scissors are no more exact
_ROUNDING = 0.01  # the error from drawing curves as short lines
_TURNS = (0, 90, 180, 270, *(turn for turn in range(15, 360, 15) if turn % 90))


def check_fit(game: Game) -> list[Finding]:
    findings: list[Finding] = []
    for board in game.printed_pieces():
        for spaces in board.spaces.values():
            for name in spaces.holds:
                shapes = {space.shape: f"space {space.label}" for space in reversed(spaces.spaces)}
                findings += _misfits(game, board, spaces, name, shapes)
            for name in spaces.corners_hold:
                shapes = {
                    Shape("circle", c.size, c.size): f"corner {c.label}" for c in reversed(spaces.corners)
                }
                findings += _misfits(game, board, spaces, name, shapes)
    # The tracks of a board often share a size, which would repeat the same message.
    return list({finding.message: finding for finding in reversed(findings)}.values())[::-1]


def _misfits(
    game: Game, board: Piece, spaces: Spaces, name: str, places: dict[Shape, str]
) -> Iterator[Finding]:
    """One finding at most for a component: its first piece that does not fit."""
    component = game.components.get(name)
    if component is None:
        message = (
            f"the spaces of '{board.component}' hold '{name}', but there is no component with that name; "
            "correct `holds`"
        )
        yield Finding(
            "error", "unknown-component", f"{message}; {suggest(name, game.components)}", spaces.where
        )
        return
    for piece, (place, label) in product(component.pieces, places.items()):
        shape = construction_of(piece).footprint() if piece.count else None
        if shape and not fits(shape, place):
            scale = _largest_scale(shape, place)
            message = (
                f"{piece.label} takes up {_size(shape)} and does not fit {label} of '{board.component}', "
                f"which is {_size(place)}; make it {_size(shape, scale)} at most, or make the spaces larger"
            )
            yield Finding("error", "does-not-fit", message, spaces.where, component=name, piece=piece.key)
            return


@lru_cache(maxsize=1024)
def fits(piece: Shape, place: Shape, scale: float = 1.0, tolerance: float = _TOLERANCE) -> bool:
    """Whether the piece, turned and nudged, lies within the place."""
    rim, walls = _centred(piece, scale), _centred(place, 1.0)
    reach = max(math.hypot(*point) for point in rim)
    if encloses([walls], (0.0, 0.0)) and reach <= distance_to_outline((0.0, 0.0), walls) + tolerance:
        return True
    if _area(rim) > _area(walls) + tolerance * _perimeter(walls):
        return False
    turns = (0,) if piece.name == "circle" and piece.width == piece.height else _TURNS
    poses = [_turned(rim, turn) for turn in turns]
    ranked = sorted(poses, key=lambda pose: _overhang(pose, walls, 0.0, 0.0))
    step = min(place.width, place.height) / 8
    return any(_slides_inside(pose, walls, step, tolerance) for pose in [poses[0], *ranked[:3]])


def _turned(rim: list[Point], turn: float) -> list[Point]:
    matrix = rotation(turn)
    points = [matrix.apply(*point) for point in rim]
    middle_x, middle_y = bounds_of(points).centre
    return [(x - middle_x, y - middle_y) for x, y in points]


def _slides_inside(rim: list[Point], walls: list[Point], step: float, tolerance: float) -> bool:
    """Slide the piece in ever smaller steps, whichever way lessens its overhang."""
    overhang, x, y = _overhang(rim, walls, 0.0, 0.0), 0.0, 0.0
    while overhang > tolerance and step > _TOLERANCE / 4:
        nudges = ((x + dx * step, y + dy * step) for dx, dy in product((-1, 0, 1), repeat=2) if dx or dy)
        best = min((_overhang(rim, walls, *nudge), *nudge) for nudge in nudges)
        if best[0] < overhang - 1e-6:
            overhang, x, y = best
        else:
            step /= 2
    return overhang <= tolerance


def _overhang(rim: list[Point], walls: list[Point], dx: float, dy: float) -> float:
    moved = [(x + dx, y + dy) for x, y in rim]
    outside = (distance_to_outline(point, walls) for point in moved if not encloses([walls], point))
    # A notch in the place can reach into the piece between two points of its rim.
    inside = (distance_to_outline(point, moved) for point in walls if encloses([moved], point))
    return max((0.0, *outside, *inside))


def _largest_scale(piece: Shape, place: Shape) -> float:
    """The scale at which it fits with no overhang, for a width in whole tenths of a millimetre."""
    most = min(1.0, 1.5 * max(place.width, place.height) / max(piece.width, piece.height))
    scales = [tenths / 10 / piece.width for tenths in range(int(10 * piece.width * most) + 1)]
    too_large = bisect_left(scales, True, 1, key=lambda scale: not fits(piece, place, scale, _ROUNDING))
    return scales[too_large - 1]


def _centred(shape: Shape, scale: float) -> list[Point]:
    """The outer outline, closed and centred on the middle of its bounds."""
    curves = sum(segment[0] == "C" for segment in outline(shape))
    line = max(flattened(outline(shape), max(48 // max(curves, 1), 2)), key=_area)
    points = [((x - shape.width / 2) * scale, (y - shape.height / 2) * scale) for x, y in line]
    return points if points[0] == points[-1] else [*points, points[0]]


def _area(line: Sequence[Point]) -> float:
    return abs(signed_area(line))


def _perimeter(line: Sequence[Point]) -> float:
    return sum(math.dist(start, end) for start, end in pairwise(line))


def _size(shape: Shape, scale: float = 1.0) -> str:
    width, height = (math.floor(side * scale * 10 + 1e-6) / 10 for side in (shape.width, shape.height))
    return f"{width:g} x {height:g} mm"
