"""Files that only save time, such as a trained bot. Deleting them does no harm."""

from contextlib import suppress
from pathlib import Path

from pnp.model.findings import GameError
from pnp.spec.symlinks import within
from pnp.store.disk import is_plain_name, write_atomically


class FolderCache:
    def __init__(self, project: Path, *folders: str) -> None:
        self._project, self._folders = project, folders

    def read(self, name: str) -> bytes | None:
        try:
            return self._path(name).read_bytes()
        except (OSError, GameError):
            return None

    def write(self, name: str, data: bytes) -> None:
        with suppress(GameError):  # in a read-only project, the work is simply done again
            write_atomically(self._path(name), data)

    def _path(self, name: str) -> Path:
        if not is_plain_name(name):
            raise ValueError(f"{name!r} is not a name within a folder")
        return within(self._project, *self._folders, *name.split("/"))
