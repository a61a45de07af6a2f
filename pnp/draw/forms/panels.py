"""A net's Drawing, made from its panels and its glue tabs."""

import math
from collections.abc import Sequence

from msgspec import Struct

from pnp.display.drawing import Drawing, Group, Item, PathItem, Use
from pnp.display.outlines import Edge
from pnp.draw.forms.joining import join
from pnp.draw.forms.polygons import Polygon, along, beyond
from pnp.draw.forms.tab_numbers import edge_numbers, number_at
from pnp.model.colors import BLACK, WHITE
from pnp.model.geometry import (
    IDENTITY,
    Area,
    Matrix,
    Path,
    Point,
    bounds_of,
    polygon,
    polyline,
    transformed,
    translation,
)

_OVERRUN = 1.2  # how far a face runs on to a tab, so that a slightly misplaced fold shows no white
_SEAM = 0.15  # how far faces overlap, so that no white hairline shows at a fold
_MARK, _MARK_GAP = 3.0, 1.0  # a fold mark's length, and its distance from the net


class NetPanel(Struct, frozen=True):
    """A flat part of a net. One with no face is left bare."""

    corners: Polygon
    face: Drawing | None = None
    matrix: Matrix = IDENTITY  # places the face


class Tab(Struct, frozen=True):
    """A glue tab. Its first two corners are the ends of its fold."""

    corners: Polygon
    mate: Edge  # the panel's edge that it is glued behind


def net_drawing(
    panels: Sequence[NetPanel], tabs: Sequence[Tab] = (), holes: Path = (), *, fold_marks: bool = False
) -> Drawing:
    """Tabs are numbered in the order given. `fold_marks` suits a net whose folds are all level or upright."""
    parts = [*panels, *(NetPanel(tab.corners) for tab in tabs)]
    joined = join(tuple(part.corners for part in parts))
    bleeds: list[Item] = []
    bare: list[Item] = []
    faces: list[Item] = []
    for part, border in zip(parts, joined.borders, strict=True):
        folds = [edge for edge, across in border if across is not None and parts[across].face]
        if part.face is None:
            bare += _bared(part.corners, folds)
            continue
        reach = _grown([edge for edge, _ in border], folds, max(part.face.bleed, _OVERRUN))
        bleeds.append(_clipped(part.face, part.matrix, reach))
        shown = _grown([edge for edge, _ in border], [], _SEAM)
        # The white hides a neighbour's bleed from a face that has no background.
        faces += PathItem(polygon(part.corners), WHITE), _clipped(part.face, part.matrix, shown)
    numbers = [item for n, tab in enumerate(tabs, 1) for item in number_at(n, _tab_spot(tab))]
    notes, taken = edge_numbers([tab.mate for tab in tabs], joined.cut, [panel.corners for panel in panels])
    box = bounds_of([*joined.cut, *(corner for area in taken for corner in area.corners())])
    if fold_marks:
        box = box.grown(_MARK_GAP + _MARK)
        notes = (*notes, *_fold_marks(joined.folds, box))
    home = translation(-box.x, -box.y)
    return Drawing(
        box.width,
        box.height,
        (Group((*bleeds, *bare, *faces, *numbers), home),),
        cut=transformed(polygon(joined.cut), home),
        inner_cuts=transformed(holes, home),
        folds=transformed(tuple(segment for fold in joined.folds for segment in polyline(fold)), home),
        bleed=min(panel.face.bleed for panel in panels if panel.face),
        notes=(Group(notes, home),) if notes else (),
        folds_in_notes=fold_marks,
    )


def _fold_marks(folds: Sequence[Edge], box: Area) -> tuple[Item, ...]:
    """A short line at each side of the box, in line with each fold, to lay a ruler against."""
    marks: dict[Edge, None] = {}
    for (x, y), (_, other_y) in folds:
        x, y = round(x, 6), round(y, 6)
        if math.isclose(y, other_y, abs_tol=1e-3):
            marks |= {((left, y), (left + _MARK, y)): None for left in (box.x, box.right - _MARK)}
        else:
            marks |= {((x, top), (x, top + _MARK)): None for top in (box.y, box.bottom - _MARK)}
    path = tuple(segment for mark in marks for segment in polyline(mark))
    return PathItem(path, stroke=WHITE, width=0.6), PathItem(path, stroke=BLACK, width=0.2)


def _clipped(face: Drawing, matrix: Matrix, clip: Polygon) -> Use:
    return Use(face, matrix, transformed(polygon(clip), matrix.inverse()))


def _grown(border: list[Edge], kept: list[Edge], by: float) -> Polygon:
    """An outline with each edge pushed outwards, but for those that are kept."""
    points: list[Point] = []
    for edge, following in zip(border, [*border[1:], border[0]], strict=True):
        if edge in kept:
            points += edge
            continue
        frame, length = along(edge), math.dist(*edge)
        points += frame.apply(0, -by), frame.apply(length, -by)
        x, y = frame.inverse().apply(*following[1])
        turn = math.atan2(y, x - length)
        if following not in kept and turn > math.pi / 8:
            mitre = by * min(math.tan(turn / 2), 2.0)
            points += frame.apply(length + mitre, -by), along(following).apply(-mitre, -by)
    return tuple(points)


def _bared(points: Polygon, folds: list[Edge]) -> list[Item]:
    """Glue holds best on unprinted card, so the bleed stops soon after the fold."""
    for fold in folds:
        points = points and beyond(points, fold, _OVERRUN)
    return [PathItem(polygon(points), WHITE)] if points else []


def _tab_spot(tab: Tab) -> Point:
    """The middle of the part that is bare."""
    frame = along((tab.corners[0], tab.corners[1]))
    depth = frame.inverse().apply(*tab.corners[2])[1]
    outer = beyond(tab.corners, (tab.corners[0], tab.corners[1]), min(depth + _OVERRUN, depth * 1.5) / 2)
    box = bounds_of(frame.inverse().apply(*point) for point in outer)
    return frame.apply(box.centre[0], box.y)
