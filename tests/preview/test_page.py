"""The page, in real Chromium."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.pages import page_texts
from tests.support.previews import edit, piece, previewed, project, spells, svg, until, write_table
from tests.support.projects import write

pytestmark = pytest.mark.browser


def shows(locator, color):
    image = Image.open(io.BytesIO(locator.screenshot())).convert("RGB")
    return any(count > 200 and found == color for count, found in image.getcolors(1 << 24))


def test_it_follows_an_edit_a_break_and_a_fix(browser, tmp_path):
    spec = project(tmp_path)
    with previewed(browser, spec) as page:
        card = piece(page, "Spell 2")
        until(lambda: shows(card, (0xAA, 0x22, 0x22)))
        write(tmp_path, "components/art/blue.svg", svg("#0000ff"))
        edit(tmp_path / "components/spells.csv", "2 damage.,dot", "2 damage.,blue")
        expect(page.locator(".piece.changed")).to_have_text(["changed↻ frontSpell 2"])
        until(lambda: shows(card, (0, 0, 255)))

        edit(spec, "size: poker", "size: pokr")
        expect(page.locator("#broken")).to_contain_text("ember.yaml:11")
        expect(page.locator("#broken")).to_contain_text("did you mean 'poker'?")
        expect(card.locator("img")).to_be_visible()

        edit(spec, "size: pokr", "size: tarot")
        expect(page.locator("#broken")).to_be_hidden()
        expect(page.locator(".shelf header").first).to_contain_text("69.8 × 120.")


def test_it_keeps_its_place_among_1000_cards(browser, tmp_path):
    rows = spells(1000)
    with previewed(browser, project(tmp_path, 1000)) as page:
        page.fill("#search", "mana_cost:1")
        expect(page.locator(".piece:visible")).to_have_count(84)
        page.locator("#zoom").fill("-1")
        card = piece(page, "Spell 601")
        card.scroll_into_view_if_needed()
        card.hover()
        card.locator(".turn").click()
        place = card.bounding_box()
        assert page.locator(".piece img").count() < 60

        rows[600][1] = "Heal."
        write_table(tmp_path, [["First", "", "dot.svg", "5"], *rows])
        expect(card.locator(".mark")).to_have_text("front changed")
        expect(card.locator(".turn")).to_have_text("↻ back")
        expect(page.locator(".piece:visible")).to_have_count(84)
        assert card.bounding_box() == place


def test_a_broken_start_findings_and_text_that_stays_text(browser, tmp_path):
    spec, name = project(tmp_path), "<img src=x onerror=f()>"
    write_table(tmp_path, [*spells(2), [name, "<b>Long</b> " * 90, "dot.svg", "1"]])
    edit(spec, "kind: card", "kind: <i>card")
    with previewed(browser, spec) as page:
        expect(page.locator("#broken")).to_contain_text("unknown kind '<i>card'")
        edit(spec, "<i>", "")
        expect(page.locator("#blocking")).to_contain_text("1 error would stop a build")
        page.keyboard.press("4")
        page.get_by_role("button", name="Show piece").first.click()
        expect(page.locator("#viewer-title")).to_have_text(name)
        expect(page.locator("#viewer dd").nth(1)).to_contain_text("<b>Long</b>")
        assert page.locator("img[onerror], dd b").count() == 0
        page.keyboard.press("ArrowLeft")
        page.keyboard.press("Escape")
        expect(piece(page, "Spell 2").locator(".face")).to_be_focused()
        for key in ("ArrowLeft", "Enter", "f"):
            page.keyboard.press(key)
        expect(page.locator("#viewer-title")).to_have_text("Spell 1")
        expect(page.locator("#viewer [aria-pressed=true]")).to_have_text("back")
        edit(spec, "size: poker", "size: pokr")
        expect(page.locator("#viewer #broken")).to_be_visible()


def test_tried_rules_reach_the_sheets_the_rulebook_and_the_pdf(browser, tmp_path):
    spec = project(tmp_path)
    template = write(
        tmp_path, "templates/ember/rulebook.md.j2", "# Ember\n\nSpells cost {{ rules.coins }} coins."
    )
    with previewed(browser, spec) as page:
        page.click("#tab-rulebook")
        expect(page.locator("#rulebook .leaf img")).to_have_count(1)
        page.click("#rules-button")
        page.fill('[name="rules.coins"]', "8")
        expect(page.locator("#set")).to_have_text("--set rules.coins=8")
        expect(page.locator('[name="rules.doubled"]')).to_have_value("16")
        expect(page.locator("#rulebook .leaf.changed")).to_have_count(1)
        edit(template, "rules.coins", "rules.coin")
        expect(page.locator("#rulebook .notice")).to_contain_text("rulebook.md.j2:3")
        expect(page.locator("#rulebook-summary")).to_have_text("The last good version")

        page.click("#tab-sheets")
        expect(page.locator("#sheets-summary")).to_contain_text("12 pieces")
        with page.expect_download() as download:
            page.click("#pdf")
        assert download.value.suggested_filename == "ember-trying-coins-8-sheets.pdf"
        assert "Spell 4" in page_texts(download.value.path())[0]
        page.click("#reset-rules")
        expect(page.locator("#sheets-summary")).to_contain_text("7 pieces")
