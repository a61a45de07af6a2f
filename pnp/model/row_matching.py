"""Matches a table's old rows to its new ones by content, since rows get renamed, moved and deleted."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

_MOST_COMPARED = 10_000  # pairs of rows; with more, the whole table was edited, so rows are matched by key
_SAME_KEY = 0.25  # the weight of an equal key, added to the share of the cells that agree
_NEAR_CELL = 0.5  # the most that a similar cell counts for, relative to an equal one
_ALIKE = 0.55


class Row(NamedTuple):
    key: str
    cells: Mapping[str, str]


def matched_rows(old: Sequence[Row], new: Sequence[Row]) -> dict[int, int]:
    """Maps the index of each new row that existed before to its old index."""
    matches: dict[int, int] = {}

    def left_over() -> tuple[list[int], list[int]]:
        taken = set(matches.values())
        return [i for i in range(len(old)) if i not in taken], [
            i for i in range(len(new)) if i not in matches
        ]

    def match_equal(mark: Callable[[Row], Hashable]) -> None:
        before, after = left_over()
        spare: dict[Hashable, list[int]] = {}
        for index in reversed(before):
            spare.setdefault(mark(old[index]), []).append(index)
        matches.update({index: alike.pop() for index in after if (alike := spare.get(mark(new[index])))})

    match_equal(lambda row: (row.key, *sorted(row.cells.items())))
    match_equal(lambda row: tuple(sorted(row.cells.items())))
    before, after = left_over()
    if len(before) * len(after) <= _MOST_COMPARED:
        scored = sorted((-_likeness(old[was], new[now]), now, was) for was in before for now in after)
        spare = set(before)
        for score, now, was in scored:
            if -score >= _ALIKE and now not in matches and was in spare:
                matches[now] = was
                spare.remove(was)
    match_equal(lambda row: row.key)
    before, after = left_over()
    if before == after and len(before) == 1 and len(new[after[0]].cells) <= 2:
        matches[after[0]] = before[0]  # too few cells to tell, and nothing else has moved
    return matches


def _likeness(old: Row, new: Row) -> float:
    pairs = [(text, new.cells[name]) for name, text in old.cells.items() if name in new.cells]
    scores = [_cell_likeness(*pair) for pair in pairs if any(pair)]
    return sum(scores) / max(len(scores), 1) + _SAME_KEY * (old.key == new.key)


def _cell_likeness(old: str, new: str) -> float:
    return 1.0 if old == new else _NEAR_CELL * SequenceMatcher(None, old.split(), new.split()).quick_ratio()
