"""One SVG document from a display list. All use of svgwrite is here."""

import re
from collections.abc import Callable, Hashable
from functools import lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING, Any
from xml.etree.ElementTree import Element, tostring

import svgwrite

from pnp.display.bounds import ink_bounds, letters_path
from pnp.display.cropping import cropped
from pnp.display.drawing import (
    MITER_LIMIT,
    Bitmap,
    Container,
    Drawing,
    Effect,
    ImageItem,
    Page,
    PaintedRun,
    PathItem,
    PlacedGradient,
    PlacedPaint,
    PlacedPattern,
    Use,
)
from pnp.display.visitor import Backend, placements
from pnp.model.colors import Color
from pnp.model.geometry import IDENTITY, POINT, Area, Matrix, Path, rectangle, scaling
from pnp.render.numbers import decimal, matrix_numbers, number
from pnp.render.reading_order import words_of
from pnp.text.runs import GlyphRun, Glyphs

if TYPE_CHECKING:
    from pnp.text.font import Font

ImageUrl = Callable[[Bitmap], str]

_VERBATIM = re.compile(r'<verbatim n="(\d+)" />')


def svg_markup(page: Page, *, id_prefix: str, image_url: ImageUrl) -> str:
    """The <svg> element of a page. Every id in it begins with `id_prefix`, which must be a plain name."""
    return _Document(cropped(page), id_prefix, image_url).markup()


@lru_cache(maxsize=4096)
def path_data(path: Path) -> str:
    return "".join([segment[0] + " ".join(map(number, segment[1:])) for segment in path])


@lru_cache(maxsize=4096)
def _glyph_data(font: "Font", glyph: int) -> str:
    return path_data(font.outline(glyph))


def _paint(kind: str, color: Color | str) -> dict[str, str]:
    """A str is the id of a gradient or a pattern."""
    if isinstance(color, str):
        return {kind: f"url(#{color})"}
    if color.alpha >= 1:
        return {kind: color.hex}
    return {kind: color.hex, f"{kind}-opacity": decimal(color.alpha, 3)}


def _transform(matrix: Matrix) -> dict[str, str]:
    return {} if matrix == IDENTITY else {"transform": _matrix(matrix)}


def _matrix(matrix: Matrix) -> str:
    return f"matrix({matrix_numbers(matrix)})"


@lru_cache(maxsize=4096)
def _path_markup(item: PathItem, fill: Color | str | None, stroke: Color | str | None) -> str:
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
        if item.miter_limit != MITER_LIMIT:
            style["stroke-miterlimit"] = number(item.miter_limit)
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
            stroke_miterlimit=number(MITER_LIMIT),
            debug=False,
        )
        self._prefix = id_prefix
        self._image_url = image_url
        self._placements = placements(page.items, nested=True)
        self._ids: dict[Hashable, str] = {}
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
        glyphs = run.glyphs
        label = {"role": "img", "aria-label": words} if (words := words_of(glyphs)).strip() else {}
        if isinstance(run, PaintedRun):
            # As one path, since a gradient would start afresh in each <use>.
            self.path(PathItem(letters_path(run), run.paint), parent.add(self._svg.g(**label)))
        else:
            self._text(parent, run, glyphs, {**_paint("fill", run.color), **label})

    def path(self, item: PathItem, parent: Any) -> None:
        if markup := _path_markup(item, *map(self._paint_id, item.visible_paints)):
            self._write(parent, markup)

    def text_outline(self, run: GlyphRun, color: Color, parent: Any) -> None:
        width = number(2 * run.outline_width * run.font.units_per_em / (run.size * POINT))
        style = {"fill": "none", **_paint("stroke", color), "stroke-width": width, "stroke-linejoin": "round"}
        self._text(parent, run, run.glyphs, style)

    def _text(self, parent: Any, run: GlyphRun, glyphs: Glyphs, attributes: dict[str, str]) -> None:
        starts = self._glyphs.setdefault(run.font, {})
        for glyph in glyphs.ids:
            if glyph not in starts:
                starts[glyph] = self._glyph_start(run.font, glyph)
        pens = zip(map(starts.__getitem__, glyphs.ids), accumulate(glyphs.advances, initial=0), strict=False)
        if glyphs.offsets is None:
            row = [f'{start}{x}"/>' for start, x in pens if start]
        else:
            moved = zip(pens, glyphs.offsets, strict=True)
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
        if item.effect:
            group.attribs |= self._effect(item.effect)
        if isinstance(item, Use) and self._placements[item.drawing] != 1:
            group.add(self._svg.use(f"#{self._shared(item.drawing)}"))
        else:
            self.draw(item.items, group)

    def _effect(self, effect: Effect) -> dict[str, str]:
        attributes = {"opacity": decimal(effect.opacity, 3)} if effect.opacity < 1 else {}
        if effect.blend != "normal":
            attributes["style"] = f"mix-blend-mode:{effect.blend}"
        if effect.mask:
            attributes["mask"] = f"url(#{self._mask(effect.mask)})"
        return attributes

    def _mask(self, drawing: Drawing) -> str:
        if (key := ("mask", drawing)) not in self._ids:
            x, y, width, height = map(number, ink_bounds(drawing.items) or (0, 0, 0, 0))
            mask = self._svg.mask((x, y), (width, height), maskUnits="userSpaceOnUse")
            self.draw(drawing.items, mask)
            self._ids[key] = self._define(mask)
        return self._ids[key]

    def _paint_id(self, paint: PlacedPaint | None) -> Color | str | None:
        if paint is None or isinstance(paint, Color):
            return paint
        if paint not in self._ids:
            server = self._gradient(paint) if isinstance(paint, PlacedGradient) else self._pattern(paint)
            self._ids[paint] = self._define(server)
        return self._ids[paint]

    def _gradient(self, paint: PlacedGradient) -> Any:
        place = {"gradientUnits": "userSpaceOnUse", "gradientTransform": _matrix(paint.matrix)}
        if paint.radial:
            gradient = self._svg.radialGradient((0, 0), 1, tuple(map(number, paint.focus)), **place)
        else:
            gradient = self._svg.linearGradient((0, 0), (1, 0), **place)
        for at, color in paint.stops:
            gradient.add_stop_color(
                decimal(at, 6), color.hex, decimal(color.alpha, 3) if color.alpha < 1 else None
            )
        return gradient

    def _pattern(self, paint: PlacedPattern) -> Any:
        size = number(paint.tile.width), number(paint.tile.height)
        pattern = self._svg.pattern(
            size=size, patternUnits="userSpaceOnUse", patternTransform=_matrix(paint.matrix)
        )
        self.path(
            PathItem(rectangle(Area(0, 0, paint.tile.width, paint.tile.height).grown(1)), paint.background),
            pattern,
        )
        pattern.add(self._svg.use(f"#{self._shared(paint.tile)}"))
        return pattern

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
