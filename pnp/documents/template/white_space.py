"""Stops invisible white space from changing what a designer's Markdown means."""

import re
from collections.abc import Iterator, Sequence

from pnp.documents.template.escaping import Markdown, MarkedValue, hide

_SPACE = r"(?:[^\S\n]|[\u200b\ufeff])"
_TAG = re.compile(r"\{%[-+]?\s*raw\b.*?endraw\s*[-+]?%\}|\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", re.DOTALL)
_TAG_AND_SPACES = re.compile(f"({_TAG.pattern})({_SPACE}*)", re.DOTALL)
_BLANK = re.compile(f"{_SPACE}*")
_PRINTS_AT_START = re.compile(r"\{%\s*(call|filter|raw)\b")
_PRINTS_AT_END = re.compile(r"end(call|filter|raw)\s*%\}$")

_LIST_MARK = r"(?:[-*+]|\d{1,9}[.)])"
# Where Markdown reads spaces: among a line's opening marks, in a table's rule, and beside a row's outer bars.
_STRUCTURE = re.compile(
    rf"^(?:{_SPACE}|[-|:>])++$|^(?:{_SPACE}|>|(?:{_LIST_MARK}|#{{1,6}})(?={_SPACE}))++|\|{_SPACE}++$",
    re.MULTILINE,
)
_OPENING_MARKS = re.compile(rf"(?: *+(?:>|{_LIST_MARK}(?= )))++ *")
_NEW_ITEM = re.compile(rf"{_LIST_MARK} |>|\|")
_BAR = re.compile(r"(?<!\\)\|")


def with_whole_lines_trimmed(source: str) -> str:
    """Marks the tags, so that a line of nothing but tags vanishes and every other line keeps its spaces.

    Markdown depends on line ends and indents. Jinja's own trimming would take them from any line that begins
    or ends with a tag, and without it a loop could not make a table's rows.
    """
    bare = _TAG.sub(lambda tag: ("x" if tag[0].startswith("{{") else " ") * len(tag[0]), source) + "\n"

    def marked(tag: re.Match[str]) -> str:
        text, spaces = tag.groups()
        if text.startswith("{{"):
            return tag[0]
        has_words = not _BLANK.fullmatch(
            bare, bare.rfind("\n", 0, tag.start()) + 1, bare.find("\n", tag.end())
        )
        keep_start = (has_words or _PRINTS_AT_START.match(text)) and text[2] not in "-+"
        prints = has_words or _PRINTS_AT_END.search(text) or text[-3] == "+"
        keep_end = prints and text[-3] not in "-+"
        marked = text[:2] + "+" * bool(keep_start) + text[2:-2] + "+" * bool(keep_end) + text[-2:]
        return marked + (spaces if prints else "")

    return _TAG_AND_SPACES.sub(marked, source)


def with_plain_spaces(markdown: str) -> str:
    """Word processors leave no-break spaces after `1.`, and on lines that look blank."""

    def plain(found: re.Match[str]) -> str:
        return re.sub(r"[^\S\n\t]", " ", re.sub("[\u200b\ufeff]", "", found[0]))

    return _STRUCTURE.sub(plain, markdown)


def kept_in_place(parts: Sequence[str]) -> Iterator[str]:
    """A template's output, with a value of several lines kept in the cell, item or quote that holds it."""
    line = ""
    for index, part in enumerate(parts):
        if isinstance(part, Markdown) and "\n" in part:
            part = _placed(part, line, parts[index + 1] if index + 1 < len(parts) else "")
        line = (part.rpartition("\n")[2] if "\n" in part else line + part)[:200]
        yield part


def _placed(value: str, before: str, after: str) -> str:
    ends_cell = after.lstrip(" ").startswith("|") and (before.strip() or not value.endswith("\n"))
    if (ends_cell or _BAR.search(before)) and not _BAR.search(value):
        ends_row = value.endswith("\n") and not after.startswith(" ")
        return hide("\n").join(line.strip() for line in value.strip().split("\n")) + "\n" * ends_row
    if isinstance(value, MarkedValue) and (marks := _OPENING_MARKS.match(before)):
        indent = re.sub(r"[^>]", " ", marks[0])
        first, *rest = value.removesuffix("\n").split("\n")
        lines = [first, *(line if _NEW_ITEM.match(line) else indent + line for line in rest)]
        return "\n".join(lines) + "\n" * value.endswith("\n")
    return value
