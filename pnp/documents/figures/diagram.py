"""A position as one drawing, with its highlights, arrows and call-outs."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

from pnp.display.drawing import Drawing, Group, Item, PathItem, Use
from pnp.documents.figures.position import Mark, Position
from pnp.documents.look import INK, Look
from pnp.documents.template.arguments import TemplateMistake
from pnp.draw.placing import Placed, Spot
from pnp.model.colors import BLACK, WHITE, Color
from pnp.model.geometry import (
    POINT,
    Area,
    Path,
    Point,
    bounds_of,
    ellipse,
    flattened,
    path_bounds,
    polygon,
    polyline,
    rectangle,
    transformed,
    translation,
)
from pnp.text.typeset import label, text_width

_MARK_TYPE = 10.0  # points as printed, so that it is still 7 in a picture that shrank to fit
_BADGE = 5.4  # millimetres as printed
_HIGHLIGHT = Color(0xFF, 0xC4, 0x00)


def diagram(
    position: Position, look: Look, crop: Sequence[Spot], printed_width: Callable[[float, float], float]
) -> tuple[Drawing, float]:
    """The drawing, and how wide it prints. `printed_width` works that out from the size of what is shown."""
    position.arrange()
    pieces = [(placed, copy.then(placed.spot.matrix)) for placed in position.placed for copy in placed.copies]
    outlines = [transformed(placed.whole().outline, matrix) for placed, matrix in pieces]
    view = _extent(outlines)
    if crop:
        view = _cropped(view, [_outline(spot) for spot in crop], all(spot.is_point for spot in crop))
    width = printed_width(view.width, view.height)
    pen = _Pen(view.width / width, look)
    top_copy = dict(pieces)
    table: list[Item] = []
    for (placed, matrix), path in zip(pieces, outlines, strict=True):
        if placed is not position.board and placed.drawing.cut:
            shadow = transformed(path, translation(0.45 * pen.unit, 0.55 * pen.unit))
            table.append(PathItem(shadow, BLACK.faded(0.25)))
            table.append(PathItem(path, None, WHITE, 0.55 * pen.unit, join="round"))  # a white rim
        table.append(Use(placed.drawing, matrix))
        if top_copy[placed] is matrix:
            table += pen.highlights(position.marks, placed)
    table += pen.highlights(position.marks, None)
    if crop:
        frame = rectangle(view, 1.5 * pen.unit)
        table = [Group(tuple(table), clip=frame), PathItem(frame, None, look.hairline, 0.25 * pen.unit)]
    marks = pen.marks(position, view if crop else None)
    whole = _extent([rectangle(view), *pen.covered]).grown(0.9 * pen.unit)
    items = (Group((*table, *marks), translation(-whole.x, -whole.y)),)
    return Drawing(whole.width, whole.height, items), whole.width / pen.unit


def _outline(spot: Spot) -> Path:
    if spot.is_point:
        return polyline([spot.matrix.apply(*spot.centre)] * 2)
    return transformed(spot.outline, spot.matrix)


def _extent(paths: Sequence[Path]) -> Area:
    return bounds_of(corner for path in paths for corner in path_bounds(path).corners())


def _cropped(whole: Area, outlines: Sequence[Path], exact: bool) -> Area:
    """Spaces are shown with a little of their neighbours."""
    area = _extent(outlines)
    if not exact:
        area = area.grown(min(6.0, 0.18 * max(path_bounds(path).width for path in outlines)))
    area = area.common(whole)
    if min(area.width, area.height) < 1:
        raise TemplateMistake(
            "`crop` leaves nothing to see; give two opposite corners, such as [[0, 0], [80, 50]]"
        )
    return area


class _Pen:
    """Draws marks at one printed size, whatever the position's scale. `unit` is a printed millimetre."""

    def __init__(self, unit: float, look: Look) -> None:
        self.unit, self._look = unit, look
        self.covered: list[Path] = []

    def highlights(self, marks: Sequence[Mark], on: Placed | None) -> list[Item]:
        """Those on one piece, under what stands on it. A dark edge shows them on any colour, and in grey."""
        lit = [
            (transformed(spot.outline, spot.matrix), mark.color or _HIGHLIGHT)
            for mark in marks
            for spot in mark.spots
            if mark.kind == "highlight" and spot.on is on
        ]
        return [
            *(PathItem(path, color.faded(0.14), INK, 1.3 * self.unit, join="round") for path, color in lit),
            *(PathItem(path, None, color, 0.85 * self.unit, join="round") for path, color in lit),
        ]

    def marks(self, position: Position, crop: Area | None) -> list[Item]:
        items = [item for mark in position.marks if mark.kind == "arrow" for item in self._arrow(mark)]
        for placed in position.placed:
            if placed.is_pile and placed.count > 1 and (not crop or crop.overlaps(_area(placed.whole()))):
                items += self._count(placed)
        for mark in position.marks:
            if mark.kind in ("callout", "label"):
                items += self._tag(mark)
        return items + self._pointers([mark for mark in position.marks if mark.kind == "pointer"])

    def _pointers(self, marks: Sequence[Mark]) -> list[Item]:
        """Numbers beside a piece, each with a line to a part of it, so that they hide nothing."""
        items: list[Item] = []
        lowest = {False: -math.inf, True: -math.inf}
        for mark in sorted(marks, key=lambda mark: _area(mark.spots[0]).centre[1]):
            spot, unit = mark.spots[0], self.unit
            assert spot.on
            area, piece = _area(spot), _area(spot.on.whole())
            y, lean = area.centre[1], (area.centre[0] - piece.centre[0]) / piece.width
            right = lean > 0 if abs(lean) > 0.12 else lowest[True] < lowest[False]
            lowest[right] = level = max(y, lowest[right] + 1.2 * _BADGE * unit)
            start = (piece.right + _BADGE * unit if right else piece.x - _BADGE * unit, level)
            end = (area.right if right else area.x, y)
            dot = ellipse(Area(*end, 0.0, 0.0).grown(0.6 * unit))
            items += (
                PathItem(polyline([start, end]), None, WHITE, 0.9 * unit, cap="round"),
                PathItem(polyline([start, end]), None, INK, 0.3 * unit),
                PathItem(dot, INK, WHITE, 0.25 * unit),
                *self._badge(mark.text, start, self._look.strong, WHITE),
            )
        return items

    def _arrow(self, mark: Mark) -> list[Item]:
        points = [spot.matrix.apply(*spot.centre) for spot in mark.spots]
        line = [point for start, end in pairwise(points) for point in _bent(start, end, mark.bend)]
        length = sum(map(math.dist, line, line[1:]))
        if length < 1e-6:
            raise TemplateMistake("an arrow ends where it starts; give it two different places")
        head = min(3.4 * self.unit, length * 0.4)
        cuts = [min(_clearance(spot), length * 0.22) for spot in (mark.spots[0], mark.spots[-1])]
        line = _shortened(_shortened(line[::-1], cuts[0])[::-1], cuts[1])
        shaft = _shortened(line, head * 0.9)
        (x, y), (tip_x, tip_y) = shaft[-1], line[-1]
        across_x, across_y = (tip_y - y) * 0.55, (x - tip_x) * 0.55
        tip = polygon([(tip_x, tip_y), (x + across_x, y + across_y), (x - across_x, y - across_y)])
        color, unit = mark.color or INK, self.unit
        dash = (1.4 * unit, 1.7 * unit) if mark.dashed else ()
        self.covered += [polyline(shaft), tip]
        return [
            PathItem(polyline(shaft), None, WHITE, 1.6 * unit, dash, "round", "round"),
            PathItem(tip, WHITE, WHITE, 0.8 * unit, join="round"),
            PathItem(polyline(shaft), None, color, 0.85 * unit, dash, "round", "round"),
            PathItem(tip, color),
        ]

    def _count(self, placed: Placed) -> list[Item]:
        area = _area(placed.whole())
        outward = self.unit * (1.0 if area.width < 4 * _BADGE * self.unit else -2.0)
        corner = (area.right + outward, area.bottom - self.unit)
        return self._badge(f"×{placed.count}", corner, WHITE, INK)

    def _tag(self, mark: Mark) -> list[Item]:
        """A call-out stands at its place's top left, and a label below it: neither hides what it is about."""
        spot = mark.spots[0]
        area, reach = _area(spot), _BADGE * self.unit / 2
        if mark.kind == "label":
            below = area.centre if spot.is_point else (area.centre[0], area.bottom + reach * 1.15)
            return self._badge(mark.text, below, WHITE, mark.color or INK)
        edge = (point for line in flattened(_outline(spot)) for point in line)
        x, y = min(edge, key=lambda point: point[0] + point[1] * 1.01)
        inward = 0.0 if spot.is_point else reach * (1.2 if min(area.width, area.height) > 6 * reach else 0.0)
        fill = mark.color or self._look.strong
        return self._badge(mark.text, (x + inward, y + inward), fill, WHITE if fill.luminance < 0.3 else INK)

    def _badge(self, text: str, centre: Point, fill: Color, ink: Color) -> list[Item]:
        size, height = _MARK_TYPE * self.unit, _BADGE * self.unit
        width = max(height, text_width(text, size, bold=True) + 0.5 * height)
        x, y = centre
        path = rectangle(Area(x - width / 2, y - height / 2, width, height), height / 2)
        self.covered.append(path)
        return [
            PathItem(path, fill, ink, 0.35 * self.unit),
            *label(text, x, y + size * POINT * 0.345, size, color=ink, bold=True, anchor="center"),
        ]


def _area(spot: Spot) -> Area:
    """The area of a place. For a piece, it covers every copy."""
    if spot.is_piece and spot.on:
        under = spot.on.spot.matrix
        return _extent([transformed(spot.outline, copy.then(under)) for copy in spot.on.copies])
    return path_bounds(_outline(spot))


def _clearance(spot: Spot) -> float:
    area = _area(spot)
    return min(area.width, area.height) * 0.3


def _bent(start: Point, end: Point, bend: float) -> list[Point]:
    """An arc whose middle stands out to the left by `bend` of its length."""
    (x0, y0), (x1, y1) = start, end
    shares = [step / 24 for step in range(25)] if bend else [0.0, 1.0]
    return [
        (x0 + (x1 - x0) * t + (y1 - y0) * bulge, y0 + (y1 - y0) * t - (x1 - x0) * bulge)
        for t, bulge in ((t, 4 * bend * t * (1 - t)) for t in shares)
    ]


def _shortened(line: list[Point], by: float) -> list[Point]:
    line = list(line)
    while len(line) > 2 and (step := math.dist(line[-2], line[-1])) <= by:
        by -= step
        line.pop()
    (x0, y0), (x1, y1) = line[-2:]
    share = max(0.0, 1 - by / (math.dist(line[-2], line[-1]) or 1.0))
    return [*line[:-1], (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)]
