"""What each kind is cut out as, what is refused, and how it prints."""

import pypdfium2
import pytest
from msgspec.structs import replace

from pnp.display.drawing import Page, Use
from pnp.draw.cutouts import cutouts
from pnp.draw.forms.construction import construction_of
from pnp.draw.painter import Painter
from pnp.model.findings import GameError
from pnp.model.forms import D4_CORNERS
from pnp.model.geometry import flattened, transformed
from pnp.model.shapes import Shape
from pnp.render.pdf.writer import pdf_bytes
from pnp.spec.words import english
from tests.support import parts
from tests.support.folding import cut_of, pairs, places

CARD = Shape("rect", 63, 88)
FOLDED = [parts.die(6, 18), parts.pyramid(25, 30), parts.dial(), parts.standee(), parts.screen(), parts.box()]


def pixels(drawing):
    """A function from a point of the drawing to its printed colour."""
    page = Page(drawing.width, drawing.height, (Use(drawing),))
    with pypdfium2.PdfDocument(pdf_bytes([page], title="Net")) as document:
        image = document[0].render(scale=8 * 25.4 / 72).to_pil().convert("RGB")
    return lambda x, y: image.getpixel((int(x * 8), int(y * 8)))


def test_a_flat_piece_is_its_faces():
    painter = Painter()
    one, two = parts.piece(None, {"front": CARD}), parts.piece(None, {"front": CARD, "back": CARD})
    assert cutouts(one, painter)[0].back is None
    (card,) = cutouts(two, painter)
    assert (card.front, card.back) == tuple(map(painter.face, two.faces.values()))
    assert not card.back_is_decoration
    two.faces["back"] = replace(two.faces["back"], decoration=True)
    assert cutouts(two, painter)[0].back_is_decoration
    assert construction_of(two).steps(english()) == ()


@pytest.mark.parametrize("form", ["chits", "stickers"])
def test_a_flat_die_is_one_cutout_a_side(form):
    piece = parts.die(8, 15, form)
    found = cutouts(piece, Painter())
    assert [(cutout.part, cutout.back) for cutout in found] == [(f"side{n}", None) for n in range(1, 9)]
    assert f"8 {form}" in construction_of(piece).steps(english())[0]


@pytest.mark.parametrize("piece", FOLDED)
def test_the_same_faces_give_the_same_drawings(piece):
    painter = Painter()
    first, twin = cutouts(piece, painter), cutouts(replace(piece, key="twin"), painter)
    assert all(a.front is b.front for a, b in zip(first, twin, strict=True))
    assert len(construction_of(piece).steps(english())) >= 2


@pytest.mark.parametrize("sides", [4, 6, 8, 12, 20])
def test_each_side_fills_its_polygon_and_runs_on_past_its_free_edges(sides):
    piece, painter = parts.die(sides, 20), Painter()
    piece.faces["side2"] = replace(piece.faces["side2"], background=None)
    net = cutouts(piece, painter)[0].front
    colour_at = pixels(net)
    outlines = {
        face: flattened(transformed(painter.face(face).cut, places(net, painter.face(face))[0]))[0][:-1]
        for face in piece.faces.values()
    }
    middles = [(round(a[0] + b[0], 2), round(a[1] + b[1], 2)) for o in outlines.values() for a, b in pairs(o)]
    for face, outline in outlines.items():
        wanted = face.background[:3] if face.background else (255, 255, 255)
        for (x0, y0), (x1, y1) in pairs(outline):
            x, y, inward = (x0 + x1) / 2, (y0 + y1) / 2, ((y0 - y1) / 40, (x1 - x0) / 40)
            assert colour_at(x + inward[0], y + inward[1]) == wanted
            x, y = x - inward[0], y - inward[1]
            free = middles.count((round(x0 + x1, 2), round(y0 + y1, 2))) == 1
            if free and face.background and 0 < x < net.width and 0 < y < net.height:
                assert colour_at(x, y) == wanted


@pytest.mark.parametrize(
    ("piece", "fix"),
    [
        (parts.die(6, 5), "at least 8 mm"),
        (parts.pyramid(30, 8), "from 12 to"),
        (parts.pyramid(5, 8), "at least 8 mm"),
        (parts.dial(12, ("drop", 6, 9)), "at least 15 mm across"),
        (parts.dial(22, ("drop", 3, 12)), "4 mm wide"),
        (parts.dial(20, ("drop", 14, 21)), "disc at least 22 mm"),
        (parts.standee(("rect", 20, 60), ("rect", 20, 8)), "at least 12 mm"),
        (parts.standee(("path", 20, 30, 0, "M0 0L9 9L9 0L0 7Z")), "simpler shape"),
        (parts.standee(("path", 20, 30, 0, "M0 0H4V9H0Z M6 0H9V9H6Z")), "simpler shape"),
        (parts.standee(base=("path", 20, 20, 0, "M0 0H3V7H7V0H10V10H0Z")), "base has a gap"),
        (parts.screen(200, 90, 100), "wings of 50 mm"),
    ],
)
def test_what_cannot_be_built_is_refused_with_its_line_and_a_fix(piece, fix):
    with pytest.raises(GameError) as caught:
        cutouts(piece, Painter())
    (finding,) = caught.value.findings
    assert (finding.where, finding.component) == (parts.WHERE, "part")
    assert fix in finding.message


@pytest.mark.parametrize(("showing", "tip"), [(None, 0), ("I", 0), ("II", 1), ("III", 2)])
def test_a_dial_is_pictured_pointing_at_a_position(showing, tip):
    dial = parts.dial(30, ("drop", 8, 26))
    colour_at = pixels(construction_of(dial).picture(Painter(), showing))
    marks = [colour_at(*point) for point in ((15, 6), (22.8, 19.5), (7.2, 19.5))]
    assert [mark == dial.faces["pointer"].background[:3] for mark in marks] == [n == tip for n in range(3)]


@pytest.mark.parametrize("result", range(4))
def test_a_d4_is_pictured_with_its_result_at_the_top(result):
    die, painter = parts.die(4, 20), Painter()
    picture = construction_of(die).picture(painter, result + 1)
    (use,) = picture.items
    number = [painter.face(face) for face in die.faces.values()].index(use.drawing)
    corner = cut_of(use.drawing)[D4_CORNERS[number].index(result)]
    assert use.matrix.apply(*corner) == pytest.approx((10, 0), abs=1e-6)


def test_other_pieces_are_pictured_by_value_or_by_face():
    painter = Painter()
    for piece, showing, role in [
        (parts.die(6, 18), "4", "side4"),
        (parts.pyramid(25, 30), "steam", "side3"),
        (parts.standee(), None, "front"),
        (parts.screen(), "back", "back"),
        (parts.dial(), "back", "back"),
        (parts.box(), None, "front"),
    ]:
        assert construction_of(piece).picture(painter, showing) is painter.face(piece.faces[role])
    with pytest.raises(GameError, match="did you mean 'steam'"):
        construction_of(parts.pyramid(25, 30)).picture(painter, "stem")
