"""The files that a game was read from, and whether any of them has changed since."""

import os
import stat
import time
from collections.abc import Iterable
from pathlib import Path

from pnp.model.game import Source
from pnp.spec.assets import ART_SUFFIXES, loose_name, usual_icon_folders
from pnp.spec.printer import PRINTER_FILE
from pnp.spec.project import yaml_files

Stamp = tuple[object, ...]
_CLOCK_TICK = 0.02  # seconds by which a file's times may lag behind the clock
_UNSURE: Stamp = ("unsure",)


def always_read(source: Source) -> list[Path]:
    """The files that are watched for every game, whether or not they exist yet."""
    project = source.project
    data = [
        root / "layouts" / "data" / f"{n}.yaml"
        for root in (project, source.home)
        for n in ("sizes", "papers")
    ]
    return [source.file, source.home / PRINTER_FILE, project / "layouts", *data, *usual_icon_folders(source)]


class Inputs:
    """Only the paths that were read or looked for count, so output and editors' own files never do."""

    def __init__(self, paths: Iterable[Path] = ()) -> None:
        self._stamps = _stamps(paths)

    def __contains__(self, path: object) -> bool:
        return path in self._stamps

    def paths(self) -> list[Path]:
        return list(self._stamps)

    def changed(self) -> bool:
        stamps = self._stamps
        return _stamps(stamps) != stamps

    def add(self, paths: Iterable[Path], read_since: float) -> None:
        """A file written since the reading began may have been read too soon, and counts as changed."""
        new = _stamps(path for path in paths if path not in self._stamps)
        unsure = {path: _UNSURE for path in new if _written_since(path, read_since - _CLOCK_TICK)}
        self._stamps = self._stamps | new | unsure

    def keep_only(self, paths: Iterable[Path]) -> None:
        self._stamps = {path: self._stamps[path] for path in paths}

    def folders(self) -> frozenset[Path]:
        """The folders to watch. A link's target is watched, since that is where it changes."""
        holders = set()
        for path, stamp in self._stamps.items():
            holders.add(path if stamp[0] == "folder" else path.parent)
            if stamp[0] == "file" and path.is_symlink():
                holders.add(path.resolve().parent)
        return frozenset(
            folder if _is_folder(folder) else _first_missing(folder).parent for folder in holders
        )


def _stamps(paths: Iterable[Path]) -> dict[Path, Stamp]:
    listings: dict[Path, set[str]] = {}
    return {path: _stamp(path, listings) for path in paths}


def _stamp(path: Path, listings: dict[Path, set[str]]) -> Stamp:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            return "folder", *yaml_files(path)
    except (OSError, ValueError):
        # The spec ignores case and allows a missing extension, so the file may have another name.
        missing = _first_missing(path)
        if missing.parent not in listings:
            listings[missing.parent] = _loose_names(missing.parent)
        names = (loose_name(missing.name + suffix) for suffix in ("", *ART_SUFFIXES))
        return "missing", missing, *filter(listings[missing.parent].__contains__, names)
    return "file", status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - Path.is_dir raises on overlong names


def _first_missing(path: Path) -> Path:
    while path.parent != path and not _is_folder(path.parent):
        path = path.parent
    return path


def _loose_names(folder: Path) -> set[str]:
    try:
        return {loose_name(file.name) for file in folder.iterdir()}
    except OSError:
        return set()


def _written_since(path: Path, moment: float) -> bool:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return False
    return any(moment <= written <= time.time() for written in (status.st_mtime, status.st_ctime))
