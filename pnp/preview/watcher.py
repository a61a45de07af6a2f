"""Rebuilds a session when one of its files is saved."""

import threading
from collections.abc import Collection, Iterator
from pathlib import Path

from pnp.preview.session import Session

_QUIET_MS = 15  # one save is several events, close together
_LONGEST_WAIT_MS = 200
_POLL_MS = 400  # network drives and virtual machines may send no events at all


def watch(session: Session, stop: threading.Event) -> None:
    """Watches until `stop` is set. An event only triggers a look; the files' timestamps decide."""
    while not stop.is_set():
        folders = session.inputs.folders()
        for _ in _reasons_to_look(folders, stop):
            if session.inputs.changed():
                session.rebuild()
            if session.inputs.folders() != folders:
                break


def _reasons_to_look(folders: Collection[Path], stop: threading.Event) -> Iterator[object]:
    import watchfiles

    yield None
    try:
        # Not recursive: a game may lie in a folder that holds a great deal else.
        yield from watchfiles.watch(
            *folders,
            watch_filter=None,
            recursive=False,
            step=_QUIET_MS,
            debounce=_LONGEST_WAIT_MS,
            rust_timeout=_POLL_MS,
            yield_on_timeout=True,
            stop_event=stop,
        )
    except (OSError, RuntimeError):  # a folder has just gone, or the system allows no more watches
        stop.wait(_POLL_MS / 1000)
