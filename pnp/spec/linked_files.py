"""The files outside a project that it may read, because they were linked with `pnp new --link`.

The list is kept with the user's settings. If it were in the project, a stranger's game could read anything.
"""

import json
import os
import sys
from pathlib import Path


def links_file() -> Path:
    if sys.platform == "win32":
        settings = Path(os.environ.get("APPDATA") or Path.home())
    else:
        settings = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    return settings / "pnp" / "linked-files.json"


def read_links() -> dict[str, list[str]]:
    """By project: tables, and folders of pictures. A damaged list allows nothing."""
    try:
        links = json.loads(links_file().read_bytes())
        return {
            project: [path for path in paths if isinstance(path, str)] for project, paths in links.items()
        }
    except (OSError, ValueError, AttributeError, TypeError, RuntimeError):
        return {}


def is_linked(path: Path, project: Path, picture_suffixes: tuple[str, ...]) -> bool:
    """Whether the project may read this outside file. In a linked folder, only pictures are allowed."""
    for linked in map(Path, read_links().get(str(project), ())):
        if path == linked or (
            linked.is_absolute()
            and path.is_relative_to(linked)
            and (path.suffix.lower() in picture_suffixes or not os.path.isfile(path))  # noqa: PTH113
        ):
            return True
    return False
