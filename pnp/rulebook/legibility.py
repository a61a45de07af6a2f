"""Whether a document's fonts can print all of its text."""

import math
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator

from pnp.model.faces import Span, TextStyle, Typeface
from pnp.model.findings import Finding, Where
from pnp.rulebook.document import Document, Text, all_text
from pnp.rulebook.setting import CODE_FONT
from pnp.text.typeset import break_lines


def missing_characters(document: Document, what: str, locate: Callable[[str], Where]) -> Iterator[Finding]:
    """`locate` gives the line that a piece of text came from."""
    words: dict[tuple[Typeface, bool, bool], dict[str, None]] = defaultdict(dict)
    look = document.look
    for text, in_heading in (*all_text(document.blocks), (Text(document.foot), False)):
        if not (text.text.isascii() and text.text.isprintable()):  # the packaged fonts have all of these
            typeface = (
                CODE_FONT if text.code else text.typeface or (look.heading_font if in_heading else look.font)
            )
            words[typeface, text.bold or in_heading, text.italic].update(dict.fromkeys(text.text.split(" ")))
    missing = "".join(
        line.missing
        for (typeface, bold, italic), own in words.items()
        for line in break_lines([Span(" ".join(own), bold, italic)], TextStyle(typeface), math.inf)
    )
    for char in dict.fromkeys(missing):
        name = f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip()
        yield Finding(
            "error",
            "missing-glyph",
            f"no font has {char!r} ({name}), which the {what} prints; "
            "choose a font that has it, make it `shorthand` for an icon, or take it out",
            locate(char),
        )
