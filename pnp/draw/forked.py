"""Shares some work with forked copies of this process, which start at once and need nothing sent to them.

This process never waits for a helper: whatever is not ready when it is needed, it works out itself. So a
helper that is slow, fails or cannot be started changes only the time taken.
"""

import gc
import io
import mmap
import os
import pickle
import signal
import struct
import tempfile
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import chain
from typing import Generic, NoReturn, TypeVar

from pnp.model.signals import uninterrupted

Given = TypeVar("Given")
Result = TypeVar("Result")

_MOST_TASKS = 1024  # their numbers must all fit in a pipe
_MOST_HELPERS = 255  # each is known by one byte
_TASK = struct.Struct("H")


@contextmanager
def mapped_ahead(
    work: Callable[[Given], Result], items: Sequence[Given], helpers: int, *, batch: int
) -> Iterator[Iterator[Result]]:
    """Like `map`, but helpers start on it at once, taking at least `batch` items at a time."""
    if helpers < 1 or not items or not hasattr(os, "fork"):
        yield map(work, items)
        return
    size = max(batch, -(-len(items) // _MOST_TASKS))
    batches = [items[start : start + size] for start in range(0, len(items), size)]
    with closing(ForkedTasks(lambda n: list(map(work, batches[n])), len(batches), helpers)) as tasks:
        yield chain.from_iterable(tasks)


class ForkedTasks(Generic[Result]):
    """`work(0)`, `work(1)` and so on. Helpers start now, and `close` stops them.

    All of a helper's results go through one pickler, so an object that they share is sent only once.
    """

    def __init__(self, work: Callable[[int], Result], count: int, helpers: int) -> None:
        self._work, self.count = work, count
        self._cleanup = ExitStack()
        self._finished_by = mmap.mmap(-1, count)  # for each task, its helper's number from 1, or 0
        self._readers: list[pickle.Unpickler] = []
        self._cleanup.callback(self._readers.clear)
        self._queue, writing = os.pipe()
        self._cleanup.callback(os.close, self._queue)
        os.write(writing, b"".join(map(_TASK.pack, range(count))))
        os.close(writing)
        # A collection would touch every object, and so make each process copy all the memory that they share.
        gc.freeze()
        self._cleanup.callback(gc.unfreeze)
        with suppress(OSError):
            for _ in range(min(helpers, _MOST_HELPERS)):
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
        return bool(self._finished_by[task])

    def _take(self) -> int | None:
        data = os.read(self._queue, _TASK.size)
        return _TASK.unpack(data)[0] if data else None

    def _read(self, task: int) -> Result:
        reader = self._readers[self._finished_by[task] - 1]
        result: Result
        while True:  # past any that this process did not wait for
            finished, result = reader.load()
            if finished == task:
                return result

    def _fork(self) -> None:
        results = self._cleanup.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        self._readers.append(pickle.Unpickler(results))
        # Python warns that a child of a process with threads may hang, which would do no harm here.
        with uninterrupted(), warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            if not (helper := os.fork()):
                self._help(results.fileno())
            self._cleanup.callback(_stop, helper)

    def _help(self, descriptor: int) -> NoReturn:
        try:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            parent, offset = os.getppid(), 0
            writer = pickle.Pickler(buffer := io.BytesIO(), pickle.HIGHEST_PROTOCOL)
            while os.getppid() == parent and (task := self._take()) is not None:
                buffer.seek(0)
                buffer.truncate()
                writer.dump((task, self._work(task)))
                # Not `write`, which would move the place from which the first process reads.
                if os.pwrite(descriptor, buffer.getvalue(), offset) < buffer.tell():
                    break
                self._finished_by[task] = len(self._readers)
                offset += buffer.tell()
        finally:
            os._exit(0)


def _stop(helper: int) -> None:
    with suppress(ProcessLookupError, ChildProcessError):
        os.kill(helper, signal.SIGKILL)
        os.waitpid(helper, 0)
