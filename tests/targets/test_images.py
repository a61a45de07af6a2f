import csv

import pytest

from tests.support.exports import BLUE, EVERY_KIND, LANDSCAPE, RED, centre_of, exported, image, told

DECK = """
components:
  a:
    kind: card
    each: {n: 1..26}
    count: "{{ n }}"
    front: {background: "rgb({{ n }}, 0, 0)"}
    back: {background: "rgb(0, {{ n % 3 }}, 0)"}
"""


def table(written, name="images.csv"):
    with (written.folder / name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_each_face_is_at_its_stated_place_on_a_sheet_of_at_most_4096_pixels(here):
    written = exported(here, DECK, "images")
    rows = table(written)
    sheets = {name: image(written, name) for name in {row["sheet"] for row in rows}}
    assert {name: sheet.size for name, sheet in sheets.items()} == {
        **{f"sheets/{stem}.1.6x4.png": (3810, 3556) for stem in ("a", "a-backs")},
        **{f"sheets/{stem}.2.2x1.png": (1270, 889) for stem in ("a", "a-backs")},
    }
    assert len(rows) == 52
    for row in rows:
        n, (down, across) = int(row["count"]), divmod(int(row["index"]) - 1, int(row["columns"]))
        color = (n, 0, 0) if row["side"] == "front" else (0, n % 3, 0)
        cell = sheets[row["sheet"]].crop((635 * across, 889 * down, 635 * (across + 1), 889 * (down + 1)))
        assert cell.getcolors() == [(635 * 889, color)]
    face = image(written, rows[4]["file"])
    assert (face.size, face.getpixel((0, 0))) == ((635, 889), (5, 0, 0))  # ten pixels a millimetre


def test_jpegs_at_a_chosen_resolution_are_upright_on_both_sides(here):
    written = exported(here, LANDSCAPE, "images", format="jpeg", dpi=100)
    front, back = image(written, "cards/Mill.jpg"), image(written, "cards/Mill-back.jpg")
    assert (front.format, front.size, back.size, front.info["dpi"]) == (
        "JPEG",
        (350, 250),
        (350, 250),
        (100, 100),
    )
    assert centre_of(front, RED, 100 / 25.4) == pytest.approx((78.9, 10), abs=0.2)
    assert centre_of(back, BLUE, 100 / 25.4) == pytest.approx((10, 10), abs=0.2)


def test_every_kind_has_its_faces_and_an_outline_stays_clear(here):
    written = exported(here, EVERY_KIND, "images", format="jpeg", dpi=60)
    rows = table(written)
    assert {row["file"] for row in rows} | {row["sheet"] for row in rows} < set(written.files)
    assert [row["side"] for row in rows if row["component"] == "wind"] == [f"side{n}" for n in range(1, 7)]
    assert [row["file"] for row in rows if row["component"] == "cards" and row["side"] == "back"] == [
        "cards/back.jpg"
    ] * 2
    coin = image(written, "coins/coins.png")
    assert (coin.getpixel((0, 0))[3], coin.getpixel((22, 22))) == (0, (255, 215, 0, 255))
    assert any("coins" in message for message in told(written, "kept-as-png"))


def test_a_large_board_is_kept_within_4000_pixels_with_a_note(here):
    written = exported(here, "components:\n  a: {kind: board, size: [800, 40]}", "images")
    assert image(written, "a/a.png").size == (4000, 200)
    assert "127 dpi" in told(written, "lower-resolution")[0]


def test_a_deck_has_a_table_for_playingcards_io(here):
    body = LANDSCAPE.replace("Harbour", '"=Café, old"')
    written = exported(here, body, "images", dpi=20, base_url="https://example.com/game/")
    assert table(written, "playingcards/cards.csv") == [
        {
            "label": " =Café, old",
            "image": "https://example.com/game/cards/Caf%C3%A9-old.png",
            "item-count": "2",
        },
        {"label": "Mill", "image": "https://example.com/game/cards/Mill.png", "item-count": "1"},
    ]
    assert "cards/Café-old.png" in written.files and table(written)[0]["piece"] == "'=Café, old"


def test_the_back_of_a_lopsided_piece_is_its_mirror_image(here):
    body = "components: {a: {kind: token, size: 30, shape: M0 0 L30 30 L0 30 Z, back: {background: blue}}}"
    written = exported(here, body, "images")
    corners = [image(written, row["file"]).getpixel((20, 60))[3] for row in table(written)]
    assert corners == [255, 0]


def test_no_name_takes_the_place_of_a_back_or_of_a_sheet_of_backs(here):
    body = """
    components:
      a: {kind: token, each: {c: [red, blue]}, back: {background: "{{ c }}"}}
      a-backs: {kind: token, rows: [{name: back}, {name: x}], back: {background: blue}}
    """
    written = exported(here, body, "images")
    assert image(written, "a-backs/back.png").getpixel((100, 100))[:3] == (0, 0, 255)
    assert len({row["sheet"] for row in table(written) if row["sheet"].startswith("sheets/")}) == 3
