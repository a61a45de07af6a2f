"""Where a word may be broken, when the whole of it does not fit on a line."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

from pnp.model.faces import TextStyle
from pnp.text.breaks import SPACES
from pnp.text.fallback import clusters
from pnp.text.words import Word, split_word

if TYPE_CHECKING:
    from pyphen import Pyphen

_LETTERS = re.compile(r"[^\W\d_]{5,}")
_ADDRESS = re.compile(r"[\d/@_\\=]|\w\.\w")  # a hyphen in a link or a code would be read as part of it
_LONGEST = 200  # characters


@cache
def _dictionary(language: str) -> "Pyphen":
    from pyphen import Pyphen

    return Pyphen(lang=language, left=2, right=3)


def _syllable_ends(text: str, language: str) -> list[int]:
    """Breaks that change the spelling, as some Hungarian ones do, are left out."""
    if not language or _ADDRESS.search(text):
        return []
    return [
        letters.start() + position
        for letters in _LETTERS.finditer(text)
        for position in _dictionary(language).positions(letters[0])
        if not position.data
    ]


def in_lengths(words: Iterable[Word]) -> Iterator[Word]:
    """Splits enormous words first, since the rest of a word is shaped again each time it is broken."""
    for word in words:
        if len(word.text) <= _LONGEST:
            yield word
            continue
        ends = [*accumulate(map(len, clusters(word.text)))][::-_LONGEST][::-1]
        yield from (split_word(word, start, end, hyphen=False) for start, end in pairwise([0, *ends]))


def broken(
    word: Word, style: TextStyle, em: float, room: float, *, anywhere: bool
) -> tuple[Word, Word] | None:
    """The longest start of the word that fits the room, and the rest; None if no start fits.

    It ends at a syllable if the style has a language. Failing that, it may end `anywhere`.
    """
    text = word.text.rstrip(SPACES)
    hyphen = not _ADDRESS.search(text)

    def longest(ends: list[int]) -> tuple[Word, Word] | None:
        def width(end: int) -> float:
            start = split_word(word, 0, end, hyphen=hyphen)
            return start.last_ems * em + (start.last_gaps - 1) * style.letter_spacing

        if not (fitting := bisect_right(ends, room, key=width)):
            return None
        end = ends[fitting - 1]
        return split_word(word, 0, end, hyphen=hyphen), split_word(word, end, len(word.text), hyphen=False)

    found = longest(_syllable_ends(text, style.language))
    if found or not anywhere:
        return found
    ends = list(accumulate(map(len, clusters(text))))
    return longest([end for end in ends[:-1] if text[end].isalnum() or not hyphen])
