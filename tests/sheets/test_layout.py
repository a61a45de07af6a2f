import pytest
from msgspec.structs import replace

from pnp.display.drawing import Group, Use
from pnp.model.findings import GameError, OptionError
from pnp.model.geometry import Area, rectangle
from pnp.model.printing import A4, Paper
from pnp.sheets.sorting import Stack
from pnp.sheets.strip import ruler
from pnp.text.runs import GlyphRun
from tests.support.sheets import (
    A3,
    A5,
    LANDSCAPE,
    LEGAL,
    LETTER,
    PAPERS,
    POKER,
    RED,
    TABLOID,
    crop,
    cutout,
    drawing,
    extent,
    imposed,
    pdfium_document,
    pictures,
    stack,
    texts,
    trim,
)


def counts(imposition):
    return [len(sheet.placements) for sheet in imposition.sheets]


@pytest.mark.parametrize(
    ("paper", "held"), [(A4, 9), (LETTER, 9), (A3, 18), (A5, 4), (LEGAL, 11), (TABLOID, 18), (LANDSCAPE, 8)]
)
@pytest.mark.parametrize("size", [POKER, POKER[::-1]])
def test_each_paper_is_filled_and_the_next_card_starts_a_sheet(paper, held, size):
    assert counts(imposed(stack(size, held + 1, backed=True), paper=paper)) == [held, 1]


@pytest.mark.parametrize(("options", "held"), [({"bleed": 3.175}, 8), ({"backs": "fold"}, 4)])
def test_bleed_and_folds_waste_little_of_a4(options, held):
    assert counts(imposed(stack(copies=held + 1, backed=True), **options)) == [held, 1]


def test_cards_with_round_corners_still_share_cuts():
    front = replace(drawing(POKER), cut=rectangle(Area(0, 0, *POKER), 3.0), rectangular=False)
    assert counts(imposed(Stack(cutout(front), 9, "card"), paper=LETTER)) == [9]


def test_cards_of_one_name_all_appear_in_their_order():
    stacks = [stack() for _ in range(20)]
    sheets = imposed(*stacks).sheets
    read = [p.cutout for s in sheets for p in sorted(s.placements, key=lambda p: (trim(p).y, trim(p).x))]
    assert read == [each.cutout for each in stacks]


def test_a_part_filled_sheet_has_its_cuts_where_a_full_one_has():
    full, part = imposed(stack(copies=13)).sheets
    for one, other in zip(part.placements, full.placements[:4], strict=True):
        assert trim(one) == pytest.approx(trim(other))


def test_small_pieces_fill_what_large_ones_leave():
    imposition = imposed(stack((20, 20), 24, round=True, name="coins"), stack(copies=15))
    assert [sheet.contents for sheet in imposition.sheets] == [{"cards": 9}, {"cards": 6, "coins": 24}]


def test_small_pieces_are_scattered_only_to_save_a_sheet():
    def spread(cards):
        sheets = imposed(stack(copies=cards), stack((10, 10), 30, name="chits")).sheets
        return [sheet.contents.get("chits", 0) for sheet in sheets]

    assert spread(19) == [0, 0, 30]
    assert len(spread(18)) == 2


def test_materials_never_share_a_sheet():
    imposition = imposed(stack(), stack(material="sticker"), stack())
    assert [(s.material, len(s.placements)) for s in imposition.sheets] == [("card", 2), ("sticker", 1)]


def test_nothing_to_print_makes_no_pages():
    assert list(imposed(stack(copies=0)).pages()) == []


@pytest.mark.parametrize("paper", PAPERS, ids=lambda paper: paper.name)
def test_pages_are_the_papers_size_and_pieces_are_true_size(paper):
    with pdfium_document(imposed(stack(copies=40, backed=True), paper=paper).pages()) as pdf:
        for page in pdf:
            assert [side * 25.4 / 72 for side in page.get_size()] == pytest.approx(
                [paper.width, paper.height], abs=0.01
            )
    # Measured between the middles of the hairlines, on a white card.
    imposition = imposed(stack(color=RED._replace(green=255, blue=255)), paper=paper, bleed=0.0)
    area = trim(imposition.sheets[0].placements[0])
    dark = crop(pictures(imposition.pages(), 12)[0], area.grown(1), 12)[..., 0] < 200
    across, down = dark[dark.shape[0] // 2].nonzero()[0], dark[:, dark.shape[1] // 2].nonzero()[0]
    measured = [(line[line > 100].mean() - line[line < 100].mean()) / 12 for line in (across, down)]
    assert measured == pytest.approx(POKER, abs=0.1)


def test_a_piece_that_fills_the_printable_area_is_not_tiled():
    imposition = imposed(stack((197.3, 284.3)))
    assert counts(imposition) == [1]
    assert not imposition.tilings
    assert "sheet 1 of 1" in texts(imposition.pages())[0]


def test_a_piece_gives_up_bleed_rather_than_be_tiled_and_says_so():
    imposition = imposed(stack((195, 280)), bleed=3.175)
    assert counts(imposition) == [1]
    assert [finding.code for finding in imposition.findings] == ["less-bleed"]


def test_each_sheet_names_the_game_its_number_and_its_material():
    first, second = texts(imposed(stack(), stack(material="paper"), title="Épée & <Co>").pages())
    assert "Épée & <Co> · sheet 1 of 2 · card stock" in first
    assert "sheet 2 of 2 · plain paper" in second
    assert "100 mm / 4 in" in second


def runs(items):
    for item in items:
        if isinstance(item, GlyphRun):
            yield item
        elif isinstance(item, Group | Use):
            yield from runs(item.items if isinstance(item, Group) else item.drawing.items)


@pytest.mark.parametrize("paper", [A4, LETTER, A5, Paper("card", 76.2, 127)], ids=lambda paper: paper.name)
@pytest.mark.parametrize(
    "title", ["Long name\n" * 300, "משחק ארוך " * 40, ""], ids=["long", "hebrew", "none"]
)
def test_any_title_stays_in_the_strip_within_a_printers_reach(paper, title):
    imposition = imposed(stack(copies=9), paper=paper, title=title)
    sheet, page = imposition.sheets[0], next(imposition.pages())
    strip = replace(page, items=page.items[-1:])
    assert sheet.strip.grown(0.5).holds(extent(pictures([strip])[0][..., 0] < 200))
    assert Area(0, 0, paper.width, paper.height).grown(-6.35).holds(sheet.strip)
    assert "sheet 1 of" in "".join(text for run in runs(page.items) for text in run.glyphs.texts)
    assert min(run.size for run in runs(page.items)) >= 7


def test_the_ruler_is_as_long_as_it_says():
    imposition = imposed(stack())
    strip = imposition.sheets[0].strip
    picture = pictures(imposition.pages(), 10)[0]
    left = strip.right - ruler(4).width - 1
    for y, length in ((0.3, 100), (2.7, 101.6)):
        ticks = crop(picture, Area(left, strip.y + y, 103.4, 0.2), 10)[..., 0] < 200
        assert extent(ticks, 10).width == pytest.approx(length + 0.12, abs=0.2)


@pytest.mark.parametrize("options", [{"paper": Paper("stamp", 30, 30)}, {"margin": 100.0}, {"bleed": 80.0}])
def test_paper_too_small_for_anything_is_a_clear_error(options):
    with pytest.raises(OptionError, match="larger --paper"):
        imposed(stack(), **options)


def test_too_many_pages_is_an_error_at_the_largest_count():
    with pytest.raises(GameError, match=r"game\.yaml:7: error: the pieces need 6,000 pages"):
        imposed(stack(copies=27_000, backed=True))
