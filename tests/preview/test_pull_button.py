import json

import pytest
from playwright.sync_api import expect

from tests.support.online import SHEET, reply, stand_in_web
from tests.support.previews import edit, fetch, piece, previewed, project, served

TABLE = "Name,Effect,Picture,Mana Cost\nSpell 1,Deal 1 damage.,dot.svg,1\nComet,Burn.,dot.svg,9\n"
ONLINE = ("table: spells.csv", f'table: {{file: spells.csv, url: "{SHEET}"}}')


@pytest.fixture(autouse=True)
def web(monkeypatch):
    with stand_in_web(monkeypatch) as web:
        web.share_sheet(TABLE)
        yield web


@pytest.mark.browser
def test_the_button_names_the_address_pulls_it_and_says_why_it_could_not(browser, tmp_path, web):
    spec = project(tmp_path, cards=1)
    with previewed(browser, spec) as page:
        button = page.locator("#pull")
        expect(piece(page, "Spell 1")).to_be_visible()
        expect(button).to_be_hidden()
        edit(spec, *ONLINE)
        expect(button).to_be_visible()
        assert "/export?format=csv&gid=7" in button.get_attribute("title") and web.connections == []
        button.click()
        expect(page.locator("#pulled")).to_contain_text("spells.csv: 1 row added")
        expect(piece(page, "Comet")).to_be_visible()

        web.routes["/export/7"] = reply("<html>Sign in</html>")
        button.click()
        expect(page.locator("#pulled")).to_contain_text("Anyone with the link")
        expect(piece(page, "Comet")).to_be_visible()


def test_nothing_is_fetched_for_another_site_or_from_an_address_that_the_page_has_not_shown(tmp_path, web):
    spec = project(tmp_path, cards=1)
    edit(spec, *ONLINE)
    with served(spec) as server:
        shown, as_json = fetch(server.port, "/pull").data, {"Content-Type": "application/json"}
        foreign = as_json | {"Origin": "https://files.example"}
        assert fetch(server.port, "/pull", foreign, shown).status == 403
        other = json.dumps(dict.fromkeys(json.loads(shown), "https://files.example/a.csv"))
        assert fetch(server.port, "/pull", as_json, other).status == 400
        assert web.connections == []
        assert json.loads(fetch(server.port, "/pull", as_json, shown).data)["failed"] == []
