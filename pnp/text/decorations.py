"""The lines that are drawn with text: underlines, strikes, rules and the leaders before tab stops."""

import math

from msgspec import Struct

from pnp.model.colors import Color
from pnp.model.geometry import POINT, Area
from pnp.text.lines import Line
from pnp.text.runs import GlyphRun
from pnp.text.shaping import IconSlot

# In ems.
_THICKNESS = 0.06
_UNDERLINE = 0.14  # below the baseline
_STRIKE = 0.29  # above it
_DOT, _DOT_PITCH = 0.11, 0.32
_MOST_DOTS = 500  # in one leader
_THINNEST = 0.1  # millimetres: a finer line may not print


class Decoration(Struct, frozen=True):
    area: Area
    color: Color
    round: bool = False  # a dot


def decorations_of(line: Line, runs: tuple[GlyphRun, ...], x: float, baseline: float) -> list[Decoration]:
    """`runs` are the line's own, as placed at x on the baseline."""
    found = _rule(line, x, baseline)
    voices = [group[0].voice for group in line.groups() if not isinstance(group, IconSlot)]
    for voice, run in zip(voices, runs, strict=True):
        em = line.size * voice.look.scale * POINT
        width = run.advance * run.size * POINT / run.font.units_per_em
        for wanted, drop in ((voice.look.underline, _UNDERLINE), (voice.look.strike, -_STRIKE)):
            if wanted:
                found.append(Decoration(_bar(run.x, run.y + drop * em, width, em), run.color))
    return found


def _bar(x: float, middle: float, width: float, em: float) -> Area:
    thickness = max(_THICKNESS * em, _THINNEST)
    return Area(x, middle - thickness / 2, width, thickness)


def _rule(line: Line, x: float, baseline: float) -> list[Decoration]:
    if not (rule := line.rule):
        return []
    em, color = line.size * POINT, line.style.color
    if not rule.dotted:
        return [Decoration(_bar(x + rule.left, baseline - rule.rise, rule.width, em), color)]
    # Dots stand on a grid that all lines share, so that they form columns.
    dot, pitch = _DOT * em, max(_DOT_PITCH * em, rule.width / _MOST_DOTS)
    steps = range(math.ceil(rule.left / pitch), math.floor((rule.left + rule.width - dot) / pitch) + 1)
    return [Decoration(Area(x + step * pitch, baseline - dot, dot, dot), color, round=True) for step in steps]
