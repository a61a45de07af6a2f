"""Which stars in a text make it bold or italic, and which are printed."""

import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp.model.faces import Span
from pnp.spec.elements.shorthand import is_word_letter

ICON = "\ufffc"  # stands for an icon or a shorthand in the text around a run of stars

_NEVER_FIRST, _NEVER_LAST = tuple("/)]},;"), tuple("/([{")  # of what is emphasised


class Stars(NamedTuple):
    """A run of stars."""

    start: int  # in the text
    end: int
    style: Span  # of those that are printed


class Emphasis(NamedTuple):
    printed: int  # how many of the run's stars
    bold: int  # how the run changes the depth of each
    italic: int


def _holds_a_word(words: str) -> bool:
    return any(c.isalnum() or c == ICON or unicodedata.category(c) == "So" for c in words)


def _emphasises(words: str, before: str, after: str, stars: int) -> bool:
    """Whether the stars mark emphasis. They do not in `*/*`, `2*X and 3*Y` or `(4*) or 5*`."""
    if stars == 2:
        return words != "/"
    if not _holds_a_word(words) or words.startswith(_NEVER_FIRST) or words.endswith(_NEVER_LAST):
        return False
    return not (before.isdigit() and (after.isalnum() or " " in words))


def _is_doubtful(words: str, before: str, after: str) -> bool:
    """Whether the stars may be meant as multiplication, as in `X*Y and Z*W` or `a*b*c`."""
    joined = [
        is_word_letter(before) or before == ")",
        is_word_letter(after) or after.isdigit() or after == "(",
    ]
    return all(joined) or (any(joined) and " " in words)


def emphasis(text: str, runs: Sequence[Stars], doubts: list[str]) -> Iterator[Emphasis]:
    """For each run. A star that nothing closes is printed. Doubtful italics are added to `doubts`."""
    left = [run.end - run.start for run in runs]
    changes = [[0, 0] for _ in runs]
    unclosed: list[int] = []
    for index, run in enumerate(runs):
        before, after = text[run.start - 1 : run.start], text[run.end : run.end + 1]
        if before.isdigit() and after.isdigit():  # 2*3
            continue
        while before.strip() and left[index] and unclosed:
            first = unclosed[-1]
            used = min(left[first], left[index], 2)
            start = runs[first].start
            pair = text[runs[first].end : run.start], text[start - 1 : start], after
            if not _emphasises(*pair, used):
                unclosed.pop()
                continue
            if used == 1 and _is_doubtful(*pair):
                doubts.append(f"*{pair[0]}*")
            changes[first][2 - used] += 1
            changes[index][2 - used] -= 1
            left[first] -= used
            left[index] -= used
            if not left[first]:
                unclosed.pop()
        if after.strip() and left[index] and (left[index] > 1 or not after.startswith(_NEVER_FIRST)):
            unclosed.append(index)
    return (Emphasis(printed, *change) for printed, change in zip(left, changes, strict=True))
