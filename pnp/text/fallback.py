"""Which font sets each character."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from pnp.model.faces import Typeface
from pnp.text.families import font_of
from pnp.text.font import Font, FontError
from pnp.text.installed import installed_faces
from pnp.text.packaged import DEFAULT_FAMILY, HEAVY_FONTS, SYMBOL_FAMILIES

# Unicode's default-ignorable characters, which steer shaping and print nothing.
IGNORABLE = re.compile(
    "[\xad\u034f\u061c\u17b4\u17b5\u180b-\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\ufe00-\ufe0f\ufeff\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
_SYMBOL_CAP_HEIGHT = 0.714  # of an em: the capitals that Noto's symbols are drawn to stand beside


class FontStack:
    """A typeface in one style, and its fallback fonts."""

    def __init__(self, typeface: Typeface, bold: bool, italic: bool, region: str) -> None:
        self.primary = font_of(typeface, bold, italic)
        # A fallback for a heavy font must be heavy too.
        self._bold = bold or self.primary.weight >= 600 or self.primary.name in HEAVY_FONTS
        self._italic, self._region = italic, region
        # Opened now, so that a misspelt fallback is reported even if no text needs it yet.
        self._own = [font_of(each, bold, italic) for each in _with_fallbacks(typeface)]
        self.has_ascii = all(self.primary.has(chr(code)) for code in range(32, 127))

    def candidates(self, cluster: str) -> Iterator[tuple[Font, float]]:
        for font in self._own:
            yield font, 1.0
        yield font_of(Typeface(DEFAULT_FAMILY), self._bold, self._italic), 1.0
        # Thickening or slanting would spoil a picture, such as the pips of a die.
        styled = unicodedata.category(cluster[0]) != "So"
        bold, italic = self._bold and styled, self._italic and styled
        ratio = self.primary.cap_height / self.primary.units_per_em / _SYMBOL_CAP_HEIGHT
        scale = 1.0 if abs(ratio - 1) < 0.1 else round(min(max(ratio, 0.75), 1.25), 2)
        for family in SYMBOL_FAMILIES:
            yield font_of(Typeface(family), bold, italic), scale
        yield font_of(Typeface("Noto Sans"), self._bold, self._italic), 1.0
        for face in installed_faces(self._region):
            if face.font.get_nominal_glyph(ord(cluster[0])):
                try:
                    yield font_of(Typeface(face.family), bold, italic), 1.0
                    yield font_of(Typeface(face.family)), 1.0  # an italic often has fewer characters
                except FontError:
                    continue  # a damaged font that nobody asked for


def _with_fallbacks(typeface: Typeface) -> Iterator[Typeface]:
    yield typeface
    for fallback in typeface.fallback:
        yield from _with_fallbacks(fallback)


@lru_cache(maxsize=256)
def font_stack(typeface: Typeface, bold: bool, italic: bool, region: str = "") -> FontStack:
    return FontStack(typeface, bold, italic, region)


def han_region(text: str) -> str:
    """The region whose forms of the Han characters suit the text best; empty if it has none."""
    if text.isascii() or max(text) < "\u3000":
        return ""
    if any("\u3041" <= character <= "\u30fa" for character in text):
        return "JP"
    if any("\uac00" <= character <= "\ud7a3" for character in text):
        return "KR"
    han = "".join(character for character in text if "\u3400" <= character <= "\u9fff")
    # A region's old encoding lists the characters that it uses.
    repertoires = {"SC": "gb2312", "TC": "big5", "JP": "shift_jis"}
    return max(repertoires, key=lambda region: len(han.encode(repertoires[region], "ignore"))) if han else ""


@lru_cache(maxsize=16384)
def choose_font(stack: FontStack, cluster: str) -> tuple[Font, float]:
    """The first font that has the whole cluster, or else its first character, and the scale to set it at."""
    visible = IGNORABLE.sub("", cluster)
    if visible and unicodedata.category(visible[0]) != "Cc":
        for needed in dict.fromkeys((visible, visible[0])):
            for font, scale in stack.candidates(needed):
                if _covers(font, needed):
                    return font, scale
    return stack.primary, 1.0


def _covers(font: Font, cluster: str) -> bool:
    if unicodedata.category(cluster[0]) == "Zs" and font.has(" "):
        cluster = cluster[1:]  # HarfBuzz makes every width of space from the plain one
    return all(map(font.has, cluster)) or all(map(font.has, unicodedata.normalize("NFC", cluster)))


def clusters(text: str) -> list[str]:
    """Each character with the marks, selectors and joiners that belong to it."""
    found: list[str] = []
    for character in text:
        if found and (
            unicodedata.category(character)[0] == "M"
            or IGNORABLE.match(character)
            or "\U0001f3fb" <= character <= "\U0001f3ff"  # skin tones
        ):
            found[-1] += character
        else:
            found.append(character)
    return found
