"""The manual's links lead somewhere, and a reader can find every page."""

import pytest

from tests.support.manual import anchors, links
from tools.examples import DOCS, PAGES, ROOT


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_and_anchor_exists(page):
    broken = [
        f"{target.name}#{anchor}"
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_every_page_is_in_the_index():
    """The games' pages are listed in games.md, which is in the index."""
    index = DOCS / "README.md"
    listed = {target for page in (index, DOCS / "games.md") for target, _ in links(page)}
    assert set(DOCS.rglob("*.md")) - listed - {index} == set()


def test_every_picture_is_shown():
    shown = {target for page in PAGES for target, _ in links(page)}
    assert set((DOCS / "pictures").iterdir()) - shown == set()
