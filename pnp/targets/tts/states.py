"""An object in a save, in the form that Tabletop Simulator stores it. One unit is an inch."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pnp.model.game import Piece
from pnp.model.shapes import Shape, natural_height

State = dict[str, Any]

FACING_SOUTH = 180.0  # the turn at which an image is upright for a player at the near edge
SURFACE = 1.0  # the height of the table
_BAG = 2.5


class TableObject(NamedTuple):
    """An object, and the room that it takes on the table."""

    state: State
    width: float
    depth: float
    piece: Piece | None = None

    def with_fields(self, **fields: Any) -> "TableObject":
        return self._replace(state=self.state | fields)

    def moved(self, **transform: float) -> "TableObject":
        return self.with_fields(
            Transform=self.state["Transform"] | {k: round(v, 3) for k, v in transform.items()}
        )


def state(name: str, nickname: str, scale: float = 1.0, *, upright: bool = False, **more: Any) -> State:
    scale = round(scale, 4)
    place = {"posX": 0.0, "posY": 1.5, "posZ": 0.0, "rotX": 0.0, "rotY": FACING_SOUTH, "rotZ": 0.0}
    return {
        "GUID": "",
        "Name": name,
        "Transform": place | {"scaleX": scale, "scaleY": scale if upright else 1.0, "scaleZ": scale},
        "Nickname": plain(nickname),
        "Description": "",
        "ColorDiffuse": {"r": 1.0, "g": 1.0, "b": 1.0},
        "Locked": False,
        **more,
    }


def bag(name: str, contents: Sequence[State], **more: Any) -> TableObject:
    return TableObject(state("Bag", name, ContainedObjects=list(contents), **more), _BAG, _BAG)


def plain(text: str) -> str:
    """Tabletop Simulator reads square brackets as markup."""
    return text.replace("[", "(").replace("]", ")")


def mesh_for(shape: Shape) -> str:
    """The shape's name if Tabletop Simulator has a mesh of that shape, else blank."""
    regular = abs(shape.height - natural_height(shape.name, shape.width)) < 0.03 * shape.height
    return (
        shape.name
        if shape.name == "rect" or (regular and shape.name in ("circle", "hex", "pointed-hex"))
        else ""
    )
