"""Which blocks run in a page's columns, and which stand across them."""

from collections.abc import Sequence
from itertools import groupby

from msgspec import Struct

from pnp.documents.document import (
    Block,
    Gallery,
    Heading,
    PageBreak,
    Paragraph,
    Parts,
    Table,
    Title,
    Together,
    Wide,
    inner_blocks,
    words_of,
)
from pnp.documents.layout.flow import flow
from pnp.documents.layout.slices import Column, Slice
from pnp.documents.layout.tables import is_cramped
from pnp.documents.layout.typography import Typography

_GUTTER = 1.9  # ems
_NARROWEST = 14  # ems: a small page has fewer columns than were asked for
_LEAST_SHRINK = 0.7  # of a picture, to stay in a column


class Columns(Struct, frozen=True):
    whole: Column
    count: int
    gutter: float

    @classmethod
    def within(cls, whole: Column, wanted: int, em: float) -> "Columns":
        fitting = int((whole.width + _GUTTER * em) / ((_NARROWEST + _GUTTER) * em))
        return cls(whole, max(1, min(wanted, fitting)), _GUTTER * em)

    @property
    def first(self) -> Column:
        if self.count == 1:
            return self.whole
        return Column(self.whole.x, (self.whole.width - self.gutter * (self.count - 1)) / self.count)

    @property
    def pitch(self) -> float:
        return self.first.width + self.gutter


def flow_in_columns(blocks: Sequence[Block], typography: Typography, columns: Columns) -> list[Slice]:
    if columns.count == 1:
        return [piece for piece in flow(blocks, typography, columns.whole) if not piece.new_column]
    spans = [_is_wide(block, typography, columns.first) for block in blocks]
    for index in reversed(range(len(blocks) - 1)):
        if spans[index + 1] and not isinstance(blocks[index + 1], PageBreak):
            spans[index] |= _introduces(blocks[index - 1] if index else None, *blocks[index : index + 2])
    slices = []
    for across, run in groupby(zip(blocks, spans, strict=True), lambda entry: entry[1]):
        for piece in flow(
            [block for block, _ in run], typography, columns.whole if across else columns.first
        ):
            piece.spans = across
            slices += [] if across and piece.new_column else [piece]
    return slices


def _introduces(before: Block | None, block: Block, after: Block) -> bool:
    if isinstance(block, Paragraph) and not _opens_a_section(after):
        return isinstance(before, Heading) or words_of(block.inlines).endswith(":")
    return isinstance(block, Heading)


def _opens_a_section(block: Block) -> bool:
    if isinstance(block, Wide | Together):
        return any(map(_opens_a_section, block.blocks[:1]))
    return isinstance(block, Heading)


def _is_wide(block: Block, typography: Typography, column: Column) -> bool:
    match block:
        case Title() | Wide() | Parts() | PageBreak() | Heading(level=1):
            return True
        case Table():
            return is_cramped(block, typography, column)
        case Gallery():
            widest = max(picture.width for picture in block.pictures) * typography.picture_scale
            return widest * _LEAST_SHRINK > column.width
    inner = (one for one in inner_blocks(block) if not isinstance(one, PageBreak))
    return any(_is_wide(one, typography, column) for one in inner)
