"""Art that reaches the cut runs on into the bleed, and an export warns where it cannot."""

import pytest
from PIL import Image

import pnp
from pnp.targets.bleed import bare_sides
from tests.support.formats import Card
from tests.support.painting import PAPER, RED
from tests.support.projects import spec

NAVY = (0, 0, 128)
ROUND_THE_CUT = [(20, -2.5), (20, 42.5), (-2.5, 20), (42.5, 20), (-2.5, -2.5), (42.5, 42.5), (20, 0.05)]


@pytest.mark.parametrize(
    "front",
    [
        "{view: [63, 88], elements: {sky: {type: rect, box: trim, fill: navy}}}",
        "{elements: {sky: {type: image, box: trim, file: navy.png}}}",
    ],
)
def test_a_card_of_nearly_the_right_proportions_is_uploaded_navy_all_round(tmp_path, front):
    Image.new("RGB", (744, 1039), NAVY).save(tmp_path / "navy.png")
    game = spec(tmp_path, f"components:\n  cards: {{kind: card, size: poker, front: {front}}}\n")
    written = pnp.export(game, to="thegamecrafter")
    pictures = [Image.open(written.folder / name) for name in written.files if name.endswith(".png")]
    assert [(825 * 1125, NAVY)] in [picture.convert("RGB").getcolors() for picture in pictures]
    assert "no-bleed" not in [finding.code for finding in written.findings]


@pytest.mark.parametrize(
    "layout",
    [
        "{view: [750, 742], elements: {a: {type: rect, box: trim, fill: navy}}}",
        "elements: {a: {type: rect, box: [0.3, 0.3, 39.4, 39.4], fill: navy}}",
        "elements: {a: {type: polygon, points: [[0, 0], [40, 0], [40, 40], [0, 40]], fill: navy}}",
        "elements: {a: {type: path, d: M0 0V40H40V0, fill: navy}}",
        "{view: [40, 39.6], elements: {a: {type: group, box: trim, clip: rect, elements: "
        "{b: {type: rect, box: trim, rotate: 180, fill: navy}}}}}",
    ],
)
def test_other_ways_of_reaching_the_cut_run_on_too(tmp_path, layout):
    card = Card(tmp_path, layout)
    assert card.pdf.shows(NAVY, *ROUND_THE_CUT) and bare_sides(card.drawing) == []


def test_a_corner_banner_runs_on_only_where_it_meets_the_trim(tmp_path):
    card = Card(tmp_path, "elements: {a: {type: polygon, points: [[0, 0], [20, 0], [0, 20]], fill: red}}")
    assert card.pdf.shows(RED, (-2, -2), (18, -2), (-2, 18))
    assert card.pdf.shows(PAPER, (22, -2), (-2, 22), (12, 12))


@pytest.mark.parametrize(
    ("element", "sides"),
    [
        ("type: rect, box: [0, 0.6, 40, 38.8], fill: navy", ["top", "bottom"]),
        ("type: icon, icon: square-full, box: trim", ["top", "right", "bottom", "left"]),
        ("type: line, from: [0, 2], to: [40, 2], stroke_width: 4", ["top"]),
        ("type: rect, box: [0.6, 0.6, 38.8, 38.8], fill: navy", []),
        ("type: rect, box: [2, 2, 36, 36], fill: navy", []),
        ("type: rect, box: [0.7, 0.7, 38.6, 38.6], stroke_width: 0.4", []),
        ("type: rect, box: trim, stroke_width: 4", []),
        ("type: circle, at: [20, 4], size: 8, fill: navy", []),
    ],
)
def test_the_preflight_finds_the_edges_where_art_stops(tmp_path, element, sides):
    assert bare_sides(Card(tmp_path, f"elements: {{a: {{{element}}}}}").drawing) == sides


@pytest.mark.parametrize("target", ["thegamecrafter", "printshop"])
def test_an_export_warns_once_of_art_that_stops_at_the_cut(tmp_path, target):
    sky = "{type: rect, box: [0, 0.6, 100%, 50], fill: navy, when: n != 2}"
    body = f"components:\n  cards: {{kind: card, each: {{n: 1..3}}, front: {{elements: {{sky: {sky}}}}}}}\n"
    (finding,) = (f for f in pnp.export(spec(tmp_path, body), to=target).findings if f.code == "no-bleed")
    assert "'1', '3': the art at the top edge" in finding.message
