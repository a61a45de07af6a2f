"""Plain SVG as paths. Whatever a display list cannot show faithfully raises NotPlainError."""

import math
import re
from collections.abc import Iterable
from typing import Literal
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from pnp.display.drawing import Group, Item, PathItem
from pnp.display.layers import layers_of
from pnp.display.visitor import Place, Rewriter, leaves
from pnp.draw.art.svg import values
from pnp.draw.art.svg.document import Document
from pnp.model.colors import Color
from pnp.model.geometry import (
    IDENTITY,
    Area,
    Matrix,
    Path,
    ellipse,
    parse_path,
    polygon,
    polyline,
    rectangle,
    scaling,
    transformed,
    translation,
)

Style = dict[str, str]

_INHERITED: Style = {
    "color": "black",
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "paint-order": "normal",
    "visibility": "visible",
}
_EFFECTS = (
    *("filter", "mask", "marker", "marker-start", "marker-mid", "marker-end"),
    *("mix-blend-mode", "transform-origin", "vector-effect", "pathLength"),
)
_SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_NOT_PLAIN = ("text", "image", "foreignObject", "flowRoot")
_CAPS: dict[str, Literal["round", "square"]] = {"round": "round", "square": "square"}
_JOINS: dict[str, Literal["round", "bevel"]] = {"round": "round", "bevel": "bevel"}


class NotPlainError(Exception):
    """Its argument names the feature, as a message would."""


def vector_items(document: Document, view: Area) -> tuple[Item, ...]:
    """In the root's user units."""
    try:
        items = tuple(_Tracer(document, view).node(document.root, _INHERITED))
    except ValueError as problem:
        raise NotPlainError(f"a value that pnp does not read ({str(problem)[:60]})") from problem
    if not all(abs(number) < 1e12 for _, matrix in paths_of(items, IDENTITY) for number in matrix):
        raise NotPlainError("an enormous transform")
    return items


class Repainter(Rewriter):
    """Gives every path one colour, if there is a `tint`, and fades it."""

    def __init__(self, tint: Color | None, opacity: float) -> None:
        self._tint, self._opacity = tint, opacity

    def path(self, item: PathItem, place: Place) -> Item:
        fill, stroke = (
            color and (self._tint.faded(color.alpha) if self._tint else color).faded(self._opacity)
            for color in (item.fill, item.stroke)
        )
        return replace(item, fill=fill, stroke=stroke)


def paths_of(items: Iterable[Item], matrix: Matrix) -> list[tuple[PathItem, Matrix]]:
    return [(item, at.matrix) for item, at in leaves(items, Place(matrix)) if isinstance(item, PathItem)]


class _Tracer:
    def __init__(self, document: Document, view: Area) -> None:
        self._document = document
        self._view = view

    def node(self, node: Element, inherited: Style, user: Element | None = None) -> list[Item]:
        """`user` is the <use> that calls for it."""
        containers = ("g", "a", "svg", "switch", "use", *(() if user is None else ("symbol",)))
        if node.tag not in (*containers, *_SHAPES, *_NOT_PLAIN) or node.get("display") == "none":
            return []
        if node.tag in _NOT_PLAIN:
            raise NotPlainError(f"<{node.tag}>")
        for effect in _EFFECTS:
            if node.get(effect, "none") not in ("none", "normal"):
                raise NotPlainError(effect)
        own = {key: value.strip() for key, value in node.items() if key in _INHERITED}
        style = inherited | {key: value for key, value in own.items() if value not in ("inherit", "")}
        items = self._shape(node, style) if node.tag in _SHAPES else self._members(node, style, user)
        if (opacity := values.share(node.get("opacity", "1"))) < 1:
            items = _translucent(items, opacity)
        matrix, clip = values.transform(node.get("transform", "")), self._clip(node)
        if not items or not matrix.scale or clip == ():
            return []
        return [Group(tuple(items), matrix, clip)] if clip or matrix != IDENTITY else items

    def _members(self, node: Element, style: Style, user: Element | None) -> list[Item]:
        if node.tag == "use":
            if (target := self._document.target(node)) is None:
                return []
            shift = translation(self._length(node, "x"), self._length(node, "y"))
            items = self.node(target, style, node)
            return [Group(tuple(items), shift)] if shift != IDENTITY else items
        members = list(node)
        if node.tag == "switch":
            usable = [each for each in node if not each.get("requiredExtensions")]
            members = [each for each in usable if each.tag not in ("title", "desc")][:1]
        if node.tag in ("svg", "symbol") and node is not self._document.root:
            return self._viewport(node, style, user)
        return [item for member in members for item in self.node(member, style)]

    def _viewport(self, node: Element, style: Style, user: Element | None) -> list[Item]:
        width, height = (
            self._length(user if user is not None and user.get(side) else node, side, "100%")
            for side in ("width", "height")
        )
        if min(width, height) <= 0:
            return []
        port = Area(self._length(node, "x"), self._length(node, "y"), width, height)
        view = values.view_box(node) or Area(0.0, 0.0, width, height)
        inner = _Tracer(self._document, view)
        items = tuple(item for member in node for item in inner.node(member, style))
        placed = Group(items, values.into_viewport(node, view, port))
        return [
            placed if node.get("overflow") in ("visible", "auto") else Group((placed,), clip=rectangle(port))
        ]

    def _clip(self, node: Element) -> Path | None:
        if node.get("clip-path", "none") == "none":
            return None
        match = re.fullmatch(r"""\s*url\(['"]?#([^'")]+)['"]?\)\s*""", node.attrib["clip-path"])
        clip = self._document.ids.get(match[1]) if match else None
        if match and clip is None:
            return None
        if clip is None or clip.get("clipPathUnits") == "objectBoundingBox":
            raise NotPlainError("a clip path")
        if any(each.get("clip-path") or each.get("clip-rule") == "evenodd" for each in clip.iter()):
            raise NotPlainError("a clip path")
        solid = _INHERITED | {"stroke": "black"}  # so that an outline with no fill still gives its path
        members = [item for member in clip for item in self.node(member, solid)]
        paths = paths_of(members, values.transform(clip.get("transform", "")))
        if len(paths) != 1:
            raise NotPlainError("a clip path")
        return transformed(paths[0][0].path, paths[0][1])

    def _length(self, node: Element, name: str, default: str = "0") -> float:
        across = name in ("x", "cx", "rx", "x1", "x2", "width")
        whole = self._view.width if across else self._diagonal if name == "r" else self._view.height
        return values.length(node.get(name) or default, whole)

    @property
    def _diagonal(self) -> float:
        return math.hypot(self._view.width, self._view.height) / math.sqrt(2)

    def _shape(self, node: Element, style: Style) -> list[Item]:
        path = self._outline(node)
        width = values.length(style["stroke-width"], self._diagonal)
        fill = _paint(style, "fill") if node.tag != "line" else None
        stroke = _paint(style, "stroke") if width > 0 else None
        if not path or style["visibility"] != "visible" or not (fill or stroke):
            return []
        even_odd = style["fill-rule"] == "evenodd"
        if not stroke:
            return [PathItem(path, fill, even_odd=even_odd)]
        steps = style["stroke-dasharray"].replace(",", " ").replace("none", "").split()
        dash = tuple(abs(values.length(step, self._diagonal)) for step in steps)
        if any(dash) and values.length(style["stroke-dashoffset"], 1.0):
            raise NotPlainError("stroke-dashoffset")
        cap, join = _CAPS.get(style["stroke-linecap"]), _JOINS.get(style["stroke-linejoin"])
        pen = width, dash if any(dash) else (), cap or "butt", join or "miter"
        if fill and style["paint-order"].replace("markers", "").split()[:1] == ["stroke"]:
            return [PathItem(path, None, stroke, *pen), PathItem(path, fill, even_odd=even_odd)]
        return [PathItem(path, fill, stroke, *pen, even_odd)]

    def _outline(self, node: Element) -> Path:
        def lengths(*names: str) -> list[float]:
            return [self._length(node, name) for name in names]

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
        return ellipse(Area(x - rx, y - ry, 2 * rx, 2 * ry)) if min(rx, ry) > 0 else ()


def _rounded_rectangle(area: Area, rx: float, ry: float) -> Path:
    if min(area.width, area.height) <= 0:
        return ()
    if min(rx, ry) <= 0:
        return rectangle(area)
    rx, ry = min(rx, area.width / 2), min(ry, area.height / 2)
    unit = rectangle(Area(area.x / rx, area.y / ry, area.width / rx, area.height / ry), 1.0)
    return transformed(unit, scaling(rx, ry))


def _paint(style: Style, name: str) -> Color | None:
    text = style[name].lower()
    if text.startswith("url"):
        raise NotPlainError("a gradient or pattern")
    color = values.color(style["color"].lower() if text == "currentcolor" else text)
    alpha = values.share(style[f"{name}-opacity"])
    return color.faded(alpha) if color and color.alpha * alpha else None


def _translucent(items: list[Item], opacity: float) -> list[Item]:
    """A group fades as a whole. Fading each member is the same only if none lies on another."""
    if not opacity:
        return []
    layers = layers_of(items)
    outlined = any(path.fill and path.stroke for path, _ in paths_of(items, IDENTITY))
    crowded = len(layers) > 200 or any(
        one.bounds.overlaps(other.bounds) for index, one in enumerate(layers) for other in layers[:index]
    )
    if outlined or crowded:
        raise NotPlainError("a translucent group of overlapping shapes")
    return list(Repainter(None, opacity).rewrite(items))
