"""Reads CSS's linear-gradient() and radial-gradient(), and their repeating forms."""

import math
import re
from functools import lru_cache
from typing import Any

from pnp.model import limits
from pnp.model.colors import BLACK, Color, parse_color
from pnp.model.findings import suggest
from pnp.model.geometry import INCH, parse_length
from pnp.model.paint import Extent, Gradient

_NAMES = ("linear-gradient", "radial-gradient", "repeating-linear-gradient", "repeating-radial-gradient")
_CALL = re.compile(r"([a-z-]*gradient[a-z-]*)\s*(?:\((.*)\)\s*;?)?", re.DOTALL)
_WORD = re.compile(r"[^\s,()]+(?:\([^()]*\))?|\S")
_NUMBER = re.compile(r"([+-]?(?:\d{1,9}(?:\.\d{0,12})?|\.\d{1,12}))([a-z%]*)", re.ASCII)
_DEGREES = {"deg": 1.0, "turn": 360.0, "grad": 0.9, "rad": 180 / math.pi, "": 1.0}
_SIDES = {"left": (-1, 0), "right": (1, 0), "top": (0, -1), "bottom": (0, 1)}
_SIZES = ("closest-side", "closest-corner", "farthest-side", "farthest-corner")
_SHARES = {"left": 0.0, "top": 0.0, "center": 0.5, "centre": 0.5, "right": 1.0, "bottom": 1.0}
_EXAMPLE = '"linear-gradient(180deg, navy, teal 80%, white)"'
_MOST_STOPS = 200


def is_gradient(text: str) -> bool:
    return "gradient" in text.lower().partition("(")[0] and "(" in text


@lru_cache(maxsize=1024)
def parse_gradient(text: str) -> Gradient:
    """Raises ValueError."""
    call = _CALL.fullmatch(text.strip().lower())
    if not call or call[2] is None:
        raise ValueError(f"'{text[:60]}' is not a complete gradient; write one in quotes, as in {_EXAMPLE}")
    if call[1] not in _NAMES:
        raise ValueError(f"pnp has no '{call[1][:40]}'; {suggest(call[1], _NAMES)}")
    parts: list[list[str]] = [[]]
    for word in _WORD.findall(call[2]):
        if word == ",":
            parts.append([])
        else:
            parts[-1].append(word)
    if not all(parts):
        raise ValueError(f"this gradient has nothing before or after a comma; write one such as {_EXAMPLE}")
    radial, first = "radial" in call[1], parts[0][0]
    fields: dict[str, Any] = {}
    if first in ("to", "at", "circle", "ellipse", *_SIZES) or _NUMBER.fullmatch(first):
        fields = _ending_shape(parts.pop(0)) if radial else _direction(parts.pop(0))
    stops = tuple(stop for part in parts for stop in _stops(part))
    if not 2 <= len(stops) <= _MOST_STOPS:
        raise ValueError(f"a gradient has from 2 to {_MOST_STOPS} colours, as in {_EXAMPLE}")
    return Gradient(stops, radial, call[1].startswith("repeating"), **fields)


def _direction(words: list[str]) -> dict[str, Any]:
    angle = _NUMBER.fullmatch(words[0])
    if len(words) == 1 and angle and angle[2] in _DEGREES:
        return {"angle": float(angle[1]) * _DEGREES[angle[2]] % 360}
    if words[0] == "to" and len(words) in (2, 3) and all(word in _SIDES for word in words[1:]):
        x, y = (sum(_SIDES[word][axis] for word in words[1:]) for axis in (0, 1))
        if len(words) == 2:
            return {"angle": math.degrees(math.atan2(x, -y)) % 360}
        if x and y:
            return {"corner": (x, y)}
    raise ValueError(f"'{' '.join(words)[:40]}' is not a direction; write 90deg, to right or to top left")


def _ending_shape(words: list[str]) -> dict[str, Any]:
    at = words.index("at") if "at" in words else len(words)
    size = [word for word in words[:at] if word not in ("circle", "ellipse")]
    fields: dict[str, Any] = {"circle": "circle" in words}
    if len(size) == 1 and size[0] in _SIZES:
        fields["size"] = size[0]
    elif size:
        radii = [_extent(word) for word in size] if all(map(_NUMBER.fullmatch, size)) else []
        if len(radii) not in (1, 2) or min(map(min, radii)) < 0 or (len(radii) == 1 and radii[0][0]):
            raise ValueError(
                f"'{' '.join(size)[:40]}' is not a gradient's size; write a radius such as 20mm, two such as "
                f"60% 40%, or one of {', '.join(_SIZES)}"
            )
        fields["size"] = radii[0], radii[-1]
    if at < len(words):
        fields["centre"] = _centre(words[at + 1 :])
    return fields


def _centre(words: list[str]) -> tuple[Extent, Extent]:
    if len(words) in (1, 2):
        x, y = [*words, "center"][:2]
        if x in ("top", "bottom") or y in ("left", "right"):
            x, y = y, x
        if x not in ("top", "bottom") and y not in ("left", "right"):
            across, down = ((_SHARES[word], 0.0) if word in _SHARES else _extent(word) for word in (x, y))
            return across, down
    raise ValueError(f"'at {' '.join(words)[:40]}' is not a place; write at top left, or at 30% 20%")


def _stops(words: list[str]) -> list[tuple[Color, Extent | None]]:
    """A colour with two positions is solid between them."""
    if _NUMBER.fullmatch(words[0]) or len(words) > 3:
        raise ValueError(f"'{' '.join(words)[:40]}' should be a colour and then its position, as in teal 80%")
    color = BLACK.faded(0.0) if words[0] == "transparent" else parse_color(words[0])
    return [(color, _extent(word)) for word in words[1:]] if words[1:] else [(color, None)]


def _extent(word: str) -> Extent:
    if not (number := _NUMBER.fullmatch(word)):
        raise ValueError(f"'{word[:40]}' is not a position such as 80% or 5mm; is a comma missing?")
    value, unit = float(number[1]), number[2]
    if abs(value) > 5 * limits.LENGTH:
        raise ValueError(f"{word} lies too far outside the gradient")
    if unit == "%":
        return value / 100, 0.0
    return 0.0, value * INCH / 96 if unit == "px" else parse_length(word)
