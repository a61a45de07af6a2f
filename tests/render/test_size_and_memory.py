"""Output grows in step with the game, and a deck of photographs need not fit in memory."""

import io
import random
import tracemalloc

import pypdfium2
import pytest
import resvg_py
from PIL import Image

import pnp
from pnp.draw.art import library
from pnp.draw.painter import Painter
from pnp.model.findings import GameError
from pnp.render.face_pages import face_page
from pnp.render.pdf.writer import pdf_bytes
from tests.support.formats import Pixels
from tests.support.painting import saved
from tests.support.projects import spec


def board(folder, side):
    spaces = f"{{h: {{type: hex, rows: {side}, columns: {side}, layout: numbered-space}}}}"
    body = f"components: {{b: {{kind: board, size: [{26 * side}, {22.5 * side}], spaces: {spaces}}}}}"
    return pnp.build(spec(folder / str(side), body), format="svg,pdf", paper="a4")


def test_the_svg_tiles_of_a_board_grow_in_step_with_it_and_lose_nothing(tmp_path):
    small, large = board(tmp_path, 9), board(tmp_path, 18)
    sizes = [sum(file.stat().st_size for file in kit.folder.glob("sheets/*.svg")) for kit in (small, large)]
    assert 3 < sizes[1] / sizes[0] < 5.5
    with pypdfium2.PdfDocument(large.folder / "sheets.pdf") as document:
        printed = document[4].render(scale=1).to_pil()
    tile = (large.folder / "sheets" / "sheet-005.svg").read_text("utf-8")
    png = resvg_py.svg_to_bytes(
        tile, background="white", width=3 * printed.width, dpi=96, skip_system_fonts=True
    )
    drawn = Pixels(Image.open(io.BytesIO(png)).resize(printed.size, Image.Resampling.BOX))
    assert drawn.ink > 0.01 and drawn.unlike(Pixels(printed), by=110) < 0.002


@pytest.fixture
def photographs(tmp_path, monkeypatch):
    """A deck of 60, of which only the first few are kept in memory."""
    monkeypatch.setattr(library, "_IN_MEMORY", 500_000)
    noise = Image.frombytes("RGB", (400, 400), random.Random(1).randbytes(480_000))
    photo = saved(noise, "JPEG", quality=100)
    for number in range(1, 61):
        (tmp_path / f"{number}.jpg").write_bytes(photo + bytes([number]))
    front = '{elements: {art: {type: image, file: "{{ n }}.jpg"}}}'
    return spec(tmp_path, f"components: {{cards: {{kind: card, each: {{n: 1..60}}, front: {front}}}}}")


def test_a_build_holds_few_of_its_photographs_at_once(photographs):
    pnp.build(photographs, format="pdf")  # so that imports and fonts are not counted
    tracemalloc.start()
    try:
        pdf = pnp.build(photographs, format="pdf").folder / "sheets.pdf"
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    data = pdf.read_bytes()
    assert peak < len(data) / 3
    assert all(file.read_bytes() in data for file in photographs.parent.glob("*.jpg"))


def test_a_photograph_that_changes_during_a_build_is_an_error(photographs):
    painter = Painter()
    pieces = pnp.load(photographs).components["cards"].pieces
    pages = [face_page(painter.face(piece.faces["front"])) for piece in pieces[:5]]
    (photographs.parent / "5.jpg").write_bytes(b"half saved")
    with pytest.raises(GameError, match=r"5\.jpg changed while it was in use"):
        pdf_bytes(pages, title="")
