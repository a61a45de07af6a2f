"""The games, layouts and templates that ship with pnp, as opposed to the designer's own files."""

import os
from functools import cache, lru_cache
from pathlib import Path

_FOLDERS = ("components", "layouts", "templates", "starters")


@cache
def bundled_root() -> Path:
    """The folder with the components/, layouts/ and templates/ that ship with pnp."""
    package = Path(__file__).resolve().parent.parent
    return package / "bundled" if (package / "bundled").is_dir() else package.parent


def built_in_name(file: str) -> str | None:
    """Such as `layouts/cards.yaml`, or None for a designer's file.

    Inside a clone of pnp, all files count as the designer's.
    """
    return _built_in_name(file, os.getcwd())  # noqa: PTH109 - Path.cwd is too slow here


@lru_cache(maxsize=256)
def _built_in_name(file: str, current_folder: str) -> str | None:
    path, root = Path(current_folder, file), bundled_root()
    if Path(current_folder).is_relative_to(root) or not any(
        path.is_relative_to(root / name) for name in _FOLDERS
    ):
        return None
    return path.relative_to(root).as_posix()
