"""Several games' builds at once, each on a core of its own."""

import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from pnp.model.progress import Progress
from pnp.pipeline.reports import Written
from pnp.playtest.workers import worker_pool

if TYPE_CHECKING:
    from multiprocessing.synchronize import Event

Build = Callable[[Progress | None], Written]

_POLL_SECONDS = 0.1
_GRACE_SECONDS = 10  # for a build to stop by itself, which leaves no staged files behind
_stop: "Event"  # in a worker


@contextmanager
def side_by_side(builds: Sequence[Build], workers: int) -> Iterator[list[Build]]:
    """Starts all the builds.

    Each function returned waits for one result, or raises what that build raised.
    """
    stop = multiprocessing.Event()
    with worker_pool(workers, "building a kit", partial(_share_stop_event, stop)) as pool:
        futures: list[Future[Written]] = []
        try:
            futures += (pool.submit(_run, build) for build in builds)
            yield [partial(_awaited, future, futures) for future in futures]
        except BaseException:
            stop.set()
            wait(futures, _GRACE_SECONDS)
            raise


def _share_stop_event(stop: "Event") -> None:
    global _stop
    _stop = stop


def _run(build: Build) -> Written:
    _stop_if_asked()
    return build(_stop_if_asked)


def _stop_if_asked(*_: object) -> None:
    if _stop.is_set():
        raise KeyboardInterrupt


def _awaited(future: Future[Written], every: list[Future[Written]], progress: Progress | None) -> Written:
    while not wait([future], _POLL_SECONDS).done:
        if progress:
            progress("Building kits", sum(each.done() for each in every), len(every))
    return future.result()
