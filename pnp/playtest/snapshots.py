"""All that a state holds, as a value that can be compared with another."""

from collections import defaultdict, deque
from collections.abc import Mapping
from functools import cached_property, lru_cache
from types import FunctionType, NoneType
from typing import Any, Literal

from pnp.model.game import Piece
from pnp.rules.box import Box, contents
from pnp.rules.copying import IMMUTABLE_ATTRIBUTES, is_frozen
from pnp.rules.engine import Engine

_PLAIN = frozenset([int, bool, float, str, NoneType, Piece])


def snapshot(value: Any, within: tuple[int, ...] = ()) -> Any:
    """It shares nothing mutable with the value. Caches are left out, since merely looking may fill them."""
    kind: type = type(value)
    if kind in _PLAIN or (nature := _nature_of(kind)) == "fixed":
        return value
    if nature == "callable":
        return getattr(value, "__qualname__", kind.__qualname__)  # a bound method differs in every copy
    if id(value) in within:
        return "cycle", within.index(id(value))
    within = (*within, id(value))
    if nature == "sequence":
        return [item if type(item) in _PLAIN else snapshot(item, within) for item in value]
    if nature == "mapping":
        entries = [(snapshot(key, within), snapshot(item, within)) for key, item in value.items()]
        if isinstance(value, defaultdict) and _is_pure(value.default_factory):  # a look adds an entry
            blank = snapshot(value.default_factory(), within)  # type: ignore[misc]
            return [entry for entry in entries if entry[1] != blank]
        return entries
    if nature == "set":
        return sorted(repr(snapshot(item, within)) for item in value)
    if kind is Box:
        return contents(value)
    if hasattr(kind, "tolist"):  # an array. As text, since a NaN in it would not equal itself
        return repr(value.tolist())
    names = getattr(value, "__dict__", None) or getattr(kind, "__slots__", ())
    return {name: snapshot(getattr(value, name, None), within) for name in names if not _is_cache(kind, name)}


@lru_cache(maxsize=256)  # a check takes thousands of snapshots, of a few types
def _nature_of(kind: type) -> Literal["fixed", "callable", "mapping", "sequence", "set", "object"]:
    if issubclass(kind, Engine):
        return "object"
    if issubclass(kind, int | float | str | Piece):
        return "fixed"
    if any("__call__" in vars(base) for base in kind.__mro__):
        return "callable"
    if issubclass(kind, Mapping):
        return "mapping"
    if issubclass(kind, list | tuple | deque | bytearray):
        return "sequence"
    if issubclass(kind, set | frozenset):
        return "set"
    return "fixed" if is_frozen(kind) and not hasattr(kind, "__dataclass_fields__") else "object"


def _is_pure(factory: Any) -> bool:
    """A class such as `list`, or a function such as `lambda: None` that can reach no state."""
    return isinstance(factory, type) or (isinstance(factory, FunctionType) and not factory.__closure__)


def differences(one: Mapping[str, Any], other: Mapping[str, Any]) -> str:
    """The attributes in which two snapshots of states differ, as words; "" if none do."""
    # In a list, a NaN equals itself.
    return ", ".join(f"self.{name}" for name in {**one, **other} if [one.get(name)] != [other.get(name)])


@lru_cache(maxsize=1024)
def _is_cache(kind: type, name: str) -> bool:
    return (
        name == IMMUTABLE_ATTRIBUTES
        or "cache" in name.lower()
        or isinstance(getattr(kind, name, None), cached_property)
    )
