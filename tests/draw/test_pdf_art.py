import io

import pikepdf
import pytest

from pnp.draw.painter import Painter
from pnp.render.pdf.writer import pdf_bytes
from tests.support.formats import Card
from tests.support.painting import PAPER, RED, asset, face, image

ART = "elements: {art: {type: image, box: trim, file: art.pdf}}"
SQUARE = b"1 0 0 rg 0 0 50 50 re f "


def one_page(content, change=lambda pdf, page: None):
    with pikepdf.new() as pdf:
        page = pdf.add_blank_page(page_size=(100, 100))
        page.Contents = pdf.make_stream(content)
        change(pdf, page)
        pdf.save(file := io.BytesIO())
    return file.getvalue()


def card_of(folder, data):
    (folder / "art.pdf").write_bytes(data)
    return Card(folder, ART)


def test_a_pdf_with_text_gradients_and_transparency_is_embedded_whole(tmp_path):
    words = "type: text, text: (1 0 R) Ogre, color: white, font_size: 20, shadow: true"
    source = Card(tmp_path, f'background: "radial-gradient(teal, navy)"\nelements: {{name: {{{words}}}}}')
    (tmp_path / "art.pdf").write_bytes(source.pdf_file)
    card, again = (Card(tmp_path, ART.replace("trim", "[-3, -3, 46, 46]")) for _ in range(2))
    assert card.findings == [] and "Ogre" in card.words and b"/ShadingType" in card.pdf_file
    assert card.pdf.unlike(source.pdf) < 0.002 and card.svg.unlike(source.pdf, reach=2) < 0.002
    assert card.pdf_file == again.pdf_file and card.svg_file == again.svg_file
    with pikepdf.open(io.BytesIO(pdf_bytes([card.page] * 3, title=""))) as pdf:
        assert pdf.check_pdf_syntax() == []


def test_it_shows_its_crop_box_and_leaves_scripts_behind(tmp_path):
    def change(pdf, page):
        page.CropBox = [25, 25, 75, 75]
        page.AA = pikepdf.Dictionary(O=pikepdf.Dictionary(S=pikepdf.Name.JavaScript, JS="app.beep()"))

    card = card_of(tmp_path, one_page(SQUARE, change))
    for pixels in (card.pdf, card.svg):
        assert pixels.shows(RED, (1, 39), (19, 21)) and pixels.shows(PAPER, (21, 21), (19, 19))
    assert b"JavaScript" not in card.pdf_file


def test_it_fades_as_a_whole(tmp_path):
    (tmp_path / "art.pdf").write_bytes(one_page(SQUARE + SQUARE))
    card = Card(tmp_path, ART.replace("art.pdf", "art.pdf, opacity: 0.5"))
    assert card.pdf.shows((255, 128, 128), (10, 30)) and card.svg.shows((255, 128, 128), (10, 30))


def test_a_hidden_layer_stays_hidden(tmp_path):
    def change(pdf, page):
        layer = pdf.make_indirect(pikepdf.Dictionary(Type=pikepdf.Name.OCG, Name="Sketch"))
        pdf.Root.OCProperties = pikepdf.Dictionary(OCGs=[layer], D=pikepdf.Dictionary(OFF=[layer]))
        page.Resources = pikepdf.Dictionary(Properties=pikepdf.Dictionary(L=layer))

    card = card_of(tmp_path, one_page(SQUARE + b"/OC /L BDC 50 50 50 50 re f EMC", change))
    assert card.codes == ["pdf-loss"] and card.pdf.shows(RED, (10, 30)) and card.pdf.shows(PAPER, (30, 10))


def test_a_font_that_it_does_not_hold_is_warned_of(tmp_path):
    def change(pdf, page):
        font = pikepdf.Object.parse(b"<</Type/Font/Subtype/Type1/BaseFont/Papyrus>>")
        page.Resources = pikepdf.Dictionary(Font=pikepdf.Dictionary(F=font))

    card = card_of(tmp_path, one_page(b"BT /F 20 Tf 10 10 Td (Hi) Tj ET", change))
    assert [("Papyrus" in finding.message, finding.code) for finding in card.findings] == [(True, "pdf-loss")]


@pytest.mark.parametrize("data", [b"%PDF-1.7\n", one_page(SQUARE)[:150]])
def test_a_damaged_one_is_an_error(tmp_path, data):
    (fault,) = Painter().faults(face(image(asset(tmp_path, data))))
    assert fault.code == "bad-art" and "damaged" in fault.message
