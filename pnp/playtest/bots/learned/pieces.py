"""The features of a piece that can be chosen: what is printed on it, and how it compares with others."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from pnp.model.cell import as_text
from pnp.playtest.bots.learned.features import is_number, scale_of, thresholds
from pnp.playtest.bots.learned.sight import SeatSight
from pnp.rules.language.engine import PlayEngine
from pnp.rules.language.program import Program
from pnp.rules.language.things import Copy, Design, quick

FEW_DESIGNS = 30  # with more, what is learnt about each design does not depend on the situation
_MOST_SUITS = 8
_MOST_COLUMNS = 3  # of numbers, and of suits, that are compared
_LONGEST_SUIT = 20  # characters


class Printed:
    """The columns of one component. A suit is a column of a few words that several designs share."""

    def __init__(self, designs: Sequence[Design]) -> None:
        columns = {
            name: [quick(design.piece.values.get(name, "")) for design in designs]
            for name in (designs[0].piece.values if designs else ())
        }
        numbers = {name: [cell or 0 for cell in cells] for name, cells in columns.items()}
        numbers = {
            name: cells
            for name, cells in numbers.items()
            if all(map(is_number, cells)) and len(set(cells)) > 1
        }
        words = {name: list(map(as_text, cells)) for name, cells in columns.items() if name not in numbers}
        suits = {
            name: cells
            for name, cells in words.items()
            if 1 < len(set(cells)) <= min(_MOST_SUITS, len(cells) // 2)
            and max(map(len, cells)) <= _LONGEST_SUIT
        }
        numbered = [design.n for design in designs]
        self.numbers: dict[str, dict[int, Any]] = {
            name: dict(zip(numbered, cells, strict=True)) for name, cells in numbers.items()
        }
        self.suits = {name: dict(zip(numbered, cells, strict=True)) for name, cells in suits.items()}
        self._is_few = len(designs) <= FEW_DESIGNS
        self._scales = {name: scale_of(cells) for name, cells in numbers.items()}
        self.compared_numbers = list(self.numbers.items())[:_MOST_COLUMNS]
        self.compared_suits = list(self.suits.items())[:_MOST_COLUMNS]

    def features(self, design: Design) -> tuple[list[str], list[str]]:
        """Its main features, and the others."""
        suits = [f"its {name} is {cells[design.n]}" for name, cells in self.suits.items()]
        sizes = [
            feature
            for name, cells in self.numbers.items()
            for feature in thresholds(f"its {name}", cells[design.n], self._scales[name])
        ]
        return (
            ([str(design)], suits + sizes) if self._is_few else (suits[:1], [str(design), *suits[1:], *sizes])
        )


class PieceReader:
    def __init__(self, program: Program, small_zones: Sequence[str]) -> None:
        self.printed = {name: Printed(designs) for name, designs in program.layout.designs_of.items()}
        self._small_zones = small_zones

    def compare(
        self, state: PlayEngine, sight: SeatSight, pieces: Sequence[Any]
    ) -> list[tuple[str, list[str]]]:
        """For each piece: one phrase for how it stands against what is on the table, and other features."""
        named = [(label, state.values[index]) for label, index in sight.counters[2:]]
        named += sight.names(state).items()
        words = [(label, value) for label, value in named if isinstance(value, str)]
        groups: list[tuple[str, Sequence[Copy | Design]]]
        groups = [(label, state.zones[index]) for label, index in sight.zones if label in self._small_zones]
        groups += [(label, [value]) for label, value in named if isinstance(value, Copy | Design)]
        groups.append(("my options", list(pieces)))
        component = pieces[0].piece.component
        printed = self.printed[component]
        alike = [
            (label, tuple(sorted(numbers)))
            for label, group in groups
            if (numbers := [one.n for one in group if one.piece.component == component])
        ]
        return [
            _compared(printed, piece.n, words, alike) if piece.piece.component == component else ("", [])
            for piece in pieces
        ]


def _compared(
    printed: Printed, n: int, words: list[tuple[str, str]], groups: list[tuple[str, tuple[int, ...]]]
) -> tuple[str, list[str]]:
    standing = [
        f"its {name} is {label}"
        for name, cells in printed.compared_suits
        for label, word in words
        if cells[n] == word
    ]
    features = list(standing)
    for label, group in groups:
        counts, ranks = _against_group(printed, n, label, group)
        features += counts + ranks
        if ranks and not label.startswith("my ") and len(standing) < _MOST_COLUMNS:
            standing.append(ranks[0])
    return " and ".join(standing), features


@lru_cache(maxsize=20_000)
def _against_group(
    printed: Printed, n: int, label: str, group: tuple[int, ...]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """How many in the group are like the design, and how it ranks among those of its first suit."""
    counts = [f"{label} has {min(group.count(n), 4)} like it"]
    peers: Sequence[int] = group
    among = label
    for name, cells in printed.compared_suits:
        same = [other for other in group if cells[other] == cells[n]]
        counts.append(f"{label} has {min(len(same), 5)} of its {name}")
        if peers is group:
            peers, among = same, f"those of its {name} in {label}"
    ranks = [
        f"its {name} is {_rank(values[n], [values[other] for other in peers])} among {among}"
        for name, values in (printed.compared_numbers if peers else ())
    ]
    return tuple(counts), tuple(ranks)


def _rank(value: float, others: Sequence[float]) -> str:
    return "highest" if value >= max(others) else "lowest" if value <= min(others) else "middling"
