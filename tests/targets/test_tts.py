import cmath
import json
import math
from collections import Counter
from itertools import combinations
from urllib.parse import unquote

import numpy as np
import pytest

import pnp
from tests.support.exports import BLUE, EVERY_KIND, LANDSCAPE, RED, centre_of, exported, image
from tests.support.projects import spec, write

BASE = "https://example.com/my-game"
# The fields of each kind of object, as the vendor documents them.
COMMON = {"Name", "Transform", "Nickname", "Description", "GUID", "ColorDiffuse", "Locked"}
OPTIONAL = {"ContainedObjects", "States", "LuaScript", "RotationValues", "Hands", "SidewaysCard"}
OPTIONAL |= {"Tags", "AttachedSnapPoints", "HideWhenFaceDown"}
OWN = {
    "DeckCustom": {"DeckIDs", "CustomDeck"},
    "Card": {"CardID", "CustomDeck"},
    "CardCustom": {"CardID", "CustomDeck"},
    "Custom_PDF": {"CustomPDF"},
    "HandTrigger": {"FogColor"},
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
        "Hands",
        "ComponentTags",
        "SnapPoints",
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
        own["Nickname"]
        for own in objects
        if own["Name"] not in ("Bag", "DeckCustom", "Custom_PDF", "HandTrigger")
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
    deck, _ = save["ObjectStates"]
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


def test_local_images_are_named_by_their_plain_paths(here):
    written = exported(here / "my café", LANDSCAPE, "tts")
    [sheet] = json.loads((written.folder / "game.json").read_bytes())["ObjectStates"][0][
        "CustomDeck"
    ].values()
    assert sheet["FaceURL"] in {
        f"file:///{(written.folder / name).as_posix().lstrip('/')}" for name in written.files
    }


def test_a_card_and_a_tile_of_one_height_are_equally_tall_on_the_table(here):
    _, save = saved(here, "components:\n  a: {kind: card}\n  b: {kind: token, size: poker}")
    card, tile = (own["Transform"]["scaleZ"] for own in save["ObjectStates"][:2])
    assert (card * 3.06, tile * 2) == pytest.approx((3.5, 3.5), abs=0.001)


@pytest.mark.parametrize(
    ("shape", "turn", "top"), [("hex", 180, (0.5, 0.12)), ("pointed-hex", 90, (0.92, 0.5))]
)
def test_a_two_sided_hex_is_a_tile_that_can_be_flipped(here, shape, turn, top):
    front = "{background: green, elements: {top: {type: rect, box: [0, 0, 100%, 8], fill: red}}}"
    sides = f"front: {front}, back: {{background: blue}}"
    written, save = saved(here, f"components:\n  a: {{kind: token, shape: {shape}, size: 50, {sides}}}")
    tile = save["ObjectStates"][0]
    pictures = tile["CustomImage"]
    assert (pictures["CustomTile"]["Type"], "States" in tile, tile["Transform"]["rotY"]) == (1, False, turn)
    over, under = (texture(written, pictures[key]) for key in ("ImageURL", "ImageSecondaryURL"))
    assert over.width == over.height and under.getpixel((9, under.height // 2)) == BLUE
    assert over.getpixel(tuple(round(share * over.width) for share in top)) == RED


@pytest.mark.parametrize("players", [1, 5, 12])
def test_each_player_has_a_hand_that_faces_the_table_and_is_clear_of_it(here, players):
    _, save = saved(here, f"players: {players}\ncomponents:\n  a: {{kind: board, size: [100, 1000]}}")
    zones = {
        own["FogColor"]: own["Transform"] for own in save["ObjectStates"] if own["Name"] == "HandTrigger"
    }
    assert len(zones) == min(players, 10) and save["Hands"]["Enable"]
    for zone in zones.values():
        assert abs(zone["posZ"]) - zone["scaleZ"] / 2 > 500 / 25.4
        assert zone["rotY"] == (0 if zone["posZ"] < 0 else 180)
    for one, other in combinations(zones.values(), 2):
        assert one["posZ"] != other["posZ"] or abs(one["posX"] - other["posX"]) > one["scaleX"]


def test_a_card_has_its_printed_words_and_its_tags(here):
    body = """
    version: "3"
    components:
      lands:
        kind: card
        rows:
          - {Name: Mill, Type: Town, Cost: 2, Effect: "Gain 1 :gem:, then [b] **pay** one.", Notes: secret}
          - {Name: Port, Type: Town, Cost: 3, Effect: "", Notes: ""}
          - {Name: Wood, Type: Wild land, Cost: 3, Effect: "", Notes: ""}
        front:
          elements:
            name: {type: text, text: "{{ name }}"}
            cost: {type: text, text: "{{ cost }}", align: right}
            effect: {type: text, text: "{{ effect }}", markup: true, valign: middle}
            version: {type: text, text: "{{ game.version }}", valign: bottom, stamp: true}
    """
    _, save = saved(here, body)
    deck = save["ObjectStates"][0]
    mill, _, wood = deck["ContainedObjects"]
    assert mill["Description"] == "Cost: 2\nGain 1 (gem), then (b) pay one." and mill["HideWhenFaceDown"]
    assert (deck["Tags"], mill["Tags"], wood["Tags"]) == (
        ["lands"],
        ["lands", "Town"],
        ["lands", "Wild land"],
    )
    assert {"displayed": "Wild land", "normalized": "wildland"} in save["ComponentTags"]["labels"]


def on_table(own, point):
    """Unity's own turn: clockwise from above, with x to the right and z away from the player."""
    place, (x, _, z) = own["Transform"], point["Position"].values()
    turned = complex(x, z) * place["scaleX"] * cmath.rect(1, -math.radians(place["rotY"]))
    return place["posX"] + turned.real, place["posZ"] + turned.imag


@pytest.mark.parametrize("shape", ["rect", "pointed-hex", "octagon"])
def test_a_snap_point_lies_on_each_space(here, shape):
    body = f"""
    components:
      a:
        kind: board
        shape: {shape}
        size: 8in
        spaces:
          track: {{type: line, points: [[50%, 50%], [50% + 1in, 50% - 2in]], size: 20, holds: b}}
      b: {{kind: token, size: 10}}
    """
    _, save = saved(here, body)
    board = save["ObjectStates"][0]
    points = [on_table(board, point) for point in board.get("AttachedSnapPoints", ())]
    points += [(point["Position"]["x"], point["Position"]["z"]) for point in save["SnapPoints"]]
    x, z = board["Transform"]["posX"], board["Transform"]["posZ"]
    assert np.allclose(points, [(x, z), (x + 1, z + 2)], atol=0.002)
    assert [point["Tags"] for point in board.get("AttachedSnapPoints", save["SnapPoints"])] == [["b"], ["b"]]


def test_spaces_on_the_back_have_no_snap_points_on_the_front(here):
    spaces = "{s: {type: line, count: 2, side: back}}"
    _, save = saved(here, f"components:\n  a: {{kind: board, size: 90, spaces: {spaces}}}")
    assert "AttachedSnapPoints" not in save["ObjectStates"][0]


def test_a_translated_card_goes_by_its_translated_name(here):
    body = """
    language: en
    variants: {fr: {language: fr}}
    components:
      a:
        kind: card
        rows: [{Name: Mill, Name (fr): Moulin}]
        front: {elements: {name: {type: text, text: "{{ name }}"}}}
    """
    written = pnp.export(pnp.load(spec(here, body), variant="fr"), to="tts", jobs=1)
    card = json.loads((written.folder / "game.fr.json").read_bytes())["ObjectStates"][0]
    assert (card["Nickname"], card["Description"]) == ("Moulin", "")
