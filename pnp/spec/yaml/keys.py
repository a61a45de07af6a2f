"""Every key that format 1 accepts. The reader, the JSON Schema and a test of the docs all go by this."""

from pnp.expressions.arithmetic import whole
from pnp.model import limits
from pnp.spec.yaml import value_types as v

Keys = dict[str, v.ValueType]

_FACE = v.part("face")
_FORMAT = v.ValueType(v.text, {"enum": [1, "1"]})

GAME: Keys = {
    "format": _FORMAT,
    "title": v.TEXT,
    "version": v.TEXT,
    "players": v.SERIES,
    "rules": v.NAMES,
    "vars": v.NAMES,
    "variants": v.NAMES,
    "tables": v.parts("named_table"),
    "components": v.parts("component"),
    "figures": v.parts("figure"),
    "checks": v.ValueType(None, {"type": ["array", "null"], "items": v.part("check").schema}),
    "layouts": v.parts("face"),
    "fonts": v.parts("font"),
    "icons": v.TEXTS,
    "shorthand": v.parts("shorthand"),
    "engine": v.TEXT,
    "rulebook": v.part("rulebook"),
}
LAYOUT_FILE: Keys = {"format": _FORMAT, "layouts": v.parts("face")}

CHECK: Keys = {
    "that": v.ValueType(None, {"type": ["string", "boolean"]}),
    "else": v.ValueType(None, {"type": "string"}),
    "each": v.TEXT,
    "severity": v.choice("error", "warning"),
}
FONT: Keys = {
    "family": v.TEXT,
    "file": v.TEXT,
    "bold": v.TEXT,
    "italic": v.TEXT,
    "bold_italic": v.TEXT,
    "index": v.between(0, 1000, whole),
    "axes": v.ANYTHING,
    "fallback": v.TEXTS,
}
SHORTHAND: Keys = {
    "text": v.WORDS,
    "icon": v.TEXT,
    "color": v.COLOR,
    "bold": v.FLAG,
    "italic": v.FLAG,
    "font": v.TEXT,
}
RULEBOOK: Keys = {
    "template": v.TEXT,
    "accent": v.COLOR,
    "tint": v.COLOR,
    "font": v.TEXT,
    "heading_font": v.TEXT,
    "language": v.TEXT,
}
TABLE: Keys = {
    "file": v.TEXT,
    "sheet": v.TEXT,
    "header": v.HEADER,
    "encoding": v.TEXT,
    "delimiter": v.TEXT,
    "decimal": v.TEXT,
}

ROWS: Keys = {
    "table": v.part("table"),
    "rows": v.ValueType(None, {"type": ["array", "string"]}),
    "each": v.NAMES,
    "where": v.CONDITION,
}
_PIECES: Keys = {**ROWS, "key": v.ValueType(None, {"type": "string"}), "let": v.NAMES}
_COMPONENT: Keys = {
    **_PIECES,
    "kind": v.ValueType(None, {}),
    "title": v.TEXT,
    "note": v.TEXT,
    "count": v.COUNT,
    "size": v.SIZE,
    "material": v.choice("card", "paper", "sticker"),
    "product": v.ANYTHING,
}
_OUTLINE: Keys = {"shape": v.SHAPE, "radius": v.WIDTH}
_FLAT: Keys = {**_COMPONENT, **_OUTLINE, "front": _FACE, "back": _FACE, "spaces": v.part("spaces")}
_WORTH: Keys = {"worth": v.between(1, 1e9, whole)}

KINDS: dict[str, Keys] = {
    "card": _FLAT,
    "token": {**_FLAT, **_WORTH},
    "board": _FLAT,
    "die": {**_COMPONENT, "faces": v.SERIES, "face": _FACE, "form": v.choice("net", "chits", "stickers")},
    "dial": {
        **_COMPONENT,
        "front": _FACE,
        "back": _FACE,
        "positions": v.SERIES,
        "pointer": _FACE,
        "pointer_shape": v.SHAPE,
        "pointer_size": v.SIZE,
    },
    "pyramid": {**_COMPONENT, "faces": v.SERIES, "face": _FACE},
    "standee": {**_COMPONENT, **_OUTLINE, "front": _FACE, "back": _FACE, "base": _FACE, "base_size": v.SIZE},
    "screen": {**_COMPONENT, "front": _FACE, "back": _FACE, "wing": v.SIDE},
    "box": {
        **_COMPONENT,
        "holds": v.TEXTS,
        "thickness": v.between(0.05, 10, v.length),
        "front": _FACE,
        "back": _FACE,
        "side": _FACE,
        "end": _FACE,
    },
    "stock": {**_COMPONENT, **_OUTLINE, **_WORTH, "front": _FACE},
}
FIGURE: Keys = {**_PIECES, **_OUTLINE, "size": v.SIZE, "front": _FACE, "spaces": v.part("spaces")}

_SPACES: Keys = {
    "type": v.ValueType(None, {}),
    "box": v.BOX,
    "values": v.SERIES,
    "shape": v.SHAPE,
    "radius": v.WIDTH,
    "size": v.EXTENT,
    "gap": v.WIDTH,
    "label": v.TEXT,
    "regions": v.NAMES,
    "skip": v.CONDITION,
    "side": v.choice("front", "back"),
    "layout": _FACE,
    "holds": v.TEXTS,
}
_HOW_MANY = v.between(0, limits.SPACES, whole)
SPACES: dict[str, Keys] = {
    "line": {
        **_SPACES,
        "count": _HOW_MANY,
        "direction": v.choice("right", "left", "down", "up"),
        "wrap": v.between(1, limits.SPACES, whole),
        "snake": v.FLAG,
        "points": v.POINTS,
    },
    "ring": {**_SPACES, "count": _HOW_MANY, "start": v.NUMBER},
    "grid": {**_SPACES, "columns": _HOW_MANY, "rows": _HOW_MANY, "corners": v.part("corners")},
    "hex": {**_SPACES, "columns": _HOW_MANY, "rows": v.SERIES, "corners": v.part("corners")},
}
CORNERS: Keys = {"size": v.SIDE, "layout": _FACE, "holds": v.TEXTS}

LAYOUT: Keys = {
    "extends": v.TEXT,
    "background": v.COLOR,
    "elements": v.parts("element"),
    "let": v.NAMES,
    "row": v.ANYTHING,
    "view": v.VIEW,
    "decoration": v.FLAG,
}
_ELEMENT: Keys = {
    "type": v.ValueType(None, {}),
    "when": v.CONDITION,
    "repeat": v.ValueType(None, {"type": ["object", "number", "string"]}),
    "step": v.OFFSET,
    "let": v.NAMES,
    "rotate": v.NUMBER,
    "opacity": v.between(0, 1),
    "stamp": v.FLAG,
}
_PLACE: Keys = {"box": v.BOX, "at": v.POINT_ON_FACE, "size": v.EXTENT}
_STROKE: Keys = {"stroke": v.COLOR, "stroke_width": v.WIDTH, "dash": v.DASH, "round": v.FLAG}
_PAINT: Keys = {"fill": v.COLOR, **_STROKE}

ELEMENTS: dict[str, Keys] = {
    "text": {
        **_ELEMENT,
        **_PLACE,
        "text": v.WORDS,
        "font": v.TEXT,
        "font_size": v.FONT_SIZE,
        "min_font_size": v.FONT_SIZE,
        "color": v.COLOR,
        "bold": v.FLAG,
        "italic": v.FLAG,
        "markup": v.FLAG,
        "align": v.choice("left", "center", "right", "justify", centre="center"),
        "valign": v.choice("top", "middle", "bottom", center="middle", centre="middle"),
        "leading": v.between(0.5, 10),
        "letter_spacing": v.LENGTH,
        "paragraph_gap": v.WIDTH,
        "outline": v.COLOR,
        "outline_width": v.WIDTH,
    },
    "rect": {**_ELEMENT, **_PLACE, **_PAINT, "radius": v.WIDTH},
    "circle": {**_ELEMENT, **_PLACE, **_PAINT},
    "shape": {**_ELEMENT, **_PLACE, **_PAINT, "shape": v.SHAPE},
    "polygon": {
        **_ELEMENT,
        **_PLACE,
        **_PAINT,
        "points": v.POINTS,
        "sides": v.between(3, 200, whole),
        "inner": v.between(0, 1),
    },
    "line": {**_ELEMENT, **_STROKE, "from": v.POINT_ON_FACE, "to": v.POINT_ON_FACE, "points": v.POINTS},
    "path": {**_ELEMENT, **_PLACE, **_PAINT, "d": v.PATH_DATA, "view": v.VIEW},
    "image": {
        **_ELEMENT,
        **_PLACE,
        "file": v.WORDS,
        "fit": v.choice("contain", "cover", "stretch"),
        "focus": v.FOCUS,
        "clip": v.SHAPE,
        "radius": v.WIDTH,
        "color": v.COLOR,
        "credit": v.TEXT,
    },
    "icon": {**_ELEMENT, **_PLACE, "icon": v.TEXT, "color": v.COLOR},
    "group": {
        **_ELEMENT,
        **_PLACE,
        "layout": v.TEXT,
        "elements": v.parts("element"),
        "view": v.VIEW,
        "clip": v.SHAPE,
        "radius": v.WIDTH,
        "mirror": v.FLAG,
    },
    "spaces": {"type": _ELEMENT["type"], "name": v.TEXT},
}

PRINTER: Keys = {
    "format": _FORMAT,
    "paper": v.TEXT,
    "margin": v.between(0, 50, v.length),
    "backs": v.choice("duplex", "fold", "none"),
    "flip": v.choice("long", "short"),
    "back_offset": v.BACK_OFFSET,
    "bleed": v.between(0, 25, v.length),
    "ink": v.choice("full", "low"),
    "sleeves": v.FLAG,
}
