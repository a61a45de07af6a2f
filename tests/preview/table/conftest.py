from contextlib import ExitStack

import pytest

from tests.support.tables import served_table


@pytest.fixture
def open_table(browser):
    """Gives the server and its page. A script's error, or a breach of the policy, fails the test."""
    faults = []

    def opened(
        game, *settings, players="", seed=0, size=(1100, 640), pace="instant", path="table/", **options
    ):
        server = stack.enter_context(served_table(game, *settings, players=players, seed=seed))
        context = stack.enter_context(
            browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        )
        context.add_init_script(f"localStorage.setItem('pace', '{pace}')")
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.goto(server.url + path)
        return server, page

    with ExitStack() as stack:
        yield opened
        assert not faults
