"""One set of spaces, and the ways across it."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from pnp.expressions.scope import space_scope
from pnp.model.cell import CellError, as_cell
from pnp.model.findings import suggest
from pnp.model.spaces import DIRECTIONS, Spaces
from pnp.rules.language.things import BLANK, Space

_DIAGONALS = {"north_east": (-1, 1), "south_east": (1, 1), "south_west": (1, -1), "north_west": (-1, -1)}
_OPPOSITES = {
    "forward": "back",
    "north": "south",
    "east": "west",
    "north_east": "south_west",
    "south_east": "north_west",
}
Test = Callable[[Space], Any]


class Board:
    def __init__(self, component: str, printed: Spaces) -> None:
        self.printed = printed
        self.spaces = [Space(space.index, component, printed.name, space) for space in printed]
        self.neighbours = [[self.spaces[index] for index in space.neighbours] for space in printed]
        self._distances: dict[Space, dict[Space, int]] = {}

    @cached_property
    def steps(self) -> dict[str, list[Any]]:
        """By direction: the next space from each, or a blank."""
        steps = {
            name.replace("-", "_"): [
                BLANK if (index := space.steps[way]) is None else self.spaces[index] for space in self.printed
            ]
            for way, name in enumerate(DIRECTIONS[self.printed.kind])
        }
        if self.printed.kind == "grid":
            at = {(space.space.row, space.space.column): space for space in self.spaces}
            for name, (down, right) in _DIAGONALS.items():
                steps[name] = [at.get((row + down, column + right), BLANK) for row, column in at]
        return steps

    @cached_property
    def fields(self) -> dict[str, list[Any]]:
        """By name: what each space gives."""
        scopes = [space_scope(space) for space in self.printed]
        names = dict.fromkeys(name for scope in scopes for name in scope)
        fields = {name: [as_cell(scope.get(name, "")) for scope in scopes] for name in names}
        return self.steps | fields | {"neighbours": self.neighbours}

    @cached_property
    def axes(self) -> list[tuple[list[Any], list[Any]]]:
        return [
            (self.steps[one], self.steps[other]) for one, other in _OPPOSITES.items() if one in self.steps
        ]

    def _distances_from(self, start: Space) -> dict[Space, int]:
        """To every space that can be reached, the nearest first."""
        if start not in self._distances:
            if len(self._distances) * len(self.spaces) > 1_000_000:
                self._distances = {}
            found, reached = {start: 0}, [start]
            for space in reached:
                fresh = [other for other in self.neighbours[space.i] if other not in found]
                found |= dict.fromkeys(fresh, found[space] + 1)
                reached += fresh
            self._distances[start] = found
            return found
        return self._distances[start]

    def distance(self, start: Space, end: Any) -> Any:
        """A blank if there is no route there."""
        return self._distances_from(start).get(end, BLANK)

    def within(self, start: Space, steps: int) -> list[Space]:
        return [space for space, away in self._distances_from(start).items() if 0 < away <= steps]

    def line(self, start: Space, direction: Any) -> list[Space]:
        if (name := str(direction).replace("-", "_")) not in self.steps:
            raise CellError(f"these spaces have no direction '{direction}'; {suggest(name, self.steps)}")
        return _run(start, self.steps[name], bool)

    def group(self, start: Space, matches: Test) -> list[Space]:
        group, tried = [start] if matches(start) else [], {start}
        for space in group:
            fresh = [other for other in self.neighbours[space.i] if other not in tried]
            tried.update(fresh)
            group += filter(matches, fresh)
        return group

    def in_a_row(self, start: Space, matches: Test) -> int:
        if not matches(start):
            return 0
        runs = (
            1 + len(_run(start, one, matches)) + len(_run(start, other, matches)) for one, other in self.axes
        )
        return min(max(runs), len(self.spaces))  # on a ring, both ways may go all round

    def slot_axes(self, first: int, edge: int) -> list[tuple[list[int], ...]]:
        """The axes as steps between the slots of a counter, whose first is given. They end at `edge`."""
        return [
            tuple([edge] * first + [first + to.i if to else edge for to in way] for way in axis)
            for axis in self.axes
        ]


def _run(start: Space, steps: list[Any], matches: Test) -> list[Space]:
    found, at = [], steps[start.i]
    while at and at is not start and matches(at):
        found.append(at)
        at = steps[at.i]
    return found


def longest_run(values: list[Any], axes: list[Any], slot: int, wanted: Any) -> int:
    """`in_a_row` for one counter, which a game may well ask after every move."""
    if values[slot] != wanted:
        return 0
    longest = 1
    for one, other in axes:
        if values[one[slot]] == wanted or values[other[slot]] == wanted:
            run, at = 1, slot
            while values[at := one[at]] == wanted:
                run += 1
            at = slot
            while values[at := other[at]] == wanted:
                run += 1
            if run > longest:
                longest = run
    return longest
