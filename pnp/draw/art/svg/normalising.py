"""Rewrites what CSS adds to SVG into plain SVG, which both of pnp's ways of drawing it can read.

What cannot be rewritten is left as it is, for pnp.draw.art.svg.losses to find.
"""

from contextlib import suppress
from xml.etree.ElementTree import Element

from pnp.draw.art.svg import values
from pnp.draw.art.svg.document import Document
from pnp.draw.art.svg.shapes import SHAPES, outline_of
from pnp.model.geometry import IDENTITY, Area, Point, bounds_of, flattened, translation

COLOR_PROPERTIES = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color")

_SIDES = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}


def normalise(document: Document, view: Area, shown: Area) -> None:
    """`view` is what percentages are of, and `shown` the part of the plane that the picture shows."""
    with suppress(ValueError):
        _paint_background(document.root, shown)
    # Members come before their group, whose bounds depend on their transforms.
    for node in reversed(list(document.root.iter())):
        for name in COLOR_PROPERTIES:
            with suppress(ValueError):
                _plain_color(node, name)
        with suppress(ValueError):
            _plain_transform(node, view)


def _paint_background(root: Element, shown: Area) -> None:
    for name in ("background", "background-color"):
        if values.color(root.get(name, "none").strip().lower()):
            place = dict(zip(("x", "y", "width", "height"), map(repr, shown), strict=True))
            root.insert(
                0, Element("rect", place | {"fill": root.attrib[name], "stroke": "none", "fill-opacity": "1"})
            )
        root.attrib.pop(name, None)


def _plain_color(node: Element, name: str) -> None:
    text = node.get(name, "").strip().lower()
    if "(" in text and not text.startswith("url") and (color := values.color(text)):
        node.set(name, f"{color.hex}{round(color.alpha * 255):02x}")


def _plain_transform(node: Element, view: Area) -> None:
    matrix = values.transform(node.get("transform", ""))
    if matrix != IDENTITY:
        box = Area(0.0, 0.0, view.width, view.height)
        if node.get("transform-box", "view-box") != "view-box":
            if node.get("transform-box") not in ("fill-box", "content-box"):
                raise ValueError("transform-box")
            box = bounds_of(_points(node, view) or [(0.0, 0.0)])
        x, y = _origin(node.get("transform-origin", "0 0"), box)
        matrix = translation(-x, -y).then(matrix).then(translation(x, y))
        node.set("transform", f"matrix({' '.join(map(repr, matrix))})")
    node.attrib.pop("transform-box", None)
    node.attrib.pop("transform-origin", None)


def _origin(text: str, box: Area) -> Point:
    x, y = [*text.split(), "center", "center"][:2]
    if x in ("top", "bottom") or y in ("left", "right"):
        x, y = y, x
    return box.x + values.length(_SIDES.get(x, x), box.width), box.y + values.length(
        _SIDES.get(y, y), box.height
    )


def _points(node: Element, view: Area) -> list[Point]:
    """Points on the outlines of all that an element draws, before its own transform."""
    if node.tag in SHAPES:
        return [point for line in flattened(outline_of(node, view)) for point in line]
    if node.tag not in ("g", "a"):
        raise ValueError(node.tag)
    points = []
    for member in node:
        if member.tag not in ("title", "desc", "defs") and member.get("display") != "none":
            matrix = values.transform(member.get("transform", ""))
            points += [matrix.apply(*point) for point in _points(member, view)]
    return points
