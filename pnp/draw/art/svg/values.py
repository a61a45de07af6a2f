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
_P3_TO_SRGB = ((1.22494, -0.22494, 0.0), (-0.04206, 1.04206, 0.0), (-0.01964, -0.07864, 1.09828))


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
    """Names, hex, rgb(), hsl(), hwb(), and color() in sRGB or Display P3, as Figma writes it."""
    if text in ("none", "transparent"):
        return None
    if "(" not in text:
        return parse_color(text)
    from tinycss2 import color4

    parsed = color4.parse_color(text[:200])
    if not isinstance(parsed, color4.Color) or parsed.space not in ("srgb", "hsl", "hwb", "display-p3"):
        raise ValueError(text)
    shares = [
        each or 0.0 for each in (parsed if parsed.space == "display-p3" else parsed.to("srgb")).coordinates
    ]
    if parsed.space == "display-p3":
        shares = _from_display_p3(shares)
    red, green, blue = (int(255 * min(1.0, max(0.0, each)) + 0.5) for each in shares)
    return Color(red, green, blue, round(255 * min(1.0, max(0.0, parsed.alpha))) / 255)


def _from_display_p3(shares: list[float]) -> list[float]:
    light = [c / 12.92 if c <= 0.04045 else ((min(c, 2.0) + 0.055) / 1.055) ** 2.4 for c in shares]
    mixed = (sum(weight * c for weight, c in zip(row, light, strict=True)) for row in _P3_TO_SRGB)
    return [c * 12.92 if c <= 0.0031308 else 1.055 * c ** (1 / 2.4) - 0.055 for c in mixed]


def reference(text: str) -> tuple[str, str] | None:
    """The id in `url(#id)`, and whatever follows it."""
    match = re.fullmatch(r"""\s*url\(\s*['"]?#([^'")]*?)['"]?\s*\)(.*)""", text, re.DOTALL | re.IGNORECASE)
    return (match[1], match[2].strip()) if match else None


def transform(text: str) -> Matrix:
    """As SVG writes one, or as CSS does with px and deg."""
    step = r"(\w+)\s*\(([^)]*)\)"
    if len(text) > 2000 or re.sub(step, "", text).strip(", \t\r\n") not in ("", "none"):
        raise ValueError(text)
    matrix = IDENTITY
    for name, arguments in re.findall(step, text):
        matrix = _step(name, numbers(re.sub(r"(?<=[\d.])(px|deg)", " ", arguments))).then(matrix)
    return matrix


def _step(name: str, arguments: list[float]) -> Matrix:
    match name, arguments:
        case "matrix", [_, _, _, _, _, _]:
            return Matrix(*arguments)
        case "translate", [x] | [x, _]:
            return translation(x, sum(arguments[1:]))
        case "translateX", [x]:
            return translation(x, 0.0)
        case "translateY", [y]:
            return translation(0.0, y)
        case "scaleX", [x]:
            return scaling(x, 1.0)
        case "scaleY", [y]:
            return scaling(1.0, y)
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
