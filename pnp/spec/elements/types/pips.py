"""A cost such as 10GG, as a row of discs."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from pnp.model.colors import BLACK, WHITE, Color
from pnp.model.faces import (
    Asset,
    Element,
    GroupElement,
    ImageElement,
    InlineIcon,
    ShapeElement,
    Span,
    TextElement,
    TextStyle,
)
from pnp.model.findings import suggest
from pnp.model.flow import Placement, Stack
from pnp.model.geometry import POINT, Area
from pnp.model.shapes import Shape
from pnp.spec.elements.declaration import Draft, Elements, ElementType
from pnp.spec.elements.shorthand import alternatives
from pnp.spec.layouts.placing import height_for, sized
from pnp.spec.yaml import value_types as v

_SMALLEST_SHARE = 0.6  # of `pip_size`, to which pips shrink to fit their box
_ICON_SHARE = 0.62
_TEXT_SHARE = 0.76  # the size of a number, over the pip's
_NUMBER = r"(?:(?<![\w}])[-+−])?\d+(?:\.\d+)?"  # the + of 2+1 is not a sign
_SYMBOL_KEYS = {"icon": v.TEXT, "text": v.WORDS, "fill": v.COLOR, "color": v.COLOR}


class _Symbol(NamedTuple):
    icon: str | None = None
    text: str | None = None
    fill: Color | None = None
    color: Color | None = None
    is_clear: bool = False  # its fill is `none`


def _symbol(value: Any) -> _Symbol:
    written = value if isinstance(value, Mapping) else {"fill": value}
    for key in written:
        if key not in _SYMBOL_KEYS:
            raise ValueError(f"'{key}' is not a key of a symbol; {suggest(key, _SYMBOL_KEYS)}")
    parts = {
        key: kind.read(written[key])
        for key, kind in _SYMBOL_KEYS.items()
        if key in written and kind.read and (kind.keeps_blank or written[key] not in (None, ""))
    }
    if "icon" in parts and parts.get("text"):
        raise ValueError("a symbol shows an `icon` or a `text`, not both; remove one")
    return _Symbol(**parts, is_clear="fill" in parts and parts["fill"] is None)


def _symbols(value: Any) -> tuple[tuple[str, _Symbol], ...]:
    if not isinstance(value, Mapping) or "" in value:
        raise ValueError("this should look like {G: {icon: leaf, fill: green}, R: red}")
    return tuple((str(mark), _symbol(value[mark])) for mark in value)


_KEYS = {
    "text": v.WORDS.key("The cost. A number is one pip, and so is each letter, symbol or `{word}`"),
    "symbols": v.ValueType(_symbols, {"type": ["object", "string"]}).key(
        "How each letter or symbol is drawn: a colour, or any of `icon`, `text`, `fill` and `color`. By "
        "default the game's `shorthand` gives each its icon and colour"
    ),
    "pip_size": v.SIDE.key("The width of a pip. They shrink by up to 40% to fit the box", 5),
    "gap": v.WIDTH.key("The gap between pips", 0.4),
    "align": v.choice("left", "center", "right", centre="center").key("`left`, `center` or `right`", "left"),
    "direction": v.choice("right", "down").key("`right` or `down`", "right"),
    "shape": v.SHAPE.key("The shape of a pip", "circle"),
    "fill": v.COLOR.key("The colour of pips that have no colour of their own, or `none`", "#d9d4cc"),
    "stroke": v.COLOR.key("The colour of an outline around each pip"),
    "stroke_width": v.WIDTH.key("The width of that outline", "0.5pt"),
    "font": v.TEXT.key("The font of the numbers and letters"),
}


def _marks(draft: Draft) -> list[str]:
    known = (*dict(draft["symbols"] or ()), *draft.resources.shorthand)
    pattern = rf"\{{([^{{}}]+)\}}|((?:{alternatives(known)})(?!(?<=\d)\d)|{_NUMBER}|[^\s,]\ufe0f?)"
    return [(braced or bare).rstrip("\ufe0f") for braced, bare in re.findall(pattern, draft["text"])]


def _look(draft: Draft, mark: str) -> tuple[Color | None, Color | None, Asset | str]:
    """A pip's fill, the colour of what it shows, and that icon or text."""
    own, short = dict(draft["symbols"] or ()).get(mark), draft.resources.shorthand.get(mark)
    plain = draft.unless_none("fill")
    if own:
        shown = draft.resources.assets.icon(own.icon) if own.icon else mark if own.text is None else own.text
        return None if own.is_clear else own.fill or plain, own.color, shown
    if isinstance(short, InlineIcon):
        return short.tint or plain, None, short.art
    return (short and short.color) or plain, None, mark


def _pip(draft: Draft, mark: str, area: Area) -> Elements:
    fill, color, shown = _look(draft, mark)
    readable = WHITE if fill and fill.alpha > 0.5 and fill.contrast(WHITE) >= 3.2 else BLACK
    shape: Shape = sized(draft["shape"], area.width, area.height)
    width = draft["stroke_width"] if draft["stroke"] else 0.0
    disc = ShapeElement(
        name=draft.name, area=area, shape=shape, fill=fill, stroke=draft["stroke"], stroke_width=width
    )
    sign: Element
    if isinstance(shown, Asset):
        tint = color or (readable if shown.takes_color else None)
        sign = ImageElement(
            name=draft.name, area=area.grown(-min(area[2:]) * (1 - _ICON_SHARE) / 2), art=shown, tint=tint
        )
    else:
        size = round(min(area[2:]) * _TEXT_SHARE / POINT, 1)
        typeface = draft.resources.fonts.typeface(draft.section, "font", draft["font"])
        style = TextStyle(typeface, size, size / 4, color or readable, "center", "middle", leading=1.0)
        inside = area.grown(-0.14 * min(area[2:]))
        sign = TextElement(name=draft.name, area=inside, spans=(Span(shown, True),), style=style, is_pip=True)
    return (disc, sign) if shown else (disc,)


def _build(draft: Draft) -> Elements:
    if not draft.need("text", example='text: "{{ cost }}"') or not (marks := _marks(draft)):
        return ()
    box, down = draft.place(), draft["direction"] == "down"
    width, height = draft["pip_size"], height_for(draft["shape"], draft["pip_size"])
    step = (height if down else width) + draft["gap"]
    length = step * len(marks) - draft["gap"]
    whole = (width, length) if down else (length, height)
    scale = min(1.0, box.width / whole[0], box.height / whole[1]) if min(whole) > 0 else 0.0
    if scale < _SMALLEST_SHARE:
        raise ValueError(
            f"{len(marks)} pips need {whole[0]:g} x {whole[1]:g} mm, and their box is {box.width:g} x "
            f"{box.height:g} mm; enlarge it, or lower `pip_size`"
        )
    elements: Elements = ()
    for number, mark in enumerate(marks):
        along = number * step * scale
        try:
            elements += _pip(
                draft, mark, Area(along * (not down), along * down, width * scale, height * scale)
            )
        except ValueError as problem:
            draft.section.report("symbols", problem)
    spare = box.width - whole[0] * scale, box.height - whole[1] * scale
    x = box.x + spare[0] * {"left": 0.0, "center": 0.5, "right": 1.0}[draft["align"]]
    area = Area(x, box.y + (0.0 if down else spare[1] / 2), whole[0] * scale, whole[1] * scale)
    if draft.frame.direction and "align" in draft.given:  # only a stack knows how much room there will be
        pips = GroupElement(name=draft.name, area=area, elements=elements, placement=Placement(True, True))
        return (
            GroupElement(elements=(pips,), stack=Stack("right", align=draft["align"]), **draft.placed(box)),
        )
    return (GroupElement(elements=elements, **draft.placed(area, rigid=True)),)


ELEMENT = ElementType("A cost such as 10GG, as a row of pips", _KEYS, _build)
