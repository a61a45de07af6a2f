"""Lengths, areas, matrices and paths. Everything is in millimetres, with y running down."""

import math
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

INCH = 25.4
POINT = INCH / 72
STANDARD_BLEED = INCH / 8

_UNITS = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": INCH, '"': INCH, "pt": POINT}
_LENGTH = re.compile(r'\s*([+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d{1,2})?)\s*([a-z"]*)\s*', re.ASCII)
_KAPPA = 0.5522847498  # a cubic's handle, for a quarter of the unit circle

Point = tuple[float, float]
# ("M", x, y), ("L", x, y), ("C", x1, y1, x2, y2, x, y) or ("Z",)
Segment = tuple[Any, ...]
Path = tuple[Segment, ...]


def parse_length(text: str, bare: float = 1.0) -> float:
    """`12`, `2.5in` or `6pt` in millimetres. `bare` is the size of a number that has no unit."""
    match = _LENGTH.fullmatch(text.lower()) if len(text) < 60 else None
    if not match or match[2] not in _UNITS:
        raise ValueError(f"'{text[:60]}' is not a length; write a number, perhaps with mm, cm, in or pt")
    return float(match[1].replace(",", ".")) * (_UNITS[match[2]] if match[2] else bare)


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> "Area":
        return Area(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def holds(self, other: "Area", tolerance: float = 1e-6) -> bool:
        return (
            other.x >= self.x - tolerance
            and other.y >= self.y - tolerance
            and other.right <= self.right + tolerance
            and other.bottom <= self.bottom + tolerance
        )

    def overlaps(self, other: "Area", tolerance: float = 1e-6) -> bool:
        return (
            min(self.right, other.right) - max(self.x, other.x) > tolerance
            and min(self.bottom, other.bottom) - max(self.y, other.y) > tolerance
        )

    def common(self, other: "Area") -> "Area":
        """The area that the two share. If they do not overlap, its width or its height is 0 or less."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Area(x, y, min(self.right, other.right) - x, min(self.bottom, other.bottom) - y)

    def corners(self) -> tuple[Point, Point, Point, Point]:
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)


class Matrix(NamedTuple):
    """An affine map, in the order that SVG and PDF write it."""

    a: float = 1.0
    b: float = 0.0
    c: float = 0.0
    d: float = 1.0
    e: float = 0.0
    f: float = 0.0

    def then(self, after: "Matrix") -> "Matrix":
        a, b, c, d, e, f = self
        return Matrix(
            a * after.a + b * after.c,
            a * after.b + b * after.d,
            c * after.a + d * after.c,
            c * after.b + d * after.d,
            *after.apply(e, f),
        )

    def apply(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def inverse(self) -> "Matrix":
        a, b, c, d, e, f = self
        det = a * d - b * c
        return Matrix(d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det)

    @property
    def scale(self) -> float:
        return math.sqrt(abs(self.a * self.d - self.b * self.c))


IDENTITY = Matrix()


def translation(x: float, y: float) -> Matrix:
    return Matrix(1.0, 0.0, 0.0, 1.0, x, y)


def scaling(x: float, y: float | None = None) -> Matrix:
    return Matrix(x, 0.0, 0.0, x if y is None else y, 0.0, 0.0)


def mirror_x(width: float) -> Matrix:
    """Swaps the left and the right of something this wide, as turning it over like a book's page does."""
    return Matrix(-1.0, 0.0, 0.0, 1.0, width, 0.0)


def mirror_y(height: float) -> Matrix:
    return Matrix(1.0, 0.0, 0.0, -1.0, 0.0, height)


def rotation(degrees: float, about: Point = (0.0, 0.0)) -> Matrix:
    """A clockwise turn. Quarter turns are exact."""
    cos, sin = round(math.cos(math.radians(degrees)), 15), round(math.sin(math.radians(degrees)), 15)
    x, y = about
    return Matrix(cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos)


def polyline(points: Sequence[Point]) -> Path:
    return tuple(("L" if index else "M", x, y) for index, (x, y) in enumerate(points))


def polygon(points: Sequence[Point]) -> Path:
    return (*polyline(points), ("Z",))


def rectangle(area: Area, radius: float = 0.0) -> Path:
    radius = min(radius, area.width / 2, area.height / 2)
    if radius <= 0:
        return polygon(area.corners())
    left, top, right, bottom = area.x, area.y, area.right, area.bottom
    near = radius * (1 - _KAPPA)
    return (
        ("M", left + radius, top),
        ("L", right - radius, top),
        ("C", right - near, top, right, top + near, right, top + radius),
        ("L", right, bottom - radius),
        ("C", right, bottom - near, right - near, bottom, right - radius, bottom),
        ("L", left + radius, bottom),
        ("C", left + near, bottom, left, bottom - near, left, bottom - radius),
        ("L", left, top + radius),
        ("C", left, top + near, left + near, top, left + radius, top),
        ("Z",),
    )


def ellipse(area: Area) -> Path:
    x, y = area.centre
    left, top, right, bottom = area.x, area.y, area.right, area.bottom
    dx, dy = area.width / 2 * _KAPPA, area.height / 2 * _KAPPA
    return (
        ("M", x, top),
        ("C", x + dx, top, right, y - dy, right, y),
        ("C", right, y + dy, x + dx, bottom, x, bottom),
        ("C", x - dx, bottom, left, y + dy, left, y),
        ("C", left, y - dy, x - dx, top, x, top),
        ("Z",),
    )


def transformed(path: Path, matrix: Matrix) -> Path:
    a, b, c, d, e, f = matrix
    moved = []
    for segment in path:
        numbers: list[float] = []
        for x, y in zip(segment[1::2], segment[2::2], strict=True):
            numbers += (a * x + c * y + e, b * x + d * y + f)
        moved.append((segment[0], *numbers))
    return tuple(moved)


def flattened(path: Path, steps: int = 16) -> list[list[Point]]:
    """Each subpath as a line through points, `steps` to a curve. A closed one ends where it began."""
    lines: list[list[Point]] = []
    for kind, *numbers in path:
        if kind == "M":
            lines.append([(numbers[0], numbers[1])])
        elif kind == "L":
            lines[-1].append((numbers[0], numbers[1]))
        elif kind == "C":
            x0, y0 = lines[-1][-1]
            x1, y1, x2, y2, x3, y3 = numbers
            for step in range(1, steps + 1):
                t = step / steps
                p, q, r, s = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
                lines[-1].append((p * x0 + q * x1 + r * x2 + s * x3, p * y0 + q * y1 + r * y2 + s * y3))
        elif lines[-1][-1] != lines[-1][0]:
            lines[-1].append(lines[-1][0])
    return lines


def bounds_of(points: Iterable[Point]) -> Area:
    xs, ys = zip(*points, strict=True)
    return Area(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def bounds_under(area: Area, matrix: Matrix) -> Area:
    """The bounds of an area once the matrix has placed it."""
    return bounds_of([matrix.apply(*corner) for corner in area.corners()])


def path_bounds(path: Path) -> Area:
    return bounds_of(point for line in flattened(path) for point in line)


def encloses(lines: Iterable[Sequence[Point]], point: Point) -> bool:
    """Whether a point lies inside flattened outlines, by the even-odd rule."""
    x, y = point
    inside = False
    for line in lines:
        for (x0, y0), (x1, y1) in zip(line, [*line[1:], line[0]], strict=True):
            if (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
                inside = not inside
    return inside


class PathPen:
    """Collects a Path from anything that draws with a fontTools pen's four cubic calls."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []

    def moveTo(self, point: Point) -> None:  # noqa: N802
        self.segments.append(("M", *point))

    def lineTo(self, point: Point) -> None:  # noqa: N802
        self.segments.append(("L", *point))

    def curveTo(self, first: Point, second: Point, end: Point) -> None:  # noqa: N802
        self.segments.append(("C", *first, *second, *end))

    def qCurveTo(self, control: Point, end: Point) -> None:  # noqa: N802
        (x0, y0), (x1, y1), (x2, y2) = self.segments[-1][-2:], control, end
        self.curveTo(((x0 + 2 * x1) / 3, (y0 + 2 * y1) / 3), ((x2 + 2 * x1) / 3, (y2 + 2 * y1) / 3), end)

    def closePath(self) -> None:  # noqa: N802
        self.segments.append(("Z",))

    def endPath(self) -> None:  # noqa: N802
        pass


@lru_cache(maxsize=2048)
def parse_path(data: str) -> Path:
    """SVG path data as a Path, or ValueError."""
    from fontTools.svgLib.path.parser import parse_path as draw_path

    problem = "this is not SVG path data; it should look like 'M 0 0 L 10 0 Q 10 10 0 10 Z'"
    if not re.fullmatch(r"\s*[Mm][MmZzLlHhVvCcSsQqTtAaEe\d\s,.+-]*", data):
        raise ValueError(problem)
    pen = PathPen()
    try:
        draw_path(data, pen)
    except (ValueError, IndexError, TypeError, ArithmeticError):
        raise ValueError(problem) from None
    path = tuple(pen.segments)
    if not path or not all(abs(number) < 1e7 for segment in path for number in segment[1:]):
        raise ValueError(problem)
    return path
