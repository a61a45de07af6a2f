"""Playing many games, here or in other processes. The results are the same either way."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from time import perf_counter
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from pnp.model.findings import GameError, OptionError
from pnp.playtest.bots.bot import Bot
from pnp.playtest.commands import replay_command
from pnp.playtest.playout import Outcome, StuckGameError, play, rotated
from pnp.playtest.workers import cores, worker_pool
from pnp.rules.match import Match, unpacked
from pnp.rules.watchdog import watched

if TYPE_CHECKING:
    from concurrent.futures import Executor

Progress = Callable[[int, int], None]  # seeds played, seeds in all
T = TypeVar("T")

_TRIAL_SECONDS = 0.1  # of play in this process, to learn what the rest will cost
_WORTH_WORKERS = 1.0  # seconds of play, below which starting workers costs more than it saves
_CHUNK_SECONDS = 0.1  # short enough for a smooth bar and an even finish
_CHUNKS = 200  # of all the work, on an executor whose size is unknown


class Batch(NamedTuple, Generic[T]):
    match: Match
    task: Callable[[Match, int], T]  # what to do with each seed; it may be pickled
    seeds: range


class Lineup(Struct, frozen=True):
    """The usual task: one game between these bots."""

    bots: tuple[Bot, ...]
    rotate: bool = False

    def __call__(self, match: Match, seed: int) -> Outcome:
        return play(match, self.seated(seed), seed)

    def seated(self, seed: int) -> tuple[Bot, ...]:
        return rotated(self.bots, seed) if self.rotate else self.bots


class Run(NamedTuple):
    match: Match
    bots: tuple[Bot, ...]
    seeds: range
    rotate: bool = False


def play_runs(
    runs: Sequence[Run],
    *,
    jobs: int | None = None,
    executor: "Executor | None" = None,
    progress: Progress | None = None,
) -> list[list[Outcome]]:
    """Each run's outcomes, in the order of its seeds."""
    with Runner(jobs, executor) as runner:
        return runner.run(
            [Batch(run.match, Lineup(run.bots, run.rotate), run.seeds) for run in runs], progress
        )


class Runner:
    """Starts workers when they first become worth it, and keeps them until its `with` ends."""

    def __init__(self, jobs: int | None = None, executor: "Executor | None" = None) -> None:
        if jobs is not None and jobs < 1:
            raise OptionError(f"jobs must be 1 or more, not {jobs}")
        self._workers, self._borrowed = jobs or cores(), executor
        self._pool: Executor | None = None
        self._stack = ExitStack()
        self._seconds_here = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: Any) -> None:
        self._stack.__exit__(*failure)

    def run(self, batches: Sequence[Batch[T]], progress: Progress | None = None) -> list[list[T]]:
        """Each batch's results, in the order of its seeds. GameError if an engine had to be stopped."""
        work = _Work(batches, progress)
        if self._borrowed:
            work.share(self._borrowed, -(-work.total // _CHUNKS), borrowed=True)
        elif work.play_here(until=self._workers_would_help):
            self._pool = self._pool or self._stack.enter_context(worker_pool(self._workers, "playing games"))
            work.share(self._pool, int(_CHUNK_SECONDS * work.done / work.seconds))
        self._seconds_here += work.seconds
        return [
            [results[seed] for seed in batch.seeds]
            for batch, results in zip(batches, work.results, strict=True)
        ]

    def _workers_would_help(self, work: "_Work[Any]") -> bool:
        if self._workers == 1 or work.seconds <= _TRIAL_SECONDS:
            return False
        return self._seconds_here + work.seconds * (work.total / work.done - 1) > _WORTH_WORKERS or bool(
            self._pool
        )


class _Work(Generic[T]):
    def __init__(self, batches: Sequence[Batch[T]], progress: Progress | None) -> None:
        self.batches, self.progress = batches, progress
        self.results: list[dict[int, T]] = [{} for _ in batches]  # by seed
        self.done, self.total, self.seconds = 0, sum(len(batch.seeds) for batch in batches), 0.0
        if progress:
            progress(0, self.total)

    def record(self, index: int, results: Callable[[], dict[int, T]]) -> None:
        try:
            found = results()
        except StuckGameError as stuck:
            fault, command = stuck.outcome.fault, replay_command(self.batches[index].match, stuck.outcome)
            assert fault
            raise GameError([replace(fault, replay=command)]) from None
        self.results[index] |= found
        self.done += len(found)
        if self.progress:
            self.progress(self.done, self.total)

    def seeds_left(self, index: int) -> range:
        return self.batches[index].seeds[len(self.results[index]) :]

    def play_here(self, until: "Callable[[_Work[T]], bool]") -> bool:
        """Play a little of each batch in turn. Returns whether any is left."""
        turns = deque(index for index in range(len(self.batches)) if self.seeds_left(index))
        while turns and not until(self):
            index, started = turns.popleft(), perf_counter()
            match, task, _ = self.batches[index]
            size = min(int(_CHUNK_SECONDS * self.done / self.seconds), self.done) if self.seconds else 1
            self.record(index, partial(_play_seeds, match, task, self.seeds_left(index)[: size or 1]))
            self.seconds += perf_counter() - started
            if self.seeds_left(index):
                turns.append(index)
        return bool(turns)

    def share(self, executor: "Executor", chunk: int, *, borrowed: bool = False) -> None:
        """A `borrowed` executor is the caller's, so after a failure its remaining tasks are cancelled."""
        from concurrent.futures import as_completed

        futures, chunk = {}, max(chunk, 1)
        packed = {match: match.packed() for match in {batch.match for batch in self.batches}}
        try:
            for index, (match, task, _) in enumerate(self.batches):
                seeds = self.seeds_left(index)
                for start in range(0, len(seeds), chunk):
                    future = executor.submit(_play_chunk, packed[match], task, seeds[start : start + chunk])
                    futures[future] = index
            for future in as_completed(futures):
                self.record(futures[future], future.result)
        except BaseException:
            for future in futures if borrowed else ():
                future.cancel()
            raise


def _play_seeds(match: Match, task: Callable[[Match, int], T], seeds: range) -> dict[int, T]:
    with watched(match.source):
        return {seed: task(match, seed) for seed in seeds}


def _play_chunk(packed: bytes, task: Callable[[Match, int], T], seeds: range) -> dict[int, T]:
    return _play_seeds(unpacked(packed), task, seeds)
