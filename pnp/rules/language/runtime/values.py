"""Operations on values whose kinds were not known before play. They must agree with the spec's evaluator."""

from decimal import Decimal
from typing import Any

from pnp.expressions.arithmetic import calculate, compare, number, whole
from pnp.expressions.work_limit import TemplateRun
from pnp.model.limits import NESTING
from pnp.rules.language import limits
from pnp.rules.language.runtime.faults import fail
from pnp.rules.language.things import (
    PIECES,
    THINGS,
    Copy,
    Design,
    Place,
    Player,
    quick,
    shown,
)

LARGEST = 10**limits.DIGITS


class Designs(list[Design]):
    """A component's designs. `count` counts its copies."""

    copies: list[Design]


def as_player(value: Any) -> Player:
    if not isinstance(value, Player):
        fail("wrong-kind", f"this needs a player, and was given {shown(value)}")
    return value


def as_number(value: Any) -> Any:
    if type(value) is int:
        return value
    if isinstance(value, (*THINGS, Place)):
        fail("wrong-kind", f"this needs a number, and was given {value}")
    return number(value)


def as_whole(value: Any) -> int:
    return whole(as_number(value))


def same(left: Any, right: Any) -> bool:
    """Python's ==, except that a design equals any copy of it."""
    if isinstance(left, PIECES) and isinstance(right, PIECES):
        return left is right or (left.n == right.n and type(left) is not type(right))
    return bool(left == right)


def holds(left: Any, *signs_and_values: Any) -> bool:
    """A chain of comparisons, with the evaluator's names for their signs."""
    for sign, right in zip(signs_and_values[::2], signs_and_values[1::2], strict=True):
        if isinstance(left, PIECES) and sign in ("eq", "ne"):
            result = same(left, right) == (sign == "eq")
        elif isinstance(left, PIECES) and sign in ("in", "notin") and isinstance(right, list | tuple):
            result = any(same(left, other) for other in right) == (sign == "in")
        else:
            result = compare(left, sign, right)
        if not result:
            return False
        left = right
    return True


def arithmetic(sign: str, left: Any, right: Any) -> Any:
    if isinstance(left, int | Decimal) and isinstance(right, int | Decimal):
        return calculate(sign, left, right)
    for value in (left, right):
        if isinstance(value, THINGS):
            as_number(value)
    with TemplateRun():
        return sized(calculate(sign, left, right))


def times(left: int, right: int) -> Any:
    product = left * right
    return product if -LARGEST < product < LARGEST else calculate("*", left, right)


def joined(left: list[Any], right: list[Any]) -> list[Any]:
    if len(left) + len(right) > limits.LIST:
        _too_long()
    return [*left, *right]


def whole_numbers(*bounds: int) -> list[int]:
    numbers = range(*bounds)
    if numbers[limits.LIST :]:
        _too_long()
    return list(numbers)


def _too_long() -> None:
    fail("limit", f"this makes a list or text longer than the limit of {limits.LIST:,}")


def sized(value: Any) -> Any:
    """Checks a list's size, counting nested items: a list that holds another twice doubles at no cost."""
    if isinstance(value, str) and len(value) > limits.LIST:
        _too_long()
    if isinstance(value, list | tuple | dict):
        inside = [(value, 0)]
        size = 0
        for holder, depth in inside:
            size += len(holder)
            if size > limits.LIST or depth > NESTING:
                _too_long()
            if not isinstance(holder, str):
                items = holder.values() if isinstance(holder, dict) else holder
                inside += [(one, depth + 1) for one in items if type(one) in (list, tuple, dict, str)]
    return value


def stored(value: Any) -> Any:
    """A value as a counter or a working name keeps it."""
    if isinstance(value, int | Decimal) and not -LARGEST < value < LARGEST:
        fail("limit", f"this makes a number of more than the limit of {limits.DIGITS} digits")
    return quick(value[:] if type(value) is list else value)


def cannot_pay(amount: Any, held: Any) -> None:
    if amount < 0:
        advice = "use max(..., 0) to pay nothing, or `add` if the player should gain"
        fail("cannot-pay", f"this pays {shown(amount)}, which is a negative amount; {advice}")
    advice = "offer this only when there is enough, or use min() to pay the smaller amount"
    fail("cannot-pay", f"this pays {shown(amount)}, but there is only {shown(held)}; {advice}")


def as_piece(value: Any) -> Copy | Design:
    """A component with only one design means that design."""
    if isinstance(value, Designs) and len(value) == 1:
        return value[0]
    if not isinstance(value, PIECES):
        fail("wrong-kind", f"this needs one piece, and was given {shown(value)}")
    return value
