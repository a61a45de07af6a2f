"""The direction in which a run's words are read, for the text that PDF and SVG keep for searching."""

import re
import unicodedata
from collections.abc import Sequence

from pnp.text.runs import Glyphs

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_PIECE = re.compile("9+|.")


def is_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)


def words_of(glyphs: Glyphs) -> str:
    """Their text in reading order, without the characters that XML forbids."""
    text = "".join(glyphs.texts)
    if is_right_to_left(text):
        text = _in_reading_order(glyphs.texts)
    return _NOT_IN_XML.sub("", text)


def _in_reading_order(texts: Sequence[str]) -> str:
    """With each right-to-left stretch reversed, except for the numbers within it."""
    words = list(texts)
    kinds = "".join(
        "R" if is_right_to_left(text) else "L" if text.isalpha() else "9" if text.isdigit() else " "
        for text in texts
    )
    for stretch in re.finditer("R[R9 ]*R", kinds):
        start, end = stretch.span()
        pieces = ["".join(texts[slice(*piece.span())]) for piece in _PIECE.finditer(kinds, start, end)]
        words[start:end] = ["".join(reversed(pieces))] + [""] * (end - start - 1)
    return "".join(words)
