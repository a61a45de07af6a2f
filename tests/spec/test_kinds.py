import pytest

from pnp.model.forms import D4_CORNERS
from pnp.model.geometry import path_bounds
from pnp.model.shapes import outline
from tests.support.projects import game, leaves, texts


def piece(tmp_path, keys, more=""):
    return game(tmp_path, f"components: {{it: {{{keys}}}{more}}}").components["it"].pieces[0]


@pytest.mark.parametrize(
    ("keys", "size"),
    [
        ("kind: card", (63.5, 88.9)),
        ("kind: card, size: Poker landscape", (88.9, 63.5)),
        ("kind: card, size: [2.5in, 3.5in]", (63.5, 88.9)),
        ("kind: card, size: 63x88", (63, 88)),
        ("kind: token, size: 20, shape: hex", (20, 17.3205)),
        ("kind: token, size: 20, shape: M 0 0 H 4 L 0 2 Z", (20, 10)),
    ],
)
def test_sizes(tmp_path, keys, size):
    shape = piece(tmp_path, keys).faces["front"].shape
    assert path_bounds(outline(shape)) == pytest.approx((0, 0, *size), abs=1e-3)


def test_the_back_of_a_lopsided_piece_is_its_mirror_image(tmp_path):
    faces = piece(tmp_path, "kind: token, size: 20, shape: M 0 0 H 4 L 0 2 Z, back: {background: red}").faces
    assert [step[1:] for step in outline(faces["back"].shape)[:3]] == [(20, 0), (0, 0), (20, 10)]


def test_a_die_shows_pips_unless_its_faces_are_something_else(tmp_path):
    die = piece(tmp_path, "kind: die, faces: [1, 2, 2, 2, 3, 6]")
    assert [len(list(leaves(face.elements))) for face in die.faces.values()] == [1, 2, 2, 2, 3, 6]
    assert (die.form.plain, piece(tmp_path, "kind: die").form.plain) == (False, True)
    d12 = piece(tmp_path, "kind: die, faces: 1..12").faces
    assert [n for n in range(1, 13) if len(list(leaves(d12[f"side{n}"].elements))) == 2] == [6, 9]


def test_a_d4_has_three_results_on_each_side_but_one_on_each_chit(tmp_path):
    sides = piece(tmp_path, "kind: die, faces: [a, b, c, d]").faces.values()
    assert [texts(side) for side in sides] == [["abcd"[n] for n in corners] for corners in D4_CORNERS]
    chits = piece(tmp_path, "kind: die, faces: [a, b, c, d, e], form: chits").faces.values()
    assert [texts(chit) for chit in chits] == [[letter] for letter in "abcde"]


def test_a_box_grows_with_its_deck(tmp_path):
    def box(cards):
        return piece(
            tmp_path,
            "kind: box, holds: deck",
            f", deck: {{kind: card, size: poker landscape, count: {cards}}}",
        ).form

    assert (box(50).width, box(50).height, box(50).depth, box(100).depth) == pytest.approx(
        (65.5, 90.9, 18, 34)
    )


def test_a_sides_background_is_painted_once(tmp_path):
    side = piece(tmp_path, "kind: die, faces: 1..12, face: {extends: die-number, background: navy}").faces[
        "side1"
    ]
    assert (side.background.hex, len(list(leaves(side.elements)))) == ("#000080", 1)


def test_a_pipped_die_spells_out_what_pips_cannot_show(tmp_path):
    sides = piece(tmp_path, "kind: die, faces: [1, 7, shark, '', 0, 6], face: die-pips").faces.values()
    assert [texts(side) for side in sides] == [[], ["7"], ["shark"], [], [], []]
