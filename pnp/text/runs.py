"""Shaped text: what the text stage hands to drawings."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, repeat
from typing import TYPE_CHECKING

from msgspec import Struct

from pnp.model.colors import Color

if TYPE_CHECKING:
    from pnp.text.font import Font

Offsets = tuple[tuple[int, int], ...] | None  # font units right and up, if any glyph has one


class Glyphs(Struct, frozen=True, cache_hash=True, gc=False):
    """Glyphs of one font, from left to right as they are seen. Usually a word and the space after it."""

    ids: tuple[int, ...]
    advances: tuple[int, ...]  # in font units, with kerning, letter spacing and justification
    texts: tuple[str, ...]  # what each glyph stands for: "fi" for a ligature, "" for the rest of a cluster
    offsets: Offsets = None

    def placed(self) -> Iterator[tuple[int, int, int]]:
        """Each glyph, with how far it is right of the first pen and above the baseline."""
        pens = accumulate(self.advances, initial=0)
        if self.offsets is None:
            return zip(self.ids, pens, repeat(0), strict=False)
        moved = zip(self.ids, pens, self.offsets, strict=False)
        return ((glyph, pen + right, up) for glyph, pen, (right, up) in moved)

    def between(self, start: int, end: int) -> "Glyphs":
        own = slice(start, end)
        return Glyphs(self.ids[own], self.advances[own], self.texts[own], self.offsets and self.offsets[own])


def joined(words: Sequence[Glyphs]) -> Glyphs:
    if len(words) == 1:
        return words[0]
    ids: list[int] = []
    advances: list[int] = []
    texts: list[str] = []
    is_offset = False
    for word in words:
        ids += word.ids
        advances += word.advances
        texts += word.texts
        is_offset |= word.offsets is not None
    return Glyphs(tuple(ids), tuple(advances), tuple(texts), _offsets(words) if is_offset else None)


def _offsets(words: Sequence[Glyphs]) -> Offsets:
    return tuple(chain.from_iterable(word.offsets or ((0, 0),) * len(word.ids) for word in words))


class GlyphRun(Struct, frozen=True):
    """Glyphs of one font on one baseline.

    Every run that has a word shares that word's Glyphs, so a deck holds it, and a PDF encodes it, only once.
    """

    font: "Font"
    size: float  # points
    color: Color
    x: float  # where the first glyph's pen stands
    y: float  # the baseline
    words: tuple[Glyphs, ...]  # from left to right as they are seen
    advance: int  # the sum of theirs
    outline: Color | None = None
    outline_width: float = 0.0  # millimetres that show around the letters
    ink: tuple[int, int] | None = None  # the lowest and the highest, in font units; None if any is offset

    @property
    def glyphs(self) -> Glyphs:
        """All its words as one."""
        return joined(self.words)
