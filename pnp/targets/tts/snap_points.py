"""A snap point on each space, so that a piece that is dropped there lands in its middle."""

import math
from collections.abc import Iterator

from pnp.model.game import Piece
from pnp.model.geometry import INCH
from pnp.targets.tts.states import State, TableObject

_SURFACE = 0.1  # a tile's thickness


def _spots(piece: Piece) -> Iterator[tuple[float, float, list[str]]]:
    """Inches right of and above the piece's middle, and the tags of what may snap there, if not all."""
    for spaces in (spaces for spaces in piece.spaces.values() if spaces.side == "front"):
        shape = piece.faces["front"].shape
        for places, holds in ((spaces.spaces, spaces.holds), (spaces.corners, spaces.corners_hold)):
            for place in places:
                yield (place.x - shape.width / 2) / INCH, (shape.height / 2 - place.y) / INCH, list(holds)


def _point(x: float, y: float, z: float, tags: list[str]) -> State:
    position = {"x": round(x, 4), "y": y, "z": round(z, 4)}
    return {"Position": position, **({"Tags": tags} if tags else {})}


def attached_points(piece: Piece, thing: TableObject) -> list[State]:
    """In the object's own turned and scaled coordinates, so that they move with it."""
    transform = thing.state["Transform"]
    turn, scale = math.radians(transform["rotY"]), transform["scaleX"]
    cos, sin = math.cos(turn) / scale, math.sin(turn) / scale
    return [_point(x * cos - z * sin, _SURFACE, x * sin + z * cos, tags) for x, z, tags in _spots(piece)]


def table_points(thing: TableObject) -> list[State]:
    """In the table's coordinates, for a locked board that cannot carry its own points."""
    if not (thing.piece and thing.state["Locked"]) or "AttachedSnapPoints" in thing.state:
        return []
    x, y, z = (thing.state["Transform"][f"pos{axis}"] for axis in "XYZ")
    return [_point(x + right, y + _SURFACE, z + up, tags) for right, up, tags in _spots(thing.piece)]
