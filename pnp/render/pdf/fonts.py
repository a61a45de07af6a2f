"""Shaped glyphs as PDF text, in embedded subsets that map back to the words."""

import hashlib
import re
import struct
from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from pnp.model.geometry import POINT
from pnp.render.numbers import decimal, number
from pnp.render.pdf.file import Entries, PdfFile, pdf_text, utf16
from pnp.render.reading_order import is_right_to_left
from pnp.text.runs import GlyphRun, Glyphs
from pnp.text.subsetting import subset_font

if TYPE_CHECKING:
    from pnp.text.font import Font

END_TEXT = "ET\n"

_ESCAPES = str.maketrans({"(": r"\(", ")": r"\)", "\\": r"\\", "\r": r"\r", "\n": r"\n"})
_SYMBOLIC = 4
# PDF readers invent a character for a glyph that has no text, but they skip a zero-width no-break space.
_NO_TEXT = "\ufeff"
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


def _shown(glyphs: str, x: float, y: float) -> str:
    return f"1 0 0 -1 {number(x)} {number(y)} Tm[({glyphs})]TJ "


def _as_seen(text: str) -> str:
    """PDF readers reverse a right-to-left line letter by letter, even within a ligature."""
    return text[::-1] if is_right_to_left(text) else text


def _spells_its_text(glyphs: Glyphs) -> bool:
    """Whether the glyphs stand for their characters one by one, along the baseline."""
    return all(glyphs.texts) and not (glyphs.offsets and any(up for _, up in glyphs.offsets))


class PdfFont(dict[Glyphs, str]):
    """One font of one file. It maps each word to its part of a TJ array, or to "" if it needs more than that.

    A glyph gets a code for each text that it stands for, as fonts share glyphs between characters.
    """

    def __init__(self, font: "Font", name: str, file: PdfFile, admit: Callable[[], None]) -> None:
        """`admit` is called before a glyph is added, and may refuse it by raising."""
        self.name = name
        self.reference = file.reserve()
        self._font = font
        self._file = file
        self._admit = admit
        self._scale = 1000 / font.units_per_em
        self._codes = {(0, _NO_TEXT): 0}
        self._glyph = cache(self._encoded_glyph)

    def __missing__(self, word: Glyphs) -> str:
        self[word] = part = "" if word.offsets or not all(word.texts) else self._encoded(word)
        return part

    def begin(self, run: GlyphRun) -> str:
        """The start of a text object, which END_TEXT ends."""
        return f"BT/{self.name} {number(run.size * POINT)} Tf "

    def plain(self, run: GlyphRun) -> str:
        """The run's part of a text object, or "" if it needs `show`."""
        words = [*map(self.__getitem__, run.words)]
        return _shown("".join(words), run.x, run.y) if all(words) else ""

    def show(self, run: GlyphRun, *, searchable: bool = True) -> str:
        """A text object that sets the run, on a page whose y runs down."""
        glyphs = run.glyphs
        letters = f"{self.begin(run)}{''.join(self._stretches(run, glyphs))}{END_TEXT}"
        if searchable and _spells_its_text(glyphs):
            return letters
        text = "".join(map(_as_seen, glyphs.texts)) if searchable else ""
        return f"/Span<</ActualText{pdf_text(text)}>>BDC {letters}EMC\n"

    def _stretches(self, run: GlyphRun, glyphs: Glyphs) -> Iterator[str]:
        """Each stretch with one offset is placed afresh: pdfium loses a shift at the end of a TJ array."""
        unit, start = run.size * POINT / run.font.units_per_em, 0
        for (right, up), same in groupby(glyphs.offsets or [(0, 0)] * len(glyphs.ids)):
            end = start + len(list(same))
            x = run.x + (sum(glyphs.advances[:start]) + right) * unit
            yield _shown(self._encoded(glyphs.between(start, end)), x, run.y - up * unit)
            start = end

    def _encoded(self, glyphs: Glyphs) -> str:
        return "".join(map(self._glyph, glyphs.ids, glyphs.advances, glyphs.texts))

    def _encoded_glyph(self, glyph: int, advance: int, text: str) -> str:
        """Its part of a TJ array."""
        if (code := self._codes.get((glyph, text))) is None:
            self._admit()
            code = self._codes[glyph, text] = len(self._codes)
        part = struct.pack(">H", code).decode("latin-1").translate(_ESCAPES)
        back = decimal(self._width(glyph) - advance * self._scale, 2)
        return part if back == "0" else f"{part}){back}("

    def embed(self) -> None:
        """Write the subset, once every page has been written."""
        glyphs = [glyph for glyph, _ in self._codes]
        widths = [self._width(glyph) for glyph in glyphs]
        name = self._subset_name(glyphs)
        kind, program = self._program(name, glyphs, widths)
        descendant: Entries = {
            "Type": "/Font",
            "BaseFont": f"/{name}",
            "CIDSystemInfo": {"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0},
            "FontDescriptor": self._file.add({**self._descriptor(name, max(widths)), **program}),
            "W": [0, widths],
            **kind,
        }
        self._file.fill(
            self.reference,
            {
                "Type": "/Font",
                "Subtype": "/Type0",
                "BaseFont": f"/{name}",
                "Encoding": "/Identity-H",
                "DescendantFonts": [self._file.add(descendant)],
                "ToUnicode": self._file.stream(self._to_unicode()),
            },
        )

    def _width(self, glyph: int) -> int:
        # Whole thousandths, because pdfium drops the fraction; the TJ array makes up the difference.
        return round(self._font.advance(glyph) * self._scale)

    def _subset_name(self, glyphs: list[int]) -> str:
        digest = hashlib.sha256(repr((self.name, self._font.name, glyphs)).encode()).digest()
        tag = "".join(chr(ord("A") + byte % 26) for byte in digest[:6])
        return f"{tag}+{re.sub(r'[^A-Za-z0-9-]', '', self._font.name)[:56] or 'Font'}"

    def _program(self, name: str, glyphs: list[int], widths: list[int]) -> tuple[Entries, Entries]:
        """The entries of the font and of its descriptor that depend on the kind of outlines."""
        font, file = self._font, self._file
        if "glyf" not in font.face.table_tags:
            from pnp.render.pdf.cff import cff_font

            outlines = list(zip(map(font.outline, glyphs), widths, strict=True))
            program = file.stream(cff_font(name, outlines, font.units_per_em), {"Subtype": "/CIDFontType0C"})
            return {"Subtype": "/CIDFontType0"}, {"FontFile3": program}
        subset = subset_font(font, glyphs)
        numbers = struct.pack(f">{len(glyphs)}H", *(subset.glyph_ids[glyph] for glyph in glyphs))
        program = file.stream(subset.data, {"Length1": len(subset.data)})
        return {"Subtype": "/CIDFontType2", "CIDToGIDMap": file.stream(numbers)}, {"FontFile2": program}

    def _descriptor(self, name: str, widest: int) -> Entries:
        font = self._font
        ascent, descent = round(font.ascent * self._scale), -abs(round(font.descent * self._scale))
        return {
            "Type": "/FontDescriptor",
            "FontName": f"/{name}",
            "Flags": _SYMBOLIC,
            "FontBBox": [-1000, descent - 500, widest + 1000, ascent + 500],  # room for marks and swashes
            "ItalicAngle": 0,
            "Ascent": ascent,
            "Descent": descent,
            "CapHeight": round(font.cap_height * self._scale),
            "StemV": 80,
        }

    def _to_unicode(self) -> bytes:
        lines = [
            f"<{code:04x}> <{utf16(_as_seen(text) or _NO_TEXT)}>" for (_, text), code in self._codes.items()
        ]
        blocks = (lines[start : start + 100] for start in range(0, len(lines), 100))
        body = "\n".join("\n".join((f"{len(block)} beginbfchar", *block, "endbfchar")) for block in blocks)
        return _TO_UNICODE.format(body).encode("ascii")
