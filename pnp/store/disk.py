"""Helpers that write files safely."""

import errno
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pnp.model.filenames import File
from pnp.model.findings import Finding, GameError, error, shown


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the system's refusal to write `path` into an error that says what to do."""
    try:
        yield
    except OSError as fault:
        if fault.errno in (errno.ENOSPC, errno.EDQUOT):
            advice = "free some space on that disk"
        elif isinstance(fault, PermissionError) and os.path.isfile(path):  # noqa: PTH113 (never raises)
            advice = f"close {path.name} in any program that has it open, and check that you may change it"
        else:
            advice = "choose a folder that you can write to"
        raise error("cannot-write", f"cannot write {shown(path)} ({fault.strerror}); {advice}") from None


def is_plain_name(name: str) -> bool:
    """Whether a name, with / between its parts, stays within its folder on every system."""
    return all(part.strip(". ") for part in name.split("/")) and not any(sign in name for sign in "\\:\0")


def write_atomically(path: Path, data: bytes) -> None:
    """Replace one file, so that a reader or a kill finds the old or the new."""
    draft = path.with_name(f".pnp-{os.urandom(6).hex()}.tmp")
    with writing(path):
        if path.is_file() and path.read_bytes() == data:
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def create_files(folder: Path, files: Iterable[File]) -> list[str]:
    """Write all of the files or none, and overwrite nothing."""
    contents = dict(files)
    if strays := [name for name in contents if not is_plain_name(name)]:
        raise ValueError(f"{strays[0]!r} is not a name within a folder")
    if taken := [folder / name for name in contents if os.path.lexists(folder / name)]:
        raise GameError(
            Finding(
                "error", "file-exists", f"{shown(path)} already exists; move it, or choose another folder"
            )
            for path in taken
        )
    made: list[Path] = []
    try:
        for name, data in contents.items():
            with writing(folder / name):
                _create(folder / name, data, made)
    except BaseException:
        for path in reversed(made):
            with suppress(OSError):
                if path.is_dir():
                    path.rmdir()
                else:
                    path.unlink()
        raise
    return list(contents)


def _create(path: Path, data: bytes, made: list[Path]) -> None:
    for parent in reversed(path.parents):
        if not parent.is_dir():
            parent.mkdir()
            made.append(parent)
    with path.open("xb") as stream:
        made.append(path)
        stream.write(data)
