import json
from collections import Counter
from urllib.parse import unquote

import pytest

from tests.support.exports import BLUE, EVERY_KIND, LANDSCAPE, RED, centre_of, exported, image
from tests.support.projects import write

BASE = "https://example.com/my-game"
# The fields of each kind of object, as the vendor documents them.
COMMON = {"Name", "Transform", "Nickname", "Description", "GUID", "ColorDiffuse", "Locked"}
OPTIONAL = {"ContainedObjects", "States", "LuaScript", "RotationValues", "Hands", "SidewaysCard"}
OWN = {
    "DeckCustom": {"DeckIDs", "CustomDeck"},
    "Card": {"CardID", "CustomDeck"},
    "CardCustom": {"CardID", "CustomDeck"},
    "Custom_PDF": {"CustomPDF"},
    **{name: {"CustomImage"} for name in ("Custom_Tile", "Custom_Token", "Custom_Dice", "Figurine_Custom")},
    **{name: set() for name in ("Bag", "BlockSquare")},
}
INNER = {
    "Custom_Tile": ("CustomTile", {"Type", "Thickness", "Stackable", "Stretch"}),
    "Custom_Token": ("CustomToken", {"Thickness", "MergeDistancePixels", "Stackable"}),
    "Custom_Dice": ("CustomDice", {"Type"}),
}


def saved(folder, body):
    written = exported(folder, body, "tts", base_url=BASE)
    return written, json.loads((written.folder / "game.json").read_bytes())


def walk(objects, states=True):
    for own in objects:
        yield own
        yield from walk(own.get("ContainedObjects", ()), states)
        yield from walk(own.get("States", {}).values() if states else ())


def texture(written, url):
    assert url.startswith(f"{BASE}/images/")
    return image(written, unquote(url.removeprefix(f"{BASE}/")))


@pytest.fixture(scope="module")
def everything(tmp_path_factory):
    folder = tmp_path_factory.mktemp("everything")
    write(folder, "rules.md.j2", "# Rules\n\n1. Take {{ components.coins.total }} coins.\n")
    return saved(folder, EVERY_KIND + "rulebook: {template: rules.md.j2}\n")


def test_the_save_has_the_documented_fields(everything):
    written, save = everything
    assert set(save) == {
        "SaveName",
        "GameMode",
        "Date",
        "Table",
        "Sky",
        "Note",
        "VersionNumber",
        "ObjectStates",
        "TabStates",
    }
    objects = list(walk(save["ObjectStates"]))
    assert len({own["GUID"] for own in objects}) == len(objects)
    for own in objects:
        assert set(own) - OPTIONAL == COMMON | OWN[own["Name"]]
        assert set(own["Transform"]) == {kind + axis for kind in ("pos", "rot", "scale") for axis in "XYZ"}
        if pictures := own.get("CustomImage"):
            key, fields = INNER.get(own["Name"], (None, None))
            assert set(pictures) - {key} == {"ImageURL", "ImageSecondaryURL", "ImageScalar", "WidthScale"}
            assert not key or set(pictures[key]) == fields
            assert max(texture(written, pictures["ImageURL"]).size) <= 4096
    assert set(save["TabStates"]["0"]) == {"title", "body", "color", "visibleColor", "id"}
    assert "1. Take 7 coins." in save["TabStates"]["0"]["body"]
    [book] = (own["CustomPDF"]["PDFUrl"] for own in objects if own["Name"] == "Custom_PDF")
    assert (written.folder / book.removeprefix(f"{BASE}/")).read_bytes().startswith(b"%PDF")


def test_every_copy_is_on_the_table_at_one_scale(everything):
    objects = list(walk(everything[1]["ObjectStates"], states=False))
    counts = Counter(
        own["Nickname"] for own in objects if own["Name"] not in ("Bag", "DeckCustom", "Custom_PDF")
    )
    singles = dict.fromkeys(("track", "wind", "hours", "peaks", "shield"), 1)
    assert counts == {
        "1": 2,
        "2": 2,
        "coins": 7,
        "leaves": 5,
        "plain": 2,
        "stars": 2,
        "pawns": 3,
        "cubes": 9,
        **singles,
    }
    scales = {own["Nickname"]: own["Transform"]["scaleZ"] for own in objects if own["Name"] == "Custom_Tile"}
    assert scales["track"] / scales["coins"] == pytest.approx(2 / 0.75)
    places = [(own["Transform"]["posX"], own["Transform"]["posZ"]) for own in everything[1]["ObjectStates"]]
    assert len(set(places)) == len(places)


def test_an_odd_shape_is_cut_out_by_its_alpha_and_a_dial_has_its_positions(everything):
    written, save = everything
    objects = {own["Nickname"]: own for own in walk(save["ObjectStates"], states=False)}
    leaf = texture(written, objects["leaves"]["CustomImage"]["ImageURL"])
    assert leaf.getpixel((10, 10))[3] == 0 and leaf.getpixel((leaf.width // 2, leaf.height // 2)) == (
        0,
        128,
        0,
        255,
    )
    assert set(objects["stars"]["States"]) == {"2", "3"}
    assert [turn["Value"] for turn in objects["wind"]["RotationValues"]] == [0, 1, 1, 2, 2, "K"]


def test_a_large_deck_spans_sheets_and_each_card_shows_its_own_slot(here):
    body = """
    components:
      a: {kind: card, size: [10, 14], each: {n: 0..74}, front: {background: "rgb({{ n }}, 0, 0)"},
          back: {background: "rgb(0, {{ n }}, 0)"}}
    """
    written, save = saved(here, body)
    [deck] = save["ObjectStates"]
    assert deck["DeckIDs"] == [*range(100, 169), *range(200, 206)]
    assert [card["CardID"] for card in deck["ContainedObjects"]] == deck["DeckIDs"]
    for number, sheet in deck["CustomDeck"].items():
        across, down = sheet["NumWidth"], sheet["NumHeight"]
        assert across <= 10 and down <= 7 and sheet["UniqueBack"] and not sheet["BackIsHidden"]
        faces, backs = (
            texture(written, sheet[key]).resize((across, down), 0) for key in ("FaceURL", "BackURL")
        )
        for n, card in enumerate(deck["DeckIDs"]):
            if card // 100 == int(number):
                cell = card % 100 % across, card % 100 // across
                assert (faces.getpixel(cell), backs.getpixel(cell)) == ((n, 0, 0), (0, n, 0))
                assert cell != (across - 1, down - 1)


def test_a_landscape_card_is_upright_on_both_sides(here):
    written, save = saved(here, LANDSCAPE)
    [sheet] = save["ObjectStates"][0]["CustomDeck"].values()
    front, back = (texture(written, sheet[key]).crop((0, 0, 1050, 750)) for key in ("FaceURL", "BackURL"))
    assert centre_of(front, RED) == pytest.approx((78.9, 10), abs=0.1)
    assert centre_of(back, BLUE) == pytest.approx((10, 10), abs=0.1)


def test_a_d6_follows_the_template(here):
    mark = "{m: {type: rect, box: [0, 0, 100%, 3], fill: white}}"
    face = "{background: 'rgb({{ value }}, 0, 0)', elements: " + mark + "}"
    body = f"components:\n  a: {{kind: die, face: {face}}}"
    written, save = saved(here, body)
    picture = texture(written, save["ObjectStates"][0]["CustomImage"]["ImageURL"]).resize((36, 36), 0)
    assert [[picture.getpixel((x, y))[0] for x in (6, 18, 30)] for y in (18, 30)] == [[2, 4, 5], [1, 3, 6]]
    assert [picture.getpixel((x, 35))[1] for x in (6, 18, 30)] == [255, 0, 255]  # 1 and 6 are upside down


def test_local_images_are_file_urls_that_exist(here):
    written = exported(here, LANDSCAPE, "tts")
    [sheet] = json.loads((written.folder / "game.json").read_bytes())["ObjectStates"][0][
        "CustomDeck"
    ].values()
    assert sheet["FaceURL"] in {(written.folder / name).as_uri() for name in written.files}
