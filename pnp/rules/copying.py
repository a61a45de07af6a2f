"""A deep copy that shares whatever cannot change, many times faster than `copy.deepcopy`."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from copy import deepcopy
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from itertools import chain
from types import FunctionType, MappingProxyType, NoneType
from typing import Any, TypeVar

from pnp.rules.box import Box

T = TypeVar("T")
Memo = dict[int, Any]  # by id, so that two names for one thing still name one thing in the copy

IMMUTABLE_ATTRIBUTES = "_settled_tuples"  # where a state notes which of its attributes need no copying

_IMMUTABLE = (
    int, float, str, bytes, NoneType, range, frozenset, Decimal, Fraction, Enum, MappingProxyType,
    FunctionType, type,
)  # fmt: skip
_TUPLE = frozenset([tuple])
_shared: set[type] = {int, bool, float, str, NoneType}  # grows as types are met


def copy_state(state: T) -> T:
    duplicate = object.__new__(type(state))
    memo: Memo = {id(state): duplicate}
    attributes = state.__dict__.copy()
    immutable = attributes.pop(IMMUTABLE_ATTRIBUTES, None)
    if immutable is None:
        immutable = state.__dict__[IMMUTABLE_ATTRIBUTES] = {}
    for name, value in attributes.items():
        if type(value) not in _shared and immutable.get(name) is not value:
            attributes[name] = copied = _copy(value, memo)
            if copied is value:
                immutable[name] = value
    attributes[IMMUTABLE_ATTRIBUTES] = immutable
    duplicate.__dict__ = attributes
    return duplicate


def _copy(value: Any, memo: Memo) -> Any:
    kind = type(value)
    if kind in _shared:
        return value
    duplicate = memo.get(id(value))
    if duplicate is None:
        duplicate = memo[id(value)] = (_copiers.get(kind) or _choose_copier(kind))(value, memo)
    return duplicate


def _all_shared(items: Collection[Any]) -> bool:
    """The usual cases, tested at C speed: plain values, or tuples of them."""
    if _shared.issuperset(map(type, items)):
        return True
    return _TUPLE.issuperset(map(type, items)) and _shared.issuperset(map(type, chain.from_iterable(items)))


def _list(value: list[Any], memo: Memo) -> list[Any]:
    if _all_shared(value):
        return value[:]
    duplicate = memo[id(value)] = []
    duplicate += [_copy(item, memo) for item in value]
    return duplicate


def _dict(value: dict[Any, Any], memo: Memo) -> dict[Any, Any]:
    duplicate = memo[id(value)] = value.copy()
    if not _all_shared(value):
        duplicate.clear()
        for key, item in value.items():
            duplicate[_copy(key, memo)] = _copy(item, memo)
    elif not _all_shared(value.values()):
        for key, item in value.items():
            if type(item) not in _shared:
                duplicate[key] = _copy(item, memo)
    return duplicate


def _set(value: set[Any], memo: Memo) -> set[Any]:
    return value.copy() if _all_shared(value) else {_copy(item, memo) for item in value}


def _tuple(value: tuple[Any, ...], memo: Memo) -> tuple[Any, ...]:
    if _all_shared(value):
        return value
    items = [_copy(item, memo) for item in value]
    if all(new is old for new, old in zip(items, value, strict=True)):
        return value
    return tuple.__new__(type(value), items)


def _instance(value: Any, memo: Memo) -> Any:
    duplicate = memo[id(value)] = object.__new__(type(value))
    duplicate.__dict__ = _dict(value.__dict__, memo)
    return duplicate


def _slotted(names: tuple[str, ...]) -> Callable[[Any, Memo], Any]:
    def copier(value: Any, memo: Memo) -> Any:
        duplicate = memo[id(value)] = object.__new__(type(value))
        for name in names:
            item = getattr(value, name)
            setattr(duplicate, name, item if type(item) in _shared else _copy(item, memo))
        return duplicate

    return copier


_copiers: dict[type, Callable[[Any, Memo], Any]] = {
    list: _list,
    dict: _dict,
    Counter: _dict,
    defaultdict: _dict,
    set: _set,
    tuple: _tuple,
    Box: lambda box, _: box.copy(),
}


def is_frozen(kind: type) -> bool:
    options = getattr(kind, "__dataclass_params__", None) or getattr(kind, "__struct_config__", None)
    return issubclass(kind, _IMMUTABLE) or bool(options and options.frozen)


def _choose_copier(kind: Any) -> Callable[[Any, Memo], Any]:
    if is_frozen(kind):
        _shared.add(kind)
        return lambda value, _: value
    copier: Callable[[Any, Memo], Any] = deepcopy
    if issubclass(kind, tuple):
        copier = _tuple
    elif hasattr(kind, "__dataclass_fields__") and kind.__bases__ == (object,):
        copier = _slotted(tuple(kind.__slots__)) if hasattr(kind, "__slots__") else _instance
    _copiers[kind] = copier
    return copier
