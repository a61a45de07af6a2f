"""The real outline of an element, as an Obstacle for text to run round."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from pnp.display.bitmaps import decoded
from pnp.display.drawing import ImageItem, Item, PathItem
from pnp.display.layers import traced
from pnp.display.visitor import Place, leaves
from pnp.model import limits
from pnp.model.flow import OBSTACLE_ROW, Obstacle, Silhouette
from pnp.model.geometry import Area, Matrix, Point
from pnp.text.extents import inked

Rows = dict[int, tuple[float, float]]  # the left and right edge, by the number of the row

_SAMPLED_ROWS = 128  # of a bitmap
_VISIBLE = 32  # of 255: fainter pixels, such as a soft shadow, are not part of the outline
_MOST_ROWS = int(limits.LENGTH / OBSTACLE_ROW)  # on each side of the origin


def silhouette(items: Iterable[Item], matrix: Matrix, gap: float) -> Obstacle | None:
    """The outline of everything that the items print, after the matrix, with a gap all around."""
    whole: Rows = {}
    for leaf, place in leaves(items, Place(matrix)):
        if isinstance(leaf, PathItem):
            fill, stroke = leaf.visible_paints
            rows = _rows_of(traced(leaf.path)[0] if fill or stroke else (), place.matrix, closed=bool(fill))
            rows = _grown(rows, leaf.width / 2 * place.matrix.scale if stroke else 0.0)
        elif isinstance(leaf, ImageItem):
            rows = _rows_of(_opaque_strips(leaf), leaf.matrix.then(place.matrix))
        else:
            extent = inked((leaf,), ())
            rows = _rows_of([extent.corners()] if extent else (), place.matrix)
        for clip, placing in place.clips:
            rows = _common(rows, _rows_of(traced(clip)[0], placing))
        for row, (left, right) in rows.items():
            _widen(whole, row, left, right)
    if not (whole := _grown(whole, gap)):
        return None
    return Obstacle(
        0.0, min(whole) * OBSTACLE_ROW, Silhouette(tuple(map(whole.get, range(min(whole), max(whole) + 1))))
    )


def _opaque_strips(image: ImageItem) -> Iterator[Sequence[Point]]:
    """In the image's unit square."""
    if not image.bitmap.mode.endswith("A"):
        yield Area(0.0, 0.0, 1.0, 1.0).corners()
        return
    alpha = decoded(image.bitmap, "RGBA").getchannel("A").point([0] * _VISIBLE + [255] * (256 - _VISIBLE))
    width, height = alpha.size
    step = math.ceil(height / _SAMPLED_ROWS)
    for top in range(0, height, step):
        if box := alpha.crop((0, top, width, min(top + step, height))).getbbox():
            left, upper, right, lower = box
            yield Area(
                left / width, (top + upper) / height, (right - left) / width, (lower - upper) / height
            ).corners()


def _widen(rows: Rows, row: int, left: float, right: float) -> None:
    known = rows.get(row)
    rows[row] = (min(left, known[0]), max(right, known[1])) if known else (left, right)


def _rows_of(lines: Iterable[Sequence[Point]], matrix: Matrix, *, closed: bool = True) -> Rows:
    rows: Rows = {}
    for line in lines:
        points = [matrix.apply(x, y)[::-1] for x, y in line]
        for (y0, x0), (y1, x1) in map(sorted, pairwise(points + points[:closed])):
            first, last = int(y0 // OBSTACLE_ROW), int(y1 // OBSTACLE_ROW)
            slope = (x1 - x0) / (y1 - y0) if first != last else 0.0
            for row in range(max(first, -_MOST_ROWS), min(last, _MOST_ROWS) + 1):
                start = x0 if row == first else x0 + (row * OBSTACLE_ROW - y0) * slope
                end = x1 if row == last else x0 + ((row + 1) * OBSTACLE_ROW - y0) * slope
                _widen(rows, row, min(start, end), max(start, end))
    return rows


def _common(rows: Rows, clip: Rows) -> Rows:
    both = {
        row: (max(rows[row][0], clip[row][0]), min(rows[row][1], clip[row][1])) for row in rows if row in clip
    }
    return {row: (left, right) for row, (left, right) in both.items() if left <= right}


def _grown(rows: Rows, distance: float) -> Rows:
    if not distance:
        return rows
    reach = round(distance / OBSTACLE_ROW)
    grown: Rows = {}
    for step in range(-reach, reach + 1):
        across = math.sqrt(max(distance**2 - (step * OBSTACLE_ROW) ** 2, 0.0))
        for row, (left, right) in rows.items():
            _widen(grown, row + step, left - across, right + across)
    return grown
