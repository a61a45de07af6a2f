"""Stopping a call into an engine that never returns.

A thread looks at the stack now and then, so play itself pays nothing, and a bot may think for as long as it
likes between its calls.
"""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from pnp.model.findings import OptionError
from pnp.rules.source import EngineSource, is_engine_code

_DEFAULT_SECONDS = 10.0
_LOOKS = 40  # checks of one call before it is stopped; counted, not timed, in case the computer sleeps
_LOOKS_AFTER_A_STOP = 4

_stopped: set[EngineSource] = set()  # so that the full wait happens only once for an engine


class EngineStuck(BaseException):
    """Not an Exception, so that an engine's own `except Exception` does not swallow it."""

    def __str__(self) -> str:
        return (
            "a call into the engine did not return, and was stopped at this line; look for a loop that "
            f"never ends, or set PNP_ENGINE_SECONDS to allow more than {_seconds():g} seconds"
        )


ENGINE_FAILURES = (Exception, SystemExit, EngineStuck)


@contextmanager
def watched(source: EngineSource, patience: int = 1) -> Iterator[None]:
    """Raises EngineStuck in a call that takes too long. `patience` multiplies the time that is allowed."""
    if not (seconds := _seconds() * patience):
        yield
        return
    # Only a signal wakes a call that sleeps or waits for input, and only the main thread gets signals.
    by_signal = hasattr(signal, "pthread_kill") and threading.current_thread() is threading.main_thread()
    watchdog = _Watchdog(source, seconds, by_signal)
    usual = signal.signal(signal.SIGURG, watchdog.on_signal) if by_signal else None
    watchdog.start()
    try:
        yield
    finally:
        watchdog.dismissed.set()
        watchdog.join()
        if usual is not None:
            signal.signal(signal.SIGURG, usual)


def _seconds() -> float:
    text = os.environ.get("PNP_ENGINE_SECONDS") or str(_DEFAULT_SECONDS)
    if not text.replace(".", "", 1).isdecimal():
        raise OptionError(f"PNP_ENGINE_SECONDS must be a number of seconds, or 0 for no limit, not '{text}'")
    return float(text)


class _Watchdog(threading.Thread):
    def __init__(self, source: EngineSource, seconds: float, by_signal: bool) -> None:
        super().__init__(daemon=True)
        self.dismissed = threading.Event()
        self._source, self._pause, self._by_signal = source, seconds / _LOOKS, by_signal
        self._player = threading.get_ident()
        self._overdue: FrameType | None = None

    def run(self) -> None:
        call, looks = None, 0
        while not self.dismissed.wait(self._pause):
            current = self._engine_call(sys._current_frames().get(self._player))
            call, looks = current, looks + 1 if current is call else 0
            if call and looks >= (_LOOKS_AFTER_A_STOP if self._source in _stopped else _LOOKS):
                self._interrupt(call)
                looks = 0

    def on_signal(self, _: int, frame: FrameType | None) -> None:
        if self._overdue and self._engine_call(frame) is self._overdue:
            raise EngineStuck

    def _engine_call(self, frame: FrameType | None) -> FrameType | None:
        """The outermost frame of the engine's own code."""
        call = None
        while frame:
            call, frame = frame if is_engine_code(frame, self._source) else call, frame.f_back
        return call

    def _interrupt(self, call: FrameType) -> None:
        _stopped.add(self._source)
        self._overdue = call
        if self._by_signal:
            signal.pthread_kill(self._player, signal.SIGURG)
        else:
            from ctypes import c_ulong, py_object, pythonapi

            pythonapi.PyThreadState_SetAsyncExc(c_ulong(self._player), py_object(EngineStuck))
