"""One SVG document from a display list. All use of svgwrite is here."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING, Any
from xml.etree.ElementTree import Element, tostring

import svgwrite

from pnp.display.drawing import Bitmap, Container, Drawing, ImageItem, Page, PathItem, Use
from pnp.display.visitor import Backend, placements
from pnp.model.colors import Color
from pnp.model.geometry import IDENTITY, POINT, Matrix, Path, scaling
from pnp.render.numbers import decimal, matrix_numbers, number
from pnp.render.reading_order import is_right_to_left
from pnp.text.runs import GlyphRun

if TYPE_CHECKING:
    from pnp.text.font import Font

ImageUrl = Callable[[Bitmap], str]

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_VERBATIM = re.compile(r'<verbatim n="(\d+)" />')
_PIECE = re.compile("9+|.")
_PDF_MITER_LIMIT = 10


def svg_markup(page: Page, *, id_prefix: str, image_url: ImageUrl) -> str:
    """The <svg> element of a page. Every id in it begins with `id_prefix`, which must be a plain name."""
    return _Document(page, id_prefix, image_url).markup()


@lru_cache(maxsize=4096)
def path_data(path: Path) -> str:
    return "".join([segment[0] + " ".join(map(number, segment[1:])) for segment in path])


@lru_cache(maxsize=4096)
def _glyph_data(font: "Font", glyph: int) -> str:
    return path_data(font.outline(glyph))


def _paint(kind: str, color: Color) -> dict[str, str]:
    if color.alpha >= 1:
        return {kind: color.hex}
    return {kind: color.hex, f"{kind}-opacity": decimal(color.alpha, 3)}


def _transform(matrix: Matrix) -> dict[str, str]:
    return {} if matrix == IDENTITY else {"transform": f"matrix({matrix_numbers(matrix)})"}


def _words(run: GlyphRun) -> str:
    """The run's text in reading order."""
    text = "".join(run.texts)
    if is_right_to_left(text):
        text = _in_reading_order(run.texts)
    return _NOT_IN_XML.sub("", text)


def _in_reading_order(texts: Sequence[str]) -> str:
    """With each right-to-left stretch reversed, but for the numbers within it."""
    words = list(texts)
    kinds = "".join(
        "R" if is_right_to_left(text) else "L" if text.isalpha() else "9" if text.isdigit() else " "
        for text in texts
    )
    for stretch in re.finditer("R[R9 ]*R", kinds):
        start, end = stretch.span()
        pieces = ["".join(texts[slice(*piece.span())]) for piece in _PIECE.finditer(kinds, start, end)]
        words[start:end] = ["".join(reversed(pieces))] + [""] * (end - start - 1)
    return "".join(words)


@lru_cache(maxsize=4096)
def _path_markup(item: PathItem) -> str:
    fill, stroke = item.visible_paints
    style = _paint("fill", fill) if fill else {"fill": "none"}
    if fill and item.even_odd:
        style["fill-rule"] = "evenodd"
    if stroke:
        style |= {**_paint("stroke", stroke), "stroke-width": number(item.width)}
        if any(item.dash):
            style["stroke-dasharray"] = " ".join(map(number, item.dash))
        if item.cap != "butt":
            style["stroke-linecap"] = item.cap
        if item.join != "miter":
            style["stroke-linejoin"] = item.join
    attributes = "".join([f'{name}="{value}" ' for name, value in sorted(style.items())])
    return f'<path d="{path_data(item.path)}" {attributes}/>' if fill or stroke else ""


class _Verbatim:
    """Holds the place of paths and of a run's <use> elements, which are joined as text: they are nearly
    all of a sheet's elements, and they hold only ids, colours and numbers."""

    def __init__(self, index: int) -> None:
        self.index = index

    def get_xml(self) -> Element:
        return Element("verbatim", n=str(self.index))


class _Document(Backend[Any]):
    """The context of each item is its parent element."""

    def __init__(self, page: Page, id_prefix: str, image_url: ImageUrl) -> None:
        width, height = number(page.width), number(page.height)
        self._svg = svgwrite.Drawing(
            size=(f"{width}mm", f"{height}mm"),
            viewBox=f"0 0 {width} {height}",
            stroke_miterlimit=_PDF_MITER_LIMIT,
            debug=False,
        )
        self._prefix = id_prefix
        self._image_url = image_url
        self._placements = placements(page.items, nested=True)
        self._ids: dict[Drawing | Path | str, str] = {}
        self._glyphs: dict[Font, dict[int, str]] = {}
        self._defined = 0
        self._verbatim: list[list[str]] = []
        self.draw(page.items, self._svg)

    def markup(self) -> str:
        outline = tostring(self._svg.get_xml(), encoding="unicode")
        return _VERBATIM.sub(lambda match: "".join(self._verbatim[int(match[1])]), outline)

    def _write(self, parent: Any, markup: str) -> None:
        if not parent.elements or not isinstance(parent.elements[-1], _Verbatim):
            parent.add(_Verbatim(len(self._verbatim)))
            self._verbatim.append([])
        self._verbatim[parent.elements[-1].index].append(markup)

    def _new_id(self) -> str:
        self._defined += 1
        return f"{self._prefix}{self._defined - 1}"

    def _define(self, element: Any) -> str:
        element["id"] = name = self._new_id()
        self._svg.defs.add(element)
        return name

    def _glyph_start(self, font: "Font", glyph: int) -> str:
        """Define a glyph, and give a <use> of it as far as its x; a blank one has none."""
        if not (data := _glyph_data(font, glyph)):
            return ""
        name = self._new_id()
        self._write(self._svg.defs, f'<path d="{data}" id="{name}" />')
        return f'<use xlink:href="#{name}" x="'

    def text(self, run: GlyphRun, parent: Any) -> None:
        label = {"role": "img", "aria-label": words} if (words := _words(run)).strip() else {}
        self._text(parent, run, {**_paint("fill", run.color), **label})

    def path(self, item: PathItem, parent: Any) -> None:
        if markup := _path_markup(item):
            self._write(parent, markup)

    def text_outline(self, run: GlyphRun, color: Color, parent: Any) -> None:
        width = number(2 * run.outline_width * run.font.units_per_em / (run.size * POINT))
        style = {"fill": "none", **_paint("stroke", color), "stroke-width": width, "stroke-linejoin": "round"}
        self._text(parent, run, style)

    def _text(self, parent: Any, run: GlyphRun, attributes: dict[str, str]) -> None:
        starts = self._glyphs.setdefault(run.font, {})
        for glyph in run.glyphs:
            if glyph not in starts:
                starts[glyph] = self._glyph_start(run.font, glyph)
        pens = zip(map(starts.__getitem__, run.glyphs), accumulate(run.advances, initial=0), strict=False)
        if run.offsets is None:
            row = [f'{start}{x}"/>' for start, x in pens if start]
        else:
            moved = zip(pens, run.offsets, strict=True)
            row = [f'{start}{x + right}" y="{up}"/>' for (start, x), (right, up) in moved if start]
        scale = run.size * POINT / run.font.units_per_em
        group = parent.add(self._svg.g(**attributes, **_transform(Matrix(scale, 0, 0, -scale, run.x, run.y))))
        self._write(group, "".join(row))

    def image(self, item: ImageItem, parent: Any) -> None:
        bitmap = item.bitmap
        if bitmap.digest not in self._ids:
            size = bitmap.width, bitmap.height
            image = self._svg.image(self._image_url(bitmap), size=size, preserveAspectRatio="none")
            self._ids[bitmap.digest] = self._define(image)
        if item.opacity < 1:
            parent = parent.add(self._svg.g(opacity=decimal(item.opacity, 3)))
        matrix = scaling(1 / bitmap.width, 1 / bitmap.height).then(item.matrix)
        parent.add(self._svg.use(f"#{self._ids[bitmap.digest]}", **_transform(matrix)))

    def container(self, item: Container, parent: Any) -> None:
        if item.clip == ():
            return
        group = parent.add(self._svg.g(**_transform(item.matrix)))
        if item.clip:
            group["clip-path"] = f"url(#{self._clip(item.clip)})"
        if isinstance(item, Use) and self._placements[item.drawing] > 1:
            group.add(self._svg.use(f"#{self._shared(item.drawing)}"))
        else:
            self.draw(item.items, group)

    def _clip(self, path: Path) -> str:
        if path not in self._ids:
            clip = self._svg.clipPath()
            clip.add(self._svg.path(path_data(path)))
            self._ids[path] = self._define(clip)
        return self._ids[path]

    def _shared(self, drawing: Drawing) -> str:
        if drawing not in self._ids:
            group = self._svg.g()
            self.draw(drawing.items, group)
            self._ids[drawing] = self._define(group)
        return self._ids[drawing]
