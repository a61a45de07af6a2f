"""Delays Ctrl-C during steps that must not be left half done."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Delays Ctrl-C until the end of the block."""
    pressed = []
    try:
        usual = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    except ValueError:  # not the main thread, which is the only one that Ctrl-C interrupts
        usual = None
    try:
        yield
    finally:
        if usual is not None:
            signal.signal(signal.SIGINT, usual)
        if pressed:
            signal.raise_signal(signal.SIGINT)
