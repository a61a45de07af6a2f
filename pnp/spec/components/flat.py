"""What cards, tokens, boards and the rulebook's figures have in common."""

from msgspec.structs import replace

from pnp.expressions.evaluator import is_template
from pnp.expressions.scope import Scope, spaces_scope
from pnp.model.faces import Element
from pnp.spec.components.declaration import FACE, OUTLINE_KEYS, PIECE_KEYS, Blueprint, Makeup
from pnp.spec.layouts.placing import Frame, mirrored
from pnp.spec.yaml import value_types as v
from pnp.spec.yaml.fields import Field
from pnp.spec.yaml.keys import ROWS, Keys
from pnp.spec.yaml.tree import Scalar

POKER = (63.5, 88.9)
SIZE_HELP = "`[width, height]`, one length, or a name from `pnp list`, such as `poker` or `poker landscape`"

FLAT_KEYS: Keys = {
    "front": FACE.key(
        "The layout of the front: a layout's name, or a layout written here. If the name is an expression, "
        "each row can choose its own"
    ),
    "back": FACE.key("The layout of the back, given in the same way. A blank name means no back"),
    **OUTLINE_KEYS,
    "spaces": v.part("spaces").key("The spaces printed on it, such as a track or a grid"),
}
FIGURE_KEYS: Keys = {**ROWS, **PIECE_KEYS, "size": v.SIZE, **FLAT_KEYS}
del FIGURE_KEYS["back"]


def read_flat(blueprint: Blueprint, scope: Scope, safe: float) -> Makeup:
    default = blueprint.section.default("size")
    if not default:
        blueprint.section.need("size", example="size: [400, 300]")
    shape = blueprint.outline(scope, blueprint.size(scope, default=default or POKER))
    spaces = {
        plan.name: plan.spaces(Frame(shape.width, shape.height, safe), scope) for plan in blueprint.spaces
    }
    if spaces:
        scope = scope | {"spaces": spaces_scope(spaces)}
    drawn: dict[str, dict[str, tuple[Element, ...]]] = {"front": {}, "back": {}}
    for plan in blueprint.spaces:
        spaces[plan.name] = replace(spaces[plan.name], side=plan.section.get("side", scope, "front"))
        side = drawn[spaces[plan.name].side]
        side[plan.name] = plan.elements(spaces[plan.name], blueprint.name, blueprint.maker, scope)
    if (front := blueprint.layout("front", scope)) is None:
        _warn_of_blank_front(blueprint, scope)
    faces = {"front": blueprint.maker.face(front, shape, safe, scope, drawn["front"])}
    if (back := blueprint.layout("back", scope)) or drawn["back"]:
        faces["back"] = blueprint.maker.face(back, mirrored(shape), safe, scope, drawn["back"])
    return Makeup(faces, spaces=spaces)


def read_figure(blueprint: Blueprint, scope: Scope) -> Makeup:
    return read_flat(blueprint, scope, safe=0.0)


def _warn_of_blank_front(blueprint: Blueprint, scope: Scope) -> None:
    written = blueprint.section.nodes.get("front")
    if isinstance(written, Scalar) and is_template(written.text):
        chosen = Field("front", written, blueprint.problems, v.TEXT)
        if chosen.get(scope) is None:
            message = "no layout is named, so the front is blank; name one, or write `none`"
            blueprint.problems.add_for_row("blank-front", message, chosen, "warning")
