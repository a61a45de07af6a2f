"""The page shows only what is in use, and behaves as any site does. In real Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import page_texts
from tests.support.previews import edit, piece, previewed, project, spells, write_table
from tests.support.projects import write

pytestmark = pytest.mark.browser
RULEBOOK = "templates/ember/rulebook.md.j2"


def field(page, name):
    return page.locator(f'[name="rules.{name}"]')


def test_a_pdf_asked_for_at_once_has_the_tried_value(browser, tmp_path):
    with previewed(browser, project(tmp_path)) as page:
        page.click("#rules-button")
        with page.expect_download() as download:
            field(page, "coins").evaluate(
                "f => { f.value = 90; f.oninput(); document.getElementById('pdf').click(); }"
            )
        assert download.value.suggested_filename == "ember-trying-coins-90-sheets.pdf"
        assert "Ember (trying coins=90)" in page_texts(download.value.path())[0]


def test_a_broken_rulebook_is_not_given_out(browser, tmp_path):
    spec, template = project(tmp_path), write(tmp_path, RULEBOOK, "Spells cost {{ rules.coins }} coins.")
    with previewed(browser, spec) as page:
        page.click("#tab-rulebook")
        expect(page.locator("#rulebook .leaf")).to_have_count(1)
        edit(template, "rules.coins", "rules.coin")
        expect(page.locator("#rulebook-summary")).to_have_text("The last good version")
        page.get_by_role("button", name="Rulebook PDF").click()
        expect(page.locator("#news")).to_contain_text("No PDF could be made")
        expect(page.locator("#news")).to_contain_text("rulebook.md.j2:1")


def test_a_value_that_is_not_in_use_says_so(browser, tmp_path):
    with previewed(browser, project(tmp_path)) as page:
        page.click("#rules-button")
        field(page, "motto").fill("[2, 3")
        field(page, "coins").fill("5")
        expect(page.locator("#set")).to_have_text("--set rules.coins=5")
        expect(page.locator(".refused:visible")).to_contain_text("The kit has Be bold")
        expect(page.locator("#status")).to_contain_text("not in use")
        page.click("#pdf")
        expect(page.locator("#news")).to_contain_text("not in use")
        field(page, "motto").fill("Be bold")

        field(page, "coins").fill("-1")
        expect(page.locator(".refused:visible")).to_contain_text("cannot be read with it. The kit has 5")
        page.click("#pdf")
        expect(page.locator("#news")).to_contain_text("cannot be read with the values")

        page.route("**/rules", lambda route: route.abort())
        field(page, "coins").fill("6")
        expect(page.locator(".refused:visible")).to_contain_text("the preview has stopped")
        expect(page.locator("#status")).not_to_contain_text("Up to date")


def test_a_tried_value_that_is_put_in_the_file_is_dropped(browser, tmp_path):
    spec = project(tmp_path)
    with previewed(browser, spec) as page:
        page.click("#rules-button")
        field(page, "coins").fill("5")
        expect(page.locator("#tried-count")).to_have_text("1")
        edit(spec, "coins: 3", "coins: 5")
        expect(page.locator("#tried-count")).to_be_hidden()
        edit(spec, "coins: 5", "coins: 7")
        expect(field(page, "coins")).to_have_value("7")


def test_40_overfilled_cards_are_all_counted_and_flagged_with_the_reason_first(browser, tmp_path):
    spec = project(tmp_path)
    write_table(tmp_path, [[name, "Long words. " * 70, *rest] for name, _, *rest in spells(40)])
    with previewed(browser, spec, width=700) as page:
        expect(page.locator("#blocking")).to_contain_text("40 errors would stop a build. the text")
        expect(page.locator("#blocking")).to_contain_text("Spell 1")
        piece(page, "Spell 40").scroll_into_view_if_needed()
        expect(piece(page, "Spell 40").locator(".flag.error")).to_be_visible()
        page.click("#rules-button")
        for name in ("coins", "costs.fire", "costs.ice", "motto", "doubled"):
            expect(field(page, name)).to_be_in_viewport(ratio=1)


def test_change_marks_follow_rows_and_outlast_a_sort_and_a_save_in_two_parts(browser, tmp_path):
    spec, rows = project(tmp_path, 6), spells(6)
    with previewed(browser, spec) as page:
        expect(page.locator(".piece")).to_have_count(7)
        del rows[1]
        rows[1][0] = "Spark"
        write_table(tmp_path, rows)
        expect(page.locator("#news")).to_contain_text("“Spark” changed, “Spell 2” removed")
        for saved in (rows[::-1], rows[:2], rows):
            write_table(tmp_path, saved)
            expect(page.locator(".caption bdi")).to_have_text(
                [row[0] for row in saved] + ["coins"], ignore_case=True
            )
        expect(page.locator(".piece.changed .caption")).to_have_text(["Spark"])
        piece(page, "Spark").click()
        expect(page.locator("#viewer del")).to_have_text(["Spell 3"])


def test_search(browser, tmp_path):
    spec = project(tmp_path)
    write_table(tmp_path, [*spells(12), ["Łódź", "Don’t move.", "dot.svg", "10"]])
    with previewed(browser, spec) as page:
        for query, found in {
            "effect:2": ["Spell 2"],
            "name: spell effect: 11": ["Spell 11"],
            "mana cost:1": ["Spell 1"],
            "Mana Cost: 10 move": ["Łódź"],
            "don't": ["Łódź"],
            "lodz": ["Łódź"],
        }.items():
            page.fill("#search", query)
            expect(page.locator(".piece:visible .caption")).to_have_text(found)
            expect(page.locator("#matches")).to_have_text("1 of 14 designs")


def test_the_web_rulebook_reloads_after_a_link(browser, tmp_path):
    spec = project(tmp_path)
    write(tmp_path, RULEBOOK, "# Ember\n\n[Coins](#coins) and spells.\n\n## Coins\n\nSpend them.")
    with previewed(browser, spec) as page:
        page.click("#tab-rulebook")
        with page.expect_popup() as popup:
            page.get_by_role("link", name="As a web page").click()
        book = popup.value
        book.get_by_role("link", name="Coins").click()
        assert book.reload().status == 200
        expect(book.locator("main")).to_contain_text("Spend them.")


def test_back_reload_and_a_double_click_in_the_large_view(browser, tmp_path):
    with previewed(browser, project(tmp_path)) as page:
        viewer = page.locator("#viewer")
        page.fill("#search", "spell")
        piece(page, "Spell 1").locator(".face").dblclick(position={"x": 3, "y": 3})
        expect(viewer).to_be_visible()
        expect(page.locator(".close-up")).to_have_count(0)
        page.keyboard.press("ArrowRight")
        page.reload()
        expect(page.locator("#viewer-title")).to_have_text("Spell 2")
        expect(page.locator("#search")).to_have_value("spell")
        page.go_back()
        expect(viewer).to_be_hidden()
        page.click("#tab-sheets")
        page.go_back()
        expect(piece(page, "Spell 2")).to_be_visible()
