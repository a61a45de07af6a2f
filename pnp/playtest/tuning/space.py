"""The values that may be varied. A point picks one of each, by its place in the list."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import product
from math import prod
from random import Random
from typing import Any, NamedTuple

from pnp.model.cell import as_text
from pnp.model.findings import OptionError
from pnp.model.game import Game
from pnp.playtest.ranges import read_range, refuse_repeats

Point = tuple[int, ...]

_MOST_VALUES = 10_000
_TRY_ALL = 16  # points
_STARTS_AN_AXIS, _MOST_STARTS = 8, 32


class Axis(NamedTuple):
    path: str
    values: list[str]
    current: str | None  # what the spec has, if that is one plain value

    def change(self, index: int) -> float:
        """As a share of the whole range. A change of word counts in full, and an unknown one as none."""
        if self.current is None or self.values[index] == self.current:
            return 0.0
        with suppress(ValueError):
            span = abs(float(self.values[-1]) - float(self.values[0])) or 1
            return abs(float(self.values[index]) - float(self.current)) / span
        return 1.0

    def nearest(self) -> int:
        return min(range(len(self.values)), key=self.change)


class Space:
    def __init__(self, game: Game, seats: int, ranges: Sequence[str]) -> None:
        self.axes = [_axis(game, seats, text) for text in ranges]
        refuse_repeats("--vary", [axis.path for axis in self.axes])
        self.home: Point = tuple(axis.nearest() for axis in self.axes)
        self.widest_stride = max(len(axis.values) for axis in self.axes) // _STARTS_AN_AXIS or 1

    def values(self, point: Point) -> dict[str, str]:
        return {axis.path: axis.values[index] for axis, index in zip(self.axes, point, strict=True)}

    def change(self, point: Point) -> float:
        return sum(axis.change(index) for axis, index in zip(self.axes, point, strict=True))

    def starts(self, rng: Random) -> list[Point]:
        """Every point if there are few. Else each range's ends, and a sample that covers each evenly."""
        sizes = [len(axis.values) for axis in self.axes]
        if prod(sizes) <= _TRY_ALL:
            return list(product(*map(range, sizes)))
        count = min(_STARTS_AN_AXIS * len(sizes), _MOST_STARTS)
        columns = [
            [round(n * (size - 1) / (count - 1)) for n in rng.sample(range(count), count)] for size in sizes
        ]
        ends = [_moved(self.home, axis, end) for axis, size in enumerate(sizes) for end in (0, size - 1)]
        return list(dict.fromkeys([self.home, *ends, *zip(*columns, strict=True)]))

    def neighbours(self, point: Point, stride: int) -> Iterator[Point]:
        """One value moved up, moved down, or put back as it was."""
        for number, (axis, index) in enumerate(zip(self.axes, point, strict=True)):
            step = (
                max(stride * len(axis.values) // (self.widest_stride * _STARTS_AN_AXIS), 1)
                if stride > 1
                else 1
            )
            for other in (max(index - step, 0), min(index + step, len(axis.values) - 1), self.home[number]):
                yield _moved(point, number, other)


def _moved(point: Point, axis: int, index: int) -> Point:
    return (*point[:axis], index, *point[axis + 1 :])


def _axis(game: Game, seats: int, text: str) -> Axis:
    path, values = read_range("--vary", text, _MOST_VALUES, fine=True)
    if len(values) > _MOST_VALUES:
        raise OptionError(
            f"--vary {text}: that is more than {_MOST_VALUES:,} values; give a step, as in A..B..STEP"
        )
    current = _current_value(game, seats, path)
    return Axis(path, list(dict.fromkeys(values)), None if current is None else as_text(current))


def _current_value(game: Game, seats: int, path: str) -> Any:
    known: dict[str, Any] = {}
    for name, component in game.components.items():
        if len(counts := {piece.count for piece in component.pieces}) == 1:
            known[f"components.{name}.count"] = counts.pop()
        for piece in component.pieces if path.startswith(f"pieces.{name}.") else ():
            columns = {column: column for column in piece.values} | piece.headers
            known |= {
                f"pieces.{name}.{piece.key}.{typed}": piece.values.get(key) for typed, key in columns.items()
            }
    value: Any = {"rules": game.seatings[seats].rules, "vars": game.seatings[seats].vars}
    for key in path.split("."):
        if isinstance(value, list | tuple):
            value = {str(index): item for index, item in enumerate(value)}
        value = value.get(key) if isinstance(value, Mapping) else None
    return known.get(path, value)
