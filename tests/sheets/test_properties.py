from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.model.geometry import Area
from pnp.sheets.packing import Lot, Room, pack
from tests.support.sheets import PAPERS, POKER, flips_sideways, imposed, placed, stack, trim

SIZES = st.one_of(
    st.sampled_from([POKER, POKER[::-1], (20, 20), (44, 68), (197.3, 284.3), (203.2, 266.7)]),
    st.tuples(st.floats(8, 130), st.floats(8, 130)),
    st.tuples(st.floats(8, 600), st.floats(100, 500)),
)
STACKS = st.builds(
    lambda size, copies, **rest: stack(size, copies if max(size) < 140 else copies % 3, **rest),
    SIZES,
    st.integers(0, 25),
    backed=st.booleans(),
    round=st.booleans(),
    material=st.sampled_from(["card", "card", "paper"]),
)
OPTIONS = st.fixed_dictionaries(
    {
        "paper": st.sampled_from(PAPERS),
        "margin": st.sampled_from([6.35, 6.35, 0.0, 3.0, 15.0]),
        "backs": st.sampled_from(["duplex", "duplex", "fold", "none"]),
        "flip": st.sampled_from(["long", "short"]),
        "bleed": st.sampled_from([0.0, 0.0, 1.0, 3.175]),
        "back_offset": st.tuples(st.floats(-5, 5), st.floats(-5, 5)),
    }
)


def behind(point, sheet, options):
    """Where a point of a back ends up, seen from the front, after the fold or the printer's drift."""
    (x, y), paper = point, options["paper"]
    if sheet.fold:
        (x0, y0), (x1, _) = sheet.fold
        return (2 * x0 - x, y) if x0 == x1 else (x, 2 * y0 - y)
    x, y = x - options["back_offset"][0], y - options["back_offset"][1]
    return (paper.width - x, y) if flips_sideways(paper, options["flip"]) else (x, paper.height - y)


def parts_with_straight_cuts(areas):
    if len(areas) < 2:
        return True
    for start, end in (("x", "right"), ("y", "bottom")):
        ordered = sorted(areas, key=lambda area: getattr(area, start))
        reach = 0
        for index, area in enumerate(ordered):
            if index and getattr(area, start) >= reach - 1e-3:
                return parts_with_straight_cuts(ordered[:index]) and parts_with_straight_cuts(ordered[index:])
            reach = max(reach, getattr(area, end))
    return False


@settings(max_examples=150)
@given(st.lists(STACKS, max_size=6), OPTIONS)
def test_every_piece_is_placed_once_clear_of_the_others_with_its_back_behind_it(stacks, options):
    imposition = imposed(*stacks, **options)
    paper = options["paper"]
    page = Area(0, 0, paper.width, paper.height)
    by_piece = {each.cutout.piece: each for each in stacks}
    covered, backs = Counter(), Counter()
    for sheet in imposition.sheets:
        inked = [placed(b.style.window, p.front) for b in sheet.blocks for p in sheet.placements_of(b)]
        assert all(page.grown(-options["margin"]).holds(area, 0.01) for area in inked)
        assert page.holds(sheet.strip)
        assert not any(one.overlaps(other, 1e-3) for one, other in combinations([*inked, sheet.strip], 2))
        assert parts_with_straight_cuts(inked)
        for cutout, front, back, tile in sheet.placements:
            assert by_piece[cutout.piece].material == sheet.material
            width, height = cutout.front.width, cutout.front.height
            share = tile.area.width * tile.area.height / (width * height) if tile else 1
            (backs if cutout.part == "back" else covered)[cutout.piece] += share
            for matrix in filter(None, (front, back)):
                assert matrix.a * matrix.d - matrix.b * matrix.c == pytest.approx(1)
            if back:
                backs[cutout.piece] += share
                for x, y in Area(0, 0, width, height).corners():
                    landed = behind(back.apply(width - x, y), sheet, options)
                    assert landed == pytest.approx(front.apply(x, y), abs=0.01)
        plain = [trim(p) for p in sheet.placements if not p.back]
        assert not any(
            trim(p).grown(2.9).overlaps(area) for p in sheet.placements if p.back for area in plain
        )
    for piece, each in by_piece.items():
        if each.cutout.front.rectangular or not imposition.tilings:
            assert covered[piece] == pytest.approx(each.copies)
        else:  # a round board's empty corner tiles are left out
            assert each.copies * 0.78 <= covered[piece] <= each.copies + 1e-6
        wanted = each.cutout.back and options["backs"] != "none"
        assert backs[piece] == pytest.approx(covered[piece] if wanted else 0)
    sizes = [(page.width, page.height) for page in imposition.pages()]
    assert sizes == [(paper.width, paper.height)] * imposition.page_count


@given(
    st.lists(st.tuples(st.floats(5, 100), st.floats(5, 100), st.integers(0, 12), st.floats(0, 3)), max_size=8)
)
def test_the_packer_keeps_each_lots_clearance_in_any_rectangle(rows):
    room = Room(171.0, 235.0)
    lots = [Lot(width, height, count, (room,), clearance) for width, height, count, clearance in rows]
    counts = Counter()
    for filled in pack(lots):
        cells = [(cell, grid.lot) for grid in filled.grids for cell in grid.cells()]
        counts.update(lot for _, lot in cells)
        assert all(Area(0, 0, 171, 235).holds(cell, 1e-3) for cell, _ in cells)
        spaced = [cell.grown(lots[lot].clearance) for cell, lot in cells]
        assert not any(one.overlaps(other, 1e-3) for one, other in combinations(spaced, 2))
    assert [counts[index] for index in range(len(lots))] == [lot.count for lot in lots]
