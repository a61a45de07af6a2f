import pytest
from msgspec.structs import replace

from pnp.model.fingerprint import fingerprint
from pnp.model.forms import Die, Form, Screen, TuckBox
from tests.support.projects import game

CARD = """
version: "0.7"
components:
  cards:
    kind: card
    rows: [{name: Scout, cost: 1}]
    front: unit
    back: {background: navy}
layouts:
  unit:
    background: ivory
    elements:
      frame: {type: rect, stroke: teal, radius: 2}
      leaf: {type: path, d: M 6 12 Q 30 -4 54 12 Z, fill: green}
      art: {type: image, file: a.png, box: [5, 20, 50, 30], fit: cover}
      cost: {type: group, at: [10, 10], size: 10, rotate: 10, elements: {n: {type: text, text: "{{ cost }}"}}}
      name: {type: text, text: "**{{ name }}** :fire:", markup: true, valign: bottom}
      foot: {type: group, elements: {v: {type: text, text: "{{ game.version }}", stamp: true}}}
"""


def printed(folder, body, art=b"art"):
    folder.mkdir(exist_ok=True)
    for name in ("a.png", "b.png"):
        (folder / name).write_bytes(art)
    return fingerprint(next(game(folder, body).printed_pieces()))


def test_version_1_never_changes(tmp_path):
    """Users' print records hold these. If this fails, restore the hash or add a version and read both."""
    assert printed(tmp_path, CARD) == "30fc040aa278ba1cd8a5f78c051a097d"


@pytest.mark.parametrize(
    ("old", "new"),
    [("cards:", "units:"), ("unit", "soldier"), ("frame:", "edge:"), ("a.png", "b.png"), ("0.7", "0.8"),
     ("cost: 1}", "cost: 1, notes: unused}"), ("kind: card", "kind: card\n    count: 3"),
     ("teal", '"#008080"'),
     ("kind: card", "kind: card\n    size: [2.5in, 3.5in]"), ("navy}", "navy, decoration: true}")],
)  # fmt: skip
def test_what_is_not_printed_does_not_count(tmp_path, old, new):
    assert printed(tmp_path / "one", CARD) == printed(tmp_path / "other", CARD.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new"),
    [("Scout", "Scouts"), ("cost: 1}", "cost: 01}"), ("navy", "blue"), ("ivory", "white"), ("-4 54", "-5 54"),
     ("kind: card", "kind: card\n    size: bridge"), ("rotate: 10", "rotate: 11"), (":fire:", ":leaf:"),
     ("fit: cover", "fit: contain"), (", stamp: true", ""), ("    back: {background: navy}\n", "")],
)  # fmt: skip
def test_what_is_printed_counts(tmp_path, old, new):
    assert printed(tmp_path, CARD) != printed(tmp_path, CARD.replace(old, new))


def test_art_counts_by_its_bytes(tmp_path):
    other = b"other art"
    assert printed(tmp_path / "one", CARD) != printed(tmp_path / "other", CARD, other)


def with_form(tmp_path, form):
    (tmp_path / "a.png").write_bytes(b"art")
    return replace(next(game(tmp_path, CARD).printed_pieces()), form=form)


def test_a_form_with_no_encoding_is_an_error(tmp_path):
    class Tray(Form, frozen=True):
        depth: float

    with pytest.raises(TypeError, match="Tray has no encoding"):
        fingerprint(with_form(tmp_path, Tray(12.0)))


def test_a_parameter_that_the_encoding_does_not_list_is_an_error(tmp_path):
    class RoofedScreen(Screen, frozen=True):
        roof: float = 0.0

    with pytest.raises(TypeError, match="differ in: roof"):
        fingerprint(with_form(tmp_path, RoofedScreen(40.0)))


def test_a_class_can_be_renamed(tmp_path):
    class Shield(Screen, frozen=True):
        pass

    screen, shield, wider = (
        fingerprint(with_form(tmp_path, form)) for form in (Screen(40.0), Shield(40.0), Shield(41.0))
    )
    assert screen == shield != wider


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        (Screen(40.0), "3e732aae2738297f9dda885b57e34ab2"),
        (Die((), 16.0, "chits"), "15629bca97de52c0a1d8fcc1623612ae"),
        (TuckBox(66.0, 91.0, 20.0, (), 50), "672c2c9cab75e8538d862573e66098eb"),
    ],
)
def test_forms_at_version_1_never_change(tmp_path, form, expected):
    assert fingerprint(with_form(tmp_path, form)) == expected
