import pickle
import subprocess
import sys

import pnp
from pnp.draw.painter import Painter
from pnp.render.face_pages import face_page
from pnp.render.pdf.writer import pdf_bytes

WRITE_PDF = """
import pickle, sys
from pnp.render.pdf.writer import pdf_bytes
pages = [pickle.loads(each) for each in pickle.load(sys.stdin.buffer)]
sys.stdout.buffer.write(pdf_bytes(pages, title=""))
"""


def test_another_process_prints_pickled_drawings_alike_and_embeds_each_font_once(tmp_path):
    (tmp_path / "game.yaml").write_text(
        "format: 1\ntitle: T\ncomponents:\n  cards:\n    kind: card\n"
        "    rows: [{name: 'One **bold** ♞'}, {name: 'Two *lean* ♞'}]\n"
        "    front: {elements: {name: {type: text, text: '{{ name }}', markup: true}}}\n"
    )
    painter = Painter()
    faces = [piece.faces["front"] for piece in pnp.load(tmp_path / "game.yaml").components["cards"].pieces]
    pages = [face_page(painter.face(face)) for face in faces]
    pickles = [pickle.dumps(page) for page in pages]
    assert len(pickles) == 2 and max(map(len, pickles)) < 5000
    theirs = subprocess.check_output([sys.executable, "-c", WRITE_PDF], input=pickle.dumps(pickles))
    assert theirs == pdf_bytes(pages, title="")
