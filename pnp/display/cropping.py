"""A page without the items that its clips hide. A tile of a large board shows only a few of its spaces."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from pnp.display.bounds import cached_bounds, ink_bounds, overlap
from pnp.display.drawing import Container, Drawing, Group, Item, Page, Use
from pnp.display.visitor import Place, Rewriter, leaves
from pnp.model.geometry import Area, bounds_under

_FEW = 20  # items: a drawing this small is not worth cropping
_MOSTLY_SHOWN = 0.7  # a drawing is left whole, and can be shared, if this share of it shows


def cropped(page: Page) -> Page:
    return replace(page, items=_Cropper(Area(0.0, 0.0, page.width, page.height)).rewrite(page.items))


class _Measured(NamedTuple):
    item: Item
    bounds: Area
    members: tuple["_Measured", ...]


@lru_cache(maxsize=8)
def _measured_drawing(drawing: Drawing) -> tuple[_Measured, ...]:
    return _measured(drawing.items)


def _measured(items: Iterable[Item]) -> tuple[_Measured, ...]:
    return tuple(
        _Measured(item, bounds, _measured(item.items) if isinstance(item, Group) else ())
        for item in items
        if (bounds := ink_bounds((item,)))
    )


class _Cropper(Rewriter):
    def __init__(self, paper: Area) -> None:
        self._paper = paper

    def container(self, item: Container, place: Place) -> Item | None:
        inner = place.inside(item)
        if isinstance(item, Group) or not inner.matrix.scale:
            return super().container(item, place)
        if not any(islice(leaves(item.items), _FEW, None)):
            return item
        window: Area | None = self._paper
        for path, matrix in inner.clips:
            window = overlap(window, bounds_under(cached_bounds(path), matrix) if path else None)
        return _within(item, bounds_under(window, inner.matrix.inverse())) if window else None


def _within(use: Use, window: Area) -> Item:
    """`window` is in the coordinates of the drawing."""
    drawing = use.drawing
    if window.width * window.height >= _MOSTLY_SHOWN * drawing.width * drawing.height:
        return use
    return Group(tuple(_reaching(_measured_drawing(drawing), window)), use.matrix, use.clip)


def _reaching(parts: Iterable[_Measured], window: Area) -> Iterator[Item]:
    for item, bounds, members in parts:
        if not bounds.overlaps(window):
            continue
        if not isinstance(item, Container) or window.holds(bounds) or not item.matrix.scale:
            yield item
            continue
        inner = bounds_under(window, item.matrix.inverse())
        yield (
            _within(item, inner)
            if isinstance(item, Use)
            else replace(item, items=(*_reaching(members, inner),))
        )
