"""pnp's own icons for games. Their bytes are in users' print records, so never edit one: add another."""

from functools import cache
from pathlib import Path


@cache
def tabletop_icons() -> dict[str, Path]:
    return {file.stem: file for file in sorted(Path(__file__).with_name("files").glob("*.svg"))}
