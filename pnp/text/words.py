"""Spans as paragraphs of shaped words, which can then be broken into lines at any size."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from pnp.model.faces import InlineIcon, Span, TextStyle
from pnp.text.breaks import SOFT_HYPHEN, SPACES, split_words
from pnp.text.direction import embedding_levels, has_right_to_left
from pnp.text.fallback import font_stack, han_region
from pnp.text.runs import joined
from pnp.text.shaping import Fragment, IconSlot, Part, Voice, shape

ICON = "\ufffc"  # stands for an inline icon in a line's text

_CONTEXT = 5  # how many characters HarfBuzz looks at on either side
_NEWLINE = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")

Stretch = tuple[str, Voice, InlineIcon | None]
Mark = tuple[Voice, InlineIcon | None]  # how one character is set


class Word(Struct, frozen=True, gc=False):
    """Text with no line break in it, shaped both for the middle of a line and for the end of one."""

    text: str
    parts: tuple[Part, ...]  # with the spaces after it
    ems: float
    gaps: int  # how many times letter spacing is added
    last_parts: tuple[Part, ...]  # without them, and with a hyphen for a soft one
    last_ems: float
    last_gaps: int
    missing: str
    marks: Sequence[Mark]  # for each character, or one for all


class Paragraph(Struct, frozen=True):
    words: list[Word]
    right_to_left: bool = False
    reordered: bool = False  # some of it runs from right to left
    one_font: bool = False  # which has all its letters, in one colour and with no icons: a line is one run
    after_tabs: tuple["Paragraph", ...] = ()  # the stretches that follow each tab; `words` precede the first


def paragraphs_of(spans: Sequence[Span | InlineIcon], style: TextStyle) -> list[Paragraph]:
    """Newlines at the very end are dropped: YAML's blocks and spreadsheets' cells leave them there."""
    if len(spans) == 1 and isinstance(only := spans[0], Span) and _is_plain(only.text):
        return [_in_one_voice(only.text, _voice(only, style, ""), is_plain=True)]
    tabbed = bool(style.tabs or style.paragraphs)
    region = han_region("".join([span.text for span in spans if isinstance(span, Span)]))
    found: list[list[Stretch]] = [[]]
    for span in spans:
        if isinstance(span, InlineIcon):
            found[-1].append((ICON, _voice(Span("", look=span.look), style, ""), span))
            continue
        voice = _voice(span, style, region)
        for number, text in enumerate(_NEWLINE.split(span.text if tabbed else span.text.replace("\t", " "))):
            if number:
                found.append([])
            if text:
                found[-1].append((text, voice, None))
    while found and not any(text.strip(SPACES) for text, _, _ in found[-1]):
        found.pop()
    return list(map(_tabbed_paragraph if tabbed else _paragraph, found))


def _voice(span: Span, style: TextStyle, region: str) -> Voice:
    stack = font_stack(span.typeface or style.typeface, span.bold, span.italic, region)
    return Voice(stack, span.color, bool(style.letter_spacing), 0, span.look)


def _tabbed_paragraph(stretches: list[Stretch]) -> Paragraph:
    cells: list[list[Stretch]] = [[]]
    for text, voice, icon in stretches:
        for number, part in enumerate(text.split("\t")):
            if number:
                cells.append([])
            if part:
                cells[-1].append((part, voice, icon))
    first, *others = map(_paragraph, cells)
    return replace(first, after_tabs=tuple(others)) if others else first


def _is_plain(text: str) -> bool:
    """One paragraph of ASCII, as most texts are."""
    return text.isascii() and text.isprintable() and bool(text.strip())


def _in_one_voice(text: str, voice: Voice, *, is_plain: bool) -> Paragraph:
    words = list(map(_vocabulary(voice).__getitem__, split_words(text)))
    return Paragraph(words, one_font=is_plain and voice.stack.has_ascii)


def _paragraph(stretches: list[Stretch]) -> Paragraph:
    while stretches and stretches[-1][0].endswith(SOFT_HYPHEN):  # it breaks no word, so it is not shown
        text, voice, _ = stretches.pop()
        if text := text.rstrip(SOFT_HYPHEN):
            stretches.append((text, voice, None))
    text = "".join([stretch[0] for stretch in stretches])
    reordered = has_right_to_left(text)
    if len(stretches) == 1 and not reordered and not stretches[0][2]:
        return _in_one_voice(text, stretches[0][1], is_plain=_is_plain(text))
    marks = [(voice, icon) for own, voice, icon in stretches for _ in own]
    base = 0
    if reordered:
        base, levels = embedding_levels(text)
        marks = [
            (replace(voice, level=level), icon) for (voice, icon), level in zip(marks, levels, strict=True)
        ]
    words, start = [], 0
    for word in split_words(text):
        words.append(_marked_word(word, marks[start : start + len(word)]))
        start += len(word)
    return Paragraph(words, bool(base), reordered)


class _Vocabulary(dict[str, Word]):
    """The words shaped so far in one voice. It starts afresh when it is full."""

    _LIMIT = 25_000

    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self.space = shape(voice, " ")
        self.marks = ((voice, None),)

    def __missing__(self, text: str) -> Word:
        if len(self) >= self._LIMIT:
            self.clear()
        body = text.rstrip(SPACES)
        spaces = text[len(body) :]
        tail = self.space if spaces == " " else shape(self.voice, spaces)
        word = self[text] = _word(text, shape(self.voice, body), tail, self.marks)
        return word


_vocabulary = lru_cache(maxsize=32)(_Vocabulary)


def _marked_word(text: str, marks: list[Mark]) -> Word:
    """A word in which the voice may change, or which holds icons."""
    voice, icon = marks[0]
    if not icon and marks.count(marks[0]) == len(marks):
        return _vocabulary(voice)[text]
    end = len(text.rstrip(SPACES))
    return _word(text, tuple(_parts(text[:end], marks[:end])), tuple(_parts(text[end:], marks[end:])), marks)


def split_word(word: Word, start: int, end: int, *, hyphen: bool) -> Word:
    """Some of a word's characters, shaped anew. With `hyphen`, it shows one at the end of a line."""
    text = word.text[start:end] + SOFT_HYPHEN * hyphen
    if len(word.marks) == 1:
        return _marked_word(text, list(word.marks) * len(text))
    return _marked_word(text, [*word.marks[start:end], *[(word.marks[end - 1][0], None)] * hyphen])


def _parts(text: str, marks: list[Mark]) -> Iterator[Part]:
    start = 0
    for (voice, icon), group in groupby(marks):
        end = start + len(list(group))
        if icon:
            yield from [IconSlot(voice, icon)] * (end - start)
        else:
            yield from shape(
                voice, text[start:end], text[max(0, start - _CONTEXT) : start], text[end : end + _CONTEXT]
            )
        start = end


def _word(text: str, body: tuple[Part, ...], spaces: tuple[Part, ...], marks: Sequence[Mark]) -> Word:
    parts = _joined(body, spaces)
    last = body + shape(body[-1].voice, "-") if body and text.endswith(SOFT_HYPHEN) else body
    ems = last_ems = 0.0
    missing = ""
    for part in parts:
        ems += part.ems
        if isinstance(part, Fragment) and 0 in part.glyphs.ids:
            pairs = zip(part.glyphs.texts, part.glyphs.ids, strict=True)
            missing += "".join(own for own, glyph in pairs if not glyph)
    if not text.isascii() and max(text) >= "\u20dd":
        from pnp.text.sequences import unjoined

        missing += "".join(unjoined(text, parts))
    for part in last:
        last_ems += part.ems
    if parts and parts[0].voice.tracked:
        return Word(text, parts, ems, count_gaps(parts), last, last_ems, count_gaps(last), missing, marks)
    return Word(text, parts, ems, 0, last, last_ems, 0, missing, marks)


def _joined(body: tuple[Part, ...], spaces: tuple[Part, ...]) -> tuple[Part, ...]:
    """A plain word and its space become one fragment, which halves the work of placing a line."""
    if len(body) == len(spaces) == 1:
        word, space = body[0], spaces[0]
        if (
            isinstance(word, Fragment)
            and isinstance(space, Fragment)
            and word.font is space.font
            and word.voice is space.voice
            and word.scale == space.scale
            and not (word.voice.level or word.joined)
        ):
            glyphs, advance = joined((word.glyphs, space.glyphs)), word.advance + space.advance
            ems, bottom, top = word.ems + space.ems, min(word.bottom, space.bottom), max(word.top, space.top)
            return (Fragment(word.voice, word.font, word.scale, ems, glyphs, advance, bottom, top),)
    return body + spaces


def count_gaps(parts: Sequence[Part]) -> int:
    return sum(sum(part.gaps()) if isinstance(part, Fragment) else 1 for part in parts)
