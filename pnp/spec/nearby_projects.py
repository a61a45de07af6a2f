"""Finds the project that a designer probably meant, when pnp is run one folder above it."""

import shlex
from contextlib import suppress
from pathlib import Path

from pnp.spec.project import current_project, games_in

_MOST_FOLDERS = 200
_MOST_NAMED = 5


def advice_without_games() -> str | None:
    """None if the current folder has a game, or no folder in it does."""
    if games_in(current_project()):
        return None
    projects = []
    with suppress(OSError):
        folders = sorted(
            path for path in Path.cwd().iterdir() if not path.name.startswith(".") and path.is_dir()
        )
        for folder in folders[:_MOST_FOLDERS]:
            with suppress(OSError):
                projects += [folder.name] if games_in(folder) else []
    if not projects:
        return None
    named = ", ".join(f"{name}/" for name in projects[:_MOST_NAMED])
    return (
        f"there is no game in this folder, but there is in {named}; run `cd {shlex.quote(projects[0])}` first"
    )
