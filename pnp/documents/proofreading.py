"""Whether a document's fonts can print all of its text."""

import math
import unicodedata
from collections import defaultdict
from collections.abc import Callable

from msgspec.structs import replace

from pnp.documents.document import Document, Text
from pnp.documents.layout.typography import CODE_FONT
from pnp.documents.look import Look
from pnp.model.faces import Span, TextStyle, Typeface
from pnp.model.findings import Finding, Where
from pnp.text.families import font_of
from pnp.text.font import FontError
from pnp.text.typeset import break_lines


def proofread(document: Document, what: str, locate: Callable[[str], Where], fonts_at: Where) -> Document:
    """The document, with a finding for each character that no font has; or emptied, if a font is unusable.

    `locate` gives the line that a character came from.
    """
    try:
        missing = _missing_characters(document)
    except FontError as problem:
        finding = Finding("error", "bad-font", str(problem), fonts_at)
        return replace(document, blocks=(), notes={}, look=Look(), findings=(*document.findings, finding))
    findings = list(document.findings)
    for char in dict.fromkeys(missing):
        name = f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip()
        message = f"no font has {char!r} ({name}) for the {what}; choose one that has it, or take it out"
        findings.append(Finding("error", "missing-glyph", message, locate(char)))
    return replace(document, findings=tuple(findings))


def _missing_characters(document: Document) -> str:
    words: dict[tuple[Typeface, bool, bool], dict[str, None]] = defaultdict(dict)
    look = document.look
    for text, in_heading in (*document.all_text(), (Text(document.foot), False)):
        usual = look.heading_font if in_heading else look.font
        bold = look.bold and (text.bold or in_heading)
        own = words[CODE_FONT if text.code else text.typeface or usual, bold, text.italic]
        if not (text.text.isascii() and text.text.isprintable()):  # the packaged fonts have all of these
            own.update(dict.fromkeys(text.text.split(" ")))
    for typeface, bold, italic in words:
        for face in (typeface, *typeface.fallback):
            font_of(face, bold, italic)
            font_of(face, look.bold, italic)  # a table's head makes any text bold
    return "".join(
        line.missing
        for (typeface, bold, italic), own in words.items()
        for line in break_lines([Span(" ".join(own), bold, italic)], TextStyle(typeface), math.inf)
    )
