"""Screenshots of the table and of a balance report, for the manual."""

import io
import shutil
from collections.abc import Iterator

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from benchmarks.edit_to_screen import BROWSERS, FLAGS
from pnp.preview.server import listen, running
from pnp.preview.session import Session
from pnp.spec.project import find_game
from pnp.table.table import Table
from tools.balance_picture import balance_picture

_PATIENCE = 60.0


def screenshots() -> Iterator[tuple[str, Image.Image]]:
    program = next(filter(None, map(shutil.which, BROWSERS)))
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=FLAGS) as browser,
    ):
        yield "table-cradle.png", _screenshot(browser, "cradle", 70, (1366, 700), click=True)
        yield "table-phone.png", _screenshot(browser, "night-owls", 2, (400, 760), click=False)
        yield "balance-report.png", balance_picture(browser)


def _screenshot(
    browser: Browser, game: str, moves: int, size: tuple[int, int], *, click: bool
) -> Image.Image:
    """After the first seat has followed the hints for so many moves."""
    session = Session(find_game(game))
    session.rebuild()
    with listen(session, 0) as server, running(server):
        server.table.start(lambda loaded: _played(Table(loaded, seed=3), moves))
        page = browser.new_page(viewport={"width": size[0], "height": size[1]})
        page.goto(f"{server.url}table/")
        page.locator(".lit").last.click(trial=not click)
        page.mouse.move(0, 0)
        page.evaluate("Promise.all([...document.images].map(image => image.decode()))")
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def _played(table: Table, moves: int) -> Table:
    table.go_on(_PATIENCE, skip=True)
    for _ in range(moves):
        table.choose(table.hint(table.sight().choices(table.history.actions), _PATIENCE))
        table.go_on(_PATIENCE, skip=True)
    return table
