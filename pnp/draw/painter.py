"""Turns a Face into a Drawing."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING

from pnp.display.drawing import Drawing, Item
from pnp.display.low_ink.faces import LowInk
from pnp.display.outlines import shape_offset
from pnp.draw.art.library import DPI, ArtFiles
from pnp.draw.effects import ready_to_blend
from pnp.draw.elements import Sketch
from pnp.draw.groundwork import Groundwork
from pnp.draw.inspection import Fault, Inspection
from pnp.model.faces import Face, InlineIcon, flows
from pnp.model.geometry import IDENTITY, STANDARD_BLEED, Area
from pnp.model.printing import Ink
from pnp.model.shapes import outline

if TYPE_CHECKING:
    from pnp.draw.flow.arranging import Arranger


class Painter:
    """Draws each distinct face once. A game's faults are recorded, never raised."""

    def __init__(self, *, ink: Ink = "full", bleed: float = STANDARD_BLEED, dpi: float = DPI) -> None:
        self.ink = ink
        self.bleed = bleed
        self.drawn = 0
        self._art_files = ArtFiles(dpi)
        self._low_ink = LowInk()
        self._faces: dict[Face, tuple[Drawing, Inspection]] = {}
        self._coming: Iterator[tuple[Face, Groundwork | None]] = iter(())

    @cached_property
    def _arranger(self) -> "Arranger":
        from pnp.draw.flow.arranging import Arranger  # most games never need it

        return Arranger(self._art_files)

    def face(self, face: Face) -> Drawing:
        return (self._faces.get(face) or self._awaited(face))[0]

    @contextmanager
    def drawing(self, faces: Iterable[tuple[Face, Groundwork | None]]) -> Iterator[None]:
        """Draws these in order: as they are asked for within the block, and the rest at its end.

        So other cores lay the groundwork for later faces while this one checks the earlier ones.
        """
        self._coming = iter(faces)
        try:
            yield
            for face, groundwork in self._coming:
                self._draw(face, groundwork)
        finally:
            self._coming = iter(())

    def inspect(self, face: Face) -> Inspection:
        return (self._faces.get(face) or self._awaited(face))[1]

    def faults(self, face: Face) -> tuple[Fault, ...]:
        return self.inspect(face).faults

    def icon(self, icon: InlineIcon, area: Area) -> tuple[Item, ...]:
        """An icon for text that is set outside any face; a placeholder if it cannot be drawn."""
        return tuple(Sketch(self._art_files).icon(icon, area, "", IDENTITY, 1.0))

    def icon_faults(self, icon: InlineIcon) -> tuple[Fault, ...]:
        sketch = Sketch(self._art_files)
        sketch.icon(icon, Area(0.0, 0.0, 4.0, 4.0), "", IDENTITY, 1.0)
        return tuple(sketch.faults)

    def keep_only(self, faces: Iterable[Face]) -> None:
        """Forget every other face, and the art that none of these shows."""
        self._faces = {face: self._faces[face] for face in faces if face in self._faces}
        self._art_files.keep_only(self._faces)
        self._low_ink.keep_only(drawing for drawing, _ in self._faces.values())

    def _awaited(self, wanted: Face) -> tuple[Drawing, Inspection]:
        for face, groundwork in self._coming:
            self._draw(face, groundwork)
            if drawn := self._faces.get(wanted):
                return drawn
        return self._draw(wanted)

    def _draw(self, face: Face, groundwork: Groundwork | None = None) -> tuple[Drawing, Inspection]:
        sketch, arranged = Sketch(self._art_files), face
        if groundwork:
            arranged, sketch.lettering.blocks = groundwork.applied(face)
            sketch.faults += groundwork.faults
        elif flows(face.elements):
            arranged, faults, _ = self._arranger.arranged(face)
            sketch.faults += faults
        items = sketch.face(arranged, self.bleed)
        shape = face.shape
        inked = self._low_ink.lightened(items, face) if self.ink == "low" else items
        drawing = Drawing(
            shape.width,
            shape.height,
            ready_to_blend(inked, shape.area.grown(self.bleed)) if sketch.blends else inked,
            cut=outline(shape),
            safe=shape_offset(shape, -face.safe),
            bleed=self.bleed,
            rectangular=shape.name == "rect" and not shape.radius,
        )
        inspection = Inspection(
            arranged,
            items,
            tuple(sketch.faults),
            tuple(sketch.lettering.texts),
            tuple(sketch.pictures.bitmaps),
            tuple(sketch.codes),
        )
        self.drawn += 1
        self._faces[face] = drawing, inspection
        return drawing, inspection
