"""What dice and pyramids have in common: a list of results, each drawn on a side."""

from itertools import cycle, islice
from typing import Any

from pnp.expressions.scope import Scope
from pnp.model.faces import Face
from pnp.spec.components.declaration import Blueprint
from pnp.spec.components.spaces import entry_values
from pnp.spec.layouts.library import LayoutPlan

Result = dict[str, Any]
SideLayout = tuple[LayoutPlan | None, Scope]


def read_results(
    blueprint: Blueprint, scope: Scope, allowed: list[int], advice: str = ""
) -> tuple[Result, ...]:
    section = blueprint.section
    entries, default = section.get("faces", scope), section.default("faces")
    if entries is not None and len(entries) not in allowed:
        numbers = " or ".join(", ".join(map(str, allowed)).rsplit(", ", 1))
        section.report("faces", f"a {section.variety} has {numbers} faces, not {len(entries)}{advice}")
        entries = list(islice(cycle(entries), len(default)))  # stand-ins, with the names that layouts read
    return tuple(map(entry_values, entries or default))


def side_layout(blueprint: Blueprint, result: Result, scope: Scope, ready_made: str) -> SideLayout:
    inner = scope | result | {"face": result, "row": scope["row"], "game": scope["game"]}
    if blueprint.writes("face"):
        return blueprint.layout("face", inner), inner
    return blueprint.maker.layouts.bundled(ready_made), inner


def numbered_sides(faces: list[Face]) -> dict[str, Face]:
    return {f"side{number}": face for number, face in enumerate(faces, 1)}
