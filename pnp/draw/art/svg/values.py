"""The values of SVG attributes. Each parser raises ValueError at what it cannot read."""

import math
import re
from functools import lru_cache
from xml.etree.ElementTree import Element

from pnp.model.colors import Color, parse_color
from pnp.model.geometry import IDENTITY, Area, Matrix, rotation, scaling, translation

_NUMBER = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?"
_PIXELS = {"": 1.0, "px": 1.0, "pt": 96 / 72, "pc": 16.0, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96.0}
_ALIGNMENT = {"Min": 0.0, "Mid": 0.5, "Max": 1.0}
_LARGEST = 1e9


def numbers(text: str) -> list[float]:
    found = [float(number) for number in re.findall(_NUMBER, text)]
    if re.sub(_NUMBER, "", text).strip(", \t\r\n") or any(abs(number) > _LARGEST for number in found):
        raise ValueError(text)
    return found


def length(text: str, whole: float) -> float:
    """In user units. A percentage is of `whole`."""
    match = re.fullmatch(rf"\s*({_NUMBER})\s*(%|px|pt|pc|mm|cm|in|)\s*", text[:100])
    if not match or abs(float(match[1])) > _LARGEST:
        raise ValueError(text)
    return float(match[1]) * (whole / 100 if match[2] == "%" else _PIXELS[match[2]])


def share(text: str) -> float:
    return min(1.0, max(0.0, length(text, 1.0)))


@lru_cache(maxsize=1024)
def color(text: str) -> Color | None:
    """As in a spec, and also `hsl()` and `rgb()` in percentages."""
    if text in ("none", "transparent"):
        return None
    if not (call := re.fullmatch(r"(hsl|rgb)a?(\([\d.%\s]+(?:,[\d.%\s]+){2,3}\))", text)):
        return parse_color(text)
    from tinycss2 import color3

    # It wants the "a" exactly where there is an alpha, which browsers do not.
    name = f"{call[1]}a" if text.count(",") == 3 else call[1]
    if (shares := color3.parse_color(name + call[2])) is None:
        raise ValueError(text)
    red, green, blue, alpha = (round(255 * min(1.0, max(0.0, each))) for each in shares)
    return Color(red, green, blue, alpha / 255)


def transform(text: str) -> Matrix:
    step = r"(\w+)\s*\(([^)]*)\)"
    if len(text) > 2000 or re.sub(step, "", text).strip(", \t\r\n") not in ("", "none"):
        raise ValueError(text)
    matrix = IDENTITY
    for name, arguments in re.findall(step, text):
        matrix = _step(name, numbers(arguments)).then(matrix)
    return matrix


def _step(name: str, arguments: list[float]) -> Matrix:
    match name, arguments:
        case "matrix", [_, _, _, _, _, _]:
            return Matrix(*arguments)
        case "translate", [x] | [x, _]:
            return translation(x, sum(arguments[1:]))
        case "scale", [_] | [_, _]:
            return scaling(*arguments)
        case "rotate", [angle]:
            return rotation(angle)
        case "rotate", [angle, x, y]:
            return rotation(angle, (x, y))
        case "skewX", [angle]:
            return Matrix(c=math.tan(math.radians(angle)))
        case "skewY", [angle]:
            return Matrix(b=math.tan(math.radians(angle)))
    raise ValueError(name)


def view_box(node: Element) -> Area | None:
    if not node.get("viewBox", "").strip():
        return None
    x, y, width, height = numbers(node.attrib["viewBox"])
    if min(width, height) < 1 / _LARGEST:
        raise ValueError(node.attrib["viewBox"])
    return Area(x, y, width, height)


def into_viewport(node: Element, view: Area, port: Area) -> Matrix:
    """From a viewBox to its viewport, as preserveAspectRatio asks."""
    rule = node.get("preserveAspectRatio", "")
    x, y = port.width / view.width, port.height / view.height
    if "none" not in rule:
        x = y = max(x, y) if "slice" in rule else min(x, y)
    match = re.search(r"x(Min|Mid|Max)Y(Min|Mid|Max)", rule)
    across, down = (_ALIGNMENT[match[1]], _ALIGNMENT[match[2]]) if match else (0.5, 0.5)
    left = port.x + (port.width - view.width * x) * across
    top = port.y + (port.height - view.height * y) * down
    return Matrix(x, 0.0, 0.0, y, left - view.x * x, top - view.y * y)
