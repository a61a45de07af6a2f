"""Outlines as a bare CID-keyed CFF font, in which glyph number n has CID n.

Pages are written before the glyphs of the last one are known, so they number glyphs in order of first use.
PDF can map such numbers onto a TrueType subset, but has no such map for CFF, so this font is made to match.
"""

import struct
from collections.abc import Sequence
from itertools import accumulate

from pnp.model.geometry import Path

_OPERATORS = {"M": b"\x15", "L": b"\x05", "C": b"\x08"}  # rmoveto, rlineto, rrcurveto
_END_CHAR = b"\x0e"
_FIRST_STRING = 391  # the number of a font's first string of its own
_FIXED = 65536


def cff_font(name: str, glyphs: Sequence[tuple[Path, int]], units_per_em: int) -> bytes:
    """`glyphs` holds at least two: each an outline in font units, and its width in thousandths of an em."""
    count = len(glyphs)
    charset = struct.pack(">BHH", 2, 1, count - 2)
    font_selector = struct.pack(">BHHBH", 3, 1, 0, 0, count)
    programs = _index([_program(outline, width, 1000 / units_per_em) for outline, width in glyphs])
    private = _integers(0) + b"\x15"  # nominalWidthX

    def head(offsets: Sequence[int]) -> bytes:
        top = _integers(_FIRST_STRING, _FIRST_STRING + 1, 0) + b"\x0c\x1e" + _integers(count) + b"\x0c\x22"
        # charset, FDSelect, CharStrings, FDArray
        for offset, operator in zip(offsets, (b"\x0f", b"\x0c\x25", b"\x11", b"\x0c\x24"), strict=True):
            top += _integers(offset) + operator
        indexes: tuple[list[bytes], ...] = ([name.encode("ascii")], [top], [b"Adobe", b"Identity"], [])
        return b"\x01\x00\x04\x04" + b"".join(map(_index, indexes))

    parts = (charset, font_selector, programs, private)
    # Integers are written at a fixed length, so the head's length does not depend on the offsets in it.
    starts = list(accumulate(map(len, parts), initial=len(head((0, 0, 0, 0)))))
    font_array = _index([_integers(len(private), starts[3]) + b"\x12"])
    return b"".join((head((*starts[:3], starts[4])), *parts, font_array))


def _integers(*values: int) -> bytes:
    return b"".join(struct.pack(">Bi", 29, value) for value in values)


def _index(entries: Sequence[bytes]) -> bytes:
    if not entries:
        return b"\x00\x00"
    offsets = accumulate(map(len, entries), initial=1)
    return struct.pack(f">HB{len(entries) + 1}I", len(entries), 4, *offsets) + b"".join(entries)


def _operand(fixed: int) -> bytes:
    whole, fraction = divmod(fixed, _FIXED)
    if fraction:
        return struct.pack(">Bi", 255, fixed)
    return bytes([whole + 139]) if abs(whole) <= 107 else struct.pack(">Bh", 28, whole)


def _program(outline: Path, width: int, scale: float) -> bytes:
    program = [_operand(width * _FIXED)]
    pen = [0, 0]
    for kind, *numbers in outline:
        for place, value in enumerate(numbers):
            fixed = round(value * scale * _FIXED)
            program.append(_operand(fixed - pen[place % 2]))
            pen[place % 2] = fixed
        program.append(_OPERATORS.get(kind, b""))  # a contour closes by itself
    return b"".join(program) + _END_CHAR
