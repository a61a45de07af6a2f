"""A text element as items of a display list, with what is wrong with it."""

import math
import unicodedata
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from pnp.display.drawing import Group, Item, PathItem
from pnp.draw.inspection import Fault, PlacedText
from pnp.draw.paints import Paints
from pnp.model.faces import InlineIcon, TextElement
from pnp.model.geometry import Area, Matrix, bounds_under, ellipse, rectangle
from pnp.text.decorations import Decoration
from pnp.text.extents import inked
from pnp.text.font import FontError
from pnp.text.runs import GlyphRun
from pnp.text.typeset import TextBlock, typeset

DrawIcon = Callable[[InlineIcon, Area, str, Matrix, float], list[Item]]


class Lettering:
    """The texts of one face."""

    def __init__(self, draw_icon: DrawIcon, paints: Paints, faults: list[Fault]) -> None:
        self.texts: list[PlacedText] = []
        self.blocks: dict[int, TextBlock] = {}  # those that are set already, by their element's identity
        self._draw_icon = draw_icon
        self._paints = paints
        self._faults = faults

    def draw(self, element: TextElement, matrix: Matrix, opacity: float, stamp: bool) -> list[Item]:
        try:
            items = (self._curved if element.along else self._straight)(element, matrix, opacity, stamp)
        except FontError as problem:
            self._error("bad-font", element, str(problem))
            return []
        if element.style.paint:
            items, painted = self._paints.letters(element, items, matrix, opacity)
            if painted:  # the checks find a text's runs among the items by their identity
                runs = tuple(painted.get(id(run), run) for run in self.texts[-1].runs)
                self.texts[-1] = replace(self.texts[-1], runs=runs)
        return items

    def _error(self, code: str, element: TextElement, message: str) -> None:
        self._faults.append(Fault("error", code, element.name, message))

    def _straight(self, element: TextElement, matrix: Matrix, opacity: float, stamp: bool) -> list[Item]:
        block = self.blocks.get(id(element)) or typeset(
            element.spans, element.style, element.area, element.obstacles
        )
        if not block.fits:
            self._error("text-overflow", element, _overflow(element, block))
        if block.missing:
            self._error("missing-glyph", element, _missing(block.missing))
        runs = block.runs if opacity == 1 else tuple(_faded(run, opacity) for run in block.runs)
        if block.extents:
            self.texts.append(PlacedText(element, matrix, runs, block.size, block.extents, stamp))
        items: list[Item] = [*runs, *(_decoration(each, opacity) for each in block.decorations)]
        for icon, area in block.icons:
            items += self._draw_icon(icon, area, element.name, matrix, opacity)
        return items

    def _curved(self, element: TextElement, matrix: Matrix, opacity: float, stamp: bool) -> list[Item]:
        from pnp.text.curved import typeset_along

        text = typeset_along(element.spans, element.style, element.area, element.along)
        if text.excess:
            message = (
                f"the text does not fit: at {round(text.size, 1):g} pt it is {excess_length(text.excess)} "
                f"too long for its curve; shorten it, enlarge the curve or {_shrinking(element)}"
            )
            self._error("text-overflow", element, message)
        if text.missing:
            self._error("missing-glyph", element, _missing(text.missing))
        items: list[Item] = []
        letters: list[tuple[GlyphRun, Matrix, Area]] = []
        for letter, bend in text.letters:
            if isinstance(letter, GlyphRun):
                run = _faded(letter, opacity)
                items.append(Group((run,), bend))
                if extent := inked((run,), ()):
                    letters.append((run, bend, bounds_under(extent, bend)))
            elif isinstance(letter, Decoration):
                items.append(Group((_decoration(letter, opacity),), bend))
            else:
                items.append(
                    Group(tuple(self._draw_icon(*letter, element.name, bend.then(matrix), opacity)), bend)
                )
        if letters:
            runs, bends, extents = zip(*letters, strict=True)
            self.texts.append(PlacedText(element, matrix, runs, text.size, extents, stamp, bends))
        return items + list(_over_outlines(letters))


def _over_outlines(letters: list[tuple[GlyphRun, Matrix, Area]]) -> Iterator[Item]:
    """Draws the letters again: on a curve each is drawn alone, so its outline covers the letter before."""
    for run, bend, _ in letters:
        if run.outline and run.outline_width:
            yield Group((replace(run, outline=None, outline_width=0.0),), bend)


def _faded(run: GlyphRun, opacity: float) -> GlyphRun:
    return replace(run, color=run.color.faded(opacity), outline=run.outline and run.outline.faded(opacity))


def _decoration(decoration: Decoration, opacity: float) -> PathItem:
    return PathItem(
        (ellipse if decoration.round else rectangle)(decoration.area), decoration.color.faded(opacity)
    )


def excess_length(millimetres: float) -> str:
    return f"{math.ceil(round(millimetres, 3) * 10) / 10:g} mm"


def _shrinking(element: TextElement) -> str:
    return "lower min_font_size" if element.style.min_size else "let it shrink with min_font_size"


def _overflow(element: TextElement, block: TextBlock) -> str:
    if element.is_pip:
        return "the text does not fit on its pip; shorten it, or give it an icon in `symbols`"
    area, (width, height) = element.area, block.needed
    excess = [
        f"{excess_length(need - room)} too {word}"
        for need, room, word in ((width, area.width, "wide"), (height, area.height, "tall"))
        if need > room + 1e-3
    ]
    room = "what `avoid` leaves of its" if element.obstacles else "its"
    message = (
        f"the text does not fit: at {round(block.size, 1):g} pt it is {' and '.join(excess) or 'too large'} "
        f"for {room} {round(area.width, 1):g} x {round(area.height, 1):g} mm box; shorten it, enlarge the "
        f"box or {_shrinking(element)}"
    )
    if len(word := block.wide_word) > 1 and not element.style.break_words:
        message += f"; or add `break_words: true`, to break '{word[:40]}' over two lines"
    return message


def _missing(characters: str) -> str:
    from pnp.text.sequences import is_joiner

    distinct = list(dict.fromkeys(characters))
    named = [
        (f"'{c}' " if c.isprintable() else "") + f"(U+{ord(c):04X} {unicodedata.name(c, '')}".strip() + ")"
        for c in distinct[:5]
    ]
    more = f" and {len(distinct) - 5} more" if len(distinct) > 5 else ""
    if any(map(is_joiner, distinct)):
        return (
            f"no font can draw the emoji made of {', '.join(named)}{more} as one picture; use an icon or a "
            "plain symbol in its place, or choose a font that has it"
        )
    return f"no font has {', '.join(named)}{more}; choose or install a font that does, or change the text"
