"""Slices: the lines, rows and pictures that a page is filled with, and that are never cut."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, zip_longest

from msgspec import Struct

from pnp.display.drawing import Group, Item, PathItem
from pnp.model.colors import Color
from pnp.model.geometry import Area, rectangle, translation

LEAST_SHRINK = 0.7  # of a picture, to end a page


class Column(Struct, frozen=True):
    """Where text runs. A table or a picture that needs more room may take `spare` at the left."""

    x: float
    width: float
    spare: float = 0.0

    def inset(self, left: float, right: float = 0.0) -> "Column":
        return Column(self.x + left, self.width - left - right)

    @property
    def widest(self) -> "Column":
        return Column(self.x - self.spare, self.width + self.spare)


class Backdrop(Struct, frozen=True, eq=False):
    """A tint behind neighbouring slices, drawn once for each page that they reach."""

    column: Column
    fill: Color | None
    bar: Color | None = None
    bar_width: float = 0.0
    radius: float = 0.0
    outline: Color | None = None
    dash: tuple[float, ...] = ()

    def items(self, top: float, bottom: float) -> list[Item]:
        area = Area(self.column.x, top, self.column.width, bottom - top)
        items: list[Item] = [PathItem(rectangle(area, self.radius), fill=self.fill)] if self.fill else []
        if self.outline:
            items.append(
                PathItem(rectangle(area.grown(-0.15), self.radius), None, self.outline, 0.3, self.dash)
            )
        if self.bar:
            items.append(PathItem(rectangle(area._replace(width=self.bar_width)), fill=self.bar))
        return items


class Slice(Struct):
    """Its items are measured from the page's left edge and from its own top."""

    height: float
    items: tuple[Item, ...] = ()
    gap: float = 0.0  # above it, except at the top of a page
    gap_below: float = 0.0  # the larger of two neighbours' gaps counts
    keep: bool = False  # on one page with the next slice
    new_page: bool = False
    new_column: bool = False
    is_padding: bool = False  # at the top or the bottom of a box
    spans: bool = False  # all of a page's columns
    head: tuple["Slice", ...] = ()  # comes before it again at the top of a page
    backdrops: tuple[Backdrop, ...] = ()  # the outermost first
    middles: tuple[float, ...] = ()  # if its items are pictures, which may shrink a little at a page's end

    @property
    def is_break(self) -> bool:
        return self.new_page or self.new_column


def moved(items: Iterable[Item], down: float, across: float = 0.0) -> Group:
    return Group(tuple(items), translation(across, down))


def gap_between(above: Slice, below: Slice) -> float:
    return max(above.gap_below, below.gap)


def height_of(slices: Sequence[Slice]) -> float:
    height, above = 0.0, None
    for piece in slices:
        height += piece.height + gap_between(above, piece) if above else piece.height
        above = piece
    return height


def spaced(slices: list[Slice], above: float, below: float) -> list[Slice]:
    if slices:
        slices[0].gap = max(slices[0].gap, above)
        slices[-1].gap_below = max(slices[-1].gap_below, below)
    return slices


def kept(slices: list[Slice]) -> list[Slice]:
    """The slices, on one page if any page can hold them."""
    for piece in slices[:-1]:
        piece.keep = True
    return slices


def kept_within(slices: list[Slice], room: float) -> list[Slice]:
    """If they are too tall for `room`, they break where other text does, and so not after a heading."""
    give = (1 - LEAST_SHRINK) * max((piece.height for piece in slices if piece.middles), default=0.0)
    return kept(slices) if height_of(slices) - give <= room else slices


def stacked(slices: Sequence[Slice], top: float = 0.0) -> list[Item]:
    items: list[Item] = []
    for index, piece in enumerate(slices):
        top += gap_between(slices[index - 1], piece) if index else 0.0
        items.append(moved(piece.items, top))
        top += piece.height
    return items


def with_backdrops(slices: Sequence[Slice], top: float = 0.0) -> list[Item]:
    """Stacked on their backdrops."""
    tops = []
    for index, piece in enumerate(slices):
        top += gap_between(slices[index - 1], piece) if index else 0.0
        tops.append(top)
        top += piece.height
    placed = list(zip(slices, tops, strict=True))
    return [*_backdrops(placed), *(moved(piece.items, y) for piece, y in placed if piece.items)]


def _backdrops(placed: list[tuple[Slice, float]], depth: int = 0) -> Iterator[Item]:
    for backdrops, group in groupby(placed, lambda entry: entry[0].backdrops[depth : depth + 1]):
        if backdrops:
            within = list(group)
            (first, top), (last, last_top) = within[0], within[-1]
            # Where a box runs on into another column, its rounded edge stays clear of the text.
            above, below = (0.0 if end.is_padding else backdrops[0].radius for end in (first, last))
            yield from backdrops[0].items(top - above, last_top + last.height + below)
            yield from _backdrops(within, depth + 1)


def side_by_side(columns: Sequence[Sequence[Slice]], tallest: float, *, centred: bool = False) -> list[Slice]:
    """Columns as one slice; or, if that is taller than `tallest`, as bands that a page may end between."""
    heights = [height_of(column) for column in columns]
    height = max(heights, default=0.0)
    if height <= tallest:
        tops = [(height - own) / 2 if centred else 0.0 for own in heights]
        items = (item for column, top in zip(columns, tops, strict=True) for item in stacked(column, top))
        return [Slice(height, tuple(items))]
    bands = ([piece for piece in band if piece] for band in zip_longest(*columns))
    return [
        Slice(max(piece.height for piece in band), tuple(item for piece in band for item in piece.items))
        for band in bands
    ]
