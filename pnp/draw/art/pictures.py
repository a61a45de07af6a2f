"""Art on one face: as a picture, as the tile of a pattern, or as a mask."""

from functools import lru_cache
from pathlib import Path

from msgspec.structs import replace

from pnp.display.bitmaps import as_mask
from pnp.display.drawing import Drawing, Group, Item, PlacedPattern
from pnp.display.recoloring import Recolorer
from pnp.draw.art.library import Art, ArtFiles
from pnp.draw.art.placing import crisp, cropped_picture, fitted, placed_picture, placeholder, window_of
from pnp.draw.bleed import Trim
from pnp.draw.inspection import ArtError, Fault, PlacedImage
from pnp.model import limits
from pnp.model.colors import WHITE, Color
from pnp.model.faces import Asset, ImageElement
from pnp.model.findings import shown
from pnp.model.geometry import INCH, Area, Matrix, rotation, translation
from pnp.model.paint import Pattern

_as_mask = lru_cache(maxsize=16)(as_mask)


@lru_cache(maxsize=256)
def shared_drawing(width: float, height: float, items: tuple[Item, ...]) -> Drawing:
    """One Drawing for all the faces that have these items, so that a file stores it once."""
    return Drawing(width, height, items)


class Pictures:
    """`matrix` always leads from an element's coordinates to the face's."""

    def __init__(self, art_files: ArtFiles, faults: list[Fault]) -> None:
        self._art_files = art_files
        self._faults = faults
        self.bitmaps: list[PlacedImage] = []  # those whose resolution matters

    def image(self, element: ImageElement, matrix: Matrix, opacity: float, trim: Trim | None) -> list[Item]:
        file = Path(element.art.path)
        if min(element.area.width, element.area.height) <= 0:
            return []
        if element.art.digest is None:
            message = f"there is no file {shown(file)}; add it, or correct its name"
            self._faults.append(Fault("warning", "missing-art", element.name, message))
            return placeholder(element, file.name)
        try:
            art = self._art_files.open(element.art, element.page)
            items = self._placed(art, element, matrix, opacity, trim)
        except ArtError as problem:
            self._faults.append(Fault("error", "bad-art", element.name, f"{shown(file)} {problem}"))
            return placeholder(element, file.name)
        for loss in art.losses:
            self._faults.append(Fault("warning", art.loss_code, element.name, f"{shown(file)} {loss}"))
        return items

    def _placed(
        self, art: Art, element: ImageElement, matrix: Matrix, opacity: float, trim: Trim | None
    ) -> list[Item]:
        window = window_of(element, art.width, art.height)
        whole = fitted(art.width * window.width, art.height * window.height, element)
        inches = (
            whole.width / window.width * matrix.scale / INCH,
            whole.height / window.height * matrix.scale / INCH,
        )
        picture = cropped_picture(art.picture(element.tint, opacity, inches), window)
        if art.pixels:
            dpi = min(art.pixels[0] / inches[0], art.pixels[1] / inches[1])
            if element.pixelated:
                picture = crisp(picture, dpi)
            else:
                self.bitmaps.append(PlacedImage(element, art.pixels, dpi))
        return placed_picture(picture, whole, element, trim)

    def pattern(
        self, pattern: Pattern, name: str, box: Area, matrix: Matrix, opacity: float
    ) -> PlacedPattern | Color:
        art, gap = self._art_files.opened_or_none(pattern.art), pattern.gap
        area = Area(gap / 2, gap / 2, pattern.width, pattern.width * (art.height / art.width if art else 1))
        cell = area.grown(gap / 2)
        element = ImageElement(name=name, area=area, art=pattern.art, fit="stretch", tint=pattern.tint)
        if (
            max(box.width, cell.width) * max(box.height, cell.height)
            > limits.PATTERN_TILES * cell.width * cell.height
        ):
            message = (
                f"the pattern needs more than the limit of {limits.PATTERN_TILES:,} pictures; give it a "
                "larger `size`"
            )
            self._faults.append(Fault("error", "bad-art", name, message))
            return pattern.background or WHITE
        tile = shared_drawing(cell.width, cell.height, tuple(self.image(element, matrix, opacity, None)))
        background = pattern.background and pattern.background.faded(opacity)
        return PlacedPattern(tile, rotation(pattern.rotate).then(translation(box.x, box.y)), background)

    def mask(self, asset: Asset, name: str, box: Area, matrix: Matrix, trim: Trim | None) -> Drawing:
        """A bitmap is stretched over the box, and vector art keeps its proportions."""
        art = self._art_files.opened_or_none(asset)
        element = ImageElement(name=name, area=box, art=asset, fit="stretch")
        if art and not art.pixels:
            element = replace(
                element, area=fitted(art.width, art.height, replace(element, fit="contain")), tint=WHITE
            )
        # A soft mask needs few pixels, so its resolution is not recorded.
        items = Pictures(self._art_files, self._faults).image(element, matrix, 1.0, trim)
        return _whitened(Group(tuple(items)))


@lru_cache(maxsize=64)
def _whitened(art: Group) -> Drawing:
    return Drawing(0.0, 0.0, Recolorer(lambda color: WHITE.faded(color.alpha), _as_mask).rewrite(art.items))
