"""Remembers the face that each die last rolled, which an engine's state does not keep."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from pnp.model.scene import Scene, Shown
from pnp.table.history import Move


def rolls_seen(moves: Iterable[Move], seat: int | None) -> dict[str, list[Any]]:
    """By the name of a die: every face that it has shown."""
    faces: dict[str, list[Any]] = {}
    for move in moves:
        if move.rolled and seat not in move.hidden_from:
            for name, face in move.rolled.items():
                faces.setdefault(name, []).append(face)
    return faces


def with_rolls(scene: Scene, rolls: Mapping[str, Sequence[Any]]) -> Scene:
    """Each die shows the face that it last rolled."""
    dice = Counter(one.name for tray in scene.trays for one in tray.pieces)
    passed: Counter[str] = Counter()

    def turned(die: Shown) -> Shown:
        faces = rolls[die.name][passed[die.name] :: dice[die.name]]
        passed[die.name] += 1
        return replace(die, face=faces[-1], rolls=len(faces)) if faces else die

    trays = (
        replace(tray, pieces=tuple(turned(one) if one.name in rolls else one for one in tray.pieces))
        for tray in scene.trays
    )
    return replace(scene, trays=tuple(trays))
