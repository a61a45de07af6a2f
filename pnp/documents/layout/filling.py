"""Which slices go in which column of which page."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from pnp.display.drawing import Group
from pnp.documents.layout.markers import links_in
from pnp.documents.layout.slices import LEAST_SHRINK, Slice, gap_between, height_of
from pnp.model.geometry import scaling, translation

Chain = list[Slice]  # slices that belong in one column
_LONGEST_WHOLE_CHAIN = 8  # slices: a longer one that must break falls apart, but for its first few
_BALANCED = 0.5  # millimetres
_NOTES_STEP, _MOST_NOTES = 0.05, 0.9  # of a page


class Stack(NamedTuple):
    slices: list[Slice]
    column: int
    top: float


class Filled(NamedTuple):
    stacks: list[Stack]
    notes: list[Slice]  # footnotes

    @property
    def height(self) -> float:
        return max((stack.top + height_of(stack.slices) for stack in self.stacks), default=0.0)


class NotesDoNotFitError(Exception):
    def __init__(self, links: list[str]) -> None:
        self.links = links  # to the page's footnotes


class Filler:
    """`notes` holds each footnote by the link to it. `note_gap` parts them from the text."""

    def __init__(
        self,
        slices: Sequence[Slice],
        room: float,
        columns: int,
        notes: Mapping[str, list[Slice]],
        note_gap: float,
    ) -> None:
        self._room, self._columns, self._notes, self._note_gap = room, columns, notes, note_gap
        self._take([part for chain in _chains(slices) for part in _parted(chain, room)])

    def _take(self, chains: list[Chain]) -> None:
        self._chains = chains
        self._heights = list(map(height_of, self._chains))
        self._gaps = [0.0, *(gap_between(above[-1], below[0]) for above, below in pairwise(chains))]
        # Where the run of chains ends that each belongs to: all in columns, or all across them.
        self._run_ends = list(range(1, len(self._chains) + 1))
        for index in reversed(range(len(self._chains) - 1)):
            own, following = self._chains[index][0], self._chains[index + 1][0]
            if own.spans == following.spans and not following.new_page:
                self._run_ends[index] = self._run_ends[index + 1]

    def pages(self) -> Iterator[Filled]:
        at, shown = 0, set[str]()
        while at < len(self._chains):
            reserved = 0.0
            while True:
                stacks, following = self._page(at, self._room - reserved)
                links = [link for link in self._note_links(stacks) if link not in shown]
                notes = [piece for link in links for piece in self._notes[link]]
                needed = height_of(notes) + self._note_gap if notes else 0.0
                if needed > reserved:
                    reserved = min(needed, reserved + _NOTES_STEP * self._room)
                    if reserved > _MOST_NOTES * self._room:
                        raise NotesDoNotFitError(links)
                elif notes and Filled(stacks, notes).height + needed > self._room + 1e-3:
                    if not self._parted_first(at, self._room - reserved):
                        raise NotesDoNotFitError(links)
                    reserved = 0.0
                else:
                    break
            at = following
            shown.update(links)
            if stacks:
                yield Filled(stacks, notes)

    def _parted_first(self, at: int, room: float) -> bool:
        """Breaks the chain that opens a page, as it would run into the footnotes. False if it cannot."""
        while self._chains[at][0].is_break:
            at += 1
        parts = list(_parted(self._chains[at], room))
        if len(parts) == 1:
            return False
        self._take([*self._chains[:at], *parts, *self._chains[at + 1 :]])
        return True

    def _note_links(self, stacks: list[Stack]) -> list[str]:
        if not self._notes:
            return []
        items = (item for stack in stacks for piece in stack.slices for item in piece.items)
        return list(dict.fromkeys(link for link in links_in(items) if link in self._notes))

    def _page(self, at: int, room: float) -> tuple[list[Stack], int]:
        stacks: list[Stack] = []
        top = 0.0
        while at < len(self._chains):
            first = self._chains[at][0]
            if first.new_page:
                if stacks:
                    break
                at += 1
                continue
            top += gap_between(stacks[-1].slices[-1], first) if stacks else 0.0
            count, end = 1 if first.spans else self._columns, self._run_ends[at]
            columns, reached = self._pour(at, end, count, room - top, must_begin=not stacks)
            if reached == end and count > 1:
                columns = self._balanced(at, end, room - top) or columns
            if reached == at and self._took_back_heading(stacks, at):
                return stacks, at - 1
            stacks += [Stack(column, number, top) for number, column in enumerate(columns) if column]
            top += max(map(height_of, columns))
            at = reached
            if reached < end:
                break
        return stacks, at

    def _took_back_heading(self, stacks: list[Stack], at: int) -> bool:
        """One that spans the columns goes to the next page, if none of its text fits below it."""
        heading = self._chains[at - 1]
        if not (stacks and heading[-1].spans and heading[-1].keep) or heading[0].head:
            return False
        rest = stacks[-1].slices[: -len(heading)]
        if not rest and len(stacks) == 1:
            return False
        stacks[-1:] = [stacks[-1]._replace(slices=rest)] if rest else []
        return True

    def _pour(
        self, at: int, end: int, count: int, room: float, *, must_begin: bool = False, may_shrink: bool = True
    ) -> tuple[list[list[Slice]], int]:
        columns: list[list[Slice]] = []
        for _ in range(count):
            column: list[Slice] = []
            used = 0.0
            while at < end:
                chain = self._chains[at]
                if chain[0].new_column:
                    at += 1
                    if column:
                        break
                    continue
                left = room - used - (gap_between(column[-1], chain[0]) if column else 0.0)
                if column and self._heights[at] <= left:  # the usual case
                    column += chain
                    used, at = room - left + self._heights[at], at + 1
                    continue
                fitted = _fitted(chain if column else [*chain[0].head, *chain], left, may_shrink)
                if fitted is None and must_begin and not (column or columns):
                    fitted = chain  # with no room for its table's head
                if fitted is None:
                    break
                column += fitted
                used, at = room - left + height_of(fitted), at + 1
            columns.append(column)
        return columns, at

    def _balanced(self, at: int, end: int, room: float) -> list[list[Slice]] | None:
        """In the shortest columns that hold it all."""
        low, high, best = 0.0, room + _BALANCED, None
        while high - low > _BALANCED:
            height = min((low + high) / 2, room)
            if self._holds(at, end, height):
                high = best = height
            else:
                low = (low + high) / 2
        return None if best is None else self._pour(at, end, self._columns, best, may_shrink=False)[0]

    def _holds(self, at: int, end: int, room: float) -> bool:
        """Whether the columns hold these chains unshrunk. It only adds heights, as balancing asks often."""
        columns, used, room = 0, math.inf, room + 1e-6
        for index in range(at, end):
            chain = self._chains[index]
            used += math.inf if chain[0].new_column else self._gaps[index] + self._heights[index]
            if used > room and not chain[0].new_column:
                columns, used = columns + 1, height_of([*chain[0].head, *chain])
                if columns > self._columns or used > room:
                    return False
        return True


def _chains(slices: Sequence[Slice]) -> Iterator[Chain]:
    chain: Chain = []
    for piece in slices:
        if chain and (piece.is_break or piece.spans != chain[-1].spans):
            yield chain
            chain = []
        chain.append(piece)
        if piece.is_break or not piece.keep:
            yield chain
            chain = []
    if chain:
        yield chain


def _parted(chain: Chain, room: float) -> Iterator[Chain]:
    """One that no page could hold breaks as late as possible, to keep headings with their text."""
    if len(chain) == 1 or _fitted([*chain[0].head, *chain], room, True) is not None:
        yield chain
    else:
        whole = len(chain) - 1 if len(chain) < _LONGEST_WHOLE_CHAIN else 4
        yield from _parted(chain[:whole], room)
        yield from ([piece] for piece in chain[whole:])


def _fitted(chain: Chain, room: float, may_shrink: bool) -> Chain | None:
    """The chain if it fits, perhaps with its picture a little smaller."""
    excess = height_of(chain) - room
    if excess <= 1e-6:
        return chain
    for index, piece in enumerate(chain if may_shrink else ()):
        if piece.middles and (scale := 1 - excess / piece.height) >= LEAST_SHRINK:
            items = tuple(
                Group((item,), scaling(scale).then(translation(middle * (1 - scale), 0)))
                for item, middle in zip(piece.items, piece.middles, strict=True)
            )
            smaller = replace(piece, height=piece.height * scale, items=items)
            return [*chain[:index], smaller, *chain[index + 1 :]]
    return None
