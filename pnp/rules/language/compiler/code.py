"""A Python expression, with what is known about its value."""

import re
from typing import Any, Final, NamedTuple

from msgspec import Struct

from pnp.rules.language.compiler.kinds import Kind

VARIES: Final[Any] = object()
_SIMPLE = re.compile(r"v\[\d+\]|\w+")


class Secret(NamedTuple):
    """A hidden zone, counter or working name that a value depends on."""

    name: str
    owner: str = ""  # the Python for its player; "?" if that is not known
    roams: bool = False  # the owner is sometimes not `me`
    certain: bool = True  # False if it may be read for its size alone


class Code(Struct, frozen=True):
    text: str
    kind: Kind
    raw: str = ""  # the same with cells as they were typed, if `text` has them as ints and plain strings
    value: Any = VARIES  # if it is a constant
    pure: bool = False  # it reads nothing that changes in play
    heavy: bool = False  # it may look through a list
    distinct: bool = False  # a list with no item twice
    secrets: frozenset[Secret] = frozenset()
    contents: frozenset[Secret] = frozenset()  # on which a list's items depend, but not its length
    place: str = ""  # for a zone, the Python for its index
    zones: frozenset[str] = frozenset()  # for a zone, the names that it may have

    @property
    def known(self) -> bool:
        return self.value is not VARIES

    @property
    def exact(self) -> str:
        return self.raw or self.text

    @property
    def simple(self) -> bool:
        """Whether it is cheap to evaluate twice, and cannot fail."""
        return bool(_SIMPLE.fullmatch(self.text))

    @property
    def all_secrets(self) -> frozenset[Secret]:
        return self.secrets | self.contents
