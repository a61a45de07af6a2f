"""Covers, references, footnotes and boxes where they meet each other, read back from the PDF."""

import pypdfium2 as pdfium
import pytest

from pnp.documents.layout.folding import folded_booklet
from pnp.model.findings import GameError
from pnp.model.printing import A4, Paper
from pnp.render.pdf.writer import pdf_bytes
from tests.documents.test_book_layout import book, link_at, pixel, place, printed
from tests.support.projects import write
from tests.support.rulebooks import Printed, Web

LOW = Paper("low", 210, 80)
CARD = Paper("card", 63.5, 88.9)
BREAK = "\n\n{{ page_break() }}\n\n"


def lines(count, tag="Line"):
    return "".join(f"{tag}{n}\n\n" for n in range(count))


def test_a_reference_finds_the_heading_with_its_very_words(tmp_path):
    headings = ["Round", "Round", "Round 1", "+1 card", "1 card", ":fire: God's turn", "1.1 Été", "11 Été"]
    template = "".join(f'{{{{ see("{words}") }}}}\n\n' for words in headings[2:])
    template += "".join(f"{BREAK}## {words}" for words in headings)
    result = printed(tmp_path, template, markup=True)
    assert result.text.startswith(
        "Ember Market 2–4 players · Age 8+ · 20–30 minutes · Version 0.7 Round 1 (page 4) +1 card (page 5) "
        "1 card (page 6) God’s turn (page 7) 1.1 Été (page 8) 11 Été (page 9)"
    )
    assert link_at(result.data, "Round") == 3


def test_a_heading_is_listed_without_its_footnote_or_page_number(tmp_path):
    template = '{{ contents() }}\n\n{{ contents(depth=2) }}\n\n{{ see("Scoring") }}' + BREAK
    template += '## Scoring{{ footnote("At last.") }}\n\n### After {{ see("Scoring") }}'
    result = printed(tmp_path, template)
    assert "0.7 Scoring 2 Scoring 2 After Scoring 2 Scoring (page 2)" in result.text
    assert result.bookmarks[1:] == ["Scoring", "After Scoring"] and "At last." in result.pages[1]


def test_the_glossary_and_the_index_are_in_order_and_give_only_true_pages(tmp_path):
    template = '{% set unused = topic("azure") ~ topic("ghost") %}{{ term("Äpfel") }}' + BREAK
    template += '{{ term("Äpfel", "Many.") }} {{ term("Apfel", "One.") }} {{ topic("azure") }} '
    template += '{{ topic("era 10") }} {{ topic("era 2") }} {{ term(":fire:", "Hot.") }}'
    result = printed(tmp_path, template + BREAK + "{{ glossary() }}\n\n{{ index() }}", markup=True)
    back = " ".join(result.pages[2].replace("\u2060", "").split())
    assert back.startswith("Apfel. One. (page 2) Äpfel. Many. (page 2) . Hot. (page 2) ")
    assert "Apfel, 2 Äpfel, 1, 2 azure, 2 era 2, 2 era 10, 2 , 2" in back and "ghost" not in back


def test_every_link_of_the_web_page_has_a_place_of_its_own(tmp_path):
    template = '## A{{ footnote(see("A")) }}\n\n{{ term("Äpfel", "Many.") }} {{ term("Apfel", "One.") }}\n\n'
    tags = [own for _, own in Web(book(tmp_path, template + "{{ glossary() }}\n\n{{ index() }}")).all]
    places = [own["id"] for own in tags if "id" in own]
    assert len(places) == len(set(places))
    assert {"a"} < {own["href"][1:] for own in tags if "href" in own} <= set(places)


def test_a_topic_in_a_repeated_table_head_is_on_its_first_page(tmp_path):
    template = '| {{ topic("price") }} |\n|--|\n' + "| row |\n" * 20 + "\n{{ index() }}"
    result = printed(tmp_path, template, LOW)
    first = place(result.data, "price")[0] + 1
    assert len(result.pages) > first and f"price, {first}" in result.text


@pytest.mark.parametrize("columns", [1, 2])
def test_what_is_kept_together_does_not_run_into_footnotes(tmp_path, columns):
    note = '{{ footnote("Note " ~ "and more words " * 40) }}'
    count = 11
    template = f"{BREAK}{{% call keep_together() %}}\nMark {note}\n\n{lines(count)}{{% endcall %}}"
    data = printed(tmp_path, template, LOW, columns=columns).data
    page, _, top, _, _ = place(data, "Note")
    assert place(data, "Mark")[0] == page
    for own, *_, bottom in (place(data, f"Line{n}") for n in range(count)):
        assert own > page or bottom < top


@pytest.mark.parametrize(
    ("columns", "template"),
    [
        (2, "{% call wide() %}\nLINES{% endcall %}\n\n# Part\n\nText"),
        (
            1,
            BREAK + "{% call keep_together() %}\nLINES### Part\n\nText\n\n" + lines(9, "B") + "{% endcall %}",
        ),
    ],
    ids=["spanning", "too long to keep together"],
)
def test_a_heading_does_not_end_a_page(tmp_path, columns, template):
    pages = set()
    for count in range(3, 14):
        data = printed(tmp_path, template.replace("LINES", lines(count)), LOW, columns=columns).data
        assert place(data, "Part")[0] == place(data, "Text")[0]
        pages.add(place(data, "Part")[0])
    assert len(pages) > 1


def test_a_sidebar_keeps_its_bookmarks_and_a_list_its_numbers(tmp_path):
    template = "{% call sidebar() %}\n### Aside\n\nWords.\n{% endcall %}\n\nBeside.\n\n## Steps\n\n"
    result = printed(tmp_path, template + "1. One\n2. {{ column_break() }} Two")
    assert result.bookmarks[1:] == ["Aside", "Steps"] and "2. Two" in result.text


def test_a_box_that_runs_on_keeps_its_edge_clear_of_the_text(tmp_path):
    result = printed(tmp_path, f'{BREAK}{{% call box("tip") %}}\n{lines(16)}{{% endcall %}}', LOW)
    first = result.pages[2].split()[0]
    tint = book(tmp_path, "").look.tint.hex
    assert result.area_of(tint, 2)[0].y < place(result.data, first)[2] - 1.5


@pytest.mark.parametrize(
    ("paper", "has_line"), [(Paper("A6", 105, 148), True), (Paper("A5", 148, 210), False)]
)
def test_a_small_booklet_has_a_line_to_cut_along(tmp_path, paper, has_line):
    data = pdf_bytes(folded_booklet(book(tmp_path, "Rules.", paper=paper), A4), title="Ember")
    with pdfium.PdfDocument(data) as pdf:
        picture = pdf[0].render(scale=1).to_pil().convert("L")
    inked = [x / 72 * 25.4 for x in range(400) if picture.getpixel((x, 300)) < 250]
    assert inked[:1] == [pytest.approx(148.5 - 105, abs=0.5)] * has_line


def test_a_small_cover_has_room_for_everything_or_says_so(tmp_path):
    template = '# Ember\n\n*{}last*\n\n{{% call cover() %}}\n{{{{ piece("spells") }}}}\n{{% endcall %}}'
    result = printed(tmp_path, template.format("many words " * 9), CARD)
    assert result.area_of("#ffd0a0")[0].height > 10
    assert place(result.data, "last")[4] < place(result.data, "Spark")[2] < place(result.data, "players")[2]
    with pytest.raises(GameError, match="do not fit on the cover") as caught:
        printed(tmp_path, "{# A comment #}\n" + template.format("many words " * 60), CARD)
    assert caught.value.findings[0].where.line == 2


def test_the_title_on_a_cover_can_be_read_and_clicked(tmp_path):
    data = printed(tmp_path, '# Ember\n\n*[Shop](https://example.org)*\n\n{{ cover(color="orange") }}').data
    assert link_at(data, "Shop") == "https://example.org"
    with pdfium.PdfDocument(data) as pdf:
        assert pdf[0].render(scale=0.5, grayscale=True).to_pil().convert("L").getextrema()[0] < 40
    night = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 4"><path d="M0 0h9v4h-9z"/></svg>'
    write(tmp_path, "night.svg", night)
    data = Printed(book(tmp_path, '{{ cover(art="night.svg", text_color="white") }}', "low")).data
    _, left, top, *_ = place(data, "Ember")
    assert pixel(data, 0, int(left) - 2, int(top)) == (255, 255, 255)


def test_the_cover_boxes_and_references_follow_the_rulebooks_language(tmp_path):
    template = '{{ cover() }}\n\n## Ziel\n\n{% call box("tip") %}{{ see("Ziel") }}{% endcall %}'
    text = printed(tmp_path, template, language="de").text
    assert "Minuten" in text and "Tipp Ziel (Seite 2)" in text
    assert [finding.code for finding in book(tmp_path, template, language="it").findings] == [
        "untranslated-words"
    ]


def test_a_folded_table_names_the_icons_in_its_head(tmp_path):
    template = f"| :fire: | b |\n|--|--|\n| {'x' * 20} | {'y' * 20} |"
    assert 'data-label="fire"' in Web(book(tmp_path, template, markup=True)).source


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ('{{ see("Example") }}\n\n### Example\n\n### Example', "2 headings match"),
        ('{{ see("Top") }}', "does not match any heading"),
        ('*Fun{{ footnote("Lost.") }}*\n\n{{ cover() }}', "cannot go on the cover"),
        ('A{{ footnote("B" ~ footnote("Lost.")) }}', "inside another footnote"),
        ('{% call cover() %}{{ pieces("spells", label="name") }}{% endcall %}', "cannot have a caption"),
        ('{{ term("market", "Lost.") }}', "add {{ glossary() }}"),
        ('{{ topic("market", words="") }}', "`words` is blank"),
        ('{{ topic("coin", words=piece("coins")) }}', "only words can go here"),
    ],
)
def test_what_would_be_lost_or_wrong_is_reported(tmp_path, call, said):
    [finding] = book(tmp_path, f"# Ember\n\n{call}").findings
    assert finding.where.line == 3 and said in finding.message
