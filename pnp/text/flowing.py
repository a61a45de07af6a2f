"""Breaks text into lines that differ from each other: indented, tabbed, hyphenated or beside an obstacle.

Lengths across are measured from the side on which a paragraph starts, and mirrored if that is the right.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from pnp.model.faces import TextStyle
from pnp.model.flow import Align, Leader, Obstacle, ParagraphStyle, TabStop
from pnp.model.geometry import POINT
from pnp.text.breaks import SOFT_HYPHEN
from pnp.text.hyphenation import broken, in_lengths
from pnp.text.lines import SHARE_BEFORE, SLACK, Line, Rule, cap_height_of, fill_line, wrap
from pnp.text.words import Paragraph, Word

_PLAIN = ParagraphStyle()
_STEP_DOWN = 0.25  # millimetres at a time, to find room beside an obstacle
_NARROWEST = 4.0  # ems: a narrower gap beside an obstacle is left empty
_TAB_EVERY = 10.0  # millimetres, after the last stop
_LEAST_TAB = 0.3  # ems
_RAGGED = 1.5  # ems that a line may fall short by before the next word is hyphenated
_HYPHENS_IN_A_ROW = 2


def lines_of(
    paragraphs: Sequence[Paragraph],
    style: TextStyle,
    size: float,
    width: float,
    obstacles: Sequence[Obstacle] = (),
    top: float = 0.0,
) -> list[Line]:
    """Obstacles are measured from the left of the lines, and the first line starts `top` down among them."""
    if not (obstacles or style.paragraphs or style.tabs or style.hyphenate or style.break_words):
        return wrap(paragraphs, style, size, width)
    setter = _LineSetter(style, size, width, obstacles, top)
    for number, paragraph in enumerate(paragraphs):
        own = style.paragraphs[number] if number < len(style.paragraphs) else _PLAIN
        setter.add(paragraph, own, style.paragraph_gap if number < len(paragraphs) - 1 else 0.0)
    return setter.lines


def free_span(obstacles: Sequence[Obstacle], width: float, top: float, bottom: float) -> tuple[float, float]:
    """The widest stretch from 0 to `width` that no obstacle enters between two heights."""
    taken = sorted([span for obstacle in obstacles if (span := obstacle.between(top, bottom))])
    if not taken:
        return 0.0, width
    start, widest = 0.0, (0.0, 0.0)
    for left, right in [*taken, (width, width)]:
        if min(left, width) - start > widest[1] - widest[0]:
            widest = start, min(left, width)
        start = max(start, right)
    return widest


def _scale_of(words: Sequence[Word]) -> float:
    """The size of the largest letters, as a share of the text's. Raised and lowered ones do not count."""
    return max(
        (p.voice.look.scale for word in words for p in word.parts if not p.voice.look.rise), default=1.0
    )


class _LineSetter:
    """A row is all that shares a baseline. It has one Line for each stretch between tabs."""

    def __init__(
        self, style: TextStyle, size: float, width: float, obstacles: Sequence[Obstacle], top: float
    ) -> None:
        self.lines: list[Line] = []
        self._style, self._size, self._width, self._obstacles = style, size, width, obstacles
        self._em = size * POINT
        self._cap_height = cap_height_of(style, size)
        self._top = top  # of the present row
        self._skipped = 0.0  # the empty space above it
        self._row: list[Line] = []
        self._left, self._right = 0.0, width  # of its free span
        self._pen = 0.0
        self._mirrored = False
        self._scale = 1.0  # of the present paragraph's largest letters

    def add(self, paragraph: Paragraph, own: ParagraphStyle, gap_after: float) -> None:
        cells = [paragraph, *paragraph.after_tabs]
        body = cells[1] if own.hang and cells[1:] else paragraph
        indent = own.indent * self._em
        self._mirrored = body.right_to_left
        self._scale = (
            _scale_of([word for cell in cells for word in cell.words]) if self._style.paragraphs else 1.0
        )
        self._skip(own.space_before * self._em if self.lines else 0.0)
        self._open_row(indent, body.words[:1])
        align = own.align or self._style.align
        if cells[1:] and align != "justify":
            align = "start"
        if body is not paragraph:
            self._set(paragraph, self._left + indent - own.hang * self._em, indent, "start")
            self._set(body, max(self._left + indent, self._pen + _LEAST_TAB * self._em), indent, align)
        else:
            self._set(body, self._left + indent, indent, align)
        for cell in cells[1 + (body is not paragraph) :]:
            self._after_tab(cell, indent, align)
        if own.rule:
            self._add_rule(
                self._left + indent, self._right, "line", self._cap_height * _scale_of(body.words) / 2
            )
        self._close_row(gap_after)

    def _skip(self, distance: float) -> None:
        self._top += distance
        self._skipped += distance

    def _open_row(self, indent: float, first: Sequence[Word]) -> None:
        """Moves down until there is room for the first word, or nothing is in the way."""
        if not self._obstacles:
            return
        needed = indent + max(_NARROWEST * self._em, self._width_of(first))
        height = self._em * self._scale * max(self._style.leading, 1.0)
        while True:
            left, right = free_span(self._obstacles, self._width, self._top, self._top + height)
            if right - left >= min(needed, self._width) - SLACK:
                break
            self._skip(_STEP_DOWN)
        self._left, self._right = (
            (self._width - right, self._width - left) if self._mirrored else (left, right)
        )

    def _close_row(self, gap: float = 0.0) -> None:
        row, leading = self._row, self._em * self._style.leading
        larger = _scale_of([w for line in row for w in line.words]) - 1 if self._style.paragraphs else 0.0
        above, below = larger * (leading + self._cap_height) / 2, larger * (leading - self._cap_height) / 2
        row[0] = replace(row[0], above=self._skipped + above)
        row[-1] = replace(row[-1], height=leading + gap, below=below)
        self.lines += row
        self._top += above + below + leading + gap
        self._row, self._skipped = [], 0.0

    def _next_row(self, indent: float, first: Sequence[Word]) -> float:
        """Gives where its text starts."""
        self._close_row()
        self._open_row(indent, first)
        return self._left + indent

    def _width_of(self, words: Sequence[Word]) -> float:
        return fill_line(words, 0, self._em, self._style.letter_spacing, float("inf"))[1]

    def _after_tab(self, cell: Paragraph, indent: float, align: Align) -> None:
        width, earliest = self._width_of(cell.words), self._pen + _LEAST_TAB * self._em
        stop = self._next_stop(earliest)
        position = min(stop.share * self._width + stop.offset, self._right)
        start = max(position - width * SHARE_BEFORE[stop.align], earliest)
        if stop.align == "left" and start + self._width_of(cell.words[:1]) <= self._right + SLACK:
            indent = start - self._left  # its further lines hang under its first
        elif stop.align != "left" and start + width > self._right + SLACK and cell.words:
            self._pen = self._next_row(indent, cell.words[:1])
            start = max(min(position, self._right) - width * SHARE_BEFORE[stop.align], self._pen)
        before = self._pen
        self._set(cell, start, indent, align, leader=(before, stop.leader))

    def _next_stop(self, earliest: float) -> TabStop:
        places = {stop: stop.share * self._width + stop.offset for stop in self._style.tabs}
        ahead = (stop for stop, place in places.items() if place >= earliest)
        regular = TabStop(0.0, (earliest // _TAB_EVERY + 1) * _TAB_EVERY)
        return min(ahead, key=places.__getitem__, default=regular)

    def _set(
        self, cell: Paragraph, x: float, indent: float, align: Align, leader: tuple[float, Leader] = (0.0, "")
    ) -> None:
        """Sets a stretch from x on the present row, and from `indent` on any further rows."""
        breakable = self._style.hyphenate or self._style.break_words
        words, at = list(in_lengths(cell.words) if breakable else cell.words), 0
        if words and x > self._left + indent + SLACK and x + self._width_of(words[:1]) > self._right + SLACK:
            x, leader = self._next_row(indent, words[:1]), (0.0, "")
        if align == "start":
            align = "right" if self._mirrored else "left"
        style = self._style if align == self._style.align else replace(self._style, align=align)
        while True:
            room = self._right - x
            end, width = self._fill(words, at, room + SLACK)
            last = end == len(words)
            line = Line(cell, words[at:end], style, self._size, room, width, 0.0, self._cap_height, last)
            self._row.append(replace(line, left=self._width - self._right if self._mirrored else x, start=x))
            self._pen = x + width
            if not at and leader[1]:
                clear = 0.15 * self._em
                self._add_rule(leader[0] + clear, x - clear * bool(words), leader[1])
            if last:
                return
            at, x = end, self._next_row(indent, words[end : end + 1])

    def _fill(self, words: list[Word], at: int, room: float) -> tuple[int, float]:
        """As `fill_line`, but it may first replace a word of the list with two parts of it."""
        style, em = self._style, self._em
        end, width = fill_line(words, at, em, style.letter_spacing, room)
        if width > room and (style.hyphenate or style.break_words):
            index, parts = at, broken(words[at], style, em, room, anywhere=style.break_words)
        elif style.hyphenate and end < len(words) and room - width > _RAGGED * em and self._may_hyphenate():
            used = sum(word.ems * em + word.gaps * style.letter_spacing for word in words[at:end])
            index, parts = end, broken(words[end], style, em, room - used, anywhere=False)
        else:
            return end, width
        if not parts:
            return end, width
        words[index : index + 1] = parts
        return index + 1, self._width_of(words[at : index + 1])

    def _may_hyphenate(self) -> bool:
        recent = [line for line in self.lines[-_HYPHENS_IN_A_ROW:] if line.words]
        return sum(line.words[-1].text.endswith(SOFT_HYPHEN) for line in recent) < _HYPHENS_IN_A_ROW

    def _add_rule(self, start: float, end: float, kind: Leader, rise: float = 0.0) -> None:
        if end > start:
            left = self._width - end if self._mirrored else start
            rule = Rule(left, end - start, rise, dotted=kind == "dots")
            self._row[-1] = replace(self._row[-1], rule=rule)
