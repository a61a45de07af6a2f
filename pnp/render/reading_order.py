"""The direction in which a run's words are read, for the text that PDF and SVG keep for searching."""

import unicodedata


def is_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)
