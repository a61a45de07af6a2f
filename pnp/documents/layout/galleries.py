"""Pictures on the page: in rows, beside text, and as the parts list."""

from collections.abc import Iterator, Sequence

from pnp.display.drawing import PathItem
from pnp.documents.document import Beside, Part, Parts, Picture, Text
from pnp.documents.layout.slices import Column, Slice, height_of, kept, side_by_side, spaced
from pnp.documents.layout.typography import Typography, picture_in
from pnp.documents.look import QUIET_INK
from pnp.model.faces import Align
from pnp.model.geometry import Area, rectangle

_TALLEST = 0.8  # of the page, which leaves room for a heading and a caption
_SQUEEZE = 0.7  # a row shrinks this far before it wraps
_CAPTION_WIDTH = 7  # ems at least, under a small picture


def gallery_slices(
    pictures: Sequence[Picture], typography: Typography, column: Column, align: Align = "center"
) -> list[Slice]:
    gap = 0.9 * typography.em
    widths = [_width(picture, typography, column.widest) for picture in pictures]
    cells = [
        max(width, min(column.width, _caption_width(picture, typography)))
        for picture, width in zip(pictures, widths, strict=True)
    ]
    gaps = gap * (len(pictures) - 1)
    if sum(cells) + gaps > column.width:
        column = column.widest
    if _SQUEEZE <= (scale := (column.width - gaps) / sum(cells)) < 1:
        widths, cells = [width * scale for width in widths], [cell * scale for cell in cells]
    slices: list[Slice] = []
    for row in _rows(cells, gap, column.width):
        slack = column.width - sum(cells[index] for index in row) - gap * (len(row) - 1)
        x = column.x + slack * {"center": 0.5, "right": 1.0}.get(align, 0.0)
        placed = []
        for index in row:
            placed.append((pictures[index], widths[index], Column(x, cells[index])))
            x += cells[index] + gap
        slices += spaced(_row(placed, typography, column), gap if slices else 0.0, 0.0)
    return slices


def _width(picture: Picture, typography: Typography, column: Column) -> float:
    tallest = typography.room * _TALLEST
    return min(picture.width * typography.picture_scale, column.width, tallest / picture.height_at(1.0))


def _caption_width(picture: Picture, typography: Typography) -> float:
    if not picture.caption:
        return 0.0
    word, line = typography.widths(picture.caption, typography.style(typography.small))
    return max(word, min(line, _CAPTION_WIDTH * typography.em))


def _rows(cells: list[float], gap: float, width: float) -> Iterator[range]:
    """As few rows as will do, of about equal length."""

    def wrapped(limit: float) -> list[range]:
        rows, start, used = [], 0, -gap
        for index, cell in enumerate(cells):
            if index > start and used + gap + cell > limit + 1e-6:
                rows.append(range(start, index))
                start, used = index, -gap
            used += gap + cell
        return [*rows, range(start, len(cells))]

    count = len(wrapped(width))
    yield from next(rows for step in range(10, 21) if len(rows := wrapped(width * step / 20)) == count)


def _row(placed: list[tuple[Picture, float, Column]], typography: Typography, column: Column) -> list[Slice]:
    """Pictures standing on one line, and their captions."""
    height = max(picture.height_at(width) for picture, width, _ in placed)
    items = []
    for picture, width, cell in placed:
        own = picture.height_at(width)
        items.append(picture_in(picture, Area(cell.x + (cell.width - width) / 2, height - own, width, own)))
    alone = len(placed) == 1
    row = Slice(height, tuple(items), middles=tuple(cell.x + cell.width / 2 for _, _, cell in placed))
    if not any(picture.caption for picture, _, _ in placed):
        return [row]
    style = typography.style(typography.small, color=QUIET_INK, align="center", leading=1.28)
    centred = alone and abs(row.middles[0] - column.x - column.width / 2) < 0.01
    captions = [
        typography.lines(picture.caption, column if centred else cell, style) for picture, _, cell in placed
    ]
    row.keep = True
    return [row, *spaced(side_by_side(captions, typography.room * 0.1), 0.4 * typography.em, 0.0)]


def beside_slices(block: Beside, typography: Typography, column: Column) -> list[Slice]:
    gap = 1.1 * typography.em
    width = sum(
        max(_width(picture, typography, column), _caption_width(picture, typography))
        for picture in block.pictures
    )
    width += 0.9 * typography.em * (len(block.pictures) - 1)
    rest = column.width - width - gap
    if rest >= 11 * typography.em:
        left = block.side == "left"
        pictures = gallery_slices(
            block.pictures, typography, Column(column.x + (0 if left else rest + gap), width)
        )
        words = typography.lines(
            block.inlines, Column(column.x + (width + gap if left else 0), rest), typography.style()
        )
        if max(height_of(pictures), height_of(words)) <= typography.room * _TALLEST:
            return side_by_side([pictures, words], typography.room, centred=True)
    pictures = spaced(
        gallery_slices(block.pictures, typography, column), 0.5 * typography.em, 0.5 * typography.em
    )
    words = typography.lines(block.inlines, column, typography.style())
    return pictures + words if block.side == "left" else words + pictures


def parts_slices(block: Parts, typography: Typography, column: Column) -> list[Slice]:
    """A grid of tiles: each part's picture over its count and name."""
    em, gap = typography.em, 0.6 * typography.em
    across = max(2, int((column.width + gap) / (9.5 * em)))
    rows = -(-len(block.parts) // across)
    across = max(min(across, 3), -(-len(block.parts) // max(rows, 1)))
    width = (column.width - gap * (across - 1)) / across
    slices: list[Slice] = []
    for start in range(0, len(block.parts), across):
        parts = block.parts[start : start + across]
        cells = [Column(column.x + index * (width + gap), width) for index in range(len(parts))]
        height = min(6.6 * em, width * 0.7, typography.room * 0.4)
        tiles = [_tile(part, typography, cell, height) for part, cell in zip(parts, cells, strict=True)]
        slices += spaced(side_by_side(tiles, typography.room * _TALLEST), 1.3 * gap, 0.0)
    return kept(slices) if height_of(slices) < typography.room * 0.2 else slices


def _tile(part: Part, typography: Typography, cell: Column, height: float) -> list[Slice]:
    area = Area(cell.x, 0.0, cell.width, height)
    fill, stroke = (None, typography.hairline) if typography.look.low_ink else (typography.tint, None)
    backdrop = PathItem(rectangle(area, 0.4 * typography.em), fill, stroke, 0.2)
    shown = picture_in(part.picture, area.grown(-0.09 * height), largest=1.0)
    slices = [Slice(height, (backdrop, shown), gap_below=0.3 * typography.em)]
    name = (Text(part.count + " ", bold=True, color=typography.strong), *part.title)
    slices += typography.lines(name, cell, typography.style(typography.medium, align="center", leading=1.25))
    style = typography.style(typography.small, color=QUIET_INK, align="center", leading=1.25)
    return slices + typography.lines(part.note, cell, style)
