"""Reading what a template passes to its functions."""

import math
from collections.abc import Collection, Iterable, Mapping

from pnp.model import limits
from pnp.model.cell import Cell, CellError, TranslatedCell, as_text, number_of
from pnp.model.colors import Color, parse_color
from pnp.model.faces import Span, TextStyle
from pnp.model.findings import suggest
from pnp.model.geometry import Point, parse_length
from pnp.text.typeset import break_lines

_LONGEST_LABEL = 60


class TemplateMistake(Exception):  # noqa: N818
    """What is wrong with a call, and how to fix it. The code that catches it adds the line."""

    def __init__(self, message: str, code: str = "rulebook-call") -> None:
        super().__init__(message)
        self.code = code


def number(value: object, name: str, least: float, most: float) -> float:
    try:
        result = float(number_of(value))
    except CellError as problem:
        raise TemplateMistake(f"`{name}` must be a number: {problem}") from None
    if not least <= result <= most:
        raise TemplateMistake(f"`{name}` is {as_text(value)}; it must be from {least:g} to {most:g}")
    return result


def whole(value: object, name: str, least: int, most: int) -> int:
    result = number(value, name, least, most)
    if result != int(result):
        raise TemplateMistake(f"`{name}` is {as_text(value)}; it must be a whole number")
    return int(result)


def length(value: object, name: str, least: float = 1.0) -> float:
    try:
        result = parse_length(as_text(value))
    except ValueError as problem:
        raise TemplateMistake(f"`{name}`: {problem}") from None
    return number(result, name, least, limits.LENGTH)


def point(value: object, name: str) -> Point:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise TemplateMistake(f"`{name}` must be two lengths, such as [10, 25]")
    return length(value[0], name, -limits.LENGTH), length(value[1], name, -limits.LENGTH)


def color(value: object) -> Color | None:
    try:
        return None if value is None else parse_color(as_text(value))
    except ValueError as problem:
        raise TemplateMistake(str(problem)) from None


def choice(value: object, what: str, known: Collection[str]) -> str:
    if (word := as_text(value)) not in known:
        raise TemplateMistake(f"'{word}' is not {what}; {suggest(word, known)}")
    return word


def short_text(text: str) -> str:
    """Words for a label on a picture, which are set on one line."""
    if len(text) > _LONGEST_LABEL:
        raise TemplateMistake(
            f"a label can have at most {_LONGEST_LABEL} characters; put the rest in the caption"
        )
    if missing := "".join(line.missing for line in break_lines([Span(text)], TextStyle(), math.inf)):
        raise TemplateMistake(
            f"no font has {missing[0]!r} (U+{ord(missing[0]):04X}); take it out", "missing-glyph"
        )
    return text


def same(one: object, other: object) -> bool:
    """Whether two values are alike as cells are: `3`, `"3"` and `3.0` all match."""
    first, second = (
        value if type(value) is TranslatedCell else Cell(as_text(value)) for value in (one, other)
    )
    return first == second


def described(wanted: Mapping[str, object]) -> str:
    return " and ".join(f"{column} '{as_text(value)}'" for column, value in wanted.items())


def mismatch(wanted: Mapping[str, object], rows: Iterable[Mapping[str, object]]) -> str:
    """Why no row has all the wanted values, with the nearest thing that one has."""
    rows = list(rows)
    for column, value in wanted.items():
        if not any(column in row for row in rows):
            return f"there is no '{column}'; {suggest(str(column), (name for row in rows for name in row))}"
        if not any(same(row.get(column), value) for row in rows):
            return suggest(as_text(value), (as_text(row.get(column)) for row in rows))
    return "each of these values occurs, but no piece has them all"
