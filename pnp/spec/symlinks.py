"""Checks symbolic links. A project may come from a stranger, so they must not lead outside it."""

import os
from pathlib import Path

from pnp.model.findings import error, shown


def within(project: Path, *names: str, advice: str = "remove the link") -> Path:
    """The path that the names make in the project. Raises GameError if a link on the way leads outside."""
    inside, path = Path(os.path.realpath(project)), project
    for name in names:
        path /= name
        if not Path(os.path.realpath(path)).is_relative_to(inside):
            message = (
                f"{shown(path)} is a link that leads outside the project, so pnp does not follow it; {advice}"
            )
            raise error("outside-project", message)
    return path
