from pnp.expressions.scope import Scope
from pnp.model.forms import Standee
from pnp.spec.components.declaration import FACE, OUTLINE_KEYS, Blueprint, Kind, Makeup
from pnp.spec.layouts.placing import RECT, mirrored, sized
from pnp.spec.yaml import value_types as v

_SHALLOWEST_BASE = 12.0

_KEYS = {
    "size": v.SIZE.key("The size of the figure", (20.0, 35.0)),
    "front": FACE.key("The figure's layout"),
    "back": FACE.key("The layout of the figure's back. By default the same as the front"),
    **OUTLINE_KEYS,
    "base": FACE.key("The base's layout"),
    "base_size": v.SIZE.key(
        "The base's `[width, depth]`. By default as wide as the figure, and half its height deep, but at "
        f"least {_SHALLOWEST_BASE:g} mm"
    ),
}


def _read(blueprint: Blueprint, scope: Scope) -> Makeup:
    shape = blueprint.outline(scope, blueprint.size(scope))
    base = blueprint.size(scope, "base_size", (shape.width, max(_SHALLOWEST_BASE, shape.height / 2)))
    front = blueprint.face("front", shape, scope)
    faces = {
        "front": front,
        "back": blueprint.face("back" if blueprint.writes("back") else "front", mirrored(shape), scope),
        "base": blueprint.face("base", sized(RECT, base[0], base[-1]), scope, like=front),
    }
    return Makeup(faces, Standee())


KIND = Kind("A figure that stands on a folded base", _KEYS, _read)
