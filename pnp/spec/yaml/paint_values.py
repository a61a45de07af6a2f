"""The types of the values that say how something is painted: gradients, patterns, shadows and masks."""

from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any, NamedTuple

from pnp.model.cell import Cell
from pnp.model.colors import BLACK, Color
from pnp.model.findings import suggest
from pnp.model.paint import Gradient, Shadow
from pnp.spec.yaml import value_types as v
from pnp.spec.yaml.css_gradients import is_gradient, parse_gradient

_MOST_SHADOWS = 8
_FAR = 50.0  # millimetres
_DISTANCE = v.between(0, _FAR, v.length)
_PATTERN_PARTS = {
    "pattern": v.NAME,
    "size": v.between(1, 2000, v.length),
    "gap": v.between(0, 2000, v.length),
    "rotate": v.NUMBER,
    "color": v.COLOR,
    "background": v.COLOR,
}
_PATTERN_FIELDS = {"size": "width", "color": "tint"}
_SHADOW_PARTS = {
    "offset": v.OFFSET,
    "blur": _DISTANCE,
    "spread": _DISTANCE,
    "color": v.COLOR,
    "opacity": v.between(0, 1),
}
PLAIN_SHADOW = Shadow(BLACK.faded(0.5), (0.5, 0.5), 1.0)
PLAIN_GLOW = Shadow(Color(255, 255, 255), (0.0, 0.0), 1.5, 0.5)


class NamedArt(NamedTuple):
    """A file or an icon that is yet to be found: a mask, or else a pattern's picture."""

    name: str
    pattern: tuple[tuple[str, Any], ...] | None = None  # the pattern's other fields


def _parts(value: Mapping[str, Any], types: Mapping[str, v.ValueType], what: str) -> dict[str, Any]:
    """The parts that are not blank."""
    found = {}
    for key, part in value.items():
        if key not in types:
            raise ValueError(f"{what} has no '{str(key)[:40]}'; {suggest(str(key), types)}")
        read = types[key].read
        try:
            if read and part is not None and part != "":
                found[key] = read(part)
        except ValueError as problem:
            raise ValueError(f"its {key}: {problem}") from None
    return found


@lru_cache(maxsize=1024)  # a deck repeats a few
def _color_or_gradient(words: str) -> Color | Gradient | None:
    assert v.COLOR.read
    return parse_gradient(words) if is_gradient(words) else v.COLOR.read(words)


def _paint(value: Any) -> Color | Gradient | NamedArt | None:
    if isinstance(value, str) or not isinstance(value, Mapping):
        return _color_or_gradient(v.name(value))
    parts = _parts(value, _PATTERN_PARTS, "a pattern")
    if "pattern" not in value:
        raise ValueError("a pattern needs a picture or an icon, as in {pattern: art/wood.png, size: 20}")
    if not (name := parts.pop("pattern", "")):
        return parts.get("background")
    return NamedArt(name, tuple((_PATTERN_FIELDS.get(key, key), part) for key, part in parts.items()))


def _mask(value: Any) -> Gradient | NamedArt | None:
    words = v.name(value)
    if words.lower() == "none":
        return None
    return parse_gradient(words) if is_gradient(words) else NamedArt(words)


def _shadows(plain: Shadow, value: Any) -> tuple[Shadow, ...]:
    values = value if isinstance(value, list | tuple) else [value]
    if len(values) > _MOST_SHADOWS:
        raise ValueError(f"an element can have up to {_MOST_SHADOWS} of these")
    if len(values) > 1 and all(isinstance(each, Cell) and each.number is not None for each in values):
        raise ValueError(f"to move it by these lengths, write {{offset: [{', '.join(map(v.text, values))}]}}")
    return tuple(filter(None, (_shadow(plain, each) for each in values if each not in (None, ""))))


def _shadow(plain: Shadow, value: Any) -> Shadow | None:
    if not isinstance(value, Mapping):
        try:
            return plain if v.flag(v.text(value)) else None
        except ValueError:
            value = {"color": value}
    parts = _parts(value, _SHADOW_PARTS, "a shadow or a glow")
    color = parts.get("color", plain.color)
    if color is None:
        return None
    offset = parts.get("offset", plain.offset)
    if max(map(abs, offset)) > _FAR:
        raise ValueError(f"its offset can be up to {_FAR:g} mm each way")
    if "opacity" in parts:
        color = color.faded(parts["opacity"]) if "color" in parts else color._replace(alpha=parts["opacity"])
    return Shadow(color, offset, parts.get("blur", plain.blur), parts.get("spread", plain.spread))


PAINT = v.ValueType(_paint, {"type": ["string", "object"]})
MASK = v.ValueType(_mask, {"type": "string"})
SHADOW = v.ValueType(partial(_shadows, PLAIN_SHADOW), {"type": ["boolean", "string", "object", "array"]})
GLOW = SHADOW._replace(read=partial(_shadows, PLAIN_GLOW))
