"""Elemental Cycle's pieces, as they are printed."""

import pytest

from pnp.display.bounds import ink_bounds
from pnp.display.drawing import Group
from pnp.display.visitor import leaves
from pnp.spec.printer import print_options
from pnp.targets.kit import Kit
from pnp.text.runs import GlyphRun
from tests.support.engines import bundled_game, bundled_painter

GAME = "elemental-cycle"


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_wheels_seam_cuts_through_no_words(tmp_path, paper):
    kit = Kit(bundled_game(GAME), print_options(tmp_path, {"paper": paper}), bundled_painter(GAME))
    wheel = next(placed for sheet in kit.imposition.sheets for placed in sheet.placements if placed.tile)
    words = [
        ink_bounds([Group((item,), place.matrix)])
        for item, place in leaves(wheel.cutout.front.items)
        if isinstance(item, GlyphRun)
    ]
    _, seam, _ = wheel.tile.tiling.xs
    assert words and not any(area.x - 2 < seam < area.right + 2 for area in words)
