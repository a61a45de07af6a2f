"""Low ink, on the first and last piece of each bundled component."""

from pathlib import Path

import numpy as np
import pytest

from pnp.draw.painter import Painter
from pnp.render.face_pages import face_page
from tests.support.engines import bundled_game, bundled_painter
from tests.support.sheets import pdfium_document

GAMES = sorted(file.stem for file in (Path(__file__).parents[2] / "components").glob("*.yaml"))
SMOOTHING = 0.002  # of solid black: what the edges of pixels can add
PIXELS = 240  # along a face's longer side


def inks(faces, painter):
    with pdfium_document([face_page(painter.face(face)) for face in faces]) as pdf:
        renders = (page.render(scale=max(1, PIXELS / max(page.get_size()))) for page in pdf)
        return [1 - np.asarray(render.to_pil().convert("RGB")).mean() / 255 for render in renders]


@pytest.mark.parametrize("name", GAMES)
def test_no_face_takes_more_ink_than_in_full(name):
    printed = [own for own in bundled_game(name).components.values() if own.kind != "stock"]
    pieces = [piece for own in printed for piece in (*own.pieces[:1], *own.pieces[-1:])]
    faces = {face: f"{piece.label} {role}" for piece in pieces for role, face in piece.faces.items()}
    lows, fulls = inks(faces, Painter(ink="low")), inks(faces, bundled_painter(name))
    measured = zip(faces.values(), lows, fulls, strict=True)
    assert [label for label, low, full in measured if low > full + SMOOTHING] == []
