from pnp.model.colors import BLACK
from pnp.spec.elements.declaration import PLACE_KEYS, Draft, Elements, ElementType
from pnp.spec.elements.types.image import picture
from pnp.spec.yaml import value_types as v

_KEYS = {
    "icon": v.NAME.key(
        "A file's name in your `icons` folder, or a [built-in icon](../guides/use-icons.md): `fire`, "
        "`meeple`. `pnp list --icons` gives them all"
    ),
    "color": v.COLOR.key(
        "The icon's colour. By default pnp's icons are black, and your own keep their colours"
    ),
}


_SIZE_IN_A_STACK = ((0.0, 5.0),)


def _build(draft: Draft) -> Elements:
    if not draft.need("icon", example="icon: fire"):
        return ()
    if draft.frame.direction and draft.given.keys().isdisjoint({*PLACE_KEYS, "grow"}):
        draft.given["size"] = _SIZE_IN_A_STACK
    try:
        art = draft.resources.assets.icon(draft["icon"])
    except ValueError as problem:
        draft.section.report("icon", problem)
        return ()
    return picture(draft, art, draft["color"] or (BLACK if art.takes_color else None))


ELEMENT = ElementType("An icon, by its name", _KEYS, _build)
