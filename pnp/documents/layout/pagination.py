"""A document, set on pages of any size."""

from itertools import pairwise

from msgspec.structs import replace

from pnp.display.drawing import Item, Page, PathItem
from pnp.documents.document import Cover, Document, Text
from pnp.documents.layout.columns import Columns, flow_in_columns
from pnp.documents.layout.cover import cover_page
from pnp.documents.layout.filling import Filled, Filler, NotesDoNotFitError
from pnp.documents.layout.markers import marked_page
from pnp.documents.layout.slices import (
    Column,
    Slice,
    height_of,
    moved,
    spaced,
    stacked,
    with_backdrops,
)
from pnp.documents.layout.typography import SMALLEST_TYPE, Typography
from pnp.documents.look import QUIET_INK
from pnp.model import limits
from pnp.model.findings import OptionError, error
from pnp.model.geometry import POINT, polyline
from pnp.model.printing import Paper

_BODY_SIZES = ((63.5, SMALLEST_TYPE), (148.0, 9.25), (210.0, 10.5), (297.0, 14.0))  # by the page's width
_MEASURE = 41  # ems: about 80 characters
_HANG = 7  # ems by which headings may stand out to the left of the text
_SMALLEST_TEXT_AREA = 30.0
_MOST_PASSES = 8
_NEARLY_EMPTY = 0.2  # of a page
_CLOSER = 0.65  # of the usual gaps
_LONGEST_FOOT = 70  # characters


def paginate(
    document: Document, paper: Paper, *, margin: float | None = None, multiple: int = 1
) -> list[Page]:
    """`margin` is clear on every side, foot and all. Empty pages are added to make a `multiple`."""
    short_side = min(paper.width, paper.height)
    margin = max(6.35, short_side * (0.08 if document.columns == 1 else 0.07)) if margin is None else margin
    if short_side - 2 * margin < _SMALLEST_TEXT_AREA:
        raise OptionError(
            f"a page of {paper.width:g} x {paper.height:g} mm with a margin of {margin:g} mm leaves "
            "too little room for text; choose larger paper"
        )
    layout = _Layout(document, paper, margin)
    numbers = layout.typography.page_numbers
    # A page number takes room too, so the text is set again until the numbers hold.
    for _ in range(_MOST_PASSES):
        pages = layout.pages(multiple)
        # The first page counts, as it does for a link: a table's head comes again on later ones.
        last_first = reversed(list(enumerate(pages, 1)))
        found = {name: str(number) for number, page in last_first for name, _ in page.anchors}
        if all(found.get(name, number) == number for name, number in numbers.items()):
            return pages
        numbers.update({name: found[name] for name in numbers if name in found})
    raise error(
        "rulebook-pages",
        f"the page numbers in {document.title} keep changing as it is laid out; add a page_break()",
        document.where,
    )


class _Layout:
    def __init__(self, document: Document, paper: Paper, margin: float) -> None:
        self._document, self._paper, self._margin = document, paper, margin
        size, self._columns = _size_and_columns(document.columns, paper, margin)
        whole = self._columns.whole
        typography = Typography(document.look, size, whole.width, paper.height - 2 * margin)
        self._foot = _Foot(document, typography, whole.widest, paper.height - margin)
        self.typography = Typography(document.look, size, whole.width, typography.room - self._foot.height)
        self.typography.in_columns = self._columns.count > 1

    def pages(self, multiple: int) -> list[Page]:
        blocks, typography = self._document.blocks, self.typography
        covers = [block for block in blocks[:1] if isinstance(block, Cover)]
        filled = self._filled(flow_in_columns(blocks[len(covers) :], typography, self._columns))
        if len(filled) > limits.PAGES:
            message = f"{self._document.title} would take over {limits.PAGES:,} pages; shorten it"
            raise error("too-many-pages", message, self._document.where)
        filled += [Filled([], [])] * (
            -(len(covers) + len(filled)) % multiple if covers or filled else multiple
        )
        count = len(covers) + len(filled)
        return [cover_page(cover, typography, self._paper, self._margin) for cover in covers] + [
            self._page(one, self._foot.items(number, count))
            for number, one in enumerate(filled, len(covers) + 1)
        ]

    def _filled(self, slices: list[Slice]) -> list[Filled]:
        """If a few lines are left over for the last page, closer spacing may save it."""
        typography = self.typography
        style = typography.style(typography.small, leading=1.28)
        notes = {
            f"#{anchor}": spaced(
                typography.lines(words, self._columns.whole, style), 0.0, 0.2 * typography.em
            )
            for anchor, words in self._document.notes.items()
        }

        def fill(slices: list[Slice]) -> list[Filled]:
            filler = Filler(slices, typography.room, self._columns.count, notes, 1.4 * typography.em)
            try:
                return list(filler.pages())
            except NotesDoNotFitError as problem:
                longest = max(problem.links, key=lambda link: height_of(notes[link])).removeprefix("#")
                message = "the footnotes do not fit on their page; shorten this one, which is the longest"
                raise error("rulebook-footnotes", message, self._document.note_lines[longest]) from None

        pages = fill(slices)
        if len(pages) > 1 and pages[-1].height < typography.room * _NEARLY_EMPTY:
            closer = [
                replace(own, gap=own.gap * _CLOSER, gap_below=own.gap_below * _CLOSER) for own in slices
            ]
            return min(pages, fill(closer), key=len)
        return pages

    def _page(self, filled: Filled, foot: list[Item]) -> Page:
        items: list[Item] = []
        for slices, column, top in filled.stacks:
            own = with_backdrops(slices, self._margin + top)
            items += [moved(own, 0.0, column * self._columns.pitch)] if column else own
        if filled.notes:
            top, x = self._margin + self.typography.room - height_of(filled.notes), self._columns.whole.x
            y = top - 0.4 * self.typography.em
            rule = polyline([(x, y), (x + 5 * self.typography.em, y)])
            items += (PathItem(rule, stroke=self.typography.strong, width=0.2), *stacked(filled.notes, top))
        return marked_page(self._paper, (*items, *foot))


def _size_and_columns(wanted: int, paper: Paper, margin: float) -> tuple[float, Columns]:
    """Narrow columns take smaller type."""
    size = _body_size(min(paper.width, paper.height * 0.85))
    for count in range(wanted, 1, -1):
        smaller = max(SMALLEST_TYPE, size - 0.75 * (count - 1))
        columns = Columns.within(Column(margin, paper.width - 2 * margin), count, smaller * POINT)
        if columns.count == count:
            return smaller, columns
    return size, Columns(_text_column(paper.width, margin, size * POINT), 1, 0.0)


def _body_size(width: float) -> float:
    for (narrow, small), (wide, large) in pairwise(_BODY_SIZES):
        if width <= wide:
            return round(4 * (small + (large - small) * max(0.0, width - narrow) / (wide - narrow))) / 4
    return _BODY_SIZES[-1][1]


def _text_column(page_width: float, margin: float, em: float) -> Column:
    whole = min(page_width - 2 * margin, (_MEASURE + _HANG) * em)
    spare = whole - _MEASURE * em if whole > (_MEASURE + 2) * em else 0.0
    return Column((page_width - whole) / 2 + spare, whole - spare, spare)


class _Foot:
    def __init__(self, document: Document, typography: Typography, column: Column, bottom: float) -> None:
        self._typography, self._column = typography, column
        self._size = max(SMALLEST_TYPE, typography.size * 0.76)
        if len(document.foot) > _LONGEST_FOOT:
            document = replace(
                document, title=document.title[:40].rstrip() + "…", version=document.version[:25]
            )
        style = typography.style(self._size, color=QUIET_INK, leading=1.2)
        self._title = typography.lines([Text(document.foot)], column.inset(0, 4 * self._size * POINT), style)
        self._top = bottom - height_of(self._title)
        self.height = height_of(self._title) + typography.em * (1.0 if typography.size < 8 else 1.8)

    def items(self, number: int, count: int) -> list[Item]:
        typography, column = self._typography, self._column
        style = typography.style(self._size, color=typography.strong, align="right", leading=1.2)
        folio = typography.lines([Text(f"{number} / {count}", bold=True)], column, style)
        y = self._top - typography.em * 0.35
        rule = PathItem(
            polyline([(column.x, y), (column.x + column.width, y)]), stroke=typography.hairline, width=0.2
        )
        return [rule, *stacked(self._title, self._top), *stacked(folio, self._top)]
