"""What a seat sees, as features: short phrases that are true or not, such as "pot is at least 20"."""

from collections.abc import Iterable, Sequence
from typing import Any

from pnp.model.cell import as_text
from pnp.rules.language.things import Copy, Design, Place, Player, Space

_LADDER = (
    1,
    2,
    3,
    4,
    5,
    6,
    7,
    8,
    10,
    12,
    15,
    18,
    21,
    25,
    30,
    40,
    50,
    60,
    70,
    80,
    90,
    100,
    125,
    150,
    200,
    300,
    500,
)
_RUNGS = (*(1 - rung for rung in _LADDER[::-1]), *_LADDER, *(10**power for power in range(3, 8)))
_MOST_RUNGS = 22
_ROOM_TO_GROW = 1.5  # good play reaches larger numbers than the random games that were surveyed

Scale = tuple[float, tuple[float, ...]]  # the usual value, and the thresholds


def is_number(value: Any) -> bool:
    return type(value) in (int, float)


def scale_of(values: Iterable[float]) -> Scale:
    ordered = sorted(values)
    low, high = (end * _ROOM_TO_GROW for end in (min(ordered[0], 0), max(ordered[-1], 0)))
    if ordered[0] == ordered[-1]:
        return ordered[0], ()
    rungs = [rung for rung in _RUNGS if max(low, ordered[0] - 1) < rung <= high and rung != ordered[0]]
    return ordered[len(ordered) // 2], tuple(rungs[:: -(-len(rungs) // _MOST_RUNGS) or 1])


def thresholds(label: str, value: float, scale: Scale) -> list[str]:
    """Those between the usual value and this one, so that a usual value has few features."""
    usual, rungs = scale
    return [f"{label} is under {rung:g}" for rung in rungs if value < rung <= usual] + [
        f"{label} is at least {rung:g}" for rung in rungs if usual < rung <= value
    ]


def whose(other: int, seat: int, players: int) -> str:
    """The same words from every seat, so that one policy serves them all."""
    offset = (other - seat) % players
    if offset == 0:
        return "me"
    if players == 2:
        return "the rival"
    return "the next player" if offset == 1 else f"the player {offset} to my left"


def word_for(value: Any, seat: int, players: int, roles: Sequence[tuple[str, Sequence[Any]]] = ()) -> str:
    match value:
        case Player():
            return whose(value.i, seat, players)
        case Copy() | Design():
            return value.design.piece.key
        case Place():
            return value.zone.name + (f" of {word_for(value.owner, seat, players)}" if value.owner else "")
        case Space():
            return str(value)
    text = as_text(value)
    for role, values in roles:
        if text in values:
            return f"the {role} of {whose(values.index(text), seat, players)}"
    return text or "blank"
