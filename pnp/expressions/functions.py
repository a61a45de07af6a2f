"""The functions that expressions can call. A column of the same name does not hide one.

Python's message for a wrong call names the function, so each has the name that a designer types.
"""

import math
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from typing import Any

from pnp.expressions.arithmetic import Number, calculate, number, rounded, tidy, whole
from pnp.expressions.scope import ComponentView
from pnp.expressions.work_limit import charge, charge_contents
from pnp.model.cell import Cell, CellError, as_text, in_both_languages, untranslated
from pnp.model.colors import Color, parse_color
from pnp.model.findings import suggest


def _rows(source: Any, every_copy: bool = False) -> list[Any]:
    rows = list(source["copies" if every_copy else "rows"] if isinstance(source, ComponentView) else source)
    if not all(isinstance(row, Mapping) for row in rows[:1]):
        raise CellError("this function takes a component or a table, such as components.cards")
    charge(len(rows) // 100)
    return rows


def _cell(row: Mapping[str, Any], column: str) -> Any:
    try:
        return row[column]
    except KeyError:
        raise CellError(f"there is no column '{column}'; {suggest(column, row)}") from None


def _matching(rows: list[Any], wanted: Mapping[str, Any]) -> list[Any]:
    for column, value in wanted.items():
        rows = [row for row in rows if _cell(row, column) == value]
    return rows


def _typed_alike(rows: list[Any], wanted: Mapping[str, Any]) -> list[Any]:
    """The one row whose cells have exactly this text, if there is one: the id 1.10 is not 1.1."""
    for column, value in wanted.items():
        if not isinstance(value, Cell) or not value[:1].isdigit():
            return []
        text = as_text(value)
        rows = [row for row in rows if _cell(row, column) == text]
    return rows if len(rows) == 1 else []


def find(source: Any, /, **wanted: Any) -> list[Any]:
    return _matching(_rows(source), wanted)


def exists(source: Any, /, **wanted: Any) -> bool:
    return bool(find(source, **wanted))


def lookup(source: Any, /, **wanted: Any) -> Any:
    found = _typed_alike(_rows(source), wanted) or find(source, **wanted)
    if len(found) == 1:
        return found[0]
    described = " and ".join(f"{column} '{as_text(value)}'" for column, value in wanted.items())
    if found:
        raise CellError(f"{len(found)} rows have {described or 'that'}; lookup needs exactly one")
    name, value = next(iter(wanted.items()), ("", ""))
    raise CellError(f"no row has {described}; {suggest(as_text(value), map(as_text, column(source, name)))}")


def count(source: Any, /, **wanted: Any) -> int:
    return len(_matching(_rows(source, every_copy=True), wanted))


def column(source: Any, name: str) -> list[Any]:
    return [_cell(row, name) for row in _rows(source)]


def count_by(source: Any, name: str) -> dict[str, int]:
    cells = (_cell(row, name) for row in _rows(source, every_copy=True))
    return dict(Counter(in_both_languages(as_text, [cell]) for cell in cells))


def duplicates(source: Any, name: str) -> list[Cell]:
    return [Cell(text) for text, times in Counter(map(as_text, column(source, name))).items() if times > 1]


def odds(
    die: Any, *, dice: Any = 1, exactly: Any = None, at_least: Any = None, at_most: Any = None
) -> Number:
    """The chance that the total of some rolls is as asked. A blank face counts as 0."""
    if isinstance(die, ComponentView) and "faces" not in die:
        raise CellError(f"odds needs a die, but {die['name']} is a {die['kind']}")
    faces = list(die["faces"] if isinstance(die, ComponentView) else die)
    if exactly is None and at_least is None and at_most is None:
        raise CellError("odds needs exactly=, at_least= or at_most=")
    if exactly is not None and whole(dice) == 1:
        return tidy(Decimal(sum(face == exactly for face in faces)) / len(faces))
    ways: Counter[Number] = Counter({0: 1})
    for _ in range(whole(dice)):
        charge(len(ways) * len(faces))
        before, ways = ways, Counter()
        for face in faces:
            for reached, times in before.items():
                ways[reached + number(face or 0)] += times
    hits = sum(
        times
        for reached, times in ways.items()
        if (exactly is None or reached == number(exactly))
        and (at_least is None or reached >= number(at_least))
        and (at_most is None or reached <= number(at_most))
    )
    return tidy(Decimal(hits) / ways.total())


def draw_chance(wanted: Any, deck: Any, hand: Any, at_least: Any = 1) -> Number:
    """The chance that a hand holds at least so many of the wanted cards."""
    wanted, hand = whole(wanted), whole(hand)
    size = deck["total"] if isinstance(deck, ComponentView) else whole(deck)
    if not (0 <= wanted <= size and 0 <= hand <= size):
        raise CellError(f"a deck of {size} cannot hold {wanted} such cards and deal a hand of {hand}")
    charge(hand * hand)
    hits = range(max(whole(at_least), 0), hand + 1)
    hands = sum(math.comb(wanted, hit) * math.comb(size - wanted, hand - hit) for hit in hits)
    return tidy(Decimal(hands) / math.comb(size, hand))


def total(values: Iterable[Any], start: Any = 0) -> Any:
    for value in values:
        start = calculate("+", start, value)
    return start


def whole_range(*bounds: Any) -> list[int]:
    numbers = range(*map(whole, bounds))
    charge(len(numbers) // 2)
    return list(numbers)


def paired(*lists: Iterable[Any]) -> list[Any]:
    pairs = list(zip(*lists, strict=False))
    charge_contents(pairs)
    return pairs


def random(*seed: Any) -> Decimal:
    """From 0 up to 1, and always the same for the same arguments: a pattern never changes between prints."""
    state = zlib.crc32(as_text([untranslated(part) for part in seed]).encode())
    for _ in range(2):  # CRC alone is linear, and would give visible stripes
        state = (state ^ state >> 16) * 0x45D9F3B & 0xFFFFFFFF
    return Decimal((state ^ state >> 16) % 1_000_000) / 1_000_000


def _color(value: Any) -> Color:
    try:
        return parse_color(as_text(untranslated(value)))
    except ValueError as problem:
        raise CellError(str(problem)) from None


def mix(color: Any, other: Any, share: Any = Decimal("0.5")) -> str:
    part = min(max(float(number(share)), 0.0), 1.0)
    return _color(color).mixed(_color(other), part).hex


def readable_on(color: Any) -> str:
    return "black" if _color(color).luminance > 0.18 else "white"


def _real(function: Callable[..., float]) -> Callable[..., Number]:
    # Rounded, so that the last bits of one machine's maths library never reach a fingerprint.
    return lambda *values: tidy(Decimal(f"{function(*(float(number(value)) for value in values)):.9f}"))


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abs": lambda value: abs(number(value)),
    "atan2": _real(lambda y, x: math.degrees(math.atan2(y, x))),
    "ceil": lambda value: rounded(value, 0, "ceil"),
    "column": column,
    "cos": _real(lambda degrees: math.cos(math.radians(degrees))),
    "count": count,
    "count_by": count_by,
    "draw_chance": draw_chance,
    "duplicates": duplicates,
    "exists": exists,
    "find": find,
    "floor": lambda value: rounded(value, 0, "floor"),
    "lookup": lookup,
    "max": max,
    "min": min,
    "mix": mix,
    "odds": odds,
    "random": random,
    "range": whole_range,
    "readable_on": readable_on,
    "round": rounded,
    "sin": _real(lambda degrees: math.sin(math.radians(degrees))),
    "sqrt": _real(math.sqrt),
    "sum": total,
    "unique": lambda source, name: not duplicates(source, name),
    "zip": paired,
}
