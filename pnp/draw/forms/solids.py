"""The solids: which corners each side has, and along which edges its net is folded."""

import math
from functools import cache
from itertools import combinations, product

from msgspec import Struct

from pnp.model.forms import D4_CORNERS

Vector = tuple[float, ...]
Side = tuple[int, ...]  # its corners, clockwise from outside, from the top one or a square's top left
_PHI = (1 + math.sqrt(5)) / 2


class Solid(Struct, frozen=True):
    sides: tuple[Side, ...]
    hinges: tuple[tuple[int, int], ...]  # the pairs of sides that stay joined in the net


TETRAHEDRON = Solid(D4_CORNERS, ((3, 0), (3, 1), (3, 2)))
PYRAMID = Solid(D4_CORNERS, ((1, 0), (1, 2), (1, 3)))  # a fan, with the base last: narrow however tall


@cache
def die_solid(count: int) -> Solid:
    """Side n lies opposite side count + 1 - n."""
    if count == 4:
        return TETRAHEDRON
    points, normals = _corners(count), _corners({6: 8, 8: 6, 12: 20, 20: 12}[count], dual=True)
    # Taking every other side from the far half spreads the high numbers round the die.
    half = [_scaled(n, (-1) ** index) for index, n in enumerate(sorted(normals)[: count // 2])]
    normals = [*half, *(_scaled(normal, -1) for normal in reversed(half))]
    sides = tuple(_side(points, normal) for normal in normals)
    return Solid(sides, _hinges(sides, points, points[0] if count == 20 else normals[0]))


def _corners(count: int, *, dual: bool = False) -> list[Vector]:
    """Of the solid with so many sides. As a dual, they point at the middles of its partner's sides."""
    seeds: dict[int, list[Vector]] = {
        6: [(1, 1, 1)],
        8: [(1, 0, 0)],
        12: [(1, 1, 1), (0, 1 / _PHI, _PHI)],
        20: [(0, 1, _PHI)],
    }
    found = {
        tuple(sign * seed[(turn + axis) % 3] for axis, sign in enumerate(signs))
        for seed in seeds[count]
        for turn in range(3)
        for signs in product((1, -1), repeat=3)
    }
    return sorted(point[::-1] if dual else point for point in found)


def _side(points: list[Vector], normal: Vector) -> Side:
    furthest = max(_dot(point, normal) for point in points)
    members = [index for index, point in enumerate(points) if _dot(point, normal) > furthest - 1e-6]
    right = _cross(points[members[0]], normal)
    up = _scaled(_cross(normal, right), 1 / math.hypot(*normal))
    return tuple(
        sorted(members, key=lambda i: math.atan2(_dot(points[i], right), _dot(points[i], up) + 1e-6))
    )


def _hinges(sides: tuple[Side, ...], points: list[Vector], axis: Vector) -> tuple[tuple[int, int], ...]:
    """The edges that stay joined in the net: level ones first, then those nearest the equator.

    That gives the usual nets: a cross for a d6, two flowers for a d12 and a belt for a d20.
    """
    ranked = []
    for first, second in combinations(range(len(sides)), 2):
        heights = [_dot(points[corner], axis) for corner in sides[first] if corner in sides[second]]
        if len(heights) == 2:
            ranked.append((abs(heights[0] - heights[1]) > 1e-6, round(abs(sum(heights)), 6), first, second))
    group = list(range(len(sides)))
    hinges = []
    for *_, first, second in sorted(ranked):
        if group[first] != group[second]:
            hinges.append((first, second))
            group = [group[first] if member == group[second] else member for member in group]
    return tuple(hinges)


def _dot(a: Vector, b: Vector) -> float:
    return sum(x * y for x, y in zip(a, b, strict=True))


def _cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def _scaled(vector: Vector, by: float) -> Vector:
    return tuple(by * part for part in vector)
