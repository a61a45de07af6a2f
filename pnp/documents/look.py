"""The colours and fonts of a document."""

from msgspec import Struct
from msgspec.structs import replace

from pnp.model.colors import BLACK, WHITE, Color
from pnp.model.faces import DEFAULT_TYPEFACE, Typeface
from pnp.model.game import Rulebook

INK = Color(0x1D, 0x1D, 0x21)
QUIET_INK = Color(0x5A, 0x5A, 0x62)
_READABLE_CONTRAST = 5.5  # on white, which leaves 4.5 on a tint


class Look(Struct, frozen=True):
    accent: Color = Color(0x22, 0x44, 0x66)
    paper_color: Color | None = None
    font: Typeface = DEFAULT_TYPEFACE
    heading_font: Typeface = DEFAULT_TYPEFACE
    low_ink: bool = False
    bold: bool = True  # if not, colour takes its place
    hyphenation: str = ""  # the dictionary by which paragraphs are hyphenated

    @property
    def strong(self) -> Color:
        """The accent, darkened until small text in it, or white text on it, can be read."""
        color = self.accent._replace(alpha=1.0)
        while color.contrast(WHITE) < _READABLE_CONTRAST:
            color = color.mixed(BLACK, 0.06)
        return color

    @property
    def tint(self) -> Color:
        """Behind call-outs and table heads: always pale enough for text in `strong`."""
        color = (self.paper_color or self.accent.mixed(WHITE, 0.9))._replace(alpha=1.0)
        while color.contrast(WHITE) > 1.22:
            color = color.mixed(WHITE, 0.1)
        return color

    @property
    def hairline(self) -> Color:
        return self.strong.mixed(WHITE, 0.72)


def house_look(rulebook: Rulebook) -> Look:
    """For the papers that pnp itself writes: the game's colours, and the usual font.

    The game's own fonts are the fallback, for names in a script that only they have.
    """
    own = tuple(font for font in (rulebook.font, rulebook.heading_font) if font.regular)
    font = replace(DEFAULT_TYPEFACE, fallback=own)
    return Look(rulebook.accent, rulebook.paper_color, font, font)
