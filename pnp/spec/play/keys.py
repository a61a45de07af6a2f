"""Every key under `play`. The reader, the JSON Schema and a test of the manual all go by this."""

from pnp.expressions.arithmetic import whole
from pnp.spec.yaml import value_types as v

Keys = dict[str, v.ValueType]

_STEPS = v.part("steps")
EXPRESSION = v.ValueType(None, {"type": ["string", "number", "boolean", "array", "null"]})
_SEEN_BY = v.choice("all", "owner", "nobody")
_WISHES = {"type": ["array", "string"], "items": {"type": ["string", "number", "boolean"]}}

TABLE: Keys = {"hide": v.TEXTS, "main": v.TEXTS, "piles": v.TEXTS, "spread": v.TEXTS}
_TABLE_SCHEMA: v.Schema = {
    "type": ["object", "null"],
    "properties": {key: kind.schema for key, kind in TABLE.items()},
    "additionalProperties": False,
}
PLAY: Keys = {
    "zones": v.parts("zone"),
    "counters": v.parts("counter"),
    "roles": v.NAMES,
    "terms": v.parts("term"),
    "actions": v.parts("action"),
    "flow": _STEPS,
    "after": v.parts("steps"),
    "score": EXPRESSION,
    "ties": EXPRESSION,
    "winners": EXPRESSION,
    "team": EXPRESSION,
    "cooperative": v.FLAG,
    "strategies": v.ValueType(None, {"type": ["object", "null"], "additionalProperties": _WISHES}),
    "step_cap": v.between(1, 1_000_000, whole),
    "texts": v.NAMES,
    "table": v.ValueType(None, _TABLE_SCHEMA),
    "ignore": v.TEXTS,
}
ZONE: Keys = {
    "per": v.TEXT,
    "seen_by": _SEEN_BY,
    "start": v.TEXTS,
    "refill": v.TEXT,
    "ordered": v.FLAG,
    "title": v.TEXT,
}
COUNTER: Keys = {
    "per": v.TEXT,
    "seen_by": _SEEN_BY,
    "start": EXPRESSION,
    "track": v.TEXT,
    "tokens": v.TEXT,
    "title": v.TEXT,
}
TERM: Keys = {"is": EXPRESSION, "say": v.TEXT}
ACTION: Keys = {"when": EXPRESSION, "do": _STEPS, "say": v.TEXT}

STEPS_SCHEMA: v.Schema = {
    "type": ["string", "array", "object", "null"],
    "items": _STEPS.schema,
    "properties": {"say": v.TEXT.schema, "when": EXPRESSION.schema},
    "additionalProperties": _STEPS.schema,
}
