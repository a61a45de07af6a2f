"""A face's elements as items of a display list."""

from msgspec.structs import replace

from pnp.display.drawing import Group, Item, PathItem
from pnp.draw.art.library import ArtFiles, SharedItems
from pnp.draw.art.pictures import Pictures
from pnp.draw.bleed import Trim, placed_outline
from pnp.draw.effects import finished, masked
from pnp.draw.inspection import Fault
from pnp.draw.lettering import Lettering
from pnp.draw.paints import Paints
from pnp.model.faces import Element, Face, GroupElement, ImageElement, InlineIcon, ShapeElement, TextElement
from pnp.model.geometry import IDENTITY, Area, Matrix, rectangle, rotation

_MOST_SHARED = 20_000


class Sketch:
    """One face while it is drawn. `matrix` always leads from an element's coordinates to the face's."""

    def __init__(self, art_files: ArtFiles) -> None:
        self.faults: list[Fault] = []
        self._shared = art_files.shared_items
        self.pictures = Pictures(art_files, self.faults)
        self._paints = Paints(self.pictures)
        self.lettering = Lettering(self.icon, self._paints, self.faults)
        self.blends = False  # whether any element does
        self.codes: list[tuple[GroupElement, Matrix]] = []

    def face(self, face: Face, bleed: float) -> tuple[Item, ...]:
        area = face.shape.area
        trim = Trim(face.shape, area, area.grown(bleed))
        items: list[Item] = []
        if face.background:
            paint = self._paints.placed(face.background, "", area, trim.outer, IDENTITY, 1.0)
            items.append(PathItem(rectangle(trim.outer), paint))
        for element in face.elements:
            items += self._element(element, IDENTITY, 1.0, trim, False)
        return tuple(items)

    def alone(self, element: Element) -> list[Item]:
        """One element, with no bleed and no shadow."""
        element = replace(element, effects=element.effects and replace(element.effects, shadows=()))
        return self._element(element, IDENTITY, 1.0, None, False)

    def icon(self, icon: InlineIcon, area: Area, name: str, matrix: Matrix, opacity: float) -> list[Item]:
        element = ImageElement(name=name, area=area, art=icon.art, tint=icon.tint)
        return self._element(element, matrix, opacity, None, False)

    def _element(
        self, element: Element, matrix: Matrix, opacity: float, trim: Trim | None, stamp: bool
    ) -> list[Item]:
        """A shape or a picture that many faces have is drawn once, and they share its items."""
        if element.effects:
            self.blends |= element.effects.blend != "normal"
        if isinstance(element, TextElement | GroupElement):
            return self._drawn(element, matrix, opacity, trim, stamp)
        key = element, matrix, opacity, trim
        if shared := self._shared.get(key):
            self.pictures.bitmaps += shared.bitmaps
            return list(shared.items)
        faults, bitmaps = len(self.faults), len(self.pictures.bitmaps)
        items = self._drawn(element, matrix, opacity, trim, stamp)
        if len(self.faults) == faults and len(self._shared) < _MOST_SHARED:
            self._shared[key] = SharedItems(tuple(items), tuple(self.pictures.bitmaps[bitmaps:]))
        return items

    def _drawn(
        self, element: Element, matrix: Matrix, opacity: float, trim: Trim | None, stamp: bool
    ) -> list[Item]:
        opacity *= element.opacity
        if opacity <= 0:
            return []
        if element.rotate:
            turn = rotation(element.rotate, element.area.centre)
            matrix, trim = turn.then(matrix), trim and trim.within(turn)
        if isinstance(element, TextElement):
            items = self.lettering.draw(element, matrix, opacity, stamp or element.stamp)
        elif isinstance(element, ShapeElement):
            items = self._paints.shape(element, matrix, opacity, trim)
        elif isinstance(element, ImageElement):
            items = self.pictures.image(element, matrix, opacity, trim)
        else:
            items = self._group(element, matrix, opacity, trim, stamp or element.stamp)
        if effects := element.effects:
            items = masked(items, element, matrix, trim, self.pictures)
        if element.rotate:
            items = [Group(tuple(items), turn)]
        return finished(items, effects, matrix.scale) if effects else items

    def _group(
        self, group: GroupElement, matrix: Matrix, opacity: float, trim: Trim | None, stamp: bool
    ) -> list[Item]:
        if not group.scale:
            return []
        area, inward = group.area, group.inward
        if group.stack and trim and trim.extended(area) is area:
            trim = None  # a stack's elements lie within it, so none of them touches the trim either
        matrix, inner_trim = inward.then(matrix), trim and trim.within(inward)
        if group.is_qr:
            self.codes.append((group, matrix))
        items: list[Item] = []
        for element in group.elements:
            items += self._element(element, matrix, opacity, inner_trim, stamp)
        if inward != IDENTITY:
            items = [Group(tuple(items), inward)]
        if group.clip:
            clip = (trim and trim.run_on(group.clip, area)) or placed_outline(group.clip, area)
            items = [Group(tuple(items), clip=clip)]
        return items
