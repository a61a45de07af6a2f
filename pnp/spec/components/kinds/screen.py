from pnp.expressions.scope import Scope
from pnp.model.forms import Screen
from pnp.spec.components.declaration import FACE, Blueprint, Kind, Makeup
from pnp.spec.yaml import value_types as v

_NARROWEST_MIDDLE = 10.0

_KEYS = {
    "size": v.SIZE.key("The size of the whole screen, laid flat", (270.0, 100.0)),
    "front": FACE.key("The layout of the outside, which the other players see"),
    "back": FACE.key("The layout of the inside, which faces its owner"),
    "wing": v.SIDE.key(
        "The width of each side panel; by default a quarter of the whole. Its layouts can read it as `wing`"
    ),
}


def _read(blueprint: Blueprint, scope: Scope) -> Makeup:
    shape = blueprint.outline(scope, blueprint.size(scope))
    wing = blueprint.section.get("wing", scope, shape.width / 4)
    if 2 * wing >= shape.width - _NARROWEST_MIDDLE:
        message = f"two wings of {wing:g} mm leave no middle in a screen {shape.width:g} mm wide"
        blueprint.section.report("wing", message)
    scope = scope | {"wing": wing}
    roles = ["front", "back"] if blueprint.layout("back", scope) else ["front"]
    return Makeup({role: blueprint.face(role, shape, scope) for role in roles}, Screen(wing))


KIND = Kind("A player's screen with two folding wings", _KEYS, _read)
