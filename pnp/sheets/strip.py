"""The label strip: the game, the sheet's number, and a ruler that shows a wrong print scale."""

from bisect import bisect_right
from functools import lru_cache

from pnp.display.drawing import Drawing, Group, Item, PathItem, Use
from pnp.model.geometry import INCH, Area, Matrix, translation
from pnp.sheets.frames import STRIP_LINE
from pnp.sheets.marks import INK, Line, lines_path
from pnp.text.typeset import label, text_width

TEXT_SIZE = 7.0
_BASELINE = 2.4
_SPACE = 4.0


@lru_cache(maxsize=256)
def shortened(text: str, width: float) -> str:
    """Text on one line, ended with an ellipsis if it is wider than `width`."""
    text = " ".join(text.split())
    if len(text) < 400 and text_width(text, TEXT_SIZE) <= width:
        return text
    lengths = range(1, min(len(text), 400))
    kept = bisect_right(lengths, width, key=lambda length: text_width(text[:length] + "…", TEXT_SIZE))
    return text[:kept].rstrip() + "…" if kept else ""


@lru_cache(maxsize=4)
def ruler(inches: int) -> Drawing:
    """Millimetres above the line and inches below it, with both lengths in words."""
    millimetres, middle = 25 * inches, STRIP_LINE / 2
    lines: list[Line] = [((0.0, middle), (inches * INCH, middle))]
    for x in range(millimetres + 1):
        tick = 1.5 if x % 10 == 0 or x == millimetres else 1.0 if x % 5 == 0 else 0.5
        lines.append(((x, middle), (x, middle - tick)))
    for quarter in range(4 * inches + 1):
        tick = 0.6 if quarter % 4 else 1.5
        lines.append(((quarter * INCH / 4, middle), (quarter * INCH / 4, middle + tick)))
    words, start = f"{millimetres} mm / {inches} in", inches * INCH + 1.5
    items: tuple[Item, ...] = (
        PathItem(lines_path(lines), stroke=INK, width=0.12),
        *label(words, start, _BASELINE, TEXT_SIZE, color=INK),
    )
    return Drawing(start + text_width(words, TEXT_SIZE), STRIP_LINE, items)


def label_strip(area: Area, title: str, facts: list[str], *, with_ruler: bool = True) -> Group:
    """The first of `facts` always shows. The title is shortened, and later facts dropped, to make it fit."""
    length, depth = max(area.width, area.height), min(area.width, area.height)
    room, items = length, list[Item]()
    if with_ruler:
        own_line = depth > STRIP_LINE + 0.1
        wanted = 0.0 if own_line else _SPACE + min(_width(title[:200]), 60.0) + _width(_joined(["", *facts]))
        scale = next((ruler(n) for n in (4, 2) if ruler(n).width + wanted <= length), ruler(1))
        items.append(Use(scale, translation(length - scale.width, depth - STRIP_LINE)))
        room -= 0.0 if own_line else scale.width + _SPACE
    while len(facts) > 1 and _width(_joined(["", *facts])) + min(_width(title[:200]), 12.0) > room:
        facts = facts[:-1]
    # Set separately, so that a title that reads from right to left cannot reorder the facts.
    name = shortened(title, float(int(room - _width(_joined(["", *facts])))))
    items += label(name, 0.0, _BASELINE, TEXT_SIZE, color=INK)
    items += label(_joined(["", *facts] if name else facts), _width(name), _BASELINE, TEXT_SIZE, color=INK)
    upward = Matrix(0.0, -1.0, 1.0, 0.0, area.x, area.bottom)
    return Group(tuple(items), upward if area.height > area.width else translation(area.x, area.y))


def _joined(parts: list[str]) -> str:
    return " · ".join(parts)


@lru_cache(maxsize=64)
def _width(text: str) -> float:
    return text_width(" ".join(text.splitlines()), TEXT_SIZE)
