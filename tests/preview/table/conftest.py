from contextlib import ExitStack

import pytest

from tests.support.tables import served_table

PACE = """if (location.pathname === "/table/")
  localStorage.pace = new URLSearchParams(location.search).get("pace") ?? "instant";"""


@pytest.fixture(scope="module")
def page(browser):
    """One for all, since starting a page costs more than playing a game in it."""
    with browser.new_context(has_touch=True) as context:
        context.add_init_script(PACE)
        yield context.new_page()


@pytest.fixture
def open_table(page):
    """Gives the server and its page. A script's error, or a breach of the policy, fails the test."""
    faults = []

    def on_error(error):
        faults.append(error)

    def on_message(message):
        if message.type == "error":
            faults.append(message.text)

    def opened(game, *settings, players="", seed=0, size=(1000, 560), path="table/"):
        server = stack.enter_context(served_table(game, *settings, players=players, seed=seed))
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.goto(server.url + path)
        return server, page

    page.on("pageerror", on_error)
    page.on("console", on_message)
    with ExitStack() as stack:
        yield opened
        page.remove_listener("pageerror", on_error)
        page.remove_listener("console", on_message)
        page.goto("about:blank")  # so that the page stops calling a server that has gone
    assert not faults
