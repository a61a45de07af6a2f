"""Decimal arithmetic on cells and numbers: 0.1 + 0.2 is 0.3."""

import decimal
import operator
from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any

from pnp.expressions.work_limit import charge, charge_contents, charge_text
from pnp.model.cell import Cell, CellError, TranslatedCell, as_cell, number_of

Number = int | Decimal

_CONTEXT = decimal.Context(prec=28, Emax=99, Emin=-99)
_DATA = (Decimal, str, float, int, list, tuple, dict, range, type(None))
_INT_FAST_PATH_LIMIT = 10**12
_INT_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
}
_ORDERINGS = {"lt": operator.lt, "lteq": operator.le, "gt": operator.gt, "gteq": operator.ge}


def _floor_divide(left: Decimal, right: Decimal) -> Decimal:
    return _CONTEXT.divide(left, right).to_integral_value(decimal.ROUND_FLOOR)


OPERATORS: dict[str, Callable[[Decimal, Decimal], Decimal]] = {
    "+": _CONTEXT.add,
    "-": _CONTEXT.subtract,
    "*": _CONTEXT.multiply,
    "/": _CONTEXT.divide,
    "//": _floor_divide,
    "%": lambda left, right: _CONTEXT.subtract(left, _CONTEXT.multiply(right, _floor_divide(left, right))),
    "**": _CONTEXT.power,
}


def tidy(value: Decimal) -> Number:
    if not value.is_finite():
        raise CellError("the result is infinite or undefined; check the numbers")
    return int(value) if value == value.to_integral_value() else value


def number(value: object) -> Number:
    if type(value) is int:
        return value
    if not isinstance(value, _DATA):
        str(value)  # raises the right error if this is an unknown name
    return tidy(number_of(value))


def whole(value: object) -> int:
    result = number(value)
    if not isinstance(result, int):
        raise CellError(f"{result:.6g} is not a whole number")
    return result


def calculate(sign: str, left: Any, right: Any) -> Any:
    if (
        type(left) is int
        and type(right) is int
        and sign in _INT_OPERATORS
        and abs(left) + abs(right) < _INT_FAST_PATH_LIMIT
    ):
        return _INT_OPERATORS[sign](left, right)
    if sign == "+" and isinstance(left, list | tuple | range) and isinstance(right, list | tuple | range):
        joined = [*left, *right]
        charge_contents(joined)
        return joined
    if sign == "*" and (_repeatable(left) or _repeatable(right)):
        return _repeated(left, right) if _repeatable(left) else _repeated(right, left)
    try:
        return tidy(OPERATORS[sign](Decimal(number(left)), Decimal(number(right))))
    except CellError as problem:
        if sign == "+" and str(problem).endswith("is not a number"):
            raise CellError(f"{problem}; use + to add numbers, and ~ to join text") from None
        raise
    except ZeroDivisionError:
        raise CellError("this divides by zero") from None
    except decimal.DecimalException:
        raise CellError("this has no result, or one that is too large") from None


def compare(left: Any, *operators_and_values: Any) -> bool:
    """A chain such as `1 < cost <= 3`, with Jinja's names for the operators."""
    for sign, right in zip(operators_and_values[::2], operators_and_values[1::2], strict=True):
        if not _comparison_holds(sign, left, right):
            return False
        left = right
    return True


def _comparison_holds(sign: str, left: Any, right: Any) -> bool:
    if sign in ("eq", "ne"):
        return _equal(left, right) == (sign == "eq")
    if sign in ("in", "notin"):
        listed = (type(left) is str and isinstance(right, list | tuple | range)) or (
            type(left) is TranslatedCell and isinstance(right, Mapping)
        )
        if listed:
            return any(_equal(left, item) for item in right) == (sign == "in")
        return (left in right or (type(left) is TranslatedCell and left.original in right)) == (sign == "in")
    # Ordering a blank or a word against a number is an error: comparing them as text would hide the mistake.
    if _is_numeric(left) or _is_numeric(right):
        left, right = number(left), number(right)
    return bool(_ORDERINGS[sign](left, right))


def _equal(left: Any, right: Any) -> bool:
    if type(left) in (int, Decimal) or type(right) in (int, Decimal):
        left, right = as_cell(left), as_cell(right)
    return bool(left == right)


def _is_numeric(value: object) -> bool:
    return as_cell(value).number is not None if isinstance(value, str) else isinstance(value, int | Decimal)


def _repeatable(value: object) -> bool:
    """A list, or text written in the expression itself, as in `"★" * cost`. A cell never repeats."""
    return isinstance(value, list | tuple) or (type(value) is str and Cell(value).number is None)


def _repeated(value: Any, times: object) -> Any:
    count = max(whole(times), 0)
    if isinstance(value, str):
        charge_text(max(len(value), 1) * count)
        return value * count
    charge(max(len(value), 1) * count // 8)
    repeated = list(value) * count
    charge_contents(repeated)
    return repeated


def rounded(value: object, places: object = 0, method: str = "common") -> Number:
    """Halves round away from zero, as they do in a spreadsheet."""
    ways = {"common": decimal.ROUND_HALF_UP, "floor": decimal.ROUND_FLOOR, "ceil": decimal.ROUND_CEILING}
    if method not in ways:
        raise CellError("the method for round must be 'common', 'floor' or 'ceil'")
    step = _CONTEXT.power(Decimal(10), -whole(places))
    steps = _CONTEXT.divide(Decimal(number(value)), step).to_integral_value(ways[method])
    return tidy(_CONTEXT.multiply(steps, step))
