"""Starts and ends the `pnp` process. Everything else is imported only once Ctrl-C can be caught."""

import gc
import io
import sys

_INTERRUPTED = 130


def main() -> None:
    try:
        _run()
    except KeyboardInterrupt:
        print("Stopped. No file was left half written.", file=sys.stderr)
        sys.exit(_INTERRUPTED)


def _run() -> None:
    from pnp.model.garbage import collect_rarely

    collect_rarely()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    from pnp.cli.interrupts import catch_interrupts, ignore_interrupts

    try:
        catch_interrupts()
        from pnp.cli.commands import run

        run()
    finally:
        ignore_interrupts()
        gc.freeze()  # otherwise Python searches all remaining objects for cycles as it exits
