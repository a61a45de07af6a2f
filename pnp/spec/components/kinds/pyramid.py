from pnp.expressions.scope import Scope
from pnp.model.forms import Pyramid
from pnp.model.shapes import Shape
from pnp.spec.components.declaration import FACE, SAFE_MARGIN, Blueprint, Kind, Makeup
from pnp.spec.components.side_results import numbered_sides, read_results, side_layout
from pnp.spec.yaml import value_types as v

_KEYS = {
    "size": v.SIZE.key("The width of a side's base, or the side's `[base, height]`", (35.0,)),
    "faces": v.SERIES.key("The values on its three sides", "1..3"),
    "face": FACE.key("The layout of a side, which is a triangle"),
}


def _read(blueprint: Blueprint, scope: Scope) -> Makeup:
    results = read_results(blueprint, scope, [3])
    shape = blueprint.outline(scope, blueprint.size(scope), Shape("triangle", 0, 0))
    sides = [side_layout(blueprint, result, scope, "pyramid-side") for result in results]
    faces = [blueprint.maker.face(plan, shape, SAFE_MARGIN, inner) for plan, inner in sides]
    return Makeup(numbered_sides(faces), Pyramid(results))


KIND = Kind("A three-sided marker that is turned to show one side", _KEYS, _read)
