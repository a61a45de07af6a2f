"""Timing whole processes, each in a new folder, and checking what each one made."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

OUTPUT = "<output>"  # in a command, stands for the whole path of the run's output folder
_STOPWATCH = Path(__file__).with_name("stopwatch.py")


class BenchmarkError(Exception):
    """A run failed or made the wrong thing, so its time means nothing."""


class Job(NamedTuple):
    name: str
    command: Sequence[str]
    inputs: Path | None  # a folder that each run gets a new copy of
    verify: Callable[[Path, str], int]  # of the run's folder and standard output; gives the bytes made
    runs: int
    environment: Mapping[str, str] = {}


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_bytes: float  # of its largest process
    output_bytes: int


class Runs(list[Run]):
    @property
    def times(self) -> list[float]:
        return [run.seconds for run in self]

    @property
    def seconds(self) -> float:
        return median(self.times)

    @property
    def peak_bytes(self) -> float:
        return median(run.peak_bytes for run in self)

    @property
    def output_bytes(self) -> int:
        return max(run.output_bytes for run in self)


def note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def in_turns(*jobs: Job) -> list[Runs]:
    """Alternates the runs, so that a busy period on the machine affects them all equally."""
    results = [Runs() for _ in jobs]
    for turn in range(max(job.runs for job in jobs)):
        for job, runs in zip(jobs, results, strict=True):
            if turn < job.runs:
                runs.append(run := run_once(job))
                note(
                    f"{job.name} ({turn + 1}/{job.runs}): {run.seconds:.2f} s, {run.cpu_seconds:.2f} s of CPU"
                )
    return results


def run_once(job: Job) -> Run:
    with TemporaryDirectory(prefix="pnp-bench-") as scratch:
        folder, report = Path(scratch, "work"), Path(scratch, "took")
        if job.inputs:
            shutil.copytree(job.inputs, folder)
        (folder / "output").mkdir(parents=True)
        command = [str(folder / "output") if word == OUTPUT else word for word in job.command]
        done = subprocess.run(
            [sys.executable, "-I", "-S", _STOPWATCH, report, *command],
            cwd=folder,
            env={**os.environ, "XDG_CACHE_HOME": str(Path(scratch, "cache")), **job.environment},
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise BenchmarkError(f"{job.name} failed:\n{(done.stdout + done.stderr)[-2000:]}")
        try:
            made = job.verify(folder, done.stdout)
        except (BenchmarkError, OSError) as problem:
            raise BenchmarkError(f"{job.name} made the wrong output: {problem}") from None
        seconds, cpu_seconds, peak_bytes = map(float, report.read_text().split())
        return Run(seconds, cpu_seconds, peak_bytes, made)
