"""The pages, read back from the PDF."""

import io
import re

import pikepdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.display.drawing import Group
from pnp.documents.layout.pagination import paginate
from pnp.model.findings import OptionError
from pnp.model.printing import A4, Paper
from pnp.text.runs import GlyphRun
from tests.support.rulebooks import PURPLE, SAND, Printed, composed

BOOKLET = Paper("booklet", 63.5, 88.9)
PAPERS = [BOOKLET, Paper("A5", 148, 210), A4, Paper("A3", 297, 420), Paper("wide", 279.4, 120)]


def table(columns, rows, cell="w"):
    lines = [["Head"] * columns, ["---"] * columns, *[[cell] * columns] * rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def numbered(template):
    """Each lone `w` becomes a word of its own, so that a lost one shows."""
    counter = iter(range(10**6))
    text = re.sub(r"\bw\b", lambda _: f"w{next(counter)}x", template)
    return text, set(re.findall(r"w\d+x", text))


def assert_within(printed, paper, margin):
    for left, bottom, right, top in (box for boxes in printed.boxes for box in boxes):
        assert margin - 0.5 <= left and right <= paper.width - margin + 0.5
        assert margin - 0.5 <= bottom and top <= paper.height - margin + 0.5


phrases = st.integers(1, 70).map(lambda count: " ".join(["w"] * count))
leaves = st.one_of(
    phrases,
    st.just("## w w"),
    st.just("---"),
    st.just("{{ page_break() }}"),
    st.just("```\nw\n\n  w w\n```"),
    st.builds(table, st.integers(1, 9), st.integers(1, 12)),
    st.builds(table, st.just(2), st.just(2), phrases),
    phrases.map('{{{{ piece("spells", width=20) }}}} {}'.format),
    phrases.map('{{{{ position("market", caption="{}") }}}}'.format),
)
blocks = st.recursive(
    leaves,
    lambda inner: st.builds(
        lambda parts, marks: marks[0] + "\n\n".join(parts).replace("\n", "\n" + marks[1]),
        st.lists(inner, min_size=1, max_size=3),
        st.sampled_from([("> ", "> "), ("* ", "  "), ("1. ", "   ")]),
    ),
    max_leaves=5,
)


@settings(max_examples=40)
@given(st.lists(blocks, min_size=2, max_size=7), st.sampled_from(PAPERS))
def test_every_word_is_printed_inside_the_margins(tmp_path_factory, parts, paper):
    template, words = numbered("\n\n".join(parts))
    document = composed(tmp_path_factory.mktemp("game"), template)
    printed = Printed(document, paper, margin=6)
    assert document.findings == ()
    assert words <= set(re.findall(r"w\d+x", printed.text))
    assert_within(printed, paper, 6)


@pytest.mark.parametrize(
    "template",
    [
        "Z" * 300,
        "# " + "Z" * 300,
        "**" + "Z" * 150 + "**" + "Z" * 150,
        "`" + "Z" * 300 + "`",
        table(2, 1, "Z" * 150),
        "".join(f"{'  ' * depth}- {'Z' * 20}\n" for depth in range(15)),
    ],
    ids=["word", "title", "two-styles", "code", "cell", "deep-list"],
)
def test_what_is_too_wide_wraps(tmp_path, template):
    printed = Printed(composed(tmp_path, template), BOOKLET, margin=5)
    assert printed.text.count("Z") == 300
    assert_within(printed, BOOKLET, 5)


def test_a_wide_table_goes_on_with_its_first_column_again(tmp_path):
    head = "|".join(f"Col{n}z" for n in range(24))
    printed = Printed(composed(tmp_path, f"|{head}|\n{'|---' * 24}|\n|first{'|1' * 23}|"), BOOKLET)
    assert all(f"Col{n}z" in printed.text for n in range(24))
    assert printed.text.count("first") == printed.text.count("Col0z") > 3


def test_a_long_table_repeats_its_head(tmp_path):
    printed = Printed(composed(tmp_path, table(2, 120)))
    assert len(printed.pages) > 2
    assert all(page.count("Head") == 2 for page in printed.pages)


def test_headings_stay_with_their_text_and_no_line_stands_alone(tmp_path):
    sections = (f"## Section\n\n{f'p{n}word ' * (14 + n * 5 % 23)}" for n in range(30))
    for page in Printed(composed(tmp_path, "\n\n".join(sections)), BOOKLET).pages:
        lines = [line.split()[0] for line in page.splitlines() if line.startswith(("Section", "p"))]
        assert lines[-1] != "Section"
        assert all(lines.count(line) >= 2 for line in lines if line != "Section")


def test_title_foot_bookmarks_and_embedded_fonts(tmp_path):
    template = "# The Rules\n\n*Be quick*\n\n## One\n\na\n\n{{ page_break() }}\n\n### Two\n\nb"
    printed = Printed(composed(tmp_path, template))
    assert printed.bookmarks == ["The Rules", "One", "Two"]
    assert printed.text.startswith("The Rules Be quick 2–4 players · Version 0.7")
    for number, page in enumerate(printed.pages, 1):
        assert "Ember Market · v0.7" in page and f"{number} / 2" in page
    with pikepdf.open(io.BytesIO(printed.data)) as pdf:
        fonts = [o for o in pdf.objects if isinstance(o, pikepdf.Dictionary) and "/FontName" in o]
        assert fonts and all("/FontFile2" in font or "/FontFile3" in font for font in fonts)


def test_a_booklet_has_a_multiple_of_pages_and_no_type_under_seven_points(tmp_path):
    def sizes(items):
        for item in items:
            if isinstance(item, Group):
                yield from sizes(item.items)
            elif isinstance(item, GlyphRun):
                yield item.size

    document = composed(tmp_path, f"{{{{ parts() }}}}\n\n{table(12, 3)}\n\n```\ncode\n```")
    pages = paginate(document, BOOKLET, margin=6.35, multiple=4)
    assert len(pages) % 4 == 0
    assert min(size for page in pages for size in sizes(page.items)) == 7


def test_a_margin_that_leaves_no_room_is_refused(tmp_path):
    with pytest.raises(OptionError, match="too little room"):
        paginate(composed(tmp_path, "a"), BOOKLET, margin=25)


def test_a_picture_shrinks_to_the_page_and_keeps_its_shape(tmp_path):
    area, _ = Printed(composed(tmp_path, '{{ piece("market", scale=4) }}')).area_of(SAND)
    assert area.width == pytest.approx(176, abs=3)
    assert area.width / area.height == pytest.approx(4 / 3, abs=0.02)


def test_pictures_give_way_a_little_to_fill_a_page(tmp_path):
    row = '{{ piece("spells", face="back", scale=1) }}'
    printed = Printed(composed(tmp_path, "a\n\n" * 17 + row * 2))
    assert 0.7 * 88.9 < printed.area_of(PURPLE)[0].height < 85


def test_a_link_gives_its_address_on_paper(tmp_path):
    printed = Printed(composed(tmp_path, "[the *site*](https://example.org/a) <https://example.org/b>"))
    assert "the site (https://example.org/a) https://example.org/b Ember" in printed.text


@pytest.mark.parametrize("heading", ["", "# {{ game.title }}\n\n"])
def test_a_titles_apostrophe_is_curled_wherever_it_stands(tmp_path, heading):
    document = composed(tmp_path, heading + "Play *{{ game.title }}*.", title="Ember's Market")
    assert Printed(document).text.count("Ember’s Market") == 3


def test_a_picture_that_opens_a_section_stays_with_what_follows(tmp_path):
    section = '### Start\n\n{{ figure("map", width=20) }} Look.\n\nFirst step.' + "\n\nMore." * 12
    for lines in range(22, 32):
        blocks = composed(tmp_path, "Filler.\n\n" * lines + section)
        (page,) = (page for page in Printed(blocks).pages if "Start" in page)
        assert "First step." in page
