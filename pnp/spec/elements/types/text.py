import re
from typing import Any

from msgspec.structs import replace

from pnp.model.colors import WHITE
from pnp.model.faces import TextElement, TextStyle
from pnp.model.flow import TabStop
from pnp.model.geometry import Area, flattened, parse_path, path_bounds, transformed, translation
from pnp.spec.elements.declaration import Draft, Elements, ElementType
from pnp.spec.elements.placement import FITTING_KEYS
from pnp.spec.elements.text_styles import ALIGN, FONT_KEYS, styled_spans, text_style
from pnp.spec.layouts.placing import path_data
from pnp.spec.yaml import value_types as v

_PLAIN = TextStyle()
_TAB_STOP = re.compile(r"(.*?)(?: +(left|center|right))?(?: +(dots|line))?", re.S)


def _tab_stops(value: Any) -> tuple[TabStop, ...]:
    stops = []
    for written in value if isinstance(value, list) else [value]:
        match: Any = _TAB_STOP.fullmatch(v.text(written).strip())
        try:
            stops.append(TabStop(*v.relative(match[1]), match[2] or "left", match[3] or ""))
        except ValueError:
            raise ValueError(
                f"'{match[0][:40]}' is not a tab stop; write 20, 50% center or 100% right dots"
            ) from None
    return tuple(stops)


def _curve(value: Any) -> str:
    if (word := v.text(value).strip()) not in ("top", "bottom"):
        if not re.match(r"[Mm]\s*[-\d.]", word):
            raise ValueError(f"'{word[:40]}' should be top, bottom, or path data such as M 5 20 Q 30 5 55 20")
        lines = flattened(parse_path(word))
        if len(lines) != 1 or len(set(lines[0])) < 2:
            raise ValueError(
                "text follows one unbroken line, so this path must have just one M, and a length above 0"
            )
    return word


_KEYS = {
    "text": v.WORDS.key("The text to print"),
    **FONT_KEYS,
    "align": ALIGN.key(
        "`left`, `center`, `right` or `justify`. By default left, or right for Hebrew and Arabic"
    ),
    "valign": v.choice("top", "middle", "bottom", center="middle", centre="middle").key(
        "`top`, `middle` or `bottom`", _PLAIN.valign
    ),
    "letter_spacing": v.LENGTH.key("Extra space between letters", _PLAIN.letter_spacing),
    "paragraph_gap": v.WIDTH.key("Extra space between paragraphs", _PLAIN.paragraph_gap),
    "outline": v.COLOR.key(
        "The colour of an outline around the letters. White if you give only an `outline_width`"
    ),
    "outline_width": v.WIDTH.key("The width of the outline around the letters", 0.3),
    "tabs": v.ValueType(_tab_stops, v.EXTENT.schema, any_length=True).key(
        "Tab stops. Each is a length, optionally followed by `center` or `right`, and then by `dots` or "
        "`line`"
    ),
    "along": v.ValueType(_curve, {"type": "string"}).key(
        "Makes the text follow a curve: the `top` or `bottom` of the circle in its box, or SVG path data"
    ),
    **FITTING_KEYS,
}


def _style(draft: Draft) -> TextStyle:
    outlined = "outline" in draft.given or "outline_width" in draft.given
    return replace(
        text_style(draft),
        align=draft["align"] or _PLAIN.align,
        valign=draft["valign"],
        letter_spacing=draft["letter_spacing"],
        paragraph_gap=draft["paragraph_gap"],
        outline=draft["outline"] or (WHITE if outlined else None),
        outline_width=draft["outline_width"] if outlined else 0.0,
        tabs=draft["tabs"] or (),
    )


def _place(draft: Draft) -> tuple[Area, str]:
    """Its area, and its curve as measured from there."""
    along = draft["along"] or ""
    if along and "avoid" in draft.given:
        raise ValueError("text on a curve cannot also `avoid` other elements; remove one of the two")
    if along in ("", "top", "bottom"):
        return draft.place(), along
    area = path_bounds(path := parse_path(along))
    return area, path_data(transformed(path, translation(-area.x, -area.y)))


def _without_text(draft: Draft) -> TextElement:
    style, (area, along) = _style(draft), _place(draft)
    return TextElement(spans=(), style=style, along=along, **draft.placed(area, rigid=bool(along)))


def _build(draft: Draft) -> Elements:
    if not draft.need("text") or not len(text := draft["text"].rstrip("\n")):
        return ()
    if draft.frame.direction and not text.strip(" \n"):  # as from "{{ a }} {{ b }}"; it would leave a gap
        return ()
    empty = draft.apart_from("text", _without_text)
    if not (styled := styled_spans(draft, "text", text, empty.style)):
        return ()
    return (replace(empty, spans=styled[0], style=styled[1]),)


ELEMENT = ElementType("Text, which wraps and can shrink to fit its box", _KEYS, _build)
