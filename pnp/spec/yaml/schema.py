"""The JSON Schema of a spec or a layout file, made from the same keys that the reader accepts."""

from pnp.spec.components.declaration import KINDS
from pnp.spec.components.flat import FIGURE_KEYS
from pnp.spec.elements.declaration import ELEMENT_TYPES
from pnp.spec.play import keys as play
from pnp.spec.yaml import keys
from pnp.spec.yaml.value_types import Schema, ValueType

_TEXT: Schema = {"type": ["string", "number", "null"]}


def _property(declared: ValueType) -> Schema:
    default = declared.default
    if isinstance(default, tuple):
        default = list(default) if len(default) > 1 else default[0]
    described = {"description": declared.help or None, "default": default}
    return declared.schema | {key: value for key, value in described.items() if value is not None}


def _object(known: keys.Keys, *required: str) -> Schema:
    return {
        "type": "object",
        "properties": {key: _property(kind) for key, kind in known.items()},
        "required": list(required),
        "additionalProperties": False,
    }


def _or_short(known: keys.Keys) -> Schema:
    """A mapping, or the one value that it is short for."""
    return {"anyOf": [_TEXT, _object(known)]}


def _varieties(key: str, varieties: dict[str, keys.Keys], required: bool = True) -> Schema:
    """An element that overrides another has no `type` of its own, so it may take any type's keys."""
    every_key = {name: kind for known in varieties.values() for name, kind in known.items()}
    return {
        "type": "object",
        "properties": {key: {"enum": list(varieties)}},
        "propertyNames": {"enum": list(every_key)},
        "required": [key] if required else [],
        "allOf": [
            {"if": {"properties": {key: {"const": name}}, "required": [key]}, "then": _object(known)}
            for name, known in varieties.items()
        ],
    }


def json_schema() -> Schema:
    spaces = _varieties("type", keys.SPACES)
    table = _or_short(keys.TABLE)
    elements = {name: element.keys for name, element in ELEMENT_TYPES.items()}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "pnp spec, format 1",
        **_object(keys.GAME, "format"),
        "$defs": {
            "component": _varieties("kind", {name: kind.keys for name, kind in KINDS.items()}),
            "figure": _object(FIGURE_KEYS, "size"),
            "spaces": {"anyOf": [spaces, {"type": "object", "additionalProperties": spaces}]},
            "corners": _or_short(keys.CORNERS),
            "face": _or_short(keys.LAYOUT),
            "element": _varieties("type", elements, required=False),
            "table": {"anyOf": [table, {"type": "array", "items": table}]},
            "named_table": {"anyOf": [{"$ref": "#/$defs/table"}, _object(keys.ROWS)]},
            "check": _or_short(keys.CHECK),
            "font": _or_short(keys.FONT),
            "shorthand": _or_short(keys.SHORTHAND),
            "play": _or_short(play.PLAY),
            "zone": _or_short(play.ZONE),
            "counter": {"anyOf": [play.EXPRESSION.schema, _object(play.COUNTER)]},
            "term": {"anyOf": [play.EXPRESSION.schema, _object(play.TERM, "is")]},
            "action": {
                "anyOf": [play.STEPS_SCHEMA | {"type": ["string", "array", "null"]}, _object(play.ACTION)]
            },
            "steps": play.STEPS_SCHEMA,
            "rulebook": _or_short(keys.RULEBOOK),
        },
    }
