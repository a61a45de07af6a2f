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

SETTLED = "_settled_tuples"  # a state's attribute: its tuples that are known to hold nothing mutable

_IMMUTABLE = (
    int, float, str, bytes, NoneType, range, frozenset, Decimal, Fraction, Enum, MappingProxyType,
    FunctionType, type,
)  # fmt: skip
_TUPLE = frozenset([tuple])
_shared: set[type] = {int, bool, float, str, NoneType}  # grows as types are met


def copy_state(state: T) -> T:
    twin = object.__new__(type(state))
    memo: Memo = {id(state): twin}
    attributes = state.__dict__.copy()
    settled = attributes.pop(SETTLED, None)
    if settled is None:
        settled = state.__dict__[SETTLED] = {}
    for name, value in attributes.items():
        if type(value) not in _shared and settled.get(name) is not value:
            attributes[name] = copied = _copy(value, memo)
            if copied is value:
                settled[name] = value
    attributes[SETTLED] = settled
    twin.__dict__ = attributes
    return twin


def _copy(value: Any, memo: Memo) -> Any:
    kind = type(value)
    if kind in _shared:
        return value
    twin = memo.get(id(value))
    if twin is None:
        twin = memo[id(value)] = (_copiers.get(kind) or _choose_copier(kind))(value, memo)
    return twin


def _all_shared(items: Collection[Any]) -> bool:
    """The usual cases, tested at C speed: plain values, or tuples of them."""
    if _shared.issuperset(map(type, items)):
        return True
    return _TUPLE.issuperset(map(type, items)) and _shared.issuperset(map(type, chain.from_iterable(items)))


def _list(value: list[Any], memo: Memo) -> list[Any]:
    if _all_shared(value):
        return value[:]
    twin = memo[id(value)] = []
    twin += [_copy(item, memo) for item in value]
    return twin


def _dict(value: dict[Any, Any], memo: Memo) -> dict[Any, Any]:
    twin = memo[id(value)] = value.copy()
    if not _all_shared(value):
        twin.clear()
        for key, item in value.items():
            twin[_copy(key, memo)] = _copy(item, memo)
    elif not _all_shared(value.values()):
        for key, item in value.items():
            if type(item) not in _shared:
                twin[key] = _copy(item, memo)
    return twin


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
    twin = memo[id(value)] = object.__new__(type(value))
    twin.__dict__ = _dict(value.__dict__, memo)
    return twin


def _slotted(names: tuple[str, ...]) -> Callable[[Any, Memo], Any]:
    def copier(value: Any, memo: Memo) -> Any:
        twin = memo[id(value)] = object.__new__(type(value))
        for name in names:
            item = getattr(value, name)
            setattr(twin, name, item if type(item) in _shared else _copy(item, memo))
        return twin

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
