"""The manual's picture of a balance report: Rock Pool, with two cards that have been made unfair."""

import io

from PIL import Image
from playwright.sync_api import Browser

import pnp
from pnp.documents.reports.balance_page import balance_html
from tools.balance_trials import TRIALS


def balance_picture(browser: Browser) -> Image.Image:
    """From the top of the page to the end of its pieces."""
    trial = TRIALS["cards-drafted"]
    report = pnp.balance(pnp.load(trial.game, set=trial.settings, players=trial.players), jobs=1)
    page = browser.new_page(viewport={"width": 1100, "height": 800})
    page.set_content(balance_html(report).decode())
    pieces = page.locator(".side").first.bounding_box()
    assert pieces
    image = Image.open(io.BytesIO(page.screenshot(full_page=True))).convert("RGB")
    return image.crop((0, 0, image.width, int(pieces["y"] + pieces["height"]) + 20))
