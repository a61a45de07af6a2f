from pnp.expressions.scope import Scope
from pnp.model.cell import Cell
from pnp.model.forms import Dial
from pnp.spec.components.declaration import FACE, Blueprint, Kind, Makeup
from pnp.spec.layouts.placing import CIRCLE, sized
from pnp.spec.yaml import value_types as v

_POINTER_SHARE = 0.4

_KEYS = {
    "size": v.SIZE.key("The disc's diameter", (24.0,)),
    "positions": v.SERIES.key(
        "The values that it can point to, clockwise from the top. Its layouts can read them as `positions`"
    ),
    "front": FACE.key("The layout of the disc's front"),
    "back": FACE.key("The layout of the disc's back"),
    "pointer": FACE.key("The pointer's layout"),
    "pointer_shape": v.SHAPE.key("The pointer's outline", "drop"),
    "pointer_size": v.SIZE.key(f"The pointer's size. By default {_POINTER_SHARE:.0%} as wide as the disc"),
}


def _read(blueprint: Blueprint, scope: Scope) -> Makeup:
    section, size = blueprint.section, blueprint.size(scope)[0]
    section.need("positions", example="positions: 1..3")
    positions = section.get("positions", scope, [Cell(1), Cell(2)])
    if not 2 <= len(positions) <= 60:
        section.report("positions", f"a dial has 2 to 60 positions, and this list has {len(positions)}")
    scope = scope | {"positions": positions}
    disc = sized(CIRCLE, size, size)
    pointer_size = blueprint.size(scope, "pointer_size", (size * _POINTER_SHARE,))
    pointer = blueprint.outline(scope, pointer_size, blueprint.get("pointer_shape", scope))
    front = blueprint.face("front", disc, scope)
    faces = {
        "front": front,
        "back": blueprint.face("back", disc, scope, like=front),
        "pointer": blueprint.face("pointer", pointer, scope),
    }
    return Makeup(faces, Dial(tuple(positions)))


KIND = Kind("A disc with a pointer that turns", _KEYS, _read)
