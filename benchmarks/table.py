"""The results as one Markdown table."""

import platform
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from pnp.model.findings import plural
from pnp.playtest.workers import cores

MISSED, NOT_MEASURED = "**missed**", "not measured"
_HEADINGS = ("Job", "pnp", "Compared with", "Result", "Must reach", "Goal", "Reached")


class Target(NamedTuple):
    form: str  # how a value is written: "{} times as fast"
    must: float
    goal: float | None = None
    at_most: bool = False

    def verdict(self, value: float) -> str:
        def reaches(limit: float) -> bool:
            return value <= limit if self.at_most else value >= limit

        if not reaches(self.must):
            return MISSED
        return "yes" if self.goal is None else "goal" if reaches(self.goal) else "must"

    def limit(self, value: float | None) -> str:
        return "" if value is None else f"{'≤' if self.at_most else '≥'} {value:,g}"


class Line(NamedTuple):
    job: str
    ours: str
    other: str = ""
    value: float | None = None  # None with a target: it could not be measured
    target: Target | None = None

    @property
    def verdict(self) -> str:
        if not self.target:
            return ""
        return NOT_MEASURED if self.value is None else self.target.verdict(self.value)

    def cells(self) -> tuple[str, ...]:
        if not (target := self.target):
            return self.job, self.ours, self.other, "", "", "", ""
        result = "" if self.value is None else target.form.format(figure(self.value))
        limits = target.limit(target.must), target.limit(target.goal)
        return self.job, self.ours, self.other, result, *limits, self.verdict


def figure(value: float) -> str:
    """Three significant digits, or the whole number."""
    return f"{value:,.0f}" if value >= 99.95 else f"{value:#.3g}"


def seconds(times: Sequence[float]) -> str:
    spread = f"{figure(min(times))}–{figure(max(times))}" if len(times) > 1 else "one run"
    return f"{figure(median(times))} s ({spread})"


def file_size(size: float) -> str:
    return f"{figure(size / 1e6)} MB" if size >= 1e6 else f"{figure(size / 1e3)} kB"


def memory(size: float) -> str:
    return f"{size / 2**20:,.0f} MiB"


def markdown(lines: Sequence[Line], runs: int) -> str:
    rows = [_HEADINGS, ("---",) * len(_HEADINGS), *(line.cells() for line in lines)]
    machine = f"{_processor()}, {cores()} cores, {platform.system()}, Python {platform.python_version()}"
    caption = f"{machine}. A time is the median of up to {plural(runs, 'run')}, with the least and the most."
    return "\n".join([caption, "", *(f"| {' | '.join(row)} |" for row in rows)])


def _processor() -> str:
    if sys.platform == "darwin":
        return subprocess.check_output(["sysctl", "-n", "machdep.cpu.brand_string"], text=True).strip()
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: *(.+)", info.read_text()) if info.exists() else None
    return named[1] if named else platform.machine()
