"""Playing many games, here or in other processes. The outcomes are the same either way."""

from collections import deque
from collections.abc import Callable, Sequence
from time import perf_counter
from typing import TYPE_CHECKING, NamedTuple

from pnp.model.findings import OptionError
from pnp.playtest.bots.bot import Bot
from pnp.playtest.playout import Outcome, play
from pnp.playtest.workers import cores, worker_pool
from pnp.rules.match import Match, unpacked

if TYPE_CHECKING:
    from concurrent.futures import Executor

Progress = Callable[[int, int], None]  # games played, games in all

_TRIAL_SECONDS = 0.1  # of play in this process, to learn what the rest will cost
_WORTH_WORKERS = 1.0  # seconds of play, below which starting workers costs more than it saves
_CHUNK_SECONDS = 0.1  # short enough for a smooth bar and an even finish
_CHUNKS = 200  # of one run, on an executor whose size is unknown


class Run(NamedTuple):
    match: Match
    bots: tuple[Bot, ...]
    seeds: range


def play_runs(
    runs: Sequence[Run],
    *,
    jobs: int | None = None,
    executor: "Executor | None" = None,
    progress: Progress | None = None,
) -> list[list[Outcome]]:
    """Each run's outcomes, in the order of its seeds."""
    if jobs is not None and jobs < 1:
        raise OptionError(f"jobs must be 1 or more, not {jobs}")
    work = _Work(runs, progress)
    if executor:
        work.share(executor, [-(-len(run.seeds) // _CHUNKS) for run in runs], borrowed=True)
    elif (workers := min(jobs or cores(), work.total)) > 1 and work.play_here(until_slow=True):
        with worker_pool(workers, "playing games") as pool:
            work.share(pool, work.chunk_sizes())
    else:
        work.play_here(until_slow=False)
    return [sorted(outcomes, key=lambda outcome: outcome.seed) for outcomes in work.outcomes]


class _Work:
    def __init__(self, runs: Sequence[Run], progress: Progress | None) -> None:
        self.runs, self.progress = runs, progress
        self.outcomes: list[list[Outcome]] = [[] for _ in runs]
        self.seconds = [0.0] * len(runs)
        self.done, self.total = 0, sum(len(run.seeds) for run in runs)
        self.record(0, [])

    def record(self, run: int, outcomes: list[Outcome]) -> None:
        if outcomes:
            self.outcomes[run] += outcomes
            self.done += len(outcomes)
        if self.progress:
            self.progress(self.done, self.total)

    def seeds_left(self, run: int) -> range:
        return self.runs[run].seeds[len(self.outcomes[run]) :]

    def play_here(self, *, until_slow: bool) -> bool:
        """Play a game of each run in turn. Returns True if it stopped because workers would be faster."""
        turns = deque(index for index in range(len(self.runs)) if self.seeds_left(index))
        while turns:
            spent = sum(self.seconds)
            if (
                until_slow
                and spent > _TRIAL_SECONDS
                and spent * (self.total / self.done - 1) > _WORTH_WORKERS
            ):
                return True
            index, started = turns.popleft(), perf_counter()
            outcome = play(self.runs[index].match, self.runs[index].bots, self.seeds_left(index)[0])
            self.seconds[index] += perf_counter() - started
            self.record(index, [outcome])
            if self.seeds_left(index):
                turns.append(index)
        return False

    def chunk_sizes(self) -> list[int]:
        return [
            max(int(_CHUNK_SECONDS * len(outcomes) / seconds), 1) if seconds else 1
            for outcomes, seconds in zip(self.outcomes, self.seconds, strict=True)
        ]

    def share(self, executor: "Executor", sizes: Sequence[int], *, borrowed: bool = False) -> None:
        """A `borrowed` executor is the caller's, so after a failure its remaining tasks are cancelled."""
        from concurrent.futures import as_completed

        futures = {}
        try:
            for index, (run, size) in enumerate(zip(self.runs, sizes, strict=True)):
                seeds, packed = self.seeds_left(index), run.match.packed()
                for start in range(0, len(seeds), size or 1):
                    future = executor.submit(_play_chunk, packed, run.bots, seeds[start : start + size])
                    futures[future] = index
            for future in as_completed(futures):
                self.record(futures[future], future.result())
        except BaseException:
            for future in futures if borrowed else ():
                future.cancel()
            raise


def _play_chunk(packed: bytes, bots: tuple[Bot, ...], seeds: range) -> list[Outcome]:
    match = unpacked(packed)
    return [play(match, bots, seed) for seed in seeds]
