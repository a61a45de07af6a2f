"""What every back end needs to know as it walks a display list."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from pnp.display.drawing import Drawing, Group, Item, PathItem, Use
from pnp.model.colors import Color
from pnp.text.runs import GlyphRun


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
                    waiting.append(item.drawing.items)
                counts[item.drawing] += 1
    return counts


def outlined_runs(items: Sequence[Item], start: int) -> Iterator[tuple[GlyphRun, Color]]:
    """The unbroken series of outlined runs that begins at `start`, each with its outline's colour.

    All of a series' outlines go below all of its letters, or one word's outline would bite into the last.
    """
    if start and _outline(items[start - 1]):
        return
    for index in range(start, len(items)):
        item = items[index]
        if not isinstance(item, GlyphRun) or not (color := _outline(item)):
            return
        yield item, color


def _outline(item: Item) -> Color | None:
    return item.outline if isinstance(item, GlyphRun) and item.outline_width > 0 else None


def is_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)


def paints(item: PathItem) -> tuple[Color | None, Color | None]:
    """The fill and the stroke that can be seen. PDF would draw a stroke of no width as a hairline."""
    fill, stroke = item.fill, item.stroke
    return (
        fill if fill and fill.alpha > 0 and item.path else None,
        stroke if stroke and stroke.alpha > 0 and item.path and item.width > 0 else None,
    )
