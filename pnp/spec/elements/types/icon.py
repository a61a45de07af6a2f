from pnp.model.colors import BLACK
from pnp.spec.elements.declaration import Draft, Elements, ElementType
from pnp.spec.elements.types.image import picture
from pnp.spec.yaml import value_types as v

_KEYS = {
    "icon": v.TEXT.key(
        "A file's name in your `icons` folder, or a [packaged one](icons.md): `fire`, `meeple`. "
        "`pnp list --icons` gives them all"
    ),
    "color": v.COLOR.key("By default a packaged icon is black, and your own keep their colours"),
}


def _build(draft: Draft) -> Elements:
    if not draft.need("icon", example="icon: fire"):
        return ()
    try:
        art = draft.resources.assets.icon(draft["icon"])
    except ValueError as problem:
        draft.section.report("icon", problem)
        return ()
    return picture(draft, art, draft["color"] or (BLACK if art.takes_color else None))


ELEMENT = ElementType("An icon, by its name", _KEYS, _build)
