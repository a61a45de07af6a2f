"""One face of a font, at one point of its design space."""

import re
from functools import cached_property
from typing import Any

import uharfbuzz as hb
from msgspec import Struct

from pnp.model.geometry import Path, PathPen

Axes = tuple[tuple[str, float], ...]

_OUTLINE_TABLES = frozenset({"glyf", "CFF ", "CFF2"})
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # not spaces, but meant to be blank
_EMBOLDEN = 0.03  # of an em
_SLANT = 0.2  # about 11 degrees
_FAR = 1 << 20  # font units beyond any glyph


class FontError(Exception):
    """A font that cannot be found or used. The message says how to fix it."""


class InkBox(Struct, frozen=True, gc=False):
    """The box that a glyph marks, in font units from its pen, with y up."""

    left: int
    bottom: int
    right: int
    top: int


class _Inks(dict[int, InkBox | None]):
    """Each glyph's box, or None if it is blank."""

    def __init__(self, font: Any) -> None:
        self._font = font

    def __missing__(self, glyph: int) -> InkBox | None:
        box = self._font.get_glyph_extents(glyph)
        self[glyph] = ink = (
            InkBox(box.x_bearing, box.y_bearing + box.height, box.x_bearing + box.width, box.y_bearing)
            if box and box.width and box.height
            else None
        )
        return ink


def has_outlines(face: Any) -> bool:
    try:
        tables = set(face.table_tags)
    except UnicodeDecodeError:  # a damaged table of contents
        return False
    return bool(face.glyph_count and tables & _OUTLINE_TABLES and not tables & {"CBDT", "sbix"})


class Font:
    """Hashed by identity. Lengths are in font units, with y up: `descent` is negative."""

    def __init__(
        self, data: bytes, index: int = 0, axes: Axes = (), *, embolden: bool = False, slant: bool = False
    ) -> None:
        self.axes = axes
        self.emboldened, self.slanted = embolden, slant
        self.face: Any = hb.Face(data, index)
        self.hb: Any = hb.Font(self.face)
        if axes:
            self.hb.set_variations(dict(axes))
        self.units_per_em: int = self.face.upem
        extents = self.hb.get_font_extents("ltr")
        self.ascent: int = extents.ascender
        self.descent: int = extents.descender
        self.weight: float = self.hb.get_style_value(hb.StyleTag.WEIGHT)  # 400 is regular
        self.cap_height = self._cap_height()
        if embolden:
            self.hb.synthetic_bold = (_EMBOLDEN, _EMBOLDEN / 2, False)
        if slant:
            self.hb.synthetic_slant = _SLANT
        self.inks = _Inks(self.hb)

    def __repr__(self) -> str:
        return f"<Font {self.name}>"

    @cached_property
    def name(self) -> str:
        """The PostScript name, in characters that are safe in any file, with what was changed."""
        given = self.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
        parts = [given[:60], *(f"{tag}{value:g}" for tag, value in self.axes)]
        parts += ["Emboldened"] * self.emboldened + ["Slanted"] * self.slanted
        return re.sub(r"[^A-Za-z0-9_-]", "", "-".join(parts)).strip("-") or "Font"

    def advance(self, glyph: int) -> int:
        return int(self.hb.get_glyph_h_advance(glyph))

    def outline(self, glyph: int) -> Path:
        pen = PathPen()
        self.hb.draw_glyph_with_pen(glyph, pen)
        return tuple(pen.segments)

    def height_range(self, glyphs: tuple[int, ...]) -> tuple[int, int]:
        """The lowest and highest ink of some glyphs. If all are blank, the lowest is above the highest."""
        bottom, top, inks = _FAR, -_FAR, self.inks
        for glyph in glyphs:
            if ink := inks[glyph]:
                if ink.bottom < bottom:
                    bottom = ink.bottom
                if ink.top > top:
                    top = ink.top
        return bottom, top

    def has(self, character: str) -> bool:
        """Whether the character would print. Colour fonts and trial fonts map many to empty glyphs."""
        glyph = self.hb.get_nominal_glyph(ord(character))
        if not glyph or character.isspace() or character in _BLANKS:
            return bool(glyph)
        # An icon font may leave its letters empty, and spell its pictures with them as ligatures.
        spells = character.isascii() and self.face.has_layout_substitution and not self._coloured
        return bool(spells or self.outline(glyph))

    @cached_property
    def _coloured(self) -> bool:
        return bool({"COLR", "SVG ", "EBDT"} & set(self.face.table_tags))

    def _cap_height(self) -> int:
        # Measured where possible, since many fonts state it wrongly or not at all.
        for character in "H1":
            glyph = self.hb.get_nominal_glyph(ord(character))
            if glyph and (box := self.hb.get_glyph_extents(glyph)) and box.y_bearing > 0:
                return int(box.y_bearing)
        return round(0.7 * self.units_per_em)
