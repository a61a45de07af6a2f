"""What the content streams of one PDF share. Each is written once, and known by a name and a reference."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from pnp.display.drawing import Bitmap, Drawing, Item
from pnp.display.visitor import placements
from pnp.render.numbers import number
from pnp.render.pdf.dielines import Dieline
from pnp.render.pdf.file import Entries, PdfFile, pdf_name
from pnp.render.pdf.fonts import PdfFont
from pnp.render.pdf.inks import Inks

if TYPE_CHECKING:
    from pnp.text.font import Font


class Resource(NamedTuple):
    kind: str  # its section of a stream's resources
    name: str
    reference: str


class NewResourceError(Exception):
    """Something would have to be added to sealed resources."""


class Resources:
    def __init__(self, file: PdfFile) -> None:
        self.file = file
        self.fonts: dict[Font, PdfFont] = {}
        # An item, which is held so that its id stays its own; its operators; and the resources that they use.
        self.operators: dict[Hashable, tuple[Item, str, dict[str, dict[str, str]]]] = {}
        self._written: dict[tuple[str, Hashable], Resource] = {}
        self._placed: Counter[Drawing] = Counter()
        self._is_sealed = False
        self.additions = 0  # of resources, fonts and glyphs

    def once(self, kind: str, key: Hashable, write: Callable[[], str]) -> Resource:
        """`write` makes the object and gives its reference, unless that was done for an equal key."""
        if (resource := self._written.get((kind, key))) is None:
            self._admit()
            reference = write()
            resource = self._written[kind, key] = Resource(kind, f"{kind[0]}{len(self._written)}", reference)
        return resource

    def font(self, font: "Font") -> PdfFont:
        if font not in self.fonts:
            self._admit()
            self.fonts[font] = PdfFont(font, f"F{len(self.fonts)}", self.file, self._admit)
        return self.fonts[font]

    def image(self, bitmap: Bitmap, inks: Inks) -> Resource:
        return self.once("XObject", (bitmap.digest, inks), lambda: inks.image(self.file, bitmap))

    def state(self, entries: Entries) -> Resource:
        return self.once("ExtGState", repr(entries), lambda: self.file.add({"Type": "/ExtGState", **entries}))

    def spot(self, line: Dieline) -> Resource:
        full = [number(ink) for ink in line.tint]
        tint: Entries = {"FunctionType": 2, "Domain": [0, 1], "C0": [0, 0, 0, 0], "C1": full, "N": 1}
        name = pdf_name(line.spot)
        return self.once(
            "ColorSpace", name, lambda: self.file.add(["/Separation", name, "/DeviceCMYK", tint])
        )

    def expect(self, items: Sequence[Item]) -> None:
        """Count the drawings that some pages place, so that a repeated one is a form from its first use."""
        self._placed.update(placements(items, nested=True))

    def repeats(self, drawing: Drawing) -> bool:
        """False for one that is placed just once, which is smaller when compressed along with its page."""
        return self._placed[drawing] != 1

    @contextmanager
    def sealed(self) -> Iterator[None]:
        """Within this, anything that the file does not have yet raises NewResourceError."""
        self._is_sealed = True
        try:
            yield
        finally:
            self._is_sealed = False

    def _admit(self) -> None:
        if self._is_sealed:
            raise NewResourceError
        self.additions += 1
