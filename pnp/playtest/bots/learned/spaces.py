"""The features of a space that can be chosen: what is on it, beside it and in line with it."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from pnp.model.cell import as_text
from pnp.playtest.bots.learned.features import is_number, whose, word_for
from pnp.playtest.bots.learned.sight import SeatSight
from pnp.rules.language.boards import Board
from pnp.rules.language.engine import PlayEngine
from pnp.rules.language.layout import family_of
from pnp.rules.language.things import Copy, Space

_LARGEST = 6  # numbers from here up count alike
_TOP_PIECES = 3
_FARTHEST = 3


class SpaceReader:
    """For one decision. It remembers what each space holds."""

    def __init__(self, state: PlayEngine, sight: SeatSight) -> None:
        self._state, self._sight = state, sight
        self._holds: dict[Space, tuple[str, ...]] = {}
        named = [(label, state.values[index]) for label, index in sight.counters]
        self._landmarks = [
            item for item in (*named, *sight.names(state).items()) if isinstance(item[1], Space)
        ]

    def features(self, space: Space, *, in_detail: bool) -> list[str]:
        board, holds = self._state.layout.board_of[family_of(space)], self.holds(space)
        features = [f"it has {thing}" for thing in holds]
        features.append(
            f"it is {space} with {', '.join(holds) or 'nothing'}, for seat {self._sight.seat + 1}"
        )
        if not in_detail:
            return features
        features += _beside(*map(self.holds, board.neighbours[space.i]))
        if board.printed.kind in ("grid", "hex"):
            features += self._lines(board, space)
        else:
            features += self._nearest(board, space)
        for label, landmark in self._landmarks:
            if is_number(steps := board.distance(space, landmark)):
                features.append(f"it is {min(steps, _LARGEST)} from {label}")
        return features

    def holds(self, space: Space) -> tuple[str, ...]:
        if space not in self._holds:
            state, sight, found = self._state, self._sight, []
            for name, index in sight.counters_of.get(space, ()):
                if value := state.values[index]:
                    found.append(f"{name} {self._word(value)}")
            for name, index, is_open in sight.zones_of.get(space, ()):
                if pieces := state.zones[index]:
                    found.append(f"{min(len(pieces), _LARGEST)} in {name}")
                    found += sorted({self._piece(copy) for copy in pieces[: _TOP_PIECES * is_open]})
            self._holds[space] = tuple(found)
        return self._holds[space]

    def _word(self, value: Any) -> str:
        if is_number(value):
            return f"{min(value, _LARGEST)}"
        return word_for(value, self._sight.seat, self._state.players, self._sight.roles)

    def _piece(self, copy: Copy) -> str:
        return _side_of(copy.design, self._sight, self._state.players)

    def _lines(self, board: Board, space: Space) -> list[str]:
        """For each line through it: the runs of like spaces on its two sides, and what ends them."""
        features: list[str] = []
        for axis in board.axes:
            features += _in_line(self._run(axis[0], space), self._run(axis[1], space))
        return features

    def _run(self, way: Sequence[Any], start: Space) -> tuple[tuple[str, ...], int, str]:
        at, length = way[start.i], 0
        holds = self.holds(at) if at else ()
        while holds and at and self.holds(at) == holds and length < _LARGEST:
            at, length = way[at.i], length + 1
        return holds, length, "the edge" if not at else "another piece" if self.holds(at) else "a gap"

    def _nearest(self, board: Board, space: Space) -> list[str]:
        nearest: dict[str, int] = {}
        for other, steps in _around(board, space):
            for thing in self.holds(other):
                nearest.setdefault(thing, steps)
        return [f"it is {steps} from {thing}" for thing, steps in nearest.items() if steps > 1]


Run = tuple[tuple[str, ...], int, str]


@lru_cache(maxsize=2_000)
def _around(board: Board, space: Space) -> tuple[tuple[Space, int], ...]:
    return tuple((other, board.distance(space, other)) for other in board.within(space, _FARTHEST))


@lru_cache(maxsize=20_000)
def _beside(*neighbours: tuple[str, ...]) -> tuple[str, ...]:
    counts = Counter(thing for holds in neighbours for thing in holds)
    return tuple(f"{count} beside it have {thing}" for thing, count in counts.items())


@lru_cache(maxsize=20_000)
def _in_line(*runs: Run) -> tuple[str, ...]:
    one, other = sorted(runs)
    return (_line_feature(one, other), *_longest(one, other)) if one[1] or other[1] else ()


def _line_feature(one: Run, other: Run) -> str:
    sides = (
        f"{length} with {holds[-1]} then {end}" if length else end for holds, length, end in (one, other)
    )
    return "it lies between " + " and ".join(sides)


def _longest(one: Run, other: Run) -> tuple[str, ...]:
    runs = [(one[0], one[1] + other[1])] if one[0] == other[0] else [one[:2], other[:2]]
    return tuple(f"it joins {length} in a row with {holds[-1]}" for holds, length in runs if length)


@lru_cache(maxsize=20_000)
def _side_of(design: Any, sight: SeatSight, players: int) -> str:
    """A piece that bears a seat's role is that seat's; any other goes by its name."""
    for role, values in sight.roles:
        for cell in map(as_text, design.piece.values.values()):
            if cell in values:
                return f"the {role} of {whose(values.index(cell), sight.seat, players)}"
    return str(design)
