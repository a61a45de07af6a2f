"""A document's type at one size: styles, and lines of words and small pictures."""

import math
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import starmap

from msgspec.structs import replace

from pnp.display.drawing import Item, PathItem, Use
from pnp.documents.document import Inline, Picture, Text
from pnp.documents.layout.markers import line_markers
from pnp.documents.layout.slices import Column, Slice
from pnp.documents.look import INK, Look
from pnp.model.colors import WHITE, Color
from pnp.model.faces import Align, Asset, InlineIcon, Span, TextStyle, Typeface
from pnp.model.geometry import POINT, Area, rectangle, scaling, translation
from pnp.text.families import font_of
from pnp.text.lines import SLACK, Line
from pnp.text.typeset import break_lines
from pnp.text.words import ICON

SMALLEST_TYPE = 7.0
NARROWEST = 9  # ems of text that a list or a call-out leaves before it stops indenting
CODE_FONT = Typeface("Fira Mono")
_FULL_SIZE = 10.5  # points: the type beside which a picture has the width that was asked for
_FULL_MEASURE = 110.0  # millimetres: in a narrower column, pictures shrink faster than the type
_MAY_BREAK = "\u200b"
_MARGIN = 0.01  # millimetres, so that text fits a column of just its own width


class Typography:
    """`measure` and `room` are the width and the height that a page has for text."""

    def __init__(self, look: Look, size: float, measure: float, room: float) -> None:
        self.look, self.size, self.room = look, size, room
        self.strong, self.tint, self.hairline = look.strong, look.tint, look.hairline
        self.medium = max(SMALLEST_TYPE, size * 0.93)
        self.small = max(SMALLEST_TYPE, size * 0.83)
        # A display font with one weight is used as it was drawn.
        self.bold_headings = look.bold and not font_of(look.heading_font, True).emboldened
        self.em = size * POINT
        self.leading = 1.42 if size > 8 else 1.3
        self.line_height = self.em * self.leading
        self.picture_scale = min(size / _FULL_SIZE, measure / _FULL_MEASURE)
        self.in_columns = False
        self.page_numbers: dict[str, str] = {}  # by anchor, as far as they are known
        self._set = cache(self._heights_and_items)  # a book is set again until its page numbers hold

    def page_of(self, anchor: str) -> str:
        return self.page_numbers.setdefault(anchor, "1")

    def style(
        self,
        size: float | None = None,
        *,
        color: Color = INK,
        align: Align = "start",
        leading: float | None = None,
        heading: bool = False,
    ) -> TextStyle:
        typeface = self.look.heading_font if heading else self.look.font
        return TextStyle(
            typeface, size or self.size, color=color, align=align, leading=leading or self.leading
        )

    def widths(
        self, inlines: Sequence[Inline], style: TextStyle, *, bold: bool = False
    ) -> tuple[float, float]:
        """Of the longest word, and of the longest line if none is wrapped."""
        lines = break_lines(self._spans(self._on_paper(inlines), style, bold)[0], style, math.inf)
        word = max((word.last_ems for line in lines for word in line.words), default=0.0)
        return word * style.size * POINT + _MARGIN, max((line.width for line in lines), default=0.0) + _MARGIN

    def lines(
        self, inlines: Sequence[Inline], column: Column, style: TextStyle, *, bold: bool = False
    ) -> list[Slice]:
        """A slice for each line. The first two stay together, and so do the last two."""
        slices = list(starmap(Slice, self._set(tuple(self._on_paper(inlines)), column, style, bold)))
        if len(slices) > 1:
            slices[0].keep = slices[-2].keep = True
        return slices

    def _heights_and_items(
        self, inlines: tuple[Inline, ...], column: Column, style: TextStyle, bold: bool
    ) -> list[tuple[float, tuple[Item, ...]]]:
        spans, pictures = self._spans(inlines, style, bold)
        lines = break_lines(spans, style, column.width)
        if overlong := {
            word.text for line in lines if line.width > column.width + SLACK for word in line.words
        }:
            lines = break_lines(list(_breakable(spans, overlong)), style, column.width)
        return [
            (line.height, _items(line, column.x, pictures) + markers)
            for line, markers in zip(lines, line_markers(inlines, lines, column.x), strict=True)
        ]

    def _on_paper(self, inlines: Sequence[Inline]) -> Iterator[Inline]:
        for inline in _with_addresses(inlines):
            if isinstance(inline, Text) and inline.page_of:
                inline = replace(inline, text=inline.text.replace("#", self.page_of(inline.page_of)))
            yield inline

    def _spans(
        self, inlines: Iterable[Inline], style: TextStyle, bold: bool
    ) -> tuple[list[Span | InlineIcon], list[Picture]]:
        """A picture holds its place as an icon whose path is its number."""
        spans: list[Span | InlineIcon] = []
        pictures: list[Picture] = []
        for inline in inlines:
            if isinstance(inline, Picture):
                spans.append(InlineIcon(Asset(str(len(pictures)), None)))
                pictures.append(inline)
            else:
                heavy = inline.bold or bold
                coloured = (inline.link or (heavy and not self.look.bold)) and style.color != WHITE
                color = inline.color or (self.strong if coloured else None)
                typeface = CODE_FONT if inline.code else inline.typeface
                spans.append(Span(inline.text, heavy and self.look.bold, inline.italic, color, typeface))
        return spans, pictures


def picture_in(picture: Picture, area: Area, *, largest: float = math.inf) -> Item:
    """As large as the area allows, up to `largest` times its true size, and centred."""
    drawing = picture.drawing
    scale = min(area.width / drawing.width, area.height / drawing.height, largest)
    x, y = area.centre
    place = translation(x - drawing.width * scale / 2, y - drawing.height * scale / 2)
    return Use(drawing, scaling(scale).then(place))


def _with_addresses(inlines: Sequence[Inline]) -> Iterator[Inline]:
    """Paper cannot be clicked, so a link's address follows its words."""
    for inline, following in zip(inlines, (*inlines[1:], None), strict=False):
        yield inline
        if not isinstance(inline, Text) or not inline.link or inline.link.startswith("#"):
            continue
        address = inline.link.removeprefix("mailto:")
        ended = not isinstance(following, Text) or following.link != inline.link
        if ended and address.partition("://")[2] != inline.text != address:
            yield Text(f" ({address})")


def _items(line: Line, x: float, pictures: list[Picture]) -> tuple[Item, ...]:
    runs, icons = line.place(x, 0.0)
    items: list[Item] = [*runs]
    for icon, area in icons:
        if line.style.color == WHITE:  # on the title's band, a picture needs paper behind it
            items.append(PathItem(rectangle(area, area.width * 0.2), WHITE))
            area = area.grown(-0.18 * area.width)
        items.append(picture_in(pictures[int(icon.art.path)], area.grown(0.06 * area.width)))
    return tuple(items)


def _breakable(spans: list[Span | InlineIcon], words: set[str]) -> Iterator[Span | InlineIcon]:
    """The spans, allowed to break between any two letters of these words."""
    whole = "".join(span.text.replace("\t", " ") if isinstance(span, Span) else ICON for span in spans)
    inside: set[int] = set()
    for word in words:
        at = whole.find(word)
        while at >= 0:
            inside.update(range(at + 1, at + len(word.rstrip(" "))))
            at = whole.find(word, at + len(word))
    start = 0
    for span in spans:
        if isinstance(span, InlineIcon):
            yield from (Span(_MAY_BREAK), span) if start in inside else (span,)
            start += 1
        else:
            letters = (
                _MAY_BREAK + char if at in inside and unicodedata.category(char)[0] not in "MC" else char
                for at, char in enumerate(span.text, start)
            )
            yield replace(span, text="".join(letters))
            start += len(span.text)
