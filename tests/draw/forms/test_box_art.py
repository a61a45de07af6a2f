"""A tuck box in one picture, or with six sides of its own."""

import numpy as np
import pytest
from PIL import Image

import pnp
from pnp.display.drawing import Page
from pnp.draw.cutouts import cutouts
from pnp.draw.painter import Painter
from pnp.model.geometry import flattened, path_bounds
from pnp.model.printing import PrintOptions
from pnp.render.png import page_images
from pnp.targets.kit import Kit
from tests.support.exports import exported, image
from tests.support.pages import page_texts
from tests.support.painting import Print
from tests.support.projects import game, spec

WIDTH, HEIGHT, DEPTH = 40, 60, 20
BOX = f"components:\n  box:\n    kind: box\n    size: [{WIDTH}, {HEIGHT}, {DEPTH}]\n"
# Where each side's top left corner lies in the picture, which is 120 x 100 mm.
CORNERS = {
    "back": (0, 20),
    "left": (40, 20),
    "front": (60, 20),
    "right": (100, 20),
    "top": (60, 0),
    "bottom": (60, 80),
}


@pytest.fixture
def folder(tmp_path):
    """With a picture whose red is twice its x in millimetres, and whose green is twice its y."""
    ramps = Image.frombytes(
        "RGB", (240, 200), bytes(v for y in range(200) for x in range(240) for v in (x, y, 200))
    )
    ramps.resize((960, 800)).save(tmp_path / "wrap.png")
    return tmp_path


def the_box(loaded):
    return loaded.components["box"].pieces[0]


def marked_share_of_folds(loaded):
    """On the printed sheet, along the fold between the left side and the front."""
    kit = Kit(loaded, PrintOptions(backs="none"), Painter())
    (sheet,) = kit.imposition.sheets
    ((cutout,), (matrix,)) = sheet.blocks[0].cutouts, list(sheet.blocks[0].fronts())[:1]
    (picture,) = page_images(list(kit.imposition.pages()), dpi=254)
    net = path_bounds(cutout.front.cut)
    x, top = net.x + WIDTH + DEPTH, net.centre[1] - HEIGHT / 2
    points = [matrix.apply(x, top + step / 2) for step in range(4, 2 * HEIGHT - 4)]
    blues = np.asarray(picture, int)[..., 2]  # the picture's blue is 200 everywhere
    near = (
        blues[round(y * 10) - 1 : round(y * 10) + 2, round(x * 10) - 1 : round(x * 10) + 2] for x, y in points
    )
    return sum(abs(patch - 200).max() > 3 for patch in near) / len(points)


def test_each_side_shows_its_part_of_the_picture(folder):
    faces = the_box(game(folder, BOX + "    wrap: wrap.png\n")).faces
    for role, (x, y) in CORNERS.items():
        printed = Print(faces[role], bleed=2)
        assert printed.faults == () and printed.shows((2 * (x + 5), 2 * (y + 5), 200), (5, 5), within=3)
    assert Print(faces["front"], bleed=2).shows((117, 50, 200), (-1.5, 5), within=3)


def test_its_folds_are_marked_beside_it_and_not_on_the_art(folder):
    loaded = game(folder, BOX + "    wrap: wrap.png\n")
    (cutout,) = cutouts(the_box(loaded), Painter())
    net, (notes,) = cutout.front, cutout.front.notes
    marks = [[notes.matrix.apply(*end) for end in mark] for mark in flattened(notes.items[-1].path)]
    for (x, y), (_, other_y) in flattened(net.folds):
        axis, at = (1, y) if abs(y - other_y) < 0.01 else (0, x)
        assert sum(all(abs(end[axis] - at) < 0.01 for end in mark) for mark in marks) == 2
    assert marked_share_of_folds(loaded) == 0
    assert marked_share_of_folds(game(folder, BOX + "    wrap: wrap.png\n    folds: lines\n")) > 0.3
    assert marked_share_of_folds(game(folder, BOX)) > 0.3


def test_a_print_service_that_cuts_it_from_card_prints_no_folds_on_the_art(folder):
    def dark_pixels_on_the_art(keys):
        written = exported(folder, f"{BOX}    front: {{background: red}}\n{keys}", "thegamecrafter")
        (face,) = written.folder.glob("*/slug-01[[]face*.png")
        pixels = np.asarray(image(written, face).convert("RGB"))
        rows, columns = np.nonzero((pixels == (255, 0, 0)).all(axis=2))
        middle = int(np.median(rows))
        return (pixels[middle - 60 : middle + 60, columns.min() + 50 : columns.max() - 50, 0] < 240).sum()

    assert dark_pixels_on_the_art("    folds: marks\n") == 0 < dark_pixels_on_the_art("")


def test_the_guide_says_how_to_score_it(folder):
    written = pnp.build(spec(folder, BOX + "    wrap: wrap.png\n"), format="pdf")
    assert "short mark" in " ".join(" ".join(page_texts(written.folder / "guide.pdf")).split())
    assert written.findings == ()


def test_six_sides_can_each_have_a_layout(folder):
    colors = dict(
        zip(CORNERS, ["#100000", "#200000", "#300000", "#400000", "#500000", "#600000"], strict=True)
    )
    sides = "".join(f'    {role}: {{background: "{color}"}}\n' for role, color in colors.items())
    box = the_box(game(folder, BOX + sides + "    side: {background: blue}\n"))
    assert {role: face.background.hex for role, face in box.faces.items()} == colors
    assert box.form.fold_marks


def test_no_white_hairline_shows_at_a_fold_between_dark_sides(tmp_path):
    dark = "".join(f"    {side}: {{background: black}}\n" for side in ("front", "back", "side", "end"))
    net = cutouts(the_box(game(tmp_path, BOX + dark)), Painter())[0].front
    (picture,) = page_images([Page(net.width, net.height, net.items)], dpi=100)
    left, middle = path_bounds(net.cut).x, picture.height // 2
    start, end = (round((left + x) * picture.width / net.width) for x in (1, 2 * (WIDTH + DEPTH) - 1))
    assert np.asarray(picture)[middle, start:end].max() < 8
