from collections import Counter
from itertools import pairwise

import ezdxf
import numpy as np
import pytest

from pnp import OptionError
from tests.support.exports import (
    BLUE,
    EVERY_KIND,
    GREEN,
    LANDSCAPE,
    PER_MM,
    RED,
    box_of,
    centre_of,
    entries,
    exported,
    image,
    length_of,
    svg_layers,
    told,
)
from tests.support.pages import color_bounds, page_sizes, rasterise
from tests.support.projects import write

SHAPES = """
components:
  a: {kind: token, shape: circle, size: 40, front: {background: "#ff0000"}}
  b: {kind: token, shape: star, size: 30, front: {background: green}}
  c: {kind: token, size: [20, 12], radius: 3, front: {background: "#0000ff"}}
"""


def layers(written, name):
    return svg_layers((written.folder / name).read_bytes())


@pytest.fixture(scope="module")
def everything(tmp_path_factory):
    return exported(tmp_path_factory.mktemp("everything"), EVERY_KIND, "cutter", paper="letter")


@pytest.mark.parametrize("machine", ["cricut", "silhouette", "laser"])
def test_cuts_lie_within_a_tenth_of_a_millimetre_of_the_print(here, machine):
    written = exported(here, SHAPES, "cutter", machine=machine, bleed=0)
    cuts = layers(written, f"{machine}/sheet-01.svg")["cut"]
    page = rasterise(written.folder / machine / "print.pdf", per_mm=12)
    pixels = np.asarray(page)
    for line, color in zip(cuts, (RED, GREEN, BLUE), strict=True):
        for start, end in pairwise(line):
            if (length := np.hypot(*(end - start))) > 0.2:
                # Clockwise, so the piece lies to the right. Half a pixel more, as edges are smoothed.
                step = np.array([start[1] - end[1], end[0] - start[0]]) / length * (0.1 + 0.5 / 12)
                inside, outside = (
                    pixels[tuple((((start + end) / 2 + s) * 12).astype(int))[::-1]] for s in (step, -step)
                )
                assert np.abs(inside - np.array(color)).max() < 64 and outside.min() > 190
    drawing = ezdxf.readfile(written.folder / machine / "sheet-01.dxf")
    assert not drawing.audit().has_errors
    drawn = drawing.modelspace().query("POLYLINE[layer=='cut']")
    for entity, line in zip(drawn, cuts, strict=True):
        assert entity.is_closed
        assert np.allclose([(x, 297 - y) for x, y, _ in entity.points()], line[:-1], atol=0.01)


def test_every_piece_is_on_a_sheet_within_each_machines_area(everything):
    areas = {
        "cricut": (13.46, 13.46, 202.44, 265.94),
        "silhouette": (12, 12, 203.9, 267.4),
        "laser": (6.35, 11, 209.55, 268.4),
    }
    for machine, (left, top, right, bottom) in areas.items():
        rows, cut = entries(everything.folder / machine), Counter()
        for name in (name for name in everything.files if name.startswith(machine) and name.endswith(".svg")):
            lines = layers(everything, name)["cut"]
            box = box_of(np.vstack(lines))
            assert (
                box[0] >= left + 1.49
                and box[1] >= top + 1.49
                and box[2] <= right - 1.49
                and box[3] <= bottom - 1.49
            )
            cut[name] = len(lines)
        holes = 2
        assert cut.total() == sum(int(row["quantity"]) for row in rows if row["front"]) + holes
        assert {row["component"] for row in rows if not row["front"]} == {"cubes"}
        assert sum(int(row["quantity"]) for row in rows if row["piece"] == "coins") == 7


def test_folds_are_scored_and_units_suit_the_machine(everything):
    assert any("score" in layers(everything, name) for name in everything.files if name.endswith(".svg"))
    assert b'viewBox="0 0 612 792"' in (everything.folder / "cricut/sheet-01.svg").read_bytes()
    assert b'viewBox="0 0 816 1056"' in (everything.folder / "laser/sheet-01.svg").read_bytes()


def test_silhouette_marks_are_as_published(everything):
    page = rasterise(everything.folder / "silhouette/print.pdf", per_mm=10)

    def marks(*crop):
        found = color_bounds(
            page.crop([round(edge * 10) for edge in crop]), (0, 0, 0), per_mm=10, tolerance=100
        )
        return [edge + crop[index % 2] for index, edge in enumerate(found)]

    assert marks(0, 0, 29.5, 29.5) == pytest.approx((10, 10, 15, 15), abs=0.15)
    assert marks(185.9, 0, 215, 29.5)[:3] == pytest.approx((185.9, 9.75, 206.15), abs=0.15)
    assert marks(0, 240, 11.5, 279)[:2] == pytest.approx((9.75, 249.4), abs=0.15)


@pytest.mark.parametrize(("size", "paper"), [(20, "a4"), ("[140, 250]", "a4"), ("poker", "letter")])
def test_silhouette_art_keeps_out_of_the_squares_that_the_sensor_searches(here, size, paper):
    body = f"components:\n  a: {{kind: token, size: {size}, count: 100, front: {{background: red}}}}"
    written = exported(here, body, "cutter", machine="silhouette", paper=paper)
    assert not any(finding.code == "cut-in-panels" for finding in written.findings)
    page = np.asarray(rasterise(written.folder / "silhouette/print.pdf", per_mm=10), int)
    art = page[..., 0] - page[..., 1] > 100
    assert art.any() and not (art[:299, :299].any() or art[:299, -299:].any() or art[-299:, :299].any())
    assert (page[:200, -200].max(axis=1) < 128).sum() == pytest.approx(5, abs=1)  # an arm of 0.5 mm


def test_laser_marks_are_in_both_the_print_and_the_cut_file(everything):
    page = np.asarray(rasterise(everything.folder / "laser/print.pdf", per_mm=10))
    marks = layers(everything, "laser/sheet-01.svg")["marks"]
    assert len(marks) == 6
    for x, y in ((line.mean(axis=0) * 10).astype(int) for line in marks):
        assert page[y, x].max() < 128


def test_a_cricut_picture_is_centred_on_its_cuts(here):
    written = exported(here, SHAPES, "cutter", machine="cricut")
    picture, cuts = image(written, "cricut/sheet-01.png"), layers(written, "cricut/sheet-01.svg")["cut"]
    assert picture.mode == "RGBA" and picture.getpixel((0, 0))[3] == 0
    whole, disc = np.reshape(box_of(np.vstack(cuts)), (2, 2)), np.reshape(box_of(cuts[0]), (2, 2))
    seen = np.array(centre_of(picture, RED)) - np.array(picture.size) / PER_MM / 2
    assert seen == pytest.approx(disc.mean(axis=0) - whole.mean(axis=0), abs=0.1)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_backs_lie_behind_their_fronts_with_the_printers_offset(here, flip):
    write(here, "printer.yaml", "format: 1\nback_offset: [1, -2]\n")
    file = (
        exported(here, LANDSCAPE, "cutter", machine="silhouette", flip=flip).folder / "silhouette/print.pdf"
    )
    assert np.allclose(page_sizes(file), [(210, 297)] * 2, atol=0.01)
    x, y = centre_of(rasterise(file, 0), RED, 4)
    behind = (210 - x + 1, y - 2) if flip == "long" else (x + 1, 297 - y - 2)
    assert centre_of(rasterise(file, 1), BLUE, 4) == pytest.approx(behind, abs=0.3)


def test_a_cricut_gets_each_back_as_a_piece_of_its_own(here):
    written = exported(here, LANDSCAPE, "cutter", machine="cricut")
    counts = {row["piece"]: int(row["quantity"]) for row in entries(written.folder / "cricut")}
    assert counts == {"Harbour": 2, "Harbour (back)": 2, "Mill": 1, "Mill (back)": 1}


def test_a_large_piece_is_cut_in_panels_that_add_up_with_their_folds(here):
    written = exported(
        here, "components:\n  a: {kind: screen, size: [400, 100], wing: 90}", "cutter", machine="laser"
    )
    found = [layers(written, name) for name in written.files if name.endswith(".svg")]
    sizes = [sorted(np.ptp(line, axis=0)) for sheet in found for line in sheet["cut"]]
    assert np.allclose(sizes, [(100, 200)] * 2, atol=0.01)
    assert [length_of(line) for sheet in found for line in sheet["score"]] == pytest.approx(
        [100, 100], abs=0.01
    )
    assert "2 panels" in told(written, "cut-in-panels")[0]


def test_panels_of_a_hollow_outline_have_no_cut_across_the_hollow(here):
    shape = "M 0 0 H 300 V 30 H 40 V 70 H 300 V 100 H 0 Z"
    body = f"components:\n  a: {{kind: board, size: [300, 100], shape: {shape}}}"
    written = exported(here, body, "cutter", machine="laser")
    lines = [line for name in written.files if name.endswith(".svg") for line in layers(written, name)["cut"]]
    assert sorted(map(length_of, lines)) == pytest.approx([360, 360, 720], abs=0.01)


def test_colours_and_machines_can_be_chosen_and_added(here):
    write(
        here,
        "layouts/data/cutters.yaml",
        "format: 1\ncutters:\n  plotter: {units: 90, areas: {A4: [100, 100]}}\n",
    )
    written = exported(here, SHAPES, "cutter", machine="plotter", cut_color="black")
    assert b'stroke="#000000"' in (written.folder / "plotter/sheet-01.svg").read_bytes()
    assert box_of(np.vstack(layers(written, "plotter/sheet-01.svg")["cut"]))[0] >= 55


def test_a_paper_whose_area_is_not_known_is_never_guessed(here):
    written = exported(here, SHAPES, "cutter", paper="a3")
    assert "Cricut" in told(written, "not-made")[0] and not (written.folder / "cricut").exists()
    with pytest.raises(OptionError, match="only for letter and a4"):
        exported(here, SHAPES, "cutter", paper="a3", machine="cricut")
