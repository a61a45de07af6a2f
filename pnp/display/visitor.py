"""The one way to walk a display list.

`Visitor` has a method for each kind of item. `Backend` builds on it to write a file, `Rewriter` to make
a changed copy, and `leaves` and `placements` to ask what a list holds.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from pnp.display.drawing import Container, Drawing, Effect, Group, ImageItem, Item, Leaf, PathItem, Use
from pnp.model.colors import Color
from pnp.model.geometry import IDENTITY, Matrix, Path
from pnp.text.runs import GlyphRun

Context = TypeVar("Context")
Result = TypeVar("Result")


class Visitor(ABC, Generic[Context, Result]):
    """`context` is whatever a container passes down to its items."""

    def visit(self, item: Item, context: Context) -> Result:
        if isinstance(item, GlyphRun):
            return self.text(item, context)
        if isinstance(item, PathItem):
            return self.path(item, context)
        if isinstance(item, ImageItem):
            return self.image(item, context)
        return self.container(item, context)

    @abstractmethod
    def text(self, run: GlyphRun, context: Context, /) -> Result: ...

    @abstractmethod
    def path(self, item: PathItem, context: Context, /) -> Result: ...

    @abstractmethod
    def image(self, item: ImageItem, context: Context, /) -> Result: ...

    @abstractmethod
    def container(self, item: Container, context: Context, /) -> Result: ...


class Backend(Visitor[Context, None]):
    def draw(self, items: Sequence[Item], context: Context) -> None:
        """In a series of outlined runs all the outlines come first, so that none covers a letter."""
        outlined_until = 0
        for index, item in enumerate(items):
            if index >= outlined_until and _is_outlined(item):
                for run in takewhile(_is_outlined, items[index:]):
                    assert isinstance(run, GlyphRun) and run.outline
                    self.text_outline(run, run.outline, context)
                    outlined_until = max(outlined_until, index) + 1
            self.visit(item, context)

    @abstractmethod
    def text_outline(self, run: GlyphRun, color: Color, context: Context, /) -> None: ...


def _is_outlined(item: Item) -> bool:
    return isinstance(item, GlyphRun) and item.outline is not None and item.outline_width > 0


class Place(NamedTuple):
    """What the containers around an item do to it."""

    matrix: Matrix = IDENTITY  # from the item's coordinates to the outermost ones
    clips: tuple[tuple[Path, Matrix], ...] = ()
    effects: tuple[tuple[Effect, Matrix], ...] = ()

    def inside(self, item: Container) -> "Place":
        matrix = item.matrix.then(self.matrix)
        return Place(
            matrix,
            self.clips if item.clip is None else (*self.clips, (item.clip, matrix)),
            self.effects if item.effect is None else (*self.effects, (item.effect, matrix)),
        )


OUTERMOST = Place()


class Rewriter(Visitor[Place, Item | None]):
    """Copies a display list. A subclass changes the items that it cares about, or drops them with None."""

    def rewrite(self, items: Iterable[Item], place: Place = OUTERMOST) -> tuple[Item, ...]:
        return tuple(new for item in items if (new := self.visit(item, place)) is not None)

    def text(self, run: GlyphRun, place: Place) -> Item | None:
        return self.leaf(run, place)

    def path(self, item: PathItem, place: Place) -> Item | None:
        return self.leaf(item, place)

    def image(self, item: ImageItem, place: Place) -> Item | None:
        return self.leaf(item, place)

    def leaf(self, item: Leaf, place: Place) -> Item | None:
        return item

    def container(self, item: Container, place: Place) -> Item | None:
        inner = place.inside(item)
        if not inner.matrix.scale:
            return item
        if isinstance(item, Group):
            return replace(item, items=self.rewrite(item.items, inner))
        return replace(item, drawing=self.drawing(item.drawing, inner))

    def drawing(self, drawing: Drawing, place: Place) -> Drawing:
        items = self.rewrite(drawing.items, place)
        return drawing if items == drawing.items else replace(drawing, items=items)


def leaves(items: Iterable[Item], place: Place = OUTERMOST) -> Iterator[tuple[Leaf, Place]]:
    """Each item that puts ink down, in the order of drawing, as a Rewriter meets them."""
    for item in items:
        if not isinstance(item, Container):
            yield item, place
        elif (inner := place.inside(item)).matrix.scale:
            yield from leaves(item.items, inner)


def placements(items: Iterable[Item], *, nested: bool) -> Counter[Drawing]:
    """How often each drawing is placed. With `nested`, those within another are counted once for it."""
    counts: Counter[Drawing] = Counter()
    waiting = [items]
    while waiting:
        for item in waiting.pop():
            if isinstance(item, Group):
                waiting.append(item.items)
            elif isinstance(item, Use):
                if nested and item.drawing not in counts:
                    waiting.append(item.items)
                counts[item.drawing] += 1
    return counts
