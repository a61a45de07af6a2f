import pypdfium2
import pytest

from pnp.display.drawing import Page
from pnp.model.faces import Span, TextStyle
from pnp.model.geometry import Area
from pnp.render.pdf.writer import pdf_bytes
from pnp.text.typeset import typeset


@pytest.mark.parametrize(
    ("text", "sought"),
    [
        ("The office's final offer", "office's final"),
        ("counter\xadattack", "counterattack"),
        ("Zażółć Ⅲ ♞", "Zażółć Ⅲ ♞"),
        ("קח שני קלפים", "קלפים"),
        ("اسحب بطاقتين", "اسحب"),
    ],
)
def test_a_pdf_can_be_searched_for_what_was_written(text, sought):
    block = typeset([Span(text)], TextStyle(), Area(5, 5, 90, 20))
    with pypdfium2.PdfDocument(pdf_bytes([Page(100, 30, block.runs)], title="Text")) as document:
        assert sought in document[0].get_textpage().get_text_range()
