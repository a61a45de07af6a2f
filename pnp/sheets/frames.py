"""The ways to divide a page between the pieces, the label strip and a fold."""

from msgspec import Struct

from pnp.model.findings import OptionError
from pnp.model.geometry import INCH, Area, Matrix, mirror_x, mirror_y
from pnp.model.printing import Paper, PrintOptions
from pnp.sheets.packing import Room

STRIP_LINE = 3.2  # the height of one line of the label strip
STRIP_CLEARANCE = 2.1  # from the strip to the pieces
TIGHT_CLEARANCE = 0.6  # the same, beside a piece that fills the page
MARK_CLEARANCE = (
    1.5  # from the strip to a crop mark or a fold, which could be mistaken for a tick of the ruler
)
_FOLD_GUTTER = 3.0  # from the fold to the pieces on either side
PRINTER_REACH = INCH / 4  # any home printer can print this close to the edge
_ONE_LINE_STRIP = 115.0  # a shorter strip puts the ruler on a line of its own
_SHORTEST_STRIP = 45.0
_SMALLEST_ROOM = 20.0


class Frame(Struct, frozen=True, eq=False):
    room: Room
    x: float  # of the room, on the page
    y: float
    strip: Area
    side_strip: bool  # up the right edge, not along the foot
    folded: bool = False  # in half, across the strip; the room is the right or lower half


def turned_over(paper: Paper, *, like_a_book: bool) -> Matrix:
    """Maps a point of the paper to the point behind it, once the sheet is turned over or folded."""
    return mirror_x(paper.width) if like_a_book else mirror_y(paper.height)


def duplex_flip(options: PrintOptions) -> Matrix:
    """As the printer turns a sheet. The upright edge of landscape paper is the short one."""
    paper = options.paper
    return turned_over(paper, like_a_book=(options.flip == "long") == (paper.height >= paper.width))


def plain_frames(options: PrintOptions) -> list[Frame]:
    """First the frames whose strip any printer can print, then those with it nearer the edge."""
    frames = [
        frame for tight in (False, True) for side in (False, True) if (frame := _frame(options, side, tight))
    ]
    if all(frame.room.last_resort for frame in frames):
        paper = options.paper
        raise OptionError(
            f"paper of {paper.width:g} x {paper.height:g} mm with a margin of {options.margin:g} mm leaves "
            "no room for pieces and a label; choose a larger --paper or a smaller --margin"
        )
    if any(options.bleed > min(frame.room.width, frame.room.height) / 4 for frame in frames):
        raise OptionError(
            f"a bleed of {options.bleed:g} mm leaves too little of this paper for the pieces; "
            "choose a smaller --bleed (3 mm is usual) or a larger --paper"
        )
    return frames


def folded_frames(options: PrintOptions) -> list[Frame]:
    frames = []
    for frame in plain_frames(options):
        room, x, y = frame.room, frame.x, frame.y
        if frame.side_strip:
            y = options.paper.height / 2 + _FOLD_GUTTER
            half = Room(room.width, room.height / 2 - _FOLD_GUTTER)
        else:
            x = options.paper.width / 2 + _FOLD_GUTTER
            half = Room(room.width / 2 - _FOLD_GUTTER, room.height)
        if not room.last_resort:
            frames.append(Frame(half, x, y, frame.strip, frame.side_strip, folded=True))
    return frames


def _frame(options: PrintOptions, side: bool, tight: bool) -> Frame | None:
    paper, margin = options.paper, options.margin
    along, across = (paper.height, paper.width) if side else (paper.width, paper.height)
    edge = min(max(margin, 4.0), PRINTER_REACH)
    length = along - 2 * edge
    depth = STRIP_LINE if length >= _ONE_LINE_STRIP else 2 * STRIP_LINE
    reserved = 1.0 + depth + TIGHT_CLEARANCE if tight else edge + depth + STRIP_CLEARANCE
    span, reach = along - 2 * margin, across - margin - max(margin, reserved)
    if length < _SHORTEST_STRIP or min(span, reach) < _SMALLEST_ROOM:
        return None
    start = across - edge - depth
    if side:
        return Frame(Room(reach, span, tight), margin, margin, Area(start, edge, depth, length), True)
    return Frame(Room(span, reach, tight), margin, margin, Area(edge, start, length, depth), False)
