"""A map's roads: each space lists those that it is joined to."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from pnp.model.cell import as_text, untranslated
from pnp.model.findings import suggest
from pnp.model.spaces import Space


def linked(spaces: Sequence[Space], name: str) -> tuple[Space, ...]:
    """With each link made both ways. Raises ValueError."""
    if not any(name in space.values for space in spaces):
        known = (key for space in spaces for key in space.values)
        raise ValueError(f"no space has a value called '{name}'; {suggest(name, known)}")
    by_name: dict[str, list[int]] = {}
    for space in spaces:
        for key in {_key(space.values["value"]), _key(space.label), _key(space.values.get("name"))} - {""}:
            by_name.setdefault(key, []).append(space.index)
    links: list[set[int]] = [set() for _ in spaces]
    for space in spaces:
        for other in _listed(space.values.get(name), by_name):
            found = by_name.get(other, [])
            if len(found) != 1:
                problem = (
                    "is the name of several spaces" if found else f"is not a space; {suggest(other, by_name)}"
                )
                raise ValueError(f"'{space.label}' lists '{other}' under '{name}', which {problem}")
            links[space.index].add(found[0])
            links[found[0]].add(space.index)
    return tuple(replace(space, links=tuple(sorted(links[space.index] - {space.index}))) for space in spaces)


def _key(value: Any) -> str:
    return as_text(untranslated(value)).strip()


def _listed(written: Any, by_name: dict[str, list[int]]) -> list[str]:
    """A list; or from a table's cell, names separated by commas or semicolons."""
    if not isinstance(written, list | tuple):
        text = _key(written)
        written = [text] if text in by_name else text.replace(";", ",").split(",")
    return list(filter(None, map(_key, written)))
