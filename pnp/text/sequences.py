"""Characters that together mean one picture: a keycap, a flag, a skin tone, or joined emoji."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from pnp.text.fallback import IGNORABLE
from pnp.text.shaping import Fragment, Part

_PICTURE = "[\u2190-\u2bff\U0001f000-\U0001faff]\ufe0f?"
_TONE = "[\U0001f3fb-\U0001f3ff]"
_ENCLOSURE = "[\u20dd-\u20e0\u20e2-\u20e4]"
_SEQUENCE = re.compile(
    f".\ufe0f?{_ENCLOSURE}"
    "|[\U0001f1e6-\U0001f1ff]{2}"
    f"|{_PICTURE}(?:{_TONE}|[\U000e0020-\U000e007f]|\u200d{_PICTURE})+"
)


def is_joiner(character: str) -> bool:
    """Whether it has a meaning only as part of such a sequence."""
    return bool(
        re.match(f"{_TONE}|{_ENCLOSURE}|[\u200d\U0001f1e6-\U0001f1ff\U000e0020-\U000e007f]", character)
    )


def unjoined(text: str, parts: Sequence[Part]) -> Iterator[str]:
    """The joining characters of each sequence in a shaped word that its font does not draw as one picture."""
    fragments = [part for part in parts if isinstance(part, Fragment)]
    for sequence in _SEQUENCE.findall(text):
        visible = IGNORABLE.sub("", sequence)
        if not any(_is_one_glyph(visible, each) or _is_enclosed(visible, each) for each in fragments):
            yield from filter(is_joiner, sequence)


def _is_one_glyph(visible: str, fragment: Fragment) -> bool:
    first_alone = fragment.font.hb.get_nominal_glyph(ord(visible[0]))
    pairs = zip(fragment.glyphs.texts, fragment.glyphs.ids, strict=True)
    return any(text == visible and glyph not in (0, first_alone) for text, glyph in pairs)


def _is_enclosed(visible: str, fragment: Fragment) -> bool:
    """Whether the font puts an enclosing mark round its character, and not across it."""
    glyphs = fragment.glyphs
    if unicodedata.category(visible[-1]) != "Me" or visible[-1] not in glyphs.texts[1:]:
        return False
    at = glyphs.texts.index(visible[-1], 1)
    inner, outer = (fragment.font.inks[glyph] for glyph in glyphs.ids[at - 1 : at + 1])
    shift = glyphs.advances[at - 1] + (glyphs.offsets[at][0] if glyphs.offsets else 0)
    return bool(inner and outer and outer.left + shift < inner.left and outer.right + shift > inner.right)
