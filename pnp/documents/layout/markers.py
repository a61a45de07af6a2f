"""Links and the places that they lead to. They travel among a slice's items, and draw nothing."""

import re
from collections.abc import Iterable, Iterator, Sequence

from pnp.display.drawing import Group, Item, Page
from pnp.documents.document import Inline, Text, name_of
from pnp.model.geometry import IDENTITY, POINT, Area, Matrix, bounds_under
from pnp.model.printing import Paper
from pnp.text.fallback import IGNORABLE
from pnp.text.lines import Line
from pnp.text.runs import GlyphRun
from pnp.text.words import ICON

_UNCOUNTED = re.compile(rf"[\s{ICON}]")


class Marker(Group, frozen=True, kw_only=True):
    area: Area
    link: str = ""
    anchor: str = ""
    bookmark: str = ""


def markers_in(items: Iterable[Item], matrix: Matrix = IDENTITY) -> Iterator[tuple[Marker, Area]]:
    for item in items:
        if isinstance(item, Marker):
            yield item, bounds_under(item.area, matrix)
        elif isinstance(item, Group):
            yield from markers_in(item.items, item.matrix.then(matrix))


def links_in(items: Iterable[Item]) -> Iterator[str]:
    for item in items:
        if isinstance(item, Group):
            yield from (item.link,) if isinstance(item, Marker) else links_in(item.items)


def marked_page(paper: Paper, items: Sequence[Item]) -> Page:
    """With the bookmarks, links and anchors that are among its items."""
    markers = list(markers_in(items))
    return Page(
        paper.width,
        paper.height,
        tuple(items),
        tuple((marker.bookmark, area.y) for marker, area in markers if marker.bookmark),
        links=tuple((marker.link, area) for marker, area in markers if marker.link),
        anchors=tuple((marker.anchor, area) for marker, area in markers if marker.anchor),
    )


def bookmark(inlines: Iterable[Inline]) -> Marker:
    """At the top of whatever holds it."""
    return Marker((), area=Area(0.0, 0.0, 0.0, 0.0), bookmark=name_of(inlines))


def line_markers(inlines: Sequence[Inline], lines: Sequence[Line], x: float) -> list[tuple[Marker, ...]]:
    """For each line. Text is found by counting its letters, which breaking and shaping leave alone."""
    marked, start = [], 0
    for text in (inline for inline in inlines if isinstance(inline, Text)):
        end = start + _letters(text.text)
        if (text.link and end > start) or text.anchor:
            marked.append((start, max(end, start + 1), text))  # an icon's anchor goes with the next letter
        start = end
    found: list[tuple[Marker, ...]] = []
    first = 0
    for line in lines:
        last = first + sum(_letters(word.text) for word in line.words) if marked else 0
        last += line is lines[-1]  # for an anchor that no letter follows
        here = [(start, end, text) for start, end, text in marked if start < last and end > first]
        edges = list(_letter_edges(line.place(x, 0.0)[0])) if here else []
        markers = []
        for start, end, text in here:
            own = edges[max(start - first, 0) : end - first] or [(x, x + line.width)]
            left, right = min(edge[0] for edge in own), max(edge[1] for edge in own)
            area = Area(left, 0.0, right - left, line.height)
            markers.append(Marker((), area=area, link=text.link, anchor=text.anchor * (start >= first)))
        found.append(tuple(markers))
        first = last
    return found


def _letters(text: str) -> int:
    return len(_UNCOUNTED.sub("", IGNORABLE.sub("", text)))


def _letter_edges(runs: Iterable[GlyphRun]) -> Iterator[tuple[float, float]]:
    for run in runs:
        x, unit = run.x, run.size * POINT / run.font.units_per_em
        glyphs = run.glyphs
        for advance, text in zip(glyphs.advances, glyphs.texts, strict=True):
            yield from [(x, x + advance * unit)] * _letters(text)
            x += advance * unit
