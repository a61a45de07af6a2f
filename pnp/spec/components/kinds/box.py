from msgspec.structs import replace

from pnp.expressions.scope import Scope
from pnp.model.faces import Asset, Face, ImageElement
from pnp.model.findings import suggest
from pnp.model.forms import TuckBox
from pnp.spec.components.declaration import FACE, KINDS, Blueprint, Kind, Makeup
from pnp.spec.components.flat import POKER
from pnp.spec.layouts.placing import RECT, sized
from pnp.spec.yaml import value_types as v

_CLEARANCE = 2.0
_SHALLOWEST = 8.0
_SHARED_KEYS = {"left": "side", "right": "side", "top": "end", "bottom": "end"}

_KEYS = {
    "holds": v.TEXTS.key(
        f"The component or components that go in the box. It is sized to fit them, with {_CLEARANCE:g} mm "
        f"to spare each way, and is at least {_SHALLOWEST:g} mm deep"
    ),
    "thickness": v.between(0.05, 10, v.length).key(
        "The thickness of one card. Measure a stack of ten, in their sleeves if they have any", 0.32
    ),
    "size": v.SIZE.key("`[width, height, depth]`, to set the box's size yourself"),
    "front": FACE.key("The layout of its front"),
    "back": FACE.key(
        "The layout of its back. By default the same as the front, or blank if there is a `wrap`"
    ),
    "side": FACE.key("The layout of its left and right sides"),
    "end": FACE.key("The layout of its top and bottom"),
    "left": FACE.key("A layout for the left side only, instead of `side`"),
    "right": FACE.key("A layout for the right side only"),
    "top": FACE.key("A layout for the top only, instead of `end`"),
    "bottom": FACE.key("A layout for the bottom only"),
    "wrap": v.FILE.key(
        "One picture that [runs round the box](../guides/make-dice-and-boxes.md#tuck-boxes), "
        "beneath its layouts"
    ),
    "folds": v.choice("lines", "marks").key(
        "How folds are shown: `lines` across the box, or `marks` beside it. The default is `marks` if the "
        "box has a `wrap` or a layout for a single side"
    ),
}


def _read(blueprint: Blueprint, scope: Scope) -> Makeup:
    box = _measured(blueprint, scope)
    scope = scope | {
        "box": {"width": box.width, "height": box.height, "depth": box.depth, "cards": box.cards}
    }
    panel, side, end = (
        sized(RECT, *size)
        for size in ((box.width, box.height), (box.depth, box.height), (box.width, box.depth))
    )
    front = blueprint.face("front", panel, scope)
    wrap = _wrap(blueprint, scope)
    has_back = blueprint.writes("back") or wrap
    faces = {"front": front, "back": blueprint.face("back", panel, scope, like=front) if has_back else front}
    for role, shared in _SHARED_KEYS.items():
        key = role if blueprint.writes(role) else shared
        faces[role] = blueprint.face(key, side if shared == "side" else end, scope, like=front)
    is_finished_art = wrap or any(map(blueprint.writes, _SHARED_KEYS))
    folds = blueprint.get("folds", scope) or ("marks" if is_finished_art else "lines")
    if wrap:
        faces = _wrapped(faces, box, wrap, f"{blueprint.name}.wrap")
        blueprint.maker.element_lines[f"{blueprint.name}.wrap"] = blueprint.section.fields["wrap"].where
    return Makeup(faces, replace(box, wrapped=bool(wrap), fold_marks=folds == "marks"))


def _wrap(blueprint: Blueprint, scope: Scope) -> Asset | None:
    if not (name := blueprint.get("wrap", scope)):
        return None
    try:
        return blueprint.maker.assets.file(name, blueprint.section.fields["wrap"].folder)
    except ValueError as problem:
        blueprint.section.report("wrap", problem)
        return None


def _wrapped(faces: dict[str, Face], box: TuckBox, art: Asset, name: str) -> dict[str, Face]:
    wrapped = {}
    for role, face in faces.items():
        picture = ImageElement(name=name, area=box.wrap_area(role), art=art, fit="cover")
        wrapped[role] = replace(face, elements=(picture, *face.elements))
    return wrapped


def _decks_held(blueprint: Blueprint, scope: Scope) -> tuple[str, ...]:
    holds: tuple[str, ...] = blueprint.get("holds", scope) or ()
    flat = [other.name for other in blueprint.others.values() if KINDS[other.kind].flat]
    wrong = [name for name in holds if name not in flat]
    for name in wrong:
        blueprint.section.report("holds", f"'{name}' is not a deck of flat pieces; {suggest(name, flat)}")
    return () if wrong else holds


def _measured(blueprint: Blueprint, scope: Scope) -> TuckBox:
    blueprint.section.need("holds", "size", example="holds: cards")
    holds = _decks_held(blueprint, scope)
    pieces = [piece for name in holds for piece in blueprint.others[name].pieces if piece.count]
    sizes = [sorted(piece.faces["front"].shape.area[2:]) for piece in pieces] or [list(POKER)]
    cards = sum(piece.count for piece in pieces)
    stack = cards * blueprint.get("thickness", scope)
    needed = (max(size[0] for size in sizes), max(size[1] for size in sizes), stack)
    size = (needed[0] + _CLEARANCE, needed[1] + _CLEARANCE, max(round(stack + _CLEARANCE, 1), _SHALLOWEST))
    try:
        if (written := blueprint.get("size", scope)) is not None:
            size = v.items(written, v.side, 3, "[width, height, depth]")
        if pieces and any(room < need + 0.5 for room, need in zip(size, needed, strict=True)):
            raise ValueError("this box is too small for its {:g} x {:g} x {:g} mm deck".format(*needed))
        v.side(size[2])
    except ValueError as problem:
        blueprint.section.report("size", problem)
    return TuckBox(size[0], size[1], size[2], holds, cards)


KIND = Kind("A tuck box", _KEYS, _read, reads_others=True)
