"""Advice for a piece that is tiled although it very nearly fits one page."""

import math
from collections.abc import Iterable

from msgspec.structs import replace

from pnp.display.drawing import Drawing
from pnp.model.printing import PrintOptions
from pnp.sheets.frames import plain_frames
from pnp.sheets.packing import Room

_NEAR = 10.0  # millimetres
_NARROWEST_MARGIN = 3  # the narrowest that many home printers manage


def near_miss(drawing: Drawing, options: PrintOptions, tiles: int) -> str:
    """Advice that completes a sentence starting with the piece's name.

    Blank if the piece is much too large.
    """
    width, height = min(_ways_to_lie(options), key=lambda room: _excess(drawing, room))
    if not 0 < (excess := _excess(drawing, (width, height))) <= _NEAR:
        return ""
    size = " x ".join(
        f"{own if own <= most else math.floor(most):.4g}"
        for own, most in ((drawing.width, width), (drawing.height, height))
    )
    advice = f"make it {size} mm or smaller"
    for margin in range(math.ceil(options.margin) - 1, _NARROWEST_MARGIN - 1, -1):
        if any(room.holds(drawing.width, drawing.height) for room in _rooms(replace(options, margin=margin))):
            advice += f", or use --margin {margin} if your printer prints that near the edge"
            break
    return (
        f"is {math.ceil(excess * 10 - 1e-6) / 10:g} mm too large for one sheet of {options.paper.name}, "
        f"so each copy is printed as {tiles} tiles to glue together; {advice}"
    )


def _rooms(options: PrintOptions) -> list[Room]:
    return [frame.room for frame in plain_frames(options)]


def _ways_to_lie(options: PrintOptions) -> Iterable[tuple[float, float]]:
    return (way for room in _rooms(options) for way in ((room.width, room.height), (room.height, room.width)))


def _excess(drawing: Drawing, room: tuple[float, float]) -> float:
    return max(drawing.width - room[0], drawing.height - room[1])
