"""Text into spans: the game's shorthand always, and **bold**, *italic* and :icons: on request."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache

from msgspec.structs import replace

from pnp.model.colors import BLACK, Color
from pnp.model.faces import Asset, InlineIcon, Span

Shorthand = Mapping[str, Span | InlineIcon]

_MARKUP = r"\\(?P<escaped>[*:\\])|(?<![^\W\d]):(?P<icon>[^\W\d_][\w/-]*):|(?P<stars>\*+)"


@lru_cache(maxsize=64)
def _pattern(marks: tuple[str, ...], markup: bool) -> re.Pattern[str]:
    # An emoji is typed with or without its variation selector, and nobody can see which.
    longest_first = sorted(marks, key=len, reverse=True)
    own = "|".join(re.escape(mark) + "\ufe0f?" for mark in longest_first) or "(?!)"
    return re.compile(f"(?P<own>{own})" + (f"|{_MARKUP}" if markup else ""))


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
) -> tuple[Span | InlineIcon, ...]:
    """Markup is read only if `icons` is given to look names up with."""
    if not shorthand and not icons:
        return (Span(text, bold, italic),)
    tokens = list(_tokens(text, shorthand, icons))
    spans: list[Span | InlineIcon] = []
    for token, strong, slanted in _emphasised(tokens):
        if isinstance(token, InlineIcon):
            spans.append(inline_icon(token, color))
            continue
        span = replace(token, bold=token.bold or bold or strong, italic=token.italic or italic or slanted)
        if spans and isinstance(last := spans[-1], Span) and replace(last, text=span.text) == span:
            spans[-1] = replace(span, text=last.text + span.text)
        elif span.text:
            spans.append(span)
    return tuple(spans)


# A run of stars, with whether it can open and whether it can close.
_Stars = tuple[int, bool, bool]


def _tokens(
    text: str, shorthand: Shorthand, icons: Callable[[str], Asset] | None
) -> Iterator[Span | InlineIcon | _Stars]:
    position = 0
    for match in _pattern(tuple(shorthand), icons is not None).finditer(text):
        yield Span(text[position : match.start()])
        position = match.end()
        if match["own"]:
            yield shorthand[match["own"].rstrip("\ufe0f")]
        elif match["escaped"]:
            yield Span(match["escaped"])
        elif match["icon"] and icons:
            yield InlineIcon(icons(match["icon"]))
        else:
            before, after = text[: match.start()][-1:], text[position : position + 1]
            between_digits = before.isdigit() and after.isdigit()  # 2*3
            yield (
                len(match[0]),
                bool(after.strip()) and not between_digits,
                bool(before.strip()) and not between_digits,
            )
    yield Span(text[position:])


def _emphasised(tokens: list[Span | InlineIcon | _Stars]) -> Iterator[tuple[Span | InlineIcon, bool, bool]]:
    """Each token with whether it is bold and italic. A star that nothing closes is printed."""
    runs = {index: token for index, token in enumerate(tokens) if isinstance(token, tuple)}
    left = {index: stars for index, (stars, _, _) in runs.items()}
    changes: list[list[int]] = [[0, 0] for _ in tokens]  # to the depth of bold and of italic
    open_runs: list[int] = []
    for index, (_, opens, closes) in runs.items():
        while closes and left[index] and open_runs:
            start = open_runs[-1]
            used = 2 if min(left[start], left[index]) >= 2 else 1
            changes[start][2 - used] += 1
            changes[index][2 - used] -= 1
            left[start] -= used
            left[index] -= used
            if not left[start]:
                open_runs.pop()
        if opens and left[index]:
            open_runs.append(index)
    strong = slanted = 0
    for index, token in enumerate(tokens):
        strong += changes[index][0]
        slanted += changes[index][1]
        yield Span("*" * left[index]) if isinstance(token, tuple) else token, strong > 0, slanted > 0
