"""The printed map, as look-up tables that never change in play."""

from dataclasses import dataclass
from typing import Self

from pnp.games.cradle.actions import Move
from pnp.model.spaces import Spaces

Indexes = tuple[int, ...]


@dataclass(frozen=True)
class Land:
    square_labels: tuple[str, ...]
    corner_labels: tuple[str, ...]
    red: tuple[bool, ...]  # by square; every other square is black
    neighbours: tuple[Indexes, ...]
    cornered: tuple[Indexes, ...]  # the four squares of each corner
    approaches: tuple[Indexes, ...]  # the squares one step outside those four
    marches: tuple[tuple[Move, ...], ...]  # the moves from each square
    rides: tuple[tuple[Move, ...], ...]  # the same, with a Knight

    @classmethod
    def of(cls, spaces: Spaces) -> Self:
        red = tuple(space.region == "red" for space in spaces)
        near = tuple(space.neighbours for space in spaces)
        cornered = tuple(corner.spaces for corner in spaces.corners)
        marches = tuple(_marches(start, near) for start in range(len(near)))
        return cls(
            square_labels=tuple(space.label for space in spaces),
            corner_labels=tuple(corner.label for corner in spaces.corners),
            red=red,
            neighbours=near,
            cornered=cornered,
            approaches=tuple(
                tuple(sorted({other for square in four for other in near[square]} - set(four)))
                for four in cornered
            ),
            marches=marches,
            rides=tuple(moves + _second_steps(start, near, red) for start, moves in enumerate(marches)),
        )


def _marches(start: int, near: tuple[Indexes, ...]) -> tuple[Move, ...]:
    return tuple(("move", start, end) for end in near[start])


def _second_steps(start: int, near: tuple[Indexes, ...], red: tuple[bool, ...]) -> tuple[Move, ...]:
    """With a Knight, an Army that enters a red square may take one more step."""
    return tuple(("move", start, via, end) for via in near[start] if red[via] for end in near[via])
