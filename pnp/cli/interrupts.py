"""Ctrl-C, raised only where it can be caught.

Inside an import a KeyboardInterrupt can be lost in a bare `except`, or come out as an ImportError. Inside
a finalizer Python prints it and carries on. In both cases it is sent again a moment later.
"""

import os
import signal
import sys
import threading
from types import FrameType

_RETRY_SECONDS = 0.02
_RETRIES = 100  # after these it is raised all the same, in case an import never ends


def catch_interrupts() -> None:
    retries = 0

    def on_interrupt(_: int, frame: FrameType | None) -> None:
        nonlocal retries
        if retries == _RETRIES or not _is_importing(frame):
            raise KeyboardInterrupt
        retries += 1
        _interrupt_soon()

    # A shell starts background jobs with Ctrl-C ignored. Leave that as it is.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, on_interrupt)
        sys.unraisablehook = _on_unraisable


def ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _on_unraisable(lost: "sys.UnraisableHookArgs") -> None:
    if lost.exc_type is KeyboardInterrupt:
        _interrupt_soon()
    else:
        sys.__unraisablehook__(lost)


def _interrupt_soon() -> None:
    timer = threading.Timer(_RETRY_SECONDS, _interrupt)
    timer.daemon = True
    timer.start()


def _interrupt() -> None:
    if os.name == "nt":
        signal.raise_signal(signal.SIGINT)
    else:
        os.kill(os.getpid(), signal.SIGINT)  # unlike raise_signal, it wakes the main thread from a wait


def _is_importing(frame: FrameType | None) -> bool:
    while frame and not frame.f_code.co_filename.startswith("<frozen importlib"):
        frame = frame.f_back
    return frame is not None
