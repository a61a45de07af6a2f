"""Layout settings for positions that depend on text, and so are worked out only when a face is drawn."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from pnp.model.paint import Paint

Align = Literal["start", "left", "center", "right", "justify"]  # start: left, or right for Hebrew and Arabic
VAlign = Literal["top", "middle", "bottom"]
Side = Literal["below", "above", "right_of", "left_of"]
Leader = Literal["", "dots", "line"]

OBSTACLE_ROW = 0.25  # millimetres


class TabStop(Struct, frozen=True):
    share: float  # of the text's width, from where its lines start
    offset: float  # millimetres added to that
    align: Literal["left", "center", "right"] = "left"
    leader: Leader = ""  # fills the space before it


class ParagraphStyle(Struct, frozen=True):
    """Lengths are in ems, so they shrink with the text."""

    indent: float = 0.0
    hang: float = 0.0  # how far the text before its first tab, a bullet or a number, stands out of the indent
    align: Align | None = None  # the text's own if None
    space_before: float = 0.0
    rule: bool = False  # a line across the box, in place of words


class Silhouette(Struct, frozen=True, cache_hash=True):
    """An outline, as its left and right edge in each row of OBSTACLE_ROW."""

    rows: tuple[tuple[float, float] | None, ...]


@lru_cache(maxsize=8192)  # a deck asks about one badge again and again
def _reach(silhouette: Silhouette, first: int, last: int) -> tuple[float, float] | None:
    if not (rows := list(filter(None, silhouette.rows[first : last + 1]))):
        return None
    lefts, rights = zip(*rows, strict=True)
    return min(lefts), max(rights)


class Obstacle(Struct, frozen=True):
    """A silhouette that text keeps clear of."""

    x: float  # what its edges are measured from
    y: float  # the top of its first row
    silhouette: Silhouette

    def between(self, top: float, bottom: float) -> tuple[float, float] | None:
        """How far left and right it reaches between two heights, if it is there at all."""
        if bottom < self.y:
            return None
        first, last = int((top - self.y) // OBSTACLE_ROW), int((bottom - self.y) // OBSTACLE_ROW)
        reach = _reach(self.silhouette, first if first > 0 else 0, last)
        return reach and (self.x + reach[0], self.x + reach[1])

    def moved(self, right: float, down: float) -> "Obstacle":
        return Obstacle(self.x + right, self.y + down, self.silhouette)


class Anchor(Struct, frozen=True):
    """Puts an element against the edge of others in the same layout, group or stack."""

    side: Side
    targets: tuple[str, ...]  # the last parts of their names
    distance: float


class Placement(Struct, frozen=True):
    """How an element's area is adjusted.

    Whatever is not fixed depends on its content or on the space left.
    """

    fixed_width: bool = False
    fixed_height: bool = False
    grow: float = 0.0  # its share of the room left in a stack
    anchors: tuple[Anchor, ...] = ()
    avoid: tuple[str, ...] = ()  # as for Anchor.targets, here or further out
    avoid_gap: float = 0.0
    same_size: bool = False  # its text shrinks alike on every piece of the component


class Stack(Struct, frozen=True):
    """Makes a group's elements follow one another."""

    direction: Literal["down", "right"] = "down"
    gap: float = 0.0
    padding: tuple[float, float, float, float] = (0.0, 0.0, 0.0, 0.0)  # top, right, bottom, left
    align: Literal["left", "center", "right"] | None = None  # None stretches the elements of a column
    valign: VAlign | None = None  # None stretches the shapes and stacks of a row
    spread: bool = False  # the room left goes between the elements
    wrap: bool = False
    min_height: float = 0.0
    min_font_size: float | None = None  # for the texts in it that have none
    text_scale: float = 1.0  # the largest that its texts are set at, as a share of their sizes
    fill: Paint | None = None
    stroke: Paint | None = None
    stroke_width: float = 0.0
    radius: float = 0.0
    grid: bool = False  # its stroke goes round each cell of its rows, as in a table
