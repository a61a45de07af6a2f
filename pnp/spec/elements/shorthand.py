"""Finds a game's shorthand marks in a text. A mark made of letters matches only a whole word."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache

from pnp.model.faces import InlineIcon, Span

Shorthand = Mapping[str, Span | InlineIcon]

# These scripts put no space between words, or join particles on to them.
_UNSPACED = (
    "CJK",
    "HIRAGANA",
    "KATAKANA",
    "HALFWIDTH",
    "HANGUL",
    "THAI",
    "LAO",
    "KHMER",
    "MYANMAR",
    "TIBETAN",
)


def is_word_letter(character: str) -> bool:
    """A letter, or an accent on one, in a script that puts spaces between its words."""
    if character.isascii():
        return character.isalpha()
    if unicodedata.category(character)[0] not in "LM":
        return False
    return not unicodedata.name(character, "").startswith((*_UNSPACED, "VARIATION"))


def alternatives(marks: tuple[str, ...]) -> str:
    """A pattern for any mark. An emoji may be typed with or without its invisible variation selector."""
    return "|".join(re.escape(mark) + "\ufe0f?" for mark in sorted(marks, key=len, reverse=True)) or "(?!)"


@lru_cache(maxsize=64)
def _one_mark(marks: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(alternatives(marks))


def _joins(text: str, at: int) -> bool:
    """Whether the characters on the two sides of a position belong to one word or one number."""
    if not 0 < at < len(text):
        return False
    before, after = text[at - 1], text[at]
    if before.islower() and after.isupper():  # 2xVP
        return False
    return (is_word_letter(before) and is_word_letter(after)) or (before.isdigit() and after.isdigit())


def whole_marks(text: str, start: int, end: int, marks: tuple[str, ...]) -> Iterator[tuple[int, int]]:
    """Of some adjacent marks, as in `2GG`, returns those that are not part of a longer word."""
    found = [match.span() for match in _one_mark(marks).finditer(text, start, end)]
    while found and text[slice(*found[-1])].isalnum() and _joins(text, found[-1][1]):
        if _takes_an_ending(text, *found[-1]):
            break
        found.pop()
    while found and text[slice(*found[0])].isalnum():
        if not _joins(text, found[0][0]) and not _ends_a_contraction(text, *found[0]):
            break
        del found[0]
    return iter(found)


def _takes_an_ending(text: str, start: int, end: int) -> bool:
    """As VP does in VPs. A single capital may just begin a word."""
    return end - start > 1 and text[start:end].isupper() and text[end].islower()


def _ends_a_contraction(text: str, start: int, end: int) -> bool:
    """As T does in DON'T."""
    is_one_letter = end - start == 1 and text[start].isalpha()
    return is_one_letter and start > 1 and text[start - 1] in "'’" and text[start - 2].isalpha()
