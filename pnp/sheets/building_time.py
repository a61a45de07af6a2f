"""How long it takes to make a kit from its sheets. The rates are assumptions: nobody has timed a build."""

import math
from functools import cache
from itertools import pairwise

from pnp.display.drawing import Drawing
from pnp.model.geometry import flattened
from pnp.sheets.imposition import Imposition
from pnp.sheets.sheet import Block

# In seconds.
_SETTING_UP = 300
_SHEET = 45
_STRAIGHT_CUT = 8
_SHAPED_PIECE = 8
_SCISSORS_A_MILLIMETRE = 0.08
_FOLD = 25  # to score, crease and glue
_GLUING = 180  # a tile, a folded sheet or a separate back


def building_minutes(imposition: Imposition) -> int:
    """Rounded up: to five minutes, and past an hour to half an hour."""
    outline_seconds = cache(_outline_seconds)
    seconds: float = _SETTING_UP + _GLUING * len(imposition.loose_backs)
    for sheet in imposition.sheets:
        seconds += _SHEET + _GLUING * bool(sheet.fold)
        for block in sheet.blocks:
            fronts = [cutout.front for cutout in block.cutouts]
            if block.style.tile:
                seconds += _GLUING * len(fronts)
                continue
            if block.style.cutting == "straight":
                seconds += _STRAIGHT_CUT * _straight_cuts(block)
            else:
                seconds += sum(map(outline_seconds, fronts))
            if block.style.creased:
                seconds += _FOLD * sum(segment[0] == "M" for front in fronts for segment in front.folds)
    step = 5 if seconds <= 3600 else 30
    return step * math.ceil(seconds / 60 / step)


def _straight_cuts(block: Block) -> int:
    """Into strips, and then each strip into pieces. With bleed, neighbours share no cut."""
    rows, columns = block.grid.rows, block.grid.columns
    return 2 * rows + 2 * rows * columns if block.style.bleed else rows + 1 + rows * (columns + 1)


def _outline_seconds(drawing: Drawing) -> float:
    length = sum(math.dist(*ends) for line in flattened(drawing.cut) for ends in pairwise(line))
    return _SHAPED_PIECE + _SCISSORS_A_MILLIMETRE * length
