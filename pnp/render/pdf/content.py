"""Display lists as PDF content streams, with the fonts, images and forms that they name."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Protocol

from pnp.display.drawing import Bitmap, Container, Drawing, ImageItem, Item, PathItem, Use
from pnp.display.visitor import Backend, placements
from pnp.model.colors import Color
from pnp.model.geometry import IDENTITY, Matrix, Path
from pnp.render.numbers import decimal, matrix_numbers, number
from pnp.render.pdf.dielines import Dieline
from pnp.render.pdf.file import Entries, PdfFile, pdf_name, pdf_text
from pnp.render.pdf.fonts import PdfFont, replacement_text
from pnp.text.runs import GlyphRun

if TYPE_CHECKING:
    from pnp.text.font import Font

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_CAPS = {"butt": "", "round": "1 J ", "square": "2 J "}
_JOINS = {"miter": "", "round": "1 j ", "bevel": "2 j "}
_TOP_ROW_FIRST = Matrix(1.0, 0.0, 0.0, -1.0, 0.0, 1.0)  # PDF puts an image's first row at y = 1
_FINE_LINE = 0.75  # millimetres
# A form must have a box. This one clips nothing, since a drawing is clipped where it is placed.
_FORM: Entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": "[-10000 -10000 10000 10000]"}


class Inks(Protocol):
    """How colour is written."""

    def fill(self, color: Color) -> str:
        """The operator that sets a fill colour. In upper case it sets the stroke's."""

    def fine(self, color: Color) -> str:
        """The same, for text and thin lines."""

    def image(self, bitmap: Bitmap) -> str:
        """Embed the bitmap, and give its reference."""


@lru_cache(maxsize=4096)
def path_operators(path: Path) -> str:
    return "".join([" ".join([*map(number, segment[1:]), _OPERATORS[segment[0]], ""]) for segment in path])


def _dashes(dash: tuple[float, ...]) -> str:
    return f"[{' '.join(map(number, dash))}]0 d " if any(dash) else ""


class Resources:
    """What the streams of one file share. Each is written once, and known by a name and a reference."""

    def __init__(self, file: PdfFile, inks: Inks) -> None:
        self.file = file
        self.inks = inks
        self.fonts: dict[Font, PdfFont] = {}
        self._images: dict[str, tuple[str, str]] = {}
        self._forms: dict[Drawing, tuple[str, str]] = {}
        self._states: dict[str, tuple[str, str]] = {}
        self._spots: dict[str, tuple[str, str]] = {}
        self._repeated: set[Drawing] = set()

    def font(self, font: "Font") -> PdfFont:
        if font not in self.fonts:
            self.fonts[font] = PdfFont(font, f"F{len(self.fonts)}", self.file)
        return self.fonts[font]

    def image(self, bitmap: Bitmap) -> tuple[str, str]:
        if bitmap.digest not in self._images:
            self._images[bitmap.digest] = f"I{len(self._images)}", self.inks.image(bitmap)
        return self._images[bitmap.digest]

    def state(self, name: str, entries: Entries) -> tuple[str, str]:
        if name not in self._states:
            self._states[name] = name, self.file.add({"Type": "/ExtGState", **entries})
        return self._states[name]

    def spot(self, line: Dieline) -> tuple[str, str]:
        if line.spot not in self._spots:
            full = [number(ink) for ink in line.tint]
            tint: Entries = {"FunctionType": 2, "Domain": [0, 1], "C0": [0, 0, 0, 0], "C1": full, "N": 1}
            space = self.file.add(["/Separation", pdf_name(line.spot), "/DeviceCMYK", tint])
            self._spots[line.spot] = f"S{len(self._spots)}", space
        return self._spots[line.spot]

    def expect(self, items: Sequence[Item]) -> None:
        """Note the drawings that a page repeats, so that even their first use is a form."""
        self._repeated.update(d for d, count in placements(items, nested=False).items() if count > 1)

    def form(self, drawing: Drawing) -> tuple[str, str] | None:
        """None for a drawing not yet known to repeat: it is smaller deflated along with its page."""
        if drawing not in self._repeated:
            self._repeated.add(drawing)
            return None
        if drawing not in self._forms:
            content = Content(self)
            content.draw(drawing.items, None)
            entries = {**_FORM, "Resources": content.used}
            self._forms[drawing] = f"D{len(self._forms)}", self.file.stream(content.data(), entries)
        return self._forms[drawing]


class Content(Backend[None]):
    """One stream. Each item sets its own colour and width, and restores any other state that it changes."""

    def __init__(self, resources: Resources) -> None:
        self.used: dict[str, dict[str, str]] = {}
        self._resources = resources
        self._fill, self._fine = resources.inks.fill, resources.inks.fine
        self._parts: list[str] = []
        self.write = self._parts.append

    def data(self) -> bytes:
        return "".join(self._parts).encode("latin-1")

    def text(self, run: GlyphRun, _: None) -> None:
        self._paint(run.color.alpha, self._fine(run.color) + self._text(run, replacement_text(run)))

    def dieline(self, line: Dieline) -> None:
        overprint = self._use("ExtGState", *self._resources.state("Over", {"OP": "true", "op": "true"}))
        spot = self._use("ColorSpace", *self._resources.spot(line))
        pen = f"{overprint} gs{spot} CS 1 SCN {number(line.width)} w {_dashes(line.dash)}"
        self.write(f"q{pen}{path_operators(line.path)}S Q\n")

    def _use(self, kind: str, name: str, reference: str) -> str:
        self.used.setdefault(kind, {})[name] = reference
        return f"/{name}"

    def _paint(self, alpha: float, operators: str) -> None:
        if alpha >= 1:
            self.write(operators)
        elif alpha > 0:
            share = decimal(alpha, 3)
            state = self._resources.state(f"A{share}", {"ca": share, "CA": share})
            self.write(f"q{self._use('ExtGState', *state)} gs {operators}Q\n")

    def _text(self, run: GlyphRun, words: str | None) -> str:
        if not run.glyphs:
            return ""
        font = self._resources.font(run.font)
        self._use("Font", font.name, font.reference)
        if words is None:
            return font.show(run)
        return f"/Span<</ActualText{pdf_text(words)}>>BDC {font.show(run)}EMC\n"

    def text_outline(self, run: GlyphRun, color: Color, _: None) -> None:
        pen = f"{self._fine(color).upper()}{number(2 * run.outline_width)} w 1 j 1 Tr "
        # The empty replacement text keeps a search from finding the words twice.
        self._paint(color.alpha, f"q {pen}{self._text(run, '')}Q\n")

    def path(self, item: PathItem, _: None) -> None:
        fill, stroke = item.visible_paints
        path = path_operators(item.path)
        if fill:
            self._paint(fill.alpha, f"{self._fill(fill)}{path}{'f*' if item.even_odd else 'f'}\n")
        if stroke:
            ink = self._fine(stroke) if item.width <= _FINE_LINE else self._fill(stroke)
            line = f"{ink.upper()}{number(item.width)} w {path}S\n"
            style = _CAPS[item.cap] + _JOINS[item.join] + _dashes(item.dash)
            self._paint(stroke.alpha, f"q {style}{line}Q\n" if style else line)

    def image(self, item: ImageItem, _: None) -> None:
        if item.opacity > 0:
            name = self._use("XObject", *self._resources.image(item.bitmap))
            self._paint(item.opacity, f"q {matrix_numbers(_TOP_ROW_FIRST.then(item.matrix))} cm{name} Do Q\n")

    def container(self, item: Container, _: None) -> None:
        if item.clip == ():
            return
        self.write("q " if item.matrix == IDENTITY else f"q {matrix_numbers(item.matrix)} cm ")
        if item.clip:
            self.write(f"{path_operators(item.clip)}W n\n")
        if isinstance(item, Use) and (form := self._resources.form(item.drawing)):
            self.write(f"{self._use('XObject', *form)} Do ")
        else:
            self.draw(item.items, None)
        self.write("Q\n")
