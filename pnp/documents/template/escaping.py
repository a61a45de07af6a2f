"""Keeps printed values from being read as Markdown.

A printed value's punctuation is swapped for private characters, which Markdown takes for letters, and is
swapped back once the text is parsed. Unlike backslashes, this holds in code, in tables and in a picture's
path, and doing it twice does no harm. A picture or a generated block is passed as a numbered placeholder.
"""

import re
import string

_BASE = 0x10FF00
_HIDE = {ord(char): _BASE + ord(char) for char in string.punctuation + "\n"}
_HIDDEN_SPACE = chr(_BASE + ord(" "))
BLANK = chr(_BASE)  # holds a blank cell's place, so that `**{{ blank }}**` is no row of stars
_SHOW: dict[int, int | None] = {_BASE + code: code for code in range(1, 128)} | {_BASE: None}
_OPEN, _CLOSE = "\U0010fe00", "\U0010fe01"
PLACEHOLDER = re.compile(f"{_OPEN}([0-9]{{1,9}}){_CLOSE}")


class Markdown(str):
    """Text that is read as Markdown: the template wrote it, or it has been escaped."""

    __slots__ = ()

    def __str__(self) -> "Markdown":
        return self  # Jinja calls str() on what it prints, which would lose the type


class MarkedValue(Markdown):
    """A value that has been through the `markdown` filter."""

    __slots__ = ()


def hide(text: str) -> str:
    text = re.sub(r"\r\n?", "\n", text).replace("\t", " ")
    # At either end, a space could indent a block or keep a star from closing.
    return re.sub(r"\A[^\S\n]+|[^\S\n]+\Z", _HIDDEN_SPACE, text).translate(_HIDE)


def show(text: str) -> str:
    return text.translate(_SHOW)


def placeholder(number: int) -> Markdown:
    return Markdown(f"{_OPEN}{number}{_CLOSE}")
