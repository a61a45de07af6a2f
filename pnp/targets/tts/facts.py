"""The facts about Tabletop Simulator in layouts/data/tabletop.yaml."""

from functools import cache

import msgspec
import yaml

from pnp.model.installation import bundled_root


class DieTemplate(msgspec.Struct, frozen=True):
    type: int
    grid: float
    sides: list[list[float]]
    rotations: list[tuple[int, int, int]] = []


class Facts(msgspec.Struct, frozen=True):
    largest_image: int
    sheet: tuple[int, int]
    tile_height: float
    card_height: float
    seats: dict[str, tuple[float, float, float]]
    dice: dict[int, DieTemplate]


@cache
def facts() -> Facts:
    file = bundled_root() / "layouts" / "data" / "tabletop.yaml"
    return msgspec.convert(yaml.safe_load(file.read_text("utf-8")), Facts)
