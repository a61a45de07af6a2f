"""What the terminal shows: findings, and a progress bar for long work."""

import json
import re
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
_QUIET_SECONDS = 0.7  # work that ends sooner needs no bar, nor the import of what draws one


def say(text: str, *, err: bool = False) -> None:
    """A game's own text never reaches the terminal as an escape sequence."""
    click.echo(_CONTROLS.sub("\ufffd", text), err=err)


def say_json(value: Any) -> None:
    click.echo(json.dumps(value))


def tell(findings: Iterable[Finding]) -> None:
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
        if bar is None:
            if time.monotonic() - started < _QUIET_SECONDS:
                return
            from rich.console import Console
            from rich.progress import Progress as Bar

            bar = Bar(console=Console(stderr=True), transient=True)
            bar.add_task(what)
            bar.start()
        bar.update(bar.task_ids[0], description=what, completed=done, total=total)

    try:
        yield show
    finally:
        if bar:
            bar.stop()
