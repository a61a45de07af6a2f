from typing import Any

from pnp.expressions.arithmetic import whole
from pnp.model.colors import Color
from pnp.model.faces import Asset, ImageElement
from pnp.model.paint import Extent
from pnp.spec.elements.declaration import CLIP_KEYS, Draft, Elements, ElementType
from pnp.spec.yaml import value_types as v


def _crop(value: Any) -> tuple[Extent, ...]:
    """A blank cell leaves that side where it is."""
    written = v.items(value, lambda part: part, 4, "[x, y, width, height]")
    x, y = (v.relative(part or 0) for part in written[:2])
    rests = ((1 - x[0], -x[1]), (1 - y[0], -y[1]))
    return (
        x,
        y,
        *(v.relative(part) if v.text(part) else rest for part, rest in zip(written[2:], rests, strict=True)),
    )


def _offset(value: Any) -> tuple[float, ...]:
    return v.items(value, lambda part: v.length(part or 0), 2, "[right, down]")


_KEYS = {
    "file": v.FILE.key("A bitmap, such as PNG or JPEG, an SVG or a PDF"),
    "fit": v.choice("contain", "cover", "stretch").key(
        "How it fits its box: `contain` shows all of it, `cover` fills the box and crops the rest, and "
        "`stretch` distorts it to fit",
        "contain",
    ),
    "focus": v.FOCUS.key(
        "Which part `cover` keeps when it crops: `center`, `top`, `bottom`, `left`, `right`, or `[x, y]` "
        "from 0 to 1",
        "center",
    ),
    "crop": v.ValueType(_crop, v.BOX.schema).key(
        "`[x, y, width, height]`: the [part of the file](../guides/add-art.md#crop-zoom-and-offset) to use, "
        "in its own pixels or in percentages"
    ),
    "zoom": v.between(0.01, 100).key("Enlarges it within its box", 1),
    "offset": v.ValueType(_offset, v.OFFSET.schema).key("`[right, down]`: moves it within its box"),
    "pixelated": v.FLAG.key(
        "`true` keeps the pixels of [pixel art](../guides/add-art.md#pixel-art) sharp", False
    ),
    "page": v.between(1, 100_000, whole).key("Which page of a PDF", 1),
    **CLIP_KEYS,
    "color": v.COLOR.key("Prints all of it in one colour"),
    "credit": v.TEXT.key("A line for the credits, such as the artist's name"),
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
    placing = {
        key: draft.given[key] for key in ("crop", "zoom", "offset", "pixelated", "page") if key in draft.given
    }
    return picture(draft, art, draft["color"], fit=draft["fit"], focus=draft["focus"], **placing)


def picture(draft: Draft, art: Asset, tint: Color | None, **fields: Any) -> Elements:
    area = draft.place(draft["clip"])
    if not area.width or not area.height:
        return ()
    return (ImageElement(art=art, tint=tint, clip=draft.clip(area), **fields, **draft.placed(area)),)


ELEMENT = ElementType("A picture from a file", _KEYS, _build)
