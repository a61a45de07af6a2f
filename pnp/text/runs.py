"""Shaped text: what the text stage hands to drawings."""

from typing import TYPE_CHECKING

from msgspec import Struct

from pnp.model.colors import Color

if TYPE_CHECKING:
    from pnp.text.font import Font


class GlyphRun(Struct, frozen=True):
    """Glyphs of one font on one baseline, from left to right as they are seen."""

    font: "Font"
    size: float  # points
    color: Color
    x: float  # where the first glyph's pen stands
    y: float  # the baseline
    glyphs: tuple[int, ...]
    advances: tuple[int, ...]  # in font units, with kerning, letter spacing and justification
    texts: tuple[str, ...]  # what each glyph stands for: "fi" for a ligature, "" for the rest of a cluster
    offsets: tuple[tuple[int, int], ...] | None = None  # font units right and up, if any glyph has one
    outline: Color | None = None
    outline_width: float = 0.0  # millimetres that show around the letters
    ink: tuple[int, int] | None = None  # the lowest and the highest, in font units, before any offsets
