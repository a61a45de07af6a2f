"""The attributes and CSS properties that art may have and still be drawn as vectors.

Art with any other is left to resvg, so an unknown property can never be silently dropped here.
"""

import re
from xml.etree.ElementTree import Element

Style = dict[str, str]

INHERITED: Style = {
    "clip-rule": "nonzero",
    "color": "black",
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "paint-order": "normal",
    "visibility": "visible",
}
_DRAWN = """
    d points x y x1 y1 x2 y2 cx cy r rx ry width height viewBox preserveAspectRatio overflow href
    transform opacity display clip-path clipPathUnits requiredExtensions
"""
# These change nothing in art that has no text, filter, bitmap or blending.
_HARMLESS = """
    id class name title role lang version baseProfile tabindex focusable target type viewbox zoomAndPan
    contentScriptType contentStyleType externalResourcesRequired requiredFeatures enable-background isolation
    cursor pointer-events user-select transition vertical-align position top left margin padding max-width
    max-height shape-rendering image-rendering color-rendering color-interpolation color-interpolation-filters
    color-profile color-scheme stop-color stop-opacity flood-color flood-opacity lighting-color solid-color
    solid-opacity font letter-spacing word-spacing line-height white-space writing-mode direction unicode-bidi
    baseline-shift dominant-baseline alignment-baseline kerning block-progression inline-size shape-padding
    shape-margin shape-inside shape-subtract
"""
_KNOWN = frozenset([*INHERITED, *_DRAWN.split(), *_HARMLESS.split()])
_HARMLESS_START = re.compile(r"(data|aria|font|text|glyph|inkscape)-|on[a-z]|\{")
_SWITCHED_OFF = ("none", "normal", "auto", "")


def unknown_property(node: Element) -> str | None:
    for name, value in node.items():
        if name not in _KNOWN and value.strip() not in _SWITCHED_OFF and not _HARMLESS_START.match(name):
            return name
    return None


def style_of(node: Element, inherited: Style) -> Style:
    own = ((name, value.strip()) for name, value in node.items() if name in inherited)
    return inherited | {name: value for name, value in own if value not in ("inherit", "")}
