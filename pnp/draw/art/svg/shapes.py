"""The outlines of SVG's shapes. What cannot be read raises ValueError."""

import math
from xml.etree.ElementTree import Element

from pnp.draw.art.svg import values
from pnp.model.geometry import (
    Area,
    Path,
    ellipse,
    parse_path,
    polygon,
    polyline,
    rectangle,
    scaling,
    transformed,
)

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")


def diagonal(view: Area) -> float:
    """What a percentage is of, where it is neither across nor down."""
    return math.hypot(view.width, view.height) / math.sqrt(2)


def length_of(node: Element, name: str, view: Area, default: str = "0") -> float:
    across = name in ("x", "cx", "fx", "rx", "x1", "x2", "width")
    whole = view.width if across else diagonal(view) if name in ("r", "fr") else view.height
    return values.length(node.get(name) or default, whole)


def outline_of(node: Element, view: Area) -> Path:
    def lengths(*names: str) -> list[float]:
        return [length_of(node, name, view) for name in names]

    if node.tag == "path":
        return parse_path(node.attrib["d"]) if node.get("d", "").strip() else ()
    if node.tag == "line":
        x1, y1, x2, y2 = lengths("x1", "y1", "x2", "y2")
        return polyline([(x1, y1), (x2, y2)])
    if node.tag in ("polyline", "polygon"):
        numbers = values.numbers(node.get("points", ""))
        points = list(zip(numbers[::2], numbers[1::2], strict=False))
        return (polygon if node.tag == "polygon" else polyline)(points) if len(points) > 1 else ()
    rx, ry = lengths("r", "r") if node.tag == "circle" else lengths("rx", "ry")
    if node.tag != "circle":
        rx, ry = rx if node.get("rx") else ry, ry if node.get("ry") else rx
    if node.tag == "rect":
        return _rounded_rectangle(Area(*lengths("x", "y", "width", "height")), rx, ry)
    x, y = lengths("cx", "cy")
    if min(rx, ry) <= 0:
        return ()
    # SVG begins an ellipse at its right, which shows in where the dashes fall.
    _, to_right, *others, close = ellipse(Area(x - rx, y - ry, 2 * rx, 2 * ry))
    return (("M", x + rx, y), *others, to_right, close)


def _rounded_rectangle(area: Area, rx: float, ry: float) -> Path:
    if min(area.width, area.height) <= 0:
        return ()
    if min(rx, ry) <= 0:
        return rectangle(area)
    rx, ry = min(rx, area.width / 2), min(ry, area.height / 2)
    unit = rectangle(Area(area.x / rx, area.y / ry, area.width / rx, area.height / ry), 1.0)
    return transformed(unit, scaling(rx, ry))
