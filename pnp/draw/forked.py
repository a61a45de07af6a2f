"""Shares some work with forked copies of this process, which start at once and need nothing sent to them.

This process never waits for a helper: whatever is not ready when it is needed, it works out itself. So a
helper that is slow, fails or cannot be started changes only the time taken.
"""

import mmap
import os
import pickle
import signal
import struct
import tempfile
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from typing import Generic, NoReturn, TypeVar

from pnp.model.signals import uninterrupted

Result = TypeVar("Result")

MOST_TASKS = 1024  # their numbers must all fit in a pipe
_TASK = struct.Struct("H")
_PLACE = struct.Struct("QQQ")  # of a result: its file's descriptor, offset and length


class ForkedTasks(Generic[Result]):
    """`work(0)`, `work(1)` and so on. Helpers start now, and `close` stops them."""

    def __init__(self, work: Callable[[int], Result], count: int, helpers: int) -> None:
        self._work, self.count = work, count
        self._cleanup = ExitStack()
        self._places = mmap.mmap(-1, count * (_PLACE.size + 1))  # then a byte for each, set once it is ready
        self._queue, writing = os.pipe()
        self._cleanup.callback(os.close, self._queue)
        os.write(writing, b"".join(map(_TASK.pack, range(count))))
        os.close(writing)
        with suppress(OSError):
            for _ in range(helpers):
                self._fork()

    def close(self) -> None:
        self._cleanup.close()

    def __iter__(self) -> Iterator[Result]:
        """In order. While a helper has the next task, this process takes a later one."""
        own: dict[int, Result] = {}
        for task in range(self.count):
            while task not in own and not self.is_ready(task):
                taken = self._take()
                taken = task if taken is None else taken
                own[taken] = self._work(taken)
            yield own.pop(task) if task in own else self._read(task)

    def is_ready(self, task: int) -> bool:
        """Whether a helper has finished it."""
        return bool(self._places[self.count * _PLACE.size + task])

    def _take(self) -> int | None:
        data = os.read(self._queue, _TASK.size)
        return _TASK.unpack(data)[0] if data else None

    def _read(self, task: int) -> Result:
        descriptor, offset, length = _PLACE.unpack_from(self._places, task * _PLACE.size)
        result: Result = pickle.loads(os.pread(descriptor, length, offset))
        return result

    def _fork(self) -> None:
        results = self._cleanup.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        # Python warns that a child of a process with threads may hang, which would do no harm here.
        with uninterrupted(), warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            if not (helper := os.fork()):
                self._help(results.fileno())
            self._cleanup.callback(_stop, helper)

    def _help(self, descriptor: int) -> NoReturn:
        try:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            parent, offset = os.getppid(), 0
            while os.getppid() == parent and (task := self._take()) is not None:
                data = pickle.dumps(self._work(task), pickle.HIGHEST_PROTOCOL)
                if os.pwrite(descriptor, data, offset) < len(data):
                    break
                _PLACE.pack_into(self._places, task * _PLACE.size, descriptor, offset, len(data))
                self._places[self.count * _PLACE.size + task] = 1
                offset += len(data)
        finally:
            os._exit(0)


def _stop(helper: int) -> None:
    with suppress(ProcessLookupError, ChildProcessError):
        os.kill(helper, signal.SIGKILL)
        os.waitpid(helper, 0)
