"""The table's page in Chromium: its tools, the keyboard, touch, and its place in the preview."""

import threading

import pytest
from playwright.sync_api import expect

from pnp.playtest.bots.simple import HeuristicBot
from tests.support.previews import edit
from tests.support.projects import write
from tests.support.tables import bids

pytestmark = pytest.mark.browser


def moves(server):
    return [move.saved.words for move in server.table.table.history.moves]


def test_keyboard_hint_undo_reload_and_enlarging(open_table):
    server, page = open_table("elemental-cycle")
    expect(page.locator(".lit")).to_have_count(12)
    page.keyboard.press("ArrowDown")
    first = page.locator(":focus").get_attribute("aria-label")
    page.keyboard.press("ArrowRight")
    second = page.locator(".lit:focus").get_attribute("aria-label")
    assert first != second
    page.keyboard.press("Enter")
    expect(page.locator("#log")).to_contain_text(second)
    expect(page.locator("body")).to_have_attribute("data-phase", "choose")

    page.keyboard.press("h")
    expect(page.locator(".hinted:focus")).to_have_count(1)
    page.reload()
    expect(page.locator("#log li")).to_have_count(len(moves(server)))
    page.keyboard.press("u")
    expect(page.locator("#log li")).to_have_count(1)

    for key in ("e", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#enlarged img")).to_be_visible()
    assert len(moves(server)) == 1


def test_a_move_is_picked_by_touch_step_by_step_and_glides(open_table):
    server, page = open_table("cradle", "rules.starting_armies=0", size=(400, 700), path="table/?pace=fast")
    pawn = page.get_by_title("Pawn (Village)", exact=True)
    pawn.tap()
    expect(page.locator("#prompt")).to_have_text("Where does the Pawn (Village) go?")
    expect(page.locator(".lit")).to_have_count(49)
    page.get_by_role("button", name="Back").tap()
    pawn.tap()
    page.evaluate("new MutationObserver(() => (window.flew = true)).observe(flights, {childList: true})")
    page.locator(".lit").nth(8).tap()
    page.wait_for_function("() => window.flew")
    assert "buys a Village (Pawn) at B2/C3" in moves(server)


def test_the_rulebook_opens_beside_the_table(open_table):
    _, page = open_table("elemental-cycle")
    page.get_by_role("button", name="Rules").click()
    expect(page.frame_locator("#rulebook").locator("h1")).to_contain_text("Elemental Cycle")
    assert page.locator("#felt").bounding_box()["width"] > 500


def test_the_rulebook_follows_a_changed_rule(open_table, tmp_path):
    spec = bids(tmp_path)
    spec.write_text(spec.read_text() + "rulebook: {template: book.md.j2}\n")
    template = write(tmp_path, "book.md.j2", "# Bid up to {{ rules.most }}\n")
    server, page = open_table(spec)
    page.get_by_role("button", name="Rules").click()
    heading = page.frame_locator("#rulebook").locator("h1")
    expect(heading).to_contain_text("up to 3")
    assert template in server.session.inputs
    edit(spec, "most: 3", "most: 4")
    server.session.rebuild()
    expect(heading).to_contain_text("up to 4")


def test_a_double_click_or_a_held_key_chooses_once(open_table, tmp_path):
    server, page = open_table(bids(tmp_path), players="you,you")
    page.get_by_role("button", name="I am Seat 1").click()
    page.get_by_role("button", name="Bids 2").focus()
    page.keyboard.down("Enter")
    expect(page.locator("#sit:focus")).to_have_text("I am Seat 2")
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    # Dispatched, since real clicks on a busy machine may be too far apart to be a double click.
    page.evaluate("""() => {
      for (const [id, detail] of [["title", 1], ["sit", 2]])
        document.getElementById(id).dispatchEvent(new MouseEvent("click", {detail, bubbles: true}));
    }""")
    page.evaluate("import('/table/server.js').then(server => server.refresh()).then(() => 0)")
    assert server.table.table.phase == "handover"


def test_a_move_with_no_words_does_not_stop_the_page(open_table, tmp_path):
    _, page = open_table(bids(tmp_path, 'return f"{', 'return "" if len(self.bids) == 2 else f"{'))
    page.get_by_role("button", name="Bids 2").click()
    expect(page.locator("#log li")).to_have_count(3)


def test_the_page_works_while_a_bot_thinks(open_table, tmp_path, monkeypatch):
    thought = threading.Event()
    monkeypatch.setattr(
        HeuristicBot, "player", lambda _: lambda decision: thought.wait() and decision.actions[0]
    )
    _, page = open_table(bids(tmp_path))
    page.get_by_role("button", name="Bids 2").click()
    expect(page.locator("#prompt")).to_have_text("Thinking…")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#turn")).to_have_text("Your turn.")
    thought.set()


def test_a_new_game_for_two_people_a_hand_over_and_a_changed_rule(open_table, tmp_path):
    server, page = open_table(bids(tmp_path, "'bids'", "'<b>bids</b>'"))
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="New game…").click()
    page.get_by_label("Seat 2").select_option("you")
    page.get_by_role("button", name="Start").click()
    page.get_by_role("button", name="I am Seat 1").click()
    page.get_by_role("button", name="<b>bids</b> 3").click()
    page.get_by_role("button", name="I am Seat 2").click()
    expect(page.locator("#log")).to_have_text("Seat 1 acts in secret")

    edit(tmp_path / "bids.yaml", "most: 3", "most: 2")
    server.session.rebuild()
    page.get_by_role("button", name="I am Seat 1").click()
    expect(page.locator("#prompt")).to_contain_text("no longer legal: “<b>bids</b> 3”")
    page.get_by_role("button", name="Play on from here").click()
    expect(page.locator("#buttons .choice")).to_have_count(2)


def test_a_finding_opens_in_the_previews_play_tab_at_its_move(open_table, tmp_path):
    spec = bids(tmp_path, "self.round + 1, []", "self.round + 1 // (1 - self.round), []")
    server, page = open_table(spec, path="#findings")
    server.session.review()
    page.get_by_role("button", name="Open it on the table").first.click()
    table = page.frame_locator("#play iframe")
    expect(table.locator("#problems")).to_contain_text("ZeroDivisionError")
    table.get_by_role("button", name="One move back").click()
    expect(table.locator("#turn")).to_have_text("Move 4 of 6.")


def test_a_small_card_is_shown_large_before_a_finger_picks_it(open_table):
    server, page = open_table("rock-pool", players="you,random", size=(400, 700))
    page.locator(".lit").first.tap()
    expect(page.locator("#enlarged img")).to_be_visible()
    dealt = len(moves(server))
    page.locator("#enlarged .primary").tap()
    expect(page.locator("#undo")).to_be_enabled()
    assert moves(server)[dealt].startswith("chooses")
