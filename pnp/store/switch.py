"""Put staged files in the place of a kit's old ones, all at once.

Where the system can exchange two folders (Linux, macOS), a twin of the kit is made from hard links and
exchanged with it, so that every instant shows a whole kit. The real folder is then brought up to date out of
sight and exchanged back, which keeps a shell or a file manager that sits in it working.

Elsewhere every old file is moved out before any new one is moved in, under a journal. A failure is rolled
back at once, and a kill by the next writer.
"""

import json
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

import msgspec

from pnp.store.disk import writing
from pnp.store.ledger import LEDGER, holds, is_direct, is_kit_name, is_own_file

_AT_FDCWD = -100
_SWAP = 2  # Linux's RENAME_EXCHANGE and macOS's RENAME_SWAP


class FileChanges(msgspec.Struct, frozen=True):
    incoming: dict[str, str]  # staged name: digest
    outgoing: list[str]  # the owner's files that are stale or replaced
    carried: dict[str, int] = {}  # name: inode, of every other file that the twin shares


class StagingArea:
    """The hidden folder, beside a kit, in which its next state is prepared. Use it under the lock."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.root = folder.with_name(f".{folder.name}.staging")
        self.staged = self.root / "new"
        self._retired = self.root / "old"
        self._twin = self.root / "twin"
        self._journal = self.root / "journal.json"

    def switch(self, change: FileChanges) -> None:
        """The new ledger is staged too, and its move into the folder is what commits the change."""
        if not self.folder.exists():
            self.staged.rename(self.folder)
        elif not self._switch_by_exchange(change):
            self._switch_by_journal(change)

    def clear(self) -> None:
        """Finish or undo an interrupted switch, and remove the staging folder."""
        if self.root.is_symlink():
            self.root.unlink()
        if not self.root.exists():
            return
        if change := self._read_journal():
            if self._twin.exists():
                self._rescue(change)
            elif (self.staged / LEDGER).exists():
                self._roll_back(change)
            self._journal.unlink()
        _remove_tree(self.root)

    def _switch_by_exchange(self, change: FileChanges) -> bool:
        if sys.platform not in ("linux", "darwin"):
            return False
        try:
            carried = self._make_twin(change)
            self._write_journal(FileChanges(change.incoming, change.outgoing, carried))
            exchange(self.folder, self._twin)
        except OSError:  # this disk has no hard links or no exchange
            self._journal.unlink(missing_ok=True)
            _remove_tree(self._twin)
            return False
        with suppress(OSError):  # the new kit is in place whether or not this works
            for name in change.outgoing:
                if is_own_file(self._twin, name):
                    (self._twin / name).unlink()
            _prune(self._twin, change.outgoing)
            for name in (*change.incoming, LEDGER):
                _move(self.staged / name, self._twin / name)
            exchange(self.folder, self._twin)
        return True

    def _make_twin(self, change: FileChanges) -> dict[str, int]:
        leaving = {*change.outgoing, LEDGER}
        carried = {}
        self._twin.mkdir(self.folder.stat().st_mode | 0o700)
        for name, entry in _walk(self.folder):
            status = entry.stat(follow_symlinks=False)
            if entry.is_dir(follow_symlinks=False):
                (self._twin / name).mkdir(status.st_mode | 0o700)
            elif name not in leaving:
                os.link(entry.path, self._twin / name, follow_symlinks=False)
                carried[name] = status.st_ino
        _prune(self._twin, change.outgoing)
        for name in (*change.incoming, LEDGER):
            (self._twin / name).parent.mkdir(parents=True, exist_ok=True)
            os.link(self.staged / name, self._twin / name)
        return carried

    def _rescue(self, change: FileChanges) -> None:
        """Bring back any file that another program saved into the twin, which is about to be removed."""
        ours = {*change.incoming, *change.outgoing, LEDGER}
        for name, entry in list(_walk(self._twin)):
            known = change.carried.get(name)
            if name in ours or entry.is_dir(follow_symlinks=False) or _inode(Path(entry.path)) == known:
                continue
            target = self.folder / (name if is_direct(self.folder, name) else entry.name)
            if _inode(target) not in (None, known, _inode(Path(entry.path))):
                target = _free_name(target)
            _move(Path(entry.path), target)

    def _switch_by_journal(self, change: FileChanges) -> None:
        self._write_journal(change)
        for name in change.outgoing:
            with writing(self.folder / name):
                _move(self.folder / name, self._retired / name)
        _prune(self.folder, change.outgoing)
        for name in (*change.incoming, LEDGER):
            with writing(self.folder / name):
                _move(self.staged / name, self.folder / name)

    def _roll_back(self, change: FileChanges) -> None:
        """Safe to run again if it is itself interrupted."""
        for name, expected in change.incoming.items():
            moved_in = is_direct(self.staged, name) and not (self.staged / name).exists()
            if moved_in and holds(self.folder, name, expected):
                with writing(self.folder / name):
                    _move(self.folder / name, self.staged / name)
        _prune(self.folder, change.incoming)
        for name in change.outgoing:
            free = is_direct(self.folder, name) and not (self.folder / name).exists()
            if free and is_own_file(self._retired, name):
                _move(self._retired / name, self.folder / name)

    def _write_journal(self, change: FileChanges) -> None:
        # Not msgspec's JSON, which refuses file names that are not valid Unicode.
        self._journal.write_text(json.dumps(msgspec.structs.asdict(change)), encoding="ascii")

    def _read_journal(self) -> FileChanges | None:
        """None if there is none, or it was cut short, in which case nothing had been moved."""
        linked = any(path.is_symlink() for path in (self.staged, self._retired, self._twin))
        if linked or not is_own_file(self.root, self._journal.name):
            return None
        try:
            change = msgspec.convert(json.loads(self._journal.read_bytes()), FileChanges)
        except (ValueError, RecursionError, msgspec.ValidationError):
            return None
        return change if all(map(is_kit_name, (*change.incoming, *change.outgoing))) else None


def exchange(one: Path, other: Path) -> None:
    """Swap two folders in one step. Python has no call for it."""
    import ctypes

    libc = ctypes.CDLL(None, use_errno=True)
    if hasattr(libc, "renameat2"):
        failed = libc.renameat2(_AT_FDCWD, bytes(one), _AT_FDCWD, bytes(other), _SWAP)
    elif hasattr(libc, "renamex_np"):
        failed = libc.renamex_np(bytes(one), bytes(other), _SWAP)
    else:
        raise OSError("this system cannot exchange folders")
    if failed:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


def _walk(folder: Path, prefix: str = "") -> Iterator[tuple[str, os.DirEntry[str]]]:
    """Everything within, each folder before what it holds. Links are not followed."""
    with os.scandir(folder) as listing:
        entries = list(listing)
    for entry in entries:
        yield prefix + entry.name, entry
        if entry.is_dir(follow_symlinks=False):
            yield from _walk(folder / entry.name, f"{prefix}{entry.name}/")


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    source.replace(target)


def _prune(folder: Path, names: Iterable[str]) -> None:
    """Remove the folders that these files were in, where they are now empty."""
    parents = {name[:at] for name in names for at, sign in enumerate(name) if sign == "/"}
    for parent in sorted(parents, reverse=True):
        with suppress(OSError):
            if is_direct(folder, parent):
                (folder / parent).rmdir()


def _remove_tree(root: Path) -> None:
    shutil.rmtree(root, ignore_errors=True)
    if root.exists():  # it holds a read-only folder or, on Windows, a read-only file
        for _, entry in _walk(root):
            if not entry.is_symlink() and (entry.is_dir() or sys.platform == "win32"):
                Path(entry.path).chmod(0o700)
        shutil.rmtree(root)


def _inode(path: Path) -> int | None:
    return path.lstat().st_ino if os.path.lexists(path) else None


def _free_name(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(name for name in names if not os.path.lexists(name))
