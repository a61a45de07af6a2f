"""Cutting a font down to the glyphs that a document uses."""

import struct
from collections.abc import Iterable
from io import BytesIO
from typing import Any

import uharfbuzz as hb
from msgspec import Struct

from pnp.model.findings import error
from pnp.text.font import Font

# Text is already shaped, so a viewer needs only outlines and widths.
_KEPT_TABLES = {"head", "hhea", "hmtx", "maxp", "name", "OS/2", "post", "cmap", "glyf", "loca"}
_VARIATION_TABLES = {"fvar", "gvar", "avar", "HVAR", "MVAR"}
_PEN_CALLS = {"M": "moveTo", "L": "lineTo", "C": "curveTo", "Z": "closePath"}


class SubsetFont(Struct, frozen=True):
    data: bytes  # a whole TrueType file, with no variations
    glyph_ids: dict[int, int]  # old to new


def subset_font(font: Font, used: Iterable[int]) -> SubsetFont:
    """A static font of these glyphs and glyph 0, which draws what `Font.outline` gives."""
    glyphs = sorted({0, *used})
    tables = font.face.table_tags
    if font.emboldened or font.slanted or "glyf" not in tables or "VARC" in tables:
        return _redrawn(font, glyphs)
    return _cut(font, glyphs) or _redrawn(font, glyphs)


def pin_axes(request: Any, font: Font) -> None:
    """Has HarfBuzz make a static subset of a variable font, at this font's point of its design space."""
    if font.face.has_var_data:
        request.pin_all_axes_to_default(font.face)
        for tag, value in font.axes:
            request.pin_axis_location(font.face, tag, value)


def _cut(font: Font, glyphs: list[int]) -> SubsetFont | None:
    """None if HarfBuzz can draw the font but not subset it."""
    request = hb.SubsetInput()
    request.glyph_set.update(glyphs)
    request.flags = (
        hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    )
    for tag in set(font.face.table_tags) - _KEPT_TABLES - _VARIATION_TABLES:
        request.drop_table_tag_set.add(int.from_bytes(tag.encode("latin-1")))
    pin_axes(request, font)
    try:
        plan = hb.SubsetPlan(font.face, request)
        face = plan.execute()
    except (RuntimeError, MemoryError):
        return None
    new_ids = plan.old_to_new_glyph_mapping
    if "glyf" not in face.table_tags or not all(glyph in new_ids for glyph in glyphs):
        return None
    return SubsetFont(face.blob.data, {glyph: new_ids[glyph] for glyph in glyphs})


def _redrawn(font: Font, glyphs: list[int]) -> SubsetFont:
    """A new TrueType font, traced from the outlines."""
    try:
        return SubsetFont(_truetype(font, glyphs), {glyph: new for new, glyph in enumerate(glyphs)})
    except (ValueError, OverflowError, struct.error):  # measures beyond what a font file can hold
        raise error("bad-font", f"the font '{font.name}' is damaged; use another copy of it") from None


def _truetype(font: Font, glyphs: list[int]) -> bytes:
    from fontTools.fontBuilder import FontBuilder

    names = [f"g{glyph}" if glyph else ".notdef" for glyph in glyphs]
    builder = FontBuilder(font.units_per_em, isTTF=True)
    builder.updateHead(created=0x7C25B080, modified=0x7C25B080)  # 1970, so that the bytes never vary
    builder.font.recalcTimestamp = False
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({})
    traced = {name: _traced(font, glyph) for name, glyph in zip(names, glyphs, strict=True)}
    builder.setupGlyf(traced)
    builder.setupHorizontalMetrics(
        {
            name: (max(0, font.advance(glyph)), getattr(traced[name], "xMin", 0))
            for name, glyph in zip(names, glyphs, strict=True)
        }
    )
    builder.setupHorizontalHeader(ascent=font.ascent, descent=font.descent)
    builder.setupNameTable({"familyName": font.name, "styleName": "Regular", "psName": font.name})
    builder.setupPost(keepGlyphNames=False)
    file = BytesIO()
    builder.save(file)
    return file.getvalue()


def _traced(font: Font, glyph: int) -> Any:
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    quadratic = TTGlyphPen(None)
    pen = Cu2QuPen(quadratic, max_err=font.units_per_em / 2000)
    for kind, *numbers in font.outline(glyph):
        getattr(pen, _PEN_CALLS[kind])(*zip(numbers[::2], numbers[1::2], strict=True))
    return quadratic.glyph()
