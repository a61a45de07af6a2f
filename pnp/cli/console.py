"""What the terminal shows: findings, and a progress bar for long work."""

import json
import re
import shutil
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import click
from msgspec.structs import replace

from pnp.model.findings import Finding
from pnp.model.progress import Progress

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_QUIET_SECONDS = 0.7  # shorter work needs no progress bar, which also saves importing tqdm


def say(text: str, *, err: bool = False) -> None:
    """Prints text with control characters removed, so that a game cannot send escape sequences."""
    click.echo(_CONTROLS.sub("\ufffd", text), err=err)


def say_json(value: Any) -> None:
    click.echo(json.dumps(value))


def print_findings(findings: Iterable[Finding]) -> None:
    for finding in findings:
        label = f" {finding.severity}:"
        styled = click.style(label, fg=_COLORS[finding.severity], bold=True)
        if finding.severity == "warning":  # its code is what `ignore` takes
            finding = replace(finding, message=f"{finding.message} [{finding.code}]")
        click.echo(_CONTROLS.sub("\ufffd", str(finding)).replace(label, styled, 1), err=True)


@contextmanager
def progress_bar() -> Iterator[Progress | None]:
    if not sys.stderr.isatty():
        yield None
        return
    started = time.monotonic()
    bar: Any = None

    def show(what: str, done: int, total: int) -> None:
        nonlocal bar
        if bar is None and (done == total or time.monotonic() - started < _QUIET_SECONDS):
            return
        if bar is None or (bar.desc, bar.total) != (what, total) or done < bar.n:
            if bar is not None:
                bar.close()
            bar = _new_bar(what, done, total)
        bar.update(done - bar.n)
        if done == total:  # the line is free for what is printed next
            bar.close()
            bar = None

    try:
        yield show
    finally:
        if bar is not None:
            bar.close()


def _new_bar(what: str, done: int, total: int) -> Any:
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # otherwise tqdm starts a thread, which is not safe to fork
    columns = min(shutil.get_terminal_size().columns, 100)
    look = "{desc} {bar} {percentage:3.0f}% {remaining}"
    return tqdm(
        desc=what,
        initial=done,
        total=total,
        leave=False,
        bar_format=look,
        ncols=columns,
        nrows=24,
        miniters=1,
    )
