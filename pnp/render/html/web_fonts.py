"""The fonts of a web page, cut down to its characters and written into its style sheet."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Iterator

import uharfbuzz as hb

from pnp.model.faces import Typeface
from pnp.text.families import font_of
from pnp.text.font import Font
from pnp.text.subsetting import pin_axes

_ALWAYS = " 0123456789."  # what lists are numbered with


class WebFonts:
    """What a font lacks, or a style that it has no face for, is left to the browser."""

    def __init__(self) -> None:
        self._names: dict[Typeface, str] = {}
        self._used: dict[tuple[Typeface, bool, bool], set[str]] = defaultdict(lambda: set(_ALWAYS))

    def family(self, typeface: Typeface) -> str:
        """A value for `font-family`. No name of the designer's is written into the style sheet."""
        names = (
            self._names.setdefault(own, f"f{len(self._names)}") for own in (typeface, *typeface.fallback)
        )
        return f"{','.join(names)},system-ui,sans-serif"

    def use(self, typeface: Typeface, bold: bool, italic: bool, characters: Iterable[str]) -> None:
        self.family(typeface)
        for own in (typeface, *typeface.fallback):
            self._used[own, bold, italic].update(characters)

    def rules(self) -> Iterator[str]:
        faces: dict[tuple[str, bool, bool], tuple[Font, set[str]]] = {}
        for (typeface, bold, italic), characters in self._used.items():
            font = font_of(typeface, bold, italic)
            style = self._names[typeface], bold and not font.emboldened, italic and not font.slanted
            faces.setdefault(style, (font, set()))[1].update(characters)
        for (name, bold, italic), (font, characters) in faces.items():
            if data := _subset(font, characters):
                yield (
                    f"@font-face{{font-family:{name};font-weight:{700 if bold else 400};"
                    f"font-style:{'italic' if italic else 'normal'};"
                    f"src:url(data:font/otf;base64,{b64encode(data).decode()})}}"
                )


def _subset(font: Font, characters: set[str]) -> bytes | None:
    """With its kerning and ligatures, as the browser shapes the text itself."""
    request = hb.SubsetInput()
    request.unicode_set.update(sorted(map(ord, characters)))
    request.flags = hb.SubsetFlags.NO_HINTING
    pin_axes(request, font)
    try:
        return bytes(hb.SubsetPlan(font.face, request).execute().blob.data)
    except (RuntimeError, MemoryError):
        return None
