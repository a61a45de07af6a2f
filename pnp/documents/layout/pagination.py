"""A document, set on pages of any size."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from msgspec.structs import replace

from pnp.display.drawing import Group, Item, Page, PathItem
from pnp.documents.document import QUIET_INK, Document, Text
from pnp.documents.layout.flow import flow
from pnp.documents.layout.slices import Column, Slice, gap_between, height_of, moved, stacked
from pnp.documents.layout.typography import SMALLEST_TYPE, Typography
from pnp.model import limits
from pnp.model.findings import OptionError, error
from pnp.model.geometry import POINT, polyline, scaling, translation
from pnp.model.printing import Paper

_BODY_SIZES = ((63.5, SMALLEST_TYPE), (148.0, 9.25), (210.0, 10.5), (297.0, 14.0))  # by the page's width
_MEASURE = 41  # ems: about 80 characters
_HANG = 7  # ems by which headings may stand out to the left of the text
_SMALLEST_TEXT_AREA = 30.0
_LEAST_SHRINK = 0.7
_NEARLY_EMPTY = 0.2  # of a page
_CLOSER = 0.65  # of the usual gaps
_LONGEST_FOOT = 70  # characters


def paginate(
    document: Document, paper: Paper, *, margin: float | None = None, multiple: int = 1
) -> list[Page]:
    """`margin` is clear on every side, foot and all. Empty pages are added to make a `multiple`."""
    short_side = min(paper.width, paper.height)
    margin = max(6.35, short_side * 0.08) if margin is None else margin
    if short_side - 2 * margin < _SMALLEST_TEXT_AREA:
        raise OptionError(
            f"a page of {paper.width:g} x {paper.height:g} mm with a margin of {margin:g} mm leaves "
            "too little room for text; choose larger paper"
        )
    size = _body_size(min(paper.width, paper.height * 0.85))
    column = _text_column(paper.width, margin, size * POINT)
    typography = Typography(document.look, size, column.width, paper.height - 2 * margin)
    foot = _Foot(document, typography, column.widest, paper.height - margin)
    typography = Typography(document.look, size, column.width, typography.room - foot.height)
    filled = _filled(flow(document.blocks, typography, column), typography.room)
    if len(filled) > limits.PAGES:
        raise error("too-many-pages", f"{document.title} would take over {limits.PAGES:,} pages; shorten it")
    filled += [[] for _ in range(-len(filled) % multiple)]
    return [
        _page(slices, paper, margin, foot.items(number, len(filled)))
        for number, slices in enumerate(filled, 1)
    ]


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


def _chains(slices: Sequence[Slice]) -> Iterator[list[Slice]]:
    """Runs of slices that belong on one page."""
    chain: list[Slice] = []
    for piece in slices:
        if piece.new_page and chain:
            yield chain
            chain = []
        chain.append(piece)
        if piece.new_page or not piece.keep:
            yield chain
            chain = []
    if chain:
        yield chain


def _filled(slices: list[Slice], room: float) -> list[list[Slice]]:
    """If a few lines are left over for the last page, closer spacing may save it."""
    pages = list(_fill(slices, room)) or [[]]
    if len(pages) > 1 and height_of(pages[-1]) < room * _NEARLY_EMPTY:
        closer = [replace(own, gap=own.gap * _CLOSER, gap_below=own.gap_below * _CLOSER) for own in slices]
        return min(pages, list(_fill(closer, room)), key=len)
    return pages


def _fill(slices: Sequence[Slice], room: float) -> Iterator[list[Slice]]:
    page: list[Slice] = []
    used = 0.0
    waiting = list(_chains(slices))[::-1]
    while waiting:
        chain = waiting.pop()
        if chain[0].new_page:
            if page:
                yield page
            page, used = [], 0.0
            continue
        left = room - used - (gap_between(page[-1], chain[0]) if page else 0.0)
        fitted = _fitted(chain if page else [*chain[0].head, *chain], left)
        if fitted is not None:
            page += fitted
            used = room - left + height_of(fitted)
        elif len(chain) > 1 and _fitted([*chain[0].head, *chain], room) is None:
            # No page could hold it, so it breaks: as late as possible, to keep headings with their text.
            waiting += (
                [chain[-1:], chain[:-1]] if len(chain) < 8 else [[p] for p in chain[:3:-1]] + [chain[:4]]
            )
        elif page:
            yield page
            page, used = [], 0.0
            waiting.append(chain)
        else:
            page, used = chain, chain[0].height  # with no room for its table's head
    if page:
        yield page


def _fitted(chain: list[Slice], room: float) -> list[Slice] | None:
    """The chain if it fits, perhaps with its picture a little smaller."""
    excess = height_of(chain) - room
    if excess <= 1e-6:
        return chain
    for index, piece in enumerate(chain):
        if piece.middles and (scale := 1 - excess / piece.height) >= _LEAST_SHRINK:
            items = tuple(
                Group((item,), scaling(scale).then(translation(middle * (1 - scale), 0)))
                for item, middle in zip(piece.items, piece.middles, strict=True)
            )
            smaller = replace(piece, height=piece.height * scale, items=items)
            return [*chain[:index], smaller, *chain[index + 1 :]]
    return None


def _page(slices: list[Slice], paper: Paper, top: float, foot: list[Item]) -> Page:
    placed: list[tuple[Slice, float]] = []
    for piece in slices:
        top += gap_between(placed[-1][0], piece) if placed else 0.0
        placed.append((piece, top))
        top += piece.height
    items = [*_backdrops(placed), *(moved(piece.items, y) for piece, y in placed if piece.items), *foot]
    bookmarks = tuple((piece.bookmark, y) for piece, y in placed if piece.bookmark)
    return Page(paper.width, paper.height, tuple(items), bookmarks)


def _backdrops(placed: list[tuple[Slice, float]], depth: int = 0) -> Iterator[Item]:
    for backdrops, group in groupby(placed, lambda entry: entry[0].backdrops[depth : depth + 1]):
        if backdrops:
            within = list(group)
            yield from backdrops[0].items(within[0][1], within[-1][1] + within[-1][0].height)
            yield from _backdrops(within, depth + 1)
