"""From characters to glyphs, with kerning, ligatures and joining."""

import unicodedata
from collections.abc import Iterator
from itertools import pairwise

import uharfbuzz as hb
from msgspec import Struct

from pnp.model.colors import Color
from pnp.model.faces import PLAIN_LOOK, InlineIcon, Look
from pnp.text.fallback import IGNORABLE, FontStack, choose_font, clusters
from pnp.text.font import Font
from pnp.text.runs import Glyphs

_NO_LIGATURES = {"liga": False, "clig": False}
# Letters that touch their neighbours, and so take no letter spacing.
_JOINED_SCRIPTS = {"ARABIC", "SYRIAC", "NKO", "MONGOLIAN", "DEVANAGARI", "BENGALI", "GURMUKHI"}


class Voice(Struct, frozen=True, cache_hash=True):
    """Everything except size that decides how a stretch of text is shaped and merged into runs."""

    stack: FontStack
    color: Color | None  # the text's own if None
    tracked: bool  # set with letter spacing, and so without ligatures
    level: int = 0  # of bidirectional embedding: odd runs from right to left
    look: Look = PLAIN_LOOK


class Fragment(Struct, frozen=True, gc=False):
    """Glyphs of one font, script and voice."""

    voice: Voice
    font: Font
    scale: float  # of the text's size
    ems: float  # its width
    glyphs: Glyphs
    advance: int  # the sum of theirs
    bottom: int  # of its ink, in font units; above `top` if it has none
    top: int
    joined: bool = False

    def gaps(self) -> list[bool]:
        """Which glyphs letter spacing follows: never one that would separate a letter from its marks."""
        advances = self.glyphs.advances
        if self.joined:
            return [False] * len(advances)
        return [bool(step) for step in (advances if self.voice.level % 2 else (*advances[1:], 1))]


class IconSlot(Struct, frozen=True):
    voice: Voice
    icon: InlineIcon

    @property
    def ems(self) -> float:
        """An em, and a little space on both sides."""
        return 1.1 * self.voice.look.scale


Part = Fragment | IconSlot


def shape(voice: Voice, text: str, before: str = "", after: str = "") -> tuple[Fragment, ...]:
    """In reading order. `before` and `after` are the rest of the word, which Arabic letters join to."""
    stack = voice.stack
    if stack.has_ascii and text.isascii() and text.isprintable():
        return (_shape_run(voice, stack.primary, 1.0, text, 0, len(text)),) if text else ()
    if not stack.primary.has("\u2010"):
        text = text.replace("\u2010", "-").replace("\u2011", "-")
    whole, shift = before + text + after, len(before)
    fragments = (
        _shape_run(voice, font, scale, whole, shift + start, shift + end, script in _JOINED_SCRIPTS)
        for font, scale, script, start, end in _itemize(stack, text)
    )
    return tuple(fragment for fragment in fragments if fragment.glyphs.ids)


def _itemize(stack: FontStack, text: str) -> Iterator[tuple[Font, float, str, int, int]]:
    """Stretches of one font and one script. Digits and punctuation go with the letters beside them."""
    chosen, script, start, at = (stack.primary, 1.0), "", 0, 0
    for cluster in clusters(text):
        choice, own = choose_font(stack, cluster), _script(cluster[0])
        if at and (choice != chosen or (own and script and own != script)):
            yield *chosen, script, start, at
            script, start = "", at
        chosen, script, at = choice, own or script, at + len(cluster)
    if IGNORABLE.sub("", text):
        yield *chosen, script, start, at


def _script(character: str) -> str:
    """A letter's name begins with its script, which saves loading a table of scripts."""
    is_letter = unicodedata.category(character) in ("Lu", "Ll", "Lt", "Lo")
    return unicodedata.name(character, "").partition(" ")[0] if is_letter else ""


def _shape_run(
    voice: Voice, font: Font, scale: float, text: str, start: int, end: int, joined: bool = False
) -> Fragment:
    scale *= voice.look.scale
    buffer = hb.Buffer()
    buffer.direction = "rtl" if voice.level % 2 else "ltr"
    buffer.language = "und"  # or else the computer's locale would choose among a font's local forms
    if text.isascii():
        buffer.add_str(text, start, end - start)
        buffer.script = "Latn"  # digits too: many fonts kern them only there
    else:
        buffer.add_codepoints(list(map(ord, text)), start, end - start)
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
        buffer.guess_segment_properties()
    hb.shape(font.hb, buffer, _NO_LIGATURES if voice.tracked and not joined else None)
    infos = buffer.glyph_infos
    if not infos:
        return Fragment(voice, font, scale, 0.0, Glyphs((), (), ()), 0, 0, 0)
    positions = buffer.glyph_positions
    ids, starts = tuple([info.codepoint for info in infos]), [info.cluster for info in infos]
    advances = tuple([position.x_advance for position in positions])
    texts = tuple(text[start:end]) if starts == [*range(start, end)] else _texts(text, starts, end, advances)
    offsets = None
    if [position for position in positions if position.x_offset or position.y_offset]:
        offsets = tuple([(position.x_offset, position.y_offset) for position in positions])
    glyphs, advance = Glyphs(ids, advances, texts, offsets), sum(advances)
    ems = advance * scale / font.units_per_em
    return Fragment(voice, font, scale, ems, glyphs, advance, *font.height_range(ids), joined)


def _texts(text: str, starts: list[int], end: int, advances: tuple[int, ...]) -> tuple[str, ...]:
    """Each cluster's characters, given to one of its glyphs: the first that is not a mark."""
    stops = dict(pairwise([*sorted(set(starts)), end]))
    texts = [""] * len(starts)
    for at in sorted(range(len(starts)), key=lambda at: not advances[at]):
        if starts[at] in stops:
            texts[at] = IGNORABLE.sub("", text[starts[at] : stops.pop(starts[at])])
    return tuple(texts)
