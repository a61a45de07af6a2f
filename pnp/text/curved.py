"""Text on one line that follows an arc or a path."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from msgspec import Struct
from msgspec.structs import replace

from pnp.model.faces import InlineIcon, Span, TextStyle
from pnp.model.geometry import POINT, Area, Matrix, Point, flattened, parse_path, rotation, translation
from pnp.text.decorations import Decoration, decorations_of
from pnp.text.lines import SHARE_BEFORE, SLACK, Line, cap_height_of, wrap
from pnp.text.runs import GlyphRun
from pnp.text.typeset import largest_fitting
from pnp.text.words import paragraphs_of

_ARC_STEPS = 180
_ARC_CLEARANCE = 0.25  # ems between the capitals and the edge of the box, for accents and tails
_OPEN_END = 1.0  # ems that stay empty between the two ends of a full circle

Letter = GlyphRun | tuple[InlineIcon, Area] | Decoration


class CurvedText(Struct, frozen=True):
    letters: tuple[tuple[Letter, Matrix], ...]  # each is set on a straight line, and its matrix bends it
    size: float  # points, after shrinking
    excess: float  # how much longer it is than the curve
    missing: str


class _Curve:
    """A line through points, measured along its length. It runs straight on past its ends."""

    def __init__(self, points: Sequence[Point]) -> None:
        self._points = [points[0], *(b for a, b in pairwise(points) if math.dist(a, b) > 1e-9)]
        if len(self._points) < 2:
            self._points.append((points[0][0] + 1e-6, points[0][1]))
        self._lengths = [0.0, *accumulate(math.dist(a, b) for a, b in pairwise(self._points))]
        self.length = self._lengths[-1]

    def at(self, distance: float) -> Point:
        index = min(max(bisect_right(self._lengths, distance), 1), len(self._points) - 1)
        (x0, y0), (x1, y1) = self._points[index - 1 : index + 1]
        share = (distance - self._lengths[index - 1]) / (self._lengths[index] - self._lengths[index - 1])
        return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share

    def bend(self, middle: float, width: float) -> Matrix:
        """Takes something that lies on the x axis, about `middle`, to the same distance along the curve."""
        reach = max(width / 2, 0.3)
        (x0, y0), (x1, y1) = self.at(middle - reach), self.at(middle + reach)
        turn = rotation(math.degrees(math.atan2(y1 - y0, x1 - x0)))
        return translation(-middle, 0).then(turn).then(translation(*self.at(middle)))


def _arc(area: Area, side: str, inset: float) -> _Curve:
    """A whole turn, read from the left at its middle, which is the top or the bottom of the box."""
    (x, y), up = area.centre, 1 if side == "top" else -1
    across, down = max(area.width / 2 - inset, 0.0), max(area.height / 2 - inset, 0.0)
    turns = (math.tau * (step / _ARC_STEPS - 0.5) for step in range(_ARC_STEPS + 1))
    return _Curve([(x + across * math.sin(turn), y - up * down * math.cos(turn)) for turn in turns])


def _path(area: Area, data: str) -> _Curve:
    return _Curve([(area.x + x, area.y + y) for x, y in flattened(parse_path(data), 32)[0]])


def typeset_along(spans: Sequence[Span | InlineIcon], style: TextStyle, area: Area, along: str) -> CurvedText:
    """`along` is "top" or "bottom" of the ellipse in the area, or path data from the area's corner."""
    is_arc = along in ("top", "bottom")
    align = style.align if style.align in SHARE_BEFORE else "center" if is_arc else "left"
    straight = replace(style, align="left", tabs=(), paragraphs=())
    joined = [replace(s, text=" ".join(s.text.split("\n"))) if isinstance(s, Span) else s for s in spans]
    paragraphs = paragraphs_of(joined, straight)
    if not paragraphs:
        return CurvedText((), style.size, 0.0, "")
    words = [word for paragraph in paragraphs for word in paragraph.words]
    paragraph = replace(paragraphs[0], words=words, one_font=False)

    def attempt(size: float) -> tuple[tuple[Line, _Curve, float], bool]:
        (line,), em = wrap([paragraph], straight, size, math.inf), size * POINT
        inset = cap_height_of(style, size) / 2 + _ARC_CLEARANCE * em + style.outline_width
        curve = _arc(area, along, inset) if is_arc else _path(area, along)
        spare = curve.length - line.width - _OPEN_END * em * is_arc
        return (replace(line, room=line.width), curve, spare), spare >= -SLACK

    line, curve, spare = largest_fitting(style, attempt)
    # On an arc, the middle of the capitals follows the curve, which spaces letters evenly inside and outside.
    baseline = line.cap_height / 2 if is_arc else 0.0
    start = (curve.length - line.width) * SHARE_BEFORE[align]
    letters = tuple(
        (letter, curve.bend(left + width / 2, width))
        for letter, left, width in _letters(line, start, baseline)
    )
    return CurvedText(letters, line.size, -spare if spare < -SLACK else 0.0, line.missing)


def _letters(line: Line, x: float, baseline: float) -> Iterator[tuple[Letter, float, float]]:
    """Each thing that turns on its own, with where it starts and its width."""
    runs, icons = line.place_on(x, baseline)
    for run in runs:
        unit, pen, glyphs = run.size * POINT / run.font.units_per_em, run.x, run.glyphs
        # An accent has no advance of its own, and stays with its letter.
        starts = [at for at, advance in enumerate(glyphs.advances) if not at or advance]
        for start, end in pairwise([*starts, len(glyphs.ids)]):
            own = glyphs.between(start, end)
            letter = replace(run, x=pen, words=(own,), advance=sum(own.advances), ink=None)
            yield letter, pen, sum(map(run.font.advance, own.ids)) * unit
            pen += letter.advance * unit
    for icon, area in icons:
        yield (icon, area), area.x, area.width
    for bar in decorations_of(line, runs, x, baseline):
        pieces = math.ceil(bar.area.width / 0.5)
        for step in range(pieces):  # short pieces that overlap, so that the line bends without gaps
            area = bar.area._replace(x=bar.area.x + bar.area.width * step / pieces, width=0.6)
            yield replace(bar, area=area), area.x, area.width
