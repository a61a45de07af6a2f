"""What every bundled kit promises on paper."""

from collections import Counter

import pytest

from pnp.documents.template.rulebook import compose_rulebook
from pnp.draw.cutouts import cutouts
from pnp.model.installation import bundled_root
from pnp.pipeline.checking import quick_check
from pnp.render.html.writer import html_bytes
from pnp.spec.printer import print_options
from pnp.spec.project import games_in
from pnp.targets.kit import Kit
from tests.support.engines import bundled_game, bundled_painter


@pytest.mark.parametrize("name", games_in(bundled_root()))
def test_it_is_whole_and_gives_no_warning_on_either_paper_with_any_backs(tmp_path, name):
    game, painter = bundled_game(name), bundled_painter(name)
    assert quick_check(game, painter, force=False, allow_code=False).findings == []
    wanted = {
        (piece, part.part): piece.count for piece in game.printed_pieces() for part in cutouts(piece, painter)
    }
    for paper in ("a4", "letter"):
        for backs in ("duplex", "fold", "none"):
            kit = Kit(game, print_options(tmp_path, {"paper": paper, "backs": backs}), painter)
            kit.guide_pdf()
            assert kit.findings == []
            placements = [placed for sheet in kit.imposition.sheets for placed in sheet.placements]
            firsts = (placed.cutout for placed in placements if not placed.tile or placed.tile.index == 0)
            counts = Counter((cutout.piece, cutout.part) for cutout in firsts)
            assert {key: counts[key] for key in wanted} == wanted
            assert not any(placed.back for placed in placements if placed.cutout.back is None)


@pytest.mark.browser
@pytest.mark.parametrize("name", games_in(bundled_root()))
def test_no_table_of_its_rulebook_is_cut_off_on_a_phone(browser, name):
    with browser.new_page(viewport={"width": 360, "height": 700}) as page:
        page.set_content(html_bytes(compose_rulebook(bundled_game(name), bundled_painter(name))).decode())
        page.evaluate("document.fonts.ready")
        hidden = page.evaluate(
            "[...document.querySelectorAll('html, .table')].map(box => box.scrollWidth - box.clientWidth)"
        )
    assert len(hidden) > 1 and not any(hidden)
