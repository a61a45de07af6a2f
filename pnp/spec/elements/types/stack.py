from typing import Any

from pnp.model.colors import BLACK
from pnp.model.faces import GroupElement
from pnp.model.flow import Stack
from pnp.spec.elements.declaration import Draft, Elements, ElementType
from pnp.spec.elements.fill_and_stroke import PAINT_KEYS
from pnp.spec.elements.placement import FITTING_KEYS
from pnp.spec.layouts.placing import Frame
from pnp.spec.yaml import value_types as v


def _padding(value: Any) -> tuple[float, ...]:
    lengths = v.items(value if isinstance(value, list | tuple) else [value], v.width, None, "")
    if not 1 <= len(lengths) <= 4:
        raise ValueError("this should be one length, [top and bottom, sides] or [top, right, bottom, left]")
    return (*lengths, lengths[1]) if len(lengths) == 3 else (lengths * 4)[:4]


PADDING = v.ValueType(_padding, v.EXTENT.schema, any_length=True)
PADDING_HELP = "One length, `[top and bottom, sides]` or `[top, right, bottom, left]`, as in CSS"

_KEYS = {
    "elements": v.parts("element").key("The elements in the stack, in order"),
    "direction": v.choice("down", "right", across="right").key("`down` or `right`", "down"),
    "gap": v.WIDTH.key("The gap between one element and the next", 0),
    "padding": PADDING.key(PADDING_HELP, 0),
    "align": v.choice("left", "center", "right", centre="center").key(
        "`left`, `center` or `right`. By default, elements going down are as wide as the stack"
    ),
    "valign": v.choice("top", "middle", "bottom", center="middle", centre="middle").key(
        "`top`, `middle` or `bottom`. By default the top, and stacks in a row are all as tall as the row"
    ),
    "spread": v.FLAG.key("`true` spreads the elements out to fill the stack", False),
    "wrap": v.FLAG.key("`true` starts a new row, or a new column, when one is full", False),
    "min_height": v.WIDTH.key("The stack's minimum height", 0),
    "min_font_size": v.FONT_SIZE.key(
        "How far the texts in it may shrink, unless they have their own minimum"
    ),
    **FITTING_KEYS,
    "fill": PAINT_KEYS["fill"].key("A background that covers its elements and its padding"),
    "stroke": PAINT_KEYS["stroke"].key("An outline around the background"),
    "stroke_width": PAINT_KEYS["stroke_width"],
    "radius": v.WIDTH.key("Rounds the background's corners", 0),
}


def _build(draft: Draft) -> Elements:
    area, (top, right, bottom, left) = draft.place(), draft["padding"]
    inner = Frame(
        max(area.width - left - right, 0), max(area.height - top - bottom, 0), 0.0, draft["direction"]
    )
    if not draft.section.need("elements") or not (elements := draft.contents.children(inner)):
        return ()
    stroke = draft["stroke"] or (
        BLACK if "stroke_width" in draft.given and "stroke" not in draft.section.nodes else None
    )
    stack = Stack(
        direction=draft["direction"],
        gap=draft["gap"],
        padding=draft["padding"],
        align=draft["align"],
        valign=draft["valign"],
        spread=draft["spread"],
        wrap=draft["wrap"],
        min_height=draft["min_height"],
        min_font_size=draft["min_font_size"],
        fill=draft["fill"],
        stroke=stroke,
        stroke_width=draft["stroke_width"] if stroke else 0.0,
        radius=draft["radius"],
    )
    return (GroupElement(elements=elements, stack=stack, **draft.placed(area)),)


ELEMENT = ElementType(
    "Elements placed one after another, each taking the space that it needs", _KEYS, _build, holds_others=True
)
