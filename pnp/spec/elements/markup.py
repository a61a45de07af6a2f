"""Text into spans: the game's shorthand always, and **bold**, *italic* and :icons: on request."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Protocol

from msgspec.structs import replace

from pnp.model.colors import BLACK, Color
from pnp.model.faces import Asset, InlineIcon, Span
from pnp.spec.elements.emphasis_stars import ICON, Stars, emphasis
from pnp.spec.elements.shorthand import Shorthand, alternatives, whole_marks

_ICON_OR_STARS = r"(?<![^\W\d]):(?P<icon>[^\W\d_][\w/-]*):|(?P<stars>\*+)"
_MARKUP = rf"\\(?P<escaped>[*:\\])|{_ICON_OR_STARS}"
# The last form, as in <color red> or <font color=red>, is matched so that it is refused and not printed.
_TAG = (
    r"<(?P<closes>/?)(?P<tag>[a-zA-Z]+)"
    r"(?: *=(?P<value>[^<>]*)|(?i:(?<=<size)|(?<=<color)|(?<=<colour)|(?<=<font))[ :][^<>]*)?>"
)
_RICH = rf"\\(?P<escaped>[*:<\\])|{_ICON_OR_STARS}|{_TAG}"


class TagReader(Protocol):
    def read(self, closes: bool, name: str, value: str | None) -> None: ...

    def apply(self, span: Span) -> Span: ...


@lru_cache(maxsize=64)
def _pattern(marks: tuple[str, ...], markup: str) -> re.Pattern[str]:
    return re.compile(f"(?P<own>(?:{alternatives(marks)})+)" + (f"|{markup}" if markup else ""))


def inline_icon(icon: InlineIcon, text_color: Color) -> InlineIcon:
    """A packaged icon has no colour of its own, so it takes the text's."""
    return replace(icon, tint=text_color) if icon.tint is None and icon.art.takes_color else icon


def spans_of(
    text: str,
    shorthand: Shorthand,
    *,
    bold: bool = False,
    italic: bool = False,
    color: Color = BLACK,
    icons: Callable[[str], Asset] | None = None,
    tags: TagReader | None = None,
    doubts: list[str] | None = None,
) -> tuple[Span | InlineIcon, ...]:
    """Markup is read only if `icons` is given to look names up with, and rich text's tags only with `tags`.

    Italics that may not be meant are added to `doubts`.
    """
    if not shorthand and not icons:
        return (Span(text, bold, italic),)
    tokens = _Tokens(text, shorthand, icons, tags)
    stars = emphasis(
        tokens.outline, [t for t in tokens.found if isinstance(t, Stars)], [] if doubts is None else doubts
    )
    spans: list[Span | InlineIcon] = []
    strong, slanted = int(bold), int(italic)
    for token in tokens.found:
        if isinstance(token, InlineIcon):
            spans.append(inline_icon(token, color))
            continue
        if isinstance(token, Stars):
            run = next(stars)
            token = replace(token.style, text="*" * run.printed)
            strong, slanted = strong + run.bold, slanted + run.italic
        span = replace(token, bold=token.bold or strong > 0, italic=token.italic or slanted > 0)
        if spans and isinstance(last := spans[-1], Span) and replace(last, text=span.text) == span:
            spans[-1] = replace(span, text=last.text + span.text)
        elif span.text:
            spans.append(span)
    return tuple(spans)


class _Tokens:
    """A text as spans, icons and runs of stars, with its tags applied."""

    def __init__(
        self, text: str, shorthand: Shorthand, icons: Callable[[str], Asset] | None, tags: TagReader | None
    ) -> None:
        self.found: list[Span | InlineIcon | Stars] = []
        self.outline = ""  # the text as the stars see it: without tags, and with ICON for each mark or icon
        self._tags = tags
        marks, position = tuple(shorthand), 0
        for match in _pattern(marks, _RICH if tags else _MARKUP if icons else "").finditer(text):
            if match["own"]:
                for start, end in whole_marks(text, *match.span(), marks):
                    self._add(Span(text[position:start]))
                    self._add(shorthand[text[start:end].rstrip("\ufe0f")], ICON)
                    position = end
                continue
            self._add(Span(text[position : match.start()]))
            position = match.end()
            if match["escaped"]:
                self._add(Span(match["escaped"]))
            elif match["icon"] and icons:
                self._add(InlineIcon(icons(match["icon"])), ICON)
            elif match["stars"]:
                start = len(self.outline)
                self.found.append(Stars(start, start + len(match[0]), self._tagged(Span(""))))
                self.outline += match[0]
            elif tags:
                tags.read(bool(match["closes"]), match["tag"], match["value"])
        self._add(Span(text[position:]))

    def _tagged(self, span: Span) -> Span:
        return self._tags.apply(span) if self._tags else span

    def _add(self, token: Span | InlineIcon, seen_as: str = "") -> None:
        if isinstance(token, Span):
            self.found.append(self._tagged(token))
            self.outline += seen_as or token.text
            return
        if self._tags:
            style = self._tagged(Span(""))
            token = replace(inline_icon(token, style.color) if style.color else token, look=style.look)
        self.found.append(token)
        self.outline += seen_as
