"""All that a state holds, as a value that can be compared with another."""

from collections import deque
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from pnp.model.game import Piece
from pnp.rules.box import Box, contents
from pnp.rules.copying import IMMUTABLE_ATTRIBUTES, is_frozen


def snapshot(value: Any, within: tuple[int, ...] = ()) -> Any:
    """It shares nothing mutable with the value. Caches are left out, since merely looking may fill them."""
    kind = type(value)
    if isinstance(value, int | float | str | Piece | None):
        return value
    if callable(value):
        return getattr(value, "__qualname__", kind.__qualname__)  # a bound method differs in every copy
    if id(value) in within:
        return "cycle", within.index(id(value))
    within = (*within, id(value))
    if kind is Box:
        return contents(value)
    if isinstance(value, Mapping):
        return [(snapshot(key, within), snapshot(item, within)) for key, item in value.items()]
    if isinstance(value, list | tuple | deque | bytearray):
        return [snapshot(item, within) for item in value]
    if isinstance(value, set | frozenset):
        return sorted(repr(snapshot(item, within)) for item in value)
    if is_frozen(kind) and not hasattr(kind, "__dataclass_fields__"):
        return value
    if hasattr(value, "tolist"):  # an array
        return value.tolist()
    names = getattr(value, "__dict__", None) or getattr(kind, "__slots__", ())
    return {name: snapshot(getattr(value, name, None), within) for name in names if not _is_cache(kind, name)}


def differences(one: Mapping[str, Any], other: Mapping[str, Any]) -> str:
    """The attributes in which two snapshots of states differ, as words; "" if none do."""
    return ", ".join(f"self.{name}" for name in {**one, **other} if one.get(name) != other.get(name))


def _is_cache(kind: type, name: str) -> bool:
    return (
        name == IMMUTABLE_ATTRIBUTES
        or "cache" in name.lower()
        or isinstance(getattr(kind, name, None), cached_property)
    )
