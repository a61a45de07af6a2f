from pnp.expressions.scope import Scope
from pnp.spec.components.declaration import FACE, OUTLINE_KEYS, WORTH_KEY, Blueprint, Kind, Makeup
from pnp.spec.yaml import value_types as v

_KEYS = {
    "size": v.SIZE.key(
        "How much room it takes up, to check that it fits its spaces. The default applies only if it has a "
        "`front`",
        (20.0,),
    ),
    "front": FACE.key("A picture of it for the rulebook"),
    **OUTLINE_KEYS,
    **WORTH_KEY,
}


def _read(blueprint: Blueprint, scope: Scope) -> Makeup:
    if not blueprint.writes("front") and not blueprint.writes("size"):
        return Makeup({})
    return Makeup({"front": blueprint.face("front", blueprint.outline(scope, blueprint.size(scope)), scope)})


KIND = Kind("A household part, which is listed and counted but never printed", _KEYS, _read)
