"""Where the spaces of a line, a ring, a grid or hex rows lie, and which touch which."""

import math
from itertools import accumulate
from typing import Any, NamedTuple

from pnp.expressions.arithmetic import whole
from pnp.model import limits
from pnp.model.geometry import Area, Point
from pnp.model.shapes import Shape
from pnp.spec.layouts.placing import CIRCLE, RECT, Frame, fitted, height_for, sized
from pnp.spec.layouts.tracks import Track, lengths_of

Address = tuple[int, int]
_ROOT_3 = math.sqrt(3)


class Site(NamedTuple):
    row: int  # from 1
    column: int
    centre: Point
    angle: float = 0.0
    shape: Shape | None = None  # in an uneven grid; otherwise the lattice's


class Lattice(NamedTuple):
    shape: Shape
    sites: dict[Address, Site]  # in the order of their indexes
    steps: tuple[Address, ...]  # what to add to an address, for each of the kind's DIRECTIONS
    # In the same form, for the spaces around each corner below a space.
    corners: tuple[tuple[Address, ...], ...] = ()
    loop: int = 0  # a ring's length, at which addresses wrap


def _shape(given: dict[str, Any], frame: Frame, default: Shape, room: Area) -> Shape:
    shape = given.get("shape", default)
    if "size" in given:
        width, height = frame.extent(given["size"], shape)
    else:
        width, height = room[2:] if shape.name == "rect" else fitted(room, 1.0, height_for(shape, 1.0))[2:]
    if min(width, height) <= 0:
        raise ValueError("there is no room for these spaces; give them a larger box or a smaller gap")
    return sized(shape, width, height, given.get("radius"))


def _cells(given: dict[str, Any], frame: Frame, columns: int, rows: int) -> tuple[Shape, list[list[Point]]]:
    """Centres by row and column. With a `size` the spaces keep their gap, and are centred in the box."""
    box, gap = frame.box(given.get("box")), given.get("gap", 0.0)
    across, down = (box.width + gap) / max(columns, 1), (box.height + gap) / max(rows, 1)
    shape = _shape(given, frame, RECT, Area(0, 0, across - gap, down - gap))
    if "size" in given and ("gap" in given or "box" not in given):
        across, down = shape.width + gap, shape.height + gap
    x, y = box.centre
    return shape, [
        [
            (x + (column - (columns - 1) / 2) * across, y + (row - (rows - 1) / 2) * down)
            for column in range(columns)
        ]
        for row in range(rows)
    ]


def _length(given: dict[str, Any]) -> int:
    if "count" not in given and "values" not in given and "points" not in given:
        raise ValueError("these spaces need a `count` or their `values`")
    count: int = given.get("count", len(given.get("values", given.get("points", ()))))
    return _within_limit(count)


def _within_limit(count: int) -> int:
    if count > limits.SPACES:
        raise ValueError(f"{count:,} spaces exceed the limit of {limits.SPACES:,}")
    return count


def _line(given: dict[str, Any], frame: Frame) -> Lattice:
    count, steps = _length(given), ((1, 0), (-1, 0))
    if "points" in given:
        if len(given["points"]) < count:
            raise ValueError(
                f"there are {count} spaces, but only {len(given['points'])} points to put them on"
            )
        sites = {(n, 0): Site(1, n + 1, frame.point(given["points"][n])) for n in range(count)}
        return Lattice(_shape(given, frame, CIRCLE, Area(0, 0, 10, 10)), sites, steps)
    direction = given.get("direction", "right")
    run = max(min(given.get("wrap", count), count), 1)
    runs, level = math.ceil(count / run), direction in ("right", "left")
    shape, centres = _cells(given, frame, *((run, runs) if level else (runs, run)))
    sites = {}
    for index in range(count):
        which, along = divmod(index, run)
        if (direction in ("left", "up")) != (given.get("snake", False) and which % 2 == 1):
            along = run - 1 - along
        row, column = (which, along) if level else (along, which)
        sites[index, 0] = Site(row + 1, column + 1, centres[row][column])
    return Lattice(shape, sites, steps)


def _ring(given: dict[str, Any], frame: Frame) -> Lattice:
    count, box = _length(given), frame.box(given.get("box"))
    # The largest circles that stay in the box and keep their gap.
    sine = math.sin(math.pi / max(count, 2))
    room = (min(box.width, box.height) * sine - given.get("gap", 0.0)) / (1 + sine)
    room /= math.sqrt(2) if given.get("shape", CIRCLE).name == "rect" else 1
    shape = _shape(given, frame, CIRCLE, Area(0, 0, room, room))
    (x, y), across, down = box.centre, (box.width - shape.width) / 2, (box.height - shape.height) / 2
    sites = {}
    for index in range(count):
        angle = (given.get("start", 0.0) + 360 * index / count) % 360
        centre = x + across * math.sin(math.radians(angle)), y - down * math.cos(math.radians(angle))
        sites[index, 0] = Site(1, index + 1, centre, angle)
    return Lattice(shape, sites, ((1, 0), (-1, 0)), loop=count)


def _how_many(given: dict[str, Any], key: str, sizes_key: str) -> int:
    sizes = given.get(sizes_key, ())
    if key not in given and not sizes:
        raise ValueError("a grid needs `columns` and `rows`")
    count: int = given.get(key, len(sizes))
    if len(sizes) > count:
        raise ValueError(f"there are {count} {key}, but {len(sizes)} `{sizes_key}`")
    return count


def _bands(tracks: tuple[Track, ...], count: int, start: float, whole: float, gap: float) -> list[Point]:
    """The middle and the length of each column or row. The last of the tracks also applies to the rest."""
    lengths = lengths_of((*tracks, *(tracks[-1:] or (Track(),)) * (count - len(tracks))), whole, gap)
    ends = accumulate(length + gap for length in lengths)
    return [(start + end - gap - length / 2, length) for end, length in zip(ends, lengths, strict=True)]


def _uneven(given: dict[str, Any], frame: Frame, columns: int, rows: int) -> dict[Address, Site]:
    box, gap = frame.box(given.get("box")), given.get("gap", 0.0)
    across = _bands(given.get("column_widths", ()), columns, box.x, box.width, gap)
    down = _bands(given.get("row_heights", ()), rows, box.y, box.height, gap)
    return {
        (c, r): Site(r + 1, c + 1, (x, y), shape=_shape(given, frame, RECT, Area(0, 0, width, height)))
        for r, (y, height) in enumerate(down)
        for c, (x, width) in enumerate(across)
    }


def _grid(given: dict[str, Any], frame: Frame) -> Lattice:
    columns, rows = _how_many(given, "columns", "column_widths"), _how_many(given, "rows", "row_heights")
    _within_limit(columns * rows)
    shape, centres = _cells(given, frame, columns, rows)
    sites = {(c, r): Site(r + 1, c + 1, centres[r][c]) for r in range(rows) for c in range(columns)}
    if given.get("column_widths") or given.get("row_heights"):
        sites = _uneven(given, frame, columns, rows)
    return Lattice(shape, sites, ((0, -1), (1, 0), (0, 1), (-1, 0)), (((0, 0), (1, 0), (0, 1), (1, 1)),))


def _hexes(given: dict[str, Any], frame: Frame) -> Lattice:
    """Addresses count half hexes across, so a neighbour in the next row is one away."""
    if "rows" not in given:
        raise ValueError(
            "hexes need `rows`: either a list of each row's length, from the top, or the number of rows "
            "together with `columns`"
        )
    lengths = [whole(length) for length in given["rows"]]
    if "columns" in given and len(lengths) == 1:
        lengths = [given["columns"]] * _within_limit(lengths[0])
    _within_limit(sum(max(length, 1) for length in lengths))
    places: dict[Address, Address] = {}
    above = None  # where the row above starts
    for row, length in enumerate(lengths):
        start = 1 - length
        if above is not None and (start - above) % 2 == 0:  # centred, the two rows would not interlock
            start += 1
        above = start
        places |= {(start + 2 * column, row): (row + 1, column + 1) for column in range(length)}
    left, right = min((x for x, _ in places), default=0), max((x for x, _ in places), default=0)
    box, gap = frame.box(given.get("box")), given.get("gap", 0.0)
    pitch = min(
        (box.width + gap) / ((right - left) / 2 + 1),
        (box.height + gap) / ((len(lengths) - 1) * _ROOT_3 / 2 + 2 / _ROOT_3),
    )
    shape = _shape(
        given, frame, Shape("pointed-hex", 0, 0), Area(0, 0, pitch - gap, (pitch - gap) * 2 / _ROOT_3)
    )
    pitch = shape.width + gap if "size" in given else pitch
    x, y = box.centre
    sites = {
        (half, row): Site(
            *place,
            (
                x + (half - (left + right) / 2) * pitch / 2,
                y + (row - (len(lengths) - 1) / 2) * pitch * _ROOT_3 / 2,
            ),
        )
        for (half, row), place in places.items()
    }
    steps = ((1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1))
    return Lattice(shape, sites, steps, (((0, 0), (-1, 1), (1, 1)), ((0, 0), (2, 0), (1, 1))))


LATTICES = {"line": _line, "ring": _ring, "grid": _grid, "hex": _hexes}
