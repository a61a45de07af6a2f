import pytest

from pnp.documents.layout.folding import folded_booklet
from pnp.model.printing import A4
from pnp.render.pdf.writer import pdf_bytes
from tests.documents.test_book_layout import book, place
from tests.support.exports import exported, image
from tests.support.projects import write


@pytest.mark.parametrize(("words", "starts_on_the_right"), [("שלום לכולם ", False), ("Hello all ", True)])
def test_a_right_to_left_booklet_is_bound_on_the_right(tmp_path, words, starts_on_the_right):
    data = pdf_bytes(folded_booklet(book(tmp_path, "First\n\n" + words * 20), A4), title="Ember")
    page, left, *_ = place(data, "First")
    assert (page, left > 148) == (0, starts_on_the_right)


def test_a_print_service_gets_a_right_to_left_booklet_from_its_last_page(here):
    write(here, "rules.md.j2", "שלום לכולם " * 20)
    body = "rulebook: {template: rules.md.j2}\ncomponents: {a: {kind: card}}"
    written = exported(here, body, "thegamecrafter")
    pages = (image(written, f"rulebook/page-0{number}.png").convert("L") for number in (1, 4))
    assert [page.crop((0, 0, 825, 500)).getextrema()[0] < 128 for page in pages] == [False, True]
