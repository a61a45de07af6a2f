"""Tracks who knows that a step runs, so that the log does not give away who acts in secret.

"Seat 3 makes a secret choice" would name the werewolf. All of this is only in the code that keeps a log.
"""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager

from pnp.rules.language.compiler import secrecy
from pnp.rules.language.compiler.code import Secret
from pnp.rules.language.compiler.unit import Unit


class Witnesses:
    """For one walk through a flow, action, cell or `after`."""

    def __init__(self, unit: Unit, group: Hashable) -> None:
        self._unit = unit
        self._block = self._number(group)

    def _number(self, key: Hashable) -> int:
        numbers: dict[Hashable, int] = self._unit.once("witnessed blocks", dict)
        return numbers.setdefault(key, len(numbers))

    def _note(self, key: Hashable, secrets: Iterable[Secret]) -> int:
        unit, block = self._unit, self._number(key)
        if unit.facts.all("has hushed steps"):
            unit.builder.narrate(f"s.note_witnesses({block}, {self._block}, {secrecy.mask(unit, secrets)})")
        return block

    @contextmanager
    def depending_on(
        self, key: Hashable, secrets: frozenset[Secret], *, lasts: bool = False
    ) -> Iterator[None]:
        """For steps that run only if some secrets allow. With `lasts`, so do those that follow them."""
        outer = self._block
        if secrets:
            self._block = self._note((key, secrets), secrets)
        inner = self._block
        yield
        if lasts and secrets:
            self._block = inner
        elif self._block == inner:
            self._block = outer

    def call(self, group: Hashable) -> None:
        self._note(group, ())

    def hush(self, actors: str) -> None:
        """Follows the line that logs an event. `actors` is the Python for the seats that take part in it."""
        self._unit.facts.add([True], "has hushed steps")
        self._unit.builder.narrate(f"s.hush({self._block}, {actors})")
