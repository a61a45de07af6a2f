"""Tables: column widths, smaller type for a wide one, and heads that repeat."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from pnp.display.drawing import PathItem
from pnp.documents.document import Inline, Table, cell_pictures, only_pictures
from pnp.documents.layout.galleries import gallery_slices
from pnp.documents.layout.slices import Column, Slice, height_of, kept, moved, side_by_side, spaced
from pnp.documents.layout.typography import SMALLEST_TYPE, Typography
from pnp.documents.look import INK
from pnp.model.geometry import POINT, Area, polyline, rectangle

Row = Sequence[tuple[Inline, ...]]
_PAD = 0.5  # ems at each side of a cell
_LONGEST_WORD = 12  # ems: a longer one is broken rather than given a column to match


def table_slices(table: Table, typography: Typography, column: Column) -> list[Slice]:
    size = typography.medium
    least, most = _column_widths(table, typography, size)
    if sum(most) > column.width * 1.6 or sum(least) > column.width:
        column = column.widest
    if sum(least) > column.width and size > SMALLEST_TYPE:
        size = max(SMALLEST_TYPE, size * column.width / sum(least) * 0.97)
        least, most = _column_widths(table, typography, size)
    slices: list[Slice] = []
    for part in _parts(least, column.width):
        widths = _shared([least[index] for index in part], [most[index] for index in part], column.width)
        slices += spaced(
            _set(_narrowed(table, part), typography, size, column.x, widths), typography.em * bool(slices), 0
        )
    return slices


def is_cramped(table: Table, typography: Typography, column: Column) -> bool:
    """Whether it would need smaller type there, or wrap into a tall thin strip."""
    least, most = _column_widths(table, typography, typography.medium)
    return sum(least) > column.width or (len(most) > 2 and sum(most) > 1.7 * column.width)


def _column_widths(table: Table, typography: Typography, size: float) -> tuple[list[float], list[float]]:
    """For each column: the width that breaks no word, and the width that wraps no line."""
    em, style = size * POINT, typography.style(size)
    least, most = [em] * len(table.aligns), [em] * len(table.aligns)
    for row in (table.head, *table.rows):
        for index, cell in enumerate(row):
            if pictures := cell_pictures(cell):
                widths = [picture.width * typography.picture_scale for picture in pictures]
                word, line = max(widths), sum(widths) + typography.em * (len(widths) - 1)
            else:
                word, line = typography.widths(cell, style, bold=row is table.head)
            least[index] = max(least[index], min(word, _LONGEST_WORD * em))
            most[index] = max(most[index], least[index], line)
    return [width + 2 * _PAD * em for width in least], [width + 2 * _PAD * em for width in most]


def _parts(least: list[float], width: float) -> Iterator[list[int]]:
    """The columns; or, of a table too wide for the page, runs of them that each repeat the first."""
    first = [0] if least[0] <= width / 2 else []
    part = [0]
    for index in range(1, len(least)):
        if sum(least[other] for other in part) + least[index] > width + 1e-6 and (len(part) > 1 or not first):
            yield part
            part = list(first)
        part.append(index)
    yield part


def _narrowed(table: Table, part: list[int]) -> Table:
    head, *rows = (tuple(row[index] for index in part if row) for row in (table.head, *table.rows))
    return Table(head, tuple(rows), tuple(table.aligns[index] for index in part))


def _shared(least: list[float], most: list[float], width: float) -> list[float]:
    if sum(most) <= width:
        spare = min(width - sum(most), width if sum(most) > width * 0.4 else sum(most) * 0.6)
        return [own + spare * (own / sum(most) + 1 / len(most)) / 2 for own in most]
    if sum(least) >= width:
        cap = max(least)
        while sum(min(own, cap) for own in least) > width:
            cap *= 0.98
        return [min(own, cap) for own in least]
    # Columns that want little get it all; the wordy ones share what is left.
    widths, spare = list(least), width - sum(least)
    waiting = sorted(range(len(least)), key=lambda index: most[index] - least[index])
    while waiting:
        weights = [(most[index] - least[index]) ** 0.5 + 1e-9 for index in waiting]
        index = waiting.pop(0)
        extra = min(most[index] - least[index], spare * weights[0] / sum(weights))
        widths[index] += extra
        spare -= extra
    return widths


def _set(table: Table, typography: Typography, size: float, x: float, widths: list[float]) -> list[Slice]:
    whole, pad = Column(x, sum(widths)), _PAD * size * POINT
    cells = [Column(x + sum(widths[:index]), width).inset(pad, pad) for index, width in enumerate(widths)]
    head = _row(table, table.head, typography, size, cells, whole) if table.head else []
    for piece in head:
        piece.keep = True
    repeated = tuple(replace(piece) for piece in head) if height_of(head) < typography.room * 0.2 else ()
    rows = [_row(table, row, typography, size, cells, whole) for row in table.rows]
    for row in rows:
        for piece in row:
            piece.head = repeated
    if len(rows) > 2:
        for row, following in (rows[:2], rows[-2:]):
            row[-1].keep = height_of(row + following) < typography.room * 0.25
    slices = head + [piece for row in rows for piece in row]
    whole_up_to = typography.room * (0.4 if typography.in_columns else 0.25)
    return kept(slices) if height_of(slices) < whole_up_to else slices


def _row(
    table: Table, row: Row, typography: Typography, size: float, cells: list[Column], whole: Column
) -> list[Slice]:
    is_head = row is table.head
    columns = []
    for inlines, cell, align in zip(row, cells, table.aligns, strict=True):
        if pictures := cell_pictures(inlines):
            columns.append(gallery_slices(pictures, typography, cell, align))
        else:
            style = typography.style(
                size, color=typography.strong if is_head else INK, align=align, leading=1.28
            )
            columns.append(typography.lines(inlines, cell, style, bold=is_head))
    pictured = any(map(only_pictures, row))
    slices = side_by_side(columns, typography.room * (0.82 if pictured else 0.4), centred=is_head or pictured)
    pad = 0.3 * size * POINT
    slices[0].items = (moved(slices[0].items, pad),)
    slices[0].height += pad
    slices[-1].height += pad
    if is_head and not typography.look.low_ink:
        for piece in slices:
            tint = PathItem(rectangle(Area(whole.x, 0.0, whole.width, piece.height)), fill=typography.tint)
            piece.items = (tint, *piece.items)
    stroke, width = (typography.strong, 0.35) if is_head else (typography.hairline, 0.2)
    y = slices[-1].height - width / 2
    slices[-1].items += (PathItem(polyline([(whole.x, y), (whole.x + whole.width, y)]), None, stroke, width),)
    return slices
