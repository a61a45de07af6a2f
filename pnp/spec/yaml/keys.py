"""The keys that format 1 accepts, except those of elements and kinds, which declare their own.

The reader, the JSON Schema and a test of the manual all go by these.
"""

from pnp.expressions.arithmetic import whole
from pnp.model import limits
from pnp.spec.layouts.tracks import TRACKS
from pnp.spec.yaml import value_types as v
from pnp.spec.yaml.paint_values import PAINT

Keys = dict[str, v.ValueType]

_FACE = v.part("face")
_FORMAT = v.ValueType(v.text, {"enum": [1, "1"]})

GAME: Keys = {
    "format": _FORMAT,
    "title": v.TEXT,
    "version": v.TEXT,
    "seconds_per_decision": v.between(0.1, 3600),
    "language": v.ValueType(None, {"type": "string"}),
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
    "play": v.part("play"),
    "rulebook": v.part("rulebook"),
    "age": v.between(1, 120, whole),
    "playing_time": v.WORDS,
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
    "columns": v.between(1, 3, whole),
    "paper": v.TEXT,
    "booklet": v.FLAG,
    "markup": v.FLAG,
    "language": v.TEXT,
}
TABLE: Keys = {
    "file": v.TEXT,
    "url": v.TEXT,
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
    "ignore": v.TEXTS,
}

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
    "links": v.TEXT,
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
    "grid": {
        **_SPACES,
        "columns": _HOW_MANY,
        "rows": _HOW_MANY,
        "column_widths": TRACKS,
        "row_heights": TRACKS,
        "corners": v.part("corners"),
    },
    "hex": {**_SPACES, "columns": _HOW_MANY, "rows": v.SERIES, "corners": v.part("corners")},
}
CORNERS: Keys = {"size": v.SIDE, "layout": _FACE, "holds": v.TEXTS}

LAYOUT: Keys = {
    "extends": v.TEXT,
    "background": PAINT,
    "elements": v.parts("element"),
    "let": v.NAMES,
    "row": v.ANYTHING,
    "view": v.VIEW,
    "decoration": v.FLAG,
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
