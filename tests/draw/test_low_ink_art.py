"""Low ink works only on the art that shows, and only once for faces that share it."""

import pytest

from pnp.display.visitor import leaves
from pnp.draw.painter import Painter
from pnp.model.colors import WHITE
from tests.support.painting import Print, asset, face, image, shape, svg


@pytest.fixture
def dots(tmp_path):
    """Sixteen small white squares, which need darkening only if their background goes pale."""
    places = (1, 13, 25, 37)
    squares = (f'<rect x="{x}" y="{y}" width="2" height="2" fill="white"/>' for x in places for y in places)
    return image(asset(tmp_path, svg("".join(squares)), "dots.svg"))


def test_of_art_that_is_mirrored_into_the_bleed_only_the_part_that_shows_is_kept(dots):
    card = face(dots, background="navy")
    full, low = Print(card, bleed=3), Print(card, bleed=3, ink="low")
    assert len(list(leaves(full.drawing.items))) == 1 + 9 * 16
    assert len(list(leaves(low.drawing.items))) == 2 + 6 * 6  # with the background and its ring
    for point in [(2, 2), (-2, 2), (-2, -2), (42, 14), (26, 42)]:
        assert full.shows((255, 255, 255), point)
        assert max(low.at(*point)) < 200


def test_shared_art_is_lightened_for_what_lies_beneath_it_on_each_face(dots):
    def fills(painter, card):
        return [leaf.fill for leaf, _ in leaves(painter.face(card).items)]

    spot = shape((13, 13, 1, 1), "white")
    cards = [
        face(dots, background="navy"),
        face(dots, background="white"),
        face(dots, spot, background="navy"),
        face(shape((12, 12, 4, 4), "black"), dots, background="navy"),
    ]
    painter = Painter(ink="low")
    together = [fills(painter, card) for card in cards]
    assert together == [fills(Painter(ink="low"), card) for card in cards]
    assert together[0][-1] != WHITE == together[1][-1]
