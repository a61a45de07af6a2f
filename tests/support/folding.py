"""Folds a Drawing in three dimensions, knowing only its cut, its folds and what is printed on it.

The page lies in z = 0 and is read from negative z. A positive angle folds the print outwards.
"""

import math
from dataclasses import dataclass

import numpy as np

from pnp.display.drawing import Group, Use
from pnp.model.geometry import IDENTITY, POINT, encloses, flattened
from pnp.text.runs import GlyphRun


def pairs(points):
    return list(zip(points, [*points[1:], points[0]], strict=True))


@dataclass(eq=False)
class Region:
    flat: list
    pose: np.ndarray = None

    def at(self, point):
        return (self.pose @ [*point, 0, 1])[:3]

    @property
    def corners(self):
        return np.array([self.at(point) for point in self.flat])

    @property
    def print_faces(self):
        return -self.pose[:3, 2]

    def holds(self, point):
        return encloses([self.flat], point)

    def covers(self, corner):
        """Whether a point in space lies on this region, its edges included."""
        x, y, z, _ = np.linalg.inv(self.pose) @ [*corner, 1]
        return abs(z) < 1e-3 and (self.holds((x, y)) or gap((x, y), self.flat) < 1e-3)


def gap(point, outline):
    starts, ends = (np.array(side) for side in zip(*pairs(outline), strict=True))
    runs = ends - starts
    shares = np.clip(((point - starts) * runs).sum(1) / (runs * runs).sum(1), 0, 1)
    return np.linalg.norm(starts + shares[:, None] * runs - point, axis=1).min()


def cut_of(drawing):
    (line,) = flattened(drawing.cut)
    return line[:-1]


def regions_of(drawing):
    """The cut, divided along each fold."""
    parts = [cut_of(drawing)]
    for a, b in flattened(drawing.folds):
        (part,) = (part for part in parts if a in part and b in part)
        first, last = sorted((part.index(a), part.index(b)))
        parts.remove(part)
        parts += part[first : last + 1], part[last:] + part[: first + 1]
    return [Region(part) for part in parts]


def fold(regions, first, angle):
    """Gives each region its pose. `angle(region, neighbour, fold's ends)` is in degrees."""
    first.pose = np.eye(4)
    reached = [first]
    for region in reached:
        for other in regions:
            for a, b in pairs(other.flat):
                if other.pose is None and (b, a) in pairs(region.flat):
                    other.pose = region.pose @ _turn(a, b, math.radians(angle(region, other, (a, b))))
                    reached.append(other)
    assert len(reached) == len(regions)


def _turn(a, b, radians):
    x, y = np.subtract(b, a) / math.dist(a, b)
    cross = np.array([[0, 0, y], [0, 0, -x], [-y, x, 0]])
    pose = np.eye(4)
    pose[:3, :3] += math.sin(radians) * cross + (1 - math.cos(radians)) * cross @ cross
    pose[:3, 3] = [*a, 0] - pose[:3, :3] @ [*a, 0]
    return pose


def printed(items, matrix=IDENTITY):
    """Each item with its place, without looking into the faces."""
    for item in items:
        if isinstance(item, Group):
            yield from printed(item.items, item.matrix.then(matrix))
        else:
            yield item, item.matrix.then(matrix) if isinstance(item, Use) else matrix


def places(drawing, face):
    """The distinct matrices that place a face's drawing."""
    uses = (pair for pair in printed(drawing.items) if isinstance(pair[0], Use))
    return list(dict.fromkeys(matrix for use, matrix in uses if use.drawing is face))


def numbers(items):
    """The middle of each number that is printed."""
    found = {}
    for run, matrix in printed(items):
        if isinstance(run, GlyphRun):
            number, size = int("".join(run.glyphs.texts).rstrip(".")), run.size * POINT
            assert run.size >= 7
            assert number not in found
            found[number] = matrix.apply(
                run.x + run.advance / run.font.units_per_em * size / 2, run.y - size / 3
            )
    return found


def crosses_itself(outline):
    """Whether two edges that are not neighbours cross or touch."""
    starts = np.array(outline)
    runs = np.roll(starts, -1, axis=0) - starts
    apart = starts[None] - starts[:, None]

    def cross(a, b):
        return a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]

    turn = cross(runs[:, None], runs[None])
    slanted = abs(turn) > 1e-9
    turn[~slanted] = 1
    shares = cross(apart, runs[None]) / turn, cross(apart, runs[:, None]) / turn
    steps = abs(np.subtract.outer(range(len(outline)), range(len(outline))))
    meet = slanted & (steps > 1) & (steps < len(outline) - 1)
    for share in shares:
        meet &= (share > -1e-9) & (share < 1 + 1e-9)
    return bool(meet.any())
