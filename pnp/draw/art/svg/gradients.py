"""SVG's gradients, as paints. Those that a display list cannot show exactly raise ValueError."""

import math
from itertools import accumulate
from xml.etree.ElementTree import Element

from pnp.display.drawing import PlacedGradient
from pnp.display.paints import Spread, gradient_over
from pnp.draw.art.svg import values
from pnp.draw.art.svg.document import Document
from pnp.draw.art.svg.shapes import length_of
from pnp.model.colors import BLACK, Color
from pnp.model.geometry import Area, Matrix

GRADIENTS = ("linearGradient", "radialGradient")

_UNIT = Area(0.0, 0.0, 1.0, 1.0)
_SPREADS: dict[str, Spread] = {"repeat": "repeat", "reflect": "reflect"}


def gradient_paint(
    document: Document, node: Element, view: Area, box: Area, reach: Area, opacity: float
) -> PlacedGradient | Color | None:
    """`box` is the shape's bounds, and `reach` all that it paints."""
    node = _with_inherited(document, node)
    stops = _stops(node, opacity)
    in_box = node.get("gradientUnits") != "userSpaceOnUse"
    if not stops or (in_box and min(box.width, box.height) <= 0):
        return None
    radial = node.tag == "radialGradient"
    matrix, focus = (_radial if radial else _linear)(node, _UNIT if in_box else view)
    if len(stops) == 1 or not matrix.scale:
        return stops[-1][1]
    matrix = matrix.then(values.transform(node.get("gradientTransform", "")))
    if in_box:
        matrix = matrix.then(Matrix(box.width, 0.0, 0.0, box.height, box.x, box.y))
    spread = _SPREADS.get(node.get("spreadMethod", ""), "pad")
    stops = [(0.0, stops[0][1]), *stops, (1.0, stops[-1][1])]
    if (
        not matrix.scale
        or math.hypot(*focus) > 0.99
        or (any(focus) and (spread != "pad" or stops[-3][0] == 1))
    ):
        raise ValueError("a gradient")
    if any(focus):
        return PlacedGradient(tuple(stops), matrix, radial, focus)
    return gradient_over(reach, list(dict.fromkeys(stops)), matrix, radial, spread)


def _with_inherited(document: Document, node: Element) -> Element:
    """A gradient inherits what it lacks from the one that its href names.

    Document has already rejected cycles.
    """
    base = document.target(node)
    if base is None or base.tag not in GRADIENTS:
        return node
    base = _with_inherited(document, base)
    whole = Element(node.tag, base.attrib | node.attrib)
    whole.extend(node.findall("stop") or base.findall("stop"))
    return whole


def _stops(node: Element, opacity: float) -> list[tuple[float, Color]]:
    stops = node.findall("stop")
    places = accumulate((values.share(stop.get("offset", "0")) for stop in stops), max)
    colors = [
        (values.color(stop.get("stop-color", "black").strip().lower()) or BLACK.faded(0.0)).faded(
            values.share(stop.get("stop-opacity", "1")) * opacity
        )
        for stop in stops
    ]
    return list(zip(places, colors, strict=True))


def _linear(node: Element, view: Area) -> tuple[Matrix, tuple[float, float]]:
    x, y, end_y = (length_of(node, name, view) for name in ("x1", "y1", "y2"))
    right, down = length_of(node, "x2", view, "100%") - x, end_y - y
    return Matrix(right, down, -down, right, x, y), (0.0, 0.0)


def _radial(node: Element, view: Area) -> tuple[Matrix, tuple[float, float]]:
    x, y, radius = (length_of(node, name, view, "50%") for name in ("cx", "cy", "r"))
    if radius <= 0 or length_of(node, "fr", view):
        raise ValueError("a gradient")
    right, down = (
        round((length_of(node, name, view, repr(centre)) - centre) / radius, 4)
        for name, centre in (("fx", x), ("fy", y))
    )
    return Matrix(radius, 0.0, 0.0, radius, x, y), (right, down)
