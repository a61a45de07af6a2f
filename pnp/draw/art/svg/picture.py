"""An SVG file as art."""

from functools import partial

from pnp.display.drawing import Drawing, Group, ImageItem, Item, PathItem, Use
from pnp.display.recoloring import in_one_color
from pnp.draw.art.placing import Picture
from pnp.draw.art.rendered import Renderings
from pnp.draw.art.svg import values
from pnp.draw.art.svg.document import Document
from pnp.draw.art.svg.losses import Survey
from pnp.draw.art.svg.normalising import normalise
from pnp.draw.art.svg.vector import NeedsPixelsError, paths_of, translucent, vector_items
from pnp.draw.inspection import ArtError
from pnp.model.asset import Asset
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

_SIDE = 100.0  # of the shared drawing, so that back ends' rounding suits any viewBox
_UNSIZED = Area(0.0, 0.0, 300.0, 150.0)  # as browsers have it


class SvgArt:
    pixels: tuple[int, int] | None = None
    loss_code = "svg-loss"

    def __init__(self, data: bytes, links: dict[str, Asset], dpi: float) -> None:
        try:
            self._document = document = Document(data, links)
        except RecursionError:
            raise ArtError("has a style sheet that is nested too deeply; save it as plain SVG") from None
        shown, size = self._stated_size()
        view = values.view_box(document.root) or shown or _UNSIZED
        normalise(document, view, shown or view)
        survey = Survey(document)
        self.losses = survey.losses
        self._drawings: dict[tuple[Color | None, float], Drawing] = {}
        self._items: tuple[Item, ...] = ()
        self._renderings: Renderings | None = None
        try:
            self._items = vector_items(document, view)
        except NeedsPixelsError as reason:
            from pnp.draw.art.svg.resvg import rendered

            if not shown:
                raise ArtError("has no size; give its <svg> a viewBox") from None
            size = size or shown[2:]
            render = partial(rendered, document, size, survey.families)
            self._renderings = Renderings(size, dpi, render, f"uses {reason}")
        if not (self._items or self._renderings or self.losses):
            self.losses = ("draws nothing; check that its layers are visible",)
        self._view = shown or self._inked()
        self.width, self.height = size or self._view[2:]

    def picture(self, tint: Color | None, opacity: float, inches: tuple[float, float]) -> Picture:
        if self._renderings:
            return ImageItem(self._renderings.bitmap(tint, inches), IDENTITY, opacity)
        if (tint, opacity) not in self._drawings:
            self._drawings[tint, opacity] = self._drawing(tint, opacity)
        drawing = self._drawings[tint, opacity]
        return Use(drawing, scaling(1 / drawing.width, 1 / drawing.height))

    def _drawing(self, tint: Color | None, opacity: float) -> Drawing:
        view, scale = self._view, _SIDE / max(self._view[2:])
        items = self._items
        if tint:
            has_backdrop = len(items) > 1 and _is_backdrop(items[0], view)
            items = in_one_color(tint).rewrite(items[has_backdrop:])
        matrix = translation(-view.x, -view.y).then(scaling(scale))
        whole = Group(tuple(translucent(items, opacity)), matrix, rectangle(view))
        return Drawing(view.width * scale, view.height * scale, (whole,))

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
        corners = [
            corner
            for item, matrix in paths_of(self._items)
            for line in flattened(item.path)
            for point in line
            for corner in Area(*matrix.apply(*point), 0, 0).grown(item.width * matrix.scale / 2).corners()
        ]
        inked = bounds_of(corners) if corners else _UNSIZED
        return inked if min(inked[2:]) > 0 else _UNSIZED


def _is_backdrop(item: Item, view: Area) -> bool:
    """Many icons come on a plain square, which a tint would merge with them."""
    if not isinstance(item, PathItem) or not item.fill or len(item.path) > 6:
        return False
    return all(segment[0] != "C" for segment in item.path) and path_bounds(item.path).holds(view)
