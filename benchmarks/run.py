"""python -m benchmarks.run [ROW]...: measure, and print the table."""

import compileall
import os
from pathlib import Path
from tempfile import TemporaryDirectory

import click

import pnp
from benchmarks import peer
from benchmarks.rows import PEER_ROWS, ROWS, Bench
from benchmarks.table import MISSED, NOT_MEASURED, Line, markdown
from benchmarks.timing import BenchmarkError, note

_COUNT = click.IntRange(min=1)


@click.command()
@click.argument("rows", nargs=-1, type=click.Choice(ROWS))
@click.option("--runs", type=_COUNT, default=5, show_default=True, help="Of each command.")
@click.option("--long-runs", type=_COUNT, default=1, show_default=True, help="Of protograf on 5,000 cards.")
@click.option("--peer-python", metavar="PYTHON", help="3.13 or newer, for protograf.  [default: python3.13]")
@click.option("--no-peer", is_flag=True, help="Time pnp alone.")
def main(rows: tuple[str, ...], runs: int, long_runs: int, peer_python: str | None, no_peer: bool) -> None:
    """Time pnp beside protograf. With no row named, all are measured.

    Exits 1 if a run fails or makes the wrong output, or if a figure that must be reached is not.
    """
    if not hasattr(os, "wait4"):
        raise click.ClickException("the benchmark needs Linux or macOS, to read a process's peak memory")
    chosen = [row for row in ROWS if row in rows or not rows]
    python = None if no_peer or PEER_ROWS.isdisjoint(chosen) else _peer(peer_python)
    # pip compiles what it installs, as it has protograf; a checkout may never have been compiled.
    compileall.compile_dir(Path(pnp.__file__).parent, quiet=1)
    lines: list[Line] = []
    failed = False
    with TemporaryDirectory(prefix="pnp-bench-") as scratch:
        bench = Bench(Path(scratch), python, runs, long_runs)
        for row in chosen:
            try:
                lines += getattr(bench, row)()
            except (BenchmarkError, pnp.GameError) as problem:
                note(f"error: {problem}")
                lines.append(Line(row, "**failed**"))
                failed = True
    click.echo(markdown(lines, runs))
    faults = {MISSED} if no_peer else {MISSED, NOT_MEASURED}
    raise SystemExit(int(failed or any(line.verdict in faults for line in lines)))


def _peer(given: str | None) -> str | None:
    try:
        return peer.peer_python(given)
    except BenchmarkError as problem:
        note(f"error: {problem}\npnp is timed alone, and nothing is compared with protograf.")
        return None


if __name__ == "__main__":
    main()
