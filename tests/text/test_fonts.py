import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest
from fontTools.pens.boundsPen import BoundsPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables.DefaultTable import DefaultTable
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.model.faces import Asset, Span, TextStyle, Typeface
from pnp.model.findings import GameError
from pnp.model.geometry import Area, path_bounds
from pnp.text.families import font_of
from pnp.text.font import Font, FontError
from pnp.text.installed import font_folders
from pnp.text.packaged import FAMILIES
from pnp.text.subsetting import subset_font
from pnp.text.typeset import typeset
from tests.support.fonts import box_font, collection, font_asset, font_bytes, variable_font

ROOMY = Area(0, 0, 200, 50)


def glyph(font, character="A"):
    return font.hb.get_nominal_glyph(ord(character))


def ink_width(font):
    return path_bounds(font.outline(glyph(font))).width


def block_of(text, typeface=None, **span):
    return typeset([Span(text, typeface=typeface, **span)], TextStyle(), ROOMY)


def fonts_of(text, typeface=None, **span):
    return [(run.font.name, "".join(run.glyphs.texts)) for run in block_of(text, typeface, **span).runs]


def with_table(font, tag):
    font[tag] = DefaultTable(tag)
    font[tag].data = bytes(16)
    return font


def assert_subset_matches(font, characters):
    glyphs = [glyph(font, character) for character in characters]
    subset = subset_font(font, glyphs)
    reread = TTFont(BytesIO(subset.data))
    assert "glyf" in reread
    assert not {"fvar", "gvar", "CFF2", "GSUB", "GPOS", "fpgm", "prep"} & set(reread.keys())
    assert subset.glyph_ids.keys() == {0, *glyphs}
    assert subset.data == subset_font(font, reversed(glyphs)).data
    for old in glyphs:
        name, pen = reread.getGlyphName(subset.glyph_ids[old]), BoundsPen(reread.getGlyphSet())
        reread.getGlyphSet()[name].draw(pen)
        box = path_bounds(font.outline(old))
        assert pen.bounds == pytest.approx((box.x, box.y, box.right, box.bottom), abs=2)
        assert reread["hmtx"][name][0] == font.advance(old)
    return subset


@pytest.mark.parametrize("family", FAMILIES)
def test_each_packaged_family_is_found_in_any_case(family):
    font = font_of(Typeface(family.upper()))
    assert font.name.startswith(family.replace(" ", ""))
    assert font is font_of(Typeface(family.lower()))


@pytest.mark.parametrize("family", ["FiraGO", "Source Serif Pro", "Fredoka One", "Fira Mono"])
def test_four_styles_differ_and_embed_as_they_are_drawn(family):
    fonts = [font_of(Typeface(family), bold, italic) for italic in (False, True) for bold in (False, True)]
    assert len({font.name for font in fonts}) == len({font.outline(glyph(font)) for font in fonts}) == 4
    for font in fonts:
        assert len(assert_subset_matches(font, "Agé8").data) < 6000


def test_an_unknown_family_suggests_the_nearest(font_folder):
    with pytest.raises(FontError, match="did you mean 'Fredoka One'"):
        font_of(Typeface("Fredoka"))
    with pytest.raises(FontError, match="Nonesuch"):
        block_of("A", Typeface(fallback=(Typeface("Nonesuch"),)))


@pytest.mark.parametrize("cff", [False, True])
def test_a_font_file(tmp_path, cff):
    font = font_of(Typeface(regular=font_asset(tmp_path / "font", box_font(cff=cff))))
    assert (font.advance(glyph(font)), font.cap_height, font.ascent, font.descent) == (500, 700, 800, -200)
    assert_subset_matches(font, "BH")


def test_a_style_takes_its_own_file_or_is_made_from_the_nearest(tmp_path):
    regular = font_asset(tmp_path / "r.ttf", box_font())
    typeface = Typeface(regular=regular, bold=font_asset(tmp_path / "b.ttf", box_font(width=600)))
    assert ink_width(font_of(typeface, True)) == 600
    assert ink_width(font_of(typeface, True, True)) == pytest.approx(600 + 0.2 * 700)
    assert 410 < ink_width(font_of(Typeface(regular=regular), True)) < 470


def test_fonts_that_share_a_name_stay_apart_and_a_changed_file_is_read_again(tmp_path):
    first, second = (
        font_of(Typeface(regular=font_asset(tmp_path / "same.ttf", box_font(width=width))))
        for width in (300, 500)
    )
    assert (ink_width(first), ink_width(second)) == (300, 500)
    assert first.name == second.name
    assert len({first, second}) == 2


def test_a_collection_by_index(tmp_path):
    asset = font_asset(tmp_path / "both.ttc", collection(box_font("One"), box_font("Two", width=250)))
    font = font_of(Typeface(regular=asset, index=1))
    assert ink_width(font) == 250
    assert_subset_matches(font, "AB")
    with pytest.raises(FontError, match="no font at index 2; choose from 0 to 1"):
        font_of(Typeface(regular=asset, index=2))


@pytest.mark.parametrize("cff", [False, True])
def test_a_variable_font(tmp_path, cff):
    asset = font_asset(tmp_path / "variable", variable_font(cff=cff))
    cases = [
        (Typeface(regular=asset), False, 400),
        (Typeface(regular=asset), True, 700),
        (Typeface(regular=asset, bold=asset), True, 700),
        (Typeface(regular=asset, axes=(("wght", 550),)), False, 550),
        (Typeface(regular=asset, axes=(("wght", 550),)), True, 850),
    ]
    for typeface, bold, weight in cases:
        font = font_of(typeface, bold)
        assert ink_width(font) == pytest.approx(weight, abs=1)
        assert_subset_matches(font, "AH")
    assert ink_width(font_of(Typeface(regular=asset, axes=(("wght", 900),)), True)) > 910


@pytest.mark.parametrize(
    ("axis", "message"), [(("wgth", 400), "did you mean 'wght'"), (("wght", 950), "choose from 100 to 900")]
)
def test_a_wrong_axis(tmp_path, axis, message):
    with pytest.raises(FontError, match=message):
        font_of(Typeface(regular=font_asset(tmp_path / "v.ttf", variable_font()), axes=(axis,)))
    with pytest.raises(FontError, match="not a variable font"):
        font_of(Typeface(axes=(axis,)))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "damaged"),
        (b"<html>Not found</html>", "damaged"),
        (font_bytes(box_font())[:-40], "damaged"),
        (b"wOF2" + bytes(60), "web font"),
        (font_bytes(with_table(box_font(), "CBDT")), "pictures"),
    ],
    ids=["empty", "html", "cut short", "woff", "bitmaps"],
)
def test_an_unusable_file(tmp_path, data, message):
    with pytest.raises(FontError, match=f"'bad.ttf'.*{message}"):
        font_of(Typeface(regular=font_asset(tmp_path / "bad.ttf", data)))


def test_a_missing_file(tmp_path):
    with pytest.raises(FontError, match=r"'gone\.ttf' cannot be read"):
        font_of(Typeface(regular=Asset(str(tmp_path / "gone.ttf"), None)))


@settings(max_examples=150)
@given(
    st.booleans(), st.booleans(), st.lists(st.tuples(st.floats(0, 0.999), st.integers(0, 255)), max_size=6)
)
def test_a_mangled_font_is_refused_or_set_and_embedded(tmp_path, cff, bold, damage):
    data = bytearray(SOUND[cff])
    for where, byte in damage:
        data[int(where * len(data))] = byte
    typeface = Typeface(regular=font_asset(tmp_path / "mangled", bytes(data)))
    try:
        runs = block_of("AB H", typeface, bold=bold).runs
        subsets = [subset_font(run.font, run.glyphs.ids) for run in runs]
    except (FontError, GameError) as error:
        assert "'mangled'" in str(error) or "is damaged" in str(error)
    else:
        assert "".join(text for run in runs for text in run.glyphs.texts).replace(" ", "") == "ABH"
        assert all(run.font.outline(run.glyphs.ids[at]) for run, at in ((runs[0], 0), (runs[-1], -1)))
        assert all(Font(subset.data).face.glyph_count for subset in subsets)


SOUND = {cff: font_bytes(box_font(cff=cff)) for cff in (False, True)}


def test_an_installed_family_and_its_styles(font_folder):
    (font_folder / "deep").mkdir()
    box_font("Ancient Runes").save(font_folder / "deep" / "a.TTF")
    collection(box_font("Other"), box_font("Ancient Runes", width=620, weight=700)).save(
        font_folder / "b.ttc"
    )
    (font_folder / "broken.ttf").write_bytes(b"nothing")
    (font_folder / "empty.ttf").touch()
    typeface = Typeface("ancient runes")
    assert ink_width(font_of(typeface)) == 400
    assert ink_width(font_of(typeface, True)) == 620
    assert font_of(typeface, False, True).slanted


@pytest.mark.parametrize(
    ("platform", "folder"),
    [
        ("win32", "Microsoft/Windows/Fonts"),
        ("darwin", "/System/Library/Fonts"),
        ("linux", "/usr/share/fonts"),
    ],
)
def test_each_system_has_its_folders(monkeypatch, platform, folder):
    monkeypatch.delenv("XDG_DATA_DIRS", raising=False)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        folders = font_folders()
    assert any(each.as_posix().endswith(folder) for each in folders)


def test_game_symbols_need_only_the_packaged_fonts(font_folder):
    text = "Zażółć Ⅲ ≤ ♞ → ♥ ♀ ♂ ⚀"
    block = block_of(text)
    assert block.missing == ""
    assert "".join(text for run in block.runs for text in run.glyphs.texts) == text
    for symbol in "Ⅲ♞♥♀⚀":
        assert 0.9 < block_of(symbol).extents[0].height / block_of("H").extents[0].height < 1.15


def test_symbols_shrink_to_stand_beside_small_capitals(tmp_path):
    typeface = Typeface(regular=font_asset(tmp_path / "low.ttf", box_font(height=560)))
    heart, capital = (block_of(text, typeface).extents[0].height for text in "♥H")
    assert heart == pytest.approx(capital, rel=0.05)


def test_the_order_of_fallback(tmp_path, font_folder):
    box_font("Installed", "ABC♞\ue000").save(font_folder / "installed.ttf")
    second = Typeface(regular=font_asset(tmp_path / "2.ttf", box_font("Second", "AB")))
    first = Typeface(regular=font_asset(tmp_path / "1.ttf", box_font("First", "A")), fallback=(second,))
    assert [name.split("-")[0] for name, _ in fonts_of("ABC♞\ue000", first)] == [
        "First", "Second", "FiraGO", "NotoSansSymbols2", "Installed",
    ]  # fmt: skip


def test_a_letter_and_its_accent_come_from_one_font(tmp_path):
    typeface = Typeface(regular=font_asset(tmp_path / "plain.ttf", box_font()))
    assert fonts_of("BA\u0301", typeface) == [("Boxes-Regular", "B"), ("FiraGO-Regular", "A\u0301")]


def test_fallback_keeps_the_weight_but_leaves_pictures_alone():
    assert fonts_of("Я", Typeface("Fredoka One")) == [("FiraGO-Bold", "Я")]
    numeral, die = block_of("Ⅲ⚀", bold=True).runs
    assert numeral.font.emboldened
    assert not die.font.emboldened


def test_colour_fonts_without_outlines_do_not_count(font_folder):
    with_table(box_font("Bitmaps", "\ue001"), "CBDT").save(font_folder / "bitmaps.ttf")
    with_table(box_font("Layers", blank="\ue002"), "COLR").save(font_folder / "layers.ttf")
    assert block_of("a\ue001b\ue002\ue001").missing == "\ue001\ue002"


def test_an_empty_glyph_does_not_swallow_its_letter(tmp_path):
    typeface = Typeface(regular=font_asset(tmp_path / "trial.ttf", box_font(blank="7é")))
    assert fonts_of("A7é", typeface) == [("Boxes-Regular", "A"), ("FiraGO-Regular", "7é")]


def test_invisible_characters_are_not_missing(font_folder):
    block = block_of("\ufeffa\u200d\u200eb\xadc\t♥\ufe0f\r\nd\u2060\u2009\u202f\u3000e\u200b \ufe0f\u2011")
    assert block.missing == ""
    assert all(0 not in run.glyphs.ids for run in block.runs)
    assert block_of("a\x07b").missing == "\x07"


@pytest.mark.parametrize(("text", "region"), [("直です", "JP"), ("直对", "SC"), ("直對", "TC")])
def test_han_characters_take_their_regions_forms(font_folder, text, region):
    for each in "SC", "TC", "JP":
        box_font(f"Noto Sans CJK {each}", "直对對です").save(font_folder / f"{each}.ttf")
    assert fonts_of(text) == [(f"NotoSansCJK{region}-Regular", text)]


@pytest.mark.cjk_font
def test_an_installed_cjk_font_embeds():
    block = block_of("日本語です")
    assert block.missing == ""
    assert len(assert_subset_matches(block.runs[0].font, "日本語").data) < 10_000


def test_plain_text_loads_one_font_and_nothing_heavy():
    script = (
        "import sys; from pnp.text import installed, subsetting, typeset;"
        "subsetting.subset_font(typeset.label('Zażółć', 0, 0, 9)[0].font, [5]);"
        "print(installed._scan.cache_info().misses,"
        " *sorted(m for m in sys.modules if m.startswith(('pymupdf_fonts.', 'bidi', 'fontTools'))))"
    )
    root = Path(__file__).parents[2]
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=root)
    assert result.stdout.split() == ["0", "pymupdf_fonts.FiraGO_Regular"]
