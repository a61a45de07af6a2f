"""`markup: rich`: tags such as <color=red>, and lines that are headings, list items or rules."""

import re
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from pnp.model import limits
from pnp.model.colors import parse_color
from pnp.model.faces import InlineIcon, Look, Span, Typeface
from pnp.model.findings import suggest
from pnp.model.flow import ParagraphStyle
from pnp.spec.yaml import value_types as v

Spans = tuple[Span | InlineIcon, ...]

_NEWLINE = re.compile(r"(?i)(?<!\\)</?br ?/?>|\r\n|[\n\r\v\f\x85\u2028\u2029]")
_TAB = re.compile(r"(?i)(?<!\\)<tab ?/?>")
_HEADING = re.compile(r"(#{1,3})[ \xa0]+")
_LIST_ITEM = re.compile(r"( *)(?:[-*•]|(\d{1,3}[.)]))[ \xa0]+(?=\S)")
_RULE = re.compile(r" *-{3,} *")
_ALIGNED = re.compile(r"(?i)<(left|center|right)>(.*?)(?:</\1>)? *")
_ESCAPED_START = re.compile(r"^( *\d*)\\([-#.)•<])")

_HEADING_SCALES = {"#": 1.4, "##": 1.18, "###": 1.0}
_BULLETS = "•–"
# In ems.
_BEFORE_HEADING = 0.45
_BULLET_WIDTH, _DIGIT_WIDTH = 0.9, 0.55
_RULE_HEIGHT = 0.6
_SCRIPT_SCALE, _SUPERSCRIPT, _SUBSCRIPT = 0.65, 0.36, -0.14

_WITH_VALUE = {"size": "<size=14>", "color": "<color=red>", "font": "<font=Ubuntu>"}
_NAMES = ("b", "i", "u", "s", "sup", "sub", *_WITH_VALUE)
_AT_LINE_START = ("left", "center", "right")


class Tags:
    """The tags that are open, as text is read. One that is never closed lasts to the end."""

    def __init__(self, size: float, typeface: Callable[[str], Typeface]) -> None:
        self._size = size
        self._typeface = typeface
        self._open: list[tuple[str, Any]] = []

    def read(self, closes: bool, name: str, value: str | None) -> None:
        name = name.lower().replace("colour", "color")
        if name in _AT_LINE_START:
            raise ValueError(f"'<{name}>' aligns a whole line, so it must be at the start of a line")
        if name not in _NAMES:
            advice = suggest(name, (*_NAMES, *_AT_LINE_START, "br", "tab"))
            raise ValueError(f"'<{name[:40]}>' is not a tag (to print it, write \\< for the <); {advice}")
        if not closes:
            if len(self._open) >= limits.NESTING:
                raise ValueError(
                    f"more than {limits.NESTING} tags are open at once; close some, as in </{name}>"
                )
            self._open.append((name, self._value(name, value)))
        elif opened := [index for index, (other, _) in enumerate(self._open) if other == name]:
            del self._open[opened[-1]]
        else:
            raise ValueError(f"'</{name}>' has no opening tag; put <{name}> before it, or remove it")

    def _value(self, name: str, written: str | None) -> Any:
        value = (written or "").strip(" \"'“”‘’")
        if (name in _WITH_VALUE) != bool(value):
            raise ValueError(f"'<{name}>' should be written as in {_WITH_VALUE.get(name, f'<{name}>')}")
        if name == "size":
            return (
                v.font_size(v.relative(value)[0] * self._size if value.endswith("%") else value) / self._size
            )
        return parse_color(value) if name == "color" else self._typeface(value) if name == "font" else None

    def apply(self, span: Span) -> Span:
        """A shorthand's own colour and font win over the tags'."""
        if not self._open:
            return span
        scale, script, rise = 1.0, 1.0, 0.0
        for name, value in self._open:
            if name == "size":
                scale = value
            elif name in ("sup", "sub"):
                rise += scale * script * (_SUPERSCRIPT if name == "sup" else _SUBSCRIPT)
                script *= _SCRIPT_SCALE
        last = dict(self._open)
        return Span(
            span.text,
            span.bold or "b" in last,
            span.italic or "i" in last,
            span.color or last.get("color"),
            span.typeface or last.get("font"),
            Look(scale * script, rise, "u" in last, "s" in last),
        )


def read_rich_text(
    text: str, tags: Tags, read: Callable[[str, Tags], Spans]
) -> tuple[Spans, tuple[ParagraphStyle, ...]]:
    """`read` gives the spans of some words, with their stars, icons and tags."""
    lines = _NEWLINE.split(_TAB.sub("\t", text))
    items = [_LIST_ITEM.match(line) for line in lines]
    digits = max((len(item[2]) - 1 for item in items if item and item[2]), default=0)
    spans: list[Span | InlineIcon] = []
    paragraphs = []
    for number, (line, item) in enumerate(zip(lines, items, strict=True)):
        if item:
            own, paragraph = _list_item(item, digits, tags)
            own += read(line[item.end() :], tags)
        else:
            own, paragraph = _paragraph(line, tags, read)
        spans += (Span("\n"), *own) if number else own
        paragraphs.append(paragraph)
    return tuple(spans), tuple(paragraphs)


def _list_item(item: re.Match[str], digits: int, tags: Tags) -> tuple[Spans, ParagraphStyle]:
    """Its bullet or number, and its indent. Each two spaces before it nest it one deeper."""
    depth = min(len(item[1]) // 2, 5)
    hang = _BULLET_WIDTH + (digits * _DIGIT_WIDTH - 0.2 if item[2] else 0.0)
    marker = tags.apply(Span((item[2] or _BULLETS[depth % 2]) + "\t"))
    scale = marker.look.scale
    return (marker,), ParagraphStyle(indent=(depth * (_BULLET_WIDTH + 0.3) + hang) * scale, hang=hang * scale)


def _paragraph(line: str, tags: Tags, read: Callable[[str, Tags], Spans]) -> tuple[Spans, ParagraphStyle]:
    if _RULE.fullmatch(line):
        return (Span("\xa0", look=Look(_RULE_HEIGHT)),), ParagraphStyle(rule=True)
    align: Any = None
    if aligned := _ALIGNED.fullmatch(line):
        align, line = aligned[1].lower(), aligned[2]
    if not (heading := _HEADING.match(line)):
        return read(_ESCAPED_START.sub(_unescaped, line), tags), ParagraphStyle(align=align)
    spans = tuple(
        _in_heading(span, _HEADING_SCALES[heading[1]]) for span in read(line[heading.end() :], tags)
    )
    return spans, ParagraphStyle(align=align, space_before=_BEFORE_HEADING)


def _unescaped(match: re.Match[str]) -> str:
    return match[0] if match[2] == "<" else match[1] + match[2]


def _in_heading(span: Span | InlineIcon, scale: float) -> Span | InlineIcon:
    look = replace(span.look, scale=span.look.scale * scale, rise=span.look.rise * scale)
    return replace(span, look=look, bold=True) if isinstance(span, Span) else replace(span, look=look)
