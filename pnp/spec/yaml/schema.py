"""The JSON Schema of a spec or a layout file, made from the same keys that the reader accepts."""

from pnp.spec.yaml import keys
from pnp.spec.yaml.value_types import Schema

_TEXT: Schema = {"type": ["string", "number", "null"]}


def _object(known: keys.Keys, *required: str) -> Schema:
    return {
        "type": "object",
        "properties": {key: kind.schema for key, kind in known.items()},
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
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "pnp spec, format 1",
        **_object(keys.GAME, "format"),
        "$defs": {
            "component": _varieties("kind", keys.KINDS),
            "figure": _object(keys.FIGURE, "size"),
            "spaces": {"anyOf": [spaces, {"type": "object", "additionalProperties": spaces}]},
            "corners": _or_short(keys.CORNERS),
            "face": _or_short(keys.LAYOUT),
            "element": _varieties("type", keys.ELEMENTS, required=False),
            "table": _or_short(keys.TABLE),
            "named_table": {"anyOf": [_or_short(keys.TABLE), _object(keys.ROWS)]},
            "check": _or_short(keys.CHECK),
            "font": _or_short(keys.FONT),
            "shorthand": _or_short(keys.SHORTHAND),
            "rulebook": _or_short(keys.RULEBOOK),
        },
    }
