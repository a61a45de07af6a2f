"""A fingerprint for each tile of a board, so that a reprint can leave out the pages that are unchanged."""

from collections.abc import Iterator
from itertools import accumulate
from operator import mul

from msgspec.structs import replace

from pnp.draw.art.library import ArtFiles
from pnp.model.faces import Element, Face, GroupElement, ShapeElement, TextElement, flows, walk
from pnp.model.fingerprint import digest
from pnp.model.game import Piece
from pnp.model.geometry import POINT, Area, bounds_of, bounds_under, path_bounds
from pnp.model.shapes import outline
from pnp.sheets.tiling import Tiling
from pnp.text.font import FontError
from pnp.text.typeset import typeset


def tile_prints(piece: Piece, tiling: Tiling) -> tuple[str, ...]:
    """By tile index. Like a piece's fingerprint they hash elements, and not how this pnp draws them."""
    sides = {role: list(_leaves(face)) for role, face in piece.faces.items()}
    prints = []
    for tile in tiling.tiles():
        shown = []
        for role, face in piece.faces.items():
            window = tile.back_window() if role == "back" else tile.window()
            shown.append(
                replace(face, elements=tuple(leaf for leaf, reach in sides[role] if reach.overlaps(window)))
            )
        prints.append(digest(shown))
    return tuple(prints)


def _leaves(face: Face) -> Iterator[tuple[Element, Area]]:
    """Each element that draws, wrapped in its groups, with the area of the face that it can reach."""
    if flows(face.elements):
        from pnp.draw.flow.arranging import Arranger

        face = Arranger(ArtFiles()).arranged(face).face
    for element, matrix, groups in walk(face.elements):
        if not isinstance(element, GroupElement):
            reach = bounds_under(_reach(element), matrix)
            shadowed = [each.effects.reach for each in (*groups, element) if each.effects]
            if shadowed:
                scales = accumulate((group.scale for group in groups), mul, initial=1.0)
                reach = reach.grown(sum(shadowed) * max(scales))
            for group in reversed(groups):
                element = replace(group, elements=(element,))
            yield element, reach


def _reach(element: Element) -> Area:
    if isinstance(element, ShapeElement):
        inked = path_bounds(outline(element.shape))
        # A sharp mitre runs up to five widths past its corner.
        spread = element.stroke_width * (1 if element.shape.name in ("rect", "circle") else 5)
        return inked._replace(x=inked.x + element.area.x, y=inked.y + element.area.y).grown(spread + 0.5)
    if isinstance(element, TextElement):
        if element.along:
            largest = (
                max((span.look.scale for span in element.spans), default=1.0) * element.style.size * POINT
            )
            return element.area.grown(1.5 * largest + element.style.outline_width)
        try:
            block = typeset(element.spans, element.style, element.area, element.obstacles)
        except FontError:
            return element.area
        if inks := [
            *block.extents,
            *(area for _, area in block.icons),
            *(each.area for each in block.decorations),
        ]:
            corners = (corner for area in inks for corner in area.corners())
            return bounds_of(corners).grown(element.style.outline_width + 0.5)
    return element.area
