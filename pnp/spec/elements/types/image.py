from typing import Any

from pnp.model.colors import Color
from pnp.model.faces import Asset, ImageElement
from pnp.spec.elements.declaration import CLIP_KEYS, Draft, Elements, ElementType
from pnp.spec.yaml import value_types as v

_KEYS = {
    "file": v.WORDS.key("A bitmap, such as PNG or JPEG, or an SVG"),
    "fit": v.choice("contain", "cover", "stretch").key("`contain`, `cover` or `stretch`", "contain"),
    "focus": v.FOCUS.key(
        "What `cover` keeps: `center`, `top`, `bottom`, `left`, `right`, or `[x, y]` from 0 to 1", "center"
    ),
    **CLIP_KEYS,
    "color": v.COLOR.key("Prints all of it in one colour"),
    "credit": v.TEXT.key("A line for the generated credits"),
}


def _build(draft: Draft) -> Elements:
    if not draft.need("file"):
        return ()
    folder = draft.section.fields["file"].folder
    try:
        art = draft.resources.assets.file(draft["file"], folder, draft["credit"] or "")
    except ValueError as problem:
        draft.section.report("file", problem)
        return ()
    return picture(draft, art, draft["color"], fit=draft["fit"], focus=draft["focus"])


def picture(draft: Draft, art: Asset, tint: Color | None, **fields: Any) -> Elements:
    area = draft.place(draft["clip"])
    if not area.width or not area.height:
        return ()
    return (ImageElement(art=art, tint=tint, clip=draft.clip(area), **fields, **draft.placed(area)),)


ELEMENT = ElementType("A picture from a file", _KEYS, _build)
