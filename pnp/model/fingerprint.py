"""What makes two pieces the same print. Print records store these hashes, so they must never change.

The encoding is written out below, and does not follow the model's names or defaults: rename a class or a
field freely, and change only the `attribute` that is read here. A new field is added with the value that it
had before it existed, which is then left out. A value or a field that is not listed is an error.
A form lists its own fields, in the same way: see pnp.model.forms.Form.
"""

import hashlib
import json
from functools import cache
from typing import Any, NamedTuple

from msgspec import NODEFAULT, Struct

from pnp.model.colors import Color
from pnp.model.faces import (
    Asset,
    Face,
    GroupElement,
    ImageElement,
    InlineIcon,
    Look,
    Placed,
    ShapeElement,
    Span,
    TextElement,
    TextStyle,
    Typeface,
)
from pnp.model.flow import Anchor, Obstacle, ParagraphStyle, Placement, Silhouette, Stack, TabStop
from pnp.model.forms import Form
from pnp.model.game import Piece
from pnp.model.paint import Effects, Gradient, Pattern, Shadow
from pnp.model.shapes import Shape

VERSION = 1


class _Key(NamedTuple):
    written: str  # frozen
    attribute: str
    left_out_at: Any = NODEFAULT  # frozen


class _Encoding(NamedTuple):
    tag: str  # frozen
    keys: tuple[_Key, ...] = ()
    unprinted: tuple[str, ...] = ()  # attributes that change nothing on paper, or only through the faces


def _keys(*always: str, **left_out_at: Any) -> tuple[_Key, ...]:
    """Keys that are written as their attributes are named. To rename such an attribute, give it a `_Key`."""
    return *(_Key(name, name) for name in always), *(_Key(name, name, v) for name, v in left_out_at.items())


_LOOK = _Key("look", "look", Look(scale=1.0, rise=0.0, underline=False, strike=False))
_PLACED = (
    _Key("area", "area"),
    _Key("rotate", "rotate", 0.0),
    _Key("opacity", "opacity", 1.0),
    _Key("effects", "effects", None),
    _Key("placement", "placement", None),
)
_PLACED_UNPRINTED = ("name", "stamp")

_ENCODINGS: dict[type[Struct], _Encoding] = {
    Asset: _Encoding(
        "Asset", (_Key("digest", "digest"),), ("path", "credit", "takes_color", "content", "links")
    ),
    Shape: _Encoding(
        "Shape",
        (
            _Key("name", "name"),
            _Key("width", "width"),
            _Key("height", "height"),
            _Key("radius", "radius", 0.0),
            _Key("data", "data", ""),
            _Key("view", "view", None),
        ),
    ),
    Gradient: _Encoding(
        "Gradient", _keys("stops", "radial", "repeats", "angle", "corner", "centre", "circle", "size")
    ),
    Pattern: _Encoding("Pattern", _keys("art", "width", "gap", "rotate", "tint", "background")),
    Shadow: _Encoding("Shadow", _keys("color", "offset", "blur", "spread")),
    Effects: _Encoding("Effects", _keys("shadows", "mask", "blend", "low_ink")),
    Typeface: _Encoding(
        "Typeface",
        (
            _Key("family", "family", "FiraGO"),
            _Key("regular", "regular", None),
            _Key("bold", "bold", None),
            _Key("italic", "italic", None),
            _Key("bold_italic", "bold_italic", None),
            _Key("index", "index", 0),
            _Key("axes", "axes", ()),
            _Key("fallback", "fallback", ()),
        ),
    ),
    Span: _Encoding(
        "Span",
        (
            _Key("text", "text"),
            _Key("bold", "bold", False),
            _Key("italic", "italic", False),
            _Key("color", "color", None),
            _Key("typeface", "typeface", None),
            _LOOK,
        ),
    ),
    InlineIcon: _Encoding("InlineIcon", (_Key("art", "art"), _Key("tint", "tint", None), _LOOK)),
    TextStyle: _Encoding(
        "TextStyle",
        (
            _Key("typeface", "typeface", Typeface("FiraGO")),
            _Key("size", "size", 10.0),
            _Key("min_size", "min_size", None),
            _Key("color", "color", Color(0, 0, 0)),
            _Key("align", "align", "start"),
            _Key("valign", "valign", "top"),
            _Key("leading", "leading", 1.2),
            _Key("letter_spacing", "letter_spacing", 0.0),
            _Key("paragraph_gap", "paragraph_gap", 0.0),
            _Key("outline", "outline", None),
            _Key("outline_width", "outline_width", 0.0),
            _Key("paint", "paint", None),
            *_keys(hyphenate=False, break_words=False, language="", tabs=(), paragraphs=()),
        ),
    ),
    ShapeElement: _Encoding(
        "ShapeElement",
        (
            *_PLACED,
            _Key("shape", "shape"),
            _Key("fill", "fill", None),
            _Key("stroke", "stroke", None),
            _Key("stroke_width", "stroke_width", 0.0),
            _Key("dash", "dash", ()),
            _Key("round_ends", "round_ends", False),
        ),
        _PLACED_UNPRINTED,
    ),
    TextElement: _Encoding(
        "TextElement",
        (
            *_PLACED,
            _Key("spans", "spans"),
            _Key("style", "style"),
            *_keys(along="", obstacles=()),
        ),
        (*_PLACED_UNPRINTED, "is_pip"),
    ),
    ImageElement: _Encoding(
        "ImageElement",
        (
            *_PLACED,
            _Key("art", "art"),
            _Key("fit", "fit", "contain"),
            _Key("focus", "focus", (0.5, 0.5)),
            _Key("clip", "clip", None),
            _Key("tint", "tint", None),
            _Key("crop", "crop", ()),
            _Key("zoom", "zoom", 1.0),
            _Key("offset", "offset", (0.0, 0.0)),
            _Key("pixelated", "pixelated", False),
            _Key("page", "page", 1),
        ),
        _PLACED_UNPRINTED,
    ),
    GroupElement: _Encoding(
        "GroupElement",
        (
            *_PLACED,
            _Key("elements", "elements"),
            _Key("scale", "scale", 1.0),
            _Key("mirror", "mirror", False),
            _Key("stack", "stack", None),
            _Key("clip", "clip", None),
        ),
        (*_PLACED_UNPRINTED, "is_qr"),
    ),
    Look: _Encoding("Look", _keys("scale", "rise", "underline", "strike")),
    TabStop: _Encoding("TabStop", _keys("share", "offset", "align", "leader")),
    ParagraphStyle: _Encoding("ParagraphStyle", _keys("indent", "hang", "align", "space_before", "rule")),
    Obstacle: _Encoding("Obstacle", _keys("x", "y", "silhouette")),
    Silhouette: _Encoding("Silhouette", _keys("rows")),
    Anchor: _Encoding("Anchor", _keys("side", "targets", "distance")),
    Placement: _Encoding(
        "Placement",
        _keys("fixed_width", "fixed_height", "grow", "anchors", "avoid", "avoid_gap"),
        ("same_size",),
    ),
    Stack: _Encoding(
        "Stack",
        _keys(
            "direction", "gap", "padding", "align", "valign", "spread", "wrap", "min_height", "min_font_size"
        )
        + _keys("text_scale", "fill", "stroke", "stroke_width", "radius", grid=False),
    ),
    Face: _Encoding(
        "Face",
        (
            _Key("shape", "shape"),
            _Key("background", "background", None),
            _Key("elements", "elements", ()),
        ),
        ("safe", "decoration"),
    ),
}


def fingerprint(piece: Piece) -> str:
    """A hash of everything printed on it except stamps.

    Art counts by content, so renaming changes nothing.
    """
    return digest([*_form(piece.form), sorted(piece.faces.items())])


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(_encoded(value), sort_keys=True).encode()).hexdigest()[:32]


def _form(form: Struct | None) -> tuple[str, Any]:
    """Its tag, and its parameters: none, the bare value of just one, or several by name."""
    if form is None:
        return "", None
    tag, parameters = _encoding(type(form)).tag, _printed(form)
    if len(parameters) > 1:
        return tag, sorted(parameters.items())
    return tag, next(iter(parameters.values()), None)


@cache
def _encoding(kind: type[Struct]) -> _Encoding:
    if issubclass(kind, Form) and hasattr(kind, "tag"):
        encoding = _Encoding(kind.tag, tuple(_Key(*key) for key in kind.printed), kind.unprinted)
    elif kind in _ENCODINGS:
        encoding = _ENCODINGS[kind]
    else:
        raise TypeError(f"{kind.__name__} has no encoding in {__name__}")
    listed = {key.attribute for key in encoding.keys} | set(encoding.unprinted)
    if unlisted := sorted(listed ^ set(kind.__struct_fields__)):
        raise TypeError(f"{kind.__name__} and its encoding differ in: {', '.join(unlisted)}")
    return encoding


def _printed(value: Struct) -> dict[str, Any]:
    return {
        key.written: item
        for key in _encoding(type(value)).keys
        if (item := getattr(value, key.attribute)) != key.left_out_at
    }


def _counts(element: Placed) -> bool:
    """Whether it is part of the fingerprint. Stamps, and groups of only stamps, are not."""
    return not element.stamp and (
        not isinstance(element, GroupElement) or any(map(_counts, element.elements))
    )


def _encoded(value: Any) -> Any:
    if isinstance(value, Struct):
        found = {name: _encoded(item) for name, item in _printed(value).items()}
        if isinstance(value, Typeface) and value.regular:
            found.pop("family", None)  # only the file's name
        return found | {"": _encoding(type(value)).tag}
    if isinstance(value, Color) and not value.inks:
        value = value[:4]
    if isinstance(value, tuple | list):
        return [_encoded(item) for item in value if not isinstance(item, Placed) or _counts(item)]
    if isinstance(value, float | int) and not isinstance(value, bool):
        return round(value * 1000)
    return value
