"""Shares some work with forked copies of this process, which start at once and need little sent to them.

This process never waits for a helper: whatever is not ready when it is needed, it works out itself. So a
helper that is slow, fails or cannot be started changes only the time taken.
"""

import gc
import io
import mmap
import os
import pickle
import select
import signal
import struct
import tempfile
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from typing import Any, BinaryIO, Generic, NoReturn, TypeVar

from pnp.model.signals import uninterrupted

Given = TypeVar("Given")
Result = TypeVar("Result")

_MOST_TASKS = 1024  # their numbers must all fit in a pipe
_MOST_HELPERS = 255  # each is known by one byte
_GROWTH = 50  # a task has at least one item for this many before it, which keeps under _MOST_TASKS
_TASK = struct.Struct("H")
_PLACE = struct.Struct("QQ")  # the length and the offset of a task's items, if they had to be sent


@contextmanager
def mapped_ahead(
    work: Callable[[Given], Result], items: Sequence[Given], helpers: int, *, batch: int
) -> Iterator[Iterator[Result]]:
    """Like `map`, but helpers start on it at once, taking at least `batch` items at a time."""
    with closing(ForkedMap(work, batch)) as forked:
        for item in items:
            forked.add(item)
        forked.end()
        forked.start(helpers)
        yield iter(forked)


class ForkedMap(Generic[Given, Result]):
    """`work` on each item, in order. Helpers may start while items are still being added; `close` stops them.

    A helper has the items from before its start in its copy of the memory, and is sent the later ones. All of
    its results go through one pickler, so an object that they share is sent only once.
    """

    def __init__(self, work: Callable[[Given], Result], batch: int) -> None:
        self._work, self._batch = work, batch
        self.tasks: list[list[Given]] = []
        self._waiting: list[Given] = []
        self._added = 0
        self._readers: list[pickle.Unpickler] = []
        self._channels: _Channels | None = None
        self._cleanup = ExitStack()
        self._cleanup.callback(self._readers.clear)

    def add(self, item: Given) -> None:
        self._waiting.append(item)
        self._added += 1
        if len(self._waiting) >= max(self._batch, self._added // _GROWTH):
            self.end()

    def end(self) -> None:
        """Makes a task of the items that are waiting for more."""
        if self._waiting:
            if self._channels:
                with suppress(OSError):
                    self._channels.send(len(self.tasks), self._waiting)
            self.tasks.append(self._waiting)
            self._waiting = []

    def start(self, helpers: int) -> None:
        """Starts helpers until there are this many."""
        with suppress(OSError):
            while len(self._readers) < min(helpers, _MOST_HELPERS) and hasattr(os, "fork"):
                self._fork()

    def close(self) -> None:
        self._cleanup.close()

    def __iter__(self) -> Iterator[Result]:
        """While a helper has the next task, this process takes a later one."""
        self.end()
        own: dict[int, list[Result]] = {}
        for task in range(len(self.tasks)):
            while task not in own and not self.is_ready(task):
                taken = self._channels.take() if self._channels else None
                taken = task if taken is None else taken
                own[taken] = list(map(self._work, self.tasks[taken]))
            yield from own.pop(task) if task in own else self._read(task)

    def is_ready(self, task: int) -> bool:
        """Whether a helper has finished it."""
        return bool(self._channels and self._channels.finished_by[task])

    def _read(self, task: int) -> list[Result]:
        assert self._channels
        reader = self._readers[self._channels.finished_by[task] - 1]
        while True:  # past any that this process did not wait for
            finished, results = reader.load()
            if finished == task:
                return list(results)

    def _fork(self) -> None:
        if not self._channels:
            self._channels = _Channels(len(self.tasks), self._cleanup)
            # A collection would touch every object, and so make each process copy the memory that they share.
            if not gc.get_freeze_count():
                gc.freeze()
                self._cleanup.callback(gc.unfreeze)
        results = _temporary_file(self._cleanup)
        self._readers.append(pickle.Unpickler(results))
        parent = os.getpid()  # by the time that a helper could ask, this process may have been killed
        # Python warns that a child of a process with threads may hang, which would do no harm here.
        with uninterrupted(), warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            if not (helper := os.fork()):
                self._help(parent, self._channels, results.fileno())
            self._cleanup.callback(_stop, helper)

    def _help(self, parent: int, channels: "_Channels", descriptor: int) -> NoReturn:
        try:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            offset = 0
            writer = pickle.Pickler(buffer := io.BytesIO(), pickle.HIGHEST_PROTOCOL)
            while os.getppid() == parent:
                if (task := channels.take(patience=1.0)) is None:
                    continue
                items = self.tasks[task] if task < len(self.tasks) else channels.received(task)
                buffer.seek(0)
                buffer.truncate()
                writer.dump((task, list(map(self._work, items))))
                offset += _write(descriptor, buffer.getvalue(), offset)
                channels.finished_by[task] = len(self._readers)
        finally:
            os._exit(0)


class _Channels:
    """What the processes share: a queue of tasks, the items that are sent, and who has finished what."""

    def __init__(self, tasks: int, cleanup: ExitStack) -> None:
        self.finished_by = mmap.mmap(-1, _MOST_TASKS)  # for each task, its helper's number from 1, or 0
        self._places = mmap.mmap(-1, _MOST_TASKS * _PLACE.size)
        self._items, self._sent = _temporary_file(cleanup).fileno(), 0
        self._queue, self._writing = os.pipe()
        cleanup.callback(os.close, self._queue)
        cleanup.callback(os.close, self._writing)
        os.set_blocking(self._queue, False)
        os.write(self._writing, b"".join(map(_TASK.pack, range(tasks))))

    def send(self, task: int, items: object) -> None:
        length = _write(self._items, pickle.dumps(items, pickle.HIGHEST_PROTOCOL), self._sent)
        _PLACE.pack_into(self._places, task * _PLACE.size, length, self._sent)
        self._sent += length
        os.write(self._writing, _TASK.pack(task))

    def received(self, task: int) -> Any:
        return pickle.loads(os.pread(self._items, *_PLACE.unpack_from(self._places, task * _PLACE.size)))

    def take(self, patience: float = 0.0) -> int | None:
        """A task that no other process has, waiting at most `patience` seconds for one."""
        if patience:
            select.select([self._queue], [], [], patience)
        try:
            return int(_TASK.unpack(os.read(self._queue, _TASK.size))[0])
        except BlockingIOError:
            return None


def _temporary_file(cleanup: ExitStack) -> BinaryIO:
    return cleanup.enter_context(tempfile.TemporaryFile())


def _write(descriptor: int, data: bytes, offset: int) -> int:
    """Not `write`, which would move the place from which the first process reads."""
    if os.pwrite(descriptor, data, offset) < len(data):
        raise OSError("the disk is full")
    return len(data)


def _stop(helper: int) -> None:
    with suppress(ProcessLookupError, ChildProcessError):
        os.kill(helper, signal.SIGKILL)
        os.waitpid(helper, 0)
