"""The table of contents and the index: words, and the pages that they are on."""

from pnp.display.drawing import PathItem
from pnp.documents.document import Directory, DirectoryEntry, Text
from pnp.documents.layout.markers import Marker
from pnp.documents.layout.slices import Column, Slice, spaced
from pnp.documents.layout.typography import Typography
from pnp.model.geometry import Area, polyline


def directory_slices(directory: Directory, typography: Typography, column: Column) -> list[Slice]:
    line = _index_line if directory.kind == "index" else _contents_line
    return [piece for entry in directory.entries for piece in line(entry, typography, column)]


def _contents_line(entry: DirectoryEntry, typography: Typography, column: Column) -> list[Slice]:
    em, style, [anchor] = typography.em, typography.style(), entry.anchors
    label = column.inset(1.2 * em * entry.depth, 2.6 * em)
    words = entry.words
    slices = typography.lines(words, label, style)
    number = [Text(typography.page_of(anchor), bold=True)]
    [folio] = typography.lines(number, column, typography.style(color=typography.strong, align="right"))
    last = slices[-1]
    last.items += folio.items
    start, end = label.x + typography.widths(words, style)[1] + 0.5 * em, label.x + label.width + 0.9 * em
    if len(slices) == 1 and start < end:
        dots = polyline([(end, last.height * 0.72), (start, last.height * 0.72)])
        last.items += (PathItem(dots, None, typography.strong, 0.09 * em, (0.01, 0.36 * em), "round"),)
    for piece in slices:
        piece.items += (Marker((), area=Area(column.x, 0.0, column.width, piece.height), link=f"#{anchor}"),)
    return spaced(slices, 0.0, 0.1 * em)


def _index_line(entry: DirectoryEntry, typography: Typography, column: Column) -> list[Slice]:
    first_on_page = {typography.page_of(anchor): anchor for anchor in reversed(entry.anchors)}
    inlines = [*entry.words]
    for page in sorted(first_on_page, key=int):
        inlines += (Text(", "), Text(page, link=f"#{first_on_page[page]}"))
    return typography.lines(inlines, column, typography.style(typography.medium))
