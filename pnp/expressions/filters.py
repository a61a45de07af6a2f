"""The safe ones among Jinja's filters and tests, adapted to cells."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import wraps
from typing import Any

from jinja2 import Environment, pass_environment
from jinja2.filters import FILTERS, make_attrgetter
from jinja2.tests import TESTS

from pnp.expressions.arithmetic import Number, number, rounded, whole
from pnp.expressions.functions import FUNCTIONS, total
from pnp.expressions.unknown import default, is_defined, refusing_unknowns, require_known
from pnp.expressions.work_limit import charge, charge_contents, charge_text
from pnp.model.cell import Cell, CellError, as_text, in_both_languages

_LIST_FILTERS = (
    "count", "dictsort", "first", "groupby", "items", "last", "length", "list", "map", "max",
    "min", "reject", "rejectattr", "reverse", "select", "selectattr", "sort", "unique",
)  # fmt: skip
_TEXT_FILTERS = ("capitalize", "lower", "title", "trim", "upper", "wordcount")


def printed(value: object) -> str:
    """A value as text, if it is the kind of thing that can be printed."""
    if callable(value) and not hasattr(value, "_fail_with_undefined_error"):
        raise CellError("this is a function; add ( ) after its name")
    if isinstance(value, Mapping) and not isinstance(value, dict):
        raise CellError(f"this holds several values; name one of them: {', '.join(list(value)[:12])}")
    if not isinstance(value, str):
        charge_contents(value)
    text = as_text(value)
    charge_text(len(text))
    return text


def joined(parts: Sequence[Any]) -> Any:
    """The values printed one after another."""

    def join(*values: Any) -> str:
        texts = [printed(value) for value in values]
        charge_text(sum(map(len, texts)))
        return "".join(texts)

    return in_both_languages(join, parts)


def _keeping_original(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def run(value: Any, *arguments: Any, **options: Any) -> Any:
        return in_both_languages(lambda text: function(text, *arguments, **options), [value])

    return run


def _guarded(function: Callable[..., Any]) -> Callable[..., Any]:
    """The filter, with unknown names refused and its work counted."""

    @wraps(function)
    def run(*arguments: Any, **options: Any) -> Any:
        require_known((*arguments, *options.values()))
        result = function(*arguments, **options)
        if isinstance(result, Iterator):
            result = list(result)
        charge(1 + (len(result) // 8 if isinstance(result, list) else 0))
        return result

    return run


def _on_text(function: Callable[..., Any]) -> Callable[..., Any]:
    def run(value: Any, *arguments: Any) -> Any:
        result = function(printed(value), *arguments)
        if isinstance(value, Cell) and type(result) is str:
            return value.changed(lambda text: function(text, *arguments))
        return result

    return run


@pass_environment
def _sum(environment: Environment, values: Iterable[Any], attribute: Any = None, start: Any = 0) -> Any:
    return total(map(make_attrgetter(environment, attribute), values), start)


@pass_environment
def _join(environment: Environment, values: Iterable[Any], d: Any = "", attribute: Any = None) -> str:
    parts = [printed(value) for value in map(make_attrgetter(environment, attribute), values)]
    charge_text(sum(map(len, parts)) + len(parts) * len(printed(d)))
    return printed(d).join(parts)


@_keeping_original
def replace(value: Any, old: Any, new: Any, count: Any = -1) -> str:
    text, old, new = printed(value), printed(old), printed(new)
    charge_text(len(text) + text.count(old) * len(new))
    return text.replace(old, new, whole(count))


@_keeping_original
def split(value: Any, on: Any = None) -> list[Cell]:
    return [Cell(part.strip()) for part in printed(value).split(on) if part.strip()]


def _format(pattern: Any, *values: Any) -> str:
    """`"%02d" | format(n)`: printf's conversions, at sane widths."""
    waiting = list(values)

    def convert(match: re.Match[str]) -> str:
        if match[0] == "%%":
            return "%"
        if not match[2] or not waiting:
            raise CellError("format needs one value for each placeholder, such as %s, %d, %02d, %+d or %.2f")
        value = waiting.pop(0)
        if match[2] == "f":  # printf itself would round 2.5 to 2, and 1.005 to 1.00
            return str(match[0] % rounded(value, int(match[1] or 6)))
        return str(match[0] % (printed(value) if match[2] == "s" else int(number(value))))

    return re.sub(r"%%|%(?:[-+0 ]?\d{0,2}(?:\.(\d{1,2}))?([sdfxX]))?", convert, printed(pattern))


def _batch(values: Iterable[Any], size: Any) -> list[list[Any]]:
    items, step = list(values), whole(size)
    if step < 1:
        raise CellError("batch needs a size of 1 or more")
    return [items[start : start + step] for start in range(0, len(items), step)]


def _number_or(convert: Callable[[Number], Number]) -> Callable[..., Any]:
    """Jinja's `int` and `float` would silently turn a typo into 0."""

    def run(value: Any, default: Any = None) -> Any:
        return default if default is not None and not _is_number(value) else convert(number(value))

    return run


def _is_number(value: object) -> bool:
    return value.number is not None if isinstance(value, Cell) else isinstance(value, int | float | Decimal)


_JINJA: dict[str, Any] = FILTERS
SAFE_FILTERS: dict[str, Callable[..., Any]] = {
    name: _guarded(function)
    for name, function in {
        **{name: _JINJA[name] for name in _LIST_FILTERS},
        **{name: _on_text(_JINJA[name]) for name in _TEXT_FILTERS},
        "abs": FUNCTIONS["abs"],
        "batch": _batch,
        "float": _number_or(lambda value: value),
        "format": _format,
        "int": _number_or(int),
        "join": _join,
        "replace": replace,
        "round": rounded,
        "split": split,
        "string": _keeping_original(printed),
        "sum": _sum,
    }.items()
} | {"d": default, "default": default}

_JINJA_TESTS: dict[str, Any] = TESTS
SAFE_TESTS: dict[str, Callable[..., Any]] = {
    name: refusing_unknowns(function)
    for name, function in {
        **_JINJA_TESTS,
        "divisibleby": lambda value, by: number(value) % number(by) == 0,
        "even": lambda value: number(value) % 2 == 0,
        "odd": lambda value: number(value) % 2 == 1,
        "number": _is_number,
    }.items()
} | {"defined": is_defined, "undefined": lambda value: not is_defined(value)}
