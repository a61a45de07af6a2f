"""Display lists as PDF content streams."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from types import NoneType

from msgspec.structs import replace

from pnp.display.bounds import cached_bounds, ink_bounds
from pnp.display.drawing import (
    MITER_LIMIT,
    Container,
    Drawing,
    Effect,
    Group,
    ImageItem,
    Item,
    PaintedRun,
    PathItem,
    PlacedGradient,
    PlacedPattern,
    Stops,
    Use,
)
from pnp.display.paints import is_opaque, tiles_over
from pnp.display.visitor import Backend
from pnp.model.colors import WHITE, Color
from pnp.model.geometry import IDENTITY, Area, Matrix, Path, rectangle, scaling, transformed
from pnp.render.numbers import decimal, matrix_numbers, number
from pnp.render.pdf.dielines import Dieline
from pnp.render.pdf.file import Entries, Value
from pnp.render.pdf.fonts import END_TEXT, PdfFont
from pnp.render.pdf.gradients import bands, shading, split_alpha
from pnp.render.pdf.inks import SCREEN_INKS, Inks
from pnp.render.pdf.resources import Resource, Resources
from pnp.text.runs import GlyphRun

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_CAPS = {"butt": "", "round": "1 J ", "square": "2 J "}
_JOINS = {"miter": "", "round": "1 j ", "bevel": "2 j "}
_TOP_ROW_FIRST = Matrix(1.0, 0.0, 0.0, -1.0, 0.0, 1.0)  # PDF puts an image's first row at y = 1
_PLAIN = Color, NoneType
_LARGE = 4000.0
_FINE_LINE = 0.75  # millimetres
# A form must have a box. This one clips nothing, since a drawing is clipped where it is placed.
_ANYWHERE: Entries = {"BBox": "[-10000 -10000 10000 10000]"}


@lru_cache(maxsize=4096)
def path_operators(path: Path) -> str:
    return "".join([" ".join([*map(number, segment[1:]), _OPERATORS[segment[0]], ""]) for segment in path])


def _dashes(dash: tuple[float, ...]) -> str:
    return f"[{' '.join(map(number, dash))}]0 d " if any(dash) else ""


class Content(Backend[None]):
    """One stream. Each item sets its own colour and width, and restores any other state that it changes."""

    def __init__(self, resources: Resources, inks: Inks) -> None:
        self.used: dict[str, dict[str, str]] = {}
        self._resources, self._inks = resources, inks
        self._parts: list[str] = []
        self._text_look: object = None  # the font, size and colour of the last plain text object
        self.write = self._parts.append

    def data(self) -> bytes:
        return "".join(self._parts).encode("latin-1")

    def text(self, run: GlyphRun, _: None) -> None:
        if isinstance(run, PaintedRun):
            if area := ink_bounds((run,)):
                self._through(f"7 Tr {self._font(run).show(run)}", run.paint, area)
            return
        # The lines of a paragraph share one text object.
        look, parts = (run.font, run.size, run.color), self._parts
        continues = look == self._text_look and parts[-1] is END_TEXT
        font = self._resources.fonts[run.font] if continues else self._font(run)
        if run.color.alpha < 1 or not (letters := font.plain(run)):
            self._paint(run.color.alpha, self._inks.fine(run.color) + font.show(run))
        elif continues:
            parts.insert(-1, letters)
        else:
            parts += self._inks.fine(run.color), font.begin(run), letters, END_TEXT
            self._text_look = look

    def text_outline(self, run: GlyphRun, color: Color, _: None) -> None:
        pen = f"{self._inks.fine(color).upper()}{number(2 * run.outline_width)} w 1 j 1 Tr "
        # Or a search would find the words twice.
        self._paint(color.alpha, f"q {pen}{self._font(run).show(run, searchable=False)}Q\n")

    def path(self, item: PathItem, _: None) -> None:
        if isinstance(item.fill, _PLAIN) and isinstance(item.stroke, _PLAIN):
            self._path(item)
        else:
            self._remembered(item, lambda content: content._path(item))

    def _path(self, item: PathItem) -> None:
        fill, stroke = item.visible_paints
        path, rule = path_operators(item.path), "*" if item.even_odd else ""
        if isinstance(fill, Color):
            self._paint(fill.alpha, f"{self._inks.fill(fill)}{path}f{rule}\n")
        elif fill:
            self._through(f"{path}W{rule} n ", fill, cached_bounds(item.path))
        if isinstance(stroke, Color):
            ink = self._inks.fine(stroke) if item.width <= _FINE_LINE else self._inks.fill(stroke)
            self._paint(stroke.alpha, _stroke_operators(item, ink.upper()))
        elif stroke:
            self._painted_line(replace(item, fill=None), stroke)

    def image(self, item: ImageItem, _: None) -> None:
        if item.opacity > 0:
            name = self._use(self._resources.image(item.bitmap, self._inks))
            self._paint(item.opacity, f"q {matrix_numbers(_TOP_ROW_FIRST.then(item.matrix))} cm{name} Do Q\n")

    def container(self, item: Container, _: None) -> None:
        if item.effect:
            self._remembered(item, lambda content: content._container(item))
        else:
            self._container(item)

    def _container(self, item: Container) -> None:
        if item.clip == ():
            return
        self.write("q " if item.matrix == IDENTITY else f"q {matrix_numbers(item.matrix)} cm ")
        if item.clip:
            self.write(f"{path_operators(item.clip)}W n\n")
        if item.effect:
            if group := self._group(item.items, self._inks):
                self.write(f"{self._use(self._state_for(item.effect))} gs{self._use(group)} Do ")
        elif isinstance(item, Use) and self._resources.repeats(item.drawing):
            form = self._form(item.drawing, self._inks, _ANYWHERE, lambda inner: inner.draw(item.items, None))
            self.write(f"{self._use(form)} Do ")
        else:
            self.draw(item.items, None)
        self.write("Q\n")

    def dieline(self, line: Dieline) -> None:
        overprint = self._use(self._resources.state({"OP": "true", "op": "true"}))
        spot = self._use(self._resources.spot(line))
        pen = f"{overprint} gs{spot} CS 1 SCN {number(line.width)} w {_dashes(line.dash)}"
        self.write(f"q{pen}{path_operators(line.path)}S Q\n")

    def _remembered(self, item: Item, draw: Callable[["Content"], None]) -> None:
        """Writes a costly item that many cards may share. It is known by identity, as its hash is slow."""
        key = id(item), self._inks
        if key not in self._resources.operators:
            draw(alone := Content(self._resources, self._inks))
            self._resources.operators[key] = item, "".join(alone._parts), alone.used
        _, operators, used = self._resources.operators[key]
        self.write(operators)
        for kind, names in used.items():
            self.used.setdefault(kind, {}).update(names)

    def _use(self, resource: Resource) -> str:
        self.used.setdefault(resource.kind, {})[resource.name] = resource.reference
        return f"/{resource.name}"

    def _paint(self, alpha: float, operators: str) -> None:
        if alpha >= 1:
            self.write(operators)
        elif alpha > 0:
            self.write(f"q{self._use(self._state_for(Effect(alpha)))} gs {operators}Q\n")

    def _font(self, run: GlyphRun) -> PdfFont:
        font = self._resources.font(run.font)
        self.used.setdefault("Font", {})[font.name] = font.reference
        return font

    def _through(self, clip: str, paint: PlacedGradient | PlacedPattern, area: Area) -> None:
        """Paints an area, as far as the operators `clip` let it show."""
        self.write(f"q {clip}")
        if isinstance(paint, PlacedPattern):
            self.visit(tiles_over(paint, area), None)
        elif is_opaque(paint):
            self._shade(paint, area)
        else:
            solid, effect = split_alpha(paint, area)
            self.visit(
                Group((PathItem(rectangle(area.grown(area.width / 100)), solid),), effect=effect), None
            )
        self.write("Q\n")

    def _shade(self, gradient: PlacedGradient, area: Area) -> None:
        self.write(f"{matrix_numbers(gradient.matrix)} cm ")
        for stops, clip in bands(gradient, area):
            name = self._use(self._shading(gradient, stops))
            self.write(f"q {path_operators(clip)}W n{name} sh Q\n" if clip else f"{name} sh ")

    def _shading(self, gradient: PlacedGradient, stops: Stops) -> Resource:
        key, file = (stops, gradient.radial, gradient.focus, self._inks), self._resources.file
        return self._resources.once("Shading", key, lambda: file.add(shading(gradient, stops, self._inks)))

    def _painted_line(self, line: PathItem, paint: PlacedGradient | PlacedPattern) -> None:
        """PDF cannot clip to a stroke. An opaque gradient can be its colour; other paints need a mask."""
        if not (area := ink_bounds((line,))):
            return
        if not (isinstance(paint, PlacedGradient) and is_opaque(paint)):
            mask = _mask_of(replace(line, stroke=WHITE))
            self.visit(Group((PathItem(rectangle(area), paint),), effect=Effect(mask=mask)), None)
            return

        def draw(inner: Content) -> None:
            # A pattern is placed from the origin of its stream, which is why the line gets a form.
            entries: Entries = {
                "PatternType": 2,
                "Shading": self._shading(paint, paint.stops).reference,
                "Matrix": f"[{matrix_numbers(paint.matrix)}]",
            }
            pattern = self._resources.once(
                "Pattern", repr(entries), lambda: self._resources.file.add(entries)
            )
            # pdfium makes straight lines of such a curve before it scales it, so it is given a large one.
            times = _LARGE / max(area.width, area.height)
            path, dash = transformed(line.path, scaling(times)), tuple(times * step for step in line.dash)
            large = replace(line, path=path, width=times * line.width, dash=dash)
            inner.write(f"{matrix_numbers(scaling(1 / times))} cm ")
            inner.write(_stroke_operators(large, f"/Pattern CS{inner._use(pattern)} SCN "))

        self.write(f"{self._use(self._form(line, self._inks, _boxed(area), draw))} Do ")

    def _state_for(self, effect: Effect) -> Resource:
        entries: dict[str, Value] = {}
        if effect.opacity < 1:
            entries["ca"] = entries["CA"] = decimal(effect.opacity, 3)
        if effect.blend != "normal":
            entries["BM"] = f"/{effect.blend.title()}"
        if effect.mask:
            if mask := self._group(effect.mask.items, SCREEN_INKS):
                entries["SMask"] = {"Type": "/Mask", "S": "/Luminosity", "G": mask.reference}
            else:
                entries["ca"] = entries["CA"] = 0
        return self._resources.state(entries)

    def _group(self, items: tuple[Item, ...], inks: Inks) -> Resource | None:
        """A form that is drawn apart from what lies beneath it; None if it would be empty."""
        if not (area := ink_bounds(items)):
            return None
        entries = {**_boxed(area), "Group": {"S": "/Transparency", "I": "true", "CS": inks.space}}
        return self._form(items, inks, entries, lambda inner: inner.draw(items, None))

    def _form(
        self, key: Hashable, inks: Inks, entries: Entries, draw: Callable[["Content"], None]
    ) -> Resource:
        def write() -> str:
            inner = Content(self._resources, inks)
            draw(inner)
            form = {"Type": "/XObject", "Subtype": "/Form", **entries, "Resources": inner.used}
            return self._resources.file.stream(inner.data(), form)

        return self._resources.once("XObject", (key, inks), write)


def _stroke_operators(item: PathItem, ink: str) -> str:
    line = f"{ink}{number(item.width)} w {path_operators(item.path)}S\n"
    style = _CAPS[item.cap] + _JOINS[item.join] + _dashes(item.dash)
    if item.miter_limit != MITER_LIMIT:
        style += f"{number(item.miter_limit)} M "
    return f"q {style}{line}Q\n" if style else line


def _boxed(area: Area) -> Entries:
    area = area.grown(max(area.width, area.height) / 50)
    return {"BBox": [number(edge) for edge in (area.x, area.y, area.right, area.bottom)]}


@lru_cache(maxsize=64)
def _mask_of(line: PathItem) -> Drawing:
    return Drawing(0.0, 0.0, (line,))
