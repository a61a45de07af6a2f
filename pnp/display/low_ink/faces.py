"""Lightens a whole face, and shares the lightened art between faces."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from pnp.display.bounds import cached_bounds, ink_bounds, overlap
from pnp.display.drawing import Container, Drawing, Group, ImageItem, Item, PathItem
from pnp.display.layers import Layer, layers_of, layers_of_art, over
from pnp.display.low_ink.colors import darkened, difference, single_color, washed, washed_bitmap
from pnp.display.low_ink.marks import OUTLINE, RULE, Marks
from pnp.display.outlines import shape_offset
from pnp.display.recoloring import Recolorer
from pnp.display.visitor import OUTERMOST, Place, Rewriter, placements
from pnp.model.colors import WHITE
from pnp.model.faces import Face
from pnp.model.geometry import Area, bounds_of, bounds_under
from pnp.text.runs import GlyphRun

_STRONG = 0.3  # a background that differs from white by this much keeps a ring of its colour
_DETAILED = 10  # art of more paths takes longer to lighten than to look up
_BUSY = 300  # art of more paths is lightened as a whole, like a photograph

_Layers = tuple[Layer, ...]
_Setting = tuple[Drawing, Place, _Layers, _Layers]  # art, its place, and what was and is beneath it


class LowInk(Rewriter):
    def __init__(self) -> None:
        self._shared: dict[tuple[Drawing, tuple[Item, ...] | None], Drawing] = {}
        self._lightened: dict[_Setting, tuple[Drawing, list[Layer], list[Layer]]] = {}
        self._marks = Marks()

    def lightened(self, items: Sequence[Item], face: Face) -> tuple[Item, ...]:
        lowest = items[0] if face.background else None
        self._marks.start_face(lowest)
        lighter = self.rewrite(items)
        background = isinstance(lowest, PathItem) and single_color(lowest.fill)
        if not background or difference(over(background, WHITE), WHITE) < _STRONG:
            return lighter
        # A background's colour may show whose piece this is, so a thin ring of it stays.
        line = shape_offset(face.shape, -max(face.safe / 2, RULE))
        ring = PathItem(line, None, darkened(background, [WHITE], 1.5), OUTLINE)
        return (lighter[0], ring, *lighter[1:]) if line else lighter

    def keep_only(self, drawings: Iterable[Drawing]) -> None:
        """Drops all cached art except what these drawings show, which later faces keep sharing."""
        if self._shared:
            shown = {art for drawing in drawings for art in placements(drawing.items, nested=False)}
            self._shared = {key: art for key, art in self._shared.items() if art in shown}
        self._lightened, self._marks = {}, Marks()

    def container(self, item: Container, place: Place) -> Item | None:
        if not isinstance(item, Group) or item.low_ink == "lighten":
            if item.effect and item.effect.blend == "screen":
                # On white paper a screen would be unseen, and once pale it would wipe out what is beneath.
                item = replace(item, effect=replace(item.effect, blend="multiply"))
            return super().container(item, place)
        layers = layers_of((item,), place)
        self._marks.before.layers += layers
        if item.low_ink == "omit":
            return None
        self._marks.after.layers += layers
        return item

    def drawing(self, art: Drawing, place: Place) -> Drawing:
        """Art that comes out the same on many faces stays one Drawing."""
        paths = len(layers_of_art(art, OUTERMOST))
        if paths <= _DETAILED:
            return self._path_by_path(art, place)
        return self._detailed(art, place) if paths <= _BUSY else self._as_a_whole(art, place)

    def _path_by_path(self, art: Drawing, place: Place) -> Drawing:
        items = self.rewrite(art.items, place)
        return self._shared.setdefault((art, items), replace(art, items=items))

    def _detailed(self, art: Drawing, place: Place) -> Drawing:
        """Cached for all the faces that have this art in the same place, over the same background."""
        before, after = self._marks.before.layers, self._marks.after.layers
        area = bounds_of(corner for layer in layers_of_art(art, place) for corner in layer.bounds.corners())
        setting = art, place, _within(area, before), _within(area, after)
        if setting in self._lightened:
            lighter, was, now = self._lightened[setting]
            before += was
            after += now
        else:
            first_before, first_after = len(before), len(after)
            lighter = self._path_by_path(art, place)
            self._lightened[setting] = lighter, before[first_before:], after[first_after:]
        return lighter

    def _as_a_whole(self, art: Drawing, place: Place) -> Drawing:
        if (art, None) not in self._shared:
            self._shared[art, None] = replace(art, items=Recolorer(washed, washed_bitmap).rewrite(art.items))
        self._marks.before.layers += layers_of_art(art, place)
        self._marks.after.layers += layers_of_art(self._shared[art, None], place)
        return self._shared[art, None]

    def path(self, item: PathItem, place: Place) -> Item | None:
        # Art is mirrored up to eight times to fill the bleed, and only a strip of each copy shows.
        return None if _is_clipped_away(item, place) else self._marks.path(item, place)

    def image(self, item: ImageItem, place: Place) -> Item:
        return self._marks.image(item, place)

    def text(self, run: GlyphRun, place: Place) -> GlyphRun:
        return self._marks.text(run, place)


def _is_clipped_away(item: PathItem, place: Place) -> bool:
    if not place.clips or not (inked := ink_bounds((item,))):
        return False
    area = bounds_under(inked, place.matrix)
    return not all(
        clip and overlap(area, bounds_under(cached_bounds(clip), matrix)) for clip, matrix in place.clips
    )


def _within(area: Area, layers: Iterable[Layer]) -> _Layers:
    return tuple(layer for layer in layers if area.overlaps(layer.bounds, -1e-6))
