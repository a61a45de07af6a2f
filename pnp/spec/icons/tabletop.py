"""pnp's own game icons. Print records hash their bytes, so never edit one: add a new one."""

from functools import cache
from pathlib import Path


@cache
def tabletop_icons() -> dict[str, Path]:
    return {file.stem: file for file in sorted(Path(__file__).with_name("files").glob("*.svg"))}
