import pytest

from pnp.documents.layout.folding import folded_booklet
from pnp.model.printing import A4
from pnp.render.pdf.writer import pdf_bytes
from tests.documents.test_book_layout import book, place


@pytest.mark.parametrize(("words", "starts_on_the_right"), [("שלום לכולם ", False), ("Hello all ", True)])
def test_a_right_to_left_booklet_is_bound_on_the_right(tmp_path, words, starts_on_the_right):
    data = pdf_bytes(folded_booklet(book(tmp_path, "First\n\n" + words * 20), A4), title="Ember")
    page, left, *_ = place(data, "First")
    assert (page, left > 148) == (0, starts_on_the_right)
