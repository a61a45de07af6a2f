"""Columns, covers, boxes and references, read back from the PDF."""

import io
import re
from functools import cache
from random import Random

import pikepdf
import pypdfium2 as pdfium
import pytest
from msgspec.structs import replace

import pnp
from pnp.documents.template.rulebook import compose_rulebook
from pnp.draw.painter import Painter
from pnp.model.findings import GameError
from pnp.model.geometry import POINT
from pnp.model.printing import A4, Paper
from tests.support.projects import write
from tests.support.rulebooks import Printed, market

MIDDLE = A4.width / 2
TABLE = (
    "| " + " | ".join(f"Heading{n}" for n in range(7)) + " |\n" + "|--" * 7 + "|\n" + "| cell " * 7 + "|\n"
)


def prose(count, tag="w"):
    return "\n\n".join(" ".join(f"{tag}{p}x{n}" for n in range(40)) for p in range(count)) + "\n\n"


def book(folder, template, ink="full", **keys):
    game = market(folder, template)
    game = replace(game, age=8, playing_time="20..30", rulebook=replace(game.rulebook, **keys))
    return compose_rulebook(game, Painter(ink=ink))


def printed(folder, template, paper=A4, **keys):
    document = book(folder, template, **keys)
    assert document.findings == ()
    return Printed(document, paper)


@cache
def place(data, word):
    """Its page from 0, and its left, top, right and bottom in millimetres."""
    with pdfium.PdfDocument(data) as pdf:
        for number, page in enumerate(pdf):
            text = page.get_textpage()
            if found := text.search(word, match_case=True, match_whole_word=True).get_next():
                boxes = [text.get_charbox(found[0] + at) for at in (0, found[1] - 1)]
                height = page.get_height()
                edges = boxes[0][0], height - boxes[0][3], boxes[1][2], height - boxes[1][1]
                return number, *(edge * POINT for edge in edges)
    raise AssertionError(f"{word} is not printed")


def link_at(data, word):
    """The page that a click on a word leads to, or the address."""
    number, left, top, right, bottom = place(data, word)
    with pikepdf.open(io.BytesIO(data)) as pdf:
        page = pdf.pages[number]
        x, y = (left + right) / 2 / POINT, float(page.MediaBox[3]) - (top + bottom) / 2 / POINT
        [link] = (a for a in page.Annots if a.Rect[0] < x < a.Rect[2] and a.Rect[1] < y < a.Rect[3])
        return str(link.A.URI) if "/A" in link else pikepdf.Page(pdf.Root.Dests[link.Dest][0]).index


def pixel(data, page, x, y):
    with pdfium.PdfDocument(data) as pdf:
        return pdf[page].render(scale=POINT).to_pil().convert("RGB").getpixel((x, y))


@pytest.mark.parametrize("columns", [2, 3])
def test_columns_are_read_in_order_and_end_level(tmp_path, columns):
    data = printed(tmp_path, prose(6), columns=columns).data
    width = (A4.width - 29.4) / columns
    bottoms = {}
    for word in (f"w{p}x{n}" for p in range(6) for n in (0, 20, 39)):
        page, left, _, _, bottom = place(data, word)
        column = int((left - 14) // width)
        assert page == 0 and column >= max(bottoms, default=0)
        bottoms[column] = bottom
    assert len(bottoms) == columns and max(bottoms.values()) - min(bottoms.values()) < 15


@pytest.mark.parametrize("seed", range(3))
def test_no_word_is_lost_or_leaves_the_page(tmp_path, seed):
    rng, boxes = Random(seed), ["tip", "warning", "example"]
    kinds = [
        lambda tag: prose(rng.randint(1, 6), tag),
        lambda tag: f"## {tag}0x0\n\n",
        lambda tag: f'{{% call box("{rng.choice(boxes)}") %}}\n{prose(2, tag)}{{% endcall %}}\n\n',
        lambda tag: f"{{% call sidebar() %}}\n{prose(1, tag)}{{% endcall %}}\n\n",
        lambda tag: f"{{% call wide() %}}\n{prose(1, tag)}{{% endcall %}}\n\n",
        lambda tag: f'{tag}0x0{{{{ footnote("{tag}1x0 {tag}1x1") }}}} {tag}0x1\n\n',
        lambda tag: (
            "| a | b |\n|--|--|\n" + "".join(f"| {tag}{n}x0 | {tag}{n}x1 |\n" for n in range(30)) + "\n"
        ),
        lambda tag: rng.choice(["{{ page_break() }}\n\n", "{{ column_break() }}\n\n", "{{ parts() }}\n\n"]),
    ]
    template = "".join(rng.choice(kinds)(f"b{n}p") for n in range(30))
    paper = rng.choice([A4, Paper("A5", 148, 210)])
    result = printed(tmp_path, template, paper, columns=seed % 3 + 1)
    words = re.compile(r"b\d+p\d+x\d+")
    assert sorted(words.findall(" ".join(result.pages))) == sorted(words.findall(template))
    with pdfium.PdfDocument(result.data) as pdf:
        for page in pdf:
            text = page.get_textpage()
            boxes = [text.get_rect(at) for at in range(text.count_rects())]
            assert min(box[1] for box in boxes) * POINT > 9
            assert max(box[2] for box in boxes) * POINT < paper.width - 9


def test_wide_things_span_the_columns_with_their_heading(tmp_path):
    data = printed(tmp_path, f"{prose(2)}## Costs\n\n{TABLE}\n{prose(2, 'v')}", columns=2).data
    assert place(data, "Heading0")[1] < 25 and place(data, "Heading6")[3] > 170
    assert place(data, "w1x39")[1] > MIDDLE
    assert (
        place(data, "w1x39")[4]
        < place(data, "Costs")[2]
        < place(data, "Heading0")[2]
        < place(data, "v1x39")[2]
    )
    assert place(data, "Costs")[1] < 25


def test_a_short_section_before_a_wide_one_stays_in_the_columns(tmp_path):
    template = f"{prose(3)}### Ending\n\nStop here.\n\n## Costs\n\n{TABLE}"
    data = printed(tmp_path, template, columns=2).data
    assert place(data, "Costs")[1] < MIDDLE < place(data, "Ending")[1]


@pytest.mark.parametrize(
    ("template", "first", "last"),
    [
        (f"{{% call keep_together() %}}\n{prose(2, 'v')}{{% endcall %}}", "v0x0", "v1x39"),
        (f"{{% call wide() %}}\n## Costs\n\nThese vary.\n\n{TABLE}{{% endcall %}}", "Costs", "cell"),
        ('{{ anatomy("spells", "Spark", elements={"text": "Its name."}) }}', "Spark", "name"),
    ],
)
def test_what_belongs_together_is_never_parted(tmp_path, template, first, last):
    pages = set()
    for count in range(3, 11):
        data = printed(tmp_path, "Line.\n\n" * 2 * count + template, Paper("low", 210, 62), columns=2).data
        (page, left, top, *_), (other_page, other_left, other_top, *_) = place(data, first), place(data, last)
        assert page == other_page and top < other_top and (left < MIDDLE) == (other_left < MIDDLE)
        pages.add(page)
    assert len(pages) > 1


def test_a_narrow_page_has_fewer_columns(tmp_path):
    data = printed(tmp_path, prose(1), Paper("card", 63.5, 88.9), columns=3).data
    assert place(data, "w0x39")[2] > place(data, "w0x20")[2] > place(data, "w0x0")[2]


def test_a_column_break(tmp_path):
    data = printed(tmp_path, prose(4) + "{{ column_break() }}\n\nLast.", columns=2).data
    assert place(data, "w3x39")[1] < MIDDLE < place(data, "Last")[1]


def test_a_cover(tmp_path):
    template = '# Ember\n\n*Quick bargains*\n\n{% call cover(color="#402060") %}'
    template += '\n{{ piece("spells") }}\n{% endcall %}\nRules.'
    result = printed(tmp_path, template)
    for words in (
        "Ember",
        "Quick bargains",
        "2–4 players",
        "Age 8+",
        "20–30 minutes",
        "Version 0.7",
        "Spark",
    ):
        assert words in result.pages[0]
    assert "1 / 2" not in result.pages[0] and "Rules." in result.pages[1] and "2 / 2" in result.pages[1]
    assert pixel(result.data, 0, 1, 1) == pixel(result.data, 0, 208, 295) == (0x40, 0x20, 0x60)
    assert pixel(Printed(book(tmp_path, template, "low")).data, 0, 1, 1) == (255, 255, 255)


def test_art_fills_a_cover(tmp_path):
    write(
        tmp_path,
        "sea.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 4">'
        '<path fill="#0080c0" d="M0 0h9v4h-9z"/></svg>',
    )
    result = printed(tmp_path, '{{ cover(art="sea.svg", title=false) }}\nRules.')
    assert pixel(result.data, 0, 1, 1) == pixel(result.data, 0, 208, 295) == (0, 0x80, 0xC0)
    assert "Ember Market" not in result.pages[0]


def test_a_sidebar_has_the_text_beside_it(tmp_path):
    data = printed(
        tmp_path, f'{{% call sidebar("Advice") %}}\n{prose(1, "s")}{{% endcall %}}\n\n{prose(5)}'
    ).data
    assert place(data, "Advice")[1] > MIDDLE + 20
    assert abs(place(data, "w0x0")[2] - place(data, "Advice")[2]) < 6
    assert max(place(data, f"w0x{n}")[3] for n in range(0, 40, 3)) < place(data, "Advice")[1]
    assert max(place(data, f"w4x{n}")[3] for n in range(40)) > place(data, "Advice")[1] + 20


def test_each_kind_of_box_looks_different_in_grey(tmp_path):
    def edge(kind):
        data = printed(tmp_path, f'{{% call box("{kind}", "") %}}\nWords.\n{{% endcall %}}').data
        with pdfium.PdfDocument(data) as pdf:
            return pdf[0].render(scale=1, grayscale=True).to_pil().tobytes()

    assert len({edge(kind) for kind in ("note", "tip", "example", "warning", "variant")}) == 5


def test_contents_references_and_the_index_give_true_pages_and_can_be_clicked(tmp_path):
    template = (
        '{{ contents() }}\n\nFirst {{ see("Scoring", "tally") }}, [online](https://example.org/a(b)).\n\n'
        f'## Set-up\n\nA {{{{ term("Market", "Where spells are sold.") }}}}.\n\n{prose(40)}'
        f'## Scoring\n\nThe {{{{ term("market", words="stalls") }}}} '
        f'and {{{{ topic("Äpfel") }}}}.\n\n{prose(30, "v")}'
        "{{ page_break() }}\n\n{{ glossary() }}\n\n{{ index() }}"
    )
    result = printed(tmp_path, template, columns=2)
    scoring, last = place(result.data, "stalls")[0], len(result.pages) - 1
    assert 0 < scoring < last
    assert f"Scoring {scoring + 1}" in result.pages[0] and f"tally (page {scoring + 1})" in result.pages[
        0
    ].replace("\xa0", " ")
    assert link_at(result.data, "Scoring") == link_at(result.data, "tally") == scoring
    assert link_at(result.data, "online") == "https://example.org/a%28b%29"
    assert link_at(result.data, "stalls") == last
    back = " ".join(result.pages[last].split())
    assert "Market. Where spells are sold. (page 1)" in back
    assert f"Äpfel, {scoring + 1} Market, 1, {scoring + 1}" in back


@pytest.mark.parametrize("columns", [1, 2])
def test_a_footnote_is_at_the_foot_of_its_own_page(tmp_path, columns):
    template = "".join(
        f'{prose(3, f"p{n}w")}Mark{n} {{{{ footnote("Note{n} here.") }}}}\n\n' for n in range(14)
    )
    data = printed(tmp_path, template, columns=columns).data
    assert place(data, "Mark13")[0] > 0
    for number in range(14):
        mark, note = place(data, f"Mark{number}"), place(data, f"Note{number}")
        assert mark[0] == note[0] and mark[4] < note[2] > 230


def test_icons_need_markup(tmp_path):
    plain = book(tmp_path, "Pay :fire: at 10:30:45.")
    assert ":fire:" in Printed(plain).pages[0] and [f.code for f in plain.findings] == ["rulebook-icon"]
    page = printed(tmp_path, "Pay 2:fire::fire: at 10:30:45.", markup=True).pages[0]
    assert "fire" not in page and "10:30:45" in page
    [finding] = book(tmp_path, "One.\n\nPay :fier:.", markup=True).findings
    assert (finding.code, finding.where.line) == ("missing-art", 3)


def test_anatomy_points_at_an_element(tmp_path):
    data = printed(tmp_path, '{{ anatomy("spells", "Spark", elements={"text": "Its name."}) }}').data
    _, left, top, _, bottom = place(data, "Spark")
    assert sum(pixel(data, 0, int(left) - 10, y)[0] < 240 for y in range(int(top), int(bottom) + 1)) >= 1
    assert place(data, "name")[2] > bottom


@pytest.mark.parametrize(
    ("call", "code", "said"),
    [
        ('{{ see("Setup") }}\n\n## Set-up', "rulebook-link", "did you mean 'Set-up'?"),
        ('{{ box("tip") }}', "rulebook-call", "{% call box"),
        ('{% call box("tipp") %}x{% endcall %}', "rulebook-call", "did you mean 'tip'?"),
        ("{% call cover() %}Words{% endcall %}", "rulebook-call", "only pictures"),
        ('{{ anatomy("spells", elements={"txt": "x"}) }}', "rulebook-place", "did you mean 'text'?"),
        (
            '{{ term("markt") }} {{ term("market", "A row.") }}{{ glossary() }}',
            "rulebook-term",
            "did you mean 'market'?",
        ),
    ],
)
def test_mistakes_name_their_line(tmp_path, call, code, said):
    [finding] = book(tmp_path, f"Rules.\n\n{call}").findings
    assert (finding.code, finding.where.line) == (code, 3) and said in finding.message


def test_a_footnote_that_no_page_holds_is_an_error(tmp_path):
    with pytest.raises(GameError, match="footnotes do not fit") as caught:
        printed(tmp_path, '# Ember\n\nA{{ footnote("Short.") }}\nB{{ footnote("word " * 3000) }}')
    assert caught.value.findings[0].where.line == 4


def test_a_book_has_its_own_paper_and_folds_into_a_booklet(tmp_path):
    spec = write(
        tmp_path,
        "g.yaml",
        "format: 1\nrulebook: {paper: a5, booklet: true}\ncomponents: {coins: {kind: token}}",
    )
    write(
        tmp_path,
        "templates/g/rulebook.md.j2",
        "\n\n{{ page_break() }}\n\n".join(f"Leaf{n} coins" for n in range(1, 8)),
    )
    folder = pnp.build(spec, format="pdf").folder
    with pdfium.PdfDocument(folder / "rulebook.pdf") as pdf:
        assert [round(side * POINT) for side in pdf[0].get_size()] == [148, 210]
    booklet = (folder / "rulebook-booklet.pdf").read_bytes()
    sides = {n: (page, left > 148) for n in range(1, 8) for page, left, *_ in [place(booklet, f"Leaf{n}")]}
    assert sides == {
        1: (0, True),
        2: (1, False),
        7: (1, True),
        3: (2, True),
        6: (2, False),
        4: (3, False),
        5: (3, True),
    }
    assert b"DuplexFlipShortEdge" in booklet
