"""A lock that allows one writer at a time. It is freed if the writer dies, and leaves no file behind."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pnp.store.disk import writing


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Wait for the folder's lock, which is a file beside it. It is not re-entrant."""
    path = folder.with_name(f".{folder.name}.lock")
    with writing(folder):
        path.parent.mkdir(parents=True, exist_ok=True)
        handle = _acquire(path)
    try:
        yield
    finally:
        _release(path, handle)


if sys.platform == "win32":
    import msvcrt
    import time

    _PATIENCE = 100  # tries at opening a lock file that its last holder is deleting

    def _acquire(path: Path) -> int:
        refusals = 0
        while True:
            try:
                handle = os.open(path, os.O_RDWR | os.O_CREAT)
            except PermissionError:
                refusals += 1
                if refusals > _PATIENCE:
                    raise
            else:
                refusals = 0
                try:
                    msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
                except PermissionError:
                    os.close(handle)
                else:
                    return handle
            time.sleep(0.02)

    def _release(path: Path, handle: int) -> None:
        msvcrt.locking(handle, msvcrt.LK_UNLCK, 1)
        os.close(handle)
        with suppress(OSError):  # refused just when another writer has it open
            path.unlink()

else:
    import fcntl

    def _acquire(path: Path) -> int:
        while True:
            handle = os.open(path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o666)
            try:
                # Workers forked while the lock is held must not keep it after their parent dies.
                _held.add(handle)
                fcntl.flock(handle, fcntl.LOCK_EX)
                with suppress(FileNotFoundError):  # the last holder has deleted the file that we waited on
                    if os.path.samestat(os.fstat(handle), path.lstat()):
                        return handle
            except BaseException:
                _close(handle)
                raise
            _close(handle)

    def _release(path: Path, handle: int) -> None:
        with suppress(OSError):
            path.unlink()
        _close(handle)

    def _close(handle: int) -> None:
        _held.discard(handle)
        os.close(handle)

    def _close_inherited() -> None:
        for handle in list(_held):
            _close(handle)

    _held: set[int] = set()
    os.register_at_fork(after_in_child=_close_inherited)
