"""Setting text: in a box, as lines to flow over pages, or as a one-line label."""

import math
from collections.abc import Sequence
from functools import lru_cache
from operator import add
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from pnp.model.colors import BLACK, Color
from pnp.model.faces import InlineIcon, Span, TextStyle
from pnp.model.geometry import POINT, Area
from pnp.text.extents import inked
from pnp.text.lines import SLACK, Icons, Line, wrap
from pnp.text.runs import GlyphRun
from pnp.text.words import Paragraph, paragraphs_of

_SHARE_ABOVE = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
_SIZE_STEP = 0.1  # points
_OUTER_LEADING = 1.2  # more leading than this spaces the lines out, but adds no space above the first
# How far ink may pass the box unnoticed, as an accent or the tail of a j does: in ems, and at most in mm.
_OVERHANG, _MOST_OVERHANG = 0.08, 0.4


class TextBlock(Struct, frozen=True):
    runs: tuple[GlyphRun, ...]
    icons: Icons
    size: float  # points, after shrinking
    height: float
    extents: tuple[Area, ...]  # the inked box of each line that is not blank
    fits: bool
    needed: tuple[float, float]  # a width and a height that would hold these lines at this size
    missing: str  # the characters that no font has, each once


def typeset(spans: Sequence[Span | InlineIcon], style: TextStyle, area: Area) -> TextBlock:
    """The text at the largest size that fits, or else all of it at the smallest size allowed."""
    return _fitted(tuple(spans), style, area)


@lru_cache(maxsize=128)  # costs, types and keywords repeat through a deck
def _fitted(spans: tuple[Span | InlineIcon, ...], style: TextStyle, area: Area) -> TextBlock:
    paragraphs = paragraphs_of(spans, style)
    if not paragraphs:
        return TextBlock((), (), style.size, 0.0, (), True, (0.0, 0.0), "")
    block = _set(paragraphs, style, style.size, area)
    if block.fits or style.min_size is None or style.min_size >= style.size:
        return block
    best = _set(paragraphs, style, style.min_size, area)
    low, high = math.floor(style.min_size / _SIZE_STEP + 1e-6), math.ceil(style.size / _SIZE_STEP - 1e-6)
    while best.fits and high - low > 1:
        middle = (low + high) // 2
        block = _set(paragraphs, style, round(middle * _SIZE_STEP, 6), area)
        if block.fits:
            best, low = block, middle
        else:
            high = middle
    return best


def break_lines(spans: Sequence[Span | InlineIcon], style: TextStyle, width: float) -> list[Line]:
    return wrap(paragraphs_of(spans, style), style, style.size, width)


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
    line = _single_line(text, TextStyle(size=size, color=color, align=anchor), bold)
    return replace(line, room=0.0).place_on(x, baseline)[0] if line else ()


def text_width(text: str, size: float, *, bold: bool = False) -> float:
    line = _single_line(text, TextStyle(size=size), bold)
    return line.width if line else 0.0


def _single_line(text: str, style: TextStyle, bold: bool) -> Line | None:
    lines = break_lines((Span(" ".join(text.splitlines()), bold),), style, math.inf)
    return lines[0] if lines else None


def _set(paragraphs: list[Paragraph], style: TextStyle, size: float, area: Area) -> TextBlock:
    rim = style.outline_width if style.outline else 0.0
    overhang = min(_OVERHANG * size * POINT, _MOST_OVERHANG)
    lines = wrap(paragraphs, style, size, area.width - 2 * rim)
    block = _stack(lines, area, rim, overhang)
    if block.fits:
        return block
    excess = max((extent.width for extent in block.extents), default=0.0) - area.width
    if excess > 2 * overhang:
        # A letter's flourish can stick out of a full line. Breaking a little earlier makes room for it.
        narrower = _stack(
            wrap(paragraphs, style, size, lines[0].room - excess), area, rim + excess / 2, overhang
        )
        return narrower if narrower.fits else block
    return block


def _stack(lines: list[Line], area: Area, inset: float, overhang: float) -> TextBlock:
    first = lines[0]
    em, style, cap_height = first.size * POINT, first.style, first.cap_height
    drop, widest, missing = _totals(lines)
    outer = em * min(style.leading, _OUTER_LEADING)
    spare = area.height - drop - outer
    # A tight box loses space evenly above and below, so that baselines agree from card to card.
    above = spare / 2 if spare < 0 else spare * _SHARE_ABOVE[style.valign]
    baseline = area.y + above + (outer + cap_height) / 2
    runs, icons, extents = _place(lines, area, inset, baseline, overhang)

    top, bottom, ink_width = _reach(extents) if extents else (baseline, baseline, 0.0)
    width = max(widest + 2 * inset, ink_width - 2 * overhang)
    high_enough = max(drop + cap_height, bottom - top - 2 * overhang) <= area.height + SLACK
    if high_enough:
        shift = _nudge(top, bottom, area.y, area.y + area.height, overhang)
    else:
        shift = area.y - top if style.valign == "top" else 0.0  # let it run over at the end
    if shift:
        runs, icons, extents = _place(lines, area, inset, baseline + shift, overhang)
    fits = high_enough and width <= area.width + SLACK
    needed = width, max(drop + em, drop + cap_height, bottom - top)
    return TextBlock(runs, icons, first.size, drop + outer, extents, fits, needed, missing)


def _totals(lines: list[Line]) -> tuple[float, float, str]:
    """The drop from the first baseline to the last, the widest line, and the missing characters."""
    drop, widest, missing = -lines[-1].height, 0.0, ""
    for line in lines:
        drop += line.height
        if line.width > widest:
            widest = line.width
        for word in line.words:
            if word.missing:
                missing += word.missing
    return drop, widest, missing and "".join(dict.fromkeys(missing))


def _reach(extents: tuple[Area, ...]) -> tuple[float, float, float]:
    """The top and the bottom of all the ink, and the most that one line spans."""
    _, tops, widths, heights = zip(*extents, strict=True)
    return min(tops), max(map(add, tops, heights)), max(widths)


def _place(
    lines: list[Line], area: Area, inset: float, baseline: float, overhang: float
) -> tuple[tuple[GlyphRun, ...], Icons, tuple[Area, ...]]:
    runs: list[GlyphRun] = []
    icons: list[tuple[InlineIcon, Area]] = []
    extents = []
    x, right = area.x + inset, area.right
    for line in lines:
        placed = line.place_on(x, baseline)
        if extent := inked(*placed):
            if shift := _nudge(extent.x, extent.x + extent.width, area.x, right, overhang):
                placed, extent = line.place_on(x + shift, baseline), extent._replace(x=extent.x + shift)
            extents.append(extent)
        runs += placed[0]
        icons += placed[1]
        baseline += line.height
    return tuple(runs), tuple(icons), tuple(extents)


def _nudge(start: float, end: float, low: float, high: float, overhang: float) -> float:
    """The smallest move that brings the ink inside its box; 0 if it is inside already, or cannot fit."""
    before, after = low - overhang - start, end - high - overhang
    if (before <= 0 and after <= 0) or before + after > SLACK:
        return 0.0
    return before if before > 0 else -after
