"""Finds declarations by the names of their modules, so that adding one is adding a file."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import TypeVar

Declaration = TypeVar("Declaration")


class Registry(Mapping[str, Declaration]):
    """Each module of a package declares one thing, as `attribute`. It is imported when a game uses it."""

    def __init__(self, package: str, attribute: str) -> None:
        self._package = package
        self._attribute = attribute

    @cached_property
    def _names(self) -> list[str]:
        folder = Path(import_module(self._package).__path__[0])
        return sorted(file.stem for file in folder.glob("[a-z]*.py"))

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __getitem__(self, name: str) -> Declaration:
        if name not in self._names:
            raise KeyError(name)
        declaration: Declaration = getattr(import_module(f"{self._package}.{name}"), self._attribute)
        return declaration

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)
