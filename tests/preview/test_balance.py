import json

import pytest

from tests.playtest.stalls import stalls
from tests.support.previews import edit, fetch, served, until


def post(server, path):
    return fetch(server.port, f"/balance/{path}", {"Content-Type": "application/json"}, b"{}")


def ended(server):
    state = json.loads(fetch(server.port, "/balance/state").data)
    return not state["running"] and state


@pytest.mark.browser
def test_the_button_makes_a_report_of_the_game_as_it_is_shown(tmp_path, browser):
    spec = stalls(tmp_path)
    edit(spec, "turns: 4", "turns: 1")
    edit(spec, "players: 2..3", "players: 2")
    with served(spec, allow_code=True) as server, browser.new_context() as context:
        server.session.try_rules({"rules.head_start": "9"})
        page = context.new_page()
        page.goto(server.url)
        with context.expect_page() as opened:
            page.click("#balance")
        opened.value.wait_for_url("**/balance/report.html", timeout=120_000)
        assert "Seat 1 wins 100% of games" in opened.value.inner_text(".findings")
        assert post(server, "start").status == 200
        assert ended(server)["ready"]  # it is kept


def test_a_run_can_be_stopped_and_a_refusal_is_explained(tmp_path):
    with served(stalls(tmp_path)) as server:
        assert fetch(server.port, "/balance/report.html").status == 404
        post(server, "start")
        post(server, "stop")
        assert not ended(server)["ready"]
        post(server, "start")
        assert "--allow-code" in until(lambda: ended(server))["findings"][0]["message"]
