"""Setting text: in a box, as lines to flow over pages, or as a one-line label."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from pnp.model.colors import BLACK, Color
from pnp.model.faces import InlineIcon, Span, TextStyle
from pnp.model.flow import Obstacle
from pnp.model.geometry import POINT, Area
from pnp.text.decorations import Decoration, decorations_of
from pnp.text.extents import inked
from pnp.text.flowing import lines_of
from pnp.text.lines import SLACK, Icons, Line
from pnp.text.runs import GlyphRun
from pnp.text.shaping import Fragment
from pnp.text.words import Paragraph, paragraphs_of

SHARE_ABOVE = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
_SIZE_STEP = 0.1  # points
_OUTER_LEADING = 1.2  # more leading than this spaces the lines out, but adds no space above the first
# How far ink may pass the box unnoticed, as an accent or the tail of a j does: in ems, and at most in mm.
_OVERHANG, _MOST_OVERHANG = 0.08, 0.4
_TRIES = 6

Result = TypeVar("Result")


class TextBlock(Struct, frozen=True):
    runs: tuple[GlyphRun, ...]
    icons: Icons
    size: float  # points, after shrinking
    height: float
    extents: tuple[Area, ...]  # the inked box of each line that is not blank
    fits: bool
    needed: tuple[float, float]  # a width and a height that would hold these lines at this size
    missing: str  # the characters that no font has, each once
    decorations: tuple[Decoration, ...] = ()
    wide_word: str = ""  # the widest word, if it is too wide for the box


def typeset(
    spans: Sequence[Span | InlineIcon], style: TextStyle, area: Area, obstacles: tuple[Obstacle, ...] = ()
) -> TextBlock:
    """The text at the largest size that fits, or else all of it at the smallest size allowed.

    Obstacles are measured from the area's top left.
    """
    return _fitted(tuple(spans), style, area, obstacles)


@lru_cache(maxsize=128)  # costs, types and keywords repeat through a deck
def _fitted(
    spans: tuple[Span | InlineIcon, ...], style: TextStyle, area: Area, obstacles: tuple[Obstacle, ...]
) -> TextBlock:
    paragraphs = paragraphs_of(spans, style)
    if not paragraphs:
        return TextBlock((), (), style.size, 0.0, (), True, (0.0, 0.0), "")
    if style.break_words:  # shrinking comes first
        whole = _fitted(spans, replace(style, break_words=False), area, obstacles)
        if whole.fits:
            return whole

    def attempt(size: float) -> tuple[TextBlock, bool]:
        if obstacles:
            block = _set_around(paragraphs, style, size, area, obstacles)
        else:
            block = _set(paragraphs, style, size, area)
        return block, block.fits

    return largest_fitting(style, attempt)


def largest_fitting(style: TextStyle, attempt: Callable[[float], tuple[Result, bool]]) -> Result:
    """What `attempt` gives at the largest size for which it says that the text fits, or at the smallest."""
    result, fits = attempt(style.size)
    if fits or style.min_size is None or style.min_size >= style.size:
        return result
    best, possible = attempt(style.min_size)
    low, high = math.floor(style.min_size / _SIZE_STEP + 1e-6), math.ceil(style.size / _SIZE_STEP - 1e-6)
    while possible and high - low > 1:
        middle = (low + high) // 2
        result, fits = attempt(round(middle * _SIZE_STEP, 6))
        if fits:
            best, low = result, middle
        else:
            high = middle
    return best


def measure(
    paragraphs: list[Paragraph], style: TextStyle, width: float, obstacles: Sequence[Obstacle] = ()
) -> tuple[float, float]:
    """The width and the height of a box that holds the text at its full size, in lines of at most `width`."""
    if not paragraphs:
        return 0.0, 0.0
    rim, em = _rim(style), style.size * POINT
    lines = lines_of(paragraphs, style, style.size, width - 2 * rim, _inset(obstacles, style, style.size))
    drop, widest, _ = _totals(lines)
    ink = (
        _ink_height(lines[0], top=True) + _ink_height(lines[-1], top=False) - lines[0].above - lines[-1].below
    )
    height = drop + max(em * min(style.leading, _OUTER_LEADING), lines[0].cap_height, ink)
    return widest + 2 * rim, height + 2 * rim


def _ink_height(line: Line, *, top: bool) -> float:
    """How far the line reaches above its baseline, or below it."""
    em, reach = line.size * POINT, 0.0
    for word in line.words:
        for part in word.parts:
            rise = part.voice.look.rise if top else -part.voice.look.rise
            if isinstance(part, Fragment):
                own = (part.top if top else -part.bottom) * part.scale / part.font.units_per_em
            else:
                own = (1 + line.cap_height / em * (1 if top else -1)) * part.voice.look.scale / 2
            if own + rise > reach:
                reach = own + rise
    return reach * em


def break_lines(spans: Sequence[Span | InlineIcon], style: TextStyle, width: float) -> list[Line]:
    return lines_of(paragraphs_of(spans, style), style, style.size, width)


def label(
    text: str,
    x: float,
    baseline: float,
    size: float,
    *,
    color: Color = BLACK,
    bold: bool = False,
    anchor: Literal["left", "center", "right"] = "left",
) -> tuple[GlyphRun, ...]:
    """One line in the default typeface. A newline in it is set as a space."""
    line, style = _single_line(text, size, bold), TextStyle(size=size, color=color, align=anchor)
    return replace(line, style=style, room=0.0).place_on(x, baseline)[0] if line else ()


def text_width(text: str, size: float, *, bold: bool = False) -> float:
    line = _single_line(text, size, bold)
    return line.width if line else 0.0


@lru_cache(maxsize=64)  # sheet after sheet has the same title
def _single_line(text: str, size: float, bold: bool) -> Line | None:
    lines = break_lines((Span(" ".join(text.splitlines()), bold),), TextStyle(size=size), math.inf)
    return lines[0] if lines else None


def _rim(style: TextStyle) -> float:
    return style.outline_width if style.outline else 0.0


def _overhang(size: float) -> float:
    return min(_OVERHANG * size * POINT, _MOST_OVERHANG)


def _inset(obstacles: Sequence[Obstacle], style: TextStyle, size: float) -> list[Obstacle]:
    """The obstacles as measured from the top left of the first line, when it is at the top of the box."""
    unused_leading = size * POINT * max(style.leading - _OUTER_LEADING, 0.0) / 2
    return [obstacle.moved(-_rim(style), unused_leading) for obstacle in obstacles]


def _set(paragraphs: list[Paragraph], style: TextStyle, size: float, area: Area) -> TextBlock:
    rim, overhang = _rim(style), _overhang(size)
    room = area.width - 2 * rim
    block = _stack(lines_of(paragraphs, style, size, room), area, rim, overhang)
    if block.fits:
        return block
    excess = max((extent.width for extent in block.extents), default=0.0) - area.width
    if excess > 2 * overhang:
        # A letter's flourish can stick out of a full line. Breaking a little earlier makes room for it.
        narrower = _stack(lines_of(paragraphs, style, size, room - excess), area, rim + excess / 2, overhang)
        return narrower if narrower.fits else block
    return block


def _set_around(
    paragraphs: list[Paragraph], style: TextStyle, size: float, area: Area, obstacles: Sequence[Obstacle]
) -> TextBlock:
    """Moving lines down changes their room, so text that is not at the top is lowered in a few tries."""
    rim, upright = _rim(style), replace(style, valign="top")
    around = _inset(obstacles, style, size)

    def lowered(top: float) -> tuple[TextBlock, float]:
        lines = lines_of(paragraphs, upright, size, area.width - 2 * rim, around, top)
        lines[0] = replace(lines[0], above=lines[0].above + top)
        block = _stack(lines, area, rim, _overhang(size))
        return block, area.height - block.height

    (best, spare), top, share = lowered(0.0), 0.0, SHARE_ABOVE[style.valign]
    step = spare * share
    for _ in range(_TRIES):
        if step < 0.05:
            break
        block, left = lowered(top + step)
        wanted = (top + step + left) * share
        if block.fits and left > -SLACK and wanted > top + step / 2:
            best, top, step = block, top + step, wanted - top - step
        else:
            step /= 2
    return best


def _stack(lines: list[Line], area: Area, inset: float, overhang: float) -> TextBlock:
    first = lines[0]
    em, style, cap_height = first.size * POINT, first.style, first.cap_height
    drop, widest, missing = _totals(lines)
    outer = em * min(style.leading, _OUTER_LEADING)
    spare = area.height - drop - outer
    # A tight box loses space evenly above and below, so that baselines agree from card to card.
    above = spare / 2 if spare < 0 else spare * SHARE_ABOVE[style.valign]
    baseline = area.y + above + (outer + cap_height) / 2
    runs, icons, extents, marks = _place(lines, area, inset, baseline, overhang)

    top, bottom, ink_width = _reach(extents) if extents else (baseline, baseline, 0.0)
    width = max(widest + 2 * inset, ink_width - 2 * overhang)
    high_enough = max(drop + cap_height, bottom - top - 2 * overhang) <= area.height + SLACK
    if high_enough:
        shift = _nudge(top, bottom, area.y, area.y + area.height, overhang)
    else:
        shift = area.y - top if style.valign == "top" else 0.0  # let it run over at the end
    if shift:
        runs, icons, extents, marks = _place(lines, area, inset, baseline + shift, overhang)
    fits = high_enough and width <= area.width + SLACK
    needed = width, max(drop + em, drop + cap_height, bottom - top)
    wide = max(lines, key=lambda line: line.start + line.width).text if width > area.width + SLACK else ""
    return TextBlock(runs, icons, first.size, drop + outer, extents, fits, needed, missing, marks, wide)


def _totals(lines: list[Line]) -> tuple[float, float, str]:
    """How much taller the lines are than one plain line, the widest of them, and the missing characters."""
    drop, widest, missing = -lines[-1].height, 0.0, ""
    for line in lines:
        drop += line.height + line.above + line.below
        if line.start + line.width > widest:
            widest = line.start + line.width
        if not line.paragraph.one_font:
            missing += line.missing
    return drop, widest, missing and "".join(dict.fromkeys(missing))


def _reach(extents: tuple[Area, ...]) -> tuple[float, float, float]:
    """The top and the bottom of all the ink, and the most that one line spans."""
    top, bottom, widest = math.inf, -math.inf, 0.0
    for _, y, width, height in extents:
        if y < top:
            top = y
        if y + height > bottom:
            bottom = y + height
        if width > widest:
            widest = width
    return top, bottom, widest


def _place(
    lines: list[Line], area: Area, inset: float, baseline: float, overhang: float
) -> tuple[tuple[GlyphRun, ...], Icons, tuple[Area, ...], tuple[Decoration, ...]]:
    runs: list[GlyphRun] = []
    icons: list[tuple[InlineIcon, Area]] = []
    extents = []
    decorations: list[Decoration] = []
    x, right = area.x + inset, area.right
    for line in lines:
        baseline += line.above
        placed = line.place_on(x, baseline)
        if extent := inked(*placed):
            if shift := _nudge(extent.x, extent.x + extent.width, area.x, right, overhang):
                placed, extent = line.place_on(x + shift, baseline), extent._replace(x=extent.x + shift)
            extents.append(extent)
        runs += placed[0]
        icons += placed[1]
        if line.rule or line.style.paragraphs:
            decorations += decorations_of(line, placed[0], x, baseline)
        baseline += line.height + line.below
    return tuple(runs), tuple(icons), tuple(extents), tuple(decorations)


def _nudge(start: float, end: float, low: float, high: float, overhang: float) -> float:
    """The smallest move that brings the ink inside its box; 0 if it is inside already, or cannot fit."""
    before, after = low - overhang - start, end - high - overhang
    if (before <= 0 and after <= 0) or before + after > SLACK:
        return 0.0
    return before if before > 0 else -after
