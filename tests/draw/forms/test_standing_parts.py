"""Tuck boxes, standees, dials and screens, folded up."""

import math

import numpy as np
import pytest

from pnp.draw.cutouts import cutouts
from pnp.draw.painter import Painter
from pnp.model.geometry import flattened, path_bounds
from tests.support import parts
from tests.support.folding import crosses_itself, cut_of, fold, gap, numbers, places, regions_of


class Parts:
    def __init__(self, piece, index=0):
        self.piece, self.painter = piece, Painter()
        cutout = cutouts(piece, self.painter)[index]
        assert cutout.back is None
        self.net = cutout.front
        assert not crosses_itself(cut_of(self.net))
        self.regions = regions_of(self.net)

    def find(self, role, across=0.5, down=0.5):
        """The region that shows a point of a face, that point in the net, and the face's matrix."""
        face = self.painter.face(self.piece.faces[role])
        for matrix in places(self.net, face):
            point = matrix.apply(across * face.width, down * face.height)
            for region in self.regions:
                if region.holds(point) and (role != "base" or region not in self.figure):
                    yield region, point, matrix

    def region(self, role):
        return next(self.find(role))[0]

    def view(self, role):
        """In space: a face's middle, and the ways that it faces, reads and stands up."""
        region, point, matrix = next(self.find(role))
        turn = region.pose[:3, :3]
        return (
            region.at(point),
            region.print_faces,
            turn @ [matrix.a, matrix.b, 0],
            turn @ [-matrix.c, -matrix.d, 0],
        )


X, Y, Z = np.eye(3)


@pytest.mark.parametrize(
    "size", [(65.5, 90.9, 19), (43, 65, 3), (72, 122, 35), (90.9, 65.5, 70), (27, 27, 8)]
)
def test_a_tuck_box_closes_round_its_deck_with_each_face_upright(size):
    box = Parts(parts.box(*size))
    width, height, depth = size
    fold(box.regions, box.region("front"), lambda *_: 90)
    centre = box.view("front")[0] + Z * depth / 2
    expected = {
        "front": (depth, -Z, X, -Y),
        "back": (depth, Z, -X, -Y),
        "left": (width, -X, -Z, -Y),
        "right": (width, X, Z, -Y),
        "top": (height, -Y, X, Z),
        "bottom": (height, Y, X, -Z),
    }
    for role, (span, out, right, up) in expected.items():
        assert np.allclose(box.view(role), [centre + out * span / 2, out, right, up], atol=1e-6), role
    # Every panel and flap lies along a wall, so the whole inside is free for the cards.
    assert len(box.regions) == 13
    for region in box.regions:
        offsets = region.corners - centre
        assert (abs(offsets) <= np.divide(size, 2) + 1e-6).all()
        assert np.allclose(offsets @ region.print_faces, abs(region.print_faces) @ size / 2)
    (tab,) = (region for region in box.regions if region.holds(numbers(box.net.items)[1]))
    assert all(box.region("back").covers(corner) for corner in tab.corners)
    assert gap(numbers(box.net.notes)[1], box.region("back").flat) < 2.5
    notch = centre + np.array([0, 1 - height / 2, -depth / 2])
    (behind,) = (region for region in box.regions if region.covers(notch))
    assert behind is not box.region("front")


def test_a_poker_decks_box_fits_both_papers():
    net = Parts(parts.box()).net
    assert max(net.width, net.height) < 210 - 2 * 6.35


@pytest.mark.parametrize(
    ("figure", "base"),
    [
        (("rect", 20, 32, 3), ("rect", 20, 16)),
        (("rect", 30, 40), ("rect", 16, 16, 2)),
        (("drop", 18, 30), ("circle", 24, 24)),
        (("star", 30, 30), ("hex", 22, 19)),
        (("circle", 25, 25), ("triangle", 30, 26)),
    ],
)
def test_a_standee_stands_upright_over_the_middle_of_its_sole(figure, base):
    standee = Parts(parts.standee(figure, base))
    front, back = standee.figure = standee.region("front"), standee.region("back")
    sole = max(standee.regions, key=lambda region: max(y for _, y in region.flat))
    fold(standee.regions, front, lambda _, other, __: 180 if other in (back, sole) else -90)
    middle = standee.view("front")[0]
    assert np.allclose(standee.view("back"), [middle, Z, -X, -Y], atol=1e-6)
    ground = middle + Y * figure[2] / 2
    assert np.allclose(sole.corners[:, 1], ground[1])
    assert np.allclose(np.ptp(sole.corners, axis=0), [base[1], 0, base[2]], atol=1e-6)
    assert sole.covers(ground)
    feet = [region for region in standee.regions if region not in (front, back, sole)]
    assert len(feet) == 2
    for foot in feet:
        assert np.allclose(foot.print_faces, -Y)
        assert all(sole.covers(corner) for corner in foot.corners)
    for down in (0.3, 0.7):
        (at,) = (region.at(point) for region, point, _ in standee.find("base", 0.55, down) if region in feet)
        assert np.allclose(at, ground + X * 0.05 * base[1] + Z * (0.5 - down) * base[2])


@pytest.mark.parametrize(
    "dial",
    [parts.dial(), parts.dial(15, ("drop", 8, 12)), parts.dial(24, ("rect", 5, 16), "hex"), parts.dial(60)],
)
def test_a_dials_pointer_turns_in_its_hole_and_the_back_hides_it(dial):
    disc, pointer = Parts(dial, 0), Parts(dial, 1)
    fold(disc.regions, disc.region("front"), lambda *_: 180)
    centre = disc.view("front")[0]
    assert np.allclose(disc.view("back"), [centre, Z, -X, -Y], atol=1e-6)
    assert all(disc.region("back").covers(corner) for corner in disc.region("front").corners)
    hole = path_bounds(disc.net.inner_cuts)
    assert (*hole.centre, hole.width) == pytest.approx((*centre[:2], 6))

    blade = pointer.region("pointer")
    fold(pointer.regions, blade, lambda region, *_: 180 if region is blade else 0)
    pivot = pointer.view("pointer")[0]
    rim = gap(centre[:2], disc.region("front").flat)
    assert max(math.dist(corner, pivot) for corner in blade.corners) < rim
    ears = [region for region in pointer.regions if region is not blade and not region.covers(pivot)]
    assert len(ears) == 2
    assert np.allclose(sum(ear.corners.mean(axis=0) for ear in ears) / 2, pivot)
    for ear in ears:
        reaches = sorted(math.dist(corner, pivot) for corner in ear.corners)
        assert 2.7 < reaches[0] <= reaches[1] < 3, "the axle must turn, with little play"
        assert 5.5 < reaches[2] <= reaches[3] < rim - 1.8, "the ears must hold, and miss the glue"


def test_a_screen_has_two_folds_and_its_inside_as_a_back():
    piece, painter = parts.screen(240, 90, 55), Painter()
    (screen,) = cutouts(piece, painter)
    assert flattened(screen.front.folds) == [[(55, 0), (55, 90)], [(185, 0), (185, 90)]]
    assert screen.back.folds == screen.front.folds
    assert screen.back.items == painter.face(piece.faces["back"]).items
