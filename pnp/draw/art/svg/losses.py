"""Finds the features of an SVG that neither pnp nor resvg will print as they were drawn."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from pnp.draw.art.svg import values
from pnp.draw.art.svg.document import Document
from pnp.draw.art.svg.normalising import COLOR_PROPERTIES
from pnp.draw.art.svg.properties import INHERITED, Style, style_of
from pnp.draw.art.svg.shapes import SHAPES
from pnp.model.faces import Typeface
from pnp.text.families import font_of
from pnp.text.font import FontError

_TAGS = {
    "foreignObject": "HTML (<foreignObject>), such as an angular gradient or a background blur",
    "meshgradient": "a mesh gradient",
    "meshGradient": "a mesh gradient",
    "hatch": "a hatch",
    "animate": "an animation",
    "animateTransform": "an animation",
    "animateMotion": "an animation",
    "set": "an animation",
}
_PROPERTIES = (
    *("transform-box", "transform-origin", "translate", "scale", "offset-path", "zoom", "backdrop-filter"),
    *("mask-image", "background", "background-color", "background-image", "animation", "animation-name"),
)
_TEXT_PROPERTIES = ("text-transform", "text-shadow", "font-feature-settings", "font")
_TEXT_STYLE = {"font-family": "", "font-weight": "normal", "font-style": "normal"}
_STYLE = INHERITED | _TEXT_STYLE | dict.fromkeys(_TEXT_PROPERTIES, "none")
_COLOR_WORDS = ("", "inherit", "currentcolor", "context-fill", "context-stroke")
_OFF = ("none", "normal")
_TO_OUTLINES = "convert the text to outlines (paths)"


class Survey:
    """Looks at what is drawn, and not at hidden layers or unused definitions."""

    def __init__(self, document: Document) -> None:
        self.families: dict[str, None] = {}  # of the fonts that its text is set in
        self._document = document
        self._found: dict[str, None] = {}
        self._referred_to: set[Element] = set()
        self._visit(document.root, _STYLE)
        for inner in map(Survey, document.inner.values()):
            self.families |= inner.families
            self._found |= inner._found

    @property
    def losses(self) -> tuple[str, ...]:
        return tuple(self._found)

    def _visit(self, node: Element, inherited: Style) -> None:
        if node.get("display") == "none" or node.get("requiredExtensions"):
            return
        style = style_of(node, inherited)
        for what in _not_drawn(node, style):
            self._found[f"has {what}, which will not print as drawn; export it as a PNG"] = None
        if node.tag in ("text", "tspan", "textPath"):
            self._text("".join([node.text or "", *(member.tail or "" for member in node)]), style)
        if node.tag == "flowRoot" and "".join(node.itertext()).strip():
            self._found[f"has flowed text, which only Inkscape draws; {_TO_OUTLINES}"] = None
        if node.tag == "use":
            if (target := self._document.target(node)) is None:
                self._found[
                    f"reuses '{node.get('href', '')[:40]}', which is not in the file; export it again"
                ] = None
            else:
                self._visit(target, style)
        for other in self._references(node):
            self._referred_to.add(other)
            self._visit(other, _STYLE)
        for member in node:
            if member.tag not in ("defs", "symbol", "flowRegion") and node.tag != "foreignObject":
                self._visit(member, style)

    def _references(self, node: Element) -> Iterator[Element]:
        links = [link[0] for link in map(values.reference, node.attrib.values()) if link]
        others = [
            *map(self._document.ids.get, links),
            self._document.target(node) if node.tag != "use" else None,
        ]
        return (other for other in others if other is not None and other not in self._referred_to)

    def _text(self, words: str, style: Style) -> None:
        if not words.strip():
            return
        for name in _TEXT_PROPERTIES:
            if style[name] not in _OFF:
                self._found[
                    f"has text with the CSS `{name}`, which may not print as drawn; {_TO_OUTLINES}"
                ] = None
        weight = style["font-weight"]
        bold, italic = (
            weight in ("bold", "bolder", "600", "700", "800", "900"),
            style["font-style"] != "normal",
        )
        names = [name.strip(" '\"") for name in style["font-family"].split(",")]
        for name in names:
            try:
                font = font_of(Typeface(name), bold, italic)
            except FontError:
                continue
            self.families[name] = None
            if not (font.emboldened or font.slanted) and all(map(font.has, "".join(words.split()))):
                return
        named = f"the font '{names[0][:40]}'" if names[0] else "no particular font"
        self._found[
            f"has text in {named}, and no installed font of that name and style has its letters, so it "
            f"prints in a different font; {_TO_OUTLINES}"
        ] = None


def _not_drawn(node: Element, style: Style) -> Iterator[str]:
    if node.tag in _TAGS:
        yield _TAGS[node.tag]
    yield from (
        f"the CSS `{name}`"
        for name in _PROPERTIES
        if node.get(name, "none") not in _OFF and not node.tag.startswith("fe")
    )
    if node.tag not in ("text", "tspan") and node.get("rotate", "none") != "none":
        yield "the CSS `rotate`"
    if node.get("clip-path", "none") != "none" and not values.reference(node.attrib["clip-path"]):
        yield "a CSS shape as a `clip-path`"
    if node.tag in SHAPES and style["stroke"] != "none":
        if node.get("vector-effect", "none") != "none":
            yield "a stroke that does not scale (`vector-effect`)"
        if node.get("pathLength") and style["stroke-dasharray"] != "none":
            yield "dashes that are measured by `pathLength`"
    for name, value in node.items():
        if name != "href" and not name.startswith("data-") and not _is_readable(name, value.strip()):
            yield f"a value that pnp does not read ({name[:40]}: {value[:60]})"


def _is_readable(name: str, value: str) -> bool:
    try:
        if name == "transform":
            values.transform(value)
        elif name in COLOR_PROPERTIES and value.lower() not in _COLOR_WORDS and not values.reference(value):
            values.color(value.lower())
    except ValueError:
        return False
    return not re.search(r"\b(var|calc|path)\(", value) and value != "plus-lighter"
