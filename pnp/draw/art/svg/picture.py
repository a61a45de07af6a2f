"""An SVG file as art."""

import math

from pnp.display.drawing import Bitmap, Drawing, Group, ImageItem, Item, PathItem, Use
from pnp.draw.art.placing import Picture
from pnp.draw.art.svg import values
from pnp.draw.art.svg.document import Document
from pnp.draw.art.svg.vector import NotPlainError, Repainter, paths_of, vector_items
from pnp.draw.inspection import ArtError
from pnp.model import limits
from pnp.model.colors import Color
from pnp.model.geometry import (
    IDENTITY,
    Area,
    bounds_of,
    bounds_under,
    flattened,
    path_bounds,
    rectangle,
    scaling,
    translation,
)

_DPI = 300
_FEWEST_PIXELS = 256  # on the longer side, so that an icon of any small size is one bitmap
_LONGEST_SIDE = 32_000  # pixels: cairo's own limit
_SIDE = 100.0  # of the shared drawing, so that back ends' rounding suits any viewBox
_UNSIZED = Area(0.0, 0.0, 300.0, 150.0)  # as browsers have it


class SvgArt:
    def __init__(self, data: bytes) -> None:
        try:
            self._document = Document(data)
        except RecursionError:
            raise ArtError("has a style sheet that is nested too deeply; save it as plain SVG") from None
        self.pixels: tuple[int, int] | None = None
        self.losses: tuple[str, ...] = self._broken_links()
        self._drawings: dict[tuple[Color | None, float], Drawing] = {}
        self._bitmaps: dict[tuple[int, Color | None], Bitmap] = {}
        self._items: tuple[Item, ...] = ()
        self._not_plain = ""
        view, size = self._stated_size()
        try:
            self._items = vector_items(self._document, view or _UNSIZED)
        except NotPlainError as reason:
            from pnp.draw.art.svg.cairo import losses

            self._not_plain = str(reason)
            self.losses += losses(self._document)
            if isinstance(reason.__cause__, ValueError):
                self.losses += (f"has {reason}, so it may not print as drawn; save it as plain SVG",)
        if not (self._items or self._not_plain):
            self.losses += ("draws nothing; check that its layers are visible",)
        self._view = view or self._inked()
        self.width, self.height = size or self._view[2:]

    def picture(self, tint: Color | None, opacity: float, inches: tuple[float, float]) -> Picture:
        if self._not_plain:
            return ImageItem(self._bitmap(tint, inches), IDENTITY, opacity)
        if (tint, opacity) not in self._drawings:
            self._drawings[tint, opacity] = self._drawing(tint, opacity)
        drawing = self._drawings[tint, opacity]
        return Use(drawing, scaling(1 / drawing.width, 1 / drawing.height))

    def _drawing(self, tint: Color | None, opacity: float) -> Drawing:
        view, scale = self._view, _SIDE / max(self._view[2:])
        items = self._items
        if tint and len(items) > 1 and _is_backdrop(items[0], view):
            items = items[1:]
        if tint or opacity < 1:
            items = Repainter(tint, opacity).rewrite(items)
        whole = Group(items, translation(-view.x, -view.y).then(scaling(scale)), rectangle(view))
        return Drawing(view.width * scale, view.height * scale, (whole,))

    def _bitmap(self, tint: Color | None, inches: tuple[float, float]) -> Bitmap:
        from pnp.display.bitmaps import tinted
        from pnp.draw.art.svg.cairo import rendered

        longer = max(self.width, self.height)
        needed = max(inches[0] / self.width, inches[1] / self.height) * longer * _DPI
        # Sizes go up in steps, so that nearly equal placements share a bitmap.
        side = math.ceil(_FEWEST_PIXELS * 1.2 ** max(0, math.ceil(math.log(needed / _FEWEST_PIXELS, 1.2))))
        size = math.ceil(side * self.width / longer), math.ceil(side * self.height / longer)
        if size[0] * size[1] > limits.PIXELS or side > _LONGEST_SIDE:
            raise ArtError(
                f"uses {self._not_plain}, so it must be made into pixels, and at this size that passes the "
                f"limit of {limits.PIXELS // 10**6} million; place it smaller, or export it as a JPEG"
            )
        if (side, None) not in self._bitmaps:
            self._bitmaps[side, None] = rendered(self._document, self._view, size, self._not_plain)
        if tint and (side, tint) not in self._bitmaps:
            self._bitmaps[side, tint] = tinted(self._bitmaps[side, None], tint)
        return self._bitmaps[side, tint]

    def _stated_size(self) -> tuple[Area | None, tuple[float, float] | None]:
        """The part of its plane that shows, and its proportions if they are not that part's."""
        root = self._document.root
        try:
            view = values.view_box(root)
        except ValueError:
            raise ArtError("has a viewBox that is not four numbers with a size above 0; correct it") from None
        try:
            width, height = (values.length(root.get(side, ""), 0.0) for side in ("width", "height"))
        except ValueError:
            return view, None
        if min(width, height) < 1e-6:
            return view, None
        port = Area(0.0, 0.0, width, height)
        if not view:
            return port, None
        back = values.into_viewport(root, view, port).inverse()
        return bounds_under(port, back), (width, height)

    def _inked(self) -> Area:
        """The bounds of art that states no size."""
        if self._not_plain:
            raise ArtError("states no size; give its <svg> a viewBox")
        corners = [
            corner
            for item, matrix in paths_of(self._items, IDENTITY)
            for line in flattened(item.path)
            for point in line
            for corner in Area(*matrix.apply(*point), 0, 0).grown(item.width * matrix.scale / 2).corners()
        ]
        inked = bounds_of(corners) if corners else _UNSIZED
        return inked if min(inked[2:]) > 0 else _UNSIZED

    def _broken_links(self) -> tuple[str, ...]:
        document = self._document
        lost = [use.get("href", "") for use in document.root.iter("use") if document.target(use) is None]
        return tuple(f"reuses '{link[:40]}', which it does not hold; export it again" for link in lost[:1])


def _is_backdrop(item: Item, view: Area) -> bool:
    """Many icons come on a plain square, which a tint would merge with them."""
    if not isinstance(item, PathItem) or not item.fill or len(item.path) > 6:
        return False
    return all(segment[0] != "C" for segment in item.path) and path_bounds(item.path).holds(view)
