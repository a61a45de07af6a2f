"""An SVG file as a tree that is safe to draw: bounded, self-contained, and with its CSS in attributes."""

import base64
import re
import zlib
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from pnp.draw.art.formats import looks_like_svg
from pnp.draw.art.svg.styles import apply_styles, outside
from pnp.draw.inspection import ArtError
from pnp.model import limits
from pnp.model.asset import Asset

_NAMESPACES = ("http://www.w3.org/2000/svg", "")
_XLINK = "http://www.w3.org/1999/xlink"
_XML = "http://www.w3.org/XML/1998/namespace"
_XINCLUDE = "http://www.w3.org/2001/XInclude"
_URL = re.compile(r"""url\(\s*['"]?\s*([^'")]*)""", re.IGNORECASE)
_ENTITY_LENGTH = 2_000
_EMBEDDING = 3  # SVG files within SVG files
_PLAIN = "save it as plain SVG"
_TOO_LARGE = f"is larger than the limit of {limits.SVG_BYTES // 10**6} MB for an SVG; export it as a PNG"
_TOO_BUSY = f"has more than {limits.SVG_ELEMENTS:,} elements, counting each reuse; export it as a PNG"
_TOO_DEEP = f"nests or reuses elements more than {limits.NESTING} deep, or within themselves; ungroup them"


class Document:
    """Tags and attributes have no namespace; those that editors add for themselves are gone."""

    def __init__(self, data: bytes, links: Mapping[str, Asset] | None = None, depth: int = 0) -> None:
        """`links` are the files of the project that its images may name, by their href."""
        self.root = _Parser(_unpacked(data)).parse()
        if self.root.tag != "svg":
            raise ArtError("is not an SVG image; save it as SVG, PNG or JPEG")
        apply_styles(self.root)
        self.ids = {node.attrib["id"]: node for node in reversed(list(self.root.iter())) if node.get("id")}
        self.inner: dict[Element, Document] = {}  # the SVG file that an image embeds
        self.bitmaps: dict[Element, bytes] = {}  # the bitmap that one embeds or links to
        self._links = links or {}
        self._depth = depth
        self._pixels = 0
        self._weights: dict[tuple[Element, int, int], tuple[int, int]] = {}
        self._embedded = {node: self._embedded_weight(node) for node in self.root.iter()}
        self.weight = self._weigh(self.root, 0, 0, 0)[0]

    def target(self, node: Element) -> Element | None:
        link = node.get("href", "").strip()
        return self.ids.get(link[1:]) if link.startswith("#") else None

    def lineage(self, node: Element) -> list[Element]:
        """From the root down to the node."""
        return [*self.lineage(self._parents[node]), node] if node in self._parents else [node]

    @cached_property
    def _parents(self) -> dict[Element, Element]:
        return {member: node for node in self.root.iter() for member in node}

    def _embedded_weight(self, node: Element) -> int:
        """Rejects any external reference, and returns the weight of the image that the node shows."""
        link = node.get("href", "").strip() if node.tag != "a" else ""
        shows = node.tag in ("image", "feImage") and (link.startswith("data:") or link in self._links)
        urls = [url for key, value in node.items() if key != "href" for url in _URL.findall(value)]
        for url in urls if shows else [link, *urls]:
            if url and not url.startswith("#"):
                raise outside(url)
        if not shows:
            return 0
        if link in self._links:
            return self._weigh_bitmap(
                node, _linked(link, self._links[link]), f"links to '{link[:60]}', which"
            )
        data = _decoded(link)
        if not looks_like_svg(data):
            return self._weigh_bitmap(node, data, "embeds an image that")
        if self._depth >= _EMBEDDING:
            raise ArtError(_TOO_DEEP)
        inner = self.inner[node] = Document(data, None, self._depth + 1)
        self._pixels += inner._pixels
        return inner.weight

    def _weigh_bitmap(self, node: Element, data: bytes, subject: str) -> int:
        from pnp.draw.art.raster import opened

        self.bitmaps[node] = data
        try:
            with opened(data) as image:
                self._pixels += image.width * image.height
                if self._pixels > limits.PIXELS:
                    raise ArtError(
                        f"takes it over the limit of {limits.PIXELS // 10**6} million pixels; use smaller "
                        "ones"
                    )
                # Each reuse decodes it again.
                return image.width * image.height * limits.SVG_ELEMENTS // (4 * limits.PIXELS)
        except ArtError as problem:
            raise ArtError(f"{subject} {problem}") from None

    def _weigh(self, node: Element, depth: int, pattern: int, marker: int) -> tuple[int, int]:
        """How many elements it takes to draw, and how deep they go.

        `pattern` and `marker` are the weights of those that it inherits.
        """
        if depth > limits.NESTING:
            raise ArtError(_TOO_DEEP)
        key = node, pattern, marker
        if key not in self._weights:
            self._weights[key] = self._weigh_afresh(node, depth, pattern, marker)
        weight, height = self._weights[key]
        if depth + height > limits.NESTING:
            raise ArtError(_TOO_DEEP)
        if weight > limits.SVG_ELEMENTS or len(self._weights) > 2 * limits.SVG_ELEMENTS:
            raise ArtError(_TOO_BUSY)
        return weight, height

    def _weigh_afresh(self, node: Element, depth: int, pattern: int, marker: int) -> tuple[int, int]:
        outline = node.get("d") or node.get("points") or ""
        weight, height = 1 + self._embedded[node] + len(outline) // 200, 0
        for name, value in node.items():
            for url in _URL.findall(value) if name != "href" else ():
                used = self.ids.get(url.strip().removeprefix("#"))
                if used is None or used.tag.endswith("Gradient"):
                    continue
                cost, below = self._weigh(used, depth + 1, 0, 0)
                height = max(height, below + 1)
                if name.startswith("marker"):
                    marker += cost
                elif name in ("fill", "stroke"):
                    pattern += cost
                else:
                    weight += cost
        if node.tag not in ("g", "svg", "use"):
            weight += pattern + marker * (2 + len(outline) // 4)
        target = self.target(node) if node.tag != "a" else None
        for member in [*node, *([] if target is None else [target])]:
            cost, below = self._weigh(member, depth + 1, pattern, marker)
            weight, height = weight + cost, max(height, below + 1)
        return weight, height


def _decoded(uri: str) -> bytes:
    header, _, body = uri.partition(",")
    try:
        data = unquote_to_bytes(body)
        return base64.b64decode(data + b"==") if header.endswith(";base64") else data
    except ValueError:
        raise ArtError("embeds an image that is damaged; embed it again") from None


def _linked(link: str, file: Asset) -> bytes:
    if file.digest is None:
        raise ArtError(f"links to '{link[:60]}', and there is no such file; add it, or embed the image")
    data = Path(file.path).read_bytes()
    if looks_like_svg(data):
        raise ArtError(f"links to another SVG, '{link[:60]}'; only bitmaps can be linked, so embed it")
    return data


def _unpacked(data: bytes) -> bytes:
    if data[:2] == b"\x1f\x8b":
        try:
            data = zlib.decompressobj(31).decompress(data, limits.SVG_BYTES + 1)
        except zlib.error:
            raise ArtError(f"is damaged; {_PLAIN}") from None
    if len(data) > limits.SVG_BYTES:
        raise ArtError(_TOO_LARGE)
    return data.lstrip(b" \t\r\n") if b"\0" not in data[:4] else data


class _Parser:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._references = data.count(b"&")
        self._builder = TreeBuilder()
        self._open: list[str | None] = []  # None for an element that is left out
        self._count = 0

    def parse(self) -> Element:
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = True
        parser.specified_attributes = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = self._entity
        parser.ProcessingInstructionHandler = self._instruction
        try:
            parser.Parse(self._data, True)
        except (expat.ExpatError, ValueError, LookupError) as problem:
            raise ArtError(f"is damaged ({problem}); {_PLAIN}") from None
        return self._builder.close()

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        space, _, tag = name.rpartition(" ")
        self._count += 1
        if self._count > limits.SVG_ELEMENTS:
            raise ArtError(_TOO_BUSY)
        if len(self._open) > limits.NESTING:
            raise ArtError(_TOO_DEEP)
        if space == _XINCLUDE:
            raise outside(attributes.get("href", "xi:include"))
        if self._open and (space not in _NAMESPACES or self._open[-1] is None or tag == "metadata"):
            self._open.append(None)
            return
        kept = {}
        for key, value in attributes.items():
            space, _, local = key.rpartition(" ")
            if space in ("", _XLINK):
                kept[local] = value
            elif (space, local) == (_XML, "space"):
                kept[f"{{{_XML}}}space"] = value
        self._open.append(tag)
        self._builder.start(tag, kept)

    def _end(self, _name: str) -> None:
        if tag := self._open.pop():
            self._builder.end(tag)

    def _text(self, text: str) -> None:
        if self._open and self._open[-1]:
            self._builder.data(text)

    def _entity(
        self, name: str, parameter: bool, value: str | None, _base: object, system: str | None, *_: object
    ) -> None:
        """Only short, plain entities are let through, such as Illustrator's namespaces."""
        if value is None:
            raise outside(system or name)
        nested = parameter or "&" in value or "<" in value
        if nested or len(value) > _ENTITY_LENGTH or len(value) * self._references > 3 * limits.SVG_BYTES:
            raise ArtError(f"declares an entity, '{name[:40]}', that could grow without limit; {_PLAIN}")

    def _instruction(self, target: str, text: str) -> None:
        if target == "xml-stylesheet":
            raise outside(text)
