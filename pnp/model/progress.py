"""How long work reports its progress."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

# Called with what is being done, how much of it is done, and how much there is.
Progress = Callable[[str, int, int], None]
T = TypeVar("T")


def counted(progress: Progress | None, what: str, items: Iterable[T], total: int) -> Iterator[T]:
    for done, item in enumerate(items):
        if progress:
            progress(what, done, total)
        yield item


def begin(progress: Progress | None, what: str) -> None:
    """Reports the start of a step whose progress cannot be counted."""
    if progress:
        progress(what, 0, 1)
