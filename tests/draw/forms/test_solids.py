"""Dice and pyramids, folded up."""

import math
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.display.drawing import PathItem
from pnp.draw.cutouts import cutouts
from pnp.draw.painter import Painter
from pnp.model.forms import D4_CORNERS
from pnp.model.geometry import Area, encloses, flattened, transformed
from tests.support import parts
from tests.support.folding import (
    crosses_itself,
    cut_of,
    fold,
    gap,
    numbers,
    pairs,
    places,
    printed,
    regions_of,
)

# The cosine of the angle between two sides of each regular solid.
DIHEDRAL = {4: 1 / 3, 6: 0, 8: -1 / 3, 12: -(5**0.5) / 5, 20: -(5**0.5) / 3}
USUAL = [(4, 25), (4, 16), (6, 18), (6, 12), (8, 20), (12, 12), (12, 20), (20, 16), (20, 25)]


class Folded:
    def __init__(self, piece, cosine):
        """`cosine(self, edge)` tells the angle between the sides that meet at an edge of the net."""
        painter = Painter()
        (cutout,) = cutouts(piece, painter)
        assert cutout.back is None
        self.net = net = cutout.front
        regions = regions_of(net)
        self.tabs = {n: next(r for r in regions if r.holds(at)) for n, at in numbers(net.items).items()}
        self.walls = [region for region in regions if region not in self.tabs.values()]
        self.sides = []  # each side's region, and its corners in the order that its face has them
        for face in map(painter.face, piece.faces.values()):
            (matrix,) = places(net, face)
            assert matrix.a * matrix.d - matrix.b * matrix.c == pytest.approx(1), "mirrored or scaled"
            outline = flattened(transformed(face.cut, matrix))[0][:-1]
            (region,) = (r for r in regions if r.holds(np.mean(outline, axis=0)))
            assert len(region.flat) == len(outline)
            assert all(min(math.dist(a, b) for b in region.flat) < 1e-3 for a in outline)
            self.sides.append((region, outline))
        fold(regions, self.walls[0], lambda _a, _b, edge: 180 - math.degrees(math.acos(cosine(self, edge))))


def folded_die(sides, edge):
    return Folded(parts.die(sides, edge), lambda *_: DIHEDRAL[sides])


def folded_pyramid(width, height):
    at_base = width / (2 * 3**0.5) / height

    def cosine(folded, edge):
        apexes = [outline[0] for _, outline in folded.sides]
        rises = any(math.dist(end, apex) < 1e-3 for end in edge for apex in apexes)
        return (1 - 3 * at_base**2) / 2 if rises else at_base

    return Folded(parts.pyramid(width, height), cosine)


def same(a, b):
    return math.dist(a, b) < 1e-3


def assert_builds(folded):
    net, walls = folded.net, folded.walls
    cut = cut_of(net)
    assert not crosses_itself(cut)
    assert all(Area(0, 0, net.width, net.height).holds(Area(*point, 0, 0)) for point in cut)
    centre = np.mean([wall.corners.mean(axis=0) for wall in walls], axis=0)
    assert all(wall.print_faces @ (wall.corners[0] - centre) > 0 for wall in walls)
    rims = [(wall, edge, wall.at(edge[0]), wall.at(edge[1])) for wall in walls for edge in pairs(wall.flat)]
    joints = [(p, q) for p, q in combinations(rims, 2) if same(p[2], q[3]) and same(p[3], q[2])]
    assert sorted(id(rim) for joint in joints for rim in joint) == sorted(map(id, rims)), "it does not close"
    seams = [(p, q) for p, q in joints if p[1] != q[1][::-1]]
    notes = numbers(net.notes)
    assert sorted(notes) == sorted(folded.tabs) == list(range(1, len(seams) + 1))
    for p, q in seams:
        ((number, tab, mate),) = (
            (number, tab, mate)
            for number, tab in folded.tabs.items()
            for own, mate in ((p, q), (q, p))
            if own[1][::-1] in pairs(tab.flat)
        )
        assert all(mate[0].covers(corner) for corner in tab.corners), "the tab does not lie behind its mate"
        spot = notes[number]
        assert not encloses([cut], spot)
        assert gap(spot, cut) > 1.9
        assert Area(0, 0, net.width, net.height).holds(Area(*spot, 0, 0).grown(1.5))
        free = [edge for wall in walls for edge in pairs(wall.flat) if edge in pairs(cut)]
        pointed_at = _leader_start(net, spot) or spot
        assert gap(pointed_at, mate[1]) < min(gap(pointed_at, edge) for edge in free) + 0.1


def _leader_start(net, spot):
    for item, matrix in printed(net.notes):
        if isinstance(item, PathItem) and item.stroke:
            ((start, end),) = flattened(transformed(item.path, matrix))
            if math.dist(end, spot) < 0.1:
                return start
    return None


@pytest.mark.parametrize(("sides", "edge"), [*USUAL, *((n, e) for n in DIHEDRAL for e in (8, 60))])
def test_a_die_closes_with_one_numbered_tab_on_each_seam(sides, edge):
    folded = folded_die(sides, edge)
    assert len(folded.walls) == sides
    assert_builds(folded)


@settings(max_examples=25, deadline=None)
@given(st.floats(8, 80), st.floats(0.4, 20))
def test_a_pyramid_of_any_height_closes(width, steepness):
    folded = folded_pyramid(width, width * steepness)
    assert len(folded.walls) == 4
    assert_builds(folded)
    first, *others = (region.at(outline[0]) for region, outline in folded.sides)
    assert all(same(first, apex) for apex in others)


@pytest.mark.parametrize(("sides", "edge"), USUAL)
def test_usual_dice_have_deep_tabs_and_fit_both_papers(sides, edge):
    folded = folded_die(sides, edge)
    for tab in folded.tabs.values():
        (a, b) = max(pairs(tab.flat), key=lambda ends: math.dist(*ends))
        assert max(gap(point, [a, b]) for point in tab.flat) > 5 - 1e-6
    short, long = sorted((folded.net.width, folded.net.height))
    assert short < 210 - 2 * 6.35
    assert long < 279.4 - 2 * 6.35


@pytest.mark.parametrize("sides", [6, 8, 12, 20])
def test_opposite_sides_add_up_alike(sides):
    facing = [region.print_faces for region, _ in folded_die(sides, 16).sides]
    assert all(same(a, -b) for a, b in zip(facing, reversed(facing), strict=True))


def test_the_three_sides_at_each_corner_of_a_d4_agree():
    read = {}
    for (region, outline), results in zip(folded_die(4, 25).sides, D4_CORNERS, strict=True):
        for point, result in zip(outline, results, strict=True):
            read.setdefault(result, []).append(region.at(point))
    assert all(len(at) == 3 and same(at[0], at[1]) and same(at[0], at[2]) for at in read.values())
    assert not any(same(a[0], b[0]) for a, b in combinations(read.values(), 2))
