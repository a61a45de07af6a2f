"""A cover: a whole page of colour or art, with the title, pictures, and who the game is for."""

from collections.abc import Iterator, Sequence

from pnp.display.drawing import Item, Page, PathItem, Use
from pnp.documents.document import Cover, Picture, Text
from pnp.documents.layout.markers import bookmark, marked_page
from pnp.documents.layout.slices import Column, height_of, spaced, stacked
from pnp.documents.layout.typography import Typography, picture_in
from pnp.model.colors import WHITE, Color
from pnp.model.findings import error
from pnp.model.geometry import STANDARD_BLEED, Area, rectangle, scaling, translation
from pnp.model.printing import Paper

_TITLE_SIZE = 0.3  # points for each millimetre of the page's width
_TITLE_TOP = 0.1  # of the page; lower if there is no picture
_BARE_TITLE_TOP = 0.3
_MOST_TITLE = 0.35  # of the page
_TITLE_OVER_PICTURES = 0.6  # of the room that they share


def cover_page(cover: Cover, typography: Typography, paper: Paper, margin: float) -> Page:
    page = Area(0.0, 0.0, paper.width, paper.height)
    bled, inner = page.grown(STANDARD_BLEED), page.grown(-1.2 * margin)  # a print service's booklet has bleed
    low_ink = typography.look.low_ink
    ground = WHITE if low_ink else cover.color or typography.strong
    items: list[Item] = [] if low_ink else [PathItem(rectangle(bled), ground)]
    if cover.background:
        items.append(_filling(cover.background, bled))
    # Nothing is known about the art behind the words, so they stand on plates unless the designer has chosen.
    chosen = None if low_ink else cover.text_color
    plate = ground if cover.background and not chosen else None
    ink = chosen or cover.ink_on(ground, typography.look)
    facts, bottom = _facts(cover, typography, inner, ground if low_ink else WHITE)
    top = inner.y
    if cover.shows_title:
        top = page.height * (_TITLE_TOP if cover.pictures or cover.background else _BARE_TITLE_TOP)
        room = (bottom - top) * (_TITLE_OVER_PICTURES if cover.pictures else 1.0)
        title, top = _title(cover, typography, Area(inner.x, top, inner.width, room), ink, plate)
        items += title
    gap = 0.035 * page.height
    items += _pictures(
        cover.pictures, Area(inner.x, top + gap, inner.width, max(bottom - top - 2 * gap, 1.0)), gap / 2
    )
    return marked_page(paper, (*items, *facts, bookmark(cover.title.inlines)))


def _filling(picture: Picture, area: Area) -> Item:
    drawing = picture.drawing
    scale = max(area.width / drawing.width, area.height / drawing.height)
    x, y = area.centre
    return Use(
        drawing,
        scaling(scale).then(translation(x - drawing.width * scale / 2, y - drawing.height * scale / 2)),
    )


def _title(
    cover: Cover, typography: Typography, room: Area, ink: Color, plate: Color | None
) -> tuple[list[Item], float]:
    column, top = Column(room.x, room.width), room.y
    pad, bold = 0.04 * column.width, typography.bold_headings
    inner, size = column.inset(pad, pad), _TITLE_SIZE * column.width * 1.2
    while True:
        style = typography.style(size, color=ink, align="center", heading=True, leading=1.08)
        lines = typography.lines(cover.title.inlines, inner, style, bold=bold)
        fits = typography.widths(cover.title.inlines, style, bold=bold)[0] <= inner.width
        fits = fits and len(lines) <= 3 and height_of(lines) <= _MOST_TITLE * typography.room
        smaller = max(typography.size, min(typography.size * 1.6, size * 0.7))
        style = typography.style(smaller, color=ink, align="center", leading=1.25)
        lines += spaced(typography.lines(cover.title.subtitle, inner, style), 0.9 * typography.em, 0.0)
        has_room = height_of(lines) + pad <= room.height
        if has_room and (fits or size <= typography.size):
            break
        if size <= typography.size:
            message = "the title and the line after it do not fit on the cover; shorten them"
            raise error("rulebook-cover", message, cover.where)
        size *= 0.92
    area = Area(column.x, top - pad, column.width, height_of(lines) + 2 * pad)
    behind = [PathItem(rectangle(area, typography.em), plate)] if plate else []
    return [*behind, *stacked(lines, top)], area.bottom


def _facts(cover: Cover, typography: Typography, inner: Area, fill: Color) -> tuple[list[Item], float]:
    """A row of labels along the foot, which wraps upwards. Gives its top too."""
    em = typography.em
    style = typography.style(typography.size * 1.15, color=typography.strong, align="center", leading=1.2)
    rows: list[list[tuple[Sequence[Picture | Text], float]]] = [[]]
    for fact in cover.facts:
        width = min(typography.widths(fact, style, bold=True)[1] + 2.4 * em, inner.width)
        if rows[-1] and sum(own + em for _, own in rows[-1]) + width > inner.width:
            rows.append([])
        rows[-1].append((fact, width))
    items: list[Item] = []
    bottom = inner.bottom
    for row in reversed(rows if cover.facts else []):
        x = inner.centre[0] - (sum(width + em for _, width in row) - em) / 2
        top = bottom
        for words, width in row:
            lines = typography.lines(words, Column(x, width).inset(em, em), style, bold=True)
            area = Area(x, bottom - height_of(lines) - 1.1 * em, width, height_of(lines) + 1.1 * em)
            items += (
                PathItem(rectangle(area, 1.2 * em), fill, typography.strong, 0.3),
                *stacked(lines, area.y + 0.55 * em),
            )
            x, top = x + width + em, min(top, area.y)
        bottom = top - 0.6 * em
    return items, bottom


def _pictures(pictures: Sequence[Picture], area: Area, gap: float) -> Iterator[Item]:
    """In one row, in proportion to each other, as large as there is room for."""
    if not pictures:
        return
    gap = min(gap, area.width / len(pictures) / 4)
    gaps, natural = gap * (len(pictures) - 1), sum(picture.width for picture in pictures)
    tallest = max(picture.height_at(picture.width) for picture in pictures)
    scale = min((area.width - gaps) / natural, area.height / tallest)
    if any(picture.sized for picture in pictures):
        scale = min(scale, 1.0)
    x = area.centre[0] - (natural * scale + gaps) / 2
    for picture in pictures:
        yield picture_in(picture, Area(x, area.y, picture.width * scale, area.height))
        x += picture.width * scale + gap
