"""The games, layouts and templates that ship with pnp, as opposed to the designer's own files."""

from functools import cache
from pathlib import Path

_FOLDERS = ("components", "layouts", "templates", "starters")


@cache
def bundled_root() -> Path:
    """The folder with the components/, layouts/ and templates/ that ship with pnp."""
    package = Path(__file__).resolve().parent.parent
    return package / "bundled" if (package / "bundled").is_dir() else package.parent


def built_in_name(file: str) -> str | None:
    """Such as `layouts/cards.yaml`, or None for a designer's file. Inside a clone of pnp, all are theirs."""
    if not any(folder in file for folder in _FOLDERS):
        return None
    path, root = Path(file).absolute(), bundled_root()
    if Path.cwd().is_relative_to(root) or not any(path.is_relative_to(root / folder) for folder in _FOLDERS):
        return None
    return path.relative_to(root).as_posix()
