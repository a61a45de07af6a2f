"""When Python looks for garbage."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


def collect_rarely() -> None:
    """A build makes millions of small values and few cycles, so frequent collection is wasted time."""
    gc.set_threshold(1_000_000, 10, 10)


@contextmanager
def collecting_rarely() -> Iterator[None]:
    """For the library, which must leave its host's setting as it was."""
    before = gc.get_threshold()
    collect_rarely()
    try:
        yield
    finally:
        gc.set_threshold(*before)
