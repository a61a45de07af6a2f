"""A mistake in one row does not hide the other rows. In real Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.previews import edit, piece, previewed, project

pytestmark = pytest.mark.browser


def test_the_other_cards_show_and_follow_edits_while_one_has_a_bad_cell(browser, tmp_path):
    spec, table = project(tmp_path), tmp_path / "components/spells.csv"
    edit(tmp_path / "layouts/ember.yaml", '"{{ effect }}"', '"{{ effect }}", markup: true')
    edit(table, "Deal 2 damage.", "Take :coinz:")
    with previewed(browser, spec) as page:
        expect(piece(page, "Spell 2").locator(".flag.error")).to_be_visible()
        expect(piece(page, "Spell 3")).to_be_visible()
        expect(piece(page, "Spell 3").locator(".flag.error")).to_have_count(0)
        expect(page.locator("body")).to_contain_text("spells.csv:3")
        page.click("#pdf")
        expect(page.locator("#news")).to_contain_text("No PDF could be made")
        edit(table, "Spell 4", "Frost")
        expect(piece(page, "Frost")).to_be_visible()
        edit(table, ":coinz:", ":coins:")
        expect(page.locator(".piece .flag.error")).to_have_count(0)
