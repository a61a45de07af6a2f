import re
from collections import Counter

import numpy as np
import pytest
from PIL import Image

import pnp
from pnp import GameError, OptionError
from tests.support.exports import (
    BLUE,
    EVERY_KIND,
    GREEN,
    LANDSCAPE,
    PER_MM,
    RED,
    SAND,
    box_of,
    centre_of,
    densely,
    entries,
    exported,
    image,
    length_of,
    svg_layers,
    told,
)
from tests.support.pages import color_bounds, page_sizes, page_texts, rasterise
from tests.support.press import assert_pdfx, peak_ink, press_profile, text_inks
from tests.support.projects import spec, write

TGC = "thegamecrafter"


@pytest.fixture(scope="module")
def everything(tmp_path_factory):
    return exported(tmp_path_factory.mktemp("everything"), EVERY_KIND, TGC)


def one(component):
    return f"components:\n  a: {{{component}}}\n"


def product_of(written, component="a"):
    return {row["product"] for row in entries(written.folder) if row["component"] == component}


def test_each_kind_is_its_product_at_the_published_pixels(everything):
    expected = {
        "cards": ("MiniDeck", (600, 825)),
        "coins": ("MediumCircleChit", (300, 300)),
        "leaves": ("CustomSmallPunchout", (975, 1575)),
        "track": ("StripBoard", (675, 3075)),
        "wind": ("CustomColorD6", (180, 180)),
        "pawns": ("SmallStandee", (225, 525)),
        "shield": ("SmallScreen", (3075, 1200)),
    }
    for row in entries(everything.folder):
        if row["component"] in expected:
            product, pixels = expected[row["component"]]
            assert row["product"] == product
            for name in [*row["front"].split("; "), *filter(None, [row["back"]])]:
                picture = image(everything, name)
                assert (picture.size, picture.mode) == (pixels, "RGB")
                assert picture.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    for folded in ("hours", "stars", "peaks"):
        assert all(name.endswith("Cardstock") for name in product_of(everything, folded))


def test_quantities_add_up_to_the_box_and_only_bought_parts_have_no_file(everything):
    rows, counts = entries(everything.folder), Counter()
    for row in rows:
        counts[row["component"]] += int(row["quantity"]) * ("(pointer)" not in row["piece"])
    game = pnp.load(everything.folder.parents[2] / "game.yaml")
    assert counts == {name: component.total for name, component in game.components.items()}
    assert {row["component"] for row in rows if not row["front"]} == {"plain", "cubes"}
    assert [name for name in everything.files if name.startswith(("cards/", "coins/"))] == [
        "cards/back.png",
        "cards/1[face,2].png",
        "cards/2[face,2].png",
        "coins/coins[face,7].png",
        "coins/coins[back,7].png",
    ]
    sheet = " ".join(" ".join(page_texts(everything.folder / "order.pdf")).split())
    assert "9 × cubes" in sheet and "D6, a stock part" in sheet and "not been through a real order" in sheet


def test_a_proof_shows_the_trim_where_the_service_cuts(here):
    written = exported(here, one("kind: card, front: {background: '#ffff00'}"), TGC)
    page = rasterise(written.folder / "proof.pdf", per_mm=10).crop((0, 1100, 2100, 2700))
    art, trim, safe = (
        color_bounds(page, c, per_mm=10) for c in ((255, 255, 0), (230, 0, 126), (0, 143, 213))
    )
    scale = (art[2] - art[0]) / 69.85
    assert (trim[0] - art[0]) / scale == pytest.approx(3.175, abs=0.5)
    assert (safe[0] - art[0]) / scale == pytest.approx(6.35, abs=0.5)


@pytest.mark.parametrize(
    ("target", "name", "bleed"),
    [(TGC, "a/a[face,1].png", 37.5), ("makeplayingcards", "a/front/001-a.png", 36)],
)
def test_bleed_continues_the_art(here, target, name, bleed):
    halves = Image.new("RGB", (750, 1050), RED)
    halves.paste(BLUE, (0, 525, 750, 1050))
    halves.save(here / "art.png")
    band = "{type: rect, box: [0, 20, 100%, 10], fill: green}"
    body = one(
        f"kind: card, front: {{elements: {{art: {{type: image, box: trim, file: art.png}}, b: {band}}}}}"
    )
    picture = image(exported(here, body, target), name)
    width, height = picture.size
    assert (width, height) == (750 + 2 * bleed, 1050 + 2 * bleed)
    assert picture.getpixel((0, 0)) == RED and picture.getpixel((width - 1, height - 1)) == BLUE
    left, top, right, bottom = color_bounds(picture, GREEN, per_mm=1)
    assert (left, right) == (0, width)
    assert (top, bottom) == pytest.approx((bleed + 20 * PER_MM, bleed + 30 * PER_MM), abs=1.2)


@pytest.mark.parametrize(
    ("target", "front", "back"),
    [
        (TGC, "cards/Mill[face,1].png", "cards/Mill[back,1].png"),
        ("makeplayingcards", "cards/front/003-Mill.png", "cards/back/003-Mill.png"),
    ],
)
def test_a_landscape_card_is_a_portrait_product_whose_back_reads_upright(here, target, front, back):
    written = exported(here, LANDSCAPE, target)
    front, back = image(written, front), image(written, back)
    assert front.width < front.height and not told(written, "size-differs")
    (x, y), behind = centre_of(front, RED), centre_of(back, BLUE)
    assert behind == pytest.approx((front.width / PER_MM - x, y), abs=0.1)


def test_paired_files_have_one_for_each_copy(here):
    written = exported(here, LANDSCAPE, "makeplayingcards")
    for side in ("front", "back"):
        names = sorted(path.name for path in (written.folder / "cards" / side).iterdir())
        assert names == ["001-Harbour.png", "002-Harbour.png", "003-Mill.png"]


def test_drivethrucards_gets_one_pdfx_with_each_back_before_its_front(here):
    data = (exported(here, LANDSCAPE, "drivethrucards").folder / "cards.pdf").read_bytes()
    assert_pdfx(data, 240)
    assert text_inks(data) == {(0, 0, 0, 100)}
    assert page_texts(data) == [
        f"{n} {side}" for n in ("Harbour", "Harbour", "Mill") for side in ("back", "front")
    ]
    assert np.allclose(page_sizes(data), (69.85, 95.25), atol=0.01)
    x, y = centre_of(rasterise(data, 1), (237, 28, 36), 4)
    assert centre_of(rasterise(data, 0), (46, 49, 160), 4) == pytest.approx((69.85 - x, y), abs=0.4)


def test_dark_and_translucent_art_is_held_to_the_ink_limit_and_reported(here):
    (here / "press.icc").write_bytes(press_profile())
    veil = "{v: {type: rect, box: [5, 5, 9, 9], fill: red, opacity: 0.5}}"
    body = one(f"kind: card, front: {{background: '#100820', elements: {veil}}}")
    written = exported(here, body, "drivethrucards", icc="press.icc")
    data = (written.folder / "a.pdf").read_bytes()
    assert_pdfx(data, 240)
    assert peak_ink(data) > 230
    assert "reduced to 240%" in told(written, "ink-limit")[0]


def test_an_unlisted_size_keeps_its_own_where_the_service_may_take_it(here):
    written = exported(here, one("kind: card, size: tarot landscape"), "drivethrucards")
    assert np.allclose(page_sizes(written.folder / "a.pdf"), (76.2, 127), atol=0.05)
    assert told(written, "unlisted-size")


def test_what_a_service_cannot_make_is_listed_with_what_to_do(here):
    written = exported(here, EVERY_KIND, "makeplayingcards")
    left_out = {finding.component for finding in written.findings if finding.code == "not-made"}
    assert left_out == {
        "coins",
        "leaves",
        "track",
        "wind",
        "plain",
        "hours",
        "stars",
        "peaks",
        "pawns",
        "shield",
    }
    sheet = " ".join(page_texts(written.folder / "order.pdf"))
    assert "7 × coins" in sheet and "pnp build" in sheet


def test_a_near_size_is_scaled_in_proportion_and_reported(here):
    disc = "{d: {type: circle, box: [9.5, 26, 40, 40], fill: '#ff0000'}}"
    written = exported(
        here, one(f"kind: card, size: euro, front: {{background: '#f0dca0', elements: {disc}}}"), TGC
    )
    [message] = told(written, "size-differs")
    assert "BridgeDeck is 57.1 x 88.9 mm (-1.9 mm across, -3.1 mm down)" in message and "96.6%" in message
    picture = image(written, "a/a[face,1].png")
    left, top, right, bottom = color_bounds(picture, RED, per_mm=PER_MM)
    assert (right - left, bottom - top) == pytest.approx((38.65, 38.65), abs=0.2)
    assert picture.getpixel((0, 0)) == SAND


def test_a_named_product_of_another_shape_is_filled_with_bleed(here):
    body = one(
        "kind: card, size: mini, product: {thegamecrafter: SquareDeck}, front: {background: '#f0dca0'}"
    )
    written = exported(here, body, TGC)
    assert image(written, "a/a[face,1].png").getcolors() == [(1125 * 1125, SAND)]
    assert "13.3 mm of its bleed shows" in told(written, "size-differs")[0]


BOARD = """
components:
  board: {kind: board, size: 4in, spaces: {s: {type: grid, rows: 2, columns: 2, size: 18, holds: a}}}
  a: {kind: token, size: 18%s}
"""


def test_a_product_that_would_not_fit_the_board_is_passed_over(here):
    assert product_of(exported(here, one("kind: token, size: 18"), TGC)) == {"MediumSquareChit"}
    assert product_of(exported(here, BOARD % "", TGC)) == {"CustomSmallPunchout"}


def test_a_named_product_that_would_not_fit_the_board_is_an_error(here):
    with pytest.raises(
        GameError, match=r"game.yaml:4: error: .* would not fit .*\(19\.?1? x 19\.?1? mm on 18 x 18 mm"
    ):
        exported(here, BOARD % ", product: {thegamecrafter: MediumSquareChit}", TGC)
    assert not (here / "output").exists() or not list((here / "output").iterdir())


def test_a_board_is_not_shrunk_under_its_pieces(here):
    body = (BOARD % "").replace("4in", "112").replace("18", "0.75in")
    assert product_of(exported(here, body, TGC), "board") == {"QuarterBoard"}


@pytest.mark.parametrize(
    ("product", "advice"),
    [
        ("{thegamecrafter: PokerDek}", "did you mean 'PokerDeck'"),
        ("{gamecrafter: PokerDeck}", "did you mean 'thegamecrafter'"),
        ("{thegamecrafter: SmallScreen}", "this card cannot be made as SmallScreen; choose from PokerDeck"),
        ("{tts: Deck}", "tts has no products"),
    ],
)
def test_a_wrong_product_is_an_error_at_its_line_for_every_target(here, product, advice):
    with pytest.raises(GameError) as caught:
        exported(here, f"components:\n  a:\n    kind: card\n    product: {product}\n", "printshop")
    [finding] = caught.value.findings
    assert finding.where.line == 5 and advice in finding.message


def rings_of(lines):
    """The stretches of each shape: each begins within a nick of where the one before ends."""
    rings = [[lines[0]]]
    for line in lines[1:]:
        if np.hypot(*(line[0] - rings[-1][-1][-1])) > 1:
            rings.append([])
        rings[-1].append(line)
    return rings


def test_cut_files_follow_the_nick_and_spacing_rules(everything):
    names = [name for name in everything.files if name.endswith("-cut.svg")]
    assert {name.partition("/")[0] for name in names} == {"punchout", "cardstock"}
    for name in names:
        data = (everything.folder / name).read_bytes()
        face = next(n for n in everything.files if n.startswith(name.removesuffix("-cut.svg") + "[face"))
        pixels = np.array(image(everything, face).size)
        assert re.search(rb'viewBox="0 0 (\S+) (\S+)"', data).groups() == tuple(
            b"%g" % (n * 0.24) for n in pixels
        )
        rings = rings_of(svg_layers(data)["cut"])
        for ring in rings:
            gaps = [np.hypot(*(ring[n][0] - ring[n - 1][-1])) for n in range(len(ring))]
            assert len(gaps) >= 3 and np.allclose(gaps, 0.254 if "punchout" in name else 0.508, atol=0.02)
            assert np.ptp([length_of(line) for line in ring]) < 0.05
        shapes = [np.vstack([densely(line, 1.0) for line in ring]) for ring in rings]
        for index, shape in enumerate(shapes):
            assert (shape >= 6.34).all() and (shape <= pixels / PER_MM - 6.34).all()
            assert all(
                np.linalg.norm(shape[:, None] - other, axis=2).min() >= 3.175 for other in shapes[:index]
            )


def test_a_punchout_is_cut_where_it_is_printed_on_both_sides(here):
    mark = "{m: {type: rect, box: [%s, 5, 4, 4], fill: '%s'}}"
    front, back = mark % (52, "#ff0000"), mark % (4, "#0000ff")
    piece = "kind: token, shape: 'M 0 0 H 60 V 20 L 0 14 Z', size: [60, 20]"
    piece += ", product: {thegamecrafter: CustomSmallPunchout}"
    written = exported(here, one(f"{piece}, front: {{elements: {front}}}, back: {{elements: {back}}}"), TGC)
    left, top, _, _ = box_of(
        np.vstack(svg_layers((written.folder / "punchout/slug-01-cut.svg").read_bytes())["cut"])
    )
    x, y = centre_of(image(written, "punchout/slug-01[face,1].png"), RED)
    assert (x - left, y - top) == pytest.approx((54, 7), abs=0.1)
    assert centre_of(image(written, "punchout/slug-01[back,1].png"), BLUE) == pytest.approx(
        (82.55 - x, y), abs=0.1
    )


@pytest.mark.parametrize("shape", ["star", "hex"])
def test_a_shape_larger_than_any_slug_or_product_is_cut_in_panels(here, shape):
    written = exported(here, one(f"kind: board, shape: {shape}, size: 230"), TGC)
    assert "2 panels" in told(written, "cut-in-panels")[0]
    assert [row["piece"] for row in entries(written.folder)] == ["a (A1)", "a (B1)"]


def test_text_that_a_shaped_product_would_cut_is_a_warning(here):
    text = "{t: {type: text, box: [1.5, 22, 9.7, 5], text: WW, align: center, valign: bottom}}"
    written = exported(here, one(f"kind: standee, size: [0.5in, 1.125in], front: {{elements: {text}}}"), TGC)
    assert "reaches past the cut of SmallStandee" in told(written, "text-cut-off")[0]


def test_dice_as_stickers_and_chits(here):
    body = """
    components:
      a: {kind: die, size: 0.5in, form: stickers, faces: [1, 1, 2, 2, 3, 4]}
      b: {kind: die, form: chits, faces: [1, 2, 3], count: 2}
    """
    written = exported(here, body, TGC)
    assert image(written, "a/a-side6[face,1].png").size == (188, 188)
    assert image(written, "b/b-side3[face,2].png").size == (300, 300)
    assert "blank D6" in " ".join(page_texts(written.folder / "order.pdf"))


def test_a_tuck_box_has_each_face_on_its_panel(here):
    body = """
    components:
      cards: {kind: card, count: 50}
      a:
        kind: box
        holds: cards
        front: {background: "#ff0000"}
        back: {background: "#0000ff"}
        side: {background: green}
        end: {background: white, elements: {m: {type: rect, box: [3, 3, 4, 4], fill: "#f0dca0"}}}
    """
    picture = image(exported(here, body, TGC), "a/a[outside,1].png")
    assert picture.size == (2325, 1950)
    points = {(1666, 960): RED, (657, 960): BLUE, (159, 960): GREEN, (1162, 960): GREEN}
    assert {point: picture.getpixel(point) for point in points} == points
    x, y = centre_of(picture.crop((0, 0, 2325, 400)), SAND, 1)
    assert x > 900 and y > 300  # the lid's top left corner is at the hinge


def test_a_wrap_meets_at_the_folds_of_a_deeper_box_and_covers_its_flaps(here):
    across, down = np.meshgrid(np.arange(256), np.arange(197) * 1.3)
    Image.fromarray(np.dstack([across, down, down * 0]).astype("uint8")).save(here / "ramp.png")
    body = "components: {cards: {kind: card, count: 20}, a: {kind: box, holds: cards, wrap: ramp.png}}"
    written = exported(here, body, TGC)
    pixels = np.asarray(image(written, "a/a[outside,1].png").convert("RGB"), dtype=int)
    round_the_box = pixels[960, 280:2040, 0]
    assert abs(round_the_box - np.arange(1760) * 256 / 2004).max() < 3
    lid_flap, floor_flap = pixels[60, 657], pixels[1830, 657]
    assert abs(lid_flap - pixels[528, 1666]).max() < 4 and abs(floor_flap - pixels[1392, 1666]).max() < 4
    assert pixels[[300, 1600, 960], [1200, 100, 2200], 2].max() < 4  # the dust flaps and the glued flap
    assert any("8.4 mm deep and PokerTuckBox54 is 20.2" in finding.message for finding in written.findings)


def with_rulebook(folder, pages):
    write(
        folder,
        "rules.md.j2",
        "# Rules\n\n{{ components.a.total }}\n\n" + "{{ page_break() }}\n\nMore.\n\n" * (pages - 1),
    )
    return "rulebook: {template: rules.md.j2}\n" + one("kind: card")


def test_a_booklet_fits_the_game_and_has_a_multiple_of_four_pages(here):
    written = exported(here, with_rulebook(here, 5), TGC)
    pages = [name for name in written.files if name.startswith("rulebook/")]
    assert pages == [f"rulebook/page-0{number}.png" for number in range(1, 9)]
    assert image(written, pages[0]).size == (825, 1125)
    assert "3 empty pages" in told(written, "page-multiple")[0]
    chosen = exported(here, with_rulebook(here, 1), TGC, booklet="medium")
    assert image(chosen, "rulebook/page-04.png").size == (1125, 1575)
    assert not (chosen.folder / "rulebook/page-05.png").exists()


def test_a_rulebook_too_long_for_any_booklet_is_an_error(here):
    with pytest.raises(GameError, match="41 pages of JumboBooklet, which has 40 at most"):
        exported(here, with_rulebook(here, 41), TGC)
    with pytest.raises(OptionError, match="did you mean 'LargeBooklet'"):
        exported(here, with_rulebook(here, 1), TGC, booklet="LargeBook")


def test_names_from_a_table_are_safe_as_files_and_text_in_a_spreadsheet(here):
    names = [
        "=1+1",
        "+2",
        "-3",
        "@x",
        "007",
        "1:30",
        "May 5",
        "TRUE",
        "CON",
        "a/b",
        "A?B",
        "../up",
        "back",
        "Maypole",
    ]
    write(here, "t.csv", "name,n\n" + "".join(f'"{name}",{n}\n' for n, name in enumerate(names)))
    written = exported(here, one("kind: token, size: 0.5in, table: t.csv, key: name"), TGC)
    rows = entries(written.folder)
    assert [row["piece"] for row in rows] == [f"'{n}" for n in names[:8]] + [
        *names[8:11],
        "'../up",
        *names[12:],
    ]
    files = [row["front"].removeprefix("a/") for row in rows]
    assert len({name.lower() for name in files}) == len(names)
    assert not any(re.search(r'[<>:"/\\|?*]|^\.|^con\[', name, re.I) for name in files)
    assert all((written.folder / "a" / name).is_file() for name in files)


def test_a_project_adds_a_product_and_a_whole_service(here):
    data = """
    format: 1
    services:
      thegamecrafter:
        products:
          DominoDeck: {for: card, size: [1.75in, 3.5in]}
      corner-shop:
        title: Corner Shop
        dpi: 254
        bleed: 2
        products:
          Small: {for: card, size: [44.45, 88.9]}
    """
    write(here, "layouts/data/services.yaml", data)
    body = one("kind: card, size: domino")
    assert product_of(exported(here, body, TGC)) == {"DominoDeck"}
    picture = image(exported(here, body, "corner-shop"), "a/front/001-a.png")
    assert picture.size == pytest.approx((484.5, 929), abs=0.5) and round(picture.info["dpi"][0]) == 254


def test_faults_in_a_projects_data_are_all_reported_with_their_lines(here):
    data = """
    format: 1
    services:
      build:
        products: {}
      shop:
        blead: 3
        products:
          A: {for: card}
          B: {for: crad, size: 20}
          C: {for: box, size: 20, panels: {front: [1, 2, 3]}}
    """
    write(here, "layouts/data/services.yaml", data)
    with pytest.raises(GameError) as caught:
        pnp.export(spec(here, one("kind: card")), to="shop")
    found = {finding.where.line: finding.message for finding in caught.value.findings}
    assert sorted(found) == [3, 6, 8, 9, 10]
    assert "did you mean 'bleed'" in found[6] and "needs `size`" in found[8] and "'card'" in found[9]
