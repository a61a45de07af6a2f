"""Worker processes that leave Ctrl-C to the process that started them, and do not outlive it."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from pnp.model.findings import error
from pnp.model.signals import uninterrupted

if TYPE_CHECKING:
    from concurrent.futures import Executor


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


@contextmanager
def worker_pool(workers: int, doing: str, prepare: Callable[[], None] | None = None) -> Iterator["Executor"]:
    """Each worker begins with `prepare`. `doing` names their work in a message: "playing games".

    Leave it to cancel what is left: Python 3.11 prints a traceback if it stops with a cancelled future.
    """
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    most = min(workers, 61)  # Windows allows no more
    pool = ProcessPoolExecutor(most, initializer=_start_worker, initargs=(prepare,))
    try:
        with uninterrupted():  # or the pool may lose track of a process, or Ctrl-C be lost in the fork
            for _ in range(most):
                pool.submit(int)  # a pool starts its workers only when it has work
        yield pool
    except BaseException as exception:
        # Before Python 3.14 a pool has no public way to stop work that is under way.
        for process in list((pool._processes or {}).values()):
            process.terminate()
        if isinstance(exception, BrokenProcessPool):
            message = (
                f"a process that was {doing} stopped unexpectedly; run again with --jobs 1 "
                '(a script must start its work under `if __name__ == "__main__":`)'
            )
            raise error("worker-lost", message) from exception
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(prepare: Callable[[], None] | None) -> None:
    from multiprocessing import parent_process
    from threading import Thread

    def leave_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=leave_with_parent, daemon=True).start()
    if prepare:
        prepare()
