"""A face's elements as items of a display list."""

from functools import lru_cache
from pathlib import Path as FilePath

from msgspec.structs import replace

from pnp.display.drawing import Group, Item, PathItem
from pnp.draw.art.library import ArtFiles
from pnp.draw.art.placing import fitted, placed_picture, placeholder
from pnp.draw.bleed import Trim, placed_outline
from pnp.draw.inspection import ArtError, Fault, PlacedImage
from pnp.draw.lettering import Lettering
from pnp.model.colors import Color
from pnp.model.faces import Element, Face, GroupElement, ImageElement, InlineIcon, ShapeElement, TextElement
from pnp.model.findings import shown
from pnp.model.geometry import IDENTITY, INCH, Area, Matrix, rectangle, rotation


class Sketch:
    """One face while it is drawn. `matrix` always leads from an element's coordinates to the face's."""

    def __init__(self, art_files: ArtFiles) -> None:
        self.art_files = art_files
        self.faults: list[Fault] = []
        self.lettering = Lettering(self.icon, self.faults)
        self.images: list[PlacedImage] = []

    def face(self, face: Face, bleed: float) -> tuple[Item, ...]:
        area = face.shape.area
        trim = Trim(face.shape, area, area.grown(bleed))
        items: list[Item] = [PathItem(rectangle(trim.outer), face.background)] if face.background else []
        for element in face.elements:
            items += self._element(element, IDENTITY, 1.0, trim, False)
        return tuple(items)

    def alone(self, element: Element) -> list[Item]:
        """One element, with no bleed."""
        return self._element(element, IDENTITY, 1.0, None, False)

    def icon(self, icon: InlineIcon, area: Area, name: str, matrix: Matrix, opacity: float) -> list[Item]:
        element = ImageElement(name=name, area=area, art=icon.art, tint=icon.tint)
        return self._image(element, matrix, opacity, None)

    def _element(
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
            items = list(_shape(element, opacity, trim))
        elif isinstance(element, ImageElement):
            items = self._image(element, matrix, opacity, trim)
        else:
            items = self._group(element, matrix, opacity, trim, stamp or element.stamp)
        return [Group(tuple(items), turn)] if element.rotate else items

    def _group(
        self, group: GroupElement, matrix: Matrix, opacity: float, trim: Trim | None, stamp: bool
    ) -> list[Item]:
        if not group.scale:
            return []
        area, inward = group.area, group.inward
        matrix, inner_trim = inward.then(matrix), trim and trim.within(inward)
        items: list[Item] = []
        for element in group.elements:
            items += self._element(element, matrix, opacity, inner_trim, stamp)
        if inward != IDENTITY:
            items = [Group(tuple(items), inward)]
        if group.clip:
            clip = (trim and trim.run_on(group.clip, area)) or placed_outline(group.clip, area)
            items = [Group(tuple(items), clip=clip)]
        return items

    def _image(self, element: ImageElement, matrix: Matrix, opacity: float, trim: Trim | None) -> list[Item]:
        file = FilePath(element.art.path)
        if min(element.area.width, element.area.height) <= 0:
            return []
        if element.art.digest is None:
            message = f"there is no file {shown(file)}; add it, or correct its name"
            self.faults.append(Fault("warning", "missing-art", element.name, message))
            return placeholder(element, file.name)
        try:
            art = self.art_files.open(element.art)
            whole = fitted(art.width, art.height, element)
            inches = whole.width * matrix.scale / INCH, whole.height * matrix.scale / INCH
            picture = art.picture(element.tint, opacity, inches)
        except ArtError as problem:
            self.faults.append(Fault("error", "bad-art", element.name, f"{shown(file)} {problem}"))
            return placeholder(element, file.name)
        self.faults += (Fault("warning", "svg-loss", element.name, f"{shown(file)} {x}") for x in art.losses)
        if art.pixels:
            dpi = min(art.pixels[0] / inches[0], art.pixels[1] / inches[1])
            self.images.append(PlacedImage(element, art.pixels, dpi))
        return placed_picture(picture, whole, element, trim)


def _faded(color: Color | None, opacity: float) -> Color | None:
    return color and color.faded(opacity)


@lru_cache(maxsize=2048)
def _shape(element: ShapeElement, opacity: float, trim: Trim | None) -> tuple[Item, ...]:
    fill = _faded(element.fill, opacity)
    stroke = _faded(element.stroke, opacity) if element.stroke_width > 0 else None
    items = []
    if fill and trim and (with_bleed := trim.run_on(element.shape, element.area)):
        items.append(PathItem(with_bleed, fill))
        fill = None
    if fill or stroke:
        path = placed_outline(element.shape, element.area)
        dash = element.dash if any(element.dash) else ()
        item = PathItem(path, fill, stroke, element.stroke_width if stroke else 0.0, dash)
        items.append(replace(item, cap="round", join="round") if element.round_ends else item)
    return tuple(items)
