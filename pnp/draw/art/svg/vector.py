"""SVG as paths, where they are known to show it exactly. All else raises NeedsPixelsError."""

from collections.abc import Sequence
from typing import Literal
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from pnp.display.bounds import ink_bounds
from pnp.display.drawing import Drawing, Effect, Group, Item, PathItem, PlacedPaint
from pnp.display.layers import layers_of
from pnp.display.recoloring import Recolorer
from pnp.display.visitor import Place, leaves
from pnp.draw.art.svg import values
from pnp.draw.art.svg.document import Document
from pnp.draw.art.svg.gradients import GRADIENTS, gradient_paint
from pnp.draw.art.svg.properties import INHERITED, Style, style_of, unknown_property
from pnp.draw.art.svg.shapes import SHAPES, diagonal, length_of, outline_of
from pnp.model.colors import BLACK, WHITE
from pnp.model.geometry import (
    IDENTITY,
    Area,
    Matrix,
    Path,
    flattened,
    path_bounds,
    rectangle,
    transformed,
    translation,
)

_CONTAINERS = ("g", "a", "svg", "switch", "use")
_NOT_PATHS = ("text", "image", "foreignObject")
_CAPS: dict[str, Literal["round", "square"]] = {"round": "round", "square": "square"}
_JOINS: dict[str, Literal["round", "bevel"]] = {"round": "round", "bevel": "bevel"}
_MOST_COMPARED = 200  # shapes, in looking for two that overlap


class NeedsPixelsError(Exception):
    """Its argument names the feature, as a message would."""


def vector_items(document: Document, view: Area) -> tuple[Item, ...]:
    """In the root's user units. `view` is what percentages are of."""
    try:
        items = tuple(_Tracer(document, view).node(document.root, INHERITED))
    except ValueError as problem:
        raise NeedsPixelsError(f"a value that pnp does not read ({str(problem)[:60]})") from None
    if not all(abs(number) < 1e12 for _, matrix in paths_of(items) for number in matrix):
        raise NeedsPixelsError("an enormous transform")
    return items


def paths_of(items: Sequence[Item], matrix: Matrix = IDENTITY) -> list[tuple[PathItem, Matrix]]:
    return [(item, at.matrix) for item, at in leaves(items, Place(matrix)) if isinstance(item, PathItem)]


def translucent(items: Sequence[Item], opacity: float) -> list[Item]:
    """Fades the items as a group.

    If none overlap, each is faded separately, which is easier for a printer.
    """
    if opacity in (0, 1):
        return list(items) if opacity else []
    layers = layers_of(items)
    overlap = (
        len(layers) > _MOST_COMPARED
        or any(path.fill and path.stroke for path, _ in paths_of(items))
        or any(one.bounds.overlaps(other.bounds) for n, one in enumerate(layers) for other in layers[:n])
    )
    if overlap:
        return [Group(tuple(items), effect=Effect(opacity))]
    return list(Recolorer(lambda color: color.faded(opacity), lambda bitmap: bitmap).rewrite(items))


class _Tracer:
    def __init__(self, document: Document, view: Area, *, clipping: bool = False) -> None:
        """While `clipping`, a shape counts by its outline alone, and is white."""
        self._document = document
        self._view = view
        self._clipping = clipping

    def node(self, node: Element, inherited: Style, user: Element | None = None) -> list[Item]:
        """`user` is the <use> that calls for it."""
        is_drawn = node.tag in (*_CONTAINERS, *SHAPES, *_NOT_PATHS) or (
            node.tag == "symbol" and user is not None
        )
        if not is_drawn or node.get("display") == "none" or node.get("requiredExtensions"):
            return []
        if node.tag in _NOT_PATHS:
            raise NeedsPixelsError(f"<{node.tag}>")
        if name := unknown_property(node):
            raise NeedsPixelsError(name[:40])
        if self._clipping and node.tag not in (*SHAPES, "use"):
            return []
        style = style_of(node, inherited)
        items = self._shape(node, style) if node.tag in SHAPES else self._members(node, style, user)
        if not self._clipping:
            items = translucent(items, values.share(node.get("opacity", "1")))
        matrix = values.transform(node.get("transform", ""))
        if node.tag == "use":
            matrix = translation(self._length(node, "x"), self._length(node, "y")).then(matrix)
        if not items or not matrix.scale:
            return []
        items = self._clipped(items, node)
        return [Group(tuple(items), matrix)] if items and matrix != IDENTITY else items

    def _members(self, node: Element, style: Style, user: Element | None) -> list[Item]:
        if node.tag == "use":
            target = self._document.target(node)
            return [] if target is None else self.node(target, style, node)
        if node.tag in ("svg", "symbol"):
            if node.get("transform", "none") != "none" or node.get("clip-path", "none") != "none":
                raise NeedsPixelsError(f"a transformed or clipped <{node.tag}>")
            if node is not self._document.root:
                return self._viewport(node, style, user)
        members = list(node)
        if node.tag == "switch":
            usable = [each for each in node if not each.get("requiredExtensions")]
            members = [each for each in usable if each.tag in (*_CONTAINERS, *SHAPES, *_NOT_PATHS)][:1]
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

    def _clipped(self, items: list[Item], node: Element) -> list[Item]:
        """One outline is a clip. Several, or one with holes by the even-odd rule, make a mask."""
        if node.get("clip-path", "none") == "none":
            return items
        if not (link := values.reference(node.attrib["clip-path"])):
            raise NeedsPixelsError("a clip path")
        clip = self._document.ids.get(link[0])
        if clip is None or clip.tag != "clipPath":
            return items
        if clip.get("clipPathUnits") == "objectBoundingBox" or unknown_property(clip):
            raise NeedsPixelsError("a clip path")
        style = INHERITED
        for ancestor in self._document.lineage(clip):
            style = style_of(ancestor, style)
        tracer, matrix = (
            _Tracer(self._document, self._view, clipping=True),
            values.transform(clip.get("transform", "")),
        )
        members = [item for member in clip for item in tracer.node(member, style)]
        outlines = list(leaves(members, Place(matrix)))
        if not outlines or not matrix.scale:
            return []
        (first, place), *others = outlines
        if others or place.clips or place.effects or not isinstance(first, PathItem) or first.even_odd:
            mask = Drawing(0.0, 0.0, (Group(tuple(members), matrix),))
            return self._clipped([Group(tuple(items), effect=Effect(mask=mask))], clip)
        return self._clipped([Group(tuple(items), clip=transformed(first.path, place.matrix))], clip)

    def _length(self, node: Element, name: str, default: str = "0") -> float:
        return length_of(node, name, self._view, default)

    def _shape(self, node: Element, style: Style) -> list[Item]:
        path = outline_of(node, self._view)
        if not path or style["visibility"] != "visible":
            return []
        if self._clipping:
            may_have_holes = node.tag in ("path", "polygon", "polyline")
            return [PathItem(path, WHITE, even_odd=may_have_holes and style["clip-rule"] == "evenodd")]
        line = self._line(path, style)
        fill = self._paint(style, "fill", PathItem(path, BLACK)) if node.tag != "line" else None
        even_odd = style["fill-rule"] == "evenodd"
        filled: list[Item] = [PathItem(path, fill, even_odd=even_odd)] if fill else []
        if not line:
            return filled
        if style["paint-order"].replace("markers", "").split()[:1] == ["stroke"]:
            return [line, *filled]
        return [replace(line, fill=fill, even_odd=even_odd)]

    def _line(self, path: Path, style: Style) -> PathItem | None:
        whole = diagonal(self._view)
        if style["stroke"] == "none" or (width := values.length(style["stroke-width"], whole)) <= 0:
            return None
        steps = style["stroke-dasharray"].replace(",", " ").replace("none", "").split()
        dash = tuple(values.length(step, whole) for step in steps)
        dash = dash if any(dash) and min(dash) >= 0 else ()
        if dash and values.length(style["stroke-dashoffset"], 1.0):
            raise NeedsPixelsError("stroke-dashoffset")
        cap, join = _CAPS.get(style["stroke-linecap"]), _JOINS.get(style["stroke-linejoin"])
        # PDF viewers differ on a stroke that has ends but no length.
        if cap and (
            0 in dash[::2] or any(len(line) > 1 and len(set(line)) == 1 for line in flattened(path, 2))
        ):
            raise NeedsPixelsError("a stroke of no length")
        line = PathItem(path, None, BLACK, width, dash, cap or "butt", join or "miter")
        if not join:
            line = replace(line, miter_limit=max(1.0, values.length(style["stroke-miterlimit"], 1.0)))
        stroke = self._paint(style, "stroke", line)
        return replace(line, stroke=stroke) if stroke else None

    def _paint(self, style: Style, name: str, item: PathItem) -> PlacedPaint | None:
        text, opacity = style[name], values.share(style[f"{name}-opacity"])
        if link := values.reference(text):
            server = self._document.ids.get(link[0])
            if server is not None and server.tag in GRADIENTS:
                box = path_bounds(item.path)
                return gradient_paint(
                    self._document, server, self._view, box, ink_bounds((item,)) or box, opacity
                )
            if server is not None:
                raise NeedsPixelsError(f"<{server.tag[:40]}>")
            text = link[1] or "none"
        color = values.color((style["color"] if text.lower() == "currentcolor" else text).lower())
        return color.faded(opacity) if color and color.alpha * opacity else None
