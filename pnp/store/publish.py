"""Write a command's files into a game's output folder, leaving a whole kit whatever happens."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from pnp.model.filenames import FileInParts, folded
from pnp.model.findings import Finding, GameError, error, shown
from pnp.model.signals import uninterrupted
from pnp.store.disk import writing
from pnp.store.ledger import (
    LEDGER,
    OwnedFiles,
    digest,
    file_digest,
    holds,
    is_kit_name,
    is_own_file,
    ledger_bytes,
    read_ledger,
)
from pnp.store.lock import locked
from pnp.store.switch import FileChanges, StagingArea

_MOST_CLASHES = 10


def publish(folder: Path, owner: str, files: Iterable[FileInParts], *, stamp: Any = None) -> list[str]:
    """Make these the owner's files in the folder, and return their names.

    `stamp` is recorded with them once `files` has ended, so the stream may still fill it in.
    """
    folder = Path(os.path.realpath(folder))
    staging = StagingArea(folder)
    if files in ([], ()) and not any(map(os.path.lexists, (folder, staging.root))):
        return []
    with locked(folder):
        try:
            with writing(folder):
                staging.clear()
                staging.staged.mkdir(parents=True)
            digests, incoming = _stage(files, staging)
            with writing(folder), uninterrupted():
                _commit(staging, owner, OwnedFiles(digests, stamp), incoming)
        finally:
            with writing(folder), uninterrupted():
                staging.clear()
    return list(digests)


def read_stamps(folder: Path) -> dict[str, Any]:
    """Each owner that still has files in the folder, and its stamp (None if it gave none)."""
    return {
        owner: entry.stamp
        for owner, entry in read_ledger(folder).items()
        if any(is_own_file(folder, name) for name in entry.files)
    }


def _stage(files: Iterable[FileInParts], staging: StagingArea) -> tuple[dict[str, str], dict[str, str]]:
    """The digests of all the files, and separately of those that changed and so were staged."""
    digests: dict[str, str] = {}
    incoming: dict[str, str] = {}
    seen: set[str] = set()
    for name, data in files:
        if not is_kit_name(name) or folded(name) in seen:
            raise ValueError(f"{name!r} is given twice, or is not a name within a folder")
        seen.add(folded(name))
        with writing(staging.folder / name):
            digests[name], differs = _stage_file(name, data, staging)
        if differs:
            incoming[name] = digests[name]
    return digests, incoming


def _stage_file(name: str, data: bytes | Iterator[bytes], staging: StagingArea) -> tuple[str, bool]:
    """Its digest, and whether it differs from the folder's. Only then is it left staged."""
    path = staging.staged / name
    if isinstance(data, bytes):
        if differs := not holds(staging.folder, name, found := digest(data)):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        return found, differs
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.writelines(data)
    if not (differs := not holds(staging.folder, name, found := file_digest(path))):
        path.unlink()
    return found, differs


def _commit(staging: StagingArea, owner: str, entry: OwnedFiles, incoming: dict[str, str]) -> None:
    folder = staging.folder
    ledger = read_ledger(folder)
    before = ledger_bytes(ledger)
    recorded = ledger.pop(owner, OwnedFiles({})).files
    theirs = {name for other in ledger.values() for name in other.files}
    outgoing = [name for name in _outgoing(folder, recorded, entry.files, incoming) if name not in theirs]
    _refuse_clashes(folder, incoming, set(outgoing))
    if entry.files:
        ledger[owner] = entry
    after = ledger_bytes(ledger)
    if incoming or outgoing or after != before:
        _refuse_unwritable(folder, [LEDGER, *incoming, *outgoing])
        (staging.staged / LEDGER).write_bytes(after)
        staging.switch(FileChanges(incoming, outgoing))
        if not ledger:
            (folder / LEDGER).unlink()
            with suppress(OSError):
                folder.rmdir()


def _outgoing(
    folder: Path, recorded: dict[str, str], kept: dict[str, str], incoming: dict[str, str]
) -> Iterator[str]:
    """The owner's files that are replaced or out of date. One that the user has edited since is kept."""
    respelt = {folded(name): name for name in kept}
    for name, expected in recorded.items():
        successor = respelt.get(folded(name))
        if successor is not None and _is_one_file(folder, name, successor):
            if successor in incoming:
                yield name
        elif holds(folder, name, expected):
            yield name


def _is_one_file(folder: Path, name: str, other: str) -> bool:
    """On Windows and macOS, two names that differ only in case are one file."""
    if not is_own_file(folder, name):
        return False
    return name == other or (is_own_file(folder, other) and (folder / name).samefile(folder / other))


def _refuse_clashes(folder: Path, incoming: Iterable[str], outgoing: set[str]) -> None:
    respelt = {folded(name): name for name in outgoing}

    def leaves(path: Path) -> bool:
        if path.is_dir() and not path.is_symlink():
            within = list(path.iterdir())
            return bool(within) and all(map(leaves, within))
        name = path.relative_to(folder).as_posix()
        return folded(name) in respelt and _is_one_file(folder, respelt[folded(name)], name)

    obstacles = dict.fromkeys(filter(None, (_obstacle(folder, name) for name in incoming)))
    if clashes := [path for path in obstacles if path == folder or not leaves(path)]:
        message = "is in the way, and pnp has no record of writing it; move or delete it, or use --out"
        raise GameError(
            Finding("error", "file-exists", f"{shown(path)} {message}") for path in clashes[:_MOST_CLASHES]
        )


def _obstacle(folder: Path, name: str) -> Path | None:
    """Whatever is in the way of this name, or of one of its folders."""
    path = folder
    for part in name.split("/"):
        if path.is_symlink() or not path.is_dir():
            break
        path /= part
    return path if os.path.lexists(path) else None


def _refuse_unwritable(folder: Path, names: list[str]) -> None:
    """Checked here because exchanging two folders would succeed even if one is read-only."""
    for parent in sorted({name.rpartition("/")[0] for name in names}):
        if (folder / parent).is_dir() and not os.access(folder / parent, os.W_OK):
            message = f"{shown(folder / parent)} is read-only; make it writable, or use --out"
            raise error("cannot-write", message)
